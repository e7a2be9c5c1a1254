"""The sentences that say how figures were obtained."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Any

from sim.fields.blocks import (
    HOUSE_RULE,
    OPTION,
    RULING,
    SITUATION,
    TABLE,
    TACTIC,
    Block,
    settings_of,
    written_keys,
)
from sim.fields.spellings import term
from sim.language import _, later, listing, number
from sim.output.words import assignment, setting_value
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


def basis_of(encounters: Collection[Encounter], runner: Runner, varied: Collection[str] = ()) -> list[str]:
    """An answer's last lines: the trials, the settings that are not at their default, and whose blocks."""
    return [trials_note(runner), *rulings_notes(encounters, varied)]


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


def rulings_notes(encounters: Iterable[Encounter], varied: Collection[str] = ()) -> list[str]:
    """For each system, the settings that most fights have: the rulings and tactics in force, and any other
    that is not at its default, nor `varied` on purpose. Then the creatures that are built in."""
    encounters = list(encounters)
    fights = [(each.system, fight.settings) for each in encounters for fight in each.fights]
    blocks = {id(settings): (system, settings) for system, settings in fights}
    notes = {
        key: (system, *_settings_notes(system, block, varied)) for key, (system, block) in blocks.items()
    }
    by_use = Counter(notes[id(settings)] for _system, settings in fights).most_common()
    usual = {system: own for (system, *own), _count in reversed(by_use)}
    sentences = [note for system in SYSTEMS for note in usual.get(system, ())]
    if len(by_use) > len(usual):
        sentences.append(_("Some fights here have settings of their own."))
    return sentences + built_in_notes(encounters)


def _settings_notes(system: str, settings: Any, varied: Collection[str]) -> Iterator[str]:
    kinds = {each.name: each.kind for each in settings_of(SYSTEMS[system].settings)}

    def in_force(*wanted: str) -> str:
        return ", ".join(assignment(name, getattr(settings, name)) for name in kinds if kinds[name] in wanted)

    yield _(
        "{system} rulings and options: {rulings}.", system=system.upper(), rulings=in_force(RULING, OPTION)
    )
    yield _(
        "{system} tactics and house rules: {rules}.",
        system=system.upper(),
        rules=in_force(TACTIC, HOUSE_RULE),
    )
    if others := [
        assignment(path, value)
        for path, value in overridden(system, settings).items()
        if kinds[name := path.split(".")[1]] in (SITUATION, TABLE) and name not in varied
    ]:
        yield _("Other settings changed: {changes}.", changes=", ".join(others))


def counting_notes(encounters: Collection[Encounter], *, series: bool = True) -> list[str]:
    """How series and allies count, where there are any."""
    notes = []
    if series and any(len(each.steps) > 1 for each in encounters):
        notes.append(
            _(
                "A series counts as one fight, won if its last fight is; sim run --show fights gives "
                "each in turn."
            )
        )
    if any(each.allies for each in encounters):
        notes.append(_("Allies are left out of the life lost, of who goes down and of the grade."))
    return notes


def stat_block(creature: Any, leaving_out: Collection[str] = ()) -> str:
    stats = (
        (term(key), _stat(value)) for key, value in written_keys(creature).items() if key not in leaving_out
    )
    # A row may name its own key, as « armure de cuir » does.
    return ", ".join(value if value.startswith(f"{key} ") else f"{key} {value}" for key, value in stats)


def _stat(value: Any) -> str:
    if isinstance(value, Block):
        return f"[{stat_block(value)}]"
    return " / ".join(map(_stat, value)) if type(value) is tuple else setting_value(plain(value))


def described(member: Member, leaving_out: Collection[str] = ()) -> str:
    return f"{creature_name(member.name)} ({stat_block(member.creature, leaving_out)})"


def counted(member: Member) -> str:
    return (f"{member.copies} × " if member.copies > 1 else "") + described(member)


def creature_name(name: str) -> str:
    """Users' names stay as they are; the references' are ours to translate."""
    return _(_REFERENCES[name]) if name in _REFERENCES else name
