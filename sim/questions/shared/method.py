"""The sentences that say how figures were obtained."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cache
from typing import Any

from sim.fields.blocks import OPTION, RULING, settings_of, written_keys
from sim.fields.spellings import term
from sim.language import _, later, listing, number
from sim.output.answer import Answer
from sim.questions.shared.words import assignment, setting_value
from sim.running.runner import Runner
from sim.scenario import Encounter, Member, default_settings, plain, validated
from sim.systems.registry import SYSTEMS
from sim.version import __version__

_REFERENCES = {
    "reference_hero": later("reference_hero"),
    "reference_fighter": later("reference_fighter"),
    "reference_opponent": later("reference_opponent"),
    "reference_boss": later("reference_boss"),
}


def trials_note(runner: Runner) -> str:
    return _(
        "{trials} fights each, seed {seed}, version {version}. Brackets hold 95% intervals.",
        trials=number(runner.trials),
        seed=runner.seed,
        version=__version__,
    )


@cache
def usual_settings(system: str) -> Any:
    return validated(SYSTEMS[system].settings, default_settings(system), system, default_settings(system))


def overridden(system: str, settings: Any) -> dict[str, object]:
    """The settings and table rows that are not at their default, by path."""
    usual = usual_settings(system)
    changed: dict[str, object] = {}
    for name in type(settings).model_fields:
        ours, theirs = getattr(settings, name), getattr(usual, name)
        if isinstance(ours, dict):
            changed |= {
                f"{system}.{name}.{row}": plain(value)
                for row, value in ours.items()
                if value != theirs.get(row)
            }
        elif ours != theirs:
            changed[f"{system}.{name}"] = plain(ours)
    return changed


def built_in_notes(encounters: Iterable[Encounter]) -> list[str]:
    """Names the creatures whose stat blocks are not the designer's, if any fight."""
    names = {
        member.name: None
        for each in encounters
        for member in each.members
        if member.name not in each.template.validator.creatures.own
    }
    sentence = _(
        "Built-in creatures, whose stat blocks are ours: {names}.", names=listing(map(term, names), most=40)
    )
    return [sentence] if names else []


def naming_built_ins(answer: Answer, encounters: Iterable[Encounter]) -> Answer:
    return replace(answer, method=[*answer.method, *built_in_notes(encounters)])


def rulings_notes(encounters: Iterable[Encounter], varied: Collection[str] = ()) -> list[str]:
    """The rulings in force, any other setting that is not at its default nor `varied` on purpose, and the
    creatures that are built in."""
    encounters = list(encounters)
    return [*_settings_notes(encounters, varied), *built_in_notes(encounters)]


def _settings_notes(encounters: list[Encounter], varied: Collection[str]) -> list[str]:
    notes = []
    for system, settings in {id(each.settings): (each.system, each.settings) for each in encounters}.values():
        names = [each.name for each in settings_of(SYSTEMS[system].settings) if each.kind in (RULING, OPTION)]
        rulings = ", ".join(assignment(name, getattr(settings, name)) for name in names)
        notes.append(_("{system} rulings and options: {rulings}.", system=system.upper(), rulings=rulings))
        others = {
            path: value
            for path, value in overridden(system, settings).items()
            if path.split(".")[1] not in (*names, *varied)
        }
        if others:
            changes = ", ".join(assignment(path, value) for path, value in others.items())
            notes.append(_("Other settings changed: {changes}.", changes=changes))
    notes = list(dict.fromkeys(notes))
    if len(notes) > 2 * len(SYSTEMS):
        return [*notes[:1], _("Other encounters here have settings of their own.")]
    return notes


def stat_block(creature: Any, leaving_out: Collection[str] = ()) -> str:
    return ", ".join(
        f"{term(key)} {setting_value(plain(value))}"
        for key, value in written_keys(creature).items()
        if key not in leaving_out
    )


def described(member: Member, leaving_out: Collection[str] = ()) -> str:
    return f"{creature_name(member.name)} ({stat_block(member.creature, leaving_out)})"


def counted(member: Member) -> str:
    return (f"{member.copies} × " if member.copies > 1 else "") + described(member)


def creature_name(name: str) -> str:
    """Users' names stay as they are; the references' are ours to translate."""
    return _(_REFERENCES[name]) if name in _REFERENCES else name
