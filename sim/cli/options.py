"""The options that several commands share, and a decorator that gives them to a command."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from sim.cli.help import Command, Group
from sim.cli.invocation import Invocation

Paths = Annotated[list[str], typer.Argument(metavar="PATH...", help="Scenario files, or folders of them.")]
OptionalPath = Annotated[
    str | None,
    typer.Argument(metavar="[PATH]", help="A scenario whose party and settings to use.", show_default=False),
]


def text_option(name: str, metavar: str, help_text: str, panel: str | None = None) -> Any:
    """Values are read as text, by the same readers as a file's, so that they mean the same."""
    return typer.Option(name, metavar=metavar, help=help_text, rich_help_panel=panel, show_default=False)


def _shared(
    name: str, flag: str, metavar: str, help_text: str, panel: str, *, many: bool = False
) -> inspect.Parameter:
    kind: Any = list[str] | None if many else str | None
    annotation = Annotated[kind, text_option(flag, metavar, help_text, panel)]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


RUNNING = [
    _shared("trials", "--trials", "N", "Fights for each encounter: 10,000 unless said above.", "Running"),
    _shared("seed", "--seed", "S", "The same seed gives the same fights. Default: 0.", "Running"),
    _shared("jobs", "--jobs", "J", "The most cores to use. Default: all, where that gains time.", "Running"),
    _shared("scheduler", "--scheduler", "ADDRESS", "Run on the Dask cluster at this address.", "Running"),
]
SELECTING = [
    _shared(
        "overrides",
        "--set",
        "PATH=VALUE",
        "Change a value, such as foes.goblin=5. Repeatable.",
        "Choosing",
        many=True,
    ),
    _shared("encounter", "--encounter", "NAME", "Only this encounter. Repeatable.", "Choosing", many=True),
    _shared("system", "--system", "v1|v2", "Only this system.", "Choosing"),
]
Language = Annotated[
    str | None,
    text_option("--lang", "en|fr", "The language of the output. Default: ESCARMOUCHE_LANG, or en.", "Output"),
]
LANG = [inspect.Parameter("lang", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Language)]
_Details = Annotated[
    bool,
    typer.Option("--details", help="Also give the further tables and the method.", rich_help_panel="Output"),
]
_Force = Annotated[
    bool, typer.Option("--force", help="Replace a file, whatever it holds.", rich_help_panel="Output")
]
FORCE = [inspect.Parameter("force", inspect.Parameter.KEYWORD_ONLY, default=False, annotation=_Force)]
OUTPUT = [
    inspect.Parameter("details", inspect.Parameter.KEYWORD_ONLY, default=False, annotation=_Details),
    _shared("format", "--format", "FORMAT", "table (the default), json, csv or markdown.", "Output"),
    _shared("out", "--out", "FILE", "Write to a .csv, .json, .md or .xlsx file instead.", "Output"),
    *FORCE,
    *LANG,
]
PLOT = [_shared("plot", "--plot", "FILE", "Also draw a figure, as .png, .svg or .pdf.", "Output")]
ANALYSIS = (RUNNING, SELECTING, OUTPUT, PLOT)


def group(help_text: str) -> typer.Typer:
    app = typer.Typer(cls=Group, help=help_text, no_args_is_help=True)
    app.callback()(check_language)
    return app


def check_language(lang: Language = None) -> None:
    """`Group` has read it already: a group takes it only so that it may come before the command."""
    Invocation({"lang": lang})


def command(
    app: typer.Typer, name: str, *groups: list[inspect.Parameter]
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Register a function whose first parameter takes the `Invocation` made from the groups' options."""
    shared = [parameter for group in groups for parameter in group]

    def register(function: Callable[..., None]) -> Callable[..., None]:
        def callback(**given: Any) -> None:
            with Invocation({parameter.name: given.pop(parameter.name) for parameter in shared}) as call:
                function(call, **given)

        own = list(inspect.signature(function).parameters.values())[1:]
        vars(callback)["__signature__"] = inspect.Signature([*own, *shared])
        callback.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *shared)}
        callback.__doc__ = function.__doc__
        app.command(name, cls=Command)(callback)
        return function

    return register
