"""The files that a report is about, under names that say nothing of the machine that it was made on."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sim.errors import Fault, collected_warnings, warn
from sim.scenario import (
    Encounter,
    Scenario,
    Selection,
    Source,
    load_documents,
    read_documents,
    several,
    source_names,
)


class Sources:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._typed = list(source_names(several(source)))
        here, absolute = Path.cwd(), [Path(each) for each in self._typed if Path(each).is_absolute()]
        outside = [each.parent for each in absolute if not each.is_relative_to(here)]
        # The longest first, so that a folder within another is cut whole.
        self._folders = sorted(
            {here, *([Path(os.path.commonpath(outside))] if outside else [])}, reverse=True
        )

    @property
    def names(self) -> list[str]:
        return list(map(self.short, self._typed))

    def short(self, path: str) -> str:
        """From the working folder, or from the one that holds the sources; else its name alone."""
        if not (whole := Path(path)).is_absolute():
            return path
        inside = (whole.relative_to(each) for each in self._folders if whole.is_relative_to(each))
        return next(inside, Path(whole.name)).as_posix()

    def load(self, selection: Selection) -> tuple[Scenario, list[Encounter], list[str]]:
        """With the warnings, which also go to the front."""
        faults: list[Fault] = []
        try:
            with collected_warnings() as found:
                documents = read_documents(self._source, faults)
                documents = [replace(each, source=self.short(each.source)) for each in documents]
                encounters = load_documents(documents, selection, faults)
        finally:
            for each in found:
                warn(each)
        return Scenario(documents, selection), encounters, self._told(found)

    def _told(self, warnings: Sequence[Fault]) -> list[str]:
        """A message may name further files."""
        told = [
            str(each._replace(place=each.place._replace(source=self.short(each.place.source))))
            for each in warnings
        ]
        for folder in (each for each in self._folders if each != each.parent):
            told = [text.replace(f"{folder}{os.sep}", "") for text in told]
        return list(dict.fromkeys(told))
