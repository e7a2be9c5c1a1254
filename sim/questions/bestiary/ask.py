"""Listing creatures, as a table to read or as a sheet that scenarios can include."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any, Unpack

import pandas as pd

from sim.dice.notation import Dice
from sim.errors import Fault, warn
from sim.fields.blocks import Block, written_keys
from sim.fields.spellings import term
from sim.language import _
from sim.language.text import shown
from sim.measuring.results import frame_of
from sim.output.answer import Answer, Table
from sim.questions.shared.asking import question
from sim.questions.shared.options import Output
from sim.questions.shared.words import setting_value
from sim.scenario import (
    Document,
    Selection,
    Source,
    TemplateReader,
    block_shape,
    built_in_bestiary,
    load_documents,
    plain,
    read_documents,
)
from sim.systems.registry import SYSTEMS

Creatures = dict[str, dict[str, Block]]  # by name, then by system


@question()
def bestiary(source: Source | None = None, **options: Unpack[Output]) -> Answer:
    """The built-in creatures, or those of `source`: one row each, in the form that `include` reads back."""
    faults: list[Fault] = []
    files = [built_in_bestiary()] if source is None else read_documents(source, faults)
    load_documents(files, Selection(sweeps=False), faults, allow_none=True)
    creatures = _creatures(files)
    ours = _(
        "These stat blocks are ours, not the rules'. "
        "Each V2 block follows from the V1 block by one fixed mapping."
    )
    tables = partial(_tables, creatures, built_in=source is None)
    return Answer(_sheet(creatures), _("Bestiary"), tables, method=[ours] if source is None else [])


def _creatures(files: list[Document]) -> Creatures:
    """With `like` worked out. One that is only a base for others, and cannot fight, is left out."""
    creatures: Creatures = {}
    for document in files:
        reader = TemplateReader(document, [])
        checker = reader.checker(reader.templates())
        for name, place in document.creatures.places.items():
            blocks = checker.blocks(name, [])
            if blocks and creatures.setdefault(name, blocks) != blocks:
                message = _("another file has a different {name}, which is the one listed", name=shown(name))
                warn(Fault(place, message))
    return creatures


def _sheet(creatures: Creatures) -> pd.DataFrame:
    rows = [
        {"name": name, **dict(cell for system, block in blocks.items() for cell in _cells(system, block))}
        for name, blocks in creatures.items()
    ]
    order = [f"{system}.{key}" for system in SYSTEMS for key in block_shape(system).keys]
    used = {path for row in rows for path in row} - {"name"}
    columns = sorted(used, key=lambda path: (order.index(".".join(path.split(".")[:2])), path))
    return frame_of(rows, ["name", *columns])


def _tables(creatures: Creatures, *, built_in: bool) -> list[Table]:
    tables = []
    for system in SYSTEMS:
        blocks = {name: each[system] for name, each in creatures.items() if system in each}
        names = [term(name) if built_in else name for name in blocks]
        title = _("{system} block", system=system.upper())
        tables.append(Table([(_("Creature"), names), (title, [_summary(each) for each in blocks.values()])]))
    return tables


def _cells(prefix: str, block: Block) -> Iterator[tuple[str, Any]]:
    for key, value in written_keys(block).items():
        if isinstance(value, Block):
            yield from _cells(f"{prefix}.{key}", value)
        elif type(value) is tuple and not (len(value) == 1 and isinstance(value[0], Dice)):
            # JSON is YAML that quotes its text, so that any name reads back.
            yield f"{prefix}.{key}", json.dumps(list(map(_entry, value)), ensure_ascii=False)
        elif value is not None:
            yield f"{prefix}.{key}", plain(value)


def _entry(value: Any) -> Any:
    keys = written_keys(value) if isinstance(value, Block) else None
    return plain(value) if keys is None else {key: plain(each) for key, each in keys.items()}


def _summary(block: Block) -> str:
    return ", ".join(f"{term(key)} {_brief(value)}" for key, value in written_keys(block).items())


def _brief(value: Any) -> str:
    if isinstance(value, Block):
        return getattr(value, "name", "") or setting_value(
            plain(getattr(value, "weapon", None) or getattr(value, "damage", None))
        )
    return " / ".join(map(_brief, value)) if type(value) is tuple else setting_value(plain(value))
