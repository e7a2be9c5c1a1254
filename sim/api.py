"""The commands as Python functions that return DataFrames."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

import pandas as pd

from sim.commands.bestiary import bestiary as _bestiary
from sim.commands.check import check as _check
from sim.commands.rules import rules as _rules
from sim.commands.run import run as _run
from sim.commands.starter import init, schema
from sim.language import speaking
from sim.reporting.answer import Answer
from sim.reporting.delivery import Delivery, FilePath, picture, read_language

__all__ = ["init", "schema"]

_SHARED_HELP = """
    `lang="fr"` gives French sentences and files. `out` writes the result to a .csv, .json, .md or .xlsx
    file. `plot` writes the figure, if there is one, to a .png, .svg or .pdf file, or with True shows it
    in a notebook. The frame's `attrs["findings"]` and `attrs["method"]` hold the computed sentences.
    Bad input raises `ScenarioError`.
    """


def _public(command: Callable[..., Answer]) -> Callable[..., pd.DataFrame]:
    """The command, with the output options that all share."""

    def function(
        *arguments: Any,
        lang: str = "en",
        out: FilePath | None = None,
        format: str | None = None,
        plot: FilePath | bool | None = None,
        **options: Any,
    ) -> pd.DataFrame:
        delivery = Delivery(format, out, None if isinstance(plot, bool) else plot, lang)
        answer = delivery.deliver(lambda: command(*arguments, **options))
        if plot is True:
            from IPython.display import Image, display

            with speaking(read_language(lang)):
                display(Image(picture(answer, "png"), retina=True))
        answer.frame.attrs = {
            "findings": list(answer.findings),
            "method": list(answer.method),
            **answer.facts,
        }
        return answer.frame

    shared = [
        each for each in inspect.signature(function).parameters.values() if each.kind is each.KEYWORD_ONLY
    ]
    signature = inspect.Signature(
        [*inspect.signature(command).parameters.values(), *shared], return_annotation=pd.DataFrame
    )
    public = wraps(command)(function)
    vars(public)["__signature__"] = signature
    public.__doc__, public.__module__ = (
        f"{inspect.getdoc(command)}\n\n{inspect.cleandoc(_SHARED_HELP)}",
        "sim",
    )
    return public


bestiary = _public(_bestiary)
check = _public(_check)
rules = _public(_rules)
run = _public(_run)
