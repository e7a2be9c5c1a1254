import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from sim.asking.options import Names, Running, option, runner_of, selection_of
from sim.asking.question import spelled_out
from sim.errors import collected_warnings
from sim.fields import values
from sim.fields.tree import unwrapped
from sim.language import _, listing, number, speaking
from sim.language.text import command_line
from sim.measuring.revision import Version
from sim.output.delivery import FilePath, read_language
from sim.questions.report.cast import Cast
from sim.questions.report.folder import PAGE, reserving, write_report
from sim.questions.report.layout import PLACES, arrange
from sim.questions.report.method import method_section
from sim.questions.report.section import Report
from sim.questions.report.sources import Sources
from sim.questions.report.study import Asked, Study
from sim.scenario import Selection, Source, plain, read_text, several

# Always there, so naming them is harmless.
_FRAME = ("findings", "creatures", "method")
_WITH_ENCOUNTERS = ("spread", "expectations", "tune")
Flags = Mapping[str, Sequence[object]]


@spelled_out
def report(
    source: Source,
    *,
    out: FilePath = "report",
    force: bool = False,
    lang: str | None = None,
    sections: Names = None,
    title: str | None = None,
    intro: FilePath | None = None,
    since: FilePath | None = None,
    **options: Unpack[Running],
) -> Path:
    """Write a balance report in the folder `out`, and give the path of its `index.html`.

    `sections` picks among compare, encounters, sweeps, budget, ddm, series, matched, ca and sensitivity. Each
    holds the figures of the command that it names. `title`, and the Markdown file `intro`, come first. With
    `since`, an earlier version of the files, it opens with what changed.
    """
    from sim.questions.report.pages import report_files  # it needs matplotlib, which is slow to import

    lang, folder, sources = read_language(lang), Path(out), Sources(source)
    with speaking(lang):
        runner, trials = runner_of(options), options.get("trials")
        named, wanted = _sections(sections)
        with reserving(folder, wanted, force=force):
            words = "" if intro is None else read_text(Path(intro))
            scenario, encounters, warnings = sources.load(selection_of(options))
            earlier = None if since is None else _earlier(since, scenario.selection)
        study, cast = Study(scenario, encounters, runner, trials and runner.trials, earlier), Cast(encounters)
        with collected_warnings():  # they were given as the files were read
            answers = {key: asked for key in wanted if (asked := PLACES[key].ask(study))}
        shared = _shared_flags(options, runner.seed)

        def command(asked: Asked) -> str:
            return _command(
                asked.command,
                [asked.file] if asked.file else [*asked.before, *sources.names],
                {**shared, **asked.flags},
            )

        findings, body, appendix = arrange(study, cast, answers, command)
        own: dict[str, object] = {
            "trials": trials and runner.trials,
            "sections": ",".join(named),
            "title": title,
            "lang": lang,
            "since": earlier and earlier[0],
        }
        own |= {"intro": intro and sources.short(os.fspath(intro)), "out": sources.short(os.fspath(out))}
        repeat = _command(
            "report", sources.names, shared | {name: [each] for name, each in own.items() if each}
        )
        summary = _(
            "Scenarios: {sources}. Encounters: {count}.",
            sources=listing(sources.names),
            count=number(len({(each.file, each.name) for each in encounters})),
        )
        appendix += [cast.appendix(), method_section(encounters, runner.seed, repeat)]
        made = Report(title or _("Balance report"), words, summary, findings, warnings, body, appendix)
        write_report(folder, report_files(made), force=force)
        return folder / PAGE


def _earlier(since: FilePath, selection: Selection) -> tuple[str, Version]:
    sources = Sources(since)
    with collected_warnings():  # they are about files that the designer has left behind
        scenario, encounters, _warnings = sources.load(replace(selection, encounter=None))
    return sources.names[0], Version(scenario, encounters)


def _sections(given: Names) -> tuple[list[str], list[str]]:
    """Those that were named, and those to write."""
    names = [name for entry in several(given) for name in str(entry).split(",") if name.strip()]
    named = [option("sections", values.one_of(*PLACES, *_FRAME), name) for name in names]
    chosen = {"diff", *named, *(_WITH_ENCOUNTERS if "encounters" in named else ())}
    return named, [key for key in PLACES if key in chosen or not named]


def _shared_flags(options: Running, seed: int) -> dict[str, Sequence[object]]:
    overrides = unwrapped(options.get("overrides")) or {}
    return {
        "seed": [seed] if seed else [],
        "encounter": several(options.get("encounter")),
        "system": several(options.get("system")),
        "set": [f"{path}={_as_typed(value)}" for path, value in overrides.items()],
    }


def _command(name: str, sources: Sequence[str], flags: Flags) -> str:
    words = [word for flag, given in flags.items() for value in given for word in (f"--{flag}", value)]
    return command_line(["sim", *name.split(), *sources, *words])


def _as_typed(value: object) -> object:
    if isinstance(value, Mapping):
        return plain({key: _as_typed(entry) for key, entry in value.items()})
    if isinstance(value, list | tuple):
        return plain(tuple(map(_as_typed, value)))
    return "null" if value is None else value
