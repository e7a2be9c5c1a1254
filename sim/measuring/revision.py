"""Two versions of a game: which encounters go together, what changed, and what each change did."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from pathlib import PurePath
from typing import NamedTuple

import pandas as pd

from sim.errors import Fault, ScenarioError
from sim.language.text import fold
from sim.measuring.comparison import Pair, pair_identities
from sim.measuring.results import Results, frame_of
from sim.measuring.sameness import why_the_same
from sim.running.runner import Runner
from sim.scenario import (
    Difference,
    Encounter,
    Scenario,
    Selection,
    Source,
    differences,
    load_documents,
    named,
    plain,
    read_documents,
    refuse_too_many,
    several,
)

Written = list[Encounter]  # an encounter's rows: each system, at each point of its sweep


class Version(NamedTuple):
    scenario: Scenario
    encounters: Sequence[Encounter]


def _written(encounters: Iterable[Encounter]) -> list[Written]:
    rows: dict[Hashable, Written] = {}
    for each in encounters:
        rows.setdefault((each.home, each.name), []).append(each)
    return list(rows.values())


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
        waiting: dict[Hashable, list[Written]] = {}
        for rows in old:
            waiting.setdefault(likeness(rows), []).append(rows)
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
        matched = _matched(_written(self.old.encounters), _written(self.new.encounters))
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
    def _differences(self) -> dict[tuple[object, object], list[Difference]]:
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
        rows = [(None, each) for each in ([] if self.names else self._in_the_files())]
        shared = {each[:3] for _name, each in rows}
        for old, new in self._encounters:
            name = (new or old)[0].name
            rows += ((name, each) for each in _in_the_rows(old, new))
            for templates in product(*({each.template: None for each in some} for some in (old, new))):
                for each in self._differences.get(templates, ()):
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

    def causes(self, pairs: Sequence[Pair], runner: Runner) -> pd.DataFrame:
        """The life lost of each change alone, made on the old version. `pair` is a place in `pairs`."""
        refuse_too_many(sum(len(self._differences[a.template, b.template]) for a, b in pairs))
        families, rows = [], []
        for number, (a, b) in enumerate(pairs):
            joined = _joined(self._differences[a.template, b.template])
            for place, alone in differences.made_alone(a, b, joined).items():
                if not why_the_same(a, alone):
                    families.append([a, alone])
                    rows.append(
                        {
                            "pair": number,
                            "path": joined[place].path,
                            "a": joined[place].a,
                            "b": joined[place].b,
                        }
                    )
        if not rows:
            return frame_of(
                [], ("file", "encounter", "system", "path", "difference", "low", "high", "a", "b", "pair")
            )
        results = Results(families, runner).play(runner.trials)
        gap, told = results.difference("life_lost").at(results.first_rows + 1), frame_of(rows)
        heading = pair_identities([pairs[number] for number in told["pair"]])
        figures = {"path": told["path"], "difference": gap.value, "low": gap.low, "high": gap.high}
        return heading.assign(**figures, a=told["a"], b=told["b"], pair=told["pair"])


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
        yield Difference("encounters", *(rows[0].name if rows else None for rows in (old, new)))
        return
    before, after = (
        {"system": {each.system: None for each in rows}} | _swept_values(rows) for rows in (old, new)
    )
    for path in before | after:
        if before.get(path, {}).keys() != after.get(path, {}).keys():
            yield Difference(
                path, *(plain(tuple(each[path])) if path in each else None for each in (before, after))
            )


def _swept_values(rows: Written) -> dict[str, dict[object, None]]:
    values: dict[str, dict[object, None]] = {}
    for path, value in (item for each in rows for item in _point(each).items()):
        values.setdefault(f"sweep.{path}", {})[value] = None
    return values
