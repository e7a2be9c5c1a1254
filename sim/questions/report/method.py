"""The report's last section: how to repeat it, and under which rules."""

from collections import defaultdict
from collections.abc import Sequence

from sim.fields.blocks import HOUSE_RULE, OPTION, RULING, TACTIC, settings_of
from sim.language import _, listing, number
from sim.output import words
from sim.output.answer import Table
from sim.output.method import overridden, usual_settings
from sim.output.words import path_name, setting_value
from sim.questions.report.remedies import CONFIRMING_TRIALS
from sim.questions.report.section import Section
from sim.questions.rules.tell import KIND_NAMES, fixed_rulings_table
from sim.running.runner import Runner
from sim.scenario import Encounter
from sim.systems.registry import SYSTEMS
from sim.version import __version__


def method_section(sections: Sequence[Section], encounters: Sequence[Encounter], runner: Runner) -> Section:
    systems = [name for name in SYSTEMS if any(each.system == name for each in encounters)]
    sections = [each for each in sections if each.trials]
    budgets = Table(
        [
            (_("Section"), [each.title for each in sections]),
            (_("Fights for each result"), [words.count(each.trials) for each in sections]),
        ],
        _("Trials. --trials sets one number for all."),
    )
    findings = [
        _(
            "Made by Escarmouche {version}, with seed {seed}. The same version and seed give the same "
            "figures.",
            version=__version__,
            seed=runner.seed,
        ),
        _("Brackets hold 95% intervals. Encounters share their dice, so their errors are not independent."),
        _(
            "A suggested change is solved for with some dice, then played up to {count} times with others. "
            "It is given only if its whole interval is then where it should be.",
            count=number(CONFIRMING_TRIALS),
        ),
        _(
            "A ruling is our own reading, where the rules are silent or disagree. An option is one that "
            "they offer."
        ),
    ]
    tables = [
        budgets,
        _rulings_table(systems),
        _overrides_table(encounters),
        *map(fixed_rulings_table, systems),
    ]
    return Section("method", _("Method"), findings, tables=[table for table in tables if table.length])


def _rulings_table(systems: Sequence[str]) -> Table:
    rows = [
        (name, each)
        for name in systems
        for each in settings_of(SYSTEMS[name].settings)
        if each.kind in (RULING, OPTION, TACTIC, HOUSE_RULE)
    ]
    columns = [
        (_("Setting"), [path_name(f"{name}.{each.name}") for name, each in rows]),
        (_("Value"), [setting_value(getattr(usual_settings(name), each.name)) for name, each in rows]),
        (_("Kind"), [_(KIND_NAMES[each.kind]) for _name, each in rows]),
        (_("What it does"), [_(each.help) for _name, each in rows]),
    ]
    return Table(
        columns, _("The rulings, options, tactics and house rules, wherever a file does not change them.")
    )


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
