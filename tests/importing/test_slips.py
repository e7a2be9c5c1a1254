"""Blocks with the slips of real lists, each with its right figures."""

import shutil
from pathlib import Path

import pytest

import sim
from sim.scenario import Dropped, read_pasted, read_published
from tests.importing.test_fields import brief
from tests.inputs.support import fights, write

HERE = Path(__file__).parent
LURKER = {"hp": 52, "ac": 17, "dex_bonus": 2, "health": 16}
PROWLER = "Rôdeur des tourbières"
RIGHT = [
    ("one-swing.txt", "Fen Hound", "12 1d8+9", {}),
    ("crit-glued.txt", "Marsh Lurker", "9 1d8+4", LURKER),
    ("doubled-d.txt", "Marsh Boar", "4 1d8+4", {}),
    ("name-glued.txt", "Barrow Squire", "7 1d8+3", {}),
    ("missing-slash.txt", "Marsh Lurker", "14 1d10+6, 9 1d10+6, 4 1d10+6", {"combat": 14}),
    ("or-glued.txt", "Marsh Lurker", "9 1d6+4, 4 1d4", LURKER),
    ("lost-attacks.txt", "Ours", "8 1d8+5, 8 1d6+5", {}),
    (
        "lost-attacks.txt",
        "Manticore",
        "6 1d8 | 9 2d8+10",
        {"ranged": {"damage": "2d8+10", "skill": 9, "shots": 1}},
    ),
    ("lost-attacks.txt", "Squid", ", ".join(["6 1d8+3"] * 10), {}),
    ("lost-attacks.txt", "Halfling", "8 1d6+2", {}),
    ("cell-past-header.csv", "Bear", "11 1d8+8, 11 1d8+8, 6 2d6+4", {}),
    ("empty-cell.txt", "Wolf", "3 1d6+1", {"soak": None}),
    ("empty-cell.txt", "Dire Wolf", "11 1d8+10", {"soak": 5}),
    ("rd-singulier.txt", PROWLER, "9 1d8+4", {"soak": 5}),
    ("carac.txt", PROWLER, "9 1d8+4", LURKER),
    ("prose-overrides.txt", "Marsh Lurker", "9 1d8+4", LURKER),
    ("wrapped-ac.txt", "Marsh Lurker", "9 1d8+4", LURKER),
    ("wrapped-drain.txt", "Marsh Lurker", "9 1d8", LURKER),
    ("wrapped-swallow.txt", "Marsh Lurker", "9 1d8+4", LURKER),
    ("fp-mythique.txt", PROWLER, "9 1d8+4", LURKER),
    ("hp-no-brackets.csv", "Fen Hag", "2 1d4", {"hp": 12}),
    ("hp-no-brackets.csv", "Lair Hag", "9 1d6+4", {"hp": 1050}),
    ("nested.yml", PROWLER, "9 1d8+4", LURKER),
]


@pytest.mark.parametrize(("file", "name", "swings", "keys"), RIGHT)
def test_each_slip(file, name, swings, keys):
    imported = read_published(HERE / "slips" / file, abilities=False)
    block = {each.name: each.v1 for each in imported.creatures}[name]
    assert (brief(block), {key: block.get(key) for key in keys}, imported.skipped) == (swings, keys, [])


@pytest.mark.parametrize(
    "text",
    [
        (HERE / "slips" / "older-edition.csv").read_text("utf-8"),
        "Name;AC;HP;THAC0;Attacks;Damage\nImp;10;4;19;1;1d4",
        "Imp\nArmor Class 7 [12]\nHit Dice 1+1 (5hp)\nAttacks 1 x claw (1d4)",
        "Imp\nArmor Class 13\nhp 10\nAttack: Melee Weapon Attack: +5 to hit, reach 5 ft. (1d4)",
        "Imp\nArmor Class 13\nHit Points 10\nSting. Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 5 (1d4)",
    ],
)
def test_another_edition_is_refused_as_such(text):
    with pytest.raises(sim.ScenarioError, match="another edition") as caught:
        read_pasted(text)
    assert len(caught.value.faults) == 1


def test_a_comma_that_shifts_a_row_gives_no_figure():
    rows = "Name,HP,AC,Melee,Dex,Con\nAsp,4,12,bite +1 (1),17,11\nBear,51,15,claw +9 (1d8), bite +6 (2),13,19"
    imported = read_pasted(rows)
    assert [each.name for each in imported.creatures] == ["Asp"]
    assert "'19'" in imported.skipped[0].message


def test_a_cell_with_no_title_is_named():
    [asp] = read_pasted("Name;Melee;HP;AC\nAsp;bite +1 (1d3);4;12;;DR 5").creatures
    assert (Dropped.UNREAD, "DR 5") in asp.dropped


GNAT = {"v1": {"combat": 8, "hp": 30, "damage": "1d3-3"}}
NO_IMPORT_HERE = {"creatures": {"gnat": GNAT}, "encounters": {"name": "x", "party": "novice", "foes": "gnat"}}


@pytest.mark.parametrize("out", ["b.yaml", "b.csv"])
def test_an_import_changes_no_setting(out):
    sim.import_bestiary(HERE / "slips" / "one-swing.txt", out=out)
    assert fights({"include": out, **NO_IMPORT_HERE}) == fights(NO_IMPORT_HERE)


BITER = "AC 17\nhp 52\nMelee bite +9 (1d8)\n"


@pytest.mark.parametrize(
    "text",
    [
        "Lurker CR 5\nhp52(7d8+21)\nAC17\nMeleebite+9(1d8)\nStr18,Dex15,Con16",
        f"Lurker CR 5/MR 2 (XP 1,600)\n{BITER}Str 18, Dex 15,\nCon 16, Int 6",
        f"Lurker\n{BITER}FOR DEX CON INT SAG CHA\n18 15 16 6 11 7",
        f"Lurker\n{BITER}During Combat It hides, with\nAC 21.\nStr 18, Dex 15, Con 16",
        f"Lurker\n{BITER}Str 18, Dex 15, Con 16\nWhen not raging, it has\nAC 19\nhp 40\nMelee bite +7 (1d8)",
        f"Lurker\n{BITER}Str 18, Dex 15, Con 16\nGizzard (Ex) Cut it open, with\nAC 12 and\nhp 5.",
        "## Lurker\n- PV : 52\n- **CA** : 17\n- **Attaques** :\n  - dard +9 (1d8)\n- Dex : 15\n- Con : 16",
        "Nom;PV;CA;Attaque;Bonus d'attaque;Dégâts;Dex;Con;Dex mod\nLurker;52;17;1 dard;9;1d8;15;16;+2",
    ],
)
def test_one_lurker_however_it_is_written(text):
    imported = read_pasted(text)
    [(name, block, *_notes)] = imported.creatures
    assert (name, brief(block), imported.skipped) == ("Lurker", "9 1d8", [])
    assert LURKER.items() <= block.items()


def test_a_name_may_start_like_a_label():
    names = ["Spot", "Speed Demon", "Con Artist", "Aura Beast", "Sa Majesté des mouches"]
    imported = read_pasted("\n".join(f"{name}\n{BITER}" for name in names))
    assert [each.name for each in imported.creatures] == names


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_an_import_of_0_2_0_keeps_its_minimum_to_itself(lang):
    shutil.copy(HERE / "earlier" / f"{lang}.yaml", "b.yaml")
    encounter = {"name": "x", "party": "novice", "foes": "Midge"}
    midge = {"v1": {"combat": 1, "hp": 2, "ac": 14, "damage": "1d3-3", "min_damage": 1}}
    assert fights({"include": "b.yaml", **NO_IMPORT_HERE}) == fights(NO_IMPORT_HERE)
    assert fights({"include": "b.yaml", "encounters": encounter}) == fights(
        {"creatures": {"Midge": midge}, "encounters": encounter}
    )
    with pytest.warns(sim.ScenarioWarning, match="'Fen Hound' may strike more often"):
        sim.check({"include": "b.yaml", "encounters": encounter})


def test_a_designers_own_minimum_is_still_a_setting():
    write("v1: {min_damage: 1}\ncreatures: {imp: {like: orc}}", "b.yaml")
    assert fights({"include": "b.yaml", **NO_IMPORT_HERE}) == fights(
        {"v1": {"min_damage": 1}, **NO_IMPORT_HERE}
    )
