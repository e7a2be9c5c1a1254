from sim.fields.blocks import settings_of
from sim.fields.spellings import term
from sim.language import _
from sim.measuring.results import frame_of
from sim.output.answer import Answer
from sim.questions.rules.tell import present
from sim.questions.shared.method import usual_settings
from sim.questions.shared.options import read_systems
from sim.scenario.encounters.sweeps import plain
from sim.systems.registry import SYSTEMS


def rules(*, system: str | None = None) -> Answer:
    """Every setting, with its default, its kind and what it does."""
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
            for name in read_systems(system)
            for usual in [usual_settings(name)]
            for setting in settings_of(SYSTEMS[name].settings)
        ]
    )
    return present(frame)
