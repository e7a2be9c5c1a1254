"""Duels against exact odds, worked out from the rules with icepool's dice."""

from functools import cache

import icepool
import pytest
from icepool import Die, d, d6, d8, d20

from tests.engine.encounters import Match, row

TRIALS = 100_000
SUCCESS = Die([0, 0, 0, 0, 1, 1])


def solve(losses, our_hp, their_hp, *, we_strike_first=False):
    """The chance to win, and the mean and mean square of the rounds. `losses` is a round's (ours, theirs)."""
    chances = {outcome: count / losses.denominator() for outcome, count in losses.items()}
    idle = chances.pop((0, 0), 0)

    @cache
    def from_here(ours, theirs):
        if ours <= 0 or theirs <= 0:
            return theirs <= 0 and (ours > 0 or we_strike_first), 0, 0
        after = [(chance, from_here(ours - a, theirs - b)) for (a, b), chance in chances.items()]
        win, later, square = (sum(chance * values[i] for chance, values in after) for i in range(3))
        rounds = (1 + later) / (1 - idle)
        return win / (1 - idle), rounds, (2 * rounds - 1 + square) / (1 - idle)

    return from_here(our_hp, their_hp)


def assert_agrees(match, win, rounds, square):
    figures = row(match._replace(max_rounds=500), trials=TRIALS)
    assert figures["win_rate"] == pytest.approx(win, abs=4 * (win * (1 - win) / TRIALS) ** 0.5)
    assert figures["rounds_mean"] == pytest.approx(rounds, abs=4 * ((square - rounds**2) / TRIALS) ** 0.5)


def to_us(damage):
    return damage.map(lambda total: (total, 0))


def to_them(damage):
    return damage.map(lambda total: (0, total))


def test_v1_plain_duel():
    def one_pass(lead):
        return to_them(d8 + 2) if lead > 2 else to_us(d6 + 1) if -lead > 4 else (0, 0)

    exact = solve(((d20 + 5) - (d20 + 3)).map(one_pass), 20, 20)
    assert exact[:2] == pytest.approx((0.9197399294, 7.2100653345), abs=1e-9)
    ours, theirs = {"combat": 5, "ca": 4, "damage": "1d8+2"}, {"combat": 3, "ca": 2, "damage": "1d6+1"}
    rules = {"critical": "none", "down_at": "hp"}
    assert_agrees(Match("v1", [(ours | {"hp": 20}, 1)], [(theirs | {"hp": 20}, 1)], rules), *exact)


def test_v1_two_dice_against_one_with_doubled_criticals():
    @cache
    def damage(faces, plain, critical):
        return plain @ d(faces) + (critical @ d(faces)) * 2

    def one_pass(first, second, theirs):
        totals, against = (first + 6 - 1, second + 6 - 5), theirs + 5
        if against - max(totals) > 1:
            return to_us(damage(12, theirs < 20, theirs == 20))
        hits = [
            natural for natural, total in zip((first, second), totals, strict=True) if total - against > 3
        ]
        return to_them(damage(4, len(hits) - hits.count(20), hits.count(20)))

    ours = {"combat": 6, "hp": 18, "ca": 1, "weapon": "dagger"}
    theirs = {"combat": 5, "hp": 12, "ca": 3, "weapon": "greataxe"}
    match = Match("v1", [(ours, 1)], [(theirs, 1)], {"critical": "double", "down_at": "hp"})
    assert_agrees(match, *solve(icepool.map(one_pass, d20, d20, d20), 18, 12))


HERO = {"attribute": 3, "skill": 3, "hp": 20, "armor": 2, "damage": "1d8"}
BOSS = {"kind": "boss", "dice": 5, "hp": 25, "armor": 1, "damage": "1d6"}


def hero_blow(margin):
    return (d8 + margin @ d6 - 1).clip(0)


def boss_blow(margin):
    return (d6 + margin @ d6 - 2).clip(0)


def test_v2_opposed_boss():
    def one_round(ours, theirs):
        if ours == theirs:
            return icepool.tupleize(boss_blow(0), hero_blow(0)) if ours else (0, 0)
        return to_them(hero_blow(ours - theirs)) if ours > theirs else to_us(boss_blow(theirs - ours))

    exact = solve(icepool.map(one_round, 6 @ SUCCESS, 5 @ SUCCESS), 20, 25)
    assert_agrees(Match("v2", [(HERO, 1)], [(BOSS, 1)]), *exact)


@pytest.mark.parametrize("first", ["party", "foes"])
def test_v2_attack_and_parry(first):
    dealt = (6 @ SUCCESS - 5 @ SUCCESS).map(lambda margin: hero_blow(margin) if margin > 0 else 0)
    taken = (5 @ SUCCESS - 6 @ SUCCESS).map(lambda margin: boss_blow(margin) if margin > 0 else 0)
    exact = solve(icepool.tupleize(taken, dealt), 20, 25, we_strike_first=first == "party")
    match = Match("v2", [(HERO, 1)], [(BOSS, 1)], {"mode": "detailed", "first": first})
    assert_agrees(match, *exact)


def test_v2_extra_with_no_and():
    def wound(successes):
        return 0 if successes >= 3 else ((2 @ d6) * (1 if successes else 2) - 2).clip(0)

    one_round = (6 @ SUCCESS).map(lambda hits: (0, 1) if hits >= 3 else to_us((6 @ SUCCESS).map(wound)))
    match = Match("v2", [(HERO, 1)], [({"kind": "extra", "ddm": 3, "power": 2}, 1)], {"yes_but": "clean"})
    assert_agrees(match, *solve(one_round, 20, 1))
