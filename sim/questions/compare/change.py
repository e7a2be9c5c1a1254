"""What a change does."""

from collections.abc import Iterator, Mapping

from sim.fields.spellings import term
from sim.language import _, listing
from sim.measuring.verdicts import sides_of
from sim.output import words
from sim.output.answer import Answer, Chart
from sim.output.cautions import grouped, names_of, why_idle
from sim.output.method import built_in_notes, trials_note
from sim.output.words import Namer, gap_in_words, metric_name, rows_of
from sim.questions.compare import lethality
from sim.questions.compare.compute import Comparison
from sim.running.runner import Runner
from sim.scenario import Encounter, Overlay


def present(
    comparison: Comparison, changes: Mapping[str, object], overlay: Overlay | None, runner: Runner
) -> Answer:
    def chart() -> Chart:
        from sim.questions.compare.chart import lethality as figure

        names = lethality.pair_names(comparison)
        return figure(comparison, "win_rate", names, lethality.side_names(comparison), summary=True)

    parts = [
        *([str(overlay.path)] if overlay else []),
        *(words.assignment(path, value) for path, value in changes.items()),
    ]
    method = [
        *lethality.detail_note(comparison),
        _(
            "Both sides play the same fights with the same dice, and intervals come from the differences "
            "fight by fight."
        ),
        *built_in_notes(each for pair in comparison.pairs for each in pair),
        trials_note(runner),
    ]
    findings = [*_findings(comparison), *_idle(comparison), *lethality.stalemates(comparison)]
    findings += [
        _(
            "The file's block replaces {block} whole, which loses {keys}.",
            block=block,
            keys=listing(map(term, keys), 12),
        )
        for block, keys in (overlay.dropped.items() if overlay else ())
    ]
    title = _("The effect of {change}", change=listing(parts))
    return Answer(
        comparison.frame,
        title,
        lambda: lethality.tables(comparison),
        findings,
        method,
        chart,
    )


def _idle(comparison: Comparison) -> Iterator[str]:
    """The fights in which no rule reads what was changed. One point that does read it speaks for a sweep."""
    by_reason: dict[str, list[Encounter]] = {}
    for pairs in grouped(comparison.pairs, lambda pair: pair.a.template):
        by_reason.setdefault(why_idle((pair.a, pair.b) for pair in pairs), []).append(pairs[0].a)
    for reason, encounters in by_reason.items():
        if reason:
            yield _(
                "The change can alter nothing in {names}: {reason}.",
                names=names_of(encounters),
                reason=reason,
            )


def _findings(comparison: Comparison) -> Iterator[str]:
    frame, namer = comparison.frame, Namer(comparison.frame, comparison.swept)
    if not frame[["difference", "low", "high"]].to_numpy().any():
        yield _("The change altered none of these fights.")
        return
    for metric in ("win_rate", "any_down_rate"):
        rows = comparison.metric(metric).query("low < high")  # the others cannot differ, as `_idle` says
        sides, largest = sides_of(rows), rows_of(rows.loc[[rows["difference"].abs().idxmax()]])[0]
        facts = {"metric": words.capitalised(metric_name(metric)), "name": namer(largest)}
        facts["gap"] = gap_in_words(metric, largest["difference"], largest["low"], largest["high"])
        if not sides.any():
            yield _(
                "{metric}: no effect that the trials can tell. The largest difference is {gap}, in {name}.",
                **facts,
            )
        elif len(rows) == 1:
            yield _("{metric}: it changes by {gap} in {name}.", **facts)
        else:
            counts = words.side_counts(sides, up=1, down=-1, flat=0)
            yield _(
                "{metric}: higher in {up}, lower in {down}, too close to tell in {flat}. The largest "
                "difference is {gap}, in {name}.",
                **facts,
                **counts,
            )
