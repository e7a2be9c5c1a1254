"""Changing a scenario's text where the parser found each value, so that all the rest stays as it was.

It also gives the shapes of the format, from which an editor builds its forms.
"""

from sim.scenario.editing.keys import Key, Route, as_list, as_written, value_at, written_key
from sim.scenario.editing.revisions import (
    creature_route,
    encounter_route,
    means,
    mentions,
    moved,
    with_count,
    with_stat,
    with_value,
)
from sim.scenario.editing.scenario_text import ScenarioText
from sim.scenario.encounters.known import KnownAbilities
from sim.scenario.encounters.outfitter import Outfitter
from sim.scenario.validating.schema import (
    Rest,
    Situation,
    ability_shape,
    creature_shape,
    house_rules_shape,
    settings_shape,
    step_shape,
)
from sim.scenario.validating.shapes import Keys, Listing, Table, merged, model_shape, normalised

__all__ = [
    "Key",
    "Keys",
    "KnownAbilities",
    "Listing",
    "Outfitter",
    "Rest",
    "Route",
    "ScenarioText",
    "Situation",
    "Table",
    "ability_shape",
    "as_list",
    "as_written",
    "creature_route",
    "creature_shape",
    "encounter_route",
    "house_rules_shape",
    "means",
    "mentions",
    "merged",
    "model_shape",
    "moved",
    "normalised",
    "settings_shape",
    "step_shape",
    "value_at",
    "with_count",
    "with_stat",
    "with_value",
    "written_key",
]
