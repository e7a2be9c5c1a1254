"""The questions about the chosen encounter, or its party."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from sim.engine.loop import OUTCOMES
from sim.errors import Place, ScenarioError
from sim.fields.spellings import Verbatim
from sim.language import _, later
from sim.output import words
from sim.output.answer import Answer, rows_of
from sim.questions.budget.ask import budget
from sim.questions.ca.ask import TUNABLE, calibrate_ca
from sim.questions.convert.ask import convert
from sim.questions.replay.ask import replay
from sim.questions.sensitivity.ask import sensitivity
from sim.questions.solve.ask import solve
from sim.scenario import SIDES, Encounter, default_settings, read_value
from sim.scenario.editing import (
    ScenarioText,
    creature_shape,
    encounter_route,
    normalised,
    settings_shape,
    with_value,
)
from sim.systems.registry import SYSTEMS
from sim.web import changes, reads
from sim.web.analyses.controls import grade_names, metric_control, page_downloads
from sim.web.inquiries import Analysis, Control, Download, Proposal, Subject
from sim.web.outlines import label_of
from sim.web.threat import BUDGET

# A file with so many foes is a game of its own, whose screen ours would only crowd.
_A_BESTIARY = 6


def _budget_controls(subject: Subject) -> list[Control]:
    foes = {"all": _("The file's and the bestiary's"), "own": _("The file's")}
    return [
        Control("foes", _("Foes"), foes, "own" if len(subject.contents.own_foes()) >= _A_BESTIARY else "all"),
        Control("suggest", _("Suggest encounters"), {"": _("None"), **grade_names()}),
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
        metric_control(),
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
    overrides = {path: read_value(str(value), Place()) for path, value in point.items()}
    which = {"find": find} if find else {"trial": trial}
    return subject.ask_of_the_fight(replay, system=system, overrides=overrides, **which)


def _convert(subject: Subject) -> Answer:
    if not (foes := subject.contents.own_foes()):
        raise ScenarioError(_("every creature here is a hero, or in a party: there is no foe to convert"))
    return subject.ask(convert, foes=foes, encounter=subject.name)


def _converted(subject: Subject, answer: Answer) -> Iterator[Proposal]:
    """The V2 blocks of foes, and nothing else of what a conversion writes."""
    contents, proposal = subject.contents, ScenarioText(str(answer.facts["proposal"]))
    foes = set(contents.own_foes())
    for written, creature in (proposal.at("creatures") or {}).items():
        block = normalised(creature, creature_shape(), creature.place, []).get("v2")
        if (name := contents.find(written)) in foes and name and block:
            edit = partial(changes.replace_block, contents=contents, name=name, system="v2", block=block)
            yield Proposal(f"{contents.label(name)} · V2", edit)


def _converted_file(answer: Answer) -> list[Download]:
    """It also has a block for each hero who lacked one."""
    return [Download(_("Download the proposal"), _("converted.yaml"), str(answer.facts["proposal"]).encode)]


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


ANALYSES = {
    BUDGET: Analysis(
        later("Threat points"),
        "functions",
        later("Points for each foe, which add up to a grade against this party, and a screen to print."),
        _budget,
        reads.party_and_bestiary,
        _budget_controls,
        partial(page_downloads, later("Download the screen ({kind})"), later("screen")),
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
        is_an_account=True,
    ),
    "sensitivity": Analysis(
        later("What matters"),
        "tune",
        later("Rank this encounter's stats, rulings and tactics by how much they move a figure."),
        lambda subject: subject.ask_of_the_fight(sensitivity, metric=subject.choices["metric"]),
        reads.fight,
        lambda _subject: [metric_control()],
    ),
    "convert": Analysis(
        later("Convert to V2"),
        "swap_horiz",
        later(
            "Find for each of the file's foes the V2 block that costs this party what its V1 block does. "
            "Adopting it leaves the heroes as they are: give them their V2 blocks under Creatures."
        ),
        _convert,
        reads.whole_file,
        downloads=_converted_file,
        proposes=_converted,
    ),
    "armour": Analysis(
        later("Armour table"),
        "shield",
        later("Measure V1's armours and shields on the first of the party, and propose new values."),
        _armour,
        reads.fight_in_v1,
        _armour_controls,
        proposes=_armour_values,
    ),
}
