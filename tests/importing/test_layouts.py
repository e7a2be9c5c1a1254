"""Two invented creatures, in each layout that blocks are published in."""

import csv
import textwrap
from functools import partial
from pathlib import Path

import openpyxl
import pytest
import yaml

import sim
from sim import scenario
from tests.inputs.support import command, fights, loaded, only_fault, write

read_pasted = partial(scenario.read_pasted, abilities=False)
read_published = partial(scenario.read_published, abilities=False)
BLOCKS = Path(__file__).parent / "blocks"
STALKER = {
    "combat": 8,
    "hp": 37,
    "health": 16,
    "dex_bonus": 2,
    "initiative": 4,
    "ac": 17,
    "soak": 5,
    "regeneration": 3,
    "attacks": [*[{"damage": "1d6+4", "penalty": 0}] * 2, {"damage": "1d8+2", "penalty": 5}],
    "ranged": {"damage": "1d10+4", "skill": 6, "shots": 1},
    "min_damage": 1,
}
CUTTER = {
    "combat": -1,
    "hp": 2,
    "dex_bonus": 3,
    "ac": 14,
    "attacks": [{"damage": "1d4-1", "penalty": 0}],
    "min_damage": 1,
}
BOTH = [("bog stalker", STALKER, "4"), ("reed cutter", CUTTER, "1/3")]
TITLES = "Name;HP;AC;Melee\n"


def read(imported):
    assert imported.skipped == []
    return [(each.name.lower(), each.v1, each.rating) for each in imported.creatures]


@pytest.mark.parametrize("path", sorted(BLOCKS.iterdir()), ids=lambda path: path.name)
def test_each_layout(path):
    text = path.read_text("utf-8")
    assert read(read_published(path)) == BOTH
    assert read(read_pasted(text.replace("\n", "\r\n").replace(" ", "\u00a0"))) == BOTH


@pytest.mark.parametrize(
    ("name", "separator"), [("pathfinder-fr.csv", ";"), ("side-by-side.txt", "\t"), ("dnd35.txt", "\t")]
)
@pytest.mark.parametrize("saved", ["a.xlsx", "a.csv"])
def test_layouts_kept_in_a_sheet(name, separator, saved):
    rows = list(csv.reader((BLOCKS / name).read_text("utf-8").splitlines(), delimiter=separator))
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save("a.xlsx")
    with Path("a.csv").open("w", newline="", encoding="cp1252") as file:
        csv.writer(file).writerows(rows)
    assert read(read_published(Path(saved))) == BOTH


def test_a_block_that_lacks_a_line_takes_none_from_the_next():
    text = (BLOCKS / "dnd35.txt").read_text("utf-8").replace("Hit Dice: 5d8+15 (37 hp)\n", "")
    imported = read_pasted(text)
    assert [each.v1 for each in imported.creatures] == [CUTTER]
    assert [(each.place.line, each.message) for each in imported.skipped] == [
        (5, "'Bog Stalker' is skipped: it has no hit points")
    ]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("out", ["b.yaml", "b.csv", "b.xlsx"])
def test_the_bestiary_that_is_written_fights(out, lang):
    done = command("import", str(BLOCKS / "pathfinder.txt"), "--out", out, "--lang", lang, "--no-abilities")
    assert done.exit_code == 0
    encounter = {"name": "x", "party": "warrior", "foes": ["Bog Stalker", "Reed Cutter"]}
    same = {"Bog Stalker": {"v1": STALKER}, "Reed Cutter": {"v1": CUTTER}}
    assert fights({"include": out, "encounters": encounter}) == fights(
        {"creatures": same, "encounters": encounter}
    )


def test_what_is_skipped_and_dropped_is_named():
    rows = [
        "Asp;4;12;bite +1 (1d3 plus slime)",
        "Moth;1;12;—",
        "asp;5;12;bite +1 (1d4/x3)",
        ";3;9;",
        "Eel;?;9;",
    ]
    with pytest.warns(sim.ScenarioWarning) as caught:
        frame = sim.import_bestiary(write(TITLES + "\n".join(rows), "a.csv"))
    assert list(frame["name"]) == ["Asp", "asp 2"]
    assert list(frame["# dropped"]) == ["slime", "x3"]
    assert [str(each.message) for each in caught] == frame.attrs["skipped"]
    assert frame.attrs["skipped"] == [
        "a.csv:3: 'Moth' is skipped: it has no attack",
        "a.csv:5: these figures are skipped: no name comes with them",
        "a.csv:6: 'Eel' is skipped: '?' cannot be read as its hit points",
    ]
    assert frame.attrs["findings"][:2] == [
        "Creatures imported: 2; skipped: 3.",
        "Dropped, and from how many creatures: effects beside damage (1), "
        "critical ranges and multipliers (1).",
    ]


def test_a_long_list_has_a_short_answer_and_its_details():
    write(TITLES + "".join(f"Asp {n};4;12;bite +1 (1d3 plus slime{n})\n" for n in range(100)), "a.csv")
    assert len(command("import", "a.csv").output.splitlines()) <= 40
    assert "slime99" in command("import", "a.csv", "--details").output


def test_the_bestiary_names_no_folder():
    source = Path(write(TITLES + "Asp;4;12;bite +1 (1d3)\nMoth;1;12;—", "a.csv")).resolve()
    with pytest.warns(sim.ScenarioWarning):
        sim.import_bestiary(source, out="b.yaml")
    assert "\n# a.csv:3: 'Moth' is skipped" in Path("b.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    "name", ["dnd3.txt", "dnd35.txt", "dnd35-fr.txt", "pathfinder.txt", "pathfinder-fr.txt"]
)
def test_a_page_of_any_width(name):
    lines = (BLOCKS / name).read_text("utf-8").splitlines()
    for width in range(28, 72):
        text = "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in lines)
        assert read(read_pasted(text)) == BOTH, text


def test_any_name_reads_back():
    names = ["no", "=1+1", "a: b #c", "[x]", "007", 'l\'œil, "vif"', "Rat", "Rat", "Rat 2"]
    with Path("a.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(
            [TITLES.strip().split(";"), *([name, 3, 12, "bite +1 (1d4)"] for name in names)]
        )
    expected = [*names[:7], "Rat 3", "Rat 2"]
    for out in ("b.yaml", "b.csv"):
        sim.import_bestiary("a.csv", out=out)
        assert list(sim.bestiary(out)["name"]) == expected
    assert list(yaml.safe_load(Path("b.yaml").read_text("utf-8"))["creatures"]) == expected


def test_nothing_is_written_when_nothing_can_be_read():
    write("# mine", "b.yaml")
    with pytest.raises(sim.ScenarioError, match="no stat block could be read"):
        sim.import_bestiary(text="Dear diary", out="b.yaml")
    with pytest.raises(sim.ScenarioError, match="both read and to be written"):
        sim.import_bestiary(write(TITLES + "Asp;4;12;bite +1 (1d3)", "a.csv"), out="a.csv")
    assert Path("b.yaml").read_text() == "# mine"


@pytest.mark.parametrize("name", ["pathfinder.csv", "pathfinder-fr.csv", "dnd35.txt"])
def test_including_published_blocks_points_to_import(name):
    only_fault(
        {"include": BLOCKS / name, "encounters": {"name": "x", "party": "orc", "foes": "orc"}}, "sim import"
    )


@pytest.mark.parametrize(
    "keys",
    [{"hp": "4d8+11 (29 hp)"}, {"damage": "1d8+3/19–20"}, {"damage": "1d8/×3"}, {"ac": "14 (–1 size)"}],
)
def test_a_published_cell_points_to_import(keys):
    encounter = {"name": "x", "party": "orc", "foes": "asp"}
    only_fault(
        {"creatures": {"asp": {"v1": {"combat": 1, "hp": 2, **keys}}}, "encounters": encounter}, "sim import"
    )
    with pytest.raises(sim.ScenarioError) as caught:
        loaded({"creatures": {"asp": {"v1": {"combat": 1, "hp": "many"}}}, "encounters": encounter})
    assert "sim import" not in str(caught.value)
