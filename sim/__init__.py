"""Escarmouche, a Monte Carlo balance simulator for two tabletop combat systems.

Each command is a function here. These names are the whole public interface; submodules are internal.
"""

from typing import TYPE_CHECKING

from sim.errors import ScenarioError, ScenarioWarning, WorkerError
from sim.version import __version__

if TYPE_CHECKING:
    from sim.api import *  # noqa: F403

# ruff: noqa: F405
__all__ = [
    "ScenarioError",
    "ScenarioWarning",
    "WorkerError",
    "__version__",
    "bestiary",
    "budget",
    "calibrate_ca",
    "calibrate_ddm",
    "chapter",
    "check",
    "compare",
    "convert",
    "diff",
    "import_bestiary",
    "init",
    "odds_pass",
    "odds_pool",
    "playtests",
    "rate",
    "replay",
    "report",
    "rules",
    "run",
    "schema",
    "sensitivity",
    "solve",
    "tune",
    "verify",
]


if not TYPE_CHECKING:  # or mypy would take any misspelt name for a function

    def __getattr__(name):
        # The functions load on first use, so that `sim --help` and workers do not import pandas.
        if name not in __all__:
            raise AttributeError(f"module 'sim' has no attribute {name!r}")
        from sim import api

        return getattr(api, name)


def __dir__() -> list[str]:
    return list(__all__)
