"""One change to a YAML text. It reaches no other entry, even one that an alias ties to it."""

from collections.abc import Sequence
from typing import Any

from sim.scenario.editing import splices
from sim.scenario.editing.aliases import unshared
from sim.scenario.editing.keys import Route
from sim.scenario.editing.notation import entry_lines, key_text, lines_of, one_line, scalar, spelt_out
from sim.scenario.editing.outline import Entry, Node, Outline
from sim.scenario.editing.splices import Splice
from sim.scenario.reading.yaml_builder import MERGE

# A creature's blocks and an encounter's keys each get a line. What is further in goes between brackets.
_LEVELS_ON_LINES = 3


class Editor:
    """Each method gives the new text."""

    def __init__(self, text: str, lang: str) -> None:
        self._text, self._lang, self._outline = text, lang, Outline(text)

    def put(self, route: Route, value: Any) -> str:
        """In a list that it has, an index past the end adds an entry."""
        if (root := self._outline.root) is None:
            lines = lines_of(_nested(route, value), self._lang, _LEVELS_ON_LINES)
            return "\n".join([*filter(None, [self._text.removesuffix("\n")]), *lines, ""])
        trail, lacking = self._outline.trail(route)
        if own := self._past_an_alias(trail, trail if lacking else trail[:-1], overrides=True):
            return own.put(route, value)
        node, depth = trail[-1].value if trail else root, len(route) - len(lacking)
        if lacking and isinstance(lacking[0], int) and not node.is_blank:
            return self.insert(route[: depth + 1], _nested(lacking[1:], value))
        if lacking and node.kind is dict and not (trail and node.is_blank):
            return self._adding(trail, node, route[: depth + 1], _nested(lacking[1:], value))
        return self._replacing(trail, _nested(lacking, value), depth)

    def insert(self, route: Route, value: Any) -> str:
        """In a list that has entries, before the one that the route leads to."""
        trail, _lacking = self._outline.trail(route[:-1])
        if own := self._past_an_alias(trail, trail, overrides=True):
            return own.insert(route, value)
        if (node := trail[-1].value).kind is list:
            return self._adding(trail, node, route, value)
        text = self._spliced(splices.listing(self._outline, node), trail)
        return Editor(text, self._lang).insert(route, value)

    def remove(self, route: Route) -> str:
        """It must be there. If it stood in for one that `<<` brings, that one is left."""
        trail, _lacking = self._outline.trail(route)
        if own := self._past_an_alias(trail, trail[:-1]):
            return own.remove(route)
        if trail == self._outline.trail(route[:-1])[0]:  # a lone value, in place of a list
            return self._replacing(trail, [], len(route))
        *outer, entry = trail
        cuts = splices.removing(self._outline, entry, outer[-1] if outer else None)
        return self._spliced(cuts, outer, [node for node in (entry.key, entry.value) if node])

    def rename(self, route: Route, name: str) -> str:
        trail, _lacking = self._outline.trail(route)
        if own := self._past_an_alias(trail, trail[:-1]):
            return own.rename(route, name)
        key = trail[-1].key
        assert key
        return self._spliced([Splice(key.start, key.end, scalar(name))], trail[:-1], [key])

    def _past_an_alias(
        self, trail: list[Entry], entered: list[Entry], *, overrides: bool = False
    ) -> "Editor | None":
        """An editor of the same values, in which the first alias on the way is out of it. None if none is.

        With `overrides`, a block keeps its `<<`, and gets a copy of the entry that this brought.
        """
        place = next((place for place, entry in enumerate(entered) if entry.value.target), None)
        if place is None:
            return None
        alias = trail[place].value
        changes = [Splice(alias.start, alias.end, spelt_out(alias))]
        if overrides and (block := alias.merged_into):
            brought = next(entry for entry in trail[place + 1 :] if entry.name not in (None, MERGE))
            line = f"{scalar(brought.name)}: {spelt_out(brought.value)}"
            changes = splices.adding(self._outline, block, len(block.entries), [line])
        return Editor(splices.spliced(self._text, changes), self._lang)

    def _replacing(self, trail: list[Entry], value: Any, depth: int) -> str:
        entry = trail[-1]
        spreads = entry.value.is_blank and not entry.holder.in_brackets
        lines = lines_of(value, self._lang, _LEVELS_ON_LINES - depth) if spreads else []
        changes = splices.replacing(self._outline, entry, one_line(value, self._lang), lines)
        return self._spliced(changes, trail, entry.value.children)

    def _adding(self, trail: list[Entry], node: Node, route: Route, value: Any) -> str:
        last, count = route[-1], len(node.entries)
        key, index = (None, min(last, count)) if isinstance(last, int) else (last, count)
        if node.in_brackets:
            lines = [("" if key is None else f"{key_text(key, self._lang)}: ") + one_line(value, self._lang)]
        else:
            lines = entry_lines(key, value, self._lang, _LEVELS_ON_LINES - len(route))
        return self._spliced(splices.adding(self._outline, node, index, lines), trail)

    def _spliced(self, changes: list[Splice], changed: list[Entry], gone: Sequence[Node] = ()) -> str:
        return splices.spliced(self._text, [*changes, *unshared(self._outline, changed, gone)])


def _nested(route: Route, value: Any) -> Any:
    for key in reversed(route):
        value = [value] if isinstance(key, int) else {key: value}
    return value
