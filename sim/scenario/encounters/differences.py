"""What differs between two versions of a game, once includes, sheets, `like` and spellings are resolved."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from sim.abilities.kits import Kit, name_key
from sim.errors import Place, ScenarioError
from sim.fields.blocks import Block, value_under
from sim.fields.tree import Map
from sim.scenario.encounters.block_validator import BlockValidator
from sim.scenario.encounters.changes import Change, Changes, Target
from sim.scenario.encounters.creature_checker import level_of
from sim.scenario.encounters.encounter import Encounter, Template
from sim.scenario.encounters.known import KnownAbilities, KnownCreatures
from sim.scenario.encounters.parts import FightStep, Member, RestStep
from sim.scenario.encounters.sweeps import plain
from sim.scenario.reading.documents import identity
from sim.scenario.validating import schema
from sim.systems.registry import SYSTEMS
from sim.systems.shared import keeps_typed_order

Keys = tuple[str, ...]
Known = KnownCreatures | KnownAbilities


class Difference(NamedTuple):
    path: str
    a: object  # None where there was nothing
    b: object
    changes: Changes = ()  # they make it alone, on the old version. Empty if none can.
    is_own: bool = False  # it is written in the encounter, and concerns no other


def _differing(a: Any, b: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any, Any]]:
    """Validated values, down to the keys at which they part."""
    if isinstance(a, Block) and type(a) is type(b):
        for key in type(a).model_fields:
            yield from _differing(getattr(a, key), getattr(b, key), (*keys, key))
    elif isinstance(a, dict) and isinstance(b, dict):
        for row in a | b:
            yield from _differing(a.get(row), b.get(row), (*keys, str(row)))
    elif type(a) is tuple and type(b) is tuple and len(a) == len(b):
        if any(any(_differing(*pair)) for pair in zip(a, b, strict=True)):
            yield keys, a, b
    elif a != b:
        yield keys, a, b


def _written(block: Any, keys: Iterable[str]) -> Any:
    for key in keys:
        block = block.get(key) if isinstance(block, Map) else None
    return block


def _cell(value: Any) -> object:
    return None if value is None else plain(value)


def _difference(target: Target, a: Any, b: Any, written: Any, path: str = "") -> Difference:
    """`written` is the new value, as it was typed."""
    return Difference(path or target.path, _cell(a), _cell(b), (Change.setting(target, written, Place()),))


def _owner(versions: Sequence[Known], name: str, keys: Keys) -> str:
    """Whom it has that value from, in both versions: itself, or one that it is `like`."""
    line = [name]
    while True:
        own = [known.find(line[-1]) or "" for known in versions]
        likes = [_written(known.own.get(each), ["like"]) for known, each in zip(versions, own, strict=True)]
        bases = [like and known.find(like) for known, like in zip(versions, likes, strict=True)]
        if not all(bases) or identity(str(bases[0])) != identity(str(bases[1])) or bases[1] in line:
            return line[-1]
        for known, each, base in zip(versions, own, bases, strict=True):
            if _written(known.resolved(each), keys) != _written(known.resolved(str(base)), keys):
                return line[-1]
        line.append(str(bases[1]))


def _block(template: Template, name: str | None) -> Block | None:
    """None too for one that is there only for others to be `like`, and is not whole."""
    with suppress(ScenarioError):
        return template.block_of(name, ()) if name and template.has_block(name, template.system) else None
    return None


def creature_differences(old: Template, new: Template, names: Iterable[str]) -> Iterator[Difference]:
    """In the templates' system, with those of their abilities."""
    system, versions = old.system, (old.creatures, new.creatures)
    for name in names:
        was, now = (known.find(name) for known in versions)
        a, b = _block(old, was), _block(new, now)
        if not (was and now and a and b):
            if a or b:
                yield Difference(f"{now or was}.{system}", _cell(a), _cell(b))
            continue
        written, target = new.creatures.creature(now)[system], Target("creature", (), system, was)
        found = [each for each in _differing(a, b) if each[0] != ("abilities",)]
        # Where a weapon gave way to dice, taking the weapon away is no change of its own.
        displaced = {
            other
            for keys, _a, value in found
            if keys and value is not None
            for other in _excluded(system, keys)
        }
        for keys, before, after in found:
            path = target._replace(creature=_owner(versions, now, (system, *keys)), keys=keys).path
            if not keys:  # it is of another kind
                yield Difference(path, _cell(a), _cell(b), (Change(target, written, replaces=True),))
            elif keys[0] in displaced and after is None:
                yield Difference(path, _cell(before), None)
            else:
                if (in_force := (_in_force(old, a, keys), _in_force(new, b, keys)))[0] != in_force[1]:
                    before, after = in_force
                yield _difference(target._replace(keys=keys), before, after, _written(written, keys), path)
        yield from _trait_differences(old, new, was, now)


def _in_force(template: Template, block: Block, keys: Keys) -> Any:
    """Be it typed, or worked out from other keys, as a CA is from armour."""
    seen = [value_under(block, keys)]

    def unmoved(value: Any) -> Any:
        seen.append(value)
        return value

    if seen == [None]:
        SYSTEMS[template.system].amend(block, ".".join(keys), unmoved, _settings_of(template))
    return seen[-1] if len(seen) <= 2 else tuple(seen[1:])


def _settings_of(template: Template) -> Any:
    return template.validator.settings(template.system, template.settings).model


def _excluded(system: str, keys: Keys) -> Iterable[str]:
    return schema.block_shape(system).excluded.get(keys[0], ())


def _trait_differences(old: Template, new: Template, was: str, now: str) -> Iterator[Difference]:
    a, b = (each.validator.outfit(name, old.system).kit for each, name in ((old, was), (new, now)))
    creature, versions = new.creatures.creature(now), (old.creatures, new.creatures)
    levels = level_of(old.creatures.creature(was)), level_of(creature)
    if levels[0] != levels[1]:
        yield Difference(f"{_owner(versions, now, ('level',))}.level", *levels)
    lists = {
        "tags": [tuple(sorted(kit.tags, key=name_key)) for kit in (a, b)],
        "abilities": [tuple(each.name for each in kit.own) for kit in (a, b)],
    }
    for key, (before, after) in lists.items():
        if _names_meant(before) != _names_meant(after):
            changes = [Change.setting(Target("creature", (key,), None, was), creature.get(key), Place())]
            if key == "abilities":
                in_block = Target("creature", (key,), old.system, was)
                changes.append(Change.setting(in_block, _written(creature, (old.system, key)), Place()))
            yield Difference(
                f"{_owner(versions, now, (key,))}.{key}", plain(before), plain(after), tuple(changes)
            )
    yield from ability_differences(old, new, _names_in(b))


def _names_meant(value: Any) -> Any:
    """The same for a name, or a list of them, in either language."""
    if type(value) is tuple:
        return tuple(map(_names_meant, value))
    return name_key(value) if isinstance(value, str) else value


def _names_in(kit: Kit) -> list[str]:
    return [each.name for each in kit.own + kit.gifts]


def ability_differences(old: Template, new: Template, names: Iterable[str]) -> Iterator[Difference]:
    versions = (old.validator.abilities, new.validator.abilities)
    for name in names:
        was, now = (known.find(name) for known in versions)
        with suppress(ScenarioError):  # it is there only for others to be `like`
            a, b = (own and each.validator.outfitter().ability(own) for each, own in ((old, was), (new, now)))
            if not (was and now):
                yield Difference(f"abilities.{now or was}", _cell(a), _cell(b))
                continue
            for keys, before, after in _differing(a, b):
                target, written = (
                    Target("ability", keys, ability=was),
                    _written(versions[1].resolved(now), keys),
                )
                path = target._replace(ability=_owner(versions, now, keys)).path
                if _names_meant(before) != _names_meant(after):
                    yield _difference(target, before, after, written, path)


def file_differences(old: Template, new: Template) -> Iterator[Difference]:
    """In the settings, house rules and grades that those two have."""
    yield from _settings(old, new, _differing(_settings_of(old), _settings_of(new)), None)
    for side in schema.SIDES:
        kits = [each.house_kit(side) for each in (old, new)]
        before, after = (tuple(each.name for each in kit.own) for kit in kits)
        if _names_meant(before) != _names_meant(after):
            yield _difference(Target("house_rules", (side,)), before, after, new.house_rules.get(side))
        yield from ability_differences(old, new, _names_in(kits[1]))
    for grade, before_cut, after_cut in zip(schema.GRADES, old.cuts, new.cuts, strict=False):
        if before_cut != after_cut:
            yield Difference(f"grades.{grade}", before_cut, after_cut)


def _settings(
    old: Template, new: Template, found: Iterable[tuple[Keys, Any, Any]], step: int | None
) -> Iterator[Difference]:
    """Without those that only follow another, as `kills` does `mode`."""
    for keys, before, after in found:
        was, now = (_written(each.settings_in(step), keys) for each in (old, new))
        if was != now:
            yield _difference(Target("settings", keys, new.system, step=step), before, after, now)


def differences(old: Encounter, new: Encounter) -> list[Difference]:
    """All that bears on one encounter, which is given without its sweep."""
    shared = [
        *file_differences(old.template, new.template),
        *creature_differences(old.template, new.template, new.names),
    ]
    own = [*_own_differences(old, new)]
    return shared + [each._replace(is_own=True) for each in own]


def _own_differences(old: Encounter, new: Encounter) -> Iterator[Difference]:
    if old.name != new.name:
        yield Difference("name", old.name, new.name)
    a, b = ({each.metric: each.text for each in one.template.expect} for one in (old, new))
    yield from (Difference(f"expect.{keys[0]}", before, after) for keys, before, after in _differing(a, b))
    for part in ("party", "allies"):
        yield from _side_differences(old, new, Target(part, ()), getattr(old, part), getattr(new, part))
    situations = list(_differing(old.situation, new.situation))
    yield from (
        _difference(Target("situation", keys), before, after, after) for keys, before, after in situations
    )
    if (old.is_series, list(map(type, old.steps))) != (new.is_series, list(map(type, new.steps))):
        yield Difference("fights", *(plain(tuple(map(_outline, each.steps))) for each in (old, new)))
        return
    settled = [*situations, *_differing(old.settings, new.settings)]
    for was, now in zip(old.steps, new.steps, strict=True):
        step = now.number if new.is_series else None
        if isinstance(was, FightStep) and isinstance(now, FightStep):
            yield from _side_differences(old, new, Target("foes", (), step=step), was.foes, now.foes)
            for each in (each for each in _differing(was.situation, now.situation) if each not in settled):
                yield _difference(Target("situation", each[0], step=step), *each[1:], each[2])
            own = (each for each in _differing(was.settings, now.settings) if each not in settled)
            yield from _settings(old.template, new.template, own, step)
        elif isinstance(was, RestStep) and isinstance(now, RestStep):
            for keys, before, after in _differing(was.written, now.written, ("rest",)):
                yield _difference(Target("rest", keys, step=step), before, after, _cell(after))


def _outline(step: FightStep | RestStep) -> object:
    return {each.name: each.copies for each in step.foes} if isinstance(step, FightStep) else "rest"


def _side_differences(
    old: Encounter, new: Encounter, side: Target, was: Sequence[Member], now: Sequence[Member]
) -> Iterator[Difference]:
    a, b = ({identity(each.name): each.copies for each in members} for members in (was, now))
    names = {identity(each.name): each.name for each in (*now, *was)}
    for key, name in names.items():
        if a.get(key) != b.get(key):
            own = old.template.creatures.find(name) or name
            yield _difference(
                side._replace(keys=(own,), creature=own), a.get(key, 0), b.get(key, 0), b.get(key, 0)
            )
    if keeps_typed_order(new.settings) and [key for key in a if key in b] != [key for key in b if key in a]:
        before, after = ({each.name: each.copies for each in members} for members in (was, now))
        yield _difference(side, before, after, after)


def made_alone(
    old: Encounter, new: Encounter, found: Sequence[Difference]
) -> Iterator[tuple[Difference, Encounter]]:
    """Each difference that can stand alone, and the old encounter with just that one."""
    template = replace(old.template, validator=_knowing_both(old.template, new.template))
    # A new row of a table does nothing by itself, and a creature's change may need it.
    rows = [change for each in found if each.a is None for change in each.changes if _adds_a_row(change)]
    for each in (each for each in found if each.changes):
        with suppress(ScenarioError):
            yield each, template.build((*rows, *each.changes, *old.changes), old.point)


def _adds_a_row(change: Change) -> bool:
    return change.target.part == "settings" and len(change.target.keys) == 2


def _knowing_both(old: Template, new: Template) -> BlockValidator:
    """The old file, with the creatures and abilities that only the new one has."""

    def with_newcomers(ours: Known, theirs: Known) -> Map:
        own = ours.own.copy()
        for name in (name for name in theirs.own if not ours.find(name)):
            whole = theirs.resolved(name)
            own.put(name, whole.only(key for key in whole if key != "like"), theirs.own.places[name])
        return own

    creatures = KnownCreatures(with_newcomers(old.creatures, new.creatures))
    before, after = old.validator.abilities, new.validator.abilities
    abilities = KnownAbilities(with_newcomers(before, after), before.awaited | after.awaited)
    return BlockValidator(old.file, creatures, abilities, old.validator.grades)
