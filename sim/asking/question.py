"""The shape of a question: one typed function that gives an `Answer`, which every front calls."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, get_args, get_type_hints

from sim.asking.options import TRIALS
from sim.measuring.firings import watching
from sim.output.answer import Answer
from sim.output.delivery import Delivery
from sim.output.idle_abilities import idle_abilities

Asked = ParamSpec("Asked")
Result = TypeVar("Result")


def spelled_out(function: Callable[Asked, Result], trials: int | None = None) -> Callable[Asked, Result]:
    """Make `**options: Unpack[...]` mean at run time what it does to mypy.

    `help` then lists each option, and any other keyword is a TypeError.
    """
    signature = inspect.signature(function)
    *own, shared = signature.parameters.values()
    defaults = {"trials": trials, "seed": 0, "details": False, "force": False}
    options = [
        inspect.Parameter(name, shared.KEYWORD_ONLY, default=defaults.get(name), annotation=kind)
        for name, kind in get_type_hints(get_args(shared.annotation)[0]).items()
    ]
    signature = signature.replace(parameters=[*own, *options])

    @wraps(function)
    def checked(*arguments: Asked.args, **keywords: Asked.kwargs) -> Result:
        signature.bind(*arguments, **keywords)
        return function(*arguments, **keywords)

    vars(checked)["__signature__"] = signature
    return checked


def question(
    trials: int = TRIALS, pages: tuple[str, ...] = ()
) -> Callable[[Callable[Asked, Answer]], Callable[Asked, Answer]]:
    """Take care of the `Output` options: the function runs in the language asked for, once its files
    are known to be writable. `trials` is the default that `help` shows, and `pages` the endings of
    the answer's own pages. Every answer names the abilities that never applied."""

    def decorate(function: Callable[Asked, Answer]) -> Callable[Asked, Answer]:
        @wraps(function)
        def delivered(*arguments: Any, **options: Any) -> Answer:
            def ask() -> Answer:
                with watching() as watch:
                    answer = function(*arguments, **options)
                answer.cautions = list(dict.fromkeys([*answer.cautions, *idle_abilities(watch)]))
                return answer

            return Delivery.of(options, pages).deliver(ask)

        return spelled_out(delivered, trials)

    return decorate
