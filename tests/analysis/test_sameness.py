"""A change is said to alter nothing only where no fight can differ."""

import pytest

from sim.dice.stream import Stream
from sim.engine.series import play
from sim.fields.blocks import HOUSE_RULE, OPTION, RULING, SITUATION, TACTIC
from sim.measuring.sameness import why_the_same
from sim.measuring.variants import setting_tweaks, stat_tweaks, variants_of
from sim.scenario import Selection, load
from tests.support import CONFORMANCE, scenario

KINDS = (SITUATION, RULING, OPTION, TACTIC, HOUSE_RULE)


def reasons(system, change, **encounter):
    source = scenario(encounter | {"system": system})
    return " ".join(why_the_same(*load(source), *load(source, Selection(change))))


@pytest.mark.parametrize(
    ("system", "change", "reason", "read_in"),
    [
        ("v2", {"knight.v2.weapon_wounds": 3}, "only under kills: wounds", {"v2": {"kills": "wounds"}}),
        ("v2", {"knight.v2.weapon_wounds": 3}, "only under kills: wounds", {"foes": "ogre"}),
        ("v2", {"knight.v2.damage": "3d6"}, "only against a boss", {"foes": "troll"}),
        ("v2", {"knight.v2.dodge": 4}, "does not use that dodge", {"v2": {"parry": "sum"}}),
        ("v2", {"v2.raw_dodge": True}, "no foe is a boss", {"foes": "troll"}),
        ("v1", {"surprised": "party"}, "needs the initiative", {"v1": {"initiative_bonus": 1}}),
        ("v1", {"thug.v1.ranged": "longbow"}, "no approach", {"v1": {"approach": "short"}}),
        ("v1", {"v1.armors.chainmail.bonus": 9}, "work out the same", {"party": "warrior"}),
    ],
)
def test_the_reason_holds_only_where_the_key_is_not_read(system, change, reason, read_in):
    assert reason in reasons(system, change)
    assert not reasons(system, change, **read_in)


@pytest.mark.parametrize("change", [{"knight.v2.dodge": 5}, {"knight.v2.intuition": 5, "knight.v2.hp": 22}])
def test_one_key_that_is_read_at_either_value_is_enough(change):
    assert not reasons("v2", change)


def test_where_an_ability_is_in_play_no_key_is_called_unread():
    rules = {"house_rules": {"party": [{"when": "action", "to": "enemies", "damage": 1}]}}
    for system, change in (("v1", {"surprised": "party"}), ("v2", {"v2.wound_size": 1})):
        assert reasons(system, change)
        assert not reasons(system, change, **rules)


def fights(encounter):
    endings = play([encounter.setup], 60, Stream(0, range(60)))
    return endings.outcome.tolist(), endings.rounds.tolist(), endings.life.tolist()


@pytest.mark.filterwarnings("ignore::sim.ScenarioWarning")
@pytest.mark.parametrize("file", ["v1", "v2", "play", "defaults"])
def test_what_is_called_the_same_plays_the_same(file):
    played = 0
    for encounter in load(CONFORMANCE / f"{file}.yaml", Selection(sweeps=False))[::2]:
        tweaks = [*stat_tweaks(encounter), *setting_tweaks(encounter, KINDS)]
        others = [each.encounter for each in variants_of(encounter, tweaks)]
        same = [each for each in others if each.setup != encounter.setup and why_the_same(encounter, each)]
        if same:
            together = encounter.changed(each.changes[-1] for each in same)
            assert fights(together) == fights(encounter), encounter.name
            played += 1
    assert played > 5
