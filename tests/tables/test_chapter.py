import html
import io
import re

import numpy as np
import openpyxl
import pytest
import yaml
from pypdf import PdfReader

import sim
from sim.language import speaking
from sim.output.delivery import picture
from sim.questions.chapter import ask, cast, compute, tell
from sim.running.runner import Runner
from sim.scenario import GRADES, Scenario, Selection
from tests.support import said
from tests.tables.games import CHIEF, CREATURES, WALL

RUNNER = Runner(60, jobs=1)
FEW = {"trials": 8, "jobs": 1}
HEROES = {
    "page": {
        "level": 1,
        "v1": {"combat": 2, "hp": 8, "weapon": "shortsword", "armor": "gambison"},
        "v2": {"attribute": 2, "skill": 2, "hp": 14, "damage": "1d6"},
    },
    "=squire": {"like": "knight", "level": 1, "v1": {"hp": 10}, "v2": {"hp": 18}},
    "knight": CREATURES["knight"] | {"level": 3},
}
BOSS = {"like": "brown_bear"}
GAME = {"creatures": CREATURES | HEROES | {"bear": BOSS}, "v1": {"armors": {"gambison": 1, "cuirass": 6}}}


@pytest.fixture(scope="module")
def written():
    return compute.write(cast.of(Scenario.open(GAME, Selection()), None, None), RUNNER)


def rows(written, show):
    return tell.present(written, show, ask.PAGES, RUNNER).frame


def test_the_printed_rule_gives_every_promised_grade(written):
    points, heroes, crowds, check = (rows(written, show) for show in ("points", "heroes", "crowds", "check"))
    assert list(check)[:6] == ["system", "party", "foes", "promised", "grade", "life_lost"]
    worth = points.set_index(["system", "creature"])["points"].to_dict()
    allowances = heroes.set_index(["system", "creature", "grade"])["points"].to_dict()
    for system, party, foes, promised in check.iloc[::5, :4].itertuples(index=False):
        party, foes = yaml.safe_load(party), yaml.safe_load(foes)
        bands = crowds[(crowds["system"] == system) & (crowds["heroes"] == sum(party.values()))]
        factor = bands["factor"][bands["foes"] <= sum(foes.values())].iloc[-1]
        threat = round(factor * sum(worth[system, name] * count for name, count in foes.items()), 2)
        limits = [
            sum(allowances[system, name, grade] * n for name, n in party.items()) for grade in GRADES[:-1]
        ]
        assert promised == GRADES[np.searchsorted(limits, threat)]


def test_the_check_is_of_unseen_parties_of_one_level_and_holds_when_played_again(written):
    for pricing in written.priced.pricings:
        fights = [
            set(zip(each["party"], each["mix"], strict=True)) for each in (pricing.check, pricing.fitted)
        ]
        assert fights[0].isdisjoint(fights[1])
        assert {sum(dict(party).values()) for party, _mix in fights[0]} == {2, 3, 4, 5, 6}
        assert all(len({HEROES[name]["level"] for name, _count in party}) == 1 for party, _mix in fights[0])
        assert pricing.accuracy.exact > 0.5 and pricing.accuracy.within_one > 0.9
    check = rows(written, "check").query("system == 'v1'")[:20]
    encounters = [
        {"name": str(row.Index), "party": yaml.safe_load(row.party), "foes": yaml.safe_load(row.foes)}
        for row in check.itertuples()
    ]
    again = sim.run(GAME | {"encounters": encounters}, system="v1", trials=200, seed=9, jobs=1)
    assert again["life_lost"].to_numpy() == pytest.approx(check["life_lost"].to_numpy(), abs=0.15)


def test_allowances_rise_and_factors_come_in_a_few_bands(written):
    heroes, crowds = rows(written, "heroes"), rows(written, "crowds")
    assert list(heroes) == ["system", "creature", "level", "grade", "points"]
    assert (heroes.groupby(["system", "creature"])["points"].diff().dropna() > 0).all()
    for _party, bands in crowds.groupby(["system", "heroes"]):
        assert bands["foes"].iloc[0] == 1 and len(bands) <= 6
        assert (bands["factor"] * 20).to_numpy() == pytest.approx((bands["factor"] * 20).round().to_numpy())


def test_the_stronger_build_is_told_from_its_peer(written):
    for _system, builds in rows(written, "builds").groupby("system"):
        page, squire, knight = (builds.set_index("creature").loc[name] for name in HEROES)
        assert page["high"] < 1 < squire["low"]
        assert (page["strength"] + squire["strength"], knight["strength"]) == pytest.approx((2, 1))


def test_what_the_ddm_page_allows_is_within_its_grade(written):
    [ladder] = [each for each in written.parts[1].ladders if each[:4] == (3, 4, "extra", 2)]
    encounters = [{"name": str(n), "party": {"knight": 4}, "foes": {"thug": n}} for n in ladder.allowed]
    lost = sim.run(GAME | {"encounters": encounters}, system="v2", trials=300, seed=9, jobs=1)["life_lost"]
    assert (lost < np.array([0.1, 0.25, 0.45, 0.7]) + 0.02).all() and lost.iloc[-1] > 0.35


def test_armour_has_the_games_own_rows_by_their_own_names_and_more_of_it_is_worth_more(written):
    pieces = written.parts[0].pieces
    assert [each.name for each in pieces] == ["gambison", "chain shirt", "cuirass"]
    assert 0 < pieces[0].gains[3] < pieces[1].gains[3] < pieces[2].gains[3]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_pages_hold_the_figures_and_names_stay_text(written, lang):
    with speaking(lang):
        answer = tell.present(written, "points", ask.PAGES, RUNNER)
        pages = {ending: make() for ending, make in answer.pages.items()}
    texts = [page.extract_text() for page in PdfReader(io.BytesIO(pages[".pdf"])).pages]
    assert not re.search(r"[?_]|--", "".join(texts))
    assert CHIEF in " ".join(texts[2].split())
    assert html.escape(CHIEF) in pages[".html"].decode() and "<b>" not in pages[".md"].decode()
    assert f"| thug | {written.priced.pricings[0].scale.points['thug']} |" in pages[".md"].decode()
    heroes = openpyxl.load_workbook(io.BytesIO(pages[".xlsx"])).worksheets[1]
    [name, *cells] = next(row for row in heroes.iter_rows() if row[0].value == "=squire")
    assert name.data_type == "s"
    assert [cell.value for cell in cells] == list(
        written.priced.pricings[0].scale.allowances["=squire"].values()
    )


def test_the_chart_draws(written):
    assert picture(tell.present(written, "points", ask.PAGES, RUNNER), "png").startswith(b"\x89PNG")


def test_what_cannot_be_measured_is_named_and_the_rest_is_written():
    creatures = {
        "knight": HEROES["knight"],
        "rat": CREATURES["rat"] | {"level": 7},
        "thug": CREATURES["thug"],
        "titan": {"level": 20, "v2": {"attribute": 20, "skill": 20, "hp": 900, "armor": 50, "damage": "1d6"}},
        "ghost": WALL | {"level": 5},
    }
    heroes = sim.chapter(
        {"creatures": creatures}, heroes="knight,titan,ghost", system="v2", show="heroes", **FEW
    )
    assert set(heroes["creature"]) == {"knight"}
    cautions = said(heroes)
    assert (
        "left out: ghost" in cautions and "Level 20: the foes are too weak" in cautions and ": 7." in cautions
    )


def test_heroes_are_the_v2_ones_and_the_parties_members_and_those_with_no_level_go_together():
    source = {"creatures": CREATURES | {"page": HEROES["page"]}}
    source["encounters"] = [{"name": "a", "party": ["mage", "knight"], "foes": "rat"}]
    found = cast.of(Scenario.open(source, Selection()), None, None)
    assert found.levels == {1: ["page"], None: ["knight", "mage"]}
    assert list(found.arenas[0].foes) == ["rat", "jackal", "thug", CHIEF]


def test_a_level_is_a_whole_number_but_a_sheet_that_has_something_else_there_still_loads(tmp_path):
    with pytest.raises(sim.ScenarioError, match="level"):
        sim.bestiary({"creatures": {"rat": CREATURES["rat"] | {"level": "high"}}})
    path = tmp_path / "sheet.csv"
    path.write_text(
        "Nom;Niveau;Combat;v1.hp\nRat;1/2;1;3\nColosse;4;6;30\nRoi;02/03/2020;9;9\n", encoding="utf-8"
    )
    with pytest.warns(sim.ScenarioWarning, match="Niveau"):
        assert sim.bestiary(path)["level"].fillna(0).tolist() == [0, 4, 0]
