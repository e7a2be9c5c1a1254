"""The report's folder, where a report replaces or deletes only what a report wrote."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from sim.errors import Fault, Place, ScenarioError
from sim.language import _
from sim.output.writing import check_folder, explaining, reserved, write_files

PAGE, MARKDOWN = "index.html", "report.md"
_CHECKSUMS = ".report-checksums"
_SUBFOLDERS = ("figures", "tables")

# The first release kept no checksums. Its pages are known by their two ends, and its files by their links.
_TITLE = "(Balance report|Rapport d’équilibrage)"
_FIRST_RELEASE_PAGES = {
    PAGE: rf"<title>{_TITLE} · .*<pre>sim report .*</script>\s*</body>\s*</html>\s*\Z",
    MARKDOWN: rf"\A# {_TITLE}\n.*\n    sim report [^\n]*\n\Z",
}
_FIRST_RELEASE_LINK = re.compile(
    r"""[("](figures/(?:encounters|sweeps|compare|ddm|ca|sensitivity)-\d+\.png|tables/(?:encounters|expectations"""
    r"""|sweeps|compare(?:-rulings|-survival|-lengths|-members)?|ddm-table|ddm-fights|ca|sensitivity)\.csv)[)"]"""
)


@contextmanager
def reserving(folder: Path, sections: Iterable[str]) -> Iterator[None]:
    """Around the run. Refuses at once if a file that these sections may write is not ours to write."""
    for each in (folder, *(folder / name for name in _SUBFOLDERS)):
        check_folder(each)
    keys = "|".join(sections).replace("encounters", "encounters|expectations")
    written = re.compile(rf"figures/({keys})-\d+\.png|tables/({keys})(-[a-z-]+)?\.csv")
    ours = _earlier_report(folder)
    in_the_way = [name.lower() for name in _names(folder) if written.fullmatch(name.lower())]
    _refuse_others(folder, [PAGE, MARKDOWN, *in_the_way], ours)
    with reserved([folder / name for name in (*sorted(ours), _CHECKSUMS)] if folder.is_dir() else []):
        yield


def write_report(folder: Path, files: Mapping[Path, bytes]) -> None:
    """`files` are by path within the folder. Those of the earlier report that it lacks are deleted."""
    new = {path.as_posix(): data for path, data in files.items()}
    ours = _earlier_report(folder)
    _refuse_others(folder, new, ours)
    new[_CHECKSUMS] = "".join(f"{_checksum(name, data)}\n" for name, data in new.items()).encode()
    write_files({folder / name: data for name, data in new.items()})
    for name in ours - set(new):
        with explaining(folder / name):
            (folder / name).unlink(missing_ok=True)


def _checksum(name: str, data: bytes) -> str:
    # Git may change the line endings.
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest() + "  " + name


def _names(folder: Path) -> list[str]:
    inner = (f"{name}/{path.name}" for name in _SUBFOLDERS for path in sorted((folder / name).glob("*")))
    return [PAGE, MARKDOWN, *inner]


def _earlier_report(folder: Path) -> set[str]:
    """Its files that are still as it wrote them."""
    with explaining(folder):
        present = {name for name in _names(folder) if (folder / name).is_file()}
        if (folder / _CHECKSUMS).is_file():
            listed = _text(folder / _CHECKSUMS).splitlines()
            named = present & {line.partition("  ")[2] for line in listed}
            return {name for name in named if _checksum(name, (folder / name).read_bytes()) in listed}
        ours: set[str] = set()
        for name, look in _FIRST_RELEASE_PAGES.items():
            if name in present and re.search(look, text := _text(folder / name), re.DOTALL):
                ours |= {name, *_FIRST_RELEASE_LINK.findall(text)}
        return ours & present


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _refuse_others(folder: Path, names: Iterable[str], ours: set[str]) -> None:
    message = _(
        "the report would replace this file, which no report wrote as it is now: "
        "move it, or choose another folder with --out"
    )
    if others := [name for name in names if name not in ours and os.path.lexists(folder / name)]:
        raise ScenarioError(Fault(Place(str(folder / name)), message) for name in others)
