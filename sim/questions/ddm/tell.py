"""The DdM table for the game master's screen."""

from collections.abc import Iterator

import pandas as pd

from sim.arena.arena import Arena
from sim.fields.spellings import term
from sim.language import _
from sim.output import words
from sim.output.answer import Answer, Cell, Chart, Columns, Figured, Table
from sim.output.method import basis_of, described
from sim.output.words import cross_table, rows_of
from sim.questions.ddm.compute import Calibration, Party, ddm_table, rows_about
from sim.questions.ddm.findings import cautions, findings, headline
from sim.questions.ddm.names import foes_name, marked, party_name
from sim.running.runner import Runner
from sim.scenario import BOSS, GRADES, HERO, OPPONENT


def present(calibration: Calibration, stage: Arena, runner: Runner, summary: bool = False) -> Answer:
    frame, _duels, example = calibration
    cuts = stage.cuts
    table = ddm_table(frame, cuts)

    def chart() -> Chart:
        from sim.questions.ddm.chart import ddm_scale

        return ddm_scale(frame, table, example, cuts)

    claims = _(
        "The rules' claims are judged on each hero alone, taking the skill that they speak of as "
        "his whole pool."
    )
    return Answer(
        table if summary else frame,
        _("The DdM table"),
        lambda: [_own_table(table[rows_about(table, example)], example)],
        list(headline(calibration, table)),
        [claims, _references(stage)],
        chart,
        cautions=list(cautions(calibration)),
        basis=basis_of([stage.encounter(foes={OPPONENT: 1})], runner, varied=["mode"]),
        more=list(findings(calibration, stage)),
        more_tables=lambda: list(_other_parties(table, example)),
        frames={"fights": frame},
    )


def _references(stage: Arena) -> str:
    party, foes = stage.sample.party, stage.encounter(foes={OPPONENT: 1, BOSS: 1}).foes
    heroes = ", ".join(
        described(member, stage.label, ("skill",) if member.name == HERO else ()) for member in party
    )
    if stage.origin:
        heroes = _("{party}, from {name}, with no allies", party=heroes, name=words.quoted(stage.origin.name))
    return _(
        "Party: {heroes}. Foes: {extra} as the extras and the demi-boss, and {boss}, at each DdM.",
        heroes=heroes,
        extra=described(foes[0], stage.label, ("ddm",)),
        boss=described(foes[1], stage.label, ("dice", "ddm")),
    )


def _own_table(own: pd.DataFrame, example: Party) -> Table:
    modes = [_by_foe(rows) for _mode, rows in own.groupby("mode", sort=False)]
    names = [term(mode) for mode in own["mode"].unique() for _foe in modes[0][0][1]]
    columns = [
        (same[0][0], [cell for _header, cells in same for cell in cells]) for same in zip(*modes, strict=True)
    ]
    caption = _(
        "The most foes at each grade, for {who}. – means that one is too much, + that more were not tried, "
        "and ? that more trials could move the figure.",
        who=party_name(example),
    )
    return Table([(_("Mode"), names), *columns], caption)


def _other_parties(table: pd.DataFrame, example: Party) -> Iterator[Table]:
    """What other sizes and pools make of the example party's table."""
    for mode, rows in table.groupby("mode", sort=False):
        facts = {"mode": term(str(mode)), "grades": "/".join(term(grade) for grade in GRADES[:-1])}
        if not rows_about(rows, example).all():
            weakest = rows[(rows["kind"] == "extra") & (rows["ddm"] == 1)]
            sizes = [_("Party of {size}", size=size) for size in weakest["party_size"]]
            caption = _("Mode: {mode}. The most extras of DdM 1 for a fight that is {grades}.", **facts)
            yield Table(_by_dice(weakest, sizes), caption)
        if rows["dice"].nunique() > 1:
            others = rows[(rows["kind"] != "extra") | rows["ddm"].isin((2, 3))]
            others = others[others["party_size"] == example.size]
            foes = [foes_name(row["kind"], row["ddm"]) for row in rows_of(others)]
            caption = _(
                "Mode: {mode}. The most summed DdM of other foes, for a party of {size}.",
                size=example.size,
                **facts,
            )
            yield Table(_by_dice(others, foes), caption)


def _by_foe(table: pd.DataFrame) -> Columns:
    def cell(row: words.Row) -> Cell:
        is_leader = row["ddm"] is None and row["threat"]
        return Figured(f"DdM {marked(row)}" if is_leader else marked(row, heads=True), row["threat"])

    foes = table.assign(foes=[foes_name(row["kind"], row["ddm"]) for row in rows_of(table)])
    by_grade = cross_table(foes, "foes", "grade", cell)
    names = list(foes["foes"].unique())
    return [(_("Foes"), names), *((words.capitalised(term(grade)), cells) for grade, cells in by_grade)]


def _by_dice(table: pd.DataFrame, across: list[str]) -> Columns:
    marks = [marked(row) for row in rows_of(table)]
    cells = table.assign(across=across, text=marks).groupby(["dice", "across"], sort=False)["text"]
    joined = cross_table(cells.agg("/".join).reset_index(), "dice", "across", lambda row: str(row["text"]))
    return [(_("Dice"), [words.count(dice) for dice in table["dice"].unique()]), *joined]
