"""The JSON Schema of a scenario file: pydantic's own, widened to what people may type."""

from functools import reduce
from operator import or_
from typing import Annotated, Any

from pydantic import create_model
from pydantic.json_schema import GenerateJsonSchema

from sim import limits
from sim.abilities.schema import Ability, Names
from sim.fields.blocks import Block, Name, key, whole
from sim.fields.spellings import other_spellings
from sim.language import _
from sim.scenario.validating import schema
from sim.systems.registry import SYSTEMS

Schema = dict[str, Any]
Side = tuple[dict[str, Annotated[int, *whole(0, limits.SIDE)]] | Name, ...]


def json_schema() -> Schema:
    pointer = "#/definitions/{model}"
    document = _file().model_json_schema(ref_template=pointer, schema_generator=_AsTyped)
    document["definitions"] = document.pop("$defs")
    blocks = {pointer.format(model=name): block for name, block in document["definitions"].items()}
    for place, block in (blocks | {"#": document}).items():
        for name in list(block["properties"]):
            if (name in ("give", "abilities") and place != "#") or place.endswith("/house_rules"):
                block["properties"][name] = _or_in_place(block["properties"][name], pointer)
            for other in other_spellings().get(name, ()):
                block["properties"].setdefault(other, {"$ref": f"{place}/properties/{name}"})
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": _("An Escarmouche scenario"),
        **document,
    }


def _or_in_place(names: Schema, pointer: str) -> Schema:
    """An ability may be written where its name could be, alone or under a name."""
    ability = {"$ref": pointer.format(model="ability")}
    one = [{"type": ["string", "number"]}, ability, {"type": "object", "additionalProperties": ability}]
    return names | {"anyOf": [*one, {"type": "array", "items": {"anyOf": one}}]}


def _file() -> Any:
    """Only editors need the outer blocks as models: we read them key by key, to show all faults at once."""
    settings = {
        name: (each.settings, _("{system} settings", system=name.upper())) for name, each in SYSTEMS.items()
    }
    side = (Side, _("Creatures, each with its count."))
    ability: Any = _model(
        "ability",
        Ability,
        like=(Name, _("Starts from another ability; keys given here override.")),
        name=(Name, _("What results and paths call an ability that is written in place.")),
        help=(Name, _("A note for whoever reads the file.")),
    )
    house_rules = (
        _model("house_rules", **dict.fromkeys(schema.SIDES, (Names, None))),
        _("Abilities that everyone on a side has."),
    )
    creature: Any = _model(
        "creature",
        like=(Name, _("Starts from another creature; keys given here override.")),
        level=(
            Annotated[int, *whole(0)],
            _("A hero's level, which no rule reads. The chapter has a row for each."),
        ),
        tags=(Names, _("Bare names, such as undead, that abilities look for.")),
        abilities=(Names, _("The abilities that it has in every system.")),
        **{name: (reduce(or_, each.creatures.values()), None) for name, each in SYSTEMS.items()},
    )
    step: Any = _model(
        "step",
        schema.Situation,
        name=(Name, _("What results and paths call this fight or rest.")),
        foes=side,
        rest=(schema.Rest, _("A rest, in place of a fight: the share of hit points regained, or a block.")),
        **settings,
    )
    encounter: Any = _model(
        "encounter",
        (schema.Heading, schema.Situation),
        sweep=(dict[str, Any], _("Paths, each with a range or a list: every combination is run.")),
        expect=(
            _model("expect", **dict.fromkeys(schema.EXPECTED, (Any, None))),
            _("Ranges that sim verify checks."),
        ),
        **dict.fromkeys(schema.SIDES, side),
        allies=(Side, _("They fight beside the party, and are left out of its losses.")),
        fights=(tuple[step, ...], _("A series of fights and rests, in place of foes.")),
        house_rules=house_rules,
        **settings,
    )
    return _model(
        "file",
        format=(Annotated[int, *whole(1, schema.FORMAT)], _("The version of the file format.")),
        include=(tuple[str, ...], _("Files of creatures and settings, relative to this one.")),
        abilities=(dict[str, ability], None),
        house_rules=house_rules,
        creatures=(dict[str, creature], None),
        encounters=(tuple[encounter, ...], None),
        grades=(schema.Grades, None),
        **settings,
    )


def _model(title: str, bases: Any = Block, /, **keys: Any) -> Any:
    fields: Any = {name: (kind, key(None, help_text)) for name, (kind, help_text) in keys.items()}
    return create_model(title, __base__=bases, **fields)


class _AsTyped(GenerateJsonSchema):
    def model_schema(self, core: Any) -> Schema:
        """No key is required, since `like` may give it. A plain value may stand for a block."""
        properties = super().model_schema(core)["properties"]
        for part in properties.values():
            if "description" in part:
                part["description"] = _(part["description"])
        types = ["object", "string", "number"] if core["cls"].shorthand else "object"
        return {"type": types, "properties": properties, "additionalProperties": False}

    def tuple_schema(self, core: Any) -> Schema:
        """One entry may stand for a list."""
        entries = super().tuple_schema(core)
        return {"anyOf": [entries, entries["items"]]} if "items" in entries else entries

    def default_schema(self, core: Any) -> Schema:
        is_plain = type(core.get("default")) in (bool, int, float, str)
        return super().default_schema(core) if is_plain else self.generate_inner(core["schema"])

    def generate_inner(self, core: Any) -> Schema:
        """Choices are offered in French too, and a table's rows as examples."""
        part = {
            name: value
            for name, value in super().generate_inner(core).items()
            if name not in ("kind", "tries", "lowest")
        }
        if "enum" in part:
            french = [other for value in part["enum"] for other in other_spellings().get(value, ())]
            part["enum"] = list(dict.fromkeys([*part["enum"], *french]))
        if table := part.pop("table", None):
            part["examples"] = [
                row for name in SYSTEMS for row in schema.default_settings(name).get(table, ())
            ]
        return part

    def field_title_should_be_set(self, _core: Any) -> bool:
        return False
