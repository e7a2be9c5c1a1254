"""A scenario file as its author wrote it. Each edit gives a new one, in which all else is the same."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from sim.errors import Fault, Place, ScenarioError
from sim.fields.spellings import Verbatim, spoken_path, term
from sim.fields.tree import Map
from sim.language import _
from sim.scenario.editing.editor import Editor
from sim.scenario.editing.keys import Key, Route, as_list, slot, value_at, written_key
from sim.scenario.editing.stored import stored_like
from sim.scenario.reading.files import read_bytes, read_text
from sim.scenario.reading.yaml_reader import read_yaml


@dataclass(frozen=True)
class ScenarioText:
    """A key of a route or of a new block is the format's, in English, unless it is `Verbatim`.

    It is found under any spelling, and written in the file's language. Values are written as they are given.
    An edit that cannot be made safely raises ScenarioError.
    """

    text: str
    source: str = ""  # what faults call it
    stored: tuple[bytes, str] = (b"", "")  # the file that it comes from, and the text that this was read as

    @classmethod
    def read(cls, path: Path) -> Self:
        text = read_text(path)
        return cls(text, str(path), (read_bytes(path), text))

    @property
    def data(self) -> bytes:
        return stored_like(self.text, *self.stored)

    @cached_property
    def tree(self) -> Any:
        """Raises ScenarioError if it is not YAML."""
        faults: list[Fault] = []
        tree = read_yaml(self.text, self.source, faults)
        if faults:
            raise ScenarioError(faults)
        return Map(Place(self.source)) if tree is None else tree

    @cached_property
    def language(self) -> str:
        keys = self.tree if isinstance(self.tree, Map) else ()
        return "fr" if written_key(keys, "rencontres") or "créatures" in keys else "en"

    def word(self, word: str) -> str:
        """One of the format's words, as this file would write it."""
        return term(word, self.language)

    def at(self, *route: Key) -> Any:
        """Text, a block or a list. None where there is nothing."""
        return value_at(self.tree, *route)

    def has(self, *route: Key) -> bool:
        return slot(self.at(*route[:-1]), route[-1]) is not None

    def put(self, route: Route, value: Any) -> Self:
        """What it lacks on the way is made. A block or a list changes entry by entry, so comments stay."""
        old = self.at(*route)
        if isinstance(value, Mapping) and isinstance(old, Map) and old:
            kept = {slot(old, key) for key in value}
            return self._updated(route, value, [Verbatim(key) for key in old if key not in kept])
        if isinstance(value, list | tuple) and isinstance(old, list) and old:
            return self._updated(route, dict(enumerate(value)), list(range(len(value), len(old))))
        if self.has(*route) and old == _as_read(value):
            return self
        return self._edited(route, lambda editor: editor.put(route, value))

    def _updated(self, route: Route, entries: Mapping[Any, Any], others: list[Key]) -> Self:
        for key, value in entries.items():
            self = self.put((*route, key), value)
        for key in reversed(others):
            self = self.remove((*route, key))
        return self

    def insert(self, route: Route, value: Any) -> Self:
        """Before the entry of a list that the route leads to, or else at its end."""
        if not self.has(*route):
            return self.put(route, value)
        return self._edited(route[:-1], lambda editor: editor.insert(route, value))

    def remove(self, route: Route) -> Self:
        """The comments on its own lines go with it. Those above it stay: they may be a heading."""
        if not self.has(*route):
            return self
        if isinstance(route[-1], int):
            return self._edited(route[:-1], lambda editor: editor.remove(route))
        text = self._edited(route, lambda editor: editor.remove(route))
        is_brought = slot(block := text.at(*route[:-1]), route[-1]) in getattr(block, "inherited", ())
        return text.remove(route) if is_brought else text

    def rename(self, route: Route, name: str) -> Self:
        """The key alone, and not what refers to it."""
        renamed = self._edited(route[:-1], lambda editor: editor.rename(route, name))
        return renamed if renamed.has(*route[:-1], Verbatim(name)) else self._refuse(route)

    def _edited(self, route: Route, edit: Callable[[Editor], str]) -> Self:
        """It is read again, to be sure that nothing has changed but what lies under the route."""
        if isinstance(self.tree, Map):
            with suppress(ScenarioError):
                edited = replace(self, text=edit(Editor(self.text, self.language)))
                if _beside(edited.tree, route) == _beside(self.tree, route):
                    return edited
        return self._refuse(route)

    def _refuse(self, route: Route) -> Self:
        path = spoken_path(str(key + 1) if isinstance(key, int) else key for key in route)
        message = _("{path} cannot be changed safely from here: change it in the file's text", path=path)
        raise ScenarioError([Fault(Place(self.source), message)])


def _as_read(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, int | float) else value


def _beside(tree: Any, route: Route) -> list[list[Any]]:
    """At each level of the route, the entries that it does not go through."""
    levels = []
    for key in route:
        if isinstance(key, int):
            levels.append([each for index, each in enumerate(as_list(tree)) if index != key])
        else:
            entries = tree.items() if isinstance(tree, Map) else ()
            levels.append([(text, each) for text, each in entries if not written_key([text], key)])
        tree = value_at(tree, key)
    return levels
