"""Writing files whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from sim.errors import cause_of
from sim.language import _
from sim.scenario import refuse, sparing


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError) as error:  # the last is a loop of links
        raise refuse(path, _("this cannot be written: {cause}", cause=cause_of(error))) from None


def _beside(path: Path) -> Path:
    return path.with_name(f".sim-{secrets.token_hex(6)}.part")


def _try_writing(path: Path) -> None:
    probe = _beside(path)
    probe.touch()
    probe.unlink()


def check_writable(path: Path) -> None:
    """So that a run is not thrown away at its end."""
    with explaining(path):
        target = path.resolve()
        if not target.parent.is_dir():
            raise ValueError(_("its folder does not exist"))
        if target.exists():
            if not target.is_file():
                raise ValueError(_("it is not an ordinary file"))
            target.open("ab").close()
        _try_writing(target)


@contextmanager
def reserved(paths: Collection[Path]) -> Iterator[None]:
    """Around the work that makes these files. Each can be written, and is nothing that the work reads."""
    for path in paths:
        check_writable(path)
    with sparing(paths):
        yield


def check_folder(folder: Path) -> None:
    """That it exists and takes files, or could be made. Nothing is made yet."""
    with explaining(folder):
        nearest = next(each for each in (folder.resolve(), *folder.resolve().parents) if each.exists())
        if not nearest.is_dir():
            raise ValueError(_("{path} is not a folder", path=nearest))
        _try_writing(nearest / "probe")


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Every file is written aside first, so that a failure leaves the earlier ones as they were."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in contents.items():
            with explaining(path):
                path.resolve().parent.mkdir(parents=True, exist_ok=True)
            check_writable(path)
            with explaining(path):
                drafts[path] = _beside(path.resolve())
                with drafts[path].open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if path.exists():
                    shutil.copymode(path, drafts[path])
        for path, draft in drafts.items():
            with explaining(path):
                draft.replace(path.resolve())
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
