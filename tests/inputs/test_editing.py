"""An edit changes the text that it concerns, and no other byte."""

import re
from difflib import SequenceMatcher
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.fields.spellings import Verbatim
from sim.scenario.editing import ScenarioText, encounter_route, moved, with_count, with_stat

FILES = {path.stem: path.read_text("utf-8") for path in (Path(__file__).parents[1] / "web/files").iterdir()}
FRENCH = """\
# Mon jeu
inclure: bêtes.csv # les miennes
créatures:
  rat: &rat {v1: {combat: +1, PV: 3}} # petit
  gros rat:
    <<: *rat
rencontres:
  - nom: cave
    groupe: &nous {guerrier: 1} # les héros
    ennemis: {rat: 2}
    balayage: {ennemis.rat: 1..4}
  # la suite
  - {nom: grenier, groupe: *nous, ennemis: [rat, rat]}
"""
ODD = """\
%YAML 1.1
--- # start
include:
- a.csv   # first
- 'b c.yaml'
\t
v1:\u00a0&rules # a\ttab
   critical: !!str True
   range: &far 010
   shields:
      "é😀 #1": *far
      blank:
creatures: { # in brackets
  a: &a {v1: &one {hp: 1, ca: 2}},  # after a
  b: {<<: *a, v2: {ddm: 1},},
  # before c
  c: {v1: {<<: [*one, {soak: 1}], hp: 5, flag}}, d: *a
}
encounters:
  - # opens
    name: |
      two
      lines

  # between
  - &second
    name: "x"
    <<: {party: [a: 1, b, {c: 2}]}
    v1:
      <<: *rules
      <<: {approach: *far}
      range: 3
  - foes: # who
    - - a
      - b
    -
    name: last
  - *second
..."""
TEXTS = [FRENCH, ODD, *FILES.values()]
AWKWARD = [
    "no",
    "null",
    "~",
    "",
    "010",
    "a: b",
    "#x",
    "x #y",
    "*a",
    "[",
    "1,5",
    "?x",
    ":x",
    "- x",
    "-",
    "a:\u00a0b",
]
WORDS = st.sampled_from(AWKWARD) | st.text(max_size=5)
NAMES = WORDS.map(lambda name: Verbatim(f"{name}z")) | st.sampled_from(AWKWARD[:3]).map(Verbatim)
VALUES = st.recursive(
    WORDS | st.none(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner, max_size=1),
    max_leaves=4,
)


def plain(tree):
    """With no alias."""
    if isinstance(tree, dict):
        return {key: plain(value) for key, value in tree.items()}
    return [plain(value) for value in tree] if isinstance(tree, list) else tree


def places(tree, route=()):
    """Each block and list, with the route to it."""
    if isinstance(tree, dict | list):
        yield route, tree
        for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from places(value, (*route, key if isinstance(key, int) else Verbatim(key)))


def comments(text):
    return re.findall(r"(?:^| )(# .*)", text, re.MULTILINE)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.sampled_from(TEXTS), st.data())
def test_random_edits_change_their_own_value_and_keep_the_rest(before, data):
    text = ScenarioText(before)
    for _ in range(3):
        wanted, old = plain(text.tree), text
        route, branch = data.draw(st.sampled_from(list(places(wanted))))
        keys = list(map(Verbatim, branch) if isinstance(branch, dict) else range(len(branch)))
        action, value = (
            data.draw(st.sampled_from(["add", "put", "remove"][: 3 if keys else 1])),
            data.draw(VALUES),
        )
        if action != "add":
            key = data.draw(st.sampled_from(keys))
            lost = branch[key]
            text = text.remove((*route, key)) if action == "remove" else text.put((*route, key), value)
            branch.pop(key) if action == "remove" else branch.__setitem__(key, value)
        elif isinstance(branch, list):
            key, lost = data.draw(st.integers(0, len(branch))), None
            text = text.insert((*route, key), value)
            branch.insert(key, value)
        else:
            key, lost = Verbatim(f"new {len(text.text)}"), None
            text = text.put((*route, key), value)
            branch[key] = value
        assert plain(text.tree) == wanted
        if action != "remove" and not isinstance(lost, dict | list):
            assert comments(text.text) == comments(old.text) or "# " in f"{lost}{value}"
        if "*" not in old.text and not isinstance(lost, dict | list) and text.text.count("\n") > 1:
            changes = SequenceMatcher(None, old.text.split("\n"), text.text.split("\n"), False).get_opcodes()
            assert sum(end - start for kind, start, end, *_ in changes if kind != "equal") <= 2


@pytest.mark.parametrize(
    ("route", "value", "old", "new"),
    [
        (("encounters", 0, "foes", Verbatim("rat")), 5, "{rat: 2}", "{rat: 5}"),
        (("encounters", 0, "max_rounds"), 9, "1..4}\n", "1..4}\n    rounds_max: 9\n"),
        (("encounters", 1, "party", "warrior"), 3, "*nous", "{guerrier: 3}"),
        (("include", 1), "b.csv", "bêtes.csv", "[bêtes.csv, b.csv]"),
        (("v1", "critical"), "double", "rat]}\n", "rat]}\nv1:\n  critique: double\n"),
        (("creatures", Verbatim("gros rat"), "v1", "hp"), 9, "*rat\n", "*rat\n    v1: {combat: +1, PV: 9}\n"),
    ],
)
def test_a_key_is_found_in_any_spelling_and_a_new_one_is_in_the_files_language(route, value, old, new):
    assert ScenarioText(FRENCH).put(route, value).text == FRENCH.replace(old, new)


def test_an_alias_is_spelt_out_only_if_the_edit_would_reach_through_it():
    before = FILES["anchors"]
    after = with_stat(ScenarioText(before), "Garde", ("v1", "hp"), 13).text
    spelt = "{v1: {combat: 4, pv: 12, arme: épée longue}, v2: {type: figurant, DdM: 2}}"
    assert after == before.replace("pv: 12", "pv: 13").replace("*garde", spelt)


def test_the_anchors_of_what_is_removed_move_to_their_first_alias():
    after = ScenarioText(FILES["anchors"]).remove(("creatures", Verbatim("Garde"))).text
    assert comments(after) == [each for each in comments(FILES["anchors"]) if each != "# moyen"]
    assert "Garde 2: {v1: &base {combat: 4" in after and "<<: *base" in after


@pytest.mark.parametrize("name", ["Vieux chien", "Spectre", "Mannequin"])
def test_removing_a_creature_takes_its_lines_alone(name):
    after = ScenarioText(FILES["comments"]).remove(("creatures", Verbatim(name))).text
    assert after == re.sub(rf"  {name}:\n(    .*\n)+", "", FILES["comments"])


def test_removing_what_is_not_there_changes_nothing():
    assert ScenarioText(FRENCH).remove(("v1", "critical")).text == FRENCH


def test_a_name_that_differs_only_by_its_case_is_another():
    assert ScenarioText("Rat: 1\nrat: 2\n").remove((Verbatim("rat"),)).text == "Rat: 1\n"


@pytest.mark.parametrize("name", AWKWARD)
def test_any_name_reads_back(name):
    text = ScenarioText(FRENCH).rename(("creatures", Verbatim("rat")), name)
    assert list(text.at("creatures")) == [name, "gros rat"]


def test_an_edit_that_would_not_read_back_is_refused():
    with pytest.raises(sim.ScenarioError, match="creatures"):
        ScenarioText(FRENCH).rename(("creatures", Verbatim("rat")), "gros rat")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ends", [["\r\n"], ["\r"], ["\n", "\r\n"]])
def test_a_file_keeps_its_encoding_and_its_line_ends(tmp_path, encoding, ends):
    text = "".join(line + ends[place % len(ends)] for place, line in enumerate(FRENCH.splitlines()))
    (path := tmp_path / "a.yaml").write_bytes(text.encode(encoding))
    edited = ScenarioText.read(path).put(("encounters", 1, "name"), "château")
    assert edited.data == text.replace("grenier", "château").encode(encoding)


def test_a_letter_that_the_encoding_lacks_is_kept(tmp_path):
    (path := tmp_path / "a.yaml").write_bytes(FRENCH.encode("cp1252"))
    path.write_bytes(ScenarioText.read(path).put(("encounters", 1, "name"), "Łódź").data)
    assert ScenarioText.read(path).text == FRENCH.replace("grenier", "Łódź")


@pytest.mark.parametrize(
    ("before", "count", "after"),
    [
        ("{gobelin: 2, wolf: 1}", 5, "{gobelin: 5, wolf: 1}"),
        ("{gobelin: 2, wolf: 1}", None, "{wolf: 1}"),
        ("Goblin", 5, "{Goblin: 5}"),
        ("wolf", 5, "{wolf: 1, goblin: 5}"),
        ("none", 5, "{goblin: 5}"),
        ("[goblin, wolf, goblin]", 5, "[{goblin: 5}, wolf]"),
        ("[wolf, goblin: 2, gobelin]", 5, "[wolf, goblin: 5]"),
        ("[wolf, goblin: 2]", None, "[wolf]"),
        ("[wolf]", 1, "[wolf, goblin]"),
    ],
)
def test_a_head_count_is_set_however_the_side_is_written(before, count, after):
    text = ScenarioText(f"encounters: {{name: a, allies: {before}}}")
    edited = with_count(text, (*encounter_route(text, "a"), "allies"), "goblin", count)
    assert edited.text == text.text.replace(before, after)


@pytest.mark.parametrize(
    ("creature", "route", "after"),
    [
        ("a", ("ranged", "skill"), "  a: {v1: {ranged: {weapon: sling, skill: 7}, armor: hide}}\n"),
        ("a", ("ca",), "  a: {v1: {ranged: sling, ca: 7}}\n"),
        ("orc", ("hp",), "  a: {v1: {ranged: sling, armor: hide}}\n  orc:\n    like: orc\n    v1: {hp: 7}\n"),
    ],
)
def test_a_stat_is_set_as_the_format_allows(creature, route, after):
    text = ScenarioText("creatures:\n  a: {v1: {ranged: sling, armor: hide}}\n")
    assert with_stat(text, creature, ("v1", *route), 7).text == f"creatures:\n{after}"


def test_only_a_built_in_creatures_name_is_put_into_french():
    text = with_stat(with_stat(ScenarioText(FRENCH), "wolf", ("v1", "hp"), 1), "hide", ("v1", "hp"), 1)
    assert list(text.at("creatures"))[2:] == ["loup", "hide"]


def test_includes_follow_a_file_to_another_folder(tmp_path):
    after = moved(ScenarioText(FRENCH), tmp_path / "jeu", tmp_path / "essais" / "2")
    assert after.text == FRENCH.replace("bêtes.csv", "../../jeu/bêtes.csv")
