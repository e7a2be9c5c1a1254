"""Finding each foe's V2 block: first on its own groups, then in mixes with the others' blocks."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from sim.arena.arena import Arena, Mix
from sim.arena.mixes import other_dice
from sim.errors import ScenarioError
from sim.lanes.arrays import Array
from sim.measuring.results import simulate
from sim.questions.convert.blocks import ladders, neighbours, oddness
from sim.questions.convert.mapping import Keys
from sim.running.runner import Runner
from sim.scenario import refuse_too_many

# A V1 mix, and the life that it costs.
Target = tuple[Mix, float]
# For each kind: a foe who has its abilities, its V2 block as text, and how many there are.
_Lineup = tuple[tuple[str, str, int], ...]

# A step away from the plainest block must narrow the typical gap by this share of a grade.
_COST_OF_ODDNESS = 0.02
_LONGLIST, _SHORTLIST, _FINALISTS = 20, 6, 3
_MIDDLING = 0.4  # life lost
# The foes take turns in this many groups, so that two do not both make up for the same gap.
_TURNS = 3
_SHARE_OF_GROUPS = 0.35  # in a block's score, beside that of its mixes
_STALLED = 2  # stands for the life lost in a fight that never ends
# A foe who costs this much life alone is matched by any block within this share of a grade.
_HOPELESS, _AS_HOPELESS = 0.97, 0.1


def _text(block: Keys) -> str:
    return json.dumps(block, sort_keys=True)


def _distinct(blocks: Iterable[Keys]) -> list[Keys]:
    return list({_text(block): block for block in blocks}.values())


class Scored(NamedTuple):
    score: float  # the lower, the better
    block: Keys


def in_grades(life_lost: Sequence[float] | Array, cuts: Sequence[float]) -> Array:
    """A grade's width is 1, less at the two ends, where a gap changes no grade."""
    return np.interp(life_lost, [0, *cuts, 1, _STALLED], [0.25, 1, 2, 3, 4, 4.75, 10])


class _Trial:
    """Plays V2 blocks, all with the same dice, and no lineup twice."""

    def __init__(self, arena: Arena, runner: Runner) -> None:
        self._arena, self._runner = arena, runner
        self._life_lost: dict[_Lineup, float] = {}
        firsts: dict[object, str] = {}  # foes of the same abilities share their fights
        self._kin = {name: firsts.setdefault(arena.numbers(name)[1], name) for name in arena.foes}

    def gaps(self, cases: Sequence[tuple[Sequence[Target], Mapping[str, Keys]]]) -> list[list[float]]:
        """For each case, by how many grades each of its mixes is harder with its blocks than in V1."""
        lineups = []
        for targets, blocks in cases:
            texts = {name: _text(block) for name, block in blocks.items()}
            lineups.append(
                [
                    tuple((self._kin[name], texts[name], count) for name, count in mix)
                    for mix, _lost in targets
                ]
            )
        self._play([each for case in lineups for each in case if each not in self._life_lost])
        return [
            (
                in_grades([self._life_lost[each] for each in case], self._arena.cuts)
                - in_grades([lost for _mix, lost in targets], self._arena.cuts)
            ).tolist()
            for case, (targets, _blocks) in zip(lineups, cases, strict=True)
        ]

    def _play(self, lineups: Sequence[_Lineup]) -> None:
        """A lineup that stalls, or is past a limit, is as far as can be from any V1 fight."""
        refuse_too_many(len(lineups))
        # Two foes of a mix may have one block, and are still two creatures.
        names = {
            (place, kin, text): f"{place} {kin} {text}"
            for lineup in lineups
            for place, (kin, text, _count) in enumerate(lineup)
        }
        blocks = {name: json.loads(text) for (_place, _kin, text), name in names.items()}
        arena = self._arena.with_blocks(blocks, {name: kin for (_place, kin, _text), name in names.items()})
        encounters = {}
        for lineup in dict.fromkeys(lineups):
            mix = {names[place, kin, text]: count for place, (kin, text, count) in enumerate(lineup)}
            self._life_lost[lineup] = _STALLED
            with suppress(ScenarioError):
                encounters[lineup] = arena.encounter(foes=mix)
        if encounters:
            results = simulate(list(encounters.values()), self._runner)
            lost, stalls = (results.estimate(metric).value for metric in ("life_lost", "timeout_rate"))
            self._life_lost |= zip(encounters, (lost + _STALLED * stalls).tolist(), strict=True)


class Search:
    def __init__(
        self, arena: Arena, starts: Mapping[str, Keys], groups: Mapping[str, Sequence[Target]]
    ) -> None:
        """`arena` is V2's. `starts` has each foe's block so far, and `groups` its V1 groups of one kind."""
        self._arena, self._starts, self._groups = arena, starts, groups

    def finalists(self, mixes: Sequence[Target], runner: Runner) -> dict[str, list[Scored]]:
        """For each foe, its best few blocks, the best first."""
        shortlists = self._shortlists(_Trial(self._arena, other_dice(runner, "groups", runner.trials)))
        appearances: dict[str, list[Target]] = {name: [] for name in shortlists}
        for mix, life_lost in mixes:
            # A foe whose own groups all stalled has no block to try, and would mislead the others.
            if dict(mix).keys() <= appearances.keys():
                for name, _count in mix:
                    appearances[name].append((mix, life_lost))
        ranked = {name: [Scored(0, blocks[0])] for name, blocks in shortlists.items()}
        for step, trials in enumerate((runner.trials, 3 * runner.trials // 2)):
            trial = _Trial(self._arena, other_dice(runner, f"mixes {step}", trials))
            for turn in range(_TURNS):
                names = [name for name in list(shortlists)[turn::_TURNS] if len(shortlists[name]) > 1]
                ranked |= self._ranked(trial, names, shortlists, appearances)
                shortlists |= {name: [each.block for each in ranked[name]] for name in names}
            shortlists = {
                name: _distinct([*blocks[:_FINALISTS], *neighbours(blocks[0]), self._starts[name]])
                if len(blocks) > 1
                else blocks
                for name, blocks in shortlists.items()
            }
        return ranked

    def _score(self, name: str, block: Keys, groups: Sequence[float], mixes: Sequence[float] = ()) -> float:
        gap = (
            _SHARE_OF_GROUPS * np.abs(groups).mean() + (1 - _SHARE_OF_GROUPS) * np.abs(mixes or groups).mean()
        )
        return float(gap) + _COST_OF_ODDNESS * oddness(block, self._starts[name])

    def _shortlists(self, trial: _Trial) -> dict[str, list[Keys]]:
        """For each foe, the few blocks that do best on its own groups."""
        settled = {name: [self._starts[name]] for name in self._hopeless(trial)}
        longlists = self._longlists(trial, [name for name in self._groups if name not in settled])
        ranked = self._ranked(trial, list(longlists), longlists, dict.fromkeys(longlists, ()))
        return settled | {
            name: [each.block for each in scored[:_SHORTLIST]] for name, scored in ranked.items()
        }

    def _longlists(self, trial: _Trial, names: Sequence[str]) -> dict[str, list[Keys]]:
        """Each ladder is bisected for the rung at which the foe's middling group costs what it does in V1."""
        best_pool = max(entry.profile.attack_pool for entry in self._arena.sample.setup.lineups[0])
        middling = {
            name: min(self._groups[name], key=lambda group: abs(group[1] - _MIDDLING)) for name in names
        }
        climbs = [(name, ladder) for name in names for ladder in ladders(self._starts[name], best_pool)]
        scored: dict[str, list[tuple[float, Keys]]] = {name: [] for name in names}
        while climbs:
            gaps = trial.gaps(
                [([middling[name]], {name: ladder[len(ladder) // 2]}) for name, ladder in climbs]
            )
            halves = []
            for (name, ladder), [gap] in zip(climbs, gaps, strict=True):
                middle = len(ladder) // 2
                scored[name].append((self._score(name, ladder[middle], [gap]), ladder[middle]))
                halves.append((name, ladder[:middle] if gap > 0 else ladder[middle + 1 :]))
            climbs = [(name, half) for name, half in halves if half]
        return {
            name: _distinct(block for _score, block in sorted(each, key=lambda entry: entry[0]))[:_LONGLIST]
            for name, each in scored.items()
        }

    def _hopeless(self, trial: _Trial) -> list[str]:
        """Those who wipe the party out alone, in V1 and with the block that they have."""
        names = [
            name for name, groups in self._groups.items() if all(lost > _HOPELESS for _mix, lost in groups)
        ]
        gaps = trial.gaps([(self._groups[name], {name: self._starts[name]}) for name in names])
        return [name for name, ours in zip(names, gaps, strict=True) if np.abs(ours).max() < _AS_HOPELESS]

    def _ranked(
        self,
        trial: _Trial,
        names: Sequence[str],
        shortlists: Mapping[str, list[Keys]],
        appearances: Mapping[str, Sequence[Target]],
    ) -> dict[str, list[Scored]]:
        """Those foes' shortlists, best first, with every other foe at its best so far."""
        cases = []
        for name in names:
            others = {
                other: shortlists[other][0] for mix, _lost in appearances[name] for other, _count in mix
            }
            targets = [*self._groups[name], *appearances[name]]
            cases += [(targets, others | {name: block}) for block in shortlists[name]]
        gaps, ranked = iter(trial.gaps(cases)), {}
        for name in names:
            own = len(self._groups[name])
            scores = [
                self._score(name, block, ours[:own], ours[own:])
                for block, ours in zip(shortlists[name], gaps, strict=False)
            ]
            ranked[name] = sorted(map(Scored, scores, shortlists[name]), key=lambda each: each.score)
        return ranked
