"""The one folder that the workbench reads and writes."""

import os
import re
from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path

from sim.errors import ScenarioError
from sim.language import _
from sim.language.text import printable, shown
from sim.output.writing import explaining, write_files
from sim.scenario import YAML_SUFFIXES, confined, outside

UNSAVED = ".unsaved"
SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
# What Windows refuses in a name, or takes for a device.
_NOT_A_NAME = re.compile(r'[<>:"/\\|?*]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|^$', re.IGNORECASE)


def as_typed(path: Path) -> Path:
    """From the current folder if it is under it, so that messages and reports do not give the whole path."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def is_scenario(path: Path) -> bool:
    return path.name.lower().removesuffix(".txt").endswith(YAML_SUFFIXES)


def is_sheet(path: Path) -> bool:
    return path.suffix.lower() in SHEETS


def unsaved_work_of(path: Path) -> Path:
    return path.with_name(f".{path.name}{UNSAVED}")


def is_taken(path: Path) -> bool:
    return os.path.lexists(path) or os.path.lexists(unsaved_work_of(path))


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def inside(self, path: Path) -> Path:
        """Raises ScenarioError if the path, or a link on its way, leads out."""
        with confined(self.path):
            if cause := outside(self.path / path):
                raise ScenarioError(cause)
        return self.path / path

    def holds(self, path: Path) -> bytes | None:
        """What is in that file, if there is one."""
        with explaining(path):
            return self.inside(path).read_bytes() if self.inside(path).is_file() else None

    def write(self, contents: Mapping[Path, bytes]) -> None:
        write_files({self.inside(path): data for path, data in contents.items()})

    def beside(self, other: Path, name: str) -> Path:
        if _NOT_A_NAME.search(name) or printable(name) != name or len(name.encode()) > 200:
            raise ScenarioError(_("{name} cannot be a file's name: use letters and digits", name=shown(name)))
        return self.inside(other.parent) / name

    def free_name(self, other: Path, name: str, taken: Collection[str] = ()) -> Path:
        """Beside the other, with a number if the name is taken."""
        wanted = self.beside(other, name)
        numbered = (wanted.with_stem(f"{wanted.stem}-{each}") if each > 1 else wanted for each in count(1))
        return next(each for each in numbered if not (is_taken(each) or each.name in taken))

    def entries(self, folder: Path) -> list[Path]:
        """Its folders, then its scenarios, saved or not, and sheets. None is hidden, or leads out."""
        try:
            found = [each for each in self.inside(folder).iterdir() if each.exists()]
        except OSError as error:
            raise ScenarioError(_("the file cannot be read: {cause}", cause=error.strerror)) from None
        unsaved = {each.with_name(each.stem[1:]) for each in found if each.suffix == UNSAVED}
        listed = (
            each
            for each in unsaved.union(found)
            if not each.name.startswith(".") and each.resolve().is_relative_to(self.path)
            if each.is_dir() or is_scenario(each) or is_sheet(each)
        )
        return sorted(listed, key=lambda each: (not each.is_dir(), is_sheet(each), each.name.casefold()))
