"""What a CA calibration and its proposal show, in sentences."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from sim.fields.spellings import term
from sim.language import _, later, listing, number, percent
from sim.output import words
from sim.output.words import Row, gap_in_words, rows_of
from sim.questions.ca.compute import TABLES, WORTH_AT, Bench, Calibration, out_of_line
from sim.questions.ca.even import Evened
from sim.scenario import STALEMATE

TABLE_NAMES = {
    "armors": later("Armours"),
    "shields": later("Shields"),
    "hero_wars_ca": later("Hero Wars armour"),
    "hero_wars_damage": later("Hero Wars damage"),
}
_EQUIVALENTS = {"combat_points": later("{worth} in Combat"), "hit_points": later("{worth} in hit points")}


def row_name(row: Row) -> str:
    """Enough to tell it from the rows of other tables."""
    kind = {"hero_wars_ca": "CA ^", "hero_wars_damage": f"{term('damage')} ^"}.get(row["table"])
    name = kind + row["row"] if kind else term(row["row"]).replace("_", " ")
    return _("shield: {name}", name=name) if row["table"] == "shields" else name


def worth(calibration: Calibration, bench: Bench) -> str:
    """Near his own CA."""
    row = rows_of(calibration.worth)[int(np.abs(np.array(WORTH_AT) - bench.usual_ca).argmin())]
    metric, change = ("win_rate", "gain") if row["gain_low"] > 0 else ("life_lost", "life_change")
    facts = {"fighter": bench.label, "ca": row["ca"], "next": row["ca"] + 1}
    if row[f"{change}_low"] <= 0 <= row[f"{change}_high"]:
        return _("For {fighter}, going from CA {ca} to {next} makes no clear difference here.", **facts)
    text = _(
        "For {fighter}, going from CA {ca} to {next} takes {metric} from {before} to {after}.",
        metric=_("the win rate") if metric == "win_rate" else _("the life lost"),
        before=percent(row[metric]),
        after=percent(row[metric] + row[change]),
        **facts,
    )
    known = [
        _(each, worth=number(row[name], 1, signed=True)) for name, each in _EQUIVALENTS.items() if row[name]
    ]
    if known and metric == "win_rate":
        return text + " " + _("That is worth {equivalents}.", equivalents=listing(known, either=True))
    return text


def unhurt(calibration: Calibration, bench: Bench) -> Iterator[str]:
    ca = next(row["ca"] for row in rows_of(calibration.unhurt) if row["gap"] == 0)
    if ca is not None:
        yield _("At equal Combat, no roll can hurt {fighter} from CA {ca} up.", fighter=bench.label, ca=ca)
    elif bench.encounter.setup.abilities:
        yield _("With abilities in play, the CA that no roll can get past is not worked out.")


def jumps(calibration: Calibration) -> Iterator[str]:
    for row in rows_of(calibration.jumps) if "combat" in calibration.jumps else ():
        yield _(
            "Combat {combat} brings a further attack, worth {gain} of win rate. The point before it is worth "
            "{usual}.",
            combat=row["combat"],
            gain=gap_in_words("win_rate", *words.bounded(row, "gain")),
            usual=gap_in_words("win_rate", *words.bounded(row, "usual_gain")),
        )


def steps(calibration: Calibration) -> Iterator[str]:
    judged = {name: out_of_line(calibration.tables, name) for name in TABLES}
    odd = [
        f"{row_name(before)} → {row_name(after)} "
        f"({number(100 * (after['win_rate'] - before['win_rate']), 1, signed=True)})"
        for pairs in judged.values()
        for before, after in pairs or ()
    ]
    if odd:
        yield _("Steps out of line with their table, in points of win rate: {steps}.", steps=listing(odd, 4))
    elif None not in judged.values():
        yield _("No step of the armour, shield and Hero Wars tables is clearly out of line.")
    if names := [words.quoted(_(TABLE_NAMES[name])) for name, pairs in judged.items() if pairs is None]:
        yield _("This fight is too one-sided to judge the steps of {tables}.", tables=listing(names))


def even_steps(evened: Mapping[str, Evened | None]) -> Iterator[str]:
    """The tables to change come first."""
    kept = []
    for table, each in evened.items():
        if each and each.proposed != each.values:
            yield _(
                "{table}: use {proposed} in place of {values}. A step is then worth {after} points of win "
                "rate, where today it is worth {before}.",
                table=_(TABLE_NAMES[table]),
                proposed=", ".join(map(number, each.proposed)),
                values=", ".join(map(number, each.values)),
                before=_step_sizes(each.before.value),
                after=_step_sizes(each.after.value),
            )
        elif each:
            kept.append(words.quoted(_(TABLE_NAMES[table])))
    if kept:
        yield _(
            "Keep {tables}: no other whole numbers between the same ends give clearly more even steps.",
            tables=listing(kept),
        )
    if names := [words.quoted(_(TABLE_NAMES[table])) for table, each in evened.items() if not each]:
        yield _("No opponent gives a duel close enough to measure {tables}.", tables=listing(names))


def _step_sizes(rates: Sequence[float] | np.ndarray) -> str:
    sizes = 100 * np.diff(rates)
    low, high = number(sizes.min(), 1), number(sizes.max(), 1)
    return low if low == high else _("{low} to {high}", low=low, high=high)


def aimed(rows: Sequence[Row]) -> Iterator[str]:
    """For the rows that were each given a win rate to meet."""
    changed = [row for row in rows if row["value"] != row["proposed"]]
    if changed:
        changes = (f"{row_name(row)} {row['value']} → {row['proposed']}" for row in changed)
        yield _("Proposed: {changes}.", changes=listing(changes, most=12))
    elif rows:
        yield _("The present values are already the closest to the targets.")


def cautions(calibration: Calibration, rows: Sequence[Row]) -> Iterator[str]:
    if names := [row_name(row) for row in rows if not row["bracketed"]]:
        yield _("The target is out of reach for {rows}.", rows=listing(names))
    if ties := [f"{row_name(row)} {row['rival']}" for row in rows if row["rival"] is not None]:
        yield _("Another value comes as close, within noise: {values}.", values=listing(ties))
    if STALEMATE in (*calibration.grid["grade"], *(row["grade"] for row in rows)):
        yield _("Some of these fights are stalemates, so the round limit decides their figures.")
