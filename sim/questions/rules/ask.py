from typing import Unpack

from sim.asking.options import Names, Output
from sim.asking.question import question
from sim.fields.blocks import settings_of
from sim.fields.spellings import term
from sim.language import _
from sim.measuring.results import frame_of
from sim.output.answer import Answer
from sim.output.method import usual_settings
from sim.questions.rules.tell import present
from sim.scenario import Selection, plain
from sim.systems.registry import SYSTEMS


@question()
def rules(*, system: Names = None, **options: Unpack[Output]) -> Answer:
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
            for name in Selection(system=system).systems
            for usual in [usual_settings(name)]
            for setting in settings_of(SYSTEMS[name].settings)
        ]
    )
    return present(frame)
