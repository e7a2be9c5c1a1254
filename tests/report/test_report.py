import json
import re
import shlex
from html.parser import HTMLParser

import pandas as pd
import pytest

import sim
from sim.language import french
from sim.questions.report import pages
from tests.support import DUEL, cli, scenario

AWKWARD = "=<script>alert(1)</script> $x^$ [a](b) |"
FIGHTS = scenario(
    {"name": AWKWARD, "foes": {"thug": 9}, "expect": {"win_rate": "0.9..1"}},
    {"name": "promenade", "foes": {"thug": 1}, "party": {"knight": 3}, "v2": {"cohesion": 2}},
    {"name": "impasse", "max_rounds": 1, "system": "v1"},
    {"name": "carte", "sweep": {"foes.thug": "1..3", "party.knight": "1..2"}},
)
BODY = ["findings", "compare", "encounters", "spread", "tune", "sweeps", "budget", "ddm"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], {}
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        if tag == "section":
            self.texts[dict(attributes)["id"]] = ""
        self.tags.append((tag, dict(attributes), next(reversed(self.texts), None)))

    def handle_data(self, data):
        if self.texts and self.tags[-1][0] != "script":
            self.texts[next(reversed(self.texts))] += data + " "


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    return {
        lang: sim.report(FIGHTS, out=folder / lang, lang=lang, trials=60, seed=3, jobs=1)
        for lang in ("en", "fr")
    }


def csv(report, name):
    return pd.read_csv(
        report.parent / "tables" / f"{name}.csv", encoding="utf-8-sig", float_precision="round_trip"
    )


@pytest.mark.parametrize(
    ("name", "command", "options", "columns"),
    [
        ("verdict", sim.compare, {"show": "verdict"}, ["difference", "low", "high"]),
        ("compare", sim.compare, {"quick": True}, ["a", "b", "low"]),
        ("matched", sim.compare, {"matched": True}, ["a", "b", "low"]),
        ("expectations", sim.verify, {}, ["value", "low"]),
        ("budget", sim.budget, {}, ["points"]),
        ("ddm-table", sim.calibrate_ddm, {"summary": True, "party_size": 1}, ["threat"]),
    ],
)
def test_a_section_holds_the_figures_of_its_command(reports, name, command, options, columns):
    asked = command(FIGHTS, trials=60, seed=3, **options)
    assert len(asked) and csv(reports["en"], name)[columns].astype(float).equals(asked[columns].astype(float))
    if name == "verdict":
        assert (
            Page(reports["en"])
            .texts["findings"]
            .split("Findings")[1]
            .strip()
            .startswith(asked.attrs["findings"][0])
        )


def test_a_whole_report(reports):
    english, folder = Page(reports["en"]), reports["en"].parent
    assert list(english.texts)[: len(BODY)] == BODY
    assert {"matched", "ca", "sensitivity", "creatures", "method"} <= set(english.texts)
    images = [attributes for tag, attributes, _section in english.tags if tag == "img"]
    assert len(images) > 5
    assert all(each["src"].startswith("data:image/png") and len(each["alt"]) > 20 for each in images)
    assert "failed: 2" in english.texts["findings"] and "“impasse” (V1)" in english.texts["encounters"]
    for fact in ("seed 3", sim.__version__, "npc_damage", "v2.cohesion", "--seed 3 --trials 60"):
        assert fact in english.texts["method"]

    # Names stay text.
    assert AWKWARD in english.texts["encounters"]
    assert [tag for tag, _attributes, _section in english.tags].count("script") == 1
    markdown = (folder / "report.md").read_text(encoding="utf-8")
    markdown = re.sub(r"(?m)^    sim .*", "", markdown)  # a command is shown as code
    assert "<script>" not in markdown and "[a](b)" not in markdown
    links = re.findall(r"(?<!\\)\]\(([^)]+)\)", markdown)
    assert len(links) > 15 and all(
        (folder / link).is_file() or f'<a id="{link[1:]}">' in markdown for link in links
    )

    table = pd.read_csv(folder / "tables" / "encounters.csv", encoding="utf-8-sig")
    ran = sim.run(FIGHTS, trials=60, seed=3).query("encounter != 'carte'")
    assert list(table["life_lost"]) == pytest.approx(list(ran["life_lost"]))
    assert table["encounter"][0] == f"'{AWKWARD}"

    # The French one has no English sentence, and no decimal point.
    texts = " ".join(Page(reports["fr"]).texts.values())
    assert [
        text
        for text in french()
        if len(text) > 25 and text.split("{")[0][:25] in texts and len(text.split("{")[0]) > 25
    ] == []
    english_words = r"the|with|and|trivial|deadly|(?<!on le )rate|true|false|none"
    assert re.findall(rf"\b(?:{english_words})\b|(?<![\w.])\d+\.\d+(?![.\d])", texts) == []
    french_table = pd.read_csv(reports["fr"].parent / "tables" / "encounters.csv", sep=";", decimal=",")
    assert list(french_table["life_lost"]) == pytest.approx(list(table["life_lost"]))


def test_sections_with_nothing_to_show_are_left_out(tmp_path):
    sections = set(Page(sim.report(DUEL, out=tmp_path, trials=30)).texts)
    assert {"encounters", "ca"} <= sections and not sections & {
        "compare",
        "matched",
        "sweeps",
        "ddm",
        "series",
    }


def test_the_stated_command_repeats_the_report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my fights.yaml").write_text(json.dumps(FIGHTS))
    options = {
        "overrides": {"v1.approach": ["long", 20], "knight.v2.hp": 9},
        "encounter": "promenade",
        "seed": 5,
    }
    page = sim.report(
        tmp_path / "my fights.yaml", out=tmp_path / "out", sections="encounters", trials=50, **options
    )
    before = page.read_bytes()
    command = shlex.split((page.parent / "report.md").read_text(encoding="utf-8").splitlines()[-1])
    page.unlink()
    assert cli(*command[1:]).exit_code == 0
    assert page.read_bytes() == before


def test_a_new_report_clears_only_what_the_last_one_wrote(tmp_path):
    sim.report(FIGHTS, out=tmp_path, sections="encounters,sweeps", trials=20)
    (tmp_path / "figures" / "mine-1.png").write_text("mine")
    sim.report(FIGHTS, out=tmp_path, sections="sweeps", trials=20)
    assert sorted(path.name for path in tmp_path.glob("*/*")) == [
        "mine-1.png",
        "sweeps-1.png",
        "sweeps-sides.csv",
        "sweeps.csv",
    ]


def test_an_interrupted_report_leaves_the_last_one(tmp_path, monkeypatch):
    page = sim.report(DUEL, out=tmp_path, sections="encounters", trials=20)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    def interrupt(*_arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(pages, "_html", interrupt)
    assert (
        cli("report", DUEL, "--out", page.parent, "--sections", "encounters", "--trials", 30).exit_code == 130
    )
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_a_folder_that_cannot_be_written_is_refused_before_the_run(tmp_path):
    (tmp_path / "taken").write_text("a file")
    with pytest.raises(sim.ScenarioError, match="cannot be written"):
        sim.report(DUEL, out=tmp_path / "taken", trials=10**11)


def test_thousands_of_encounters_make_a_small_page(tmp_path):
    fights = scenario(
        *({"name": f"fight {number}", "foes": {"thug": 1 + number % 3}} for number in range(5000))
    )
    page = sim.report(fights, out=tmp_path, sections="encounters", trials=10)
    assert page.stat().st_size < 10_000_000
    assert len(list((tmp_path / "figures").iterdir())) == 2
    assert "<td>fight 4999</td>" in page.read_text(encoding="utf-8")


def test_the_commands_that_it_names_give_its_figures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my fights.yaml").write_text(json.dumps(scenario({}, {"name": "mob", "foes": {"thug": 5}})))
    page = sim.report("my fights.yaml", sections="ca,sensitivity", trials=30, seed=2)
    commands = re.findall(
        r"^    sim (.*)", (page.parent / "report.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    for name, command in zip(("ca", "sensitivity"), commands, strict=False):
        assert cli(*shlex.split(command), "--out", f"{name}.csv").exit_code == 0
        assert (tmp_path / f"{name}.csv").read_bytes() == (
            page.parent / "tables" / f"{name}.csv"
        ).read_bytes()


def test_it_shows_the_warnings_and_no_absolute_path(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "walls.csv").write_text("name,v1.combat,v1.hp,v1.ac,colour\nwall,1,5,90,grey\n")
    source = scenario({"foes": "wall"}, include="walls.csv")
    (tmp_path / "game" / "siege.yaml").write_text(json.dumps(source))
    with pytest.warns(sim.ScenarioWarning) as warned:
        page = sim.report(
            tmp_path / "game" / "siege.yaml", out=tmp_path / "out", sections="encounters", trials=5
        )
    told = Page(page).texts["warnings"]
    assert all(str(each.message).replace(f"{tmp_path / 'game'}/", "") in told for each in warned)
    assert not [path for path in page.parent.rglob("*.*") if tmp_path.name.encode() in path.read_bytes()]


def test_the_designer_s_title_and_words_come_first_and_stay_text(tmp_path):
    (tmp_path / "intro.md").write_text("For *players*. <script>x</script> ![a](http://localhost/a.png)")
    options = {"title": "<Brume>", "intro": tmp_path / "intro.md", "sections": "encounters", "trials": 5}
    page = sim.report(DUEL, out=tmp_path / "out", **options)
    head = page.read_text(encoding="utf-8").partition("<header>")[2].partition("</header>")[0]
    assert "<h1>&lt;Brume&gt;</h1>" in head and "<em>players</em>" in head
    assert "<script" not in head and "<img" not in head


def test_a_series_shows_its_sides_and_namesakes_are_told_apart(tmp_path):
    steps = [{"foes": {"thug": 2}}, {"rest": 0.5}, {"name": "nest", "foes": {"thug": 18}}]
    first = scenario({"name": "sewers", "allies": {"guard": 1}, "fights": steps, "system": "v2"})
    del first["encounters"][0]["foes"]
    second = scenario({"system": "v2"}, creatures={"thug": {"v2": {"kind": "extra", "ddm": 4}}})
    page = sim.report([first, second], out=tmp_path, sections="encounters,series", trials=100)
    sides, told = csv(page, "encounters-sides").iloc[0], Page(page).texts
    assert sides["allies"] == "guard" and re.fullmatch(
        r"2.×.thug → rest .*50%.* → nest: 18.×.thug", sides["foes"]
    )
    assert "“nest” (step 3) ends the most" in told["series"]
    assert [told["creatures"].count(each) for each in ("knight", "extra, ddm 1", "extra, ddm 4")] == [1, 1, 1]


def test_its_advice_is_that_of_tune(tmp_path):
    source = scenario({"foes": {"thug": 6}, "system": "v1", "expect": {"grade": "easy..medium"}})
    page = sim.report(source, out=tmp_path, sections="encounters", trials=300)
    tuned = sim.tune(source, trials=300)
    assert (
        len(tuned)
        and csv(page, "tune")[["path", "after"]].values.tolist() == tuned[["path", "after"]].values.tolist()
    )
    assert tuned.attrs["findings"][0] in Page(page).texts["findings"]


def test_the_stat_blocks_name_their_abilities_and_read_them_back(tmp_path):
    fight = scenario({"name": "duel"}) | {"house_rules": {"foes": ["venom"]}}
    sim.report(fight, sections="encounters", trials=20, out=tmp_path)
    blocks = (tmp_path / "report.md").read_text("utf-8").partition("### Stat blocks")[2]
    assert "abilities venom" in blocks
    assert re.search(r"poisoned \|.*1d4", blocks)


def test_a_section_that_cannot_be_measured_says_why(tmp_path):
    """The change is about the second encounter's party, and the DdM table takes the first's."""
    book = scenario({}, {"name": "den", "party": {"knight": 1, "archer": 1}})
    page = sim.report(book, out=tmp_path, sections="ddm", overrides={"party.archer": 2}, trials=5, jobs=1)
    markdown = (page.parent / "report.md").read_text(encoding="utf-8")
    assert "could not be measured" in markdown and not list(tmp_path.glob("tables/ddm*"))
