"""What a file that we write may replace, short of `--force`.

A result replaces an earlier result of its form, and what is written to be edited replaces only its own copy.
A table is known by its columns. Any other result carries a mark, which editing it breaks or removes.
"""

import csv
import hashlib
import io
import json
import re
import zipfile
from pathlib import Path

from sim.errors import ScenarioError
from sim.fields.spellings import spellings
from sim.language import _
from sim.language.text import fold
from sim.output.writing import explaining
from sim.scenario import encounter_shape, refuse

EDITABLE = "editable"  # a form, beside the formats and the endings of pages and pictures
MARK = "Result of Escarmouche"

# The line that holds a file's checksum, by form, and what it goes before.
_COMMENT = ("<!-- {} -->\n", b"")
_SEALS = {
    "table": ("{}\n", b""),
    "markdown": ("\n<!-- {} -->\n", b""),
    ".html": _COMMENT,
    ".svg": _COMMENT,
    ".pdf": ("% {}\n", b"startxref"),
}
_SEAL = re.compile(rf"{MARK} ([0-9a-f]{{12}})".encode())
_COLUMN = re.compile(r"[a-z][a-z0-9_]*")
_OF_PRECISION = ("precision_met", "max_trials")
_LEADING_COLUMNS = 3


def checksum(data: bytes) -> str:
    return hashlib.sha256(_as_written(data)).hexdigest()


def _as_written(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n")  # Git may change the line endings


def marked(data: bytes, form: str) -> bytes:
    """So that a later run knows it. A PNG picture has its mark from `style.draw`."""
    if form == "xlsx":
        with zipfile.ZipFile(copy := io.BytesIO(data), "a") as archive:
            archive.comment = MARK.encode()  # which a spreadsheet drops when it saves
        return copy.getvalue()
    if form not in _SEALS:
        return data
    place = data.rindex(_SEALS[form][1])
    return data[:place] + _seal(checksum(data)[:12], form) + data[place:]


def _seal(digits: str, form: str) -> bytes:
    return _SEALS[form][0].format(f"{MARK} {digits}").encode()


def check_replaceable(path: Path, form: str, new: bytes | None = None) -> None:
    """Without `new`, as before the run, it refuses what nothing of that form could replace."""
    with explaining(path):
        earlier = path.read_bytes() if path.is_file() else b""
    if not earlier:
        return
    if form == EDITABLE:
        if new is not None and checksum(new) != checksum(earlier):
            raise _left(path, _("this file exists, with other contents"))
    elif not _is_result(earlier, form, new):
        raise _left(path, _("this file is not an earlier result of the same form, or was edited since"))


def _left(path: Path, cause: str) -> ScenarioError:
    return refuse(path, _("{cause}: it is left as it is. Name another, or add --force", cause=cause))


def _is_result(data: bytes, form: str, new: bytes | None) -> bool:
    if form in _SEALS:
        seals = [digits.decode() for digits in _SEAL.findall(data)[-1:]]
        return any(
            checksum(_as_written(data).replace(_seal(each, form), b"")).startswith(each) for each in seals
        )
    if form in ("xlsx", ".png"):
        return MARK.encode() in data
    try:
        earlier = _columns(data, form)
    except (ValueError, RecursionError, csv.Error):
        return False
    if new is None:
        return form == "json" or _could_head_a_result(earlier)
    # An older release, or a run with fewer options, gives fewer columns.
    now = _columns(new, form)
    if form == "json" and not (earlier and now):  # with no row, it names no column
        return not earlier or (_as_written(data).startswith(b'[\n{"') and _could_head_a_result(earlier))
    return earlier[:_LEADING_COLUMNS] == now[:_LEADING_COLUMNS] and set(earlier) <= set(now)


def _columns(data: bytes, form: str) -> list[str]:
    """Without those that come and go with a sweep or a precision."""
    text = data.decode("utf-8-sig")
    if form == "csv":
        title = text.partition("\n")[0]
        names = next(csv.reader([title], delimiter=max(",;", key=title.count)), [])
    else:
        document = json.loads(text)
        first = document[0] if isinstance(document, list) and document else document
        if first != [] and not isinstance(first, dict):
            raise ValueError(first)
        names = list(first)
    swept = encounter_shape().spellings
    return [
        name
        for place, name in enumerate(names)
        if place < _LEADING_COLUMNS or not ("." in name or fold(name) in swept or name in _OF_PRECISION)
    ]


def _could_head_a_result(columns: list[str]) -> bool:
    """A bestiary starts with its creatures' names."""
    plain = len(columns) > 1 and all(map(_COLUMN.fullmatch, columns))
    return plain and fold(columns[0]) not in spellings(("name",))
