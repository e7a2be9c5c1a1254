"""Changing many things at once: `+=`, `-=`, `*=`, `every_hero` and `every_foe`."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.arena.arena import Arena
from sim.scenario.reading.documents import built_in_bestiary
from tests.inputs.support import command, fights, loaded, only_fault, write

QUICK = {"trials": 50, "jobs": 1}
CAMP = """\
creatures:
  ann:
    v1: {combat: 5, hp: 21, dex_bonus: 1, weapon: longsword, armor: chainmail, ranged: javelin, heals: 1d8}
    v2: {attribute: 3, skill: 4, dodge: 1}
  bob: {v1: {combat: 3, hp: 9, ac: 13, damage: 1d6}, v2: {kind: extra, ddm: 2}}
  bear: {v1: {combat: 6, hp: 30, attacks: [1d8, {damage: 2d6, penalty: 4}]}, v2: {kind: boss, ddm: 2, hp: 25}}
encounters:
  - name: camp
    party: {ann: 1, bob: 1}
    foes: {bob: 3, bear: 1}
"""
SERIES = CAMP.replace(
    "foes: {bob: 3, bear: 1}", "fights: [{foes: {bob: 3}}, {rest: 0.5}, {foes: [bob, bear]}]"
)


def setups(text, overrides):
    return [each.setup for each in loaded(text, overrides=overrides)]


@pytest.mark.parametrize(
    ("relative", "absolute"),
    [
        ({"ann.v1.hp+": 2}, {"ann.v1.hp": 23}),
        ({"ann.v1.pv −=": "2"}, {"ann.v1.hp": 19}),
        ({"ann.v1.hp*": 0.5}, {"ann.v1.hp": 11}),
        ({"ann.v1.hp*": "150 %"}, {"ann.v1.hp": 32}),
        ({"ann.v1.hp-": 99}, {"ann.v1.hp": 1}),
        ({"ann.v1.hp*": 99999}, {"ann.v1.hp": 100_000}),
        ({"ann.v1.hp": 10, "ann.v1.hp*": 2, "ann.v1.hp+": 1}, {"ann.v1.hp": 21}),
        ({"ann.v1.health+": 2}, {"ann.v1.health": 12}),
        ({"ann.v1.ca+": 1}, {"ann.v1.ca": 7}),
        ({"ann.v1.ca*": 1.5}, {"ann.v1.ca": 9}),
        ({"ann.v1.armor*": 2}, {"ann.v1.ca": 11}),
        ({"bob.v1.ca+": 1}, {"bob.v1.ca": 4}),
        ({"bob.v1.ca_bonus+": 1}, {"bob.v1.ca": 4}),
        ({"ann.v1.str+": 4}, {"ann.v1.str_bonus": 2}),
        ({"ann.v1.pursuit+": 2}, {"ann.v1.pursuit": 3}),
        ({"ann.v1.damage+": 2}, {"v1.weapons.longsword.damage": "1d8+2"}),
        ({"bob.v1.damage-": 1}, {"bob.v1.damage": "1d6-1"}),
        ({"bear.v1.damage+": 1}, {"bear.v1.attacks": ["1d8+1", {"damage": "2d6+1", "penalty": 4}]}),
        ({"ann.v1.ranged.skill+": 2}, {"ann.v1.ranged.skill": 7}),
        ({"ann.v1.ranged.damage+": 2}, {"ann.v1.ranged.damage": "1d6+2"}),
        ({"ann.v1.heals+": 2}, {"ann.v1.heals.dice": "1d8+2"}),
        ({"ann.v1.heals.below+": "75%"}, {"ann.v1.heals.below": 1}),
        ({"ann.v2.parry+": 1}, {"ann.v2.parry": 8}),
        ({"bob.v2.power+": 1}, {"bob.v2.power": 3}),
        ({"bob.v2.ddm-": 5}, {"bob.v2.ddm": 1}),
        ({"bob.v2.wounds*": 1}, {}),
        ({"bear.v2.dice*": 1.5}, {"bear.v2.dice": 9}),
        ({"bear.v2.damage+": 1}, {"bear.v2.damage": "1d6+1"}),
        ({"v1.crowd_penalty-": 5}, {"v1.crowd_penalty": 0}),
        ({"v1.armors.chainmail+": 1}, {"v1.armors.chainmail.bonus": 6}),
        ({"v1.extra_attacks_at-": 1}, {"v1.extra_attacks_at": [5, 10]}),
        ({"max_rounds*": 500}, {"max_rounds": 10_000}),
        ({"foes.bob*": 1.5}, {"foes.bob": 5}),
        ({"foes.bob-": 9}, {"foes.bob": 0}),
        ({"foes.every_foe+": 1}, {"foes.bob": 4, "foes.bear": 2}),
        ({"foes*": 2}, {"foes.bob": 6, "foes.bear": 2}),
        ({"every_foe.v2.hp*": 2}, {"bear.v2.hp": 50}),
        ({"chaque_ennemi.v2.pv": 7}, {"bear.v2.hp": 7}),
        ({"chaque_héros.v1.ranged.aim+": 1}, {"ann.v1.ranged.aim": 1}),
    ],
)
def test_a_change_starts_from_the_value_in_force(relative, absolute):
    assert setups(CAMP, relative) == setups(CAMP, absolute)


@pytest.mark.parametrize(
    ("relative", "absolute"),
    [
        ({"fights.2.rest.hp+": 0.25}, {"fights.2.rest.hp": 0.75}),
        ({"max_rounds": 20, "fights.3.max_rounds+": 5}, {"max_rounds": 20, "fights.3.max_rounds": 25}),
        ({"foes.bob+": 1}, {"fights.1.foes.bob": 4, "fights.3.foes.bob": 2}),
        ({"foes*": 2}, {"fights.1.foes.bob": 6, "fights.3.foes": {"bob": 2, "bear": 2}}),
    ],
)
def test_in_a_series(relative, absolute):
    assert setups(SERIES, relative) == setups(SERIES, absolute)


@settings(deadline=None, max_examples=20, derandomize=True)
@given(
    st.sampled_from(["hp", "ca", "ac", "armor", "damage", "str", "dex", "pursuit", "combat"]),
    st.integers(0, 4),
)
def test_taking_back_what_was_added_changes_no_built_in_creature(key, step):
    everyone = {"encounters": [{"name": "a", "party": "orc", "foes": list(built_in_bestiary().creatures)}]}
    there_and_back = {f"every_foe.v1.{key}+": step, f"every_foe.v1.{key}-": step}
    assert fights(everyone, system="v1", overrides=there_and_back) == fights(everyone, system="v1")


def test_a_creature_on_both_sides_changes_on_one():
    [camp] = loaded(CAMP, system="v1", overrides={"every_foe.v1.hp*": 1.5, "every_hero.v1.hp+": 1})
    assert [each.creature.hp for each in camp.members] == [22, 10, 14, 45]


def test_an_arena_can_spare_a_creature_whose_block_is_being_searched_for():
    [camp] = loaded(CAMP, system="v1", overrides={"every_foe.v1.hp*": 2, "bear.abilities": "rage"})
    bob, bear = Arena.of(camp).unchanged(["bear"]).encounter().foes
    assert (bob.creature.hp, bear.creature.hp, len(bear.kit.own)) == (18, 30, 1)


def test_a_creature_keeps_a_name_that_looks_like_a_change():
    [camp] = loaded(CAMP.replace("bear", "every_foe"), system="v1", overrides={"every_foe.v1.hp": 2})
    assert [each.creature.hp for each in camp.foes] == [9, 2]
    [camp] = loaded(CAMP.replace("bear", "bob+"), system="v1", overrides={"foes.bob+": 2})
    assert [each.copies for each in camp.foes] == [3, 2]


def test_a_sweep_scales_what_set_leaves():
    text = CAMP + "    sweep: {every_foe.v1.hp*: [1, 1.5], foes.bob+: 0..1}\n"
    points = loaded(text, system="v1", overrides={"bob.v1.hp": 10})
    assert [(*each.point.values(), each.foes[0].creature.hp, each.foes[0].copies) for each in points] == [
        (1, 0, 10, 3),
        (1, 1, 10, 4),
        (1.5, 0, 15, 3),
        (1.5, 1, 15, 4),
    ]
    pinned = loaded(text, system="v1", overrides={"every_foe.v1.hp*": 2})
    assert [each.foes[0].creature.hp for each in pinned] == [18, 18]


@pytest.mark.parametrize(
    ("overrides", "words"),
    [
        ({"ann.v1.damage*": 2}, "dice cannot"),
        ({"ann.v1.weapon+": 1}, "no number"),
        ({"bob.v2.wound_score+": 1}, "no value"),
        ({"ann.v1.hp+": 0.5}, "*=1.5"),
        ({"ann.v1.hp+": "100%"}, "*=1.5"),
        ({"ann.v1.hp+": "many"}, "'many'"),
        ({"every_foe.v2.luck+": 1}, "no creature of that side"),
        ({"every_foes.v1.hp+": 1}, "every_foe.v1.hp"),
        ({"ann.v1.hp+": 1, "ann.v1.hp": 5}, "would undo"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused(overrides, words):
    only_fault(CAMP, "--set", words, overrides=overrides)


def test_a_plus_sign_after_the_equals_sets_and_warns():
    with pytest.warns(sim.ScenarioWarning, match=r"ann.v1.combat\+=1"):
        signed = sim.run(write(CAMP), overrides={"ann.v1.combat": "+1"}, system="v1", **QUICK)
    assert signed.equals(sim.run(write(CAMP), overrides={"ann.v1.combat": 1}, system="v1", **QUICK))


def test_set_vs_and_vary_take_them():
    def figures(*words):
        result = command(*words, str(write(CAMP)), "--system=v1", "--trials=50", "--jobs=1", "--format=json")
        return json.loads(result.stdout)

    doubled = figures("run", "--set", "bear.v1.hp*=2")
    assert doubled == figures("run", "--set", "bear.v1.hp=60")
    assert figures("compare", "--vs", "bear.v1.hp+=30") == figures("compare", "--vs", "bear.v1.hp=60")
    goal = f"rounds_mean={doubled[0]['rounds_mean']}"
    assert figures("solve", "--vary", "bear.v1.hp*=0.1,2", "--target", goal)[0]["value"] == 2


def test_vary_takes_the_place_of_the_same_path_in_a_sweep():
    question = {"vary": "foes.bob+=0..2", "target": "life_lost=0.9", "system": "v1", **QUICK}
    swept = sim.solve(write(CAMP + "    sweep: {foes.bob+: [5, 6]}\n"), **question)
    assert swept.equals(sim.solve(write(CAMP), **question))
