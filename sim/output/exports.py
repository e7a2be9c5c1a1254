"""A frame as JSON, CSV or an Excel workbook. Text never becomes a formula."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

import pandas as pd

from sim.errors import ScenarioError
from sim.language import _, language
from sim.language.text import printable
from sim.questions.shared.words import rows_of
from sim.scenario import FORMULA_START

_LOOKS_LIKE_A_FORMULA = re.compile(f"'*{FORMULA_START}")
_EXCEL_ROWS = 1_048_575
_WIDEST_COLUMN = 40


def as_json(frame: pd.DataFrame, document: object = None) -> str:
    if document is not None:
        return json.dumps(document, ensure_ascii=False, indent=1) + "\n"
    rows = (json.dumps(row, ensure_ascii=False, allow_nan=False) for row in rows_of(frame))
    return "[\n" + ",\n".join(rows) + "\n]\n"


def as_csv(frame: pd.DataFrame) -> str:
    """In French, with the semicolons and decimal commas that a French Excel expects."""
    french = language() == "fr"

    def cell(value: Any) -> Any:
        if isinstance(value, str):
            return _guarded(printable(value))
        return repr(value).replace(".", ",") if french and isinstance(value, float) else value

    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if french else ",", lineterminator="\n")
    writer.writerow(map(cell, frame.columns))
    writer.writerows(map(cell, row.values()) for row in rows_of(frame))
    return text.getvalue()


def _guarded(text: str) -> str:
    """The apostrophe is what tells a spreadsheet that a cell is text."""
    return f"'{text}" if _LOOKS_LIKE_A_FORMULA.match(text) else text


def csv_file(frame: pd.DataFrame) -> bytes:
    """The byte order mark is what makes Excel read the accents as UTF-8."""
    return as_csv(frame).encode("utf-8-sig")


def as_workbook(frame: pd.DataFrame, notes: Sequence[str]) -> bytes:
    from openpyxl import Workbook

    if len(frame) > _EXCEL_ROWS:
        message = _(
            "{count} rows are past Excel's limit of {limit}: write a .csv file",
            count=len(frame),
            limit=_EXCEL_ROWS,
        )
        raise ScenarioError(message)
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet(_("Table"))
    _lay_out(sheet, frame)
    _add_rows(sheet, chain([frame.columns], (row.values() for row in rows_of(frame))))
    if notes:
        _add_rows(workbook.create_sheet(_("Notes")), ([note] for note in notes))
    data = io.BytesIO()
    workbook.save(data)
    return data.getvalue()


def _lay_out(sheet: Any, frame: pd.DataFrame) -> None:
    from openpyxl.utils import get_column_letter

    sheet.freeze_panes = "A2"
    for number, (name, cells) in enumerate(frame.head(100).items(), start=1):
        longest = max([len(str(name)), *(len(cell) for cell in cells if isinstance(cell, str))])
        sheet.column_dimensions[get_column_letter(number)].width = min(longest + 2, _WIDEST_COLUMN)


def _add_rows(sheet: Any, rows: Iterable[Iterable[Any]]) -> None:
    from openpyxl.cell import WriteOnlyCell

    def text_cell(text: str) -> Any:
        cell = WriteOnlyCell(sheet, printable(text))
        cell.data_type = "s"  # openpyxl would take `=1+1` for a formula, and `#N/A` for an error
        return cell

    for row in rows:
        sheet.append([text_cell(value) if isinstance(value, str) else value for value in row])
