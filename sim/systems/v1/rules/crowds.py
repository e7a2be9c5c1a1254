"""A9: what it costs to face several opponents, or several dice. The exact odds use these too."""

from typing import Any

from sim.lanes.arrays import at_most


def dice_traded(extra_opponents: Any, spare_dice: Any) -> Any:
    """An anchor drops one attack for each extra opponent, while he has any to spare."""
    return at_most(extra_opponents, spare_dice)


def crowd_modifier(extra_opponents: Any, traded: Any, crowd_penalty: Any) -> Any:
    """Each attack dropped cancels one opponent's penalty."""
    return (traded - extra_opponents) * crowd_penalty


def same_source_modifier(dice_faced: Any) -> Any:
    return -dice_faced * (dice_faced >= 2)
