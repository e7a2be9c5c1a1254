"""The edits that the page's controls stand for."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from sim.fields import values
from sim.language import _
from sim.systems.registry import SYSTEMS
from sim.web.contents import Contents
from sim.web.editing import REMOVE, Edit, Keys, Name, as_list, as_written, value_at, written_key


def put(keys: Keys, value: Any) -> list[Edit]:
    """A key with no value is taken out."""
    return [Edit(keys, REMOVE if value is None else _without_blanks(value))]


def _without_blanks(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _without_blanks(entry) for key, entry in value.items() if entry is not None}
    return list(map(_without_blanks, value)) if isinstance(value, list) else value


def counts(side: Any) -> dict[str, Any]:
    """By creature as written, from a block of counts, a list of names or one name."""
    if isinstance(side, dict):
        return dict(side)
    total: Counter[str] = Counter()
    for entry in as_list(side):
        for name, count in entry.items() if isinstance(entry, dict) else [(str(entry), 1)]:
            total[name] += whole(count)
    return dict(total)


def whole(count: Any) -> int:
    with suppress(ValueError):
        return values.whole(count, 0)
    return 0


def set_count(contents: Contents, side: Keys, name: str, count: Any) -> list[Edit]:
    changed = _without_blanks(counts(contents.at(*side)) | {name: count})
    return put(side, as_written(changed) or (None if side[-1] == "allies" else {}))


def add_to_side(contents: Contents, side: Keys, creature: str) -> list[Edit]:
    present = counts(contents.at(*side))
    name = next((each for each in present if contents.find(each) == creature), contents.key_of(creature))
    return set_count(contents, side, name, whole(present.get(name, 0)) + 1)


def add_encounter(contents: Contents, model: int) -> list[Edit]:
    """A copy of another, without what was asked of that one. Or else a plain fight."""
    names = contents.encounter_names
    copied = contents.at("encounters", model)
    if isinstance(copied, dict):
        left_out = {written_key(copied, key) for key in ("name", "sweep", "expect")}
        body = as_written({key: value for key, value in copied.items() if key not in left_out})
    else:
        body = {"party": {contents.key_of("warrior"): 1}, "foes": {contents.key_of("goblin"): 3}}
    name = contents.free_name(_("New encounter"), names)
    return [Edit(("encounters", len(names)), {"name": name, **body}, insert=True)]


def is_rest(step: Any) -> bool:
    return isinstance(step, dict) and written_key(step, "rest") is not None


def add_fight(contents: Contents, encounter: Keys) -> list[Edit]:
    """Against the same foes as the last. A lone fight becomes the first of a series."""
    steps = as_list(contents.at(*encounter, "fights"))
    fight = {"foes": as_written(value_at(steps[-1] if steps else contents.at(*encounter), "foes") or {})}
    if steps:
        return [Edit((*encounter, "fights", len(steps)), fight, insert=True)]
    first_two = [Edit((*encounter, "fights", place), fight, insert=True) for place in range(2)]
    return [Edit((*encounter, "foes"), REMOVE), *first_two]


def remove_step(contents: Contents, fights: Keys, index: int) -> list[Edit]:
    """With the rests that would be left first or last."""
    steps = as_list(contents.at(*fights))
    left = [place for place, step in enumerate(steps) if place != index and not is_rest(step)]
    gone = [place for place in range(len(steps)) if place == index or not left[0] <= place <= left[-1]]
    return [Edit((*fights, place), REMOVE) for place in reversed(gone)]


def set_in_creature(contents: Contents, name: str, keys: Keys, value: Any) -> list[Edit]:
    """One that is built in or included is changed in this file alone, by being `like` itself."""
    here: Keys = ("creatures", contents.key_of(name))
    written = contents.at(*here)
    if written is None:
        return [Edit(here, {"like": str(here[-1])}), Edit((*here, *keys), value)]
    if value_at(written, "like") is not None:
        return [Edit((*here, *keys), value)]  # here a blank undoes what is inherited
    return put((*here, *keys), value)


def add_creature(contents: Contents, name: str, model: str) -> list[Edit]:
    """With all of the model's keys, so that each can then change without the other."""
    blocks = {system: block for system in SYSTEMS if (block := contents.block(model, system))}
    return put(("creatures", Name(name)), _in_the_files_words(contents, blocks))


def _in_the_files_words(contents: Contents, value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: v if key == "name" else _in_the_files_words(contents, v) for key, v in value.items()}
    if isinstance(value, list):
        return [_in_the_files_words(contents, entry) for entry in value]
    return contents.spelled(value) if isinstance(value, str) else value


def include(contents: Contents, file_name: str) -> list[Edit]:
    if written := as_list(contents.at("include")):
        return [Edit(("include", len(written)), file_name, insert=True)]
    return [Edit(("include",), [file_name])]


def adopt(contents: Contents, proposal: Any) -> list[Edit]:
    """A proposal's settings and creatures, written into the file so that its own cannot win over them."""
    edits = [
        Edit(keys, value)
        for system in SYSTEMS
        for keys, value in _leaves((system,), value_at(proposal, system) or {})
    ]
    for written, blocks in (value_at(proposal, "creatures") or {}).items():
        here: Keys = ("creatures", contents.key_of(contents.find(written) or written))
        is_whole_here = contents.at(*here) is not None and contents.at(*here, "like") is None
        keys, value = ((*here, "v2"), value_at(blocks, "v2")) if is_whole_here else (here, blocks)
        edits += put(keys, _in_the_files_words(contents, value))
    return edits


def _leaves(keys: Keys, value: Any) -> list[tuple[Keys, Any]]:
    if not isinstance(value, dict):
        return [(keys, value)]
    return [leaf for key, entry in value.items() for leaf in _leaves((*keys, key), entry)]
