"""The one style that all figures share: colour-blind-safe colours, and text that is only ever text."""

import io
import textwrap
import threading
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure, SubFigure
from matplotlib.legend import Legend
from matplotlib.text import Text
from matplotlib.ticker import FuncFormatter, MaxNLocator

from sim.language import _, language, number, percent, percentage
from sim.language.text import printable
from sim.output.answer import Chart
from sim.output.replacing import MARK

# Okabe and Ito's palette. Series differ by marker or dash as well, so that they print in grey.
BLUE, ORANGE, GREEN, RED, PINK, SKY = "#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9"
COLOURS = (BLUE, ORANGE, GREEN, RED, PINK, SKY)
MARKERS = ("o", "s", "^", "D", "v", "P")
GREY = "#666666"
SCALE = "cividis"
WIDTH = 8.0

_DPI = 120
_LONGEST_LABEL = 46
_MOST_TICKS = 13
_WIDER_FONTS = ("Noto Sans CJK JP", "Noto Sans JP", "Yu Gothic", "Hiragino Sans", "Arial Unicode MS")
_TEXT_SIZE = 9.5
_DRAWING = threading.Lock()


class _Panel(Axes):
    """Our style is set on each figure, so that it never reaches the user's own."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.spines[["top", "right"]].set_visible(False)
        self.grid(color="#e6e6e6")
        self.set_axisbelow(True)

    def set_title(self, label: str, *arguments: Any, **options: Any) -> Text:
        options.setdefault("loc", "left")
        options.setdefault("fontsize", 10.1)  # just off the default, which `draw` makes smaller
        return super().set_title(label, *arguments, **options)


@cache
def _fonts() -> list[str]:
    installed = {font.name for font in font_manager.fontManager.ttflist}
    return ["DejaVu Sans", *(name for name in _WIDER_FONTS if name in installed)]


@cache
def _has_glyph(letter: str) -> bool:
    fonts = (font_manager.get_font(font_manager.findfont(name)) for name in _fonts())
    return letter.isascii() or any(font.get_char_index(ord(letter)) for font in fonts)


def _drawable(text: str) -> str:
    """matplotlib would draw a box too, but with a warning."""
    return "".join(letter if _has_glyph(letter) else "□" for letter in text)


def draw(make: Callable[[], Chart], kind: str = "png") -> tuple[bytes, str]:
    """The picture, and its alt text."""
    data, metadata = io.BytesIO(), {"Software": MARK} if kind == "png" else None
    # matplotlib reads the user's own style as each part is made, and has no way to set it aside for one
    # figure. It is put back afterwards, which two threads must not do at once.
    with _DRAWING, matplotlib.style.context("default"):
        chart = make()
        finished(chart.figure).savefig(data, format=kind, dpi=_DPI, metadata=metadata)
    return data.getvalue(), chart.alt


def finished(figure: Figure) -> Figure:
    for key in figure.findobj(Legend):
        key.set_frame_on(False)
    usual_size = Text().get_fontsize()
    for text in figure.findobj(Text):
        text.set(text=_drawable(text.get_text()), parse_math=False, usetex=False, family=_fonts())
        if text.get_fontsize() == usual_size:
            text.set_fontsize(_TEXT_SIZE)
    return figure


def canvas(title: str, height: float, rows: int = 1, columns: int = 1, **options: Any) -> tuple[Figure, Any]:
    """A figure, and its axes as a 2D array."""
    figure = Figure(figsize=(WIDTH, height), layout="constrained")
    figure.suptitle(textwrap.fill(printable(title), 74), x=0.01, ha="left", fontsize=11.5, fontweight="bold")
    return figure, panels(figure, rows, columns, **options)


def panels(owner: Figure | SubFigure, rows: int = 1, columns: int = 1, **options: Any) -> Any:
    """Axes in our style, as a 2D array."""
    return owner.subplots(rows, columns, squeeze=False, subplot_kw={"axes_class": _Panel}, **options)


def label(text: str, most: int = _LONGEST_LABEL) -> str:
    """Shortened in the middle, since names often differ only at their end."""
    text = _drawable(printable(text))
    return text if len(text) <= most else f"{text[: most // 2]}…{text[len(text) - most // 2 + 1 :]}"


def legend(owner: Figure | SubFigure, *panels: Axes, **options: Any) -> None:
    """Below the panels, where it can hide no curve."""
    marks = {
        name: mark for each in panels for mark, name in zip(*each.get_legend_handles_labels(), strict=True)
    }
    options.setdefault("ncols", min(len(marks), 6))
    owner.legend(marks.values(), marks, loc="outside lower center", fontsize=9, **options)


def owning_up(title: str, shown: int, count: int) -> str:
    """To what a figure has no room for."""
    rest = _("(the first {shown} of {count})", shown=shown, count=number(count))
    return f"{title} {rest}" if shown < count else title


def in_percent(axis: Axis) -> None:
    axis.set_major_formatter(
        FuncFormatter(lambda value, _place: percent(round(value, 8), 1 if round(100 * value, 6) % 1 else 0))
    )


def in_numbers(axis: Axis, *, whole: bool = False, scale: float = 1) -> None:
    def text(value: float, _place: int) -> str:
        plain = f"{round(value * scale, 9) + 0:g}".replace("-", "−")
        return plain.replace(".", ",") if language() == "fr" else plain

    axis.set_major_locator(MaxNLocator("auto", integer=whole, steps=[1, 2, 5, 10], min_n_ticks=1))
    axis.set_major_formatter(FuncFormatter(text))


def share_axis(axes: Axes, name: str) -> None:
    axes.set(ylabel=name, ylim=(-0.03, 1.03))
    in_percent(axes.yaxis)


def named_ticks(axis: Axis, names: Sequence[str]) -> None:
    step = -(-len(names) // _MOST_TICKS)
    axis.set_ticks(range(0, len(names), step), [label(name, 14) for name in names[::step]])


def named_rows(axes: Axes, names: Sequence[str], most: int = _LONGEST_LABEL) -> None:
    """One labelled line for each name, the first on top."""
    axes.set_yticks(range(len(names)), [label(name, most) for name in names])
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)


def height_for(rows: int) -> float:
    return 1.7 + 0.215 * rows


def _look(series: int) -> dict[str, Any]:
    return {"color": COLOURS[series % len(COLOURS)], "marker": MARKERS[series % len(MARKERS)]}


def curve(axes: Axes, x: Any, y: Any, low: Any, high: Any, series: int = 0, name: str = "") -> None:
    """A line with its interval as a band."""
    x, y, low, high = (np.asarray(each, float) for each in (x, y, low, high))
    axes.fill_between(x, low, high, color=_look(series)["color"], alpha=0.22, linewidth=0)
    axes.plot(x, y, markersize=3.5, markevery=max(len(x) // 25, 1), label=name, **_look(series))


def points(axes: Axes, x: Any, y: Any, low: Any, high: Any, series: int = 0, name: str = "") -> None:
    """For values that have no order, and so no line between them."""
    axes.vlines(x, np.asarray(low, float), np.asarray(high, float), _look(series)["color"], linewidth=1.6)
    axes.plot(np.asarray(x, float), np.asarray(y, float), ls="", markersize=5, label=name, **_look(series))


def dots(axes: Axes, places: Any, value: Any, low: Any, high: Any, series: int = 0, name: str = "") -> None:
    """A dot on each row, with its interval as a bar."""
    axes.hlines(places, np.asarray(low, float), np.asarray(high, float), _look(series)["color"], lw=1.6)
    axes.plot(np.asarray(value, float), places, ls="", markersize=5, label=name, **_look(series))


def heat_map(
    axes: Axes, values: Any, across: Sequence[str], up: Sequence[str], *, most: float = 1, shares: bool = True
) -> Any:
    """`values` is by (up, across). Cells are written out where they are large enough."""
    values = np.asarray(values, float)
    image = axes.imshow(
        values, origin="lower", aspect="auto", cmap=SCALE, vmin=0, vmax=most, interpolation="nearest"
    )
    axes.grid(visible=False)
    named_ticks(axes.xaxis, across)
    named_ticks(axes.yaxis, up)
    room = axes.get_position().width * WIDTH / values.shape[1]
    for (row, column), value in np.ndenumerate(values) if room > 0.22 and len(values) <= 21 else ():
        if not np.isnan(value):
            text = percentage(value, 0) if shares else number(value)
            colour = "black" if value > 0.55 * most else "white"
            axes.text(column, row, text, ha="center", va="center", fontsize=7.5, color=colour)
    return image


def colour_bar(figure: Figure, image: Any, axes: Any, name: str, *, shares: bool = True) -> None:
    bar = figure.colorbar(image, ax=axes, label=name, shrink=0.9)
    if shares:
        in_percent(bar.ax.yaxis)
