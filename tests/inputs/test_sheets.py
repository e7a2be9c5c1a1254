"""Bestiaries in CSV and Excel."""

import csv
import datetime
import io
from pathlib import Path
from typing import Any

import openpyxl
import pytest
from pandas.testing import assert_frame_equal

import sim
from tests.inputs.support import command, faults, fights, only_fault, write

ROWS: list[list[Any]] = [
    ["name", "v1.combat", "v1.hp", "v1.flee_below", "v1.damage", "v2.kind", "v2.ddm", "v2.pack"],
    ["Loup famélique", 2, 12, 0.25, "1d6+1", "extra", 1, True],
    ["Sgt. Brom", 7, 20, None, "2d6", "extra", 3, None],
]
ENCOUNTER = "encounters: {name: x, party: Sgt. Brom, foes: Loup famélique}\n"
SAME = f"""{ENCOUNTER}creatures:
  Loup famélique:
    v1: {{combat: 2, hp: 12, flee_below: 0.25, damage: 1d6+1}}
    v2: {{kind: extra, ddm: 1, pack: yes}}
  Sgt. Brom: {{v1: {{combat: 7, hp: 20, damage: 2d6}}, v2: {{kind: extra, ddm: 3}}}}
"""


def as_csv(rows: list[list[Any]], separator: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(rows: list[list[Any]]) -> Any:
    book = openpyxl.Workbook()
    for row in rows:
        book.worksheets[0].append(row)
    return book


def including(sheet: Any) -> str:
    name = "beasts.csv" if isinstance(sheet, str | bytes) else "beasts.xlsx"
    write(sheet, name) if isinstance(sheet, str | bytes) else sheet.save(name)
    return f"include: [{name}]\n{ENCOUNTER}"


CLEAN = as_csv(ROWS)
CSV_FILES = {
    "commas": CLEAN,
    "semicolons": as_csv(ROWS, ";").replace("0.25", "0,25").encode("cp1252"),
    "tabs": as_csv(ROWS, "\t").encode("utf-16"),
    "quoted decimal": CLEAN.replace("0.25", '"0,25"'),
    "separator line": "sep=;\n" + as_csv(ROWS, ";"),
    "spaces": CLEAN.replace(",", " , "),
    "trailing commas": CLEAN.replace("True", "True,,"),
    "dashes": CLEAN.replace(",,", ",—,"),
    "french": CLEAN.replace("name", "Nom").replace("v1.hp", "V1 PV").replace("True", "VRAI"),
}
LAYOUTS = {
    "clean": ROWS,
    "title": [["Bestiaire; tome 1, révisé"], [], *ROWS],
    "gaps": [[None, *row] for row in (ROWS[0], [None] * 8, ROWS[1], [], ROWS[2])],
    "header again": [*ROWS[:2], ROWS[0], ROWS[2]],
    "name last": [row[::-1] for row in ROWS],
    "own column": [[*row, "# notes" if row is ROWS[0] else "fierce"] for row in ROWS],
}


@pytest.mark.parametrize("way", CSV_FILES)
def test_ways_of_saving_csv(way: str) -> None:
    assert fights(including(CSV_FILES[way])) == fights(SAME)


@pytest.mark.parametrize("save", [as_csv, workbook])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout: str, save: Any) -> None:
    assert fights(including(save(LAYOUTS[layout]))) == fights(SAME)


def test_a_merged_cell_counts_for_each_of_its_rows() -> None:
    book = workbook(ROWS)
    book.active.merge_cells("F2:F3")
    assert fights(including(book)) == fights(SAME)


def test_every_sheet_with_a_header_is_read() -> None:
    book = workbook(ROWS[:2])
    book.create_sheet("Read me", 0).append(["By Anne"])
    more = book.create_sheet("More")
    for row in ROWS[::2]:
        more.append(row)
    assert fights(including(book)) == fights(SAME)


def test_a_tab_of_creatures_is_not_passed_over() -> None:
    book = workbook(ROWS)
    monsters = book.create_sheet("Monstres")
    monsters.append(["Nom", "Combat", "PV", "DdM", "PV", "Type"])
    monsters.append(["Ogre", 7, 30, 4, 50, "boss"])
    only_fault(including(book), "[Monstres]", "PV", "twice")


def test_rows_that_no_header_covers_are_named() -> None:
    book = workbook([["goblin", 9, 90], *ROWS])
    book.create_sheet("Loot").append(["gold", 12])
    with pytest.warns(sim.ScenarioWarning, match="not read") as caught:
        sim.check(write(including(book)))
    assert {str(each.message).split(":")[0] for each in caught} == {
        "beasts.xlsx [Sheet]",
        "beasts.xlsx [Loot]",
    }


@pytest.mark.parametrize("last", ["elite", '"elite"', 'six feet 2"'])
@pytest.mark.parametrize("end", ["", "\n"])
def test_an_unclosed_quote_does_not_swallow_rows(last: str, end: str) -> None:
    text = f'name,v1.combat,v1.hp,# notes\nrat,1,4,"big one\ngoblin,9,90,elite\norc,9,90,{last}{end}'
    only_fault(including(text), "beasts.csv:2", "quote")


def test_a_note_may_span_lines() -> None:
    rows = [[*row, "# notes" if row is ROWS[0] else 'big,\n"bad", 2\nand ugly'] for row in ROWS]
    assert fights(including(as_csv(rows))) == fights(SAME)


def test_a_sparse_sheet_costs_only_its_cells() -> None:
    book = workbook(ROWS)
    for row in (*range(5, 300), 1_048_576):
        book.active.cell(row, 16_384).number_format = "0%"
    assert fights(including(book)) == fights(SAME)


def test_a_far_cell_beside_a_merged_one_costs_nothing() -> None:
    book = workbook(ROWS)
    book.active.merge_cells("F2:F3")
    book.active.cell(20_000, 16_384, " ")
    assert fights(including(book)) == fights(SAME)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Гоблин", "utf-8"),
        ("ゴブリン", "utf-16-le"),
        ("Œil d’été", "cp1252"),
        ("é", "cp1252"),
        ("Reître −1", "utf-8"),
    ],
)
def test_a_name_in_a_short_sheet_is_not_garbled(name: str, encoding: str) -> None:
    sheet = write(f"nom;v1.pv;v1.combat\n{name};17;3;;;;;;;;;;;;\n".encode(encoding), "a.csv")
    assert list(sim.bestiary(sheet)["name"]) == [name]


def test_a_column_that_is_not_read_is_named() -> None:
    text = including(as_csv([[*row, "Remarks" if row is ROWS[0] else "fierce"] for row in ROWS]))
    with pytest.warns(sim.ScenarioWarning, match="row 1, column Remarks: this column is not read"):
        assert len(sim.check(write(text))) == 2


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (",12,", ",douze,", ["row 2, column v1.hp", "'douze'"]),
        (",20,", ",,", ["row 3", "'hp' is missing"]),
        ("v1.hp", "v1.hpp", ["row 1, column v1.hpp", "did you mean 'hp'"]),
        ("v1.flee_below", "vl.flee_below", ["row 1", "did you mean 'v1.flee_below'"]),
        ("v1.flee_below", "v1.pv", ["row 1", "'v1.pv' is given twice"]),
        ("True", "True,3", ["row 2, column 9", "no title"]),
        ("3,\r\n", "3,\r\n,1,5\r\n", ["row 4, column name", "no name"]),
        ("3,\r\n", "3,\r\nSgt. Brom,1,5\r\n", ["row 4", "given twice", "row 3"]),
        ("name", "beast", ["no header"]),
    ],
)
def test_a_bad_row_is_named_by_row_and_column(old: str, new: str, words: list[str]) -> None:
    only_fault(including(CLEAN.replace(old, new)), "beasts.csv", *words)


def test_an_unquoted_decimal_comma_does_not_shift_a_row_silently() -> None:
    text = "name,v1.combat,v1.hp,v1.flee_below,v1.ca\nSgt. Brom,1,5,0,25,\nLoup famélique,1,5,,2\n"
    only_fault(including(text), "row 2, column v1.flee_below", "write 0.25")


@pytest.mark.parametrize(
    ("cell", "word"),
    [("=1/4", "worked this formula out"), (datetime.date(2026, 4, 1), "2026-04-01"), ("#DIV/0!", "#DIV/0!")],
)
def test_a_cell_that_excel_changed(cell: object, word: str) -> None:
    book = workbook(ROWS)
    book.active["D2"] = cell
    only_fault(including(book), "beasts.xlsx, row 2, column v1.flee_below", word)


def test_a_damaged_workbook() -> None:
    assert "not a readable Excel workbook" in faults(write(CLEAN, "beasts.xlsx"))[0]


ODD_CREATURES = """\
creatures:
  base: {v1: {hp: 9}}
  =1+1: {like: base, v1: {combat: -2, damage: -1d4+9, flee_below: 1/3, natural_armor: ^2, armor: 3}}
  "'@x; y": {v1: {combat: 1, hp: 2, attacks: [1d4, {damage: ^2, penalty: 0}], armor: leather}}
  "007": {v1: {combat: 1, hp: 2, trade_attacks: no, ranged: {weapon: sling, increment: 1.25, thrown: yes}}}
  "-": {v1: {combat: 1, hp: 2, ranged: {damage: 2, increment: 7.5}, specials: [{name: 'feu, "sacré"'}]}}
  "#1": {v2: {kind: boss, ddm: 3, hp: 40, damage: [1d6, 2], specials: [{on_double: 6, targets: all}]}}
  ゴブリン: {v2: {attribute: 1, skill: 2, targets: all}}
"""


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("out", ["out.csv", "out.xlsx", "out.yaml"])
@pytest.mark.parametrize("source", [None, "odd.yaml"])
def test_an_exported_bestiary_reads_back_the_same(source: str | None, out: str, lang: str) -> None:
    write(ODD_CREATURES, "odd.yaml")
    assert command("bestiary", *filter(None, [source]), "--out", out, "--lang", lang).exit_code == 0
    original = sim.bestiary(source)
    assert len(original) >= 6
    assert_frame_equal(sim.bestiary(Path(out)), original)


def test_a_french_bestiary_has_french_titles_and_its_frame_keeps_its_columns() -> None:
    frame = sim.bestiary(out="b.csv", lang="fr")
    text = Path("b.csv").read_text("utf-8-sig")
    assert text.startswith("nom;v1.combat;v1.pv;v1.santé;")
    assert ";épée longue;" in text
    assert list(frame.columns[:3]) == ["name", "v1.combat", "v1.hp"]


def test_the_exported_bestiary_fights_as_the_built_in_one() -> None:
    names = sim.bestiary(out="all.xlsx")["name"]
    encounters = [{"name": name, "party": name, "foes": "goblin"} for name in names]
    assert fights({"include": "all.xlsx", "encounters": encounters}) == fights({"encounters": encounters})
