"""How to read one system's threat points, and what to know before trusting them."""

from collections.abc import Iterator, Mapping
from statistics import median

import numpy as np

from sim.arena.mixes import heads
from sim.arena.pricing import Pricing
from sim.arena.scale import grade_of
from sim.language import _, listing, number
from sim.measuring.results import grade_places
from sim.output import mix_words, words
from sim.questions.budget.compute import Budget
from sim.scenario import GRADES

_CLEARLY_BETTER = 0.03  # in the share of exact grades
_FAR_FROM_DDM = 1.6
_NOISE = 0.02  # in the life that a foe alone was seen to cost


def reading(limits: Mapping[str, float]) -> str:
    steps = [
        _("{grade} up to {most}", grade=words.grade(grade).text, most=_figure(most))
        for grade, most in limits.items()
    ]
    beyond = words.grade(grade_of(np.inf, limits)).text
    return listing([*steps, _("{grade} beyond", grade=beyond)])


def _figure(value: float) -> str:
    return number(value, int(value % 1 > 0))


def headline(budget: Budget) -> str:
    pricing, ddm = budget.pricing, budget.sum_of_ddm
    system, limits = pricing.arena.system.upper(), reading(pricing.scale.limits())
    rule = _("In {system}, add up the foes' points: {limits}.", system=system, limits=limits)
    checks = [mix_words.how_often_right(pricing.accuracy)]
    if ddm and ddm.accuracy.is_known:
        checks.append(_("The plain sum of DdM gets {exact} and {near}.", **mix_words.shares(ddm.accuracy)))
        if ddm.accuracy.exact > pricing.accuracy.exact + _CLEARLY_BETTER:
            rule = _(
                "In V2, add up the foes' DdM, which does better here than points: {sums}. "
                "With points, it would be {limits}.",
                sums=reading(ddm.limits),
                limits=limits,
            )
    return " ".join([rule, *checks])


def cautions(pricing: Pricing) -> Iterator[str]:
    if pricing.accuracy.is_poor:
        yield _("These foes add up poorly, so try any fight that matters by itself.")
    if unseen := [words.grade(grade).text for grade in GRADES[:-1] if grade not in pricing.scale.limits()]:
        yield _(
            "No mix of 1 to {most} foes crosses these limits, which get no figure: {grades}.",
            most=pricing.arena.most_foes,
            grades=listing(unseen),
        )
    yield from mix_words.where_it_fails(pricing.arena, pricing.scale.points, pricing.check)
    yield from _lone_foes(pricing)


def more(budget: Budget) -> Iterator[str]:
    yield from _unlike_their_ddm(budget)
    yield from ganging_up(budget)


def ganging_up(budget: Budget) -> Iterator[str]:
    if budget.ganged_up:
        yield _("If the foes gang up on the weakest: {limits}.", limits=reading(budget.ganged_up))


def _lone_foes(pricing: Pricing) -> Iterator[str]:
    wrong, alone = [], pricing.fitted[pricing.fitted["mix"].map(heads) == 1]
    for mix, lost in zip(alone["mix"], alone["life_lost"], strict=True):
        promised = pricing.scale.promise(mix)
        low, found, high = grade_places([lost - _NOISE, lost, lost + _NOISE], pricing.arena.cuts)
        if not low <= GRADES.index(promised) <= high:
            grades = {"found": words.grade(GRADES[found]).text, "promised": words.grade(promised).text}
            wrong.append(_("{name} ({found}, not {promised})", name=pricing.arena.label(mix[0][0]), **grades))
    if wrong:
        yield _("The points misjudge these foes when they fight alone: {foes}.", foes=listing(wrong))


def _unlike_their_ddm(budget: Budget) -> Iterator[str]:
    pricing, ddms = budget.pricing, budget.ddms
    points = pricing.scale.points
    rates = {
        name: points[name] / ddms[name] for name in points if name in ddms and name not in pricing.deadly
    }
    if len(rates) < 3:
        return
    usual, rising = median(rates.values()), sorted(rates, key=rates.__getitem__)

    def named(name: str) -> str:
        label = pricing.arena.label(name)
        return _("{name} ({points} for DdM {ddm})", name=label, points=points[name], ddm=_figure(ddms[name]))

    if dear := [named(name) for name in reversed(rising) if rates[name] >= _FAR_FROM_DDM * usual]:
        yield _("Far more dangerous than their DdM suggests: {foes}.", foes=listing(dear, 4))
    if cheap := [named(name) for name in rising if rates[name] <= usual / _FAR_FROM_DDM]:
        yield _("Far less dangerous than their DdM suggests: {foes}.", foes=listing(cheap, 4))
