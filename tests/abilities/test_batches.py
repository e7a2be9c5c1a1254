"""Fights with different abilities share a batch, and none can tell."""

import random
from collections import Counter

import numpy as np
import pytest

from sim.abilities.schema import MODIFIERS, ON_A_HIT, TRIGGERS
from sim.dice.stream import Stream
from sim.engine.series import play
from sim.errors import ScenarioError
from sim.language import speaking
from sim.questions.replay.compute import replay
from sim.running.batching import Job, lanes_for, plan
from sim.scenario import load
from sim.systems.registry import SYSTEMS
from tests.rules.script import boss, demi_boss, extra, fighter, hero

pytestmark = pytest.mark.filterwarnings("ignore::sim.ScenarioWarning")
NAMES = ("red", "blue")
VALUES = {
    "attack": 2,
    "defence": -1,
    "bonus_damage": "1d6-2",
    "taken": 0.5,
    "soak": 2,
    "miss": 0.3,
    "saves": 0.3,
}
BLOCKS = {
    "v1": [fighter(hp=9, health=4, combat=skill, damage="1d8") for skill in (2, 4, 6, 6, 3, 5)],
    "v2": [
        *(hero(hp=20, damage="1d6", skill=skill) for skill in (2, 3)),
        *(extra(pack=True), extra(wounds=2), demi_boss(2), boss(hp=15, attacks=2)),
    ],
}


def any_ability(dice, gives=True):
    when = dice.choice([None, None, None, *TRIGGERS] if gives else [None, "end"])
    keys = {
        "to": dice.choice(["self", "self", "allies", "side", "enemies"] + ["other"] * 4 * (when in ON_A_HIT))
    }
    tests = {"life_below": 0.6, "side_below": 0.7, "from_round": 2, "has": "red"}
    if when is None:
        modifier = dice.choice(MODIFIERS)
        keys = {"stunned": True} if modifier == "stunned" else keys | {modifier: VALUES[modifier]}
        tests |= {} if modifier == "stunned" else {"against": "blue"}
    else:
        effects = [{"give": [any_ability(dice, gives=False)], "rounds": "1d3"}] if gives else []
        effects += [{"damage": "2d4"}, {"heal": "1d6"}, {"flee": True, "chance": 0.2}] * (when != "start")
        more = [
            {"save": 0.4},
            {"uses": 1},
            {"recharge": "1d2"},
            {"count": 1},
            {"type": "red"},
            {"only": "red"},
        ]
        keys |= {"when": when} | dice.choice(effects) | dice.choice(more)
        tests |= {"took": "red"} if when in ("end", "down") else {}
        tests |= {"against": "blue", "critical": True} if when in ON_A_HIT else {}
    test = dice.choice(list(tests))
    return keys | dice.choice([{}, {}, {"if": {test: tests[test]}}, {"unless": {test: tests[test]}}])


def made_up(system, seed, count=6, **settings):
    """Series of two fights, between creatures with random abilities."""
    dice = random.Random(seed)
    creatures = {
        f"c{number}": {
            system: block,
            "tags": dice.choice(NAMES),
            "abilities": [any_ability(dice) for _ in "ab"],
        }
        for number, block in enumerate(BLOCKS[system])
    }
    party, foes = list(creatures)[:2], list(creatures)[2:]

    def side(names):
        return {name: dice.randint(1, 3) for name in dice.sample(names, dice.randint(1, len(names)))}

    encounters = [
        {"name": f"e{number}", "party": side(party), "fights": [{"foes": side(foes)} for _ in "ab"]}
        for number in range(count)
    ]
    return load(
        {
            system: settings,
            "creatures": creatures,
            "encounters": [each | {"max_rounds": 6} for each in encounters],
        }
    )


def endings_of(encounters, trials):
    endings = play([each.setup for each in encounters], trials, Stream(0, range(trials), len(encounters)))
    heads = np.repeat([each.setup.sizes[0] for each in encounters], trials)
    life = (endings.life * (np.arange(len(endings.life))[:, None] < heads)).sum(axis=0)
    fights = list(zip(endings.outcome.tolist(), endings.rounds.tolist(), life.tolist(), strict=True))
    return [(fights[trials * row : trials * (row + 1)], fired) for row, fired in enumerate(endings.fired)]


def check_alone_and_together(system, seed, **settings):
    encounters = made_up(system, seed, **settings)
    alike = [each for each in encounters if each.setup.shape == encounters[0].setup.shape]
    together = endings_of(alike, 40)
    assert together == [endings_of([each], 40)[0] for each in alike]
    for trial, (_outcome, rounds, life) in enumerate(together[0][0][:2]):
        with speaking(("en", "fr")[trial]):
            told = replay(alike[0], 0, trial)
        assert (told.rounds, sum(each["life"] for each in told.party)) == (rounds, life)
        assert all(event["text"] and "{" not in event["text"] for event in told.events)


@pytest.mark.parametrize("system", ["v1", "v2"])
def test_a_fight_is_the_same_in_any_batch_and_in_a_replay(system):
    check_alone_and_together(system, 1, count=3)


def test_different_abilities_and_numbers_do_not_split_a_batch():
    encounters = [each for seed in range(4) for each in made_up("v1", seed)]
    jobs = [[Job(number, each.setup, (number,))] for number, each in enumerate(encounters)]
    assert len(list(plan(jobs, range(100), 0, lethality=False))) == 1


def scenario(abilities, ann=(), bob=(), system="v1", **encounter):
    ours, theirs = (fighter(hp=1000), fighter(hp=1000)) if system == "v1" else (hero(), boss())
    creatures = {
        "ann": {system: ours, "abilities": list(ann)},
        "bob": {system: theirs, "abilities": list(bob)},
    }
    encounter = {"name": "e", "party": "ann", "max_rounds": 3} | (encounter or {"foes": "bob"})
    return {"abilities": abilities, "creatures": creatures, "encounters": [encounter]}


def test_an_ability_that_changes_nothing_leaves_every_other_roll_as_it_was():
    abilities = {"venom": {"when": "hit", "to": "other", "save": 0.5, "damage": "1d6"}, "mark": {}}
    abilities["boast"] = {"when": "hit", "chance": 0.5, "give": "mark"}
    plain, boastful = (load(scenario(abilities, bob=names)) for names in (["venom"], ["boast", "venom"]))
    assert endings_of(plain, 50)[0][0] == endings_of(boastful, 50)[0][0]


def test_more_names_than_a_word_has_bits():
    abilities = {
        f"a{number}": {"to": "enemies", "if": {"has": f"a{number}"}, "soak": 0} for number in range(70)
    }
    abilities |= {
        "zap": {"when": "hit", "to": "other", "give": "zz", "rounds": 1, "unless": {"against": "zz"}}
    }
    abilities |= {"zz": {"when": "end", "if": {"took": "zap"}, "damage": 9}}
    few, many = (
        endings_of(load(scenario(abilities, ann, ["zap"])), 50)[0] for ann in ([], list(abilities)[:70])
    )
    assert few[0] == many[0]
    assert few[1]["party", "ann", "zz"] == many[1]["party", "ann", "zz"] > 0


@pytest.mark.parametrize("system", ["v1", "v2"])
def test_many_abilities_of_one_sort_make_batches_smaller_to_bound_their_memory(system):
    abilities = {f"a{number}": {"when": "end", "heal": 1} for number in range(50)}
    (encounter,) = load(scenario(abilities, abilities, system=system, foes={"bob": 9}))
    assert lanes_for(encounter.setup) * 10 * len(abilities) < 5_000_000


def test_tallies_count_firings_and_exchanges_once_and_give_an_aura_to_its_owner():
    abilities = {
        "tick": {"when": "end", "damage": 1, "uses": 2},
        "rage": {"attack": 1, "bonus_damage": 1},
        "dread": {"to": "enemies", "attack": -1},
        "never": {"if": {"against": "dragon"}, "defence": 1},
    }
    ((_fights, fired),) = endings_of(load(scenario(abilities, ["tick", "rage", "never"], ["dread"])), 10)
    assert fired == Counter(
        {("party", "ann", "tick"): 20, ("party", "ann", "rage"): 30, ("foes", "bob", "dread"): 30}
    )


@pytest.mark.parametrize("system", ["v1", "v2"])
@pytest.mark.parametrize(("rest", "firings"), [({"hp": 1}, 3), ({"uses": True}, 4)])
def test_d7_uses_go_from_fight_to_fight_until_a_rest_and_recharges_do_not(system, rest, firings):
    abilities = {
        "smite": {"when": "end", "to": "enemies", "damage": 5000, "uses": 3, "recharge": "fight"},
        "aside": {"when": "end", "damage": 1, "uses": 1},  # it takes the first number, where it is in play
    }
    steps = [{"foes": "bob"}, {"foes": "bob"}, {"foes": "eve"}, {"rest": rest}, {"foes": "bob"}]
    source = scenario(abilities, ["smite"], ["aside"], system, fights=steps)
    source["creatures"]["eve"] = source["creatures"]["bob"] | {"abilities": []}
    source["creatures"]["ann"][system] |= {"hp": 1000}
    source["creatures"]["bob"][system] |= {"hp": 1000}
    assert endings_of(load(source), 10)[0][1]["party", "ann", "smite"] == 10 * firings


def test_d7_a_gift_ends_with_the_fight():
    abilities = {
        "brace": {"when": "start", "give": "tick", "uses": 1},
        "tick": {"when": "end", "damage": 1},
        "smite": {"when": "end", "to": "enemies", "damage": 5000},
    }
    source = scenario(abilities, ["brace", "smite"], fights=[{"foes": "bob"}] * 2)
    ((_fights, fired),) = endings_of(load(source), 10)
    assert (fired["party", "ann", "smite"], fired["party", "ann", "tick"]) == (20, 10)


def test_large_numbers_widen_the_integers():
    abilities = {"huge": {"bonus_damage": 99_997, "attack": 200}, "tiny": {"taken": 0.001}}
    ((fights, _fired),) = endings_of(
        load(scenario(abilities, ["tiny"], ["huge"]) | {"v1": {"critical": "none"}}), 1
    )
    assert fights[0][2] == 1010 - 3 * 100


def test_a_pool_that_abilities_could_take_past_the_limit_is_refused():
    with pytest.raises(ScenarioError, match="past the limit of 200"):
        load(scenario({"climb": {"attack": 100, "grows": 2}}, ["climb"], system="v2"))


@pytest.mark.parametrize("system", ["v1", "v2"])
def test_no_side_is_called_harmless_where_an_ability_is_in_play(system):
    def harmless(names):
        source = scenario({"zap": {"when": "end", "to": "enemies", "damage": 1}}, names, system=system)
        source["creatures"]["ann"][system] |= {"damage": 0} if system == "v1" else {"skill": -4}
        return list(SYSTEMS[system].harmless_sides(load(source)[0].setup))

    assert (harmless([]), harmless(["zap"])) == (["party"], [])
