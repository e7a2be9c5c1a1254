import ast
import string

import pytest
import typer
import yaml

from sim.cli.app import app
from sim.cli.help import PLACEHOLDER, description, entries
from sim.language import french, listing, number, percent, speaking
from sim.output.words import gap_in_words
from tests.support import ROOT


def marked_texts(folder="sim"):
    """Every literal given to `_()` or `later()` in the source."""
    for path in sorted((ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_marked = isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("_", "later")
            if is_marked and node.args and isinstance(node.args[0], ast.Constant):
                yield node.args[0].value


def help_texts(command):
    yield description(command)
    for heading, typed, text in entries(command):
        yield from (heading, text, *PLACEHOLDER.findall(typed))
    for each in getattr(command, "commands", {}).values():
        yield from help_texts(each)


def fields(text):
    return {name for _text, name, _format, _conversion in string.Formatter().parse(text) if name}


def test_every_text_is_translated_and_no_translation_is_left_over():
    """Each command and option needs its help, and sim/cli/fr.yaml its French."""
    assert {*marked_texts(), *help_texts(typer.main.get_command(app))} == set(french())


def test_no_text_has_two_translations():
    seen = {}
    for path in sorted((ROOT / "sim").rglob("fr.yaml")):
        for text, translation in yaml.compose(path.read_text(encoding="utf-8"), yaml.BaseLoader).value:
            assert seen.setdefault(text.value, translation.value) == translation.value, path


def test_translations_keep_their_fields():
    assert [text for text, translation in french().items() if fields(text) != fields(translation)] == []


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", ["12,345.7", "−0.5", "0.0", "42.0%", "a, b and 2 more"]),
        ("fr", ["12\u202f345,7", "−0,5", "0,0", "42,0\u202f%", "a, b et 2 autres"]),
    ],
)
def test_numbers_and_lists(lang, expected):
    with speaking(lang):
        assert [
            number(12345.67, 1),
            number(-0.5, 1),
            number(-0.01, 1, signed=True),
            percent(0.42),
            listing("abcd", most=3),
        ] == expected


@pytest.mark.parametrize(
    ("gap", "told"), [(0.019, "+1,9 point ("), (0.02, "+2,0 points ("), (0.11, "+11,0 points (")]
)
def test_french_has_no_plural_under_2(gap, told):
    with speaking("fr"):
        assert gap_in_words("win_rate", gap, 0, 0.2).startswith(told)
