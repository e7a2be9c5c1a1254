"""Every shipped V2 block is what the mapping of docs/bestiary.md makes of the V1 block."""

import re
from importlib.resources import files
from typing import Any

import pytest
import yaml

import sim

Block = dict[str, Any]


def data(name: str) -> Block:
    return yaml.safe_load((files("sim.data") / name).read_text(encoding="utf-8"))


TABLES = data("v1-tables.yaml")
BESTIARY = data("bestiary.yaml")["creatures"]
CREATURES = BESTIARY | data("references.yaml")["creatures"]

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
V2_DEFAULTS = {"dodge": 0, "armor": 0, "attacks": 1, "magic": 0, "specials": []}


def ranged_skill(v1: Block) -> int:
    return v1.get("ranged", {}).get("skill", v1["combat"])


def armor(v1: Block) -> int:
    worn = v1.get("armor", 0)
    worn = TABLES["armors"][worn]["bonus"] if isinstance(worn, str) else worn
    shield = TABLES["shields"][v1["shield"]] if "shield" in v1 else 0
    return worn + v1.get("natural_armor", 0) + shield


def damages(v1: Block) -> list[str]:
    """Of the weapon that goes with the better skill, or of each natural attack."""
    strength = v1.get("str_bonus", 0)
    if ranged_skill(v1) > v1["combat"]:
        weapon = TABLES["ranged_weapons"].get(v1["ranged"].get("weapon"), {}) | v1["ranged"]
        dice, strength = [weapon["damage"]], strength if weapon.get("thrown") else 0
    elif "attacks" in v1:
        dice = [attack["damage"] for attack in v1["attacks"]]
    else:
        dice = [v1.get("damage") or TABLES["weapons"][v1["weapon"]]["damage"]]
    return [f"{each}{strength:+}" if strength else each for each in dice]


def mean(dice: str) -> float:
    terms = re.findall(r"([+-]?\d+)(?:d(\d+))?", dice)
    return sum(int(count) * (int(faces or 1) + 1) / 2 for count, faces in terms)


def mapped(v1: Block, role: str) -> Block:
    dice = max(v1["combat"], ranged_skill(v1)) + 2
    ddm = max(dice // 3, 1)
    life = v1["hp"] + v1["health"]
    damage = damages(v1)
    if role == "extra":
        return {"kind": "extra", "ddm": ddm}
    if role == "pack":
        return {"kind": "extra", "ddm": ddm, "pack": True}
    if role == "demi_boss":
        return {"kind": role, "ddm": ddm, "power": round(mean(damage[0]) / 3.5), "wounds": life // 10}
    body = {"hp": life, "armor": armor(v1), "damage": damage if len(damage) > 1 else damage[0]}
    if role == "hero":
        body |= {"heals": v1["heals"]} if "heals" in v1 else {}
        return {"attribute": dice // 3, "skill": dice - dice // 3, "dodge": v1.get("dex_bonus", 0), **body}
    specials = v1.get("specials", [])
    return {
        "kind": "boss",
        "dice": dice,
        **body,
        "attacks": len(v1.get("attacks", [])) or 1 + sum(v1["combat"] >= step for step in (6, 11)),
        "magic": sum(each.get("uses", 1) for each in specials),
        "specials": [
            {"name": each["name"], "on_successes": ddm, "cost": 1, "damage": each["damage"], "targets": "all"}
            for each in specials
        ],
    }


@pytest.mark.parametrize("name", CREATURES)
def test_the_v2_block_follows_from_the_v1_block(name: str) -> None:
    role = next((role for role, names in ROLES.items() if name in names), "hero")
    assert V2_DEFAULTS | CREATURES[name]["v2"] == V2_DEFAULTS | mapped(CREATURES[name]["v1"], role)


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
def test_srd_creatures_keep_their_hp_ac_attack_and_damage(name: str, figures: tuple[Any, ...]) -> None:
    v1 = BESTIARY[name]["v1"]
    ac = 10 + armor(v1) + v1.get("dex_bonus", 0) + v1.get("ca_bonus", 0)
    assert (v1["hp"], ac, v1["combat"], damages(v1)) == figures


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
