"""What sets V1 and V2 apart once their fights are equally hard."""

from collections.abc import Iterator, Mapping

from sim.language import _, later, listing, number, percent
from sim.measuring.results import frame_of
from sim.measuring.verdicts import side
from sim.output import words
from sim.output.answer import Answer, Chart, Table, rows_of
from sim.output.comparisons import both_sides
from sim.output.method import basis_of
from sim.output.naming import side_name
from sim.questions.compare.matching import COLUMNS, WANTED_MARGIN, WIN_RATES, Band, Matching, band
from sim.questions.compare.verdict import DEADLIER_BY, SYSTEM, gap_in_words, lead
from sim.scenario import counts_of

_HIGHER = {
    "life_lost": later("{system} costs the party more of its life, by {gap}."),
    "sudden_rate": later("In {system} someone goes from unhurt to down in one round more often, by {gap}."),
    "rounds_mean": later("Fights last longer in {system}, by {gap}."),
}


def present(matching: Matching | str) -> Answer:
    """`matching` is the reason, where there is none."""
    title = _("V1 against V2 at equal difficulty")
    if isinstance(matching, str):
        return Answer(frame_of([], COLUMNS), title, findings=list(doubts(matching)))

    def chart() -> Chart:
        from sim.questions.compare.chart import by_win_rate

        return by_win_rate(matching.frame, title)

    widths = {each.arena.system: band(each, matching.runner) for each in matching.mixers}
    bands = {system: width for system, width in widths.items() if width}
    told = [*_differences(matching), *doubts(matching), *_latitude(bands)]
    return Answer(
        matching.frame,
        title,
        lambda: [_table(matching)],
        told,
        list(method(matching)),
        chart if matching.frame["difference"].notna().any() else None,
        basis=[
            party_note(matching),
            *basis_of([each.arena.sample for each in matching.mixers], matching.runner),
        ],
        facts={"bands": {system: width._asdict() for system, width in bands.items()}},
    )


def _differences(matching: Matching) -> Iterator[str]:
    for metric, gap in matching.overall.items():
        if metric == DEADLIER_BY:
            yield _("At equal difficulty, {gap}.", gap=gap_in_words(gap))
        elif higher := int(side(gap.low, gap.high)):
            yield _(_HIGHER[metric], system=SYSTEM[higher], gap=lead(gap, metric))


def doubts(matching: Matching | str) -> Iterator[str]:
    """Why the gap at equal difficulty is unknown, or less well known than it should be."""
    if isinstance(matching, str):
        yield _("The systems cannot be compared at equal difficulty: {reason}.", reason=matching)
    elif not matching.overall:
        unmatched = matching.frame.loc[matching.frame["difference"].isna(), "win_rate"].unique()
        yield _(
            "To compare at equal difficulty takes more kinds of foe: these make too few fights that the "
            "party wins {rates} of the time.",
            rates=listing(percent(rate, 0) for rate in unmatched),
        )
    elif matching.is_of_a_lone_hero:
        yield _(
            "For a lone hero, going down is losing, so equal difficulty leaves no gap: an encounter with a "
            "group would say more of the rules."
        )
    elif matching.overall[DEADLIER_BY].margin > WANTED_MARGIN:
        yield _(
            "The gap at equal difficulty could not be brought within {points} points.",
            points=number(100 * WANTED_MARGIN),
        )


def _latitude(bands: Mapping[str, Band]) -> Iterator[str]:
    if bands:
        yield _(
            "The game master's room for error: from a trivial fight to a deadly one, the foes multiply by "
            "{factors}.",
            factors=listing(
                _("{factor} in {system}", factor=number(each.median, 1), system=system.upper())
                for system, each in bands.items()
            ),
        )


def _table(matching: Matching) -> Table:
    rows = rows_of(matching.frame.dropna(subset="difference"))
    return Table(
        [
            (_("Win rate"), [words.share(row["win_rate"], 0) for row in rows]),
            (_("Figure"), [words.metric_name(row["metric"]) for row in rows]),
            *both_sides(rows, ("V1", "V2")),
        ],
        _("Differences are V2 − V1, in percentage points or in rounds."),
    )


def party_note(matching: Matching) -> str:
    arena = matching.mixers[0].arena
    party = sorted(counts_of(arena.sample.party).items())
    return _("The party at equal difficulty: {party}.", party=side_name(party, arena.label))


def method(matching: Matching) -> Iterator[str]:
    arena = matching.mixers[0].arena
    yield _(
        "At equal difficulty, each system has its own mixes of these foes: {foes}. Its figures are read "
        "where the party wins {rates} of the time, and the gap is the mean of the three. Intervals allow "
        "for the spread between mixes.",
        foes=listing(map(arena.label, arena.foes), most=12),
        rates=listing(percent(rate, 0) for rate in WIN_RATES),
    )
    if left_out := [f"{arena.label(name)} ({why})" for name, why in sorted(arena.unusable.items())]:
        yield _("Left out of those mixes: {foes}.", foes=listing(left_out))
