from collections.abc import Sized
from fractions import Fraction
from math import prod
from typing import Unpack

from sim import limits
from sim.arena.arena import Arena
from sim.arena.opening import first_fight
from sim.asking.options import Numbers, Reading, selection_of, whole_numbers
from sim.asking.question import question
from sim.errors import ScenarioError
from sim.fields.values import too_many_entries
from sim.language import _, listing
from sim.output.ability_words import ability_name
from sim.output.answer import Answer
from sim.output.words import quoted
from sim.questions.odds import compute as odds
from sim.questions.odds import tell as view
from sim.scenario import FIGHTER, HERO, OPPONENT, Scenario, Source
from sim.systems.v2.fighters import FACES
from sim.systems.v2.system import success_faces

_MOST_ROWS = 100_000


def _refuse_too_many(*axes: Sized) -> None:
    if (rows := prod(map(len, axes))) > _MOST_ROWS:
        raise ScenarioError(too_many_entries(rows, _MOST_ROWS))


def _without_abilities(answer: Answer, stage: Arena) -> Answer:
    """Those of the fight that gave the settings, which a designer may think were taken with them."""
    kits = (member.kit for member in stage.encounter().members)
    if names := {quoted(ability_name(each.name)): None for kit in kits for each in kit.own}:
        sentence = _(
            "These are the bare dice, without {names}: add what those give to the row that you read.",
            names=listing(names),
        )
        answer.findings = [sentence, *answer.findings]
    return answer


@question()
def odds_pass(
    source: Source | None = None,
    *,
    gap: Numbers | None = None,
    ca: Numbers = "0..12",
    combat: Numbers | None = None,
    against: Numbers | None = None,
    opponents: Numbers | None = None,
    **options: Unpack[Reading],
) -> Answer:
    """V1's exact chances to win a pass, to tie, and to win by more than each CA.

    By default one die against one, at each `gap` of skill from -10 to 10. With `combat` and `against`,
    both sides roll their multiple attacks.
    """
    stage = first_fight(Scenario.open(source, selection_of(options)), "v1", {FIGHTER: 1}, {OPPONENT: 1})
    cas = whole_numbers("ca", ca)
    if combat is None and against is None and opponents is None:
        gaps = whole_numbers("gap", "-10..10" if gap is None else gap)
        _refuse_too_many(gaps, cas)
        return _without_abilities(view.present_pass(odds.one_die_odds(gaps, cas), None), stage)
    if combat is None or against is None or gap is not None:
        raise ScenarioError(
            _("give either --gap, or both --combat and --against; --opponents goes with those two")
        )
    crowd = whole_numbers("opponents", 1 if opponents is None else opponents, 1, limits.SIDE)
    axes = (whole_numbers("combat", combat), whole_numbers("against", against), crowd, cas)
    _refuse_too_many(*axes)
    chances = odds.multiple_attack_odds(*axes, stage.settings)
    return _without_abilities(view.present_pass(chances, stage.settings), stage)


@question()
def odds_pool(
    source: Source | None = None,
    *,
    dice: Numbers = "1..15",
    difficulty: Numbers = "1..8",
    **options: Unpack[Reading],
) -> Answer:
    """V2's exact chances that a pool meets a difficulty, and that it meets it exactly: a "yes, but"."""
    stage = first_fight(Scenario.open(source, selection_of(options)), "v2", {HERO: 1}, {OPPONENT: 1})
    axes = (whole_numbers("dice", dice, 0, limits.DICE), whole_numbers("difficulty", difficulty, 0))
    _refuse_too_many(*axes)
    settings = stage.settings
    chances = odds.pool_odds(*axes, Fraction(success_faces(settings), FACES), settings.explode)
    return _without_abilities(view.present_pool(chances, settings.success_on, settings.explode), stage)
