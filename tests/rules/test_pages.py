"""The rule pages keep up with the schemas."""

import re
import typing
from pathlib import Path

import pytest
import yaml

import sim
from sim.fields.blocks import RULING, Block, settings_of
from sim.systems.registry import SYSTEMS

DOCS = Path(__file__).parents[2] / "docs"
each_system = pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)


def page(system):
    return (DOCS / f"rules-{system.name}.md").read_text(encoding="utf-8")


def section(system, title):
    return page(system).split(f"\n## {title}\n")[1].split("\n## ")[0]


def keys_in(annotation):
    """Those of a block, and of the blocks within it."""
    if isinstance(annotation, type) and issubclass(annotation, Block):
        for name, field in annotation.model_fields.items():
            yield name
            yield from keys_in(field.annotation)
    for argument in typing.get_args(annotation):
        yield from keys_in(argument)


def missing(names, text):
    return sorted(name for name in set(names) if f"`{name}`" not in text)


@each_system
def test_every_creature_key_is_named(system):
    keys = [key for block in system.creatures.values() for key in keys_in(block)]
    assert "name" in keys, "the keys of specials were not reached"
    assert missing(keys, section(system, "Creature keys")) == []


@each_system
def test_every_setting_has_a_row_with_its_values_and_whether_it_is_our_ruling(system):
    rows = [line for line in section(system, "Settings").splitlines() if line.startswith("| `")]
    by_key = {key: row for row in rows for key in re.findall(r"`(\w+)`", row.split("|")[1])}
    settings = settings_of(system.settings)
    assert sorted(by_key) == sorted(setting.name for setting in settings)
    for setting in settings:
        row = by_key[setting.name]
        assert missing((value for value in setting.values if isinstance(value, str)), row) == []
        assert ("| our ruling |" in row) == (setting.kind == RULING), setting.name
    assert missing(keys_in(system.settings), page(system)) == []


@each_system
def test_every_fixed_ruling_is_marked_as_ours(system):
    rules = {text.split(".")[0]: text for text in section(system, "Rules").split("\n### ")[1:]}
    unmarked = [number for number in system.fixed_rulings if not re.search(r"our\s+ruling", rules[number])]
    assert unmarked == []


@each_system
def test_the_example_runs(system):
    example = re.search(r"```yaml\n(.*?)```", page(system), re.DOTALL)[1]
    assert list(sim.run(yaml.safe_load(example), trials=20, jobs=1)["system"]) == [system.name]
