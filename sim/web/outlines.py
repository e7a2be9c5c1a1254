"""What a form needs to know of a key: its label, and what its declaration says of its values."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sim.fields.blocks import Block
from sim.fields.spellings import term
from sim.output.words import capitalised
from sim.scenario.editing import as_list

_CAPITALS = {
    word.lower(): word for word in ("HP", "PV", "STR", "FOR", "DEX", "CA", "AC", "DdM", "PNJ", "NPC", "DnD")
}


def label_of(key: str) -> str:
    words = re.sub(r"\b(d|l|jusqu) ", r"\1’", term(key).replace("_", " ")).replace("hero wars", "Hero Wars")
    return capitalised(" ".join(_CAPITALS.get(word, word) for word in words.split()))


class Outline(NamedTuple):
    is_switch: bool
    choices: Sequence[str]  # the only values
    examples: Sequence[str]
    table: str  # whose rows it names, if any


@cache
def outlines(model: type[Block]) -> dict[str, Outline]:
    properties = model.model_json_schema()["properties"]
    return {
        key: Outline(
            "boolean" in as_list(part.get("type")),
            part.get("enum", ()),
            part.get("examples", ()),
            part.get("table", ""),
        )
        for key, whole in properties.items()
        for part in [next(iter(whole.get("anyOf", ())), whole)]
    }
