"""One system's points: fitted on made-up fights, then checked on others."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import compress
from math import floor
from random import Random
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.arena import fit
from sim.arena.arena import Arena, Mix
from sim.arena.grading import Accuracy, graded, telling
from sim.arena.mixes import (
    ONE_PARTY,
    WHOLE,
    Mixer,
    different,
    heads,
    is_held_out,
    load_for,
    other_dice,
    outcomes,
    random_for,
    total,
)
from sim.arena.parties import THE_PARTY, Level, Parties, counted
from sim.arena.rounding import whole_scale
from sim.arena.scale import Scale
from sim.language import _
from sim.running.runner import Runner
from sim.scenario import GRADES

Fight = tuple[Mix, Mix]  # the party, and the foes

# How many fights: for each hero, for each foe at each level that it can meet, and at least.
_A_HERO, _A_FOE, _FEWEST = 300, 24, 750
_CHECKED_A_HERO, _CHECKED = 80, (320, 1_200)
# The life that a fight is expected to cost. A check looks wider, or it would skip the fit's worst surprises.
_WORTH_FITTING, _WORTH_CHECKING = (0.02, 0.96), (0.005, 0.99)
_FULL_EFFORT_FROM, _LEAST_EFFORT = 100, 0.2
_TRIES_A_PARTY = 20
_REPLAY_WITHIN, _REPLAY_TIMES = 0.05, 4
# One party meets few groups of one kind, yet they are a large part of real encounters.
_ONE_FOE, _ONE_KIND = 8, 2
_HARD_LIMITS, _HARD_ALLOWANCES = (40, 150), (10, 40)


class Pricing(NamedTuple):
    arena: Arena  # without the foes whose fights stall
    parties: Parties
    scale: Scale  # with no figure for what could not be measured
    deadly: Collection[str]  # foes who are deadly alone, whose points are no measure
    fitted: pd.DataFrame  # as `outcomes` gives them
    check: pd.DataFrame  # other fights, as `graded` gives them, with their `points` and what these `promised`
    sample: fit.Sample
    curve: fit.Curve
    twins: Mapping[str, str]  # for each creature, the one of the same numbers who was played for it

    @property
    def accuracy(self) -> Accuracy:
        return Accuracy.of_promises(self.check)

    def grades_at(self, level: Level) -> list[str]:
        """Those whose limit could be measured."""
        return list(self.scale.allowances.get(self.parties.levels[level][0], ()))


class _Stage(NamedTuple):
    """What is played. Of creatures with the same numbers, the fit knows only one."""

    arena: Arena
    parties: Parties
    layout: fit.Layout
    twins: Mapping[str, str]

    def merged(self, mix: Mix) -> Mix:
        return counted(self.twins[name] for name, count in mix for _copy in range(count))


def price(arena: Arena, runner: Runner, parties: Parties = THE_PARTY) -> Pricing | Arena:
    """Where every foe's fights stall, only the arena that says so."""
    twins = _twins(arena, parties)
    levels = {level: sorted({twins[name] for name in own}) for level, own in parties.levels.items()}
    played = parties if parties.is_one else parties._replace(levels=levels)
    probes = _probes(arena.with_sides(foes={twins[name]: 1 for name in arena.foes}), played, runner)
    foes = sorted({mix[0][0] for mix in probes["mix"]})
    arena = arena.without({name: _("its fights stall") for name in arena.foes if twins[name] not in foes})
    if not foes:
        return arena
    layout = fit.Layout(foes, list(levels.values()), parties.sizes, parties.bands)
    stage = _Stage(arena, played, layout, twins)
    fitted, sample, curve = _play_for_fit(stage, probes, runner)
    # A crowd of harmless foes, at a point each, must still be able to pass for trivial.
    hard = (_HARD_LIMITS[0], max(_HARD_LIMITS[1], 4 * arena.most_foes))
    scale = _measured_part(whole_scale(sample, curve, hard if parties.is_one else _HARD_ALLOWANCES), sample)
    survived = {name for mix in fitted["mix"][fitted["life_lost"] < arena.cuts[-1]] for name, _count in mix}
    deadly = [name for name in arena.foes if twins[name] not in survived]
    scale = _for_everyone(scale, arena.foes, deadly, twins)
    used = set(zip(fitted["party"], fitted["mix"], strict=True))

    def is_fresh(fight: Fight) -> bool:
        # Fights that the fit merely missed would be mostly large ones, and no fair sample.
        party, mix = fight
        is_covered = party[0][0] in scale.allowances and survived.issuperset(dict(mix))
        is_new = fight not in used
        used.add(fight)  # twins make many mixes of one fight, which must not count again
        return is_held_out(mix, party) and is_new and is_covered

    count = round(_effort(runner) * np.clip(_CHECKED_A_HERO * len(layout.heroes), *_CHECKED))
    sides, mixes = _Drawer(stage, curve, _WORTH_CHECKING).fights(random_for(runner, "check"), count, is_fresh)
    check = scale.with_promises(telling(graded(arena, mixes, _labelled(runner, arena, 4), sides)))
    return Pricing(arena, parties, scale, deadly, fitted, check, sample, curve, twins)


def fit_trials(runner: Runner) -> int:
    """Many fights played a little tell a fit more than few played a lot."""
    return max(runner.trials // 10, min(runner.trials // 4, 100), 1)


def _effort(runner: Runner) -> float:
    """Whoever asks for very few trials wants a quick look, so he gets fewer fights too."""
    return float(np.clip(runner.trials / _FULL_EFFORT_FROM, _LEAST_EFFORT, 1))


def _labelled(runner: Runner, arena: Arena, step: int) -> Runner:
    return replace(
        runner, label=_("{system} points, step {step} of 4", system=arena.system.upper(), step=step)
    )


def _twins(arena: Arena, parties: Parties) -> dict[str, str]:
    """Creatures of the same numbers are played once, under the first of their names, and so cost the same."""
    twins = {WHOLE: WHOLE}
    for names in (arena.foes, *(() if parties.is_one else parties.levels.values())):
        firsts: dict[object, str] = {}
        twins |= {name: firsts.setdefault(arena.numbers(name), name) for name in sorted(names)}
    return twins


def _probes(arena: Arena, parties: Parties, runner: Runner) -> pd.DataFrame:
    """Groups of one kind against each level's typical party, and a foe who overwhelms it against its largest.
    A foe whose fights stall at every level has none."""
    runner, probes = _labelled(runner, arena, 1), []
    for level in parties.levels:
        party, largest = parties.typical(level), parties.typical(level, parties.sizes[-1])
        rows = Mixer.weigh(arena if parties.is_one else arena.with_sides(party), runner).probes
        sizes = rows["mix"].map(heads)
        probes.append(
            rows.assign(party=pd.Series([party] * len(rows), rows.index, object))[
                sizes <= parties.most_foes(arena, party)
            ]
        )
        strong = list(rows["mix"][(sizes == 1) & (rows["life_lost"] >= arena.cuts[-1])])
        if strong and largest != party:
            dice = other_dice(runner, "largest", fit_trials(runner))
            probes.append(outcomes(arena, strong, dice, [largest] * len(strong)))
    return pd.concat(probes, ignore_index=True)


class _Drawer:
    """Draws parties, and foes that a curve expects to cost them that much life."""

    def __init__(self, stage: _Stage, curve: fit.Curve, life_lost: tuple[float, float]) -> None:
        self._stage, self._factors, layout = stage, curve.factors, stage.layout
        weights = dict(zip(layout.foes, curve.weights.tolist(), strict=True))
        self._mixer = Mixer(stage.arena, {name: weights[stage.twins[name]] for name in stage.arena.foes})
        self._strengths = dict(zip(layout.heroes, curve.strengths.tolist(), strict=True))
        self._least, self._most = (load_for(each, curve.slope) for each in life_lost)

    @property
    def meetings(self) -> int:
        """How many foes can be drawn at each level, summed."""
        parties = self._stage.parties
        strengths = (total(parties.typical(level), self._strengths) for level in parties.levels)
        return sum(self._mixer.lighter_than(self._most * strength) for strength in strengths)

    def fights(
        self, random: Random, count: int, wanted: Callable[[Fight], bool]
    ) -> tuple[list[Mix], list[Mix]]:
        """Their parties, and their foes."""

        def is_wanted(fight: Fight) -> bool:
            party, mix = fight
            return (
                bool(mix)
                and wanted((party, self._stage.merged(mix)))
                and self._stage.arena.holds(mix, () if party == ONE_PARTY else party)
            )

        fights = different(partial(self._fight, random), count, is_wanted)
        return [party for party, _mix in fights], [mix for _party, mix in fights]

    def _fight(self, random: Random) -> Fight:
        """A party gets several tries, or those that few mixes suit would be rare. Mixes crowd toward the
        most that they may weigh, so that is drawn too."""
        arena, parties, layout, _twins = self._stage
        party, most = parties.draw(random), self._most * (self._least / self._most) ** random.random() ** 2
        strength, factors = total(party, self._strengths), self._factors[layout.sizes.index(heads(party))]
        heroes, most_foes = arena.heroes if parties.is_one else heads(party), parties.most_foes(arena, party)
        for _try in range(_TRIES_A_PARTY):
            mix = self._mixer.some_foes(random, most * strength / factors[0], heroes, most_foes)
            factor = factors[bisect_right(layout.bands, heads(mix)) - 1]
            if self._least <= total(mix, self._mixer.weights) * factor / strength <= most:
                return party, mix
        return party, ()


def _play_for_fit(
    stage: _Stage, played: pd.DataFrame, runner: Runner
) -> tuple[pd.DataFrame, fit.Sample, fit.Curve]:
    """Each round draws by the curve of the one before, and so lands nearer the grades."""
    arena, parties, layout, _twins = stage

    def sample_of(rows: pd.DataFrame) -> fit.Sample:
        """A stalemate has no grade to fit, unless it was deadly all the same."""
        rows = rows[~rows["stalls"] | (rows["life_lost"] >= arena.cuts[-1]) | (rows["mix"].map(heads) == 1)]
        is_simple = [rows["mix"].map(heads) == 1, rows["mix"].map(len) == 1]
        stress = np.select(is_simple, [_ONE_FOE, _ONE_KIND], 1) if parties.is_one else 1
        return fit.Sample(rows.assign(stress=stress), layout, arena.cuts)

    def is_new(used: set[Fight], fight: Fight) -> bool:
        return fight not in used and not is_held_out(fight[1], fight[0])

    curve = fit.first_curve(sample_of(played))
    for step, share in ((2, 1 / 3), (3, 2 / 3)):
        drawer = _Drawer(stage, curve, _WORTH_FITTING)
        used = set(zip(played["party"], played["mix"], strict=True))
        count = round(
            share * _effort(runner) * (max(_A_HERO * len(layout.heroes), _FEWEST) + _A_FOE * drawer.meetings)
        )
        sides, mixes = drawer.fights(random_for(runner, f"fit {step}"), count, partial(is_new, used))
        if mixes:
            dice = other_dice(_labelled(runner, arena, step), f"fit {step}", fit_trials(runner))
            played = pd.concat(
                [played, outcomes(arena, list(map(stage.merged, mixes)), dice, sides)], ignore_index=True
            )
        curve = fit.fit_curve(sample_of(played), curve)
    if parties.is_one:
        played = _with_close_calls_replayed(arena, played, _labelled(runner, arena, 3))
    return played, sample_of(played), curve


def _with_close_calls_replayed(arena: Arena, played: pd.DataFrame, runner: Runner) -> pd.DataFrame:
    """Groups of one kind weigh most in the fit, so those that lie near a cut get more trials."""
    is_near = np.abs(played["life_lost"].to_numpy()[:, None] - arena.cuts).min(axis=1) < _REPLAY_WITHIN
    close = played[is_near & (played["mix"].map(len) == 1)]
    if close.empty:
        return played
    again = outcomes(
        arena, list(close["mix"]), other_dice(runner, "again", _REPLAY_TIMES * fit_trials(runner))
    )
    both = [close, again.set_index(close.index)]
    trials = sum(each["trials"] for each in both)
    pooled = close.assign(
        trials=trials, life_lost=sum(each["trials"] * each["life_lost"] for each in both) / trials
    )
    return pd.concat([played.drop(close.index), pooled], ignore_index=True)


def _measured_part(scale: Scale, sample: fit.Sample) -> Scale:
    """Without the limits that fights did not fall on both sides of, and the bands past the largest crowd."""
    layout, allowances = sample.layout, dict[str, dict[str, int]]()
    for level, heroes in enumerate(layout.levels):
        is_past = sample.life_lost[sample.levels == level, None] >= sample.cuts
        is_crossed = np.minimum(is_past.sum(axis=0), (~is_past).sum(axis=0)) >= len(heroes)
        if grades := list(compress(GRADES, is_crossed)):
            allowances |= {
                name: {grade: scale.allowances[name][grade] for grade in grades} for name in heroes
            }
    factors = {}
    for size, row in scale.factors.items():
        played = [least for least in row if layout.cell(size, least) in sample.cells]
        factors[size] = {least: factor for least, factor in row.items() if least <= max(played, default=1)}
    return Scale(scale.points, allowances, factors)


def _for_everyone(
    scale: Scale, foes: Iterable[str], deadly: Sequence[str], twins: Mapping[str, str]
) -> Scale:
    """Twins get their figures. A foe is past every party's hard limit if, and only if, it is deadly alone."""
    most = max((each.get("hard", np.inf) for each in scale.allowances.values()), default=np.inf)
    top = max(size * most / row[1] for size, row in scale.factors.items())
    points = {name: scale.points[twins[name]] for name in foes}
    if top < np.inf:
        points = {name: min(each, floor(top)) for name, each in points.items()} | dict.fromkeys(
            deadly, floor(top) + 1
        )
    allowances = {name: scale.allowances[twin] for name, twin in twins.items() if twin in scale.allowances}
    return Scale(points, allowances, scale.factors)


class Priced(NamedTuple):
    """What the systems that were asked for gave."""

    pricings: list[Pricing]
    arenas: list[Arena]  # theirs, and those of any system that was played in vain
    no_table: dict[str, str]  # for each other system, why


def price_each(
    arenas: Sequence[Arena],
    left_out: Mapping[str, str],
    runner: Runner,
    parties: Callable[[Arena], Parties] = lambda _arena: THE_PARTY,
) -> Priced:
    """Points without a limit to read them against are no table."""
    priced = Priced([], [], dict(left_out))
    for arena in arenas:
        found = price(arena, runner, parties(arena))
        priced.arenas.append(found if isinstance(found, Arena) else found.arena)
        if isinstance(found, Arena):
            priced.no_table[arena.system] = _("the fights of every foe stall")
        elif found.scale.allowances:
            priced.pricings.append(found)
        elif len(found.deadly) == len(found.arena.foes):
            priced.no_table[arena.system] = _("every foe is deadly alone")
        else:
            priced.no_table[arena.system] = _("however many these foes are, their fights all have one grade")
    return priced
