from sim.analysis.results import frame_of
from sim.commands.options import option
from sim.fields import values
from sim.fields.blocks import OPTION, RULING, SITUATION, TABLE, settings_of
from sim.fields.spellings import term
from sim.language import _, later
from sim.reporting.answer import Answer, Table
from sim.reporting.views.method import usual_settings
from sim.reporting.words import rows_of, setting_value
from sim.scenario.sweeps import plain
from sim.systems.registry import SYSTEMS

KIND_NAMES = {
    SITUATION: later("situation"),
    RULING: later("ruling"),
    OPTION: later("option"),
    TABLE: later("table"),
}
_LONGEST_DEFAULT = 45


def rules(*, system: str | None = None) -> Answer:
    """Every setting, with its default, its kind and what it does."""
    systems = [option("system", values.one_of(*SYSTEMS), system)] if system else list(SYSTEMS)
    frame = frame_of(
        [
            {
                "system": name,
                "setting": setting.name,
                "default": plain(getattr(usual, setting.name)),
                "values": ", ".join(str(value).lower() for value in setting.values) or None,
                "kind": setting.kind,
                "description": _(setting.help),
                "french": term(setting.name, "fr"),
            }
            for name in systems
            for usual in [usual_settings(name)]
            for setting in settings_of(SYSTEMS[name].settings)
        ]
    )

    def tables() -> list[Table]:
        return [table for name in systems for table in (settings_table(name), fixed_rulings_table(name))]

    def settings_table(name: str) -> Table:
        rows = rows_of(frame[frame["system"] == name])
        defaults = [setting_value(row["default"]) for row in rows]
        choices = {each.name: each.values for each in settings_of(SYSTEMS[name].settings)}
        others = [[value for value in choices[row["setting"]] if value != row["default"]] for row in rows]
        columns = [
            (_("Setting"), [term(row["setting"]) for row in rows]),
            (_("Default"), [text if len(text) < _LONGEST_DEFAULT else _("built in") for text in defaults]),
            (_("Other values"), [", ".join(map(setting_value, each)) for each in others]),
            (_("Kind"), [_(KIND_NAMES[row["kind"]]) for row in rows]),
            (_("What it does"), [row["description"] for row in rows]),
        ]
        return Table(columns, _("{system} settings", system=name.upper()))

    method = [
        _(
            "A ruling is our own reading, where the rules are silent or disagree. An option is one that they offer."
        ),
        _(
            "Set any of them in a scenario's v1 or v2 block, or with --set. --format json gives the tables in full."
        ),
    ]
    return Answer(frame, _("Rules"), tables, method=method)


def fixed_rulings_table(system: str) -> Table:
    rulings = SYSTEMS[system].fixed_rulings
    columns = [(_("Rule"), list(rulings)), (_("Our reading"), [_(text) for text in rulings.values()])]
    return Table(columns, _("{system} rulings that have no switch", system=system.upper()))
