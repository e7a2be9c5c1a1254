"""Keys that both systems have, with one meaning."""

from typing import Annotated

from sim.fields.blocks import REQUIRED, Block, Count, DiceValue, Share, choice, key
from sim.fields.values import is_none
from sim.language import later

Pick = Annotated[str, *choice("listed", "weakest", "strongest", "random")]


def keeps_typed_order(settings: object) -> bool:
    """C15: under an encounter's settings, whether its sides fight as typed, and are not sorted."""
    return "listed" in map(vars(settings).get, ("party_pick", "foes_pick"))


OWN_ABILITIES = later("The abilities that it has in this system alone.")


class Heals(Block):
    shorthand = "dice"

    dice: DiceValue = key(REQUIRED, later("The hit points that one heal gives back."))
    uses: Count = key(1, later("How many times he can heal, until a rest gives his uses back."))
    below: Share = key(0.5, later("He heals those whose share of life is at or under this."))


def or_nothing(value: object) -> object:
    """`ranged: none` or `heals: none`, which comes here as its shorthand's block."""
    if isinstance(value, dict) and list(value) in (["weapon"], ["dice"]) and is_none(*value.values()):
        return None
    return value
