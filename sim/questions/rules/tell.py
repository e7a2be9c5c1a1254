"""Every setting, and the rulings that have no switch."""

import pandas as pd

from sim.fields.blocks import settings_of
from sim.fields.spellings import term
from sim.language import _
from sim.output.answer import Answer, Table
from sim.output.words import KIND_NAMES, rows_of, setting_value
from sim.systems.registry import SYSTEMS

_LONGEST_DEFAULT = 20


def present(frame: pd.DataFrame) -> Answer:
    def tables() -> list[Table]:
        return [
            table
            for name in frame["system"].unique()
            for table in (_settings_table(frame, name), fixed_rulings_table(name))
        ]

    method = [
        _(
            "A ruling is our own reading, where the rules are silent or disagree. An option is one that "
            "they offer."
        ),
        _("A tactic is how a side chooses to fight. A house rule is one that tables often add."),
        _(
            "Set any of them in a scenario's v1 or v2 block, or with --set. --format json gives the tables "
            "in full."
        ),
    ]
    return Answer(frame, _("Rules"), tables, basis=method)


def _settings_table(frame: pd.DataFrame, system: str) -> Table:
    rows = rows_of(frame[frame["system"] == system])
    defaults = [setting_value(row["default"]) for row in rows]
    choices = {each.name: each.values for each in settings_of(SYSTEMS[system].settings)}
    others = [[value for value in choices[row["setting"]] if value != row["default"]] for row in rows]
    columns = [
        (_("Setting"), [term(row["setting"]) for row in rows]),
        (_("Default"), [text if len(text) < _LONGEST_DEFAULT else _("built in") for text in defaults]),
        (_("Other values"), [", ".join(map(setting_value, each)) for each in others]),
        (_("Kind"), [_(KIND_NAMES[row["kind"]]) for row in rows]),
        (_("What it does"), [row["description"] for row in rows]),
    ]
    return Table(columns, _("{system} settings", system=system.upper()))


def fixed_rulings_table(system: str) -> Table:
    rulings = SYSTEMS[system].fixed_rulings
    columns = [(_("Rule"), list(rulings)), (_("Our reading"), [_(text) for text in rulings.values()])]
    return Table(columns, _("{system} rulings that have no switch", system=system.upper()))
