"""What the report opens with, and who it says fights."""

import re

import pandas as pd
import pytest

import sim
from sim.questions.report.measured import with_usual_party
from sim.questions.report.section import Finding, Section, Topic, opening
from sim.scenario import load
from tests.report.test_report import Page

HERO = {"v2": {"attribute": 4, "skill": 4, "hp": 20, "armor": 3, "damage": "1d8+2"}}
CREATURES = {
    "Anne": HERO,
    "rat": {"v2": {"kind": "extra", "ddm": 1}},
    "wyvern": {"v2": {"kind": "boss", "dice": 14, "hp": 60, "armor": 2, "damage": "3d6"}},
}


def game(*encounters):
    usual = {"party": {"Anne": 3}, "system": "v2"}
    return {"creatures": CREATURES, "encounters": [usual | each for each in encounters]}


def written(folder, source, sections="encounters", **options):
    return Page(sim.report(source, out=folder, sections=sections, jobs=1, **options))


def test_missing_grades_are_found_and_each_suggestion_holds(tmp_path):
    rats = [{"name": f"cellar {count}", "foes": {"rat": count}} for count in (1, 2, 3)]
    source = game(*rats, {"name": "peak", "foes": {"wyvern": 1}})
    findings = written(tmp_path, source, trials=1000).texts["findings"]
    assert "V2 has no medium or hard fight at all" in findings and "Bosses make the difference" in findings
    assert "“peak” is deadly in V2" in findings
    assert re.search(r"With \d+ dice in place of 14 for wyvern, “peak” would be hard", findings)
    suggestions = pd.read_csv(tmp_path / "tables" / "encounters-suggestions.csv", encoding="utf-8-sig")
    assert {"medium", "hard"} <= set(suggestions["grade"]) and 0 not in set(suggestions["seed"])
    for row in suggestions.itertuples():
        path, value = row.change.split("=")
        again = sim.run(source, encounter=row.encounter, overrides={path: int(value)}, trials=4000, seed=9)
        assert again["grade"][0] == row.grade
        assert again["life_lost"][0] == pytest.approx(row.life_lost, abs=0.05)


def test_the_foe_who_does_most_is_named_unless_the_grade_is_expected(tmp_path):
    peak = {"name": "peak", "foes": {"rat": 2, "wyvern": 1}}
    assert "With wyvern left out" in written(tmp_path, game(peak), trials=200).texts["findings"]
    expected = written(tmp_path, game(peak | {"expect": {"grade": "deadly"}}), trials=200)
    assert "is deadly in" not in expected.texts["findings"]


def test_a_series_shows_its_sides_and_where_runs_end(tmp_path):
    steps = [{"foes": {"rat": 2}}, {"rest": 0.5}, {"name": "nest", "foes": {"rat": 18}}]
    source = game({"name": "sewers", "allies": {"guard": 1}, "fights": steps})
    page = written(tmp_path, source, "encounters,series", trials=500)
    assert re.search(
        r"“nest” ends the most.*× rat in place of 18 in “nest”", page.texts["findings"], re.DOTALL
    )
    sides = pd.read_csv(tmp_path / "tables" / "encounters-sides.csv", encoding="utf-8-sig").iloc[0]
    assert (sides["party"], sides["allies"]) == ("3\u00a0×\u00a0Anne", "guard")
    assert re.fullmatch(r"2.×.rat → rest .*50%.* → nest: 18.×.rat", sides["foes"])
    assert re.search(r"Anne\s+yours.*guard\s+built-in", page.texts["creatures"], re.DOTALL)
    links = {
        attributes["href"] for tag, attributes, section in page.tags if (tag, section) == ("a", "encounters")
    }
    anchors = {f"#{each['id']}" for tag, each, _section in page.tags if tag == "td" and "id" in each}
    assert len(anchors) == 3 and anchors <= links


def test_two_files_creatures_of_one_name_are_told_apart(tmp_path):
    first = game({"name": "cellar", "foes": {"rat": 1}})
    second = game({"name": "attic", "foes": {"rat": 1}})
    second["creatures"] = CREATURES | {"rat": {"v2": {"kind": "extra", "ddm": 2}}}
    appendix = written(tmp_path, [first, second], trials=20).texts["creatures"]
    assert (appendix.count("Anne"), appendix.count("ddm 1"), appendix.count("ddm 2")) == (1, 1, 1)


def test_the_ddm_table_is_for_the_party_that_most_encounters_have(tmp_path):
    sizes = {"duel": 1, "duel again": 1, "crowd": 5, "pair": 2, "pair again": 2}
    source = game(*({"name": name, "party": {"Anne": size}, "foes": "rat"} for name, size in sizes.items()))
    assert [each.name for each in with_usual_party(load(source))] == ["pair", "pair again"]
    assert (
        "in 2 of 5 encounters: 2\u00a0×\u00a0Anne" in written(tmp_path, source, "ddm", trials=20).texts["ddm"]
    )
    fights = pd.read_csv(tmp_path / "tables" / "ddm-fights.csv", encoding="utf-8-sig")
    assert set(zip(fights["dice"], fights["party_size"], strict=True)) == {(8, 2)}


def test_only_the_seven_most_pressing_findings_open_the_report():
    section = Section("any", "", headlines=[Finding(topic, "") for topic in reversed(Topic)])
    assert [finding.topic for finding, _section in opening([section])] == list(Topic)[:7]
