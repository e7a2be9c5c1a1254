import pytest
from pydantic import ValidationError

from sim.abilities.kits import COMMON_NAMES, Kit, name_key
from sim.abilities.schema import DEALT, FIGHT, REACHES, TRIGGERS, Ability, Conditions, given
from sim.dice.notation import Dice
from sim.fields.spellings import other_spellings, spelled


@pytest.mark.parametrize(
    ("keys", "at_fault"),
    [
        ({"when": "hit", "attack": 1, "heal": 1}, ("attack",)),
        ({"damage": 3}, ("damage",)),
        ({"when": "hit"}, ("when",)),
        ({"when": "start", "damage": 1}, ("damage",)),
        ({"when": "end", "heal": "dealt"}, ("heal",)),
        ({"when": "end", "to": "other", "heal": 1}, ("to",)),
        ({"to": "other", "attack": 1}, ("to",)),
        ({"to": "enemies", "stunned": True}, ("to",)),
        ({"grows": 3, "soak": 1}, ("grows",)),
        ({"when": "end", "damage": 1, "half": True}, ("half",)),
        ({"when": "end", "damage": 1, "rounds": 2}, ("rounds",)),
        ({"when": "hurt", "heal": 1, "if": {"took": "fire"}}, ("if", "took")),
        ({"when": "hurt", "heal": 1, "unless": {"ganged": True}}, ("unless", "ganged")),
        ({"attack": 1, "defence": 1, "if": {"ganged": False}}, ("if", "ganged")),
        ({"bonus_damage": 1, "if": {"critical": True}}, ("if", "critical")),
        ({"stunned": True, "if": {"against": "fire"}}, ("if", "against")),
        ({"when": "action", "heal": 1, "if": {"against": "fire"}}, ("if", "against")),
        ({"if": {"against": "fire"}}, ("if", "against")),
    ],
)
def test_keys_that_cannot_go_together_name_the_one_at_fault(keys, at_fault):
    with pytest.raises(ValidationError) as caught:
        Ability.model_validate(keys)
    assert [error["ctx"]["error"].keys for error in caught.value.errors()] == [at_fault]


def test_a_zero_says_something_and_a_switch_left_off_does_not():
    keys = {"when": "touche", "recharge": 0, "uses": 0, "damage": "infligés", "flee": "non", "give": []}
    assert given(Ability.model_validate(keys)) == {
        "when": "hit",
        "recharge": Dice(),
        "uses": 0,
        "damage": DEALT,
    }


@pytest.mark.parametrize(
    "names", [Ability.model_fields, Conditions.model_fields, TRIGGERS, REACHES, [DEALT, FIGHT]]
)
def test_each_word_has_french_spellings_that_lead_to_it_alone(names):
    for name in names:
        assert {spelled(text, names) for text in other_spellings()[name]} == {name}


def test_a_name_is_the_same_in_any_case_and_a_common_one_in_either_language():
    assert [name for name in COMMON_NAMES if name_key(other_spellings()[name][0]) != name_key(name)] == []
    assert name_key("Mort-vivant") == name_key("undead") != name_key("Fée") == name_key("fee")


def test_d1_a_kit_has_each_ability_once_and_the_gifts_of_gifts_as_defined():
    written = {"c": {"when": "end", "give": "b"}, "a": {"when": "hit", "give": "b"}, "d": {}}
    written |= {"b": {"when": "end", "give": "c"}}
    found = {name: Ability.model_validate(keys) for name, keys in written.items()}
    kit = Kit.of([], ["d", "a", "d"], found, {name: place for place, name in enumerate(written)})
    assert [[each.name for each in part] for part in (kit.own, kit.gifts)] == [["d", "a"], ["c", "b"]]
