"""D2: conditions, and whom `only` and `except` leave."""

from collections.abc import Callable
from typing import Any

import numpy as np

from sim.abilities.book import Abilities, share_a_name
from sim.abilities.roster import Who

# For each condition: whether it is met, given its value. One that no ability has is never worked out.
Tests = dict[str, Callable[[Any], Any]]


def about_the_holder(holder: Who, round_: int) -> Tests:
    # Equal fractions give equal floats, and within the limits on stats unequal ones never do.
    roster = holder.roster
    return {
        "life_below": lambda share: holder.ask("life") / holder.ask("full_life") <= share,
        "side_below": lambda share: roster.side_share(holder) <= share,
        "from_round": lambda first: round_ >= first,
        "until_round": lambda last: round_ <= last,
        "has": lambda names: share_a_name(holder.read(roster.has), names),
        "took": lambda names: share_a_name(holder.read(roster.took), names),
    }


def about_an_exchange(
    other_names: Callable[[], Any], ganged: Callable[[], Any] = bool, critical: Callable[[], Any] = bool
) -> Tests:
    return {
        "against": lambda names: share_a_name(other_names(), names),
        "ganged": lambda wanted: ganged() == wanted,
        "critical": lambda wanted: critical() == wanted,
    }


def hold(ability: Abilities, tests: Tests, where: Any) -> Any:
    """Of `where`: everything under `if`, and nothing under `unless`."""
    for key, clause, test in ability.shelf.conditions:
        if test in tests:
            met = np.asarray(tests[test](ability[key]))
            where = where & ~ability.having(key, ~met if clause == "if" else met)
    return where


def reaches(ability: Abilities, names: Callable[[], Any], where: Any) -> Any:
    """Of `where`: those with a name that `only` asks for, and none that `except` does."""
    if "only" in ability.shelf:
        where = where & ~ability.having("only", ~share_a_name(names(), ability["only"]))
    if "except" in ability.shelf:
        where = where & ~share_a_name(names(), ability["except"])
    return where
