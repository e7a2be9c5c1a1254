"""Reading a document's encounters into templates."""

from sim.errors import Fault, Place
from sim.fields import values
from sim.fields.tree import Map
from sim.language import _, listing
from sim.language.text import shown
from sim.scenario.encounters.block_validator import BlockValidator
from sim.scenario.encounters.changes import Axis, refuse_unknown_row
from sim.scenario.encounters.creature_checker import CreatureChecker
from sim.scenario.encounters.encounter import Template, read_side
from sim.scenario.encounters.known_creatures import KnownCreatures
from sim.scenario.encounters.sweeps import read_sweep
from sim.scenario.reading.documents import Document
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import merged, normalised
from sim.scenario.validating.validation import collecting, validated
from sim.systems.registry import SYSTEMS

_SITUATION_KEYS = tuple(schema.Situation.model_fields)


class TemplateReader:
    """Adds what is wrong with a document to `faults`, and goes on as far as it can."""

    def __init__(self, document: Document, faults: list[Fault]) -> None:
        self._document, self._faults = document, faults
        grades = schema.Grades.model_construct()
        with collecting(faults):
            grades = validated(schema.Grades, document.settings.get("grades") or Map(Place()), "grades")
        self.validator = BlockValidator(document.source, KnownCreatures(document.creatures), grades)
        self.settings = {
            system: self._over(schema.default_settings(system), document.settings.get(system), system)
            for system in SYSTEMS
        }

    def _over(self, base: Map, own: Map | None, system: str) -> Map:
        block: Map = merged(base, own, schema.settings_shape(system)) if own else base
        self._faults += self.validator.settings(system, block, ()).faults
        return block

    def templates(self) -> list[Template]:
        templates: list[Template] = []
        named: dict[str, Place] = {}
        for written, place in self._document.encounters:
            block = normalised(written, schema.encounter_shape(), place, self._faults)
            if block is None:
                self._faults.append(
                    Fault(place, _("this encounter is empty: give it a name, a party and foes"))
                )
            elif not block.unread:
                templates += self._in_each_system(block, self._name(block, named))
        return templates

    def _name(self, block: Map, named: dict[str, Place]) -> str:
        written, place = block.at("name")
        name = "?"
        with collecting(self._faults, place, "" if written is None else "name"):
            if written is None:
                raise ValueError(_("the key {key} is missing", key=shown("name")))
            name = values.name(written)
            if name in named:
                message = _(
                    "two encounters are named {name}, the first at {first}: rename one",
                    name=shown(name),
                    first=named[name],
                )
                self._faults.append(Fault(place, message))
            named.setdefault(name, place)
        return name

    def _in_each_system(self, block: Map, name: str) -> list[Template]:
        creatures, faults = self.validator.creatures, self._faults
        settings = {
            system: self._over(base, block[system], system) if block.get(system) else base
            for system, base in self.settings.items()
        }
        situation, expect = (
            block.only(_SITUATION_KEYS),
            self._expectations(block.get("expect") or Map(block.place)),
        )
        if situation:
            with collecting(faults):
                self.validator.situation(situation, ())
        sides = {side: read_side(*block.at(side), side, creatures, faults) for side in schema.SIDES}
        axes = read_sweep(*block.at("sweep"), creatures, faults) if "sweep" in block else []
        fighting = self._enlist(sides, axes)
        axes = [axis for axis in axes if self._fits(axis, sides, settings)]
        systems = self._systems(block, name, fighting)
        self._note_idle(block, axes, systems, name)
        party, foes, swept = sides["party"], sides["foes"], tuple(axis.path for axis in axes)
        return [
            Template(
                self.validator,
                name,
                system,
                block.place,
                party,
                foes,
                situation,
                settings[system],
                expect,
                swept,
                own,
            )
            for system in systems
            for own in [[axis for axis in axes if axis.target.system in (None, system)]]
        ]

    def _note_idle(self, block: Map, axes: list[Axis], systems: list[str], name: str) -> None:
        """Its settings and swept paths for a system that it does not run in."""
        written = [(system, system, block.places[system]) for system in SYSTEMS if block.get(system)]
        for path, system, place in (
            *written,
            *((axis.path, axis.target.system, axis.place) for axis in axes),
        ):
            if system not in (None, *systems):
                message = _(
                    "{path} changes nothing, since {name} does not run in {system}",
                    path=shown(path),
                    name=shown(name),
                    system=system,
                )
                self.validator.mistakes[message] = Fault(place, message)

    def _enlist(self, sides: dict[str, Map], axes: list[Axis]) -> list[str]:
        """Those who may fight. One whom only the sweep names joins the end of its side."""
        fighting = [name for side in sides.values() for name, count in side.items() if count]
        for axis in axes:
            if (side := sides.get(axis.target.part)) is not None:
                for name in axis.target.keys or self._named_by(axis):
                    fighting.append(name)
                    if name not in side:
                        side.put(name, 0, axis.place)
        return fighting

    def _named_by(self, axis: Axis) -> list[str]:
        """For a sweep over whole sides. Its faults are reported when it is built."""
        sides = (read_side(run[0], place, "", self.validator.creatures, []) for run, place in axis.runs)
        return [name for side in sides for name in side]

    def _fits(self, axis: Axis, sides: dict[str, Map], settings: dict[str, Map]) -> bool:
        target = axis.target
        with collecting(self._faults, axis.place, f"sweep: {axis.path}"):
            if target.part == "settings" and target.system:
                refuse_unknown_row(target, settings[target.system])
            if target.part == "creature" and target.creature and target.system:
                self._refuse_absent(target.creature, target.system, list(sides.values()))
            return True
        return False

    def _refuse_absent(self, name: str, system: str, sides: list[Map]) -> None:
        if not any(name in side or side.unread for side in sides):
            names = listing(other for side in sides for other in side)
            raise ValueError(
                _("{name} is not in this encounter, which has {names}", name=shown(name), names=names)
            )
        if self.validator.creatures.creature(name).get(system) is None:
            raise ValueError(no_block(name, system))

    def _systems(self, block: Map, name: str, fighting: list[str]) -> list[str]:
        if "system" in block:
            with collecting(self._faults):
                if asked := validated(schema.Heading, block.only(["system"]), "").system:
                    return [system for system in SYSTEMS if system in asked]
        lacking: dict[str, str] = {}  # for each system, the first creature that has no block for it
        for fighter in fighting:
            with collecting(self._faults):
                creature = self.validator.creatures.creature(fighter)
                for system in SYSTEMS:
                    if creature.get(system) is None and not creature.unread:
                        lacking.setdefault(system, fighter)
        if len(lacking) == len(SYSTEMS):
            causes = "; ".join(no_block(lacking[system], system) for system in SYSTEMS)
            message = _("no system can run {name}: {causes}", name=shown(name), causes=causes)
            self._faults.append(Fault(block.place, message))
        return [system for system in SYSTEMS if system not in lacking]

    def _expectations(self, written: Map) -> tuple[schema.Expectation, ...]:
        expectations = []
        for metric, value in written.items():
            with collecting(self._faults, written.places[metric], f"expect.{metric}"):
                expectations.append(schema.read_expectation(metric, value))
        return tuple(expectations)

    def check_other_creatures(self, templates: list[Template]) -> None:
        """Those that no encounter built."""
        checker = self.checker(templates)
        for name in self.validator.creatures.own:
            checker.blocks(name, self._faults, skip=self.validator.built)

    def checker(self, templates: list[Template]) -> CreatureChecker:
        """An encounter's own table rows count as known."""
        tables = dict(self.settings)
        for template in {id(each.settings): each for each in templates}.values():
            system = template.system
            if template.settings is not self.settings[system]:
                tables[system] = merged(tables[system], template.settings, schema.settings_shape(system))
        return CreatureChecker(self.validator, tables)


def no_block(name: str, system: str) -> str:
    return _("{name} has no {system} block", name=shown(name), system=system)
