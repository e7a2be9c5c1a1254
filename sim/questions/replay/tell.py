"""One fight, told round by round."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from sim.engine.recorder import Event, fighter_names
from sim.language import _, later, number
from sim.measuring.results import frame_of
from sim.output import words
from sim.output.answer import Answer
from sim.output.idle_abilities import foreseen_idle
from sim.output.method import described, unplayed_notes
from sim.output.naming import head_count
from sim.output.steps import labelled, rest_in_words, step_name
from sim.questions.replay.compute import Replay, step_heading
from sim.running.runner import Runner
from sim.scenario import Encounter, Member, RestStep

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


def _side(heading: str, side: Sequence[Member]) -> list[str]:
    return [heading, *(f"  {head_count(described(each), each.copies)}" for each in side)] if side else []


def _indented(events: Iterable[Event]) -> list[str]:
    return [f"  {line}" for event in events for line in event["text"].split("\n")]


def _rounds(events: Sequence[Event], rounds: int) -> Iterator[str]:
    told = {round_: _indented(some) for round_, some in groupby(events, key=lambda event: event["round"])}
    for round_ in range(1, rounds + 1):
        yield from ("", _("Round {round}", round=round_), *told.get(round_, [f"  {_('Nothing happens.')}"]))


def _series(replay: Replay, encounter: Encounter) -> tuple[list[str], list[str]]:
    """Its account, and how it ends."""
    lines: list[str] = []
    fights = [list(events) for _fight, events in groupby(replay.events, key=lambda event: event["fight"])]
    left, after = replay.rounds, 0
    for step, events in zip(encounter.fights, fights, strict=False):
        for rest in encounter.steps[after : step.number - 1]:
            assert isinstance(rest, RestStep)
            lines += [
                "",
                _("Step {step}: {name}", step=rest.number, name=rest_in_words(rest, encounter.system)),
            ]
        start = [event["kind"] for event in events].index("fight")
        # A fight that is won ends on an event. The last one may end in rounds with none.
        rounds = left if events is fights[-1] else events[-1]["round"]
        lines += [*_indented(events[:start]), "", *_side(step_heading(step), step.foes)]
        lines += _rounds(events[start + 1 :], rounds)
        left, after = left - rounds, step.number
    facts = {"name": words.quoted(step_name(step)), "step": step.number, "rounds": replay.rounds}
    place = _("The series ends at step {step}, {name}.", **facts)
    ending = _(_ENDINGS[replay.outcome], rounds=rounds)
    return lines, [f"{place} {ending}", _("Rounds fought in all: {rounds}.", **facts)]


def present(replay: Replay, encounter: Encounter, seed: int) -> Answer:
    idle = foreseen_idle([encounter])
    encounter, is_series = labelled(encounter), len(encounter.steps) > 1
    if is_series:
        account, findings = _series(replay, encounter)
    else:
        account = [*_side(_("Foes"), encounter.foes), *_rounds(replay.events, replay.rounds)]
        findings = [_(_ENDINGS[replay.outcome], rounds=replay.rounds)]
    lines = [*_side(_("Party"), encounter.party), *_side(_("Allies"), encounter.allies), *account]
    party = zip(fighter_names(encounter.party + encounter.allies), replay.party + replay.allies, strict=True)
    left = ", ".join(f"{name} ({each['life']}/{each['full_life']})" for name, each in party)
    findings.append(_("Life left: {members}.", members=left))
    findings += [*unplayed_notes(encounter.members), *idle]
    frame = frame_of([event | {"text": event["text"].strip()} for event in replay.events], _COLUMNS)
    frame = frame[["fight"] * is_series + list(_COLUMNS)].assign(
        trial=replay.trial, outcome=replay.outcome, rounds=replay.rounds
    )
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
    document = (
        _identity(encounter, runner.seed)
        | dict.fromkeys(Replay._fields)
        | {"party": [], "allies": [], "events": []}
    )
    finding = _(
        "None of the first {trials} fights has the outcome {outcome}.",
        trials=number(runner.trials),
        outcome=words.quoted(_(words.OUTCOME_NAMES[outcome])),
    )
    frame, title = frame_of([], _COLUMNS), words.quoted(encounter.name)
    return Answer(frame, title, findings=[finding], document=document, facts=document)
