"""Running pydantic on a tree, and turning its errors into faults with a file and a line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import ValidationError

from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.fields.blocks import Block, Refusal
from sim.fields.spellings import spoken_path, term
from sim.fields.tree import Map, place_of
from sim.language import _, listing
from sim.language.text import plain_signs, shown
from sim.scenario.validating.shapes import Keys, Listing, model_shape

Model = TypeVar("Model", bound=Block)
Owner = tuple[str, ...]
KeyPath = tuple[str | int, ...]
# As in `4d8+11 (29 hp)`, `14 (-1 size)`, `1d8+3/19-20`, `1d8/x3`, `+16/+11` or `15, touch 11`.
_PUBLISHED = re.compile(
    r"\d ?\(|\d ?/ ?(1\d ?- ?20|[x×+])|\d,? (plus|et|and|melee|touch|contact|hp|pv)\b|\d \w+ \("
)


def fault_at(tree: Any, keys: Sequence[object], owner: str | Owner, cause: str, place: Place) -> Fault:
    """`owner` leads to the tree, and `keys` on from there."""
    inner = (str(key + 1) if isinstance(key, int) else str(key) for key in keys if key != "[key]")
    path = tuple(filter(None, (*([owner] if isinstance(owner, str) else owner), *inner)))
    message = _("{path}: {cause}", path=spoken_path(path), cause=cause) if path else cause
    return Fault(place_of(tree, keys, place), message, tuple(map(str, path)), cause)


def mistakes_in(model: Block, block: Map, owner: Owner) -> list[Fault]:
    return [fault_at(block, [key], owner, message, block.place) for key, message in model.likely_mistakes()]


def validated(
    model: type[Model], block: Map, owner: str | Owner, context: Any = None, *, partial: bool = False
) -> Model:
    """`owner` is the path that messages give the block. A `partial` block may lack required keys."""
    given = _without_blanks(block)
    details: list[Any] = _lacking(model, given, ())
    try:
        result = model.model_validate(given, context=context)
        if not details:
            return result
    except ValidationError as error:
        details += error.errors()
    # Without its `kind`, a creature lacks all of a hero's keys, which is not what is wrong with it.
    partial |= "kind" not in given and any(detail["type"] == "extra_forbidden" for detail in details)
    raise ScenarioError(
        [
            _fault(detail, model, block, owner)
            for detail in details
            if detail["type"] not in ("missing", "lacking")
            or not (partial or _is_unread(block, detail["loc"]))
        ]
    )


def _without_blanks(tree: Any) -> Any:
    """A key with no value is left at its default."""
    if isinstance(tree, dict):
        return {
            key: value if isinstance(value, str) else _without_blanks(value)
            for key, value in tree.items()
            if value is not None
        }
    return [_without_blanks(value) for value in tree] if isinstance(tree, list) else tree


def _lacking(model: type[Block], given: Any, keys: KeyPath) -> list[Any]:
    """What the block, and those inside it, say that they lack, in the form of pydantic's errors."""
    if not isinstance(given, dict):
        return []
    refusal = model.lacks(given)
    found = [{"type": "lacking", "loc": keys, "ctx": {"error": refusal}}] if refusal else []
    for key, shape in model_shape(model).blocks.items():
        if key not in given:
            continue
        if isinstance(shape, Listing):
            for index, entry in enumerate(given[key]):
                found += _lacking(shape.entry.model({}), entry, (*keys, key, index))
        else:
            found += _lacking(shape.model({}), given[key], (*keys, key))
    return found


def _is_unread(tree: Any, keys: KeyPath) -> bool:
    for key in keys:
        if getattr(tree, "unread", False) or (isinstance(tree, dict) and key not in tree):
            break
        tree = tree[key]
    return bool(getattr(tree, "unread", False))


def _fault(detail: Any, model: type[Block], block: Map, owner: str | Owner) -> Fault:
    keys = list(detail["loc"])
    if isinstance(detail.get("input"), values.CommaSplit) and isinstance(keys[-1], int):
        keys.pop()  # both halves are one fault
    if detail["type"] in ("value_error", "lacking"):
        cause = detail["ctx"]["error"]
        keys += cause.keys if isinstance(cause, Refusal) else ()
        message = str(cause)
        if isinstance(written := detail.get("input"), str) and _PUBLISHED.search(plain_signs(written[:200])):
            message = _("{cause}. For published stat blocks, use sim import", cause=message)
    elif detail["type"] == "missing":
        message = _("the key {key} is missing", key=shown(term(keys.pop())))
    elif detail["type"] == "extra_forbidden":
        message = _(
            "a creature of kind {kind} has no such key: change its kind, or use {keys}",
            kind=term(model.model_fields["kind"].default),
            keys=listing(map(term, model.model_fields), most=20),
        )
    else:
        message = values.not_a_block(detail["input"])
    return fault_at(block, keys, owner, message, block.place)


def validated_kind(
    shape: Keys, block: Map, owner: str | Owner, context: Any, *, partial: bool = False
) -> Block:
    """With the model that the block's `kind` picks."""
    try:
        model = shape.model(block)
    except ValueError as error:
        faults = [fault_at(block, ["kind"], owner, str(error), block.place)]
    else:
        return validated(model, block, owner, context, partial=partial)
    # The kind is unknown. Its other values can still be checked, by a kind that has all its keys.
    others = block.only(key for key in block if key != "kind")
    for model in [model for model in shape.models.values() if others.keys() <= model.model_fields.keys()][:1]:
        with collecting(faults):
            validated(model, others, owner, context, partial=True)
    raise ScenarioError(faults)


class collecting:
    """Adds the faults raised inside to a list, and goes on. With a place, a ValueError is one too."""

    def __init__(self, faults: list[Fault], place: Place | None = None, owner: str | Owner = "") -> None:
        self._faults, self._place, self._owner = faults, place, owner

    def __enter__(self) -> None:
        return None

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        if isinstance(error, ScenarioError):
            self._faults += error.faults
        elif isinstance(error, ValueError) and self._place is not None:
            self._faults.append(fault_at(None, (), self._owner, str(error), self._place))
        else:
            return False
        return True


@contextmanager
def located(place: Place, owner: str | Owner = "") -> Iterator[None]:
    """Turns a reader's ValueError into a fault at that place."""
    faults: list[Fault] = []
    with collecting(faults, place, owner):
        yield
        return
    raise ScenarioError(faults)
