"""Faults say where they lie, and in French they give French keys and values."""

import errno

import pytest

import sim
from sim.errors import cause_of
from sim.language import speaking
from tests.inputs.support import DUEL, command, faults, loaded, with_block, write

FIGHTER = "combat: 1, pv: 5, "
SERIES = "encounters: {name: a, party: warrior, fights: [{foes: orc}, {rest: {hp: 2}}, {foes: orc}]}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (with_block("combat: 1"), "cat.v1 : il manque la clé 'pv'"),
        (
            with_block(FIGHTER + "arme: masue"),
            "cat.v1.arme : nom inconnu 'masue' : vouliez-vous dire 'massue' ?",
        ),
        (with_block(FIGHTER + "santée: 3"), "vouliez-vous dire 'santé' ?"),
        (with_block(FIGHTER + "position: loin"), "écrivez avant | arrière"),
        (with_block(FIGHTER + "ca: 1, armure: cuir"), "ca et armure ne vont pas ensemble"),
        (with_block("type: figurant, DdM: 1, pv: 3", "v2"), "de type figurant n’a pas cette clé"),
        (with_block("combat: 1, pv: 0").replace("cat", "small"), "small.v1.pv :"),
        (
            DUEL.replace("{bob: 2}", "gobelni"),
            "ennemis : créature inconnue 'gobelni' : vouliez-vous dire 'gobelin' ?",
        ),
        (DUEL.replace("{bob: 2}", "{}"), "la liste ennemis est vide"),
        (DUEL + "    balayage: {ann.pv: 1..2}", "vouliez-vous dire 'ann.v1.pv' ?"),
        (DUEL + "niveaux: {facile: 0.5}", "facile finit à 0.5, après moyen"),
        (DUEL.replace("{ann: 1}", "{ann: 1"), "(une accolade n’est pas fermée"),
        (DUEL + "x: 'a", "(un guillemet n’est pas fermé)"),
        (SERIES, "combats.2.repos.pv :"),
    ],
    ids=range(14),
)
def test_a_french_message_has_french_keys_and_values(text, message):
    with speaking("fr"):
        [fault] = faults(text)
    assert message in fault.replace("\u00a0", " ")


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (with_block("combat: 1, pv: 0"), ("cat", "v1", "hp")),
        (with_block(FIGHTER + "attaques: [1d4, 1d]"), ("cat", "v1", "attacks", "2", "damage")),
        (DUEL.replace("bob: 2", "bob: x"), ("foes", "bob")),
        (DUEL + "v1: {critique: x}", ("v1", "critical")),
        (SERIES, ("fights", "2", "rest", "hp")),
    ],
    ids=range(5),
)
def test_a_fault_carries_its_keys_and_its_bare_cause(text, keys, lang):
    with speaking(lang), pytest.raises(sim.ScenarioError) as caught:
        loaded(text)
    [fault] = caught.value.faults
    assert (fault.keys, fault.cause) == (keys, fault.message.partition(": ")[2])


def test_what_the_system_says_is_in_french_too():
    with speaking("fr"):
        assert cause_of(OSError(errno.ENOSPC, "No space left on device")) == "le disque est plein"
        assert cause_of(OSError(errno.EIO, "Input/output error")) == "Input/output error"


def test_a_swept_side_is_shown_in_french():
    write(DUEL + "    sweep: {allies: [none, {guard: 2}]}\n")
    printed = command("run", "fight.yaml", "--trials", "5", "--jobs", "1", "--lang", "fr").stdout
    assert ["aucun" in printed, "{garde: 2}" in printed] == [True, True]
