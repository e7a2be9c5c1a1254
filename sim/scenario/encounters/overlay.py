"""A change taken from a file of settings and creatures, which wins over a scenario's own."""

from collections.abc import Sequence
from functools import cache
from itertools import chain, starmap
from pathlib import Path

from sim.errors import Fault, Place, ScenarioError, warn
from sim.fields.tree import Map, given_twice
from sim.language import _
from sim.language.text import shown
from sim.scenario.encounters.changes import Change, Changes, Target
from sim.scenario.encounters.encounter import Encounter
from sim.scenario.encounters.known import KnownAbilities, KnownCreatures
from sim.scenario.encounters.outfitter import Outfitter
from sim.scenario.reading.documents import ABILITIES, DocumentReader, identity, is_like_itself, redefine
from sim.scenario.reading.files import refuse
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import merged
from sim.scenario.validating.validation import collecting, validated_kind
from sim.systems.registry import SYSTEMS


class Overlay:
    """A creature's block replaces its namesake's if it is complete, and is laid over it if not.

    Either way, the creatures that are `like` it follow, as if the scenario itself had been edited.
    """

    def __init__(self, path: Path) -> None:
        faults: list[Fault] = []
        self.path, self._document = path, DocumentReader(faults).read(path)
        if faults:
            raise ScenarioError(faults)
        self.is_a_revision = bool(self._document.encounters)  # and so no change to lay over a scenario
        if "grades" in self._document.settings and not self.is_a_revision:
            warn(Fault(Place(str(path)), _("its grades are not compared")))
        # The keys that a replaced block had, and its replacement lacks.
        self.dropped: dict[str, list[str]] = {}
        self._creatures, self._changes = cache(self._edited), cache(self._creature_changes)
        self._abilities = cache(self._edited_abilities)

    def apply(self, encounters: Sequence[Encounter]) -> list[Changes]:
        """All the changes that build each encounter anew. Its sweep and `--set` still reach its creatures."""
        self._refuse_strangers({each.template.creatures for each in encounters})
        blocks = self._document.settings
        settings = {
            name: (Change(Target("settings", (), name), blocks[name]),)
            for name in SYSTEMS
            if blocks.get(name)
        }
        house_rules = (
            (Change(Target("house_rules", ()), rules),) if (rules := blocks.get("house_rules")) else ()
        )
        changed, listed = [], set[str]()
        for each in encounters:
            names = each.names
            edits = (self._changes(each.template.creatures, name, each.system) for name in names)
            changes = (*chain(*edits), *each.changes, *settings.get(each.system, ()), *house_rules)
            changed.append(self._with_abilities(each, changes))
            listed.update(map(identity, names))
        if changed == [each.changes for each in encounters] and listed.isdisjoint(
            map(identity, self._document.creatures)
        ):
            raise refuse(self.path, _("nothing in this file concerns the chosen encounters"))
        return changed

    def _with_abilities(self, encounter: Encounter, changes: Changes) -> Changes:
        if not self._document.abilities:
            return changes
        more = (self._abilities(encounter.template.validator.abilities), *changes)
        with collecting([]):  # its creatures may need abilities that only it defines
            return changes if encounter.template.kits(more) == encounter.template.kits(changes) else more
        return more

    def _edited_abilities(self, known: KnownAbilities) -> Change:
        """One with a trigger replaces its namesake. Any other is laid over it."""
        edits, faults = self._document.abilities.copy(), list[Fault]()
        for written, ability in edits.items():
            before = known.resolved(name) if (name := known.find(written)) and "like" not in ability else None
            if before and "when" not in ability:
                edits[written] = merged(before, ability, schema.ability_shape()).only(
                    {*before, *ability} - {"like"}
                )
        outfitter = Outfitter(KnownAbilities(redefine(known.own.copy(), edits, ABILITIES), known.awaited))
        for written in edits.keys() - outfitter.known.bases:
            with collecting(faults):
                outfitter.ability(outfitter.known.name(written))
        if faults:
            raise ScenarioError(sorted(faults))
        return Change(Target("ability", ()), Map(edits.place), replaces=True, value=outfitter.known)

    def _refuse_strangers(self, known: set[KnownCreatures]) -> None:
        """A creature that the scenario lacks, and that none is like, may be a mistyped name."""
        edits, faults = self._document.creatures, []
        bases = {
            identity(str(each["like"]))
            for name, each in edits.items()
            if each.get("like") not in (None, name)
        }
        for name, creature in edits.items():
            if not any(creatures.find(name) for creatures in known):
                message = _("the scenario has no creature {name} for these keys to change", name=shown(name))
                blocks = ((system, creature[system]) for system in SYSTEMS if creature.get(system))
                if not creature.get("like") and not all(starmap(_is_complete, blocks)):
                    faults.append(Fault(edits.places[name], message))
                elif identity(name) not in bases:
                    warn(Fault(edits.places[name], message))
        if faults:
            raise ScenarioError(faults)

    def _edited(self, creatures: KnownCreatures) -> KnownCreatures:
        edits = Map(self._document.creatures.place)
        for written, creature in self._document.creatures.items():
            name = creatures.find(written)
            if name and (not creature.get("like") or is_like_itself(written, self._document.creatures)):
                creature = self._over(name, creatures.creature(name), creature)
            place = self._document.creatures.places[written]
            if name and name in edits:
                raise ScenarioError([given_twice(written, place, edits.places[name])])
            edits.put(name or written, creature, place)
        return KnownCreatures(redefine(creatures.own.copy(), edits))

    def _over(self, name: str, before: Map, edit: Map) -> Map:
        after = before.only((*SYSTEMS, *schema.TRAITS)).take(edit.only(schema.TRAITS))
        for system in (system for system in SYSTEMS if edit.get(system)):
            block = edit[system]
            if edit.get("like") or not _is_complete(system, block):
                block = merged(before.get(system), block, schema.block_shape(system))
            elif lost := [key for key in before.get(system) or () if key not in block]:
                self.dropped[f"{name}.{system}"] = lost
            after.put(system, block, edit.places[system])
        return after

    def _creature_changes(self, creatures: KnownCreatures, name: str, system: str) -> Changes:
        before, after = creatures.creature(name), self._creatures(creatures).creature(name)
        changes = []
        if (block := after.get(system)) and block != before.get(system):
            changes.append(Change(Target("creature", (), system, name), block, replaces=True))
        if (traits := after.only(schema.TRAITS)) != before.only(schema.TRAITS):
            changes.append(Change(Target("creature", (), None, name), traits, replaces=True))
        return tuple(changes)


def _is_complete(system: str, block: Map) -> bool:
    """Its table rows are not judged here, since the scenario's own tables may hold them."""
    shape = schema.block_shape(system)
    try:
        required = [key for key, field in shape.model(block).model_fields.items() if field.is_required()]
        if not SYSTEMS[system].tables_file:
            validated_kind(shape, block, "", None)
    except ValueError:
        return False
    return all(block.get(key) is not None for key in required)
