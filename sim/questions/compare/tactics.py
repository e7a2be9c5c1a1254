"""The comparison again, with both systems under other tactics, and with the party in other formations."""

from collections.abc import Iterator

import pandas as pd

from sim.errors import Place
from sim.fields.blocks import TACTIC, settings_of
from sim.lanes.arrays import Array
from sim.language import later
from sim.measuring.doubling import doubling, settle
from sim.measuring.intervals import z_score
from sim.measuring.results import Results
from sim.measuring.variants import refuse_too_many, setting_change
from sim.measuring.verdicts import in_doubt
from sim.questions.compare.compute import DEADLIER_BY, Comparison, Pair, changed_verdicts
from sim.scenario import Change, Encounter, Target
from sim.systems.registry import SYSTEMS

FORMATIONS = {
    "party=reversed": later("the party in reverse order"),
    "position=back": later("the party's shooters at the back"),
    "party=reversed, v1.position=back": later(
        "the party in reverse order and its shooters at the back in V1"
    ),
}
_FIRST_LOOK = 250


def _tactics() -> dict[tuple[str, object], None]:
    settings = (each for system in SYSTEMS.values() for each in settings_of(system.settings))
    return {(each.name, value): None for each in settings if each.kind == TACTIC for value in each.values}


def _under(encounter: Encounter, name: str, value: object) -> Encounter:
    is_new = getattr(encounter.settings, name, value) != value
    return encounter.changed([setting_change(encounter.system, name, value)]) if is_new else encounter


def _reversed(encounter: Encounter) -> Encounter:
    counts = {member.name: member.copies for member in reversed(encounter.party)}
    return encounter.changed([Change.setting(Target("party", ()), counts, Place())])


def _at_the_back(encounter: Encounter, names: list[str]) -> Encounter:
    """Those of them who have a position, and are not among the foes too."""
    able = {each.name for each in encounter.party if hasattr(each.creature, "position")}
    able -= {each.name for each in encounter.foes}
    targets = (Target("creature", ("position",), encounter.system, name) for name in names if name in able)
    return encounter.changed([Change.setting(target, "back", Place()) for target in targets])


def _variants(pair: Pair) -> Iterator[tuple[str, Pair]]:
    for name, value in _tactics():
        yield f"{name}={str(value).lower()}", Pair(*(_under(each, name, value) for each in pair))
    party = pair.a.party
    shooters = [each.name for each in party if each.creature.ranged and each.creature.position != "back"]
    turned, behind, both = FORMATIONS
    if len(party) > 1:
        yield turned, Pair(*map(_reversed, pair))
    if 0 < len(shooters) < len(party):
        yield behind, Pair(*(_at_the_back(each, shooters) for each in pair))
        yield both, Pair(_reversed(_at_the_back(pair.a, shooters)), _reversed(pair.b))


def under_tactics(comparison: Comparison, trials: int | None = None) -> pd.DataFrame | None:
    """Rows like those of the rulings, for the same pairs. Each stops once its verdict is known, or else
    gets just those `trials`."""
    refuse_too_many(2 * (len(_tactics()) + len(FORMATIONS)) * len(comparison.tried))
    tried = [
        (number, name, variant, variant.b is pair.b)
        for number in comparison.tried
        for pair in [comparison.pairs[number]]
        for name, variant in _variants(pair)
        if (variant.a.setup, variant.b.setup) != (pair.a.setup, pair.b.setup)
    ]
    if not tried:
        return None
    runner = comparison.results.runner
    looks = [trials] if trials else doubling(_FIRST_LOOK, runner.trials)
    z = z_score(len(looks))

    def undecided(results: Results) -> Array:
        return in_doubt(results.difference(DEADLIER_BY, z))

    # A side that is left as it stands comes first, so that all its variants share its fights.
    families = [variant[::-1] if v1_alone else variant for *_names, variant, v1_alone in tried]
    results = settle(Results(families, runner), looks, undecided)
    gaps = results.difference(DEADLIER_BY, z).at(results.first_rows + 1)
    rows = [(number, name, -1 if v1_alone else 1) for number, name, _variant, v1_alone in tried]
    return changed_verdicts(comparison, rows, gaps)
