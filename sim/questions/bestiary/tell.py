"""Stat blocks, and abilities read back in words."""

from collections.abc import Callable

from sim.fields.spellings import term
from sim.language import _
from sim.measuring.results import frame_of
from sim.output.ability_words import ability_sentence, ability_table
from sim.output.answer import Answer, Table
from sim.output.method import whole_block
from sim.questions.bestiary.contents import Contents
from sim.scenario import Member
from sim.systems.registry import SYSTEMS


def tables(contents: Contents) -> list[Table]:
    found = []
    for system in SYSTEMS:
        own = {name: each for name, each in contents.creatures.items() if system in each.blocks}
        names = [term(name) if contents.is_built_in else name for name in own]
        members = (
            Member(name, 1, each.blocks[system], each.kits[system], each.unplayed)
            for name, each in own.items()
        )
        summaries = list(map(whole_block, members))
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
