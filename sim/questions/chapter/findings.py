"""What a chapter tells its designer: how far to trust it, his builds, his progression, and its gaps."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import mean

import pandas as pd

from sim.arena.grading import Accuracy
from sim.arena.mixes import heads
from sim.arena.parties import Level
from sim.arena.pricing import Pricing
from sim.language import _, clauses, later, listing, number, percent
from sim.output import mix_words, words
from sim.questions.chapter.builds import strengths
from sim.questions.chapter.cast import Cast
from sim.questions.chapter.compute import Part
from sim.scenario import GRADES

_FAR_FROM_PEERS, _LEANS = 1.3, 1.25
_MOST_NAMED = 3


def level_name(level: Level) -> str:
    return _("heroes with no level") if level is None else _("level {level}", level=level)


def by_level(pricing: Pricing) -> dict[Level, Accuracy]:
    shares = {
        level: Accuracy.of_promises(_fights_at(pricing, level, pricing.check))
        for level in pricing.parties.levels
    }
    return {level: each for level, each in shares.items() if each.is_known}


def by_size(pricing: Pricing) -> dict[int, Accuracy]:
    sizes = pricing.check["party"].map(heads)
    shares = {size: Accuracy.of_promises(pricing.check[sizes == size]) for size in pricing.parties.sizes}
    return {size: each for size, each in shares.items() if each.is_known}


def accuracy_in_detail(pricing: Pricing) -> Iterator[str]:
    levels = {level_name(level): each for level, each in by_level(pricing).items()}
    sizes = {_("{count} heroes", count=size): each for size, each in by_size(pricing).items()}
    for shares in (levels, sizes):
        if len(shares) > 1:
            parts = (
                f"{name}, {percent(each.exact, 0)} ({percent(each.within_one, 0)})"
                for name, each in shares.items()
            )
            yield _("Exact grades (and within one): {shares}.", shares=clauses(parts))


def _times(value: float) -> str:
    return f"×{number(value, 1)}"


def builds(part: Part) -> Iterator[str]:
    worths = {
        name: each for name, each in part.builds.overall.items() if name in part.pricing.scale.allowances
    }
    falling = sorted(worths, key=lambda name: -worths[name].strength)
    strong = [name for name in falling if worths[name].strength > _FAR_FROM_PEERS and worths[name].low > 1]
    weak = [
        name
        for name in falling[::-1]
        if worths[name].strength < 1 / _FAR_FROM_PEERS and worths[name].high < 1
    ]
    sentences = {
        later("Far stronger than their peers: {names}."): strong,
        later("Far weaker than their peers: {names}."): weak,
    }
    for sentence, names in sentences.items():
        if names:
            named = (f"{part.pricing.arena.label(name)} ({_times(worths[name].strength)})" for name in names)
            yield _(sentence, names=listing(named, _MOST_NAMED + 1))
    if not strong + weak and any(len(own) > 1 for own in part.pricing.parties.levels.values()):
        yield _("No hero is far from his peers.")


def leanings(part: Part) -> Iterator[str]:
    """The heroes who are clearly worth more against one sort of foe than against the other."""
    crowds, few = part.builds.against_crowds, part.builds.against_few
    sentences = {
        later("Better against crowds than against a few strong foes: {names}."): (crowds, few),
        later("Better against a few strong foes than against crowds: {names}."): (few, crowds),
    }
    for sentence, (better, worse) in sentences.items():
        named = [
            _(
                "{name} ({better} against {worse})",
                name=part.pricing.arena.label(name),
                better=_times(own.strength),
                worse=_times(worse[name].strength),
            )
            for name, own in better.items()
            if own.low > worse[name].high and own.strength > _LEANS * worse[name].strength
        ]
        if named:
            yield _(sentence, names=listing(named))


def progression(part: Part) -> Iterator[str]:
    worth, levels = strengths(part.pricing), part.pricing.parties.levels
    means = {
        level: mean(worth[name] for name in levels[level]) for level in part.typical if level is not None
    }
    if steps := [
        _("{times} from level {low} to {high}", times=_times(means[high] / means[low]), low=low, high=high)
        for low, high in pairwise(means)
    ]:
        yield _("A hero's strength grows {steps}.", steps=listing(steps))


def bestiary(part: Part) -> Iterator[str]:
    """Which foes stop mattering when, and where there is none of the right weight."""
    arena, outgrown = part.pricing.arena, set[str]()
    for level, party in part.typical.items():
        groups = {name: group for (name, own), group in part.groups.items() if own == level}
        most, where = part.pricing.parties.most_foes(arena, party), words.capitalised(level_name(level))
        if names := [
            name for name, group in groups.items() if group == (most, "trivial") and name not in outgrown
        ]:
            outgrown.update(names)
            yield _(
                "{level}: these foes no longer matter, even {most} at a time: {names}.",
                level=where,
                most=most,
                names=mix_words.names(arena, names),
            )
        fights = _fights_at(part.pricing, level)
        fights = fights[(fights["party"].map(heads) == heads(party)) & (fights["life_lost"] < arena.cuts[-1])]
        sizes = fights["mix"].map(heads)
        if not (fights["life_lost"][sizes == 1] >= arena.cuts[1]).any():
            yield _("{level}: no foe makes a medium or hard fight alone, for four heroes.", level=where)
        if not (sizes >= heads(party)).any():
            yield _("{level}: no foe is light enough to come in a band of four or more.", level=where)


def _fights_at(pricing: Pricing, level: Level, rows: pd.DataFrame | None = None) -> pd.DataFrame:
    """Those of the fit, unless others are given."""
    rows = pricing.fitted if rows is None else rows
    return rows[rows["party"].map(lambda party: party[0][0]).isin(pricing.parties.levels[level])]


def heroless(cast: Cast) -> Iterator[str]:
    if cast.is_borrowed:
        yield _("These files have no hero, so the built-in ones stand in.")
    if levels := [level for level, names in cast.levels.items() if not names]:
        yield _(
            "Some foes have a level that no hero has, and which gets no allowance: {levels}.",
            levels=listing(levels),
        )


def missing(cast: Cast, pricing: Pricing) -> Iterator[str]:
    """The heroes, levels and grades that get no figure."""
    arena = pricing.arena
    if names := [name for own in cast.levels.values() for name in own if name not in arena.party]:
        yield _("These heroes have no block, and are left out: {names}.", names=mix_words.names(arena, names))
    for level in (level for level, own in cast.levels.items() if own):
        where = words.capitalised(level_name(level))
        if level not in pricing.parties.levels:
            yield _("{level}: no hero can fight, so there is no allowance.", level=where)
        elif unmeasured := [grade for grade in GRADES[:-1] if grade not in pricing.grades_at(level)]:
            is_mild = (
                _fights_at(pricing, level)["life_lost"].median() < arena.cuts[GRADES.index(unmeasured[-1])]
            )
            sentence = (
                later("{level}: the foes are too weak to measure these allowances: {grades}.")
                if is_mild
                else later("{level}: the foes are too strong to measure these allowances: {grades}.")
            )
            yield _(sentence, level=where, grades=listing(words.grade(grade).text for grade in unmeasured))
