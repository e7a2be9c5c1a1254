"""What CA is worth, V1's tables measured, and proposed values for them."""

from collections.abc import Iterator, Mapping, Sequence

import pandas as pd

from sim.language import _, listing, number
from sim.measuring.results import frame_of
from sim.output import words
from sim.output.answer import Answer, Cell, Chart, Columns, Figured, Table
from sim.output.method import basis_of, described
from sim.output.naming import head_count
from sim.output.words import Row, bounded, capitalised, cross_table, measured, metric_name, rows_of
from sim.questions.ca import findings
from sim.questions.ca.compute import Bench, Calibration
from sim.questions.ca.even import Evened
from sim.questions.ca.findings import row_name
from sim.running.runner import Runner

_FIRST_COLUMNS = ("section", "table", "row", "value", "ca", "gap", "combat")


def present(
    calibration: Calibration,
    bench: Bench,
    runner: Runner,
    proposal: pd.DataFrame | None = None,
    evened: Mapping[str, Evened | None] | None = None,
) -> Answer:
    sections = calibration._asdict() | ({} if proposal is None else {"proposal": proposal})
    rows = [{"section": name} | row for name, part in sections.items() for row in rows_of(part)]
    proposed = [row for row in rows if row["section"] == "proposal"]
    spaced = [row for row in proposed if row.get("mean_win_rate") is not None]
    aimed = [row for row in proposed if row not in spaced]
    measurable = [each for each in (evened or {}).values() if each]
    advice = [*findings.aimed(aimed), *findings.even_steps(evened or {})]
    diagnosis = [
        findings.worth(calibration, bench),
        *findings.steps(calibration),
        *findings.unhurt(calibration, bench),
    ]

    def tables() -> list[Table]:
        changed = [row for row in spaced if row["value"] != row["proposed"]]
        return [_proposal_table(aimed), _proposal_table(changed)] if advice else [_worth_table(calibration)]

    def more_tables() -> list[Table]:
        worth = [_worth_table(calibration)] * bool(advice)
        return [*worth, _rows_table(calibration), *_grid_tables(calibration)]

    def chart() -> Chart:
        from sim.questions.ca.chart import ca_curves

        return ca_curves(calibration, measurable)

    return Answer(
        frame_of(rows, _FIRST_COLUMNS),
        _("The CA tables"),
        tables,
        advice or diagnosis,
        list(_method(bench, measurable)),
        chart,
        cautions=list(findings.cautions(calibration, aimed)),
        basis=[_who_is_measured(bench), *basis_of([bench.encounter], runner)],
        more=[*diagnosis * bool(advice), *findings.jumps(calibration)],
        more_tables=more_tables,
    )


def _who_is_measured(bench: Bench) -> str:
    if (origin := bench.stage.origin) is None:
        return _("Measured in a duel between our two reference fighters.")
    facts = {"fighter": bench.label, "name": words.quoted(origin.name)}
    if origin.is_series or origin.allies:
        return _("Measured on {fighter}, in the first fight of {name}, with no allies.", **facts)
    return _("Measured on {fighter}, in {name}.", **facts)


def _method(bench: Bench, evened: Sequence[Evened]) -> Iterator[str]:
    party, foes = (
        listing(head_count(described(each, bench.stage.label), each.copies) for each in side)
        for side in (bench.encounter.party, bench.encounter.foes)
    )
    yield _(
        "The fight is {party} against {foes}. The gap is his Combat less the first foe's, and a table's row "
        "replaces his own. A further attack is measured from equal Combat and CA.",
        party=party,
        foes=foes,
    )
    if combats := [combat for each in evened for combat in each.ladder.combats]:
        yield _(
            "Even steps are judged on the mean of duels at Combat {low} to {high}, with other opponents and "
            "dice than chose the values.",
            low=number(min(combats)),
            high=number(max(combats)),
        )


def _proposal_table(rows: Sequence[Row]) -> Table:
    is_even = bool(rows) and rows[0].get("mean_win_rate") is not None
    rates = [words.share_cell(row, "win_rate") for row in rows]
    if is_even:
        parts = ("mean_win_rate", "mean_win_rate_low", "mean_win_rate_high")
        rates = [words.estimate("win_rate", *(row[part] for part in parts)) for row in rows]
    columns: Columns = [
        (_("Protection"), [row_name(row) for row in rows]),
        (_("Today"), [words.count(row["value"]) for row in rows]),
        (_("Proposed"), [words.count(row["proposed"]) for row in rows]),
        (_("Target"), [words.share(row["target"]) for row in rows]),
        (_("Mean win rate") if is_even else capitalised(metric_name("win_rate")), rates),
    ]
    return Table(columns)


def _worth_table(calibration: Calibration) -> Table:
    def ratio(row: Row, name: str) -> Cell:
        if row[name] is None:
            return _("cannot tell")
        value, low, high = (number(each, 1) for each in bounded(row, name))
        return Figured(value, row[name], words.span(low, high))

    rows = rows_of(calibration.worth)
    columns: Columns = [
        (_("From CA"), [words.count(row["ca"]) for row in rows]),
        (_("Points of win rate"), [words.gap("win_rate", *bounded(row, "gain")) for row in rows]),
        (_("In Combat points"), [ratio(row, "combat_points") for row in rows]),
        (_("In hit points"), [ratio(row, "hit_points") for row in rows]),
    ]
    if calibration.metric == "life_lost":
        changes = [words.gap("life_lost", *bounded(row, "life_change")) for row in rows]
        columns[1:] = [(_("Points of life lost"), changes)]
    return Table(columns, _("What +1 CA is worth."))


def _rows_table(calibration: Calibration) -> Table:
    rows = rows_of(calibration.tables)
    columns: Columns = [
        (_("Row"), [row_name(row) for row in rows]),
        (_("Value"), [words.value_cell(row["value"]) for row in rows]),
        *(
            (capitalised(metric_name(metric)), [measured(row, metric) for row in rows])
            for metric in ("win_rate", "life_lost")
        ),
    ]
    return Table(columns, _("Each row of the tables, when he uses it."))


def _grid_tables(calibration: Calibration) -> Iterator[Table]:
    grid = calibration.grid
    cas = ("CA", [words.count(ca) for ca in grid["ca"].unique()])
    for metric, scale, unit in ((calibration.metric, 100, " (%)"), ("rounds_mean", 1, "")):
        cells = grid.assign(cell=grid[metric] * scale)
        columns = cross_table(cells, "ca", "gap", lambda row: words.count(row["cell"], 1))
        caption = _("{metric}, by CA and gap in Combat.", metric=capitalised(metric_name(metric)) + unit)
        yield Table([cas, *((number(gap, signed=True), cells) for gap, cells in columns)], caption)
