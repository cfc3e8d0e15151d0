"""Tables: read as people save them, and written so that a spreadsheet runs nothing in them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from gliomask.core.errors import GliomaskError
from gliomask.io.files import write_text

Lines = Iterable[list[str]]

_SEPARATORS = ",;\t|"
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def is_table(path: Path) -> bool:
    return path.suffix.lower() in (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")


def single_spaced(cell: str) -> str:
    """A cell that names a group or a patient, in which a no-break or doubled space is a space."""
    return " ".join(cell.split())


def column_name(heading: str) -> str:
    """A heading in the spelling that the code uses."""
    return re.sub(r"[\s-]+", "_", heading.strip().lower())


def read_table(
    path: Path, required: tuple[str, ...], rename: Callable[[str], str] = column_name
) -> list[dict[str, str]]:
    """The rows below the first line that has the required columns. `rename` gives each heading's usual spelling."""
    try:
        sheets = _sheets(path) if path.suffix.lower() in (".xlsx", ".xlsm") else _splits(path)
        found = _find_header(sheets, required, rename)
    except UnicodeDecodeError as error:
        raise GliomaskError(f"{path}: is not UTF-8 text; save it as 'CSV UTF-8'") from error
    except (OSError, csv.Error) as error:
        raise GliomaskError(f"{path}: cannot be read ({error})") from error
    if found is None:
        raise GliomaskError(f"{path}: no line is a header with the columns {', '.join(required)}")
    header, lines = found
    if doubled := [name for name in header if name and header.count(name) > 1]:
        raise GliomaskError(f"{path}: has two columns for {doubled[0]}")
    rows = []
    for line in lines:
        if any(line[len(header) :]):
            raise GliomaskError(
                f"{path}: the row {line[0]!r} has more cells than the header; quote those with separators"
            )
        if any(line) and list(map(rename, line)) != header:
            rows.append(dict(zip(header, map(_unguarded, line + [""] * len(header)), strict=False)))
    return rows


def _splits(path: Path) -> Iterator[Lines]:
    """The text's cells under each separator."""
    text = path.read_text(encoding="utf-8-sig")
    return (csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True) for separator in _SEPARATORS)


def _sheets(path: Path) -> list[Lines]:
    """The cells of each sheet of a workbook, as text."""
    import openpyxl

    content = io.BytesIO(path.read_bytes())
    try:
        sheets = openpyxl.load_workbook(content, read_only=True, data_only=True).worksheets
        return [[["" if cell is None else str(cell) for cell in row] for row in sheet.values] for sheet in sheets]
    except Exception as error:  # A zip, XML and openpyxl's own checks raise a dozen kinds.
        raise GliomaskError(f"{path}: is damaged or no Excel workbook ({type(error).__name__})") from error


def _find_header(
    sheets: Iterable[Lines], required: tuple[str, ...], rename: Callable[[str], str]
) -> tuple[list[str], list[list[str]]] | None:
    for sheet in sheets:
        lines = ([cell.strip() for cell in line] for line in sheet)
        for line in lines:
            header = list(map(rename, line))
            if set(required) <= set(header) and len(set(header) - {""}) > 1:
                return header, list(lines)
    return None


def format_table(columns: Iterable[str], rows: Iterable[Mapping[str, object]]) -> str:
    """CSV text. `None` is an empty cell, and text that a spreadsheet would run gets an apostrophe in front."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(columns), lineterminator="\n", extrasaction="ignore")
    writer.writeheader()
    writer.writerows({name: _guarded(cell) for name, cell in row.items()} for row in rows)
    return text.getvalue()


def write_table(path: Path, columns: Iterable[str], rows: Iterable[Mapping[str, object]]) -> None:
    write_text(path, format_table(columns, rows))


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
