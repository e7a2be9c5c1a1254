import re

import pytest

import sim
from sim import limits
from tests.support import scenario


def test_rate_gives_back_n_for_a_plain_extra():
    extras = {f"foe {ddm}": {"v2": {"kind": "extra", "ddm": ddm}} for ddm in range(1, 7)}
    rated = sim.rate({"creatures": extras}, trials=2000)
    assert list(rated["effective_ddm"]) == pytest.approx([1, 2, 3, 4, 5, 6])
    assert rated["off_scale"].isna().all()
    assert (rated["low"] <= rated["effective_ddm"]).all() and (rated["effective_ddm"] <= rated["high"]).all()


def test_a_strong_hero_still_rates_strong_foes():
    extras = {f"foe {ddm}": {"v2": {"kind": "extra", "ddm": ddm}} for ddm in (1, 6, 8)}
    rated = sim.rate({"creatures": extras}, overrides={"reference_hero.v2.skill": 17}, trials=500)
    assert list(rated["off_scale"].fillna("on")) == ["below", "on", "on"]
    assert list(rated["effective_ddm"][1:]) == pytest.approx([6, 8])


def test_a_change_to_every_foe_leaves_the_scale_alone():
    file, quick = {"creatures": {"foe": {"v2": {"kind": "extra", "ddm": 2}}}}, {"trials": 200, "jobs": 1}
    named = sim.rate(file, overrides={"foe.v2.power": 4}, **quick)
    assert sim.rate(file, overrides={"every_foe.v2.power+": 2}, **quick).equals(named)


def test_rate_refuses_a_count():
    with pytest.raises(sim.ScenarioError, match="rated alone"):
        sim.rate(scenario(), overrides={"foes.thug": 3})


def test_rate_rates_v1_creatures_and_marks_those_off_the_scale():
    foes = {"mouse": (-20, 1), "soldier": (5, 12), "titan": (40, 500)}
    creatures = {
        name: {"v1": {"combat": combat, "hp": hp, "damage": "1d8"}} for name, (combat, hp) in foes.items()
    }
    fight = scenario({"foes": dict.fromkeys(foes, 1)}, creatures=creatures)
    rated = sim.rate(fight, trials=3000).set_index("creature")
    assert list(rated.index) == list(foes)
    assert list(rated["off_scale"].fillna("on")) == ["below", "on", "above"]
    known = rated[["low", "effective_ddm", "high"]].notna().values.tolist()
    assert known == [[False, False, True], [True, True, True], [True, False, False]]
    assert re.search("from “mouse”.* to “titan”", rated.attrs["findings"][0])
    assert 2 < rated.loc["soldier", "effective_ddm"] < 4
    assert sim.rate(fight, hero="knight", trials=500)["life_lost"][1] > rated.loc["soldier", "life_lost"]


def test_the_duels_count_towards_the_limit_on_encounters(monkeypatch):
    extras = {f"foe {number}": {"v2": {"kind": "extra", "ddm": 1}} for number in range(30)}
    monkeypatch.setattr(limits, "ENCOUNTERS", 29)
    with pytest.raises(sim.ScenarioError, match="past the limit of 29"):
        sim.rate({"creatures": extras})


def test_the_foes_of_every_fight_of_a_series_are_rated_and_its_allies_are_not():
    fights = [{"foes": {"thug": 2}}, {"rest": 0.5}, {"foes": "orc"}]
    dungeon = scenario() | {
        "encounters": [{"name": "barrow", "party": "knight", "allies": "guard", "fights": fights}]
    }
    assert list(sim.rate(dungeon, system="v2", trials=20)["creature"]) == ["thug", "orc"]
