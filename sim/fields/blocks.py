"""Blocks of keys, validated by pydantic. Each key is declared once, with its default and its help."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, NamedTuple, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, WithJsonSchema

from sim import limits
from sim.dice.notation import Dice
from sim.fields import values
from sim.fields.spellings import spelled

REQUIRED: Any = ...
SITUATION, RULING, OPTION, TABLE = "situation", "ruling", "option", "table"
TACTIC, HOUSE_RULE = "tactic", "house_rule"
Move = Callable[[Any], Any]  # from the value in force to the new one, as `hp*=1.5` asks


class Refusal(ValueError):
    """A fault that shows only once values are put together. `keys` leads to the value at fault."""

    def __init__(self, message: str, *keys: str) -> None:
        super().__init__(message)
        self.keys = keys


class Block(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    # Groups of keys, of which a block uses one at most. An override drops the other groups' keys.
    exclusive: ClassVar[tuple[tuple[tuple[str, ...], ...], ...]] = ()
    # Keys that an override of another key drops, though a block may give both.
    displaces: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # The key that a plain value in place of the block stands for.
    shorthand: ClassVar[str | None] = None

    @classmethod
    def lacks(cls, given: Mapping[str, Any]) -> Refusal | None:
        """A key that it needs. This looks at the keys as written, so that a bad value does not hide it."""
        return None

    def likely_mistakes(self) -> Iterator[tuple[str, str]]:
        """Keys whose value is allowed but probably not what was meant, each with a warning."""
        return iter(())

    def held_back(self, friends: Sequence[Any], settings: Any) -> Iterator[tuple[str, str]]:
        """A creature's keys that it can hardly use beside those of its side, each with a warning."""
        return iter(())


def written_keys(block: Block) -> dict[str, Any]:
    """The keys that were given, in the order of their declaration."""
    return {name: getattr(block, name) for name in type(block).model_fields if name in block.model_fields_set}


def value_under(value: Any, keys: Iterable[str]) -> Any:
    """What the keys lead to in a validated block, or None."""
    for key in keys:
        if isinstance(value, dict):
            rows = {str(row): entry for row, entry in value.items()}
            value = rows.get(spelled(key, rows) or key)
        else:
            value = getattr(value, key, None)
    return value


def ends_of(block: Block, keys: Sequence[str]) -> tuple[float, float]:
    """The least and the most that the keys' value may be, as its declaration tells editors."""
    parts: list[Any] = []
    for depth, name in enumerate(keys):
        holder = value_under(block, keys[:depth])
        if isinstance(holder, Block) and (field := type(holder).model_fields.get(name)):
            parts = [field.annotation, *field.metadata]
    schema: dict[str, Any] = {}
    for part in parts:  # it grows, so that the innermost declaration comes last
        parts += get_args(part)
        schema = part.json_schema or {} if isinstance(part, WithJsonSchema) else schema
    return schema.get("minimum", schema.get("lowest", -limits.STAT)), schema.get("maximum", limits.STAT)


def key(default: Any, help_text: str, kind: str | None = None, tries: tuple[object, ...] = ()) -> Any:
    """Declare a key. A setting has a `kind`; `tries` are a ruling's values, where it has no fixed list."""
    extra: dict[str, Any] | None = {"kind": kind, "tries": list(tries)} if kind else None
    return Field(default, description=help_text, json_schema_extra=extra)


class Setting(NamedTuple):
    name: str
    default: Any
    kind: str
    help: str
    values: tuple[object, ...]  # empty where any number or table will do


def settings_of(block: type[Block]) -> list[Setting]:
    settings = []
    for name, field in block.model_fields.items():
        extra: Any = field.json_schema_extra
        schemas = [each.json_schema or {} for each in field.metadata if isinstance(each, WithJsonSchema)]
        listed_values = [False, True] if field.annotation is bool else schemas and schemas[0].get("enum")
        choices = tuple(extra["tries"] or listed_values or ())
        settings.append(Setting(name, field.default, extra["kind"], field.description or "", choices))
    return settings


def reads(reader: Callable[..., Any], *json_types: str, **schema: Any) -> tuple[Any, Any]:
    """Annotations for a value that `reader` reads, and that editors check against the schema."""
    return PlainValidator(reader), WithJsonSchema(schema | ({"type": list(json_types)} if json_types else {}))


def whole(least: int | None = None, limit: int = limits.STAT) -> tuple[Any, Any]:
    lowest = -limit if least is None else least
    return reads(
        lambda value: values.whole(value, least, limit), "integer", "string", minimum=lowest, maximum=limit
    )


def choice(*names: str) -> tuple[Any, Any]:
    return reads(values.one_of(*names), enum=list(names))


def or_none(reader: Callable[[object], Any]) -> Callable[[object], Any]:
    return lambda value: None if values.is_none(value) else reader(value)


def listed(limit: int = limits.ATTACKS) -> BeforeValidator:
    """A list, or one entry alone."""

    def read(value: object) -> object:
        if isinstance(value, str) and ", " in value:  # a list without its brackets
            value = value.split(", ")
        entries = list(value) if isinstance(value, list | tuple) else [] if values.is_none(value) else [value]
        if len(entries) > limit:
            raise ValueError(values.too_many_entries(len(entries), limit))
        return entries

    return BeforeValidator(read)


Whole = Annotated[int, *whole()]
Count = Annotated[int, *whole(0)]
Positive = Annotated[int, *whole(1)]
# It may be typed with its minus sign, so editors are given no minimum.
Penalty = Annotated[int, *reads(lambda value: abs(values.whole(value)), "integer", "string", lowest=0)]
Share = Annotated[float, *reads(values.share, "number", "string", minimum=0, maximum=1)]
Switch = Annotated[bool, *reads(values.switch, "boolean", "string")]
Name = Annotated[str, *reads(values.name, "string", "number")]
DiceValue = Annotated[Dice, *reads(values.dice, "string", "integer")]
