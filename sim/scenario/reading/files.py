"""Finding scenario files, and reading their text in any usual encoding."""

import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from sim import limits
from sim.errors import Fault, Place, ScenarioError, cause_of
from sim.fields.tree import too_large
from sim.language import _
from sim.language.text import by_fold, clean_name, did_you_mean, nearest, shown

YAML_SUFFIXES = (".yaml", ".yml")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
# What accents become when UTF-8, or else a Mac's or DOS's encoding, is read as Windows-1252.
TWICE_ENCODED = r"Ã[\xa0-\xbf‰ˆŠ€‡]|Å[“’]|â€"
_GARBLED = re.compile(rf"{TWICE_ENCODED}|Ž|[a-z][Šž‚]|ƒ[a-z]|[a-z][‰ˆ™•”][a-z]")

_outputs: ContextVar[frozenset[Path]] = ContextVar("outputs", default=frozenset())


class _Bounds(NamedTuple):
    folder: Path
    unsaved: Mapping[Path, bytes]
    sought: set[Path]


_confinement: ContextVar[_Bounds | None] = ContextVar("confinement", default=None)


@contextmanager
def sparing(outputs: Iterable[Path]) -> Iterator[None]:
    """Refuse to read any of the files that are about to be written, so that no input is overwritten."""
    spared = _outputs.get()
    for path in outputs:
        if any(_same_file(path, other) for other in spared):
            raise refuse(path, _("two results would be written to this one file: give each its own"))
        spared |= {path}
    token = _outputs.set(spared)
    try:
        yield
    finally:
        _outputs.reset(token)


def _same_file(one: Path, other: Path) -> bool:
    """Whatever links lead to it. Of two that are yet to be made, macOS and Windows would ignore the case."""
    one, other = one.resolve(), other.resolve()
    if one.exists() or other.exists():
        return one.exists() and other.exists() and one.samefile(other)
    return clean_name(one.name).lower() == clean_name(other.name).lower() and _same_file(
        one.parent, other.parent
    )


@contextmanager
def confined(folder: Path, unsaved: Mapping[Path, bytes] | None = None) -> Iterator[set[Path]]:
    """Refuse to read outside the folder, even through a link. `unsaved` contents stand in for their files.

    Gives a set that fills with the files that are looked for.
    """
    bounds = _Bounds(_real(folder), {_real(path): data for path, data in (unsaved or {}).items()}, set())
    token = _confinement.set(bounds)
    try:
        yield bounds.sought
    finally:
        _confinement.reset(token)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike `resolve`, it bears a loop of links


def outside(path: Path) -> str | None:
    """Why the path is out of bounds, if it is."""
    if (bounds := _confinement.get()) and (
        "\0" in str(path) or not _real(path).is_relative_to(bounds.folder)
    ):
        return _(
            "{path} is outside the folder that sim web was started on: copy it there, or start higher up",
            path=shown(path.name),
        )
    return None


def _unsaved(path: Path) -> bytes | None:
    if (bounds := _confinement.get()) is None:
        return None
    bounds.sought.add(real := _real(path))
    return bounds.unsaved.get(real)


def refuse(path: Path, message: str) -> ScenarioError:
    return ScenarioError([Fault(Place(str(path)), message)])


def refuse_unreadable_sheet(path: Path) -> None:
    if path.suffix.lower() in (".xls", ".xlsb", ".numbers"):
        raise refuse(path, _("this kind of sheet cannot be read: save it as .xlsx or .csv"))


def scenario_files(folder: Path) -> list[Path]:
    """Every YAML file at any depth, in name order, hidden ones aside."""

    def unreadable(error: OSError) -> None:
        raise refuse(Path(error.filename), _("the file cannot be read: {cause}", cause=cause_of(error)))

    found = []
    for parent, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [
            Path(parent, name)
            for name in names
            if name.lower().endswith(YAML_SUFFIXES) and not name.startswith(".")
        ]
    return sorted(found, key=lambda path: path.parts)


def missing(path: Path) -> str | None:
    """Why there is no file to read there, if there is none."""
    if (cause := outside(path)) or _unsaved(path) is not None:
        return cause
    try:
        if path.is_file():
            return None
        if path.exists():
            return _("{path} is not a file", path=shown(path.name))
        neighbours = [entry.name for entry in path.parent.iterdir()]
    except (OSError, ValueError):
        neighbours = []
    message = _("there is no file {path}", path=shown(path.name))
    near = nearest(path.name, by_fold(neighbours), cutoff=0.75)
    return f"{message}: {did_you_mean(near)}" if near else message


def read_bytes(path: Path) -> bytes:
    if cause := missing(path):
        raise refuse(path, cause)
    if any(_same_file(path, output) for output in _outputs.get()):
        raise refuse(path, _("this file is both read and to be written: write the result somewhere else"))
    try:
        with path.open("rb") if (unsaved := _unsaved(path)) is None else io.BytesIO(unsaved) as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise refuse(path, _("the file cannot be read: {cause}", cause=cause_of(error))) from None
    if len(data) > limits.FILE_BYTES:
        raise refuse(path, too_large())
    return data


def read_text(path: Path) -> str:
    # Figures and signs look like noise to the library, hence the threshold. Valid UTF-8 must win:
    # its own first choice for a file that holds `Reître` and `1d8−1` is Windows-1252.
    readings = from_bytes(read_bytes(path), cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    best = max(readings, key=lambda each: each.encoding == "utf_8" and each.multi_byte_usage, default=None)
    # Almost any bytes pass for UTF-16, but a true file of it has zeros in its figures and signs.
    is_noise = best is not None and "16" in best.encoding and not (best.bom or 0 in best.raw)
    if best is None or is_noise or "\0" in (text := str(best)):
        raise refuse(path, _("this is not a text file in a known encoding: save it as UTF-8"))
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    for number, line in enumerate(text.split("\n") if best.encoding == "cp1252" else (), start=1):
        for words in re.split("[;,:\t]", line.partition("# ")[0]):  # a comment does no harm
            if _GARBLED.search(words):
                raise ScenarioError([Fault(Place(str(path), number), garbled(words.strip()))])
    return text


def garbled(words: str) -> str:
    return _(
        "{value} is garbled, since the file's encoding is mixed, or is an old Mac's or DOS's: "
        "check its accents, and save it as UTF-8",
        value=shown(words),
    )
