"""Includes, `like`, sweeps, overrides, folders and grades."""

from pathlib import Path
from typing import Any

import pytest

import sim
from tests.inputs.support import CREATURES, DUEL, command, creature, fights, loaded, with_block, write

ENCOUNTER = DUEL.removeprefix(CREATURES)


def test_includes_are_relative_and_a_file_wins_over_them() -> None:
    write("v1: {critical: double, down_at: hp, heavy_fire: 4}", "game/rules/house.yaml")
    write("include: rules\\house.yaml\n" + DUEL.replace("duel", "not run"), "game/beasts.yaml")
    own = "creatures: {bob: {v1: {combat: 1, hp: 2}}}\nv1: {critical: none, heavy_fire: 5}\n"
    text = f"include: [../beasts.yaml]\n{own}{ENCOUNTER}    v1: {{heavy_fire: 6}}\n"
    [encounter] = loaded(write(text, "game/act 1/fight.yaml"))
    settings = encounter.settings
    assert (settings.critical, settings.down_at, settings.heavy_fire) == ("none", "hp", 6)
    assert (encounter.party[0].creature.hp, encounter.foes[0].creature.hp) == (20, 2)
    assert encounter.foes[0].creature.damage is None


def test_a_file_wins_over_the_bestiary() -> None:
    assert loaded(DUEL.replace("  bob:", "  Goblin:").replace("bob", "goblin"))[0].foes[0].creature.hp == 9


def test_a_creature_like_itself_adjusts_the_one_that_it_redefines() -> None:
    write(CREATURES, "beasts.yaml")
    own = "creatures: {ann: {like: ann, v1: {hp: 77}}, goblin: {like: goblin, v1: {hp: 77}}}\n"
    encounter = "include: beasts.yaml\n" + ENCOUNTER.replace("bob", "goblin")
    assert fights(own + encounter) == fights(encounter, overrides={"ann.v1.hp": 77, "goblin.v1.hp": 77})


def test_table_rows_are_added_or_merged() -> None:
    tables = (
        "v1: {weapons: {Katana: 1d10}, armors: {cotte de mailles: {bonus: 6}, leather: {max_dex: null}}}\n"
    )
    encounter = loaded(tables + with_block("combat: 1, hp: 5, weapon: katana"))[0]
    armors = encounter.settings.armors
    assert (armors["chainmail"].bonus, armors["chainmail"].max_dex, armors["leather"].max_dex) == (6, 2, None)
    assert encounter.party[0].creature.weapon == "Katana"


V1 = "combat: 1, hp: 5, "
OVERRIDES = [
    ("v1", V1 + "armor: leather, shield: small, ca_bonus: 1", "ca", "4", V1 + "ca: 4"),
    ("v1", V1 + "ac: 14", "armor", "leather", V1 + "armor: leather"),
    ("v1", V1 + "ac: 14", "ca", "2", V1 + "ca: 2"),
    ("v1", V1 + "weapon: dagger", "damage", "2d6", V1 + "damage: 2d6"),
    ("v1", V1 + "attacks: [1d4, 1d4]", "weapon", "club", V1 + "weapon: club"),
    ("v1", V1 + "ca: 1", "health", "3", V1 + "ca: 1, health: 3"),
    ("v1", V1 + "health: 3", "health", "null", V1),
    (
        "v1",
        V1 + "ranged: {damage: 1d4, aim: 2}",
        "ranged",
        "longbow",
        V1 + "ranged: {weapon: longbow, aim: 2}",
    ),
    ("v1", V1 + "ranged: {weapon: sling, aim: 2}", "ranged", "none", V1 + "ranged: none"),
    ("v2", "kind: boss, dice: 9, hp: 30", "ddm", "2", "kind: boss, ddm: 2, hp: 30"),
    ("v2", "kind: extra, ddm: 2, pack: true", "kind", "demi_boss", "kind: demi_boss, ddm: 2"),
]


@pytest.mark.parametrize(("system", "base", "key", "value", "meant"), OVERRIDES)
def test_an_override_drops_the_keys_that_it_excludes(
    system: str, base: str, key: str, value: str, meant: str
) -> None:
    text, path = with_block(base, system), f"cat.{system}.{key}"
    like = text.replace("party: cat", "party: kit").replace(
        "encounters", f"  kit: {{like: cat, {system}: {{{key}: {value}}}}}\nencounters"
    )
    results = [
        loaded(like),
        loaded(text.replace("foes: bob", f"foes: bob, sweep: {{{path}: [{value}]}}")),
        loaded(text, overrides={path: None if value == "null" else value}),
    ]
    assert [each[0].party[0].creature.model_dump(warnings=False) for each in results] == [
        creature(meant, system).model_dump(warnings=False)
    ] * 3


def test_a_change_does_not_reach_those_that_are_like_its_creature() -> None:
    text = CREATURES + "  cat: {like: ann}\n" + ENCOUNTER.replace("{ann: 1}", "[ann, cat]")
    party = loaded(text, overrides={"ann.v1.hp": 3})[0].party
    assert [member.creature.hp for member in party] == [3, 20]


def test_a_base_may_leave_required_keys_to_those_like_it() -> None:
    text = CREATURES + "  Kin: {v2: {kind: boss}}\n  cat: {like: kin, v2: {dice: 4, hp: 9}}\n"
    assert loaded(text + ENCOUNTER.replace("bob", "cat"))[0].foes[0].creature.dice == 4


def test_a_sweep_multiplies_only_its_own_system() -> None:
    sweep = "    sweep: {foes.bob: 1..2, ann.v1.combat: [4, +6], v1.armors.chainmail.bonus: 7}\n"
    frame = sim.run(write(DUEL + sweep), trials=1, jobs=1)
    assert list(frame.columns[:6]) == [
        "file", "encounter", "system", "foes.bob", "ann.v1.combat", "v1.armors.chainmail.bonus",
    ]  # fmt: skip
    assert list(frame["system"]) == ["v1"] * 4 + ["v2"] * 2
    assert list(frame["foes.bob"]) == [1, 1, 2, 2, 1, 2]
    assert list(frame["ann.v1.combat"].fillna(0)) == [4, 6, 4, 6, 0, 0]


@pytest.mark.parametrize(
    ("path", "written", "cells"),
    [
        ("foes.bob", "[1..2, 5]", [1, 2, 5]),
        ("foes.bob", "[1,2,3]", [1, 2, 3]),
        ("foes.bob", "1…2", [1, 2]),
        ("foes.goblin", "0..1", [0, 1]),
        ("foes", "[goblin, {bob: 2}]", ["{goblin: 1}", "{bob: 2}"]),
        ("ann.v1.combat", "-1..0", [-1, 0]),
        ("ann.v1.damage", "[D6, ^2]", ["1d6", "^2"]),
        ("ann.v1.armor", "[none, cuir, 3]", ["none", "leather", 3]),
        ("ann.v1.flee_below", "[0,0.5,25%]", [0, 0.5, 0.25]),
        ("v1.approach", "[[], [30,20]]", ["[]", "[30, 20]"]),
        ("v1.attack_penalties.2", "[[0, 4]]", ["[0, 4]"]),
        ("v1.hero_wars_ca.9", "[null, 3]", ["none", 3]),
        ("surprised", "[no, party]", ["none", "party"]),
        ("max_rounds", "[1, 9]", [1, 9]),
    ],
)
def test_a_sweep_column_holds_the_values_as_read(path: str, written: str, cells: list[Any]) -> None:
    encounters = loaded(f"{DUEL}    sweep:\n      {path}: {written}\n", system="v1")
    assert [each.point[path] for each in encounters] == cells


def test_a_creature_is_swept_even_where_its_count_is_0() -> None:
    sweep = "    sweep: {foes.goblin: 0..1, goblin.v1.hp: ['+7']}\n"
    assert [each.point["goblin.v1.hp"] for each in loaded(DUEL + sweep, system="v1")] == [7, 7]


def test_set_leaves_a_swept_path_one_value() -> None:
    encounters = loaded(DUEL + "    sweep: {foes.bob: 1..9}\n", overrides={"ennemis.bob": 4})
    assert [each.point for each in encounters] == [{"foes.bob": 4}] * 2


def test_set_leaves_an_encounter_without_that_creature_as_it_is() -> None:
    text = DUEL + "  - {name: other, party: ann, foes: goblin}\n"
    changed = loaded(text, overrides={"foes.bob": 5}, system="v1")
    assert [[member[:2] for member in each.foes] for each in changed] == [[("bob", 5)], [("goblin", 1)]]


def test_options_on_the_command_line() -> None:
    write(DUEL + "  - {name: Épée, party: ann, foes: bob, sweep: {foes.bob: 1..3}}\n")
    options = ["--encounter", "epee", "--system", "V2", "--set", "foes.bob=+2", "--format", "csv"]
    assert command("check", "fight.yaml", *options).stdout.splitlines()[1:] == ["fight.yaml,Épée,v2,1"]


def test_a_folder_is_searched_at_every_depth_in_name_order() -> None:
    for name in ("game/b.YML", "game/a/z.yaml", "game/c.yaml", "game/.old/x.yaml", "game/notes.txt"):
        write(DUEL, name)
    for name, text in {"beasts": CREATURES, "empty": "", "other": "site: !tag x"}.items():
        write(text, f"game/{name}.yaml")
    found = loaded([Path("game"), Path("game/c.yaml")], system="v1")
    assert [Path(each.file).as_posix() for each in found] == ["game/a/z.yaml", "game/b.YML", "game/c.yaml"]


def test_grades_move_the_cut_points() -> None:
    def grade(grades: str) -> str:
        return str(sim.run(write(f"{DUEL}grades: {{{grades}}}"), trials=200, jobs=1, system="v1")["grade"][0])

    assert grade("trivial: 0, easy: 0, medium: 0, hard: 100%") == "hard"
    assert grade("trivial: 1, easy: 1, medium: 1, hard: 1") == "trivial"
