"""A series, fight by fight."""

from collections.abc import Iterator

from sim.language import _, listing
from sim.measuring.results import Results
from sim.output import words
from sim.output.answer import Answer, Cell, Chart, Table, cell_text
from sim.output.steps import rest_in_words, step_name
from sim.output.words import Row, share_cell
from sim.questions.run.details import MOST_SENTENCES, Detail, details_of, got_through, leaders
from sim.scenario import RestStep


def present(results: Results) -> Answer:
    frame, details = details_of(results, "fights")
    steps = [fight for each in results.encounters for fight in each.fights]
    place = list(frame.columns).index("fight") + 1
    frame.insert(place, "step", [step.number for step in steps])
    frame.insert(place + 1, "name", [step_name(step) for step in steps])

    def chart() -> Chart:
        from sim.questions.run.detail_charts import wearing_down

        return wearing_down([each for each in details if len(each.rows) > 1] or details)

    findings = [_where_runs_end(each) for each in details if len(each.rows) > 1]
    method = _(
        "A run goes on only after a win. “Reached” and “Ends here” are shares of all runs; the other figures "
        "are among those that get there."
    )
    return Answer(
        frame,
        _("Fight by fight"),
        lambda: [_table(each) for each in details],
        findings[:MOST_SENTENCES]
        or [_("No encounter here is a series: write fights in place of foes to make one.")],
        [method],
        chart,
        more=findings[MOST_SENTENCES:],
    )


def _table(detail: Detail) -> Table:
    headers = (_("Step"), _("Reached"), _("Win rate"), _("Life lost so far"), _("Ends here"))
    return Table(list(zip(headers, zip(*_lines(detail), strict=True), strict=True)), detail.name)


def _lines(detail: Detail) -> Iterator[tuple[Cell, ...]]:
    """The life lost after a rest is that with which the next fight starts."""
    rows, steps = list(detail.rows), detail.encounter.steps
    for step in steps:
        if isinstance(step, RestStep):
            is_last = not isinstance(steps[step.number], RestStep)
            life = share_cell(rows[0], "life_lost_before") if is_last else ""
            yield f"{step.number}. {rest_in_words(step, detail.encounter.system)}", "", "", life, ""
        else:
            row = rows.pop(0)
            reached = share_cell(row, "reach_rate") if step.number > 1 else words.share(1)
            cells = (share_cell(row, column) for column in ("win_rate", "life_lost"))
            yield f"{step.number}. {step_name(step)}", reached, *cells, words.share(row["stop_rate"])


def _where_runs_end(detail: Detail) -> str:
    def fight(row: Row) -> str:
        step = detail.encounter.fights[row["fight"] - 1]
        return _("{name} (step {step})", name=words.quoted(step_name(step)), step=step.number)

    last, (worst, *close) = detail.rows[-1], leaders(detail.rows, "stop_rate")
    if not worst["stop_rate"]:
        life = cell_text(share_cell(last, "life_lost"))
        return _(
            "{name}: every run got through, with {life} of the party's life lost.",
            name=detail.name,
            life=life,
        )
    facts = {"name": detail.name, "won": words.amount("win_rate", got_through(detail))}
    if close:
        return _(
            "{name}: {won} of runs get through. The others end mostly at {fights}, too close to rank.",
            fights=listing(map(fight, (worst, *close)), most=4),
            **facts,
        )
    return _(
        "{name}: {won} of runs get through. {fight} ends the most: {share} of all runs.",
        fight=fight(worst),
        share=cell_text(share_cell(worst, "stop_rate")),
        **facts,
    )
