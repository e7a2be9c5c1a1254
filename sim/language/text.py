"""Comparing and quoting what people type."""

import difflib
import re
import shlex
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from sim.language import _, listing

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff\u00ad"))
# Unicode's own NFKC would also turn a wiki's footnote into a digit, and `12¹` into 121.
_SIGNS: dict[int, str | None] = {
    **_INVISIBLE,
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width ASCII
    **dict.fromkeys(map(ord, "−–—‐‑‒﹣"), "-"),
    **dict.fromkeys(map(ord, "“”«»‘’")),
    ord("…"): "...",
}
_LIGATURES = {ord("œ"): "oe", ord("æ"): "ae"}
_ACCENTS = re.compile("[\u0300-\u036f]")
_SEPARATORS = re.compile(r"[\s_\-'.,]+")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_LONGEST_SHOWN = 60
LINE_WIDTH = 100
_MOST_ENTRIES_SHOWN = 4
# Suggestions compare with every candidate, which a file full of faults must not multiply.
_MOST_CANDIDATES = 200


def plain_signs(text: str) -> str:
    """With ASCII signs and digits, and single spaces."""
    return " ".join((text if text.isascii() else text.translate(_SIGNS)).split())


def clean_name(text: str) -> str:
    """The one spelling of a name, however its accents and spaces were encoded."""
    return " ".join(
        (text if text.isascii() else unicodedata.normalize("NFC", text.translate(_INVISIBLE))).split()
    )


@lru_cache(maxsize=65_536)
def fold(text: str) -> str:
    """Without case, accents or separators."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_SIGNS).translate(_LIGATURES)
    return _SEPARATORS.sub(_separator, _ACCENTS.sub("", letters).strip())


def _separator(match: re.Match[str]) -> str:
    """Nothing, unless it is part of a number: `orc 1.5` is not `orc 15`, nor `-2` the same as `2`."""
    text, (start, end) = match.string, match.span()
    in_number = text[end : end + 1].isdigit() and (start == 0 or text[start - 1].isdigit())
    return "-" if in_number else ""


def shown(value: object) -> str:
    """A value as a message quotes it."""
    if value is None:
        return _("nothing")
    text = unquoted(value)
    if isinstance(value, list | tuple) and len(value) <= _MOST_ENTRIES_SHOWN:
        return f"[{', '.join(map(unquoted, value))}]"
    return text if isinstance(value, Mapping | list | tuple) else f"'{text}'"


def unquoted(value: object) -> str:
    """Short, and safe to print."""
    if isinstance(value, Mapping):
        return "{…}" if value else "{}"
    if isinstance(value, list | tuple):
        return "[…]"
    # Python refuses to print a number with thousands of digits.
    text = "…" if isinstance(value, int) and abs(value) >= 10**_LONGEST_SHOWN else str(value)
    return printable(text[:_LONGEST_SHOWN]) + "…" * (len(text) > _LONGEST_SHOWN)


def printable(text: str) -> str:
    """With control characters, which terminals obey and spreadsheets refuse, made harmless."""
    return _UNPRINTABLE.sub(" ", text)


def wrapped(sentence: str, bullet: str = "") -> str:
    """For a terminal, with later lines under the first one's text."""
    width = min(shutil.get_terminal_size((LINE_WIDTH, 0)).columns, LINE_WIDTH)
    wrapper = textwrap.TextWrapper(
        width, bullet, " " * len(bullet), break_long_words=False, break_on_hyphens=False
    )
    return wrapper.fill(printable(sentence))


def command_line(words: Iterable[object]) -> str:
    """As this machine's shell wants it typed. Windows' shells know double quotes only."""

    def quoted(word: str) -> str:
        if sys.platform != "win32":
            return shlex.quote(word)
        return word if re.fullmatch(r"[\w.:=/\\+-]+", word) else '"' + word.replace('"', '""') + '"'

    return " ".join(quoted(str(word)) for word in words)


def nearest(text: str, spellings: Mapping[str, str], cutoff: float = 0.6) -> str | None:
    """The name with the closest spelling. `spellings` maps folded spellings to names."""
    typed = fold(text[:_LONGEST_SHOWN])
    candidates = list(spellings)
    if len(candidates) > _MOST_CANDIDATES:
        candidates = [name for name in candidates if name[:2] == typed[:2] or name[-2:] == typed[-2:]]
        candidates = sorted(candidates, key=lambda name: len(set(name) ^ set(typed)))[:_MOST_CANDIDATES]
    matches = difflib.get_close_matches(typed, candidates, n=1, cutoff=cutoff)
    return spellings[matches[0]] if matches else None


def did_you_mean(name: str) -> str:
    return _("did you mean {name}?", name=shown(name))


def suggestion(text: str, spellings: Mapping[str, str]) -> str:
    """What to write instead: the nearest name, or else the choices."""
    if fold(text.partition(":")[0]) in spellings and ":" in text:  # YAML reads `{hp:5}` as one word
        return _("put a space after the colon")
    if name := nearest(text, spellings):
        return did_you_mean(name)
    return _("the choices are {names}", names=listing(dict.fromkeys(spellings.values()), most=24))


def by_fold(names: Iterable[str]) -> dict[str, str]:
    return {fold(name): name for name in names}


def cycle_of(names: list[str]) -> str:
    """`a → b → a`, without the middle of a long one."""
    ends = _MOST_ENTRIES_SHOWN
    return " → ".join(names if len(names) <= 2 * ends + 1 else [*names[:ends], "…", *names[-ends:]])
