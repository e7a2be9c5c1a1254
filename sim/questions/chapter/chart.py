"""What each hero is worth, beside the others of his level."""

from collections.abc import Sequence

import numpy as np

from sim.language import _
from sim.output import style
from sim.output.answer import Chart
from sim.questions.chapter.compute import Part


def builds(parts: Sequence[Part]) -> Chart:
    title = _("What a hero is worth to a party, where his level's mean is 1")
    names = list(
        {
            name: None
            for part in parts
            for name in part.builds.overall
            if name in part.pricing.scale.allowances
        }
    )
    figure, [[axes]] = style.canvas(title, style.height_for(len(names)))
    for series, part in enumerate(parts):
        own = [name for name in names if name in part.pricing.scale.allowances]
        places = np.array([names.index(name) for name in own]) + 0.25 * (series - (len(parts) - 1) / 2)
        strength, low, high = np.array([part.builds.overall[name] for name in own]).T
        style.dots(axes, places, strength, low, high, series, part.pricing.arena.system.upper())
    axes.axvline(1, color=style.GREY, linewidth=1)
    style.named_rows(axes, [parts[0].pricing.arena.label(name) for name in names])
    style.in_numbers(axes.xaxis)
    axes.set_xlim(left=0)
    style.legend(figure, axes)
    return Chart(figure, title)
