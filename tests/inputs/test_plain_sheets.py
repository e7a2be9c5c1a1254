"""Sheets as designers keep them: plain titles, tables of gear, OpenDocument, and their warnings."""

import datetime
import zipfile

import pytest

import sim
from sim.errors import collected_warnings
from tests.inputs.support import command, faults, fights, only_fault, write
from tests.inputs.test_sheets import ROWS, SAME, as_csv, including, workbook


def creatures(text, name="a.csv"):
    with collected_warnings():
        frame = sim.bestiary(write(text, name))
    return [row.dropna().to_dict() for _index, row in frame.iterrows()]


def warnings_of(source):
    with collected_warnings() as found:
        sim.check(source)
    return list(map(str, found))


def duel(sheet, foe="c0", **more):
    return {"include": sheet, "encounters": {"name": "x", "party": "warrior", "foes": foe}, **more}


@pytest.mark.parametrize(
    "titles",
    [
        "Nom;Combat;PV;Attribut;Compétence;PV (V2)",
        "Nom;Combat;PV;Attribut;Compétence;PV V2",
        "Nom;Combat;PV;Attribut;Compétence;V2 PV",
        "Personnage;Combat;PV [v1];Attribut;Compétence;PV",
        ";V1;;V2\nNom;Compétence;PV;Attribut;Compétence;PV",
    ],
)
def test_a_title_needs_its_system_only_where_both_have_it(titles):
    [ann] = creatures(f"{titles}\nann;5;20;3;4;30\n")
    assert ann == {"name": "ann", "v1.combat": 5, "v1.hp": 20, "v2.attribute": 3, "v2.skill": 4, "v2.hp": 30}


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Nom;Combat;PV\nann;5;20", "v1.hp"),
        ("Nom;Attribut;Compétence;PV\nann;3;4;20", "v2.hp"),
        ("Nom;Combat;PV;CA;Type;DdM\nann;5;20;3;figurant;1", "v1.hp"),
    ],
)
def test_a_bare_title_goes_to_the_one_system_that_can_use_it(text, column):
    assert creatures(text)[0][column] == 20


def test_a_bare_title_that_could_be_either_is_refused():
    text = "Nom;Combat;Attribut;Compétence;PV\nann;5;3;4;20"
    only_fault(write(text, "a.csv"), "row 1, column PV", "PV (V1) | PV (V2)")


def test_a_bare_title_follows_the_other_tabs_and_says_so():
    book = workbook([["Nom", "Attribut", "Compétence", "Dégâts (V2)"], ["ann", 3, 4, "1d8"]])
    foes = book.create_sheet("Monstres")
    foes.append(["Nom", "Combat", "PV", "Dégâts", "Type", "DdM", "PV (V2)"])
    foes.append(["hydre", 7, 30, "2d6", "boss", 3, 50])
    book.save("a.xlsx")
    with pytest.warns(sim.ScenarioWarning, match="column Dégâts: this column is read for V1 alone"):
        assert sim.bestiary("a.xlsx").set_index("name").loc["hydre", "v1.damage"] == "2d6"


def test_a_mistyped_kind_is_the_only_fault_of_a_table_of_extras():
    text = "Nom;Combat;PV;Type;DdM\nrat;1;4;figurant;1\nchat;1;4;figurnt;1\nours;5;30;;"
    only_fault(duel(write(text, "a.csv"), "rat"), "row 3, column Type", "figurnt")


def test_a_ddm_with_no_kind_is_refused_once():
    only_fault(write("Nom;Combat;PV (V1);DdM\nrat;1;4;1\nchat;1;4;1", "a.csv"), "column DdM", "kind")


def test_two_tables_in_one_tab():
    text = "Héros\nNom;Attribut;Compétence\nann;3;4\n\nMonstres\nNom;Combat;PV\nrat;1;4"
    assert creatures(text) == [
        {"name": "ann", "v2.attribute": 3, "v2.skill": 4},
        {"name": "rat", "v1.combat": 1, "v1.hp": 4},
    ]


def test_a_tab_that_starts_with_a_hash_is_the_designers():
    book = workbook(ROWS)
    book.create_sheet("# brouillon").append(["Nom", "Combat", "PV"])
    book["# brouillon"].append(["Sgt. Brom", "?", "?"])
    assert warnings_of(write(including(book))) == []


def test_a_released_workbook_keeps_its_own_columns_and_tabs():
    own = ["Soins", "Chance", "Notes (V2)", "Rôle", "Famille"]
    book = workbook(
        [[*ROWS[0], *own], *([*row, "oui", "50 %", "?", "Combat", "Monstre"] for row in ROWS[1:])]
    )
    book.create_sheet("Lieux").append(["Nom", "Type", "Distance"])
    book["Lieux"].append(["Le gué", "rivière", 3])
    assert fights(including(book)) == fights(SAME)
    [columns, tab] = sorted(warnings_of(write(including(book))), reverse=True)
    assert all(title in columns for title in own)
    assert "[Lieux]" in tab


def test_the_list_of_creatures_gives_a_healers_dice():
    assert "heals [dice 1d8+3" in " ".join(command("bestiary").stdout.split())


GEAR = {
    "weapons": {"fouet": {"damage": "1d3+1"}, "dard": {"damage": "1d4"}},
    "ranged_weapons": {"dard": {"damage": "1d4", "increment": 6, "thrown": True}},
    "armors": {"écorce": {"bonus": 3, "max_dex": 1}},
    "shields": {"pavois": 4},
}
ARMED = {"weapon": "fouet", "ranged": "dard", "armor": "écorce", "shield": "pavois", "dex_bonus": 3}


@pytest.mark.parametrize("first", [("Arme", "Armure", "Bouclier"), ("Nom", "Nom", "Nom")])
@pytest.mark.parametrize("save", ["tabs", "files"])
def test_tables_of_gear(first, save):
    tables = {
        "Armes": [
            [first[0], "Dégâts", "Portée", "De jet"],
            ["fouet", "1d3+1"],
            ["dard", "1d4", "6 m", "oui"],
        ],
        "Armures": [[first[1], "Bonus", "Dex max"], ["écorce", "+3", 1]],
        "Mes boucliers": [[first[2], "CA"], ["pavois", 4]],
    }
    book = workbook([])
    for title, rows in tables.items():
        write(as_csv(rows), f"{title}.csv")
        for row in rows:
            (book[title] if title in book else book.create_sheet(title)).append(row)
    book.save("a.xlsx")
    sheets = ["a.xlsx"] if save == "tabs" else [f"{title}.csv" for title in tables]
    armed = {"c0": {"v1": {"combat": 3, "hp": 9, "str_bonus": 1, **ARMED}}}
    assert fights(duel(sheets, creatures=armed)) == fights(duel([], creatures=armed, v1=GEAR))


def test_a_bad_row_of_gear_is_named():
    only_fault(duel(write("Arme;Dégâts\nfouet;1d", "a.csv"), "orc"), "a.csv, row 2, column Dégâts", "'1d'")


def test_numbers_are_taken_as_shown():
    book = workbook(ROWS)
    book.active["C2"], book.active["C3"] = 12.000000000000002, 19.5
    book.active["C3"].number_format = "0"
    assert fights(including(book)) == fights(SAME)


@pytest.mark.parametrize("cell", [datetime.date(2026, 2, 1), datetime.time(1, 6), "01/02/2026", "01-févr"])
def test_a_date_is_refused_as_one(cell):
    book = workbook(ROWS)
    book.active["C2"] = cell
    only_fault(including(book), "row 2, column v1.hp", "into a date")


def open_document(*rows):
    """Each cell is its text, or its attributes and its text."""
    cell = "<table:table-cell {}><text:p>{}</text:p></table:table-cell>".format
    body = "".join(
        f"<table:table-row>{''.join(cell(*each) if type(each) is tuple else cell('', each) for each in row)}"
        "</table:table-row>"
        for row in rows
    )
    spaces = (
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    with zipfile.ZipFile("a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "content.xml",
            f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
            f"<table:table>{body}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return "a.ods"


def test_open_document_reads_like_excel():
    number = 'office:value-type="float" office:value="{}"'.format
    sheet = open_document(
        ["Nom", "Combat", "PV", "Dégâts", "Fuite"],
        [
            "rat<text:s/>gris",
            (number(4.000000000000001) + ' table:number-columns-repeated="2"', "4"),
            ('table:number-rows-spanned="2"', "1d4"),
            ('office:value-type="percentage" office:value="0.25"', "25 %"),
        ],
        ["chat", "2", "6", ('table:number-columns-repeated="16000"', "")],
    )
    assert sim.bestiary(sheet).fillna(0).to_numpy().tolist() == [
        ["rat gris", 4, 4, "1d4", 0.25],
        ["chat", 2, 6, "1d4", 0],
    ]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (('office:value-type="date" office:date-value="2026-02-01"', "01/02/26"), "into a date"),
        (('table:formula="of:=1/0" office:value-type="string" office:string-value=""', "#DIV/0!"), "#DIV/0!"),
        (('table:number-columns-repeated="999999999"', "3"), "limit"),
    ],
)
def test_what_an_open_document_cannot_give(cell, cause):
    sheet = open_document(["Nom", "Combat", "PV", "CA"], ["c0", "1", "4", cell])
    assert cause in faults(duel(sheet))[0]


def column(title, cells):
    rows = (f"c{index};1;4;{cell}" for index, cell in enumerate(cells))
    return write("\n".join([f"Nom;Combat;PV;{title}", *rows]), "a.csv")


@pytest.mark.parametrize(
    ("title", "cells", "is_published"),
    [
        ("CA", [13, 12, 9, 11], True),
        ("CA", [2, 4, 13, 5], False),
        ("Bonus FOR", [8, 9, 9, -1], True),
        ("Bonus DEX", [9, 9, 8], True),
        ("Bonus FOR", [-1, 2, 9], False),
    ],
)
def test_a_column_of_published_figures_gets_one_warning(title, cells, is_published):
    found = warnings_of(duel(column(title, cells)))
    assert [f"column {title}:" in each and "could be" in each for each in found] == [True] * is_published


def test_warnings_are_capped_with_creatures_in_play_first():
    found = warnings_of(duel(column("CA;Habitat", [14] * 500 + [0] * 501), "c400"))
    assert [each.split(": ")[1].split(".")[0] for each in found[:4]] == ["c400", "c0", "c1", "c2"]
    assert found[4].startswith("496 more of this kind: c3, c4")
    assert "Habitat" in found[-1]
    assert len(found) < 8


@pytest.mark.parametrize("name", ["goblin", "Gobelin"])
def test_a_replaced_built_in_that_loses_a_system_is_named(name):
    block = {"v1": {"combat": 1, "hp": 4}}
    [warning] = warnings_of(duel([], name, creatures={name: block}))
    assert f"'{name}' replaces the built-in creature, and so loses its V2 block" in warning
    assert warnings_of(duel([], name, creatures={name: {"like": name, **block}})) == []


def test_built_in_creatures_are_named_by_check_and_by_method_notes():
    source = duel(column("CA", [3]), ["c0", "orc"])
    note = "Built-in creatures, whose stat blocks are ours: warrior and orc."
    assert note in sim.check(source).attrs["findings"]
    assert note in sim.run(source, trials=10, jobs=1).attrs["method"]
    assert note in sim.sensitivity(source, trials=10, jobs=1).attrs["method"]
