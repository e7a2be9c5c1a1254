"""The commands and their own options. Each imports its work only when it runs, to keep `--help` quick."""

from typing import Annotated

import typer

from sim.cli.help import Group
from sim.cli.invocation import Invocation
from sim.cli.options import (
    ANALYSIS,
    FORCE,
    LANG,
    OUTPUT,
    PLOT,
    RUNNING,
    SELECTING,
    Language,
    OptionalPath,
    Paths,
    check_language,
    command,
    group,
    text_option,
)
from sim.cli.streams import say, tell
from sim.language import _
from sim.language.text import command_line
from sim.version import __version__

app = typer.Typer(cls=Group, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
odds = group("Exact odds, with no simulation.")
calibrate = group("Measure and tune the DdM and CA tables.")
app.add_typer(odds, name="odds")
app.add_typer(calibrate, name="calibrate")

Text = str | None
Texts = list[str] | None
Bestiaries = Annotated[
    Texts, typer.Argument(metavar="[PATH]...", help="A scenario or a bestiary.", show_default=False)
]
Foes = Annotated[Texts, text_option("--foes", "A,B", "Only these foes. Default: all that the file brings.")]


def _print_version(asked: bool) -> None:
    if asked:
        with Invocation({}):
            say(f"escarmouche {__version__}\n")
        raise typer.Exit


@app.callback()
def _root(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
    lang: Language = None,
) -> None:
    """Escarmouche: a balance simulator for the V1 and V2 combat systems. Start with: sim init my-game"""
    check_language(lang)


@command(app, "init", LANG)
def _init(
    call: Invocation,
    folder: Annotated[str, typer.Argument(metavar="[DIR]", help="Where to write it. Default: here.")] = ".",
) -> None:
    """Write a commented starter scenario. Nothing is overwritten."""
    from sim.questions.starter.ask import init

    path = init(folder)
    say(_("Wrote {path}. Try: {command}", path=path, command=command_line(["sim", "run", path])) + "\n")


@command(app, "web", LANG)
def _web(
    _call: Invocation,
    path: Annotated[
        str, typer.Argument(metavar="[PATH]", help="A scenario to open, or the folder to work in.")
    ] = ".",
    port: Annotated[Text, text_option("--port", "N", "The port to listen on. Default: any free one.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Open the workbench: build fights and see their figures in the browser."""
    from sim.web import start

    start(path, port=port, browser=not no_browser, announce=lambda text: say(f"{text}\n"))


@command(app, "run", *ANALYSIS)
def _run(
    call: Invocation,
    paths: Paths,
    precision: Annotated[
        Text,
        text_option(
            "--precision", "0.005", "Run until each win rate is known this well; --trials is then the cap."
        ),
    ] = None,
    show: Annotated[
        Text,
        text_option(
            "--show",
            "ROWS",
            "A row for each of the fights of a series, the members of the party, the grades in the spread of "
            "single fights, the abilities, or the trials.",
        ),
    ] = None,
) -> None:
    """Fight each encounter many times, and give win rates and lethality."""
    call.start_workers()
    from sim.questions.run.ask import run

    call.answer(run, paths, precision=precision, show=show)


@command(app, "check", SELECTING, OUTPUT)
def _check(call: Invocation, paths: Paths) -> None:
    """Validate scenarios without running them."""
    from sim.questions.check.ask import check

    call.answer(check, paths)


@command(app, "verify", RUNNING, SELECTING, OUTPUT)
def _verify(call: Invocation, paths: Paths) -> None:
    """Check each expect block. Exits with 1 if one fails. --trials is doubled while in doubt."""
    from sim.questions.verify.ask import verify

    call.answer(verify, paths)


@command(app, "tune", RUNNING, SELECTING, OUTPUT)
def _tune(
    call: Invocation,
    paths: Paths,
    vary: Annotated[
        Texts, text_option("--vary", "PATH=RANGE", "Change only this, such as orc.v1.hp=4..12. Repeatable.")
    ] = None,
    target: Annotated[
        Texts,
        text_option("--target", "METRIC=VALUE", "For encounters that expect nothing, such as grade=medium."),
    ] = None,
    propose: Annotated[
        Text, text_option("--propose", "FILE.yaml", "Write the scenario again, with the changes.")
    ] = None,
    show: Annotated[Text, text_option("--show", "TABLE", "changes (the default) or expectations.")] = None,
) -> None:
    """Find the few changes to foes that make every expect block hold, in both systems."""
    from sim.questions.tune.ask import tune

    call.answer(tune, paths, vary=vary, target=target, propose=propose, show=show)


@command(app, "solve", *ANALYSIS)
def _solve(
    call: Invocation,
    paths: Paths,
    vary: Annotated[
        list[str], text_option("--vary", "PATH=RANGE", "What to vary, such as foes.goblin=1..30.")
    ],
    target: Annotated[
        list[str], text_option("--target", "METRIC=VALUE", "What to aim for, such as win_rate=0.7.")
    ],
) -> None:
    """Find the value that brings a figure closest to a target. --trials is doubled for close calls."""
    from sim.questions.solve.ask import solve

    call.answer(solve, paths, vary=vary, target=target)


@command(odds, "pass", SELECTING, OUTPUT, PLOT)
def _odds_pass(
    call: Invocation,
    path: OptionalPath = None,
    gap: Annotated[Text, text_option("--gap", "RANGE", "Skill gaps, one die each. Default: -10..10.")] = None,
    ca: Annotated[Text, text_option("--ca", "RANGE", "The opponent's CA. Default: 0..12.")] = None,
    combat: Annotated[
        Text, text_option("--combat", "RANGE", "His Combat, with its multiple attacks.")
    ] = None,
    against: Annotated[Text, text_option("--against", "RANGE", "The opponent's Combat.")] = None,
    opponents: Annotated[Text, text_option("--opponents", "RANGE", "How many he faces. Default: 1.")] = None,
) -> None:
    """V1: the chances to win a pass, to tie, and to hit."""
    from sim.questions.odds.ask import odds_pass

    call.answer(odds_pass, path, gap=gap, ca=ca, combat=combat, against=against, opponents=opponents)


@command(odds, "pool", SELECTING, OUTPUT, PLOT)
def _odds_pool(
    call: Invocation,
    path: OptionalPath = None,
    dice: Annotated[Text, text_option("--dice", "RANGE", "Pool sizes. Default: 1..15.")] = None,
    difficulty: Annotated[
        Text, text_option("--difficulty", "RANGE", "Successes needed. Default: 1..8.")
    ] = None,
) -> None:
    """V2: the chances that a pool meets a difficulty, and meets it exactly."""
    from sim.questions.odds.ask import odds_pool

    call.answer(odds_pool, path, dice=dice, difficulty=difficulty)


@command(calibrate, "ddm", *ANALYSIS)
def _calibrate_ddm(
    call: Invocation,
    path: OptionalPath = None,
    dice: Annotated[
        Text, text_option("--dice", "RANGE", "The reference heroes' pools. Default: 3..12.")
    ] = None,
    party_size: Annotated[Text, text_option("--party-size", "RANGE", "Default: 1..6.")] = None,
    mode: Annotated[Text, text_option("--mode", "generic|detailed", "Default: both.")] = None,
    summary: Annotated[
        bool, typer.Option("--summary", help="Export the DdM table, not every fight's row.")
    ] = False,
) -> None:
    """V2: the most threat that stays within each grade. 1,000 trials by default."""
    from sim.questions.ddm.ask import calibrate_ddm

    call.answer(calibrate_ddm, path, dice=dice, party_size=party_size, mode=mode, summary=summary)


@command(calibrate, "ca", *ANALYSIS)
def _calibrate_ca(
    call: Invocation,
    path: OptionalPath = None,
    target: Annotated[
        Texts,
        text_option(
            "--target", "ROW=RATE|even", "A win rate for a row, such as armors.leather=0.55. Repeatable."
        ),
    ] = None,
    propose: Annotated[
        Text, text_option("--propose", "FILE.yaml", "Write the proposed values, to include.")
    ] = None,
) -> None:
    """V1: what CA is worth, and how each armour and shield measures up."""
    from sim.questions.ca.ask import calibrate_ca

    call.answer(calibrate_ca, path, target=target, propose=propose)


@command(app, "budget", *ANALYSIS)
def _budget(
    call: Invocation,
    paths: Bestiaries = None,
    foes: Foes = None,
    show: Annotated[
        Text, text_option("--show", "ROWS", "points (the default), limits, check or suggestions.")
    ] = None,
    suggest: Annotated[
        Text, text_option("--suggest", "GRADE", "Find a few encounters of this grade, such as hard.")
    ] = None,
) -> None:
    """Threat points that add up. --out screen.html or .pdf is a page to print. 1,000 trials by default."""
    from sim.questions.budget.ask import budget

    call.answer(budget, paths or None, foes=foes, show=show, suggest=suggest)


@command(app, "chapter", *ANALYSIS)
def _chapter(
    call: Invocation,
    paths: Bestiaries = None,
    heroes: Annotated[
        Texts, text_option("--heroes", "A,B", "Only these heroes. Default: the file's, and its parties'.")
    ] = None,
    foes: Foes = None,
    show: Annotated[
        Text, text_option("--show", "ROWS", "points (the default), heroes, crowds, check or builds.")
    ] = None,
) -> None:
    """Points for any party, at any level. --out chapter.pdf gives the pages. Up to 1,000 trials a fight."""
    from sim.questions.chapter.ask import chapter

    call.answer(chapter, paths or None, heroes=heroes, foes=foes, show=show)


@command(app, "convert", *ANALYSIS)
def _convert(
    call: Invocation,
    paths: Bestiaries = None,
    foes: Foes = None,
    propose: Annotated[
        Text, text_option("--propose", "FILE", "Write the creatures to a .yaml, .csv or .xlsx file.")
    ] = None,
) -> None:
    """Find V2 blocks with which V1 foes play the same. 1,000 trials by default."""
    from sim.questions.convert.ask import convert

    call.answer(convert, paths or None, foes=foes, propose=propose)


@command(app, "rate", *ANALYSIS)
def _rate(
    call: Invocation,
    paths: Paths,
    hero: Annotated[
        Text, text_option("--hero", "NAME", "Rate against this creature, not the reference hero.")
    ] = None,
) -> None:
    """Give each foe's effective DdM, in both systems."""
    from sim.questions.rate.ask import rate

    call.answer(rate, paths, hero=hero)


@command(app, "compare", *ANALYSIS)
def _compare(
    call: Invocation,
    paths: Paths,
    vs: Annotated[
        Texts, text_option("--vs", "PATH=VALUE", "Compare with this change instead. Repeatable.")
    ] = None,
    vs_file: Annotated[Text, text_option("--vs-file", "FILE.yaml", "Take the change from a file.")] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Give the verdict alone, without explaining or testing it.")
    ] = False,
    matched: Annotated[
        bool,
        typer.Option("--matched", help="Compare made-up fights of equal difficulty, of 200 trials at most."),
    ] = False,
    foes: Annotated[
        Text, text_option("--foes", "A,B", "With --matched: the foes to mix. Default: the file's.")
    ] = None,
    show: Annotated[
        Text,
        text_option(
            "--show",
            "TABLE",
            "Give this table in full instead: verdict, survival, lengths, members, rulings or tactics.",
        ),
    ] = None,
) -> None:
    """Say which of V1 and V2 is deadlier, or what a change does. For other rulings, --trials is a cap."""
    from sim.questions.compare.ask import compare

    call.answer(compare, paths, vs=vs, vs_file=vs_file, quick=quick, matched=matched, foes=foes, show=show)


@command(app, "sensitivity", *ANALYSIS)
def _sensitivity(
    call: Invocation,
    paths: Paths,
    metric: Annotated[
        Text, text_option("--metric", "METRIC", "The figure to watch. Default: win_rate.")
    ] = None,
) -> None:
    """Rank the stats and rulings by how much they matter."""
    from sim.questions.sensitivity.ask import sensitivity

    call.answer(sensitivity, paths, metric=metric)


@command(app, "diff", *ANALYSIS)
def _diff(
    call: Invocation,
    old: Annotated[str, typer.Argument(metavar="OLD", help="The earlier file or folder.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The revised one.")],
    show: Annotated[Text, text_option("--show", "ROWS", "effects (the default), changes or causes.")] = None,
) -> None:
    """Say what a revision changed, what it did to each encounter, and which change did it."""
    from sim.questions.diff.ask import diff

    call.answer(diff, old, new, show=show)


@command(app, "playtests", RUNNING, SELECTING, OUTPUT)
def _playtests(
    call: Invocation,
    paths: Paths,
    log: Annotated[Text, text_option("--log", "SHEET", "Your notes: a row for each fight played.")] = None,
    blank: Annotated[Text, text_option("--blank", "SHEET", "Write a .xlsx or .csv log to fill in.")] = None,
    show: Annotated[
        Text, text_option("--show", "ROWS", "summary (the default), fights or explanations.")
    ] = None,
) -> None:
    """Say whether the fights that your table played fit the simulation."""
    from sim.questions.playtests.ask import playtests

    call.answer(playtests, paths, log=log, blank=blank, show=show)


@command(app, "replay", RUNNING, SELECTING, OUTPUT)
def _replay(
    call: Invocation,
    paths: Paths,
    trial: Annotated[Text, text_option("--trial", "K", "Which fight, from 0. Default: 0.")] = None,
    find: Annotated[
        Text, text_option("--find", "OUTCOME", "The first with that outcome, or longest, or shortest.")
    ] = None,
) -> None:
    """Tell one fight round by round, with the arithmetic."""
    from sim.questions.replay.ask import replay

    call.answer(replay, paths, trial=trial, find=find)


@command(app, "report", RUNNING, SELECTING, FORCE, LANG)
def _report(
    call: Invocation,
    paths: Paths,
    out: Annotated[str, text_option("--out", "DIR", "The folder to write. Default: report.")] = "report",
    sections: Annotated[
        Texts,
        text_option(
            "--sections",
            "NAMES",
            "Some of: encounters, sweeps, series, compare, matched, budget, ddm, ca, sensitivity.",
        ),
    ] = None,
    title: Annotated[Text, text_option("--title", "TEXT", "Your own title.")] = None,
    intro: Annotated[Text, text_option("--intro", "FILE.md", "Your own words, to put first.")] = None,
    since: Annotated[
        Text, text_option("--since", "OLD", "Open with what changed since that version.")
    ] = None,
) -> None:
    """Write a balance report: a web page, Markdown, figures and tables."""
    from sim.questions.report.ask import report

    page = report(paths, out=out, **call.options(sections=sections, title=title, intro=intro, since=since))
    say(_("The report is at {path}", path=page.resolve()) + "\n")


@command(app, "rules", SELECTING[-1:], OUTPUT)
def _rules(call: Invocation) -> None:
    """List every setting, with its default, its kind and what it does."""
    from sim.questions.rules.ask import rules

    call.answer(rules)


@command(app, "bestiary", OUTPUT)
def _bestiary(
    call: Invocation,
    path: Annotated[
        Text, typer.Argument(metavar="[PATH]", help="List this file's creatures instead.")
    ] = None,
    show: Annotated[
        Text, text_option("--show", "TABLE", "abilities: list those in words, in place of the creatures.")
    ] = None,
) -> None:
    """List the built-in creatures. With --out, write a sheet that scenarios can include."""
    from sim.questions.bestiary.ask import bestiary

    call.answer(bestiary, path, show=show)


@command(app, "import", OUTPUT)
def _import(
    call: Invocation,
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A sheet of stat blocks, or a text file of them.")
    ],
    no_abilities: Annotated[
        bool,
        typer.Option("--no-abilities", help="Give plain blocks, with no poison, breath or other ability."),
    ] = False,
) -> None:
    """Turn D&D 3, 3.5 or Pathfinder stat blocks into V1 creatures. With --out, write them as a bestiary."""
    from sim.questions.importing.ask import import_bestiary

    call.answer(import_bestiary, file, abilities=not no_abilities)


@command(app, "schema", FORCE, LANG)
def _schema(
    call: Invocation,
    out: Annotated[Text, text_option("--out", "FILE", "Write it to this file instead.")] = None,
) -> None:
    """Print the JSON Schema of scenario files, for an editor to complete and check keys."""
    from sim.output.exports import as_json
    from sim.questions.starter.ask import schema

    document = schema(out=out, **call.options())
    if out:
        tell(_("Wrote {path}", path=out))
    else:
        say(as_json(document))
