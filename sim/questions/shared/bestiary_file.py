"""Creatures as a file that `include` reads back: YAML, CSV or an Excel workbook."""

import json
import math
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import pandas as pd
import yaml

from sim.dice.notation import Dice
from sim.fields.blocks import Block, written_keys
from sim.fields.spellings import term
from sim.language.text import printable
from sim.measuring.results import frame_of
from sim.output import exports
from sim.scenario import YAML_SUFFIXES, block_shape, plain
from sim.systems.registry import SYSTEMS

ENDINGS = (*YAML_SUFFIXES, ".csv", ".xlsx")
Creatures = Mapping[str, Mapping[str, Any]]  # by name, then by system: validated blocks, or plain ones
Notes = Mapping[str, Mapping[str, str]]  # by name, then by title

# The keys whose values are our words, or rows of our tables, which have French spellings.
_WORDS = ("kind", "weapon", "armor", "shield", "position", "effect", "targets")
_COMMENT_WIDTH = 108


def bestiary_file(
    creatures: Creatures,
    ending: str,
    comments: Sequence[str] = (),
    notes: Notes | None = None,
    settings: Mapping[str, Any] | None = None,
) -> bytes:
    """In the current language. A sheet holds no settings, and a CSV file no comments."""
    if ending.lower() in YAML_SUFFIXES:
        return _as_yaml(creatures, comments, notes or {}, settings or {}).encode()
    frame = bestiary_frame(creatures, notes, translated=True)
    return exports.csv_file(frame) if ending.lower() == ".csv" else exports.as_workbook(frame, comments)


def bestiary_pages(write: Callable[[str], bytes]) -> dict[str, Callable[[], bytes]]:
    """For an answer whose `--out` is a bestiary. `write` takes the ending."""
    return {ending if ending in YAML_SUFFIXES else ending[1:]: partial(write, ending) for ending in ENDINGS}


def bestiary_frame(
    creatures: Creatures, notes: Notes | None = None, *, translated: bool = False
) -> pd.DataFrame:
    """A row each, with a column such as `v1.ranged.weapon` for each key, and `# CR` for a note."""
    lang = None if translated else "en"
    cells = {name: dict(_cells((), as_written(blocks), lang)) for name, blocks in creatures.items()}
    order = [(system, key) for system in SYSTEMS for key in block_shape(system).keys]
    paths = sorted(
        {path for each in cells.values() for path in each}, key=lambda path: (order.index(path[:2]), path)
    )
    titles = {path: ".".join(term(key, lang) for key in path) for path in paths}
    noted = {
        name: {f"# {title}": text for title, text in each.items()} for name, each in (notes or {}).items()
    }
    rows = [
        {
            term("name", lang): name,
            **{titles[path]: cell for path, cell in each.items()},
            **noted.get(name, {}),
        }
        for name, each in cells.items()
    ]
    own = dict.fromkeys(title for each in noted.values() for title in each)
    return frame_of(rows, [term("name", lang), *titles.values(), *own])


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
        return [_translated(each, lang) for each in value]
    return term(value, lang) if key in _WORDS and isinstance(value, str) else value


def _cells(path: tuple[str, ...], block: dict[str, Any], lang: str | None) -> Iterator[tuple[Any, Any]]:
    for key, value in block.items():
        if isinstance(value, dict):
            yield from _cells((*path, key), value, lang)
        else:
            cell = _translated(value, lang, key)
            # JSON is YAML that quotes its text, so that any name reads back.
            yield (*path, key), json.dumps(cell, ensure_ascii=False) if isinstance(cell, list) else cell


def _as_yaml(creatures: Creatures, comments: Sequence[str], notes: Notes, settings: Mapping[str, Any]) -> str:
    lines = [line for comment in comments for line in _comment(comment, "")]
    lines += [f"{key}: {_flow(as_written(block))}" for key, block in settings.items()]
    lines.append(f"{term('creatures')}:")
    for name, blocks in creatures.items():
        lines += _comment("; ".join(f"{title} {text}" for title, text in notes.get(name, {}).items()), "  ")
        lines.append(f"  {_flow([printable(name)])[1:-1]}:")
        lines += [f"    {system}: {_flow(as_written(block))}" for system, block in blocks.items()]
    return "\n".join([*lines, ""])


def _comment(text: str, indent: str) -> list[str]:
    start = f"{indent}# "
    return textwrap.wrap(printable(text), _COMMENT_WIDTH, initial_indent=start, subsequent_indent=start)


def _flow(value: Any) -> str:
    data = _translated(value, None)
    return yaml.safe_dump(
        data, default_flow_style=True, allow_unicode=True, sort_keys=False, width=math.inf
    ).strip()
