"""Turning published stat blocks into V1 creatures."""

import os
from functools import partial
from pathlib import Path
from typing import Unpack

from sim.asking.options import Output
from sim.asking.question import question
from sim.errors import ScenarioError, warn
from sim.language import _
from sim.output.answer import Answer
from sim.output.bestiary_file import bestiary_file, bestiary_frame, bestiary_pages
from sim.output.delivery import FilePath
from sim.questions.importing import tell
from sim.scenario import YAML_SUFFIXES, read_pasted, read_published


@question(pages=YAML_SUFFIXES)
def import_bestiary(
    source: FilePath | None = None,
    *,
    text: str | None = None,
    abilities: bool = True,
    **options: Unpack[Output],
) -> Answer:
    """D&D 3, 3.5 or Pathfinder 1 stat blocks, in English or French, as V1 creatures: one row each.

    `source` is a sheet or a text file; give `text` instead for pasted blocks. `out` writes a .yaml, .csv or
    .xlsx bestiary that `include` reads. Each block that is skipped gives a `ScenarioWarning`, and is listed
    in the frame's `attrs["skipped"]`. With `abilities=False`, they have no poison, breath or other ability.
    """
    if isinstance(source, str | os.PathLike) and text is None:
        imported = read_published(Path(source), abilities=abilities)
    elif isinstance(text, str) and source is None:
        imported = read_pasted(text, abilities=abilities)
    else:
        raise ScenarioError(_("give either one file of stat blocks, or their text"))
    for fault in imported.skipped:
        warn(fault)
    creatures = {each.name: {**each.outfit.keys, "v1": each.v1} for each in imported.creatures}
    notes = {each.name: tell.notes(each) for each in imported.creatures}
    skipped = list(map(str, imported.skipped))
    findings, cautions, more = tell.findings(imported), tell.cautions(imported), tell.dropped(imported)
    # A bestiary is passed on, so it names no folder of this machine.
    folder = f"{Path(source).parent}{os.sep}" if source else ""
    comments = [findings[0], *cautions, *more, *(each.removeprefix(folder) for each in skipped)]
    write = partial(bestiary_file, creatures, comments=comments, notes=notes)
    return Answer(
        bestiary_frame(creatures, notes),
        _("Imported creatures"),
        partial(tell.tables, imported.creatures),
        findings,
        cautions=cautions,
        more=more,
        more_tables=partial(tell.more_tables, imported.creatures),
        facts={"creatures": creatures, "skipped": skipped},
        pages=bestiary_pages(write),
    )
