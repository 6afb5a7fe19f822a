"""Excel workbooks."""

import io
import re
import zipfile
import zlib
from collections.abc import Sequence, Set
from typing import Any

import pyarrow as pa
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from reportgen.errors import InputError
from reportgen.manifest.problems import listed, quoted
from reportgen.manifest.settings import ReadOptions
from reportgen.reading.cells.numbers import notation_of
from reportgen.reading.files import File
from reportgen.reading.formats.base import WholeReader, check_width, from_values
from reportgen.reading.formats.header import Header, check_is_header, find_header
from reportgen.reading.limits import MAX_PREAMBLE_LINES, MAX_SHEET_CELLS, SAMPLE_ROWS
from reportgen.reading.spelling import column_names, matching

_FAR_COLUMN = re.compile(rb' r="([A-Z]{2,3})\d')
_ROW = re.compile(rb' r="[A-Z]*(\d{1,9})"')
_ERROR_CELL = re.compile(rb' t="e"')
_LETTERS = 26
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError)


class WorkbookReader(WholeReader):
    format = "xlsx"
    hand_edited = True

    def __init__(self, file: File, options: ReadOptions, expected: Set[str]) -> None:
        self._file = file
        self._options = options
        self._expected = expected
        super().__init__()

    def load(self) -> pa.Table:
        try:
            book = CalamineWorkbook.from_filelike(self._checked_content())
            self._sheet, sheet, header = self._choose_sheet(book)
            rows = sheet.to_python(skip_empty_area=False)[header.first_row :]
        except _DAMAGE as error:
            raise InputError(
                f"{self._file.name}: is not a workbook that can be read ({quoted(str(error))}). "
                "Save it again as xlsx or CSV."
            ) from None
        self._first_row = header.first_row
        check_width(self._file.name, len(header.cells))
        if not self._options.names:
            check_is_header(self._file.name, header, self._expected)
        typed = (cell for row in rows[:SAMPLE_ROWS] for cell in row if isinstance(cell, str))
        self.notation = notation_of(typed, self._options.decimal, points_may_group=True)
        columns = [_column(cells) for cells in zip(*rows, strict=True)]
        columns += [pa.nulls(len(rows))] * (len(header.cells) - len(columns))
        return pa.table(columns[: len(header.cells)], column_names(header.cells))

    def places(self, piece: int, rows: Sequence[int]) -> list[str]:
        return [f"sheet {quoted(self._sheet)}, row {self._first_row + row + 1}" for row in rows]

    def _choose_sheet(self, book: CalamineWorkbook) -> tuple[str, Any, Header]:
        found = []
        for name in self._sheet_names(book):
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            top = sheet.to_python(skip_empty_area=False, nrows=2 * MAX_PREAMBLE_LINES)
            rows = [[str(cell).removesuffix(".0") for cell in row] for row in top]
            if header := find_header(rows, self._expected, self._options.names):
                merit = (header.known_names, len(header.cells) > 1, len(top) > header.first_row)
                found.append((merit, name, sheet, header))
        if not found:
            raise InputError(f"{self._file.name}: has no rows.")
        most = max(merit for merit, *_ in found)
        best = [(name, sheet, header) for merit, name, sheet, header in found if merit == most]
        if len(best) > 1:
            raise InputError(
                f"{self._file.name}: the sheets {listed(name for name, *_ in best)} could each "
                "hold the predictions. Choose one with `read: {sheet: ...}`."
            )
        return best[0]

    def _sheet_names(self, book: CalamineWorkbook) -> list[str]:
        asked = self._options.sheet
        if asked is None:
            sheets = book.sheets_metadata
            return [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        if names := matching(asked, book.sheet_names):
            return names
        raise InputError(
            f"{self._file.name}: has no sheet {quoted(asked)}. Set `read: {{sheet: ...}}` to one "
            f"of {listed(book.sheet_names)}."
        )

    def _checked_content(self) -> io.BytesIO:
        """The workbook, with errors such as #DIV/0! as text: calamine would give empty cells."""
        content = io.BytesIO(self._file.content())
        if not zipfile.is_zipfile(content):
            return io.BytesIO(content.getvalue())
        with zipfile.ZipFile(content) as archive:
            self._file.check_expansion(sum(member.file_size for member in archive.infolist()))
            members = {name: archive.read(name) for name in archive.namelist()}
        sheets = {name: xml for name, xml in members.items() if "worksheets/" in name}
        for xml in sheets.values():
            self._check_area(xml)
        mended = {name: _ERROR_CELL.sub(b' t="str"', xml) for name, xml in sheets.items()}
        if mended != sheets:
            content = io.BytesIO()
            with zipfile.ZipFile(content, "w") as archive:
                for name, data in (members | mended).items():
                    archive.writestr(name, data)
        return io.BytesIO(content.getvalue())

    def _check_area(self, xml: bytes) -> None:
        """One stray cell far out would have memory set aside for the whole rectangle."""
        far = {len(name): name for name in sorted(set(_FAR_COLUMN.findall(xml)))}
        width = 0
        for letter in far[max(far)] if far else b"Z":
            width = width * _LETTERS + letter - ord("A") + 1
        last_value = max(xml.rfind(b"</v>"), xml.rfind(b"</is>"), 0)
        last_row = _ROW.match(xml, max(xml.rfind(b' r="', 0, last_value), 0))
        if last_row and width * int(last_row[1]) > MAX_SHEET_CELLS:
            raise InputError(
                f"{self._file.name}: a sheet spans over {MAX_SHEET_CELLS:,} cells, which is the "
                "limit. Delete stray cells far from the table, or save the table as CSV."
            )


def _column(cells: Sequence[object]) -> pa.Array:
    return from_values([None if cell == "" else cell for cell in cells] if "" in cells else cells)
