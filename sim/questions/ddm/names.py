"""What the DdM table calls its parties, foes and figures."""

from sim.language import _, listing
from sim.output.words import Row
from sim.questions.ddm.compute import Party

_MOST_POOLS_NAMED = 8


def like_heroes(size: int, dice: int) -> str:
    if size == 1:
        return _("one hero of {dice} dice", dice=dice)
    return _("{size} heroes of {dice} dice", size=size, dice=dice)


def party_name(party: Party) -> str:
    fewest, most = min(party.pools), max(party.pools)
    if fewest == most:
        return like_heroes(party.size, most)
    if party.size > _MOST_POOLS_NAMED:
        return _("{size} heroes of {fewest} to {most} dice", size=party.size, fewest=fewest, most=most)
    return _("{size} heroes of {dice} dice", size=party.size, dice=listing(party.pools, _MOST_POOLS_NAMED))


def foes_name(kind: str, ddm: int | None) -> str:
    names = {"pack": _("DdM 1 pack"), "demi_boss": _("Demi-boss"), "boss": _("Boss")}
    return names.get(kind) or _("DdM {ddm} extras", ddm=ddm)


def marked(row: Row, *, heads: bool = False) -> str:
    """A figure of the table: summed DdM, or a number of extras if `heads`."""
    figure = row["threat"] // (row["ddm"] or 1) if heads else row["threat"]
    return f"{figure or '–'}{'+' * row['at_least']}{'?' * (not row['decided'])}"
