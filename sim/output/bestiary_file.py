"""Creatures as a file that `include` reads back: YAML, CSV or an Excel workbook."""

import json
import math
import re
import textwrap
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import pandas as pd
import yaml

from sim.abilities.kits import COMMON_NAMES
from sim.abilities.schema import Ability
from sim.dice.notation import Dice
from sim.fields.blocks import Block, written_keys
from sim.fields.spellings import term
from sim.language import _, later
from sim.language.text import printable
from sim.measuring.results import frame_of
from sim.output import exports
from sim.output.words import capitalised
from sim.scenario import YAML_SUFFIXES, block_shape, plain
from sim.systems.registry import SYSTEMS

ENDINGS = (*YAML_SUFFIXES, ".csv", ".xlsx")
# By name, then by system or by a key such as `tags`. Blocks are validated ones, or plain ones.
Creatures = Mapping[str, Mapping[str, Any]]
Notes = Mapping[str, Mapping[str, str]]  # by name, then by title
Gear = Mapping[str, Mapping[str, Any]]  # by table, then by row
# For each table but the creatures': the title of its names, and that of the column that it is known by.
GEAR = {
    "weapons": ("weapon", "damage"),
    "ranged_weapons": ("ranged", "damage"),
    "armors": ("armor", "bonus"),
    "shields": ("shield", "bonus"),
}
_ABILITY = later("ability")
_ABILITY_KEYS = [(key,) for key in Ability.model_fields]

# The keys whose values are our words, or rows of our tables, which have French spellings.
_WORDS = (
    "kind",
    "weapon",
    "armor",
    "shield",
    "position",
    "effect",
    "targets",
    "when",
    "to",
    "heal",
    "recharge",
)
# Those whose values are names, which are the designer's own unless the library has them.
_NAMES = ("abilities", "tags", "give", "like", "only", "except", "type", "has", "took", "against")
_COMMENT_WIDTH = 108


def bestiary_file(
    creatures: Creatures,
    ending: str,
    comments: Sequence[str] = (),
    notes: Notes | None = None,
    abilities: Mapping[str, Any] | None = None,
    gear: Gear | None = None,
) -> bytes:
    """In the current language. `gear` has rows of V1's tables. A CSV file holds no comments."""
    abilities, gear = abilities or {}, gear or {}
    if ending.lower() in YAML_SUFFIXES:
        return _as_yaml(creatures, comments, notes or {}, abilities, gear).encode()
    frame = bestiary_frame(creatures, notes, translated=True)
    tables = {table: _frame(rows, *map(term, GEAR[table])) for table, rows in gear.items()}
    if abilities:
        tables["abilities"] = _frame(abilities, _(_ABILITY), term("when"))
    if ending.lower() == ".csv":
        below = (exports.csv_file(each).removeprefix(BOM_UTF8) for each in tables.values())
        return b"\r\n".join([exports.csv_file(frame), *below])
    tabs = {capitalised(term(table).replace("_", " ")): each for table, each in tables.items()}
    return exports.as_workbook(frame, comments, tabs)


def bestiary_pages(write: Callable[[str], bytes]) -> dict[str, Callable[[], bytes]]:
    """For an answer whose `--out` is a bestiary. `write` takes the ending."""
    return {ending if ending in YAML_SUFFIXES else ending[1:]: partial(write, ending) for ending in ENDINGS}


def bestiary_frame(
    creatures: Creatures, notes: Notes | None = None, *, translated: bool = False
) -> pd.DataFrame:
    """A row each, with a column such as `v1.ranged.weapon` for each key, and `# CR` for a note."""
    order = [(system, key) for system in SYSTEMS for key in block_shape(system).keys]
    lang = None if translated else "en"
    return _frame(creatures, term("name", lang), order=order, notes=notes, lang=lang)


def _frame(
    named: Mapping[str, Any],
    *first: str,
    order: Sequence[tuple[str, ...]] = _ABILITY_KEYS,
    notes: Notes | None = None,
    lang: str | None = None,
) -> pd.DataFrame:
    """`first` are the title of the names, and those that it has even if they are empty."""
    blocks = {
        name: each if isinstance(each, Block | Mapping) else {"bonus": each} for name, each in named.items()
    }
    cells = {name: dict(_cells((), as_written(each), lang)) for name, each in blocks.items()}
    places = {path: place for place, path in enumerate(order)}
    paths = sorted(
        {path for each in cells.values() for path in each},
        key=lambda path: (places.get(path[:2], places.get(path[:1], len(places))), path),
    )
    titles = {path: ".".join(term(key, lang) for key in path) for path in paths}
    rows = [
        {
            first[0]: name,
            **{titles[path]: cell for path, cell in each.items()},
            **{f"# {title}": text for title, text in (notes or {}).get(name, {}).items()},
        }
        for name, each in cells.items()
    ]
    return frame_of(rows, [*first, *titles.values()])


def as_written(value: Any) -> Any:
    """As a file would hold it."""
    if isinstance(value, Block | Mapping):
        given = written_keys(value) if isinstance(value, Block) else value
        return {key: as_written(each) for key, each in given.items() if each is not None}
    if type(value) in (tuple, list) and not (len(value) == 1 and isinstance(value[0], Dice)):
        return list(map(as_written, value))
    return plain(value)


def _translated(value: Any, lang: str | None, key: str = "") -> Any:
    if isinstance(value, dict):
        return {term(key, lang): _translated(each, lang, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_translated(each, lang, key) for each in value]
    is_ours = key in _WORDS or (key in _NAMES and value in COMMON_NAMES)
    return term(value, lang) if is_ours and isinstance(value, str) else value


def _cells(path: tuple[str, ...], block: dict[str, Any], lang: str | None) -> Iterator[tuple[Any, Any]]:
    for key, value in block.items():
        if isinstance(value, dict):
            yield from _cells((*path, key), value, lang)
        elif not isinstance(cell := _translated(value, lang, key), list):
            yield (*path, key), cell
        elif key in _NAMES and all(
            isinstance(each, str) and re.fullmatch(r"\w[^,;:/]*", each) for each in cell
        ):
            yield (*path, key), ", ".join(cell)
        else:  # JSON is YAML that quotes its text, so that any name reads back
            yield (*path, key), json.dumps(cell, ensure_ascii=False)


def _as_yaml(
    creatures: Creatures, comments: Sequence[str], notes: Notes, abilities: Mapping[str, Any], gear: Gear
) -> str:
    lines = [line for comment in comments for line in _comment(comment, "")]
    lines += ["v1:"] * bool(gear)
    for table, rows in gear.items():
        lines += [f"  {term(table)}:", *(f"    {_line(name, row)}" for name, row in rows.items())]
    lines += [f"{term('abilities')}:"] * bool(abilities)
    lines += [f"  {_line(name, ability)}" for name, ability in abilities.items()]
    lines.append(f"{term('creatures')}:")
    for name, blocks in creatures.items():
        lines += _comment("; ".join(f"{title} {text}" for title, text in notes.get(name, {}).items()), "  ")
        lines.append(f"  {_flow(printable(name))}:")
        lines += [f"    {_line(term(key), block, key)}" for key, block in blocks.items()]
    return "\n".join([*lines, ""])


def _line(name: str, value: Any, key: str = "") -> str:
    return f"{_flow(printable(name))}: {_flow(_translated(as_written(value), None, key))}"


def _comment(text: str, indent: str) -> list[str]:
    start = f"{indent}# "
    return textwrap.wrap(printable(text), _COMMENT_WIDTH, initial_indent=start, subsequent_indent=start)


def _flow(value: Any) -> str:
    """As an entry of a list, since a value alone would be written as a whole document."""
    text = yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=math.inf
    )
    return text.strip()[1:-1]
