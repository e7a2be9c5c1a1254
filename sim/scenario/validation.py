"""Running pydantic on a tree, and turning its errors into faults with a file and a line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import ValidationError

from sim.errors import Fault, Place, ScenarioError
from sim.fields.blocks import Block, Refusal
from sim.fields.text import shown
from sim.language import _, listing
from sim.scenario.shapes import Keys
from sim.scenario.tree import Map, place_of

Model = TypeVar("Model", bound=Block)


def fault_at(tree: Any, keys: Sequence[object], owner: str, message: str, place: Place) -> Fault:
    path = [str(key + 1) if isinstance(key, int) else str(key) for key in keys if key != "[key]"]
    where = ".".join([owner, *path] if owner else path)
    return Fault(place_of(tree, keys, place), f"{where}: {message}" if where else message)


def validated(
    model: type[Model], block: Map, owner: str, context: Any = None, *, partial: bool = False
) -> Model:
    """`owner` is the path that messages give the block. A `partial` block may lack required keys."""
    try:
        return model.model_validate(_without_blanks(block), context=context)
    except ValidationError as error:
        details = [each for each in error.errors() if not (partial and each["type"] == "missing")]
        raise ScenarioError([_fault(detail, model, block, owner) for detail in details]) from None


def _without_blanks(tree: Any) -> Any:
    """A key with no value is left at its default."""
    if isinstance(tree, dict):
        return {
            key: value if isinstance(value, str) else _without_blanks(value)
            for key, value in tree.items()
            if value is not None
        }
    return [_without_blanks(value) for value in tree] if isinstance(tree, list) else tree


def _fault(detail: Any, model: type[Block], block: Map, owner: str) -> Fault:
    keys = list(detail["loc"])
    if detail["type"] == "value_error":
        cause = detail["ctx"]["error"]
        keys += cause.keys if isinstance(cause, Refusal) else ()
        message = str(cause)
    elif detail["type"] == "missing":
        message = _("the key {key} is missing", key=shown(keys.pop()))
    elif detail["type"] == "extra_forbidden":
        message = _(
            "a creature of kind {kind} has no such key: change its kind, or use {keys}",
            kind=model.model_fields["kind"].default,
            keys=listing(model.model_fields, most=20),
        )
    else:
        message = _("expected keys with their values here, not {value}", value=shown(detail["input"]))
    return fault_at(block, keys, owner, message, block.place)


def validated_kind(shape: Keys, block: Map, owner: str, context: Any, *, partial: bool = False) -> Block:
    """With the model that the block's `kind` picks."""
    try:
        model = shape.model(block)
    except ValueError as error:
        raise ScenarioError([fault_at(block, ["kind"], owner, str(error), block.place)]) from None
    return validated(model, block, owner, context, partial=partial)


@contextmanager
def located(place: Place, owner: str = "") -> Iterator[None]:
    """Turns a reader's ValueError into a fault at that place."""
    try:
        yield
    except ScenarioError:
        raise
    except ValueError as error:
        raise ScenarioError([fault_at(None, (), owner, str(error), place)]) from None


class collecting:
    """Adds the faults raised inside to a list, and goes on after the block."""

    def __init__(self, faults: list[Fault], place: Place | None = None, owner: str = "") -> None:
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
