"""C1 to C3: picks and focus."""

from collections import Counter

import pytest

from tests.rules.script import fighter, v1

# Life in points: 30, 12, 50, 12. By hit points alone the order would differ.
FOUR = {
    "ann": fighter(),
    "bea": fighter(hp=2),
    "cat": fighter(hp=1, health=49),
    "dan": fighter(hp=7, health=5),
}
TWO = {"ann": fighter(), "bea": fighter(hp=2)}
ARCHER = fighter(ranged={"damage": 2})


def faced(fight):
    return [ours for ours, _theirs in fight.pairings]


@pytest.mark.parametrize(
    ("pick", "order"),
    [
        ("listed", "ann bea cat dan ann"),
        ("weakest", "bea dan ann cat bea"),
        ("strongest", "cat ann bea dan cat"),
    ],
)
def test_c1_a_side_orders_its_enemies_by_life_left_and_as_listed_among_equals(pick, order):
    assert faced(v1(FOUR, {"orc*5": fighter()}, foes_pick=pick).round()) == order.split()
    fight = v1({"orc*5": fighter()}, FOUR, party_pick=pick).round()
    assert fight.pairings == [(f"orc{number}", foe) for number, foe in enumerate(order.split(), 1)]


def test_c1_the_order_is_made_afresh_each_round():
    fight = v1({"elf*2": fighter()}, {"orc*3": fighter()}, foes_pick="weakest")
    assert faced(fight.round(elf1=10, orc2=19)) == ["elf1", "elf2", "elf1"]
    assert faced(fight.round()) == ["elf2", "elf1", "elf2"]


def test_c2_the_anchors_side_does_not_pick_and_the_party_anchors_between_equal_lines():
    listed = v1(TWO, {"orc*3": fighter()}).round().pairings
    assert v1(TWO, {"orc*3": fighter()}, party_pick="random", party_focus=True).round().pairings == listed
    foes = {"orc": fighter(), "rat": fighter(hp=1)}
    fight = v1(TWO, foes, party_pick="weakest", foes_pick="weakest").round()
    assert fight.pairings == [("bea", "orc"), ("ann", "rat")]


def test_c2_a_random_pick_shuffles_both_lines():
    fight = v1(TWO, {"orc*3": fighter()}, foes_pick="random")
    fight.round(bea_pick=1, ann_pick=2, orc3_pick=1, orc1_pick=2, orc2_pick=3)
    assert fight.pairings == [("bea", "orc3"), ("ann", "orc1"), ("bea", "orc2")]


def test_c2_the_pick_changes_sides_when_the_longer_line_becomes_the_shorter():
    foes = {"orc": fighter(), "rat*2": fighter(hp=1, health=1)}
    fight = v1(TWO | {"cat": fighter()}, foes, foes_pick="weakest", party_pick="strongest")
    assert faced(fight.round(ann=19)) == ["bea", "ann", "cat"]
    # The party's own line is in C15's order, by falling hit points.
    assert fight.round().pairings == [("ann", "orc"), ("cat", "rat2"), ("bea", "orc")]


@pytest.mark.parametrize(
    ("orcs", "anchors"), [(2, "ab"), (5, "abaaa"), (9, "abaaaaabb"), (15, "abaaaaabbbbbaba")]
)
def test_c2_focus_gives_each_anchor_one_then_five_more_in_turn_then_goes_round(orcs, anchors):
    fight = v1(
        {"a": fighter(), "b": fighter()}, {f"orc*{orcs}": fighter(combat=-99)}, foes_focus=True
    ).round()
    assert "".join(faced(fight)) == anchors
    for name, count in Counter(anchors).items():
        assert fight.passes(name) == [[1 - 3 * (count - 1)]] * count


def test_c2_no_hit_is_lost_under_focus_and_they_land_in_pairing_order():
    foes = {"orc*2": fighter(), "ogre": fighter(damage=6), "rat": fighter(damage=1)}
    fight = v1({"ann": fighter(hp=9), "bea": fighter()}, foes, foes_focus=True).round()
    assert (fight.ann.hp, fight.ann.health, fight.ann.wounds) == (0, 9, 1)
    assert fight.noted("hit", "fighter", "hp") == [("orc1", 6), ("ogre", 0), ("rat", 0)]


@pytest.mark.parametrize(
    ("settings", "targets"),
    [
        ({"foes_pick": "weakest"}, "bea ann bea"),
        ({"foes_focus": True}, "ann ann ann"),
        ({"foes_pick": "weakest", "foes_focus": True}, "bea bea bea"),
        ({"party_pick": "weakest", "party_focus": True}, "ann bea ann"),
    ],
)
def test_c3_shots_go_round_the_order_or_all_at_its_first(settings, targets):
    fight = v1(TWO, {"elf*3": ARCHER}, approach=["short"], **settings).round(elf1_shot=19, elf3_shot=19)
    assert fight.noted("shot", "target") == targets.split()
    assert getattr(fight, targets[:3]).life == {"ann": 26, "bea": 8}[targets[:3]]


def test_c3_shots_are_picked_apart_from_the_melee_and_reach_the_back():
    back = ARCHER | {"position": "back"}
    fight = v1(TWO | {"cat": back}, {"orc*2": fighter(), "elf": back}, foes_pick="random")
    fight.round(bea_pick=1, cat_shot_pick=1)
    assert faced(fight) == ["bea", "ann"]
    assert fight.noted("shot", "fighter", "target") == [("cat", "orc1"), ("elf", "cat")]


def test_c3_heavy_fire_counts_the_shots_that_were_picked():
    fight = v1({"ann*2": ARCHER}, {"elf*2": ARCHER}, approach=["short"], foes_focus=True).round()
    assert (fight.ann1.loaded, fight.ann2.loaded) == (False, True)
