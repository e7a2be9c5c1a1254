"""The JSON Schema of a scenario file, built from the same declarations that validate it."""

from typing import Any, NamedTuple

from sim import limits
from sim.fields.blocks import Block
from sim.fields.spellings import other_spellings
from sim.language import _
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import Keys, Listing, Shape, Table
from sim.systems.registry import SYSTEMS

Schema = dict[str, Any]
_TEXT = {"type": ["string", "number"]}


class _SameAs(NamedTuple):
    key: str


def json_schema() -> Schema:
    """No key of a creature is required, since `like` may give it."""
    definitions: Schema = {}
    for system in SYSTEMS:
        definitions[f"{system}_creature"] = _block(schema.block_shape(system), system)
        definitions[f"{system}_settings"] = _block(schema.settings_shape(system), system)
    settings = {
        system: _described(
            {"$ref": f"#/definitions/{system}_settings"}, _("{system} settings", system=system.upper())
        )
        for system in SYSTEMS
    }
    definitions["creature"] = _object(
        {"like": _described(_TEXT, _("Starts from another creature; keys given here override."))}
        | {system: {"$ref": f"#/definitions/{system}_creature"} for system in SYSTEMS}
    )
    definitions["encounter"] = _encounter(settings)
    top = {
        "format": _described(
            {"type": "integer", "minimum": 1, "maximum": schema.FORMAT}, _("The version of the file format.")
        ),
        "include": _described(
            _one_or_more({"type": "string"}), _("Files of creatures and settings, relative to this one.")
        ),
        "creatures": {"type": "object", "additionalProperties": {"$ref": "#/definitions/creature"}},
        "encounters": _one_or_more({"$ref": "#/definitions/encounter"}),
        "grades": _object(_properties(schema.Grades, {}, "")),
        **settings,
    }
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": _("An Escarmouche scenario")}
    document: Schema = _with_pointers(heading | _object(top) | {"definitions": definitions}, "#")
    return document


def _with_pointers(part: Any, pointer: str) -> Any:
    """Each other spelling of a key becomes a `$ref` to the key, now that its place is known."""
    if isinstance(part, list):
        return [_with_pointers(entry, f"{pointer}/{index}") for index, entry in enumerate(part)]
    if not isinstance(part, dict):
        return part
    return {
        key: {"$ref": f"{pointer}/{entry.key}"}
        if isinstance(entry, _SameAs)
        else _with_pointers(entry, f"{pointer}/{key}")
        for key, entry in part.items()
    }


def _encounter(settings: Schema) -> Schema:
    counts = {
        "type": "object",
        "additionalProperties": {"type": ["integer", "string"], "minimum": 0, "maximum": limits.SIDE},
    }
    side = _described(
        _one_or_more({"anyOf": [counts, _TEXT]}), _("Creatures, each with its count. Order matters.")
    )
    expect = schema.encounter_shape().keys["expect"]
    assert isinstance(expect, Keys)
    return _object(
        _properties(schema.Heading, {}, "")
        | dict.fromkeys(schema.SIDES, side)
        | _properties(schema.Situation, {}, "")
        | settings
        | {
            "sweep": _described(
                {"type": "object"}, _("Paths, each with a range or a list: every combination is run.")
            ),
            "expect": _described(
                _object({key: {} for key in expect.keys}), _("Ranges that sim verify checks.")
            ),
        }
    )


def _described(part: Schema, description: str) -> Schema:
    return (
        {"allOf": [part], "description": description}
        if "$ref" in part
        else part | {"description": description}
    )


def _one_or_more(entry: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": entry}, entry]}


def _object(properties: Schema) -> Schema:
    french = {other: _SameAs(key) for key in properties for other in other_spellings().get(key, ())}
    return {
        "type": "object",
        "properties": properties | {k: v for k, v in french.items() if k not in properties},
        "additionalProperties": False,
    }


def _block(shape: Keys, system: str) -> Schema:
    properties: Schema = {}
    for model in shape.models.values():
        for key, part in _properties(model, shape.keys, system).items():
            if key in properties and _checks(properties[key]) != _checks(part):
                part = {"anyOf": [properties[key], part], "description": properties[key]["description"]}
            properties[key] = part if "anyOf" in part or key not in properties else properties[key]
    return {"anyOf": [_object(properties), _TEXT]} if shape.shorthand else _object(properties)


def _checks(part: Schema) -> Schema:
    return {name: value for name, value in part.items() if name not in ("description", "default")}


def _properties(model: type[Block], shapes: dict[str, Shape], system: str) -> Schema:
    generated = model.model_json_schema()["properties"]
    properties = {}
    for key, field in model.model_fields.items():
        part = _part(generated[key], shapes.get(key), system) | {"description": _(field.description or "")}
        properties[key] = part | (
            {"default": field.default} if type(field.default) in (bool, int, float, str) else {}
        )
    return properties


def _part(generated: Schema, shape: Shape, system: str) -> Schema:
    if isinstance(shape, Keys):
        return _block(shape, system)
    if isinstance(shape, Listing):
        return _one_or_more(_block(shape.entry, system))
    if isinstance(shape, Table):
        row = _part(generated.get("additionalProperties", {}), shape.row, system)
        return {"type": "object", "additionalProperties": row}
    part = next((each for each in generated.get("anyOf", ()) if each != {"type": "null"}), generated)
    if part.get("type") == "array":
        return _one_or_more(_part(part["items"], None, system))
    kept = {name: part[name] for name in ("type", "minimum", "maximum", "enum", "examples") if name in part}
    if "enum" in kept:
        others = [other for value in kept["enum"] for other in other_spellings().get(value, [])[:1]]
        kept["enum"] = list(dict.fromkeys([*kept["enum"], *others]))
    if "table" in part:
        kept["examples"] = list(schema.default_settings(system)[part["table"]])
    return kept
