"""Each fault is given once, with its file, its line, its value and what would be right."""

import pickle
from pathlib import Path

import pytest

import sim
from tests.inputs.support import CREATURES, DUEL, command, faults, only_fault, with_block, write

FIGHTER = "combat: 1, hp: 5, "


@pytest.mark.parametrize(
    ("block", "words"),
    [
        ("combat: 1, hpp: 5", ["'hpp'", "did you mean 'hp'"]),
        ("combat: 1, hps: 5", ["'hps'", "did you mean 'hp'"]),
        ("comabt: 1, hp: 5", ["'comabt'", "did you mean 'combat'"]),
        ("combat: 1, hp:5", ["'hp:5'", "space after the colon"]),
        ("combat: 1", ["'hp' is missing"]),
        ("combat: 1, hp: 0", ["cat.v1.hp", "'0'", "1 or more"]),
        *[
            (f"combat: 1, hp: {text}", [f"'{text}'", "whole number"])
            for text in (".nan", ".inf", "2.5", "12¹", "0x10", "1:30", "yes")
        ],
        ("combat: 1, hp: 1.200", ["'1.200'", "thousands"]),
        (FIGHTER + "hp: 6", ["'hp' is given twice"]),
        (FIGHTER + "PV: 6", ["'PV' is given twice"]),
        (FIGHTER + "weapon: longswrod", ["'longswrod'", "did you mean 'longsword'"]),
        (FIGHTER + "position: bakc", ["'bakc'", "did you mean 'back'"]),
        *[
            (FIGHTER + f"damage: {text}", [f"'{text}'", "1d8+2"])
            for text in ("1d0", "0d6", "2d", "1d6+", "1d6 2", "1e6", "1d8²", "1d6*2")
        ],
        (FIGHTER + "damage: ^7", ["'7'", "the choices are 1, 2"]),
        (FIGHTER + "damage: ^-3", ["'-3'"]),
        (FIGHTER + "ca: 3, armor: leather", ["ca and armor"]),
        (FIGHTER + "AC: 13, bouclier: small", ["ac and shield"]),
        (FIGHTER + "weapon: dagger, damage: 1d6", ["weapon and damage"]),
        (FIGHTER + "attacks: 2", ["'2'", "[1d6, 1d6]"]),
        (FIGHTER + "attacks: [{damge: 1d6}]", ["did you mean 'damage'"]),
        (FIGHTER + "position: back", ["needs a ranged weapon"]),
        (FIGHTER + "position: back, rangd: sling", ["did you mean 'ranged'"]),
        (FIGHTER + "ranged: {skill: 3}", ["needs a weapon or damage"]),
        (FIGHTER + "flee_below: 25", ["'25'", "0% to 100%"]),
        (FIGHTER + "flee_below: 0,25", ["'0,25'", "write 0.25"]),
        (FIGHTER + "flee_below: 12,5 %, ca: 2", ["write 12.5 %"]),
        (FIGHTER + "trade_attacks: maybe", ["'maybe'", "true or false"]),
        (FIGHTER + "ca: !!python/name:os.getcwd 3", ["tag", "!!python/name"]),
    ],
)
def test_v1_blocks(block: str, words: list[str]) -> None:
    only_fault(with_block(block), "fight.yaml:5:", *words)


@pytest.mark.parametrize(
    ("block", "words"),
    [
        ("kind: extra, ddm: 0", ["ddm", "'0'", "1 or more"]),
        ("kind: extra, ddn: 1", ["did you mean 'ddm'"]),
        ("knid: extra, ddm: 1", ["did you mean 'kind'"]),
        ("kind: etxra, ddm: 1", ["did you mean 'extra'"]),
        ("kind: extra, ddm: 1, hp: 5", ["cat.v2.hp", "kind extra has no such key"]),
        ("ddm: 1", ["kind hero has no such key"]),
        ("kind: boss, hp: 30", ["dice or ddm"]),
        ("kind: boss, hp: 30, dice: 5, damage: []", ["empty"]),
        ("kind: boss, hp: 30, dice: 5, specials: [{damage: 1d6}]", ["specials.1", "trigger"]),
    ],
)
def test_v2_blocks(block: str, words: list[str]) -> None:
    only_fault(with_block(block, "v2"), "fight.yaml:5:", *words)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("surprised: yes", ["'yes'", "party | foes"]),
        ("system: v3", ["'v3'", "v1 | v2"]),
        ("max_round: 5", ["did you mean 'max_rounds'"]),
        ("v1: {critcal: double}", ["did you mean 'critical'"]),
        ("v1: double", ["'double'", "expected keys"]),
        ("v1: {weapons: {Katana: 1d10, katana: 1d8}}", ["'katana' is given twice"]),
        ("v1: {armors: {robe: {bonsu: 1}}}", ["did you mean 'bonus'"]),
        ("v1: {hero_wars_ca: {high: 3}}", ["'high'", "whole number"]),
        ("v1: {approach: [30, 7,5]}", ["'7,5'", "write 7.5"]),
        ("v2: {mode: detailled}", ["did you mean 'detailed'"]),
        ("v2: {demi_boss_dice: -2}", ["'-2'", "0 | 2 | 3"]),
        ("v2: {rout_at: 0,5}", ["write 0.5"]),
        ("sweep: {foes.bob: 6..1}", ["'6..1'", "backward"]),
        ("sweep: {foes.bob: 1–6}", ["write 1..6"]),
        ("mode: detailed", ["put it under v2"]),
        ("sweep: {foes.bob: []}", ["empty"]),
        ("sweep: {foes.bob: [1, 2.5]}", ["'2.5'"]),
        ("sweep: {foes.bob: 0..2}", ["foes is empty"]),
        ("sweep: {foes.bobb: 1..2}", ["did you mean 'bob'"]),
        ("sweep: {foe.bob: 1..2}", ["did you mean 'foes.bob'"]),
        ("sweep: {ann.hp: 1..2}", ["did you mean 'ann.v1.hp'"]),
        ("sweep: {ann.v1.combta: 1..2}", ["did you mean 'combat'"]),
        ("sweep: {v1.armors.chainmial.bonus: 1..2}", ["did you mean 'chainmail'"]),
        ("sweep: {v1.shields.2: 1..2}", ["unknown name '2'"]),
        ("sweep: {goblin.v1.hp: 1..2}", ["'goblin' is not in this encounter"]),
        ("sweep: {ann.v1.hp: [5], ann.v1.pv: [6]}", ["given twice"]),
        ("sweep: {ann.v1.ca: [5], ann.v1.armor: [leather]}", ["ca and armor"]),
        ("sweep: {ann.v1.flee_below: [0,25]}", ["write 0.25"]),
        ("sweep: {ann.v1.flee_below: 0.1..0.5}", ["list the values"]),
        ("expect: {win_rate: 0.9..0.6}", ["backward"]),
        ("expect: {win_rate: [0.9, 0.6]}", ["[0.9, 0.6]", "backward"]),
        ("expect: {win_rate: 0.6-0.9}", ["0.6..0.9"]),
        ("expect: {win_rate: 0,6..0,9}", ["write 0.6..0.9"]),
        ("expect: {winrat: 0..1}", ["did you mean 'win_rate'"]),
        ("expect: {grade: hard..easy}", ["backward"]),
    ],
)
def test_encounter_keys(line: str, words: list[str]) -> None:
    only_fault(f"{DUEL}    {line}\n", "fight.yaml:8:", *words)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        *[(f"foes: {side}", ["foes is empty"]) for side in ("", "{}", "[]", "{bob: 0}")],
        ("foes: {bob: -1}", ["'-1'", "0 or more"]),
        ("foes: {bob: 1.5}", ["'1.5'", "whole number"]),
        ("foes: {bobb: 1}", ["'bobb'", "did you mean 'bob'"]),
        ("foes: {bob:2}", ["space after the colon"]),
        ("foes: {bob: 1, BOB: 2}", ["given twice"]),
        *[(f"foes: {side}", ["{goblin: 3, wolf: 1}"]) for side in ("3 bob", "bob x3", "bob, goblin")],
        ("fose: {bob: 1}", ["did you mean 'foes'"]),
    ],
)
def test_sides(line: str, words: list[str]) -> None:
    only_fault(DUEL.replace("foes: {bob: 2}", line), "fight.yaml:7:", *words)


V1_ONLY = with_block("combat: 1, hp: 5")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", ["empty"]),
        ("# nothing yet\n", ["empty"]),
        (CREATURES, ["no encounter"]),
        (CREATURES + "encounters: {duel: {party: ann, foes: bob}}", [":4:", "- name:", "'duel'"]),
        (DUEL.replace("  bob: {", "  bob: {combat: 1}\n  cat: {"), [":3:", "put it under v1"]),
        ("- a list", ["expected keys"]),
        ("format: 2\nnovelty: 1\n", [":1:", "format 2", "update"]),
        (DUEL.replace("    party", "\tparty"), [":6:", "tab"]),
        (DUEL.replace("{ann: 1}", "{ann: 1"), [":6:", "not valid YAML"]),
        (DUEL.replace("party: {ann: 1}", "party ann"), [":6:", "not valid YAML"]),
        (DUEL + "---\nv1: {}\n", [":9:", "second YAML document"]),
        (DUEL + "    v1: *nowhere\n", [":8:", "*nowhere"]),
        (DUEL + "# \x07\n", [":8:", "control character"]),
        (b"\x89PNG\r\n\x1a\n\0\0", ["not a text file"]),
        (DUEL.replace("creatures", "cretures"), [":1:", "did you mean 'creatures'"]),
        (DUEL.replace("encounters", "encouters"), [":4:", "did you mean 'encounters'"]),
        (DUEL.replace("name:", "nmae:"), [":5:", "did you mean 'name'"]),
        (DUEL.replace("bob: {v1:", "bob: {vl:"), [":3:", "'vl'", "v1"]),
        (DUEL + "  - {name: duel, party: ann, foes: bob}\n", [":8:", "two encounters", "fight.yaml:5"]),
        (DUEL + "grades: {easy: 0.5}\n", [":8:", "easy ends at 0.5"]),
        (DUEL.replace("foes: {bob", "foes: {ann"), ["hero cannot be among the foes", "boss"]),
        (V1_ONLY.replace("duel,", "duel, system: v2,"), [":7:", "'cat' has no v2 block"]),
        (V1_ONLY.replace("{v1: {combat: 3, hp: 9, damage: 1d6}, ", "{"), ["no system can run"]),
        (
            with_block("combat: 1, hp: 5, ranged: {damage: 1d6}") + "v1: {approach: [30]}",
            [":5:", "increment"],
        ),
        (DUEL.replace("bob: {v1", "cat: {like: bob}\n  bob: {like: cat, v1"), ["cycle", "bob → cat → bob"]),
        (DUEL.replace("bob: {v1", "bob: {like: bob, v1"), ["cycle"]),
        (DUEL.replace("bob: {v1", "bob: {like: anne, v1"), [":3:", "did you mean 'ann'"]),
        (DUEL.replace("  bob:", "  é: {like: ann}\n  e\u0301: {like: ann}\n  bob:"), [":4:", "given twice"]),
        (DUEL.replace("  bob:", "  idle: {v1: {combat: 1, hp: 0}}\n  bob:"), [":3:", "idle.v1.hp"]),
        (DUEL.replace("ann: {v1", "ann: 3\n  cat: {v1"), [":2:", "'3'"]),
    ],
)
def test_files(text: str | bytes, words: list[str]) -> None:
    only_fault(text, "fight.yaml", *words)


def test_all_faults_come_at_once() -> None:
    found = faults("""\
format: one
v1: {critical: triple, approach: [30]}
creatures:
  ann:
    v1:
      combta: high
      hp: 0
      position: back
  bob: {v1: {combat: 1, hp: 5, ranged: {damage: 1d6}}}
  cat: {v2: {kind: bos, hp: 0}}
encounters:
  - name: duel
    party: {ann: -1, nobody: 1}
    foes: {bob: 1}
    max_rounds: 0
    sweep:
      foes.bob: [x, 2]
      bob.v1.hp: [0, 5, y]
  - {name: duel, system: v9, party: ann, foes: []}
""")
    lines = [int(fault.split(":")[1]) for fault in found]
    assert lines == [1, 2, 6, 6, 7, 8, 9, 10, 10, 13, 13, 15, 17, 18, 18, 19, 19, 19], found


def test_a_missing_include_hides_no_fault_and_invents_none() -> None:
    write("", "beasts.yaml")
    found = faults("include: beast.yaml\n" + DUEL.replace("hp: 20", "hp: 0").replace("{bob: 2}", "{yeti: 2}"))
    assert len(found) == 2
    assert "did you mean 'beasts.yaml'" in found[0]
    assert "ann.v1.hp" in found[1]


def test_a_cycle_of_includes() -> None:
    write("include: fight.yaml", "other.yaml")
    only_fault("include: other.yaml\n" + DUEL, "other.yaml:1", "fight.yaml → other.yaml → fight.yaml")


def test_a_folder_with_no_scenario() -> None:
    write(CREATURES, "game/beasts.yaml")
    only_fault(Path("game"), "game", "no scenario")


@pytest.mark.parametrize(
    ("selection", "words"),
    [
        ({"encounter": "dual"}, ["--encounter", "did you mean 'duel'"]),
        ({"system": "v3"}, ["--system", "v1 | v2"]),
        ({"overrides": {"ann.v1.hp": 0}}, ["--set ann.v1.hp", "1 or more"]),
        ({"overrides": {"anne.v1.hp": 3}}, ["did you mean 'ann'"]),
        ({"overrides": {"party.bob": 3}}, ["fits no encounter"]),
        ({"overrides": {"v2.mode": "detailed"}, "system": "v1"}, ["fits no encounter"]),
        ({"overrides": {"ann.v1.hp": 3, "ANN.v1.pv": 4}}, ["given twice"]),
        ({"overrides": {"ann.v1.ca": 3, "ann.v1.shield": "small"}}, ["ca and shield"]),
    ],
)
def test_options(selection: dict[str, object], words: list[str]) -> None:
    only_fault(DUEL, *words, **selection)


def test_the_command_exits_with_2_and_prints_no_result() -> None:
    write(with_block("combat: x, hp: 0"))
    result = command("run", "fight.yaml")
    assert (result.exit_code, result.stdout) == (2, "")
    assert [line[:20] for line in result.stderr.splitlines()] == ["error: fight.yaml:5:"] * 2


def test_the_error_crosses_processes() -> None:
    with pytest.raises(sim.ScenarioError) as caught:
        sim.check(write(with_block("combat: x, hp: 0")))
    assert pickle.loads(pickle.dumps(caught.value)).faults == caught.value.faults


@pytest.mark.parametrize(
    ("block", "warning"),
    [
        (FIGHTER + "str_bonus: 16, dex_bonus: 0", r"fight.yaml:5: .*a score of 16 gives 3"),
        (FIGHTER + "damage: 0", r"fight.yaml:7: .*the party can never hurt the foes"),
        (FIGHTER + "ac: 60", r"fight.yaml:7: .*the foes can never hurt the party"),
    ],
)
def test_a_likely_slip_warns_and_runs(block: str, warning: str) -> None:
    with pytest.warns(sim.ScenarioWarning, match=warning):
        assert len(sim.run(write(with_block(block)), trials=5, jobs=1)) == 1


def test_a_sweep_of_a_system_that_does_not_run_warns() -> None:
    with pytest.warns(sim.ScenarioWarning, match=r"fight.yaml:9: 'v2.mode' changes nothing"):
        sim.check(write(DUEL + "    system: v1\n    sweep: {v2.mode: [generic, detailed]}\n"))


@pytest.mark.filterwarnings("error")
def test_a_clean_file_warns_of_nothing() -> None:
    assert len(sim.check(write(DUEL))) == 2
