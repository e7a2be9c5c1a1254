"""What a rule system offers to abilities."""

from abc import abstractmethod
from typing import Any

from sim.engine.fight import Fight
from sim.lanes.arrays import Array
from sim.lanes.views import Fighters


class Seams(Fight):
    """Each is given a flat list of distinct fighters, all of one troop."""

    @abstractmethod
    def harm(self, fighter: Any, damage: Array) -> None:
        """D8: an effect's damage, which is above 0, on those who stand."""

    @abstractmethod
    def get_up(self, fighter: Any, heal: Array) -> None:
        """D9: those who are down."""

    @abstractmethod
    def send_away(self, fighter: Any) -> None:
        """They have fled."""

    def singled_out(self, fighter: Any) -> Fighters:
        """Exactly who he is, if one side of an exchange only stood for someone like him."""
        same: Fighters = fighter
        return same

    def told_as(self, fighter: Fighters) -> Fighters:
        """Whose name a replay gives him."""
        return fighter
