"""`sim tune` meets what it can with few changes, breaks nothing, and writes what it measured."""

import warnings
from pathlib import Path

import pytest

import sim
from sim.errors import collected_warnings
from sim.questions.tune.knobs import usual_knobs
from sim.scenario import load
from sim.scenario.editing import ScenarioText
from tests.support import CREATURES, cli, said, scenario

QUICK = {"trials": 200, "jobs": 1}
EASY = {"win_rate": "0.9..1"}
CROWD = {"foes": {"thug": 6}, "system": "v1", "expect": EASY}
BOOK = """\
# My book
include: [beasts.csv]
creatures:
  knight: {v1: {combat: 5, hp: 12, weapon: longsword, armor: chain_shirt}}  # the hero
  rat_king: {like: rat, v1: {hp: 6}}
encounters:
  - name: cellar
    party: knight
    foes: {rat_king: 1}   # a big one
    expect: {win_rate: 0.9..1}
  - name: long night
    party: knight
    fights: [{foes: {goblin: 1}}, {rest: 0.5}, {foes: {goblin: 7}}]
    system: v1
    expect: {win_rate: 0.5..1}
"""


def changes(frame):
    return {path: (before, after) for path, before, after in frame[["path", "before", "after"]].to_numpy()}


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("beasts.csv").write_text("name,v1.combat,v1.hp,v1.damage\nrat,9,4,1d8\n")
    Path("book.yaml").write_text(BOOK)
    return Path("book.yaml")


def test_a_book_that_passes_gets_no_change():
    tuned = sim.tune(scenario({"foes": {"thug": 1}, "expect": EASY}), **QUICK)
    assert (list(tuned.columns[:4]), len(tuned)) == (["encounter", "path", "before", "after"], 0)


def test_it_takes_the_smallest_change_that_meets_the_expectation():
    source = scenario(CROWD | {"expect": {"win_rate": "0.5..1"}})
    rates = sim.run(scenario(CROWD | {"sweep": {"foes.thug": "1..6"}}), trials=2000, jobs=1)
    most = rates.query("win_rate > 0.5")["foes.thug"].max()
    assert changes(sim.tune(source, vary="foes.thug=1..9", **QUICK)) == {"foes.thug": (6, most)}


def test_a_cure_for_one_system_never_wrecks_the_other():
    # One thug would do for V1, and make V2 far too easy.
    expect = {"life_lost": "0.1..0.4"}
    source = scenario({"foes": {"thug": 4}, "expect": expect})
    rows = sim.tune(source, show="expectations", **QUICK)
    assert list(rows["status_before"]) == ["fail", "pass"]
    assert "fail" not in set(rows["status"])
    for system in (None, "v1"):
        counts = sim.tune(source, vary="foes.thug=1..2", system=system, **QUICK)
        assert counts.empty
        assert "(V2)" in counts.attrs["findings"][1]


def test_it_never_changes_a_hero_nor_whom_a_hero_is_like():
    creatures = {"squire": {"like": "thug"}}
    source = scenario(CROWD | {"party": "squire", "foes": "thug"}, creatures=creatures)
    assert sim.tune(source, **QUICK).empty
    assert list(changes(sim.tune(source, vary="squire.v1.combat=2..20", **QUICK))) == ["squire.v1.combat"]


def test_a_change_to_a_creature_reaches_its_heirs_and_mends_both_at_once():
    creatures = {"brute": {"v1": CREATURES["thug"]["v1"] | {"combat": 7}}, "big": {"like": "brute"}}
    fights = [CROWD | {"name": name, "foes": name} for name in creatures]
    tuned = sim.tune(scenario(*fights, creatures=creatures), **QUICK)
    assert [path.partition(".")[0] for path in tuned["path"]] == ["brute"]
    assert tuned["encounter"].isna().all()


def test_a_target_stands_only_for_the_blocks_that_are_missing():
    source = scenario(CROWD | {"foes": "thug"}, CROWD | {"name": "other", "expect": {}})
    rows = sim.tune(source, target="grade=difficile", vary="foes.thug=1..6", show="expectations", **QUICK)
    assert list(rows["metric"]) == ["win_rate", "grade"]
    assert (rows["grade_before"][1], rows["grade"][1]) == ("deadly", "hard")


@pytest.mark.parametrize(
    "expect",
    [
        {"grade": "easy", "life_lost": "0.6..0.9"},
        {"win_rate": "0.7..1", "loss_rate": "0.7..1"},
        {"win_rate": "0..0.1", "life_lost": "0..0.4"},
    ],
)
def test_expectations_that_contradict_each_other_are_named_once(expect):
    tuned = sim.tune(scenario({"expect": expect}), vary="foes.thug=1..12", **QUICK)
    assert said(tuned).count("contradict") == 1


def test_what_is_out_of_reach_is_named_with_the_nearest_change():
    tuned = sim.tune(scenario(CROWD | {"foes": {"thug": 4}}), vary="foes.thug=3..5", **QUICK)
    assert tuned.empty
    assert "3 × thug" in said(tuned)


def test_the_proposal_is_the_file_with_those_changes_and_verifies_as_promised(book):
    Path("next").mkdir()
    vary = ["rat.v1.combat=0..9", "foes.goblin=1..7"]
    promised = sim.tune(book, vary=vary, propose="next/book.yaml", show="expectations", **QUICK)
    verified = sim.verify("next/book.yaml", **QUICK)
    assert list(verified["value"]) == list(promised["after"])
    assert "fail" not in set(verified["status"])
    lines = Path("next/book.yaml").read_text().splitlines()
    assert [line.split()[0] for line in BOOK.splitlines() if line not in lines] == ["include:", "fights:"]


def test_each_change_can_be_made_by_itself(book):
    tuned = sim.tune(book, vary=["rat.v1.combat=0..9", "foes.goblin=1..7"], **QUICK)
    assert list(tuned["path"]) == ["rat.v1.combat", "fights.3.foes.goblin"]
    for place, edit in enumerate(tuned.attrs["edits"]):
        Path("one.yaml").write_bytes(edit(ScenarioText.read(book)).data)
        assert [each == "fail" for each in sim.verify("one.yaml", **QUICK)["status"]] == [place, not place]


@pytest.mark.parametrize("vary", ["v1.armors.chain_shirt.bonus=4..20", "knight.v1.armor=leather,20"])
def test_a_rule_or_a_hero_is_written_where_it_was_asked_for(book, vary):
    book.write_text(BOOK.replace("0.9..1", "0.7..1"))
    with warnings.catch_warnings(action="ignore"):
        tuned = sim.tune(book, vary=vary, encounter="cellar", propose=book, force=True, **QUICK)
    assert len(tuned) == 1
    assert sim.verify(book, encounter="cellar", **QUICK)["status"][0] != "fail"


@pytest.mark.parametrize(
    "arguments",
    [
        "--propose book.yaml",
        "--propose new.csv",
        "--propose new.yaml --set rat.v1.hp=3",
        "--propose new.yaml book.yaml",
        "--vary every_foe.v1.hp=1..3",
        "--vary rat.v1.hp*=1..3",
        "--vary rat.v1.hit=1..3",
        "--target grade=awful",
        "--target wins=0.5",
        "--show all",
    ],
)
def test_what_cannot_be_honoured_is_refused_before_the_search(book, arguments):
    done = cli("tune", book, "--trials", 10**9, *arguments.split())
    assert (done.exit_code, book.read_text()) == (2, BOOK)


def test_a_creature_that_only_a_sweep_brings_is_reached_too():
    swept = {"name": "swept", "foes": {"goblin": 1}, "sweep": {"foes.thug": [1]}, "system": "v1"}
    tuned = sim.tune(scenario(CROWD | {"foes": {"thug": 2}}, swept), vary="thug.v1.combat=-10", **QUICK)
    assert changes(tuned) == {"thug.v1.combat": (2, -10)}
    assert "swept" in said(tuned)


def test_what_a_creature_is_given_wins_over_what_it_inherits(book):
    text = BOOK.replace("{goblin: 7}", "{rat: 1}")
    book.write_text(text.replace("0.9..1", "0.6..0.95").replace("0.5..1", "0.8..1"))
    vary = ["rat_king.v1.combat=0..9", "rat.v1.combat=-9"]
    promised = sim.tune(book, vary=vary, propose="new.yaml", **QUICK)
    assert list(promised["path"]) == ["rat_king.v1.combat", "rat.v1.combat"]
    assert "fail" not in set(sim.verify("new.yaml", **QUICK)["status"])


def test_the_dice_that_a_designer_wrote_are_changed_and_no_bonus_beside_them():
    ghoul = {"v1": {"combat": 4, "hp": 15, "attacks": ["1d4+1", "1d4+1"]}}
    book = {"creatures": {"ghoul": ghoul}, "encounters": [{"name": "a", "party": "warrior", "foes": "ghoul"}]}
    with collected_warnings():
        knobs = {each.target.path: each for each in usual_knobs(load(book))}
    assert ("1d4+3", "1d4+3") in knobs["ghoul.v1.attacks"].values and "ghoul.v1.str_bonus" not in knobs
    assert knobs["ghoul.v1.hp"].is_typed and not knobs["ghoul.v1.health"].is_typed
