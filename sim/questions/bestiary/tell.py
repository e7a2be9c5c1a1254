"""Stat blocks, and abilities read back in words."""

from collections.abc import Callable
from typing import Any

from sim.fields.blocks import Block, written_keys
from sim.fields.spellings import term
from sim.language import _
from sim.measuring.results import frame_of
from sim.output.ability_words import ability_name, ability_sentence, ability_table
from sim.output.answer import Answer, Table
from sim.output.method import keyed
from sim.output.words import setting_value
from sim.questions.bestiary.contents import Contents, Creature
from sim.scenario import plain
from sim.systems.registry import SYSTEMS


def tables(contents: Contents) -> list[Table]:
    found = []
    for system in SYSTEMS:
        own = {name: each for name, each in contents.creatures.items() if system in each.blocks}
        names = [term(name) if contents.is_built_in else name for name in own]
        summaries = [_summary(each, system) for each in own.values()]
        found.append(Table([(_("Creature"), names), (_("{system} block", system=system.upper()), summaries)]))
    return [*found, ability_table(contents.in_use().items())]


def abilities(contents: Contents, pages: dict[str, Callable[[], bytes]]) -> Answer:
    listed = contents.abilities | contents.in_use()
    rows = [
        {
            "ability": name,
            "french": term(name, "fr") if contents.is_built_in or name not in contents.abilities else name,
            "help": contents.help_of(name),
            **{system: ability_sentence(ability, system) for system in SYSTEMS},
        }
        for name, ability in listed.items()
    ]
    return Answer(
        frame_of(rows, ["ability", "french", "help", *SYSTEMS]),
        _("Abilities"),
        lambda: [ability_table(listed.items(), contents.help_of)],
        [] if listed else [_("No creature here has an ability, and none is defined.")],
        pages=pages,
    )


def unplayed_notes(contents: Contents) -> dict[str, dict[str, str]]:
    title = _("not played")
    return {
        name: {title: ", ".join(each.unplayed)} for name, each in contents.creatures.items() if each.unplayed
    }


def _summary(creature: Creature, system: str) -> str:
    kit = creature.kits[system]
    keys = {key: _brief(value) for key, value in written_keys(creature.blocks[system]).items()}
    keys["tags"] = " / ".join(map(ability_name, kit.tags))
    names = [ability_name(each.name) for each in kit.own]
    keys["abilities"] = " / ".join([*names, *(f"{each} ({_('not played')})" for each in creature.unplayed)])
    return keyed(keys)


def _brief(value: Any) -> str:
    if isinstance(value, Block):
        telling = (getattr(value, key, None) for key in ("weapon", "damage", "dice"))
        return getattr(value, "name", "") or setting_value(plain(next(filter(None, telling), None)))
    return " / ".join(map(_brief, value)) if type(value) is tuple else setting_value(plain(value))
