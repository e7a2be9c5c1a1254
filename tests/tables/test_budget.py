import html
import io

import numpy as np
import pytest
import yaml
from pypdf import PdfReader

import sim
from sim.arena.grading import Accuracy
from sim.arena.opening import against_bestiary, playable
from sim.arena.parties import counted
from sim.arena.pricing import price_each
from sim.errors import collected_warnings
from sim.language import speaking
from sim.output import booklet, mix_words
from sim.output.booklet_pdf import as_pdf
from sim.output.delivery import picture
from sim.questions.budget import compute, findings, screen
from sim.questions.budget.tell import present
from sim.running.runner import Runner
from sim.scenario import Scenario, Selection
from tests.support import cli, said
from tests.tables.games import CHIEF, WALL, game

RUNNER = Runner(200, jobs=1)
FEW = {"trials": 40, "jobs": 1}


@pytest.fixture(scope="module")
def made():
    source = game(wyrm={"like": "dragon"}, tough={"like": "thug"})
    arenas = against_bestiary(Scenario.open(source, Selection()))
    priced, ddms = price_each(*playable(arenas, arenas), RUNNER), compute.ddms_of(arenas["v2"])
    return priced, [compute.budget_of(each, ddms, "medium", RUNNER) for each in priced.pricings]


def told(made, show):
    return present(*made, show, "medium", RUNNER)


def replayed(rows, system):
    """By `sim run`, from the text of `foes`."""
    encounters = [{"name": str(row), "foes": yaml.safe_load(foes)} for row, foes in rows["foes"].items()]
    return sim.run(game(*encounters, tough={"like": "thug"}), system=system, trials=300, seed=99, jobs=1)


def test_points_are_small_whole_numbers_and_only_a_deadly_foe_is_off_the_scale(made):
    points, limits = told(made, "points").frame, told(made, "limits").frame
    assert list(points) == ["system", "creature", "points", "off_scale"]
    assert list(limits)[:3] == ["system", "grade", "most_points"]
    for system, rows in points.groupby("system"):
        most = limits[limits["system"] == system].set_index("grade")["most_points"]
        assert list(most.index) == ["trivial", "easy", "medium", "hard"]
        assert (most.diff().dropna() > 0).all() and most["hard"] <= 155
        assert rows["points"].dtype == "int64" and rows["points"].min() >= 1
        assert list(rows["creature"][rows["off_scale"] == "above"]) == ["wyrm"]
        assert list(rows["creature"][rows["points"] > most["hard"]]) == ["wyrm"]


def test_two_foes_of_one_block_are_played_once_and_get_the_same_points(made):
    for pricing in made[0].pricings:
        assert pricing.scale.points["tough"] == pricing.scale.points["thug"]
        assert not any("tough" in dict(mix) for mix in pricing.fitted["mix"])
        checked = [
            counted(pricing.twins[name] for name, count in mix for _copy in range(count))
            for mix in pricing.check["mix"]
        ]
        assert len(set(checked)) == len(checked) > 20


def test_the_check_is_fresh_and_holds_when_played_again(made):
    answer = told(made, "check")
    assert list(answer.frame)[:6] == ["system", "foes", "points", "promised", "grade", "life_lost"]
    for pricing, headline in zip(made[0].pricings, answer.findings, strict=True):
        assert set(pricing.check["mix"]).isdisjoint(pricing.fitted["mix"])
        ours = answer.frame[answer.frame["system"] == pricing.arena.system]
        again = replayed(ours, pricing.arena.system)
        assert again["life_lost"].to_numpy() == pytest.approx(ours["life_lost"].to_numpy(), abs=0.12)
        assert np.mean(again["grade"].to_numpy() == ours["promised"].to_numpy()) > 0.55
        assert f"{(ours['promised'] == ours['grade']).mean():.0%}" in headline
    assert made[0].pricings[0].accuracy.exact > made[1][0].sum_of_ddm.accuracy.exact


def test_where_the_sum_of_ddm_does_clearly_better_its_limits_are_given(made):
    def headline(exact):
        return findings.headline(
            made[1][0]._replace(sum_of_ddm=compute.SumOfDdm({"hard": 777}, Accuracy(50, exact, 1)))
        )

    assert ["777" in headline(exact) for exact in (0.3, 1)] == [False, True]


def test_the_sort_of_encounter_that_fails_is_named(made):
    pricing = made[0].pricings[1]
    has_pack = pricing.check["mix"].map(lambda mix: dict(mix).get("jackal", 0) > 1)
    check = pricing.check.assign(promised="easy", grade=np.where(has_pack, "medium", "easy"))
    [sentence] = mix_words.where_it_fails(pricing.arena, pricing.scale.points, check)
    assert "packs (0%)" in sentence


def test_foes_unlike_their_ddm_are_named(made):
    budget = made[1][1]
    dear, cheap, _ganging = findings.more(budget._replace(ddms={**budget.ddms, "thug": 0.3, "rat": 9}))
    assert "thug" in dear and "rat" in cheap


def test_ganging_up_on_the_weakest_lowers_the_limits_of_v1(made):
    assert made[1][0].ganged_up["hard"] < made[0].pricings[0].scale.limits()["hard"]


def test_suggestions_are_varied_and_have_the_grade(made):
    for system, rows in told(made, "suggestions").frame.groupby("system"):
        assert 3 <= rows["foes"].nunique() == len(rows)
        assert set(rows["promised"]) == set(rows["grade"]) == {"medium"}
        assert replayed(rows, system)["life_lost"].between(0.2, 0.5).all()


def test_the_screen_is_one_page_on_which_names_stay_text(made):
    with speaking("fr"):
        answer = told(made, "points")
        page, [sheet] = answer.pages[".html"]().decode(), PdfReader(io.BytesIO(answer.pages[".pdf"]())).pages
        assert picture(answer, "png").startswith(b"\x89PNG")
    assert "Points de menace" in page and html.escape(CHIEF) in page and "<b>" not in page
    assert f">{made[0].pricings[0].scale.points['thug']}</td>" in page
    assert CHIEF in sheet.extract_text()


def test_names_that_the_pdf_cannot_print_are_named():
    names = ["ゴブリン", "Maëlle", "Тролль", "שד"]
    with collected_warnings() as warnings:
        as_pdf(booklet.Booklet("", [booklet.Page("", names)], names))
    assert [name in warnings[0].message for name in names] == [True, False, False, True]


def test_a_screen_of_hundreds_runs_on_and_loses_no_priced_foe(made):
    names, budget = [f"foe {number}" for number in range(500)], made[1][0]
    scale = budget.pricing.scale._replace(points=dict.fromkeys(names, 5))
    pricing = budget.pricing._replace(scale=scale, deadly=set(names[300:]), check=budget.pricing.check[:0])
    pages = screen.lay_out(pricing.arena, [budget._replace(pricing=pricing, suggested=None)], []).pages
    assert [page.blocks[2].table.length for page in pages] == [240, 60]
    assert {row[0] for page in pages for row in page.blocks[2].table.rows} == set(names[:300])


def test_the_command_writes_the_screen_and_says_whom_it_left_out(tmp_path):
    path, out = tmp_path / "game.yaml", tmp_path / "screen.html"
    path.write_text(yaml.safe_dump(game(wall=WALL)), encoding="utf-8")
    result = cli("budget", path, "--foes", "thug,wall", "--system", "v2", "--trials", 40, "--out", out)
    assert result.exit_code == 0 and "thug" in out.read_text(encoding="utf-8")
    assert "wall (no v2 block)" in result.stderr


def test_foes_that_are_all_deadly_get_no_table_and_the_reason():
    points = sim.budget(foes="dragon", system="v2", **FEW)
    assert points.empty and points.attrs["limits"] == {}
    assert "deadly alone" in said(points)


def test_a_limit_that_no_mix_reaches_gets_no_figure():
    limits = sim.budget(game({"party": "militiaman"}), foes="thug", system="v1", show="limits", **FEW)
    assert limits["most_points"].isna().tolist()[::3] == [True, False]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"show": "suggestions"}, "--suggest hard"),
        ({"suggest": "hrad"}, "hard"),
        ({"out": "a.doc"}, r"\.html"),
    ],
)
def test_bad_options_get_their_cause(options, cause):
    with pytest.raises(sim.ScenarioError, match=cause):
        sim.budget(**options)
