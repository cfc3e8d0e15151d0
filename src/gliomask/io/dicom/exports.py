"""Sorting the files of DICOM exports into series."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeGuard

from pydicom import Dataset
from pydicom.uid import UID_dictionary

from gliomask.core.errors import GliomaskError, about
from gliomask.core.grouping import grouped
from gliomask.io.dicom.files import DicomFile, Reader
from gliomask.io.dicom.frames import Frame, SeriesHeader, frames_in, series_header
from gliomask.io.dicom.series import Series
from gliomask.io.dicom.splitting import stacks
from gliomask.io.dicom.tags import text

Folder = tuple[Path, str]  # A folder, or a zip and a folder in it.

_MIN_EMPTY_SLICES = 5  # Fewer empty files are markers that some exports leave.
_MIN_LOOSE_SLICES = 4
_DERIVED_OBJECTS = frozenset({"SEG", "SR", "PR", "KO", "REG", "DOC", "RTSTRUCT", "RTDOSE", "RTPLAN", "RWV"})


@dataclass
class Export:
    series: list[Series] = field(default_factory=list)
    unreadable: list[Folder] = field(default_factory=list)  # Those with damaged files that no series accounts for.
    problems: list[tuple[Path, str]] = field(default_factory=list)  # Zips that cannot be opened.


@dataclass
class _Images:
    """What has been found under one series UID."""

    root: Path
    header: SeriesHeader
    frames: list[Frame] = field(default_factory=list)


def read_export(roots: Mapping[Path, Path]) -> Export:
    """The series in some files and zips, each given with the input under which it was found."""
    export = Export()
    with Reader() as reader:
        files = {file: root for path, root in roots.items() for file in _listed(path, reader, export)}
        found, broken = _sorted_by_series(files, reader)
        # A damaged file belongs to a series for certain only where that series has the folder to itself.
        folders = [{frame.file.folder for frame in images.frames} for images in found]
        tenants = Counter(folder for own in folders for folder in own)
        numbers = Counter(_number(images.header) for images in found)
        for images, own in zip(found, folders, strict=True):
            damaged = any(folder in broken and tenants[folder] == 1 for folder in own)
            export.series += [
                Series(images.root, images.header, tuple(stack), part, damaged, numbers[_number(images.header)] == 1)
                for part, stack in stacks(images.frames, reader).items()
            ]
    export.series.sort(key=lambda series: (series.header.number.zfill(9), series.header.series_uid, series.part))
    export.unreadable = [folder for folder in sorted(broken) if tenants[folder] != 1]
    return export


def _number(header: SeriesHeader) -> Hashable:
    return header.patient, header.study_date, header.number


def _listed(path: Path, reader: Reader, export: Export) -> list[DicomFile]:
    try:
        with about("a file of the export"):
            return reader.files_at(path)
    except GliomaskError as error:
        export.problems.append((path, str(error)))
        return []


def _sorted_by_series(files: dict[DicomFile, Path], reader: Reader) -> tuple[list[_Images], set[Folder]]:
    """The images of each series, and the folders that hold damaged files."""
    found: dict[tuple[str, ...], _Images] = {}
    empty = Counter(file.folder for file in files if not file.size)
    broken = {folder for folder, count in empty.items() if count >= _MIN_EMPTY_SLICES}
    for file, root in files.items():
        try:
            dataset, plain = reader.header(file) or (None, None)
            if _is_image(dataset, file):
                frames = frames_in(dataset, replace(file, plain=plain))
                key = tuple(text(dataset, tag) for tag in ("PatientID", "StudyInstanceUID", "SeriesInstanceUID"))
                key += tuple(text(dataset, tag) for tag in ("SeriesNumber", "SeriesDescription") if not key[2])
                key += () if key[0] else (text(dataset, "PatientName"),)
                if key not in found:
                    found[key] = _Images(root, series_header(dataset))
                found[key].frames += frames
        except Exception:  # pydicom raises a dozen kinds on a broken header.
            broken.add(file.folder)
    return _rejoined(list(found.values())), broken


def _is_image(dataset: Dataset | None, file: DicomFile) -> TypeGuard[Dataset]:
    """Not what has no pixels or is no scan: other files, raw data, reports and the export's directory."""
    if dataset is None:
        if (file.member or file.path.name).lower().endswith(".dcm"):
            raise ValueError("no DICOM header")
        return False
    uid = text(dataset.file_meta, "MediaStorageSOPClassUID") or text(dataset, "SOPClassUID")
    if not uid:
        raise ValueError("no kind of object")
    if text(dataset, "Modality") in _DERIVED_OBJECTS:
        return False
    if uid not in UID_dictionary:  # A vendor's own kind.
        return "BitsAllocated" in dataset
    placeholder = "Rows" in dataset and "BitsAllocated" not in dataset and "ImagePositionPatient" not in dataset
    return "Image Storage" in UID_dictionary[uid][0] and not placeholder


def _rejoined(found: list[_Images]) -> list[_Images]:
    """Some anonymisers give each slice a series UID, or even a study UID, of its own."""

    def likeness(images: _Images) -> Hashable:
        header = images.header
        if len(images.frames) > 1:
            return id(images)
        anonymous = replace(header, series_uid="", study_uid="")
        return anonymous, images.frames[0].file.folder

    joined = []
    for alike in grouped(found, likeness).values():
        first = min(alike, key=lambda images: images.header.series_uid)
        frames = [frame for images in alike for frame in images.frames]
        joined += [replace(first, frames=frames)] if len(alike) >= _MIN_LOOSE_SLICES else alike
    return joined
