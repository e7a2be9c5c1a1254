"""Listing creatures or abilities, as tables to read or as a file that scenarios can include."""

from functools import partial
from typing import Unpack

from sim.asking.options import Output, option
from sim.asking.question import question
from sim.errors import Fault
from sim.fields import values
from sim.language import _
from sim.output.answer import Answer
from sim.output.bestiary_file import as_written, bestiary_file, bestiary_frame, bestiary_pages
from sim.questions.bestiary import tell
from sim.questions.bestiary.contents import Contents
from sim.scenario import (
    YAML_SUFFIXES,
    Selection,
    Source,
    built_in_abilities,
    built_in_bestiary,
    load_documents,
    read_documents,
)


@question(pages=YAML_SUFFIXES)
def bestiary(source: Source | None = None, *, show: str | None = None, **options: Unpack[Output]) -> Answer:
    """The built-in creatures, or those of `source`: one row each, in the form that `include` reads back.

    With `show="abilities"`, a row for each built-in ability, or for each of those of `source`.
    """
    view = option("show", values.one_of("creatures", "abilities"), show or "creatures")
    faults: list[Fault] = []
    built_in = built_in_abilities() if view == "abilities" else built_in_bestiary()
    files = [built_in] if source is None else read_documents(source, faults)
    load_documents(files, Selection(sweeps=False), faults, allow_none=True)
    contents = Contents(is_built_in=source is None)
    for document in files:
        contents.take(document)
    ours = _(
        "These stat blocks are ours, not the rules'. "
        "Each V2 block follows from the V1 block by one fixed mapping."
    )
    method = [ours] if source is None and contents.creatures else []
    creatures = {name: each.written() for name, each in contents.creatures.items()}
    notes = tell.unplayed_notes(contents)
    definitions = {
        name: as_written({**as_written(each), "help": contents.help.get(name)})
        for name, each in contents.abilities.items()
    }
    write = partial(
        bestiary_file, creatures, comments=method, notes=notes, abilities=definitions, gear=contents.gear
    )
    if view == "abilities":
        return tell.abilities(contents, bestiary_pages(write))
    return Answer(
        bestiary_frame(creatures, notes),
        _("Bestiary"),
        partial(tell.tables, contents),
        method=method,
        pages=bestiary_pages(write),
    )
