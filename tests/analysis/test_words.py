import pytest

import sim
from sim.fields.blocks import settings_of
from sim.language import speaking
from sim.output import meanings
from sim.output.path_words import meaning
from sim.systems.registry import SYSTEMS


@pytest.mark.parametrize(
    ("change", "english", "french"),
    [
        ("v1.down_at=hp", "fighters down at 0 hit points", "une chute dès 0 PV"),
        ("v2.targets=2", "extras 2 at a time", "les figurants 2 par 2"),
        ("v2.foes_focus=true", "gang up on one hero", "sur un seul héros"),
        ("St. {Ogre}.v1.ranged.skill +1", "+1 to shoot for St. {Ogre}", "+1 au tir pour St. {Ogre}"),
        ("ogre.v2.wound_score +1", "+1 wound score for ogre", "+1 en score de blessure pour ogre"),
        ("v2.pack_bonus=3", "pack bonus 3", "bonus meute 3"),
        ("fights.2.foes.St. Rat=3", "3 × St. Rat", "3 × St. Rat"),
        ("ogre.v1.str_bonus=2", "strength bonus 2 for ogre", "2 pour ogre"),
    ],
)
def test_a_change_is_named_by_what_it_means(change, english, french):
    assert english in meaning(change)
    with speaking("fr"):
        assert french in meaning(change)


def test_every_meaning_is_that_of_a_setting():
    known = {
        f"{prefix}{setting.name}{value}"
        for name, system in SYSTEMS.items()
        for setting in settings_of(system.settings)
        for prefix in ("", f"{name}.")
        for value in ("", *(f"={str(each).lower()}" for each in setting.values))
    }
    assert set(meanings.SETTINGS) <= known | {"v1.trade_attacks=false"}


@pytest.mark.parametrize(
    ("lang", "sweep", "named"),
    [
        ("en", {"ennemis.archer_brigand": [1, 9]}, "1 × bandit archer"),
        ("fr", {"foes.bandit_archer": [1, 9]}, "1 × archer brigand"),
        ("fr", {"Archer_Brigand.v1.pv": [1, 90]}, "PV 1 pour archer brigand"),
    ],
)
def test_a_sweep_is_told_in_the_reader_s_language_however_it_is_typed(lang, sweep, named):
    fight = {"name": "road", "party": "warrior", "foes": {"bandit_archer": 2}, "sweep": sweep}
    results = sim.run({"encounters": [fight]}, system="v1", trials=30, lang=lang)
    assert named in results.attrs["findings"][0]


def test_house_rules_are_named_with_the_settings():
    fights = [{"name": name, "party": "warrior", "foes": "orc"} for name in "ab"]
    fights[0]["house_rules"] = {"foes": ["morale"]}
    notes = sim.run({"house_rules": {"party": ["escalation"]}, "encounters": fights}, trials=5).attrs[
        "method"
    ]
    assert {
        "House rules for the party: “escalation”.",
        "House rules for the foes: “morale” in some fights.",
    } <= set(notes)
