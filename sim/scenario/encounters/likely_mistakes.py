"""Warning of what is allowed, and probably not meant."""

from collections.abc import Iterable, Iterator

from sim.errors import Fault, warn
from sim.fields.spellings import term
from sim.language import _, later
from sim.language.text import shown
from sim.scenario.encounters.block_validator import BlockValidator
from sim.scenario.encounters.encounter import Encounter
from sim.scenario.encounters.template import Template
from sim.systems.registry import SYSTEMS

_HARMLESS = {
    "party": later("in {name}, {system}, the party can never hurt the foes"),
    "foes": later("in {name}, {system}, the foes can never hurt the party"),
}


def warn_of_mistakes(validators: Iterable[BlockValidator], encounters: Iterable[Encounter]) -> None:
    mistakes = [mistake for validator in validators for mistake in validator.mistakes.values()]
    for mistake in dict.fromkeys([*mistakes, *_harmless_sides(encounters)]):
        warn(mistake)


def _harmless_sides(encounters: Iterable[Encounter]) -> Iterator[Fault]:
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
                yield Fault(encounter.template.place, _(_HARMLESS[side], name=name, system=encounter.system))
