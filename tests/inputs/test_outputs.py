"""Names stay text, and files are written whole or not at all."""

import codecs
import csv
import json
import os
from pathlib import Path
from typing import NoReturn

import openpyxl
import pandas as pd
import pytest

import sim
from sim.language import speaking
from sim.output.answer import Answer
from sim.output.delivery import Delivery
from sim.output.exports import as_csv
from sim.output.writing import write_files
from tests.inputs.support import DUEL, command, write
from tests.support import link

FORMULAS = ["=1+1", "+1", "-2+3", "@SUM(A1)", "\x01=1"]
MARKUP = ["[bold]x[/bold]", "$x^$", "<b>a|b</b>", "../up", "#N/A", "épée ゴ"]
QUICK = ("--trials", "5", "--jobs", "1", "--system", "v1")


def named(names: list[str]) -> str:
    lines = (f"  - {{name: {json.dumps(name)}, party: ann, foes: bob}}\n" for name in names)
    return str(write(DUEL.partition("  - name")[0] + "".join(lines)))


def test_csv_has_a_byte_order_mark_and_no_formula() -> None:
    command("run", named(FORMULAS + MARKUP), *QUICK, "--out", "out.csv")
    data = Path("out.csv").read_bytes()
    assert data.startswith(codecs.BOM_UTF8)
    names = [row["encounter"] for row in csv.DictReader(data.decode("utf-8-sig").splitlines())]
    assert names == ["'=1+1", "'+1", "'-2+3", "'@SUM(A1)", "' =1", *MARKUP]


def test_french_csv_is_what_a_french_excel_expects() -> None:
    frame = sim.run(named(["a"]), trials=7, jobs=1, system="v1", out="out.csv", lang="fr")
    [row] = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines(), delimiter=";")
    assert row["win_low"] == str(frame["win_low"][0]).replace(".", ",")


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        (
            "en",
            "'=x,share,count,met\n"
            """1,0.30000000000000004,1,True\n-0.5,1e-07,,False\n"'-a,b",,3,True\n,2.0,4,True\n""",
        ),
        (
            "fr",
            "'=x;share;count;met\n"
            """1;0,30000000000000004;1;True\n-0,5;1e-07;;False\n'-a,b;;3;True\n;2,0;4;True\n""",
        ),
    ],
)
def test_csv_keeps_every_digit_and_each_kind_of_cell(lang, text):
    frame = pd.DataFrame(
        {
            "=x": [1, -0.5, "-a,b", None],
            "share": [0.1 + 0.2, 1e-7, None, 2],
            "count": pd.array([1, None, 3, 4], "Int64"),
            "met": [True, False, True, True],
        }
    )
    with speaking(lang):
        assert as_csv(frame) == text


def test_a_workbook_holds_names_as_text_and_figures_as_numbers() -> None:
    names = FORMULAS[:-1] + MARKUP
    command("run", named(names), *QUICK, "--out", "out.XLSX")
    columns = {
        column[0].value: column[1:] for column in openpyxl.load_workbook("out.XLSX").worksheets[0].columns
    }
    assert [(cell.value, cell.data_type) for cell in columns["encounter"]] == [(name, "s") for name in names]
    assert {cell.data_type for cell in columns["win_rate"]} == {"n"}


@pytest.mark.parametrize("seed", [10**15 - 1, 10**15 + 1, 2**63 - 1, -(2**62) - 1])
def test_a_workbook_keeps_a_long_seed_whole(seed):
    sim.run(named(["a"]), trials=5, jobs=1, system="v1", seed=seed, out="out.xlsx")
    cells = dict(zip(*openpyxl.load_workbook("out.xlsx").worksheets[0].values, strict=True))
    assert cells["seed"] == (seed if abs(seed) < 10**15 else str(seed))


def test_markdown_escapes_names() -> None:
    command("run", named(MARKUP), *QUICK, "--out", "out.md")
    text = Path("out.md").read_text("utf-8")
    for escaped in (r"\[bold\]x\[/bold\]", r"\$x^\$", r"&lt;b&gt;a\|b&lt;/b&gt;"):
        assert escaped in text
    assert "<b>" not in text


def test_json_is_alone_on_standard_output_and_keeps_names() -> None:
    result = command("run", named(FORMULAS + MARKUP), *QUICK, "--format", "json")
    assert [row["encounter"] for row in json.loads(result.stdout)] == FORMULAS + MARKUP


def test_the_terminal_shows_names_as_they_are_and_obeys_none() -> None:
    shown = command("run", named([*MARKUP, "\x1b]0;x\x07"]), *QUICK).stdout
    assert [name for name in MARKUP if name not in shown] == []
    assert "\x1b" not in shown
    assert "'[bold]x'" in command("run", "fight.yaml", "--encounter", "[bold]x").stderr


def never_asked() -> Answer:
    pytest.fail("the run started")


@pytest.mark.parametrize(
    ("out", "cause"),
    [
        ("nowhere/out.csv", "folder does not exist"),
        ("fight.yaml/out.csv", "cannot be written"),
        ("folder.csv", "not an ordinary file"),
        ("loop.csv", "cannot be written"),
        ("x" * 300 + ".csv", "cannot be written"),
        ("nul\0.csv", "cannot be written"),
        ("out.doc", "names no format"),
    ],
    ids=range(7),
)
def test_a_path_that_cannot_be_written_is_refused_before_the_run(out: str, cause: str) -> None:
    write(DUEL)
    Path("folder.csv").mkdir()
    if out == "loop.csv":
        link(out, out)
    with pytest.raises(sim.ScenarioError, match=cause):
        Delivery(out=out).deliver(never_asked)


def test_an_ending_must_agree_with_the_format() -> None:
    with pytest.raises(sim.ScenarioError, match="does not go with"):
        Delivery("json", "out.csv").deliver(never_asked)


def test_an_input_is_never_overwritten() -> None:
    sheet = write("name,v1.combat,v1.hp\ncat,1,5\n", "beasts.csv")
    write("include: beasts.csv\n" + DUEL)
    assert command("run", "fight.yaml", "--out", "./beasts.csv").exit_code == 2
    assert sheet.read_text().startswith("name,")


def test_an_input_is_known_under_another_name():
    sheet = write("name,v1.combat,v1.hp\ncat,1,5\n", "beasts.csv")
    os.link(sheet, "other.csv")
    with pytest.raises(sim.ScenarioError, match="both read and to be written"):
        sim.run(write("include: beasts.csv\n" + DUEL), out="other.csv", force=True)


@pytest.mark.parametrize(
    "arguments",
    [
        "run fight.yaml --format csv --out x.png --plot x.png",
        "run fight.yaml --format csv --out X.png --plot ./x.PNG",
        "calibrate ca --target even --propose x.yaml --format csv --out x.yaml",
    ],
)
def test_two_results_cannot_share_a_file(arguments):
    write(DUEL)
    done = command(*arguments.split(), "--trials", "100000000000")
    assert (done.exit_code, list(Path().iterdir())) == (2, [Path("fight.yaml")])
    assert "two results" in done.stderr


def test_a_refused_run_leaves_the_earlier_result() -> None:
    earlier = write("earlier", "out.csv")
    assert command("run", str(write("encounters: 3")), "--out", "out.csv", "--force").exit_code == 2
    assert earlier.read_text() == "earlier"


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(28, "No space left on device"), sim.ScenarioError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failure_while_writing_changes_no_file(
    failure: BaseException, raised: type[BaseException], monkeypatch: pytest.MonkeyPatch
) -> None:
    def fail(_file: int) -> NoReturn:
        raise failure

    paths = [write("earlier", "a.csv"), write("earlier", "b.csv")]
    monkeypatch.setattr(os, "fsync", lambda _first: monkeypatch.setattr(os, "fsync", fail))
    with pytest.raises(raised):
        write_files(dict.fromkeys(paths, b"later"))
    assert {path: path.read_text() for path in Path().iterdir()} == dict.fromkeys(paths, "earlier")
