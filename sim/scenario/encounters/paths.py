"""Reading paths such as `foes.goblin`, `warrior.v1.hp` or `fights.tomb.foes.skeleton`."""

from collections.abc import Sequence

from sim.fields.spellings import spellings, spoken_path
from sim.language import _
from sim.language.text import clean_name, did_you_mean, fold, nearest, shown
from sim.scenario.encounters.changes import Target
from sim.scenario.encounters.known_creatures import KnownCreatures
from sim.scenario.encounters.steps import (
    UnknownStep,
    WrittenStep,
    find_step,
    listed_steps,
    refuse_in_one_fight,
    unknown_step,
)
from sim.scenario.validating import schema
from sim.scenario.validating.shapes import path_keys
from sim.systems.registry import SYSTEMS

_SITUATION = tuple(schema.Situation.model_fields)
_HEADS = (*schema.CAMPS, *SYSTEMS, *_SITUATION, "fights")
_STEP_HEADS = ("foes", *SYSTEMS, *_SITUATION, "rest")


def read_path(text: str, creatures: KnownCreatures, steps: Sequence[WrittenStep] = ()) -> Target:
    """Raises ValueError. The name of a creature or of a step may itself hold dots."""
    parts = clean_name(text).split(".")
    cuts = [index for index in range(1, len(parts) - 1) if fold(parts[index]) in SYSTEMS]
    for cut in cuts:
        if (written := ".".join(parts[:cut])).strip() and (name := creatures.find(written)):
            system = fold(parts[cut])
            return Target(
                "creature", tuple(path_keys(parts[cut + 1 :], schema.block_shape(system))), system, name
            )
    head = spellings(_HEADS).get(fold(parts[0]))
    if head == "fights":
        return _step_target(text, parts[1:], creatures, steps)
    if target := _target(head, parts[1:], creatures):
        return target
    if cuts:
        creatures.name(".".join(parts[: cuts[0]]))
    raise _unknown_path(text, _hint(parts, creatures))


def _target(head: str | None, keys: list[str], creatures: KnownCreatures) -> Target | None:
    if head in schema.CAMPS:
        name = creatures.name(".".join(keys)) if keys else None
        return Target(head, (name,) if name else (), creature=name)
    if head in SYSTEMS and keys:
        return Target("settings", tuple(path_keys(keys, schema.settings_shape(head))), head)
    if head == "rest":
        return Target(head, tuple(path_keys([head, *keys], schema.step_shape())))
    return Target("situation", (head,)) if head in _SITUATION and not keys else None


def _step_target(
    text: str, parts: list[str], creatures: KnownCreatures, steps: Sequence[WrittenStep]
) -> Target:
    heads = spellings(_STEP_HEADS)
    cuts = [cut for cut in range(1, len(parts)) if fold(parts[cut]) in heads]
    for cut in cuts:
        step = find_step(".".join(parts[:cut]), steps)
        if step and (target := _target(heads[fold(parts[cut])], parts[cut + 1 :], creatures)):
            _refuse_other_kind(step, target, steps)
            if target.part == "settings":
                refuse_in_one_fight(target.keys[0])
            return target._replace(step=step.number)
    if cuts and not find_step(name := ".".join(parts[: cuts[0]]), steps):
        raise unknown_step(name, steps)
    raise _unknown_path(text, _("in a series, paths look like fights.1.foes.goblin or fights.2.rest.hp"))


def _refuse_other_kind(step: WrittenStep, target: Target, steps: Sequence[WrittenStep]) -> None:
    if step.foes is None and target.part != "rest":
        fights = listed_steps(steps, rests=False)
        raise UnknownStep(
            _(
                "step {number} is a rest, since rests count too: the fights are {names}",
                number=step.number,
                names=fights,
            )
        )
    if step.foes is not None and target.part == "rest":
        rests = listed_steps(steps, rests=True)
        hint = _("rests are at {names}", names=rests) if rests else _("this series has no rest")
        raise UnknownStep(_("step {number} is a fight: {hint}", number=step.number, hint=hint))


def _unknown_path(text: str, hint: str) -> ValueError:
    return ValueError(_("unknown path {path}: {hint}", path=shown(text), hint=hint))


def _hint(parts: list[str], creatures: KnownCreatures) -> str:
    owner = creatures.find(".".join(parts[:-1])) if ".".join(parts[:-1]).strip() else None
    for system in SYSTEMS:
        shape = schema.block_shape(system) if owner else schema.settings_shape(system)
        if (owner or len(parts) == 1) and (key := shape.spellings.get(fold(parts[-1]))):
            return did_you_mean(spoken_path([*([creatures.key(owner)] if owner else []), system, key]))
    if not owner and (head := nearest(parts[0], spellings(_HEADS))):
        return did_you_mean(".".join([spoken_path([head]), *parts[1:]]))
    return _("paths look like foes.goblin, warrior.v1.hp, v2.mode or max_rounds")
