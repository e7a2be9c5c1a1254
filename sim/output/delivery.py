"""Where an answer goes: the shared options `--format`, `--out`, `--plot`, `--force` and `--lang`."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from sim.errors import Fault, Place, ScenarioError, warn
from sim.fields import values
from sim.language import LANGUAGES, _, language, speaking
from sim.language.text import shown
from sim.output import exports, text
from sim.output.answer import Answer
from sim.output.replacing import EDITABLE, check_replaceable, marked
from sim.output.writing import reserved, write_files
from sim.scenario import YAML_SUFFIXES, located, refuse, sparing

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
_BESTIARY = (*YAML_SUFFIXES, "csv", "xlsx")  # the formats that `include` reads back
_EDITABLE_OPTIONS = ("propose", "blank")  # each names a file to edit, which the answer brings in its `files`

FilePath = str | os.PathLike[str]


def read_language(lang: object) -> str:
    with located(Place("--lang")):
        return values.one_of(*LANGUAGES)(language() if lang is None else lang)


def unknown_ending(path: Path, endings: Iterable[str]) -> ScenarioError:
    return refuse(path, _("this ending names no format: use {endings}", endings=", ".join(endings)))


def render(answer: Answer, format_: str, *, details: bool = False) -> str:
    if format_ == "json":
        return exports.as_json(answer.document or answer.frame)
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
    force: bool = False
    editable: Collection[FilePath] = ()

    @classmethod
    def of(cls, options: Mapping[str, Any], pages: Collection[str] = ()) -> Self:
        format_, out, plot, lang = map(options.get, ("format", "out", "plot", "lang"))
        details, force = (bool(options.get(name)) for name in ("details", "force"))
        editable = [options[name] for name in _EDITABLE_OPTIONS if options.get(name) is not None]
        return cls(
            format_, out, None if isinstance(plot, bool) else plot, lang, pages, details, force, editable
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

    def _forms(self) -> dict[Path, str]:
        """Each file to write, with what it will hold."""
        forms = dict.fromkeys(map(Path, self.editable), EDITABLE)
        if self.out is None:
            _format = self.shown_format  # a wrong one is refused before the run
        else:
            format_ = self._file_format(out := Path(self.out))
            forms[out] = EDITABLE if format_ in _BESTIARY and ".yaml" in self.pages else format_
        if self.plot is not None:
            if (plot := Path(self.plot)).suffix.lower() not in _PICTURES:
                raise unknown_ending(plot, _PICTURES)
            forms[plot] = plot.suffix.lower()
        return forms

    def deliver(self, ask: Callable[[], Answer]) -> Answer:
        """Check the paths, get the answer, and write its files."""
        with speaking(read_language(self.lang)):
            results = [Path(each) for each in (self.out, self.plot) if each is not None]
            edited = [Path(each) for each in self.editable]
            with reserved(results + edited):
                forms = self._forms()
            for path, form in () if self.force else forms.items():
                check_replaceable(path, form)
                if path in edited and path.exists():
                    warn(Fault(Place(str(path)), _("this file exists, and only --force will change it")))
            # With --force, a designer may have his own file revised in place.
            with sparing(path for path, form in forms.items() if not (self.force and form == EDITABLE)):
                answer = ask()
            answer.files = self._results(answer, forms) | answer.files
            for path, data in () if self.force else answer.files.items():
                check_replaceable(path, forms.get(path, EDITABLE), data)
            write_files(answer.files)
            return answer

    def _results(self, answer: Answer, forms: Mapping[Path, str]) -> dict[Path, bytes]:
        contents = {}
        if self.out is not None:
            out = Path(self.out)
            contents[out] = _file_contents(answer, self._file_format(out), details=self.details)
        if self.plot is not None and not answer.frame.empty:  # "no answer" has nothing to draw
            contents[Path(self.plot)] = picture(answer, forms[Path(self.plot)][1:])
        return {path: marked(data, forms[path]) for path, data in contents.items()}


def picture(answer: Answer, kind: str) -> bytes:
    if answer.chart is None:
        raise ScenarioError(_("{title} has no figure to draw", title=shown(answer.title)))
    from sim.output.style import draw

    return draw(answer.chart, kind)[0]
