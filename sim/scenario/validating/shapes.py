"""The outline of a block, read from its pydantic model: which keys, tables and lists it holds.

`normalised` uses it to give every key its one spelling, and `merged` to lay one block over another.
"""

import typing
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import combinations
from typing import Any

from sim.errors import Fault, Place
from sim.fields import values
from sim.fields.blocks import Block
from sim.fields.spellings import spelled, spellings, spoken, term
from sim.fields.tree import Map, Seq, entries_of, given_twice
from sim.language import _, listing
from sim.language.text import by_fold, fold, nearest, shown, suggestion

# So alike that one spelling is surely a slip for the other.
CLOSE = 0.8
# A suggestion is slow to find, and nobody reads this far.
_MOST_SUGGESTIONS = 500


@dataclass(eq=False)
class Keys:
    """A block with a fixed set of keys. It has several models if its `kind` picks among them."""

    keys: dict[str, "Shape"]
    models: Mapping[str, type[Block]] = field(default_factory=dict)
    needed: frozenset[str] = frozenset()  # keys whose absence is a fault, or leads to one

    @cached_property
    def spellings(self) -> dict[str, str]:
        return spellings(self.keys)

    def key(self, text: str, *, suggest: bool = True) -> str:
        if key := text if text in self.keys else self.spellings.get(fold(text)):
            return key
        hint = self._hint(text) if suggest else _("see sim schema")
        raise ValueError(_("unknown key {key}: {hint}", key=shown(text), hint=hint))

    def _hint(self, text: str) -> str:
        """A key of a block further in has most likely lost its indentation."""
        blocks = {key: shape for key, shape in self.blocks.items() if isinstance(shape, Keys)}
        parents = [key for key, shape in blocks.items() if fold(text) in shape.spellings]
        if parents and not self.models:
            return _("put it under {keys}", keys=" | ".join(map(term, parents)))
        return suggestion(text, spoken(self.keys))

    def inner(self, key: str) -> "Shape":
        return self.keys[key]

    def meant(self, text: str) -> str | None:
        """The key that an unknown one can be taken for."""
        if ":" in text:
            return self.spellings.get(fold(text.partition(":")[0]))
        near = nearest(text, self.spellings)
        return near if near in self.needed else nearest(text, self.spellings, CLOSE)

    def model(self, block: Mapping[str, Any]) -> type[Block]:
        """Raises ValueError for an unknown kind."""
        if len(self.models) > 1 and block.get("kind") is not None:
            return self.models[values.one_of(*self.models)(block["kind"])]
        return next(iter(self.models.values()))

    @cached_property
    def blocks(self) -> dict[str, "Keys | Listing"]:
        """The keys that hold a block, or a list of them."""
        return {key: shape for key, shape in self.keys.items() if isinstance(shape, Keys | Listing)}

    @cached_property
    def shorthand(self) -> str | None:
        return self.model({}).shorthand if self.models else None

    @cached_property
    def excluded(self) -> dict[str, tuple[str, ...]]:
        """For each key, those that cannot stand beside it."""
        return {
            key: tuple(other for group in groups if group is not own for other in group)
            for model in self.models.values()
            for groups in model.exclusive
            for own in groups
            for key in own
        }


@dataclass(eq=False)
class Table:
    """Rows that users may add to. A new row's name is kept as written."""

    row: "Shape"
    defaults: Mapping[str, Any] = field(default_factory=dict)

    @cached_property
    def is_numbered(self) -> bool:
        return bool(self.defaults) and all(row.isdigit() for row in self.defaults)

    def key(self, text: str, *, suggest: bool = True) -> str:
        name = values.name(text)
        if self.is_numbered:
            return str(values.whole(name.lstrip("^"), 0))
        if not (row := spelled(name, self.defaults)):
            return name
        known = KnownRow(row)
        known.written = name
        return known

    def inner(self, _key: str) -> "Shape":
        return self.row


class KnownRow(str):
    """The key of a built-in row, which remembers what the designer called it."""

    written: str


@dataclass(eq=False)
class Listing:
    entry: Keys


Shape = Keys | Table | Listing | None  # None is a plain value, which pydantic reads


def shape_of(models: Mapping[str, type[Block]], tables: Mapping[str, Any] | None = None) -> Keys:
    fields = [item for model in models.values() for item in model.model_fields.items()]
    keys = {name: _shape(info.annotation) for name, info in fields}
    for name, shape in keys.items():
        if isinstance(shape, Table):
            shape.defaults = (tables or {}).get(name, {})
    needed = frozenset(name for name, info in fields if info.is_required() or name == "kind")
    return Keys(keys, models, needed)


@cache
def model_shape(model: type[Block]) -> Keys:
    return shape_of({"": model})


def _shape(annotation: Any) -> Shape:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is None:
        is_block = isinstance(annotation, type) and issubclass(annotation, Block)
        return model_shape(annotation) if is_block else None
    if origin is dict:
        return Table(_shape(arguments[1]))
    inner = _shape(arguments[0])
    return Listing(inner) if origin is tuple and isinstance(inner, Keys) else inner


def path_keys(parts: Sequence[str], shape: Shape) -> Iterator[str]:
    """The parts of a dotted path, each in its own spelling. Raises ValueError."""
    for index, part in enumerate(parts):
        if not isinstance(shape, Keys | Table):
            outer = shown(parts[index - 1])
            raise ValueError(_("{key} holds a value, and has no key {inner}", key=outer, inner=shown(part)))
        key = shape.key(part.strip())
        shape = shape.inner(key)
        yield key


def normalised(value: Any, shape: Shape, place: Place, faults: list[Fault]) -> Any:
    """The tree with each key in its own spelling. Unknown, repeated and clashing keys are faults."""
    if shape is None or value is None:
        return value
    if isinstance(shape, Listing):
        return _normalised_list(value, shape.entry, place, faults)
    if isinstance(value, Map):
        return _normalised_block(value, shape, place, faults)
    block = Map(place)
    if isinstance(shape, Keys) and shape.shorthand and not isinstance(value, Seq):
        block.put(shape.shorthand, value, place)
    else:
        message = values.not_a_block(value)
        if isinstance(shape, Keys):
            message = _("{cause}: the keys are {keys}", cause=message, keys=listing(map(term, shape.keys), 8))
        faults.append(Fault(place, message))
        block.unread = True
    return block


def _normalised_list(value: Any, shape: Keys, place: Place, faults: list[Fault]) -> Seq:
    entries = Seq(place)
    # `attacks: 2` means two attacks, not one that deals 2.
    if isinstance(value, int | float) or (isinstance(value, str) and value.strip().isdigit()):
        if value is not False:
            message = _("{value} is not a list: write each entry, as in [1d6, 1d6]", value=shown(value))
            faults.append(Fault(place, message if shape.shorthand else values.not_a_block(value)))
    elif not values.is_none(value):
        for entry, entry_place in entries_of(value, place):
            entries.put(normalised(entry, shape, entry_place, faults), entry_place)
    return entries


def _normalised_block(written: Map, shape: Keys | Table, place: Place, faults: list[Fault]) -> Map:
    block, texts = Map(place), _own_spellings(written, shape, faults)
    for key, text in texts.items():
        is_glued = written[text] is None and ":" in text  # `{hp:5}`, already reported
        value, where = text.partition(":")[2] if is_glued else written[text], written.places[text]
        block.put(key, normalised(value, shape.inner(key), where, faults), where)
    block.unread = written.unread
    if isinstance(shape, Keys) and shape.excluded:
        _settle_clashes(block, shape, {key for key in texts if texts[key] in written.inherited}, faults)
    return block


def _own_spellings(written: Map, shape: Keys | Table, faults: list[Fault]) -> dict[str, str]:
    """Each key, and how it was written. One written here wins over one that `<<` brought."""
    if isinstance(shape, Keys) and written.keys() <= shape.keys.keys():
        return {key: key for key in written}
    texts: dict[str, str] = {}
    first_spelled: dict[str, str] = {}
    mistyped = []
    for text in written:
        place = written.places[text]
        try:
            key = shape.key(text, suggest=len(faults) < _MOST_SUGGESTIONS)
        except ValueError as error:
            mistyped += [text] * (len(faults) < _MOST_SUGGESTIONS)
            faults.append(Fault(place, str(error)))
            continue
        key = first_spelled.setdefault(fold(key), key)
        if key not in texts or (texts[key] in written.inherited and text not in written.inherited):
            texts[key] = text
        elif text not in written.inherited:
            faults.append(given_twice(text, place, written.places[texts[key]]))
    # A mistyped key is read as the one that was meant, which is then checked and not said to be missing.
    for text in mistyped:
        meant = shape.meant(text) if isinstance(shape, Keys) else None
        if meant and isinstance(shape, Keys) and texts.keys().isdisjoint(shape.excluded.get(meant, ())):
            texts.setdefault(meant, text)
    return texts


def _settle_clashes(block: Map, shape: Keys, inherited: Set[str], faults: list[Fault]) -> None:
    """Of two keys that exclude each other, one that `<<` brought gives way. Otherwise it is a fault."""
    given = [key for key in block if key in shape.excluded]
    for pair in combinations(given, 2):
        first, second = pair
        if second not in shape.excluded[first] or not all(_is_set(block.get(key)) for key in pair):
            continue
        if (first in inherited) != (second in inherited):
            del block[first if first in inherited else second]
        else:
            faults.append(Fault(max(block.places[first], block.places[second]), both_given(first, second)))


def both_given(first: str, second: str) -> str:
    return _("{first} and {second} cannot both be given: keep one", first=term(first), second=term(second))


def _is_set(value: Any) -> bool:
    return not values.is_none(value) and not (isinstance(value, list) and not value)


def merged(base: Any, over: Any, shape: Shape) -> Any:
    """`over` laid on `base`, both normalised. It drops the keys that it excludes; None resets a key."""
    if not isinstance(over, Map) or not isinstance(shape, Keys | Table):
        return over
    block = base.copy() if isinstance(base, Map) else Map(over.place)
    block.unread |= over.unread
    if isinstance(shape, Keys) and block:
        for key in _dropped(block, over, shape):
            block.pop(key, None)
    rows = by_fold(block) if isinstance(shape, Table) and not over.keys() <= block.keys() else {}
    for written, value in over.items():
        key = rows.get(fold(written), written) if rows else written
        inner = shape.inner(key)
        # A table and its rows cannot be taken away, since creatures name them.
        if value is not None or not (isinstance(shape, Table) or isinstance(inner, Table)):
            block.put(key, merged(block.get(key), value, inner), over.places[written])
    return block


def _dropped(block: Map, over: Map, shape: Keys) -> list[str]:
    if shape.shorthand and len(over) == 1 and values.is_none(over.get(shape.shorthand, "given")):
        return list(block) if over[shape.shorthand] is not None else []
    given = [key for key, value in over.items() if _is_set(value)]
    dropped = [other for key in given for other in shape.excluded.get(key, ())]
    try:
        model = shape.model(over if "kind" in over else block) if shape.models else Block
    except ValueError:
        return dropped
    dropped += [other for key in given for other in model.displaces.get(key, ())]
    return dropped + [key for key in block if key not in model.model_fields] if "kind" in over else dropped
