import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Unpack

from sim.asking.options import Names, Running, option, runner_of, selection_of
from sim.asking.question import spelled_out
from sim.fields import values
from sim.fields.tree import unwrapped
from sim.language import _, listing, number, speaking
from sim.language.text import command_line
from sim.output.delivery import FilePath, load_matplotlib, read_language
from sim.questions.report.folder import PAGE, reserving, write_report
from sim.scenario import DICT_SOURCE, Scenario, Source, plain, several

SECTIONS = ("encounters", "sweeps", "series", "compare", "matched", "budget", "ddm", "ca", "sensitivity")
# Always there, so naming them is harmless.
_FRAME = ("findings", "creatures", "method")


@spelled_out
def report(
    source: Source,
    *,
    out: FilePath = "report",
    lang: str | None = None,
    sections: Names = None,
    **options: Unpack[Running],
) -> Path:
    """Write a balance report in the folder `out`, and give the path of its `index.html`.

    `sections` picks among encounters, sweeps, series, compare, matched, budget, ddm, ca and sensitivity. Each
    has its own number of trials, unless `trials` gives one for all.
    """
    load_matplotlib()
    from sim.questions.report.method import method_section
    from sim.questions.report.pages import Report, report_files
    from sim.questions.report.section import opening
    from sim.questions.report.study import Study

    lang, folder = read_language(lang), Path(out)
    with speaking(lang):
        runner, trials = runner_of(options), options.get("trials")
        names = [name for entry in several(sections) for name in str(entry).split(",") if name.strip()]
        wanted = [option("sections", values.one_of(*SECTIONS, *_FRAME), name) for name in names] or SECTIONS
        with reserving(folder, wanted):
            scenario, encounters = Scenario.load(source, selection_of(options))
        study = Study(scenario, encounters, runner, trials and runner.trials)
        made = study.sections([key for key in SECTIONS if key in wanted])
        repeated: dict[str, Sequence[object]] = {
            "lang": [lang],
            "seed": [runner.seed],
            "trials": [] if trials is None else [runner.trials],
        }
        repeated |= {
            "sections": [",".join(wanted)] if names else [],
            "encounter": several(options.get("encounter")),
            "system": several(options.get("system")),
        }
        overrides = unwrapped(options.get("overrides")) or {}
        repeated["set"] = [f"{path}={_as_typed(value)}" for path, value in overrides.items()]
        flags = [
            word for name, given in repeated.items() for value in given for word in (f"--{name}", str(value))
        ]
        sources = _source_names(source)
        summary = _(
            "Scenarios: {sources}. Encounters: {count}. Results: {rows}.",
            sources=listing(sources),
            count=number(len({(each.file, each.name) for each in encounters})),
            rows=number(len(encounters)),
        )
        command = command_line(["sim", "report", *sources, "--out", os.fspath(out), *flags])
        frame = [study.cast.appendix(), method_section(made, encounters, runner)]
        files = report_files(Report(summary, opening(made), [*made, *frame], command))
        write_report(folder, files)
        return folder / PAGE


def _source_names(source: Source) -> list[str]:
    return [DICT_SOURCE if isinstance(each, Mapping) else os.fspath(each) for each in several(source)]


def _as_typed(value: object) -> object:
    if isinstance(value, Mapping):
        return plain({key: _as_typed(entry) for key, entry in value.items()})
    if isinstance(value, list | tuple):
        return plain(tuple(map(_as_typed, value)))
    return "null" if value is None else value
