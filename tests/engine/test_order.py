"""C15: the order in which a side is typed changes no figure."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sim
from sim.scenario import load
from tests.engine.encounters import FIGURES, HERO, SOLDIER, SYSTEMS, examples, matches, scenario

pytestmark = pytest.mark.filterwarnings("ignore::sim.ScenarioWarning")
each_system = pytest.mark.parametrize("system", SYSTEMS)

CREATURES = {
    "paladin": {
        "v1": {"combat": 8, "hp": 22, "health": 12, "ca": 6, "damage": "1d8+3"},
        "v2": {"attribute": 4, "skill": 6, "hp": 30, "armor": 4, "damage": "1d8+3"},
    },
    "page": {
        "v1": {"combat": 2, "hp": 5, "health": 7, "ca": 1, "damage": "1d6"},
        "v2": {"attribute": 2, "skill": 2, "hp": 12},
    },
}
PALADIN_FIRST, PAGE_FIRST = {"paladin": 2, "page": 1}, {"page": 1, "paladin": 2}


def against_orcs(*parties, **keys):
    encounters = [
        {"name": f"party {number}", "party": party, "foes": {"orc": 5}, **keys}
        for number, party in enumerate(parties)
    ]
    return {"creatures": CREATURES, "encounters": encounters}


def figures(written, **options):
    return sim.run(written, trials=300, jobs=1, **options)[FIGURES].to_dict("records")


@each_system
@examples(20)
@given(data=st.data())
def test_shuffling_the_sides_changes_no_figure(system, data):
    written = scenario([*data.draw(matches(system)), *data.draw(matches(system))])
    typed, other = written["encounters"]
    typed |= {"allies": other["party"]}
    if data.draw(st.booleans()):
        typed["fights"] = [{"foes": typed.pop("foes")}, {"rest": 0.5}, {"foes": other["foes"]}]

    def shuffled(holder):
        sides = holder.keys() & {"party", "allies", "foes"}
        return holder | {
            side: dict(data.draw(st.permutations([*holder[side].items()]))) for side in sorted(sides)
        }

    again = shuffled(typed) | {"name": "shuffled"}
    again |= {"fights": [*map(shuffled, typed["fights"])]} if "fights" in typed else {}
    first, second = figures(written | {"encounters": [typed, again]})
    assert first == second


@each_system
def test_one_party_typed_two_ways_has_the_same_figures_unless_a_pick_is_listed(system):
    first, second = figures(against_orcs(PALADIN_FIRST, PAGE_FIRST), system=system)
    assert first == second
    first, second = figures(
        against_orcs(PALADIN_FIRST, PAGE_FIRST, **{system: {"foes_pick": "listed"}}), system=system
    )
    assert second["any_down_rate"] > first["any_down_rate"] + 0.05


@each_system
def test_each_member_keeps_his_own_figures_and_his_typed_place(system):
    written = against_orcs(PALADIN_FIRST, PAGE_FIRST, allies={"page": 1, "paladin": 1})
    table = sim.run(written, trials=300, jobs=1, system=system, show="members")
    first, second = (rows.set_index("member") for _name, rows in table.groupby("encounter"))
    assert [name.split()[0] for name in first.index[:5]] == ["paladin", "paladin", "page", "page", "paladin"]
    assert [name.split()[0] for name in second.index[:5]] == ["page", "paladin", "paladin", "page", "paladin"]
    columns = ["down_rate", "sudden_rate", "life_left", "ally"]
    assert first[columns].sort_index().equals(second[columns].sort_index())
    assert first.loc["page", "down_rate"] > first.loc["paladin 1", "down_rate"]
    assert first.loc["page", "life_left"] < first.loc["paladin 1", "life_left"] <= 1


@each_system
@pytest.mark.parametrize("party", [PALADIN_FIRST, PAGE_FIRST])
def test_a_replay_lists_the_party_as_typed(system, party):
    full_life = {"v1": {"paladin": 34, "page": 12}, "v2": {"paladin": 30, "page": 12}}[system]
    told = sim.replay(against_orcs(party), system=system).attrs["party"]
    assert [(each["name"].split()[0], each["full_life"]) for each in told] == [
        (name, full_life[name]) for name, count in party.items() for _copy in range(count)
    ]


def fighting_order(system, party, foes, **keys):
    creatures = {name: {system: block} for name, block in (party | foes).items()}
    encounter = {"name": "e", "party": list(party), "fights": [{"foes": list(foes), **keys}]}
    (loaded,) = load({"creatures": creatures, "encounters": [encounter]})
    return " ".join(entry.name for lineup in loaded.setup.lineups for entry in lineup)


def test_v1_sorts_by_falling_combat_then_hit_points_then_by_name():
    party = {
        "ann": SOLDIER,
        "Zoe": SOLDIER,
        "bob": SOLDIER | {"hp": 11},
        "cat": SOLDIER | {"combat": 5, "hp": 1},
    }
    foes = {"imp": SOLDIER, "orc": SOLDIER | {"combat": 9}}
    assert fighting_order("v1", party, foes) == "cat bob Zoe ann orc imp"
    assert fighting_order("v1", party, foes, v1={"party_pick": "listed"}) == "cat bob Zoe ann orc imp"


def test_v2_sorts_the_party_by_rising_pool_and_the_foes_from_the_frailest():
    party = {"ann": HERO, "dog": {"kind": "extra", "ddm": 2}, "bob": HERO | {"skill": 1}}
    foes = {
        "wyrm": {"kind": "boss", "dice": 3, "hp": 30},
        "whelp": {"kind": "boss", "dice": 9, "hp": 10},
        "brute": {"kind": "demi_boss", "ddm": 3},
        "hexer": {"kind": "demi_boss", "ddm": 4, "wounds": 2},
        "rat": {"kind": "extra", "ddm": 1},
        "viper": {"kind": "extra", "ddm": 1, "power": 3},
    }
    assert fighting_order("v2", party, foes) == "bob dog ann viper rat hexer brute whelp wyrm"
