"""Published attack lines, as the options that a creature has.

2 claws +7 melee (1d6+5) and bite +2 melee (1d6+2); or javelin +1 ranged (1d8+5)     D&D 3.5
2 griffes (+7 corps à corps, 1d6+5) et morsure (+2 corps à corps, 1d6+2)             the same, in French
bite +8 (1d8+5), 2 claws +8 (1d6+5)    morsure, +8 (1d8+5), 2 griffes, +8 (1d6+5)    Pathfinder
2 claws +7 melee, bite +2 melee        claw 1d6+5, bite 1d6+2                        D&D 3, in two fields
"""

import re
from dataclasses import dataclass, field

from sim.language import _
from sim.language.text import shown
from sim.scenario.reading.published.damage import CRITICAL, DICE
from sim.scenario.reading.published.figures import mean_roll
from sim.scenario.reading.published.line import Line, plain

_MODE = (
    r"(?:(?:melee|ranged|touch|incorporeal|corps[ -]a[ -]corps|cac|c a c|distance|contact|intangible|each"
    r"|chacune?|attack|attaque|au|a|de|en)\b[ .]*)"
)
_BONUSES = r"(?:\+|(?<!\d)-) ?\d{1,9}+(?: ?/ ?[+-]? ?\d{1,9}+)*+(?! ?d ?\d)"
_UNSIGNED_BONUSES = r"(?<!\S)\d\d?(?:/\+?\d\d?)*+(?= ?(?:melee|ranged|\(|$))"
_TO_HIT = rf"({_BONUSES}) ?({_MODE}{{0,6}})(?:[,;:]|$|(?=\(|{DICE}))"
_OR = r"(?<![a-z])(?:(?:or|ou)(?![a-z])|or(?=bite|claw|gore|mwk|slam|sting|tail))"
_AND = r"(?<![a-z])(?:and|et|plus)(?![a-z])|&"
_JOINT = rf"[,;]|{_OR}|{_AND}"
# What a comma comes before within one attack: its bonus, or its damage.
_INNER_COMMA = rf"[,;:] ?(?={_TO_HIT}|\(|{DICE}\d*+(?! [a-z]+ [+-]))"
_COUNT_WORDS = {
    word: count
    for words in (
        "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen",
        "deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
        "pair",
        "paire",
    )
    for count, word in enumerate(words.split(), start=2)
} | {"twenty": 20, "vingt": 20}
_COUNT = (
    rf"(?P<word>{'|'.join(_COUNT_WORDS)}) (?![+-]\d+ ?[(/m])"
    r"|(?P<dice>\d\d?d\d\d?(?:\+\d)?) (?=[a-z][a-z ,]*[+-] ?\d)"
    r"|(?P<number>\d{1,9}+) ?(?:x\b)? ?(?!d+ ?\d|melee|ranged|ft|m\b)(?=[a-z]|\+\d [a-z])"
    r"|(?:\(x? ?|x ?)(?P<times>\d\d?)x?(?:\)|\b(?![^ ,]))"
)
# A number that is part of a weapon's name: `two handed sword`, `épée à deux mains`, `cat o' nine tails`.
_NAMED_NUMBER = (
    rf"(?:a|o') (?:{'|'.join(_COUNT_WORDS)}|\d) [a-z]+"
    rf"|(?:{'|'.join(_COUNT_WORDS)}|\d)[ -]?(?:bladed|handed|headed|section|mains|lives|h)\b"
)
_SWING_STEP = 5  # between a weapon's swings
_BEST_WEAPON = 5  # the most that its own bonus can be
_SHOT_WITH = re.compile(r"\b(?:(?:long|short|cross|great)?bows?|arcs?|arbaletes?|slings?|frondes?)\b")
_SWARM = re.compile(r"\b(?:swarm|nuee|essaim|troop|troupe)\b")


@dataclass
class Attack:
    text: str = ""
    name: str = ""
    times: int = 1
    bonuses: list[int] = field(default_factory=list)  # one for each swing; a swarm has none
    mode: str = ""
    damage: str = ""
    unread: list[str] = field(default_factory=list)
    is_ranged: bool = False

    @property
    def is_swarm(self) -> bool:
        return not self.bonuses and _SWARM.search(plain(self.name)) is not None

    @property
    def stems(self) -> set[str]:
        return _stems(self.name)


def options_of(text: str, damage: str = "", *, ranged: bool | None = None) -> list[list[Attack]]:
    """Each option is the attacks that are made together. `ranged` is what the line's label says."""
    if text.count("(") > text.count(")") and re.search(r"\([^)]*\(", text):
        raise ValueError(_("a bracket is not closed in {value}", value=shown(text)))
    line = Line(text)
    options: list[list[Attack]] = [[]]
    while line:
        if line.take(_OR):
            options.append([])
        elif not line.take(rf"[,;.)•]|-(?= [a-z])|{_AND}"):
            options[-1].append(_AttackReader(line).attack(ranged))
    if damage:
        _share_out(damage, options)
    return list(filter(None, options))


class _AttackReader:
    """Takes one attack off the line."""

    def __init__(self, line: Line) -> None:
        self._line, self._attack = line, Attack()
        self._words: list[str] = []  # since the last bonus, which is the weapon's own if another follows

    def attack(self, ranged: bool | None) -> Attack:
        line, attack, start = self._line, self._attack, self._line.at
        while line and not attack.damage and (line.take(_INNER_COMMA) or not line.sees(_JOINT)):
            self._read_piece()
        if attack.bonuses and self._words and not attack.name:  # `+1 dagger (1d4+1)`
            attack.bonuses = []
        self._settle_words(are_the_name=not attack.bonuses)
        self._read_tail()
        if re.search(r"melee|corps|cac", attack.mode):
            ranged = False
        elif re.search(r"ranged|distance", f"{plain(attack.name)} {attack.mode}"):
            ranged = True
        attack.is_ranged = bool(_SHOT_WITH.search(plain(attack.name))) if ranged is None else ranged
        attack.text = line.since(start)
        return attack

    def _read_piece(self) -> None:
        line, attack, start = self._line, self._attack, self._line.at
        if line.take(_NAMED_NUMBER):
            self._words.append(re.sub(r"\d", "", line.since(start)))
        elif not attack.bonuses and self._read_count(line):
            return
        elif bonuses := line.take(_BONUSES) or (None if attack.bonuses else line.take(_UNSIGNED_BONUSES)):
            self._aim(bonuses[0])
        elif attack.bonuses and not self._words and (mode := line.take(_MODE)):
            attack.mode += mode[0]
        elif (inside := line.bracket()) is not None:
            self._read_bracket(inside)
        elif line.sees(DICE):
            attack.damage = line.until(rf"[,;]|{_OR}|\b(?:and|et)\b").removesuffix(")")
        else:
            line.take(r"[^ +(\[,;-]+(?:-[a-z]+)*|.")
            self._words.append(line.since(start))

    def _read_count(self, line: Line) -> bool:
        """`2 claws`, `deux griffes`, `1d4 quills` or `claw x2`."""
        if self._attack.times > 1 or not (count := line.take(_COUNT)):
            return False
        if count["word"] or count["dice"]:
            self._attack.times = _COUNT_WORDS.get(count["word"]) or mean_roll(count["dice"])
        else:
            self._attack.times = int(count["number"] or count["times"])
        return True

    def _aim(self, written: str) -> None:
        attack = self._attack
        bonuses = [int(each) for each in written.replace(" ", "").split("/")]
        if attack.bonuses and not self._words and not attack.mode:
            step = attack.bonuses[-1] - bonuses[0]
            if step == _SWING_STEP or (step >= 0 and attack.bonuses[0] > _BEST_WEAPON):  # a slash is missing
                attack.bonuses += bonuses
                return
        if attack.mode or max(attack.bonuses, default=0) > _BEST_WEAPON:
            attack.unread.append(f"{attack.name} {'/'.join(f'{each:+}' for each in attack.bonuses)}")
        self._settle_words(are_the_name=True)
        attack.bonuses, attack.mode = bonuses, ""

    def _settle_words(self, *, are_the_name: bool) -> None:
        words, self._words = " ".join(self._words), []
        if are_the_name:
            self._attack.name = f"{self._attack.name} {words}".strip()
        if words and (not are_the_name or any(map(str.isdigit, words))):
            self._attack.unread.append(words)

    def _read_bracket(self, text: str) -> None:
        """The damage, after the bonuses in French; or an aside, such as a bow's strength."""
        inside, attack = Line(text), self._attack
        goes_on = self._line.sees(rf",? ?(?:{_TO_HIT}|\({DICE})")
        if (to_hit := inside.take(rf"({_MODE}{{0,4}}){_TO_HIT}")) and (inside or not goes_on):
            self._aim(to_hit[2])
            attack.mode, attack.damage = to_hit[1] + to_hit[3], inside.rest()
        elif to_hit and (to_hit[1] or to_hit[3]):
            self._aim(to_hit[2])
            attack.mode = to_hit[1] + to_hit[3]
        elif re.search(DICE, plain(text)) or (attack.bonuses and not goes_on):
            attack.damage = text
        elif not re.search(r"\b(?:str|for|force)\b|^\+\d+$|^\D*$", plain(text)):
            attack.unread.append(text)

    def _read_tail(self) -> None:
        """What belongs to the damage, or to the bonus, and was written after it."""
        line, attack = self._line, self._attack
        damage, comma, last = attack.damage.rpartition(",")
        if not attack.name and comma and not re.search(rf"{DICE}|^[^a-z]*(x\d)?$", plain(last)):
            self._read_count(name := Line(last))  # `+8 melee (1d6+4, 2 claws)`
            attack.damage, attack.name = damage, name.rest()
        while attack.damage:
            start = line.at
            if not attack.bonuses and (to_hit := line.take(rf",? ?({_BONUSES}) ?(?={_MODE}|{_JOINT}|$)")):
                self._aim(to_hit[1])
            elif mode := line.take(rf"{_MODE}++(?={_JOINT}|$)"):
                attack.mode += mode[0]
            elif line.take(CRITICAL) or line.take(rf"plus [^+(,;]*?(?=$|{_JOINT})") or line.bracket():
                attack.damage += f" {line.since(start)}"
            else:
                break


def _stems(name: str) -> set[str]:
    """The starts of its words, so that `claws` is `claw` and `hooves` is `hoof`."""
    return {word[:3] for word in re.findall(r"[a-z]{3,}", plain(name))}


def _share_out(text: str, options: list[list[Attack]]) -> None:
    """Give each attack the entry of D&D 3's damage field that has its name, or else its rank."""
    written = Line(text).pieces(
        rf"[,;](?! ?(?:{CRITICAL}))(?: (?:or|ou|and|et)\b)?|\b(?:or|ou|and|et)\b(?= [a-z][a-z +(]{{2,40}}\d)"
    )
    entries = list(map(_damage_entry, written))
    attacks = [attack for option in options for attack in option]
    unused = dict(enumerate(written))
    for rank, attack in enumerate(attacks if entries else ()):
        likeness = [
            len(attack.stems & stems) / (len(attack.stems | stems) or 1) for stems, _damage in entries
        ]
        by_rank = len(entries) == len(attacks) or (rank == 0 and not entries[0][0])
        at = rank if by_rank and likeness[rank] == max(likeness) else likeness.index(max(likeness))
        if by_rank or likeness[at]:
            attack.damage = attack.damage or entries[at][1]
            unused.pop(at, None)
    for attack in attacks[:1]:
        attack.unread += unused.values()


def _damage_entry(text: str) -> tuple[set[str], str]:
    """`claw 1d6+5` or `griffe (1d6+5)`: the stems of its name, and its damage."""
    amount = re.search(DICE, plain(text)) or re.search(r"(?<![+\d])\d|$", text)
    assert amount
    name, damage = text[: amount.start()], text[amount.start() :].strip()
    return _stems(name), damage.removesuffix(")") if name.endswith("(") else damage
