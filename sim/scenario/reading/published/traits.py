"""A block's special attacks and qualities, one by one, and the two that plain V1 has keys for."""

import re
from collections.abc import Iterable, Iterator

from sim.scenario.reading.published.line import Changed, Dropped, Drops, Line, plain

DEFENCES = {
    "soak": r"damage reduction|dr|rd|reduction (?:des?|aux) (?:degats|dommages)",
    "regeneration": r"regeneration|regen",
    "fast healing": r"fast healing|guerison (?:acceleree|rapide)",
}
_PROTECTION = r"\b(?:immun|resist|vulnerab)\w*"
ENERGIES = {
    "fire": r"fire|feu",
    "cold": r"cold(?! iron)|(?<!fer )froid",
    "acid": r"acide?",
    "electricity": r"electri\w+|lightning|foudre",
    "sonic": r"sonics?|sons?(?! [a-z]{3})|soniques?",
}
AFFLICTIONS = {
    "poison": r"poisons?",
    "paralysis": r"paraly\w+",
    "sleep": r"sleep|sommeil",
    "fear": r"fear|terreur|peur",
}
# What goes on with `immunity to fire,` in a list.
_LISTED = re.compile(
    r"(?:(?:and|et|to|contre|a|aux?|les?|la|l)\b[ ']*)*"
    rf"(?:{'|'.join((ENERGIES | AFFLICTIONS).values())}"
    r"|disease|petrification|bleed|energy drain|absorption d.*)"
    r"(?: ?\(?\d.*| (?:and|et|effects)\b.*)?"
)
# A trait that starts so is a new one, even with no comma before it.
_HEADS = rf"(?<![a-z])(?:{'|'.join(DEFENCES.values())}|spell resistance|{_PROTECTION} to)(?![a-z])"
_NO_PART_IN_A_FIGHT = re.compile(
    r"\b(?:\w*vision|scent|odorat|blinds\w+|tremorsense|perception|senses?|telepath\w+|tongues|langues"
    r"|empath\w+|amphibi\w+|hold breath|water breathing|speak with|see in darkness)\b|^(?:none|-*)$"
)


def traits_of(text: str) -> Iterator[str]:
    protection = ""
    for piece in Line(text).pieces("[,;]"):
        line = Line(piece)
        while line:
            start = line.at
            while line.take(rf"{_HEADS}:?"):
                pass
            line.until(_HEADS)
            trait = line.since(start)
            if found := protection_in(trait):
                protection = trait[found.start() : found.end()]
            elif protection and _LISTED.fullmatch(plain(trait)):
                trait = f"{protection} {re.sub(r'^(and|et) ', '', trait)}"
            yield trait


def _heading(trait: str, pattern: str) -> re.Match[str] | None:
    """What starts in its brackets is about something else: `paralysis (DC 13, elves are immune)`."""
    found = re.search(pattern, plain(trait), re.ASCII)
    return None if found and "(" in trait[1 : found.start()] else found


def protection_in(trait: str) -> re.Match[str] | None:
    return _heading(trait, _PROTECTION)


def defence(trait: str) -> tuple[str, int, str] | None:
    """Its kind, its figure, and what gets past it."""
    for kind, words in DEFENCES.items():
        if figure := _heading(trait, rf"\b(?:{words})[ :(]{{0,3}}(\d{{1,9}})(?![\dd])"):
            return kind, int(figure[1]), trait[figure.end() :].strip(" /()-")
    return None


def first_defences(traits: Iterable[str], drops: Drops) -> Iterator[str]:
    """The traits, less any second defence of a kind, since two do not add up."""
    firsts: dict[str, tuple[str, int, str]] = {}
    for trait in traits:
        if not (read := defence(trait)) or firsts.setdefault(read[0], read) is read:
            yield trait
        elif read != firsts[read[0]]:
            drops.append((Dropped.SPECIAL, trait))


def plain_defences(traits: Iterable[str], drops: Drops) -> dict[str, int]:
    """`soak` and `regeneration`, to which fast healing adds. The other traits are dropped."""
    found: dict[str, int] = {}
    for trait in traits:
        if read := defence(trait):
            kind, found[kind], past = read
            drops += [(Changed.BYPASS, past)] * bool(past or kind == "regeneration")
        elif not _NO_PART_IN_A_FIGHT.search(plain(trait)):
            drops.append((Dropped.SPECIAL, trait))
    healing = found.get("regeneration", 0) + found.get("fast healing", 0)
    return {key: each for key, each in (("soak", found.get("soak")), ("regeneration", healing)) if each}
