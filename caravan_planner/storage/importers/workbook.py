"""The sheets of an XLSX file as text cells."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from ...model.refusal import Refusal
from .cells import Row, Table, kept_rows
from .numbers import number_text

UNZIPPED_BYTES = 20_000_000
SHEETS = 50
CELLS = 2_000_000
"""In a sheet, with the empty ones between."""


def sheets_in(content: bytes) -> list[Table]:
    """Formulas give the values that were saved with them."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:  # it never unzips more than an entry declares
            if sum(entry.file_size for entry in archive.infolist()) > UNZIPPED_BYTES:
                raise Refusal(f"the workbook unzips to more than the limit of {UNZIPPED_BYTES / 1e6:g} MB")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which hold no values
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            if len(book.worksheets) > SHEETS:
                raise Refusal(f"the workbook is past the limit of {SHEETS} sheets")
            return [Table(sheet.title, kept_rows(_rows(sheet))) for sheet in book.worksheets]
    except Refusal:
        raise
    except Exception:  # openpyxl has no one error for a damaged file
        raise Refusal("this workbook is damaged, locked or not XLSX; save it as XLSX or CSV UTF-8") from None


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state too small a size
    seen = 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        seen += len(cells) or 1
        if seen > CELLS:
            raise Refusal(f"a sheet is past the limit of {CELLS:,} cells")
        if cells:
            yield Row(number, tuple(map(_text, cells)))


def _text(cell: Any) -> str:
    if type(cell.value) in (int, float):
        # A format such as 0.0 "kg" is the only place that holds the unit.
        shown = re.findall(r'"([^"]*)"|\\(.)', cell.number_format.partition(";")[0])
        words = "".join(quoted or escaped for quoted, escaped in shown)
        return f"{number_text(cell.value)} {words.strip() if re.search('[A-Za-z]', words) else ''}".strip()
    return "" if cell.value is None else " ".join(str(cell.value).split())
