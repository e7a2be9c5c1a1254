"""From an outline and some changes to an encounter: its sides, then each of its fights and rests."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from sim import limits
from sim.abilities.kits import Kit, equip
from sim.engine.fight import Rest, Setup
from sim.errors import Fault, ScenarioError
from sim.fields.blocks import Refusal
from sim.fields.spellings import spoken_path
from sim.fields.tree import Map
from sim.fields.values import exact
from sim.lanes.troop import Lineup
from sim.language import _
from sim.language.text import shown
from sim.scenario.encounters.amending import patched
from sim.scenario.encounters.block_validator import WHERE_NAMED, Settings
from sim.scenario.encounters.changes import Changes, by_part, on_creature
from sim.scenario.encounters.outline import Outline
from sim.scenario.encounters.parts import FightStep, Member, RestStep
from sim.scenario.encounters.sides import changed_side
from sim.scenario.encounters.steps import WrittenStep, step_path
from sim.scenario.reading.documents import built_in_bestiary
from sim.scenario.validating import schema
from sim.scenario.validating.validation import Owner, collecting, validated
from sim.systems.registry import SYSTEMS
from sim.systems.shared import keeps_typed_order

_USUAL_SITUATION = schema.Situation.model_construct()


class _Side(NamedTuple):
    members: tuple[Member, ...] = ()  # as typed
    lineup: Lineup = ()  # as they fight (C15)
    kits: Mapping[str, Kit] = {}  # in that order too


_NOBODY = _Side()


class Built(NamedTuple):
    party: tuple[Member, ...]
    allies: tuple[Member, ...]
    steps: tuple[FightStep | RestStep, ...]
    settings: Any
    situation: schema.Situation
    setup: Setup


class Builder:
    """Goes on past a fault, to report them all. A cause may have been reported when the file was read."""

    def __init__(self, template: Outline, changes: Changes) -> None:
        self._template, self._changes, self._on = template, changes, by_part(changes)
        self._validator, self._system = template.validator, template.system
        self._faults: list[Fault] = []
        self._is_whole = True
        self._party = self._counts(template.party, self._on["party"], ("party",))
        self._allies = self._counts(template.allies, self._on["allies"], ("allies",), least=0)
        if self._allies and sum(self._party.values()) <= limits.SIDE >= sum(self._allies.values()):
            self._check_friends(sum(self._party.values()) + sum(self._allies.values()))
        self._as_typed = False
        self._own_situation = template.situation
        if self._on["situation"]:
            self._own_situation = self._patched(
                template.situation, self._on["situation"], (), Map(template.place)
            )
        self._friends: tuple[_Side, _Side] | None = None  # as they are in the first fight

    def built(self) -> Built:
        template = self._template
        settings, situation = self._settings(self._on["settings"]), self._situation(self._own_situation, ())
        self._as_typed = settings.model is not None and keeps_typed_order(settings.model)
        if template.steps:
            built = [self._step(step) for step in template.steps]
        else:
            foes = self._counts(template.foes, self._on["foes"], ("foes",))
            built = [self._fight(1, "", foes, settings, situation)]
        steps = tuple(filter(None, built))
        if self._faults or not self._is_whole or self._friends is None or len(steps) < len(built):
            raise ScenarioError(self._faults)
        setup, *then = [step.setup if isinstance(step, FightStep) else step.rest for step in steps]
        if isinstance(setup, Rest):
            raise ScenarioError([])
        party, allies = self._friends
        setup = setup._replace(then=tuple(then)) if then else setup
        return Built(party.members, allies.members, steps, settings.model, situation, setup)

    def _step(self, step: WrittenStep) -> FightStep | RestStep | None:
        """A path without a step reaches every fight, and one with a step wins over it."""
        on, number, path = self._on, step.number, step_path(step.number)
        own = self._patched(
            step.keys, on["rest", number] + on["situation", number], path, self._own_situation
        )
        if step.foes is None:
            with collecting(self._faults):
                written = validated(schema.Rest, own["rest"] or Map(own.place), (*path, "rest"))
                rest = Rest(
                    exact(written.hp),
                    exact(written.health),
                    written.revive,
                    written.uses,
                    written.dice,
                    written.heals,
                )
                return RestStep(number, step.name, rest, written)
            return None
        listed = tuple(change for change in on["foes"] if change.target.creature in (None, *step.foes))
        foes = self._counts(step.foes, listed + on["foes", number], (*path, "foes"))
        own_settings = step.settings.get(self._system, ())
        if own_settings and on["settings"]:  # a bad value must show even where a change hides it
            self._settings(own_settings)
        settings = self._settings(own_settings + on["settings"] + on["settings", number])
        own = own.only(key for key in own if own[key] is not None)
        self._situation(own, path)
        with_defaults = self._own_situation.copy().take(own)
        situation = _USUAL_SITUATION if self._faults else self._situation(with_defaults, path)
        return self._fight(number, step.name, foes, settings, situation)

    def _fight(
        self, number: int, name: str, counts: Map, settings: Settings, situation: schema.Situation
    ) -> FightStep | None:
        party, allies = (
            self._side(self._party, "party", settings),
            self._side(self._allies, "party", settings),
        )
        foes = self._side(counts, "foes", settings)
        self._friends = self._friends or (party, allies)
        if self._faults or not self._is_whole:
            return None
        surprised = None if situation.surprised == "none" else situation.surprised
        try:
            setup = SYSTEMS[self._system].assemble(
                party.lineup + allies.lineup, foes.lineup, settings.model, surprised, situation.max_rounds
            )
            setup = equip(setup, {**party.kits, **allies.kits}, foes.kits)
        except Refusal as refusal:
            self._faults.append(
                Fault(
                    self._template.place,
                    _("{path}: {cause}", path=name or self._template.name, cause=refusal),
                )
            )
            return None
        if allies.members:
            setup = setup._replace(allies=sum(self._allies.values()))
        return FightStep(number, name, foes.members, settings.model, situation, setup)

    def _settings(self, changes: Changes) -> Settings:
        settings = self._validator.settings(self._system, self._template.settings, changes)
        self._faults += settings.faults
        self._is_whole &= settings.model is not None
        return settings

    def _patched(self, written: Map, changes: Changes, owner: Owner, outer: Map) -> Map:
        """The keys of the encounter or of a step, which has the `outer` ones where it gives none."""

        def read(own: Map) -> schema.Step:
            given = own.only(key for key in own if own[key] is not None)
            return validated(schema.Step, outer.copy().take(given), owner)

        with collecting(self._faults):
            return patched(written, changes, schema.step_shape(), read, owner)
        return written

    def _situation(self, written: Map, owner: Owner) -> schema.Situation:
        if written:
            with collecting(self._faults):
                return validated(schema.Situation, written, owner)
        return _USUAL_SITUATION

    def _counts(self, written: Map, changes: Changes, side: Owner, least: int = 1) -> Map:
        counts = changed_side(written, changes, side, self._validator, self._faults)
        self._is_whole &= not counts.unread
        if not least <= (total := sum(counts.values())) <= limits.SIDE and not counts.unread:
            facts = {
                "side": spoken_path(side),
                "name": shown(self._template.name),
                "count": total,
                "limit": limits.SIDE,
            }
            if total:
                message = _("{side}: {count} creatures are past the limit of {limit}", **facts)
            else:
                message = _("{side} is empty in {name}: give it at least one creature", **facts)
            self._faults.append(Fault(counts.place, message, side, message))
        return counts

    def _check_friends(self, total: int) -> None:
        if total > limits.SIDE:
            message = _(
                "the party and its allies are {count} creatures, past the limit of {limit}",
                count=total,
                limit=limits.SIDE,
            )
            self._faults.append(Fault(self._allies.place, message, ("allies",), message))

    def _side(self, counts: Map, side: str, settings: Settings) -> _Side:
        if not counts:
            return _NOBODY
        groups, changes = [], self._on["creature"]
        gear = self._template.gear(side, self._on["ability"] + self._on["house_rules"])
        for name, count in counts.items():
            try:
                if count:
                    own = changes and on_creature(changes, name, side)
                    groups.append(self._validator.group(name, count, side, settings, gear, own))
            except ScenarioError as error:
                self._faults += (self._where_named(fault, name, counts) for fault in error.faults)
                self._is_whole = False
        members = tuple([each.member for each in groups])
        if not self._as_typed:
            groups.sort(key=attrgetter("rank"))
        kits = {each.member.name: each.member.kit for each in groups}
        return _Side(members, tuple([each.entry for each in groups]), kits)

    def _where_named(self, fault: Fault, name: str, counts: Map) -> Fault:
        """A built-in creature has no line of its own that a designer could mend."""
        is_ours = self._template.is_built_in(name) and fault.place.source == built_in_bestiary().source
        return fault._replace(place=counts.places[name]) if is_ours or fault.place == WHERE_NAMED else fault
