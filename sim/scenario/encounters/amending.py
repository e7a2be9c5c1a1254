"""Laying changes over a block. One such as `hp*=1.5` starts from the value that is in force there."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial
from math import floor
from typing import Any

from sim import limits
from sim.dice.notation import Dice
from sim.fields import values
from sim.fields.blocks import Block, Move, ends_of, value_under
from sim.fields.tree import Map
from sim.language import _
from sim.language.text import shown
from sim.scenario.encounters.changes import Change, Changes, Target, nested
from sim.scenario.validating.shapes import Keys, Shape, merged
from sim.scenario.validating.validation import Owner, located
from sim.systems.shared import or_nothing

Read = Callable[[Map], Block]
# (block, path, move) -> the paths to write, for a value that is worked out from others; or else None.
WorkedOut = Callable[[Any, str, Move], Mapping[str, object] | None]


class _NoValue(ValueError):
    """The key is neither given, nor has a default, nor follows from others."""


def patched(
    block: Map, changes: Changes, shape: Shape, read: Read, owner: Owner, worked_out: WorkedOut | None = None
) -> Map:
    """`read` validates the block, as the changes so far have left it."""
    for change in changes:
        if change.target.side and not has_key(block, change.target):
            continue
        if not change.target.operation:
            block = change.patch if change.replaces else merged(block, change.patch, shape)
        elif change.value is not None:
            model = read(block)
            with located(change.patch.place, owner):
                block = merged(block, _amendment(change, model, worked_out), shape)
    return block


def has_key(block: Map, target: Target) -> bool:
    """Whether a creature's kind has the key, and it has the block that the key is in."""
    if target.system is None:
        return True
    first, *deeper = target.keys
    try:
        is_of_its_kind = isinstance(target.shape, Keys) and first in target.shape.model(block).model_fields
    except ValueError:  # its kind is at fault, which building it will say
        return True
    return is_of_its_kind and not (deeper and or_nothing(block.get(first)) is None)


def _amendment(change: Change, model: Block, worked_out: WorkedOut | None) -> Map:
    keys, place = change.target.keys, change.patch.place
    if isinstance(inner := value_under(model, keys), Block) and inner.shorthand:
        keys += (inner.shorthand,)
    path, move, patch = ".".join(keys), partial(moved, change, ends_of(model, keys)), Map(place)
    try:
        written = worked_out(model, path, move) if worked_out else None
        if written is None:
            old = value_under(model, keys)
            written = {} if (new := move(old)) == old else {path: new}
    except _NoValue:
        if change.target.side:
            return patch
        raise
    for each, value in written.items():
        patch.take(nested(each.split("."), _as_typed(value), place))
    return patch


def _as_typed(value: object) -> object:
    if isinstance(value, Dice):
        return str(value)
    if isinstance(value, dict):
        return {key: _as_typed(entry) for key, entry in value.items()}
    return list(map(_as_typed, value)) if isinstance(value, tuple) else value


def moved(change: Change, ends: tuple[float, float], old: Any) -> Any:
    """A number, dice, or a list of either, once changed. It stops at the `ends`."""
    operation, operand = change.target.operation, values.exact(values.decimal(change.value))
    if old is None or old == ():
        raise _NoValue(_("there is no value here to start from: give it one with ="))
    if isinstance(old, Dice):
        if operation == "*" and (old.terms or old.marked):
            raise ValueError(_("dice cannot be multiplied: change their bonus with +=, or give other dice"))
        return old._replace(bonus=moved(change, (-limits.STAT, limits.STAT), old.bonus))
    if type(old) is tuple:
        return tuple(moved(change, ends, entry) for entry in old)
    if type(old) not in (int, float):
        raise ValueError(_("this holds no number or dice to start from: give its new value with ="))
    start = values.exact(old)
    new = start * operand if operation == "*" else start + operand if operation == "+" else start - operand
    if isinstance(old, float):
        return min(max(float(new), float(ends[0])), float(ends[1]))
    if operation != "*" and (operand.denominator != 1 or "%" in str(change.value)):
        message = _(
            "{value} is not a whole number: for half as much again, write *=1.5", value=shown(change.value)
        )
        raise ValueError(message)
    return int(min(max(floor(new + Fraction(1, 2)), ends[0]), ends[1]))
