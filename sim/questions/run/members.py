"""What a fight costs each member of the party."""

from sim.engine.recorder import fighter_names
from sim.language import _, listing
from sim.measuring.results import Results
from sim.output import words
from sim.output.answer import Answer, Chart, Columns, Table, cell_text
from sim.output.words import Row, share_cell
from sim.questions.run.details import MOST_SENTENCES, Detail, details_of, leaders


def present(results: Results) -> Answer:
    frame, details = details_of(results, "members")
    details = [each._replace(rows=_named(each)) for each in details]

    def chart() -> Chart:
        from sim.questions.run.detail_charts import by_member

        return by_member(details)

    findings = [_who_falls(each) for each in details]
    return Answer(
        frame,
        _("Member by member"),
        lambda: [_table(each) for each in details],
        findings[:MOST_SENTENCES],
        [_("Life left is a mean over all fights, in which whoever ends down counts as 0.")],
        chart,
        more=findings[MOST_SENTENCES:],
    )


def _named(detail: Detail) -> list[Row]:
    names = [*fighter_names(detail.encounter.party + detail.encounter.allies), _("at least one")]
    return [
        {**row, "member": _("{name} (ally)", name=name) if row["ally"] else name}
        for row, name in zip(detail.rows, names, strict=True)
    ]


def _table(detail: Detail) -> Table:
    rows = detail.rows if len(detail.rows) > 2 else detail.rows[:1]
    columns: Columns = [
        (_("Member"), [row["member"] for row in rows]),
        (_("Goes down"), [share_cell(row, "down_rate") for row in rows]),
        (_("Life left"), [share_cell(row, "life_left") for row in rows]),
    ]
    return Table(columns, detail.name)


def _who_falls(detail: Detail) -> str:
    party = [row for row in detail.rows[:-1] if not row["ally"]]
    worst, *close = leaders(party, "down_rate")
    if not worst["down_rate"]:
        return _("{name}: nobody in the party went down in any fight.", name=detail.name)
    if close:
        return _(
            "{name}: {members} go down most often, in about {share} of fights each.",
            name=detail.name,
            members=listing(row["member"] for row in (worst, *close)),
            share=words.amount(
                "down_rate", sum(row["down_rate"] for row in (worst, *close)) / (1 + len(close))
            ),
        )
    facts = {
        "name": detail.name,
        "member": worst["member"],
        "share": cell_text(share_cell(worst, "down_rate")),
    }
    if len(party) == 1:
        return _("{name}: {member} goes down in {share} of fights.", **facts)
    return _("{name}: {member} goes down most often, in {share} of fights.", **facts)
