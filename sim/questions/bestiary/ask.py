"""Listing creatures, as a table to read or as a sheet that scenarios can include."""

from functools import partial
from typing import Any, Unpack

from sim.asking.options import Output
from sim.asking.question import question
from sim.errors import Fault, warn
from sim.fields.blocks import Block, written_keys
from sim.fields.spellings import term
from sim.language import _
from sim.language.text import shown
from sim.output.answer import Answer, Table
from sim.output.words import setting_value
from sim.questions.shared.bestiary_file import bestiary_file, bestiary_frame, bestiary_pages
from sim.scenario import (
    YAML_SUFFIXES,
    Document,
    Selection,
    Source,
    TemplateReader,
    built_in_bestiary,
    load_documents,
    plain,
    read_documents,
)
from sim.systems.registry import SYSTEMS

Creatures = dict[str, dict[str, Block]]  # by name, then by system


@question(pages=YAML_SUFFIXES)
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
    method = [ours] if source is None else []
    pages = bestiary_pages(partial(bestiary_file, creatures, comments=method))
    return Answer(bestiary_frame(creatures), _("Bestiary"), tables, method=method, pages=pages)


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


def _tables(creatures: Creatures, *, built_in: bool) -> list[Table]:
    tables = []
    for system in SYSTEMS:
        blocks = {name: each[system] for name, each in creatures.items() if system in each}
        names = [term(name) if built_in else name for name in blocks]
        title = _("{system} block", system=system.upper())
        tables.append(Table([(_("Creature"), names), (title, [_summary(each) for each in blocks.values()])]))
    return tables


def _summary(block: Block) -> str:
    return ", ".join(f"{term(key)} {_brief(value)}" for key, value in written_keys(block).items())


def _brief(value: Any) -> str:
    if isinstance(value, Block):
        telling = (getattr(value, key, None) for key in ("weapon", "damage", "dice"))
        return getattr(value, "name", "") or setting_value(plain(next(filter(None, telling), None)))
    return " / ".join(map(_brief, value)) if type(value) is tuple else setting_value(plain(value))
