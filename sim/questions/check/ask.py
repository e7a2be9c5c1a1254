from collections import Counter
from typing import Unpack

from sim.asking.options import Reading, selection_of
from sim.asking.question import question
from sim.errors import Fault
from sim.language import _, number
from sim.measuring.results import frame_of
from sim.output import words
from sim.output.answer import Answer, Table
from sim.output.idle_abilities import foreseen_idle
from sim.output.method import built_in_notes, unplayed_notes
from sim.output.naming import Namer
from sim.scenario import Source, load_documents, read_documents


@question()
def check(source: Source, **options: Unpack[Reading]) -> Answer:
    """Validate scenarios without running them: a row for each encounter and system, with its sweep's size."""
    faults: list[Fault] = []
    documents = read_documents(source, faults)
    # A bestiary or a table is worth checking by itself, though it has nothing to run.
    has_content = all(document.creatures or document.abilities or document.settings for document in documents)
    encounters = load_documents(
        documents,
        selection_of(options),
        faults,
        allow_none=has_content and not any(each.encounters for each in documents),
    )
    points = Counter((each.file, each.name, each.system) for each in encounters)
    rows = [
        {"file": file, "encounter": name, "system": system, "points": count}
        for (file, name, system), count in points.items()
    ]
    frame = frame_of(rows, ("file", "encounter", "system", "points"))

    def tables() -> list[Table]:
        sizes = (_("Sweep points"), [words.count(count) for count in points.values()])
        return [Table([(_("File"), list(frame["file"])), *Namer(frame).columns(words.rows_of(frame)), sizes])]

    finding = _(
        "No fault found. Files: {files}; rows to run: {rows}.",
        files=number(len(documents)),
        rows=number(len(encounters)),
    )
    return Answer(
        frame,
        _("Check"),
        tables,
        [
            finding,
            *foreseen_idle(encounters),
            *built_in_notes(encounters),
            *unplayed_notes(one for each in encounters for one in each.members),
        ],
    )
