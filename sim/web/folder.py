"""The one folder that the workbench reads and writes."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from sim.errors import ScenarioError
from sim.language import _
from sim.language.text import printable, shown
from sim.output.writing import write_files
from sim.scenario import YAML_SUFFIXES, confined, outside, read_bytes, read_text

# What Windows refuses in a name, or takes for a device.
_NOT_A_NAME = re.compile(r'[<>:"/\\|?*]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|^$', re.IGNORECASE)


def as_typed(path: Path) -> Path:
    """From the current folder if it is under it, so that messages and reports do not give the whole path."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def inside(self, path: Path) -> Path:
        """Raises ScenarioError if the path, or a link on its way, leads out."""
        with confined(self.path):
            if cause := outside(self.path / path):
                raise ScenarioError(cause)
        return self.path / path

    def read(self, path: Path) -> tuple[bytes, str]:
        with confined(self.path):
            return read_bytes(self.path / path), read_text(self.path / path)

    def write(self, path: Path, data: bytes) -> None:
        write_files({self.inside(path): data})

    def free_name(self, beside: Path, name: str) -> Path:
        """In the same folder as `beside`, with a number if the name is taken."""
        if _NOT_A_NAME.search(name) or printable(name) != name or len(name.encode()) > 200:
            raise ScenarioError(_("{name} cannot be a file's name: use letters and digits", name=shown(name)))
        wanted = self.inside(beside.parent) / name
        numbered = (wanted.with_stem(f"{wanted.stem}-{each}") if each > 1 else wanted for each in count(1))
        return next(each for each in numbered if not (each.exists() or each.is_symlink()))

    def entries(self, folder: Path) -> list[Path]:
        """Its folders, then its scenario files. Hidden ones, and links that lead out, are left out."""
        try:
            found = [
                each
                for each in self.inside(folder).iterdir()
                if not each.name.startswith(".")
                and each.exists()
                and each.resolve().is_relative_to(self.path)
                if each.is_dir() or each.suffix.lower() in YAML_SUFFIXES
            ]
        except OSError as error:
            raise ScenarioError(_("the file cannot be read: {cause}", cause=error.strerror)) from None
        return sorted(found, key=lambda each: (each.is_file(), each.name.casefold()))

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """For the files that a question writes, and that the page then offers as downloads."""
        with TemporaryDirectory(prefix=".sim-", dir=self.path) as name:
            yield Path(name)
