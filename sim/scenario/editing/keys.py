"""Finding a value in a file as it is written, whatever the spelling of its keys."""

from collections.abc import Iterable
from typing import Any

from sim.fields.spellings import Verbatim, spelled
from sim.fields.tree import Map
from sim.language.text import clean_name, fold

# A position in a list, one of the format's keys in English, or a `Verbatim` name that a user chose.
Key = str | int
Route = tuple[Key, ...]


def written_key(written: Iterable[str], key: str) -> str | None:
    """The one that is a spelling of the key."""
    texts, folded = list(written), fold(key)
    exact = (text for text in texts if clean_name(text) == clean_name(key))
    near = (
        text
        for text in texts
        if (fold(text) == folded if isinstance(key, Verbatim) else spelled(text, [key]))
    )
    return next(exact, next(near, None))


def as_list(value: Any) -> list[Any]:
    """The format lets a lone entry stand for a list."""
    return value if isinstance(value, list) else [] if value is None else [value]


def slot(tree: Any, key: Key) -> Key | None:
    """Where the block or list holds the key. One of its own wins over one that `<<` brought."""
    if isinstance(key, int):
        return key if key < len(as_list(tree)) else None
    if not isinstance(tree, Map):
        return None
    own = written_key((text for text in tree if text not in tree.inherited), key)
    return written_key(tree.inherited, key) if own is None else own


def value_at(tree: Any, *route: Key) -> Any:
    """None where there is none."""
    for key in route:
        if (found := slot(tree, key)) is None:
            return None
        tree = as_list(tree)[found] if isinstance(found, int) else tree[found]
    return tree


def as_written(value: Any) -> Any:
    """A copy of a part of a file, whose keys keep their spelling wherever it is put."""
    if isinstance(value, dict):
        return {Verbatim(key): as_written(entry) for key, entry in value.items()}
    return [as_written(entry) for entry in value] if isinstance(value, list) else value
