"""The DdM table for the game master's screen."""

from collections.abc import Iterator

import pandas as pd

from sim.fields.spellings import term
from sim.language import _
from sim.output.answer import Answer, Cell, Chart, Table
from sim.questions.ddm.compute import ddm_table, example_party
from sim.questions.ddm.findings import findings, foes_name
from sim.questions.shared import words
from sim.questions.shared.method import described, rulings_notes, trials_note
from sim.questions.shared.words import cross_table, rows_of
from sim.running.runner import Runner
from sim.scenario import BOSS, GRADES, HERO, OPPONENT, EncounterMaker


def present(frame: pd.DataFrame, stage: EncounterMaker, runner: Runner, *, summary: bool = False) -> Answer:
    cuts = stage.encounter.template.validator.grades.cuts
    table = ddm_table(frame, cuts)
    dice, size = example_party(frame, stage)

    def chart() -> Chart:
        from sim.questions.ddm.chart import ddm_scale

        return ddm_scale(frame, table, dice, size, cuts)

    method = [
        _(
            "Each cell gives the most summed DdM up to which a fight is {grades}. – means none; + means at "
            "least that much; ? means that the trials leave it in doubt.",
            grades=_grades(),
        ),
        _references(stage),
        *(
            _("Mode {mode}: {finding}", mode=term(mode), finding=note)
            for mode in frame["mode"].unique()
            for note in rulings_notes([stage.build(stage.setting("mode", value=mode))], varied=["mode"])
        ),
        trials_note(runner),
    ]
    if frame["trials"].min() < runner.trials:
        method.append(_("A fight got fewer trials once more could not have moved the table."))
    found = list(findings(frame, table, dice, size, cuts, stage.encounter.settings.max_section))
    title = _("The DdM table")
    return Answer(
        table if summary else frame, title, lambda: list(_tables(table, size)), found, method, chart
    )


def _grades() -> str:
    return " / ".join(term(grade) for grade in GRADES[:-1])


def _references(stage: EncounterMaker) -> str:
    party, foes = stage.encounter.party, stage.build(foes={OPPONENT: 1, BOSS: 1}).foes
    heroes = ", ".join(described(member, ("skill",) if member.name == HERO else ()) for member in party)
    if not stage.is_reference:
        heroes = _("{party}, from {name}", party=heroes, name=words.quoted(stage.encounter.name))
    return _(
        "Party: {heroes}. Foes: {extra} as the extras and the demi-boss, and {boss}, at each DdM.",
        heroes=heroes,
        extra=described(foes[0], ("ddm",)),
        boss=described(foes[1], ("dice", "ddm")),
    )


def _marked(row: words.Row) -> str:
    return f"{row['threat'] or '–'}{'+' * row['at_least']}{'?' * (not row['decided'])}"


def _cells(table: pd.DataFrame, across: "pd.Series[str]") -> list[tuple[str, list[Cell]]]:
    marks = [_marked(row) for row in rows_of(table)]
    cells = table.assign(across=across, text=marks).groupby(["dice", "across"], sort=False)["text"]
    joined = cells.agg(" / ".join)
    pools: list[Cell] = [words.count(dice) for dice in table["dice"].unique()]
    return [
        (_("Dice"), pools),
        *cross_table(joined.reset_index(), "dice", "across", lambda row: str(row["text"])),
    ]


def _tables(table: pd.DataFrame, size: int) -> Iterator[Table]:
    for mode, rows in table.groupby("mode", sort=False):
        weakest = rows[(rows["kind"] == "extra") & (rows["ddm"] == 1)]
        sizes = weakest["party_size"].map(lambda heroes: _("Party of {size}", size=heroes))
        yield Table(
            _cells(weakest, sizes),
            _(
                "Mode: {mode}. The most extras of DdM 1 for a fight that is {grades}.",
                mode=term(str(mode)),
                grades=_grades(),
            ),
        )
        others = rows[(rows["party_size"] == size) & ((rows["kind"] != "extra") | rows["ddm"].isin((2, 3)))]
        foes = [foes_name(row["kind"], row["ddm"]) for row in rows_of(others)]
        caption = _(
            "Mode: {mode}. The most summed DdM of other foes, for a party of {size}.",
            mode=term(str(mode)),
            size=size,
        )
        yield Table(_cells(others, pd.Series(foes, others.index)), caption)
