"""Any input gives a result or the documented error."""

import copy
import os
from typing import Any

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import sim
from sim.dice.notation import parse_dice
from sim.fields.spellings import other_spellings
from tests.inputs.support import loaded, write

# Set this to search for longer than CI does.
EXAMPLES = int(os.environ.get("SIM_EXAMPLES", "300"))
repeatable = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

RICH = """\
format: 1
grades: {easy: 0.3}
v1: {approach: [long, 20], weapons: {katana: {damage: 1d10}}, attack_penalties: {2: [1, 4]}}
creatures:
  ann: &ann
    v1: {combat: 6, hp: 20, weapon: katana, armor: leather, ranged: sling, specials: [{effect: trip}]}
    v2: {attribute: 3, skill: 4, flee_below: 0.25}
  bob:
    like: ann
    v1: {attacks: [{damage: ^2, penalty: 1}], ca: 3}
    v2: {kind: boss, ddm: 2, hp: 30, damage: [1d6], specials: [{on_double: 6, heal: 1d4}]}
  cat: {<<: *ann, v2: {kind: extra, ddm: 1}}
encounters:
  - name: duel
    party: [ann]
    foes: {bob: 1, cat: 2}
    system: [v1, v2]
    v2: {mode: detailed, rout_at: 0.5}
    sweep: {foes.cat: 0..1, cat.v1.hp: [4], v1.armors.leather.bonus: [3]}
    expect: {win_rate: 0.1..0.9, grade: [easy]}
  - name: barrow
    party: [ann]
    allies: {cat: 1}
    fights: [{name: gate, foes: cat, v1: {critical: none}}, {rest: {hp: 0.5}}, {foes: bob, surprised: foes}]
    sweep: {fights.gate.foes.cat: [2]}
"""
SHEET = """\
name,like,v1.hp,v1.combat,v1.ranged.weapon,v1.attacks,v2.kind,v2.ddm
a,,5,1,sling,[1d4],extra,1
b,a,,2,,,,
"""

WORDS = st.sampled_from(
    [*other_spellings(), "ann", "bob", "cat", "v1", "v2", "1..3", "1d6", "^2", "0", "2", "", "<<"]
)
PATHS = st.tuples(
    st.sampled_from(["ann.v1", "bob.v1", "bob.v2", "cat.v2", "v1", "v2", "v1.weapons", "foes", "party"])
    | st.sampled_from(["allies", "fights", "fights.gate", "fights.2", "fights.3.foes"]),
    st.lists(WORDS, max_size=2),
).map(lambda parts: ".".join([parts[0], *parts[1]]))
LEAVES = st.one_of(
    WORDS, st.integers(-2, 7), st.none(), st.booleans(), st.integers(), st.floats(), st.text(max_size=5)
)
TREES = st.recursive(
    LEAVES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(PATHS | LEAVES, inner, max_size=3),
    max_leaves=5,
)
SPLICES = st.lists(
    st.tuples(
        st.floats(0, 1),
        st.integers(0, 6),
        WORDS | st.text(" \n\t:,;-[]{}&*!#'\"?|>.%0123d\u00a0", max_size=3) | st.text(max_size=2),
    ),
    min_size=1,
    max_size=3,
)


def loads_or_is_refused(source: Any, **selection: Any) -> None:
    try:
        assert loaded(source, **selection)
    except sim.ScenarioError as error:
        assert error.faults


def spliced(text: str, splices: list[tuple[float, int, str]]) -> str:
    for where, cut, new in splices:
        start = int(where * len(text))
        text = text[:start] + new + text[start + cut :]
    return text


def slots(tree: Any) -> list[tuple[Any, Any]]:
    keys = list(tree) if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ()
    return [slot for key in keys for slot in [(tree, key), *slots(tree[key])]]


RICH_TREE = yaml.safe_load(RICH)


def test_the_samples_are_sound() -> None:
    assert len(loaded(RICH)) == 6
    assert len(sim.bestiary(write(SHEET, "a.csv"))) == 2


@repeatable
@given(st.text("0123456789dD+-−– \u00a0", max_size=12) | st.text())
def test_any_text_is_dice_that_read_back_or_a_value_error(text: str) -> None:
    try:
        dice = parse_dice(text)
    except ValueError as error:
        assert type(error) is ValueError
        assert "1d8+2" in str(error) or "limit" in str(error)
    else:
        assert parse_dice(str(dice)) == dice


@repeatable
@given(
    st.lists(
        st.tuples(st.sampled_from("+-−"), st.integers(1, 40), st.integers(0, 1000)), min_size=1, max_size=5
    ),
    st.sampled_from(["", " ", "\u00a0"]),
    st.sampled_from("dD"),
)
def test_dice_span_what_their_terms_add_up_to(
    terms: list[tuple[str, int, int]], space: str, letter: str
) -> None:
    text = space.join(
        f"{sign}{space}{count}" + (f"{letter}{faces}" if faces else "") for sign, count, faces in terms
    )
    ends = [
        [(1 if sign == "+" else -1) * count * face for face in (1, faces or 1)]
        for sign, count, faces in terms
    ]
    dice = parse_dice(text)
    assert (dice.lowest, dice.highest) == (sum(map(min, ends)), sum(map(max, ends)))


@repeatable
@given(st.binary(max_size=40) | st.text(max_size=40).map(str.encode))
def test_any_file(data: bytes) -> None:
    loads_or_is_refused(data)


@repeatable
@given(SPLICES)
def test_any_slip_in_a_file(splices: list[tuple[float, int, str]]) -> None:
    loads_or_is_refused(spliced(RICH, splices))


@repeatable
@given(SPLICES)
def test_any_slip_in_a_sheet(splices: list[tuple[float, int, str]]) -> None:
    write(spliced(SHEET, splices), "a.csv")
    loads_or_is_refused({"include": "a.csv", "encounters": {"name": "x", "party": "a", "foes": "b"}})


@repeatable
@given(st.sampled_from(range(len(slots(RICH_TREE)))), st.none() | WORDS | PATHS, TREES)
def test_any_tree_anywhere(slot: int, new_key: str | None, tree: Any) -> None:
    source = copy.deepcopy(RICH_TREE)
    parent, key = slots(source)[slot]
    parent[new_key if new_key is not None and isinstance(parent, dict) else key] = tree
    loads_or_is_refused(source)


@repeatable
@given(PATHS, TREES)
def test_any_override_or_sweep(path: str, tree: Any) -> None:
    loads_or_is_refused(RICH_TREE, overrides={path: tree})
    source = copy.deepcopy(RICH_TREE)
    for encounter in source["encounters"]:
        encounter["sweep"][path] = tree
    loads_or_is_refused(source)
