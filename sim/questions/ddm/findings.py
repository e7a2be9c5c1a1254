"""What a DdM calibration shows: cliffs, where summing misleads, and whether the rules' claims hold."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from sim.fields.spellings import term
from sim.language import _, later, listing, number, percent
from sim.measuring.intervals import Estimate, clearly_apart
from sim.output.answer import cell_text
from sim.questions.ddm.compute import LOST, PARTY, scales
from sim.questions.shared.words import Row, measured, rows_of
from sim.scenario import STALEMATE

# The rules' claims: DdM 1 is no threat from this skill up, and above this DdM the threat is very strong.
_SAFE_FROM, _STRONG_ABOVE = 5, 3
_CROWD = 6
_MISLEADS = later(
    "the sum of DdM misleads: six DdM 1 cost {who} {many} of its life, and two DdM 3 cost {few}."
)
_CANNOT_TELL = later(
    "the trials cannot tell six DdM 1 from two DdM 3: they cost {who} {many} and {few} of its life."
)
_NO_THREAT = later(
    "the claim that DdM 1 is no threat from a skill of 5 up {verdict}, taking that skill as the whole pool: "
    "at worst, one such extra costs {who} {cost} of its life (trivial is under {cut})."
)
_VERY_STRONG = later(
    "the claim that the threat is very strong above DdM 3 {verdict}: at best, one extra of DdM 4 costs "
    "{who} {cost} of its life (hard starts at {cut})."
)


def findings(
    frame: pd.DataFrame, table: pd.DataFrame, dice: int, size: int, cuts: Sequence[float], max_section: int
) -> Iterator[str]:
    for mode, rows in frame.groupby("mode", sort=False):
        party = rows[(rows["dice"] == dice) & (rows["party_size"] == size)]
        smallest = rows[rows["party_size"] == rows["party_size"].min()]
        skilled = smallest[smallest["dice"] >= _SAFE_FROM]
        sentences = [
            _cliff(party),
            *_sum_misleads(party),
            *_packs(party, size),
            _cap(smallest) if max_section == _CROWD else "",
            *_claim(_NO_THREAT, _against(skilled, "extra", 1, 1), cuts[0], under=True),
            *_claim(_VERY_STRONG, _against(smallest, "extra", _STRONG_ABOVE + 1, 1), cuts[2], under=False),
        ]
        yield from (
            _("Mode {mode}: {finding}", mode=term(str(mode)), finding=each) for each in sentences if each
        )
    yield from _reversals(frame)
    if stalemates := int((frame["grade"] == STALEMATE).sum()):
        yield _(
            "Stalemates, which count as outside every grade: {count} of the {total} fights tried.",
            count=number(stalemates),
            total=number(len(frame)),
        )
    if doubtful := int((~table["decided"]).sum()):
        yield _(
            "The trials leave {count} of the table's {total} figures in doubt.",
            count=number(doubtful),
            total=number(len(table)),
        )


def _lost(rows: Any) -> Estimate:
    return Estimate(*(rows[name] if isinstance(rows, dict) else rows[name].to_numpy() for name in LOST))


def _cost(row: Row) -> str:
    return cell_text(measured(row, "life_lost"))


def _who(row: Row) -> str:
    return _("a party of {size} with {dice} dice", size=row["party_size"], dice=row["dice"])


def foes_name(kind: str, ddm: int | None) -> str:
    names = {"pack": _("DdM 1 pack"), "demi_boss": _("Demi-boss"), "boss": _("Boss")}
    return names.get(kind) or _("DdM {ddm} extras", ddm=ddm)


def _against(rows: pd.DataFrame, kind: str, ddm: int, *counts: int) -> pd.DataFrame:
    return rows[(rows["kind"] == kind) & (rows["ddm"] == ddm) & rows["count"].isin(counts)]


def _cliff(party: pd.DataFrame) -> str:
    extras = party[party["kind"] == "extra"]
    steps = extras.groupby("ddm")[["life_lost", "count"]].diff()
    rises = steps["life_lost"][(steps["count"] == 1) & (extras["ddm"] <= _STRONG_ABOVE)]
    after = rows_of(extras.loc[[rises.idxmax()]])[0]
    before = rows_of(_against(party, "extra", after["ddm"], after["count"] - 1))[0]
    if not clearly_apart(_lost(after), _lost(before), len(rises)):
        return ""
    facts = {"who": _who(after), "before": before["count"], "after": after["count"], "ddm": after["ddm"]}
    return _(
        "up to DdM 3, the steepest cliff for {who} is from {before} to {after} extras of DdM {ddm}: life "
        "lost goes from {low} to {high}.",
        **facts | {"low": _cost(before), "high": _cost(after)},
    )


def _sum_misleads(party: pd.DataFrame) -> Iterator[str]:
    six, two = rows_of(_against(party, "extra", 1, 6)), rows_of(_against(party, "extra", 3, 2))
    for many, few in zip(six, two, strict=False):
        verdict = _MISLEADS if clearly_apart(_lost(many), _lost(few)) else _CANNOT_TELL
        yield _(verdict, who=_who(many), many=_cost(many), few=_cost(few))


def _packs(party: pd.DataFrame, size: int) -> Iterator[str]:
    crowds = (rows_of(_against(party, kind, 1, 3 * size)) for kind in ("extra", "pack"))
    for plain, pack in zip(*crowds, strict=False):
        facts = {"who": _who(plain), "count": 3 * size, "plain": _cost(plain), "pack": _cost(pack)}
        yield _("{count} extras of DdM 1 cost {who} {plain} of its life, and {pack} as a pack.", **facts)


def _cap(smallest: pd.DataFrame) -> str:
    """For the party that the last extra to fit in a section of six costs most."""
    size = int(smallest["party_size"].iloc[0])
    under, full, over = ((_CROWD + offset) * size for offset in (-1, 0, 1))
    ones = _against(smallest, "extra", 1, under, full, over)
    lost = ones.pivot(index="dice", columns="count", values="life_lost")
    if over not in lost or not (rises := lost[full] - lost[under]).max() > 0:
        return ""
    rows = rows_of(ones[ones["dice"] == rises.idxmax()])
    return _(
        "around the cap of six a hero, five, six and seven extras of DdM 1 each cost {who} {five}, {six} "
        "and {seven} of its life.",
        who=_who(rows[0]),
        **dict(zip(("five", "six", "seven"), map(_cost, rows), strict=True)),
    )


def _verdict(holds: "pd.Series[bool]", fails: "pd.Series[bool]", dice: "pd.Series[int]") -> str:
    if holds.all():
        return _("holds")
    if not fails.any():
        return _("is left in doubt by the trials")
    return _("fails") if fails.all() else _("fails with {dice} dice", dice=listing(dice[fails], most=10))


def _claim(sentence: str, duels: pd.DataFrame, cut: float, *, under: bool) -> Iterator[str]:
    """The claim that each duel costs `under` the cut, or else that none does."""
    mild, harsh = duels["life_lost_high"] < cut, duels["life_lost_low"] >= cut
    verdict = _verdict(*((mild, harsh) if under else (harsh, mild)), duels["dice"])
    for row in rows_of(duels.nlargest(1, "life_lost") if under else duels.nsmallest(1, "life_lost")):
        yield _(sentence, verdict=verdict, who=_who(row), cost=_cost(row), cut=percent(cut, 0))


def _reversals(frame: pd.DataFrame) -> Iterator[str]:
    """Steps along a scale at which more threat costs less."""
    before = frame.groupby([*PARTY, scales(frame)], sort=False)[[*LOST, "threat"]].shift()
    falls = clearly_apart(_lost(frame), _lost(before.fillna(0)), len(frame)) < 0
    if falls.any():
        place = (before["life_lost"] - frame["life_lost"])[falls].idxmax()
        row = rows_of(frame.loc[[place]])[0]
        yield _(
            "The scale is not monotonic: at {count} steps, more threat costs less life. The clearest is in "
            "mode {mode}, for {who} against {kind} of DdM {ddm}: {low} at a summed DdM of {threat}, down "
            "from {high}.",
            count=number(int(falls.sum())),
            mode=term(row["mode"]),
            who=_who(row),
            kind=term(row["kind"]),
            ddm=row["ddm"],
            threat=row["threat"],
            low=_cost(row),
            high=percent(rows_of(before.loc[[place]])[0]["life_lost"]),
        )
