from random import Random

import pytest

from sim import ScenarioError, limits
from sim.arena.mixes import Mixer, heads, outcomes
from sim.arena.opening import BUILT_IN_PARTY
from sim.running.runner import Runner
from tests.tables.games import CHIEF, CREATURES, WALL, arena_of, game

RUNNER = Runner(200, jobs=1)


@pytest.fixture(scope="module")
def mixer():
    return Mixer.weigh(arena_of(game()), RUNNER)


def test_the_foes_are_all_that_the_file_brings_less_the_party_and_heroes():
    opened = arena_of(
        game({}, {"name": "woods", "party": "warrior", "foes": "wolf"}, squire={"like": "novice"})
    )
    assert opened.party == {"knight": 3}
    assert list(opened.foes) == ["rat", "jackal", "thug", CHIEF, "wolf"]


def test_encounter_picks_the_party_and_set_reaches_it():
    source = game({}, {"name": "woods", "party": ["warrior", "archer"]})
    arena = arena_of(source, encounter="woods", overrides={"party.archer": 2, "rat.v2.ddm": 4})
    assert [member[:2] for member in arena.encounter(foes=(("rat", 1),)).party] == [
        ("warrior", 1),
        ("archer", 2),
    ]
    assert arena.blocks["rat"].ddm == arena.encounter(foes=(("rat", 1),)).foes[0].creature.ddm == 4


def test_a_series_gives_its_foes_and_its_allies_stay_out_of_the_party():
    fights = [{"foes": "wolf"}, {"rest": 0.5}, {"foes": "ogre"}]
    arena = arena_of({"encounters": [{"name": "a", "party": "warrior", "allies": "guard", "fights": fights}]})
    mixed = arena.encounter(foes=(("wolf", 2),))
    assert list(arena.foes) == ["wolf", "ogre"]
    assert (len(mixed.party), mixed.allies, mixed.is_series) == (1, (), False)


def test_a_bestiary_without_encounters_uses_its_heroes_or_the_built_in_party():
    assert arena_of({"creatures": CREATURES}).party == {"knight": 1}
    assert tuple(arena_of({"creatures": {"rat": CREATURES["rat"]}}).party) == BUILT_IN_PARTY


def test_foes_are_named_in_any_spelling_and_a_name_may_hold_a_comma():
    assert list(arena_of(game(), foes=["RAT, gobelin", CHIEF]).foes) == ["rat", "goblin", CHIEF]


def test_a_new_block_or_party_leaves_the_arena_as_it_was():
    arena = arena_of(game())
    other = arena.with_blocks({"rat": {"kind": "extra", "ddm": 5}}).with_sides(party={"warrior": 1})
    assert (other.blocks["rat"].ddm, other.heroes) == (5, 1)
    assert (arena.encounter(foes={"rat": 1}).foes[0].creature.ddm, arena.heroes) == (1, 3)


def test_the_party_is_the_written_one_whatever_its_sweep():
    assert arena_of(game({"sweep": {"party.knight": "1..6"}})).party == {"knight": 3}


def test_foes_that_cannot_be_used_have_their_reason():
    source = game(wall=WALL)
    assert arena_of(source).unusable == {"wall": "no v2 block"}
    walled = arena_of(source, "v1", foes="wall,rat")
    assert Mixer.weigh(walled, Runner(20, jobs=1)).arena.unusable == {"wall": "its fights stall"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"foes": "rta"}, "did you mean 'rat'"),
        ({"foes": ","}, "no foe"),
        ({"encounter": "aley"}, "did you mean 'alley'"),
        ({"overrides": {"foes.rat": 3}}, "choose them with --foes"),
        ({"overrides": {"rat.v2.ddm": "many"}}, "many"),
        ({"overrides": {"v2.mode": "quick"}}, "quick"),
        ({"encounter": ["alley", "alley"]}, "one encounter"),
        ({"foes": "knight"}, "a hero cannot be among the foes"),
    ],
)
def test_bad_options_get_their_cause(options, cause):
    with pytest.raises(ScenarioError, match=cause):
        arena_of(game(), **options)


def test_mixes_are_seeded_different_and_spread_over_the_grades(mixer):
    mixes = mixer.over_the_grades(Random(1), 80)
    assert mixes == mixer.over_the_grades(Random(1), 80) != mixer.over_the_grades(Random(2), 80)
    assert len(set(mixes)) == 80
    assert {len(mix) for mix in mixes} == {1, 2, 3}
    assert max(map(heads, mixes)) <= mixer.arena.most_foes
    lost = outcomes(mixer.arena, mixes, RUNNER)["life_lost"].to_numpy()
    assert set((lost[:, None] >= mixer.arena.cuts).sum(axis=1)) == {0, 1, 2, 3, 4}


def test_mixes_are_counted_before_they_are_drawn(mixer):
    with pytest.raises(ScenarioError, match="past the limit"):
        mixer.over_the_grades(Random(1), limits.ENCOUNTERS + 1)
