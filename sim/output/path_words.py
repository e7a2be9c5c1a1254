"""How a path, such as `goblin.v1.hp`, and a change to it are put to a reader."""

import re

from sim.fields.spellings import term
from sim.language import _, language, later
from sim.output import meanings
from sim.output.words import Label, setting_value, several_of

# A stat's change: the creature, and the stat.
RAISED = re.compile(r"(.+)\.v[12]\.(.+) \+1")
_STAT = re.compile(r"(.+)\.(?:v[12]\.|(?=(?:abilities|tags|level)$))(.+)")
_OF_AN_ABILITY = re.compile(r"abilities\.(.+?)\.((?:if\.|unless\.)?\w+)")
_BLOCK = re.compile(r"(.+)\.(v[12])")
_STEPPED = re.compile(r"(.+) \+([\d.]+)")
# Keys that would read badly as they are typed.
_KEY_NAMES = {
    "ddm": "DdM",
    "ca": "CA",
    "combat": "Combat",
    "health": "Santé",
    "hp": later("hit points"),
    "str_bonus": later("strength bonus"),
    "dex_bonus": later("dexterity bonus"),
    "ca_bonus": later("CA bonus"),
    "house_rules.party": later("the party's house rules"),
    "house_rules.foes": later("the foes' house rules"),
}
_SIGNS = {"+": "+", "-": "−", "*": "×"}  # of a change such as `hp*=1.5`
_HEAD_COUNT = re.compile(r"(?:fights\.[^.]+\.)?(?:party|allies|foes)\.(.+)")


def path_name(path: str) -> str:
    """A sweep path in the reader's language. Its creature's name stays as it is."""
    parts = path.split(".")
    if language() != "fr":
        return path
    if path[-1:] in _SIGNS:
        return path_name(path[:-1]) + path[-1]
    if parts[0] in ("party", "foes", "every_hero", "every_foe"):
        return ".".join([term(parts[0]), *(map(term, parts[1:]) if "_" in parts[0] else parts[1:])])
    start = max((index for index, part in enumerate(parts) if part in ("v1", "v2")), default=0)
    return ".".join([*parts[:start], *map(term, parts[start:])])


def assignment(path: str, value: object) -> str:
    return f"{path_name(path)}={setting_value(value)}"


def _spaced(keys: str) -> str:
    if keys in _KEY_NAMES:
        return _(_KEY_NAMES[keys])
    return " ".join(term(key).replace("_", " ") for key in keys.split("."))


def path_in_words(path: str, label: Label = str) -> str:
    """For a sentence. `label` gives a creature's name as the reader knows it."""
    if path[-1:] in _SIGNS:
        return f"{path_in_words(path[:-1], label)} ({_SIGNS[path[-1]]})"
    if path.startswith("sweep."):
        return _("the sweep of {path}", path=path_in_words(path.removeprefix("sweep."), label))
    if block := _BLOCK.fullmatch(path):
        return _("the {system} block of {name}", system=block[2].upper(), name=label(block[1]))
    if heads := _HEAD_COUNT.fullmatch(path):
        return _("head count of {name}", name=_holder(heads[1], label))
    if stat := _STAT.fullmatch(path) or _OF_AN_ABILITY.fullmatch(path):
        return _("{stat} for {name}", stat=_spaced(stat[2]), name=_holder(stat[1], label))
    return _spaced(re.sub(r"^v[12]\.", "", path))


def _holder(name: str, label: Label) -> str:
    return _spaced(name) if name in ("every_hero", "every_foe") else label(name)


def value_in_words(path: str, value: object, label: Label = str) -> str:
    """A path at that value, as a noun phrase: "fighters down at 0 hit points", "3 × goblin"."""
    typed, shown = f"{path}={str(value).lower()}", setting_value(value)
    if path[-1:] in _SIGNS:
        return f"{path_in_words(path[:-1], label)} {_SIGNS[path[-1]]}{shown}"
    for key in (typed, typed.partition(".")[2], path):
        if key in meanings.SETTINGS:
            return _(meanings.SETTINGS[key], value=shown)
    if heads := _HEAD_COUNT.fullmatch(path):
        return several_of(value, label(heads[1]))
    if stat := _STAT.fullmatch(path) or _OF_AN_ABILITY.fullmatch(path):
        return _("{stat} for {name}", stat=f"{_spaced(stat[2])} {shown}", name=_holder(stat[1], label))
    if path.startswith("house_rules."):
        return f"{path_in_words(path)} ({shown.strip('[]').replace('_', ' ')})"
    return f"{path_in_words(path)} {shown.replace('_', ' ')}"


def meaning(change: str, label: Label = str) -> str:
    """`v2.kills=wounds` or `ogre.v1.hp +1` in a designer's words, as a noun phrase."""
    if raised := RAISED.fullmatch(change):
        name, stat = raised.groups()
        words = meanings.RAISED_STATS.get(stat, later("+1 {stat} for {name}"))
        return _(words, name=label(name), stat=_spaced(stat))
    if stepped := _STEPPED.fullmatch(change):
        return value_in_words(f"{stepped[1]}+", float(stepped[2]) if "." in stepped[2] else stepped[2], label)
    path, _equals, value = change.rpartition("=")
    return value_in_words(path, {"true": True, "false": False}.get(value, value), label)
