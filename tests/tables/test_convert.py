from math import ceil

import pytest
import yaml

import sim
from sim.arena.opening import against_bestiary
from sim.output.delivery import picture
from sim.questions.convert import blocks
from sim.questions.convert.ask import convert
from sim.questions.convert.mapping import kind_by_strength
from sim.questions.convert.own import OwnEncounters
from sim.questions.convert.search import Search
from sim.running.runner import Runner
from sim.scenario import Scenario, Selection, built_in_bestiary
from tests.support import ROOT, said
from tests.tables.games import CHIEF, CREATURES, WALL, arena_of, game

RANDOM = {"v1": {"party_pick": "random", "foes_pick": "random"}, "v2": {"foes_pick": "random"}}
BEAST = {"v1": {"combat": 7, "hp": 50, "health": 15, "ca": 3, "damage": "2d6+2"}}
ENCOUNTERS = [
    {"name": "alley", "foes": {"thug": 5}, "system": "v1"},
    {"name": "camp", "foes": {CHIEF: 1, "jackal": 3}},
    {"name": "den", "foes": "beast"},
]
FEW = {"trials": 40, "jobs": 1}


@pytest.fixture(scope="module")
def converted(tmp_path_factory):
    path = tmp_path_factory.mktemp("convert") / "proposal.yaml"
    return convert(game(*ENCOUNTERS, beast=BEAST), propose=path, trials=300, jobs=1), path


def test_strength_gives_the_bestiary_nearly_its_own_kinds():
    arenas = against_bestiary(Scenario.open(None, Selection()), list(built_in_bestiary().creatures))
    v1, v2 = arenas["v1"].blocks, arenas["v2"].blocks
    unlike = [name for name in v1 if v2[name].kind not in ("hero", kind_by_strength(v1[name]))]
    assert unlike == ["necromancer", "barrow_wraith"]


@pytest.mark.parametrize(
    "start", [{"kind": "extra", "ddm": 1, "pack": True}, {"kind": "demi_boss", "ddm": 3}]
)
def test_every_candidate_is_plausible_and_the_plain_one_is_least_odd(start):
    rungs = [block for ladder in blocks.ladders(start, 9) for block in ladder]
    for block in rungs + [near for rung in rungs for near in blocks.neighbours(rung)]:
        assert (block["kind"], block.get("pack")) == (start["kind"], start.get("pack"))
        assert ceil(block["ddm"] / 2) <= blocks.power_of(block) <= block["ddm"] + 3
        assert 1 <= blocks.wounds_of(block) <= block["ddm"] + 4
    assert min(rungs, key=lambda block: blocks.oddness(block, start)) == start


def test_foes_keep_their_kind_or_get_one_from_their_strength(converted):
    rows = converted[0].frame
    assert list(rows)[:10] == [
        "creature",
        "kind",
        "ddm",
        "power",
        "wounds",
        "dice",
        "hp",
        "armor",
        "damage",
        "error",
    ]
    assert list(rows["kind"]) == ["extra", "extra", "extra", "demi_boss", "boss"]
    assert list(rows["creature"][rows["pack"].fillna(False)]) == ["jackal"]
    assert rows["error"].median() < 0.08


def test_the_proposal_reads_back_and_plays_as_v1_does(converted):
    answer, path = converted
    source = {"include": str(path), "encounters": game(*ENCOUNTERS)["encounters"], **RANDOM}
    del source["encounters"][0]["system"]
    lost = sim.run(source, trials=600, seed=99, jobs=1).pivot(
        index="encounter", columns="system", values="life_lost"
    )
    before = [row["life_lost_before"] for row in answer.facts["encounters"]]
    assert (lost["v2"] - lost["v1"]).abs().mean() < min(0.1, (before - lost["v1"]).abs().mean() / 2)
    said_after = [row["life_lost_after"] for row in answer.facts["encounters"]]
    assert said_after == pytest.approx(lost["v2"].to_numpy(), abs=0.06)
    assert yaml.safe_load(path.read_text(encoding="utf-8"))["creatures"]["knight"] == CREATURES["knight"]


def test_fresh_mixes_keep_more_grades_after_than_before(converted):
    accuracy = converted[0].facts["accuracy"]
    assert accuracy["after"]["exact"] > max(0.5, accuracy["before"]["exact"] + 0.2)
    assert picture(converted[0], "png").startswith(b"\x89PNG")


@pytest.mark.parametrize(("ending", "lang"), [(".csv", "fr"), (".xlsx", "en")])
def test_a_sheet_reads_back_with_both_blocks(tmp_path, ending, lang):
    source, path = game({"party": "warrior"}, wyrm={"like": "dragon"}), tmp_path / f"proposal{ending}"
    rows = sim.convert(source, foes="wyrm", propose=path, lang=lang, **FEW)
    v1, v2 = ([arena_of(each, system).blocks["wyrm"] for each in (path, source)] for system in ("v1", "v2"))
    assert v1[0] == v1[1]
    assert (v2[0].dice, v2[0].specials) == (rows["dice"][0], v2[1].specials)


def test_mapped_heroes_and_foes_that_cannot_be_matched_are_named():
    gnat = {
        "v1": {"combat": -30, "hp": 1, "health": 1, "damage": 1},
        "v2": {"kind": "extra", "ddm": 1, "pack": True},
    }
    source = game(
        {"party": "squire", "foes": "rat"}, squire={"v1": {"combat": 2, "hp": 8}}, gnat=gnat, wall=WALL
    )
    rows = sim.convert(source, foes="gnat,wall", **FEW)
    assert not rows["matched"].any()
    assert "by the bestiary's mapping: squire" in said(rows)
    assert "get the nearest: gnat" in said(rows) and "wall (its fights stall)" in said(rows)


def test_a_new_block_that_takes_the_own_encounters_further_from_v1_is_not_proposed():
    source = game({"foes": {"thug": 3}}, {"name": "sewer", "foes": {"rat": 2}})
    own = OwnEncounters(Scenario.open(source, Selection()), {}, ["thug", "rat"], Runner(100, jobs=1))
    assert own.to_leave({"thug": {"kind": "extra", "ddm": 9}, "rat": CREATURES["rat"]["v2"]}) == ["thug"]


def test_the_starter_ends_no_further_from_v1_than_it_was():
    rows = sim.convert(ROOT / "sim/data/starter-en.yaml", trials=200, jobs=1).attrs["encounters"]
    before, after = (
        sum(abs(row[f"life_lost_{stage}"] - row["life_lost_v1"]) for row in rows)
        for stage in ("before", "after")
    )
    assert after <= before


def test_set_on_a_foe_does_not_override_its_new_block():
    answer = convert(game(), foes="thug", overrides={"thug.v2.ddm": 9}, **FEW)
    [row] = answer.facts["encounters"]
    assert row["life_lost_before"] > 0.9 > 0.6 > row["life_lost_after"]
    assert (
        yaml.safe_load(answer.facts["proposal"])["creatures"]["thug"]["v2"]["ddm"]
        == answer.frame["ddm"][0]
        < 9
    )


def test_own_encounters_play_with_creatures_like_a_base_or_are_named():
    kin = {"base": {"v1": {"combat": 1}}, "cub": {"like": "base", "v1": {"hp": 3}}, "beast": BEAST}
    source = game({"foes": {"cub": 3}}, {"name": "den", "foes": ["cub", "beast"]}, **kin)
    rows = sim.convert(source, foes="cub", **FEW)
    assert [row["encounter"] for row in rows.attrs["encounters"]] == ["alley"]
    assert "cannot fight: “den”" in said(rows)


def test_the_search_passes_over_mixes_with_a_foe_that_has_no_groups():
    starts = {name: CREATURES[name]["v2"] for name in ("rat", "thug")}
    search = Search(arena_of(game()), starts, {"rat": [((("rat", 6),), 0.3)]})
    assert list(search.finalists([((("rat", 2), ("thug", 2)), 0.4)], Runner(10, jobs=1))) == ["rat"]


def test_the_proposal_never_replaces_an_input(tmp_path):
    bestiary = tmp_path / "bestiary.yaml"
    bestiary.write_text(text := yaml.safe_dump({"creatures": CREATURES}), encoding="utf-8")
    for path in (bestiary, tmp_path / "proposal.pdf"):
        with pytest.raises(sim.ScenarioError, match=path.name):
            sim.convert(bestiary, propose=path)
    assert bestiary.read_text(encoding="utf-8") == text
