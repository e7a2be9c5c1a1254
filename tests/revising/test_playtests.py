"""A table's log against the simulation."""

import numpy as np
import openpyxl
import pytest

import sim
from sim.questions.playtests import compute
from sim.questions.playtests.log import Played
from sim.scenario import load
from tests.support import said, scenario

BOOK = scenario(
    {"name": "Péage", "party": {"knight": 3}, "foes": {"thug": 6}},
    {"name": "Gué", "party": {"knight": 3}, "foes": {"thug": 4}, "system": "v1"},
)
CLEAN = "encounter,system,outcome,rounds,down,life_lost\n"
CLEAN += "Péage,v1,win,7,1,0.35\nGué,,loss,9,3,1\nPéage,v2,win,,,\n"


def checked(tmp_path, log, **options):
    (tmp_path / "log.csv").write_text(log, encoding="utf-8")
    return sim.playtests(BOOK, log=tmp_path / "log.csv", **{"trials": 300} | options)


def drawn(overrides=None, seed=7):
    fights = sim.run(BOOK, system="v1", show="trials", trials=12, seed=seed, overrides=overrides)
    return fights.drop(columns=["file", "trial"]).to_csv(index=False)


def test_the_summary_sets_those_very_fights_against_the_run(tmp_path):
    summary, table = checked(tmp_path, CLEAN), sim.run(BOOK, trials=300)
    v1 = table[table["system"] == "v1"]
    assert summary[["system", "metric", "played", "observed"]].values.tolist() == [
        ["v1", "win_rate", 2, 0.5],
        ["v1", "rounds", 2, 8],
        ["v1", "down", 2, 2],
        ["v1", "life_lost", 2, 0.675],
        ["v2", "win_rate", 1, 1],
    ]
    expected = [
        v1["win_rate"].mean(),
        v1["rounds_mean"].mean(),
        3 * v1["down_rate"].mean(),
        v1["life_lost"].mean(),
    ]
    assert list(summary["expected"][:4]) == pytest.approx(expected)
    assert "too few fights were logged to tell (1)" in said(summary)


def test_a_log_reads_as_people_keep_one(tmp_path):
    kept = (
        "Nos parties de test\n\n"
        "Date;Rencontre;Système;Résultat;Tours;Héros à terre;Vie perdue (%);Commentaire\n"
        "03/01/2026;peage;V1;Victoire;7;1;35;dur !\n# la semaine suivante\n10/01/2026;GUÉ;;défaite;9;3;100;\n"
        ";;;;;;;pas joué\n;Péage;V2;gagné;-;;;\n;Gué;V1;;;;;\n"
    )
    summary = checked(tmp_path, kept)
    assert summary.equals(checked(tmp_path, CLEAN))
    assert "Date and Commentaire" in " ".join(summary.attrs["method"])


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("Péagee,v1,win,7,1,0.3", "column encounter: unknown encounter 'Péagee': did you mean 'Péage'"),
        ("Péage,v1,win,7,4,0.3", "column down: 4 heroes are down, and the party has 3"),
        ("Péage,v1,win,7,3,0.3", "column down: the whole party"),
        ("Péage,v1,victiore,7,1,0.3", "column outcome: .*did you mean 'win'"),
        ("Péage,v1,,7,1,0.3", "column outcome: this cell is empty"),
        ("Péage,,win,7,1,0.3", "column system: .*both systems"),
        ("Gué,v2,win,7,1,0.3", "column system: .*does not run in V2"),
        ("Gué,v1,win,101,1,0.3", "column rounds: .*limit of 100"),
        ("Gué,v1,win,7,1,35", "column life_lost: .*not a share"),
    ],
)
def test_an_impossible_row_is_named(tmp_path, row, fault):
    with pytest.raises(sim.ScenarioError, match=f"row 5, {fault}"):
        checked(tmp_path, f"{CLEAN}{row}\n")


def test_a_decimal_comma_that_splits_a_cell_is_refused(tmp_path):
    with pytest.raises(sim.ScenarioError, match="decimal comma"):
        checked(tmp_path, f"{CLEAN}Gué,v1,win,7,1,0,35\n")


def test_the_blank_sheet_is_read_back_and_never_overwrites_a_log(tmp_path):
    sim.playtests(BOOK, blank=(path := tmp_path / "journal.xlsx"), lang="fr")
    workbook = openpyxl.load_workbook(path)
    workbook.active["C4"], workbook.active["F4"] = "victoire", 0.2
    workbook.save(path)
    fights = sim.playtests(BOOK, log=path, show="fights", trials=300)
    simulated = sim.run(BOOK, encounter="Gué", show="trials", trials=300)["life_lost"]
    assert fights[["encounter", "outcome"]].values.tolist() == [["Gué", "win"]]
    assert fights["percentile"][0] == pytest.approx(100 * (simulated < 0.2).mean(), abs=1)
    with pytest.warns(sim.ScenarioWarning), pytest.raises(sim.ScenarioError, match="left as it is"):
        sim.playtests(BOOK, blank=path, lang="en")


def test_logs_drawn_from_the_simulation_raise_an_alarm_about_one_time_in_twenty():
    fights = sim.run(BOOK, system="v1", show="trials", trials=2000)
    own = {each: fights[fights["encounter"] == each.name] for each in load(BOOK) if each.system == "v1"}
    random, alarms = np.random.default_rng(0), 0
    for _log in range(120):
        log = fights.groupby("encounter", sort=False).sample(12, random_state=random)
        played = Played(log, [each for each in own for _fight in range(12)], [])
        alarms += compute.summary(played, own, 0)["surprising"].any()
    assert 2 <= alarms <= 11


def test_weaker_heroes_are_found_out(tmp_path):
    explained = checked(tmp_path, drawn({"knight.v1.combat": 1}), show="explanations")
    assert explained.set_index("change")["fit"]["every_hero.v1.combat-=4"] > 0.3
    assert "fights are harder, beyond luck" in said(explained) and "hero's Combat lower by 4" in said(
        explained
    )


def test_a_few_odd_fights_prove_little(tmp_path):
    summary = checked(tmp_path, "encounter,outcome\n" + "Gué,loss\n" * 5)
    assert summary["surprising"].all() and summary.attrs["findings"][0].startswith("In V1, too few fights")
