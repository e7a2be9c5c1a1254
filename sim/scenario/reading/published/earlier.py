"""The YAML that version 0.2.0's import wrote, which set D&D's minimum damage for whoever included it."""

from collections.abc import Iterator
from typing import Any

from sim.errors import Fault
from sim.fields.spellings import spelled
from sim.fields.tree import Map
from sim.language import _, listing
from sim.language.text import shown

_HEADINGS = ("# Creatures imported", "# Créatures importées")
_SECOND_DIE_AT = 6  # A8


def mend_earlier_import(text: str, tree: Any) -> Iterator[Fault]:
    """Move that setting to the file's own creatures. It cannot tell how many swings each had, and says so."""
    if not text.startswith(_HEADINGS) or not isinstance(tree, Map) or list(tree)[:1] != ["v1"]:
        return
    settings, creatures = tree["v1"], _at(tree, "creatures")
    if _at(settings, "min_damage") != "1" or not isinstance(creatures, Map) or _at(tree, "encounters"):
        return
    key = next(key for key in settings if spelled(key, ["min_damage"]))
    blocks = {name: block for name, each in creatures.items() if isinstance(block := _at(each, "v1"), Map)}
    for block in blocks.values():
        if _at(block, "min_damage") is None:
            block.put(key, settings[key], settings.places[key])
    del settings[key]
    if doubtful := [shown(name) for name, block in blocks.items() if _rolls_by_skill(block)]:
        message = _(
            "this import is from version 0.2.0, which kept no count of swings: {names} may strike more often "
            "than published. Import the stat blocks again",
            names=listing(doubtful, most=3),
        )
        yield Fault(tree.place, message)


def _at(block: Any, name: str) -> Any:
    return (
        next((block[key] for key in block if spelled(key, [name])), None) if isinstance(block, Map) else None
    )


def _rolls_by_skill(block: Map) -> bool:
    combat = str(_at(block, "combat"))
    return _at(block, "damage") is not None and combat.isdecimal() and float(combat) >= _SECOND_DIE_AT
