"""An expectation and its verdict, in words. Rows are those of `measuring.expectations`."""

from sim.fields.spellings import term
from sim.language import _, later
from sim.measuring.expectations import FAIL, PASS, UNDECIDED, metric_of
from sim.output import words
from sim.output.answer import Cell
from sim.output.words import Row

_STATUS = {PASS: later("pass"), FAIL: later("FAIL"), UNDECIDED: later("undecided")}


def figure(row: Row) -> str:
    return _("grade") if row["metric"] == "grade" else words.metric_name(metric_of(row["metric"]))


def wanted(row: Row) -> str:
    ends = row["expected"].split("..")
    if row["metric"] == "grade":
        return "..".join(map(term, ends))
    return "..".join(words.as_asked(metric_of(row["metric"]), float(end)) for end in ends)


def wish(row: Row) -> str:
    return words.quoted(wanted(row)) if row["metric"] == "grade" else f"{figure(row)} {wanted(row)}"


def found(row: Row) -> Cell:
    cell = words.estimate(metric_of(row["metric"]), row["value"], row["low"], row["high"])
    return cell._replace(text=f"{term(row['grade'])}, {cell.text}") if row["metric"] == "grade" else cell


def status(row: Row) -> str:
    return _(_STATUS[row["status"]])
