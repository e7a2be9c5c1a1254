"""Changing values in a scenario's text, with its comments, anchors and spellings kept."""

import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from sim.errors import Fault, ScenarioError
from sim.fields.spellings import spelled, term
from sim.language.text import clean_name
from sim.scenario import read_yaml

REMOVE: Any = object()
_NUMBER = re.compile(r"-?[1-9]\d{0,8}|0|-?(0|[1-9]\d{0,3})\.\d{0,2}[1-9]")
_COMMENT = re.compile(r"#.*")
_NEVER_FOLD = 100_000
_MOST_LEVELS_ON_A_LINE = 2


class Name(str):
    """A key that the user chose. Any other key is the format's, and is written in the file's language."""


Key = str | int
Keys = tuple[Key, ...]


class Edit(NamedTuple):
    """Put a value, or REMOVE, where the keys lead. In a list, it may go before the entry there."""

    keys: Keys
    value: Any
    insert: bool = False


def tree_of(text: str, source: str = "") -> Any:
    """The text as the command line reads it, in plain dicts and lists with no alias. Raises ScenarioError."""
    faults: list[Fault] = []
    tree = read_yaml(text, source, faults)
    if faults:
        raise ScenarioError(faults)
    return _as_read(tree)


def _as_read(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _as_read(entry) for key, entry in value.items()}
    if isinstance(value, list):
        return [_as_read(entry) for entry in value]
    return None if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def written_key(block: Mapping[Any, Any], key: str) -> Any:
    """How the block spells the key, or None."""
    exact = (each for each in block if clean_name(str(each)) == key)
    return next(exact, next((each for each in block if spelled(str(each), [key])), None))


def value_at(tree: Any, *keys: Key) -> Any:
    for key in keys:
        if isinstance(key, int):
            entries = as_list(tree)
            tree = entries[key] if key < len(entries) else None
        else:
            tree = tree.get(written_key(tree, key)) if isinstance(tree, dict) else None
    return tree


def as_list(value: Any) -> list[Any]:
    """The format lets a lone entry stand for a list."""
    return value if isinstance(value, list) else [] if value is None else [value]


def language_of(tree: Any) -> str:
    return "fr" if isinstance(tree, dict) and written_key(tree, "rencontres") else "en"


def edited(text: str, edits: Sequence[Edit]) -> str:
    """The new text always reads back as the edited values, even where that costs it its comments."""
    wanted = tree_of(text) or {}
    lang = language_of(wanted)
    _Editor(wanted, lang).apply(edits)
    with suppress(YAMLError, ScenarioError, ValueError, LookupError, TypeError, AttributeError):
        document = _yaml().load(text)
        _Editor(document, lang).apply(edits)
        # Order counts: it is the order in which a side fights.
        if repr(tree_of(kept := _dumped(document))) == repr(_as_read(wanted)):
            return kept
    return _dumped(_written(_as_read(wanted), "en", spread=_MOST_LEVELS_ON_A_LINE))


def lost_comments(before: str, after: str) -> list[str]:
    return list(Counter(_comments(before)) - Counter(_comments(after)))


def _comments(text: str) -> Iterator[str]:
    """They are what lies between the scanner's tokens. Of a text that is not YAML, any `#` may be one."""
    start = 0
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text):
            yield from map(str.rstrip, _COMMENT.findall(text, start, token.start_mark.index))
            start = max(start, token.end_mark.index)
    yield from map(str.rstrip, _COMMENT.findall(text, start))


def _yaml() -> YAML:
    round_trip = YAML()
    round_trip.preserve_quotes, round_trip.width = True, _NEVER_FOLD
    round_trip.indent(mapping=2, sequence=4, offset=2)
    return round_trip


def _dumped(document: Any) -> str:
    text = io.StringIO()
    _yaml().dump(document, text)
    return text.getvalue()


def _branches(node: Any) -> Iterator[Any]:
    """Each block and list, as many times as aliases and merges repeat it."""
    if isinstance(node, dict | list):
        yield node
        merged = list(getattr(node, "merge", ()))
        own = (
            node if isinstance(node, list) else dict(getattr(node, "non_merged_items", node.items)()).values()
        )
        for entry in (*merged, *own):
            yield from _branches(entry)


def _spelling(key: str, lang: str) -> str:
    return str(key) if isinstance(key, Name) else term(key, lang)


def _written(value: Any, lang: str, spread: int = 0) -> Any:
    """A new node. Its first `spread` levels take a line an entry, and the others go between brackets."""
    node: Any
    if isinstance(value, Mapping):
        node = CommentedMap({_spelling(k, lang): _written(v, lang, spread - 1) for k, v in value.items()})
    elif isinstance(value, list):
        node = CommentedSeq(_written(entry, lang, spread - 1) for entry in value)
    elif isinstance(value, str):
        return (float if "." in value else int)(value) if _NUMBER.fullmatch(value) else str(value)
    else:
        return value
    (node.fa.set_block_style if spread > 0 else node.fa.set_flow_style)()
    return node


def as_written(value: Any) -> Any:
    """A copy of part of a file, whose keys keep their spelling wherever it is put."""
    if isinstance(value, Mapping):
        return {Name(key): as_written(entry) for key, entry in value.items()}
    return [as_written(entry) for entry in value] if isinstance(value, list) else value


class _Editor:
    def __init__(self, root: Any, lang: str) -> None:
        self._root, self._lang = root, lang
        self._uses = Counter(map(id, _branches(root)))

    def apply(self, edits: Sequence[Edit]) -> None:
        for keys, value, insert in edits:
            if value is REMOVE and value_at(self._root, *keys[:-1]) is None:
                continue
            node = self._root
            for depth, key in enumerate(keys[:-1], 1):
                node = self._enter(node, key, depth, is_list=isinstance(keys[depth], int))
            if insert:
                node.insert(keys[-1], self._new(value, len(keys)))
            else:
                self._put(node, keys[-1], value, len(keys))

    def _slot(self, node: Any, key: Key) -> Any:
        if isinstance(key, int):
            return key
        found = written_key(node, key)
        return _spelling(key, self._lang) if found is None else found

    def _enter(self, node: Any, key: Key, depth: int, *, is_list: bool) -> Any:
        """The branch under the key, made or copied if need be: an edit never reaches through an alias."""
        slot = self._slot(node, key)
        branch = node[slot] if isinstance(slot, int) and isinstance(node, list) else node.get(slot)
        if not isinstance(branch, list if is_list else dict) or self._uses[id(branch)] > 1:
            plain = as_list(branch) if is_list else branch if isinstance(branch, dict) else {}
            node[slot] = self._new(as_written(_as_read(plain)), depth)
        return node[slot]

    def _new(self, value: Any, depth: int) -> Any:
        return _written(value, self._lang, spread=_MOST_LEVELS_ON_A_LINE + 1 - depth)

    def _put(self, node: Any, key: Key, value: Any, depth: int) -> None:
        slot = self._slot(node, key)
        exists = slot < len(node) if isinstance(node, list) else slot in node
        if value is REMOVE:
            if exists:
                del node[slot]
        elif exists and isinstance(value, dict) and isinstance(node[slot], dict):
            # Key by key, so that the comments inside stay.
            block = self._enter(node, key, depth, is_list=False)
            kept = {written_key(block, inner) for inner in value}
            for inner in [each for each in block if each not in kept]:
                del block[inner]
            for inner, entry in value.items():
                self._put(block, inner, entry, depth + 1)
        else:
            node[slot] = self._new(value, depth)
