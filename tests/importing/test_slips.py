"""Blocks with the slips of real lists, each with its right figures."""

from pathlib import Path

import pytest

import sim
from sim.scenario import Dropped, read_pasted, read_published
from tests.importing.test_fields import brief
from tests.inputs.support import fights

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
    imported = read_published(HERE / "slips" / file)
    block = {each.name: each.v1 for each in imported.creatures}[name]
    assert (brief(block), {key: block.get(key) for key in keys}, imported.skipped) == (swings, keys, [])


@pytest.mark.parametrize(
    "text",
    [
        (HERE / "slips" / "older-edition.csv").read_text("utf-8"),
        "Name;AC;HP;THAC0;Attacks;Damage\nImp;10;4;19;1;1d4",
        "Imp\nArmor Class 7 [12]\nHit Dice 1+1 (5hp)\nAttacks 1 x claw (1d4)",
        "Imp\nArmor Class 13\nhp 10\nAttack: Melee Weapon Attack: +5 to hit, reach 5 ft. (1d4)",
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
