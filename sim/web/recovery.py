"""Unsaved work, kept in a hidden file beside its scenario, so that it outlives the server."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from sim.errors import ScenarioError
from sim.output.writing import explaining
from sim.scenario.editing import ScenarioText
from sim.web.draft import Draft
from sim.web.folder import UNSAVED, Folder, unsaved_work_of


class _Work(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    text: str
    stored: tuple[bytes, str]
    uploads: dict[str, bytes]
    set_aside: dict[str, Any]
    seen: dict[str, str] = {}


def keep(draft: Draft) -> None:
    if not draft.is_changed:
        forget(draft.path)
        return
    work = _Work(
        text=draft.text.encode(errors="replace").decode(),
        stored=draft.written.stored,
        uploads=dict(draft.uploads),
        set_aside=dict(draft.set_aside),
        seen=dict(draft.seen),
    )
    draft.folder.write({unsaved_work_of(draft.path): work.model_dump_json().encode()})


def forget(path: Path) -> None:
    with explaining(path):
        unsaved_work_of(path).unlink(missing_ok=True)


def recovered(folder: Folder, path: Path) -> Draft | None:
    with suppress(ScenarioError, ValidationError):
        work = _Work.model_validate_json(folder.holds(unsaved_work_of(path)) or b"")
        uploads = {folder.beside(path, name).name: data for name, data in work.uploads.items()}
        written = ScenarioText(work.text, path.name, work.stored)
        return Draft(folder, folder.inside(path), written, uploads, work.set_aside, work.seen)
    return None


def latest(folder: Folder) -> Draft | None:
    """The work that was last left unsaved in the folder, or in one of its own."""
    found = [each for pattern in ("", "*/") for each in folder.path.glob(f"{pattern}.*{UNSAVED}")]
    found.sort(key=lambda each: -each.lstat().st_mtime)
    return next(filter(None, (recovered(folder, each.with_name(each.stem[1:])) for each in found)), None)
