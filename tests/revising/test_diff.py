"""What a revision changed, what it did, and which change did it."""

import copy
import re

import pytest
import yaml

import sim
from tests.support import said, scenario

OLD = scenario(
    {"name": "alley", "foes": {"thug": 2}, "expect": {"win_rate": "0.4..1"}},
    {"name": "den", "party": {"knight": 2}, "foes": {"bruiser": 2, "goblin": 1}},
    {"name": "yard", "foes": "goblin"},
    {"name": "cellar", "fights": [{"foes": "goblin"}, {"rest": 0.5}, {"foes": {"wolf": 1}}]},
    creatures={"bruiser": {"like": "thug", "v1": {"combat": 3}}, "idle": {"like": "orc"}},
    abilities={"sting": {"like": "venom", "save": 0.4}},
)
del OLD["encounters"][3]["foes"]


def revised(*edits):
    """Each edit is the keys that lead to a value, then that value, or ... to take it out."""
    new = copy.deepcopy(OLD)
    for *keys, last, value in edits:
        holder = new
        for key in keys:
            holder = holder[key] if isinstance(holder, list) else holder.setdefault(key, {})
        if value is ...:
            del holder[last]
        else:
            holder[last] = value
    return new


def changes(old, new):
    rows = sim.diff(old, new, show="changes").astype(object)
    return rows.where(rows.notna(), None).values.tolist()


@pytest.mark.parametrize(
    ("edits", "rows"),
    [
        ([("creatures", "thug", "v1", "hp", 9)], [["thug.v1.hp", 5, 9, None]]),
        ([("creatures", "thug", "v1", "combat", 4)], [["thug.v1.combat", 2, 4, None]]),
        ([("creatures", "bruiser", "v1", "hp", 9)], [["bruiser.v1.hp", 5, 9, None]]),
        ([("creatures", "thug", "level", 3)], [["thug.level", None, 3, None]]),
        ([("creatures", "idle", "v2", "ddm", 4)], [["idle.v2.ddm", 2, 4, None]]),
        ([("creatures", "goblin", {"like": "goblin", "v1": {"hp": 50}})], [["goblin.v1.hp", 5, 50, None]]),
        ([("creatures", "thug", "abilities", ["rage"])], [["thug.abilities", "[]", "[rage]", None]]),
        ([("abilities", "sting", "save", 0.6)], [["abilities.sting.save", 0.4, 0.6, None]]),
        ([("house_rules", "party", ["escalation"])], [["house_rules.party", "[]", "[escalation]", None]]),
        ([("v1", "critical", "double")], [["v1.critical", "health", "double", None]]),
        ([("v1", "armors", "chain_shirt", "bonus", 6)], [["v1.armors.chain_shirt.bonus", 4, 6, None]]),
        ([("grades", "easy", 0.3)], [["grades.easy", 0.25, 0.3, None]]),
        ([("encounters", 1, "v2", "mode", "detailed")], [["v2.mode", "generic", "detailed", "den"]]),
        ([("encounters", 1, "foes", "wolf", 2)], [["foes.wolf", 0, 2, "den"]]),
        ([("encounters", 2, "surprised", "party")], [["surprised", "none", "party", "yard"]]),
        ([("encounters", 2, "name", "court")], [["name", "yard", "court", "court"]]),
        ([("encounters", 2, ...)], [["encounters", "yard", None, "yard"]]),
        ([("encounters", 2, "system", "v1")], [["system", "[v1, v2]", "[v1]", "yard"]]),
        (
            [("encounters", 0, "expect", "win_rate", "0.5..1")],
            [["expect.win_rate", "0.4..1", "0.5..1", "alley"]],
        ),
        ([("encounters", 3, "fights", 1, "rest", 0.25)], [["fights.2.rest.hp", 0.5, 0.25, "cellar"]]),
        ([("encounters", 3, "fights", 2, "foes", "wolf", 2)], [["fights.3.foes.wolf", 1, 2, "cellar"]]),
    ],
)
def test_each_change_is_listed_once_and_made_alone_it_is_the_whole_effect(edits, rows):
    new = revised(*edits)
    assert changes(OLD, new) == rows
    effects, causes = (sim.diff(OLD, new, show=view, trials=40) for view in ("effects", "causes"))
    moved = effects[(effects["metric"] == "life_lost") & (effects["difference"].abs() > 0)]
    columns = ["encounter", "system", "difference"]
    assert causes[causes["difference"] != 0][columns].values.tolist() == moved[columns].values.tolist()
    assert set(causes["path"]) <= {rows[0][0]}


def test_another_spelling_or_order_is_no_change(tmp_path):
    (tmp_path / "old.yaml").write_text(
        "creatures: {guard2: {v1: {combat: 4, hp: 9, weapon: longsword, abilities: [venom]}}}\n"
        "encounters: [{name: a, party: [guard2, warrior], foes: {goblin: 2}, sweep: {foes.goblin: 1..2}}]"
    )
    (tmp_path / "gardes.csv").write_text(
        "nom;combat;pv;arme;santé;v1.abilities\nguard2;4;9;Épée longue;10;venin", "utf-8"
    )
    (tmp_path / "new.yaml").write_text(
        "inclure: gardes.csv\nv1: {critique: santé}\n"
        "rencontres: [{nom: a, groupe: [guerrier, guard2], ennemis: [gobelin, gobelin], "
        "balayage: {ennemis.gobelin: [1, 2]}}]",
        "utf-8",
    )
    assert changes(tmp_path / "old.yaml", tmp_path / "new.yaml") == []
    effects = sim.diff(tmp_path / "old.yaml", tmp_path / "new.yaml", trials=10**9)
    assert len(effects) == 10 and not effects[["difference", "low", "high"]].to_numpy().any()


def test_the_order_of_a_side_is_a_change_where_picks_are_listed():
    old = revised(("v2", "foes_pick", "listed"))
    new = revised(("v2", "foes_pick", "listed"), ("encounters", 1, "foes", {"goblin": 1, "bruiser": 2}))
    assert [row[0] for row in changes(old, new)] == ["foes"]


def test_the_effects_are_those_of_compare_and_of_run():
    new = revised(
        ("creatures", "thug", "v1", "hp", 30),
        ("encounters", 2, {"name": "roof", "party": "knight", "foes": "orc"}),
    )
    effects = sim.diff(OLD, new, trials=200).set_index(["encounter", "system", "metric"])
    compared = sim.compare(OLD, vs="thug.v1.hp=30", trials=200).set_index(["encounter", "system", "metric"])
    columns = ["a", "b", "difference", "low", "high"]
    assert effects.loc["alley", "v1"][columns].equals(compared.loc["alley", "v1"][columns])
    ran = sim.run(new, trials=200).set_index(["encounter", "system"])
    roof, yard = (effects.loc[name, "v1", "life_lost"] for name in ("roof", "yard"))
    assert (roof["b"], roof["grade_b"]) == tuple(ran.loc["roof", "v1"][["life_lost", "grade"]])
    assert roof[["a", "grade_a", "difference"]].isna().all() and yard[["b", "grade_b"]].isna().all()


def test_it_opens_with_what_broke_and_its_main_cause():
    new = revised(("creatures", "thug", "v1", "combat", 9), ("creatures", "knight", "v1", "hp", 11))
    _headline, first, *_others = sim.diff(OLD, new, trials=500).attrs["findings"]
    assert first.startswith("“alley” (V1) goes from") and "fails its expectation" in first
    assert "Main cause: Combat for thug, 2 → 9" in first


def test_causes_that_act_on_one_another_are_said_not_to_add_up():
    new = revised(("creatures", "thug", "v1", "combat", 12), ("creatures", "knight", "v1", "combat", -5))
    assert "do not add up to the whole effect in" in said(sim.diff(OLD, new, trials=500, encounter="alley"))


def test_a_change_may_need_what_only_the_new_version_defines():
    new = revised(
        ("v1", "weapons", "maul", "damage", "3d8"),
        ("creatures", "thug", "v1", "weapon", "maul"),
        ("creatures", "brute", {"like": "ogre"}),
        ("encounters", 0, "foes", "brute", 1),
    )
    causes = sim.diff(OLD, new, show="causes", encounter="alley", system="v1", trials=200).set_index("path")
    assert (causes.loc[["thug.v1.weapon", "foes.brute"], "low"] > 0).all()


def test_compare_takes_a_file_with_encounters_for_a_revision(tmp_path):
    (tmp_path / "new.yaml").write_text(yaml.safe_dump(revised(("encounters", 0, "foes", "thug", 5))))
    compared = sim.compare(OLD, vs_file=tmp_path / "new.yaml", trials=100)
    assert compared.equals(sim.diff(OLD, tmp_path / "new.yaml", trials=100)) and compared["low"].max() > 0


def test_a_report_opens_with_it(tmp_path):
    (tmp_path / "old.yaml").write_text(yaml.safe_dump(OLD))
    new = revised(("encounters", 0, "foes", "thug", 5))
    page = sim.report(new, since=tmp_path / "old.yaml", out=tmp_path / "out", sections="sweeps", trials=100)
    headline = sim.diff(OLD, new, trials=100).attrs["findings"][0]
    assert f"1. {headline}" in (page.parent / "report.md").read_text(encoding="utf-8")


def test_a_long_revision_shows_the_grades_that_change(tmp_path):
    """Moving a cut point alters no fight, which must not hide the grades that it changes."""
    old = scenario(*({"name": f"gang {count}", "foes": {"thug": count}} for count in range(1, 9)))
    new = old | {"grades": {"trivial": 0.01, "easy": 0.02, "medium": 0.03, "hard": 0.04}}
    effects = sim.diff(old, new, trials=40, out=tmp_path / "diff.md").query("metric == 'life_lost'")
    moved = effects[effects["grade_a"] != effects["grade_b"]]
    rows = re.findall(r"^\| (gang \d) \| (V\d)", (tmp_path / "diff.md").read_text("utf-8"), re.MULTILINE)
    assert 0 < len(moved) < len(effects)
    assert rows == list(zip(moved["encounter"], moved["system"].str.upper(), strict=True))


def test_a_renamed_encounter_has_its_new_name_in_every_table():
    new = revised(("encounters", 2, "name", "court"), ("v1", "critical", "double"))
    for show in ("effects", "causes"):
        assert {"yard", "court"} & set(sim.diff(OLD, new, show=show, trials=20)["encounter"]) == {"court"}


def test_a_sweep_that_gains_a_point_is_no_new_encounter():
    old, new = (scenario({"sweep": {"foes.thug": values}}) for values in ("1..2", "1..3"))
    assert len(sim.diff(old, new, trials=20).attrs["findings"]) == 1


def test_a_range_of_grades_is_told_in_french(tmp_path):
    new = revised(("encounters", 0, "expect", {"grade": "easy..medium"}))
    sim.diff(OLD, new, show="changes", lang="fr", out=tmp_path / "told.txt")
    assert "facile..moyen" in (tmp_path / "told.txt").read_text(encoding="utf-8")


def test_a_value_that_was_worked_out_is_given_as_it_stood():
    orc = {"like": "orc", "v2": {"power": 5}}
    assert changes(OLD, revised(("creatures", "idle", orc))) == [["idle.v2.power", 2, 5, None]]
    bare = {"like": "warrior", "v1": {"ca": 1}}
    old, new = (revised(("creatures", "idle", each)) for each in ({"like": "warrior"}, bare))
    assert ["idle.v1.ca", 7, 1, None] in changes(old, new)


def test_names_in_conditions_and_tags_are_the_same_in_french():
    def written(fire, undead, magical):
        ward = {"if": {"against": [fire]}, "to": "allies", "except": undead, "soak": 2}
        return revised(("abilities", "ward", ward), ("creatures", "thug", "tags", [undead, magical]))

    assert changes(written("fire", "undead", "magical"), written("feu", "mort-vivant", "magique")) == []


def test_an_ability_written_in_place_is_the_same_in_french():
    english = revised(("creatures", "thug", "abilities", [{"like": "breath", "damage": "2d6"}]))
    french = revised(("creatures", "thug", "abilities", [{"comme": "Souffle", "dommages": "2d6"}]))
    assert changes(english, french) == []
