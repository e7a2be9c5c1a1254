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
from sim.scenario.encounters.known_creatures import KnownCreatures
from sim.scenario.reading.documents import DocumentReader, identity, is_like_itself, redefine
from sim.scenario.reading.files import refuse
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import merged
from sim.scenario.validating.validation import validated_kind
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
        if self._document.encounters or "grades" in self._document.settings:
            message = _("only its settings and creatures are compared, and not its encounters or grades")
            warn(Fault(Place(str(path)), message))
        # The keys that a replaced block had, and its replacement lacks.
        self.dropped: dict[str, list[str]] = {}
        self._creatures, self._changes = cache(self._edited), cache(self._creature_changes)

    def apply(self, encounters: Sequence[Encounter]) -> list[Changes]:
        """All the changes that build each encounter anew. Its sweep and `--set` still reach its creatures."""
        self._refuse_strangers({each.template.validator.creatures for each in encounters})
        blocks = self._document.settings
        settings = {
            name: (Change(Target("settings", (), name), blocks[name]),)
            for name in SYSTEMS
            if blocks.get(name)
        }
        changed, listed = [], set[str]()
        for each in encounters:
            names = each.template.names
            edits = (self._changes(each.template.validator.creatures, name, each.system) for name in names)
            changed.append((*chain(*edits), *each.changes, *settings.get(each.system, ())))
            listed.update(map(identity, names))
        if changed == [each.changes for each in encounters] and listed.isdisjoint(
            map(identity, self._document.creatures)
        ):
            raise refuse(self.path, _("nothing in this file concerns the chosen encounters"))
        return changed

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
        after = before.only(SYSTEMS)
        for system in (system for system in SYSTEMS if edit.get(system)):
            block = edit[system]
            if edit.get("like") or not _is_complete(system, block):
                block = merged(before.get(system), block, schema.block_shape(system))
            elif lost := [key for key in before.get(system) or () if key not in block]:
                self.dropped[f"{name}.{system}"] = lost
            after.put(system, block, edit.places[system])
        return after

    def _creature_changes(self, creatures: KnownCreatures, name: str, system: str) -> Changes:
        block = self._creatures(creatures).creature(name).get(system)
        if not block or block == creatures.creature(name).get(system):
            return ()
        return (Change(Target("creature", (), system, name), block, replaces=True),)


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
