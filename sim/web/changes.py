"""The edits that the page's buttons stand for."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sim.errors import Place, ScenarioError
from sim.fields import values
from sim.fields.blocks import Block
from sim.fields.spellings import Verbatim, spelled
from sim.language import _
from sim.language.text import fold, shown
from sim.questions.convert.ask import mapped
from sim.scenario import block_shape, located
from sim.scenario.editing import (
    Route,
    ScenarioText,
    as_list,
    as_written,
    creature_route,
    value_at,
    with_count,
    with_stat,
    written_key,
)
from sim.web.contents import Contents
from sim.web.draft import Draft

# What a new block starts with, and what a creature needs when it becomes another kind.
_NEEDED = {"combat": 3, "hp": 10, "attribute": 2, "skill": 4, "ddm": 2}


def new_name(typed: str, taken: Iterable[str]) -> Verbatim:
    with located(Place()):
        name = values.name(typed)
    if spelled(name, taken):
        raise ScenarioError(_("the name {name} is taken: choose another", name=shown(name)))
    return Verbatim(name)


def counts(contents: Contents, side: Route) -> dict[str, Any]:
    """By creature, from a block of counts, a list of names or one name. An unknown one is as written."""
    written = contents.at(*side)
    if isinstance(written, dict):
        return {contents.find(name) or name: count for name, count in written.items()}
    total: Counter[str] = Counter()
    for entry in [] if values.is_none(written) else as_list(written):
        for name, count in entry.items() if isinstance(entry, dict) else [(str(entry), 1)]:
            total[contents.find(name) or name] += whole(count)
    return dict(total)


def whole(count: Any) -> int:
    with suppress(ValueError):
        return values.whole(count, 0)
    return 0


def add_to_side(contents: Contents, side: Route, creature: str, more: int = 1) -> ScenarioText:
    count = max(whole(counts(contents, side).get(creature, 0)) + more, 0)
    return with_count(contents.written, side, creature, count or None)


def add_encounter(contents: Contents, model: int) -> ScenarioText:
    """A copy of another, without what was asked of that one. Or else the first hero against the first foe."""
    text, names = contents.written, contents.encounter_names
    titles = (_("New encounter") + f" {number}" * (number > 1) for number in range(1, len(names) + 2))
    here, name = (
        ("encounters", len(names)),
        next(each for each in titles if fold(each) not in map(fold, names)),
    )
    if isinstance(copied := contents.at("encounters", model), dict):
        left_out = {written_key(copied, key) for key in ("name", "sweep", "expect")}
        body = as_written({key: value for key, value in copied.items() if key not in left_out})
        return text.put(here, {"name": name, **body})
    hero = next(filter(contents.is_hero, contents.creature_names()), "warrior")
    text = with_count(text.put(here, {"name": name}), (*here, "party"), hero, 1)
    return with_count(text, (*here, "foes"), next(iter(contents.possible_foes), "goblin"), 1)


def is_rest(step: Any) -> bool:
    return isinstance(step, dict) and written_key(step, "rest") is not None


def add_fight(contents: Contents, encounter: Route) -> ScenarioText:
    """Against the same foes as the last. A lone fight becomes the first of a series."""
    text, steps = contents.written, as_list(contents.at(*encounter, "fights"))
    fight = {"foes": as_written(value_at(steps[-1] if steps else contents.at(*encounter), "foes") or {})}
    if steps:
        return text.put((*encounter, "fights", len(steps)), fight)
    return text.put((*encounter, "fights"), [fight, fight]).remove((*encounter, "foes"))


def add_rest(contents: Contents, step: Route) -> ScenarioText:
    return contents.written.insert(step, {"rest": "50%"})


def remove_step(contents: Contents, fights: Route, index: int) -> ScenarioText:
    """With the rests that would be left first or last."""
    text, steps = contents.written, as_list(contents.at(*fights))
    left = [place for place, step in enumerate(steps) if place != index and not is_rest(step)]
    for place in reversed(range(len(steps))):
        if place == index or not left[0] <= place <= left[-1]:
            text = text.remove((*fights, place))
    return text


def add_creature(contents: Contents, typed: str, model: str) -> ScenarioText:
    """With all of the model's keys, so that each can then change without the other."""
    keys = {key: value for key, value in contents.creature(model).items() if key != "like"}
    name = new_name(typed, contents.creature_names())
    return contents.written.put(
        ("creatures", name), copy_of(contents, keys, is_ours=contents.is_built_in(model))
    )


def copy_of(contents: Contents, value: Any, *, is_ours: bool) -> Any:
    """Without its blanks. Our own words go into the file's language."""
    if isinstance(value, Mapping):
        return {
            key: copy_of(contents, each, is_ours=is_ours) for key, each in value.items() if each is not None
        }
    if isinstance(value, list):
        return [copy_of(contents, entry, is_ours=is_ours) for entry in value]
    return contents.written.word(value) if is_ours and isinstance(value, str) else value


def needed(model: type[Block], block: Mapping[str, Any]) -> dict[str, Any]:
    """What the block lacks, to be a sound one of that kind."""
    fields = model.model_fields
    wanted = [key for key in fields if fields[key].is_required() or (key == "ddm" and "dice" not in block)]
    return {key: _NEEDED[key] for key in wanted if key in _NEEDED and block.get(key) is None}


def first_block(contents: Contents, name: str, system: str) -> dict[str, Any]:
    """A hero's for a member of a party, and else a foe's. That of one who fights in V1 follows from it."""
    is_hero = any(name in each.template.party for each in contents.all_encounters)
    fighting = ((one, each) for each in contents.all_encounters for one in each.members if one.name == name)
    for member, encounter in fighting:
        if encounter.system == "v1":
            return dict(
                copy_of(contents, mapped(member.creature, encounter.settings, is_hero=is_hero), is_ours=True)
            )
    kind = (
        {} if is_hero or "kind" not in block_shape(system).keys else {"kind": contents.written.word("extra")}
    )
    return kind | needed(block_shape(system).model(kind), {})


def change_kind(contents: Contents, name: str, system: str, kind: str) -> Draft:
    """The stats that the new kind lacks are set aside, and come back with a kind that has them."""
    draft, block = contents.draft, contents.creature(name)[system]
    model, entry = block_shape(system).model({"kind": kind}), creature_route(draft.written, name)
    text = with_stat(draft.written, name, (system, "kind"), draft.written.word(kind))
    others = {key: value for key, value in block.items() if key not in model.model_fields}
    kept = {key: value for key, value in draft.set_aside.get(name, {}).items() if key not in block}
    back = {key: value for key, value in kept.items() if key in model.model_fields}
    for key, value in (back | needed(model, {**block, **back})).items():
        text = text.put((*entry, system, key), value)
    for key in others:
        text = text.remove((*entry, system, key))
    aside = {key: value for key, value in kept.items() if key not in back} | others
    return replace(draft, written=text, set_aside={**draft.set_aside, name: aside})


def replace_block(text: ScenarioText, contents: Contents, name: str, system: str, block: Any) -> ScenarioText:
    """Its other blocks stay, and so does its `like`, which is left nothing to bring to this one."""
    here = (*creature_route(text, name), system)
    new = copy_of(contents, block, is_ours=True)
    if contents.at(*here[:-1], "like") or not contents.at(*here[:-1]):
        fields, old = block_shape(system).model(block).model_fields, contents.creature(name).get(system) or {}
        new |= {key: None for key in old if key in fields and key not in block}
    return with_stat(text, name, (system,), new)
