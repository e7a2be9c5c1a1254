"""The sentences that say how figures were obtained."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from sim.fields.blocks import Block, written_keys
from sim.fields.spellings import term
from sim.language import _, later, listing, number
from sim.output.ability_words import ability_name
from sim.output.path_words import path_in_words, value_in_words
from sim.output.words import Label, quoted, setting_value
from sim.running.runner import Runner
from sim.scenario import Encounter, Member, default_settings, plain, validated
from sim.systems.registry import SYSTEMS
from sim.version import __version__

_CHANGED = {
    True: later("{system} is played with {changes}."),
    False: later("Some {system} fights are played with {changes}."),
}


_HOUSE_RULES = {
    "party": later("House rules for the party: {names}."),
    "foes": later("House rules for the foes: {names}."),
}


def trials_note(runner: Runner) -> str:
    return _(
        "{trials} fights each, seed {seed}, version {version}. Intervals are at 95%.",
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
        each.label(member.name): None
        for each in encounters
        for member in each.members
        if each.is_built_in(member.name)
    }
    sentence = _("Built-in creatures, whose stat blocks are ours: {names}.", names=listing(names, most=40))
    return [sentence] if names else []


def unplayed_notes(members: Iterable[Member]) -> list[str]:
    """Names what a sheet lists for those who fight, and no ability defines."""
    holders: dict[str, dict[str, None]] = {}
    for member in members:
        for name in member.unplayed:
            holders.setdefault(name, {})[member.name] = None
    names = (f"{quoted(name)} ({listing(own, most=3)})" for name, own in holders.items())
    sentence = _("Not played, since no ability has that name: {names}.", names=listing(names, most=40))
    return [sentence] if holders else []


def rulings_notes(encounters: Iterable[Encounter], varied: Collection[str] = ()) -> list[str]:
    """The settings that are not at their default, nor `varied` on purpose; then the built-in creatures."""
    encounters = list(encounters)
    swept = {path for each in dict.fromkeys(each.template for each in encounters) for path in each.swept}
    notes = []
    for system in SYSTEMS:
        own = (each for each in encounters if each.system == system)
        blocks = {id(fight.settings): fight.settings for each in own for fight in each.fights}
        uses = Counter(
            words
            for block in blocks.values()
            for words in _settings_in_words(
                (path, value)
                for path, value in overridden(system, block).items()
                if path.split(".")[1] not in varied and not any(each.startswith(path) for each in swept)
            )
        )
        for everywhere, sentence in _CHANGED.items():
            if changes := [words for words, count in uses.items() if (count == len(blocks)) == everywhere]:
                notes.append(_(sentence, system=system.upper(), changes=listing(changes)))
    return (
        notes
        + list(_house_rules(encounters))
        + built_in_notes(encounters)
        + unplayed_notes(one for each in encounters for one in each.members)
    )


def _settings_in_words(changed: Iterable[tuple[str, object]]) -> Iterator[str]:
    tables: dict[str, None] = {}
    for path, value in changed:
        _system, name, *row = path.split(".")
        if row:
            tables[path_in_words(name)] = None
        else:
            yield value_in_words(path, value)
    if tables:
        yield _("your own {tables}", tables=listing(tables))


def _house_rules(encounters: Sequence[Encounter]) -> Iterator[str]:
    firsts = {each.template: each for each in encounters}.values()
    for side, sentence in _HOUSE_RULES.items():
        kits = [each.template.house_kit(side, each.changes) for each in firsts]
        uses = Counter(ability_name(rule.name) for kit in kits for rule in kit.own)
        names = (
            quoted(name) if count == len(kits) else _("{rule} in some fights", rule=quoted(name))
            for name, count in uses.items()
        )
        if uses:
            yield _(sentence, names=listing(names))


def counting_notes(encounters: Collection[Encounter]) -> list[str]:
    """How series and allies count, where there are any."""
    notes = []
    if any(len(each.steps) > 1 for each in encounters):
        notes.append(_("A series counts as one fight, won if its last fight is."))
    if any(each.allies for each in encounters):
        notes.append(_("Allies are left out of the life lost, of who goes down and of the grade."))
    return notes


def _keyed(block: Block, leaving_out: Collection[str] = ()) -> Iterator[str]:
    for key, value in written_keys(block).items():
        if key not in leaving_out:
            # A row may name its own key, as « armure de cuir » and « petit bouclier » do.
            yield text if term(key) in (text := _stat(value)).split() else f"{term(key)} {text}"


def _stat(value: Any) -> str:
    if isinstance(value, Block) and list(written_keys(value)) != [value.shorthand]:
        return f"[{', '.join(_keyed(value))}]"
    return " / ".join(map(_stat, value)) if type(value) is tuple else setting_value(plain(value))


def whole_block(member: Member, leaving_out: Collection[str] = ()) -> str:
    """His stats, then his tags and all his abilities, wherever those were listed."""
    unplayed = (f"{name} ({_('not played')})" for name in member.unplayed)
    names = {"tags": member.kit.tags, "abilities": [*(each.name for each in member.kit.own), *unplayed]}
    lists = (f"{term(key)} {' / '.join(map(ability_name, some))}" for key, some in names.items() if some)
    return ", ".join([*_keyed(member.creature, (*leaving_out, "abilities")), *lists])


def described(member: Member, label: Label = str, leaving_out: Collection[str] = ()) -> str:
    return f"{label(member.name)} ({whole_block(member, leaving_out)})"
