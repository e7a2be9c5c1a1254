"""How creatures, sides and the rows of results are named to a reader."""

from collections.abc import Iterable, Mapping, Sequence

import pandas as pd

from sim.language import _, listing
from sim.measuring.results import swept_paths
from sim.output.ability_words import ability_name
from sim.output.answer import Columns
from sim.output.path_words import path_in_words, value_in_words
from sim.output.words import Label, Row, capitalised, quoted, several_of, value_cell
from sim.scenario import Encounter

_MOST_KINDS = 8


def labels(encounters: Iterable[Encounter]) -> Label:
    """Each of their creatures' or abilities' names, as the reader knows it."""
    some = {each.template: each for each in encounters}.values()
    known = {name: each.label(name) for each in some for name in each.names}
    return lambda name: known.get(name) or ability_name(name)


def english_paths(encounters: Iterable[Encounter]) -> dict[str, str]:
    """For each path of a sweep, which may be typed in French or in any case, its one spelling."""
    firsts = {each.template: each for each in encounters}.values()
    return {change.swept: change.target.path for each in firsts for change in each.changes if change.swept}


def head_count(name: str, count: int) -> str:
    return several_of(count, name) if count > 1 else name


def side_name(counts: Mapping[str, int] | Iterable[tuple[str, int]], label: Label) -> str:
    """A party, or a mix of foes."""
    return listing((head_count(label(name), count) for name, count in dict(counts).items()), _MOST_KINDS)


class Namer:
    """Names the rows of one frame, with their file where two files use one name.

    Given their encounters, it names the points of their sweeps too.
    """

    def __init__(self, frame: pd.DataFrame, encounters: Sequence[Encounter] = ()) -> None:
        self.swept = [path for path in swept_paths(encounters) if path in frame and frame[path].notna().any()]
        self.creature, self._paths = labels(encounters), english_paths(encounters)
        files = frame.groupby("encounter")["file"].nunique()
        self._shared = set(files.index[files > 1])

    def encounter(self, row: Row) -> str:
        name = str(row["encounter"])
        return f"{name} [{row['file']}]" if name in self._shared else name

    def label(self, row: Row) -> str:
        """With the sweep's point and the system, if it has them."""
        return self.encounter(row) + self._details(row)

    def __call__(self, row: Row) -> str:
        """As part of a sentence."""
        return quoted(self.encounter(row)) + self._details(row)

    def path(self, swept: str) -> str:
        return path_in_words(self._paths.get(swept, swept), self.creature)

    def value(self, swept: str, value: object) -> str:
        return value_in_words(self._paths.get(swept, swept), value, self.creature)

    def _point(self, row: Row) -> str:
        paths = (path for path in self.swept if row.get(path) is not None)
        return ", ".join(self.value(path, row[path]) for path in paths)

    def _details(self, row: Row) -> str:
        details = [str(row.get("system") or "").upper(), self._point(row)]
        return f" ({', '.join(filter(None, details))})" if any(details) else ""

    def columns(self, rows: Sequence[Row]) -> Columns:
        """A table's first columns. Many sweep paths share one column, to keep it narrow."""
        columns: Columns = [(_("Encounter"), [self.encounter(row) for row in rows])]
        if rows and "system" in rows[0]:
            columns.append((_("System"), [row["system"].upper() for row in rows]))
        if len({row["encounter"] for row in rows}) > 1 and len(self.swept) > 2:
            return [*columns, (_("Sweep"), [self._point(row) for row in rows])]
        for path in self.swept:
            header = capitalised(self.path(path))
            columns.append((header, [value_cell(row[path]) for row in rows]))
        return columns
