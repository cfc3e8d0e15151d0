"""Sorting the files of an export into series, and the series into one case for each study."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from gliomask.core.case import Candidate, Case, Visit
from gliomask.core.errors import GliomaskError, about
from gliomask.core.volume import Volume
from gliomask.io.cases.walk import walk
from gliomask.io.dicom.files import DicomFile, files_at
from gliomask.io.dicom.frames import Frame, SeriesHeader, frames_in, series_header
from gliomask.io.dicom.hints import candidates_in, refusal
from gliomask.io.dicom.series import Series
from gliomask.io.files import hash_text
from gliomask.io.roles.names import ANY

_DAMAGED = "the DICOM files are empty, truncated or damaged"
_MIN_EMPTY_SLICES = 5  # Fewer empty files are markers that some exports leave.
_OTHER_COMPONENTS = frozenset({"P", "PHASE", "REAL", "IMAGINARY", "LOCALIZER"})
_DERIVED_OBJECTS = frozenset({"SEG", "SR", "PR", "KO", "REG", "DOC", "RTSTRUCT", "RTDOSE", "RTPLAN", "RWV"})


@dataclass(frozen=True)
class _Unreadable:
    """Damaged files in one folder that no series accounts for. They could be any scan of a study nearby."""

    folder: tuple[Path, str]
    name: str = "some DICOM files of the export"
    location: str = ""
    files: tuple[Path, ...] = ()

    def read(self) -> Volume:
        raise GliomaskError(f"{self.name} are empty, truncated or damaged")

    def fingerprint(self) -> str:
        return ""

    def lies_near(self, study: list[Series]) -> bool:
        def parent(folder: tuple[Path, str]) -> Path:
            return (folder[0] / folder[1]).parent

        return any(parent(series.frames[0].file.folder) == parent(self.folder) for series in study)


@dataclass
class _Export:
    series: list[Series] = field(default_factory=list)
    unreadable: list[_Unreadable] = field(default_factory=list)
    problems: list[tuple[Path, str]] = field(default_factory=list)  # Zips that cannot be opened.


def find_studies(root: Path, paths: list[Path]) -> list[Case]:
    """A case for each study among these files and zips under `root`. Patients and dates are never combined."""
    export = _read_export(root, paths)
    studies: dict[str, list[Series]] = defaultdict(list)
    for series in export.series:
        studies[series.study].append(series)
    cases = [_case(name, study, export.unreadable) for name, study in sorted(studies.items())]
    strays = [each for each in export.unreadable if not any(map(each.lies_near, studies.values()))]
    problems = dict(export.problems) | {each.folder[0]: _DAMAGED for each in strays}
    return cases + [
        Case(f"export-{hash_text(str(path.absolute()))[:10]}", problem=problem, origin=path)
        for path, problem in problems.items()
    ]


def one_series(path: Path, wanted: str = "") -> Series:
    """The series in a folder, zip or file. `wanted` is its key, UID or number where there are several."""
    paths = [path] if path.is_file() else [file for _, files in walk(path) for file in files]
    export = _remembered_export(path, tuple((each, each.stat().st_mtime_ns) for each in paths if each.is_file()))
    found = [each for each in export.series if wanted in ("", each.key, each.header.series_uid, each.header.number)]
    if not export.series:
        nothing = _DAMAGED if export.unreadable else "a named scan is no NIfTI, MetaImage, NRRD or DICOM image"
        raise GliomaskError(export.problems[0][1] if export.problems else nothing)
    if len(found) != 1:
        choices = ", ".join(f"#{each.key} ({each.name})" for each in found or export.series)
        raise GliomaskError(f"{len(found)} DICOM series match; end the path with one of {choices}")
    return found[0]


def check_named(scans: list[Series]) -> tuple[str, ...]:
    """Refuse series that the user named if they are no brain MRI or not one patient's, and return any warning."""
    for series in scans:
        if reason := refusal(series):
            raise GliomaskError(f"{series.name}: {reason}")
    if len({series.header.patient for series in scans}) > 1:
        raise GliomaskError(f"{', '.join(series.name for series in scans)} are not all of one patient")
    if len({series.header.study_date for series in scans} - {""}) > 1:
        return ("the named series were scanned on different dates",)
    return ("the named series are from different studies",) if len({series.study for series in scans}) > 1 else ()


@lru_cache(2)
def _remembered_export(root: Path, stamped: tuple[tuple[Path, int], ...]) -> _Export:
    """The cells of one table mostly name series of one export."""
    return _read_export(root, [path for path, _ in stamped])


def _case(name: str, study: list[Series], unreadable: list[_Unreadable]) -> Case:
    problem = ""
    if len({series.header.patient for series in study}) > 1:
        problem = "its series name different patients under one study UID"
    elif len({series.header.study_date for series in study} - {""}) > 1:
        problem = "its series have different study dates under one study UID"
    problem = problem and f"{problem}; name those that belong together in the table that --dry-run prints"
    patient = study[0].header.patient and f"patient-{hash_text(study[0].header.patient)[:10]}"
    nearby = [Candidate(each, ANY, "unreadable") for each in unreadable if each.lies_near(study)]
    visit = Visit(study[0].header.patient, bool(patient))
    candidates = (*candidates_in(study), *nearby)
    return Case(name, candidates, patient=patient, problem=problem, origin=study[0].export, visit=visit)


def _read_export(root: Path, paths: list[Path]) -> _Export:
    export = _Export()
    headers: dict[tuple[str, str, str], SeriesHeader] = {}
    frames: dict[tuple[str, str, str], list[Frame]] = defaultdict(list)
    broken: set[tuple[Path, str]] = set()
    empty: Counter[tuple[Path, str]] = Counter()
    for path in paths:
        try:
            with about("a file of the export"):
                files = files_at(path)
        except GliomaskError as error:
            export.problems.append((path, str(error)))
            continue
        for file in files:
            empty[file.folder] += not file.size
            try:
                if (found := _describe(file)) is not None:
                    key = (found[0].patient, found[0].study_uid, found[0].series_uid)
                    headers.setdefault(key, found[0])
                    frames[key] += found[1]
            except Exception:  # pydicom raises a dozen kinds on a broken header.
                broken.add(file.folder)
    broken |= {folder for folder, count in empty.items() if count >= _MIN_EMPTY_SLICES}
    # A damaged file belongs to a series for certain only where that series has the folder to itself.
    folders = {key: {frame.file.folder for frame in own} for key, own in frames.items()}
    tenants = Counter(folder for own in folders.values() for folder in own)
    for key, header in headers.items():
        damaged = any(folder in broken and tenants[folder] == 1 for folder in folders[key])
        export.series += [
            Series(root, header, tuple(own), part, damaged) for part, own in _parts(_one_copy(frames[key])).items()
        ]
    export.series.sort(key=lambda series: (series.header.number.zfill(9), series.header.series_uid, series.part))
    export.unreadable = [_Unreadable(folder) for folder in sorted(broken) if tenants[folder] != 1]
    return export


def _describe(file: DicomFile) -> tuple[SeriesHeader, list[Frame]] | None:
    """None for what is not an image: other files, reports, segmentations and the export's directory."""
    dataset = file.header()
    if dataset is None:
        if file.member.lower().endswith(".dcm") or file.path.suffix.lower() == ".dcm":
            raise ValueError("no DICOM header")
        return None
    if dataset.get("Modality") in _DERIVED_OBJECTS:
        return None
    kind = dataset.file_meta.get("MediaStorageSOPClassUID") or dataset.SOPClassUID
    if "Rows" not in dataset and "Image Storage" not in kind.name:
        return None
    return series_header(dataset), frames_in(dataset, file)


def _one_copy(frames: list[Frame]) -> list[Frame]:
    """A zip that lies beside its unpacked contents, or beside a second download of itself, doubles nothing."""
    holder: dict[str, Path | None] = {frame.instance_uid: None for frame in frames if not frame.file.member}
    return [
        frame
        for frame in frames
        if not frame.file.member or holder.setdefault(frame.instance_uid, frame.file.path) == frame.file.path
    ]


def _parts(frames: list[Frame]) -> dict[str, list[Frame]]:
    """Split a series that holds several images of each place: echoes, phase beside magnitude, or a localiser."""
    parts: dict[str, list[Frame]] = defaultdict(list)
    echoes = len({frame.echo for frame in frames}) > 1 and len({frame.position for frame in frames}) < len(frames)
    for frame in frames:
        marks = [f"TE {frame.echo:g}"] if echoes and frame.echo else []
        parts[" ".join(marks + sorted(_OTHER_COMPONENTS.intersection(frame.image_type)))].append(frame)
    return parts
