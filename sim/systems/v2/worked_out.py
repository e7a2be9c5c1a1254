"""Changing a value of a V2 creature that follows from its other keys, such as the wounds of its DdM."""

from collections.abc import Mapping

from sim.fields.blocks import Move
from sim.systems.v2 import schema
from sim.systems.v2.profiles import Creature, power_of, profile


def amend(
    creature: Creature, path: str, move: Move, settings: schema.Settings
) -> Mapping[str, object] | None:
    value = _defaults(creature, settings).get(path)
    if value is None or path not in type(creature).model_fields:
        return None
    # To give an extra the wounds that it has already would make it tough.
    return {} if (new := move(value)) == value else {path: new}


def _defaults(creature: Creature, settings: schema.Settings) -> dict[str, object]:
    if isinstance(creature, schema.DemiBoss):
        return {"power": power_of(creature), "wounds": creature.wounds or creature.ddm}
    hero = profile(creature, settings.model_copy(update={"bonus_dice": 0}), "party")
    if isinstance(creature, schema.Boss):
        return {"dice": creature.pool, "parry": hero.parry_pool}
    targets = creature.targets or settings.targets
    return {"parry": hero.parry_pool, "acrobatics": hero.acrobatics_pool, "targets": targets}
