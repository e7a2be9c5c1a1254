"""Where a sweep turns from one grade to the next."""

from collections.abc import Sequence

import pandas as pd

from sim.fields.spellings import term
from sim.language import _, clauses
from sim.measuring.results import has_order
from sim.output.naming import Namer
from sim.output.words import rows_of, setting_value

# With more turns than this, the grade only wavers about a cut point.
_MOST_TURNS = 6


def varied_paths(rows: pd.DataFrame, swept: Sequence[str]) -> list[str]:
    """Those with the most values first."""
    counts = {path: rows[path].nunique() for path in swept}
    return sorted((path for path in swept if counts[path] > 1), key=lambda path: -counts[path])


def turning_points(frame: pd.DataFrame, namer: Namer) -> list[str]:
    """A sentence for each encounter and system."""
    return [
        _(
            "{name}: {turns}.",
            name=namer(rows_of(rows.head(1).drop(columns=namer.swept))[0]),
            turns=_turns(rows, namer),
        )
        for _key, rows in frame.groupby(["file", "encounter", "system"], sort=False)
    ]


def _turns(rows: pd.DataFrame, namer: Namer) -> str:
    if rows["grade"].nunique() == 1:
        return _("{grade} throughout", grade=term(rows["grade"].iloc[0]))
    path, *others = varied_paths(rows, namer.swept)
    if not others and has_order(rows[path].tolist()):
        rising = rows.sort_values(path)
        first, *turns = rows_of(rising[rising["grade"] != rising["grade"].shift()])
        if len(turns) <= _MOST_TURNS:
            start = namer.value(path, first[path])
            return clauses(
                [
                    _("{grade} with {value}", grade=term(first["grade"]), value=start),
                    *(
                        _("{grade} from {value}", grade=term(row["grade"]), value=setting_value(row[path]))
                        for row in turns
                    ),
                ]
            )
    ends = rows_of(rows.loc[[rows["life_lost"].idxmin(), rows["life_lost"].idxmax()]])
    mildest, harshest = (
        _(
            "{grade} with {value}",
            grade=term(row["grade"]),
            value=", ".join(namer.value(each, row[each]) for each in (path, *others)),
        )
        for row in ends
    )
    return _("at best {mildest}; at worst {harshest}", mildest=mildest, harshest=harshest)
