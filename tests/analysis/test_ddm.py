import pandas as pd
import pytest

import sim
from sim import limits
from sim.questions.ddm.compute import ddm_table
from tests.support import said, scenario

CUTS = (0.10, 0.25, 0.45, 0.70)


@pytest.fixture(scope="module")
def lone_heroes():
    return sim.calibrate_ddm(dice=[4, 9], party_size=1, trials=400)


def test_a_ddm_row_is_the_fight_that_run_would_give(lone_heroes):
    hero = {"v2": {"attribute": 3, "skill": 6, "hp": 24, "armor": 4, "damage": "1d8+2"}}
    for kind, foe, count in (("extra", {"ddm": 2}, 3), ("pack", {"ddm": 1, "pack": True}, 4)):
        creatures = {"knight": hero, "thug": {"v2": {"kind": "extra", **foe}}}
        ran = sim.run(
            scenario({"foes": {"thug": count}}, creatures=creatures, v2={"mode": "detailed"}), trials=400
        )
        rows = lone_heroes.set_index(["mode", "dice", "kind", "ddm", "count"])["life_lost"]
        assert rows["detailed", 9, kind, foe["ddm"], count] == ran["life_lost"].item()


def test_it_covers_every_foe_in_both_modes_and_judges_the_claims(lone_heroes):
    assert set(lone_heroes["kind"]) == {"extra", "pack", "demi_boss", "boss"}
    assert set(lone_heroes["mode"]) == {"generic", "detailed"}
    assert "DdM 1 is no threat from a skill of 5 up holds" in said(lone_heroes)
    assert "extras of DdM 1 cost this party" in said(lone_heroes)


def test_the_verdicts_follow_the_run():
    frail = {"reference_hero.v2.hp": 1, "reference_hero.v2.armor": 0, "v2.handicap": 3}
    options = {"dice": 5, "party_size": 1, "mode": "generic", "trials": 200}
    assert "no threat from a skill of 5 up fails" in said(sim.calibrate_ddm(overrides=frail, **options))
    assert "very strong above DdM 3 fails" in said(
        sim.calibrate_ddm(overrides={"v2.bonus_dice": 20}, **options)
    )


def test_it_says_where_the_sum_misleads():
    assert "summing DdM misleads" in said(sim.calibrate_ddm(dice=7, party_size=4, mode="detailed", trials=50))


def test_the_table_stops_at_the_first_fight_outside_a_grade():
    lost = [0.05, 0.2, 0.5, 0.3, 0.69]
    steps = pd.DataFrame({"count": range(1, 6), "threat": range(2, 12, 2), "life_lost": lost})
    steps = steps.assign(mode="generic", dice=7, party_size=1, kind="extra", ddm=2, grade="any", pools="7")
    steps = steps.assign(life_lost_low=steps["life_lost"] - 0.02, life_lost_high=steps["life_lost"] + 0.02)
    table = ddm_table(steps, CUTS)
    assert list(table["threat"]) == [2, 4, 4, 10]
    assert list(table["decided"]) == [True, True, True, False]
    assert list(table["at_least"]) == [False, False, False, True]
    assert list(ddm_table(steps.assign(grade="stalemate"), CUTS)["threat"]) == [0] * 4


def test_a_file_brings_its_own_party():
    mixed = scenario(
        {"party": {"knight": 1, "squire": 2}}, creatures={"squire": {"v2": {"attribute": 2, "skill": 2}}}
    )
    table = sim.calibrate_ddm(mixed, mode="generic", trials=20, summary=True)
    assert set(zip(table["dice"], table["party_size"], strict=True)) == {(5, 3)}
    assert "squire" in " ".join(table.attrs["method"])
    assert set(table["pools"]) == {"7, 4, 4"}
    assert "3 heroes of 7, 4 and 4 dice" in table.attrs["findings"][0]


def test_the_claims_are_judged_on_one_hero_whatever_the_party():
    def claims(*source, **options):
        found = sim.calibrate_ddm(*source, mode="generic", trials=200, **options).attrs["findings"]
        return [each for each in found if "claim" in each]

    assert claims(dice=7, party_size=3) == claims(dice=7, party_size=1)
    giant = {"giant": {"v2": {"attribute": 15, "skill": 15, "hp": 40}}}
    no_threat, very_strong = claims(scenario({"party": {"knight": 1, "giant": 1}}, creatures=giant))
    assert "holds" in no_threat
    assert "fails for giant." in very_strong


def test_the_first_sentence_gives_the_tables_medium_limits():
    table = sim.calibrate_ddm(dice=7, party_size=2, mode="generic", trials=100, summary=True)
    most = table.query("kind == 'extra' and grade == 'medium'").set_index("ddm")["threat"]
    assert f"are {most[1]} of DdM 1, or {most[2] // 2} of DdM 2" in table.attrs["findings"][0]


def test_a_series_and_its_allies_leave_the_table_alone():
    options = {"party_size": 1, "mode": "generic", "trials": 30}
    dungeon = scenario({"allies": {"thug": 2}})
    dungeon["encounters"][0]["fights"] = [
        {"foes": dungeon["encounters"][0].pop("foes")},
        {"rest": 0.5},
        {"foes": "thug"},
    ]
    assert sim.calibrate_ddm(dungeon, **options).equals(sim.calibrate_ddm(scenario(), **options))


def test_an_ambush_in_the_file_does_not_reach_the_ddm_table():
    options = {"party_size": 1, "mode": "generic", "trials": 30}
    ambush = scenario({"surprised": "party", "max_rounds": 2})
    assert sim.calibrate_ddm(ambush, **options).equals(sim.calibrate_ddm(scenario(), **options))


def test_the_encounters_are_counted_before_any_is_built(lone_heroes, monkeypatch):
    with pytest.raises(sim.ScenarioError, match="past the limit of 1000000"):
        sim.calibrate_ddm(dice="0..200", party_size="1..500")
    monkeypatch.setattr(limits, "ENCOUNTERS", len(lone_heroes) - 1)
    with pytest.raises(sim.ScenarioError, match=f"make {len(lone_heroes)} encounters"):
        sim.calibrate_ddm(dice=[4, 9], party_size=1)
