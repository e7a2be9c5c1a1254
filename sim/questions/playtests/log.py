"""A table's notes of the fights that it played."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from sim import limits
from sim.errors import Fault, ScenarioError
from sim.fields import values
from sim.grouping import by_key
from sim.language import _, later, listing
from sim.language.text import by_fold, fold, shown, suggestion
from sim.measuring.results import frame_of
from sim.output import exports
from sim.output.delivery import unknown_ending
from sim.output.words import OUTCOME_NAMES
from sim.scenario import Encounter, Entry, collecting, intact, read_log, refuse
from sim.systems.registry import SYSTEMS

TITLES = {
    "encounter": later("Encounter"),
    "system": later("System"),
    "outcome": later("Outcome"),
    "rounds": later("Rounds"),
    "down": later("Heroes down"),
    "life_lost": later("Life lost"),
}
_BARE_NUMBER = re.compile(r"\d{1,3}([.,]\d{1,2})?")
# As people write them, beside the names themselves.
_TITLE_WORDS = {
    "encounter": "rencontre, combat, fight",
    "system": "système, version",
    "outcome": "issue, résultat, result",
    "rounds": "tours, durée, nombre de rounds, nombre de tours",
    "down": "heroes down, à terre, héros à terre, PJ à terre, tombés, héros tombés",
    "life_lost": "vie perdue, life lost %, life lost (%), vie perdue %, vie perdue (%)",
}
_OUTCOME_WORDS = {
    "win": "victoire, gagné, gagnée, won, victory",
    "loss": "défaite, perdu, perdue, lost, defeat, TPK",
    "draw": "nul, match nul, égalité, tie",
    "retreat": "retraite, fuite, repli, fled",
    "timeout": "sans issue, impasse, stalemate",
}


def _folded(words: Mapping[str, str]) -> dict[str, str]:
    return {fold(word): name for name, others in words.items() for word in (name, *others.split(","))}


def _outcome(value: object) -> str:
    if outcome := _folded(_OUTCOME_WORDS).get(fold(str(value))):
        return outcome
    names = {word: _(OUTCOME_NAMES[outcome]) for word, outcome in _folded(_OUTCOME_WORDS).items()}
    raise ValueError(
        _("unknown outcome {value}: {hint}", value=shown(value), hint=suggestion(str(value), names))
    )


_READERS: dict[str, Callable[[object], object]] = {
    "outcome": _outcome,
    "rounds": lambda value: values.whole(value, 1),
    "down": lambda value: values.whole(value, 0),
    "life_lost": values.share,
}


class Played(NamedTuple):
    frame: pd.DataFrame  # a row a fight
    encounters: list[Encounter]  # each row's
    unread: list[str]  # the titles of the log's other columns


def read(path: Path, encounters: Sequence[Encounter], chosen: Sequence[Encounter]) -> Played:
    """The rows that are about the `chosen` ones. Raises ScenarioError with all that is wrong with any row."""
    entries, unread = read_log(
        path, _folded(_TITLE_WORDS), {key: _(TITLES[key]) for key in ("encounter", "outcome")}
    )
    # A row of the blank sheet that was left as it came is a fight not yet played.
    entries = [each for each in entries if each.cells.keys() - {"encounter", "system"}]
    if len(entries) > limits.LOGGED_FIGHTS:
        raise refuse(path, values.too_many_entries(len(entries), limits.LOGGED_FIGHTS))
    _add_percent_signs(entries)
    by_name = by_key((each.name, each) for each in encounters)
    wanted = {(each.file, each.name, each.system): each for each in chosen}
    faults, rows, fought = list[Fault](), [], []
    for entry in entries:
        figures, encounter = _figures(entry, faults), _encounter(entry, by_name, faults)
        if encounter:
            faults += _impossible(figures, entry, encounter)
            if own := wanted.get((encounter.file, encounter.name, encounter.system)):
                rows.append(
                    {"encounter": own.name, "system": own.system, "row": entry.places["outcome"].line}
                    | figures
                )
                fought.append(own)
    if faults:
        raise ScenarioError(faults)
    return Played(frame_of(rows, TITLES), fought, list(dict.fromkeys(unread)))


def _add_percent_signs(entries: Sequence[Entry]) -> None:
    """Under a title with a % sign, bare numbers are percentages if any of them is past 1."""
    bare = [
        each.cells
        for each in entries
        if "life_lost" in each.cells and "%" in each.places["life_lost"].column
        if _BARE_NUMBER.fullmatch(str(each.cells["life_lost"]))
    ]
    if any(values.decimal(cells["life_lost"]) > 1 for cells in bare):
        for cells in bare:
            cells["life_lost"] = f"{cells['life_lost']}%"


def _figures(entry: Entry, faults: list[Fault]) -> dict[str, Any]:
    figures = {}
    for key in (key for key in _READERS if key in entry.cells):
        with collecting(faults, entry.places[key]):
            figures[key] = _READERS[key](intact(entry.cells[key]))
    for key in {"encounter", "outcome"} - entry.cells.keys():
        faults.append(
            Fault(entry.places[key], _("this cell is empty, in the row of a fight that was played"))
        )
    return figures


def _encounter(entry: Entry, by_name: dict[str, list[Encounter]], faults: list[Fault]) -> Encounter | None:
    if "encounter" not in entry.cells:
        return None
    found: list[Encounter] = []
    with collecting(faults, entry.places["encounter"]):
        typed = values.name(intact(entry.cells["encounter"]))
        if (name := typed if typed in by_name else by_fold(by_name).get(fold(typed))) is None:
            hint = suggestion(typed, by_fold(by_name))
            raise ValueError(_("unknown encounter {name}: {hint}", name=shown(typed), hint=hint))
        if len({each.file for each in by_name[name]}) > 1:
            raise ValueError(_("several files have this encounter: name only one of them"))
        found = by_name[name]
    with collecting(faults, entry.places.get("system", entry.places["encounter"])):
        if found and "system" in entry.cells:
            system = values.one_of(*SYSTEMS)(intact(entry.cells["system"]))
            if not (found := [each for each in found if each.system == system]):
                raise ValueError(_("this encounter does not run in {system}", system=system.upper()))
        if len(found) > 1:
            systems = listing((each.system.upper() for each in found), either=True)
            raise ValueError(
                _("this encounter runs in both systems: write {systems} in a system column", systems=systems)
            )
        return found[0] if found else None
    return None


def _impossible(figures: dict[str, Any], entry: Entry, encounter: Encounter) -> list[Fault]:
    heroes, longest = encounter.setup.counted, sum(fight.max_rounds for fight in encounter.setup.fights)
    faults = []
    if figures.get("down", 0) > heroes:
        message = _(
            "{count} heroes are down, and the party has {heroes}", count=figures["down"], heroes=heroes
        )
        faults.append(Fault(entry.places["down"], message))
    elif (
        figures.get("down") == heroes
        and figures.get("outcome") == "win"
        and not (encounter.allies or encounter.is_series)
    ):
        faults.append(Fault(entry.places["down"], _("the whole party is down, and yet it won")))
    if figures.get("rounds", 0) > longest:
        message = _(
            "{count} rounds are past this encounter's limit of {limit}",
            count=figures["rounds"],
            limit=longest,
        )
        faults.append(Fault(entry.places["rounds"], message))
    return faults


def blank_sheet(path: Path, encounters: Sequence[Encounter]) -> bytes:
    """A row for each encounter and system, to fill in or to copy."""
    rows = [{"encounter": each.name, "system": each.system.upper()} for each in encounters]
    frame = frame_of(rows, TITLES).rename(columns={key: _(title) for key, title in TITLES.items()})
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise unknown_ending(path, (".csv", ".xlsx"))
    return exports.csv_file(frame) if path.suffix.lower() == ".csv" else exports.as_workbook(frame, [])
