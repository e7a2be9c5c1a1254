"""A small game, quick to play."""

from sim.arena.opening import against_bestiary
from sim.scenario import Scenario, Selection

CREATURES = {
    "knight": {
        "v1": {"combat": 5, "hp": 16, "weapon": "longsword", "armor": "chain_shirt"},
        "v2": {"attribute": 3, "skill": 4, "hp": 26, "armor": 3, "damage": "1d8+2"},
    },
    "rat": {"v1": {"combat": 1, "hp": 3, "health": 5, "damage": "1d4"}, "v2": {"kind": "extra", "ddm": 1}},
    "jackal": {
        "v1": {"combat": 2, "hp": 5, "health": 8, "damage": "1d6"},
        "v2": {"kind": "extra", "ddm": 1, "pack": True},
    },
    "thug": {"v1": {"combat": 3, "hp": 6, "ca": 2, "damage": "1d8"}, "v2": {"kind": "extra", "ddm": 2}},
    "chief, <b>$1$": {
        "v1": {"combat": 5, "hp": 20, "ca": 4, "damage": "1d8+2"},
        "v2": {"kind": "demi_boss", "ddm": 3},
    },
}
CHIEF = list(CREATURES)[-1]
# Nobody gets through its armour, and it hurts nobody.
WALL = {"v1": {"combat": 0, "hp": 50, "ac": 100, "damage": 0}}


def game(*encounters, **creatures):
    usual = {"name": "alley", "party": {"knight": 3}, "foes": {"thug": 4}}
    return {"creatures": CREATURES | creatures, "encounters": [usual | each for each in encounters or [{}]]}


def arena_of(source, system="v2", foes=None, **selection):
    return against_bestiary(Scenario.open(source, Selection(**selection)), foes)[system].playable()
