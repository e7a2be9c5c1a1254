"""The built-in abilities."""

import pytest
import yaml

from sim.abilities.library import HELP
from sim.abilities.schema import Ability
from sim.fields.spellings import other_spellings, spelled
from sim.scenario.validating.schema import data_text

LIBRARY = yaml.load(data_text("abilities.yaml"), yaml.CBaseLoader)["abilities"]


def test_each_has_its_help():
    assert list(HELP) == list(LIBRARY)


@pytest.mark.parametrize("name", LIBRARY)
def test_each_is_sound_and_has_a_french_name_of_its_own(name):
    ability = Ability.model_validate(LIBRARY[name])
    assert set(ability.give) <= set(LIBRARY)
    assert {spelled(text, LIBRARY) for text in other_spellings()[name]} == {name}


def test_no_ability_is_named_after_a_type_that_does_damage():
    """Whoever is immune to poison would be immune to the bite as well."""
    harmful = {each["type"] for each in LIBRARY.values() if "damage" in each and "type" in each}
    assert harmful
    assert harmful.isdisjoint(LIBRARY)
