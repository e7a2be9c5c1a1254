"""The commands as Python functions that return DataFrames."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

import pandas as pd

from sim.language import speaking
from sim.output.answer import Answer
from sim.output.delivery import Delivery, FilePath, picture, read_language
from sim.questions.bestiary.ask import bestiary as _bestiary
from sim.questions.ca.ask import calibrate_ca as _calibrate_ca
from sim.questions.check.ask import check as _check
from sim.questions.compare.ask import compare as _compare
from sim.questions.ddm.ask import calibrate_ddm as _calibrate_ddm
from sim.questions.odds.ask import odds_pass as _odds_pass
from sim.questions.odds.ask import odds_pool as _odds_pool
from sim.questions.rate.ask import rate as _rate
from sim.questions.replay.ask import replay as _replay
from sim.questions.report.ask import report as report
from sim.questions.rules.ask import rules as _rules
from sim.questions.run.ask import run as _run
from sim.questions.sensitivity.ask import sensitivity as _sensitivity
from sim.questions.solve.ask import solve as _solve
from sim.questions.starter.ask import init as init
from sim.questions.starter.ask import schema as schema
from sim.questions.verify.ask import verify as _verify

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
        if plot is True and not answer.frame.empty:
            from IPython.display import Image, display

            with speaking(read_language(lang)):
                display(Image(picture(answer, "png"), retina=True))
        sentences = {"findings": list(answer.findings), "method": list(answer.method)}
        answer.frame.attrs.update((sentences | answer.facts).items())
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
calibrate_ca = _public(_calibrate_ca)
calibrate_ddm = _public(_calibrate_ddm)
check = _public(_check)
compare = _public(_compare)
odds_pass = _public(_odds_pass)
odds_pool = _public(_odds_pool)
rate = _public(_rate)
replay = _public(_replay)
rules = _public(_rules)
run = _public(_run)
sensitivity = _public(_sensitivity)
solve = _public(_solve)
verify = _public(_verify)
