"""Every key, value and table row can be written in French."""

from collections.abc import Iterator

import pytest

from sim.fields.blocks import settings_of
from sim.fields.spellings import other_spellings, spelled
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import Keys, Listing, Shape, Table
from sim.systems.registry import SYSTEMS
from sim.systems.v2.schema import KINDS


def names_in(shape: Shape) -> Iterator[tuple[str, ...]]:
    """Each set of names among which a spelling must choose."""
    if isinstance(shape, Keys):
        yield tuple(shape.keys)
        for inner in shape.keys.values():
            yield from names_in(inner)
    elif isinstance(shape, Table):
        yield tuple(shape.defaults)
        yield from names_in(shape.row)
    elif isinstance(shape, Listing):
        yield from names_in(shape.entry)


SHAPES = (schema.file_shape(), schema.creature_shape(), schema.encounter_shape(), schema.step_shape())
CHOICES = [
    tuple(value for value in setting.values if isinstance(value, str))
    for system in SYSTEMS.values()
    for setting in settings_of(system.settings)
]
GROUPS = {*(group for shape in SHAPES for group in names_in(shape)), *CHOICES, KINDS, schema.GRADES} - {()}


@pytest.mark.parametrize("names", sorted(GROUPS), ids=lambda names: names[0])
def test_each_name_has_french_spellings_that_lead_to_it_alone(names: tuple[str, ...]) -> None:
    for name in names:
        french = [name] if name.isdigit() or name in SYSTEMS else other_spellings()[name]
        assert {spelled(text, names) for text in french} == {name}


@pytest.mark.parametrize("typed", ["difficulté", "niveau"])
def test_a_grade_is_expected_under_the_word_that_answers_use_or_an_earlier_one(typed: str) -> None:
    assert spelled(typed, ("win_rate", "grade")) == "grade"
