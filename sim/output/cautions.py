"""What a reader must know before trusting a figure: that a change is idle."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from sim.errors import ScenarioError
from sim.grouping import by_key, grouped
from sim.language import _, clauses, listing
from sim.measuring.results import by_template
from sim.measuring.sameness import NO_CHANGE, why_the_same
from sim.output.naming import english_paths, labels
from sim.output.path_words import path_in_words
from sim.output.words import quoted
from sim.scenario import Encounter, Target

Pair = tuple[Encounter, Encounter]


def why_idle(pairs: Iterable[Pair]) -> str:
    """Why the second of each pair is the same fight as the first, in words. Empty unless all are."""
    reasons: dict[str, None] = {}
    for before, after in pairs:
        if not (own := why_the_same(before, after)):
            return ""
        reasons |= dict.fromkeys(own)
    return clauses(_(reason) for reason in reasons if reason != NO_CHANGE)


def names_of(encounters: Iterable[Encounter]) -> str:
    names = (
        f"{quoted(some[0].name)} ({', '.join(sorted({each.system.upper() for each in some}))})"
        for some in grouped(encounters, lambda each: each.name)
    )
    return listing(names, most=4)


def idle_notes(path: str, reasons: Iterable[tuple[Encounter, str]]) -> list[str]:
    """One sentence for each reason that there is."""
    return [
        _(
            "Changing {path} alters nothing in {names}: {reason}.",
            path=path_in_words(path, labels(encounter for encounter, _reason in some)),
            names=names_of(encounter for encounter, _reason in some),
            reason=reason,
        )
        for some in grouped(reasons, lambda each: each[1])
        if (reason := some[0][1])
    ]


def idle_sweeps(encounters: Sequence[Encounter]) -> list[str]:
    def along(points: list[Encounter], path: str) -> Iterator[Pair]:
        firsts: dict[object, Encounter] = {}
        for each in points:
            others = tuple(value for other, value in each.point.items() if other != path)
            yield firsts.setdefault(others, each), each

    reasons = by_key(
        (english_paths(points[:1]).get(path, path), (points[0], why_idle(along(points, path))))
        for points in by_template(encounters)
        for path in points[0].point
    )
    return [note for path, some in reasons.items() for note in idle_notes(path, some)]


def idle_overrides(encounters: Sequence[Encounter]) -> list[str]:
    """The paths of `--set`, in each encounter where no rule reads them."""

    def why(points: list[Encounter], target: Target) -> str:
        with suppress(ScenarioError):  # the encounter needs it
            return why_idle((each.without(target), each) for each in points)
        return ""

    reasons: dict[str, list[tuple[Encounter, str]]] = {}
    for points in by_template(encounters):
        for change in points[0].changes:
            if change.patch.place.source.startswith("--set "):
                reasons.setdefault(change.target.path, []).append((points[0], why(points, change.target)))
    return [note for path, some in reasons.items() for note in idle_notes(path, some)]


def stalemate_note(names: Iterable[str]) -> str:
    return _(
        "Fights often reach the limit on rounds with no winner, so the figures depend on it: {names}.",
        names=listing(names, most=4),
    )


def cautions_of(encounters: Sequence[Encounter]) -> list[str]:
    """What every question says of the encounters that it was given."""
    return [*idle_overrides(encounters), *idle_sweeps(encounters)]
