"""What several questions ask for, and offer to download."""

from collections.abc import Iterator

from sim.language import _
from sim.output import words
from sim.output.answer import Answer
from sim.scenario import GRADES
from sim.web.inquiries import Control, Download

METRICS = ("win_rate", "any_down_rate", "life_lost", "rounds_mean")


def metric_control() -> Control:
    return Control(
        "metric", _("Figure"), {each: words.capitalised(words.metric_name(each)) for each in METRICS}
    )


def grade_names() -> dict[str, str]:
    return {grade: words.capitalised(words.grade(grade).text) for grade in GRADES}


def page_downloads(label: str, stem: str, answer: Answer) -> Iterator[Download]:
    for ending, page in answer.pages.items():
        kind = ending.lstrip(".")
        yield Download(_(label, kind=kind.upper()), f"{_(stem)}.{kind}", page, kind.upper())
