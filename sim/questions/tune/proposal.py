"""The changes as edits of the designer's own file."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from pathlib import Path
from typing import Any

from sim.errors import collected_warnings
from sim.fields.spellings import Verbatim
from sim.language import _
from sim.questions.tune.trying import Revision
from sim.scenario import CAMPS, Encounter, Target, confined, load, refuse
from sim.scenario.editing import (
    Route,
    ScenarioText,
    as_list,
    encounter_route,
    moved,
    with_count,
    with_stat,
    with_value,
)

Edit = Callable[[ScenarioText], ScenarioText]


def edits_of(revision: Revision) -> list[Edit]:
    """Each can be made without the others."""
    return [
        partial(_edited, knob.target, knob.owner and knob.owner[1], value) for knob, value in revision.items()
    ]


def _edited(target: Target, encounter: str | None, value: Any, text: ScenarioText) -> ScenarioText:
    value = list(value) if isinstance(value, tuple) else text.word(value) if isinstance(value, str) else value
    system = (target.system,) if target.system else ()
    if target.part == "creature":
        return with_stat(text, str(target.creature), (*system, *target.keys), value)
    places: list[Route] = [()]
    if target.ability:
        places = [("abilities", Verbatim(target.ability))]
        text = text if text.has(*places[0]) else text.put(places[0], {"like": Verbatim(target.ability)})
    elif encounter:
        places = [(*encounter_route(text, encounter), *(("fights", target.step - 1) if target.step else ()))]
    else:  # a setting, which an encounter may have for itself
        routes = (("encounters", index) for index in range(len(as_list(text.at("encounters")))))
        places += [route for route in routes if text.has(*route, *system, *target.keys)]
    if target.part in CAMPS:
        return with_count(text, (*places[0], target.part), target.keys[0], value)
    for place in places:
        text = with_value(text, (*place, *system), target.shape, target.keys, value)
    return text


def proposed(source: Path, destination: Path, edits: Sequence[Edit], promised: Sequence[Encounter]) -> bytes:
    """It is read back, so that no file is written whose fights are not those that were measured."""
    text = reduce(lambda text, edit: edit(text), edits, ScenarioText.read(source))
    with confined(Path(source.resolve().anchor), {source: text.data}), collected_warnings():
        if [each.setup for each in load(source)] != [each.setup for each in promised]:
            raise refuse(source, _("these changes cannot be written in this file: make them by hand"))
    return moved(text, source.parent, destination.parent).data
