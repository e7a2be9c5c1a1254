"""How often `sim budget` and `sim convert` get the grade right, on encounters that they never played.

    python bench/tables.py [GAME or FILE ...] [--only v1,generic,detailed,convert] [--mixes N] [--seed S]

The encounters are drawn here, without the commands' own generator: one to three kinds of foe, in random
numbers. Those that a command played for its fit are dropped, and the rest are played with other dice.
"""

import argparse
import time
from random import Random

import pandas as pd

from sim.arena.grading import Accuracy, grade_gaps, graded, telling
from sim.arena.mixes import Mixer, other_dice, outcomes
from sim.questions.budget.compute import make_budget
from sim.questions.convert.compute import convert
from sim.running.runner import Runner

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


GAMES = {
    "common": (None, COMMON),
    "bestiary": (None, None),
    "pair": (with_party("warrior", "barbarian"), COMMON + BOSSES),
    "six": (with_party("champion", "veteran", "barbarian", "duelist", "archer", "mage"), COMMON + BOSSES),
    "invented": (with_party("veteran", "warrior", "duelist", creatures=invented(25)), list(invented(25))),
}


def unseen(arena, seen, count, runner):
    """Graded mixes that cost 5% to 90% of life. A few fights of each weed out the many that are far off."""
    random, names, mixes = Random(f"bench {runner.seed}"), list(arena.foes), {}
    for _draw in range(8 * count):
        kinds = sorted(random.sample(names, random.randint(1, min(3, len(names)))), key=names.index)
        most = arena.most_foes / len(kinds)
        mixes[tuple((name, int((most + 1) ** random.random())) for name in kinds)] = None
    drawn = [mix for mix in mixes if mix not in seen and arena.holds(mix)]
    glance = outcomes(arena, drawn, other_dice(runner, "bench glance", 12))
    likely = list(glance["mix"][glance["life_lost"].between(0.02, 0.98)])[: round(1.3 * count)]
    return telling(graded(arena, likely, other_dice(runner, "bench", 1_000)))


def timed(work):
    start = time.process_time()
    return work(), time.process_time() - start


def of_budget(source, foes, table, count, runner):
    system, overrides = TABLES[table]
    game = Game.open(source, foes, overrides)
    if not game.blocks(system).keys() & set(game.foes):
        return None
    [arena], _left_out = game.arenas(system)
    budget, seconds = timed(lambda: make_budget(Mixer.weigh(arena, runner), {}, runner))
    rows = unseen(budget.arena, set(budget.fitted["mix"]), count, runner)
    promised = pd.Series([budget.scale.promise(mix) for mix in rows["mix"]])
    return Accuracy.of(grade_gaps(promised, rows["grade"])), budget.accuracy.exact, seconds


def of_conversion(source, foes, count, runner):
    conversion, seconds = timed(lambda: convert(Game.open(source, foes), runner))
    rows = unseen(conversion.v1, conversion.searched, count, runner)
    after = graded(conversion.v2, list(rows["mix"]), other_dice(runner, "bench", 1_000))
    claimed = (conversion.fresh["grade_after"] == conversion.fresh["grade_v1"]).mean()
    return Accuracy.of(grade_gaps(rows["grade"], after["grade"])), claimed, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--only", default=",".join([*TABLES, "convert"]))
    parser.add_argument("--mixes", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    runner = Runner(1_000, given.seed, jobs=1)
    print("game        table     mixes  exact  within one  exact by its own check  processor seconds")
    for name in given.games:
        source, foes = GAMES.get(name, (name, None))
        for table in given.only.split(","):
            if table == "convert":
                measured = of_conversion(source, foes, given.mixes, runner)
            else:
                measured = of_budget(source, foes, table, given.mixes, runner)
            if measured:
                (mixes, exact, near), claimed, seconds = measured
                figures = f"{mixes:5} {exact:6.0%} {near:11.0%} {claimed:23.0%} {seconds:18.0f}"
                print(f"{name[-11:]:11} {table:9} {figures}", flush=True)


if __name__ == "__main__":
    main()
