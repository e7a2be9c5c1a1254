import json
from collections.abc import Iterator
from typing import Any

from sim.analysis.results import frame_of
from sim.dice.notation import Dice
from sim.errors import Fault
from sim.fields.blocks import Block
from sim.fields.spellings import term
from sim.language import _
from sim.reporting.answer import Answer, Table
from sim.reporting.words import setting_value
from sim.scenario import documents, schema
from sim.scenario.drafts import Drafter
from sim.scenario.loading import Selection, Source, load_documents, read_documents
from sim.scenario.sweeps import plain
from sim.scenario.validation import validated_kind
from sim.systems.registry import SYSTEMS


def bestiary(source: Source | None = None) -> Answer:
    """The built-in creatures, or those of `source`: one row each, in the form that `include` reads back."""
    faults: list[Fault] = []
    files = [documents.bestiary()]
    if source is not None:
        files = read_documents(source, faults)
        load_documents(files, Selection(sweeps=False), faults, allow_none=True)
    creatures = {name: blocks for document in files for name, blocks in _validated(document)}
    rows = [
        {
            "name": name,
            **{path: cell for system, block in blocks.items() for path, cell in _cells(system, block)},
        }
        for name, blocks in creatures.items()
    ]
    keys = [f"{system}.{key}" for system in SYSTEMS for key in schema.block_shape(system).keys]
    used = sorted(
        {path for row in rows for path in row} - {"name"},
        key=lambda path: (keys.index(".".join(path.split(".")[:2])), path),
    )

    def tables() -> list[Table]:
        names = [name if source else term(name) for name in creatures]
        return [
            Table(
                [
                    (_("Creature"), names),
                    (
                        _("{system} block", system=system.upper()),
                        [_summary(blocks.get(system)) for blocks in creatures.values()],
                    ),
                ]
            )
            for system in SYSTEMS
        ]

    ours = _(
        "These stat blocks are ours, not the rules'. Each V2 block follows from the V1 block by one fixed mapping."
    )
    return Answer(frame_of(rows, ["name", *used]), _("Bestiary"), tables, method=[] if source else [ours])


def _validated(document: documents.Document) -> Iterator[tuple[str, dict[str, Block]]]:
    drafter = Drafter(document, [])
    for name in document.creatures:
        creature = drafter.workshop.cast.creature(name)
        yield (
            name,
            {
                system: validated_kind(
                    schema.block_shape(system), creature[system], f"{name}.{system}", drafter.settings[system]
                )
                for system in SYSTEMS
                if creature.get(system) is not None
            },
        )


def _given(block: Block) -> dict[str, Any]:
    return {key: getattr(block, key) for key in type(block).model_fields if key in block.model_fields_set}


def _cells(prefix: str, block: Block) -> Iterator[tuple[str, Any]]:
    for key, value in _given(block).items():
        if isinstance(value, Block):
            yield from _cells(f"{prefix}.{key}", value)
        elif type(value) is tuple and not (len(value) == 1 and isinstance(value[0], Dice)):
            # JSON is YAML that quotes its text, so that any name reads back.
            entries = [
                {k: plain(v) for k, v in _given(each).items()} if isinstance(each, Block) else plain(each)
                for each in value
            ]
            yield f"{prefix}.{key}", json.dumps(entries, ensure_ascii=False)
        elif value is not None:
            yield f"{prefix}.{key}", plain(value)


def _summary(block: Any) -> str:
    return ", ".join(f"{term(key)} {_brief(value)}" for key, value in _given(block).items()) if block else ""


def _brief(value: Any) -> str:
    if isinstance(value, Block):
        return getattr(value, "name", "") or setting_value(
            plain(getattr(value, "weapon", None) or getattr(value, "damage", None))
        )
    return " / ".join(map(_brief, value)) if type(value) is tuple else setting_value(plain(value))
