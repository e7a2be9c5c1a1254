"""Warning of what is allowed, and probably not meant. Warnings are grouped by kind, and capped."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sim.errors import Fault, Place, warn
from sim.fields.spellings import term
from sim.language import _, later, listing, number
from sim.language.text import shown
from sim.scenario.encounters.block_validator import BlockValidator
from sim.scenario.encounters.encounter import Encounter, Template
from sim.scenario.encounters.template_reader import TemplateReader
from sim.scenario.reading.documents import built_in_bestiary, identity
from sim.scenario.validating.validation import fault_at
from sim.systems.registry import SYSTEMS

_MOST_OF_A_KIND = {True: 10, False: 3}  # by whether they concern a creature in play
_QUOTED_OR_COUNTED = re.compile(r"'.*'|\d.*")
_HARMLESS = {
    "party": later("in {name}, {system}, the party can never hurt the foes"),
    "foes": later("in {name}, {system}, the foes can never hurt the party"),
}


class _Warning(NamedTuple):
    kind: str
    in_play: bool
    subject: str  # what names it once there are too many
    fault: Fault


def warn_of_mistakes(
    readers: Iterable[TemplateReader], encounters: list[Encounter], unread: Iterable[Fault]
) -> None:
    """`unread` names what the files hold and was not read."""
    sides = (
        side for each in encounters for side in (each.party, each.allies, *(one.foes for one in each.fights))
    )
    in_play = {member.name for side in sides for member in side}
    found = [each for reader in readers for each in _about_creatures(reader, in_play)]
    found += (*_harmless_sides(encounters), *_held_back(encounters))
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


def _about_creatures(reader: TemplateReader, in_play: set[str]) -> Iterator[_Warning]:
    validator = reader.validator
    for fault in reader.mistakes():
        name, *keys = fault.keys[fault.keys[:1] == ("abilities",) :] or (str(fault.place),)
        is_idle = name in validator.creatures.own and name not in in_play
        yield _Warning(".".join(keys), not is_idle, name, fault)
    yield from _replaced_built_ins(validator, in_play)


def _held_back(encounters: Iterable[Encounter]) -> Iterator[_Warning]:
    """What a designer gave a creature, and it can hardly use. A sweep is judged at its first point."""
    judged: set[Template] = set()
    for encounter in encounters:
        creatures, system = encounter.template.creatures, encounter.system
        if encounter.template in judged or not creatures.own:
            continue
        judged.add(encounter.template)
        for fight in encounter.fights:
            for side in (encounter.party + encounter.allies, fight.foes):
                friends = [each.creature for each in side]
                for name, _copies, creature, *_outfit in side:
                    for key, message in creature.held_back(friends, fight.settings):
                        block = creatures.creature(name)[system]
                        if key in block and block.places[key].source != built_in_bestiary().source:
                            fault = fault_at(
                                block, [key], (creatures.key(name), system), message, block.place
                            )
                            yield _Warning(key, True, name, fault)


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
