"""What a DICOM header says of each image in it, whether the file is classic or enhanced."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydicom import Dataset

from gliomask.io.dicom.files import DicomFile

_DATE = re.compile(r"(?:19|20)\d\d[-./]?[01]\d[-./]?[0-3]\d|\d\d?[-./]\d\d?[-./](?:19|20)\d\d")


@dataclass(frozen=True)
class SeriesHeader:
    """What the images of one series share. `patient` only tells patients apart, and is never shown."""

    patient: str
    study_uid: str
    study_date: str
    series_uid: str
    number: str
    description: str
    modality: str
    body_part: str
    time: str
    has_agent: bool


@dataclass(frozen=True, slots=True)
class Frame:
    """One 2D image. Positions are in LPS mm and times in ms; the geometry is empty where the header has none."""

    file: DicomFile
    index: int
    instance_uid: str
    shape: tuple[int, int]
    position: tuple[float, ...]
    orientation: tuple[float, ...]
    spacing: tuple[float, ...]
    thickness: float
    rescale: tuple[float, float]
    image_type: tuple[str, ...]
    echo: float | None
    repetition: float | None
    inversion: float | None


def series_header(dataset: Dataset) -> SeriesHeader:
    def text(keyword: str) -> str:
        return str(dataset.get(keyword) or "").strip()

    description = text("SeriesDescription") or text("ProtocolName")
    for private in (*re.split(r"[\^=,\s]+", text("PatientName")), text("PatientID")):
        if len(private) > 2:  # A short name is taken out only where it is a word of its own.
            pattern = re.escape(private) if len(private) > 4 else rf"(?<![a-z]){re.escape(private)}(?![a-z])"
            description = re.sub(pattern, "", description, flags=re.IGNORECASE)
    description = _DATE.sub("", description)
    return SeriesHeader(
        patient=text("PatientID") or text("PatientName"),
        study_uid=text("StudyInstanceUID"),
        study_date=text("StudyDate"),
        series_uid=text("SeriesInstanceUID"),
        number=text("SeriesNumber"),
        description=description.strip(),
        modality=text("Modality").upper(),
        body_part=text("BodyPartExamined").upper(),
        time=text("SeriesTime"),
        has_agent=text("ContrastBolusAgent").upper() not in ("", "NO", "NONE")
        or "ContrastBolusAgentSequence" in dataset,
    )


def frames_in(dataset: Dataset, file: DicomFile) -> list[Frame]:
    shared = list(dataset.get("SharedFunctionalGroupsSequence") or [])
    own = dataset.get("PerFrameFunctionalGroupsSequence") or [Dataset()]
    return [_frame(dataset, file, index, _finder(dataset, [groups, *shared])) for index, groups in enumerate(own)]


def _finder(dataset: Dataset, groups: list[Dataset]) -> Callable[[str, str], Any]:
    """Look a value up in a frame's own functional groups, then in the shared ones, then at the top."""
    groups = [group for group in groups if len(group)]

    def find(sequence: str, keyword: str) -> Any:
        for group in groups:
            if (items := group.get(sequence)) and (value := items[0].get(keyword)) is not None:
                return value
        return dataset.get(keyword)

    return find


def _frame(dataset: Dataset, file: DicomFile, index: int, find: Callable[[str, str], Any]) -> Frame:
    def numbers(sequence: str, keyword: str) -> tuple[float, ...]:
        value = find(sequence, keyword)
        if value in (None, ""):
            return ()
        return (float(value),) if isinstance(value, int | float) else tuple(map(float, value))

    def time(sequence: str, *keywords: str) -> float | None:
        return next(
            (values[0] for keyword in keywords if (values := numbers(sequence, keyword)) and values[0] > 0), None
        )

    kinds = find("MRImageFrameTypeSequence", "FrameType") or dataset.get("ImageType") or ()
    component = find("MRImageFrameTypeSequence", "ComplexImageComponent")
    return Frame(
        file=file,
        index=index,
        instance_uid=str(dataset.get("SOPInstanceUID", "")),
        shape=(int(dataset.Rows), int(dataset.Columns)),
        position=numbers("PlanePositionSequence", "ImagePositionPatient"),
        orientation=numbers("PlaneOrientationSequence", "ImageOrientationPatient"),
        spacing=numbers("PixelMeasuresSequence", "PixelSpacing"),
        thickness=time("PixelMeasuresSequence", "SliceThickness") or 1.0,
        rescale=(
            (*numbers("PixelValueTransformationSequence", "RescaleSlope"), 1.0)[0],
            (*numbers("PixelValueTransformationSequence", "RescaleIntercept"), 0.0)[0],
        ),
        image_type=(
            *([kinds] if isinstance(kinds, str) else map(str, kinds)),
            *([str(component)] if component else []),
        ),
        echo=time("MREchoSequence", "EffectiveEchoTime", "EchoTime"),
        repetition=time("MRTimingAndRelatedParametersSequence", "RepetitionTime"),
        inversion=time("MRModifierSequence", "InversionTimes", "InversionTime"),
    )
