import html
import re
from random import Random

import numpy as np
import pandas as pd
import pytest
import yaml

import sim
from sim.arena.mixes import Mixer
from sim.language import speaking
from sim.output.delivery import picture
from sim.questions.budget import compute, findings, fit, screen
from sim.questions.budget.scale import Scale, grade_of
from sim.questions.budget.suggestions import suggest
from sim.questions.budget.tell import Pricing, present
from sim.running.runner import Runner
from tests.support import cli, said
from tests.tables.games import CHIEF, WALL, arena_of, game

RUNNER = Runner(400, jobs=1)
SOURCE = game(wyrm={"like": "dragon"})
DDMS = {"rat": 1, "jackal": 1, "thug": 2, CHIEF: 3, "wyrm": 7}
CUTS = (0.1, 0.25, 0.45, 0.7)


@pytest.fixture(scope="module")
def pricing():
    arenas = [arena_of(SOURCE, system) for system in ("v1", "v2")]
    budgets = [compute.make_budget(Mixer.weigh(each, RUNNER), DDMS, RUNNER, compute.QUICK) for each in arenas]
    return Pricing(arenas[0], budgets, arenas, {}, DDMS, RUNNER)


def replayed(rows, system):
    """By `sim run`, from the text of `foes`."""
    encounters = [{"name": str(row), "foes": yaml.safe_load(foes)} for row, foes in rows["foes"].items()]
    source = game(*encounters) | {
        "v1": {"party_pick": "random", "foes_pick": "random"},
        "v2": {"foes_pick": "random"},
    }
    return sim.run(source, system=system, trials=600, seed=99, jobs=1)


def test_the_fit_recovers_points_that_truly_add_up():
    truth, random = Scale({"a": 3, "b": 7, "c": 20}, {}), Random(0)
    mixes = [
        tuple((name, random.randint(1, 30 // truth.points[name] + 1)) for name in random.sample("abc", 2))
        for _ in range(300)
    ]
    lost = np.array([1 / (1 + (50 / truth.total(mix)) ** 5) for mix in mixes])
    sample = fit.Sample(pd.DataFrame({"mix": mixes, "life_lost": lost, "trials": 1000}), "abc", CUTS)
    scale = fit.fit_scale(sample, dict.fromkeys("abc", 0.2), (), 24)
    promised = [np.searchsorted(list(scale.limits.values()), scale.total(mix)) for mix in mixes]
    assert np.mean(promised == np.searchsorted(CUTS, lost, "right")) > 0.95
    assert scale.points["c"] / scale.points["a"] == pytest.approx(20 / 3, rel=0.1)


def test_the_best_limits_of_given_totals_split_the_grades():
    limits = fit.best_limits(np.array([1, 2, 2, 3, 5, 8]), np.array([0.05, 0.2, 0.2, 0.3, 0.5, 0.9]), CUTS)
    assert limits == {"trivial": 1, "easy": 2, "medium": 3, "hard": 5}
    assert [grade_of(total, limits) for total in (1, 2, 5, 6)] == ["trivial", "easy", "hard", "deadly"]


def test_a_curve_through_mixes_that_all_cost_alike_stays_finite():
    totals = fit.totals_at_cuts(np.array([10, 20, 30, 40]), np.array([0.6, 0.5, 0.6, 0.5]), CUTS)
    assert totals[0] > 1 and (np.diff(totals) > 0).all() and totals[-1] < 100


def test_points_are_small_whole_numbers_and_only_a_deadly_foe_is_off_the_scale(pricing):
    points, limits = present(pricing, "points").frame, present(pricing, "limits").frame
    assert list(points) == ["system", "creature", "points", "off_scale"]
    assert list(limits)[:3] == ["system", "grade", "most_points"]
    for system, rows in points.groupby("system"):
        most = limits[limits["system"] == system].set_index("grade")["most_points"]
        assert list(most.index) == ["trivial", "easy", "medium", "hard"]
        assert (most.diff().dropna() > 0).all() and most["hard"] <= 150
        assert rows["points"].dtype == "int64" and rows["points"].min() >= 1
        assert list(rows["creature"][rows["off_scale"] == "above"]) == ["wyrm"]
        assert list(rows["creature"][rows["points"] > most["hard"]]) == ["wyrm"]


def test_the_check_is_fresh_and_holds_when_played_again(pricing):
    rows = present(pricing, "check").frame
    assert list(rows)[:6] == ["system", "foes", "points", "promised", "grade", "life_lost"]
    for budget in pricing.budgets:
        assert set(budget.check["mix"]).isdisjoint(budget.fitted["mix"])
        ours = rows[rows["system"] == budget.arena.system]
        again = replayed(ours, budget.arena.system)
        assert again["life_lost"].to_numpy() == pytest.approx(ours["life_lost"].to_numpy(), abs=0.08)
        assert np.mean(again["grade"].to_numpy() == ours["promised"].to_numpy()) > 0.6
        assert f"grade {(ours['promised'] == ours['grade']).mean():.0%}" in next(findings.accuracy(budget))
    assert pricing.budgets[0].accuracy.exact > pricing.budgets[0].ddm_accuracy.exact


def test_poor_points_and_too_few_encounters_are_said_to_be_so(pricing):
    budget = pricing.budgets[0]
    poor = budget._replace(check=budget.check.assign(promised="trivial"))
    assert "poor" not in " ".join(findings.accuracy(budget))
    rough = budget.check.assign(
        grade="easy", promised=np.resize(["easy", "easy", "medium"], len(budget.check))
    )
    assert "that is rough" in " ".join(findings.accuracy(budget._replace(check=rough)))
    assert "that is poor" in " ".join(findings.accuracy(poor))
    assert "too few" in " ".join(findings.accuracy(budget._replace(check=budget.check[:5])))


def test_the_cautions_name_where_sums_fail_odd_foes_and_ganging_up(pricing):
    budget = pricing.budgets[1]
    has_pack = budget.check["mix"].map(lambda mix: dict(mix).get("jackal", 0) > 1)
    check = budget.check.assign(promised="easy", grade=np.where(has_pack, "medium", "easy"))
    changed = budget._replace(
        check=check, alone={"rat": 0.5}, ganged_up=dict.fromkeys(budget.scale.limits, 1)
    )
    text = " ".join(findings.cautions(pricing.game, changed, DDMS | {"thug": 0.5, "rat": 9}))
    assert f"packs (of {has_pack.sum()}, {has_pack.sum()} harder than promised and 0 easier)" in text
    assert "alone: rat (hard, not trivial)" in text
    assert "more dangerous than their DdM suggests: thug" in text
    assert "less dangerous than their DdM suggests: rat" in text
    assert "the limits fall" in text


def test_ganging_up_on_the_weakest_lowers_the_limits_of_v1(pricing):
    budget = pricing.budgets[0]
    assert budget.ganged_up["hard"] < budget.scale.limits["hard"]


def test_suggestions_are_varied_and_have_the_grade(pricing):
    suggested = [suggest(each, "medium", RUNNER) for each in pricing.budgets]
    for system, rows in present(pricing, "suggestions", "medium", suggested).frame.groupby("system"):
        assert 3 <= rows["foes"].nunique() == len(rows)
        assert set(rows["promised"]) == set(rows["grade"]) == {"medium"}
        assert replayed(rows, system)["life_lost"].between(0.22, 0.48).all()


def test_the_screen_is_one_page_on_which_names_stay_text(pricing):
    with speaking("fr"):
        answer = present(pricing, "points")
        page, pdf = answer.pages[".html"]().decode(), answer.pages[".pdf"]()
        assert picture(answer, "png").startswith(b"\x89PNG")
    assert "Points de menace" in page and html.escape(CHIEF) in page and "<b>" not in page
    assert f"<td>{pricing.budgets[0].scale.points['thug']}</td>" in page
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1


def test_a_screen_of_hundreds_runs_on_and_loses_no_priced_foe(pricing):
    names = [f"foe {number}" for number in range(500)]
    scale = pricing.budgets[0].scale._replace(points=dict.fromkeys(names, 5))
    budget = pricing.budgets[0]._replace(
        scale=scale, deadly_alone=set(names[300:]), check=pricing.budgets[0].check[:0]
    )
    page = screen.lay_out(pricing.game, [budget], names, ())
    assert len(page.pages) == 2
    assert {line[0] for columns in page.pages for column in columns for line in column} == set(names[:300])
    assert "200 more foes" in page.notes[0]


def test_the_command_writes_the_screen_and_says_whom_it_left_out(tmp_path):
    path, out = tmp_path / "game.yaml", tmp_path / "screen.html"
    path.write_text(yaml.safe_dump(game(wall=WALL)), encoding="utf-8")
    result = cli("budget", path, "--foes", "thug,wall", "--system", "v2", "--trials", 40, "--out", out)
    assert result.exit_code == 0 and "thug" in out.read_text(encoding="utf-8")
    assert "wall (no v2 block)" in result.stderr


def test_foes_that_are_all_deadly_still_get_an_answer():
    points = sim.budget(foes="dragon", system="v2", trials=40, jobs=1)
    assert list(points["off_scale"]) == ["above"]
    assert "too few" in said(points) and "only a guess" in said(points)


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
