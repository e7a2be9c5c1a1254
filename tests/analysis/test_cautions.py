"""That a change is idle is said where it is so and only there."""

import pytest

import sim
from tests.support import said, scenario

WOUNDS = "knight.v2.weapon_wounds"
REASON = "count against extras only under kills: wounds"
QUESTIONS = {
    "set": lambda fight: sim.run(scenario(fight), overrides={WOUNDS: 3}, trials=5),
    "sweep": lambda fight: sim.run(
        scenario(fight | {"sweep": {WOUNDS: "1..3", "foes.thug": [1, 2]}}), trials=5
    ),
    "solve": lambda fight: sim.solve(scenario(fight), vary=f"{WOUNDS}=1..3", target="win_rate=0.5", trials=5),
    "compare": lambda fight: sim.compare(scenario(fight), vs={WOUNDS: 3}, trials=5),
    "sensitivity": lambda fight: sim.sensitivity(scenario(fight), trials=5),
    "verify": lambda fight: sim.verify(
        scenario(fight | {"expect": {"win_rate": "0..1"}}), overrides={WOUNDS: 3}, trials=5
    ),
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_an_idle_change_gets_its_reason_and_a_mere_zero_does_not(question):
    assert REASON in said(QUESTIONS[question]({"system": "v2"}))
    # Against one thug any hit is enough, so that no fight differs; but the key is read.
    read = {"system": "v2", "v2": {"kills": "wounds"}, "foes": "thug"}
    assert REASON not in said(QUESTIONS[question](read))


def test_one_fight_of_a_series_that_reads_the_key_is_enough():
    source = scenario({"system": "v2", "fights": [{"foes": "thug"}, {"foes": "ogre"}]})
    del source["encounters"][0]["foes"]
    assert "alters nothing" not in said(sim.run(source, overrides={WOUNDS: 3}, trials=5))


def test_a_fight_that_is_always_won_points_to_another_figure():
    easy = scenario({"party": {"veteran": 2}, "foes": "goblin", "system": "v2"})
    assert "life lost" in said(sim.sensitivity(easy, trials=20))
