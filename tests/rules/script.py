"""One fight with scripted dice, so that a test reads like a worked example.

    fight = v1({"ann": fighter(combat=5, weapon="longsword")}, {"orc*2": fighter()})
    fight.round(ann=15, orc1=3, orc2=19, ann_damage="1d8=5")
    assert fight.orc1.hp == 15

Each keyword of `round` names a roll, as `fighter[_purpose][_vs_opponent]`. The purpose is one of the
system's `Roll`s or of `_ALIASES`, and by default his attack. The value is a result, or a list with one
for each die, attack or defence (None skips one). A result may say which dice must be rolled: "1d8+2=5",
or "7d=3" for three successes on seven dice ("7d!=3" if they explode).

An entry that is never rolled, or not with those dice, fails the test. Left out of the script, a d20
shows 1, a pool has no success, and damage is the highest possible, so that a stray hit shows.
Picks are `listed` unless a test sets them. A random pick is scripted as each fighter's place in it, from 1;
the others follow as listed.

An ability's roll is named by one of `_ABILITY_ROLLS`, under whoever it is about. A chance is scripted as a
roll from 1 to 95, of which 30 passes a chance of 0.4; left out, it fails. A list has one for each extra.
"""

import re
import warnings
from collections import defaultdict
from fractions import Fraction

import numpy as np

from sim import limits
from sim.abilities import roster
from sim.dice.notation import d6, parse_dice
from sim.dice.sampler import expression_sampler
from sim.dice.stream import Stream
from sim.engine.fight import Rest
from sim.engine.loop import OUTCOMES
from sim.engine.recorder import Recorder, fighter_names
from sim.engine.series import play
from sim.scenario import load
from sim.systems.v1 import fighters as v1_state
from sim.systems.v2 import fighters as v2_fighters

_KEYWORD = re.compile(r"([a-z]+\d*)(?:_(?!vs_)(\w+?))?(?:_vs_(\w+))?")
_ROLLS = {"v1": v1_state.Roll, "v2": v2_fighters.Roll}
_TROOPS = {"v1": ("party", "foes"), "v2": ("party", "extras", "demi_bosses", "bosses")}
_ALIASES = {
    ("v1", "party"): {None: "pass"},
    ("v1", "foes"): {None: "pass"},
    ("v2", "party"): {
        None: "attack",
        "damage": "hero_damage",
        "margin": "hero_margin",
        "takes": "npc_damage",
    },
    ("v2", "demi_bosses"): {None: "level"},
    ("v2", "bosses"): {
        None: "boss_attack",
        "damage": "boss_damage",
        "margin": "boss_margin",
        "parry": "boss_parry",
        "faces": "boss_faces",
    },
}
_ABILITY_ROLLS = {
    **{name: roster.Roll[name.upper()] for name in ("chance", "recharge", "draw", "save", "rounds", "miss")},
    **{"suffers": roster.Roll.DAMAGE, "regains": roster.Roll.HEAL, "bonus": roster.Roll.BONUS_DAMAGE},
}
_CHANCES = ("chance", "save", "miss")
# Dice are recognised by what they make of these words.
_PROBES = np.linspace(0, 2**32 - 1, 257).astype(np.uint32)


def _profile(sampler, row):
    return sampler.sample(np.full(len(_PROBES), row), _PROBES).tolist()


class _Entry:
    def __init__(self, keyword, value):
        self.text, self.used, self.offered = f"{keyword}={value!r}", False, []
        self.dice, _, result = str(value).rpartition("=")
        self.result = int(result)


class _ScriptedStream(Stream):
    """Answers by (round, purpose, troop, slot, index)."""

    def __init__(self, script):
        super().__init__(0, range(1))
        self._script, self._round = script, 0

    def start_round(self, number):
        super().start_round(number)
        self._round = number

    def _answer(self, label, kinds, describe):
        """`describe` gives a kind of dice's lowest, highest and default result, and a test of its name."""
        purpose, who, index, _salt = label
        words, *parts = np.broadcast_arrays(super().words(label), who.slot, index, kinds)
        results = np.zeros(words.shape, np.int16)
        for position in np.ndindex(words.shape):
            slot, number, kind = (int(part[position]) for part in parts)
            lowest, highest, results[position], is_named = describe(kind)
            if entry := self._script.get((self._round, purpose, who.troop_number, slot, number)):
                entry.offered.append(f"{lowest}..{highest}")
                if lowest <= entry.result <= highest and (not entry.dice or is_named(entry.dice)):
                    entry.used, results[position] = True, entry.result
        return results

    def words(self, label):
        """A shuffle: each fighter's place in it."""
        return self._answer(label, 0, lambda _kind: (1, 500, 500, None)).astype(np.uint32) << 23

    def d20(self, label):
        return self._answer(label, 0, lambda _kind: (1, 20, 1, "1d20".__eq__))

    def pool(self, dice, chance, label, explode=False):
        mark, most = ("d!", 9) if explode else ("d", 1)
        return self._answer(label, dice, lambda count: (0, most * count, 0, f"{count}{mark}".__eq__))

    def d6s(self, counts, label):
        return self._answer(label, counts, lambda count: (count, 6 * count, 6 * count, str(d6(count)).__eq__))

    def roll(self, sampler, rows, label):
        def describe(row):
            totals = _profile(sampler, row)

            def is_named(name):
                return totals == _profile(expression_sampler([parse_dice(name)]), 0)

            return totals[0], totals[-1], totals[-1], is_named

        return self._answer(label, rows, describe)


class _Fighter:
    """His state, as plain values."""

    def __init__(self, troop, slot):
        self._troop, self._slot = troop, slot

    def __getattr__(self, name):
        return np.asarray(getattr(self._troop.at(self._slot), name)).item()


class ScriptedFight:
    """Each fighter is an attribute. `events` holds what was noted in the last round, by kind."""

    def __init__(self, system, party, foes, *, surprised=None, abilities=(), house_rules=(), **settings):
        creatures, encounter = {}, {"name": "scripted", "party": {}, "foes": {}, system: settings}
        for side, members in (("party", party), ("foes", foes)):
            for written, block in members.items():
                name, _, count = written.partition("*")
                creatures[name] = {
                    "tags": block.get("tags"),
                    system: {key: block[key] for key in block if key != "tags"},
                }
                encounter[side][name] = int(count or 1)
        encounter |= {"surprised": surprised} if surprised else {}
        with warnings.catch_warnings(action="ignore"):  # a side that can hurt nobody is fine here
            (loaded,) = load(
                {
                    "abilities": dict(abilities),
                    "house_rules": dict(house_rules),
                    "creatures": creatures,
                    "encounters": [encounter],
                }
            )
        self._system, self._setup, self._script = system, loaded.setup, {}
        names = [[name.replace(" ", "") for name in fighter_names(each)] for each in self._setup.lineups]
        self._places = {
            name: (troop, slot) for troop, listed in enumerate(names) for slot, name in enumerate(listed)
        }
        self._recorder = Recorder(names)
        # The engine takes short cuts when nobody is recording, so the script is played both ways.
        self._fight, self._unrecorded = (
            self._setup.fight([self._setup], 1, _ScriptedStream(self._script), recorder)
            for recorder in (self._recorder, None)
        )

    def __getattr__(self, name):
        if name not in self._places:
            raise AttributeError(name)
        return self._fighter(self._fight, name)

    def _fighter(self, fight, name):
        troop, slot = self._places[name]
        return _Fighter(getattr(fight, _TROOPS[self._system][troop]), slot)

    def round(self, **rolls):
        entries = [entry for keyword, values in rolls.items() for entry in self._write(keyword, values)]
        self._recorder.events.clear()
        self._fight.next_round()
        unused = [f"{entry.text} (rolled: {entry.offered or 'never'})" for entry in entries if not entry.used]
        assert not unused, f"scripted but not rolled in round {self._fight.round}: {', '.join(unused)}"
        self._unrecorded.next_round()
        assert self._vitals(self._unrecorded) == self._vitals(self._fight)
        self.events = defaultdict(list)
        for event in self._recorder.events:
            self.events[event["kind"]].append(event)
        return self

    def rest(self, hp=0, health=0, **switches):
        for fight in (self._fight, self._unrecorded):
            fight.rest(Rest(Fraction(hp), Fraction(health), **switches))
        return self

    def _vitals(self, fight):
        return {
            (name, state): getattr(self._fighter(fight, name), state, None)
            for name in self._places
            for state in ("hp", "health", "wounds", "left", "standing", "fled")
        }

    def _write(self, keyword, values):
        name, purpose, opponent = _KEYWORD.fullmatch(keyword).groups()
        troop, slot = self._places[name]
        if purpose in _ABILITY_ROLLS:
            yield from self._write_for_an_ability(keyword, values, purpose, troop, slot)
            return
        purpose = _ALIASES[self._system, _TROOPS[self._system][troop]].get(purpose, purpose)
        roll = _ROLLS[self._system][purpose.upper()]
        for number, value in enumerate(values if isinstance(values, list) else [values]):
            if value is not None:
                entry = _Entry(keyword, value)
                for first in self._first_indices(purpose, troop, opponent):
                    self._script[self._fight.round + 1, roll, troop, slot, first + number] = entry
                yield entry

    def _write_for_an_ability(self, keyword, values, purpose, troop, slot):
        if _TROOPS[self._system][troop] == "extras":
            troop, slot = self._fight.members.number, self._fight.extras.at(slot).first_member.item()
        for number, value in enumerate(values if isinstance(values, list) else [values]):
            if value is not None:
                entry, index = _Entry(keyword, value), troop * roster.SLOTS_A_TROOP + slot + number
                entry.result = entry.result * 512 // 100 if purpose in _CHANCES else entry.result
                self._script[
                    self._fight.round + 1, _ABILITY_ROLLS[purpose], roster.ROLLING_TROOP, 0, index
                ] = entry
                yield entry

    def _first_indices(self, purpose, troop, opponent):
        """Where the engine numbers those rolls from. In V1, with no opponent named, against them all."""
        against = [self._places[opponent][1]] if opponent else []
        if self._system == "v1" and purpose in ("pass", "damage"):
            enemies = [slot for side, slot in self._places.values() if side != troop]
            return [slot * v1_state.DICE_PER_OPPONENT for slot in against or enemies]
        if purpose in ("boss_damage", "boss_margin", "raw_dodge"):
            return [limits.ATTACKS + slot for slot in against] or [0]
        return against or [1 if purpose == "boss_faces" else 0]

    def noted(self, kind, *facts):
        """Those facts of each such event in the last round."""
        rows = [tuple(event[fact] for fact in facts) for event in self.events[kind]]
        return rows if len(facts) > 1 else [value for (value,) in rows]

    def passes(self, name, fact="totals"):
        """V1: a fact of each of his pairings in the last round."""
        hands = (event[side] for event in self.events["pass"] for side in ("party", "foe"))
        return [hand[fact] for hand in hands if hand["fighter"] == name]

    @property
    def pairings(self):
        return [(event["party"]["fighter"], event["foe"]["fighter"]) for event in self.events["pass"]]

    @property
    def outcome(self):
        """How the round loop ends this script: "timeout" if both sides still stand."""
        setup = self._setup._replace(max_rounds=self._fight.round)
        return OUTCOMES[play([setup], 1, _ScriptedStream(self._script)).outcome[0]]


def v1(party, foes, **settings):
    return ScriptedFight("v1", party, foes, **{"party_pick": "listed", "foes_pick": "listed"} | settings)


def v2(party, foes, **settings):
    return ScriptedFight("v2", party, foes, **{"foes_pick": "listed"} | settings)


def duel(ann=None, bob=None, **settings):
    """V1: Ann of the party against Bob, each a `fighter` with those keys."""
    return v1({"ann": fighter(**ann or {})}, {"bob": fighter(**bob or {})}, **settings)


def fighter(**keys):
    """V1: Combat 0, 20 hp, 10 health, CA 0, and 3 damage unless he is given a way to fight."""
    armed = keys.keys() & {"weapon", "attacks", "ranged"}
    return {"combat": 0, "hp": 20, **({} if armed else {"damage": 3}), **keys}


def hero(**keys):
    """V2: pools of 8 dice, 100 hp and 3 damage."""
    return {"attribute": 4, "skill": 4, "hp": 100, "damage": 3, **keys}


def extra(ddm=1, **keys):
    return {"kind": "extra", "ddm": ddm, **keys}


def demi_boss(ddm=3, **keys):
    return {"kind": "demi_boss", "ddm": ddm, **keys}


def boss(**keys):
    """V2: 6 dice, 100 hp and 5 damage."""
    return {"kind": "boss", "dice": 6, "hp": 100, "damage": 5, **keys}
