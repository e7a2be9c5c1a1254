import pytest

from sim.measuring.inversions import ONE_ATTACK, inversions
from sim.measuring.results import simulate
from sim.output.inversions import inversion_notes
from sim.questions.run import ask as run
from sim.questions.sensitivity import ask as sensitivity
from sim.running.runner import Runner
from sim.scenario import load

RUNNER = Runner(200, jobs=1)
CREATURES = {
    "hero": {"v2": {"attribute": 3, "skill": 3, "hp": 20, "armor": 2, "damage": "1d8"}},
    "extra": {"v2": {"kind": "extra", "ddm": 3}},
    "chief": {"v2": {"kind": "demi_boss", "ddm": 4}},
}


def lesser_foe(**v2):
    encounters = [{"name": name, "party": {"hero": 4}, "foes": name} for name in ("chief", "extra")]
    return load({"v2": v2, "creatures": CREATURES, "encounters": encounters})


def test_a_lesser_foe_that_costs_more_is_found_with_the_rule_at_work():
    [found] = inversions(simulate(lesser_foe(mode="detailed"), RUNNER))
    assert (found.easier.name, found.harder.name, found.cause[0]) == ("extra", "chief", "kills")
    assert inversions(simulate(lesser_foe(mode="detailed", kills="declared"), RUNNER)) == []


@pytest.mark.parametrize("question", [run, sensitivity])
def test_questions_say_the_same(question):
    encounters = lesser_foe(mode="detailed")
    [note] = inversion_notes(inversions(simulate(encounters, RUNNER)))
    assert note in question.answer(encounters, RUNNER).cautions


def test_a_sweep_in_which_a_better_stat_does_worse():
    duel = {"name": "duel", "party": "warrior", "foes": "orc", "sweep": {"warrior.v1.combat": "4..7"}}
    source = {"encounters": [duel | {"system": "v1"}]}
    assert inversions(simulate(load(source), RUNNER)) == []
    [found] = inversions(
        simulate(load(source | {"v1": {"attack_penalties": {2: [9, 9]}}}), Runner(1_000, jobs=1))
    )
    assert (found.harder.party[0].creature.combat, found.easier.party[0].creature.combat) == (5, 6)
    assert found.cause == ONE_ATTACK
