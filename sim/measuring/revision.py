"""Two versions of a game: which encounters go together, what changed, and what each change did."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from pathlib import PurePath
from typing import Any, NamedTuple

import pandas as pd

from sim.errors import Fault, ScenarioError
from sim.grouping import by_key
from sim.language.text import fold
from sim.measuring.comparison import Comparison, Pair, pair_identities
from sim.measuring.expectations import FAIL, checks
from sim.measuring.results import HEADLINE_METRICS, Z_95, Results, as_written, frame_of, identities, simulate
from sim.measuring.sameness import why_the_same
from sim.running.runner import Runner
from sim.scenario import (
    Difference,
    Encounter,
    Scenario,
    Selection,
    Source,
    Template,
    differences,
    load_documents,
    named,
    plain,
    read_documents,
    refuse_too_many,
    several,
)

Written = list[Encounter]  # an encounter's rows: each system, at each point of its sweep

_GAP = ["difference", "low", "high"]
_FIGURES = ["a", "b", *_GAP]


class Version(NamedTuple):
    scenario: Scenario
    encounters: Sequence[Encounter]


def _sides(rows: Written) -> Hashable:
    first = rows[0].unswept()
    sides = (first.party, first.allies, *(fight.foes for fight in first.fights))
    return tuple(frozenset((fold(first.label(each.name)), each.copies) for each in side) for side in sides)


_LIKENESSES: tuple[Callable[[Written], Hashable], ...] = (
    lambda rows: (PurePath(rows[0].file).name, rows[0].name),
    lambda rows: rows[0].name,
    lambda rows: fold(rows[0].name),
    _sides,
)


def _matched(old: list[Written], new: list[Written]) -> list[tuple[Written, Written]]:
    """In the new order, and then those that are gone. One side is empty where there is no match."""
    partners: dict[int, Written] = {}
    for likeness in _LIKENESSES:
        waiting = by_key((likeness(rows), rows) for rows in old)
        for place, rows in enumerate(new):
            if place not in partners and (alike := waiting.get(likeness(rows))):
                partners[place] = alike.pop(0)
        taken = set(map(id, partners.values()))
        old = [rows for rows in old if id(rows) not in taken]
    return [(partners.get(place, []), rows) for place, rows in enumerate(new)] + [(rows, []) for rows in old]


def _point(row: Encounter) -> dict[str, object]:
    """By paths that are spelled one way."""
    return {each.target.path: row.point[each.swept] for each in row.changes if each.swept}


def _place(row: Encounter) -> Hashable:
    return row.system, frozenset(_point(row).items())


@dataclass(frozen=True)
class Revision:
    old: Version
    new: Version
    names: Collection[str] = ()  # only the encounters that have one of these in either version, folded

    @classmethod
    def load(cls, old: Source, new: Source, selection: Selection) -> "Revision":
        """Either may be a bestiary, with no encounter. `--encounter` may give a name that only one has."""
        whole, versions, faults = replace(selection, encounter=None), [], list[Fault]()
        for source in (old, new):
            documents = read_documents(source, faults)
            encounters = load_documents(documents, whole, faults, allow_none=True)
            versions.append(Version(Scenario(documents, whole), encounters))
        templates = [each.template for version in versions for each in version.encounters]
        names = {fold(each.name) for each in named(templates, selection.encounter, faults)}
        if faults:
            raise ScenarioError(faults)
        return cls(versions[0], versions[1], names if several(selection.encounter) else ())

    @cached_property
    def _encounters(self) -> list[tuple[Written, Written]]:
        matched = _matched(as_written(self.old.encounters), as_written(self.new.encounters))
        return [
            both
            for both in matched
            if not self.names or any(fold(rows[0].name) in self.names for rows in both if rows)
        ]

    @cached_property
    def rows(self) -> list[tuple[Encounter | None, Encounter | None]]:
        """Each result, before and after."""
        rows: list[tuple[Encounter | None, Encounter | None]] = []
        for old, new in self._encounters:
            before = {_place(each): each for each in old}
            rows += [(before.pop(_place(each), None), each) for each in new]
            rows += [(each, None) for each in before.values()]
        return rows

    @cached_property
    def touched(self) -> list[Pair]:
        """The pairs that might differ."""
        return [Pair(a, b) for a, b in self.rows if a and b and (a.cuts != b.cuts or not why_the_same(a, b))]

    @cached_property
    def _differences(self) -> dict[tuple[Template, Template], list[Difference]]:
        """By the two templates."""
        found = {}
        for old, new in self._encounters:
            before = {each.system: each for each in old}
            for each in {each.system: each for each in new if each.system in before}.values():
                was = before[each.system]
                found[was.template, each.template] = differences.differences(was.unswept(), each.unswept())
        return found

    @cached_property
    def changes(self) -> pd.DataFrame:
        """`encounter` is empty for a change that is not one encounter's own."""
        in_the_files = [] if self.names else list(self._in_the_files())
        shared = {each[:3] for each in in_the_files}
        rows: list[tuple[str | None, Difference]] = [(None, each) for each in in_the_files]
        for old, new in self._encounters:
            name = (new or old)[0].name
            rows += ((name, each) for each in _in_the_rows(old, new))
            for was, now in product(*({each.template: None for each in some} for some in (old, new))):
                for each in self._differences.get((was, now), ()):
                    is_own = each.is_own or (each[:3] not in shared and _is_a_rule(each) and not self.names)
                    rows.append((name if is_own else None, each))
        listed = dict.fromkeys((each.path, each.a, each.b, name) for name, each in rows)
        columns = ("path", "a", "b", "encounter")
        return frame_of([dict(zip(columns, row, strict=True)) for row in listed], columns)

    def _in_the_files(self) -> Iterator[Difference]:
        """Be there no encounter that it bears on."""
        scenarios = (self.old.scenario, self.new.scenario)
        old, new = (each.grounds() for each in scenarios)
        documents = [each for scenario in scenarios[::-1] for each in scenario.documents]
        for system in self.new.scenario.systems:
            both = old[system], new[system]
            yield from differences.file_differences(*both)
            yield from differences.creature_differences(
                *both, {name: None for each in documents for name in each.creatures}
            )
            yield from differences.ability_differences(
                *both, {name: None for each in documents for name in each.abilities}
            )

    def effects(self, comparison: Comparison | None, runner: Runner) -> pd.DataFrame:
        """`comparison` is that of the `touched` pairs. An encounter that has no partner is played alone."""
        cells: dict[tuple[Encounter | None, Encounter | None], Sequence[Mapping[Any, Any]]] = {}
        if comparison:
            grades = comparison.life_lost[["grade_a", "grade_b"]].to_dict("records")
            figures = zip(
                *(comparison.metric(each)[_FIGURES].to_dict("records") for each in HEADLINE_METRICS),
                strict=True,
            )
            for pair, graded, own in zip(comparison.pairs, grades, figures, strict=True):
                cells[pair] = [each | graded for each in own]
        named = {(a, b): each for a, b in self.rows if (each := b or a)}
        if lone := [pair for pair in self.rows if not all(pair)]:
            played = simulate([named[pair] for pair in lone], runner).figures().to_dict("records")
            for (a, b), row in zip(lone, played, strict=True):
                side = "a" if a else "b"
                cells[a, b] = [{side: row[each], f"grade_{side}": row["grade"]} for each in HEADLINE_METRICS]
        untouched = [dict.fromkeys(_GAP, 0.0)] * len(HEADLINE_METRICS)
        rows = [
            {"metric": metric, **own, "trials": runner.trials, "seed": runner.seed}
            for pair in self.rows
            for metric, own in zip(HEADLINE_METRICS, cells.get(pair, untouched), strict=True)
        ]
        heading = identities([each for each in named.values() for _metric in HEADLINE_METRICS])
        body = frame_of(rows, ("metric", *_FIGURES, "grade_a", "grade_b", "trials", "seed"))
        return pd.concat([heading, body.astype(dict.fromkeys(_FIGURES, float))], axis=1)

    def causes(self, pairs: Mapping[int, Pair], runner: Runner) -> pd.DataFrame:
        """The life lost of each change alone, made on the old version. `pair` is a key of `pairs`."""
        refuse_too_many(sum(len(self._differences[a.template, b.template]) for a, b in pairs.values()))
        families, rows = [], []
        for number, (a, b) in pairs.items():
            joined = _joined(self._differences[a.template, b.template])
            for change, alone in differences.made_alone(a, b, joined):
                if not why_the_same(a, alone):
                    families.append([a, alone])
                    rows.append({"path": change.path, "a": change.a, "b": change.b, "pair": number})
        if not rows:
            return frame_of([], ("file", "encounter", "system", "path", *_GAP, "a", "b", "pair"))
        results = Results(families, runner).play(runner.trials)
        gap, told = results.difference("life_lost").at(results.first_rows + 1), frame_of(rows)
        heading = pair_identities([pairs[number] for number in told["pair"]])
        figures = heading.assign(path=told["path"], difference=gap.value, low=gap.low, high=gap.high)
        return figures.join(told.drop(columns="path"))


def broken(comparison: Comparison) -> list[bool]:
    """For each pair, whether an expectation now fails that did not."""
    failed = {
        (row, check["metric"]) for row, check in checks(comparison.results, Z_95) if check["status"] == FAIL
    }
    return [
        any((b, each.metric) in failed and (a, each.metric) not in failed for each in pair.b.template.expect)
        for pair, (a, b) in zip(comparison.pairs, comparison.rows.tolist(), strict=True)
    ]


def _joined(found: Iterable[Difference]) -> list[Difference]:
    """A change to a creature is one change, made on all who are `like` it."""
    joined: dict[object, Difference] = {}
    for each in found:
        earlier = joined.get(each[:3], each._replace(changes=()))
        joined[each[:3]] = earlier._replace(changes=earlier.changes + each.changes)
    return list(joined.values())


def _is_a_rule(difference: Difference) -> bool:
    """One that either a file or an encounter may give."""
    return any(each.target.part in ("settings", "house_rules") for each in difference.changes)


def _in_the_rows(old: Written, new: Written) -> Iterator[Difference]:
    """An encounter, a system or a point of a sweep that came or went."""
    if not (old and new):
        yield Difference("encounters", old[0].name if old else None, new[0].name if new else None)
        return
    before, after = (
        {"system": {each.system: None for each in rows}} | _swept_values(rows) for rows in (old, new)
    )
    for path in before | after:
        if before.get(path, {}).keys() != after.get(path, {}).keys():
            a, b = (plain(tuple(each[path])) if path in each else None for each in (before, after))
            yield Difference(path, a, b)


def _swept_values(rows: Written) -> dict[str, dict[object, None]]:
    values: dict[str, dict[object, None]] = {}
    for path, value in (item for each in rows for item in _point(each).items()):
        values.setdefault(f"sweep.{path}", {})[value] = None
    return values
