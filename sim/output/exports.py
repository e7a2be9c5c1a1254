"""A frame as JSON, CSV or an Excel workbook. Text never becomes a formula."""

import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

import pandas as pd
from pandas.api.types import is_numeric_dtype

from sim.errors import ScenarioError
from sim.language import _, language
from sim.language.text import printable
from sim.output.answer import rows_of
from sim.scenario import FORMULA_START

_LOOKS_LIKE_A_FORMULA = re.compile(f"'*{FORMULA_START}")
_UNDATED = datetime(1980, 1, 1)  # as a zip file says it, so that the same table gives the same file
_EXCEL_ROWS = 1_048_575
_EXCEL_DIGITS = 15
_WIDEST_COLUMN = 40


def as_json(document: object) -> str:
    """A frame has a line for each row."""
    if not isinstance(document, pd.DataFrame):
        return json.dumps(document, ensure_ascii=False, indent=1) + "\n"
    rows = (json.dumps(row, ensure_ascii=False, allow_nan=False) for row in rows_of(document))
    return "[\n" + ",\n".join(rows) + "\n]\n"


def as_csv(frame: pd.DataFrame) -> str:
    """In French, with the semicolons and decimal commas that a French Excel expects."""
    separator, decimal = (";", ",") if language() == "fr" else (",", ".")

    def cell(value: object) -> str:
        if not isinstance(value, str):
            return str(value).replace(".", decimal) if isinstance(value, float) else str(value)
        # The apostrophe is what tells a spreadsheet that a cell is text.
        return "'" * bool(_LOOKS_LIKE_A_FORMULA.match(printable(value))) + printable(value)

    texts = {name: cells.map(cell, "ignore") for name, cells in frame.items() if not is_numeric_dtype(cells)}
    guarded = pd.DataFrame(dict(frame.items()) | texts)
    return guarded.rename(columns=cell).to_csv(
        sep=separator, decimal=decimal, index=False, lineterminator="\n"
    )


def csv_file(frame: pd.DataFrame) -> bytes:
    """The byte order mark is what makes Excel read the accents as UTF-8."""
    return as_csv(frame).encode("utf-8-sig")


def as_workbook(
    frame: pd.DataFrame, notes: Sequence[str], more: Mapping[str, pd.DataFrame] | None = None
) -> bytes:
    """Made in memory, so that only writing the file itself can meet a full disk."""
    from xlsxwriter import Workbook

    if len(frame) > _EXCEL_ROWS:
        message = _(
            "{count} rows are past Excel's limit of {limit}: write a .csv file",
            count=len(frame),
            limit=_EXCEL_ROWS,
        )
        raise ScenarioError(message)
    data = io.BytesIO()
    with Workbook(data, {"in_memory": True, "nan_inf_to_errors": True}) as workbook:
        workbook.set_properties({"created": _UNDATED})
        for title, table in {_("Table"): frame, **(more or {})}.items():
            sheet = workbook.add_worksheet(title)
            sheet.freeze_panes(1, 0)
            _fill(sheet, [table.columns, *(row.values() for row in rows_of(table))])
            for column, (name, cells) in enumerate(table.head(100).items()):
                longest = max(len(cell) for cell in (str(name), *cells) if isinstance(cell, str))
                sheet.set_column(column, column, min(longest + 2, _WIDEST_COLUMN))
        if notes:
            _fill(workbook.add_worksheet(_("Notes")), ([note] for note in notes))
    return data.getvalue()


def _fill(sheet: Any, rows: Iterable[Iterable[Any]]) -> None:
    for row, cells in enumerate(rows):
        for column, value in enumerate(cells):
            if isinstance(value, str):  # `write` would take `=1+1` for a formula
                sheet.write_string(row, column, printable(value))
            elif isinstance(value, int) and abs(value) >= 10**_EXCEL_DIGITS:  # a number would be rounded
                sheet.write_string(row, column, str(value))
            else:
                sheet.write(row, column, value)
