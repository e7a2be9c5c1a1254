"""Comparing and quoting what people type."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from sim.language import _, listing

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad"))
_SIGNS = _INVISIBLE | dict.fromkeys(map(ord, "−–—‐‑‒"), "-") | dict.fromkeys(map(ord, "“”«»"))
_LIGATURES = {ord("œ"): "oe", ord("æ"): "ae"}
_SEPARATORS = re.compile(r"[\s_\-'’.,\u0300-\u036f]")
_LONGEST_SHOWN = 60
# Suggestions compare with every candidate, which a file full of faults must not multiply.
_MOST_CANDIDATES = 2_000


def plain_signs(text: str) -> str:
    """With ASCII signs and digits, and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_SIGNS).split())


def clean_name(text: str) -> str:
    """The one spelling of a name, however its accents and spaces were encoded."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_INVISIBLE).split())


@lru_cache(maxsize=65_536)
def fold(text: str) -> str:
    """Without case, accents or separators."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_SIGNS).translate(_LIGATURES)
    return _SEPARATORS.sub("", letters)


def shown(value: object) -> str:
    """A value as a message quotes it."""
    if isinstance(value, Mapping):
        return "{…}" if value else "{}"
    if isinstance(value, list | tuple):
        return "[…]" if value else "[]"
    if value is None:
        return _("nothing")
    huge = isinstance(value, int) and abs(value) >= 10**_LONGEST_SHOWN
    text = "…" if huge else printable(str(value))
    return f"'{text[:_LONGEST_SHOWN]}…'" if len(text) > _LONGEST_SHOWN else f"'{text}'"


def printable(text: str) -> str:
    """With control characters, which terminals obey and spreadsheets refuse, made harmless."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text)


def nearest(text: str, spellings: Mapping[str, str], cutoff: float = 0.6) -> str | None:
    """The name with the closest spelling. `spellings` maps folded spellings to names."""
    typed = fold(text[:_LONGEST_SHOWN])
    candidates = list(spellings)
    if len(candidates) > _MOST_CANDIDATES:
        candidates = [name for name in candidates if name[:2] == typed[:2]][:_MOST_CANDIDATES]
    matches = difflib.get_close_matches(typed, candidates, n=1, cutoff=cutoff)
    return spellings[matches[0]] if matches else None


def suggestion(text: str, spellings: Mapping[str, str]) -> str:
    """What to write instead: the nearest name, or else the choices."""
    if name := nearest(text, spellings):
        return _("did you mean {name}?", name=shown(name))
    return _("the choices are {names}", names=listing(dict.fromkeys(spellings.values()), most=24))


def by_fold(names: Iterable[str]) -> dict[str, str]:
    return {fold(name): name for name in names}
