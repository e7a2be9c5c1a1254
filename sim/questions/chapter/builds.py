"""What each hero is worth to a party, beside the others of his level."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy import special

from sim.arena.pricing import Pricing
from sim.lanes.arrays import Array
from sim.measuring.results import Z_95

_RIDGE = 1e-3  # so that a hero who is in no fight has a wide interval, and not none


class Worth(NamedTuple):
    """His level's mean is 1."""

    strength: float
    low: float
    high: float


class Builds(NamedTuple):
    overall: Mapping[str, Worth]
    against_crowds: Mapping[str, Worth]  # of more foes than heroes
    against_few: Mapping[str, Worth]


def strengths(pricing: Pricing) -> dict[str, float]:
    """Of every hero, on the fit's own scale."""
    fitted = dict(zip(pricing.sample.layout.heroes, pricing.curve.strengths.tolist(), strict=True))
    return {name: fitted[pricing.twins[name]] for own in pricing.parties.levels.values() for name in own}


def builds_of(pricing: Pricing) -> Builds:
    is_crowd = pricing.sample.foes.sum(axis=1) > pricing.sample.heroes.sum(axis=1)
    return Builds(*(_worths(pricing, rows) for rows in (np.ones_like(is_crowd), is_crowd, ~is_crowd)))


def _worths(pricing: Pricing, rows: Array) -> dict[str, Worth]:
    """One step of least squares from the fit's strengths, on those fights alone. The interval comes from how
    far each fight lies from the curve, so it allows for the rule's own errors as well as for the dice."""
    sample, curve = pricing.sample, pricing.curve
    expected = special.expit(curve.slope * curve.log_loads(sample))[rows]
    errors, shares = sample.life_lost[rows] - expected, sample.heroes.toarray()[rows] * curve.strengths
    # (fight, hero): the slope of the life lost in the log of each strength
    slopes = -shares * (curve.slope * expected * (1 - expected) / shares.sum(axis=1))[:, None]
    inverse = np.linalg.inv(slopes.T @ slopes + _RIDGE * np.eye(len(curve.strengths)))
    moved = curve.strengths * np.exp(inverse @ slopes.T @ errors)
    covariance = inverse @ (slopes.T * errors**2) @ slopes @ inverse
    worths = {}
    for heroes in pricing.parties.levels.values():
        places = [sample.layout.heroes.index(pricing.twins[name]) for name in heroes]
        in_level = np.bincount(places, minlength=len(moved)) * moved
        for name, place in zip(heroes, places, strict=True):
            contrast = (np.arange(len(moved)) == place) - in_level / in_level.sum()
            margin = np.exp(Z_95 * np.sqrt(max(contrast @ covariance @ contrast, 0)))
            strength = moved[place] * len(heroes) / in_level.sum()
            worths[name] = Worth(float(strength), float(strength / margin), float(strength * margin))
    return worths
