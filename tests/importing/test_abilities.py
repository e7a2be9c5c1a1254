"""The abilities that a block brings, with its published figures or the library's."""

import textwrap
from pathlib import Path

import pytest

import sim
from sim.abilities.kits import name_key
from sim.scenario import Dropped, read_pasted
from sim.scenario.reading.published.powers import save_chance
from tests.importing.test_fields import imported
from tests.inputs.support import command, loaded, write

WYRM = """Fen Wyrm CR 6
NE Large dragon (cold)
Init +1; Senses darkvision 60 ft.
AC 19, touch 10, flat-footed 18
hp 68 (8d12+16); regeneration 3 (acid or fire)
Defensive Abilities ferocity; DR 5/magic; Immune sleep, poison; Resist electricity 5, sonic 15
Melee bite +12 (2d6+5 plus grab), sting +12 (1d6+5 plus poison)
Special Attacks breath weapon (30-ft. cone, 6d8 cold damage, Reflex DC 16 half, usable every 1d3 rounds),
constrict (2d6+7), pounce
Str 21, Dex 12, Con 15, Int 6, Wis 11, Cha 7
SPECIAL ABILITIES
Poison (Ex) Sting—injury; save Fort DC 18; frequency 1/round for
4 rounds; effect 1d3 Con; cure 1 save.
Mire (Su) It walks on mud, and has DR 20/epic in its dreams.
"""
VOUIVRE = """Fen Wyrm FP 6
Dragon (froid) de taille G, NM
Init +1 ; Sens vision dans le noir 18 m
CA 19, contact 10, pris au dépourvu 18
pv 68 (8d12+16) ; régénération 3 (acide ou feu)
Capacités défensives férocité ; RD 5/magie ; Immunités sommeil, poison ; Résistances électricité 5, son 15
Corps à corps morsure, +12 (2d6+5 et étreinte), dard, +12 (1d6+5 et poison)
Attaques spéciales bond, constriction (2d6+7), souffle (cône de 9 m, 6d8 points de dégâts de froid,
Réflexes DD 16 pour 1/2 dégâts, utilisable tous les 1d3 rounds)
For 21, Dex 12, Con 15, Int 6, Sag 11, Cha 7
Capacités spéciales
Poison (Ext). Dard — blessure ; JS Vig DD 18 ; fréquence 1/round pendant 4 rounds ; effet 1d3 Con.
"""
POWERS = [
    {
        "like": "venom",
        "save": 0.5,
        "rounds": "4",
        "give": {"like": "poisoned", "damage": "1d3"},
        "chance": 0.5,
    },
    {"like": "grab", "chance": 0.5},
    {"like": "constrict", "damage": "2d6+7"},
    {"like": "breath", "damage": "6d8", "type": "cold", "save": 0.6, "recharge": "1d3"},
    "ferocity",
]
DEFENCES = [
    {"like": "damage_reduction", "soak": 5, "unless": {"against": ["magical"]}},
    {"like": "regeneration", "heal": 3, "unless": {"took": ["acid", "fire"]}},
    {"name": "sleep immunity", "saves": 1, "if": {"against": "sleep"}},
    "poison_immunity",
    {"like": "electricity_resistance", "soak": 5},
    {"name": "sonic resistance 15", "like": "fire_resistance", "if": {"against": "sonic"}, "soak": 15},
    "cold_immunity",
    "fire_vulnerability",
]


def abilities(**fields):
    return imported(**fields).outfit.keys.get("abilities", [])


@pytest.mark.parametrize(("text", "dropped"), [(WYRM, ["pounce", "Mire"]), (VOUIVRE, ["bond"])])
def test_published_figures_are_used_and_the_others_marked(text, dropped):
    [wyrm] = read_pasted(text).creatures
    assert wyrm.outfit.keys == {"abilities": [*POWERS, *DEFENCES]}
    assert wyrm.outfit.assumed == {
        "grab": ["save", "rounds", "attack", "defence"],
        "breath": ["count"],
        "ferocity": ["uses", "heal"],
    }
    assert wyrm.dropped == [(Dropped.SPECIAL, each) for each in dropped]
    assert wyrm.v1.keys().isdisjoint({"soak", "regeneration"})


@pytest.mark.parametrize(
    ("title", "text", "expected"),
    [
        ("SA", "Improved grab, poison use, hold breath", ["grab"]),
        ("SA", "constrict 1d6+2 plus 1d4 acid", ["grab", {"like": "constrict", "damage": "1d6+1d4+2"}]),
        ("SA", "paralysis (1d4+1 rounds, DC 13)", [{"like": "paralysis", "save": 0.55, "rounds": "1d4+1"}]),
        ("SA", "regard paralysant, absorption d’énergie", ["paralysis", "energy_drain"]),
        (
            "SA",
            "breath weapon (3/day, 2d6 acid)",
            [{"like": "breath", "damage": "2d6", "type": "acid", "uses": 3}],
        ),
        ("SA", "breath weapon (cone of sleep, DC 14)", []),
        ("SA", "sneak attack +3d6, rage", ["rage", {"like": "sneak_attack", "bonus_damage": "3d6"}]),
        ("SA", "bleed 2", [{"like": "bleed", "give": {"like": "bleeding", "damage": "2"}}]),
        (
            "SA",
            "energy drain (2 levels, DC 18)",
            [{"like": "energy_drain", "give": {"like": "drained", "attack": -2, "saves": -0.1}}],
        ),
        ("SQ", "immunity to petrification, fire, and energy drain", ["fire_immunity"]),
        ("SQ", "immunité contre le feu et l'acide", ["fire_immunity", "acid_immunity"]),
        ("SQ", "spell resistance 19, +2 turn resistance, résistance à la magie (12)", []),
        (
            "SQ",
            "résistance à l'acide (5), au froid (20)",
            [{"like": "acid_resistance", "soak": 5}, {"like": "cold_resistance", "soak": 20}],
        ),
        (
            "SQ",
            "cold and fire resistance 20",
            [{"like": "cold_resistance", "soak": 20}, {"like": "fire_resistance", "soak": 20}],
        ),
        (
            "SQ",
            "resistance to cold 5 immunity to fire",
            [{"like": "cold_resistance", "soak": 5}, "fire_immunity"],
        ),
        ("Special Abilities", "poison, trip", ["venom", "trip"]),
        ("Weaknesses", "vulnerable to cold, light sensitivity", ["cold_vulnerability"]),
        ("Size/Type", "Medium Outsider (Incorporeal)", ["incorporeal"]),
        ("Type", "Extérieur (intangible)", ["incorporeal"]),
        (
            "DR",
            "10/cold iron or good",
            [{"like": "damage_reduction", "soak": 10, "unless": {"against": ["cold iron", "good"]}}],
        ),
        (
            "RD",
            "10/argent et Bien",
            [
                {"like": "damage_reduction", "soak": 10, "unless": {"against": ["silver"]}},
                {
                    "like": "damage_reduction",
                    "soak": 10,
                    "if": {"against": ["silver"]},
                    "unless": {"against": ["bien"]},
                },
            ],
        ),
    ],
)
def test_each_trait(title, text, expected):
    assert abilities(**{title: text}) == expected


def test_they_are_the_same_on_a_page_of_any_width():
    for width in range(30, 100):
        text = "\n".join(textwrap.fill(line, width) for line in WYRM.splitlines())
        assert read_pasted(text).creatures[0].outfit.keys == {"abilities": [*POWERS, *DEFENCES]}, text


def test_a_nested_list_brings_them_too():
    [asp] = read_pasted(
        """- name: Asp
  stats: {hp: 9, ac: 12}
  attacks: [{name: bite, bonus: 3, damage: 1d4, special: poison}]
  resistances: {fire: 5}
  special_abilities: [{name: Hiss, description: Loud.}, {name: Poison, type: Ex, description: DC 14}]"""
    ).creatures
    assert asp.outfit.keys["abilities"] == [
        {"like": "venom", "save": 0.5},
        {"like": "fire_resistance", "soak": 5},
    ]


def test_what_nothing_gets_past_is_a_plain_key():
    asp = imported(SQ="damage reduction 5/—, fast healing 2")
    assert (asp.v1["soak"], asp.v1["regeneration"], asp.outfit.keys) == (5, 2, {})


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("rage 2/day", "rage (2/day)"),
        ("constrict (3d6 plus withering)", "constrict (plus withering)"),
        ("constrict 1d6+2 or 1d8+3", "constrict (or 1d8+3)"),
        ("energy drain (1 level, DC 14)", "energy_drain (DC 14)"),
    ],
)
def test_a_detail_that_is_not_played_is_named(text, left):
    assert (Dropped.DETAIL, left) in imported(SA=text).dropped


def test_two_damage_reductions_do_not_add_up():
    asp = imported(SQ="DR 10/magic, DR 5/—")
    assert ("soak" in asp.v1, len(asp.outfit.keys["abilities"])) == (False, 1)
    assert (Dropped.SPECIAL, "DR 5/-") in asp.dropped


def test_the_undead_are_tagged():
    for fields in ({"SQ": "undead traits"}, {"Type": "Mort-vivant de taille M"}):
        assert imported(**fields).outfit.keys["tags"] == ["undead"]


def test_what_stops_regeneration_is_published_or_assumed():
    assert imported(SQ="regeneration 5").outfit.assumed == {"regeneration": ["took"]}
    described = {"SQ": "regeneration 5", "Special Abilities": "Regeneration (Ex): Cold harms it for good."}
    assert abilities(**described) == [{"like": "regeneration", "heal": 5, "unless": {"took": ["cold"]}}]


@pytest.mark.parametrize(
    ("dc", "level", "bonus"), [(13, 0, 3), (18, 6, 7), (25, 15, 13), (5, 9, 9), (40, 3, 5)]
)
def test_a_dc_is_the_chance_of_a_typical_hero(dc, level, bonus):
    saved = [die == 20 or (die > 1 and die + bonus >= dc) for die in range(1, 21)]
    assert save_chance(dc, level) == sum(saved) / 20


def kit_of(bestiary):
    [encounter] = loaded(
        {"include": bestiary, "encounters": {"name": "x", "party": "warrior", "foes": "Fen Wyrm"}}
    )
    assert encounter.foes[0].unplayed == ()
    return encounter.foes[0].kit


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("out", ["b.yaml", "b.csv", "b.xlsx"])
def test_the_bestiary_that_is_written_has_them(out, lang):
    sim.import_bestiary(text=WYRM, out=out, lang=lang)
    kit = kit_of(out)
    [breath] = [each.ability for each in kit.own if each.ability.when == "action"]
    assert (len(kit.own), str(breath.damage), breath.save, breath.count) == (13, "6d8", 0.6, 3)
    assert "1d3" in [str(each.ability.damage) for each in kit.gifts]
    guarded = {
        name_key(name) for each in kit.own for name in getattr(getattr(each.ability, "if"), "against", ())
    }
    assert {"sleep", "sonic"} <= guarded
    if lang == "en" and out != "b.xlsx":
        assert "breath (count)" in Path(out).read_text("utf-8")


def test_no_abilities_gives_plain_blocks():
    assert command("import", str(write(WYRM, "a.txt")), "--no-abilities", "--out", "b.yaml").exit_code == 0
    assert kit_of("b.yaml").own == ()
    [wyrm] = read_pasted(WYRM, abilities=False).creatures
    assert (wyrm.v1["soak"], wyrm.v1["regeneration"]) == (5, 3)
    assert {"poison", "ferocity", "constrict (2d6+7)"} <= {text for _kind, text in wyrm.dropped}


@pytest.mark.parametrize(
    ("trait", "abilities"),
    [
        ("paralysis (2 rounds, elves are immune)", [{"like": "paralysis", "rounds": "2"}]),
        ("paralysie (2 rounds, les elfes sont immunisés)", [{"like": "paralysis", "rounds": "2"}]),
        ("swallow whole (2d6 acid, AC 15, DR 5/silver, 12 hp)", None),
        ("breath weapon (15-ft. cone, 2d6 rounds of nausea)", None),
        (
            "résistance à l'acide, au froid et au feu (20)",
            [{"like": f"{each}_resistance", "soak": 20} for each in ("acid", "cold", "fire")],
        ),
        (
            "regeneration 5 (good weapons and spells, armes d'argent)",
            [{"like": "regeneration", "heal": 5, "unless": {"took": ["good", "silver"]}}],
        ),
    ],
)
def test_a_word_counts_for_the_trait_that_it_belongs_to(trait, abilities):
    assert imported(SQ=trait).outfit.keys.get("abilities") == abilities
