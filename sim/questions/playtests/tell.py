"""Whether the table was lucky, or the model is off."""

from collections.abc import Iterator
from math import ceil

import numpy as np
import pandas as pd

from sim.grouping import by_key
from sim.language import _, later, listing, number, percent
from sim.measuring.intervals import z_score
from sim.output import words
from sim.output.answer import Columns, Figured, Table, rows_of
from sim.output.words import Row
from sim.questions.playtests.compute import Simulated
from sim.questions.playtests.explanations import AS_WRITTEN, meaning
from sim.questions.playtests.log import TITLES, Played

_NAMES = {
    "win_rate": later("win rate"),
    "rounds": later("rounds"),
    "down": later("heroes down"),
    "life_lost": later("life lost"),
}
# What a harder fight does to each figure. A longer one may be either.
_HARDER = {"life_lost": 1, "down": 1, "win_rate": -1, "rounds": 0}
_FEWEST = 6  # however odd, fewer fights do not show that the model is off
_A_GRADE = 0.2  # about that much life lost
_FOUR_TIMES_IN_FIVE = 0.84
# A change that fits this well cannot be told from the best.
_AS_GOOD, _MOST_NAMED, _MOST_SHOWN = 0.3, 3, 10


def _amount(metric: str, value: float) -> str:
    return percent(value, 0) if metric in ("win_rate", "life_lost") else number(value, 1)


def _range(row: Row) -> str:
    return words.span(*(_amount(row["metric"], row[end]) for end in ("low", "high")))


def findings(
    summary: pd.DataFrame, explained: pd.DataFrame, played: Played, simulated: Simulated
) -> Iterator[str]:
    """The system that was played most comes first."""
    for system, fought in sorted(
        by_key((each.system, each) for each in played.encounters).items(), key=lambda item: -len(item[1])
    ):
        rows = summary[summary["system"] == system]
        spread = np.sqrt(np.mean([simulated[each]["life_lost"].var(ddof=0) for each in fought]))
        needed = max(ceil(((z_score(len(summary)) + _FOUR_TIMES_IN_FIVE) * spread / _A_GRADE) ** 2), _FEWEST)
        is_off = len(fought) >= _FEWEST and bool(rows["surprising"].any())
        yield _verdict(system.upper(), rows, len(fought), needed, is_off=is_off)
        if is_off:
            yield _explanation(explained[explained["system"] == system])


def _verdict(system: str, rows: pd.DataFrame, fights: int, needed: int, *, is_off: bool) -> str:
    telling = sorted(
        rows_of(rows), key=lambda row: (not row["surprising"], list(_HARDER).index(row["metric"]))
    )
    row, metric = telling[0], telling[0]["metric"]
    harder = int(np.sign(row["observed"] - row["expected"])) * _HARDER[metric]
    figures = _(
        "{metric}: {observed} at the table, against {expected} simulated {range}.",
        metric=words.capitalised(_(_NAMES[metric])),
        observed=_amount(metric, row["observed"]),
        expected=_amount(metric, row["expected"]),
        range=_range(row),
    )
    if is_off:
        sentence = {
            1: later("In {system} the model is off: your table's fights are harder, beyond luck."),
            -1: later("In {system} the model is off: your table's fights are easier, beyond luck."),
            0: later("In {system} the model is off on how long fights last."),
        }[harder]
    elif fights < needed:
        sentence = later(
            "In {system}, too few fights were logged to tell ({fights}): about {needed}, with their "
            "life lost, would show a gap of one grade."
        )
    elif harder > 0:
        sentence = later("In {system} your table agrees with the model, and was at most a little unlucky.")
    else:
        sentence = later("In {system} your table agrees with the model, and was at most a little lucky.")
    return f"{_(sentence, system=system, fights=number(fights), needed=number(needed))} {figures}"


def _explanation(rows: pd.DataFrame) -> str:
    best, *others = rows.loc[rows["fit"] >= _AS_GOOD, "change"]
    if best == AS_WRITTEN:
        return _("No other ruling, tactic or edge for one side fits the log better.")
    told = _("It would fit best with {change}.", change=meaning(best))
    if close := [meaning(each) for each in others[:_MOST_NAMED] if each != AS_WRITTEN]:
        told += " " + _("About as well: {changes}.", changes=listing(close, either=True))
    return told


def summary_table(summary: pd.DataFrame) -> Table:
    rows = rows_of(summary)
    expected = [
        Figured(_amount(row["metric"], row["expected"]), row["expected"], _range(row)) for row in rows
    ]
    columns: Columns = [
        (_("System"), [row["system"].upper() for row in rows]),
        (_("Figure"), [_(_NAMES[row["metric"]]) for row in rows]),
        (_("Fights"), [words.count(row["played"]) for row in rows]),
        (
            _("At the table"),
            [Figured(_amount(row["metric"], row["observed"]), row["observed"]) for row in rows],
        ),
        (_("Simulated"), expected),
        (_("Surprising"), [_("yes") if row["surprising"] else "" for row in rows]),
    ]
    return Table(columns, _("In brackets, where the mean of those very fights would fall 19 times in 20."))


def fights_table(fights: pd.DataFrame) -> Table:
    rows = rows_of(fights)
    columns: Columns = [
        (_("Encounter"), [row["encounter"] for row in rows]),
        (_("System"), [row["system"].upper() for row in rows]),
        (_("Outcome"), [_(words.OUTCOME_NAMES[row["outcome"]]) for row in rows]),
    ]
    for key, cell in (("rounds", words.count), ("down", words.count), ("life_lost", words.share)):
        if fights[key].notna().any():
            columns.append((_(TITLES[key]), ["" if row[key] is None else cell(row[key], 0) for row in rows]))
    columns.append((_("Percentile"), [words.count(row["percentile"]) for row in rows]))
    return Table(
        columns, _("Each fight among the simulated ones, from 0 for the mildest to 100 for the worst.")
    )


def explanations_table(explained: pd.DataFrame) -> Table:
    rows = rows_of(explained.groupby("system").head(_MOST_SHOWN))
    columns: Columns = [
        (_("System"), [row["system"].upper() for row in rows]),
        (_("Change"), [meaning(row["change"]) for row in rows]),
        (_("Fit"), [words.count(row["fit"], 2) for row in rows]),
    ]
    return Table(columns, _("How likely each change makes the log, where the best is 1."))
