"""Stand-ins for the source slices. Scanners and anonymisers break the standard, so little is copied."""

import re

import numpy as np
from pydicom import Dataset, config
from pydicom.charset import convert_encodings, decode_bytes
from pydicom.datadict import dictionary_VR
from pydicom.dataelem import DataElement
from pydicom.uid import generate_uid
from pydicom.valuerep import PN_DELIMS, TEXT_VR_DELIMS, format_number_as_ds, validate_value

from gliomask.core.errors import GliomaskError
from gliomask.core.segmentation import Segmentation
from gliomask.io.dicom.frames import Frame
from gliomask.io.dicom.series import Series

UTF_8 = "ISO_IR 192"
_UIDS = ("SOPClassUID", "SOPInstanceUID", "SeriesInstanceUID", "StudyInstanceUID", "FrameOfReferenceUID")
# The standard wants these present even if empty, and anonymisers remove them.
IDENTITY = (
    *("PatientID", "PatientName", "PatientBirthDate", "PatientSex"),
    *("AccessionNumber", "StudyID", "StudyDate", "StudyTime", "ReferringPhysicianName"),
)
_OPTIONAL = ("IssuerOfPatientID", "PatientAge", "StudyDescription", "DeidentificationMethod", "PatientIdentityRemoved")
_LENGTHS = {"LO": 64, "SH": 16}


def sources_of(series: Series, segmentation: Segmentation) -> tuple[list[Dataset], np.ndarray, dict[str, str]]:
    """A stand-in for each source file, the tissues in each of their frames in the same order, and whose they are."""
    tissues = segmentation.volume().oriented_like(series.grid).voxels.T
    headers = series.headers()
    identity = _identity(headers[0])
    shared = {keyword: _text(headers[0], keyword) or generate_uid(None) for keyword in _UIDS[2:]}
    sources = [_stand_in(header, shared, series) for header in headers]
    if len(sources) == len(series.ordered):
        for source, frame in zip(sources, series.ordered, strict=True):
            for part in (_position(frame), _orientation(frame), _measures(series)):
                source.update(part)
            if "PerFrameFunctionalGroupsSequence" in headers[0]:
                _add_groups(source, series, [frame])
        return sources, tissues, identity
    if len(sources) > 1:
        raise GliomaskError(f"{series.name}: is spread over several enhanced files, and one SEG cannot reference them")
    # Frames of another echo or part are empty, and so are left out of the SEG wherever they are said to lie.
    count, own = int(headers[0].NumberOfFrames), {frame.index: frame for frame in series.ordered}
    _add_groups(sources[0], series, [own.get(index, series.ordered[0]) for index in range(count)])
    frames = np.zeros((count, *tissues.shape[1:]), np.uint8)
    frames[list(own)] = tissues
    return sources, frames, identity


def set_texts(dataset: Dataset, texts: dict[str, str]) -> None:
    """Past highdicom, whose warnings about a name would quote it."""
    for keyword, text in texts.items():
        dataset.add(DataElement(keyword, dictionary_VR(keyword), text, validation_mode=config.IGNORE))


def _stand_in(header: Dataset, shared: dict[str, str], series: Series) -> Dataset:
    source = Dataset()
    set_texts(source, shared | {keyword: _text(header, keyword) for keyword in _UIDS[:2]})
    source.update(item(Modality="MR", **dict.fromkeys(IDENTITY)))
    source.Rows, source.Columns = series.ordered[0].shape
    return source


def _add_groups(source: Dataset, series: Series, frames: list[Frame]) -> None:
    shared = item(PlaneOrientationSequence=[_orientation(frames[0])], PixelMeasuresSequence=[_measures(series)])
    source.NumberOfFrames, source.SharedFunctionalGroupsSequence = len(frames), [shared]
    source.PerFrameFunctionalGroupsSequence = [item(PlanePositionSequence=[_position(frame)]) for frame in frames]


def _position(frame: Frame) -> Dataset:
    return item(ImagePositionPatient=_numbers(frame.position))


def _orientation(frame: Frame) -> Dataset:
    return item(ImageOrientationPatient=_numbers(frame.orientation))


def _measures(series: Series) -> Dataset:
    """The distance between slices is measured, since headers give it negative, or not at all."""
    first, (step,) = series.ordered[0], _numbers(series.grid.spacing_mm[2:].round(6))
    thickness = _numbers([first.thickness])[0] if first.thickness > 0 else step
    return item(PixelSpacing=_numbers(first.spacing), SliceThickness=thickness, SpacingBetweenSlices=step)


def _numbers(values: "np.ndarray | tuple[float, ...] | list[float]") -> list[str]:
    return [format_number_as_ds(float(value)) for value in values]


def item(**values: object) -> Dataset:
    dataset = Dataset()
    for keyword, value in values.items():
        setattr(dataset, keyword, value)
    return dataset


def _identity(header: Dataset) -> dict[str, str]:
    texts = {keyword: _legal(keyword, _text(header, keyword)) for keyword in (*IDENTITY, *_OPTIONAL)}
    if not texts["DeidentificationMethod"]:
        del texts["PatientIdentityRemoved"]
    return {keyword: text for keyword, text in texts.items() if text}


def _text(header: Dataset, keyword: str) -> str:
    """Decoded, but not checked: pydicom's complaints quote the value."""
    element = header.get_item(keyword) if keyword in header else None
    value = element.value if element is not None else None
    if isinstance(value, bytes):
        delimiters = PN_DELIMS | {ord("=")} if keyword.endswith("Name") else TEXT_VR_DELIMS
        value = decode_bytes(value, convert_encodings(header.get("SpecificCharacterSet")), delimiters)
    return str(value or "").strip("\0 ")


def _legal(keyword: str, text: str) -> str:
    """The nearest value that the standard allows, which may be none."""
    kind, text = dictionary_VR(keyword), re.sub(r"[\x00-\x1f\\]", " ", text).strip()
    if keyword == "PatientSex":
        return text[0].upper() if text.upper() in ("M", "F", "O", "MALE", "FEMALE", "OTHER") else ""
    if kind == "PN":
        text = "=".join("^".join(group.split("^")[:5])[:64] for group in text.split("=")[:3])
    elif kind in _LENGTHS:
        text = text[: _LENGTHS[kind]]
    elif kind in ("DA", "TM"):
        text = re.sub(r"[./-]" if kind == "DA" else ":", "", text)
    try:
        validate_value(kind, text, config.RAISE)
    except ValueError:
        return ""
    return text
