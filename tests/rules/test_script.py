"""The scripting helper must itself be able to fail."""

import pytest

from tests.rules.script import duel, extra, hero, v2


@pytest.mark.parametrize(
    "rolls",
    [
        {"ann": [15, 15]},  # she has one die
        {"ann": 15, "bob_damage": 3},  # he does not hit
        {"ann": 15, "ann_damage": "1d6+1=4"},  # the same mean as her dice
        {"ann": 15, "ann_damage": 9},
        {"ann": 21},
    ],
)
def test_an_entry_that_is_not_rolled_fails(rolls):
    with pytest.raises(AssertionError, match="scripted but not rolled"):
        duel({"weapon": "longsword"}).round(**rolls)


def test_a_pool_of_the_wrong_size_fails():
    with pytest.raises(AssertionError, match="scripted but not rolled"):
        v2({"ann": hero()}, {"rat": extra()}).round(ann="7d=2")
