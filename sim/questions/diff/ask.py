from typing import Unpack

from sim.asking.options import Options, option, runner_of, selection_of
from sim.asking.question import question
from sim.fields import values
from sim.language import _
from sim.measuring.revision import Revision
from sim.output.answer import Answer
from sim.output.revisions import SHOWN, revision_answer
from sim.running.runner import Runner
from sim.scenario import Source


@question()
def diff(old: Source, new: Source, *, show: str | None = None, **options: Unpack[Options]) -> Answer:
    """What a revision changed. `old` (a) and `new` (b) are files or folders, played on the same dice.

    `show` picks the rows: "effects", for each encounter and metric; "changes", what differs in the game; or
    "causes", the life lost of each change alone.
    """
    runner, view = runner_of(options), option("show", values.one_of(*SHOWN), show or SHOWN[0])
    return answer(Revision.load(old, new, selection_of(options)), runner, show=view)


def answer(revision: Revision, runner: Runner, *, show: str = SHOWN[0]) -> Answer:
    return revision_answer(revision, runner, _("What the revision changed"), show)
