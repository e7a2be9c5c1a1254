"""How often `sim budget`, `sim convert` and `sim chapter` get the grade right, in fights they never played.

    python bench/tables.py [GAME or FILE ...] [--only v1,generic,detailed,convert] [--mixes N] [--seed S]

A game whose heroes have levels gets a chapter, and any other one party's points. The fights are drawn here,
without the commands' own generator: one to three kinds of foe, in random numbers. Those that a command
played for its fit are dropped, and the rest are played with other dice.
"""

import argparse
import time
from pathlib import Path
from random import Random

from sim.arena.grading import Accuracy, grade_gaps, graded, telling
from sim.arena.mixes import ONE_PARTY, other_dice, outcomes
from sim.arena.opening import against_bestiary
from sim.arena.parties import THE_PARTY
from sim.arena.pricing import price
from sim.questions.chapter import cast
from sim.questions.convert.compute import convert
from sim.running.runner import Runner
from sim.scenario import Scenario, Selection

COMMON = ["peasant", "goblin", "wolf", "skeleton", "bandit", "bandit_archer", "orc", "guard"]
COMMON += ["bandit_chief", "orc_chief", "ogre"]
BOSSES = ["brown_bear", "troll", "black_knight", "necromancer", "dragon"]
TABLES = {"v1": ("v1", {}), "generic": ("v2", {}), "detailed": ("v2", {"v2.mode": "detailed"})}


def with_party(*party, creatures=None):
    return {"creatures": creatures or {}, "encounters": [{"name": "game", "party": party, "foes": "goblin"}]}


def invented(count):
    """V1 foes of every strength, from vermin to bosses."""
    random, creatures = Random(count), {}
    for number in range(count):
        level = 10 * (number / count) ** 1.5
        combat, ca = (round(max(mean + random.uniform(-1.5, 1.5), 0)) for mean in (1 + level, 3 + level / 3))
        damage = f"{1 + (level > 6)}d{random.choice((4, 6, 8, 10))}+{round(level * random.uniform(0.2, 0.8))}"
        hp = round((3 + 5 * level) * random.uniform(0.7, 1.3))
        creatures[f"foe {number}"] = {"v1": {"combat": combat, "hp": hp, "ca": ca, "damage": damage}}
    return creatures


HERE = Path(__file__).parent / "games"
GAMES = {
    "common": (None, COMMON),
    "bestiary": (None, None),
    "pair": (with_party("warrior", "barbarian"), COMMON + BOSSES),
    "six": (with_party("champion", "veteran", "barbarian", "duelist", "archer", "mage"), COMMON + BOSSES),
    "invented": (with_party("veteran", "warrior", "duelist", creatures=invented(25)), list(invented(25))),
    **{name: (HERE / f"{name}.yaml", None) for name in ("brume", "legion", "corsairs")},
    "brume-plain": (HERE.parents[1] / "tests/inputs/sheets/brume.xlsx", None),
}


def unseen(arena, parties, seen, count, runner):
    """Graded fights that cost 5% to 90% of life. A few trials of each weed out the many that are far off."""
    random, names, fights = Random(f"bench {runner.seed}"), list(arena.foes), {}
    for _draw in range(8 * count):
        party, kinds = parties.draw(random), random.sample(names, random.randint(1, min(3, len(names))))
        most = parties.most_foes(arena, party) / len(kinds)
        fights[party, tuple((name, int((most + 1) ** random.random())) for name in sorted(kinds))] = None
    sides, mixes = zip(*(each for each in fights if each not in seen), strict=True)
    glance = outcomes(arena, mixes, other_dice(runner, "bench glance", 12), sides)
    likely = glance[glance["life_lost"].between(0.02, 0.98)][: round(1.3 * count)]
    return telling(
        graded(arena, list(likely["mix"]), other_dice(runner, "bench", 1_000), list(likely["party"]))
    )


def timed(work):
    start = time.process_time()
    return work(), time.process_time() - start


def of_points(source, foes, table, count, runner):
    system, overrides = TABLES[table]
    scenario = Scenario.open(source, Selection(overrides, system=system))
    arena, parties = against_bestiary(scenario, foes)[system], THE_PARTY
    if not arena.blocks.keys() & arena.foes.keys():
        return None
    if any((found := cast.of(scenario, None, foes)).levels):
        arena, parties = found.arenas[0], found.parties(found.arenas[0])
    pricing, seconds = timed(lambda: price(arena.playable(), runner, parties))
    seen = set(zip(pricing.fitted["party"], pricing.fitted["mix"], strict=True))
    rows = pricing.scale.with_promises(unseen(pricing.arena, parties, seen, count, runner))
    return Accuracy.of_promises(rows), pricing.accuracy.exact, seconds


def of_conversion(source, foes, count, runner):
    scenario = Scenario.open(source, Selection())
    if any(cast.of(scenario, None, foes).levels):
        return None
    conversion, seconds = timed(lambda: convert(scenario, against_bestiary(scenario, foes), runner))
    rows = unseen(conversion.v1, THE_PARTY, {(ONE_PARTY, mix) for mix in conversion.searched}, count, runner)
    after = graded(conversion.v2, list(rows["mix"]), other_dice(runner, "bench", 1_000))
    claimed = (conversion.fresh["grade_after"] == conversion.fresh["grade_v1"]).mean()
    return Accuracy.of(grade_gaps(rows["grade"], after["grade"])), claimed, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--only", default=",".join([*TABLES, "convert"]))
    parser.add_argument("--mixes", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    runner = Runner(1_000, given.seed, jobs=1)
    print("game         table     mixes  exact  within one  exact by its own check  processor seconds")
    for name in given.games:
        source, foes = GAMES.get(name, (name, None))
        for table in given.only.split(","):
            if table == "convert":
                measured = of_conversion(source, foes, given.mixes, runner)
            else:
                measured = of_points(source, foes, table, given.mixes, runner)
            if measured:
                (mixes, exact, near), claimed, seconds = measured
                figures = f"{mixes:5} {exact:6.0%} {near:11.0%} {claimed:23.0%} {seconds:18.0f}"
                print(f"{Path(name).name[-12:]:12} {table:9} {figures}", flush=True)


if __name__ == "__main__":
    main()
