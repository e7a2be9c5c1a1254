"""Giving abilities, and inventing them."""

from collections.abc import Iterable
from typing import Any

from sim.abilities.library import HELP
from sim.abilities.schema import EFFECTS, OF_A_CONSTANT, OF_A_TRIGGER, Ability
from sim.errors import ScenarioError
from sim.fields import values
from sim.fields.spellings import Verbatim, term
from sim.language import _
from sim.output.ability_words import ability_sentence
from sim.scenario.editing import ScenarioText, as_list
from sim.web import changes
from sim.web.bindings import Binding
from sim.web.contents import Contents

# So that an ability is sound from the start, and as soon as it changes its trigger.
_FIRST_KEYS: dict[str | None, dict[str, Any]] = {
    None: {"attack": 1},
    "start": {"give": "blessed"},
    "action": {"to": "enemies", "count": 1, "damage": "2d6"},
    **{when: {"to": "other", "damage": "1d6"} for when in ("hit", "kill", "hurt")},
    "end": {"heal": 1},
    "down": {"heal": 1, "uses": 1},
}


def sentence(contents: Contents, name: str, system: str) -> str:
    if not (found := contents.abilities.find(name)):
        return _("Nothing defines it, so it is not played. Click its name to define it.")
    try:
        return ability_sentence(contents.outfitter.ability(found), system)
    except ScenarioError:
        return _("Mend the mistake to read what it does.")


def help_of(contents: Contents, name: str) -> str:
    return str(contents.ability(name).get("help") or (_(HELP[name]) if name in HELP else ""))


def keys_of(when: object) -> list[str]:
    """Those that go with that trigger, or with none."""
    others = OF_A_CONSTANT if when else OF_A_TRIGGER
    return [key for key in Ability.model_fields if key not in others]


def listed(contents: Contents, bound: Binding) -> list[str]:
    """The names under a key, be they in one text with commas."""
    entries = [] if values.is_none(written := bound.read(contents)) else map(str, as_list(written))
    names = (name for each in entries if each.strip() for name in contents.outfitter.names_in(each))
    return [contents.abilities.find(name) or name for name in names]


def _written(contents: Contents, names: Iterable[str]) -> list[str]:
    known, lang = contents.abilities, contents.written.language
    return [term(known.key(name), lang) if known.find(name) else name for name in names]


def _is_entry_by_entry(contents: Contents, bound: Binding) -> bool:
    """Then one entry can change without the others, which may be whole abilities written in place."""
    return 0 < len(listed(contents, bound)) == len(as_list(contents.at(*bound.path)))


def give(contents: Contents, bound: Binding, name: str) -> ScenarioText:
    if name in (names := listed(contents, bound)):
        return contents.written
    if _is_entry_by_entry(contents, bound):
        return contents.written.put((*bound.path, len(names)), *_written(contents, [name]))
    return bound.write(contents, _written(contents, [*names, name]))


def take_away(contents: Contents, bound: Binding, name: str) -> ScenarioText:
    names = listed(contents, bound)
    if _is_entry_by_entry(contents, bound) and names[1:]:
        return contents.written.remove((*bound.path, names.index(name)))
    others = _written(contents, (each for each in names if each != name))
    text = bound.write(contents, others or None)
    is_inherited = not others and listed(Contents(contents.draft.with_text(text.text)), bound)
    return bound.write(contents, []) if is_inherited else text


def invent(contents: Contents, typed: str, model: str) -> ScenarioText:
    """With all of the model's keys, so that each can then change without the other."""
    name: Verbatim = changes.new_name(typed, contents.ability_labels())
    keys = {key: value for key, value in contents.ability(model).items() if key not in ("like", "help")}
    keys = changes.copy_of(contents, keys, is_ours=model not in contents.abilities.own)
    return contents.written.put(("abilities", name), keys)


def change_trigger(contents: Contents, name: str, when: str | None) -> ScenarioText:
    """It keeps the keys that still make sense. Failing that, it starts afresh."""
    bound, old = Binding.ability(contents, name), contents.ability(name)
    kept = {key: value for key, value in old.items() if key in keys_of(when) and value is not None}
    fresh = changes.copy_of(contents, _FIRST_KEYS[when], is_ours=True)
    trigger = {"when": contents.written.word(when)} if when else {}
    kept.pop("when", None)
    own = {key: old[key] for key in ("help",) if key in old}
    for keys in (kept if kept.keys() & EFFECTS else kept | fresh, fresh):
        text = contents.written.put(
            bound.block, own | trigger | changes.copy_of(contents, keys, is_ours=False)
        )
        if len(Contents(contents.draft.with_text(text.text)).faults) <= len(contents.faults):
            break
    return text
