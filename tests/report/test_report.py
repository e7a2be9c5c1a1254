import json
import re
import shlex
from html.parser import HTMLParser

import pandas as pd
import pytest

import sim
from sim.language import french
from sim.questions.report import pages, study
from tests.support import DUEL, cli, scenario

AWKWARD = "=<script>alert(1)</script> $x^$ [a](b) |"
FIGHTS = scenario(
    {"name": AWKWARD, "foes": {"thug": 9}, "expect": {"win_rate": "0.9..1"}},
    {"name": "promenade", "foes": {"thug": 1}, "party": {"knight": 3}, "v2": {"cohesion": 2}},
    {"name": "impasse", "max_rounds": 1, "system": "v1"},
    {"name": "carte", "sweep": {"foes.thug": "1..3", "party.knight": "1..2"}},
)
SECTIONS = [
    "findings",
    "encounters",
    "sweeps",
    "compare",
    "matched",
    "budget",
    "ddm",
    "ca",
    "sensitivity",
    "creatures",
    "method",
]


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
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(study, "_ALL_VARIED", 0)
        patch.setattr(study, "_MOST_VARIED", 1)
        return {
            lang: sim.report(FIGHTS, out=folder / lang, lang=lang, trials=100, seed=3)
            for lang in ("en", "fr")
        }


def test_a_whole_report(reports):
    english, folder = Page(reports["en"]), reports["en"].parent
    assert list(english.texts) == SECTIONS
    images = [(attributes, section) for tag, attributes, section in english.tags if tag == "img"]
    assert {section for _attributes, section in images} | {"matched"} == set(SECTIONS[1:-2])
    assert "No comparison at a win rate" in english.texts["matched"]  # thugs make too few fights for a chart
    assert all(
        each["src"].startswith("data:image/png") and len(each["alt"]) > 20 for each, _section in images
    )

    findings = english.texts["findings"]
    for pattern in (
        "Outside what was expected",
        "alert.* is deadly in V[12]",
        "“impasse” is a stalemate in V1",
        "With a limit of .* rounds in place of 1",
    ):
        assert re.search(pattern, findings), pattern
    for fact in ("seed 3", sim.__version__, "v2.npc_damage", "v2.cohesion", "--seed 3 --trials 100"):
        assert fact in english.texts["method"]

    # Names stay text.
    assert AWKWARD in english.texts["encounters"]
    assert [tag for tag, _attributes, _section in english.tags].count("script") == 1
    markdown = (folder / "report.md").read_text(encoding="utf-8")
    assert "<script>" not in markdown and "[a](b)" not in markdown
    links = re.findall(r"(?<!\\)\]\(([^)]+)\)", markdown)
    assert len(links) > 15 and all(
        (folder / link).is_file() or f'<a id="{link[1:]}">' in markdown for link in links
    )

    table = pd.read_csv(folder / "tables" / "encounters.csv", encoding="utf-8-sig")
    ran = sim.run(FIGHTS, trials=100, seed=3).query("encounter != 'carte'")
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
    assert list(Page(sim.report(DUEL, out=tmp_path, trials=30)).texts) == [
        "findings",
        "encounters",
        "budget",
        "ca",
        "sensitivity",
        "creatures",
        "method",
    ]


def test_the_stated_command_repeats_the_report(tmp_path):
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
    assert len(list((tmp_path / "figures").iterdir())) == 1
    assert "<td>fight 4999</td>" in page.read_text(encoding="utf-8")
