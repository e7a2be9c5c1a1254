"""What the foes of a fight add up to in threat points, and when that total is not to be trusted."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from sim.arena.scale import grade_of
from sim.fields.spellings import term
from sim.language import _, listing
from sim.scenario import FightStep
from sim.web.contents import Contents
from sim.web.inquiries import Outcome
from sim.web.workbench import Workbench

BUDGET = "budget"


class Total(NamedTuple):
    points: int | None  # None if a foe has none
    grade: str
    limits: Mapping[str, int]
    doubts: list[str]


def scales(bench: Workbench) -> Mapping[str, Any] | None:
    """The facts of the last threat points, if they were fitted to the party and the rules as they now are."""
    return _facts(bench.inquiries.outcomes.get(BUDGET), bench.contents, bench.encounter_name)


@lru_cache(maxsize=1)  # each foe on the page asks, and a bestiary may be long
def _facts(outcome: Outcome | None, contents: Contents, name: str | None) -> Mapping[str, Any] | None:
    return outcome.answer.facts if outcome and outcome.holds_for(contents, contents, name) else None


def totals(bench: Workbench, step: int) -> dict[str, Total]:
    """By system, for that step of the chosen encounter, from 0."""
    facts, found = scales(bench) or {"points": {}}, {}
    for encounter in (each for each in bench.encounters if each.system in facts["points"]):
        system, fight = encounter.system, encounter.steps[step]
        assert isinstance(fight, FightStep)
        scale, limits = facts["points"][system], facts["limits"][system]
        if unpriced := [bench.contents.label(foe.name) for foe in fight.foes if foe.name not in scale]:
            found[system] = Total(None, "", limits, [_("No points for {names}.", names=listing(unpriced))])
            continue
        points = sum(scale[foe.name] * foe.copies for foe in fight.foes)
        left_out = {
            _("the allies"): bool(encounter.allies),
            _("the surprise"): fight.situation.surprised != "none",
            _("the earlier fights"): step > 0,
            _("this fight's own settings"): fight.settings != encounter.settings,
        }
        reasons = [reason for reason, applies in left_out.items() if applies]
        doubts = [_("The points leave out {reasons}.", reasons=listing(reasons))] if reasons else []
        grade, look = grade_of(points, limits), bench.final_look
        if look and len(encounter.steps) == 1 and (played := look.systems[system].row["grade"]) != grade:
            doubts.append(_("The simulation says {grade}: trust it over the points.", grade=term(played)))
        found[system] = Total(points, grade, limits, doubts)
    return found
