"""In the terminal the answer comes first, and a table fits 100 columns with nothing cut."""

from collections import Counter

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from sim.output.answer import Answer, Figured, Table, cell_text
from sim.output.columns import plain_table
from sim.output.text import as_markdown, as_text

RATE = Figured("48.0%", 0.48, "(38.5–57.7)")
TEXTS = st.text("ab é.ゴ_1", max_size=12) | st.text("ab é.ゴ_1", min_size=30, max_size=130)
CELLS = TEXTS | st.builds(Figured, TEXTS, st.just(0.0), st.sampled_from(["", RATE.interval]))


@pytest.mark.parametrize("render", [as_text, as_markdown])
def test_findings_come_before_tables(render):
    answer = Answer(pd.DataFrame(), "Title", lambda: [Table([("Header", ["cell"])])], ["Finding"], ["Method"])
    text = render(answer, details=True)
    assert text.index("Title") < text.index("Finding") < text.index("Header") < text.index("Method")


@pytest.mark.parametrize("render", [as_text, as_markdown])
def test_further_cautions_tables_and_the_method_are_details(render):
    further = [Table([("Further", ["cell"])])]
    answer = Answer(
        pd.DataFrame(), "", method=["Method"], cautions=["c1", "c2", "c3", "c4"], more_tables=further.copy
    )
    wanted = ("c1", "c3", "c4", "Further", "Method")
    assert [each in render(answer) for each in wanted] == [True, True, False, False, False]
    assert all(each in render(answer, details=True) for each in wanted)


def rates(count):
    return plain_table(Table([("Name", ["alley"]), *((f"R{each}", [RATE]) for each in range(count))]))


def test_intervals_go_under_their_figures_only_when_they_must():
    assert rates(5).splitlines()[2:] == ["alley" + "  48.0% (38.5–57.7)" * 5]
    assert rates(6).splitlines()[2:] == ["alley" + "        48.0%" * 6, "     " + "  (38.5–57.7)" * 6]


def test_a_table_that_must_be_split_repeats_its_names():
    assert [(part.count("alley"), part.count("48.0%")) for part in rates(9).split("\n\n")] == [(1, 5), (1, 4)]


def test_rows_that_sweep_different_things_get_a_table_each_rather_than_half_a_table():
    hp, dice = [Figured(text, 0) for text in "12"], [Figured(text, 0) for text in "34"]
    names = [("Name", ["pit"] * 4), ("Hitpoints", [*hp, "", ""]), ("Successes", ["", "", *dice])]
    parts = plain_table(Table([*names, *[("Rate", [RATE] * 4)] * 6])).split("\n\n")
    assert [(part.split()[1], part.count("48.0%")) for part in parts] == [
        ("Hitpoints", 12),
        ("Successes", 12),
    ]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(TEXTS, st.lists(CELLS, min_size=2, max_size=2)), min_size=1, max_size=14))
def test_any_table_fits_and_loses_nothing(columns):
    text = plain_table(Table(columns))
    assert max(map(cell_len, text.split("\n"))) <= 100
    written = "".join(header + "".join(map(cell_text, cells)) for header, cells in columns)
    assert not Counter(written.replace(" ", "")) - Counter(text)
