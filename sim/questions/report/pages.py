"""The report's files: one web page that needs nothing else, and Markdown with its figures and tables."""

import base64
import io
from collections.abc import Callable, Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import jinja2
from markdown_it import MarkdownIt
from PIL import Image

from sim.language import _, language, number
from sim.language.text import printable
from sim.output import text
from sim.output.answer import Cell, Chart, Figured, Graded, Table, cell_text
from sim.output.exports import csv_file
from sim.output.style import draw
from sim.questions.report.folder import MARKDOWN, PAGE
from sim.questions.report.section import Anchored, Link, Linked, Report, Section

# The page's tables hold this many cells in all, which keeps it under 10 MB; the CSV files hold everything.
_MOST_CELLS = 150_000
_MOST_MARKDOWN_ROWS = 80
_ROWS_SHOWN_AT_FIRST = 25


class Picture(NamedTuple):
    path: str
    data: bytes
    alt: str

    @property
    def address(self) -> str:
        return "data:image/png;base64," + base64.b64encode(self.data).decode()


def _drawn(chart: Callable[[], Chart]) -> tuple[bytes, str]:
    """In 256 colours, which looks the same at a third of the size."""
    data, alt = draw(chart, "tiff")  # not compressed
    smaller = io.BytesIO()
    picture = Image.open(io.BytesIO(data)).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(smaller, "png")
    return smaller.getvalue(), alt


def report_files(report: Report) -> dict[Path, bytes]:
    """By path within the report's folder. No name comes from the user's text."""
    pictures = {
        section.key: [
            Picture(f"figures/{section.key.partition('-')[0]}-{place}.png", *_drawn(chart))
            for place, chart in enumerate(section.charts, 1)
        ]
        for section in _sections(report)
    }
    contents = {Path(picture.path): picture.data for some in pictures.values() for picture in some}
    contents |= {
        Path(_csv_path(name)): csv_file(frame)
        for each in _sections(report)
        for name, frame in each.data.items()
    }
    contents[Path(MARKDOWN)] = _markdown(report, pictures).encode("utf-8", "replace")
    contents[Path(PAGE)] = _html(report, pictures).encode("utf-8", "replace")
    return contents


def _sections(report: Report) -> list[Section]:
    return [*report.body, *report.appendix]


def _csv_path(name: str) -> str:
    return f"tables/{name}.csv"


def _shortened(table: Table, rows: int) -> Table:
    if table.length <= rows:
        return table
    note = _(
        "The first {shown} of {count} rows; the CSV file has them all.",
        shown=number(rows),
        count=number(table.length),
    )
    return table.head(rows)._replace(caption=f"{table.caption} {note}".strip())


def _tables(section: Section, rows: int) -> list[Table]:
    return [table if section.whole else _shortened(table, rows) for table in section.tables if table.length]


def _row_allowance(tables: Sequence[Table]) -> int:
    """The most rows for each table that keeps the page within its cells."""
    rows = max((table.length for table in tables), default=0)
    while sum(min(table.length, rows) * len(table.columns) for table in tables) > _MOST_CELLS and rows > 1:
        rows = rows * 9 // 10
    return rows


def _html(report: Report, pictures: dict[str, list[Picture]]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "templates"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) in (str, Anchored) else value,
    )
    environment.tests |= {
        "figured": lambda cell: isinstance(cell, Figured),
        "graded": lambda cell: isinstance(cell, Graded),
        "linked": lambda cell: isinstance(cell, Linked),
        "link": lambda part: isinstance(part, Link),
        "anchored": lambda cell: isinstance(cell, Anchored),
    }
    rows = _row_allowance([table for each in _sections(report) for table in each.tables])
    assets = files(__package__) / "templates"
    return environment.get_template("report.html").render(
        report=report,
        # Its HTML stays text, and a picture would have to be fetched from elsewhere.
        intro=MarkdownIt("js-default").disable("image").render(report.intro),
        pictures=pictures,
        tables={section.key: _tables(section, rows) for section in _sections(report)},
        titles={section.key: section.title for section in _sections(report)},
        csv_path=_csv_path,
        lang=language(),
        first_rows=_ROWS_SHOWN_AT_FIRST,
        style=(assets / "report.css").read_text(encoding="utf-8"),
        script=(assets / "report.js").read_text(encoding="utf-8"),
        words={
            "findings": _("Findings"),
            "warnings": _("Warnings"),
            "appendix": _("Appendix"),
            "contents": _("Contents"),
            "filter": _("Filter the rows"),
            "count": _("{shown} of {count} rows"),
            "all": _("Show all"),
            "data": _("Data:"),
            "repeat": _("To get these figures:"),
        },
    )


def _markdown_cell(cell: Cell) -> str:
    if isinstance(cell, Linked):
        return "".join(
            f"[{text.escaped(part.text)}](#{part.anchor})" if isinstance(part, Link) else text.escaped(part)
            for part in cell.parts
        )
    anchor = f'<a id="{cell.anchor}"></a>' if isinstance(cell, Anchored) else ""
    return anchor + text.escaped(cell_text(cell))


def _markdown_section(section: Section, pictures: Sequence[Picture], heading: str) -> Iterator[str]:
    yield f"{heading} {text.escaped(section.title)}"
    yield text.bullets(section.sentences)
    yield from (text.markdown_table(each, _markdown_cell) for each in _tables(section, _MOST_MARKDOWN_ROWS))
    yield from (f"![{text.escaped(picture.alt)}]({picture.path})" for picture in pictures)
    yield from map(text.paragraph, section.notes)
    if section.data:
        yield f"{_('Data:')} " + ", ".join(f"[{name}.csv]({_csv_path(name)})" for name in section.data)
    if section.command:
        yield from (_("To get these figures:"), f"    {printable(section.command)}")


def _markdown(report: Report, pictures: dict[str, list[Picture]]) -> str:
    parts = [f"# {text.escaped(report.title)}", report.intro.strip(), text.paragraph(report.summary)]
    if report.findings:
        findings = (f"{place}. {text.paragraph(each.text)}" for place, each in enumerate(report.findings, 1))
        parts += [f"## {_('Findings')}", "\n".join(findings)]
    if report.warnings:
        parts += [f"## {_('Warnings')}", text.bullets(report.warnings)]
    parts += (part for each in report.body for part in _markdown_section(each, pictures[each.key], "##"))
    parts.append(f"## {_('Appendix')}")
    parts += (part for each in report.appendix for part in _markdown_section(each, pictures[each.key], "###"))
    return "\n\n".join(filter(None, parts)) + "\n"
