"""The questions of the analyses screen. One more is a function that asks it, and an entry in `ANALYSES`."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from sim.engine.loop import OUTCOMES
from sim.errors import ScenarioError
from sim.fields.spellings import Verbatim
from sim.language import _, later
from sim.output import words
from sim.output.answer import Answer, cell_text, rows_of
from sim.questions.budget.ask import budget
from sim.questions.ca.ask import TUNABLE, calibrate_ca
from sim.questions.chapter.ask import chapter
from sim.questions.compare.ask import compare
from sim.questions.convert.ask import convert
from sim.questions.playtests.ask import playtests
from sim.questions.replay.ask import replay
from sim.questions.report.ask import report
from sim.questions.run.ask import run
from sim.questions.sensitivity.ask import sensitivity
from sim.questions.solve.ask import solve
from sim.questions.tune.ask import tune
from sim.scenario import (
    GRADES,
    SIDES,
    Encounter,
    creature_shape,
    default_settings,
    normalised,
    settings_shape,
)
from sim.scenario.editing import ScenarioText, encounter_route, with_value
from sim.systems.registry import SYSTEMS
from sim.web import abilities, changes, playtest_log, reads
from sim.web.bindings import Binding
from sim.web.contents import Contents
from sim.web.inquiries import Analysis, Control, Download, Proposal, Subject
from sim.web.outlines import label_of
from sim.web.threat import BUDGET

HOUSE_RULE, PLAYTESTS = "house_rule", "playtests"
METRICS = ("win_rate", "any_down_rate", "life_lost", "rounds_mean")
_DATA_LINK = re.compile(r'href="(tables/([\w-]+\.csv))"')


def _metric_control() -> Control:
    return Control(
        "metric", _("Figure"), {each: words.capitalised(words.metric_name(each)) for each in METRICS}
    )


def _grades() -> dict[str, str]:
    return {grade: words.capitalised(words.grade(grade).text) for grade in GRADES}


def _pages(label: str, stem: str, answer: Answer) -> Iterator[Download]:
    for ending, page in answer.pages.items():
        kind = ending.lstrip(".")
        yield Download(_(label, kind=kind.upper()), f"{_(stem)}.{kind}", page)


def _budget_controls(_subject: Subject) -> list[Control]:
    return [
        Control("foes", _("Foes"), {"all": _("The file's and the bestiary's"), "own": _("The file's")}),
        Control("suggest", _("Suggest encounters"), {"": _("None"), **_grades()}),
    ]


def _budget(subject: Subject) -> Answer:
    foes = subject.contents.possible_foes if subject.choices["foes"] == "all" else None
    fought = [name for each in subject.encounters for name in each.template.foes]
    foes = foes and list(dict.fromkeys([*foes, *fought]))
    return subject.ask(budget, foes=foes, suggest=subject.choices["suggest"] or None, encounter=subject.name)


def _variables(subject: Subject, encounter: Encounter) -> dict[str, str]:
    """By path: each creature's number, then each of its stats."""
    label, system = subject.contents.label, encounter.system
    members = [(side, member) for side in reversed(SIDES) for member in getattr(encounter, side)]
    counts = {
        f"fights.{fight.number}.foes.{each.name}" if encounter.is_series else f"foes.{each.name}": " · ".join(
            [fight.name or _("Fight {number}", number=place)] * encounter.is_series
            + [_("Number of {name}", name=label(each.name))]
        )
        for place, fight in enumerate(encounter.fights, 1)
        for each in sorted(fight.foes, key=lambda member: -member.copies)
    }
    counts |= {f"party.{each.name}": _("Number of {name}", name=label(each.name)) for each in encounter.party}
    return counts | {
        f"{each.name}.{system}.{key}": f"{label(each.name)} · {system.upper()} · {label_of(key)}"
        for side, each in members
        for key in SYSTEMS[system].raised_stats(each.creature, encounter.settings, side)
    }


def _solve_controls(subject: Subject) -> list[Control]:
    paths = {path: name for each in subject.encounters for path, name in _variables(subject, each).items()}
    return [
        Control("vary", _("What to vary"), paths),
        Control("values", _("Values"), first="1..12"),
        _metric_control(),
        Control("goal", _("Aim for"), first="70%"),
    ]


def _solve(subject: Subject) -> Answer:
    chosen = subject.choices
    vary, target = {chosen["vary"]: chosen["values"]}, {chosen["metric"]: chosen["goal"]}
    return subject.ask_of_the_fight(solve, vary=vary, target=target)


def _replay_controls(subject: Subject) -> list[Control]:
    endings = {each: words.capitalised(_(words.OUTCOME_NAMES[each])) for each in OUTCOMES}
    kinds = {"": _("By its number"), **endings, "longest": _("The longest"), "shortest": _("The shortest")}
    return [
        Control("system", _("System"), {each.system: each.system.upper() for each in subject.encounters}),
        Control("find", _("Which fight"), kinds),
        Control("trial", _("Number"), first="0", is_shown=lambda chosen: not chosen["find"]),
    ]


def _replay(subject: Subject) -> Answer:
    system, find, trial = (subject.choices[name] for name in ("system", "find", "trial"))
    point = next(each.point for each in subject.encounters if each.system == system)
    which = {"find": find} if find else {"trial": trial}
    return subject.ask_of_the_fight(replay, system=system, overrides=point, **which)


def _convert(subject: Subject) -> Answer:
    if not (foes := subject.contents.own_foes()):
        raise ScenarioError(_("every creature here is a hero, or in a party: there is no foe to convert"))
    # Its lines say what to type, where here there is a button.
    return replace(subject.ask(convert, foes=foes, encounter=subject.name), lines=())


def _converted(subject: Subject, answer: Answer) -> Iterator[Proposal]:
    """The V2 blocks of foes, and nothing else of what a conversion writes."""
    contents, proposal = subject.contents, ScenarioText(str(answer.facts["proposal"]))
    foes = set(contents.own_foes())
    for written, creature in (proposal.at("creatures") or {}).items():
        block = normalised(creature, creature_shape(), creature.place, []).get("v2")
        if (name := contents.find(written)) in foes and name and block:
            edit = partial(changes.replace_block, contents=contents, name=name, system="v2", block=block)
            yield Proposal(f"{contents.label(name)} · V2", edit)


def _proposed_file(name: str, answer: Answer) -> list[Download]:
    return [Download(_("Download the proposal"), _(name), str(answer.facts["proposal"]).encode)]


def _armour_controls(subject: Subject) -> list[Control]:
    tables = subject.contents.settings("v1", subject.contents.encounter_names.index(str(subject.name)))
    rows = {
        f"{table}.{row}": f"{label_of(table)} · {label_of(row)}" for table in TUNABLE for row in tables[table]
    }
    return [
        Control("row", _("What to tune"), {"": _("Every row, to even steps"), **rows}),
        Control("rate", _("Win rate to aim for"), first="55%", is_shown=lambda chosen: chosen["row"]),
    ]


def _armour(subject: Subject) -> Answer:
    row, rate = subject.choices["row"], subject.choices["rate"]
    return subject.ask_of_the_fight(calibrate_ca, target={row: rate} if row else "even")


def _armour_values(subject: Subject, answer: Answer) -> Iterator[Proposal]:
    """Each goes where the value in force is: in the encounter if it has its own, else in the file."""
    text, shape = subject.contents.written, settings_shape("v1")
    own = (*encounter_route(text, str(subject.name)), "v1")
    for each in rows_of(answer.frame[answer.frame["section"] == "proposal"]):
        table, row, value = each["table"], str(each["row"]), int(each["proposed"])
        route: Any = (table, row if row in default_settings("v1")[table] else Verbatim(row))
        block = own if text.has(*own, *route) else ("v1",)
        route += ("bonus",) * (table == "armors")
        if value != each["value"]:
            edit = partial(with_value, block=block, shape=shape, route=route, value=value)
            yield Proposal(f"{label_of(table)} · {label_of(row)}", edit)


def _house_rule_controls(subject: Subject) -> list[Control]:
    sides = {"party": _("The party"), "foes": _("The foes"), "party foes": _("Both sides")}
    labels = subject.contents.ability_labels()
    return [Control("ability", _("Ability"), labels, "escalation"), Control("sides", _("For"), sides)]


def _with_house_rule(text: ScenarioText, subject: Subject) -> ScenarioText:
    for side in subject.choices["sides"].split():
        contents = Contents(subject.contents.draft.with_text(text.text))
        text = abilities.give(contents, Binding.house_rules(None).inner(side), subject.choices["ability"])
    return text


def _house_rule(subject: Subject) -> Answer:
    changed = {
        f"house_rules.{side}": [
            *abilities.listed(subject.contents, Binding.house_rules(None).inner(side)),
            subject.choices["ability"],
        ]
        for side in subject.choices["sides"].split()
    }
    return subject.ask(compare, vs=changed)


def _house_rule_kept(subject: Subject, _answer: Answer) -> list[Proposal]:
    label = subject.contents.ability_labels()[subject.choices["ability"]]
    return [Proposal(label, partial(_with_house_rule, subject=subject))]


def _tune_controls(_subject: Subject) -> list[Control]:
    return [Control("grade", _("Where no grade is wanted yet"), {"": _("Leave it as it is"), **_grades()})]


def _tune(subject: Subject) -> Answer:
    return subject.ask(tune, target={"grade": grade} if (grade := subject.choices["grade"]) else None)


def _tuned(_subject: Subject, answer: Answer) -> Iterator[Proposal]:
    edits: Any = answer.facts["edits"]
    for row, edit in zip(answer.tables()[0].rows if edits else (), edits, strict=True):
        yield Proposal(" · ".join(filter(None, map(cell_text, row[:2]))), edit)


def _playtests(subject: Subject) -> Answer:
    if not playtest_log.rows_of(subject.contents.draft)[1:]:
        raise ScenarioError(_("The log holds no fight yet."))
    return subject.ask(playtests, log=playtest_log.path_of(subject.contents.draft))


def _chapter_controls(_subject: Subject) -> list[Control]:
    return [Control("systems", _("System"), {"": _("Both"), **{each: each.upper() for each in SYSTEMS}})]


def _report_controls(_subject: Subject) -> list[Control]:
    return [Control("extent", _("Sections"), {"": _("Every section"), "quick": _("The encounters only")})]


def _report(subject: Subject) -> Answer:
    """One file that can be sent, so the tables that its page links to go inside it."""

    def inside(link: re.Match[str]) -> str:
        data = b64encode(Path(page.parent, link[1]).read_bytes()).decode()
        return f'download="{link[2]}" href="data:text/csv;base64,{data}"'

    sections: Sequence[str] | None = ["encounters", "sweeps"] if subject.choices["extent"] else None
    with TemporaryDirectory() as scratch:
        page = subject.ask(report, out=Path(scratch, _("report")), sections=sections)
        whole = _DATA_LINK.sub(inside, page.read_text(encoding="utf-8"))
    return Answer(pd.DataFrame(), _("Report"), pages={".html": whole.encode})


ANALYSES = {
    BUDGET: Analysis(
        later("Threat points"),
        "functions",
        later("Points for each foe, which add up to a grade against this party, and a screen to print."),
        _budget,
        reads.party_and_bestiary,
        _budget_controls,
        partial(_pages, later("Download the screen ({kind})"), later("screen")),
    ),
    "solve": Analysis(
        later("Solve for a target"),
        "my_location",
        later("Find the number of foes, or the stat, that brings a figure closest to a target."),
        _solve,
        reads.fight,
        _solve_controls,
    ),
    "replay": Analysis(
        later("Read one fight"),
        "auto_stories",
        later("One of the fights that were counted, roll by roll."),
        _replay,
        reads.fight,
        _replay_controls,
    ),
    "sensitivity": Analysis(
        later("What matters"),
        "tune",
        later("Rank this encounter's stats, rulings and tactics by how much they move a figure."),
        lambda subject: subject.ask_of_the_fight(sensitivity, metric=subject.choices["metric"]),
        reads.fight,
        lambda _subject: [_metric_control()],
    ),
    "convert": Analysis(
        later("Convert to V2"),
        "swap_horiz",
        later("Find for each of the file's foes the V2 block that costs this party what its V1 block does."),
        _convert,
        reads.whole_file,
        downloads=partial(_proposed_file, later("converted.yaml")),
        proposes=_converted,
    ),
    "armour": Analysis(
        later("Armour table"),
        "shield",
        later("Measure V1's armours and shields on the first of the party, and propose new values."),
        _armour,
        reads.fight_in_v1,
        _armour_controls,
        partial(_proposed_file, later("armour.yaml")),
        _armour_values,
    ),
    "run": Analysis(
        later("All encounters"),
        "table_rows",
        later("Every encounter of the file in one table, with its sweep."),
        lambda subject: subject.ask(run),
        reads.encounters,
        needs="encounters",
    ),
    "spread": Analysis(
        later("The spread"),
        "stacked_bar_chart",
        later("A grade is a mean. See how often each fight turns out easier or harder than that."),
        lambda subject: subject.ask(run, show="spread"),
        reads.encounters,
        needs="encounters",
    ),
    "firings": Analysis(
        later("Abilities at work"),
        "bolt",
        later("How often each ability fires in each encounter, and those that never do."),
        lambda subject: subject.ask(run, show="abilities"),
        reads.encounters,
        needs="encounters",
    ),
    "tune": Analysis(
        later("Tune the book"),
        "auto_fix_high",
        later("Find a few small changes to the foes that give each encounter the grade that you want."),
        _tune,
        reads.encounters,
        _tune_controls,
        proposes=_tuned,
        needs="encounters",
    ),
    HOUSE_RULE: Analysis(
        later("Try a house rule"),
        "gavel",
        later("Give an ability to a whole side, in every encounter, and see what it changes."),
        _house_rule,
        reads.encounters_and_abilities,
        _house_rule_controls,
        proposes=_house_rule_kept,
        needs="encounters",
    ),
    PLAYTESTS: Analysis(
        later("Playtests"),
        "casino",
        later("Type in the fights that your table played, and see whether they fit the simulation."),
        _playtests,
        reads.encounters_and_log,
        needs="encounters",
    ),
    "chapter": Analysis(
        later("Rulebook chapter"),
        "menu_book",
        later("The pages on building encounters, for any party at any level. It can take a few minutes."),
        lambda subject: subject.ask(chapter, system=subject.choices["systems"] or None),
        reads.heroes_and_bestiary,
        _chapter_controls,
        partial(_pages, later("Download the chapter ({kind})"), later("chapter")),
        needs="creatures",
    ),
    "report": Analysis(
        later("Report"),
        "description",
        later("One page about the whole file, to send to a co-author. It can take a few minutes."),
        _report,
        reads.whole_file,
        _report_controls,
        partial(_pages, later("Download the report"), later("report")),
        needs="encounters",
    ),
}
