"""At a limit a file is read; past it, the refusal says "limit" and gives the figure."""

import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

import sim
from sim import limits
from tests.inputs.support import (
    CREATURES,
    DUEL,
    faults,
    in_little_memory,
    loaded,
    only_fault,
    with_block,
    write,
)

V1 = "combat: 1, hp: 5, "
BOSS = "kind: boss, hp: 5, "


@pytest.mark.parametrize(
    ("template", "most", "figure"),
    [
        (with_block("combat: 1, hp: @"), 100_000, 100_000),
        (with_block("combat: -@, hp: 5"), 100_000, 100_000),
        (with_block(V1 + "damage: 1d6+@"), 100_000, 100_000),
        (with_block(V1 + "damage: @d6"), 200, 200),
        (with_block(V1 + "damage: 100d4 + @d6"), 100, 200),
        (with_block(V1 + "damage: d@"), 1_000, 1_000),
        (with_block(V1 + "ranged: {weapon: sling, shots: @}"), 20, 20),
        (with_block(BOSS + "dice: @", "v2"), 200, 200),
        (with_block(BOSS + "ddm: @", "v2"), 66, 200),
        (with_block(BOSS + "dice: 3, attacks: @", "v2"), 20, 20),
        (with_block("attribute: 100, skill: @", "v2"), 100, 200),
        (DUEL.replace("ddm: 1", "ddm: 1, power: @"), 100, 200),
        (DUEL.replace("{bob: 2}", "{bob: @}"), 500, 500),
        (DUEL.replace("{bob: 2}", "{goblin: 300, bob: @}"), 200, 500),
        (DUEL + "    max_rounds: @\n", 10_000, 10_000),
    ],
    ids=lambda value: "" if isinstance(value, str) else None,
)
def test_figures(template: str, most: int, figure: int) -> None:
    assert loaded(template.replace("@", str(most)))
    only_fault(template.replace("@", str(most + 1)), "fight.yaml:", f"limit of {figure}")
    only_fault(template.replace("@", "9" * 5_000), "fight.yaml:", "limit of")


@pytest.mark.parametrize(("key", "entry"), [("attacks", "1d4"), ("specials", "{effect: trip}")])
def test_lists(key: str, entry: str) -> None:
    assert loaded(with_block(V1 + f"{key}: [{', '.join([entry] * 20)}]"))
    only_fault(with_block(V1 + f"{key}: [{', '.join([entry] * 21)}]"), "limit of 20")


def test_a_sweep_is_counted_before_it_is_built() -> None:
    sweep = "    sweep: {ann.v1.hp: 1..1000, bob.v1.hp: 1..1001}\n"
    only_fault(DUEL + sweep, "fight.yaml:8", "1001000 encounters", "limit of 1000000")


def test_a_range_is_refused_by_its_ends() -> None:
    only_fault(DUEL + "    sweep: {foes.bob: 1..999999}\n", "'999999'", "limit of 500")


@pytest.mark.parametrize("text", ["[" * 100_000, "{a: " * 100_000, "- " * 100_000 + "x"], ids=["[", "{", "-"])
def test_deep_nesting(text: str) -> None:
    only_fault(text, "limit of 50 levels")


def test_nesting_through_aliases() -> None:
    only_fault(
        "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60)), "limit of 50 levels"
    )


def test_a_dict_that_holds_itself() -> None:
    source: dict[str, object] = {}
    source["creatures"] = source
    only_fault(source, "limit of 50 levels")


def test_nested_includes() -> None:
    for number in range(60):
        write(f"include: {number + 1}.yaml", f"{number}.yaml")
    only_fault("include: 0.yaml\n" + DUEL, "limit of 50 levels")


def test_a_large_file() -> None:
    only_fault(DUEL + "#" * 20_000_000, "limit of 20 MB")


def test_text_that_aliases_multiply() -> None:
    only_fault(f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 201}]", "limit of 20 MB")


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.yaml", "a: [" + "1," * 1_001 + "]"), ("a.csv", "name,v1.hp\n" + "a,1\n" * 501)],
    ids=["yaml", "csv"],
)
def test_too_many_values(name: str, text: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(limits, "NODES", 1_000)
    only_fault(write(text, name), "limit of 1000 values")


def test_a_long_chain_of_like() -> None:
    chain = "".join(f"  c{number}: {{like: c{number + 1}}}\n" for number in range(3_000))
    encounter = "encounters: {name: x, party: ann, foes: c0}"
    assert loaded(f"{CREATURES}{chain}  c3000: {{like: bob}}\n{encounter}")[0].foes[0].creature.hp == 9
    [cycle] = faults(f"{CREATURES}{chain}  c3000: {{like: c0}}\n{encounter}")
    assert "cycle" in cycle
    assert len(cycle) < 200


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_bombs_are_refused_without_being_expanded() -> None:
    write(
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
        "aliases.yaml",
    )
    write(DUEL + "    sweep: {ann.v1.hp: 1..99999, bob.v1.hp: 1..99999}\n", "sweep.yaml")
    openpyxl.Workbook().save("zip.xlsx")
    with zipfile.ZipFile("zip.xlsx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 21_000_000)
    result = in_little_memory("check", *sorted(path.name for path in Path().iterdir()))
    assert result.returncode == 2
    for line, figure in zip(result.stderr.splitlines(), ("2000000", "1000000", "20 MB"), strict=True):
        assert f"limit of {figure}" in line


def test_nothing_overflows_within_the_limits() -> None:
    giant = {
        "v1": {"combat": 100_000, "hp": 100_000, "health": 100_000, "damage": "200d1000+100000"},
        "v2": {"attribute": 100, "skill": 100, "hp": 70_000, "damage": "200d1000+100000"},
    }
    wall = {"v1": {"combat": -100_000, "hp": 70_000}, "v2": {"kind": "boss", "dice": 1, "hp": 70_000}}
    source = {
        "creatures": {"giant": giant, "wall": wall},
        "encounters": {"name": "x", "party": "giant", "foes": "wall"},
    }
    with pytest.warns(sim.ScenarioWarning):
        frame = sim.run(source, trials=50, jobs=1)
    assert frame[["win_rate", "rounds_mean", "life_lost"]].to_numpy().tolist() == [[1, 1, 0]] * 2
