"""The French spelling of every key, value and table row. The first of each is the usual one."""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

import yaml

from sim.language import language
from sim.language.text import fold


@cache
def other_spellings() -> dict[str, list[str]]:
    text = (files("sim.data") / "spellings.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, yaml.CBaseLoader))


def spellings(names: Iterable[str]) -> dict[str, str]:
    """Each name under every folded spelling of it. A name's own spelling wins over another's French."""
    return dict(_spellings(tuple(names)))


def spelled(text: str, names: Iterable[str]) -> str | None:
    """The name that the text is a spelling of."""
    return _spellings(tuple(names)).get(fold(text))


@lru_cache(maxsize=256)
def _spellings(names: tuple[str, ...]) -> dict[str, str]:
    known = {fold(name): name for name in names}
    for name in list(known.values()):
        for other in other_spellings().get(name, ()):
            known.setdefault(fold(other), name)
    return known


class Verbatim(str):
    """A name that a user chose, which stays as it is in any language."""


def term(name: str, lang: str | None = None) -> str:
    """A key, value or row as a reader of that language, or the current one, would write it."""
    is_translated = (lang or language()) == "fr" and not isinstance(name, Verbatim)
    return other_spellings().get(name, [name])[0] if is_translated else name


def spoken_path(keys: Iterable[str]) -> str:
    return ".".join(map(term, keys))


def spoken(names: Iterable[str]) -> dict[str, str]:
    """Like `spellings`, for suggestions: each leads to the name in the current language."""
    return {spelling: term(name) for spelling, name in spellings(names).items()}
