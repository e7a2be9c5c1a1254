"""A scenario and the files brought in for it, as they stand before they are saved."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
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
    def of_sheet(cls, folder: Folder, sheet: Path, data: bytes | None = None) -> Self:
        """A new scenario that includes the sheet, and holds nothing else. `data` is that of an upload."""
        path = folder.free_name(sheet, f"{sheet.stem}.yaml")
        written = ScenarioText(_("# Creatures come from this sheet.\ninclude:\n"), path.name)
        return cls(folder, path, written.put(("include",), [sheet.name]), {sheet.name: data} if data else {})

    @property
    def text(self) -> str:
        return self.written.text

    def with_text(self, text: str) -> Self:
        return replace(self, written=replace(self.written, text=text))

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
    def is_changed_on_disk(self) -> bool:
        """A file that is gone is not: saving puts it back."""
        return self.folder.holds(self.path) not in (None, self.written.stored[0])

    def saved_as(self, path: Path) -> Self:
        """It replaces what is there, unless its text is not YAML."""
        if not (isinstance(self.written.tree, dict) and self.written.tree):
            raise ScenarioError(_("this text is no scenario, so it was not saved: Undo takes it back"))
        data = self.written.data
        self.folder.write({path.with_name(name): each for name, each in self.uploads.items()} | {path: data})
        return replace(
            self, path=path, written=ScenarioText(self.text, path.name, (data, self.text)), uploads={}
        )
