"""Abilities in files: how they are defined, listed, changed and refused."""

from pathlib import Path

import pytest

import sim
from sim.scenario import Overlay, Scenario, Selection
from sim.scenario.reading.documents import ABILITIES
from tests.inputs.support import faults, loaded, only_fault, write

WEB = """\
abilities:
  sick: {when: end, type: poison, damage: 1d4}
  sting: {when: hit, to: other, save: 0.4, give: sick, rounds: 3}
  keen: {attack: 1, if: {life_below: 0.5}}
creatures:
  ann: {v1: {combat: 5, hp: 20, damage: 1d8}, v2: {attribute: 3, skill: 4}}
  spider: {abilities: [sting], tags: [vermin], v1: {combat: 4, hp: 12}, v2: {kind: demi_boss, ddm: 2}}
encounters:
  - name: web
    party: ann
    foes: spider
"""


def kit(source, side="foes", **selection):
    return getattr(loaded(source, **{"system": "v1", **selection})[0], side)[0].kit


def names(found):
    return [each.name for each in found.own]


def test_a_creature_has_its_own_then_its_blocks_then_its_sides():
    text = WEB.replace("hp: 12}", "hp: 12, abilities: [keen, Sting]}") + "house_rules: {foes: sick}\n"
    assert names(kit(text)) == ["sting", "keen", "sick"]
    assert names(kit(text, system="v2")) == ["sting", "sick"]
    assert (kit(text).tags, names(kit(text, "party"))) == (("vermin",), [])


def test_an_encounters_house_rules_replace_the_files_for_that_side():
    text = (
        WEB + "    allies: guard\n    house_rules: {party: [sick]}\nhouse_rules: {party: keen, foes: keen}\n"
    )
    assert [names(kit(text, side)) for side in ("party", "allies", "foes")] == [
        ["sick"],
        ["sick"],
        ["sting", "keen"],
    ]
    assert names(kit(text.replace("[sick]}\nh", "[]}\nh"), "party")) == []


def test_french_reads_as_english():
    french = WEB.replace("abilities", "aptitudes").replace("tags", "étiquettes")
    french = french.replace(
        "when: hit, to: other, save: 0.4, give: sick",
        "quand: touche, cible: autre, sauvegarde: 40 %, donne: SICK",
    )
    assert kit(french + "règles_maison: {ennemis: keen}") == kit(WEB + "house_rules: {foes: keen}")


def test_gifts_come_in_the_order_of_their_definitions():
    found = kit(WEB.replace("give: sick", "give: [keen, sick]"))
    assert [each.name for each in found.gifts] == ["sick", "keen"]
    assert found.gifts[0].place == kit(WEB).gifts[0].place


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("[{like: sting, save: 0.1}]", "sting (spider)"),
        ("[{name: bite, like: sting, save: 0.1}]", "bite"),
        ("{bite: {like: sting, save: 0.1}}", "bite"),
        ("{when: hit, to: other, save: 0.1, give: {when: end, damage: 1d4}}", "spider (1)"),
    ],
)
def test_an_ability_written_in_place_has_a_name_that_paths_reach(written, name):
    text = WEB.replace("[sting]", written)
    [(found, ability, _place)] = kit(text).own
    assert (found, ability.save, str(kit(text).gifts[0].ability.damage)) == (name, 0.1, "1d4")
    assert kit(text, overrides={f"abilities.{name}.save": 0.9}).own[0].ability.save == 0.9


def test_an_ability_written_in_place_does_not_take_over_a_name_that_others_list():
    text = WEB.replace("[sting]", "[{name: rage, attack: 3}]")
    assert kit(text).own[0].ability.attack == 3
    only_fault(text.replace("hp: 20,", "hp: 20, abilities: Rage,"), "fight.yaml:7", "fight.yaml:6")


def test_house_rules_may_be_written_in_place():
    assert kit(WEB + "    house_rules: {party: {attack: 2}}\n", "party").own[0].ability.attack == 2
    assert kit(WEB + "house_rules: {party: [{attack: 3}]}\n", "party").own[0].ability.attack == 3


def test_a_file_builds_on_its_includes_and_on_the_library():
    write(WEB.partition("encounters")[0], "base.yaml")
    text = "include: base.yaml\nabilities: {Sting: {like: sting, save: 0.2}}\n"
    text += "creatures: {queen: {like: spider, v1: {hp: 40}}}\n"
    queen = kit(text + "encounters: [{name: a, party: ann, foes: queen}]")
    assert (queen.tags, queen.own[0].ability.save, queen.own[0].ability.give) == (("vermin",), 0.2, ("sick",))
    ours = next(iter(ABILITIES.built_in))
    assert names(kit(WEB.replace("[sting]", f"[{ours}]"))) == [ours]
    redefined = WEB.replace("[sting]", f"[{ours}]").replace("keen", ours)
    assert kit(redefined).own[0].ability.attack == 1


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[sting]", "[stnig]", ["fight.yaml:7", "'sting'"]),
        ("give: sick", "give: sicck", ["fight.yaml:3", "'sick'"]),
        ("when: hit", "when: hits", ["fight.yaml:3", "abilities.sting.when", "'hit'"]),
        ("life_below", "life_bellow", ["fight.yaml:4", "'life_below'"]),
        ("life_below: 0.5", "critical: true", ["fight.yaml:4", "abilities.keen.if.critical"]),
        ("attack: 1", "like: kene", ["fight.yaml:4", "'keen'"]),
        ("damage: 1d4", "damage: 1-4", ["fight.yaml:2", "1d4"]),
        ("[sting]", "[{name: keen, attack: 5}]", ["fight.yaml:7", "twice"]),
        ("[sting]", "[{like: venom, when: end}]", ["fight.yaml:7", "abilities.venom (spider).to"]),
        ("[sting]", str(["sting"] * 101), ["fight.yaml:7", "limit of 100"]),
        ("encounters:", "house_rules: {party: kean}\nencounters:", ["fight.yaml:8", "'keen'"]),
        ("hp: 20,", "hp: 20, abilities: kean,", ["fight.yaml:6", "ann.v1.abilities", "'keen'"]),
        ("encounters:", "  idle: {like: ann, abilities: kean}\nencounters:", ["fight.yaml:8", "'keen'"]),
    ],
)
def test_a_fault_is_located(old, new, words):
    only_fault(WEB.replace(old, new), *words)


def test_a_cycle_of_like_is_refused_and_one_of_gifts_is_not():
    assert "cycle" in faults(WEB.replace("attack: 1", "like: b}\n  b: {like: keen"))[0]
    assert len(kit(WEB.replace("damage: 1d4", "give: sting")).gifts) == 2


def test_a_long_chain_of_gifts_is_past_the_limit():
    chain = "".join(f"  g{step}: {{when: end, give: g{step + 1}}}\n" for step in range(150)) + "  g150: {}\n"
    only_fault(WEB.replace("creatures:", chain + "creatures:").replace("[sting]", "g0"), "limit of 100")


def test_a_name_in_a_sheet_that_nothing_defines_is_kept_apart():
    write("name;abilities;v1.combat;v1.hp\nbat;Keen, Vol plané;1;4\n", "bats.csv")
    [bat] = loaded("include: bats.csv\n" + WEB.replace("foes: spider", "foes: bat"))[0].foes
    assert (names(bat.kit), bat.unplayed) == (["keen"], ("Vol plané",))


@pytest.mark.parametrize(
    ("overrides", "old", "new"),
    [
        ({"abilities.sting.save": "20%"}, "save: 0.4", "save: 0.2"),
        ({"aptitudes.Sting.sauvegarde*": 3}, "save: 0.4", "save: 1"),
        ({"abilities.sting.chance-": 0.25}, "save: 0.4", "save: 0.4, chance: 0.75"),
        ({"abilities.sick.damage+": 2}, "1d4", "1d4+2"),
        ({"abilities.keen.if.life_below": 0.2, "spider.abilities": "keen"}, None, None),
        ({"every_foe.tags": "undead"}, "vermin", "undead"),
        ({"house_rules.foes": "keen"}, "[sting]", "[sting, keen]"),
    ],
)
def test_set_is_as_good_as_an_edit(overrides, old, new):
    edited = WEB.replace(old, new) if old else WEB.replace("0.5", "0.2").replace("[sting]", "keen")
    assert kit(WEB, overrides=overrides) == kit(edited) != kit(WEB)


def test_a_path_to_an_ability_that_nobody_has_is_refused():
    only_fault(WEB, "--set", "no creature", overrides={"abilities.keen.attack": 2})
    only_fault(WEB, "'sting'", overrides={"abilities.stnig.save": 0.2})
    only_fault(WEB + "    sweep: {abilities.keen.attack: 1..2}\n", "fight.yaml:12", "no creature")


def test_a_sweep_reaches_a_number_and_a_list():
    points = loaded(
        WEB + "    sweep: {abilities.sting.save: [0.1, 50%], ann.abilities: [[], keen]}\n", system="v2"
    )
    assert [
        (*each.point.values(), each.foes[0].kit.own[0].ability.save, names(each.party[0].kit))
        for each in points
    ] == [
        (0.1, "none", 0.1, []),
        (0.1, "keen", 0.1, ["keen"]),
        (0.5, "none", 0.5, []),
        (0.5, "keen", 0.5, ["keen"]),
    ]


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        ("abilities: {sting: {save: 0.2}}", "save: 0.4", "save: 0.2"),
        ("abilities: {sick: {when: end, damage: 2}}", "type: poison, damage: 1d4", "damage: 2"),
        (
            "creatures: {spider: {abilities: [{name: big, defence: 2}]}}",
            "[sting]",
            "[{name: big, defence: 2}]",
        ),
        ("house_rules: {foes: keen}", "[sting]", "[sting, keen]"),
    ],
)
def test_a_file_of_changes_is_as_good_as_an_edit(change, old, new):
    [before] = loaded(WEB, system="v1")
    [changes] = Overlay(write(change, "change.yaml")).apply([before])
    assert before.template.build(changes).foes[0].kit == kit(WEB.replace(old, new))


def test_made_up_fights_keep_abilities_and_house_rules():
    files = [
        write(WEB + "    house_rules: {party: keen}\n"),
        write("abilities: {x: {soak: 1}}\ncreatures: {crab: {like: orc, abilities: x}}", "more.yaml"),
    ]
    scenario = Scenario.open(files, Selection())
    fight = (
        scenario.grounds(scenario.written[0])["v1"]
        .with_sides({"warrior": 1}, {"spider": 2, "crab": 1})
        .build()
    )
    assert [names(each.kit) for each in fight.members] == [["keen"], ["sting"], ["x"]]
    Path("more.yaml").write_text("abilities: {keen: {soak: 1}}")
    with pytest.raises(sim.ScenarioError, match="twice"):
        Scenario.open(files, Selection()).grounds()


def test_a_rest_has_dice_and_heals():
    text = WEB.replace(
        "foes: spider", "fights: [{foes: spider}, {repos: {dés: 2d6, soins: oui}}, {foes: spider}]"
    )
    rest = loaded(text, overrides={"fights.2.rest.dice+": 1})[0].steps[1].rest
    assert (str(rest.dice), rest.heals) == ("2d6+1", True)


def test_sensitivity_and_solve_reach_every_number():
    quick = {"system": "v1", "trials": 20, "jobs": 1}
    tried = set(sim.sensitivity(write(WEB + "house_rules: {party: keen}"), **quick)["change"])
    assert {each.removeprefix("abilities.") for each in tried if each.startswith("abilities.")} == {
        "sting.save +0.1",
        "sting.rounds +1",
        "sick.damage +1",
        "keen.attack +1",
        "keen.if.life_below +0.1",
    }
    solved = sim.solve(write(WEB), vary="abilities.sting.save=0.25", target="win_rate=0.5", **quick)
    assert list(solved["value"]) == [0.25]


def test_an_ability_changes_the_figures_alike_by_every_road():
    quick, path = {"system": "v1", "trials": 300, "jobs": 1}, "abilities.sick.damage"
    edited = sim.run(write(WEB.replace("1d4", "3d6"), "edited.yaml"), **quick)["life_lost"][0]
    swept = sim.run(write(WEB + f"    sweep: {{{path}: [1d4, 3d6]}}\n", "swept.yaml"), **quick)["life_lost"]
    assert (
        swept[0] < swept[1] == edited == sim.run(write(WEB), overrides={path: "3d6"}, **quick)["life_lost"][0]
    )
    by_file = sim.compare(write(WEB), vs_file=write("abilities: {sick: {damage: 3d6}}", "vs.yaml"), **quick)
    assert by_file.equals(sim.compare(write(WEB), vs={path: "3d6"}, **quick))
    gap = by_file.set_index("metric")["difference"]["life_lost"]
    assert gap == pytest.approx(swept[1] - swept[0])
