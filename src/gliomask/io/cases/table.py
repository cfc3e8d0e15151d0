"""Cases whose scans the user names: in options, in a mapping, or in a CSV."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from gliomask.core.anatomy import Sequence
from gliomask.core.case import Candidate, Case, Scan
from gliomask.core.errors import GliomaskError, about
from gliomask.core.volume import Volume
from gliomask.io.cases.naming import name_key
from gliomask.io.dates import DateColumn
from gliomask.io.images.nifti import count_channels
from gliomask.io.images.scans import FileScan, MemoryScan, image_stem, is_image, is_nifti, is_unread_image
from gliomask.io.roles.names import read_file_name, sequence_named
from gliomask.io.tables import column_name, read_table, single_spaced

NAMED = "named by the user"
_SYNONYMS = {"case_id": "case", "case_name": "case", "mask": "brain_mask", "brainmask": "brain_mask"} | dict.fromkeys(
    ("seg", "label", "segmentation", "truth"), "labels"
)
_OTHER_NAMES = {
    "patient": ("patient_id", "patientid", "subject", "subject_id", "participant_id"),
    "date": ("scan_date", "study_date", "studydate", "exam_date", "visit_date", "acquisition_date", "acq_time"),
}
_YES = frozenset({"1", "1.0", "x", "y", "yes", "true", "baseline", "ja", "oui", "si", "sí", "wahr", "vrai"})


def scan_at(location: str | os.PathLike[str], base: Path = Path()) -> Scan:
    """The scan that a path names: a file, `file#channel`, a DICOM series' folder, or `export#series`."""
    text = os.fspath(location)
    if text.startswith("? "):
        raise GliomaskError("a cell still starts with '?'; leave only the right scan in it, or empty it")
    path, part = base / Path(text).expanduser(), ""
    if not path.exists() and "#" in text:
        text, part = text.rsplit("#", 1)
        path = base / Path(text).expanduser()
    if not path.exists():
        # The path of a DICOM export may name the patient, and this message goes into cases.csv.
        raise GliomaskError(
            f"{path}: there is no such file"
            if is_image(path)
            else f"there is no file or folder for {part or 'a named scan'}"
        )
    if path.is_file() and (is_image(path) or is_nifti(path) or is_unread_image(path)):
        if part and not part.isdigit():
            raise GliomaskError(f"{path}: {part!r} is not the number of a volume")
        return FileScan(path, int(part) if part else None)
    from gliomask.io.dicom.studies import one_series

    return one_series(path, part)


def read_volume(path: str | os.PathLike[str]) -> Volume:
    """Read one scan.

    Args:
        path: A NIfTI, MGH, MetaImage or NRRD file, or a DICOM series in a folder, zip or file. After a `#` may come a
            channel or a series.

    Returns:
        A `Volume`.

    Raises:
        GliomaskError: It is missing or damaged, has no orientation, or is not one 3D image.
    """
    if not Path(os.fspath(path).rsplit("#", 1)[0]).exists() and not Path(path).exists():
        raise GliomaskError(f"{path}: there is no such file or folder")
    with about(path):
        scan = scan_at(path)
    return scan.read()


def stacked_image_case(image: Any, order: tuple[Sequence, ...] | None) -> Case:
    """The case in a 4D nibabel image."""
    if not hasattr(image, "dataobj"):
        raise GliomaskError(
            f"cannot segment a {type(image).__name__}; give a path, a mapping by sequence, or a 4D image"
        )
    if order is None or len(order) != count_channels(image):
        raise GliomaskError(
            f"name the image's {count_channels(image)} channels in order, as in channels='flair,t1,t1c,t2'"
        )
    scans = [MemoryScan(image, f"channel {index} of the image", index) for index in range(len(order))]
    return Case(
        "case", tuple(Candidate(scan, frozenset({role}), NAMED) for scan, role in zip(scans, order, strict=True))
    )


def named_case(scans: Mapping[str, Any], name: str = "", base: Path = Path()) -> Case:
    """A case from paths or images by sequence. The key `brain_mask` may name a mask."""

    def as_scan(key: str, value: Any) -> Scan:
        if isinstance(value, str | os.PathLike):
            return scan_at(value, base)
        if not hasattr(value, "affine"):
            raise GliomaskError(
                f"{key}: a bare {type(value).__name__} has no orientation; give a path or a nibabel image"
            )
        return MemoryScan(value, f"the {key} image")

    given = {key: as_scan(key, value) for key, value in scans.items() if value is not None}
    mask = given.pop("brain_mask", None)
    if not given:
        raise GliomaskError(f"no scan is named; give some of {', '.join(Sequence)}")
    candidates = tuple(Candidate(scan, frozenset({sequence_named(key)}), NAMED) for key, scan in given.items())
    series: list[Any] = [scan for scan in given.values() if not isinstance(scan, FileScan | MemoryScan)]
    if not series:
        return Case(name or _common_name(list(given.values())), candidates, brain_mask=mask)
    from gliomask.io.dicom.studies import check_named, visit_of

    descriptions = {each: each.header.description for each in series}
    # A converted file tends to lie in its export, whose path may name the patient.
    candidates = tuple(
        replace(each, scan=replace(each.scan, private=True))
        if isinstance(each.scan, FileScan)
        else replace(each, description=descriptions.get(each.scan, ""))
        for each in candidates
    )
    name, warnings = name or series[0].study, check_named(series)
    return Case(name, candidates, brain_mask=mask, warnings=warnings, origin=series[0].export, visit=visit_of(series))


def _common_name(scans: list[Scan]) -> str:
    """The words that the files' names start with, or else their folder's name."""
    paths = [scan.files[0] for scan in scans if scan.files]
    stems = [re.findall(r"[\s_.-]*[^\s_.-]+", read_file_name(image_stem(path)).stem) for path in paths]
    common = "".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, zip(*stems, strict=False)))
    return common.strip(" _.-") or (paths[0].absolute().parent.name if paths else "") or "case"


def labels_in_table(path: Path) -> dict[str, Path | None]:
    """The label file of each case of a CSV with the columns `case,labels`."""
    rows = read_table(path, ("case", "labels"), _column)
    if len({row["case"] for row in rows}) < len(rows):
        raise GliomaskError(f"{path}: lists a case twice")
    return {
        row["case"]: path.parent / row["labels"].replace("\\", "/") if _is_filled(row["labels"]) else None
        for row in rows
    }


def cases_in_table(path: Path) -> list[Case]:
    """The cases of a CSV with the columns `case,t1,t1c,t2,flair`. Paths are relative to the CSV."""
    rows = [_with_usual_names(row) for row in read_table(path, ("case",), _column)]
    if not rows:
        raise GliomaskError(f"{path}: lists no case")
    if not rows[0].keys() & set(Sequence):
        raise GliomaskError(f"{path}: has none of the columns {', '.join(Sequence)}")
    unread = [name for name in rows[0] if name not in (*Sequence, "case", "brain_mask", "labels")]
    if not rows[0].keys() >= set(Sequence):
        for name in unread:
            if any(is_image(Path(row[name])) for row in rows):
                raise GliomaskError(
                    f"{path}: the column {name!r} names images; head it with one of {', '.join(Sequence)}"
                )
    dates = DateColumn([row.get("date", "") for row in rows])
    spellings: dict[str, str] = {}
    for row in rows:
        patient = single_spaced(row.get("patient", ""))
        row["patient"] = spellings.setdefault(name_key(patient), patient)
    return [_with_visit(_case_in_row(row, path), row, dates) for row in rows]


def _with_usual_names(row: dict[str, str]) -> dict[str, str]:
    """A table may well have both `subject` and `patient_id`, so these are not renamed in its header."""
    return {name: row[other] for name, others in _OTHER_NAMES.items() for other in others[::-1] if other in row} | row


def _column(heading: str) -> str:
    name = re.sub(r"_(path|file|filename)$", "", column_name(heading))
    try:
        return sequence_named(name).value
    except GliomaskError:
        return _SYNONYMS.get(name, name)


def _case_in_row(row: dict[str, str], table: Path) -> Case:
    if not row["case"]:
        raise GliomaskError(f"{table}: the row with {next(filter(None, row.values()))!r} has no case name")
    cells = {
        key: row[key].replace("\\", "/") for key in (*Sequence, "brain_mask", "labels") if _is_filled(row.get(key))
    }
    labels = table.parent / cells.pop("labels") if "labels" in cells else None
    try:
        case = named_case(cells, row["case"], table.parent)
    except GliomaskError as error:
        return Case(row["case"], problem=str(error))
    return replace(case, label_map=labels)


def _with_visit(case: Case, row: dict[str, str], dates: DateColumn) -> Case:
    """A table outranks the headers. Only following a patient needs the date, so a bad one fails no case here."""
    patient = row["patient"] if _is_filled(row["patient"]) else ""
    visit = replace(case.visit, baseline=row.get("baseline", "").casefold() in _YES)
    if patient and not (visit.from_header and patient == visit.patient_id):  # Then it stays secret.
        visit = replace(visit, patient_id=visit.patient_id or patient, from_header=False)
    try:
        visit = replace(visit, date=dates.read(row["date"])) if _is_filled(row.get("date")) else visit
    except GliomaskError as error:
        visit = replace(visit, date=None, problem=str(error))
    return replace(case, patient="" if visit.from_header else patient, visit=visit)


def _is_filled(cell: str | None) -> bool:
    return (cell or "").lower() not in ("", "-", "na", "n/a", "#n/a", "nan", "none", "null")
