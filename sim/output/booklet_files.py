"""A booklet as PDF, HTML, Markdown or Excel."""

import io
from collections.abc import Callable, Iterator, Sequence
from importlib.resources import files

from sim.language import language
from sim.language.text import printable
from sim.output import text
from sim.output.answer import Cell, Figured, cell_text
from sim.output.booklet import COLUMNS, Block, Booklet, Heading, Listing, Note, Steps, colour_of

_WIDEST_COLUMN = 30


def formats(make: Callable[[], Booklet], *endings: str) -> dict[str, Callable[[], bytes]]:
    """For `Answer.pages`."""
    writers = {".pdf": _as_pdf, ".html": as_html, ".md": as_markdown, ".xlsx": as_workbook}

    def writer(ending: str) -> Callable[[], bytes]:
        return lambda: writers[ending](make())

    return {ending: writer(ending) for ending in endings}


def _as_pdf(booklet: Booklet) -> bytes:
    from sim.output.booklet_pdf import as_pdf

    return as_pdf(booklet)


def as_html(booklet: Booklet) -> bytes:
    import jinja2

    source = (files("sim.output") / "booklet.html").read_text(encoding="utf-8")
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {
        "kind": lambda block: type(block).__name__,
        "text": lambda cell: printable(cell_text(cell)),
        "colour": colour_of,
    }
    return environment.from_string(source).render(booklet._asdict(), lang=language(), sizes=COLUMNS).encode()


def as_markdown(booklet: Booklet) -> bytes:
    parts = [f"# {text.escaped(booklet.title)}"]
    for page in booklet.pages:
        parts.append(f"## {text.escaped(page.title)}")
        for block in page.blocks:
            match block:
                case Heading(title):
                    parts.append(f"### {text.escaped(title)}")
                case Steps(steps):
                    parts.append("\n".join(f"{n}. {text.paragraph(each)}" for n, each in enumerate(steps, 1)))
                case Listing(table):
                    parts.append(text.markdown_table(table))
                case Note(sentence) | str(sentence):
                    parts.append(text.paragraph(sentence))
    return ("\n\n".join(parts) + "\n").encode()


def as_workbook(booklet: Booklet) -> bytes:
    """A sheet for each page. Figures are numbers, and text never becomes a formula."""
    from xlsxwriter import Workbook

    data = io.BytesIO()
    with Workbook(
        data, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    ) as workbook:
        bold = workbook.add_format({"bold": True})
        for page in booklet.pages:
            sheet = workbook.add_worksheet(page.title)
            sheet.set_column(0, 0, _WIDEST_COLUMN)
            sheet.set_column(1, 20, _WIDEST_COLUMN // 2)
            rows = (row for block in (Heading(page.title), *page.blocks) for row in _sheet_rows(block))
            for row, (cells, is_title) in enumerate(rows):
                for column, cell in enumerate(cells):
                    if isinstance(cell, Figured) and not cell.text.strip("0123456789,.×\u202f"):
                        sheet.write_number(row, column, cell.value)
                    else:
                        sheet.write_string(
                            row, column, printable(cell_text(cell)), bold if is_title else None
                        )
    return data.getvalue()


def _sheet_rows(block: Block) -> Iterator[tuple[Sequence[Cell], bool]]:
    """Each with whether it is a title."""
    match block:
        case Listing(table):
            yield table.headers, True
            yield from ((row, False) for row in (*table.rows, ()))
        case Steps(steps):
            yield from (([step], False) for step in steps)
        case Heading(words) | Note(words) | str(words):
            yield [words], isinstance(block, Heading)
