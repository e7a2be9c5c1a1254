"""What a designer wrote is read, under whichever name and in whichever form, or else it is named."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import sim
from sim.errors import collected_warnings
from sim.scenario import load
from tests.inputs.support import CREATURES, DUEL, fights, loaded, only_fault, with_block, write

NAMES = ["goblin", "gobelin", "GOBELIN"]
QUICK = {"trials": 50, "jobs": 1}


def against(foe, more=""):
    return f"encounters: [{{name: a, party: warrior, foes: {foe}, system: v1, {more}}}]\n"


def goblin(source, **selection):
    creature = loaded(source, **selection)[-1].foes[0].creature
    return creature.combat, creature.hp


def warnings_of(source):
    with collected_warnings() as found:
        load(source)
    return [str(each).replace("\\", "/") for each in found]


@pytest.mark.parametrize("defined", NAMES[:2])
@pytest.mark.parametrize("named", NAMES)
def test_a_redefined_creature_fights_under_any_of_its_names(defined, named):
    own = f"creatures:\n  {defined}: {{like: {named}, v1: {{combat: 19, hp: 120}}}}\n"
    assert goblin(own + against(named)) == (19, 120)
    assert goblin(f"{own}  chief: {{like: {named}, v1: {{hp: 7}}}}\n" + against("chief")) == (19, 7)
    assert goblin(own + against(defined), overrides={f"{named}.v1.hp": 8}) == (19, 8)
    assert goblin(own + against(defined, f"sweep: {{{named}.v1.hp: [9]}}")) == (19, 9)


@pytest.mark.parametrize("included", NAMES)
@pytest.mark.parametrize("own", NAMES[:2])
def test_a_file_redefines_an_included_creature_under_any_of_its_names(included, own):
    write(f"name;v1.combat;v1.hp\n{included};19;120\n", "beasts.csv")
    start = "include: beasts.csv\n"
    assert goblin(start + against(own)) == (19, 120)
    assert goblin(f"{start}creatures: {{{own}: {{like: {own}, v1: {{hp: 3}}}}}}\n{against(included)}") == (
        19,
        3,
    )
    assert goblin(f"{start}creatures: {{{own}: {{v1: {{combat: 1, hp: 3}}}}}}\n{against(included)}") == (1, 3)


def test_a_file_that_defines_both_names_has_two_creatures():
    own = "creatures: {goblin: {v1: {combat: 1, hp: 2}}, gobelin: {like: goblin, v1: {hp: 3}}}\n"
    assert [goblin(own + against(name)) for name in NAMES[:2]] == [(1, 2), (1, 3)]


@pytest.mark.parametrize("first", ["base", "gobelin"])
def test_a_base_that_is_like_the_other_name_starts_from_the_built_in(first):
    own = "creatures: {base: {like: goblin, v1: {hp: 50}}, gobelin: {like: base, v1: {combat: 19}}}\n"
    foes = {each.name: each.creature for each in loaded(own + against(f"[{first}, base, gobelin]"))[0].foes}
    assert (foes["base"].combat, foes["base"].hp) == (goblin(against("goblin"))[0], 50)
    assert (foes["gobelin"].combat, foes["gobelin"].hp) == (19, 50)


def test_vs_file_changes_a_creature_under_its_other_name():
    scenario = write("creatures: {gobelin: {like: goblin, v1: {combat: 9}}}\n" + against("goblin"))
    change = write("creatures: {goblin: {v1: {hp: 60}}}", "change.yaml")
    by_file = sim.compare(scenario, vs_file=change, **QUICK)
    assert by_file["difference"].any()
    assert by_file.equals(sim.compare(scenario, vs={"gobelin.v1.hp": 60}, **QUICK))


def test_vs_file_names_what_it_does_not_read():
    text = "grades: {easy: 0.3}\ncreatures: {bob: {v1: {hp: 60}}, bbo: {v1: {combat: 1, hp: 2}}}"
    with pytest.warns(sim.ScenarioWarning) as caught:
        sim.compare(write(DUEL), vs_file=write(text, "change.yaml"), **QUICK)
    assert ["grades" in str(caught[0].message), "'bbo'" in str(caught[1].message)] == [True, True]


def test_the_encounters_of_an_included_file_are_named_unless_they_run():
    write(DUEL, "game/act1.yaml")
    book = write("include: act1.yaml\n" + against("bob"), "game/book.yaml")
    assert [each.partition(": an")[0] for each in warnings_of(book)] == [
        "game/act1.yaml: its encounters are not run"
    ]
    assert warnings_of(Path("game")) == []


@pytest.mark.parametrize(
    "text",
    [CREATURES, "v1: {critical: none}", "- {name: b, party: ann, foes: bob}", f"{CREATURES}---\n{DUEL}"],
)
def test_a_file_of_ours_that_a_folder_passes_over_is_named(text):
    for name, content in {
        "a": CREATURES,
        "b": "include: a.yaml\n" + against("bob"),
        "c": text,
        "d": "x: 1",
    }.items():
        write(content, f"game/{name}.yaml")
    [warning] = warnings_of(Path("game"))
    assert warning.startswith("game/c.yaml: this file is passed over")


def test_settings_for_a_system_that_does_not_run_are_named():
    [warning] = warnings_of(write(against("goblin", "v2: {mode: detailed}")))
    assert "'v2' changes nothing" in warning


def test_paths_reach_the_creatures_that_set_brings():
    text = DUEL + "  - {name: other, party: ann, foes: goblin}\n"
    changed = loaded(text, overrides={"goblin.v1.hp": 77, "foes": "goblin"}, system="v1")
    assert [each.foes[0].creature.hp for each in changed] == [77, 77]
    effects = sim.sensitivity(write(DUEL), overrides={"foes": {"orc": 2}}, system="v1", **QUICK)
    written = sim.sensitivity(write(DUEL.replace("{bob: 2}", "{orc: 2}")), system="v1", **QUICK)
    assert effects.equals(written)


def test_a_path_that_would_undo_another_is_refused():
    text = with_block("combat: 1, hp: 5, ranged: sling")
    paths = {"cat.v1.ranged.damage": "3d6", "cat.v1.ranged.weapon": "longbow"}
    only_fault(text, "would undo --set cat.v1.ranged.damage", overrides=paths)
    ranged = loaded(text, overrides=dict(reversed(paths.items())))[0].party[0].creature.ranged
    assert (ranged.weapon, str(ranged.damage)) == ("longbow", "3d6")


def test_solve_adds_a_foe_as_a_sweep_does():
    question = {"vary": "foes.goblin=0..3", "target": "life_lost=0.5", **QUICK}
    unlisted = sim.solve(write(against("orc")), **question)
    assert unlisted.equals(sim.solve(write(against("{orc: 1, goblin: 0}")), **question))
    assert len(unlisted) == 1


@pytest.mark.parametrize("many", [np.array, pd.Series, pd.Index, lambda names: pd.Series(names, ["x", "y"])])
def test_names_may_come_from_numpy_or_pandas(many):
    text = DUEL + "  - {name: b, party: ann, foes: bob}\n  - {name: c, party: ann, foes: bob}\n"
    plain = {"encounter": ["duel", "c"], "system": ["v1", "v2"]}
    assert fights(text, **{key: many(names) for key, names in plain.items()}) == fights(text, **plain)


@pytest.mark.parametrize(
    "foes",
    [
        pd.Series({"orc": 2, "wolf": 1}),
        pd.Series(["orc", "orc", "wolf"], [3, 5, 9]),
        np.array(["orc", "orc", "wolf"]),
    ],
)
def test_a_side_and_overrides_may_come_from_numpy_or_pandas(foes):
    expected = fights(against("{orc: 2, wolf: 1}"))
    assert (
        fights({"encounters": [{"name": "a", "party": "warrior", "foes": foes, "system": "v1"}]}) == expected
    )
    assert fights(against("goblin"), overrides={"foes": foes}) == expected
    assert fights(against("[orc, wolf]"), overrides=pd.Series({"foes.orc": 2.0})) == expected


def test_a_label_given_twice_is_refused():
    only_fault(DUEL, "'foes.bob' is given twice", overrides=pd.Series([1, 2], ["foes.bob"] * 2))
