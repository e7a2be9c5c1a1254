"""Reading a document's encounters into templates, and checking the creatures that none of them uses."""

from dataclasses import dataclass
from typing import Any

from sim.errors import Fault, Place, ScenarioError
from sim.fields.text import shown
from sim.language import _, listing
from sim.scenario import schema
from sim.scenario.cast import Cast
from sim.scenario.changes import refuse_unknown_row
from sim.scenario.documents import Document
from sim.scenario.encounter import Template, read_side
from sim.scenario.shapes import merged, normalised
from sim.scenario.sweeps import Axis, read_sweep
from sim.scenario.tree import Map
from sim.scenario.validation import collecting, validated, validated_kind
from sim.scenario.workshop import Workshop
from sim.systems.registry import SYSTEMS


@dataclass(frozen=True)
class Draft:
    """A template, and the axes of its sweep that concern its system."""

    template: Template
    axes: list[Axis]


def _pick(block: Map, keys: Any) -> Map:
    part = Map(block.place)
    for key in keys:
        if key in block:
            part.put(key, block[key], block.places[key])
    return part


class Drafter:
    """Adds what is wrong with a document to `faults`, and goes on as far as it can."""

    def __init__(self, document: Document, faults: list[Fault]) -> None:
        self._document, self._faults = document, faults
        grades = schema.Grades.model_construct()
        with collecting(faults):
            grades = validated(schema.Grades, document.settings.get("grades") or Map(Place()), "grades")
        self.workshop = Workshop(document.source, Cast(document.creatures), grades)
        self.settings = {
            system: self._over(schema.default_settings(system), document.settings.get(system), system)
            for system in SYSTEMS
        }

    def _over(self, base: Map, own: Map | None, system: str) -> Map:
        block: Map = merged(base, own, schema.settings_shape(system)) if own else base
        self._faults += self.workshop.settings(system, block, ()).faults
        return block

    def drafts(self) -> list[Draft]:
        drafts: list[Draft] = []
        named: dict[str, Place] = {}
        for written, place in self._document.encounters if self._document.whole else ():
            block = normalised(written, schema.encounter_shape(), place, self._faults)
            if block is None:
                self._faults.append(
                    Fault(place, _("this encounter is empty: give it a name, a party and foes"))
                )
            if not isinstance(written, Map):
                continue
            heading = schema.Heading.model_construct(name="?")
            with collecting(self._faults):
                heading = validated(schema.Heading, _pick(block, schema.Heading.model_fields), "")
                if heading.name in named:
                    message = _(
                        "two encounters are named {name}, the first at {first}: rename one",
                        name=shown(heading.name),
                        first=named[heading.name],
                    )
                    raise ScenarioError([Fault(block.places["name"], message)])
                named[heading.name] = place
            drafts += self._draft(block, heading)
        return drafts

    def _draft(self, block: Map, heading: schema.Heading) -> list[Draft]:
        cast, faults = self.workshop.cast, self._faults
        settings = {
            system: self._over(self.settings[system], block.get(system), system) for system in SYSTEMS
        }
        situation, expect = (
            _pick(block, schema.Situation.model_fields),
            self._expectations(block.get("expect")),
        )
        with collecting(faults):
            self.workshop.situation(situation, ())
        before = len(faults)
        sides = {
            side: read_side(block.get(side), block.places.get(side, block.place), side, cast, faults)
            for side in schema.SIDES
        }
        sides_are_read = len(faults) == before
        axes = read_sweep(block.get("sweep"), block.places.get("sweep", block.place), cast, faults)
        fighting = self._enlist(sides, axes)
        if not sides_are_read:
            return []
        for axis in list(axes):
            before = len(faults)
            with collecting(faults, axis.place, f"sweep: {axis.path}"):
                self._check_axis(axis, sides, settings)
            if len(faults) > before:
                axes.remove(axis)
        swept = tuple(axis.path for axis in axes)
        return [
            Draft(
                Template(
                    self.workshop,
                    heading.name,
                    system,
                    block.place,
                    sides["party"],
                    sides["foes"],
                    situation,
                    settings[system],
                    expect,
                    swept,
                ),
                [axis for axis in axes if axis.target.system in (None, system)],
            )
            for system in self._systems(heading, fighting, block.place)
        ]

    def _enlist(self, sides: dict[str, Map], axes: list[Axis]) -> list[str]:
        """Those who may fight. One whom only the sweep names joins the end of its side."""
        fighting = [name for side in sides.values() for name, count in side.items() if count]
        for axis in axes:
            if (side := sides.get(axis.target.part)) is None:
                continue
            whole_sides = (
                []
                if axis.target.keys
                else [
                    (value, place) for run, place in axis.runs if not isinstance(run, range) for value in run
                ]
            )
            names = [
                name
                for value, place in whole_sides
                for name in read_side(value, place, "", self.workshop.cast, [])
            ]
            for name in (*axis.target.keys, *names):
                fighting.append(name)
                if name not in side:
                    side.put(name, 0, axis.place)
        return fighting

    def _check_axis(self, axis: Axis, sides: dict[str, Map], settings: dict[str, Map]) -> None:
        target = axis.target
        if target.part == "settings" and target.system:
            refuse_unknown_row(target, settings[target.system])
        if target.part == "creature" and target.creature:
            if all(target.creature not in side for side in sides.values()):
                names = listing(name for side in sides.values() for name in side)
                raise ValueError(
                    _(
                        "{name} is not in this encounter, which has {names}",
                        name=shown(target.creature),
                        names=names,
                    )
                )
            if self.workshop.cast.creature(target.creature).get(target.system or "") is None:
                raise ValueError(
                    _("{name} has no {system} block", name=shown(target.creature), system=target.system)
                )

    def _systems(self, heading: schema.Heading, fighting: list[str], place: Place) -> list[str]:
        if heading.system:
            return [system for system in SYSTEMS if system in heading.system]
        with collecting(self._faults):
            creatures = {name: self.workshop.cast.creature(name) for name in fighting}
            lacking = {
                system: [name for name, blocks in creatures.items() if blocks.get(system) is None]
                for system in SYSTEMS
            }
            if not all(lacking.values()):
                return [system for system, names in lacking.items() if not names]
            causes = "; ".join(
                _("{name} has no {system} block", name=shown(names[0]), system=system)
                for system, names in lacking.items()
            )
            self._faults.append(
                Fault(place, _("no system can run {name}: {causes}", name=shown(heading.name), causes=causes))
            )
        return []

    def _expectations(self, written: Map | None) -> tuple[schema.Expectation, ...]:
        expectations = []
        for metric, value in (written or {}).items():
            assert written is not None
            with collecting(self._faults, written.places[metric], f"expect.{metric}"):
                expectations.append(schema.read_expectation(metric, value))
        return tuple(expectations)

    def check_other_creatures(self, drafts: list[Draft]) -> None:
        """Those that no encounter built. One that others are `like` may leave required keys to them."""
        cast = self.workshop.cast
        if not self._document.whole:
            return
        bases = {str(creature["like"]) for creature in cast.own.values() if creature.get("like")}
        # An encounter's own table rows count as known.
        tables = dict(self.settings)
        for settings, system in {
            id(d.template.settings): (d.template.settings, d.template.system) for d in drafts
        }.values():
            if settings is not self.settings[system]:
                tables[system] = merged(tables[system], settings, schema.settings_shape(system))
        for name in cast.own:
            with collecting(self._faults):
                creature = cast.creature(name)
                systems = [system for system in SYSTEMS if creature.get(system) is not None]
                if not systems:
                    message = _(
                        "{name} has no block for any system: give it {systems}",
                        name=shown(name),
                        systems=" | ".join(SYSTEMS),
                    )
                    self._faults.append(Fault(cast.own.places[name], message))
                for system in (system for system in systems if (name, system) not in self.workshop.built):
                    with collecting(self._faults):
                        owner, block = f"{name}.{system}", creature[system]
                        model = validated_kind(
                            schema.block_shape(system), block, owner, tables[system], partial=name in bases
                        )
                        self.workshop.note_slips(model, block, owner)
