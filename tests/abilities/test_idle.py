"""Counting firings, and naming what never applied."""

import pytest

import sim
from sim.measuring.results import Results
from sim.running.runner import Runner
from sim.scenario import load

FEW = {"trials": 40, "jobs": 1}


def game(ability, holder="goblin", party="warrior", foes="goblin", system="v2"):
    return {
        "abilities": {"it": ability},
        "creatures": {holder: {"like": holder, "abilities": ["it"]}},
        "encounters": {"name": "x", "party": party, "foes": foes, "system": system},
    }


def idle(frame):
    return [each for each in frame.attrs["findings"] if each.startswith("Never applied")]


def test_firings_are_a_mean_over_the_fights():
    cheer = {"when": "start", "give": "blessed"}
    frame = sim.run(game(cheer, "warrior", {"warrior": 3}, system=["v1", "v2"]), show="abilities", **FEW)
    assert frame.query("ability == 'it'")[["system", "creature", "fired"]].to_numpy().tolist() == [
        ["v1", "warrior", 3],
        ["v2", "warrior", 3],
    ]
    assert (frame.query("ability == 'blessed'")["fired"] > 0).tolist() == [True, True]
    assert idle(frame) == []


def test_a_baseline_that_plays_again_counts_once():
    source = game({"when": "start", "give": "blessed"}, "warrior")
    family = [*load(source), *load({**source, "v2": {"handicap": 1}})]
    results = Results([family], Runner(10, jobs=1)).play(10, [0]).play(10)
    assert [results.fired(row)["party", "warrior", "it"] for row in (0, 1)] == [10, 10]


@pytest.mark.parametrize(
    ("ability", "holder", "reason"),
    [
        ({"like": "breath"}, "goblin", "takes no action"),
        ({"when": "down", "heal": 3}, "goblin", "never gets up"),
        ({"like": "life_drain"}, "goblin", "never reaches the extra"),
        ({"like": "venom"}, "warrior", "never reaches the extra"),
        ({"like": "rage"}, "goblin", "all its life"),
        ({"like": "turn_undead"}, "warrior", "nobody here has “undead”"),
        ({"like": "leader_aura"}, "warrior", "no ally"),
        ({"bonus_damage": 3}, "warrior", "no wound score"),
        ({"taken": 0.5}, "goblin", "no wound score"),
        ({"when": "end", "heal": 3}, "goblin", "never healed"),
        ({"when": "start", "to": "enemies", "give": "frightened"}, "warrior", "keeps nothing"),
        ({}, "warrior", "no condition names it"),
        ({"if": {"from_round": 90}, "attack": 1}, "warrior", "Never applied: “it” (warrior, V2)."),
    ],
)
def test_what_never_applied_is_named_with_its_reason(ability, holder, reason):
    [caution] = idle(sim.run(game(ability, holder), **FEW))
    assert reason in caution


def test_a_check_names_only_what_cannot_apply():
    assert len(idle(sim.check(game({"like": "breath"})))) == 1
    assert idle(sim.check(game({"like": "breath"}, system="v1"))) == []


def test_a_mark_that_a_condition_reads_is_not_named():
    source = game({"if": {"has": "mark"}, "attack": 1}, "warrior")
    source["abilities"]["mark"] = {}
    source["creatures"]["warrior"]["abilities"].append("mark")
    assert idle(sim.run(source, **FEW)) == []


@pytest.mark.parametrize(
    "ask",
    [
        lambda source: sim.compare(source, vs={"warrior.v2.hp": 20}, **FEW),
        lambda source: sim.solve(source, vary="foes.goblin=1..3", target="win_rate=0.5", **FEW),
        lambda source: sim.sensitivity(source, **FEW),
        lambda source: sim.rate(source, system="v2", **FEW),
        lambda source: sim.budget(source, system="v2", foes="goblin", trials=5, jobs=1),
    ],
    ids=["compare", "solve", "sensitivity", "rate", "budget"],
)
def test_every_question_names_what_it_could_not_play(ask, tmp_path):
    (sheet := tmp_path / "a.csv").write_text(
        "name;like;abilities\ngoblin;goblin;breath, war dance\nwolf;wolf;"
    )
    source = {
        "include": sheet,
        "encounters": {"name": "x", "party": "warrior", "foes": "goblin", "system": "v2"},
    }
    frame = ask(source)
    assert ["“breath”" in each for each in idle(frame)] == [True]
    assert "“war dance” (goblin)" in " ".join(frame.attrs["method"])
