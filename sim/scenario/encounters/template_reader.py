"""Reading a document's encounters into templates."""

from dataclasses import replace
from functools import cache

from sim.abilities.schema import Ability
from sim.errors import Fault, Place
from sim.fields import values
from sim.fields.spellings import term
from sim.fields.tree import Map
from sim.language import _, clauses, listing
from sim.language.text import shown
from sim.scenario.encounters.block_validator import BlockValidator
from sim.scenario.encounters.changes import Axis, Target, misfit_of, refuse_unknown_row
from sim.scenario.encounters.creature_checker import CreatureChecker
from sim.scenario.encounters.encounter import Template
from sim.scenario.encounters.known import KnownAbilities, KnownCreatures
from sim.scenario.encounters.outfitter import Listed, Outfit
from sim.scenario.encounters.outline import name_the_fight
from sim.scenario.encounters.sides import read_side
from sim.scenario.encounters.steps import WrittenStep, read_steps
from sim.scenario.encounters.sweeps import read_sweep, swept_path
from sim.scenario.reading.documents import Document
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import merged, normalised
from sim.scenario.validating.validation import collecting, fault_at, validated
from sim.systems.registry import SYSTEMS

_SITUATION_KEYS = tuple(schema.Situation.model_fields)


class TemplateReader:
    """Adds what is wrong with a document to `faults`, and goes on as far as it can."""

    def __init__(self, document: Document, faults: list[Fault]) -> None:
        self._document, self._faults, self._mistakes = document, faults, list[Fault]()
        self._lacking = cache(self._systems_lacked)
        grades = schema.Grades.model_construct()
        with collecting(faults):
            grades = validated(schema.Grades, document.settings.get("grades") or Map(Place()), "grades")
        abilities = KnownAbilities(document.abilities, document.awaited)
        self.validator = BlockValidator(
            document.source, KnownCreatures(document.creatures), abilities, grades
        )
        self._house_rules: Map = document.settings.get("house_rules") or Map(Place())
        self.settings = {
            system: self._over(schema.default_settings(system), document.settings.get(system), system)
            for system in SYSTEMS
        }

    def _over(self, base: Map, own: Map | None, system: str) -> Map:
        block: Map = merged(base, own, schema.settings_shape(system)) if own else base
        self._faults += self.validator.settings(system, block).faults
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
                raise ValueError(_("the key {key} is missing", key=shown(term("name"))))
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
        situation = block.only(_SITUATION_KEYS)
        if situation:
            with collecting(self._faults):
                validated(schema.Situation, situation, "")
        party, allies = self._side(block, "party"), self._side(block, "allies")
        foes, steps = self._foes_or_steps(block)
        expect = self._expectations(block.get("expect") or Map(block.place))
        own_rules = block.get("house_rules")
        house_rules = self._house_rules.copy().take(own_rules) if own_rules else self._house_rules
        templates = {
            system: Template(
                self.validator,
                name,
                system,
                block.place,
                party,
                foes,
                situation,
                self._over(base, block[system], system) if block.get(system) else base,
                allies,
                house_rules,
                steps,
                expect,
            )
            for system, base in self.settings.items()
        }
        fighting = [name for side in (party, allies, foes) for name, count in side.items() if count]
        axes = self._axes(block, templates, fighting) if "sweep" in block else []
        systems = self._systems(block, name, fighting)
        if len(systems) < len(SYSTEMS):
            self._note_idle(block, steps, axes, systems, name)
        return [_swept(templates[system], axes) for system in systems]

    def _side(self, block: Map, side: str) -> Map:
        return read_side(*block.at(side), (side,), self.validator.creatures, self._faults)

    def _foes_or_steps(self, block: Map) -> tuple[Map, tuple[WrittenStep, ...]]:
        written, place = block.at("fights")
        if written is None:
            return self._side(block, "foes"), ()
        if block.get("foes") is not None:
            message = _("fights takes the place of foes: put these foes in one of the fights")
            self._faults.append(fault_at(block, ["foes"], "", message, place))
        steps, foes = read_steps(written, place, self.validator.creatures, self._faults), Map(place)
        foes.unread = not steps
        for side in (step.foes for step in steps if step.foes is not None):
            foes.take(side.only(name for name, count in side.items() if count or name not in foes))
            foes.unread |= side.unread
        return foes, steps

    def _axes(self, block: Map, templates: dict[str, Template], fighting: list[str]) -> list[Axis]:
        """One whom only the sweep names joins `fighting`, and its side, which the systems share."""
        first, axes = next(iter(templates.values())), []
        # Those that bring creatures come first, so that the others find them.
        read = read_sweep(*block.at("sweep"), first, self._faults)
        is_rearmed = any(each.target.lists_abilities for each in read)
        for axis in sorted(
            read, key=lambda axis: (axis.target.part not in schema.CAMPS, first.needs_step(axis.target))
        ):
            target = axis.target
            with collecting(self._faults, axis.place, swept_path(axis.path)):
                fighting += _enlist(first, axis)
                if target.part == "settings" and target.system:
                    refuse_unknown_row(target, templates[target.system].settings_in(target.step))
                if target.part == "creature" and target.creature:
                    self._refuse_absent(target, first)
                needs_a_holder = target.side or (target.ability and not is_rearmed)
                if needs_a_holder and not any(each.concerns(target) for each in templates.values()):
                    raise ValueError(misfit_of(target))
                axes.append(axis.path)
        return [axis for axis in read if axis.path in axes]

    def _refuse_absent(self, target: Target, template: Template) -> None:
        name, label = str(target.creature), self.validator.creatures.label
        if name not in template.names and not any(getattr(template, side).unread for side in schema.CAMPS):
            names = listing(map(label, template.names))
            raise ValueError(
                _("{name} is not in this encounter, which has {names}", name=shown(label(name)), names=names)
            )
        if target.system and not template.has_block(name, target.system):
            raise ValueError(no_block(label(name), target.system))

    def _note_idle(
        self, block: Map, steps: tuple[WrittenStep, ...], axes: list[Axis], systems: list[str], name: str
    ) -> None:
        """Its settings and swept paths for a system that it does not run in."""
        written = [(system, system, block.places[system]) for system in SYSTEMS if block.get(system)]
        written += [
            (system, system, own.patch.place) for step in steps for system, [own] in step.settings.items()
        ]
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
                self._mistakes.append(Fault(place, message))

    def _systems(self, block: Map, name: str, fighting: list[str]) -> list[str]:
        if "system" in block:
            with collecting(self._faults):
                if asked := validated(schema.Heading, block.only(["system"]), "").system:
                    return [system for system in SYSTEMS if system in asked]
        lacking: dict[str, str] = {}  # for each system, the first creature that has no block for it
        for fighter in fighting:
            for system in self._lacking(fighter):
                lacking.setdefault(system, fighter)
        if len(lacking) == len(SYSTEMS):
            causes = clauses(
                no_block(self.validator.creatures.label(lacking[system]), system) for system in SYSTEMS
            )
            message = _("no system can run {name}: {causes}", name=shown(name), causes=causes)
            self._faults.append(Fault(block.place, message))
        return [system for system in SYSTEMS if system not in lacking]

    def _systems_lacked(self, name: str) -> list[str]:
        with collecting(self._faults):
            creature = self.validator.creatures.creature(name)
            return [system for system in SYSTEMS if creature.get(system) is None and not creature.unread]
        return []

    def _expectations(self, written: Map) -> tuple[schema.Expectation, ...]:
        expectations = []
        for metric, value in written.items():
            with collecting(self._faults, written.places[metric], ("expect", metric)):
                expectations.append(schema.read_expectation(metric, value))
        return tuple(expectations)

    def check_the_rest(self, templates: list[Template]) -> None:
        """The creatures, abilities and house rules that no encounter built."""
        outfitter, known = self.validator.outfitter(), self.validator.abilities
        for name in known.own:
            with collecting(self._faults):
                (known.resolved if name in known.bases else outfitter.ability)(name)
        with collecting(self._faults):
            rules = (Listed(self._house_rules, side, ("house_rules",)) for side in self._house_rules)
            outfitter.outfit(Map(self._house_rules.place), ("house_rules",), rules)
        checker, tried = self.checker(templates), self.validator.tried()
        for name in self.validator.creatures.own:
            checker.blocks(name, self._faults, skip=tried)
        self._mistakes += checker.mistakes

    def mistakes(self) -> list[Fault]:
        """The likely ones, in all that has been read and built. A sweep gives one for each key."""
        found: dict[object, Fault] = {}
        for fault in (*self.validator.mistakes(), *self._mistakes):
            found.setdefault(fault.keys or fault.message, fault)
        return list(found.values())

    def creature(self, name: str) -> Map:
        """Its keys, with `like` worked out."""
        return self.validator.creatures.creature(name)

    def outfit(self, name: str, system: str) -> Outfit:
        return self.validator.outfit(name, system)

    def ability(self, name: str) -> Ability:
        return self.validator.outfitter().ability(name)

    def checker(self, templates: list[Template]) -> CreatureChecker:
        """An encounter's own table rows count as known."""
        tables = dict(self.settings)
        for template in {(id(each.settings), each.steps): each for each in templates}.values():
            system = template.system
            for own in map(template.settings_in, range(len(template.steps) + 1)):
                if own is not self.settings[system]:
                    tables[system] = merged(tables[system], own, schema.settings_shape(system))
        return CreatureChecker(self.validator, tables)


def _enlist(template: Template, axis: Axis) -> list[str]:
    """Those whom a sweep brings to a side. They are listed at 0, so that its other paths reach them."""
    target, creatures = axis.target, template.creatures
    if target.part not in schema.CAMPS or target.side:
        return []
    if template.needs_step(target) and target.creature not in template.foes:
        raise ValueError(name_the_fight())
    sides = (read_side(run[0], axis.place, (target.part,), creatures, []) for run, _place in axis.runs)
    names = list(target.keys or (name for side in sides for name in side))
    for holder in (template.steps[target.step - 1] if target.step else template, template):
        counts = getattr(holder, target.part)
        for name in (name for name in names if name not in counts):
            counts.put(name, 0, axis.place)
    return names


def _swept(template: Template, axes: list[Axis]) -> Template:
    own = [axis for axis in axes if axis.target.system in (None, template.system)]
    return replace(template, axes=own, swept=tuple(axis.path for axis in axes)) if axes else template


def no_block(name: str, system: str) -> str:
    return _("{name} has no {system} block", name=shown(name), system=system)
