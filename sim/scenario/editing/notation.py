"""New values as YAML text."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from sim.fields.spellings import term
from sim.scenario.editing.outline import Node
from sim.scenario.reading.yaml_builder import NULLS

INDENT = "  "
# What reads back as itself with no quotes, between brackets too.
_PLAIN = re.compile(r"(<<|([\w+(]|[-.]+[\w/])([\w .+%/()'’*=-]*[\w.+%/)'’*=-])?)")
_ESCAPED = re.compile(r'["\\]|[^ -~]')


def scalar(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    text = str(value)
    return text if _PLAIN.fullmatch(text) and text not in NULLS else f'"{_ESCAPED.sub(_escape, text)}"'


def _escape(match: re.Match[str]) -> str:
    sign = match[0]
    return f"\\{sign}" if sign in '"\\' else sign if sign.isprintable() else f"\\U{ord(sign):08x}"


def key_text(key: str, lang: str) -> str:
    return scalar(term(key, lang))


def one_line(value: Any, lang: str) -> str:
    if isinstance(value, Mapping):
        pairs = (f"{key_text(key, lang)}: {one_line(entry, lang)}" for key, entry in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(one_line(entry, lang) for entry in value)}]"
    return ("oui" if value else "non") if isinstance(value, bool) and lang == "fr" else scalar(value)


def lines_of(value: Any, lang: str, levels: int) -> list[str]:
    """A line for each entry of its first `levels`. Empty if it goes on one line, as a list of words does."""
    if levels > 0 and isinstance(value, Mapping):
        return [line for key, each in value.items() for line in entry_lines(key, each, lang, levels - 1)]
    if levels > 0 and isinstance(value, list | tuple) and any(isinstance(each, Mapping) for each in value):
        return [line for each in value for line in entry_lines(None, each, lang, levels - 1)]
    return []


def entry_lines(key: str | None, value: Any, lang: str, levels: int) -> list[str]:
    """With no key, it is an entry of a list."""
    lead, inner = "-" if key is None else f"{key_text(key, lang)}:", lines_of(value, lang, levels)
    first = [f"{lead} {one_line(value, lang)}"] if not inner else [lead] if key else [f"- {inner.pop(0)}"]
    return [*first, *(INDENT + line for line in inner)]


def spelt_out(node: Node, anchored: Collection[Node] = ()) -> str:
    """What it holds, on one line and with no alias. Those nodes that are `anchored` keep their anchor."""
    if node.target:
        return spelt_out(node.target)
    entries = ", ".join(
        (f"{spelt_out(key, anchored)}: " if key else "") + spelt_out(value, anchored)
        for _holder, _start, key, value in node.entries
    )
    texts: dict[type, str] = {dict: f"{{{entries}}}", list: f"[{entries}]"}
    text = texts.get(node.kind) or (node.text or "null" if node.is_null else scalar(node.text))
    return f"&{node.anchor} {text}" if node in anchored else text
