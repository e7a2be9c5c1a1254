"""`calibrate ca --target even` proposes tables that a designer could adopt."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.arena.opening import first_fight
from sim.questions.ca.compute import Bench
from sim.questions.ca.even import closest_rising, even_tables, unevenness
from sim.running.runner import Runner
from sim.scenario import FIGHTER, OPPONENT, Scenario, Selection

HERO = {"combat": 6, "hp": 8, "health": 6, "weapon": "battleaxe", "armor": "chainmail", "shield": "medium"}
CAPTAIN = {"combat": 5, "hp": 8, "health": 6, "ca": 3, "damage": "1d8"}
LUMPY = {
    "hero_wars_ca": {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 12},
    "shields": {"none_at_all": 0, "large": 7},
}


def duel(hero=HERO, foe=CAPTAIN, tables=None, **encounter):
    creatures = {"ann": {"v1": hero}, "bob": {"v1": foe}}
    encounter = {"name": "duel", "party": {"ann": 1}} | (encounter or {"foes": {"bob": 1}})
    return {"creatures": creatures, "v1": tables or {}, "encounters": [encounter]}


def evened(source, trials=400):
    arena = first_fight(Scenario.open(source, Selection()), "v1", {FIGHTER: 1}, {OPPONENT: 1})
    return even_tables(Bench(arena), Runner(trials, jobs=1))


@pytest.fixture(scope="module")
def lumpy():
    return evened(duel(tables=LUMPY))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(1, 4), st.integers(0, 4), st.integers(0, 2**32))
def test_the_closest_rising_choice_is_that_of_brute_force(rows, spare, seed):
    costs = np.random.default_rng(seed).random((rows, rows + spare))
    best = min(combinations(range(rows + spare), rows), key=lambda columns: costs[range(rows), columns].sum())
    assert closest_rising(costs) == list(best)


def test_an_uneven_table_is_spread_out_between_its_ends(lumpy):
    levels = lumpy["hero_wars_ca"]
    assert levels.proposed == pytest.approx([2, 4, 6, 8, 10, 12], abs=1)
    assert unevenness(levels.after.value) < unevenness(levels.before.value) / 2
    assert 0.1 < levels.before.value.min() < levels.before.value.max() < 0.9


def test_ranks_and_ends_are_kept_and_no_row_falls_under_1(lumpy):
    assert lumpy["shields"].proposed != lumpy["shields"].values == [0, 1, 2, 7]
    for each in lumpy.values():
        assert (np.diff(each.proposed) > 0).all()
        assert (each.proposed[0], each.proposed[-1]) == (each.values[0], each.values[-1])


def test_a_table_with_no_room_or_no_clear_gain_is_kept(lumpy):
    assert lumpy["armors"].proposed == list(range(1, 9))
    adopted = dict(enumerate(lumpy["hero_wars_ca"].proposed, 1))
    again = evened(duel(tables={"hero_wars_ca": adopted}))["hero_wars_ca"]
    assert again.proposed == again.values


def test_a_table_is_measured_apart_from_the_others_and_from_what_he_wears(lumpy):
    naked = {key: value for key, value in HERO.items() if key not in ("armor", "shield")}
    alone = evened(duel(naked, tables={"hero_wars_ca": LUMPY["hero_wars_ca"]}))["hero_wars_ca"]
    assert alone.before.value.tolist() == lumpy["hero_wars_ca"].before.value.tolist()


def test_an_always_won_series_with_allies_is_told_plainly():
    fights = [{"foes": {"bob": 1}}, {"rest": 0.5}, {"foes": {"bob": 9}}]
    source = duel(foe={"combat": -4, "hp": 1, "health": 1, "damage": 1}, fights=fights, allies={"ann": 1})
    rows = sim.calibrate_ca(source, target="even", trials=40, jobs=1)
    assert "too one-sided" in " ".join(rows.attrs["findings"])
    assert "first fight" in rows.attrs["method"][0]
    assert set(rows.query("section == 'proposal'")["table"]) == {"armors", "shields", "hero_wars_ca"}
