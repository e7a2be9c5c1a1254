"""The report's folder, where a report replaces or deletes only what a report wrote."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from sim.errors import Fault, Place, ScenarioError
from sim.language import _
from sim.output.replacing import checksum
from sim.output.writing import check_folder, explaining, reserved, write_files

PAGE, MARKDOWN = "index.html", "report.md"
_CHECKSUMS = ".report-checksums"
_SUBFOLDERS = ("figures", "tables")


@contextmanager
def reserving(folder: Path, sections: Iterable[str], *, force: bool = False) -> Iterator[None]:
    """Around the run. Refuses at once if a file that these sections may write is not ours to write."""
    for each in (folder, *(folder / name for name in _SUBFOLDERS)):
        check_folder(each)
    keys = "|".join(sections).replace("compare", "compare|verdict")
    written = re.compile(rf"figures/({keys})-\d+\.png|tables/({keys})(-[a-z-]+)?\.csv")
    ours = _earlier_report(folder)
    in_the_way = [name.lower() for name in _names(folder) if written.fullmatch(name.lower())]
    if not force:
        _refuse_others(folder, [PAGE, MARKDOWN, *in_the_way], ours)
    names = sorted({*ours, *in_the_way, PAGE, MARKDOWN, _CHECKSUMS})
    with reserved([folder / name for name in names] if folder.is_dir() else []):
        yield


def write_report(folder: Path, files: Mapping[Path, bytes], *, force: bool = False) -> None:
    """`files` are by path within the folder. Those of the earlier report that it lacks are deleted."""
    new = {path.as_posix(): data for path, data in files.items()}
    ours = _earlier_report(folder)
    if not force:
        _refuse_others(folder, new, ours)
    new[_CHECKSUMS] = "".join(f"{_listed(name, data)}\n" for name, data in new.items()).encode()
    write_files({folder / name: data for name, data in new.items()})
    for name in ours - set(new):
        with explaining(folder / name):
            (folder / name).unlink(missing_ok=True)


def _listed(name: str, data: bytes) -> str:
    return f"{checksum(data)}  {name}"


def _names(folder: Path) -> list[str]:
    inner = (f"{name}/{path.name}" for name in _SUBFOLDERS for path in sorted((folder / name).glob("*")))
    return [PAGE, MARKDOWN, *inner]


def _earlier_report(folder: Path) -> set[str]:
    """Its files that are still as it wrote them."""
    with explaining(folder):
        if not (folder / _CHECKSUMS).is_file():
            return set()
        listed = (folder / _CHECKSUMS).read_text(encoding="utf-8", errors="replace").splitlines()
        named = set(_names(folder)) & {line.partition("  ")[2] for line in listed}
        present = (name for name in named if (folder / name).is_file())
        return {name for name in present if _listed(name, (folder / name).read_bytes()) in listed}


def _refuse_others(folder: Path, names: Iterable[str], ours: set[str]) -> None:
    message = _(
        "the report would replace this file, which no report wrote as it is now: "
        "move it, choose another folder with --out, or add --force"
    )
    if others := [name for name in names if name not in ours and os.path.lexists(folder / name)]:
        raise ScenarioError(Fault(Place(str(folder / name)), message) for name in others)
