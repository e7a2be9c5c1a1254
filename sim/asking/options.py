"""The options that questions share, and their readers: of text from the command line, or Python values."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict, TypeVar

from sim import limits
from sim.errors import Fault, Place, ScenarioError, warn
from sim.fields import values
from sim.fields.tree import entries_of, from_python, given_twice, unwrapped
from sim.language import _
from sim.language.text import shown
from sim.output.delivery import FilePath
from sim.running.runner import Runner
from sim.scenario import METRICS, Selection, located, read_value

Value = TypeVar("Value")
Names = str | Sequence[str] | None
Assignments = Mapping[str, object] | Sequence[str] | str
Numbers = int | str | Sequence[int]

TRIALS = 10_000
_MOST_JOBS = 1024
_MOST_NUMBERS = 1_000


class Selecting(TypedDict, total=False):
    overrides: Mapping[str, object] | None
    encounter: Names
    system: Names


class Running(Selecting, total=False):
    trials: int | None
    seed: int
    jobs: int | None
    scheduler: str | None


class Output(TypedDict, total=False):
    lang: str | None
    out: FilePath | None
    force: bool
    format: str | None
    plot: FilePath | bool | None
    details: bool


class Reading(Selecting, Output):
    """The options of a question that plays no fight."""


class Options(Running, Output):
    """The options of a question that plays fights."""


def option(name: str, read: Callable[..., Value], *arguments: Any) -> Value:
    with located(Place(f"--{name}")):
        return read(*arguments)


def runner_of(options: Running, usual_trials: int = TRIALS) -> Runner:
    trials = options.get("trials")
    return Runner(
        trials=usual_trials if trials is None else option("trials", values.whole, trials, 1, limits.TRIALS),
        seed=option("seed", values.whole, options.get("seed", 0), None, 2**63 - 1),
        jobs=_read_jobs(options.get("jobs")),
        scheduler=options.get("scheduler"),
    )


def warn_of_idle_cluster(runner: Runner) -> None:
    if runner.scheduler:
        warn(Fault(Place("--scheduler"), _("single fights are played here, and the cluster is not used")))


def selection_of(options: Selecting, *, sweeps: bool = True) -> Selection:
    return Selection(options.get("overrides"), options.get("encounter"), options.get("system"), sweeps)


def _read_jobs(jobs: object) -> int | None:
    if jobs in (-1, "-1"):  # every core
        return -1
    return None if jobs is None else option("jobs", values.whole, jobs, 1, _MOST_JOBS)


def read_metric(name: str, value: object) -> str:
    return option(name, values.one_of(*METRICS), value)


def assignments(name: str, given: Assignments | None) -> dict[str, object]:
    """`PATH=VALUE` texts, or a mapping, as a mapping."""
    if isinstance(given := unwrapped(given), Mapping):
        return dict(given)
    read: dict[str, object] = {}
    for text in [given] if isinstance(given, str) else given or ():
        place = Place(f"--{name}")
        path, equals, value = str(text).rpartition("=")
        if not equals or not path.strip() or not value.strip():
            raise ScenarioError(
                [Fault(place, _("{value} has no value: write PATH=VALUE", value=shown(text)))]
            )
        if path.strip() in read:
            raise ScenarioError([given_twice(path, place, place)])
        read[path.strip()] = read_value(value, Place(f"--{name} {path}"))
    return read


def one_assignment(name: str, given: Assignments | tuple[str, object]) -> tuple[str, object]:
    if isinstance(given, tuple) and len(given) == 2 and "=" not in str(given[0]):
        return str(given[0]), given[1]
    read = assignments(name, given)  # type: ignore[arg-type]
    if len(read) != 1:
        raise ScenarioError([Fault(Place(f"--{name}"), _("give exactly one PATH=VALUE"))])
    return next(iter(read.items()))


def whole_numbers(name: str, given: Numbers, least: int | None = None, limit: int = limits.STAT) -> list[int]:
    """From `3`, `1..6`, `2,4,6` or a Python list."""
    place = Place(f"--{name}")
    with located(place):
        entries = (
            given.strip("[] ").split(",")
            if isinstance(given, str)
            else [value for value, _place in entries_of(from_python(given, place), place)]
        )
        runs: list[Any] = [values.whole_range(entry) or [entry] for entry in entries]
        if (count := sum(map(len, runs))) > _MOST_NUMBERS:
            raise ValueError(values.too_many_entries(count, _MOST_NUMBERS))
        if not runs:
            raise ValueError(values.empty_list())
        return sorted({values.whole(entry, least, limit) for run in runs for entry in run})
