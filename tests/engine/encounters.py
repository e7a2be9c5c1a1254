"""Scenarios for the engine's tests: written out, or generated."""

import warnings
from typing import NamedTuple

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

import sim
from sim.scenario import load

SYSTEMS = ("v1", "v2")
RATES = ["win_rate", "loss_rate", "draw_rate", "retreat_rate", "timeout_rate"]
FIGURES = [*RATES, "rounds_mean", "rounds_high", "down_rate", "any_down_rate", "life_lost", "life_lost_high"]


class Match(NamedTuple):
    """Each side is a list of (creature block, count)."""

    system: str
    party: list
    foes: list
    rules: dict | None = None
    max_rounds: int = 30
    surprised: str | None = None


def scenario(matches):
    creatures, encounters = {}, []
    for number, match in enumerate(matches):
        encounter = {
            "name": f"match {number}",
            "max_rounds": match.max_rounds,
            match.system: match.rules or {},
        }
        for side in ("party", "foes"):
            encounter[side] = {}
            for block, count in getattr(match, side):
                name = f"creature {len(creatures):03}"  # so that ties are sorted as typed
                creatures[name], encounter[side][name] = {match.system: block}, count
        encounters.append(encounter | ({"surprised": match.surprised} if match.surprised else {}))
    return {"creatures": creatures, "encounters": encounters}


def setups(*matches):
    with warnings.catch_warnings(action="ignore"):  # unlikely stats and harmless sides are meant
        return [encounter.setup for encounter in load(scenario(matches))]


def rows(*matches, trials, seed=0, jobs=1):
    """The figures of each match, all run from one file."""
    with warnings.catch_warnings(action="ignore"):
        return sim.run(scenario(matches), trials=trials, seed=seed, jobs=jobs)[FIGURES].to_dict("records")


def row(match, **options):
    return rows(match, **options)[0]


def examples(count):
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def _block(required, **optional):
    return st.fixed_dictionaries(required, optional=optional)


def _one_of(*values):
    return st.sampled_from(values)


_DICE = _one_of("1d6", "1d8+2", "2d6-3", "1d4+1d10", 4)
_SHARE = _one_of(0.25, 0.5, 0.9)


@st.composite
def _v1_creature(draw, dice):
    """It rolls that many dice, so that encounters of like size have one shape."""
    special = _block(
        {}, damage=_DICE, effect=_one_of("trip", "disarm"), uses=st.integers(1, 3), ignore_ca=st.booleans()
    )
    block = draw(
        _block(
            {"combat": st.integers(5 * dice - 4, 5 * dice), "hp": st.integers(1, 15)},
            health=st.integers(1, 10),
            str_bonus=st.integers(-2, 3),
            dex_bonus=st.integers(-2, 4),
            armor=_one_of("leather", "full_plate"),
            shield=_one_of("main_gauche", "large"),
            trade_attacks=st.booleans(),
            flee_below=_SHARE,
            specials=st.lists(special, min_size=1, max_size=2),
            ranged=_block({"weapon": _one_of("shortbow", "javelin")}, aim=st.integers(0, 2)),
            soak=st.integers(0, 3),
            regeneration=st.integers(0, 2),
            heals=_block({"dice": _DICE}, uses=st.integers(0, 3), below=_SHARE),
        )
    )
    attacks = st.lists(_block({"damage": _DICE}, penalty=st.integers(0, 5)), min_size=dice, max_size=dice)
    block |= draw(
        st.just({}) | _block({"weapon": _one_of("rapier", "greataxe")}) | _block({"attacks": attacks})
    )
    can_stay_back = "ranged" in block or "heals" in block
    return block | ({"position": draw(_one_of("front", "back"))} if can_stay_back else {})


_V1_RULES = _block(
    {},
    approach=st.lists(_one_of("short", "long", 20, 60), max_size=2),
    initiative_bonus=st.integers(-1, 3),
    critical=_one_of("double", "max", "none"),
    down_at=st.just("hp"),
    heavy_fire=st.integers(1, 2),
    same_source_penalty=st.booleans(),
    crowd_penalty=st.integers(0, 4),
    party_pick=_one_of("weakest", "strongest", "random"),
    foes_pick=_one_of("weakest", "strongest", "random"),
    party_focus=st.booleans(),
    foes_focus=st.booleans(),
    min_damage=st.integers(0, 3),
)

_LESSER = {"power": st.integers(0, 3), "wounds": st.integers(1, 4), "wound_score": st.integers(0, 9)}
_V2_SPECIAL = {"cost": st.integers(0, 2), "damage": _DICE, "targets": st.just("all"), "heal": _DICE}
_V2_KINDS = {
    "hero": _block(
        {"attribute": st.integers(2, 5), "skill": st.integers(1, 6), "hp": st.integers(5, 40)},
        dodge=st.integers(0, 6),
        armor=st.integers(0, 4),
        damage=_DICE,
        weapon_wounds=st.integers(0, 3),
        targets=_one_of("all", "auto", 1, 2),
        position=st.just("back"),
        luck=st.integers(0, 5),
        regeneration=st.integers(0, 3),
        heals=_block({"dice": _DICE}, uses=st.integers(0, 3), below=_SHARE),
        flee_below=_SHARE,
    ),
    "extra": _block({"kind": st.just("extra"), "ddm": st.integers(1, 3)}, pack=st.booleans(), **_LESSER),
    "demi_boss": _block({"kind": st.just("demi_boss"), "ddm": st.integers(1, 4)}, **_LESSER),
    "boss": _block(
        {"kind": st.just("boss"), "dice": st.integers(1, 9), "hp": st.integers(5, 40)},
        armor=st.integers(0, 3),
        damage=st.lists(_DICE, min_size=1, max_size=2),
        attacks=st.integers(1, 3),
        magic=st.integers(0, 4),
        regeneration=st.integers(0, 3),
        flee_below=_SHARE,
        specials=st.lists(
            _block({"on_successes": st.integers(0, 4)}, **_V2_SPECIAL)
            | _block({"on_double": st.integers(1, 6)}, **_V2_SPECIAL),
            max_size=2,
        ),
    ),
}

_V2_RULES = _block(
    {},
    mode=st.just("detailed"),
    first=_one_of("foes", "roll"),
    movement=st.integers(0, 2),
    behind=st.integers(0, 2),
    cohesion=st.integers(-2, 1),
    rout_at=_SHARE,
    kills=_one_of("declared", "wounds", "surplus"),
    boss_exchange=_one_of("opposed", "attack_parry"),
    demi_boss_exchange=st.just("opposed"),
    yes_but=st.just("clean"),
    npc_damage=_one_of("threat", "margin", "cran"),
    extras_attack=st.just("one_by_one"),
    repeat_defense=st.just("dice"),
    demi_boss_dice=_one_of(2, 3),
    raw_dodge=st.booleans(),
    max_section=st.integers(1, 3),
    foes_pick=_one_of("weakest", "strongest", "random"),
    foes_focus=st.booleans(),
    leaders_first=st.booleans(),
    opportunity=st.booleans(),
    explode=st.booleans(),
)


@st.composite
def matches(draw, system, copies=1):
    """A list of matches with the same numbers, kinds and settings, and different creatures."""
    if system == "v1":
        party = foes = st.integers(1, 3).map(_v1_creature)
    else:
        party = _one_of("hero", "hero", "hero", *_V2_KINDS).map(_V2_KINDS.get)
        foes = _one_of("extra", "extra", "demi_boss", "boss").map(_V2_KINDS.get)
    sides = [
        draw(st.lists(st.tuples(side, st.integers(1, 3)), min_size=1, max_size=3)) for side in (party, foes)
    ]
    rules = draw(_V1_RULES if system == "v1" else _V2_RULES)
    surprised = draw(_one_of(None, "party", "foes"))
    return [
        Match(
            system, *([(draw(kind), count) for kind, count in side] for side in sides), rules, 10, surprised
        )
        for _ in range(copies)
    ]


SOLDIER = {"combat": 4, "hp": 10, "armor": "leather", "weapon": "longsword"}
HERO = {"attribute": 3, "skill": 4, "hp": 25, "armor": 2}
RAT = {"kind": "extra", "ddm": 1}
CHIEF = {"kind": "demi_boss", "ddm": 2}
OGRE = {"kind": "boss", "dice": 5, "hp": 20}

PLAIN = {
    "v1": Match("v1", [(SOLDIER, 1), (SOLDIER, 2)], [(SOLDIER | {"combat": 2}, 4)], {"heavy_fire": 1}),
    "v2": Match("v2", [(HERO, 3)], [(RAT, 7), (CHIEF, 1), (OGRE, 1)]),
}
BUSY = {
    "v1": Match(
        "v1",
        [
            (
                SOLDIER
                | {"combat": 7, "flee_below": 0.4, "specials": [{"effect": "disarm", "damage": "1d6"}]},
                2,
            ),
            (SOLDIER | {"ranged": "longbow", "position": "back"}, 2),
            (SOLDIER | {"heals": {"dice": "1d8", "uses": 2, "below": 0.7}}, 1),
        ],
        [
            (SOLDIER | {"shield": "main_gauche", "soak": 1}, 3),
            ({"combat": 6, "hp": 8, "ranged": "shortbow", "regeneration": 1}, 2),
        ],
        {"approach": [40], "initiative_bonus": 1, "foes_pick": "random"}
        | {"party_pick": "weakest", "party_focus": True},
    ),
    "v2": Match(
        "v2",
        [
            (HERO | {"flee_below": 0.2, "skill": 7, "luck": 2}, 3),
            (CHIEF, 1),
            (HERO | {"position": "back", "heals": "1d8", "regeneration": 1}, 1),
        ],
        [
            (RAT | {"pack": True}, 4),
            (RAT | {"wound_score": 4}, 2),
            (CHIEF, 2),
            (OGRE | {"attacks": 2, "specials": [{"on_double": 6, "damage": "1d6", "targets": "all"}]}, 1),
        ],
        {"first": "roll", "demi_boss_dice": 2, "rout_at": 0.9}
        | {"foes_pick": "random", "leaders_first": True, "opportunity": True, "explode": True},
    ),
}
