"""A result replaces an earlier result of its form, and a file to edit replaces only its own copy."""

from pathlib import Path

import matplotlib
import openpyxl
import pytest
from matplotlib.figure import Figure

import sim
from sim.running.progress import following
from tests.inputs.support import DUEL, command, write

QUICK = {"trials": 5, "jobs": 1, "system": "v1"}
BESTIARY = "name,v1.combat,v1.hp\ncat,1,5\n"
RESULTS = [
    *(("out", f"r.{ending}") for ending in ("csv", "json", "md", "txt", "xlsx")),
    *(("plot", f"r.{ending}") for ending in ("png", "svg", "pdf")),
]


def assert_left_alone(path, write_over):
    before = Path(path).read_bytes()
    with pytest.raises(sim.ScenarioError, match="--force"):
        write_over()
    assert Path(path).read_bytes() == before


@pytest.mark.parametrize(("option", "name"), RESULTS)
def test_a_result_replaces_an_earlier_one(option, name):
    sim.run(write(DUEL), **QUICK, **{option: name})
    earlier = Path(name).read_bytes()
    sim.run("fight.yaml", **QUICK | {"trials": 50}, lang="fr", **{option: name})
    assert Path(name).read_bytes() != earlier


@pytest.mark.parametrize("name", ["r.csv", "r.json"])
def test_a_sweep_or_a_precision_does_not_change_the_form(name):
    sim.run(write(DUEL + "    sweep: {foes.bob: 1..2, max_rounds: 9}\n"), **QUICK, precision=0.5, out=name)
    sim.run(write(DUEL), **QUICK, out=name)
    assert "foes.bob" not in Path(name).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.csv", BESTIARY),
        ("mine.csv", "nom;pv\nchat;5\n"),
        ("mine.csv", "Date,Notes\n"),
        ("mine.json", "// mine"),
        ("mine.md", "## Results\n"),
        ("mine.txt", DUEL),
        ("mine.xlsx", "PK"),
    ],
    ids=range(7),
)
def test_a_file_of_the_designers_is_refused_before_the_run_and_replaced_by_force(name, text):
    write(text, name)
    with following(cancelled=lambda: True):
        assert_left_alone(name, lambda: sim.run(write(DUEL), out=name))
    assert command("run", "fight.yaml", "--trials", "5", "--out", name, "--force").exit_code == 0
    assert Path(name).read_bytes() != text.encode()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("log.csv", "encounter,system,outcome\nduel,v1,win\n"),
        ("a.json", '{"encounters": []}'),
        ("a.json", "{}x"),
    ],
)
def test_a_table_of_other_columns_is_kept(name, text):
    assert_left_alone(write(text, name), lambda: sim.run(write(DUEL), **QUICK, out=name))


@pytest.mark.parametrize("name", ["mine.png", "mine.svg", "mine.pdf"])
def test_the_users_own_figure_is_kept(name):
    Figure().savefig(name)
    assert_left_alone(name, lambda: sim.odds_pool(plot=name))


@pytest.mark.parametrize(("name", "old"), [("r.md", "##"), ("r.txt", "%"), ("r.csv", "exactly")])
def test_a_result_that_was_edited_is_kept(name, old):
    sim.odds_pool(out=name)
    write(Path(name).read_text("utf-8").replace(old, f"{old},mine", 1), name)
    assert_left_alone(name, lambda: sim.odds_pool(out=name))


def test_a_json_result_with_no_row_replaces_only_a_result():
    sim.verify(write(DUEL + "    expect: {win_rate: 0..1}\n"), **QUICK, out="r.json")
    sim.verify(write(DUEL), **QUICK, out="r.json")
    assert "win_rate" not in Path("r.json").read_text("utf-8")
    assert_left_alone(write('{"a": 1, "b": 2}', "r.json"), lambda: sim.verify("fight.yaml", out="r.json"))


def test_a_workbook_that_was_saved_again_is_kept():
    sim.odds_pool(out="r.xlsx")
    openpyxl.load_workbook("r.xlsx").save("r.xlsx")
    assert_left_alone("r.xlsx", lambda: sim.odds_pool(out="r.xlsx"))


def test_a_result_is_known_after_git_changed_its_line_endings():
    sim.odds_pool(out="r.md")
    Path("r.md").write_bytes(Path("r.md").read_bytes().replace(b"\n", b"\r\n"))
    sim.odds_pool(out="r.md")
    assert b"\r" not in Path("r.md").read_bytes()


@pytest.mark.parametrize("name", ["b.yaml", "b.csv", "b.xlsx"])
def test_a_bestiary_replaces_only_its_own_copy(name):
    source = write(BESTIARY, "source.csv")
    for _again in range(2):
        sim.bestiary(source, out=name)
    write(BESTIARY.replace("5", "6"), "source.csv")
    assert_left_alone(name, lambda: sim.bestiary(source, out=name))
    sim.bestiary(source, out=name, force=True)
    assert sim.bestiary(name)["v1.hp"].tolist() == [6]


@pytest.mark.parametrize(
    "text",
    ["encounters:\n  name: a\n", "encounters\u00a0:\n- {name: a}\n"],
    ids=["no dash", "no-break space"],
)
@pytest.mark.parametrize(
    "arguments", ["schema --out", "rules --format json --out", "import block.txt --out", "bestiary --out"]
)
def test_a_scenario_with_a_slip_is_kept(arguments, text):
    write((Path(__file__).parents[1] / "importing/blocks/dnd3.txt").read_text("utf-8"), "block.txt")
    done = command(*arguments.split(), str(write(text)))
    assert (done.exit_code, Path("fight.yaml").read_text("utf-8")) == (2, text)
    assert "--force" in done.stderr


def test_a_proposal_that_cannot_be_written_is_announced_at_once():
    with pytest.warns(sim.ScenarioWarning, match="--force"):
        assert_left_alone(
            write("mine", "p.yaml"),
            lambda: sim.calibrate_ca(target="armors.leather=0.6", propose="p.yaml", trials=5, jobs=1),
        )


def test_force_never_puts_a_result_in_the_place_of_its_input():
    write(BESTIARY, "beasts.csv")
    with pytest.raises(sim.ScenarioError, match="both read"):
        sim.run(write("include: beasts.csv\n" + DUEL), out="beasts.csv", force=True)


def test_a_schema_replaces_a_schema_and_no_other():
    sim.schema(out="keys.json")
    sim.schema(out="keys.json", lang="fr")
    assert_left_alone(write('{"$schema": "x", "mine": 1}', "mine.json"), lambda: sim.schema(out="mine.json"))


def test_the_users_style_changes_no_figure_and_is_left_as_it_was():
    sim.odds_pool(dice=3, plot="usual.png")
    with matplotlib.rc_context({"axes.facecolor": "black", "font.size": 30, "savefig.bbox": "tight"}):
        sim.odds_pool(dice=3, plot="styled.png")
        assert matplotlib.rcParams["font.size"] == 30
    assert Path("styled.png").read_bytes() == Path("usual.png").read_bytes()
