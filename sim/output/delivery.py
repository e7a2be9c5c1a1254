"""Where an answer goes: the shared options `--format`, `--out`, `--plot` and `--lang`."""

import os
import sys
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from sim.errors import Place, ScenarioError
from sim.fields import values
from sim.language import LANGUAGES, _, language, speaking
from sim.language.text import shown
from sim.output import exports, text
from sim.output.answer import Answer
from sim.output.writing import reserved, write_files
from sim.scenario import located, refuse

FORMATS = ("table", "json", "csv", "markdown")
_BY_ENDING = {
    ".txt": "table",
    ".json": "json",
    ".csv": "csv",
    ".md": "markdown",
    ".markdown": "markdown",
    ".xlsx": "xlsx",
}
_PICTURES = (".png", ".svg", ".pdf")

FilePath = str | os.PathLike[str]


def read_language(lang: object) -> str:
    with located(Place("--lang")):
        return values.one_of(*LANGUAGES)(language() if lang is None else lang)


def unknown_ending(path: Path, endings: Iterable[str]) -> ScenarioError:
    return refuse(path, _("this ending names no format: use {endings}", endings=", ".join(endings)))


def render(answer: Answer, format_: str, *, details: bool = False) -> str:
    if format_ == "json":
        return exports.as_json(answer.frame, answer.document)
    if format_ == "csv":
        return exports.as_csv(answer.frame)
    return (text.as_markdown if format_ == "markdown" else text.as_text)(answer, details=details)


def _file_contents(answer: Answer, format_: str, *, details: bool) -> bytes:
    if format_ in answer.pages:
        return answer.pages[format_]()
    if format_ == "xlsx":
        return exports.as_workbook(answer.frame, answer.sentences(details=True) + answer.notes(details=True))
    return (
        exports.csv_file(answer.frame)
        if format_ == "csv"
        else render(answer, format_, details=details).encode("utf-8", "replace")
    )


@dataclass(frozen=True)
class Delivery:
    format: str | None = None
    out: FilePath | None = None
    plot: FilePath | None = None
    lang: str | None = None
    pages: Collection[str] = ()  # further endings that `out` may have, which the answer makes itself
    details: bool = False

    @classmethod
    def of(cls, options: Mapping[str, Any], pages: Collection[str] = ()) -> Self:
        format_, out, plot, lang = map(options.get, ("format", "out", "plot", "lang"))
        return cls(
            format_, out, None if isinstance(plot, bool) else plot, lang, pages, bool(options.get("details"))
        )

    @property
    def shown_format(self) -> str:
        with located(Place("--format")):
            return values.one_of(*FORMATS)("markdown" if self.format == "md" else self.format or "table")

    def _file_format(self, out: Path) -> str:
        endings = _BY_ENDING | {ending: ending for ending in self.pages}
        by_ending = endings.get(out.suffix.lower())
        if self.format and by_ending in (None, "table"):
            return self.shown_format
        if by_ending is None:
            raise unknown_ending(out, endings)
        if self.shown_format not in ("table", by_ending):
            raise refuse(
                out,
                _("this ending does not go with --format {format}: drop one of the two", format=self.format),
            )
        return by_ending

    def deliver(self, ask: Callable[[], Answer]) -> Answer:
        """Check the paths, get the answer, and write its files."""
        with speaking(read_language(self.lang)):
            out, plot = (None if each is None else Path(each) for each in (self.out, self.plot))
            with reserved([path for path in (out, plot) if path]):
                format_ = self._file_format(out) if out else self.shown_format
                if plot and plot.suffix.lower() not in _PICTURES:
                    raise unknown_ending(plot, _PICTURES)
                answer = ask()
            contents = {out: _file_contents(answer, format_, details=self.details)} if out else {}
            if plot and not answer.frame.empty:  # "no answer" has nothing to draw, and is no error
                contents[plot] = picture(answer, plot.suffix.lower().lstrip("."))
            answer.files = contents | answer.files
            write_files(answer.files)
            return answer


def load_matplotlib() -> None:
    """Its import fails on a back end that a notebook handed down and this Python lacks. We need none."""
    if "matplotlib" not in sys.modules and (back_end := os.environ.pop("MPLBACKEND", None)):
        import matplotlib

        os.environ["MPLBACKEND"] = back_end
        with suppress(ValueError):
            matplotlib.use(back_end, force=False)


def picture(answer: Answer, kind: str) -> bytes:
    if answer.chart is None:
        raise ScenarioError(_("{title} has no figure to draw", title=shown(answer.title)))
    load_matplotlib()
    from sim.output.style import draw

    return draw(answer.chart, kind)[0]
