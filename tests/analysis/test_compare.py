import tracemalloc
from functools import cache

import numpy as np
import pytest
from icepool import Die, d

import sim
from tests.support import CREATURES, DUEL, said, scenario

METRICS = ["win_rate", "down_rate", "any_down_rate", "life_lost", "rounds_mean"]


def six_thugs(**v1):
    """About even in V2 as it stands."""
    return scenario({"foes": {"thug": 6}}, creatures={"thug": CREATURES["thug"] | {"v1": v1}})


def test_the_two_sides_are_the_rows_of_run():
    compared = sim.compare(scenario(), trials=1500, quick=True).set_index("metric")
    v1, v2 = (row for _index, row in sim.run(scenario(), trials=1500).iterrows())
    at_hp = sim.run(scenario(v1={"down_at": "hp"}), system="v1", trials=1500).iloc[0]
    assert list(compared.index) == METRICS
    assert list(compared["a"]) == list(v1[METRICS])
    assert list(compared["b"]) == list(v2[METRICS])
    assert list(compared["a_down_at_hp"]) == list(at_hp[METRICS])
    assert list(compared["difference"]) == pytest.approx(list(v2[METRICS] - v1[METRICS]))
    assert list(compared["difference_down_at_hp"]) == pytest.approx(list(v2[METRICS] - at_hp[METRICS]))
    assert f"{at_hp['any_down_rate']:.1%}" in said(compared)


def test_it_names_the_rulings_that_overturn_the_verdict():
    even = six_thugs(combat=-9, hp=1)
    compared = sim.compare(even, trials=1500)
    row = compared.set_index("metric").loc["any_down_rate"]
    assert 0.05 < row["a"] < row["b"] and row["deadlier"] == "v2"
    assert "v2.npc_damage=cran" in row["overturned_by"].split(", ")
    assert "v2.npc_damage=threat" not in row["overturned_by"]
    assert "fragile" in said(compared) and "one stepped die" in said(compared)
    cran = sim.compare(even, trials=1500, show="rulings").set_index("change").loc["v2.npc_damage=cran"]
    v1, v2 = sim.run(even, overrides={"v2.npc_damage": "cran"}, trials=cran["trials"])["any_down_rate"]
    assert cran["difference"] == pytest.approx(v2 - v1)


@pytest.mark.filterwarnings("ignore::sim.ScenarioWarning")
def test_a_verdict_that_no_ruling_changes_survives():
    told = said(sim.compare(six_thugs(combat=-40, hp=1), trials=300))
    assert "V2 stays deadlier" in told


def test_a_verdict_that_rests_on_a_tactic_is_not_called_robust():
    # In V2 the lone thug goes for the knight. In V1 the page shoots from safety.
    page = {
        "v1": {"combat": 0, "hp": 1, "health": 1, "ranged": "sling", "position": "back"},
        "v2": {"attribute": 0, "skill": 0, "hp": 1},
    }
    source = scenario({"party": {"knight": 1, "page": 1}}, creatures={"page": page})
    source["encounters"][0] |= {
        "foes": {"thug": 1},
        "v2": {"first": "foes", "foes_pick": "strongest"},
        "surprised": None,
    }
    source["creatures"]["thug"] = {
        "v1": {"combat": 6, "hp": 20, "damage": "1d8"},
        "v2": CREATURES["thug"]["v2"],
    }
    tactics = sim.compare(source, trials=500, show="tactics")
    rows = tactics.set_index("change")
    assert rows.loc["foes_pick=weakest", "overturns"] and not rows.loc["party_focus=true", "overturns"]
    assert "fragile: V2 is deadlier with foes who go for the weakest hero" in said(tactics)


def test_paths_of_one_system_are_set_against_the_other():
    sweep = {"foes.thug": [1, 2], "knight.v1.hp": [5, 10, 20]}
    compared = sim.compare(scenario({"sweep": sweep}), trials=100, quick=True).query("metric == 'life_lost'")
    assert compared[list(sweep)].values.tolist() == [[n, hp] for n in (1, 2) for hp in (5, 10, 20)]
    assert list(compared.groupby("foes.thug")["b"].nunique()) == [1, 1]


def test_paths_of_each_system_are_left_as_written():
    sweep = {"foes.thug": [1, 2], "knight.v1.hp": [5, 10], "knight.v2.hp": [6, 9]}
    compared = sim.compare(scenario({"sweep": sweep}), trials=100, quick=True)
    shared = sim.compare(scenario({"sweep": {"foes.thug": [1, 2]}}), trials=100, quick=True)
    assert compared.equals(shared)
    assert "left as written" in said(compared)


def test_nothing_in_both_systems_is_an_answer(tmp_path):
    compared = sim.compare(DUEL, plot=tmp_path / "none.png")
    assert compared.empty
    assert "nothing to compare" in said(compared)


@pytest.mark.parametrize(
    "change",
    [{"knight.v1.combat": 5}, {"thug.v1.initiative": 3}, {"knight.v2.intuition": 9, "knight.v2.dodge": 1}],
)
def test_a_change_that_alters_nothing_gives_exactly_0(change):
    compared = sim.compare(scenario(), vs=change, trials=500)
    assert len(compared) == 10
    assert not compared[["difference", "low", "high"]].to_numpy().any()


def test_pairing_narrows_the_interval():
    row = sim.compare(DUEL, vs="sentry.v1.ca=5").iloc[0]
    unpaired = 2 * 1.96 * np.sqrt((row["a"] * (1 - row["a"]) + row["b"] * (1 - row["b"])) / row["trials"])
    assert row["high"] - row["low"] < 0.7 * unpaired


def exact_win_rate(ca):
    margin = (d(20) + 3) - (d(20) + 2)
    we_hit, they_hit = margin.probability(">", 2), margin.probability("<", -ca)

    def blow(ours, theirs, we_strike, damage):
        if min(ours, theirs) <= 0:
            return ours, theirs
        return (ours, theirs - damage) if we_strike else (ours - damage, theirs)

    strikes = Die([True, False], times=[int(we_hit * 400), int(they_hit * 400)])
    return float(
        Die([(8, 8)]).map(blow, strikes, d(6), star=True, repeat=16).map(lambda hp: hp[0] > 0).mean()
    )


def test_paired_intervals_cover_the_exact_difference():
    fighters = {
        name: {"v1": {"combat": combat, "hp": 8, "health": 100, "ca": 2, "damage": "1d6"}}
        for name, combat in (("knight", 3), ("thug", 2))
    }
    duel = scenario({"foes": {"thug": 1}}, creatures=fighters, v1={"critical": "none", "down_at": "hp"})
    exact = exact_win_rate(4) - exact_win_rate(2)
    rows = [sim.compare(duel, vs={"knight.v1.ca": 4}, trials=400, seed=seed).iloc[0] for seed in range(120)]
    assert 0.89 <= np.mean([row["low"] <= exact <= row["high"] for row in rows]) <= 0.995


def test_a_file_of_changes_wins_over_the_scenario(tmp_path):
    (tmp_path / "change.yaml").write_text(
        "v1: {armors: {chain_shirt: {bonus: 7}}}\n"
        "creatures: {thug: {v1: {hp: 9}}, knight: {v2: {attribute: 2, skill: 2}}}"
    )
    fight = scenario({"v1": {"armors": {"chain_shirt": {"bonus": 1}}}})
    compared = sim.compare(fight, vs_file=tmp_path / "change.yaml", trials=400).query("metric == 'life_lost'")
    # A partial block is laid over the creature's; a complete one replaces it.
    knight = CREATURES["knight"] | {"v2": {"attribute": 2, "skill": 2}}
    changes = {"v1.armors.chain_shirt.bonus": 7, "thug.v1.hp": 9}
    ran = sim.run(scenario(creatures={"knight": knight}), overrides=changes, trials=400)
    assert list(compared["b"]) == list(ran["life_lost"])


def test_a_file_of_changes_reaches_heirs_keeps_sweeps_and_names_what_it_drops(tmp_path):
    (tmp_path / "change.yaml").write_text("creatures: {knight: {v1: {combat: 9, hp: 12, weapon: club}}}")
    heir = {"squire": {"like": "knight"}}
    fight = {"party": "squire", "system": "v1", "sweep": {"squire.v1.hp": [3, 30]}}
    compared = sim.compare(scenario(fight, creatures=heir), vs_file=tmp_path / "change.yaml", trials=200)
    edited = heir | {"knight": {"v1": {"combat": 9, "hp": 12, "weapon": "club"}}}
    ran = sim.run(scenario(fight, creatures=edited), trials=200)
    assert list(compared.query("metric == 'life_lost'")["b"]) == list(ran["life_lost"])
    assert "replaces knight.v1 whole, which loses armor" in said(compared)


def test_one_fight_decides_nothing():
    assert not sim.sensitivity(scenario(), trials=1)["real"].any()
    assert set(sim.compare(six_thugs(combat=20, hp=50), trials=1, seed=2)["deadlier"]) == {"undecided"}


def test_stalemates_and_encounters_left_out_are_named():
    compared = sim.compare(
        scenario({"max_rounds": 1}, {"name": "lone", "system": "v1"}), trials=50, quick=True
    )
    assert "depend on it: alley" in said(compared)
    assert "one system only: “lone”" in said(compared)


def test_a_mistyped_creature_in_a_file_of_changes_is_refused(tmp_path):
    (tmp_path / "change.yaml").write_text("v1: {critical: none}\ncreatures: {thugg: {v1: {hp: 9}}}")
    with pytest.raises(sim.ScenarioError, match=r"change\.yaml:2.*thugg"):
        sim.compare(scenario(), vs_file=tmp_path / "change.yaml")


CROWD = scenario(
    {"party": {"knight": 2}, "foes": {"thug": 6}},
    creatures={"thug": {"v1": {"combat": 3, "hp": 5, "damage": "3d6"}, "v2": {"kind": "extra", "ddm": 2}}},
)


@cache
def view(name):
    return sim.compare(CROWD, show=name, trials=60)


@pytest.mark.parametrize("system", ["v1", "v2"])
def test_lethality_is_what_the_replays_show(system):
    replays = [sim.replay(CROWD, system=system, trial=trial).attrs for trial in range(60)]
    fell, sudden = np.full((60, 2), np.inf), np.zeros((60, 2), bool)
    for trial, replay in enumerate(replays):
        for member, name in enumerate(("knight 1", "knight 2")):
            events = replay["events"]
            hurt = [
                e["round"]
                for e in events
                if (e.get("target") == name and e["kind"] == "hit" and e["damage"])
                or (e.get("hero") == name and e.get("loss"))
            ]
            for event in (e for e in events if e["kind"] == "down" and e["fighter"] == name):
                fell[trial, member], sudden[trial, member] = event["round"], min(hurt) == event["round"]
    survival, lengths, members = (
        view(name).query(f"system == '{system}'") for name in ("survival", "lengths", "members")
    )
    assert sudden.any() and not sudden.all()
    assert list(survival["survival"]) == pytest.approx(
        [(fell > round_).mean() for round_ in survival["round"]]
    )
    assert list(survival["nobody_down"]) == pytest.approx(
        [(fell > r).all(axis=1).mean() for r in survival["round"]]
    )
    assert list(members["down_rate"]) == pytest.approx(
        [*np.isfinite(fell).mean(axis=0), np.isfinite(fell).any(axis=1).mean()]
    )
    assert list(members["sudden_rate"]) == pytest.approx([*sudden.mean(axis=0), sudden.any(axis=1).mean()])
    assert lengths["fights"].sum() == 60
    for row in lengths.itertuples():
        assert row.fights == sum(
            (each["outcome"], each["rounds"]) == (row.outcome, row.rounds) for each in replays
        )
    ran = sim.run(CROWD, system=system, trials=60).iloc[0]
    assert list(1 - survival.iloc[-1][["survival_high", "survival_low"]]) == pytest.approx(
        list(ran[["down_low", "down_high"]])
    )


def test_sensitivity_ranks_paired_differences():
    fight = scenario({"foes": {"thug": 5}, "sweep": {"knight.v2.hp": "1..50"}})
    rows = sim.sensitivity(fight, trials=1000, metric="life_lost")
    assert rows["difference"].abs().is_monotonic_decreasing
    assert not rows.duplicated(["system", "change"]).any()
    changes = rows.set_index("change")
    assert {"knight.v1.combat +1", "thug.v2.ddm +1", "v1.critical=double", "v2.parry=sum"} <= set(
        changes.index
    )
    assert "v1.critical=health" not in changes.index
    for name, change in (
        ("thug.v1.ca +1", {"thug.v1.ca": 3}),
        ("v2.npc_damage=cran", {"v2.npc_damage": "cran"}),
    ):
        compared = sim.compare(
            scenario({"foes": {"thug": 5}}), vs=change, system=changes["system"][name], trials=1000
        )
        assert list(compared.set_index("metric").loc["life_lost", ["low", "high"]]) == list(
            changes.loc[name, ["low", "high"]]
        )
    assert changes["real"]["v2.npc_damage=cran"] and not changes["real"]["v2.raw_dodge=true"]


def test_a_real_effect_allows_for_the_number_of_changes():
    rows = sim.sensitivity(scenario(), system="v1", trials=150)
    assert rows["real"].any()
    assert (((rows["low"] > 0) | (rows["high"] < 0)) & ~rows["real"]).any()


def test_memory_does_not_grow_with_the_round_limit():
    def peak(max_rounds):
        fight = {"system": "v1", "max_rounds": max_rounds, "sweep": {"knight.v1.hp": "1..60"}}
        tracemalloc.start()
        sim.compare(scenario(fight), vs="v1.critical=double", trials=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(100) * 1.5 > peak(10_000)


def test_a_ruling_is_tried_with_the_tactic_that_it_needs():
    """Outnumbered, he trades his second attack away, so nobody faces two."""
    crowd = {"encounters": [{"name": "mob", "party": "warrior", "foes": {"goblin": 3}, "system": "v1"}]}
    rows = sim.sensitivity(crowd, trials=1000).set_index("change")
    row = rows.loc["v1.same_source_penalty=true, v1.trade_attacks=false"]
    keeping = {"warrior.v1.trade_attacks": False}
    compared = sim.compare(crowd, overrides=keeping, vs="v1.same_source_penalty=true", trials=1000).iloc[0]
    assert row["real"] and (row["baseline"], row["difference"]) == (compared["a"], compared["difference"])
