"""What CA is worth, V1's tables measured, and proposed values for them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import pandas as pd

from sim.fields.spellings import term
from sim.language import _, later, listing, number, percent
from sim.measuring.intervals import Estimate, clearly_apart
from sim.measuring.results import frame_of
from sim.output.answer import Answer, Cell, Chart, Columns, Figured, Table, cell_text
from sim.questions.ca.compute import TABLES, Bench, Calibration
from sim.questions.shared import words
from sim.questions.shared.method import counted, described, rulings_notes, trials_note
from sim.questions.shared.words import Row, cross_table, gap_in_words, measured, rows_of
from sim.running.runner import Runner
from sim.scenario import INTERVALS, STALEMATE

_TABLE_NAMES = {
    "armors": later("Armours"),
    "shields": later("Shields"),
    "hero_wars_ca": later("Hero Wars armour"),
    "hero_wars_damage": later("Hero Wars damage"),
}
# A step of a table is out of line when it is this many times larger, or smaller, than the table's median
# step.
_OUT_OF_LINE = 2
_USUAL_CA = 4
_FIRST_COLUMNS = ("section", "table", "row", "value", "ca", "gap", "combat")


def present(calibration: Calibration, proposal: pd.DataFrame | None, bench: Bench, runner: Runner) -> Answer:
    sections = calibration._asdict() | ({} if proposal is None else {"proposal": proposal})
    rows = [
        {"section": name, **{str(key): cell for key, cell in row.items()}}
        for name, part in sections.items()
        for row in rows_of(part)
    ]

    def tables() -> list[Table]:
        proposed = [] if proposal is None else [_proposal_table(proposal)]
        return [
            *_grid_tables(calibration),
            _worth_table(calibration.worth),
            _rows_table(calibration.tables),
            *proposed,
        ]

    def chart() -> Chart:
        from sim.questions.ca.chart import ca_curves

        return ca_curves(calibration, [_short_name(row) for row in rows_of(calibration.tables)])

    encounter = bench.stage.encounter
    who = _(
        "The CA of {fighter} is varied, against {foes}.",
        fighter=described(encounter.party[0]),
        foes=listing(map(counted, encounter.foes)),
    )
    if not bench.stage.is_reference:
        who += " " + _("The encounter is {name}, with its whole party.", name=words.quoted(encounter.name))
    method = [
        who,
        _(
            "The gap is his Combat less the first foe's. A table's row replaces his own, and any whole ca "
            "that he has."
        ),
        *rulings_notes([encounter]),
        trials_note(runner),
    ]
    findings = [*_findings(calibration), *([] if proposal is None else _proposal_findings(proposal))]
    return Answer(frame_of(rows, _FIRST_COLUMNS), _("The CA tables"), tables, findings, method, chart)


def _row_name(row: Row) -> str:
    return f"^{row['row']}" if row["table"].startswith("hero_wars") else term(row["row"])


def _full_name(row: Row) -> str:
    return f"{term(row['table'])}.{_row_name(row)}"


def _short_name(row: Row) -> str:
    kind = {"hero_wars_ca": "CA ", "hero_wars_damage": f"{term('damage')} "}.get(row["table"], "")
    return f"{kind}{_row_name(row)} ({row['value']})"


def _grid_tables(calibration: Calibration) -> Iterator[Table]:
    grid = calibration.grid
    cas = ("CA", [words.count(ca) for ca in grid["ca"].unique()])
    margins = [
        number(scale * grid[list(INTERVALS[metric])].sub(grid[metric], axis=0).abs().to_numpy().max(), 1)
        for metric, scale in (("win_rate", 100), ("rounds_mean", 1))
    ]
    captions = (
        _("Win rate in %, by CA and skill gap; each within {margin} points.", margin=margins[0]),
        _("Rounds fought, by CA and skill gap; each within {margin}.", margin=margins[1]),
    )
    for metric, scale, caption in zip(("win_rate", "rounds_mean"), (100, 1), captions, strict=True):
        columns = cross_table(
            grid.assign(cell=grid[metric] * scale), "ca", "gap", lambda row: words.count(row["cell"], 1)
        )
        yield Table([cas, *((number(gap, signed=True), cells) for gap, cells in columns)], caption)


def _worth(row: Row, name: str) -> Cell:
    if row[name] is None:
        return _("cannot tell")
    return Figured(
        number(row[name], 1),
        row[name],
        words.span(number(row[f"{name}_low"], 1), number(row[f"{name}_high"], 1)),
    )


def _gain(row: Row, name: str = "gain") -> list[float]:
    return [row[name], row[f"{name}_low"], row[f"{name}_high"]]


def _worth_table(worth: pd.DataFrame) -> Table:
    rows = rows_of(worth)
    columns: Columns = [
        (_("From CA"), [words.count(row["ca"]) for row in rows]),
        (_("Points of win rate"), [words.gap("win_rate", *_gain(row)) for row in rows]),
        (_("In Combat points"), [_worth(row, "combat_points") for row in rows]),
        (_("In hit points"), [_worth(row, "hit_points") for row in rows]),
    ]
    return Table(columns, _("What +1 CA is worth."))


def _row_columns(rows: Sequence[Row]) -> Columns:
    return [
        (_("Table"), [_(_TABLE_NAMES[row["table"]]) for row in rows]),
        (_("Row"), [_row_name(row) for row in rows]),
    ]


def _rows_table(tables: pd.DataFrame) -> Table:
    rows = rows_of(tables)
    columns: Columns = [
        *_row_columns(rows),
        (
            _("Value"),
            [
                words.value_cell(row["value"]) if isinstance(row["value"], int) else Figured(row["value"], 0)
                for row in rows
            ],
        ),
        (_("Win rate"), [measured(row, "win_rate") for row in rows]),
        (_("Rounds"), [words.count(row["rounds_mean"], 1) for row in rows]),
    ]
    return Table(columns, _("Each row of the tables, when he uses it."))


def _proposal_table(proposal: pd.DataFrame) -> Table:
    rows = rows_of(proposal)
    columns: Columns = [
        *_row_columns(rows),
        (_("Value"), [words.count(row["value"]) for row in rows]),
        (_("Target"), [words.share(row["target"]) for row in rows]),
        (_("Proposed"), [words.count(row["proposed"]) for row in rows]),
        (_("Win rate"), [measured(row, "win_rate") for row in rows]),
    ]
    return Table(columns, _("Proposed values, and the win rates under the whole proposal."))


def _findings(calibration: Calibration) -> Iterator[str]:
    usual = rows_of(calibration.worth[calibration.worth["ca"] == _USUAL_CA])[0]
    yield _(
        "From CA {ca}, +1 CA changes the win rate by {gain}. In Combat points that is {combat}; in hit "
        "points, {hp}.",
        ca=usual["ca"],
        gain=gap_in_words("win_rate", *_gain(usual)),
        combat=cell_text(_worth(usual, "combat_points")),
        hp=cell_text(_worth(usual, "hit_points")),
    )
    unhurt = {row["gap"]: row["ca"] for row in rows_of(calibration.unhurt)}
    if None in unhurt.values():
        yield _("No CA keeps him from being hurt by these foes at every gap.")
    else:
        yield _(
            "At equal skill he cannot be hurt from CA {even}; that is CA {behind} at a gap of {low}, and CA "
            "{ahead} at {high}.",
            even=unhurt[0],
            behind=unhurt[min(unhurt)],
            low=number(min(unhurt), signed=True),
            ahead=unhurt[max(unhurt)],
            high=number(max(unhurt), signed=True),
        )
    for row in rows_of(calibration.jumps) if "combat" in calibration.jumps else ():
        yield _(
            "From equal Combat and CA, reaching Combat {combat} and its further attack changes "
            "a win rate of {rate} by {gain}, against {usual} for the point before.",
            rate=percent(row["win_rate"]),
            combat=row["combat"],
            gain=gap_in_words("win_rate", *_gain(row)),
            usual=gap_in_words("win_rate", *_gain(row, "usual_gain")),
        )
    for table in TABLES:
        yield from _out_of_line(calibration.tables[calibration.tables["table"] == table], table)
    if stalemates := rows_of(calibration.grid[calibration.grid["grade"] == STALEMATE]):
        yield _(
            "Stalemates, whose win rates depend on max_rounds: {count} cells of the grid.",
            count=len(stalemates),
        )


def _win(row: Row) -> Estimate:
    return Estimate(row["win_rate"], row["win_low"], row["win_high"])


def _out_of_line(table: pd.DataFrame, name: str) -> Iterator[str]:
    rows = rows_of(table if name == "hero_wars_damage" else table.sort_values("value", kind="stable"))
    steps = [(a, b, b["win_rate"] - a["win_rate"]) for a, b in pairwise(rows) if a["value"] != b["value"]]
    usual = float(np.median([abs(step) for _a, _b, step in steps])) if steps else 0
    odd = []
    for before, row, step in steps:
        noise = (row["win_high"] - row["win_low"] + before["win_high"] - before["win_low"]) / 4
        falls = clearly_apart(_win(row), _win(before), len(steps)) < 0
        if falls or step - noise > usual * _OUT_OF_LINE or step + noise < usual / _OUT_OF_LINE:
            odd.append(f"{_row_name(before)} → {_row_name(row)} ({number(100 * step, 1, signed=True)})")
    facts = {"table": _(_TABLE_NAMES[name]), "usual": number(100 * usual, 1)}
    if odd:
        yield _(
            "{table}: a step is usually {usual} points of win rate. Out of line: {steps}.",
            steps=listing(odd),
            **facts,
        )
    elif steps:
        yield _(
            "{table}: a step is usually {usual} points of win rate, and none is clearly out of line.", **facts
        )


def _proposal_findings(proposal: pd.DataFrame) -> Iterator[str]:
    rows = rows_of(proposal)
    changes = [
        f"{_full_name(row)} {row['value']} → {row['proposed']}"
        for row in rows
        if row["value"] != row["proposed"]
    ]
    yield (
        _("Proposed: {changes}.", changes=listing(changes, most=12))
        if changes
        else _("The present values are already the closest to the targets.")
    )
    for row in rows:
        facts = {"name": _full_name(row), "value": row["proposed"]}
        if not row["bracketed"]:
            yield _(
                "{name}: the target is out of reach in this range. The closest is {achieved}, at {value}.",
                achieved=percent(row["win_rate"]),
                **facts,
            )
        elif row["rival"] is not None:
            yield _(
                "{name}: {trials} fights cannot tell whether {value} or {rival} is closer.",
                trials=number(row["trials"]),
                rival=row["rival"],
                **facts,
            )
        if row["grade"] == STALEMATE:
            yield _(
                "{name}: at {value} the fight is a stalemate, so its figures depend on max_rounds.", **facts
            )
