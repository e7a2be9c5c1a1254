"""Whether `sim tune` mends a book that was spoilt, with few changes and in good time.

    python bench/tune.py [--books N] [--first K] [--jobs J]

A book has ten foes, and ten encounters that each have one grade in both systems. Every other book has series,
and every third has abilities. Three stats and two head counts are spoilt. The file that `sim tune` proposes
is then verified, with dice that it never saw.
"""

import argparse
import time
import warnings
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pandas as pd
import yaml

import sim

PARTY = ["militiaman", "warrior", "duelist", "archer"]
ABILITIES = ["venom", "trip", "life_drain"]
FOES = ENCOUNTERS = 10
SERIES, DRAWN = 2, 60
SPOILT_STATS, SPOILT_COUNTS = 3, 2
FRESH_SEED = 7_919
# Well inside each grade, so that the book surely passes before it is spoilt.
LIFE_LOST = {"easy": (0.12, 0.23), "medium": (0.275, 0.425), "hard": (0.48, 0.67)}


def foe(random, level):
    v1 = {
        "combat": round(2 + 0.7 * level + random.uniform(-1, 1)),
        "hp": round((4 + 2.5 * level) * random.uniform(0.8, 1.2)),
        "ca": random.randint(1, 3 + level // 3),
        "damage": f"1d{random.choice((6, 8))}+{1 + level // 3}",
    }
    if level < 6:
        return {"v1": v1, "v2": {"kind": "extra", "ddm": 2 + level // 3}}
    if level < 9:
        return {"v1": v1, "v2": {"kind": "demi_boss", "ddm": level - 2}}
    return {"v1": v1, "v2": {"kind": "boss", "dice": 9, "hp": 45, "damage": "1d8+3"}}


def mix(random, most):
    levels = random.sample(range(FOES), random.randint(1, 3))
    return {
        f"foe{level}": random.randint(1, max(1, most // (1 + level // 2) // len(levels))) for level in levels
    }


def draw(random, is_series):
    if is_series:
        return {"party": PARTY, "fights": [{"foes": mix(random, 7)}, {"rest": 0.5}, {"foes": mix(random, 9)}]}
    return {"party": PARTY, "foes": mix(random, 12)}


def graded(random, creatures, is_series, count, jobs):
    """Encounters that are clearly of one grade in both systems."""
    found = []
    while len(found) < count:
        drawn = [{"name": f"e{place}", **draw(random, is_series)} for place in range(DRAWN)]
        for trials in (100, 1_500):
            rows = sim.run({"creatures": creatures, "encounters": drawn}, trials=trials, jobs=jobs)
            lost = rows.groupby("encounter")["life_lost"].agg(["min", "max"])
            for each in drawn:
                least, most = lost.loc[each["name"]]
                grades = [name for name, (low, high) in LIFE_LOST.items() if low < least and most < high]
                each["expect"] = {"grade": grades[0]} if grades else {}
            if not (drawn := [each for each in drawn if each["expect"]]):
                break
        found += [each for each in drawn if all(sides(each) != sides(other) for other in found)]
    return found[:count]


def sides(encounter):
    return [step["foes"] for step in encounter.get("fights", [encounter]) if "foes" in step]


def sound_book(number, jobs):
    random = Random(number)
    creatures = {f"foe{level}": foe(random, level) for level in range(FOES)}
    for name, ability in zip(random.sample(list(creatures), len(ABILITIES)), ABILITIES, strict=True):
        creatures[name] |= {"abilities": [ability]} if number % 3 == 0 else {}
    series = SERIES * (number % 2 == 0)
    encounters = graded(random, creatures, False, ENCOUNTERS - series, jobs)
    encounters += graded(random, creatures, True, series, jobs)
    named = [each | {"name": f"e{place}", "party": [*PARTY]} for place, each in enumerate(encounters)]
    return {"creatures": creatures, "encounters": named}


def spoil(book, random):
    fought = sorted({name for each in book["encounters"] for side in sides(each) for name in side})
    for name in random.sample(fought, SPOILT_STATS):
        block = book["creatures"][name][random.choice(("v1", "v2"))]
        stat, up = (
            random.choice([key for key in block if key not in ("kind", "damage")]),
            random.random() < 0.5,
        )
        by = {"hp": block[stat] * (0.8 if up else 0.5), "ddm": 1}.get(stat, 3)
        block[stat] += round(by) * (1 if up or block[stat] <= by else -1)
    for encounter in random.sample(book["encounters"], SPOILT_COUNTS):
        side = random.choice(sides(encounter))
        name = random.choice(list(side))
        side[name] = side[name] // 2 if side[name] > 1 and random.random() < 0.5 else side[name] * 3 // 2 + 1


def trial(number, jobs, folder):
    book, spoilt, tuned = sound_book(number, jobs), folder / f"{number}.yaml", folder / f"{number}-tuned.yaml"
    spoil(book, Random(-number))
    spoilt.write_text(yaml.safe_dump(book, default_flow_style=None), encoding="utf-8")
    clock, processor = time.perf_counter(), time.process_time()
    changes = sim.tune(spoilt, propose=tuned, jobs=jobs)
    seconds = {"seconds": time.perf_counter() - clock, "of processor": time.process_time() - processor}
    before, after = (sim.verify(each, seed=FRESH_SEED, jobs=jobs)["status"] for each in (spoilt, tuned))
    return {
        "book": number,
        "broken": (before == "fail").sum(),
        "mended": ((before == "fail") & (after == "pass")).sum(),
        "newly broken": ((before != "fail") & (after == "fail")).sum(),
        "changes": len(changes),
        **{name: round(each, 1) for name, each in seconds.items()},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--books", type=int, default=20)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="with 1, the time of processor is that of the whole work")
    options = parser.parse_args()
    warnings.simplefilter("ignore", sim.ScenarioWarning)
    rows = []
    with TemporaryDirectory() as folder:
        for number in range(options.first, options.first + options.books):
            rows.append(trial(number, options.jobs, Path(folder)))
            print(", ".join(f"{name} {value}" for name, value in rows[-1].items()), flush=True)
    books = pd.DataFrame(rows)
    share, most = books["mended"].sum() / books["broken"].sum(), 2 * (SPOILT_STATS + SPOILT_COUNTS)
    print(f"Mended: {books['mended'].sum()} of {books['broken'].sum()} ({share:.1%}); the goal is 90%.")
    print(f"Newly broken: {books['newly broken'].sum()}.")
    for name, goal in (("changes", most), ("seconds", 120)):
        print(f"{name.title()}: {books[name].mean():.1f} a book, {books[name].max()} at most (goal {goal}).")


if __name__ == "__main__":
    main()
