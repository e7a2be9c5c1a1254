"""Every shipped V2 block is what the mapping of docs/bestiary.md makes of the V1 block."""

import re
from importlib.resources import files

import pytest
import yaml

import sim
from sim.arena.opening import against_bestiary
from sim.questions.convert.mapping import mapped
from sim.scenario import BOSS, FIGHTER, HERO, OPPONENT, Scenario, Selection
from sim.systems.v1.profiles import profile

BESTIARY = yaml.safe_load((files("sim.data") / "bestiary.yaml").read_text(encoding="utf-8"))["creatures"]
NAMES = [*BESTIARY, HERO, FIGHTER, OPPONENT, BOSS]

# The role is the mapping's only input beside the V1 block. Whoever is not listed is a hero.
ROLES = {
    "extra": [
        "peasant",
        "skeleton",
        "bandit",
        "bandit_archer",
        "orc",
        "guard",
        "crypt_ghoul",
        "reference_opponent",
    ],
    "pack": ["goblin", "wolf"],
    "demi_boss": ["bandit_chief", "orc_chief", "ogre", "giant_spider"],
    "boss": [
        "barrow_wraith",
        "fire_drake",
        "brown_bear",
        "troll",
        "black_knight",
        "necromancer",
        "dragon",
        "reference_boss",
    ],
}


@pytest.fixture(scope="module")
def arenas():
    opened = against_bestiary(Scenario.open(None, Selection()))
    return {system: arena.with_sides(foes=dict.fromkeys(NAMES, 1)) for system, arena in opened.items()}


def test_each_v2_block_follows_from_the_v1_block(arenas):
    v1, v2 = arenas["v1"], arenas["v2"]
    settings, ours = v1.with_sides(foes={"orc": 1}).settings, {}
    for name in NAMES:
        role = next((role for role, names in ROLES.items() if name in names), "hero")
        pack = {"pack": True} if role == "pack" else {}
        ours[name] = mapped(v1.blocks[name], settings, "extra" if pack else role) | pack
    assert v2.with_blocks(ours).blocks == v2.blocks


def test_the_mapping_meets_the_figures_that_the_v2_rules_give() -> None:
    v2 = {name: creature["v2"] for name, creature in BESTIARY.items()}
    assert v2["novice"]["attribute"] + v2["novice"]["skill"] == 4
    assert v2["goblin"] == v2["wolf"] == {"kind": "extra", "ddm": 1, "pack": True}
    assert v2["peasant"] == {"kind": "extra", "ddm": 1}


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("goblin", (5, 15, 2, ["1d6"])),
        ("orc", (5, 13, 4, ["2d4+4"])),
        ("wolf", (13, 14, 3, ["1d6+1"])),
        ("ogre", (29, 16, 8, ["2d8+7"])),
        ("brown_bear", (51, 15, 11, ["1d8+8", "1d8+8", "2d6+4"])),
        ("troll", (63, 16, 9, ["1d6+6", "1d6+6", "1d6+3"])),
        ("skeleton", (6, 15, 1, ["1d6+1"])),
    ],
)
def test_srd_creatures_keep_their_hp_ac_attack_and_damage(arenas, name, figures):
    arena = arenas["v1"].with_sides(foes={name: 1})
    block = arena.blocks[name]
    fighter = profile(block, arena.settings, "foes")
    damage = fighter.damage if block.attacks else fighter.damage[:1]
    assert (block.hp, 10 + fighter.ca, block.combat, list(map(str, damage))) == figures


def test_the_priest_heals_in_both_systems() -> None:
    fight = {"name": "x", "party": ["warrior", "prêtre"], "foes": {"orc": 4}}
    healing = sim.run({"encounters": fight}, trials=400, jobs=1)
    spent = {f"priest.{system}.heals.uses": 0 for system in ("v1", "v2")}
    unaided = sim.run({"encounters": fight}, overrides=spent, trials=400, jobs=1)
    assert list(healing["life_lost"] != unaided["life_lost"]) == [True, True]


def test_each_creature_stands_alone_with_both_blocks() -> None:
    for name, creature in BESTIARY.items():
        assert re.fullmatch(r"[a-z]+(_[a-z]+)*", name)
        assert set(creature) - {"tags", "abilities"} == {"v1", "v2"}
