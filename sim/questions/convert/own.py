"""The files' own encounters, which a conversion must not leave further from V1 than they were."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress

import numpy as np
import pandas as pd

from sim.arena.arena import Arena
from sim.errors import ScenarioError
from sim.lanes.arrays import Array
from sim.measuring.results import grade_places, simulate
from sim.questions.convert.mapping import Keys
from sim.questions.convert.search import Scored, in_grades
from sim.running.runner import Runner
from sim.scenario import Encounter, Scenario

Blocks = Mapping[str, Keys]

_WEIGHT = 1.5  # of a gap in these encounters, beside the same gap in made-up mixes


class OwnEncounters:
    """Those that have one of the foes. Wherever a foe is not given a block, it has the one that it had."""

    def __init__(self, scenario: Scenario, firsts: Blocks, foes: Collection[str], runner: Runner) -> None:
        """`firsts` are for the creatures that have no V2 block."""
        v1, v2 = {}, {}
        for template, changes in scenario.changes(scenario.in_every_system(), strict=False).items():
            key, arena = (template.file, template.name), Arena(template, changes)
            if arena.system == "v2":
                v2[key] = arena.with_blocks({name: firsts[name] for name in template.names if name in firsts})
            elif any(name in foes for name in arena.foes) and (encounter := _built(arena)):
                v1[key] = encounter
        self._keys = [key for key in v1 if _built(v2[key])]
        self.unplayed = [name for file, name in v1 if (file, name) not in self._keys]
        self._arenas, self._runner = [v2[key] for key in self._keys], runner
        self._v1 = simulate([v1[key] for key in self._keys], runner).figures()

    def _figures(self, cases: Iterable[tuple[int, Blocks]], runner: Runner) -> pd.DataFrame:
        """Each of those encounters in V2, with those blocks; or as it was, if they take it past a limit."""
        encounters = []
        for row, blocks in cases:
            arena = self._arenas[row]
            own = {name: blocks[name] for name in arena.template.names if name in blocks}
            encounters.append(_built(arena.with_blocks(own).unchanged(own)) or arena.encounter())
        return simulate(encounters, runner).figures()

    def _gaps(self, rows: Sequence[int], tried: Sequence[Blocks], runner: Runner) -> Array:
        """(blocks, encounter): how far from V1, in widths of a grade."""
        lost = self._figures([(row, each) for each in tried for row in rows], runner)["life_lost"].to_numpy()
        cuts, v1 = self._arenas[0].cuts, self._v1["life_lost"].to_numpy()[list(rows)]
        return np.asarray(np.abs(in_grades(lost, cuts).reshape(len(tried), -1) - in_grades(v1, cuts)))

    def _rows_with(self, name: str) -> list[int]:
        return [row for row, arena in enumerate(self._arenas) if name in arena.template.names]

    def best_blocks(self, finalists: Mapping[str, Sequence[Scored]], brief: Runner) -> dict[str, Keys]:
        """Each foe in turn takes the finalist that does best once these encounters count too."""
        blocks = {name: each[0].block for name, each in finalists.items()}
        for name, scored in finalists.items():
            if len(scored) > 1 and (rows := self._rows_with(name)):
                gaps = self._gaps(rows, [blocks | {name: each.block} for each in scored], brief).mean(axis=1)
                blocks[name] = scored[int(np.argmin(_WEIGHT * gaps + [each.score for each in scored]))].block
        return blocks

    def to_leave(self, blocks: Blocks) -> list[str]:
        """The foes who must keep their old block, or these encounters would on the whole be further off."""
        if not self._keys:
            return []
        rows = range(len(self._keys))
        before, left = self._distances({}), dict(blocks)
        while ((worse := self._distances(left) - before).sum(axis=1) > 0).any():
            # Each foe of the encounter that lost most is tried without its new block.
            row = int(worse[int((worse.sum(axis=1) > 0).argmax())].argmax())
            names = [name for name in self._arenas[row].template.names if name in left]
            tried = [{other: left[other] for other in left if other != name} for name in names]
            del left[names[int(self._gaps(rows, tried, self._runner).sum(axis=1).argmin())]]
        return [name for name in blocks if name not in left]

    def _distances(self, blocks: Blocks) -> Array:
        """(measure, encounter): from V1, in life lost and in whole grades."""
        v2 = self._figures([(row, blocks) for row in range(len(self._keys))], self._runner)
        lost = np.array([v2["life_lost"], self._v1["life_lost"]])
        grades = grade_places(lost, self._arenas[0].cuts)
        return np.abs([lost[0] - lost[1], grades[0] - grades[1]])

    def table(self, blocks: Blocks) -> pd.DataFrame:
        """`file` and `encounter`, then each figure in V1, and in V2 before and after."""
        stages = {"v1": self._v1} | {
            stage: self._figures([(row, each) for row in range(len(self._keys))], self._runner)
            for stage, each in (("before", {}), ("after", blocks))
        }
        played = (figures.add_suffix(f"_{stage}") for stage, figures in stages.items())
        return pd.concat([pd.DataFrame(self._keys, columns=["file", "encounter"]), *played], axis=1)


def _built(arena: Arena) -> Encounter | None:
    """It was sound as written, so a fault means a system, or a block, that it was not meant for."""
    with suppress(ScenarioError):
        return arena.encounter()
    return None
