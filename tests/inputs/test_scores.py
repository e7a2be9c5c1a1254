"""Strength and Dexterity, given as scores."""

import pytest

from tests.inputs.support import creature, loaded, only_fault, with_block


@pytest.mark.parametrize(("score", "bonus"), [(16, 3), (11, 0), (9, -1), (1, -5), (42, 16)])
def test_a_score_gives_its_bonus(score, bonus):
    cat = creature(f"combat: 1, hp: 4, FOR: {score}, dex: {score}")
    assert (cat.str_bonus, cat.dex_bonus) == (bonus, bonus)


def test_a_signed_score_is_a_bonus():
    only_fault(with_block("combat: 1, hp: 4, str: +3"), "'+3'", "str_bonus")


def test_a_score_does_not_go_with_its_bonus():
    only_fault(with_block("combat: 1, hp: 4, str: 16, str_bonus: 3"), "cannot both be given")


@pytest.mark.parametrize("change", [{"cat.v1.str_bonus": 4}, {"cat.v1.str": 18}])
def test_a_change_replaces_the_score(change):
    [duel] = loaded(with_block("combat: 1, hp: 4, str: 16"), overrides=change)
    assert duel.party[0].creature.str_bonus == 4
