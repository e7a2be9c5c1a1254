"""A scenario and the files brought in for it, as they stand before they are saved."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any, Self

from sim.errors import ScenarioError
from sim.language import _, language
from sim.scenario import confined, refuse
from sim.scenario.editing import ScenarioText
from sim.web.folder import Folder, as_typed, is_scenario


@dataclass(frozen=True)
class Draft:
    folder: Folder
    path: Path
    written: ScenarioText
    uploads: Mapping[str, bytes] = field(default_factory=dict)  # by name, to be saved beside it
    set_aside: Mapping[str, Any] = field(default_factory=dict)  # by creature, the stats of its former kinds
    seen: Mapping[str, str] = field(default_factory=dict)  # by name, a digest of the file that one replaces

    @classmethod
    def open(cls, folder: Folder, path: Path) -> Self:
        if not is_scenario(path):
            raise refuse(path, _("the workbench opens .yaml scenarios, and sheets of creatures"))
        with confined(folder.path):
            written = ScenarioText.read(path := folder.inside(path))
        return cls(folder, path, replace(written, source=path.name))

    @classmethod
    def example(cls, folder: Folder) -> Self:
        text = (files("sim.web") / "assets" / f"example-{language()}.yaml").read_text(encoding="utf-8")
        path = folder.free_name(Path("any"), "scenario.yaml")
        return cls(folder, path, ScenarioText(text, path.name, (b"", text)))

    @classmethod
    def of_sheet(cls, folder: Folder, sheet: Path) -> Self:
        """A new scenario that includes the sheet, and holds nothing else."""
        path = folder.free_name(sheet, f"{sheet.stem}.yaml")
        written = ScenarioText(_("# Creatures come from this sheet.\ninclude:\n"), path.name)
        text = written.put(("include",), [sheet.name]).text
        return cls(folder, path, ScenarioText(text, path.name, (b"", text)))

    @property
    def text(self) -> str:
        return self.written.text

    def with_text(self, text: str) -> Self:
        return replace(self, written=replace(self.written, text=text))

    def holding(self, name: str, data: bytes) -> Self:
        """With that upload, unless it is the very file that lies there: it would hide later changes to it."""
        there = self.folder.holds(self.path.with_name(name))
        if data == there:
            return self.without([name])
        seen = {} if name in self.uploads else {name: _digest(there)}
        return replace(self, uploads={**self.uploads, name: data}, seen={**self.seen, **seen})

    def without(self, uploads: Collection[str]) -> Self:
        return replace(
            self, uploads={name: data for name, data in self.uploads.items() if name not in uploads}
        )

    @property
    def is_new(self) -> bool:
        return not self.written.stored[0]

    @property
    def is_changed(self) -> bool:
        return bool(self.uploads) or self.text != self.written.stored[1]

    @property
    def source(self) -> Path:
        return as_typed(self.path)

    @contextmanager
    def readable(self) -> Iterator[set[Path]]:
        """Within this block its files are read as they would be saved, and none outside the folder is."""
        unsaved = {self.path.with_name(name): data for name, data in self.uploads.items()}
        with confined(self.folder.path, unsaved | {self.path: self.written.data}) as sought:
            yield sought

    @property
    def changed_on_disk(self) -> list[str]:
        """The files that saving would replace, and that are not as it knew them. One that is gone is not."""
        known = {self.path.name: _digest(self.written.stored[0])}
        known |= {name: self.seen.get(name, "") for name in self.uploads}
        found = {name: self.folder.holds(self.path.with_name(name)) for name in known}
        return [name for name, data in found.items() if data is not None and _digest(data) != known[name]]

    def saved_as(self, path: Path) -> Self:
        """It replaces what is there, unless its text is not YAML."""
        if not (isinstance(self.written.tree, dict) and self.written.tree):
            raise ScenarioError(_("this text is no scenario, so it was not saved: Undo takes it back"))
        data = self.written.data
        self.folder.write({path.with_name(name): each for name, each in self.uploads.items()} | {path: data})
        seen = {**self.seen, **{name: _digest(each) for name, each in self.uploads.items()}}
        written = ScenarioText(self.text, path.name, (data, self.text))
        return replace(self, path=path, written=written, uploads={}, seen=seen)


def _digest(data: bytes | None) -> str:
    return sha256(data or b"").hexdigest()
