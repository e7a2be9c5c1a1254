"""What CA is worth, V1's tables measured, and proposed values for them."""

from collections.abc import Iterator, Mapping, Sequence

import pandas as pd

from sim.fields.spellings import term
from sim.language import _, listing, number
from sim.measuring.results import frame_of
from sim.output import words
from sim.output.answer import Answer, Chart, Columns, Figured, Table
from sim.output.method import counted, creature_name, described, rulings_notes, trials_note
from sim.output.words import Row, cross_table, measured, rows_of
from sim.questions.ca import findings
from sim.questions.ca.compute import Bench, Calibration
from sim.questions.ca.even import Evened
from sim.questions.ca.findings import TABLE_NAMES, gain_of, row_name, worth_of
from sim.running.runner import Runner
from sim.scenario import INTERVALS

_FIRST_COLUMNS = ("section", "table", "row", "value", "ca", "gap", "combat")


def present(
    calibration: Calibration,
    proposal: pd.DataFrame | None,
    bench: Bench,
    runner: Runner,
    evened: Mapping[str, Evened | None] | None = None,
) -> Answer:
    sections = calibration._asdict() | ({} if proposal is None else {"proposal": proposal})
    rows = [
        {"section": name, **{str(key): cell for key, cell in row.items()}}
        for name, part in sections.items()
        for row in rows_of(part)
    ]
    proposed: list[Row] = [] if proposal is None else [*rows_of(proposal)]
    spaced = [row for row in proposed if row.get("mean_win_rate") is not None]
    aimed = [row for row in proposed if row not in spaced]
    measurable = [each for each in (evened or {}).values() if each]

    def tables() -> list[Table]:
        return [
            *([_even_table(spaced)] if spaced else []),
            *([_target_table(aimed)] if aimed else []),
            _worth_table(calibration),
            _rows_table(calibration.tables),
            *_grid_tables(calibration),
        ]

    def chart() -> Chart:
        from sim.questions.ca.chart import ca_curves

        return ca_curves(calibration, [_short_name(row) for row in rows_of(calibration.tables)], measurable)

    said = [
        findings.who_is_measured(bench),
        *findings.even_findings(evened or {}, bench),
        *findings.target_findings(aimed),
        *findings.calibration_findings(calibration, bench, bool(evened)),
    ]
    method = [
        _fighters_note(bench),
        _(
            "The gap is his Combat less the first foe's. A table's row replaces his own, and any whole ca "
            "that he has."
        ),
        *([_ladder_note(measurable, bench)] if measurable else []),
        *rulings_notes([bench.encounter]),
        trials_note(runner),
    ]
    return Answer(frame_of(rows, _FIRST_COLUMNS), _("The CA tables"), tables, said, method, chart)


def _fighters_note(bench: Bench) -> str:
    encounter, written = bench.encounter, bench.stage.origin or bench.encounter
    notes = [
        _(
            "The CA of {fighter} is varied, against {foes}.",
            fighter=described(encounter.party[0]),
            foes=listing(map(counted, encounter.foes)),
        )
    ]
    if bench.stage.origin:
        notes.append(_("The encounter is {name}, with its whole party.", name=words.quoted(encounter.name)))
    if written.is_series:
        notes.append(_("Only the foes of its first fight are met."))
    if written.allies:
        notes.append(_("Its allies are left out."))
    return " ".join(notes)


def _ladder_note(evened: Sequence[Evened], bench: Bench) -> str:
    combats = [combat for each in evened for combat in each.ladder.combats]
    return _(
        "For even steps, {fighter} wears a row of one table and nothing from the others, in duels against "
        "{opponents} at Combat {low} to {high}. The win rates are the mean of those duels, at other levels "
        "of Combat and with other dice than chose the values. Each table keeps its two ends and its ranks.",
        fighter=creature_name(bench.name),
        opponents=listing(dict.fromkeys(creature_name(each.ladder.opponent) for each in evened)),
        low=number(min(combats)),
        high=number(max(combats)),
    )


def _even_table(rows: Sequence[Row]) -> Table:
    after = (words.estimate("win_rate", *gain_of(row, "mean_win_rate")) for row in rows)
    columns: Columns = [
        *_row_columns(rows),
        (_("Value"), [words.count(row["value"]) for row in rows]),
        (_("Proposed"), [words.count(row["proposed"]) for row in rows]),
        (_("Today"), [words.share(row["mean_win_rate_before"]) for row in rows]),
        (_("Target"), [words.share(row["target"]) for row in rows]),
        (_("Win rate"), list(after)),
    ]
    return Table(columns, _("Values for even steps, and their mean win rate from weak opponents to strong."))


def _short_name(row: Row) -> str:
    kind = {"hero_wars_ca": "CA ", "hero_wars_damage": f"{term('damage')} "}.get(row["table"], "")
    return f"{kind}{row_name(row)} ({row['value']})"


def _grid_tables(calibration: Calibration) -> Iterator[Table]:
    grid, shown = calibration.grid, calibration.metric
    cas = ("CA", [words.count(ca) for ca in grid["ca"].unique()])
    margins = [
        number(scale * grid[list(INTERVALS[metric])].sub(grid[metric], axis=0).abs().to_numpy().max(), 1)
        for metric, scale in ((shown, 100), ("rounds_mean", 1))
    ]
    captions = (
        _(
            "{metric} in %, by CA and skill gap; each within {margin} points.",
            metric=words.capitalised(words.metric_name(shown)),
            margin=margins[0],
        ),
        _("Rounds fought, by CA and skill gap; each within {margin}.", margin=margins[1]),
    )
    for metric, scale, caption in zip((shown, "rounds_mean"), (100, 1), captions, strict=True):
        columns = cross_table(
            grid.assign(cell=grid[metric] * scale), "ca", "gap", lambda row: words.count(row["cell"], 1)
        )
        yield Table([cas, *((number(gap, signed=True), cells) for gap, cells in columns)], caption)


def _worth_table(calibration: Calibration) -> Table:
    rows = rows_of(calibration.worth)
    columns: Columns = [
        (_("From CA"), [words.count(row["ca"]) for row in rows]),
        (_("Points of win rate"), [words.gap("win_rate", *gain_of(row)) for row in rows]),
        (_("In Combat points"), [worth_of(row, "combat_points") for row in rows]),
        (_("In hit points"), [worth_of(row, "hit_points") for row in rows]),
    ]
    if calibration.metric == "life_lost":
        changes = [words.gap("life_lost", *gain_of(row, "life_change")) for row in rows]
        columns[1:] = [(_("Points of life lost"), changes)]
    return Table(columns, _("What +1 CA is worth."))


def _row_columns(rows: Sequence[Row]) -> Columns:
    return [
        (_("Table"), [_(TABLE_NAMES[row["table"]]) for row in rows]),
        (_("Row"), [row_name(row) for row in rows]),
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
        (words.capitalised(words.metric_name("life_lost")), [words.share(row["life_lost"]) for row in rows]),
        (_("Rounds"), [words.count(row["rounds_mean"], 1) for row in rows]),
    ]
    return Table(columns, _("Each row of the tables, when he uses it."))


def _target_table(rows: Sequence[Row]) -> Table:
    columns: Columns = [
        *_row_columns(rows),
        (_("Value"), [words.count(row["value"]) for row in rows]),
        (_("Target"), [words.share(row["target"]) for row in rows]),
        (_("Proposed"), [words.count(row["proposed"]) for row in rows]),
        (_("Win rate"), [measured(row, "win_rate") for row in rows]),
    ]
    return Table(columns, _("Proposed values, and the win rates under the whole proposal."))
