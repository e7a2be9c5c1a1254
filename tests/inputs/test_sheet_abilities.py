"""Abilities and gear in sheets, read and written."""

import json
from pathlib import Path

import pytest

import sim
from sim.errors import collected_warnings
from tests.inputs.support import command, fights, loaded, only_fault, write
from tests.inputs.test_plain_sheets import duel
from tests.inputs.test_sheets import as_csv, workbook

RAT = "Nom;Combat;PV;{}\nc0;1;4;{}"


def foe(sheet):
    return loaded(duel(sheet))[0].foes[0]


def names(member):
    return [each.name for each in member.kit.own]


@pytest.mark.parametrize("title", ["Aptitudes", "Dons", "Capacités", "Abilities", "Feats", "Dons (V1)"])
def test_a_column_lists_abilities_by_any_of_their_names(title):
    rat = foe(write(RAT.format(title, "Poison, attaque sournoise, Cri strident"), "a.csv"))
    assert (names(rat), rat.unplayed) == (["venom", "sneak_attack"], ("Cri strident",))


def test_several_columns_add_up():
    rat = foe(write(RAT.format("Dons;Capacités;Étiquettes", "rage;[souffle];mort-vivant, bête"), "a.csv"))
    assert (names(rat), rat.kit.tags) == (["rage", "breath"], ("mort-vivant", "bête"))


def test_blocks_under_that_title_are_still_specials():
    rat = foe(write(RAT.format("Capacités", "[{nom: choc, dommages: 2d6}]"), "a.csv"))
    assert ([each.name for each in rat.creature.specials], names(rat)) == (["choc"], [])


DEFINED = {
    "toile": {"when": "hit", "to": "other", "save": 0.4, "give": "englué", "rounds": 2},
    "englué": {"attack": -2},
    "os": {"if": {"against": "perforant", "life_below": 0.5}, "taken": 0.5},
    "furie": {"like": "rage", "unless": {"has": "englué"}},
}
TAB = [
    [
        "Quand",
        "Cible",
        "Sauvegarde",
        "Donne",
        "Durée",
        "Attaque",
        "Si contre",
        "si.vie_sous",
        "Subis",
        "Comme",
        "Sauf si",
    ],
    ["touche", "autre", "40 %", "englué", 2],
    [*[None] * 5, -2],
    [*[None] * 6, "perforant", 0.5, 0.5],
    [*[None] * 9, "rage", "possède: englué"],
]


@pytest.mark.parametrize(("first", "tab"), [("Aptitude", "Feuil2"), ("Nom", "Dons"), ("Don", None)])
def test_a_table_defines_abilities(first, tab):
    creatures = [["Nom", "Combat", "PV", "Dons"], ["c0", 1, 4, "Toile, os, furie"]]
    rows = [[name, *row] for name, row in zip([first, *DEFINED], TAB, strict=True)]
    book = workbook(creatures)
    sheet = book.create_sheet(tab)
    for row in rows:
        sheet.append(row)
    book.save("a.xlsx")
    source = "a.xlsx" if tab else write(as_csv([*creatures, [], *rows]), "a.csv")
    rat = {"abilities": ["toile", "os", "furie"], "v1": {"combat": 1, "hp": 4}}
    assert fights(duel(source)) == fights(duel([], abilities=DEFINED, creatures={"c0": rat}))


def test_a_tab_of_feats_in_prose_still_loads():
    book = workbook([["Nom", "Combat", "PV", "Dons"], ["c0", 1, 4, "Vigilance"]])
    book.create_sheet("Dons").append(["Nom", "Type", "Description"])
    book["Dons"].append(["Vigilance", "général", "+2 en Perception"])
    book.save("a.xlsx")
    assert foe("a.xlsx").unplayed == ("Vigilance",)


@pytest.mark.parametrize(
    ("title", "cell", "words"),
    [("Sauvegarde", "150 %", ["row 5, column Sauvegarde", "share"]), ("Sauvgarde", "0,5", ["row 4", "save"])],
)
def test_a_bad_definition_is_located(title, cell, words):
    text = (
        RAT.format("Dons", "toile") + f"\n\nDon;Quand;Cible;Dommages;{title}\ntoile;touche;autre;1d4;{cell}"
    )
    only_fault(duel(write(text, "a.csv")), *words)


GAME = """\
v1:
  weapons: {longsword: 1d10, fouet: {damage: 1d3+1, one_handed_sword: yes}}
  ranged_weapons: {dard: {damage: 1d4, increment: 7.5, thrown: yes}}
  armors: {chainmail: {max_dex: none}, écorce: {bonus: 3, max_dex: 1}}
  shields: {small: 3}
abilities:
  toile: {when: hit, to: other, except: undead, type: soie, save: 0.4,
    give: [englué, poisoned], rounds: 1d4, help: Elle colle.}
  englué: {attack: -2, bonus_damage: -1, unless: {has: [rage, "a b"], life_below: 0.25}}
  rage: {like: rage, attack: 2}
  vampire: {when: kill, heal: dealt, recharge: fight}
  marque: {}
creatures:
  ann:
    abilities: [rage, marque, {like: breath, count: 2}]
    v1: {combat: 5, hp: 20, dex: 20, weapon: longsword, armor: chainmail, shield: small, ranged: dard}
    v2: {attribute: 3, skill: 4}
  bob:
    tags: [undead, bête]
    abilities: [toile]
    v1: {combat: 3, hp: 9, weapon: fouet, armor: écorce, abilities: [vampire]}
    v2: {kind: boss, ddm: 1, hp: 9}
"""


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("out", ["out.csv", "out.xlsx", "out.yaml"])
def test_an_exported_bestiary_fights_as_its_source_does(out, lang):
    def figures(include):
        source = {
            "include": include,
            "encounters": {"name": "x", "party": "ann", "foes": "bob", "v1": {"approach": [20]}},
        }
        return sim.run(source, trials=200, jobs=1).drop(columns="file").to_dict(), sim.bestiary(
            include, show="abilities", lang=lang
        )["v1"].tolist()

    sim.bestiary(write(GAME, "game.yaml"), out=out, lang=lang)
    with collected_warnings() as found:
        assert figures(Path(out)) == figures(Path("game.yaml"))
    assert found == []


def test_the_library_is_listed_with_its_help():
    listed = sim.bestiary(show="abilities", lang="fr").set_index("ability")
    assert listed.loc["fireball", "french"] == "boule de feu"
    assert listed["help"].str.len().min() > 0
    assert listed.loc["rage", "v1"] != listed.loc["rage", "v2"]


@pytest.mark.parametrize("other", ["Immunité (poison, sommeil, peur)", "Immunité : poison, sommeil"])
def test_what_a_name_lists_is_not_given_to_the_creature(other):
    rat = foe(write(RAT.format("Dons", f"rage / férocité, {other}"), "a.csv"))
    assert (names(rat), rat.unplayed) == (["rage", "ferocity"], (other,))


def test_a_passive_trigger_is_not_read_as_the_active_one():
    sheet = RAT.format("Dons", "épines") + "\n\nAptitude;Quand;Cible;Dommages\népines;Touché;autre;1d4"
    only_fault(duel(write(sheet, "a.csv")), "hit | hurt")


def test_a_list_may_have_a_line_for_each_name():
    rat = foe(write(RAT.format("Dons;Étiquettes", '"Rage\nFérocité";"bête\nmort-vivant"'), "a.csv"))
    assert (names(rat), rat.kit.tags) == (["rage", "ferocity"], ("bête", "mort-vivant"))


def test_a_replay_says_what_each_fighter_plays_and_does_not():
    scenario = write(json.dumps(duel(str(write(RAT.format("Dons", "Rage, Cri"), "a.csv")))))
    told = command("replay", str(scenario)).output
    assert "hp 4, abilities rage / Cri (not played))" in told
    assert "“Cri” (c0)" in told
