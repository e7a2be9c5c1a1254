"""The format of allies and of series, and the paths that reach them."""

from fractions import Fraction

import pytest
import yaml
from jsonschema import Draft7Validator

import sim
from sim.arena.opening import first_fight
from sim.engine.fight import Rest
from sim.errors import collected_warnings
from sim.scenario import Scenario, Selection, counts_of, load
from tests.inputs.support import DUEL, faults, fights, loaded, only_fault, write

BARROW = """\
encounters:
  - name: barrow
    party: {warrior: 2}
    allies: {guard: 1}
    surprised: party
    v1: {critical: double}
    fights:
      - {name: gate, foes: {goblin: 4}, surprised: foes}
      - rest: 0.5
      - {foes: {wolf: 2}, v1: {critical: none}, max_rounds: 7}
      - {name: St. Tomb, foes: {orc: 1, goblin: 1}, surprised: none}
"""
TUMULUS = """\
rencontres:
  - nom: barrow
    groupe: {guerrier: 2}
    alliés: garde
    surpris: groupe
    v1: {critique: doublé}
    combats:
      - {nom: gate, ennemis: {gobelin: 4}, surpris: ennemis}
      - repos: {pv: 50 %, santé: 0, relever: non, utilisations: non}
      - {ennemis: [loup, loup], v1: {critique: aucun}, rounds_max: 7}
      - {nom: St. Tomb, ennemis: [orque, gobelin], surpris: aucun}
"""
QUICK = {"trials": 50, "jobs": 1}


def setups(text, **selection):
    return [each.setup for each in loaded(text, **selection)]


def series(*steps, more=""):
    return f"encounters:\n  - name: a\n    party: warrior\n    {more}\n    fights:\n" + "".join(
        f"      - {step}\n" for step in steps
    )


def test_each_fight_has_its_own_keys_or_else_the_encounter_s():
    [encounter] = loaded(BARROW, system="v1")
    assert [
        (each.number, each.name, each.situation.surprised, each.situation.max_rounds, each.settings.critical)
        for each in encounter.fights
    ] == [
        (1, "gate", "foes", 100, "double"),
        (3, "", "party", 7, "none"),
        (4, "St. Tomb", "none", 100, "double"),
    ]
    assert counts_of(encounter.foes) == {"goblin": 5, "wolf": 2, "orc": 1}
    assert encounter.setup.then == (Rest(hp=Fraction(1, 2)), *(each.setup for each in encounter.fights[1:]))
    assert [each.allies for each in encounter.setup.fights] == [1, 1, 1]
    assert [entry.name for entry in encounter.setup.lineups[0]] == ["warrior", "guard"]


def test_french_is_the_same_series_and_both_fit_the_schema():
    assert fights(TUMULUS) == fights(BARROW)
    validator = Draft7Validator(sim.schema())
    texts = BARROW, TUMULUS, BARROW.replace("rest:", "rset:"), TUMULUS.replace("relever", "relver")
    assert [validator.is_valid(yaml.safe_load(text)) for text in texts] == [True, True, False, False]


def test_a_series_of_one_fight_is_that_fight():
    assert setups(series("{foes: orc, surprised: foes}")) == setups(
        "encounters: {name: a, party: warrior, foes: orc, surprised: foes}"
    )


PATHS = [
    ("allies.guard", 3, "{guard: 1}", "{guard: 3}"),
    ("allies.archer", 1, "{guard: 1}", "{guard: 1, archer: 1}"),
    ("allies", "none", "{guard: 1}", "[]"),
    ("fights.gate.foes.goblin", 2, "{goblin: 4}", "{goblin: 2}"),
    ("fights.St. Tomb.foes.orc", 2, "{orc: 1,", "{orc: 2,"),
    ("combats.3.ennemis.loup", 5, "{wolf: 2}", "{wolf: 5}"),
    ("fights.3.foes.ogre", 1, "{wolf: 2}", "{wolf: 2, ogre: 1}"),
    ("fights.3.foes", "ogre", "{wolf: 2}", "ogre"),
    ("fights.3.max_rounds", 9, "max_rounds: 7", "max_rounds: 9"),
    ("fights.gate.surprised", "none", "surprised: foes", "surprised: none"),
    ("fights.3.v1.critical", "health", "{critical: none}", "{critical: health}"),
    ("fights.2.rest", 0.25, "rest: 0.5", "rest: 0.25"),
    ("fights.2.rest.hp", 1, "rest: 0.5", "rest: 1"),
    ("fights.2.rest.revive", True, "rest: 0.5", "rest: {hp: 0.5, revive: true}"),
    ("surprised", "foes", "surprised: party", "surprised: foes"),
    ("v1.critical", "none", "{critical: double}", "{critical: none}"),
]


@pytest.mark.parametrize(("path", "value", "old", "new"), PATHS)
def test_a_path_does_what_editing_the_file_does(path, value, old, new):
    expected = setups(BARROW.replace(old, new))
    assert expected != setups(BARROW)
    assert setups(BARROW, overrides={path: value}) == expected
    swept = loaded(f"{BARROW}    sweep: {{{path}: [{value}]}}\n")
    assert [each.setup for each in swept] == expected
    if not path.endswith(".foes"):
        assert swept[0].point == {path: value}


def test_a_path_without_a_step_reaches_every_fight():
    paths = {"fights.4.v1.critical": "none", "v1.critical": "health", "goblin.v1.hp": 9, "foes.goblin": 2}
    [encounter] = loaded(BARROW, overrides=paths, system="v1")
    assert [each.settings.critical for each in encounter.fights] == ["health", "health", "none"]
    goblins = [foe for each in encounter.fights for foe in each.foes if foe.name == "goblin"]
    assert [(foe.copies, foe.creature.hp) for foe in goblins] == [(2, 9), (2, 9)]
    swept = loaded(BARROW + "    sweep: {foes.goblin: 2..3}", system="v1")
    assert [each.point["foes.goblin"] for each in swept] == [2, 3]


def test_a_name_and_a_number_are_one_step():
    swept = BARROW + "    sweep: {fights.gate.foes.goblin: 1..5}\n"
    assert [each.point for each in loaded(swept, overrides={"fights.1.foes.goblin": 2}, system="v1")] == [
        {"fights.gate.foes.goblin": 2}
    ]
    only_fault(BARROW, "given twice", overrides={"fights.1.max_rounds": 2, "fights.gate.max_rounds": 3})


def test_a_fight_named_with_a_number_is_found_by_that_name():
    rooms = series("{name: 1, foes: orc}", "rest: 1", "{name: 2, foes: orc}")
    [encounter] = loaded(rooms, overrides={"fights.2.foes.orc": 3}, system="v1")
    assert [each.foes[0].copies for each in encounter.fights] == [1, 3]


def test_a_step_s_path_leaves_other_encounters_alone():
    text = BARROW + "  - {name: b, party: warrior, foes: goblin}\n"
    before, after = (
        setups(text, system="v1"),
        setups(text, system="v1", overrides={"fights.1.foes.goblin": 9}),
    )
    assert [old == new for old, new in zip(before, after, strict=True)] == [False, True]


def test_vs_vs_file_and_solve_reach_a_later_fight_and_the_allies():
    scenario, options = write(BARROW), {"system": "v1", **QUICK}
    for name in ("wolf", "guard"):
        change = write(f"creatures: {{{name}: {{v1: {{combat: 15}}}}}}", "change.yaml")
        by_file = sim.compare(scenario, vs_file=change, **options)
        assert by_file["difference"].any()
        assert by_file.equals(sim.compare(scenario, vs={f"{name}.v1.combat": 15}, **options))
    assert sim.compare(scenario, vs={"fights.3.foes.ogre": 2}, **options)["difference"].any()
    solved = sim.solve(scenario, vary="fights.3.foes.ogre=0,9", target="win_rate=0.01", **options)
    assert list(solved["value"]) == [9]


@pytest.mark.parametrize("name", ["fights", "allies", "rest"])
def test_a_creature_may_have_a_key_s_name(name):
    def hit_points(text):
        return [each.foes[0].creature.hp for each in loaded(text, system="v1")]

    text = DUEL + "    sweep: {bob.v1.hp: [3, 4], foes.bob: [1]}\n"
    assert hit_points(text.replace("bob", name)) == hit_points(text) == [3, 4]


ORC = "foes: orc"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (series("rest: 1", ORC), [":6:", "fights.1", "starts and ends with a fight"]),
        (series(ORC, "rest: 1"), [":7:", "fights.2", "starts and ends with a fight"]),
        (series("rest: 1"), ["starts and ends with a fight"]),
        (series(ORC, more="foes: wolf"), [":4:", "fights takes the place of foes"]),
        (series("{foes: orc, v1: {down_at: hp}}"), [":6:", "fights.1.v1.down_at", "whole series"]),
        (series("{name: Gate, foes: orc}", "{name: gate, foes: orc}"), [":7:", "two steps", ":6"]),
        (
            series(ORC, "foes: warrior", more="system: v2"),
            ["fight.yaml:7:", "a hero cannot be among the foes"],
        ),
        (series(ORC, more="allies: {guard: 500}"), [":4:", "501 creatures", "limit of 500"]),
        (series(*[ORC] * 101), ["101 entries", "limit of 100"]),
        (series() + "      []", ["fights", "empty"]),
        (series(ORC, "{rest: 1, foes: orc}", ORC), [":7:", "a step of its own", "foes"]),
        (series(ORC, "rest:", ORC), [":7:", "rest is empty"]),
        (series(ORC, "rest: 50", ORC), [":7:", "fights.2.rest.hp", "not a share"]),
        (series(ORC, "rest: {helth: 1}", ORC), [":7:", "'health'"]),
        (series(ORC, "name: b"), [":7:", "give it foes, or rest"]),
        (series(ORC, "orc"), [":7:", "expected keys"]),
        (series(ORC, "foes: {orc: 0}"), [":7:", "fights.2.foes is empty"]),
        (series(ORC, "foes: gobline"), [":7:", "fights.2.foes", "'goblin'"]),
        (series("{foes: orc, surprised: both}"), [":6:", "fights.1.surprised"]),
        (series(ORC, more="surprised: both"), [":4:", "surprised"]),
        (series("{foes: orc, party: mage}"), [":6:", "unknown key 'party'"]),
        (series(ORC, more="sweep: {foes.wolf: 1..2}"), [":4:", "say which fight"]),
        (series(ORC, more="sweep: {foes: [wolf]}"), [":4:", "say which fight"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_a_bad_series_gets_its_cause(text, words):
    only_fault(text, *words)


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("fights.gaet.foes.goblin", ["no step 'gaet'", "'gate'"]),
        ("fights.9.foes.goblin", ["no step '9'", "1 (gate), 3 and 4 (St. Tomb)"]),
        ("fights.2.foes.goblin", ["step 2 is a rest", "1 (gate), 3"]),
        ("fights.1.rest", ["step 1 is a fight", "rests are at 2"]),
        ("fights.1.v1.down_at", ["whole series"]),
        ("fights.1.goblin", ["paths look like fights.1.foes.goblin"]),
        ("fights", ["paths look like fights.1.foes.goblin"]),
        ("foes", ["say which fight"]),
    ],
)
def test_a_bad_path_into_a_series_gets_its_cause(path, words):
    only_fault(BARROW, *words, overrides={path: 1})


def test_a_series_path_needs_a_series():
    assert "there is none here" in faults(DUEL, overrides={"fights.1.foes.bob": 1})[0]


def test_the_largest_series_loads():
    [encounter] = loaded(series(*[ORC] * 100, more="allies: {guard: 499}"), system="v1")
    assert (len(encounter.setup.fights), encounter.setup.counted) == (100, 1)


def test_a_harmless_later_fight_is_named():
    wall = "creatures: {wall: {v1: {combat: 90, hp: 5, damage: 0}}}\n"
    with collected_warnings() as found:
        load(write(wall + series(ORC, "{name: door, foes: wall}")))
    assert ["'a' (door)" in each.message for each in found] == [True, True]


def test_an_analysis_takes_the_first_fight_without_allies():
    selection = Selection({"fights.1.foes.goblin": 2, "allies.guard": 3})
    arena = first_fight(Scenario.open(write(BARROW), selection), "v1", {"warrior": 1}, {"orc": 1})
    for encounter in (arena.encounter(), arena.on_neutral_ground().encounter()):
        assert (counts_of(encounter.members), encounter.setup.then) == ({"warrior": 2, "goblin": 2}, ())
