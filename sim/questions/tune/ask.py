from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from sim.asking.options import Assignments, Options, assignments, option, runner_of, selection_of
from sim.asking.question import question
from sim.errors import Fault, Place, ScenarioError, collected_warnings
from sim.fields import values
from sim.language import _
from sim.output.answer import Answer
from sim.output.delivery import FilePath, unknown_ending
from sim.questions.tune import compute, knobs, proposal
from sim.questions.tune.tell import SHOWN, present
from sim.running.runner import Runner
from sim.scenario import (
    EXPECTED,
    YAML_SUFFIXES,
    Encounter,
    Expectation,
    Scenario,
    Selection,
    Source,
    load_documents,
    read_expectation,
    several,
)


@question()
def tune(
    source: Source,
    *,
    vary: Assignments | None = None,
    target: Assignments | None = None,
    propose: FilePath | None = None,
    show: str | None = None,
    **options: Unpack[Options],
) -> Answer:
    """Few and small changes that make a book meet its `expect` blocks, in both systems: one row each.

    It changes head counts of foes and the foes' own numbers, or else the paths of `vary`, which is like
    `{"goblin.v1.hp": "4..12"}`. `target`, like `"grade=medium"`, stands for the blocks that are missing.
    `show="expectations"` gives each before and after. `propose` writes the scenario again, with the changes.
    """
    runner, shown = runner_of(options), option("show", values.one_of(*SHOWN), show or SHOWN[0])
    expect = [
        option("target", read_expectation, option("target", values.one_of(*EXPECTED), metric), value)
        for metric, value in assignments("target", target).items()
    ]
    original = None if propose is None else _original(source, Path(propose), options)
    scenario, encounters = Scenario.load(source, selection_of(options))
    tuning = _tuned(scenario, encounters, runner, assignments("vary", vary), expect)
    told = present(tuning, runner, shown)
    if original and propose:
        edits = proposal.edits_of(tuning.revision)
        told.files = {Path(propose): proposal.proposed(original, Path(propose), edits, tuning.revised)}
    return told


def answer(
    scenario: Scenario, encounters: Sequence[Encounter], runner: Runner, *, expect: Sequence[Expectation] = ()
) -> Answer:
    """`facts["edits"]` has a function for each row, which makes that change in a `ScenarioText`."""
    return present(_tuned(scenario, encounters, runner, {}, expect), runner, SHOWN[0])


def _original(source: Source, propose: Path, options: Options) -> Path:
    if propose.suffix.lower() not in YAML_SUFFIXES:
        raise unknown_ending(propose, YAML_SUFFIXES)
    first, *others = several(source) or [{}]
    if others or isinstance(first, Mapping) or Path(first).is_dir():
        raise ScenarioError(
            [Fault(Place("--propose"), _("this writes a scenario again: name just one file"))]
        )
    if options.get("overrides"):
        message = _("the file that is written would lack this change: make it in the scenario first")
        raise ScenarioError([Fault(Place("--set"), message)])
    return Path(first)


def _tuned(
    scenario: Scenario,
    chosen: Sequence[Encounter],
    runner: Runner,
    vary: Mapping[str, object],
    expect: Sequence[Expectation],
) -> compute.Tuning:
    """The encounters that were not chosen are in the book too, since a change must not break them."""
    with collected_warnings():  # they were given as the files were read
        rows = load_documents(list(scenario.documents), Selection(scenario.selection.overrides), [])
    names = {(each.file, each.name, each.system) for each in chosen}
    aimed = [place for place, each in enumerate(rows) if (each.file, each.name, each.system) in names]
    templates = {
        each.template: replace(each.template, expect=each.template.expect or tuple(expect)) for each in rows
    }
    for place in aimed:
        rows[place] = replace(rows[place], template=templates[rows[place].template])
    found = knobs.named_knobs(rows, {name[:2] for name in names}, vary) if vary else knobs.usual_knobs(rows)
    return compute.tune(rows, set(aimed), found, runner)
