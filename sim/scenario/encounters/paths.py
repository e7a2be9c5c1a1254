"""Reading paths such as `foes.goblin`, `warrior.v1.hp` or `fights.tomb.foes.skeleton`."""

import re
from collections.abc import Sequence

from sim.fields.spellings import spelled, spellings, spoken, spoken_path
from sim.language import _
from sim.language.text import clean_name, did_you_mean, fold, nearest, plain_signs, shown
from sim.scenario.encounters.block_validator import BlockValidator
from sim.scenario.encounters.changes import Target
from sim.scenario.encounters.known import KnownAbilities, KnownCreatures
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
_HEADS = (*schema.CAMPS, *SYSTEMS, *_SITUATION, "fights", "abilities", "house_rules")
_STEP_HEADS = ("foes", *SYSTEMS, *_SITUATION, "rest")
_EVERYONE = {"every_hero": "party", "every_foe": "foes"}
_OPERATION = re.compile(r" ?([-−+*×]) ?=?$")


def read_path(text: str, validator: BlockValidator, steps: Sequence[WrittenStep] = ()) -> Target:
    """Raises ValueError. The name of a creature or of a step may itself hold dots."""
    path, creatures = clean_name(text), validator.creatures
    operation = _OPERATION.search(path)
    if not operation or path.endswith(tuple(f".{name}" for name in creatures.own if name[-1] == path[-1])):
        return _read_keys(text, path.split("."), validator, steps)
    target = _read_keys(text, path[: operation.start()].split("."), validator, steps)
    if target.lists_abilities or target.keys == ("tags",):
        raise ValueError(_("this holds no number or dice to start from: give its new value with ="))
    side = target.side if target.keys else "foes" if target.part == "foes" else "party"
    return target._replace(operation=plain_signs(operation[1]).replace("×", "*"), side=side)


def _read_keys(
    text: str, parts: list[str], validator: BlockValidator, steps: Sequence[WrittenStep]
) -> Target:
    creatures = validator.creatures
    cuts = [index for index in range(1, len(parts) - 1) if fold(parts[index]) in SYSTEMS]
    for cut in cuts:
        written, system = ".".join(parts[:cut]), fold(parts[cut])
        name, side = written.strip() and creatures.find(written), _everyone(written, creatures)
        if name or side:
            keys = tuple(path_keys(parts[cut + 1 :], schema.block_shape(system)))
            return Target("creature", keys, system, name or None, side=side)
    head = spellings(_HEADS).get(fold(parts[0]))
    if (trait := spelled(parts[-1], schema.TRAITS)) and (written := ".".join(parts[:-1])).strip():
        side = _everyone(written, creatures)
        return Target("creature", (trait,), None, None if side else creatures.name(written), side=side)
    if head == "abilities":
        return _ability_target(text, parts[1:], validator.abilities)
    if head == "house_rules" and parts[1:]:
        return Target(head, tuple(path_keys(parts[1:], schema.house_rules_shape())))
    if head == "fights":
        return _step_target(text, parts[1:], creatures, steps)
    if target := _target(head, parts[1:], creatures):
        return target
    if cuts and (near := nearest(parts[0], spoken(_EVERYONE))):
        raise _unknown_path(text, did_you_mean(".".join([near, *parts[1:]])))
    if cuts:
        creatures.name(".".join(parts[: cuts[0]]))
    raise _unknown_path(text, _hint(parts, creatures))


def _everyone(text: str, creatures: KnownCreatures) -> str | None:
    """The side that `every_hero` or `every_foe` stands for, unless a creature bears that name."""
    word = spelled(text, _EVERYONE)
    return _EVERYONE[word] if word and not creatures.find(text) else None


def _target(head: str | None, keys: list[str], creatures: KnownCreatures) -> Target | None:
    if head in schema.CAMPS:
        if (side := _everyone(".".join(keys), creatures)) == ("foes" if head == "foes" else "party"):
            return Target(head, (), side=side)
        name = creatures.name(".".join(keys)) if keys else None
        return Target(head, (name,) if name else (), creature=name)
    if head in SYSTEMS and keys:
        return Target("settings", tuple(path_keys(keys, schema.settings_shape(head))), head)
    if head == "rest":
        return Target(head, tuple(path_keys([head, *keys], schema.step_shape())))
    return Target("situation", (head,)) if head in _SITUATION and not keys else None


def _ability_target(text: str, parts: list[str], abilities: KnownAbilities) -> Target:
    if len(parts) < 2:
        raise _unknown_path(text, _("name an ability and its key, as in abilities.venom.save"))
    cut = next((cut for cut in range(len(parts) - 1, 1, -1) if abilities.find(".".join(parts[:cut]))), 1)
    target = Target("ability", (), ability=abilities.name(".".join(parts[:cut])))
    return target._replace(keys=tuple(path_keys(parts[cut:], target.shape)))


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
    if spelled(parts[0], ["house_rules"]):
        return did_you_mean(spoken_path(["house_rules", "party"]))
    if not owner and (head := nearest(parts[0], spellings(_HEADS))):
        return did_you_mean(".".join([spoken_path([head]), *parts[1:]]))
    return _("paths look like foes.goblin, warrior.v1.hp, v2.mode or max_rounds")
