"""English and French. Text is written in English inside `_()`, and its folder's `fr.yaml` translates it."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "fr")
VARIABLE = "ESCARMOUCHE_LANG"
_current: ContextVar[str | None] = ContextVar("language", default=None)
_instead: ContextVar[Mapping[str, str] | None] = ContextVar("instead", default=None)
_THIN_SPACE = "\u202f"
_UNIT = re.compile(r"\{(?P<field>\w+)\} (points|rounds|combats|dés)\b")


def language() -> str:
    return _current.get() or usual_language() or "en"


def usual_language() -> str | None:
    """The variable's, where `fr_FR` is as good as `fr`. None if it names a language that we lack."""
    code = os.environ.get(VARIABLE, "").strip("\"' ").lower()[:2] or "en"
    return code if code in LANGUAGES else None


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    token = _current.set(lang)
    try:
        yield
    finally:
        _current.reset(token)


@contextmanager
def rewording(instead: Mapping[str, str]) -> Iterator[None]:
    """For a front that has its own way to say some texts."""
    token = _instead.set(instead)
    try:
        yield
    finally:
        _instead.reset(token)


@cache
def french() -> dict[str, str]:
    import yaml

    texts = (path.read_text(encoding="utf-8") for path in Path(__file__).parent.parent.rglob("fr.yaml"))
    return dict(yaml.load("\n".join(texts), yaml.CBaseLoader))


def _(text: str, /, **values: object) -> str:
    """The text in the current language, with its `{fields}` filled in."""
    if instead := _instead.get():
        text = instead.get(text, text)
    is_french = language() == "fr"
    text = french().get(text, text) if is_french else text
    if is_french and values:
        text = _UNIT.sub(lambda unit: _agreeing(unit, str(values[unit["field"]])), text)
    return text.format(**values) if values else text


def _agreeing(unit: re.Match[str], figure: str) -> str:
    """French has no plural under 2."""
    return unit[0].removesuffix("s") if re.fullmatch(r"[+−]?[01](,\d+)?", figure) else unit[0]


def later(text: str) -> str:
    """Marks text that is stored now, and goes through `_()` when it is shown."""
    return text


def number(value: float, decimals: int = 0, *, signed: bool = False) -> str:
    rounded = round(value, decimals) + 0  # adding 0 turns -0.0 into 0.0
    text = f"{rounded:{'+' if signed and rounded else ''},.{decimals}f}".replace("-", "−")
    return text.replace(",", _THIN_SPACE).replace(".", ",") if language() == "fr" else text


def percentage(share: float, decimals: int = 1) -> str:
    """Without the % sign. What would only round to never or always is `<0.1` or `>99.9`."""
    rounded, step = round(100 * share, decimals), 10**-decimals
    if 0 < share < 1 and rounded in (0, 100):
        return f">{number(100 - step, decimals)}" if rounded else f"<{number(step, decimals)}"
    return number(rounded, decimals)


def percent(share: float, decimals: int = 1) -> str:
    return percentage(share, decimals) + (f"{_THIN_SPACE}%" if language() == "fr" else "%")


def clauses(items: Iterable[str]) -> str:
    """Items that hold commas of their own."""
    return ("\u00a0; " if language() == "fr" else "; ").join(items)


def listing(items: Iterable[object], most: int = 6, *, either: bool = False) -> str:
    """The first few items, as part of a sentence."""
    words = [str(item) for item in items]
    if len(words) > most:
        words = [*words[: most - 1], _("{count} more", count=number(len(words) - most + 1))]
    if len(words) < 2:
        return "".join(words)
    return _(
        later("{first} or {last}") if either else later("{first} and {last}"),
        first=", ".join(words[:-1]),
        last=words[-1],
    )
