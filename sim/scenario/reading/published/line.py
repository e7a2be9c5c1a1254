"""A field of a stat block, which a reader consumes from left to right: what it does not take, it reports."""

import html
import re
import unicodedata
from enum import Enum
from functools import cache, lru_cache

from sim.language import later
from sim.language.text import clean_name, plain_signs


class Dropped(Enum):
    """What an import leaves out."""

    UNREAD = later("text that was not understood")
    SPECIAL = later("special attacks and qualities")
    DETAIL = later("details of abilities")
    EFFECT = later("effects beside damage")
    HARMLESS = later("attacks that take no hit points")
    OPTION = later("further attack options")
    MANY = later("attacks past the limit")
    CRITICAL = later("critical ranges and multipliers")


class Changed(Enum):
    """What plays otherwise than in its book."""

    BYPASS = later("No weapon gets past damage reduction, or stops regeneration: {names}.")
    TOUCH = later("Touch attacks must beat the whole armour class: {names}.")
    SWARM = later("Swarms must roll to hit, with their base attack bonus: {names}.")
    POINT_BLANK = later("Those with no melee attack make their ranged ones in contact too: {names}.")
    NO_SCORES = later("Dex or Con is not given, and has its default: {names}.")


Drops = list[tuple[Dropped | Changed, str]]  # each with its text

_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,200}>|\[\[(?:[^\[\]|]{0,100}\|)?|\]\]|\*\*|'{2,}|__")
_SIGNS = str.maketrans(
    {"×": "x", "*": None, "⁄": "/", "½": "1/2", "¼": "1/4", "⅓": "1/3"}
    | {"\uf0d7": "x", "\uf0b4": "x", "\uf02d": "-"}  # the Symbol font's
)
_PUNCTUATION = " ,;:."


def unmarked(text: str) -> str:
    """Without the HTML, Markdown or wiki marks that come along from a page."""
    return _TAG.sub("", html.unescape(re.sub(r"<br ?/?>|&#\w{9}", " ", text)))


def tidy(text: str) -> str:
    """With ASCII signs and single spaces."""
    text = plain_signs(clean_name(text).replace("’", "'").translate(_SIGNS))
    text = re.sub(r"^([+-]?\d+)[.,]0$", r"\1", text)  # a whole number, as some programs write it
    return re.sub(r"\b[lI](?=d\d)", "1", text)  # as scanned books have it


def plain(text: str) -> str:
    """In lower case and with no accent, letter for letter."""
    return text.lower() if text.isascii() else "".join(map(_plain_letter, text))


@lru_cache(maxsize=1024)
def _plain_letter(letter: str) -> str:
    return unicodedata.normalize("NFD", letter.lower())[0]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.ASCII)


class Line:
    """Of tidy text. Patterns meet it in its plain form, and what is handed back is as it was written."""

    def __init__(self, text: str) -> None:
        self._text = text.strip()
        self._plain = plain(self._text)
        self.at = 0

    def __bool__(self) -> bool:
        return self.at < len(self._text)

    def sees(self, pattern: str) -> re.Match[str] | None:
        return _compiled(pattern).match(self._plain, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if match := self.sees(pattern):
            self._move(match.end())
        return match

    def bracket(self) -> str | None:
        """What the bracket that opens here holds, up to the end of the line if it is never closed."""
        if not self.sees(r"[(\[]"):
            return None
        start, depth, end = self.at, 0, len(self._text)
        for mark in _compiled(r"[()\[\]]").finditer(self._plain, start):
            depth += 1 if mark[0] in "([" else -1
            if not depth:
                end = mark.start()
                break
        self._move(end + 1)
        return self._text[start + 1 : end].strip()

    def until(self, pattern: str) -> str:
        """Take all that comes before the pattern, outside brackets."""
        start, stops = self.at, _compiled(rf"(?P<stop>{pattern}|$)|[(\[]")
        while stop := stops.search(self._plain, self.at):
            self._move(stop.start())
            if stop["stop"] is not None:
                break
            self.bracket()
        return self.since(start)

    def pieces(self, separator: str) -> list[str]:
        """Take the rest, cut outside brackets."""
        pieces = []
        while self:
            pieces.append(self.until(separator))
            self.take(separator)
        return list(filter(None, pieces))

    def rest(self) -> str:
        return self.until("$")

    def since(self, start: int) -> str:
        return self._text[start : self.at].strip(_PUNCTUATION)

    def _move(self, to: int) -> None:
        self.at = to + self._text.startswith(" ", to)
