"""One row a fight, for pandas."""

from collections.abc import Sequence

import pandas as pd

from sim import limits
from sim.errors import Fault, Place, ScenarioError
from sim.language import _, number
from sim.measuring.results import identities
from sim.measuring.single_fights import single_fights
from sim.output import words
from sim.output.answer import Answer, Table, rows_of
from sim.output.cautions import cautions_of
from sim.output.idle_abilities import foreseen_idle
from sim.output.method import basis_of
from sim.output.naming import Namer
from sim.running.runner import Runner
from sim.scenario import Encounter

_ROWS_SHOWN = 20


def present(encounters: Sequence[Encounter], runner: Runner) -> Answer:
    if (count := len(encounters) * runner.trials) > limits.FIGHT_ROWS:
        message = _(
            "{count} fights are past the limit of {limit} rows: choose an --encounter, or fewer --trials",
            count=number(count),
            limit=number(limits.FIGHT_ROWS),
        )
        raise ScenarioError([Fault(Place("--show"), message)])
    heading = identities(encounters)
    fights = pd.concat(
        [single_fights(each, runner.seed, runner.trials) for each in encounters], ignore_index=True
    )
    frame = pd.concat(
        [heading.loc[heading.index.repeat(runner.trials)].reset_index(drop=True), fights], axis=1
    )

    def tables() -> list[Table]:
        rows = rows_of(first := frame.head(_ROWS_SHOWN))
        columns = [
            *Namer(first, encounters).columns(rows),
            (_("Trial"), [words.count(row["trial"]) for row in rows]),
            (_("Outcome"), [_(words.OUTCOME_NAMES[row["outcome"]]) for row in rows]),
            (_("Rounds"), [words.count(row["rounds"]) for row in rows]),
            (_("Heroes down"), [words.count(row["down"]) for row in rows]),
            (_("Life lost"), [words.share(row["life_lost"], 0) for row in rows]),
        ]
        return [Table(columns)]

    finding = _("Fights played: {count}. These are the first; an export holds them all.", count=number(count))
    cautions, basis = [*cautions_of(encounters), *foreseen_idle(encounters)], basis_of(encounters, runner)
    return Answer(frame, _("Single fights"), tables, [finding], cautions=cautions, basis=basis)
