"""Sheets as spreadsheets really save them, and whole games as their designers typed them."""

import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter
from odfdo import Document, Table

import sim
from sim.errors import collected_warnings
from tests.inputs.support import faults, only_fault, write
from tests.inputs.test_plain_sheets import creatures, duel, warnings_of
from tests.inputs.test_sheets import workbook

SAMPLES = Path(__file__).parent / "sheets"


def column(source, key):
    with collected_warnings():
        return sim.bestiary(source).set_index("name")[key].dropna().to_dict()


@pytest.mark.parametrize(
    ("sample", "key", "expected"),
    [
        ("covered.xlsx", "v1.hp", {"a": 20, "b": 20}),
        ("covered.ods", "v1.hp", {"a": 20, "b": 20}),
        ("far-cell.xlsx", "v1.hp", {"rat": 4, "ours": 40}),
        ("number-formats.xlsx", "v1.hp", {"beast 1": 55, "beast 2": 55, "beast 3": 55}),
        ("unread-columns.csv", "v1.ac", {"Reiver": 17}),
        ("unread-columns.csv", "v1.damage", {"Reiver": "2d8+3"}),
        ("xp-column.csv", "v1.hp", {"boar": 18}),
        ("total-row.csv", "v1.hp", {"wolf pup": 6, "bear": 30}),
        ("line-break.xlsx", "v1.hp", {"Reître borgne": 20}),
    ],
)
def test_what_a_sheet_shows_is_what_is_read(sample, key, expected):
    assert column(SAMPLES / sample, key) == expected


@pytest.mark.parametrize(
    ("sample", "causes"),
    [
        ("centred-systems.csv", ["column PV: .*'PV \\(V1\\)'"]),
        ("never-calculated.xlsx", ["v1.combat: .*formula", "v1.ca: .*formula"]),
        ("split-decimal.csv", ["v1.heals.below: .*write 0.5"]),
        ("colonne-non-lue.csv", ["column Défense: .*armour"]),
        ("error-cells.xlsx", ["row 1, .*error here, '#REF!'", "row 3, .*error here, '#N/A'"]),
        ("dice-format.xlsx", ["shows '1d6', but holds a plain number"]),
        ("mac-roman.csv", [":2: .*encoding.*UTF-8"]),
        ("two-encodings.csv", [":2: .*encoding.*UTF-8"]),
    ],
)
def test_what_cannot_be_trusted_is_refused_with_its_cause(sample, causes):
    for fault, cause in zip(faults(SAMPLES / sample), causes, strict=True):
        assert re.search(cause, fault)


def test_a_hidden_tab_is_named_and_changes_nothing():
    source = {
        "include": SAMPLES / "hidden-tab.xlsx",
        "encounters": {"name": "x", "party": "Reître", "foes": "orc"},
    }
    with collected_warnings() as found:
        [duel] = sim.scenario.load(source)
    assert duel.settings.armors["chainmail"].bonus == 5
    assert ["[Anciennes armures]" in str(each) for each in found] == [True]


def test_a_hidden_tab_of_an_open_document():
    book = Document("spreadsheet")
    book.body.clear()
    for title, hp in (("now", 9), ("old", 4)):
        book.body.append(table := Table(title))
        table.set_values([["name", "combat", "hp"], [title, 1, hp]])
    book.set_table_displayed("old", False)
    book.save("a.ods")
    assert column("a.ods", "v1.hp") == {"now": 9}


@pytest.mark.parametrize(("sample", "count"), [("brume.xlsx", 25), ("mon-bestiaire.xlsx", 14)])
def test_a_whole_game_loads(sample, count):
    assert len(column(SAMPLES / sample, "v1.hp")) == count


def test_a_first_workbook_needs_only_its_ambiguous_titles_changed():
    book = openpyxl.load_workbook(SAMPLES / "premier-essai.xlsx")
    found = faults(SAMPLES / "premier-essai.xlsx")
    assert [re.findall(r"column (\w+)", each) for each in found] == [["Rang"], ["Soins"]]
    book["Héros"]["M2"], book["Héros"]["N2"] = "Rang (V1)", "Soins (V1)"
    book.save("a.xlsx")
    for key in ("v1.str_bonus", "v1.dex_bonus", "v1.attacks", "v1.heals.dice", "v1.heals.uses"):
        assert column("a.xlsx", key) == column(SAMPLES / "brume.xlsx", key)


@pytest.mark.parametrize(
    ("title", "cells", "key", "expected"),
    [
        ("FOR", ["16", "7"], "v1.str", [16, 7]),
        ("DEX", ["+3", "0"], "v1.dex_bonus", [3, 0]),
        ("Force", ["2", "−1"], "v1.str_bonus", [2, -1]),
        ("v1.FOR", ["2", "3"], "v1.str", [2, 3]),
        ("FOR;Bonus FOR", ["16;3", "8;-1"], "v1.str_bonus", [3, -1]),
        ("Dégâts", ["2 × 1d4 + 1", "1d6 et 1d8"], "v1.attacks", ["1d4+1", "1d4+1", "1d6", "1d8"]),
    ],
)
def test_columns_as_designers_fill_them(title, cells, key, expected):
    rows = "".join(f"c{index};1;4;{cell}\n" for index, cell in enumerate(cells))
    found = list(column(write(f"Nom;Combat;PV;{title}\n{rows}", "a.csv"), key).values())
    assert (re.findall(r"\dd[\d+]+", str(found)) if key == "v1.attacks" else found) == expected


def test_several_attacks_of_a_boss():
    [hydra] = creatures("Nom;Type;DdM;PV;Dégâts\nhydre;boss;3;40;1d6+5/1d6+5/1d6+2")
    assert (hydra["v2.attacks"], hydra["v2.damage"]) == (3, '["1d6+5", "1d6+5", "1d6+2"]')


@pytest.mark.parametrize(
    ("title", "cell", "cause"),
    [
        ("FOR", "3", "bonuses or scores"),
        ("Dégâts", "1d8/x3", "not a dice expression"),
        ("Dégâts", "1d8/19-20", "not a dice expression"),
        ("Morsure", "1d8+2", "column of dice"),
        ("CA", "#VALEUR!", "shows an error"),
    ],
)
def test_a_column_that_may_mean_two_things(title, cell, cause):
    only_fault(duel(write(f"Nom;Combat;PV;{title}\nc0;1;4;{cell}", "a.csv")), f"column {title}", cause)


@pytest.mark.parametrize(
    ("last", "is_read", "is_named"),
    [
        ("Moyenne;3;15", False, False),
        ("TOTAL :;6;30", False, False),
        ("Total des monstres;6;30", False, True),
        ("Moyenne;9;9", False, True),
        ("Average Joe;9;9", True, False),
        ("Summoner;3;15", True, False),
    ],
)
def test_rows_of_totals(last, is_read, is_named):
    sheet = write(f"Nom;Combat;PV\nrat;1;4\nours;5;26\n{last}", "a.csv")
    assert len(column(sheet, "v1.hp")) == 2 + is_read
    assert (
        len(warnings_of({"include": sheet, "encounters": {"name": "x", "party": "ours", "foes": "rat"}}))
        == is_named
    )


def test_cells_merged_across_columns():
    book = workbook(
        [
            ["Mon bestiaire"],
            [None, "V1", None, "V2"],
            ["Nom", "Combat", "PV", "PV", "Type", "DdM"],
            ["hydre", 7, 50, None, "boss", 3],
            ["ogre", 7, 30, 40, "boss", 3],
        ]
    )
    for cells in ("A1:F1", "B2:C2", "D2:F2", "C4:D4"):
        book.active.merge_cells(cells)
    book.save("a.xlsx")
    assert column("a.xlsx", "v2.hp") == {"hydre": 50, "ogre": 40}


@pytest.mark.parametrize(
    ("number", "style", "expected"),
    [(18.5, "0", 19), (54.96, "0.0", 55), (7, '0" dés"', 7), (2, '0"d6"', None), (7.5, "# ?/?", None)],
)
def test_number_formats(number, style, expected):
    book = workbook([["Nom", "Combat", "PV"], ["rat", 1, number]])
    book.active["C2"].number_format = style
    book.save("a.xlsx")
    if expected:
        assert column("a.xlsx", "v1.hp") == {"rat": expected}
    else:
        only_fault(duel("a.xlsx", "rat"), "column PV")


def rewritten(path, *pairs):
    with zipfile.ZipFile(path) as source, zipfile.ZipFile("b.xlsx", "w") as copy:
        for name in source.namelist():
            data = source.read(name)
            for old, new in pairs:
                data = data.replace(old, new)
            copy.writestr(name, data)
    return Path("b.xlsx")


def test_a_formula_that_was_worked_out_gives_its_result():
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Nom", "Combat", "PV"])
        sheet.write_row(1, 0, ["rat", "=1-1"])
        sheet.write_formula("C2", "=2+2", value=4)
    saved = rewritten("a.xlsx", (b' fullCalcOnLoad="1"', b""))
    assert (column(saved, "v1.combat"), column(saved, "v1.hp")) == ({"rat": 0}, {"rat": 4})


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            b"schemas.openxmlformats.org/spreadsheetml/2006",
            b"purl.oclc.org/ooxml/spreadsheetml",
            "Strict Open XML",
        ),
        (b'<family val="2"', b'<family val="34"', "a style"),
        (b'patternType="gray125"', b'patternType="grey"', "a style"),
    ],
)
def test_a_workbook_that_cannot_be_read_gets_its_true_cause(old, new, cause):
    only_fault(rewritten(SAMPLES / "covered.xlsx", (old, new)), cause)


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_an_old_encoding_is_named(encoding):
    only_fault(write("nom;combat;pv\nvétéran;1;4".encode(encoding), "a.csv"), "UTF-8")


def test_a_name_that_a_spreadsheet_garbled_and_saved_again():
    only_fault(write("nom;combat;pv\nvÃ©tÃ©ran;1;4", "a.csv"), "row 2, column nom", "UTF-8")


@pytest.mark.parametrize(
    ("titles", "cells", "cause"),
    [
        ("CA;CON", "3;+2", "column CON: .*bonuses"),
        ("CA;For.", "3;2", "column For.: .*bonuses or scores"),
        ("Défense", "3 (cuir)", "column Défense: .*armour"),
        ("CA;Équipement", "3;épée longue, corde", "column Équipement: .*weapon"),
        ("Dégâts;Porte", "1d6;cotte de mailles", "column Porte: .*armor"),
    ],
)
def test_a_column_that_would_give_a_wrong_stat_is_refused(titles, cells, cause):
    [fault] = faults(write(f"Nom;Combat;PV;{titles}\nrat;1;4;{cells}", "a.csv"))
    assert re.search(cause, fault)


def test_a_short_title_may_end_in_a_stop():
    [rat] = creatures("Nom;Combat;PV;Dmg.;Dex.\nrat;1;4;1d4;+2")
    assert (rat["v1.damage"], rat["v1.dex_bonus"]) == ("1d4", 2)


@pytest.mark.parametrize("name", ["Bête", "Bêtes"])
def test_bytes_of_an_unknown_encoding_do_not_pass_for_utf_16(name):
    Path("a.csv").write_bytes(f"Nom;Combat;PV\n{name};1;4\n".encode("mac_roman"))
    only_fault(Path("a.csv"), "UTF-8")


@pytest.mark.parametrize(
    ("titles", "cells", "missing"),
    [
        ("Attribut;Compétence;PV;Protection", "3;4;30;5", "armor (V2)"),
        ("Attribut;Compétence;Vie;Armure", "3;4;30;5", "hp (V2)"),
        ("Type;DdM;PV;Blindage", "boss;4;50;3", "armor (V2)"),
        ("Combat;PV;Défense", "3;30;5,0", "title it CA"),
    ],
)
def test_unread_numbers_may_be_a_stat_that_has_no_column(titles, cells, missing):
    only_fault(write(f"Nom;{titles}\nAubin;{cells}\n", "a.csv"), missing)


def test_extras_have_no_stat_that_unread_numbers_could_be():
    assert column(write("Nom;Type;DdM;XP\nRat;figurant;2;50\n", "a.csv"), "v2.ddm") == {"Rat": 2}


@pytest.mark.parametrize(
    ("titles", "rows", "cause"),
    [
        ("Armure", ["15", "17"], "write ac: 15"),
        ("AC", ["5", "3"], "write ca: 5"),
        ("CA;Dommages;Dommages 2", ["3;1d8;1d6"], "one column of damage"),
        ("CA;Dommages;Morsure", ["3;;1d6"], "none gives the damage"),
        ("CA;Défense", [";5"], "none gives the armour"),
    ],
)
def test_a_stat_in_the_wrong_column_is_refused(titles, rows, cause):
    lines = [f"Nom;Combat;PV;{titles}", *(f"bête {at};3;10;{row}" for at, row in enumerate(rows))]
    only_fault(write("\n".join(lines), "a.csv"), cause)


def test_a_cross_ticks_a_switch():
    assert column(write("Nom;Type;DdM;Meute\nRat;figurant;1;X\n", "a.csv"), "v2.pack") == {"Rat": True}
