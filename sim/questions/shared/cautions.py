"""What a reader must know before trusting a figure: that order matters, or that a change is idle."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from sim.errors import ScenarioError
from sim.language import _, clauses, listing
from sim.measuring.sameness import NO_CHANGE, why_the_same
from sim.questions.shared.words import path_name, quoted, setting_value
from sim.scenario import Encounter, Target, fit

Item = TypeVar("Item")
Pair = tuple[Encounter, Encounter]


def why_idle(pairs: Iterable[Pair]) -> str:
    """Why the second of each pair is the same fight as the first, in words. Empty unless all are."""
    reasons: dict[str, None] = {}
    for before, after in pairs:
        if not (own := why_the_same(before, after)):
            return ""
        reasons |= dict.fromkeys(own)
    return clauses(_(reason) for reason in reasons if reason != NO_CHANGE)


def grouped(items: Iterable[Item], key: Callable[[Item], object]) -> list[list[Item]]:
    groups: dict[object, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


def names_of(encounters: Iterable[Encounter], most: int = 4) -> str:
    names = (
        f"{quoted(some[0].name)} ({', '.join(sorted({each.system.upper() for each in some}))})"
        for some in grouped(encounters, lambda each: each.name)
    )
    return listing(names, most)


def idle_notes(path: str, reasons: Iterable[tuple[Encounter, str]]) -> list[str]:
    """One sentence for each reason that there is."""
    return [
        _(
            "Changing {path} alters nothing in {names}: {reason}.",
            path=path_name(path),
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

    reasons: dict[str, list[tuple[Encounter, str]]] = {}
    for points in grouped(encounters, lambda each: each.template):
        for path in points[0].point:
            reasons.setdefault(path, []).append((points[0], why_idle(along(points, path))))
    return [note for path, some in reasons.items() for note in idle_notes(path, some)]


def idle_overrides(encounters: Sequence[Encounter], overrides: Mapping[str, object] | None) -> list[str]:
    """The paths of `--set`, in each encounter where no rule reads them."""

    def why(points: list[Encounter], target: Target) -> str:
        def without(each: Encounter) -> Encounter:
            return each.template.build(tuple(change for change in each.changes if change.target != target))

        with suppress(ScenarioError):  # the encounter needs it
            return why_idle((without(each), each) for each in points)
        return ""

    notes, sweeps = [], grouped(encounters, lambda each: each.template)
    for path, value in (overrides or {}).items():
        fitted = fit({path: value}, [points[0].template for points in sweeps], "--set", [])
        reached = [(points, change.target) for points in sweeps for change in fitted[points[0].template]]
        notes += idle_notes(path, ((points[0], why(points, target)) for points, target in reached))
    return notes


def order_note(encounters: Iterable[Encounter]) -> list[str]:
    """Under `listed` picks, the first creatures of a side take the most blows."""
    swayed, paths = [], set()
    for each in encounters:
        for fight in each.fights:
            targets = {"foes_pick": each.party + each.allies, "party_pick": fight.foes}
            listed = [pick for pick in targets if getattr(fight.settings, pick, None) == "listed"]
            if any(one.creature != targets[pick][0].creature for pick in listed for one in targets[pick][1:]):
                swayed.append(each)
                paths |= {f"{each.system}.{pick}" for pick in listed}
    note = _(
        "Order matters in {names}: it decides who faces whom. To leave that to chance, "
        "set {paths} to {random}.",
        names=names_of(swayed, most=2),
        paths=listing(map(path_name, sorted(paths))),
        random=quoted(setting_value("random")),
    )
    return [note] if swayed else []
