"""An ability read back in words."""

import pytest

from sim.abilities.schema import Ability, Conditions
from sim.language import LANGUAGES, speaking
from sim.output.ability_words import ability_name, ability_sentence

TRIGGERED = {"when": "hit", "to": "enemies", "damage": "2d6", "give": ["sore"], "save": 0.4}
CONSTANT = {"attack": 1}
# For each key, an ability that it can be added to, and a value.
ADDITIONS = {
    **{key: (TRIGGERED, value) for key, value in {
        "when": "kill", "to": "other", "only": ["elf"], "except": ["elf"], "chance": 0.3, "uses": 2,
        "recharge": "1d4", "count": 2, "type": "frost", "save": 0.7, "half": True, "damage": "dealt",
        "heal": 3, "give": ["numb"], "rounds": 2, "flee": True,
    }.items()},
    **{key: (CONSTANT, value) for key, value in {
        "attack": -2, "defence": 1, "grows": 3, "bonus_damage": "1d4", "taken": 1.5, "soak": 2, "miss": 0.2,
        "saves": -0.1, "stunned": True, "if": {"from_round": 2}, "unless": {"from_round": 2},
    }.items()},
}  # fmt: skip
CONDITIONS = {
    "life_below": 0.5, "side_below": 0.5, "from_round": 2, "until_round": 2, "has": ["elf"], "took": ["elf"],
    "against": ["elf"], "ganged": True, "critical": False,
}  # fmt: skip


def said(keys, system="v1"):
    return ability_sentence(Ability.model_validate(keys), system)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("system", ["v1", "v2"])
def test_no_key_goes_unsaid(system, lang):
    with speaking(lang):
        for key in Ability.model_fields:
            base, value = ADDITIONS[key]
            assert said(base | {key: value}, system) != said(base, system), key
        for key in Conditions.model_fields:
            base = {"when": "end" if key == "took" else "hit", "heal": 1}
            ways = [base, *(base | {clause: {key: CONDITIONS[key]}} for clause in ("if", "unless"))]
            assert len({said(each, system) for each in ways}) == 3, key


def test_the_wording():
    rage = {"if": {"life_below": 0.5}, "attack": 2}
    assert said(rage) == "If he has 50% of his life or less, he has +2 on his attack rolls."
    with speaking("fr"):
        assert said(rage, "v2") == "S’il lui reste au plus 50\u202f% de sa vie, il a +2 dés en attaque."


def test_only_our_names_are_translated():
    with speaking("fr"):
        assert [ability_name(name) for name in ("life_drain", "long", "my_rule")] == [
            "drain de vie",
            "long",
            "my_rule",
        ]


def test_only_a_defence_against_a_type_is_said_to_meet_more_than_hits():
    assert said({"taken": 0.5}) == "He takes half damage from hits."
    assert said({"taken": 0.5, "if": {"against": "fire"}}) == "Against “fire”, he takes half damage."
