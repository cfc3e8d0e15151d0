"""The cases in DICOM exports, and the one series that a path names."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from gliomask.core.case import Candidate, Case, Visit
from gliomask.core.errors import GliomaskError, some
from gliomask.core.volume import Volume
from gliomask.io.cases.walk import walk
from gliomask.io.dates import written_date
from gliomask.io.dicom.examinations import Study, examinations, parent_folder, patient_id, strays
from gliomask.io.dicom.exports import Export, Folder, read_export
from gliomask.io.dicom.series import Series
from gliomask.io.files import hash_text
from gliomask.io.roles.judge import judge, refusal
from gliomask.io.roles.words import ANY

_DAMAGED = "the DICOM files are empty, truncated or damaged"
_STRAY = (
    "other sequences lie beside this one under other study UIDs, and no patient ID and date show that they are one "
    "examination; if they are, put them in one row of the table that --dry-run prints"
)


@dataclass(frozen=True)
class _Unreadable:
    """Damaged files in one folder that no series accounts for. They could be any scan of a study nearby."""

    folder: Folder
    name: str = "some DICOM files of the export"
    location: str = ""
    files: tuple[Path, ...] = ()

    def read(self) -> Volume:
        raise GliomaskError(f"{self.name} are empty, truncated or damaged")

    def fingerprint(self) -> str:
        return ""

    def lies_near(self, study: Study) -> bool:
        return (self.folder[0] / self.folder[1]).parent in map(parent_folder, study)


def find_studies(roots: Mapping[Path, Path]) -> list[Case]:
    """A case for each examination among some files and zips, each given with the input that it lies under."""
    export = read_export(roots)
    studies, unreadable = examinations(export.series), [_Unreadable(folder) for folder in export.unreadable]
    apart = {study[0] for study in strays(studies)}
    cases = sorted((_case(study, unreadable, study[0] in apart) for study in studies), key=lambda case: case.name)
    lost = [each for each in unreadable if not any(map(each.lies_near, studies))]
    problems = dict(export.problems) | {each.folder[0]: _DAMAGED for each in lost}
    return cases + [
        Case(f"export-{hash_text(str(path.absolute()))[:10]}", problem=problem, origin=path)
        for path, problem in problems.items()
    ]


def one_series(path: Path, wanted: str = "") -> Series:
    """The series in a folder, zip or file. `wanted` is its key, UID or number where there are several."""
    paths = [path] if path.is_file() else [file for _, files in walk(path) for file in files]
    export = _remembered_export(path, tuple((each, each.stat().st_mtime_ns) for each in paths if each.is_file()))
    if not export.series:
        nothing = _DAMAGED if export.unreadable else "a named scan is no NIfTI, MGH, MetaImage, NRRD or DICOM image"
        raise GliomaskError(export.problems[0][1] if export.problems else nothing)
    found = [each for each in export.series if wanted in ("", each.key, each.header.series_uid, each.header.number)]
    if len({each.header.series_uid for each in found}) == 1 and len(found) > 1:
        found = [each for each, judged in zip(found, _judged(found), strict=True) if judged.roles] or found
    if len(found) != 1:
        choices = some([f"#{each.key} ({each.name})" for each in found or export.series], 20)
        raise GliomaskError(f"{len(found)} DICOM series match; end the path with one of {choices}")
    return found[0]


def check_named(scans: list[Series]) -> tuple[str, ...]:
    """Refuse series that the user named if they are no brain MRI or not one patient's, and return any warning."""
    for series in scans:
        if reason := refusal(series.evidence):
            raise GliomaskError(f"{series.name}: {reason}")
    if len({series.header.patient for series in scans}) > 1:
        raise GliomaskError(f"{', '.join(series.name for series in scans)} are not all of one patient")
    if len({series.header.study_date for series in scans} - {""}) > 1:
        return ("the named series were scanned on different dates",)
    return ("the named series are from different studies",) if len(examinations(scans)) > 1 else ()


def visit_of(study: Study) -> Visit:
    patient, dates = patient_id(study[0]), (written_date(series.header.date) for series in study)
    return Visit(patient, bool(patient), next(filter(None, dates), None))


@lru_cache(2)
def _remembered_export(root: Path, stamped: tuple[tuple[Path, int], ...]) -> Export:
    """The cells of one table mostly name series of one export."""
    return read_export({path: root for path, _ in stamped})


def _judged(study: Study) -> tuple[Candidate, ...]:
    return judge({series: series.evidence for series in study})


def _case(study: Study, unreadable: list[_Unreadable], stray: bool) -> Case:
    problem = ""
    if len({series.header.patient for series in study}) > 1:
        problem = "its series name different patients under one study UID"
    elif len({series.header.study_date for series in study} - {""}) > 1:
        problem = "its series have different study dates under one study UID"
    problem = problem and f"{problem}; name those that belong together in the table that --dry-run prints"
    nearby = [Candidate(each, ANY, "unreadable") for each in unreadable if each.lies_near(study)]
    name, candidates = min(series.study for series in study), (*_judged(study), *nearby)
    warnings = (_STRAY,) if stray else ()
    return Case(name, candidates, problem=problem, warnings=warnings, origin=study[0].export, visit=visit_of(study))
