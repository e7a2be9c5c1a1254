"""What a CA calibration and its proposal show, in sentences."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

import numpy as np
import pandas as pd

from sim.fields.spellings import term
from sim.language import _, later, listing, number, percent
from sim.measuring.intervals import Estimate, clearly_apart
from sim.output import words
from sim.output.answer import Cell, Figured, cell_text
from sim.output.method import creature_name
from sim.output.words import Row, gap_in_words, rows_of
from sim.questions.ca.compute import SATURATED, TABLES, TUNABLE, WORTH_AT, Bench, Calibration
from sim.questions.ca.even import Evened
from sim.scenario import STALEMATE, Member

TABLE_NAMES = {
    "armors": later("Armours"),
    "shields": later("Shields"),
    "hero_wars_ca": later("Hero Wars armour"),
    "hero_wars_damage": later("Hero Wars damage"),
}
# A step of a table is out of line when it is this many times larger, or smaller, than the median step.
_OUT_OF_LINE = 2
_REFERENCE_CA = 4


def row_name(row: Row) -> str:
    return f"^{row['row']}" if row["table"].startswith("hero_wars") else term(row["row"])


def gain_of(row: Row, name: str = "gain") -> list[float]:
    return [row[name], row[f"{name}_low"], row[f"{name}_high"]]


def worth_of(row: Row, name: str) -> Cell:
    if row[name] is None:
        return _("cannot tell")
    value, low, high = (number(each, 1) for each in gain_of(row, name))
    return Figured(value, row[name], words.span(low, high))


def _side(members: tuple[Member, ...]) -> str:
    return listing(
        (f"{each.copies} × " if each.copies > 1 else "") + creature_name(each.name) for each in members
    )


def who_is_measured(bench: Bench) -> str:
    encounter = bench.encounter
    facts = {"fighter": creature_name(bench.name), "foes": _side(encounter.foes)}
    if len(encounter.party) == encounter.party[0].copies == 1:
        return _("Measured on {fighter}, against {foes}.", **facts)
    party = _side(encounter.party)
    return _(
        "Measured on the party of {party}, against {foes}. Only {fighter} changes CA.", party=party, **facts
    )


def calibration_findings(calibration: Calibration, bench: Bench, evened: bool) -> Iterator[str]:
    """The tables that were `evened` have sentences of their own."""
    fighter = creature_name(bench.name)
    own_ca = _REFERENCE_CA if bench.stage.origin is None else bench.encounter.setup.lineups[0][0].profile.ca
    yield _worth(rows_of(calibration.worth)[int(np.abs(np.array(WORTH_AT) - own_ca).argmin())])
    unhurt = {row["gap"]: row["ca"] for row in rows_of(calibration.unhurt)}
    is_crowd = sum(foe.copies for foe in bench.encounter.foes) > 1 and all(unhurt.values())
    yield _unhurt(unhurt, fighter) + (" " + _("That allows for facing them all alone.")) * is_crowd
    yield from map(_jump, rows_of(calibration.jumps) if "combat" in calibration.jumps else ())
    one_sided = []
    for name in (name for name in TABLES if not (evened and name in TUNABLE)):
        table = calibration.tables[calibration.tables["table"] == name]
        if SATURATED < table["win_rate"].median() < 1 - SATURATED:
            yield from _out_of_line(table, name)
        else:
            one_sided.append(words.quoted(_(TABLE_NAMES[name])))
    if one_sided:
        advice = "" if evened else " " + _("--target even measures armour against foes of every strength.")
        yield (
            _("This fight is too one-sided to judge the steps of {tables}.", tables=listing(one_sided))
            + advice
        )
    if stalemates := int((calibration.grid["grade"] == STALEMATE).sum()):
        yield _(
            "Stalemates, whose win rates depend on max_rounds, fill {count} of the grid's cells.",
            count=stalemates,
        )


def _worth(row: Row) -> str:
    facts = {"ca": row["ca"], "next": row["ca"] + 1, "before": percent(row["win_rate"])}
    if row["gain_low"] <= 0:
        text = _(
            "At CA {ca} the win rate is {before}, and one more point makes no clear difference to it.",
            **facts,
        )
        if row["life_change_high"] >= 0:
            return text
        lost = {"before": percent(row["life_lost"]), "after": percent(row["life_lost"] + row["life_change"])}
        return text + " " + _("It does bring the life lost down from {before} to {after}.", **lost)
    text = _(
        "From CA {ca} to CA {next}, the win rate rises from {before} to {after}: {gain}.",
        after=percent(row["win_rate"] + row["gain"]),
        gain=gap_in_words("win_rate", *gain_of(row)),
        **facts,
    )
    equivalents = [
        _(text, worth=cell_text(worth_of(row, name)))
        for name, text in (
            ("combat_points", later("{worth} in Combat")),
            ("hit_points", later("{worth} in hit points")),
        )
        if row[name] is not None
    ]
    if not equivalents:
        return text
    return text + " " + _("That is worth {equivalents}.", equivalents=_(", or ").join(equivalents))


def _unhurt(unhurt: Mapping[int, int | None], fighter: str) -> str:
    if None in unhurt.values():
        return _("No CA keeps {fighter} safe from these foes at every gap in Combat.", fighter=fighter)
    if not any(unhurt.values()):
        return _("These foes cannot hurt {fighter}, even at CA 0.", fighter=fighter)
    return _(
        "At equal Combat, no roll can hurt {fighter} from CA {even} up. It takes CA {behind} with {gap} "
        "points less in Combat, and CA {ahead} with {gap} more.",
        fighter=fighter,
        even=unhurt[0],
        gap=max(unhurt),
        behind=unhurt[min(unhurt)],
        ahead=unhurt[max(unhurt)],
    )


def _jump(row: Row) -> str:
    facts = {"combat": row["combat"], "under": row["combat"] - 1, "before": percent(row["win_rate"])}
    if row["gain_low"] <= 0 <= row["gain_high"]:
        return _(
            "Combat {combat} brings a further attack, but against foes of Combat {under} and equal CA the "
            "win rate stays about {before}.",
            **facts,
        )
    return _(
        "Combat {combat} brings a further attack. Against foes of Combat {under} and equal CA, that point "
        "takes the win rate from {before} to {after}: {gain}. The point before it gives {usual}.",
        after=percent(row["win_rate"] + row["gain"]),
        gain=gap_in_words("win_rate", *gain_of(row)),
        usual=gap_in_words("win_rate", *gain_of(row, "usual_gain")),
        **facts,
    )


def _win(row: Row) -> Estimate:
    return Estimate(row["win_rate"], row["win_low"], row["win_high"])


def _out_of_line(table: pd.DataFrame, name: str) -> Iterator[str]:
    rows = rows_of(table if name == "hero_wars_damage" else table.sort_values("value", kind="stable"))
    steps = [(a, b, b["win_rate"] - a["win_rate"]) for a, b in pairwise(rows) if a["value"] != b["value"]]
    usual = float(np.median([abs(step) for _a, _b, step in steps])) if steps else 0
    odd = []
    for before, row, step in steps:
        noise = (row["win_high"] - row["win_low"] + before["win_high"] - before["win_low"]) / 4
        falls = clearly_apart(_win(row), _win(before), len(steps)) < 0
        if falls or step - noise > usual * _OUT_OF_LINE or step + noise < usual / _OUT_OF_LINE:
            odd.append(f"{row_name(before)} → {row_name(row)} ({number(100 * step, 1, signed=True)})")
    facts = {"table": _(TABLE_NAMES[name]), "usual": number(100 * usual, 1)}
    if odd:
        yield _(
            "{table}: a step is usually {usual} points of win rate. Out of line: {steps}.",
            steps=listing(odd),
            **facts,
        )
    elif steps:
        yield _(
            "{table}: a step is usually {usual} points of win rate, and none is clearly out of line.", **facts
        )


def even_findings(evened: Mapping[str, Evened | None], bench: Bench) -> Iterator[str]:
    for table, each in evened.items():
        name = _(TABLE_NAMES[table])
        if each is None:
            yield _(
                "{table}: no change, since no opponent gives {fighter} a close duel to measure it in.",
                table=name,
                fighter=creature_name(bench.name),
            )
            continue
        facts = {"table": name, "values": ", ".join(map(number, each.values))}
        if each.proposed != each.values:
            yield _(
                "{table}: use {proposed} in place of {values}. A step is then worth {after} points of win "
                "rate, where today it is worth {before}.",
                proposed=", ".join(map(number, each.proposed)),
                before=_steps(each.before),
                after=_steps(each.after),
                **facts,
            )
        elif len(each.values) < 3:
            yield _("{table}: keep {values}. It takes three values for steps to be uneven.", **facts)
        else:
            text = (
                later("{table}: keep {values}. No other whole numbers give clearly more even steps.")
                if each.has_room
                else later("{table}: keep {values}. No other whole numbers fit between the two ends.")
            )
            yield (
                _(text, **facts)
                + " "
                + _("A step is worth {steps} points of win rate.", steps=_steps(each.before))
            )


def _steps(rates: Estimate) -> str:
    steps = 100 * np.diff(rates.value)
    low, high = number(steps.min(), 1), number(steps.max(), 1)
    return low if low == high else _("{low} to {high}", low=low, high=high)


def target_findings(rows: list[Row]) -> Iterator[str]:
    """For the rows that were each given a win rate to meet."""
    changes = [
        f"{_full_name(row)} {row['value']} → {row['proposed']}"
        for row in rows
        if row["value"] != row["proposed"]
    ]
    if changes:
        yield _("Proposed: {changes}.", changes=listing(changes, most=12))
    elif rows:
        yield _("The present values are already the closest to the targets.")
    for row in rows:
        facts = {"name": _full_name(row), "value": row["proposed"]}
        if not row["bracketed"]:
            yield _(
                "{name}: the target is out of reach in this range. The closest is {achieved}, at {value}.",
                achieved=percent(row["win_rate"]),
                **facts,
            )
        elif row["rival"] is not None:
            yield _(
                "{name}: {trials} fights cannot tell whether {value} or {rival} is closer.",
                trials=number(row["trials"]),
                rival=row["rival"],
                **facts,
            )
        if row["grade"] == STALEMATE:
            yield _(
                "{name}: at {value} the fight is a stalemate, so its figures depend on max_rounds.", **facts
            )


def _full_name(row: Row) -> str:
    return f"{term(row['table'])}.{row_name(row)}"
