"""Cases whose scans the user names: in options, in a mapping, or in a CSV."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gliomask.core.anatomy import Sequence
from gliomask.core.case import Candidate, Case, Scan
from gliomask.core.errors import GliomaskError, about
from gliomask.io.names import read_file_name, sequence_named
from gliomask.io.scans import FileScan, MemoryScan, image_stem, is_image, is_nifti
from gliomask.io.tables import column_name, read_table

NAMED = "named by the user"
_SYNONYMS = {"case_id": "case", "case_name": "case", "mask": "brain_mask", "brainmask": "brain_mask"} | dict.fromkeys(
    ("seg", "label", "segmentation", "truth"), "labels"
)


def scan_at(location: str | os.PathLike[str], base: Path = Path()) -> Scan:
    """The scan that a path names: a file, `file#channel`, a DICOM series' folder, or `export#series`."""
    text = os.fspath(location)
    path, part = base / Path(text).expanduser(), ""
    if not path.exists() and "#" in text:
        text, part = text.rsplit("#", 1)
        path = base / Path(text).expanduser()
    if not path.exists():
        raise GliomaskError(f"{path}: there is no such file")
    if path.is_file() and (is_image(path) or is_nifti(path)):
        if part and not part.isdigit():
            raise GliomaskError(f"{path}: {part!r} is not the number of a volume")
        return FileScan(path, int(part) if part else None)
    from gliomask.io.dicom.studies import one_series

    return one_series(path, part)


def named_case(scans: Mapping[str, Any], name: str = "", base: Path = Path()) -> Case:
    """A case from paths or images by sequence. The key `brain_mask` may name a mask."""

    def as_scan(key: str, value: Any) -> Scan:
        return scan_at(value, base) if isinstance(value, str | os.PathLike) else MemoryScan(value, f"the {key} image")

    given = {key: as_scan(key, value) for key, value in scans.items() if value is not None}
    mask = given.pop("brain_mask", None)
    if not given:
        raise GliomaskError(f"no scan is named; give some of {', '.join(Sequence)}")
    candidates = tuple(Candidate(scan, frozenset({sequence_named(key)}), NAMED) for key, scan in given.items())
    return Case(name or _common_name(list(given.values())), candidates, brain_mask=mask)


def _common_name(scans: list[Scan]) -> str:
    if study := next((scan.study for scan in scans if hasattr(scan, "study")), None):
        return str(study)
    paths = [scan.files[0] for scan in scans if scan.files]
    stems = [read_file_name(image_stem(path)).stem for path in paths]
    common = os.path.commonprefix(stems)  # noqa: RUF071 - of text, not of paths
    if len(set(stems)) > 1:
        common = re.sub(r"[^\s_.-]*$", "", common)
    return common.strip(" _.-") or (paths[0].absolute().parent.name if paths else "") or "case"


def cases_in_table(path: Path) -> list[Case]:
    """The cases of a CSV with the columns `case,t1,t1c,t2,flair`. Paths are relative to the CSV."""
    rows = read_table(path, ("case",), _column)
    if not rows:
        raise GliomaskError(f"{path}: lists no case")
    if not rows[0].keys() & set(Sequence):
        raise GliomaskError(f"{path}: has none of the columns {', '.join(Sequence)}")
    unread = [name for name in rows[0] if name not in (*Sequence, "case", "brain_mask", "labels")]
    if not rows[0].keys() >= set(Sequence):
        for name in unread:
            if any(is_image(Path(row[name])) for row in rows):
                raise GliomaskError(f"{path}: the column {name!r} names images; head it with one of {', '.join(Sequence)}")
    return [_case_in_row(row, path) for row in rows]


def _column(heading: str) -> str:
    name = re.sub(r"_(path|file|filename)$", "", column_name(heading))
    try:
        return sequence_named(name).value
    except GliomaskError:
        return _SYNONYMS.get(name, name)


def _case_in_row(row: dict[str, str], table: Path) -> Case:
    if not row["case"]:
        raise GliomaskError(f"{table}: the row with {next(filter(None, row.values()))!r} has no case name")
    cells = {key: row[key].replace("\\", "/") for key in (*Sequence, "brain_mask", "labels") if _is_filled(row.get(key))}
    labels = table.parent / cells.pop("labels") if "labels" in cells else None
    try:
        with about(table):
            case = named_case(cells, row["case"], table.parent)
    except GliomaskError as error:
        return Case(row["case"], problem=str(error))
    return Case(case.name, case.candidates, labels, case.brain_mask, row.get("patient", ""))


def _is_filled(cell: str | None) -> bool:
    return (cell or "").lower() not in ("", "-", "na", "n/a", "#n/a", "nan", "none", "null")
