"""Reading any tool's label map, and writing ours."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import nibabel
import numpy as np
from isal import igzip

from gliomask.core.box import Box
from gliomask.core.errors import GliomaskError, about
from gliomask.core.label_set import BRATS, BUILT_IN, WITH_CAVITY, LabelSet, canonical
from gliomask.core.record import Record
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Volume
from gliomask.io.images.nifti import encode_nifti, open_nifti
from gliomask.io.images.scans import FileScan, MemoryScan, image_stem, is_nifti
from gliomask.io.labels.numbering import as_numbering, numbering_name, release_numbering
from gliomask.io.records import DamagedError, read_record

_NOTE = re.compile(r"gliomask labels=([\w-]+) regions=([\w+]*)")
_SEGMENTS = re.compile(r"\.(seg\.nrrd|dcm)$", re.IGNORECASE)
_DERIVATIVE = re.compile(r"(?P<output>.*/)derivatives/gliomask/.*/(?P<case>[^/]+)_desc-tumour_dseg\.nii\.gz")
_ROUNDING = 0.01  # Resaved labels come back as floats such as 2.99995.


class _Note(msgspec.Struct, frozen=True):
    """What we noted of a label map: its numbering, the structures that were assessed, and the set that made it."""

    numbering: LabelSet
    regions: tuple[str, ...]
    label_set: LabelSet | None = None


@dataclass(frozen=True)
class _Source:
    name: str
    path: Path | None
    volume: Volume
    header: Any


def encode_label_map(segmentation: Segmentation, numbering: LabelSet | None = None, space: str = "scanner") -> bytes:
    """The `.nii.gz` file of a segmentation. Its header names the numbering and the structures that were assessed."""
    numbering = numbering or segmentation.label_set
    name, volume = numbering_name(numbering), segmentation.volume(numbering)
    if name in BUILT_IN:
        return encode_nifti(volume, f"gliomask labels={name} regions={'+'.join(segmentation.regions)}", space=space)
    comment = b"gliomask " + msgspec.json.encode(_Note(numbering, segmentation.regions))
    return encode_nifti(volume, f"gliomask labels={name}", comment=comment, space=space)


def decode_label_map(content: bytes, record: Record | None = None) -> Segmentation:
    """What `encode_label_map` gave."""
    return read_label_map(nibabel.Nifti1Image.from_bytes(igzip.decompress(content)), record=record)


def read_label_map(
    source: Any, numbering: LabelSet | str | None = None, option: str = "--labels", record: Record | None = None
) -> Segmentation:
    """Read a label file, or a nibabel image. Without `numbering`, the file or its neighbours must tell it.

    The tissues come in the usual values of their set. `record` stands in for our JSON beside the file.
    """
    given, path = as_numbering(numbering), path_of(source)
    record = record or (our_record(path) if path else None)
    if isinstance(source, Path) and _SEGMENTS.search(source.name):
        from gliomask.io.labels.segments import read_segments

        with about(source):
            return read_segments(source, given, record.label_set if record else None, option)
    opened = _open(source)
    with about(opened.name):
        return _interpret(opened, given, _noted(record) if record else _in_header(opened.header), option)


def path_of(source: Any) -> Path | None:
    """The file of a label map, also where it is given as a nibabel image."""
    if isinstance(source, Path):
        return source
    if not hasattr(source, "affine"):
        raise GliomaskError(f"a bare {type(source).__name__} is no label map; give a path or a nibabel image")
    name = source.get_filename() if hasattr(source, "get_filename") else None
    return Path(name) if name else None


def our_record(path: Path) -> Record | None:
    """The record that we wrote for the label map at this path, or for the map that it is a copy of."""
    try:
        return read_record(record_path(path), Record)
    except DamagedError:
        return None


def record_path(path: Path) -> Path:
    """Where the record of a label map would lie, were it one of ours on its scan's grid."""
    if derivative := _DERIVATIVE.fullmatch(path.absolute().as_posix()):
        return Path(derivative["output"], f"{derivative['case']}.json")
    stem = re.sub(r"\.seg\.(nrrd|dcm)$", "", path.name)
    folder = path.parent.parent if path.parent.name in ("slicer", "original") else path.parent
    return folder / f"{image_stem(path) if stem == path.name else stem}.json"


def file_numbering(record: Record) -> LabelSet:
    """The values of a result's label map. Once it holds a tissue that its numbering lacks, they are its set's own."""
    named = BUILT_IN.get(record.label_map.numbering)
    return named if named and record.label_set.tissues.keys() <= named.tissues.keys() else record.label_set


def _open(source: Any) -> _Source:
    if isinstance(source, Path):
        volume = FileScan(source).read()
        return _Source(str(source), source, volume, open_nifti(source).header if is_nifti(source) else None)
    path = path_of(source)
    name = str(path or "the label image")
    return _Source(name, path, MemoryScan(source, name).read(), getattr(source, "header", None))


def _interpret(source: _Source, given: LabelSet | None, note: _Note | None, option: str) -> Segmentation:
    box = Box.around(source.volume.voxels != 0)
    values = whole_numbers(source.volume.voxels[box.slices])
    present = present_values(values)
    numbering = given or (note.numbering if note else release_numbering(source.path, present) if source.path else None)
    if numbering is None:
        raise GliomaskError(f"nothing tells how its labels are numbered; say so with {option} {'|'.join(BUILT_IN)}")
    if note and numbering == BRATS and WITH_CAVITY.tissues["cavity"] in present:
        numbering = WITH_CAVITY
    check_values(present, numbering, option)
    drawn = {tissue for tissue, value in numbering.tissues.items() if value in present}
    # A structure that we did not assess counts as assessed once someone has drawn in it.
    regions = [
        name
        for name in numbering.structures
        if not note or name in note.regions or numbering.tissue_in([name]) in drawn
    ]
    part = Volume(values.astype(np.uint8), source.volume.grid.cropped(box).affine)
    found = Segmentation.on(source.volume.grid, part, regions, numbering)
    ours = note.label_set if note else None
    return found.in_set(
        ours if ours and drawn <= ours.tissues.keys() <= numbering.tissues.keys() else canonical(numbering)
    )


def whole_numbers(values: np.ndarray) -> np.ndarray:
    if values.dtype.kind != "f":
        return values
    rounded = np.rint(values)
    wrong = (np.abs(values - rounded) > _ROUNDING) | (np.abs(rounded) > np.iinfo(np.int16).max)
    if wrong.any():
        raise GliomaskError(f"is not a label map: it holds values such as {values[wrong][0]:g}")
    return rounded.astype(np.int16)


def present_values(values: np.ndarray) -> list[int]:
    """Those other than 0."""
    if values.size and values.min() >= 0 and (highest := int(values.max())) < 16:  # Comparing beats sorting.
        return [value for value in range(1, highest + 1) if (values == value).any()]
    return [int(value) for value in np.unique(values) if value]


def check_values(present: list[int], numbering: LabelSet, option: str) -> None:
    if unknown := [value for value in present if value not in numbering.values]:
        raise GliomaskError(
            f"holds the value {', '.join(map(str, unknown[:5]))}, but the numbering {numbering.name} has only "
            f"{', '.join(map(str, numbering.values))}; name the right one with {option}"
        )


def _noted(record: Record) -> _Note:
    return _Note(file_numbering(record), record.label_map.regions, record.label_set)


def _in_header(header: Any) -> _Note | None:
    for extension in getattr(header, "extensions", ()):
        if extension.get_code() == 6 and extension.content.startswith(b"gliomask "):
            try:
                return msgspec.json.decode(extension.content.removeprefix(b"gliomask ").rstrip(b"\0"), type=_Note)
            except msgspec.DecodeError as error:
                raise GliomaskError(f"the label set in its header is damaged ({error})") from error
    match = _NOTE.match(header["descrip"].item().decode("latin-1")) if hasattr(header, "extensions") else None
    return _Note(BUILT_IN[match[1]], tuple(match[2].split("+"))) if match and match[1] in BUILT_IN else None
