"""The game master's screen as a PDF. Lengths are in millimetres, from the page's top left corner."""

import io
import textwrap
from collections.abc import Sequence
from typing import Any

from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from sim.output import style
from sim.questions.budget.screen import GRADE_COLOURS, Line, Screen

_WIDTH, _HEIGHT, _MARGIN = 210, 297, 15
_TEXT_WIDTH = _WIDTH - 2 * _MARGIN
_INCH = 25.4
_POINT = _INCH / 72
_LETTER = 0.54 * _POINT  # the width of an average letter, for each point of its size
_GUTTER, _WIDEST_COLUMN, _BAND_HEIGHT = 5, 150, 8.5
_INK, _PALE_INK, _STRIPE = "#1c1c1c", "#444444", "#f1f1f1"


class _Page:
    """Filled from the top down."""

    def __init__(self) -> None:
        self.figure = Figure(figsize=(_WIDTH / _INCH, _HEIGHT / _INCH))
        self._axes = self.figure.add_axes((0, 0, 1, 1), xlim=(0, _WIDTH), ylim=(_HEIGHT, 0))
        self._axes.set_axis_off()
        self.top: float = 12

    def write(self, x: float, y: float, text: str, size: float, color: str = _INK, **look: Any) -> None:
        self._axes.text(x, y, text, size=size, color=color, va="center_baseline", **look)

    def shade(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self._axes.add_patch(Rectangle((x, y), width, height, color=colour, linewidth=0))

    def paragraph(self, text: str, size: float, gap: float = 1, **look: Any) -> None:
        height = 1.3 * size * _POINT
        for line in textwrap.wrap(text, int(_TEXT_WIDTH / (size * _LETTER))):
            self.write(_MARGIN, self.top + height / 2, line, size, **look)
            self.top += height
        self.top += gap

    def band(self, cells: Sequence[str], size: float, height: float, **look: Any) -> None:
        width = _TEXT_WIDTH / len(cells)
        for place, (cell, colour) in enumerate(zip(cells, ("white", *GRADE_COLOURS), strict=True)):
            left = _MARGIN + place * width
            self.shade(left + 0.3, self.top + 0.3, width - 0.6, height - 0.6, colour)
            self.write(left + width / 2, self.top + height / 2, cell, size, ha="center", **look)
        self.top += height

    def foes(self, columns: Sequence[Sequence[Line]], screen: Screen) -> None:
        size, height = screen.type_size, screen.row_height
        width = min((_TEXT_WIDTH + _GUTTER) / len(columns) - _GUTTER, _WIDEST_COLUMN)
        first = (_WIDTH + _GUTTER - len(columns) * (width + _GUTTER)) / 2
        cell_width, padding = 2.8 * size * _POINT, 0.4 * size * _POINT
        letters = int((width - cell_width * len(screen.systems)) / (size * _LETTER))
        for place, column in enumerate(filter(None, columns)):
            left = first + place * (width + _GUTTER)
            for row, (name, *cells) in enumerate([screen.header, *column]):
                middle = self.top + (row + 0.5) * height
                if row and row % 2 == 0:
                    self.shade(left, middle - height / 2, width, height, _STRIPE)
                self.write(
                    left + padding,
                    middle,
                    style.label(name, letters),
                    size,
                    weight="normal" if row else "bold",
                )
                for back, cell in enumerate(reversed(cells)):
                    self.write(
                        left + width - padding - back * cell_width,
                        middle,
                        cell,
                        size,
                        ha="right",
                        weight="bold",
                    )
            self.shade(left, self.top + height - 0.15, width, 0.3, _INK)
        self.top += (len(columns[0]) + 1) * height


def as_pdf(screen: Screen) -> bytes:
    data = io.BytesIO()
    with PdfPages(data, metadata={"Title": screen.title, "CreationDate": None}) as document:
        for place, columns in enumerate(screen.pages, 1):
            page, many = _Page(), len(screen.pages) > 1
            page.paragraph(screen.title + f" ({place}/{len(screen.pages)})" * many, 22, weight="bold")
            page.paragraph(screen.party, 11, gap=4)
            page.paragraph(screen.how, 10.5, gap=2, weight="bold")
            page.band(["", *screen.grades], 11, _BAND_HEIGHT, weight="bold")
            for band in screen.bands:
                page.band(band, 13, _BAND_HEIGHT, weight="bold")
            page.band(screen.costs, 8, 6, color=_PALE_INK)
            page.top += _GUTTER
            page.foes(columns, screen)
            page.top += _GUTTER
            for note in screen.notes:
                page.paragraph(note, 8.5, color=_PALE_INK)
            document.savefig(style.finished(page.figure))
    return data.getvalue()
