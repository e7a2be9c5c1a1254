"""An ordinary file gives the same fights as a clean one."""

import codecs
import unicodedata
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest
import yaml

from sim.dice.notation import Dice
from tests.inputs.support import CREATURES, DUEL, creature, fights, loaded, with_block, write

D8_LESS_1 = Dice(((1, 8),), -1)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1D8 + 2", Dice(((1, 8),), 2)),
        ("d6", Dice(((1, 6),))),
        ("2d6+1d4", Dice(((2, 6), (1, 4)))),
        ("1d6 + 1d6", Dice(((2, 6),))),
        ("2d6-1d4", Dice(((2, 6), (-1, 4)))),
        ("3", Dice((), 3)),
        ("3.0", Dice((), 3)),
        *[(text, D8_LESS_1) for text in ("1d8+-1", "1d8−1", "1d8–1", "1 d 8 - 1", "“1d8-1”", "１ｄ８－１")],
        *[(f"1d8{space}-{space}1", D8_LESS_1) for space in "\u00a0\u202f\u2009\u200b"],
    ],
)
def test_dice(typed: str, meant: Dice) -> None:
    assert creature(f"combat: 1, hp: 5, damage: {typed}").damage == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("+3", 3), ('"3"', 3), ("3.0", 3), ("'3,0'", 3), ("−1", -1), ("– 1", -1), ("010", 10), ("08", 8),
     ("1 200", 1200), ("1\u202f200", 1200), ("1e3", 1000), ("!!str 3", 3)],
)  # fmt: skip
def test_whole_numbers(typed: str, meant: int) -> None:
    assert creature(f"hp: 5, combat: {typed}").combat == meant


@pytest.mark.parametrize(
    "typed", ["0,5", "50%", "50 %", "50\u00a0%", ".5", "0.500", "1/2", "5E-01", "50,0 %"]
)
def test_shares(typed: str) -> None:
    assert loaded(DUEL + f"    v2:\n      rout_at: {typed}\n")[1].settings.rout_at == 0.5


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(word, True) for word in ("yes", "oui", "True", "VRAI", "on", "1")]
    + [(word, False) for word in ("no", "Non", "FALSE", "faux", "off", "0")],
)
def test_switches(typed: str, meant: bool) -> None:
    assert creature(f"kind: extra, ddm: 1, pack: {typed}", "v2").pack is meant


@pytest.mark.parametrize(
    "name",
    ["no", "on", "1", "1.5", "null", "Loup famélique", "ゴブリン", "Sgt. Brom", "foes", "v1", "a.v1.b"],
)
def test_any_name_works_in_sides_and_paths(name: str) -> None:
    apart = unicodedata.normalize("NFD", name)
    encounters = loaded(
        f"{CREATURES}  {name}: {{like: bob}}\n"
        f"encounters:\n  - name: no\n    system: v1\n    party: ann\n    foes: {{{apart}: 1}}\n"
        f"    sweep:\n      foes.{apart}: [2]\n      {apart}.v1.hp: [7]\n"
    )
    [(found, count, block, *_abilities)] = encounters[0].foes
    assert (encounters[0].name, found, count, block.hp) == ("no", name, 2, 7)
    assert encounters[0].point == {f"foes.{name}": 2, f"{name}.v1.hp": 7}


def test_names_that_differ_by_a_number_stay_apart() -> None:
    text = (
        CREATURES
        + "  orc 15: {like: bob}\n  orc 1.5: {like: bob}\nencounters: {name: x, party: ann, foes: Orc 1.5}"
    )
    assert loaded(text)[0].foes[0].name == "orc 1.5"


@pytest.mark.parametrize(
    ("key", "typed", "meant"),
    [
        *[
            ("weapon", text, "longsword")
            for text in ("Long Sword", "long-sword", "épée longue", "EPEE_LONGUE")
        ],
        *[("armor", text, "chainmail") for text in ("CHAINMAIL", "cotte de mailles", "chain mail")],
        ("weapon", "hache d’armes", "battleaxe"),
        ("shield", "aucun", None),
        ("armor", "+3", 3),
    ],
)
def test_table_rows(key: str, typed: str, meant: object) -> None:
    assert getattr(creature(f"combat: 1, hp: 5, {key}: {typed}"), key) == meant


@pytest.mark.parametrize(("typed", "meant"), [("Demi-Boss", "demi_boss"), ("figurant", "extra")])
def test_kinds(typed: str, meant: str) -> None:
    assert creature(f"kind: {typed}, ddm: 1", "v2").kind == meant


def test_french_keys() -> None:
    french = "combat : 4, pv: 9, santé: 12, arme: dague, armure: cuir, bouclier: petit"
    english = "combat: 4, hp: 9, health: 12, weapon: dagger, armor: leather, shield: small"
    assert creature(french) == creature(english)
    assert creature("combat: 4, PV\u00a0: 9, CA: 3, dommages: d4") == creature(
        "combat: 4, hp: 9, ca: 3, damage: 1d4"
    )
    assert creature("attribut: 3, compétence: 2, esquive: 1, encaissement: 4", "V2") == creature(
        "attribute: 3, skill: 2, dodge: 1, soak: 4", "v2"
    )
    assert creature("type: boss, DdM: 2, pv: 30", "v2").ddm == 2


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("[ann, ann, bob]", [("ann", 2), ("bob", 1)]),
        ("bob", [("bob", 1)]),
        ("[{bob: 2}, ANN]", [("bob", 2), ("ann", 1)]),
        ("{bob: 0, ann: '2'}", [("ann", 2)]),
    ],
)
def test_sides(typed: str, meant: list[tuple[str, int]]) -> None:
    party = loaded(DUEL.replace("{ann: 1}", typed))[0].party
    assert [(member.name, member.copies) for member in party] == meant


def test_a_list_without_its_brackets() -> None:
    assert fights(DUEL + "    system: V1, V2\n") == fights(DUEL)


ACCENTED = DUEL.replace("duel", "duel à l’épée").replace("longsword", "épée longue")
SAVED = {
    "mark": ACCENTED.encode("utf-8-sig"),
    "crlf": ACCENTED.replace("\n", "\r\n").encode(),
    "cr": ACCENTED.replace("\n", "\r").encode(),
    "utf-16": ACCENTED.encode("utf-16"),
    "utf-16 big": codecs.BOM_UTF16_BE + ACCENTED.encode("utf-16-be"),
    "utf-16 unmarked": ACCENTED.encode("utf-16-le"),
    "utf-16 big unmarked": ACCENTED.encode("utf-16-be"),
    "windows": ACCENTED.encode("cp1252"),
    "accents apart": unicodedata.normalize("NFD", ACCENTED).encode(),
    "no-break spaces": ACCENTED.replace(" ", "\u00a0").encode(),
    "idle tabs": ACCENTED.replace("encounters:\n", "\t\nencounters:\t\n\t# the first\n").encode(),
    "document marks": f"---\n{ACCENTED}...\n---\n".encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_ways_of_saving(way: str) -> None:
    assert fights(SAVED[way]) == fights(ACCENTED)


@pytest.mark.parametrize("name", ["a.yml", "A.YAML", "a.yaml.txt", "scenario"])
def test_file_endings(name: str) -> None:
    assert fights(write(DUEL, name)) == fights(DUEL)


def test_a_key_written_beside_a_merge_wins_in_any_spelling() -> None:
    text = with_block("<<: *base, pv: 7, ca: 2").replace("ann: {v1: {", "ann: {v1: &base {")
    assert loaded(text)[0].party[0].creature == creature("combat: 5, hp: 7, weapon: longsword, ca: 2")


def test_a_dict_is_read_like_its_file() -> None:
    written = yaml.safe_load(DUEL)
    written["creatures"]["ann"]["v1"] |= {"hp": np.int64(20), "combat": Decimal(5)}
    written["encounters"][0]["foes"] = np.array(["bob", "bob"])
    written["include"] = [Path(write("v2: {mode: generic}", "more.yaml"))]
    assert fights(written) == fights(DUEL)
