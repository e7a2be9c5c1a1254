"""A block's special attacks and qualities, one by one."""

import re
from collections.abc import Iterable, Iterator

from sim.scenario.reading.published.line import Changed, Dropped, Drops, Line, plain

_DEFENCES = {
    "soak": r"damage reduction|dr|rd|reduction (?:des?|aux) (?:degats|dommages)",
    "regeneration": r"regeneration|regen",
    "fast healing": r"fast healing|guerison (?:acceleree|rapide)",
}
# A trait that starts so is a new one, even with no comma before it.
_HEADS = rf"(?<![a-z])(?:{'|'.join(_DEFENCES.values())}|spell resistance|immunity|vulnerability)(?![a-z])"
_NO_PART_IN_A_FIGHT = re.compile(
    r"\b(?:\w*vision|scent|odorat|blinds\w+|tremorsense|perception|senses?|telepath\w+|tongues|langues"
    r"|empath\w+|amphibi\w+|hold breath|water breathing|speak with|see in darkness)\b|^(?:none|-*)$"
)


def traits_of(texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        for piece in Line(text).pieces("[,;]"):
            line = Line(piece)
            while line:
                start = line.at
                while line.take(rf"{_HEADS}:?"):
                    pass
                line.until(_HEADS)
                yield line.since(start)


def defences(texts: Iterable[str], drops: Drops) -> dict[str, int]:
    """`soak` and `regeneration`, to which fast healing adds. The first figure of each kind counts."""
    found: dict[str, int] = {}
    for trait in traits_of(texts):
        for kind, words in _DEFENCES.items():
            if figure := re.search(rf"\b(?:{words})[ :(]{{0,3}}(\d{{1,9}})(?![\dd])", plain(trait), re.ASCII):
                found.setdefault(kind, int(figure[1]))
                drops.append((Changed.BYPASS, trait[figure.end() :].strip(" )")))
                break
        else:
            drops += [(Dropped.SPECIAL, trait)] * (not _NO_PART_IN_A_FIGHT.search(plain(trait)))
    healing = found.get("regeneration", 0) + found.get("fast healing", 0)
    return {key: each for key, each in (("soak", found.get("soak")), ("regeneration", healing)) if each}
