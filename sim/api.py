"""The commands as Python functions that return DataFrames."""

import inspect
from collections.abc import Callable
from functools import wraps

import pandas as pd

from sim.asking.question import Asked
from sim.errors import ScenarioError
from sim.language import _, speaking
from sim.output.answer import Answer
from sim.output.delivery import picture, read_language
from sim.questions.bestiary.ask import bestiary as _bestiary
from sim.questions.budget.ask import budget as _budget
from sim.questions.ca.ask import calibrate_ca as _calibrate_ca
from sim.questions.chapter.ask import chapter as _chapter
from sim.questions.check.ask import check as _check
from sim.questions.compare.ask import compare as _compare
from sim.questions.convert.ask import convert as _convert
from sim.questions.ddm.ask import calibrate_ddm as _calibrate_ddm
from sim.questions.diff.ask import diff as _diff
from sim.questions.importing.ask import import_bestiary as _import_bestiary
from sim.questions.odds.ask import odds_pass as _odds_pass
from sim.questions.odds.ask import odds_pool as _odds_pool
from sim.questions.playtests.ask import playtests as _playtests
from sim.questions.rate.ask import rate as _rate
from sim.questions.replay.ask import replay as _replay
from sim.questions.report.ask import report as report
from sim.questions.rules.ask import rules as _rules
from sim.questions.run.ask import run as _run
from sim.questions.sensitivity.ask import sensitivity as _sensitivity
from sim.questions.solve.ask import solve as _solve
from sim.questions.starter.ask import init as init
from sim.questions.starter.ask import schema as schema
from sim.questions.tune.ask import tune as _tune
from sim.questions.verify.ask import verify as _verify

_SHARED_HELP = """
    `lang="fr"` gives French sentences and files. `out` writes the result to a .csv, .json, .md or .xlsx
    file. `plot` writes the figure, if there is one, to a .png, .svg or .pdf file, or with True shows it
    in a notebook. `force=True` lets them replace any file.
    The frame's `attrs["findings"]` and `attrs["method"]` hold the computed sentences.
    Bad input raises `ScenarioError`.
    """


def _public(question: Callable[Asked, Answer]) -> Callable[Asked, pd.DataFrame]:
    @wraps(question, assigned=("__name__", "__qualname__"))
    def public(*arguments: Asked.args, **options: Asked.kwargs) -> pd.DataFrame:
        with speaking(read_language(options.get("lang"))):
            show = _notebook_display() if options.get("plot") is True else None
            answer = question(*arguments, **options)
            if show and not answer.frame.empty:
                show(picture(answer, "png"))
        sentences = {"findings": answer.sentences(details=True), "method": answer.notes(details=True)}
        answer.frame.attrs.update((sentences | answer.facts).items())
        return answer.frame

    vars(public)["__signature__"] = inspect.signature(question).replace(return_annotation=pd.DataFrame)
    public.__doc__ = f"{inspect.getdoc(question)}\n\n{inspect.cleandoc(_SHARED_HELP)}"
    public.__module__ = "sim"
    return public


def _notebook_display() -> Callable[[bytes], None]:
    try:
        from IPython.display import Image, display
    except ImportError:
        raise ScenarioError(
            _('plot=True shows the figure in a notebook: elsewhere, name a file, as in plot="figure.png"')
        ) from None
    return lambda png: display(Image(png, retina=True))


bestiary = _public(_bestiary)
budget = _public(_budget)
calibrate_ca = _public(_calibrate_ca)
calibrate_ddm = _public(_calibrate_ddm)
chapter = _public(_chapter)
check = _public(_check)
compare = _public(_compare)
import_bestiary = _public(_import_bestiary)
convert = _public(_convert)
diff = _public(_diff)
odds_pass = _public(_odds_pass)
odds_pool = _public(_odds_pool)
playtests = _public(_playtests)
rate = _public(_rate)
replay = _public(_replay)
rules = _public(_rules)
run = _public(_run)
sensitivity = _public(_sensitivity)
solve = _public(_solve)
tune = _public(_tune)
verify = _public(_verify)
