import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sim.web.editing import REMOVE, Edit, Name, edited, lost_comments, tree_of, value_at

FRENCH = """\
# Mon jeu
créatures:
  rat: &rat {v1: {combat: 1, PV: 3}} # petit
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


def test_an_edit_changes_its_value_and_nothing_else():
    after = edited(FRENCH, [Edit(("encounters", 0, "foes", Name("rat")), "5")])
    assert after == FRENCH.replace("{rat: 2}", "{rat: 5}")


def test_a_key_is_found_under_any_spelling_and_a_new_one_is_in_the_files_language():
    edits = [Edit(("creatures", Name("rat"), "v1", key), "7") for key in ("hp", "health")]
    assert tree_of(edited(FRENCH, edits))["créatures"]["rat"]["v1"] == {
        "combat": "1",
        "PV": "7",
        "santé": "7",
    }


@pytest.mark.parametrize("place", [0, 1])
def test_an_edit_does_not_reach_through_an_alias(place):
    after = edited(FRENCH, [Edit(("encounters", place, "party", Name("guerrier")), "3")])
    assert value_at(tree_of(after), "encounters", place, "party") == {"guerrier": "3"}
    assert value_at(tree_of(after), "encounters", 1 - place, "party") == {"guerrier": "1"}
    assert lost_comments(FRENCH, after) == []


@pytest.mark.parametrize(("changed", "other"), [("rat", "gros rat"), ("gros rat", "rat")])
def test_an_edit_does_not_reach_through_a_merge(changed, other):
    after = edited(FRENCH, [Edit(("creatures", Name(changed), "v1", "hp"), "9")])
    creatures = tree_of(after)["créatures"]
    assert (creatures[changed]["v1"]["PV"], creatures[other]["v1"]["PV"]) == ("9", "3")
    assert lost_comments(FRENCH, after) == []


def test_a_lone_entry_becomes_a_list():
    after = edited("include: a.csv # mine\n", [Edit(("include", 1), "b.csv", insert=True)])
    assert tree_of(after) == {"include": ["a.csv", "b.csv"]}
    assert "# mine" in after


def test_removing_what_is_not_there_adds_nothing():
    assert edited(FRENCH, [Edit(("v1", "critical"), REMOVE)]) == FRENCH


def test_text_that_only_our_reader_takes_keeps_its_values():
    pasted = "# kept?\nformat:\u00a01\ngrades: {easy: 010, hard: 1_0}\n"
    after = edited(pasted, [Edit(("v1", "critical"), "double")])
    assert tree_of(after) == tree_of(pasted) | {"v1": {"critical": "double"}}


def test_a_hash_in_a_name_is_no_comment():
    assert lost_comments("a: 'room #1' # one\nb: c#d\n#two\n", "a: x # one\n") == ["#two"]


ODD = st.sampled_from(
    ["no", "null", "~", "010", "1.50", "1e3", "<<", "a: b", "#x", "*a", "[", "1,5", "2020-01-01"]
)
WORDS = ODD | st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=8)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(WORDS.filter(lambda name: name != "<<"), WORDS)
def test_any_name_and_value_read_back_as_typed(name, value):
    after = edited(FRENCH, [Edit(("v1", "shields"), {Name(name): value})])
    assert tree_of(after) == tree_of(FRENCH) | {"v1": {"boucliers": {name: value}}}
    assert lost_comments(FRENCH, after) == []
    assert yaml.compose(after)
