"""Help and usage errors in the user's language. Typer's own are in English, with no way to translate them."""

import re
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from sim.cli.invocation import BAD_INPUT, Invocation
from sim.cli.streams import say, tell
from sim.language import LANGUAGES, VARIABLE, _, language, later, speaking, usual_language
from sim.language.text import did_you_mean, wrapped

_HELP_COLUMN = 29
# What typer says, and what we say instead.
_MISTAKES = {
    r"Missing (option|argument) '(?P<name>.*)'": later("{name} must be given"),
    r"Missing command": later("a command must be given"),
    r"No such option: (?P<name>\S*)": later("there is no option {name}"),
    r"No such command (?P<name>'.*?')": later("there is no command {name}"),
    r"Option '(?P<name>.*)' requires": later("{name} needs a value"),
    r"Option '(?P<name>.*)' does not take": later("{name} takes no value"),
    r"Got unexpected extra argument\S* \((?P<name>.*)\)": later(
        "{name} is one word too many: put quotes around a name with spaces"
    ),
}
_GUESS = re.compile(r"(?:Possible options: |Did you mean ')([\w-]+)")
PLACEHOLDER = re.compile(r"\b[A-Z]{3,}\b")


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _show_help(ctx)


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _show_help(ctx)

    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        with speaking(_language_among(sys.argv[1:] if args is None else args)):
            if usual_language() is None:
                tell(_("warning: {message}", message=f"{VARIABLE}: {_('write en or fr')}"))
            options["standalone_mode"] = False
            try:
                sys.exit(super().main(args, *more, **options))
            except typer.TyperException as error:
                if message := error.format_message():  # there is none when help was shown instead
                    context = getattr(error, "ctx", None)
                    tell(_("error: {message}", message=_explained(message)))
                    tell(_("For help: {command} --help", command=context.command_path if context else "sim"))
                sys.exit(BAD_INPUT)


def _language_among(arguments: Sequence[str]) -> str:
    """Help and usage errors come before the options are read."""
    words = [word.lower() for argument in arguments for word in argument.split("=", 1)]
    asked = [value for flag, value in pairwise(words) if flag == "--lang" and value in LANGUAGES]
    return asked[-1] if asked else language()


def _explained(message: str) -> str:
    for pattern, ours in _MISTAKES.items():
        if found := re.match(pattern, message):
            name = found.groupdict().get("name", "")
            cause = _(ours, name=_placeholders(name) if message.startswith("Missing") else name)
            guess = _GUESS.search(message)
            return _("{cause}: {advice}", cause=cause, advice=did_you_mean(guess[1])) if guess else cause
    return message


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
