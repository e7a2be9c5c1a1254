"""What a DdM calibration shows: cliffs, where summing misleads, and whether the rules' claims hold."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from sim.arena.arena import Arena
from sim.fields.spellings import term
from sim.language import _, later, listing, number, percent
from sim.measuring.intervals import Estimate, clearly_apart
from sim.output.answer import cell_text
from sim.output.words import Row, measured, rows_of
from sim.questions.ddm.compute import (
    HARMLESS_DDM,
    LOST,
    PARTY,
    STRONG_DDM,
    Calibration,
    Party,
    rows_about,
    scales,
)
from sim.questions.ddm.names import foes_name, like_heroes, party_name
from sim.scenario import HERO, STALEMATE, Encounter

# The rules claim that DdM 1 is no threat from this skill up.
_SAFE_FROM = 5
# A smaller difference in life lost would not be felt at the table, however sure it is.
_NOTABLE = 0.02
# A party that loses this much life cannot show what still more foes would do.
_MASSACRE = 0.95
_MISLEADS = later(
    "summing DdM misleads. Six extras of DdM 1 cost this party {many} of its life, and two of "
    "DdM 3 cost {few}."
)
_NO_GAP = later(
    "the trials show no notable gap between six extras of DdM 1 and two of DdM 3. They cost this party "
    "{many} and {few} of its life."
)
_NO_THREAT = later(
    "the rules' claim that DdM 1 is no threat from a skill of 5 up {verdict}. At worst, {who} loses "
    "{cost} of life to one such extra; a fight is trivial under {cut}."
)
_VERY_STRONG = later(
    "the rules' claim that the threat is very strong above DdM 3 {verdict}. At best, {who} loses "
    "{cost} of life to one extra of DdM 4; a fight is hard from {cut}."
)


def headline(calibration: Calibration, table: pd.DataFrame) -> Iterator[str]:
    own = table[rows_about(table, calibration.example)]
    for mode, rows in own.groupby("mode", sort=False):
        yield in_mode(str(mode), _medium_fight(rows, calibration.example))


def cautions(calibration: Calibration) -> Iterator[str]:
    fights = calibration.fights
    yield _("Each figure is for one sort of foe. To mix them, use threat points, which add up.")
    if stalemates := int((fights["grade"] == STALEMATE).sum()):
        yield _(
            "Stalemates, which count as outside every grade: {count} of the {total} fights tried.",
            count=number(stalemates),
            total=number(len(fights)),
        )


def findings(calibration: Calibration, stage: Arena) -> Iterator[str]:
    fights, duels, example = calibration
    encounter, cuts, modes = stage.sample, stage.cuts, fights["mode"].unique()
    duels = duels.assign(label=duels["hero"].map(stage.label))
    for mode in modes:
        party, lone = (
            fights[rows_about(fights, example) & (fights["mode"] == mode)],
            duels[duels["mode"] == mode],
        )
        skilled = lone[(lone["ddm"] == HARMLESS_DDM) & (lone["dice"] >= _SAFE_FROM)]
        sentences = [
            *_sum_misleads(party),
            *_packs(party, example.size),
            *_cliff(party),
            *_cap(party, encounter.settings.max_section * _line(encounter, example)),
            *_claim(_NO_THREAT, skilled, cuts[0], under=True),
            *_claim(_VERY_STRONG, lone[lone["ddm"] == STRONG_DDM], cuts[2], under=False),
        ]
        yield from (in_mode(mode, each) for each in sentences)
    yield from _reversals(fights, example)


def in_mode(mode: str, finding: str) -> str:
    return _("Mode {mode}: {finding}", mode=term(mode), finding=finding)


def _lost(rows: Any) -> Estimate:
    return Estimate(*(rows[name] if isinstance(rows, dict) else rows[name].to_numpy() for name in LOST))


def _cost(row: Row) -> str:
    return cell_text(measured(row, "life_lost"))


def _against(rows: pd.DataFrame, kind: str, ddm: int, count: int) -> list[Any]:
    return rows_of(rows[(rows["kind"] == kind) & (rows["ddm"] == ddm) & (rows["count"] == count)])


def _medium_fight(table: pd.DataFrame, party: Party) -> str:
    limits = table[(table["grade"] == "medium") & (table["kind"] == "extra") & (table["ddm"] < STRONG_DDM)]
    crowds = [
        _(
            "{count} of DdM {ddm}",
            count=f"{row['threat'] // row['ddm']}{'+' * row['at_least']}",
            ddm=row["ddm"],
        )
        for row in rows_of(limits[limits["threat"] > 0])
    ]
    if not crowds:
        return _("for {who}, even one extra of DdM 1 is past a medium fight.", who=party_name(party))
    return _(
        "for {who}, the most extras that keep a fight medium are {crowds}.",
        who=party_name(party),
        crowds=_(", or ").join(crowds),
    )


def _telling(first: list[Any], second: list[Any]) -> list[tuple[Any, Any]]:
    """The pair of fights, if both were tried, and they are not both harmless nor both massacres."""
    pairs = list(zip(first, second, strict=False))
    costs = [row["life_lost"] for pair in pairs for row in pair]
    return pairs if costs and max(costs) >= _NOTABLE and min(costs) < _MASSACRE else []


def _sum_misleads(party: pd.DataFrame) -> Iterator[str]:
    for many, few in _telling(_against(party, "extra", 1, 6), _against(party, "extra", 3, 2)):
        is_notable = abs(many["life_lost"] - few["life_lost"]) >= _NOTABLE
        verdict = _MISLEADS if is_notable and clearly_apart(_lost(many), _lost(few)) else _NO_GAP
        yield _(verdict, many=_cost(many), few=_cost(few))


def _packs(party: pd.DataFrame, size: int) -> Iterator[str]:
    for plain, pack in _telling(_against(party, "extra", 1, 3 * size), _against(party, "pack", 1, 3 * size)):
        facts = {"count": 3 * size, "plain": _cost(plain), "pack": _cost(pack)}
        yield _("{count} extras of DdM 1 cost this party {plain} of its life, and {pack} as a pack.", **facts)


def _cliff(party: pd.DataFrame) -> Iterator[str]:
    extras = party[(party["kind"] == "extra") & (party["ddm"] < STRONG_DDM)]
    rises = extras.groupby("ddm")["life_lost"].diff().dropna()
    for after in rows_of(extras.loc[rises[rises >= _NOTABLE].nlargest(1).index]):
        (before,) = _against(party, "extra", after["ddm"], after["count"] - 1)
        if clearly_apart(_lost(after), _lost(before), len(rises)):
            facts = {"before": before["count"], "after": after["count"], "ddm": after["ddm"]}
            yield _(
                "up to DdM 3, the steepest cliff is from {before} to {after} extras of DdM {ddm}. Life lost "
                "goes from {low} to {high}.",
                **facts | {"low": _cost(before), "high": _cost(after)},
            )


def _line(encounter: Encounter, party: Party) -> int:
    """How many of the party face a section as a fight starts."""
    lineup = encounter.setup.lineups[0]
    return sum(party.counts[each.name] for each in lineup if not each.profile.at_the_back) or party.size


def _cap(party: pd.DataFrame, seats: int) -> Iterator[str]:
    more = seats + max(seats // 6, 1)
    for full, over in _telling(_against(party, "extra", 1, seats), _against(party, "extra", 1, more)):
        yield _(
            "only {seats} extras can face this party at once, and the rest wait. That many of DdM 1 cost it "
            "{full} of its life, and {more} cost {over}.",
            **{"seats": seats, "more": more, "full": _cost(full), "over": _cost(over)},
        )


def _hero(row: Row) -> str:
    if row["hero"] == HERO:
        return like_heroes(1, row["dice"])
    return _("{name} ({dice} dice)", name=row["label"], dice=row["dice"])


def _verdict(holds: "pd.Series[bool]", fails: "pd.Series[bool]", duels: pd.DataFrame) -> str:
    if holds.all():
        return _("holds")
    if not fails.any():
        return _("is left in doubt by the trials")
    if fails.all():
        return _("fails")
    if (duels["hero"] == HERO).all():
        return _("fails with {dice} dice", dice=listing(duels["dice"][fails], most=10))
    return _("fails for {heroes}", heroes=listing(duels["label"][fails]))


def _claim(sentence: str, duels: pd.DataFrame, cut: float, *, under: bool) -> Iterator[str]:
    """The claim that each duel costs `under` the cut, or else that none does."""
    mild, harsh = duels["life_lost_high"] < cut, duels["life_lost_low"] >= cut
    verdict = _verdict(*((mild, harsh) if under else (harsh, mild)), duels)
    for row in rows_of(duels.nlargest(1, "life_lost") if under else duels.nsmallest(1, "life_lost")):
        yield _(sentence, verdict=verdict, who=_hero(row), cost=_cost(row), cut=percent(cut, 0))


def _reversals(frame: pd.DataFrame, example: Party) -> Iterator[str]:
    """Steps along a scale at which more threat costs less."""
    before = frame.groupby([*PARTY, scales(frame)], sort=False)[[*LOST, "threat"]].shift()
    falls = clearly_apart(_lost(frame), _lost(before.fillna(0)), len(frame)) < 0
    if falls.any():
        place = (before["life_lost"] - frame["life_lost"])[falls].idxmax()
        row, is_mixed = rows_of(frame.loc[[place]])[0], len(example.counts) > 1
        yield _(
            "More threat does not always cost more life (steps where it costs less: {count}). The clearest "
            "case is in mode {mode}, for {who} ({foes}): {low} at a summed DdM of {threat}, down "
            "from {high}.",
            count=number(int(falls.sum())),
            mode=term(row["mode"]),
            who=party_name(example) if is_mixed else like_heroes(row["party_size"], row["dice"]),
            foes=foes_name(row["kind"], row["ddm"]),
            threat=row["threat"],
            low=_cost(row),
            high=percent(rows_of(before.loc[[place]])[0]["life_lost"]),
        )
