"""Each field of a stat block, as books write it and as people mistype it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.dice.notation import parse_dice
from sim.scenario import Changed, Dropped, read_pasted
from tests.importing.test_layouts import BLOCKS
from tests.inputs.support import loaded

USUAL = {"HP": "9", "AC": "12", "Attack": "bite +1 (1d4)"}
repeatable = settings(derandomize=True, deadline=None, max_examples=120, database=None)


def imported(**fields):
    given = USUAL | fields
    [creature] = read_pasted(
        "\t".join(["Name", *given]) + "\n" + "\t".join(["Asp", *given.values()])
    ).creatures
    return creature


def brief(block):
    """Each blow as `bonus damage`, and a shot after a bar."""
    blows = ", ".join(f"{block['combat'] - each['penalty']} {each['damage']}" for each in block["attacks"])
    return blows + (" | {skill} {damage}".format(**block["ranged"]) if "ranged" in block else "")


@pytest.mark.parametrize(
    ("text", "hp"),
    [
        ("4d8+11 (29 hp)", 29),
        ("29 (4d8+11)", 29),
        ("4d8+11", 29),
        ("4D8 + 11 (31)", 31),
        ("3d8", 13),
        ("29.0", 29),
        ("1d4–3", 1),
        ("1/4 d8", 1),
        ("½ d10", 2),
        ("3d8+6 plus 2d10+4", 34),
        ("4 DV (29 pv)", 29),
        ("29 (4 HD; 2d8+2d10+9)", 29),
        ("52d20+468 (1,014 hp)", 1014),
        ("1 014 pv", 1014),
        ("22 each (4d8+4)", 22),
    ],
)
def test_hit_points(text, hp):
    assert imported(HP=text).v1["hp"] == hp


@pytest.mark.parametrize(
    ("text", "blows"),
    [
        ("Greatclub +16/+11 melee (2d8+10)", "16 2d8+10, 11 2d8+10"),
        ("+2 keen glaive +13/+8 (1d10+6/17–20/×3)", "13 1d10+6, 8 1d10+6"),
        ("épée longue +1, +12/+7 (1d8+5/19-20)", "12 1d8+5, 7 1d8+5"),
        ("épée à deux mains de maître, +7/+2 (2d6+4/19-20)", "7 2d6+4, 2 2d6+4"),
        ("épée à 2 mains (+7 corps à corps, 2d6+4)", "7 2d6+4"),
        ("fléau à trois têtes +7 (1d10+4), jusqu'à 2 griffes +2 (1d4)", "7 1d10+4, 2 1d4, 2 1d4"),
        ("cat o' nine tails +5 (1d4), 2H sword +5 (2d6), 2 handed axe +5 (1d12)", "5 1d4, 5 2d6, 5 1d12"),
        ("morsure +14 (1d8+7 et 2d6 d’acide)", "14 1d8+2d6+7"),
        ("épée longue +1 +12/+7 (1d8+5, 19-20/x2)", "12 1d8+5, 7 1d8+5"),
        ("épée longue +1 (+12/+7 corps à corps, 1d8+5/19–20)", "12 1d8+5, 7 1d8+5"),
        ("morsure +4 (1d8+1 et 1d6 feu)", "4 1d8+1d6+1"),
        ("morsure +4 (1d8+1/19-20 + 1d6 de feu + poison)", "4 1d8+1d6+1"),
        ("morsure +4 (1d8+1 plus 1d4 points de dégâts de Force)", "4 1d8+1"),
        ("morsure +4 (1d8 et affaiblissement temporaire de 1d4 points de Constitution)", "4 1d8"),
        ("bite +4 (1d8+1 plus 1d4 bleed and 1 negative level)", "4 1d8+1"),
        ("bite +4 (1d8+1 plus 1d6 force)", "4 1d8+1d6+1"),
        ("bite +4 (1d8+1 plus 1 fire)", "4 1d8+2"),
        ("bite +4 (1d8 plus burn [1d6, DC 12])", "4 1d8"),
        ("bite +4 (1d8 plus poison (DC 12) and 2d6 vs. good)", "4 1d8"),
        ("slam +4 (1d8 plus 1d6 fire or 1d6 cold)", "4 1d8+1d6"),
        ("sting +2 (1 plus poison)", "2 1"),
        ("tongue +9 touch (grab), bite +4 (1d6)", "4 1d6"),
        ("touch +6 (1d4 Wisdom drain); or dagger +3 (1d4)", "3 1d4"),
        ("spear +9/+4 (1d8+3), tail +2 (1d6+1)", "9 1d8+3, 4 1d8+3, 2 1d6+1"),
        ("deux griffes +3 (1d4) et morsure –2 (1d6)", "3 1d4, 3 1d4, -2 1d6"),
        ("griffes x2 +3 (1d4)", "3 1d4, 3 1d4"),
        ("2 +1 kukris +7 (1d4+2)", "7 1d4+2, 7 1d4+2"),
        ("1d4 thorns +3 melee (1d3)", "3 1d3, 3 1d3"),
        ("2 knives +3 melee (1d4+2, 1d4+1)", "3 1d4+2, 3 1d4+1"),
        ("2 claws +7 each (1d6+5)", "7 1d6+5, 7 1d6+5"),
        ("bite +5 (1d6), +1 dagger +3 (1d4+1)", "5 1d6, 3 1d4+1"),
        ("sword of ice and fire +5 (1d8)", "5 1d8"),
        ("sling +4 ranged (1d4) or club +1 melee (1d6)", "1 1d6 | 4 1d4"),
        ("composite bow (+3 Str bonus) +9/+4 ranged (1d8+3)", "9 1d8+3, 4 1d8+3 | 9 1d8+3"),
        ("arc composite (+3), +9 (1d8+3) ou hache +5 (1d8)", "5 1d8 | 9 1d8+3"),
        ("rayon (+5 contact à distance, 2d6) ou morsure (+2 contact au corps à corps, 1d4)", "2 1d4 | 5 2d6"),
        ("2 kukris +9/+9/+4 (1d4)", "9 1d4, 9 1d4, 4 1d4"),
        ("2 kukris +9/+4 (1d4)", "9 1d4, 4 1d4, 9 1d4, 4 1d4"),
        ("+1/+1 two-bladed sword +9/+7 (1d8)", "9 1d8, 7 1d8"),
        ("two bladed sword +9 (1d8)", "9 1d8"),
        ("Huge +3 iron maul +20 melee (4d6+9/3)", "20 4d6+9"),
        ("paire de cornes, +4 (1d4)", "4 1d4, 4 1d4"),
        ("up to 2 vines +4 (1d4)", "4 1d4, 4 1d4"),
        ("claws (2) +4 (1d4)", "4 1d4, 4 1d4"),
        ("épée +1 (argent), +12 (1d8)", "12 1d8"),
        ("lance +5 (10 ft. reach) (1d8)", "5 1d8"),
        ("bite +5 (1d6) plus poison, tail +0 (1d4)", "5 1d6, 0 1d4"),
        ("bite +5 (1d6) melee", "5 1d6"),
        ("bite +5 (1d6+2 (1d4 Con))", "5 1d6+2"),
        ("bite +5 (1d6+2+1d4 Con)", "5 1d6+2"),
        ("bite +5 (1d6+2 plus 1d6 fire on a critical hit)", "5 1d6+2"),
        ("2 coups +9 (2d6+12 plus 3d6 électricité/son et cécité/surdité)", "9 5d6+12, 9 5d6+12"),
        ("morsure +9 (4d8+13 / 19-20 plus étreinte)", "9 4d8+13"),
        ("faux +9 (2d6+11/15- 20)", "9 2d6+11"),
        # Slips.
        ("axe +5 (1d8+419-20)", "5 1d8+4"),
        ("axe +5 (1d819–20/x2)", "5 1d8"),
        ("axe +5 (1d8+4x3)", "5 1d8+4"),
        ("axe +5 (1d8+4 19-20x2)", "5 1d8+4"),
        ("axe +5 (1d8+4plus1d6 fire)", "5 1d8+1d6+4"),
        ("axe +14+9 +4 (1d8)", "14 1d8, 9 1d8, 4 1d8"),
        ("hache+1+14/+9 (1d8)", "14 1d8, 9 1d8"),
        ("axe +5 (1d8)orbite +3 (1d4)", "5 1d8"),
        ("hache +5 (1d8) ou2 griffes +3 (1d4)", "5 1d8"),
        ("axe +5melee(1d8)and2claws+3melee(1d4)", "5 1d8, 3 1d4, 3 1d4"),
        ("axe +5 1d8), bite +3 (1d4)", "5 1d8, 3 1d4"),
        ("bite+5 melee, (1D6 + 1)", "5 1d6+1"),
        ("bite + 5 (ld6+1", "5 1d6+1"),
        ("bite 5 (1d6+1)", "5 1d6+1"),
        ("bite +5 1d6+1", "5 1d6+1"),
        ("morsure +5, 1d6+1", "5 1d6+1"),
        ("morsure (1d6+1) +5", "5 1d6+1"),
        ("bite +5 (1d6+1) 2 claws +3 (1d4)", "5 1d6+1, 3 1d4, 3 1d4"),
        ("2griffes +3 (1d4)", "3 1d4, 3 1d4"),
        ("axe +5* (1d8+3*/3).", "5 1d8+3"),
        ("axe +5 (1d8+3 x3)", "5 1d8+3"),
        ("axe +5 (1d8+3/19?20)", "5 1d8+3"),
        ("axe &ndash;1 (1d8&minus;1)/x3", "-1 1d8-1"),
    ],
)
def test_attacks(text, blows):
    assert brief(imported(Attack=text).v1) == blows


@pytest.mark.parametrize(
    ("attacks", "damage", "blows"),
    [
        ("Bite +9 melee, 2 hooves +4 melee", "Hoof 1d4+2, bite 1d8+4", "9 1d8+4, 4 1d4+2, 4 1d4+2"),
        (
            "Heavy mace +3 melee; or heavy crossbow +1 ranged",
            "Heavy mace 1d8; heavy crossbow 1d10",
            "3 1d8 | 1 1d10",
        ),
        ("Bite +3 melee", "Bite 1d6 and 1d4 fire", "3 1d6+1d4"),
        ("2 griffes (+4 corps à corps)", "2 griffes (1d4+1)", "4 1d4+1, 4 1d4+1"),
        ("5", "1d6+2", "5 1d6+2"),
        ("+7/+2", "1d8+3/x3", "7 1d8+3, 2 1d8+3"),
    ],
)
def test_damage_given_apart(attacks, damage, blows):
    assert brief(imported(Attack=attacks, Damage=damage).v1) == blows


def test_a_swarm_fights_with_its_base_attack_bonus():
    swarm = imported(Attack="nuée (2d6 et poison)", BBA="+3")
    assert (brief(swarm.v1), Changed.SWARM in dict(swarm.dropped)) == ("3 2d6", True)


def test_a_swarm_with_no_base_attack_has_that_of_its_hit_dice():
    assert brief(imported(Attack="swarm (1d6)", HP="31 (7d8)").v1) == "5 1d6"


def test_what_is_not_understood_beside_the_essentials_is_dropped_and_quoted():
    asp = imported(Attack="bite +1 (1d4), constrict (1d6)", Init="?1")
    assert (brief(asp.v1), "initiative" in asp.v1) == ("1 1d4", False)
    assert [text for kind, text in asp.dropped if kind is Dropped.UNREAD] == [
        "initiative ?1",
        "constrict (1d6)",
    ]


@pytest.mark.parametrize(
    ("fields", "left"),
    [
        ({"HP": "9 or 14 when raging"}, "or 14 when raging"),
        ({"AC": "12 (+2 Dex) or 14 with a shield"}, "or 14 with a shield"),
        ({"AC": "12, touch 10 (16 with mage armor)"}, "(16 with mage armor)"),
        ({"Init": "+6/-14"}, "/-14"),
        ({"Abilities": "Str 10, Dex 12 or 16, Con 10"}, "or 16"),
        ({"Attack": "bite +1 (1d4+1+2)"}, "2"),
        ({"Attack": "bite +1 (1d4/1d6)"}, "1d6"),
        ({"Attack": "bite +1 vs. elves (1d4)"}, "vs elves"),
        ({"Attack": "bite +1", "Damage": "bite 1d4, tail 2d6"}, "tail 2d6"),
        ({"Full Attack": "2 claws +1 (1d3)"}, "bite +1 (1d4)"),
        ({"Attack 2": "tail +0 (1d3)"}, "tail +0 (1d3)"),
    ],
)
def test_what_is_left_of_a_field_is_named(fields, left):
    assert left in [text for _kind, text in imported(**fields).dropped]


TYPES, JOINTS = ["fire", "de froid"], ["plus", "and", "et", ",", ";", "+", "/", "or", "(", ")", "[", "]"]
WORDS = ["poison", "Con", "étreinte", "x3", "19-20", "7", "2d4", "vs.", "?", "-", "Ω"]


@settings(repeatable, max_examples=200)
@given(
    st.lists(st.sampled_from(TYPES + JOINTS + WORDS), max_size=6), st.sampled_from([" ", ""]), st.booleans()
)
def test_any_text_after_the_dice_is_read_or_reported(pieces, space, is_inside):
    tail = space + " ".join(pieces)
    try:
        asp = imported(Attack=f"bite +1 (1d8+5{tail})" if is_inside else f"bite +1 (1d8+5){tail}")
    except sim.ScenarioError as error:
        assert "1d8+5" in str(error)
        return
    swing, *further = asp.v1["attacks"]
    if further:  # `+ 7 2d4` is an attack
        assert {each["damage"][:3] for each in further} == {"2d4"}
        return
    dice, reported = parse_dice(swing["damage"]), " ".join(text for _kind, text in asp.dropped)
    if is_inside and not space and tail[:1].isdigit() and pieces[0] != "19-20":
        return  # `1d8+57` is another number
    reported += str(asp.outfit.keys).replace("venom", "poison").replace("grab", "étreinte")
    if "1d8+5" in reported:
        return  # they are conditional, or take no hit points
    faces = {faces: count for count, faces in dice.terms}
    added = {"2d4": faces.get(4, 0) / 2, "7": abs(dice.bonus - 5) / 7}
    assert (swing["penalty"], faces[8]) == (0, 1)
    for word in set(pieces) & set(WORDS) - {"-"}:
        assert word.strip(".") in reported or added.get(word) == pieces.count(word)
    assert all(count in range(pieces.count(word) + 1) for word, count in added.items())


def test_a_full_attack_that_only_refers_to_the_attack():
    assert brief(imported(**{"Full Attack": "as above"}).v1) == "1 1d4"


def test_a_mistyped_full_attack_is_not_lost():
    text = "Asp\nPV : 9\nCA : 12\nAttaque : dard +1 (1d4)\nAtatque à outrance : 2 dards +1 (1d4)"
    assert brief(read_pasted(text).creatures[0].v1) == "1 1d4, 1 1d4"
    assert brief(imported(**{"Full Atack": "2 stings +1 (1d4)"}).v1) == "1 1d4, 1 1d4"


def test_a_second_line_of_attacks_is_named_as_dropped():
    [asp] = read_pasted("Asp\nhp 9\nAC 12\nMelee bite +1 (1d4)\nMelee tail +0 (1d3)").creatures
    assert (Dropped.OPTION, "tail +0 (1d3)") in asp.dropped


def test_attacks_past_the_limit_are_dropped_and_named():
    hydra = imported(Attack="999999 bites +5 (1d6)")
    assert (len(hydra.v1["attacks"]), Dropped.MANY in dict(hydra.dropped)) == (20, True)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"HP": "4 HD"}, "hit points"),
        ({"HP": "4d8?2"}, "hit points"),
        ({"HP": "200000"}, "limit"),
        ({"AC": "+4"}, "armour class"),
        ({"Dex": "+2"}, "is a bonus"),
        ({"Attack": "bite ?1 (1d4)"}, "no attack with a bonus to hit"),
        ({"Attack": "+1 dagger (1d4+1)"}, "no attack with a bonus to hit"),
        ({"Attack": "bite +1 (1d4?1)"}, "cannot be read"),
        ({"Attack": "bite +1 (1d84)"}, "cannot be read"),
        ({"Attack": "bite +1 (1d8 4)"}, "cannot be read"),
        ({"Attack": "bite +5 (1d6+1, 2 claws +3 (1d4)"}, "bracket"),
        ({"Attack": "touch +4 (1d6 Str)"}, "no hit points"),
        ({"Attack": "bite +1 (500d6)"}, "limit"),
        ({"Attack": "bite +1 (1d4), " * 100}, "limit"),
    ],
)
def test_what_cannot_be_read_is_not_guessed(fields, cause):
    with pytest.raises(sim.ScenarioError, match=f"'Asp' is skipped: .*{cause}"):
        imported(**fields)


LAYOUTS = [
    "{count} claws {bonus:+} melee ({damage}{extra})",
    "{count} griffes ({bonus:+} corps à corps, {damage}{extra})",
    "{count} griffes, {bonus:+} ({damage}{extra})",
]
ATTACKS = st.tuples(
    st.integers(1, 4),
    st.integers(-5, 40),
    st.builds(
        "{}d{}{}".format, st.integers(1, 9), st.integers(2, 20), st.sampled_from(["", "+3", "-1", "+19"])
    ),
    st.sampled_from(["", "/19–20", "/×3", " plus poison", " et étreinte", " plus 1d4 Con"]),
)


@repeatable
@given(
    st.lists(ATTACKS, min_size=1, max_size=4),
    st.sampled_from(LAYOUTS),
    st.sampled_from([", ", " and ", " et "]),
)
def test_any_attacks_read_back(attacks, layout, joint):
    text = joint.join(layout.format(count=n, bonus=b, damage=d, extra=e) for n, b, d, e in attacks)
    expected = ", ".join(
        f"{bonus} {damage}" for count, bonus, damage, _extra in attacks for _ in range(count)
    )
    assert brief(imported(Attack=text).v1) == expected


PIECES = st.sampled_from([*'()+-/,;:\n\t"d0', " or ", " et ", "99999", "1d6", "CR 1\n", "hp "]) | st.text(
    max_size=4
)


@repeatable
@given(
    st.sampled_from([path.read_text("utf-8") for path in sorted(BLOCKS.iterdir())]),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), PIECES), max_size=12),
)
def test_any_text_gives_creatures_that_load_or_a_cause(text, splices):
    for share, cut, piece in splices:
        at = int(share * len(text))
        text = text[:at] + piece + text[at + cut :]
    try:
        creatures = {each.name: {**each.outfit.keys, "v1": each.v1} for each in read_pasted(text).creatures}
    except sim.ScenarioError as error:
        assert all(fault.message for fault in error.faults)
    else:
        encounter = {"name": "x", "party": list(creatures), "foes": list(creatures), "system": "v1"}
        assert len(loaded({"creatures": creatures, "encounters": encounter})[0].foes) == len(creatures)
