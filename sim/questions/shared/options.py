"""Reading the options that commands share. Each takes text from the command line, or Python values."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from sim import limits
from sim.errors import Fault, Place, ScenarioError
from sim.fields import values
from sim.language import _
from sim.language.text import shown
from sim.running.runner import Runner
from sim.scenario.reading.tree import entries_of, from_python, given_twice
from sim.scenario.reading.yaml_reader import read_value
from sim.scenario.validating.schema import METRICS
from sim.scenario.validating.validation import located
from sim.systems.registry import SYSTEMS

Value = TypeVar("Value")
Overrides = Mapping[str, object] | None
Names = str | Sequence[str] | None
Assignments = Mapping[str, object] | Sequence[str] | str
Numbers = int | str | Sequence[int]

_MOST_JOBS = 1024
_MOST_NUMBERS = 1_000


class _Unchanged(int):
    """A default, which a command can tell from the same number given by the user."""


TRIALS = _Unchanged(10_000)


def option(name: str, read: Callable[..., Value], *arguments: Any) -> Value:
    with located(Place(f"--{name}")):
        return read(*arguments)


def make_runner(trials: object, seed: object, jobs: object, scheduler: str | None) -> Runner:
    return Runner(
        trials=option("trials", values.whole, trials, 1, limits.TRIALS),
        seed=option("seed", values.whole, seed, None, 2**63 - 1),
        jobs=_read_jobs(jobs),
        scheduler=scheduler,
    )


def _read_jobs(jobs: object) -> int | None:
    if jobs in (-1, "-1"):  # every core
        return -1
    return None if jobs is None else option("jobs", values.whole, jobs, 1, _MOST_JOBS)


def read_systems(system: str | None) -> list[str]:
    """The one that is named, or all."""
    return [option("system", values.one_of(*SYSTEMS), system)] if system else list(SYSTEMS)


def read_metric(name: str, value: object) -> str:
    return option(name, values.one_of(*METRICS), value)


def assignments(name: str, given: Assignments | None) -> dict[str, object]:
    """`PATH=VALUE` texts, or a mapping, as a mapping."""
    if isinstance(given, Mapping):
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
