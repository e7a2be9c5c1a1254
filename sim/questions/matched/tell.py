"""What sets V1 and V2 apart once their fights are equally hard."""

from collections.abc import Iterator

from sim.language import _, later, listing, number, percent
from sim.measuring.results import frame_of
from sim.measuring.verdicts import side
from sim.output import words
from sim.output.answer import Answer, Cell, Chart, Table, rows_of
from sim.output.method import trials_note
from sim.output.mix_words import left_out, names, party_note, settings_notes
from sim.questions.matched.compute import COLUMNS, FEWEST_MIXES, METRICS, WIN_RATES, Matching

_SYSTEMS = {-1: "V1", 1: "V2"}
_HIGHER = {
    "any_down_rate": later(
        "At equal difficulty, {system} is deadlier: someone goes down more often, by {gap}."
    ),
    "life_lost": later("{system} costs the party more of its life, by {gap}."),
    "sudden_rate": later("In {system} someone goes from unhurt to down in one round more often, by {gap}."),
    "rounds_mean": later("Fights last longer in {system}, by {gap}."),
}
_LEVEL = {
    "any_down_rate": later(
        "At equal difficulty, neither system is shown to be deadlier: in how often someone goes down, "
        "V2 less V1 is {gap}."
    ),
    "life_lost": later("Neither is shown to cost more life: V2 less V1 is {gap}."),
    "sudden_rate": later("Neither is shown to fell the unhurt in one round more often: V2 less V1 is {gap}."),
    "rounds_mean": later("Neither is shown to have longer fights: V2 less V1 is {gap}."),
}


def title() -> str:
    return _("V1 against V2 at equal difficulty")


def figure_name(metric: str) -> str:
    return _("sudden fall") if metric == "sudden_rate" else words.metric_name(metric)


def no_answer(reason: object) -> Answer:
    finding = _("The systems cannot be compared at equal difficulty: {reason}.", reason=reason)
    return Answer(frame_of([], COLUMNS), title(), findings=[finding])


def present(matching: Matching) -> Answer:
    def chart() -> Chart:
        from sim.questions.matched.chart import by_win_rate

        return by_win_rate(matching.frame, title(), {metric: figure_name(metric) for metric in METRICS})

    findings = [*differences(matching), *_unmatched(matching), *_bands(matching)]
    bands = {system: band._asdict() for system, band in matching.bands.items()}
    return Answer(
        matching.frame,
        title(),
        lambda: [_table(matching)],
        findings,
        list(_method(matching)),
        chart,
        facts={"bands": bands},
    )


def differences(matching: Matching) -> Iterator[str]:
    for metric in METRICS:
        if gap := matching.overall(metric):
            higher = int(side(gap.low, gap.high))
            value, *ends = (float(each) * (higher or 1) for each in gap)
            said = words.gap_in_words(metric, value, *sorted(ends))
            yield _(
                (_HIGHER if higher else _LEVEL)[metric],
                system=_SYSTEMS.get(higher),
                gap=said.replace("+", "") if higher else said,
            )


def _unmatched(matching: Matching) -> Iterator[str]:
    rows = matching.frame[matching.frame["difference"].isna()]
    if rates := list(rows["win_rate"].unique()):
        yield _(
            "No comparison at a win rate of {rates}: these foes make fewer than {count} such fights in one "
            "system. More kinds of foe, with --foes, would give more.",
            rates=listing(percent(rate, 0) for rate in rates),
            count=FEWEST_MIXES,
        )


def _bands(matching: Matching) -> Iterator[str]:
    bands = matching.bands
    for system in ("v1", "v2"):
        if band := bands.get(system):
            yield _(
                "Room for error in {system}: it takes {median} times as many foes to go from a trivial "
                "fight to "
                "a deadly one (from {least} to {most}; kinds of foe measured: {kinds}).",
                system=system.upper(),
                **{
                    name: number(value, 0 if name == "kinds" else 1) for name, value in band._asdict().items()
                },
            )
        else:
            yield _(
                "Room for error in {system} could not be measured: no foe is trivial alone and deadly in a "
                "group.",
                system=system.upper(),
            )


def _table(matching: Matching) -> Table:
    rows = rows_of(matching.frame)

    def level(name: str) -> list[Cell]:
        cells = ([row["metric"], row[name], row[f"{name}_low"], row[f"{name}_high"]] for row in rows)
        return ["" if cell[1] is None else words.estimate(*cell) for cell in cells]

    gaps = ([row[name] for name in ("metric", "difference", "low", "high")] for row in rows)
    return Table(
        [
            (_("Win rate"), [words.share(row["win_rate"], 0) for row in rows]),
            (_("Figure"), [figure_name(row["metric"]) for row in rows]),
            ("V1", level("a")),
            ("V2", level("b")),
            (_("Difference"), ["" if gap[1] is None else words.gap(*gap) for gap in gaps]),
        ],
        _("Differences are V2 − V1, in percentage points or in rounds."),
    )


def _method(matching: Matching) -> Iterator[str]:
    arena, frame = matching.arenas[0], matching.frame
    yield party_note(arena)
    yield _("It meets generated mixes of {foes}.", foes=names(arena, arena.foes, 12))
    yield from left_out(arena, arena.unusable, "v1/v2")
    yield _(
        "Each system has its own mixes, won about {rates} of the time: up to {count} for each rate. The "
        "findings "
        "are means over those rates, and intervals allow for the spread between mixes.",
        rates=listing(percent(rate, 0) for rate in WIN_RATES),
        count=number(max(frame["a_mixes"].max(), frame["b_mixes"].max())),
    )
    yield from settings_notes(matching.arenas)
    yield trials_note(matching.runner)
