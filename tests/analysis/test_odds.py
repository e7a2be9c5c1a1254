from itertools import product

import pytest

import sim


def test_opposed_d20_matches_the_published_values():
    odds = sim.odds_pass(gap=[0, 1, 2, 3, 5, 10], ca=0)
    assert list(100 * odds["win"]) == pytest.approx([47.5, 52.5, 57.25, 61.75, 70, 86.25])
    assert list(100 * odds["tie"]) == pytest.approx([5, 4.75, 4.5, 4.25, 3.75, 2.5])


def test_pools_match_the_published_values():
    odds = sim.odds_pool(dice=[6, 9], difficulty="1..4")
    assert list((100 * odds["meet"]).round(1)) == [91.2, 64.9, 32.0, 10.0, 97.4, 85.7, 62.3, 35.0]


def enumerated(ours, theirs, ca):
    margins = [
        max(map(sum, zip(dice, ours))) - max(map(sum, zip(dice[len(ours) :], theirs)))  # noqa: B905
        for dice in product(range(1, 21), repeat=len(ours) + len(theirs))
    ]
    shares = ([m > 0 for m in margins], [m == 0 for m in margins], [m > max(ca, 0) for m in margins])
    return pytest.approx([sum(share) / len(margins) for share in shares])


@pytest.mark.parametrize(
    ("options", "trades", "ours", "theirs"),
    [
        ({"combat": 6, "against": 3}, False, [5, 1], [3]),
        ({"combat": 6, "against": 3, "opponents": 2}, False, [2, -2], [3]),
        ({"combat": 6, "against": 3, "opponents": 2}, True, [6], [3]),
        ({"combat": 11, "against": 5, "opponents": 2}, True, [10, 6], [5]),
        ({"combat": 11, "against": 5, "opponents": 4}, True, [8], [5]),
        ({"combat": 4, "against": 7, "overrides": {"v1.same_source_penalty": True}}, False, [2], [6, 2]),
        ({"combat": 4, "against": 4, "opponents": 3, "overrides": {"v1.crowd_penalty": 1}}, False, [2], [4]),
    ],
)
def test_multiple_attacks_match_enumeration(options, trades, ours, theirs):
    odds = sim.odds_pass(ca=[-2, 4], **options)
    for row in odds[odds["trade_attacks"] == trades].itertuples():
        assert [row.win, row.tie, row.hit] == enumerated(ours, theirs, row.ca)
    assert (odds["trade_attacks"] == trades).sum() == 2


@pytest.mark.parametrize("success_on", [4, 5])
def test_pools_match_enumeration(success_on):
    odds = sim.odds_pool({"v2": {"success_on": success_on}}, dice="0..4", difficulty="0..5")
    assert len(odds) == 30
    for row in odds.itertuples():
        rolls = [sum(face >= success_on for face in dice) for dice in product(range(1, 7), repeat=row.dice)]
        assert row.meet == pytest.approx(sum(roll >= row.difficulty for roll in rolls) / len(rolls))
        assert row.exactly == pytest.approx(rolls.count(row.difficulty) / len(rolls))


@pytest.mark.parametrize("options", [{"combat": 6}, {"gap": 1, "combat": 6, "against": 3}, {"gap": "5..1"}])
def test_options_that_do_not_go_together_are_refused(options):
    with pytest.raises(sim.ScenarioError):
        sim.odds_pass(**options)


@pytest.mark.parametrize("odds", [sim.odds_pass, sim.odds_pool])
def test_the_abilities_that_exact_odds_leave_out_are_named_first(odds):
    fight = {"name": "den", "party": "warrior", "foes": "crypt_ghoul"}
    told = odds({"house_rules": {"party": ["escalation"]}, "encounters": [fight]})
    assert "“escalation”" in told.attrs["findings"][0] and "“paralysis”" in told.attrs["findings"][0]
