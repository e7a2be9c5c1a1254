"""The outline of a block, read from its pydantic model: which keys, tables and lists it holds.

`normalised` uses it to give every key its one spelling, and `merged` to lay one block over another.
"""

import typing
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from sim.errors import Fault, Place
from sim.fields import values
from sim.fields.blocks import Block
from sim.fields.spellings import spellings
from sim.fields.text import clean_name, fold, shown, suggestion
from sim.language import _
from sim.scenario.tree import Map, Seq, entries_of
from sim.scenario.yaml_reader import given_twice


@dataclass(eq=False)
class Keys:
    """A block with a fixed set of keys. It has several models if its `kind` picks among them."""

    keys: dict[str, "Shape"]
    models: Mapping[str, type[Block]] = field(default_factory=dict)

    @cached_property
    def spellings(self) -> dict[str, str]:
        return spellings(self.keys)

    def key(self, text: str) -> str:
        if text in self.keys:
            return text
        if fold(text) in self.spellings:
            return self.spellings[fold(text)]
        hint = _("put a space after the colon") if ":" in text else suggestion(text, self.spellings)
        raise ValueError(_("unknown key {key}: {hint}", key=shown(text), hint=hint))

    def model(self, block: Mapping[str, Any]) -> type[Block]:
        """Raises ValueError for an unknown kind."""
        if len(self.models) > 1 and block.get("kind") is not None:
            return self.models[values.one_of(*self.models)(block["kind"])]
        return next(iter(self.models.values()))

    @cached_property
    def shorthand(self) -> str | None:
        return self.model({}).shorthand if self.models else None

    @cached_property
    def exclusive(self) -> list[tuple[tuple[str, ...], ...]]:
        return [groups for model in self.models.values() for groups in model.exclusive]


@dataclass(eq=False)
class Table:
    """Rows that users may add to. A new row's name is kept as written."""

    row: "Shape"
    defaults: Mapping[str, Any] = field(default_factory=dict)

    @cached_property
    def spellings(self) -> dict[str, str]:
        return spellings(self.defaults)

    def key(self, text: str) -> str:
        name = clean_name(text)
        if name.lstrip("^+").isdecimal() and all(row.isdigit() for row in self.defaults):
            return str(values.whole(name.lstrip("^")))
        return self.spellings.get(fold(name), name)


@dataclass(eq=False)
class Listing:
    entry: Keys


Shape = Keys | Table | Listing | None  # None is a plain value, which pydantic reads


def shape_of(models: Mapping[str, type[Block]], tables: Mapping[str, Any] | None = None) -> Keys:
    keys = {
        name: _shape(info.annotation)
        for model in models.values()
        for name, info in model.model_fields.items()
    }
    for name, shape in keys.items():
        if isinstance(shape, Table):
            shape.defaults = (tables or {}).get(name, {})
    return Keys(keys, models)


@cache
def _block_shape(model: type[Block]) -> Keys:
    return shape_of({"": model})


def _shape(annotation: Any) -> Shape:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is None:
        is_block = isinstance(annotation, type) and issubclass(annotation, Block)
        return _block_shape(annotation) if is_block else None
    if origin is dict:
        return Table(_shape(arguments[1]))
    inner = _shape(arguments[0])
    return Listing(inner) if origin is tuple and isinstance(inner, Keys) else inner


def normalised(value: Any, shape: Shape, place: Place, faults: list[Fault]) -> Any:
    """The tree with each key in its own spelling. Unknown, repeated and clashing keys are faults."""
    if shape is None or value is None:
        return value
    if isinstance(shape, Listing):
        entries = Seq(place)
        for entry, entry_place in [] if values.is_none(value) else entries_of(value, place):
            entries.put(normalised(entry, shape.entry, entry_place, faults), entry_place)
        return entries
    block = Map(place)
    if not isinstance(value, Map):
        if isinstance(shape, Keys) and shape.shorthand and not isinstance(value, Seq):
            block.put(shape.shorthand, value, place)
        else:
            faults.append(
                Fault(place, _("expected keys with their values here, not {value}", value=shown(value)))
            )
        return block
    # A key written here wins over one that `<<` brought, however each is spelled.
    written: dict[str, str] = {}
    for text, entry in value.items():
        entry_place = value.places[text]
        try:
            key = shape.key(text)
        except ValueError as error:
            faults.append(Fault(entry_place, str(error)))
            continue
        if key in written and text in value.inherited:
            continue
        if key in written and written[key] not in value.inherited:
            faults.append(given_twice(text, entry_place, block.places[key]))
            continue
        written[key] = text
        inner = shape.keys[key] if isinstance(shape, Keys) else shape.row
        block.put(key, entry if inner is None else normalised(entry, inner, entry_place, faults), entry_place)
    if isinstance(shape, Keys) and shape.exclusive:
        for key in (
            [key for key, text in written.items() if text not in value.inherited] if value.inherited else ()
        ):
            for other in _excluded_by(key, shape):
                if written.get(other) in value.inherited:
                    block.pop(other, None)
        faults += _clashes(block, shape)
    return block


def _excluded_by(key: str, shape: Keys) -> Iterator[str]:
    for groups in shape.exclusive:
        if any(key in group for group in groups):
            yield from (other for group in groups if key not in group for other in group)


def _clashes(block: Map, shape: Keys) -> Iterator[Fault]:
    for groups in shape.exclusive:
        used = [
            key
            for group in groups
            for key in [key for key in group if key in block and _is_set(block[key])][:1]
        ]
        if len(used) > 1:
            message = _("{first} and {second} cannot both be given: keep one", first=used[0], second=used[1])
            yield Fault(max(block.places[key] for key in used[:2]), message)


def _is_set(value: Any) -> bool:
    return value != [] and not values.is_none(value)


def merged(base: Any, over: Any, shape: Shape) -> Any:
    """`over` laid on `base`, both normalised. It drops the keys that it excludes; None resets a key."""
    if not isinstance(over, Map) or not isinstance(shape, Keys | Table):
        return over
    block = base.copy() if isinstance(base, Map) else Map(over.place)
    if isinstance(shape, Keys) and block:
        for key in _dropped(block, over, shape):
            block.pop(key, None)
    for key, value in over.items():
        if isinstance(shape, Table):
            key, inner = (
                next((row for row in block if fold(row) == fold(key)), key) if key not in block else key,
                shape.row,
            )
        else:
            inner = shape.keys[key]
        if value is not None:
            block.put(key, value if inner is None else merged(block.get(key), value, inner), over.places[key])
        elif isinstance(shape, Keys) and not isinstance(inner, Table):
            block.pop(key, None)
    return block


def _dropped(block: Map, over: Map, shape: Keys) -> list[str]:
    given = [key for key, value in over.items() if _is_set(value)]
    dropped = [other for key in given for other in _excluded_by(key, shape)]
    if shape.shorthand in over and values.is_none(over[shape.shorthand]) and len(over) == 1:
        return list(block)
    if len(shape.models) > 1:
        try:
            model = shape.model({**block, **over})
        except ValueError:
            return dropped
        dropped += [model.displaces[key] for key in given if key in model.displaces]
        if "kind" in over:
            dropped += [key for key in block if key not in model.model_fields]
    return dropped
