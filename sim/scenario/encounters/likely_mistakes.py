"""Warning of what is allowed, and probably not meant. Warnings are grouped by kind, and capped."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from statistics import median
from typing import NamedTuple

from sim.errors import Fault, Place, warn
from sim.fields import values
from sim.fields.spellings import term
from sim.language import _, later, listing, number
from sim.language.text import shown
from sim.scenario.encounters.block_validator import BlockValidator
from sim.scenario.encounters.encounter import Encounter
from sim.scenario.encounters.template import Template
from sim.scenario.reading.documents import built_in_bestiary, identity
from sim.systems.registry import SYSTEMS

_MOST_OF_A_KIND = {True: 10, False: 3}  # by whether they concern a creature in play
_QUOTED_OR_COUNTED = re.compile(r"'.*'|\d.*")
_HARMLESS = {
    "party": later("in {name}, {system}, the party can never hurt the foes"),
    "foes": later("in {name}, {system}, the foes can never hurt the party"),
}
_SCORES = later(
    "this column looks like ability scores, not bonuses: a score of 14 gives 2. "
    "For published stat blocks, use sim import"
)
# For each V1 key, when a column holds D&D's figures and not V1's, and what to say then.
_PUBLISHED_COLUMNS: dict[str, tuple[Callable[[list[int]], bool], str]] = {
    "ca": (
        lambda column: median(column) >= 10 and max(column) >= 12 and min(column) > 2,
        later(
            "this column looks like D&D's AC, which is 10 more than CA: if so, title it v1.ac. "
            "For published stat blocks, use sim import"
        ),
    ),
    "str_bonus": (lambda column: median(column) >= 10 and min(column) >= 0, _SCORES),
    "dex_bonus": (lambda column: median(column) >= 8 and min(column) >= 0, _SCORES),
}


class _Warning(NamedTuple):
    kind: str
    in_play: bool
    subject: str  # what names it once there are too many
    fault: Fault


def warn_of_mistakes(
    validators: Iterable[BlockValidator], encounters: list[Encounter], unread: Iterable[Fault]
) -> None:
    """`unread` names what the files hold and was not read."""
    in_play = {member.name for each in encounters for member in each.members}
    found = [each for validator in validators for each in _about_creatures(validator, in_play)]
    found += _harmless_sides(encounters)
    found += [
        _Warning(_QUOTED_OR_COUNTED.sub("", fault.message), False, str(fault.place), fault)
        for fault in unread
    ]
    groups: dict[tuple[bool, str], dict[Fault, str]] = {}
    for each in sorted(found, key=lambda each: not each.in_play):
        groups.setdefault((each.in_play, each.kind), {})[each.fault] = each.subject
    for (is_in_play, _kind), group in groups.items():
        faults, subjects, most = list(group), list(group.values()), _MOST_OF_A_KIND[is_in_play]
        if len(faults) > most + 1:
            message = _(
                "{count} more of this kind: {names}",
                count=number(len(faults) - most),
                names=listing(dict.fromkeys(subjects[most:])),
            )
            faults[most:] = [Fault(Place(), message)]
        for fault in faults:
            warn(fault)


def _about_creatures(validator: BlockValidator, in_play: set[str]) -> Iterator[_Warning]:
    """A column that is wrong as a whole stands for its cells."""
    columns = list(_published_columns(validator, in_play))
    yield from columns
    covered = {(each.fault.place.source, each.fault.place.column) for each in columns}
    for fault in validator.mistakes.values():
        name, *keys = fault.keys or (str(fault.place),)
        if (fault.place.source, fault.place.column) not in covered:
            is_idle = name in validator.creatures.own and name not in in_play
            yield _Warning(".".join(keys), not is_idle, name, fault)
    yield from _replaced_built_ins(validator, in_play)


def _published_columns(validator: BlockValidator, in_play: set[str]) -> Iterator[_Warning]:
    for key, (looks_published, message) in _PUBLISHED_COLUMNS.items():
        columns: dict[tuple[str, str], dict[str, int]] = {}
        firsts: dict[tuple[str, str], Place] = {}
        for name, creature in validator.creatures.own.items():
            if (block := creature.get("v1")) and key in block and (place := block.places[key]).column:
                with suppress(ValueError):
                    columns.setdefault((place.source, place.column), {})[name] = values.whole(block[key])
                    firsts.setdefault((place.source, place.column), place)
        for column, cells in columns.items():
            if looks_published(list(cells.values())):
                fault = Fault(firsts[column], _(message))
                yield _Warning(message, not in_play.isdisjoint(cells), column[0], fault)


def _replaced_built_ins(validator: BlockValidator, in_play: set[str]) -> Iterator[_Warning]:
    own = validator.creatures.own
    for name, place in own.places.items():
        if built_in := built_in_bestiary().creatures.get(identity(name)):
            blocks = validator.creatures.creature(name)
            for system in (each for each in SYSTEMS if built_in.get(each) and blocks.get(each) is None):
                message = _(
                    "{name} replaces the built-in creature, and so loses its {system} block: "
                    "to fight in {system}, give it one",
                    name=shown(name),
                    system=system.upper(),
                )
                yield _Warning("replaced", name in in_play, name, Fault(place, message))


def _harmless_sides(encounters: Iterable[Encounter]) -> Iterator[_Warning]:
    """A sweep warns at its first such point only."""
    warned: set[Template] = set()
    for encounter in encounters:
        if encounter.template in warned:
            continue
        for fight in encounter.fights:
            for side in SYSTEMS[encounter.system].harmless_sides(fight.setup):
                warned.add(encounter.template)
                where = [f"{path}={term(str(value))}" for path, value in encounter.point.items()]
                if encounter.is_series:
                    where.insert(0, fight.name or _("step {number}", number=fight.number))
                name = shown(encounter.name) + (f" ({', '.join(where)})" if where else "")
                message = _(_HARMLESS[side], name=name, system=encounter.system)
                yield _Warning(side, True, name, Fault(encounter.template.place, message))
