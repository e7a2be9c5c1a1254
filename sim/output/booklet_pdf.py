"""A booklet as an A4 PDF, in fonts that come with matplotlib, so that everyone gets the same pages."""

import io
import unicodedata
from collections.abc import Iterator
from functools import cache
from html import escape
from importlib.metadata import distribution
from typing import Any

from reportlab import platypus
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from sim.errors import Fault, Place, warn
from sim.language import _, language, listing
from sim.language.text import printable
from sim.output.answer import Table, cell_text
from sim.output.booklet import COLUMNS, Block, Booklet, Heading, Listing, Note, Steps, colour_of

_PLAIN, _BOLD, _TITLES = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSerif-Bold"
_INK, _RED, _GREY, _STRIPE = "#1c1c1c", "#6b1d1d", "#555555", "#f3f1ee"
_SIDE, _TOP, _GUTTER = 18 * mm, 14 * mm, 5 * mm
_WIDTH, _HEIGHT = A4[0] - 2 * _SIDE, A4[1] - 2 * _TOP
_WIDEST_CELL, _WIDEST_SHARE = 60 * mm, 0.6  # of its table; a longer name wraps
_NO_LETTER = "□"

for _font in (_PLAIN, _BOLD, _TITLES):
    _path = distribution("matplotlib").locate_file(f"matplotlib/mpl-data/fonts/ttf/{_font}.ttf")
    pdfmetrics.registerFont(TTFont(_font, str(_path)))


@cache
def _prints(letter: str) -> bool:
    """Scripts that run from right to left would come out backwards."""
    has_glyph = ord(letter) in pdfmetrics.getFont(_PLAIN).face.charToGlyph
    return has_glyph and unicodedata.bidirectional(letter) not in ("R", "AL")


def _text(words: str, size: float = 9.5, font: str = _PLAIN, bullet: str | None = None, **style: Any) -> Any:
    letters = "".join(each if _prints(each) else _NO_LETTER for each in printable(words))
    usual = {"fontName": font, "fontSize": size, "leading": 1.3 * size, "textColor": _INK}
    # A paragraph breaks at a thin space, though not at a no-break one.
    markup = escape(letters).replace("\u202f", "\u00a0")
    return platypus.Paragraph(markup, ParagraphStyle("text", **usual | style), bulletText=bullet)


def as_pdf(booklet: Booklet) -> bytes:
    notes: list[Block] = []
    if lacking := [name for name in booklet.names if not all(map(_prints, printable(name)))]:
        message = _(
            "the PDF's font lacks letters of {names}: print the HTML instead", names=listing(lacking, 20)
        )
        warn(Fault(Place(), message))
        notes = [
            Note(_("This font lacks the letters shown as {sign}: print the HTML instead.", sign=_NO_LETTER))
        ]
    story: list[Any] = []
    for page in booklet.pages:
        title = [
            _text(page.title, 19, _TITLES, textColor=_RED),
            platypus.HRFlowable("100%", 1, color=_RED, spaceBefore=2, spaceAfter=3 * mm),
        ]
        parts = title + [part for block in (*notes, *page.blocks) for part in _parts(block)]
        story += [platypus.KeepInFrame(_WIDTH, _HEIGHT, parts)] if page.is_single else parts
        story.append(platypus.PageBreak())
    data, frame = io.BytesIO(), platypus.Frame(_SIDE, _TOP, _WIDTH, _HEIGHT, 0, 0, 0, 0)
    template = platypus.PageTemplate(frames=[frame])
    platypus.BaseDocTemplate(
        data,
        pagesize=A4,
        pageTemplates=[template],
        title=booklet.title,
        author="",
        lang=language(),
        invariant=True,
    ).build(story[:-1])
    return data.getvalue()


def _parts(block: Block) -> Iterator[Any]:
    match block:
        case Heading(words):
            yield _text(
                words, 11.5, _TITLES, textColor=_RED, spaceBefore=4 * mm, spaceAfter=mm, keepWithNext=True
            )
        case Note(words):
            yield _text(words, 8, textColor=_GREY, spaceBefore=mm)
        case Steps(steps):
            indent = {"leftIndent": 7 * mm, "bulletFontName": _BOLD, "bulletFontSize": 9.5, "spaceAfter": mm}
            yield from (_text(step, 9.5, _PLAIN, f"{n}.", **indent) for n, step in enumerate(steps, 1))
        case Listing(whole, 1):
            yield _table(whole, _WIDTH, COLUMNS[1][1])
        case Listing(_whole, columns):
            step = (_WIDTH + _GUTTER) / columns
            style = [("VALIGN", (0, 0), (-1, -1), "TOP"), *_padding(0, 0)]
            for tables in block.parts():
                row = [_table(each, step - _GUTTER, COLUMNS[columns][1]) for each in tables]
                widths = [step] * (len(row) - 1) + [step - _GUTTER]
                yield platypus.Table(
                    [row], widths, style=style, hAlign="LEFT", spaceBefore=2 * mm, splitInRow=1
                )
        case str(words):
            yield _text(words, spaceAfter=1.2 * mm)


def _padding(across: float, down: float) -> list[tuple[Any, ...]]:
    sides = {"LEFT": across, "RIGHT": across, "TOP": down, "BOTTOM": down}
    return [(f"{side}PADDING", (0, 0), (-1, -1), room) for side, room in sides.items()]


def _table(table: Table, width: float, size: float) -> Any:
    """A column is as wide as its longest cell, or its header's longest word. The type shrinks to fit."""
    needed = [
        min(
            max(
                pdfmetrics.stringWidth(words, _BOLD, size)
                for words in ("", *header.split(" "), *map(cell_text, cells))
            ),
            _WIDEST_CELL,
            _WIDEST_SHARE * width,
        )
        + size
        for header, cells in table.columns
    ]
    shrink = min(width / sum(needed), 1)
    size, widths = (
        size * shrink,
        [each * shrink + (width - sum(needed) * shrink) / len(needed) for each in needed],
    )
    sides = [TA_CENTER if place and is_figure else TA_LEFT for place, is_figure in enumerate(table.numeric)]
    cells = [
        [
            _text(cell_text(cell), size, _PLAIN if place else _BOLD, alignment=side)
            for cell, side in zip(row, sides, strict=True)
        ]
        for place, row in enumerate([table.headers, *table.rows])
    ]
    style = [
        ("LINEBELOW", (0, 0), (-1, 0), 0.8, _INK),
        ("ROWBACKGROUNDS", (0, 1), (-1, -1), [None, _STRIPE]),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        *_padding(0.4 * size, 0.16 * size),
        *(
            ("BACKGROUND", (column, place), (column, place), colour)
            for place, row in enumerate([table.headers, *table.rows])
            for column, cell in enumerate(row)
            if not (place and isinstance(cell, str)) and (colour := colour_of(cell))
        ),
    ]
    return platypus.Table(
        cells, widths, style=style, repeatRows=1, spaceBefore=mm, spaceAfter=2 * mm, hAlign="LEFT"
    )
