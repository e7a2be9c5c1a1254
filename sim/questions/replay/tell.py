"""One fight, told round by round."""

from itertools import groupby

from sim.language import _, later, number
from sim.measuring.results import frame_of
from sim.output.answer import Answer
from sim.questions.replay.compute import Replay
from sim.questions.shared import words
from sim.questions.shared.method import counted
from sim.running.runner import Runner
from sim.scenario import Encounter

_COLUMNS = ("round", "kind", "text", "trial", "outcome", "rounds")
_ENDINGS = {
    "win": later("The party wins in round {rounds}."),
    "loss": later("The party loses in round {rounds}."),
    "draw": later("Nobody is left standing after round {rounds}: a draw."),
    "retreat": later("The party has retreated by round {rounds}."),
    "timeout": later("Both sides still stand after round {rounds}: a timeout."),
}


def _identity(encounter: Encounter, seed: int) -> dict[str, object]:
    return {"file": encounter.file, "encounter": encounter.name, "system": encounter.system, "seed": seed}


def present(replay: Replay, encounter: Encounter, seed: int) -> Answer:
    lines = []
    for heading, side in ((_("Party"), encounter.party), (_("Foes"), encounter.foes)):
        lines += [heading, *(f"  {counted(each)}" for each in side)]
    told = {
        round_: list(events) for round_, events in groupby(replay.events, key=lambda event: event["round"])
    }
    for round_ in range(1, replay.rounds + 1):
        texts = [event["text"] for event in told.get(round_, [])] or [_("Nothing happens.")]
        lines += [
            "",
            _("Round {round}", round=round_),
            *(f"  {line}" for text in texts for line in text.split("\n")),
        ]
    left = ", ".join(f"{each['name']} {each['life']}/{each['full_life']}" for each in replay.party)
    findings = [_(_ENDINGS[replay.outcome], rounds=replay.rounds), _("Life left: {members}.", members=left)]
    frame = frame_of([event | {"text": event["text"].strip()} for event in replay.events], _COLUMNS)
    frame = frame[list(_COLUMNS)].assign(trial=replay.trial, outcome=replay.outcome, rounds=replay.rounds)
    document = _identity(encounter, seed) | replay._asdict()
    title = _(
        "{name} in {system}: fight {trial} of seed {seed}",
        name=words.quoted(encounter.name),
        system=encounter.system.upper(),
        trial=replay.trial,
        seed=seed,
    )
    return Answer(frame, title, findings=findings, lines=lines, document=document, facts=document)


def not_found(encounter: Encounter, outcome: str, runner: Runner) -> Answer:
    document = _identity(encounter, runner.seed) | dict.fromkeys(Replay._fields) | {"party": [], "events": []}
    finding = _(
        "None of the first {trials} fights has the outcome {outcome}: try more --trials.",
        trials=number(runner.trials),
        outcome=words.quoted(_(words.OUTCOME_NAMES[outcome])),
    )
    frame, title = frame_of([], _COLUMNS), words.quoted(encounter.name)
    return Answer(frame, title, findings=[finding], document=document, facts=document)
