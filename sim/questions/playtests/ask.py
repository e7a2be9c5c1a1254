from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from sim.asking.options import Options, option, runner_of, selection_of
from sim.asking.question import question
from sim.errors import ScenarioError
from sim.fields import values
from sim.language import _, listing
from sim.measuring.results import frame_of
from sim.measuring.single_fights import single_fights
from sim.output.answer import Answer
from sim.output.cautions import cautions_of
from sim.output.delivery import FilePath
from sim.output.idle_abilities import foreseen_idle
from sim.output.method import basis_of, counting_notes
from sim.questions.playtests import compute, tell
from sim.questions.playtests.explanations import explanations
from sim.questions.playtests.log import TITLES, Played, blank_sheet, read
from sim.running.runner import Runner
from sim.scenario import Scenario, Source, both_given

__all__ = ["TITLES", "playtests", "read"]

_SHOWS = ("summary", "fights", "explanations")


@question()
def playtests(
    source: Source,
    *,
    log: FilePath | None = None,
    blank: FilePath | None = None,
    show: str | None = None,
    **options: Unpack[Options],
) -> Answer:
    """Whether the fights that a table played fit the simulation, and what would explain a gap.

    `log` is a sheet with a row a fight: `encounter` and `outcome`, and any of `system`, `rounds`, `down` and
    `life_lost`. `blank` writes one to fill in. `show` picks the rows: "summary", "fights" or "explanations".
    """
    runner, view = runner_of(options), option("show", values.one_of(*_SHOWS), show or _SHOWS[0])
    if log is not None and blank is not None:
        raise ScenarioError(both_given("--log", "--blank"))
    scenario, encounters = Scenario.load(source, selection_of(options, sweeps=False))
    if blank is not None:
        how = _(
            "Fill in a row for each fight that you play: its outcome (win, loss, draw or retreat) and, "
            "if you can, its rounds, how many heroes went down, and the share of its life that the party "
            "lost."
        )
        files = {Path(blank): blank_sheet(Path(blank), encounters)}
        return Answer(frame_of([], compute.COLUMNS), _("Playtests"), findings=[how], files=files)
    if log is None:
        raise ScenarioError(_("name the log with --log SHEET, or write one to fill in with --blank SHEET"))
    return _answer(read(Path(log), scenario.written, encounters), runner, view)


def _answer(played: Played, runner: Runner, show: str) -> Answer:
    encounters = list(dict.fromkeys(played.encounters))
    simulated = {each: single_fights(each, runner.seed, runner.trials) for each in encounters}
    summary = compute.summary(played, simulated, runner.seed)
    fights = played.frame.assign(percentile=compute.percentiles(played, simulated))
    puzzling = summary if show == "explanations" else summary[summary["surprising"].astype(bool)]
    explained = explanations(played, list(puzzling["system"].unique()), runner)
    views = {
        "summary": (summary, tell.summary_table),
        "fights": (fights, tell.fights_table),
        "explanations": (explained, tell.explanations_table),
    }
    frame, table = views.pop(show)
    return Answer(
        frame,
        _("Playtests"),
        lambda: [table(frame)],
        list(tell.findings(summary, explained, played, simulated))
        or [_("The log holds no fight of these encounters yet.")],
        counting_notes(encounters),
        cautions=[*cautions_of(encounters), *foreseen_idle(encounters)],
        basis=[*basis_of(encounters, runner), *_unread(played.unread)],
        more_tables=lambda: [other_table(other) for other, other_table in views.values()],
    )


def _unread(titles: Sequence[str]) -> list[str]:
    return [_("Columns of the log that were not read: {titles}.", titles=listing(titles))] * bool(titles)
