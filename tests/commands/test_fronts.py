"""What a front relies on: warnings, progress, cancelling and figures, each apart in its own thread."""

import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import matplotlib
import pytest

import sim
from sim.errors import Cancelled, collected_warnings
from sim.language import speaking
from sim.output.delivery import picture
from sim.questions.run.ask import run
from sim.running.progress import following
from tests.support import DUEL, PATIENCE, scenario

ENDLESS = 10**11
SLIP = scenario({"system": "v1", "v2": {"mode": "generic"}})


@pytest.mark.filterwarnings("error")
def test_collected_warnings_are_not_issued_and_stay_in_their_thread():
    with collected_warnings() as found, ThreadPoolExecutor() as threads:
        sim.check(SLIP)
        assert isinstance(threads.submit(sim.check, SLIP).exception(PATIENCE), sim.ScenarioWarning)
    assert ["changes nothing" in fault.message for fault in found] == [True]


def test_progress_goes_from_nothing_to_all():
    shares = []
    with following(lambda _label, share: shares.append(share)):
        run(scenario(), trials=10, jobs=1)
    assert shares == sorted(shares)
    assert shares[0] == 0 < shares[1] < shares[-1] == 1


def run_and_cancel(jobs):
    shares = []
    with following(lambda _label, share: shares.append(share), lambda: any(shares)), pytest.raises(Cancelled):
        run(DUEL, trials=ENDLESS, jobs=jobs)
    return shares


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_cancel_takes_effect_between_batches_and_spoils_no_later_run(jobs):
    assert len(run_and_cancel(jobs)) == 2
    assert sim.run(DUEL, trials=50, jobs=jobs).equals(sim.run(DUEL, trials=50, jobs=1))


def test_a_cancel_leaves_alone_another_thread_that_shares_the_workers():
    def cancel_another_run(_label, share):
        if share and not cancelled:
            cancelled.append(threads.submit(run_and_cancel, 2).result(PATIENCE))

    cancelled, options = [], {"trials": 1_500_000, "system": "v1"}
    with ThreadPoolExecutor() as threads, following(cancel_another_run):
        shared = sim.run(DUEL, jobs=2, **options)
    assert cancelled and shared["trials"].tolist() == [options["trials"]]


@pytest.mark.filterwarnings("error:Glyph")
def test_figures_are_drawn_from_threads_and_change_nothing_global():
    answer = run(scenario({"name": "$x^$ ゴ"}), trials=20, jobs=1)
    before, chart = (matplotlib.rcParams.copy(), list(warnings.filters)), answer.chart

    def chart_under_untouched_settings():
        assert (matplotlib.rcParams.copy(), warnings.filters) == before
        return chart()

    def drawn(lang):
        with speaking(lang):
            return picture(answer, "png")

    answer.chart = chart_under_untouched_settings
    with ThreadPoolExecutor() as threads:
        together = list(threads.map(drawn, ["en", "fr"], timeout=PATIENCE))
    assert together == [drawn("en"), drawn("fr")]


def test_a_figure_for_a_notebook_is_refused_before_the_run_where_there_is_none(monkeypatch):
    monkeypatch.setitem(sys.modules, "IPython.display", None)
    with following(cancelled=lambda: True), pytest.raises(sim.ScenarioError, match="name a file"):
        sim.run(DUEL, plot=True)
