"""What could be read in two ways is refused, with how to write either."""

import pytest

import sim
from sim.errors import collected_warnings
from sim.fields import values
from sim.scenario import load
from tests.inputs.support import faults, loaded, only_fault, with_block, write

RAID = "encounters:\n  - {name: raid, party: {warrior: 2}, foes: {orc: 2}, system: v1}\n"
SHEET = "name,combat,hp,ca,damage\n{},9,{},5,2d8\n"


def bestiary(*blocks):
    lines = (f"  c{number}: {{v1: {{combat: 3, hp: 9, {block}}}}}\n" for number, block in enumerate(blocks))
    return f"creatures:\n{''.join(lines)}{RAID}"


def warnings_of(text):
    with collected_warnings() as found:
        load(write(text))
    return [str(each) for each in found]


def test_three_slips_are_refused_at_once():
    found = faults(bestiary("ca: 17, str_bonus: 16, damage: 1-8"))
    readings = [("ac: 17", "ac: 27"), ("str: 16", "str: 42"), ("1d8", "-7")]
    assert [all(each in fault for each in both) for fault, both in zip(found, readings, strict=True)] == [
        True
    ] * 3


@pytest.mark.parametrize(
    ("typed", "dice"),
    [("1-8", "1d8"), ("2 – 12", "2d6"), ("3-10", "1d8+2"), ("0-3", "1d4-1"), ("1-6+2", "1d6")],
)
def test_a_range_of_damage_is_refused_with_its_dice(typed, dice):
    with pytest.raises(ValueError, match=f"write {dice.replace('+', '.')} for"):
        values.dice(typed)


@pytest.mark.parametrize(
    ("block", "system"),
    [
        ("combat: 1, hp: 5, attacks: [1d4, 1-6]", "v1"),
        ("combat: 1, hp: 5, ranged: {damage: 1-6}", "v1"),
        ("combat: 1, hp: 5, heals: 1-6", "v1"),
        ("kind: boss, dice: 3, hp: 5, damage: 1-6", "v2"),
    ],
)
def test_a_range_is_refused_wherever_dice_go(block, system):
    only_fault(with_block(block, system), "fight.yaml:5", "1d6", "-5")


def test_a_sum_that_is_no_range_is_read():
    assert [str(values.dice(each)) for each in ("8-1", "-7", "1-8d6", "1d8+2-3")] == [
        "7",
        "-7",
        "-8d6+1",
        "1d8-1",
    ]


@pytest.mark.parametrize(
    ("blocks", "is_refused"),
    [
        (["ca: 10", "ca: 14"], True),
        (["ca: 10", "ca: 13"], False),
        (["ca: 9", "ca: 25"], False),
        (["ac: 12", "ca: 14"], True),
        (["dex_bonus: 10", "dex_bonus: 14"], True),
        (["str_bonus: 12, dex_bonus: 9"], False),
        (["str_bonus: 12, ac: 20"], False),
        (["str_bonus: 2, ac: 20", "str_bonus: 12"], True),
    ],
)
def test_a_file_is_judged_on_all_its_figures(blocks, is_refused):
    assert len((faults if is_refused else loaded)(bestiary(*blocks))) == 1


def test_each_file_is_judged_by_itself():
    write("name,combat,hp,CA\nrat,1,4,12\nbear,5,30,15\n", "beasts.csv")
    only_fault(
        "include: beasts.csv\n" + bestiary("ca: 3"), "beasts.csv, row 2, column CA", "ac: 12", "ac: 22"
    )


@pytest.mark.parametrize(
    ("own", "ours"),
    [
        ("orcs", "orc"),
        ("Wolves", "wolf"),
        ("loups", "wolf"),
        ("chefs orques", "orc_chief"),
        ("militiamen", "milicien"),
    ],
)
def test_a_plural_that_fights_nowhere_is_refused(own, ours):
    defined = f"creatures:\n  {own}: {{v1: {{combat: 9, hp: 40}}}}\n"
    only_fault(defined + RAID.replace("orc", ours), "fight.yaml:2", own)
    assert loaded(defined + RAID.replace("orc", own))[0].foes[0].creature.hp == 40
    both = defined + RAID.replace("orc", ours) + f"  - {{name: b, party: warrior, foes: {own}}}\n"
    assert len(loaded(both, encounter="raid")) == 1


def test_a_plural_in_a_bestiary_is_named():
    write(SHEET.format("orcs", 40), "beasts.csv")
    [warning] = warnings_of("include: beasts.csv\n" + RAID)
    assert warning.startswith("beasts.csv, row 2")


@pytest.mark.parametrize(("first", "second"), [("Brute", "brute"), ("vétéran", "Veteran"), ("orc", "orque")])
def test_two_spellings_in_two_includes_are_refused(first, second):
    write(SHEET.format(first, 40), "a.csv")
    write(SHEET.format(second, 6), "b.csv")
    only_fault("include: [a.csv, b.csv]\n" + RAID, "b.csv, row 2", "a.csv, row 2", first, second)


def test_under_one_spelling_the_later_include_wins_and_says_so():
    write(SHEET.format("Brute", 40), "a.csv")
    write(SHEET.format("Brute", 6), "b.csv")
    write("include: a.csv", "again.yaml")
    text = "include: [a.csv, again.yaml, b.csv]\n" + RAID.replace("orc", "Brute")
    assert loaded(text)[0].foes[0].creature.hp == 6
    [warning] = warnings_of(text)
    assert "b.csv" in warning
    assert "Brute" in warning


@pytest.mark.parametrize("text", [SHEET.format("orc", 40), "v1: {critical: none}"])
def test_a_file_beside_a_scenario_that_does_not_include_it_is_refused(text):
    beside = write(text, "mine.csv" if "," in text else "mine.yaml")
    only_fault([write(RAID), beside], f"include: [{beside}]")
    write(f"include: {beside}", "between.yaml")
    assert len(loaded([write("include: between.yaml\n" + RAID), beside])) == 1


def test_a_command_that_pools_creatures_takes_a_bestiary_beside_a_scenario():
    assert list(sim.bestiary([write(RAID), write(SHEET.format("brute", 40), "mine.csv")])["name"]) == [
        "brute"
    ]


@pytest.mark.parametrize(
    ("block", "party", "key"),
    [
        (
            "v1: {combat: 2, hp: 9, ranged: sling, position: back, specials: {damage: 5d6}}",
            "[warrior, cat]",
            "specials",
        ),
        ("v1: {combat: 2, hp: 9, ranged: sling, position: back, specials: {damage: 5d6}}", "cat", None),
        (
            "v1: {combat: 2, hp: 9, weapon: dagger, ranged: {weapon: longbow, skill: 7}}",
            "[warrior, cat]",
            "ranged",
        ),
        ("v1: {combat: 2, hp: 9, weapon: dagger, ranged: javelin}", "[warrior, cat]", None),
        ("like: mage", "[warrior, cat]", None),
    ],
)
def test_what_a_creature_can_hardly_use_is_named(block, party, key):
    found = warnings_of(f"creatures:\n  cat: {{{block}}}\n" + RAID.replace("{warrior: 2}", party))
    assert [each.split(": ")[1] for each in found] == [f"cat.v1.{key}"] * bool(key)


def test_a_special_that_a_boss_cannot_pay_for_is_named():
    boss = "creatures:\n  cat: {v2: {kind: boss, dice: 6, hp: 20, specials: {on_successes: 2, cost: 3}}}\n"
    [warning] = warnings_of(boss + "encounters: [{name: a, party: warrior, foes: cat}]")
    assert "cat.v2.specials" in warning
