"""Help and usage errors in the user's language. Typer's own are in English, with no way to translate them."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from sim.cli.invocation import BAD_INPUT, Invocation
from sim.cli.streams import say, tell
from sim.language import LANGUAGES, VARIABLE, _, language, later, speaking, usual_language
from sim.language.text import by_fold, did_you_mean, nearest, shown, wrapped

_HELP_COLUMN = 29
PLACEHOLDER = re.compile(r"\b[A-Z]{3,}\b")


class _Misuse(typer.TyperException):
    def __init__(self, context: Any, cause: str, typed: str = "", known: Iterable[str] = ()) -> None:
        if near := nearest(typed, by_fold(known)):
            cause = _("{cause}: {advice}", cause=cause, advice=did_you_mean(near))
        super().__init__(cause)
        self.ctx = context


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _show_help(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.allow_extra_args = True
        with _explaining(ctx):
            if extra := super().parse_args(ctx, args):
                cause = _("{name} is one word too many: put quotes around a name with spaces", name=extra[0])
                raise _Misuse(ctx, cause)
        return []


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _show_help(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _explaining(ctx):
            return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            raise _Misuse(ctx, _("there is no command {name}", name=shown(args[0])), args[0], self.commands)
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Any) -> None:
        self.invoke_without_command = True
        super().invoke(ctx)
        if ctx.invoked_subcommand is None:
            raise _Misuse(ctx, _("a command must be given"))

    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        with speaking(_language_among(sys.argv[1:] if args is None else args)):
            if usual_language() is None:
                tell(_("warning: {message}", message=f"{VARIABLE}: {_('write en or fr')}"))
            # On Windows, `hp*=2` would otherwise be taken for a pattern of file names.
            options |= {"standalone_mode": False, "windows_expand_args": False}
            try:
                sys.exit(super().main(args, *more, **options))
            except typer.TyperException as error:
                if message := error.format_message():  # there is none when help was shown instead
                    context = getattr(error, "ctx", None)
                    tell(_("error: {message}", message=message))
                    tell(_("For help: {command} --help", command=context.command_path if context else "sim"))
                sys.exit(BAD_INPUT)


@contextmanager
def _explaining(context: Any) -> Iterator[None]:
    try:
        yield
    except typer.BadParameter as error:  # every value is taken as text, so it can only be missing
        missing: Any = error.param
        name = _placeholders(missing.metavar) if missing.param_type_name == "argument" else missing.opts[0]
        raise _Misuse(context, _("{name} must be given", name=name)) from None
    except typer.TyperException as error:
        if (flag := getattr(error, "option_name", None)) is None:
            raise
        options = {name: each for each in context.command.get_params(context) for name in each.opts}
        if flag not in options:
            flags = [name for name in options if name.startswith("--")]
            raise _Misuse(context, _("there is no option {name}", name=flag), flag, flags) from None
        cause = later("{name} takes no value") if options[flag].is_flag else later("{name} needs a value")
        raise _Misuse(context, _(cause, name=flag)) from None


def _language_among(arguments: Sequence[str]) -> str:
    """Help and usage errors come before the options are read."""
    words = [word.lower() for argument in arguments for word in argument.split("=", 1)]
    asked = [value for flag, value in pairwise(words) if flag == "--lang" and value in LANGUAGES]
    return asked[-1] if asked else language()


def _placeholders(text: str) -> str:
    return PLACEHOLDER.sub(lambda word: _(word[0]), text)


def description(command: Any) -> str:
    return " ".join((command.help or "").split())


def entries(command: Any) -> Iterator[tuple[str, str, str]]:
    """Each one's heading, what is typed, and its help, in English."""
    for name, each in sorted(getattr(command, "commands", {}).items(), key=lambda item: item[0] != "init"):
        yield later("Commands"), name, description(each)
    for each in command.params:
        if each.param_type_name == "argument":
            yield later("Arguments"), each.metavar, description(each)
        elif not each.hidden:
            typed = f"{each.opts[0]} {each.metavar or ''}".strip()
            yield each.rich_help_panel or later("Options"), typed, description(each)


def _show_help(context: Any) -> None:
    command = context.command
    sections: dict[str, list[str]] = {}
    for heading, typed, text in [*entries(command), ("Options", "--help", later("Show this help."))]:
        start = f"  {_placeholders(typed)}  ".ljust(_HELP_COLUMN)
        sections.setdefault(heading, []).append(wrapped(_(text), start) or start.rstrip())
    needed = [
        each.metavar if each.param_type_name == "argument" else f"{each.opts[0]} {each.metavar}"
        for each in command.params
        if each.required or each.param_type_name == "argument"
    ]
    usage = _placeholders(" ".join([later("COMMAND")] if "Commands" in sections else needed))
    parts = [
        _("Usage: {command}", command=" ".join(filter(None, [context.command_path, usage, "[OPTIONS]"]))),
        wrapped(_(description(command))),
        *("\n".join([_(heading), *lines]) for heading, lines in sections.items()),
    ]
    with Invocation({}):
        say("\n\n".join(parts) + "\n")
