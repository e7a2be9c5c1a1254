"""Published attack lines, in plain text, as the options that a creature has.

2 claws +7 melee (1d6+5) and bite +2 melee (1d6+2); or javelin +1 ranged (1d8+5)     D&D 3.5
2 griffes (+7 corps a corps, 1d6+5) et morsure (+2 corps a corps, 1d6+2)             the same, in French
bite +8 (1d8+5), 2 claws +8 (1d6+5)    morsure, +8 (1d8+5), 2 griffes, +8 (1d6+5)    Pathfinder
2 claws +7 melee, bite +2 melee        claw 1d6+5, bite 1d6+2                        D&D 3, in two fields
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sim.dice.notation import Dice
from sim.language import _
from sim.language.text import shown
from sim.scenario.reading.published.damage import DICE, Dropped, Drops, read_damage
from sim.scenario.reading.published.figures import mean_roll

_MODE = (
    r"(?:(?:melee|ranged|touch|incorporeal|corps[ -]a[ -]corps|cac|c a c|distance|contact|intangible|each"
    r"|chacune?|attack|attaque|au|a|de|en)\b[ .]*)"
)
_BONUSES = r"[+-] ?\d{1,9}+(?: ?/ ?[+-]? ?\d{1,9}+)*+(?! ?d ?\d)"
_TO_HIT = rf"{_BONUSES} ?{_MODE}{{0,6}}"
_BONUS = re.compile(_BONUSES)
_UNSIGNED_BONUS = re.compile(r"(?:^|(?<= ))\d\d?(?:/\+?\d\d?)*+(?= ?(?:melee|ranged|$))")
_BRACKETED_BONUS = re.compile(rf"\( ?({_MODE}{{0,4}}{_TO_HIT})(?:(\))|[,;:] ?|(?={DICE}))")
_DICE = re.compile(DICE)
_OPTIONS = re.compile(r"\b(?:or|ou)\b")
# What a comma comes before within one attack: its bonus, or its damage.
_SAME_ATTACK = rf" ?(?:{_TO_HIT}(?:[(,;:]|$|{DICE})|\(|{DICE}\d*+(?! [a-z]+ [+-]))"
_NO_COMMA = r"(?<=D\))(?= ?(?:\d+ )?[a-z]{3}| ?\+\d [a-z])"
_ATTACKS = re.compile(rf"\b(?:and|et|plus)\b|&|[,;](?!{_SAME_ATTACK})|{_NO_COMMA}")
_DAMAGE_ENTRIES = re.compile(r"[,;](?: (?:or|ou|and|et)\b)?|\b(?:or|ou|and|et)\b(?= [a-z][a-z +(]{2,40}\d)")
_COUNT = re.compile(r"(\d{1,9}+) ?(?:x\b)? ?(?!d ?\d|melee|ranged)(?=[a-z]|\+\d [a-z])")
_ROLLED_COUNT = re.compile(r"\d{1,2}d\d{1,2}(?:\+\d)? (?=[a-z][a-z ,]*[+-] ?\d)")
_TIMES = re.compile(r"(?:\(x? ?|\bx ?)(\d\d?)x?(?:\)|(?= ))")
_NAME_LAST = re.compile(r", (\d\d?) [a-z]{3}")  # as in `+8 melee (1d6+4, 2 claws)`
_COUNT_WORDS = {
    word: count
    for words in ("two three four five six seven eight nine", "deux trois quatre cinq six sept huit neuf")
    for count, word in enumerate(words.split(), start=2)
}
_SHOT_WITH = re.compile(r"bows?\b|\b(?:arcs?|arbaletes?|sling|fronde)\b")
_SWARM = re.compile(r"\b(?:swarm|nuee|essaim|troop|troupe)\b")


class Attack(NamedTuple):
    text: str
    name: str
    times: int
    bonuses: list[int]  # one for each swing; a swarm has none
    damage: str
    is_ranged: bool

    @property
    def is_swarm(self) -> bool:
        return not self.bonuses and _SWARM.search(self.name) is not None


class Blow(NamedTuple):
    bonus: int
    damage: Dice


def options_of(text: str, damage: str = "", *, ranged: bool = False) -> list[list[Attack]]:
    """Each option is the attacks that are made together."""
    text = _BRACKETED_BONUS.sub(lambda match: f" {match[1].strip()} {'' if match[2] else '('}", text)
    options = [
        [_attack(piece, ranged) for piece in _split(option, _ATTACKS)]
        for option in _split(" ".join(text.split()), _OPTIONS)
    ]
    return _with_damage(options, damage) if damage else options


def _masked(text: str) -> str:
    """With what is in brackets hidden: by `D` where it holds dice, and otherwise by `X`."""
    shown_parts, depth, start = [], 0, 0
    for bracket in re.finditer(r"[()]|$", text):
        if bracket[0] == "(":
            depth += 1
            if depth == 1:
                shown_parts.append(text[start : bracket.end()])
                start = bracket.end()
        elif depth == 1 or (depth and not bracket[0]):
            inside = text[start : bracket.start()]
            if not bracket[0] and "(" in inside:
                raise ValueError(_("a bracket is not closed in {value}", value=shown(text)))
            shown_parts.append(("D" if _DICE.search(inside) else "X") * len(inside))
            depth, start = 0, bracket.start()
        elif depth:
            depth -= 1
    return "".join(shown_parts) + text[start:]


def _split(text: str, separator: re.Pattern[str]) -> Iterator[str]:
    """Outside brackets only."""
    start = 0
    for end, following in [*(each.span() for each in separator.finditer(_masked(text))), (len(text), 0)]:
        if piece := text[start:end].strip(" ,;."):
            yield piece
        start = following


def _attack(text: str, ranged: bool) -> Attack:
    times, rest = _counted(text)
    head, damage, tail = _around_damage(rest)
    name, bonuses, mode = _to_hit(head)
    if not bonuses and re.fullmatch(rf"[ ,]*{_TO_HIT}", tail):
        _name, bonuses, mode = _to_hit(tail)
    elif tail.strip():
        damage += tail if tail.startswith("/") else f" ({tail.strip()})"
    if repeated := _TIMES.search(rest[: len(name)]) if name.strip() else _NAME_LAST.search(damage):
        times = int(repeated[1])
    if re.search(r"melee|corps|cac", mode):
        ranged = False
    elif re.search(r"ranged|distance", f"{name} {mode}") or (_SHOT_WITH.search(name) and "elbow" not in name):
        ranged = True
    return Attack(text, name.strip(), times, bonuses, damage.strip(), ranged)


def _counted(text: str) -> tuple[int, str]:
    """`2 claws`, `deux griffes` or `1d4 quills`: how many, and the rest."""
    if count := _ROLLED_COUNT.match(text):
        return mean_roll(count[0]) or 1, text[count.end() :]
    if count := _COUNT.match(text):
        return int(count[1]), text[count.end() :]
    first, _space, rest = text.partition(" ")
    return (_COUNT_WORDS[first], rest) if first in _COUNT_WORDS else (1, text)


def _around_damage(text: str) -> tuple[str, str, str]:
    """The damage, between what comes before and after it. Other brackets, as a bow's, precede the bonus."""
    masked = _masked(text)
    bracket = re.search(r"\((D+)\)?", masked)
    if bracket is None:
        if loose := _DICE.search(masked):
            return masked[: loose.start()], text[loose.start() :].rstrip(")"), ""
        last_bonus = max((each.end() for each in _BONUS.finditer(masked)), default=0)
        bracket = re.compile(r"\((X+)\)?").search(masked, last_bonus)
    if bracket is None:
        return masked, "", ""
    return masked[: bracket.start()], text[bracket.start(1) : bracket.end(1)], text[bracket.end() :]


def _to_hit(head: str) -> tuple[str, list[int], str]:
    """What comes before the bonuses, the bonuses, and what follows. A weapon's own `+1` comes earlier."""
    for last in (list(_BONUS.finditer(head)) or list(_UNSIGNED_BONUS.finditer(head)))[-1:]:
        name, mode = head[: last.start()], head[last.end() :]
        is_the_weapons = not name.strip() and not re.fullmatch(rf"[ ,:]*{_MODE}*", mode)
        if not is_the_weapons and not re.search(r"\d", mode):
            return name, [int(each) for each in last[0].replace(" ", "").split("/")], mode
    return head, [], ""


def _words(name: str) -> set[str]:
    """Their starts, so that `claws` is `claw` and `hooves` is `hoof`."""
    return {word[:3] for word in re.findall(r"[a-z]{3,}", name)}


def _damage_entry(text: str) -> tuple[set[str], str]:
    """`claw 1d6+5` or `griffe (1d6+5)`: the words of its name, and its damage."""
    text = _counted(text)[1] if _DICE.search(text, 2) else text
    amount = _DICE.search(text) or re.search(r"(?<![+\d])\d|$", text)
    assert amount
    name, damage = text[: amount.start()], text[amount.start() :].strip()
    return _words(name), damage.removesuffix(")") if name.endswith("(") else damage


def _with_damage(options: list[list[Attack]], text: str) -> list[list[Attack]]:
    """Give each attack the entry of the damage field that has its name, or else its rank."""
    entries = list(map(_damage_entry, _split(text, _DAMAGE_ENTRIES)))
    count = sum(map(len, options))
    ranks = iter(range(count))

    def completed(attack: Attack) -> Attack:
        rank, words = next(ranks), _words(attack.name)
        if attack.damage or not entries:
            return attack
        likeness = [len(words & names) / (len(words | names) or 1) for names, _damage in entries]
        by_rank = entries[rank][1] if len(entries) == count or (rank == 0 and not entries[0][0]) else ""
        is_named = max(likeness) > 0 and not (by_rank and likeness[rank] == max(likeness))
        return attack._replace(damage=entries[likeness.index(max(likeness))][1] if is_named else by_rank)

    return [[completed(attack) for attack in option] for option in options]


def blows_of(option: list[Attack], base_attack: int | None, drops: Drops, most: int) -> list[Blow]:
    """One for each attack that takes hit points, and at most `most`."""
    blows: list[Blow] = []
    swings = []
    for attack in option:
        effects: Drops = []
        bonuses = [base_attack] if attack.is_swarm and base_attack is not None else attack.bonuses
        if not bonuses:
            drops += [(Dropped.UNREAD, attack.text)] * any(map(str.isalpha, attack.text))
        elif hands := read_damage(attack.damage, effects):
            blows += [
                Blow(max(bonuses), hands[min(hand, len(hands) - 1)])
                for hand in range(min(attack.times, most + 1))
            ]
            swings += [(Dropped.ITERATIVE, "/".join(f"{each:+}" for each in bonuses[1:]))] * (
                len(bonuses) > 1
            )
            drops += effects + [(Dropped.SWARM, "")] * attack.is_swarm
            drops += [(Dropped.TOUCH, "")] * bool(re.search(r"\b(?:touch|contact)\b", attack.text))
        else:
            drops.append((Dropped.HARMLESS, attack.text))
    drops += swings * (len(blows) > 1) + [(Dropped.MANY, "")] * (len(blows) > most)
    return blows[:most]
