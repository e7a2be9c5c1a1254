"""Changing a scenario's text where the parser found each value, so that all the rest stays as it was."""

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

__all__ = [
    "Key",
    "Route",
    "ScenarioText",
    "as_list",
    "as_written",
    "creature_route",
    "encounter_route",
    "means",
    "mentions",
    "moved",
    "value_at",
    "with_count",
    "with_stat",
    "with_value",
    "written_key",
]
