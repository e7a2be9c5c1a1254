"""What may be changed in a book, to which values, and which encounters each change reaches."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from sim.dice.notation import Dice, parse_dice
from sim.errors import Fault, Place, ScenarioError
from sim.language import _
from sim.scenario import (
    CAMPS,
    Change,
    Encounter,
    KnownCreatures,
    Target,
    Template,
    counts_of,
    plain,
    read_candidates,
)
from sim.systems.registry import SYSTEMS

Owner = tuple[str, str]  # a file, and the name of an encounter
Offer = tuple[Encounter, Target, Any, Sequence[Any]]  # with the value that it has there, and others to try
Reach = Mapping[Encounter, Sequence[Target]]

_STEPS = (1, 2, 3, 4, 5, 6)
_FACTORS = (0.35, 0.5, 0.6, 0.7, 0.8, 0.9, 1.1, 1.25, 1.4, 1.6, 2, 3)
_SCALED = ("hp", "health")  # these change by a share, and the others by a few points
_ON_A_SHORT_SCALE = ("ddm", "power", "wounds", "str_bonus")
_LOWEST = {"ca_bonus": -3, "str_bonus": -1}  # the others stop at 0
_LEFT_ALONE = ("dex_bonus", "initiative", "pursuit")  # they do little that another stat does not
_HIGHEST_TYPED_CA = 13  # a file may not hold higher ones alone: they would be read as D&D's
_SMALL = 4  # a step from a value under this is no larger a change than a step from it


@dataclass(frozen=True, eq=False)
class Knob:
    """One value of the file."""

    target: Target
    before: Any
    values: Sequence[Any]
    owner: Owner | None  # if it is one encounter's own
    reach: Reach
    heirs: int  # how many creatures it would change, be they in no fight

    def changes(self, row: Encounter, value: Any) -> Iterator[Change]:
        return (Change.made_up(target, value) for target in self.reach.get(row, ()))

    @cached_property
    def is_typed(self) -> bool:
        """Whether the file holds this value, or a change would add a key to a block."""
        block = _block(next(iter(self.reach)), self.target) if self.reach else None
        return not isinstance(block, Mapping) or self.target.keys[0] in block

    def size(self, value: Any) -> float:
        """Of the change, as a share of the value: from 0 to 2."""
        old, new = _amount(self.before), _amount(value)
        if old is None or new is None:
            return 1
        return abs(new - old) / max((abs(old) + abs(new)) / 2, _SMALL if isinstance(value, int | str) else 1)


def _amount(value: Any) -> float | None:
    if isinstance(value, tuple) and value:
        return _amount(value[0])
    if isinstance(value, str):
        with suppress(ValueError):
            dice = parse_dice(value)
            return (dice.lowest + dice.highest_unexploded) / 2
    return value if isinstance(value, int | float) else None


def _as_written(rows: Iterable[Encounter]) -> list[Encounter]:
    """One for each template, with no sweep and no option, where it can do without them."""
    written: dict[Template, Encounter] = {}
    for each in rows:
        if each.template not in written:
            written[each.template] = each
            with suppress(ScenarioError):
                written[each.template] = each.template.build()
    return list(written.values())


def usual_knobs(rows: Sequence[Encounter]) -> list[Knob]:
    """Head counts of foes, and the foes' own numbers, but for those that a hero or an ally shares."""
    offers: list[Offer] = []
    for each in _as_written(rows):
        for fight in each.fights:
            for foe in fight.foes:
                step = fight.number if each.is_series else None
                target = Target("foes", (foe.name,), creature=foe.name, step=step)
                offers.append((each, target, foe.copies, _scaled(foe.copies)))
        for foe in each.foes:
            for path, raised in _own_numbers(foe.creature, each).items():
                target = Target("creature", tuple(path.split(".")), each.system, foe.name)
                offers.append((each, target, *_ladder(path, raised)))
    return [knob for knob in _joined(offers, rows) if not _reaches_a_friend(knob)]


def _own_numbers(foe: Any, encounter: Encounter) -> dict[str, object]:
    """Each with 1 more. Where a designer wrote dice, he changes those, and no strength bonus beside them."""
    stats = dict(SYSTEMS[encounter.system].raised_stats(foe, encounter.settings, "foes"))
    attacks = foe.attacks if encounter.system == "v1" else ()
    if attacks and all(isinstance(each.damage, Dice) and each.penalty is None for each in attacks):
        stats["attacks"] = [str(each.damage.plus(1)) for each in attacks]
    left_alone = [*_LEFT_ALONE, *["str_bonus"] * bool(stats.keys() & {"damage", "attacks"})]
    return {path: raised for path, raised in stats.items() if path not in left_alone}


def named_knobs(rows: Sequence[Encounter], names: Container[Owner], vary: Mapping[str, object]) -> list[Knob]:
    """Those of `--vary`, in the encounters of those names."""
    offers: list[Offer] = []
    chosen = [each for each in _as_written(rows) if (each.file, each.name) in names]
    for path, given in vary.items():
        try:
            offers += _offers(path, given, chosen)
        except ScenarioError:  # it may be about one who does not fight, and whom others are like
            bases = [offer for each in _bases(chosen) for offer in _offers_if_any(path, given, each)]
            if not bases:
                raise
            offers += bases
    return _joined(offers, rows)


def _offers(path: str, given: object, encounters: Sequence[Encounter]) -> Iterator[Offer]:
    candidates = read_candidates(path, given, encounters)
    for each in (each for each in encounters if each.template in candidates):
        target = candidates[each.template][0].target
        is_a_list = target.part in ("creature", "house_rules") and not target.system
        if target.operation or target.side or not target.keys or is_a_list:
            message = _("this is not one value of the file: write a path such as goblin.v1.hp=4..12")
            raise ScenarioError([Fault(Place(f"--vary {path}"), message)])
        values = [_typed(change.value) for change in candidates[each.template]]
        yield from ((each, one, _typed(plain(each.value_at(one))), values) for one in _by_fight(each, target))


def _offers_if_any(path: str, given: object, encounter: Encounter) -> list[Offer]:
    with suppress(ScenarioError):
        return [offer for offer in _offers(path, given, [encounter]) if offer[1].part == "creature"]
    return []


def _bases(encounters: Iterable[Encounter]) -> Iterator[Encounter]:
    """A fight against each creature that others are like, to read its numbers from."""
    for template in {(each.file, each.system): each.template for each in encounters}.values():
        known = template.creatures
        for name in (name for name in sorted(known.bases) if known.creature(name).get(template.system)):
            with suppress(ScenarioError):
                yield template.with_sides({name: 1}, {name: 1}).build()


def _typed(value: Any) -> Any:
    """A whole number that came as text is written as a number."""
    if isinstance(value, str) and value.lstrip("+-").isdecimal():
        return int(value)
    return tuple(value) if isinstance(value, list) else value


def _by_fight(encounter: Encounter, target: Target) -> list[Target]:
    if not encounter.template.needs_step(target):
        return [target]
    fights = (each for each in encounter.fights if target.creature in counts_of(each.foes))
    return [target._replace(step=each.number) for each in fights]


def _joined(offers: Iterable[Offer], rows: Sequence[Encounter]) -> list[Knob]:
    """A head count serves both systems. A creature serves every encounter that has its very block."""
    knobs: dict[object, list[tuple[object, Knob]]] = {}
    by_owner: dict[Owner | None, list[Encounter]] = {None: list(rows)}
    for each in rows:
        by_owner.setdefault((each.file, each.name), []).append(each)
    for encounter, target, before, offered in offers:
        is_own = target.part in (*CAMPS, "situation") or target.step is not None
        owner, block = (encounter.file, encounter.name) if is_own else None, _block(encounter, target)
        namesakes = knobs.setdefault((owner, target), [])
        values = [each for each in offered if each != before]
        if values and all(block != other for other, _knob in namesakes):
            own = [each for each in by_owner[owner] if _block(each, target) == block]
            namesakes.append((block, Knob(target, before, values, owner, *_reach(target, values[0], own))))
    return [knob for namesakes in knobs.values() for _its_block, knob in namesakes]


def _block(encounter: Encounter, target: Target) -> object:
    creatures = encounter.template.creatures
    if target.part != "creature" or creatures.find(target.creature) != target.creature:
        return None
    return creatures.creature(str(target.creature)).get(str(target.system))


def _reach(target: Target, value: Any, rows: Iterable[Encounter]) -> tuple[Reach, int]:
    change = Change.made_up(target, value)

    @cache
    def targets(creatures: KnownCreatures) -> list[Target]:
        if target.part != "creature":
            return [target]
        heirs = creatures.heirs(str(target.creature), str(target.system), change.patch)
        return [target._replace(creature=name) for name in heirs]

    reach, most = {}, 0
    for row in (row for row in rows if target.system in (None, row.system)):
        wanted = targets(row.template.creatures)
        most = max(most, len(wanted))
        if own := [each for each in wanted if row.template.concerns(each, (*row.changes, change))]:
            reach[row] = own
    return reach, most


def _reaches_a_friend(knob: Knob) -> bool:
    return knob.target.part == "creature" and any(
        each.creature in row.template.listed(row.changes, "party", "allies")
        for row, targets in knob.reach.items()
        for each in targets
    )


def _scaled(value: int) -> list[int]:
    """In figures that a designer would write: 45 hit points, not 43."""
    near = [value + step * sign for step in _STEPS[:2] for sign in (-1, 1)] if value < 20 else []
    unit = 5 if value >= 30 else 2 if value >= 15 else 1
    return sorted({each for each in (*near, *(unit * round(value * f / unit) for f in _FACTORS)) if each > 0})


def _ladder(path: str, raised: Any) -> tuple[Any, list[Any]]:
    """A stat's value, and the others to try. `raised` is that value with 1 more."""
    steps = _STEPS[:3] if path in _ON_A_SHORT_SCALE else _STEPS
    shifts = sorted(step * sign for step in steps for sign in (-1, 1))
    if not isinstance(raised, int):
        dice = [parse_dice(each).plus(-1) for each in ([raised] if isinstance(raised, str) else raised)]
        lowest = min(0, -min(each.lowest for each in dice))
        return _dice(dice, 0), [_dice(dice, by) for by in shifts if by >= lowest]
    value = raised - 1
    if path in _SCALED:
        return value, _scaled(value)
    least = min(value, 0) + _LOWEST.get(path, 0)
    most = max(value, _HIGHEST_TYPED_CA) if path == "ca" else value + _STEPS[-1]
    return value, [value + by for by in shifts if least <= value + by <= most]


def _dice(dice: Sequence[Dice], shift: int) -> str | tuple[str, ...]:
    texts = tuple(str(each.plus(shift)) for each in dice)
    return texts if len(texts) > 1 else texts[0]
