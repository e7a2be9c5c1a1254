"""A scenario file while it is being edited, and saving it without losing anything."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from importlib.resources import files
from pathlib import Path
from typing import Self

from sim.errors import ScenarioError
from sim.language import _, language
from sim.language.text import shown
from sim.scenario import YAML_SUFFIXES, confined, refuse
from sim.web.editing import lost_comments
from sim.web.folder import Folder, as_typed


@dataclass(frozen=True)
class Draft:
    folder: Folder
    path: Path
    text: str
    saved_text: str
    saved_bytes: bytes | None  # as last read or written; None if there is no file yet

    @classmethod
    def open(cls, folder: Folder, path: Path) -> Self:
        if not path.name.lower().removesuffix(".txt").endswith(YAML_SUFFIXES):
            raise refuse(path, _("the workbench opens .yaml scenarios: a sheet is added under Creatures"))
        data, text = folder.read(path)
        return cls(folder, folder.inside(path), text, text, data)

    @classmethod
    def example(cls, folder: Folder) -> Self:
        text = (files("sim.web") / "assets" / f"example-{language()}.yaml").read_text(encoding="utf-8")
        return cls(folder, folder.free_name(Path("any"), "scenario.yaml"), text, text, None)

    @property
    def is_changed(self) -> bool:
        return self.text != self.saved_text

    @contextmanager
    def as_source(self) -> Iterator[Path]:
        """Within this block its path gives the unsaved text, and nothing outside the folder can be read."""
        with confined(self.folder.path, {self.path: self.text.encode(errors="replace")}):
            yield as_typed(self.path)

    def save(self) -> tuple[Self, str]:
        """The saved draft, and what to tell the user."""
        if not (reason := self._reason_for_a_copy()):
            if self.is_changed or self.saved_bytes is None:
                return self._written_to(self.path)
            return self, _("Saved as {name}.", name=self.path.name)
        copy, done = self.save_as(f"{self.path.stem}-{_('copy')}.yaml")
        return copy, f"{reason} {done}"

    def save_as(self, name: str) -> tuple[Self, str]:
        """Beside the file, so that its includes still hold, and never over another."""
        name = name if name.lower().endswith(YAML_SUFFIXES) else f"{name}.yaml"
        return self._written_to(self.folder.free_name(self.path, name))

    def _reason_for_a_copy(self) -> str | None:
        if self._is_changed_on_disk():
            return _("{name} has changed on disk, so it was left as it is.", name=self.path.name)
        if self.saved_bytes is not None and (lost := lost_comments(self.saved_text, self.text)):
            return _(
                "{name} would have lost the comment {comment}, so it was left as it is.",
                name=self.path.name,
                comment=shown(lost[0]),
            )
        return None

    def _is_changed_on_disk(self) -> bool:
        with suppress(ScenarioError):
            return self.folder.read(self.path)[0] != self.saved_bytes
        return self.saved_bytes is not None or self.path.exists() or self.path.is_symlink()

    def _written_to(self, path: Path) -> tuple[Self, str]:
        ending = "\r\n" if b"\r\n" in (self.saved_bytes or b"") else "\n"
        data = self.text.replace("\n", ending).encode(errors="replace")
        self.folder.write(path, data)
        saved = replace(self, path=path, saved_text=self.text, saved_bytes=data)
        return saved, _("Saved as {name}.", name=path.name)
