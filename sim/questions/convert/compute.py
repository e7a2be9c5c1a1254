"""Converting a game's foes, and playing it before and after."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from sim.arena.arena import Arena, Mix
from sim.arena.grading import Accuracy, grade_gaps, graded, telling
from sim.arena.mixes import Mixer, is_held_out, load_for, other_dice, outcomes, random_for
from sim.arena.opening import playable
from sim.fields.blocks import Block
from sim.language import _
from sim.output import mix_words
from sim.output.bestiary_file import Creatures, as_written
from sim.questions.convert.mapping import Keys, kind_by_strength, mapped
from sim.questions.convert.own import OwnEncounters
from sim.questions.convert.search import Scored, Search, Target
from sim.running.runner import Runner
from sim.scenario import STALEMATE, Scenario, made_up
from sim.systems.v2.schema import Boss, Hero

STAGES = ("v1", "before", "after")
# The sizes of a foe's group that matter are those that cost about this much life.
_COSTS_THAT_MATTER = (0.06, 0.17, 0.35, 0.57, 0.8)
_TRIALS_A_GROUP = 250
_HEAVIEST = load_for(0.95)  # a heavier foe is in no mix
_MIXES_A_FOE, _FRESH_MIXES = 9, 180


class Conversion(NamedTuple):
    v1: Arena
    v2: Arena  # with the new blocks
    blocks: dict[str, Keys]  # the new V2 block of each foe that has a V1 block
    creatures: Creatures  # those foes, and the party unless it is built in, with both their blocks
    abilities: dict[str, Block]  # the file's own definitions of theirs
    mapped: dict[str, Keys]  # the first V2 block of each creature that had none
    searched: set[Mix]  # every mix that the search played
    # The next three have a `grade_` and a `life_lost_` column for each of STAGES; `groups` has no before.
    groups: pd.DataFrame  # each foe's groups of one kind: `mix`, `creature`
    fresh: pd.DataFrame  # mixes that played no part in the search: `mix`
    own: pd.DataFrame  # the files' encounters: `file`, `encounter`
    unplayed: list[str]  # those that V2 still cannot play
    kept: list[str]  # foes whose best block would have taken those encounters further from V1

    @property
    def errors(self) -> dict[str, float]:
        """For each foe, the typical gap in life lost between its groups in V1 and with its new block."""
        gaps = (self.groups["life_lost_after"] - self.groups["life_lost_v1"]).abs()
        return {str(name): gap for name, gap in gaps.groupby(self.groups["creature"]).mean().items()}


def kept_grades(rows: pd.DataFrame, stage: str) -> Accuracy:
    return Accuracy.of(grade_gaps(rows["grade_v1"], rows[f"grade_{stage}"]))


def convert(scenario: Scenario, arenas: Mapping[str, Arena], runner: Runner) -> Conversion:
    [v1], _left_out = playable(arenas, ["v1"])
    v1 = v1.without(dict.fromkeys(v1.foes.keys() & v1.party.keys(), _("it is one of the party")))
    mixer = Mixer.weigh(v1, runner)
    if not mixer.arena.foes:
        raise mix_words.no_usable_foe(mixer.arena)
    had = {
        name: block
        for name, block in arenas["v2"].blocks.items()
        if name in v1.party or not isinstance(block, Hero)
    }
    firsts = _first_blocks(v1, had)
    starts = {name: firsts[name] if name in firsts else _start(had[name]) for name in v1.foes}
    v2_before = arenas["v2"].with_blocks(firsts).playable()
    finalists, groups, used = _search(mixer, v2_before.unchanged(starts), starts, runner)
    own = OwnEncounters(scenario, firsts, starts, runner)
    briefly = other_dice(runner, "errors", max(runner.trials // 4, min(runner.trials, _TRIALS_A_GROUP)))
    found = own.best_blocks(finalists, other_dice(runner, "own", briefly.trials))
    kept = own.to_leave({name: block for name, block in found.items() if block != starts[name]})
    blocks = starts | {name: block for name, block in found.items() if name not in kept}
    v2 = arenas["v2"].with_blocks(firsts | blocks).unchanged(blocks).playable()
    own_groups = _beside(graded(v1, groups, briefly), {"after": v2}, briefly)
    fresh = mixer.over_the_grades(random_for(runner, "check"), _FRESH_MIXES, lambda mix: mix not in used)
    in_v1 = telling(graded(v1, fresh, runner))
    return Conversion(
        mixer.arena,
        v2,
        blocks,
        *_creatures(v1, v2),
        firsts,
        used,
        own_groups.assign(creature=[mix[0][0] for mix in own_groups["mix"]]),
        _beside(in_v1[in_v1["grade"] != STALEMATE], {"before": v2_before, "after": v2}, runner),
        own.table(blocks),
        own.unplayed,
        kept,
    )


def _search(
    mixer: Mixer, v2: Arena, starts: Mapping[str, Keys], runner: Runner
) -> tuple[dict[str, list[Scored]], list[Mix], set[Mix]]:
    """The finalists, the groups of one kind that they were matched on, and every mix that was played."""

    def is_wanted(mix: Mix) -> bool:
        return len(mix) > 1 and not is_held_out(mix)

    trials = max(runner.trials // 12, min(runner.trials // 4, 80), 1)  # a candidate's, against each mix
    groups = _targets(mixer.arena, _groups(mixer), other_dice(runner, "v1 groups", 3 * trials))
    drawn = mixer.over_the_grades(
        random_for(runner, "fit"), _MIXES_A_FOE * mixer.lighter_than(_HEAVIEST), is_wanted
    )
    mixes = _targets(mixer.arena, drawn, other_dice(runner, "v1 mixes", 2 * trials))
    by_foe: dict[str, list[Target]] = {}
    for mix, life_lost in groups:
        by_foe.setdefault(mix[0][0], []).append((mix, life_lost))
    finalists = Search(v2, starts, by_foe).finalists(mixes, other_dice(runner, "search", trials))
    matched_on = [mix for mix, _lost in groups]
    return finalists, matched_on, {*matched_on, *drawn, *mixer.probes["mix"]}


def _creatures(v1: Arena, v2: Arena) -> tuple[Creatures, dict[str, Block]]:
    """A proposal replaces a creature whole, so it carries all that the creature has."""
    creatures: dict[str, Mapping[str, object]] = {}
    abilities: dict[str, Block] = {}
    for name in v1.blocks:
        if name in v2.blocks and (name in v1.foes or not v1.is_built_in(name)):
            for arena in (v1, v2):
                keys, definitions = made_up.beside_blocks(arena.template, name)
                abilities |= definitions
            creatures[name] = keys | {"v1": v1.blocks[name], "v2": v2.blocks[name]}
    return creatures, abilities


def _first_blocks(v1: Arena, had: Mapping[str, Block]) -> dict[str, Keys]:
    kinds = {name: kind_by_strength(v1.blocks[name]) for name in v1.foes} | dict.fromkeys(v1.party, "hero")
    return {
        name: mapped(v1.blocks[name], v1.settings, kind) for name, kind in kinds.items() if name not in had
    }


def _start(block: Any) -> Keys:
    """A foe's V2 block, with a boss's threat as `dice`, which the search can move one at a time."""
    keys: Keys = {"kind": block.kind} | as_written(block)
    if not isinstance(block, Boss):
        return keys
    keys.pop("ddm", None)
    return keys | {"dice": block.pool, "damage": list(map(str, block.damage))}


def _groups(mixer: Mixer) -> list[Mix]:
    mixes = (
        ((name, min(max(round(load_for(cost) / weight), 1), mixer.arena.most_foes)),)
        for name, weight in mixer.weights.items()
        for cost in _COSTS_THAT_MATTER
    )
    return list(dict.fromkeys(mixes))


def _targets(v1: Arena, mixes: Sequence[Mix], runner: Runner) -> list[Target]:
    """Without stalemates, which no block should copy."""
    rows = outcomes(v1, mixes, runner)
    rows = rows[~rows["stalls"] | (rows["life_lost"] >= v1.cuts[-1])]
    return list(zip(rows["mix"], rows["life_lost"], strict=True))


def _beside(v1: pd.DataFrame, arenas: Mapping[str, Arena], runner: Runner) -> pd.DataFrame:
    """The V1 rows whose mixes V2 can play too, with how they go there."""
    v1 = v1.loc[[all(arena.holds(mix) for arena in arenas.values()) for mix in v1["mix"]]].reset_index(
        drop=True
    )
    stages = {"v1": v1} | {stage: graded(arena, list(v1["mix"]), runner) for stage, arena in arenas.items()}
    return pd.concat(
        [
            v1["mix"],
            *(rows.drop(columns=["party", "mix"]).add_suffix(f"_{stage}") for stage, rows in stages.items()),
        ],
        axis=1,
    )
