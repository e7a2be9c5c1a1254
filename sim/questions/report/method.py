"""The report's last section: how to repeat it, and under which rules."""

from collections import defaultdict
from collections.abc import Sequence

from sim.language import _, listing
from sim.output import words
from sim.output.answer import Table
from sim.output.method import overridden
from sim.output.path_words import path_name
from sim.output.words import setting_value
from sim.questions.report.section import Section
from sim.questions.rules.ask import rules
from sim.scenario import Encounter
from sim.version import __version__


def method_section(encounters: Sequence[Encounter], seed: int, command: str) -> Section:
    defaults = rules(system=sorted({each.system for each in encounters}))
    sentences = [
        _(
            "Made by Escarmouche {version}, with seed {seed}. The same version and seed give the same "
            "figures.",
            version=__version__,
            seed=seed,
        ),
        _("Brackets hold 95% intervals. Encounters share their dice, so their errors are not independent."),
    ]
    tables = [_overrides_table(encounters), *defaults.shown_tables(details=True)]
    return Section("method", _("Method"), sentences, tables, notes=defaults.basis[:2], command=command)


def _overrides_table(encounters: Sequence[Encounter]) -> Table:
    changed: dict[int, dict[str, object]] = {}
    users: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for each in encounters:
        if id(each.settings) not in changed:
            changed[id(each.settings)] = overridden(each.system, each.settings)
        for path, value in changed[id(each.settings)].items():
            users[path, setting_value(value)][each.name] = None
    columns = [
        (_("Setting"), [path_name(path) for path, _value in users]),
        (_("Value"), [value for _path, value in users]),
        (_("Encounters"), [listing(map(words.quoted, names)) for names in users.values()]),
    ]
    return Table(columns, _("The settings that are not at their default."))
