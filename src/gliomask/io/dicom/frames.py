"""What a DICOM header says of each image in it, whether the file is classic or enhanced."""

import re
from dataclasses import dataclass
from typing import Any

from pydicom import Dataset

from gliomask.io.dicom.files import DicomFile
from gliomask.io.dicom.tags import text, values
from gliomask.io.roles.evidence import Physics, names_agent, seconds_of_day

_GE_COMPONENT = 0x0043102F
_GE_COMPONENTS = {1: "PHASE", 2: "REAL", 3: "IMAGINARY"}
_ENHANCED_TECHNIQUES = {
    ("EchoPulseSequence", "SPIN"): "SE",
    ("EchoPulseSequence", "GRADIENT"): "GR",
    ("EchoPlanarPulseSequence", "YES"): "EP",
}


@dataclass(frozen=True)
class SeriesHeader:
    """What the images of one series share. The patient's data only tell patients apart, and are never shown."""

    patient: str
    identity: tuple[str, str, str]  # Name, birth date and sex.
    study_uid: str
    study_date: str
    date: str  # Of the study or, where that has been removed, of the series.
    study_time: str
    series_uid: str
    number: str
    description: str
    modality: str
    body_part: str
    has_agent: bool


@dataclass(frozen=True, slots=True)
class Frame:
    """One 2D image. Positions are in LPS mm; the geometry is empty where the header has none."""

    file: DicomFile
    index: int
    instance_uid: str
    shape: tuple[int, int]
    position: tuple[float, ...]
    orientation: tuple[float, ...]
    spacing: tuple[float, ...]
    thickness: float
    rescale: tuple[float, float]
    inverted: bool  # Whether the lowest value is white.
    image_type: tuple[str, ...]
    physics: Physics
    acquisition: str
    seconds: float | None


def series_header(dataset: Dataset) -> SeriesHeader:
    name, patient = text(dataset, "PatientName"), text(dataset, "PatientID")
    description = text(dataset, "SeriesDescription") or text(dataset, "ProtocolName")
    return SeriesHeader(
        patient=patient or name,
        identity=(name.upper().strip("^"), text(dataset, "PatientBirthDate"), text(dataset, "PatientSex")),
        study_uid=text(dataset, "StudyInstanceUID"),
        study_date=text(dataset, "StudyDate"),
        date=text(dataset, "StudyDate") or text(dataset, "SeriesDate") or text(dataset, "AcquisitionDate"),
        study_time=text(dataset, "StudyTime"),
        series_uid=text(dataset, "SeriesInstanceUID"),
        number=text(dataset, "SeriesNumber"),
        description=_without(description, [*re.split(r"[\^=,\s]+", name), patient]),
        modality=text(dataset, "Modality").upper(),
        body_part=text(dataset, "BodyPartExamined").upper(),
        has_agent=names_agent(text(dataset, "ContrastBolusAgent") or text(dataset, "ContrastBolusIngredient"))
        or bool(values(dataset, "ContrastBolusAgentSequence")),
    )


def _without(description: str, names: list[str]) -> str:
    """A patient called Post or Gadd says nothing of contrast."""
    for name in names:
        if len(name) > 2:
            description = re.sub(rf"(?<![a-z]){re.escape(name)}(?![a-z])", "", description, flags=re.IGNORECASE)
    return " ".join(description.split())


def frames_in(dataset: Dataset, file: DicomFile) -> list[Frame]:
    shared = values(dataset, "SharedFunctionalGroupsSequence")
    own = [[groups] for groups in values(dataset, "PerFrameFunctionalGroupsSequence")] or [[]]
    return [_frame(_Lookup(dataset, [*groups, *shared]), file, index) for index, groups in enumerate(own)]


@dataclass(frozen=True)
class _Lookup:
    """Looks a value up in a frame's own functional groups, then in the shared ones, then at the top."""

    dataset: Dataset
    groups: list[Dataset]

    def values(self, sequence: str, *keywords: str) -> list[Any]:
        places = [*(item for group in self.groups for item in values(group, sequence)[:1]), self.dataset]
        return next((found for keyword in keywords for place in places if (found := values(place, keyword))), [])

    def numbers(self, sequence: str, *keywords: str) -> tuple[float, ...]:
        """Empty where an anonymiser has left something else than numbers."""
        try:
            return tuple(float(str(each).replace(",", ".")) for each in self.values(sequence, *keywords))
        except ValueError:
            return ()

    def positive(self, sequence: str, *keywords: str) -> float | None:
        return next((number for number in self.numbers(sequence, *keywords)[:1] if number > 0), None)


def _frame(find: _Lookup, file: DicomFile, index: int) -> Frame:
    dataset, kinds = find.dataset, _image_type(find)
    # A reformat's series is timed when it was made, which may be long after its scan.
    clocks = ("AcquisitionTime",) if "DERIVED" in kinds else ("AcquisitionTime", "SeriesTime")
    return Frame(
        file=file,
        index=index,
        instance_uid=text(dataset, "SOPInstanceUID"),
        shape=(int(text(dataset, "Rows")), int(text(dataset, "Columns"))),
        position=find.numbers("PlanePositionSequence", "ImagePositionPatient"),
        orientation=find.numbers("PlaneOrientationSequence", "ImageOrientationPatient"),
        spacing=find.numbers("PixelMeasuresSequence", "PixelSpacing"),
        thickness=find.positive("PixelMeasuresSequence", "SliceThickness") or 1.0,
        rescale=(
            (*find.numbers("PixelValueTransformationSequence", "RescaleSlope"), 0)[0] or 1.0,
            (*find.numbers("PixelValueTransformationSequence", "RescaleIntercept"), 0.0)[0],
        ),
        inverted=text(dataset, "PhotometricInterpretation") == "MONOCHROME1",
        image_type=kinds,
        physics=_physics(find),
        acquisition="".join(
            map(str, find.values("FrameContentSequence", "TemporalPositionIndex", "TemporalPositionIdentifier"))
        )
        or text(dataset, "AcquisitionNumber"),
        seconds=seconds_of_day(next(filter(None, (text(dataset, clock) for clock in clocks)), "")),
    )


def _image_type(find: _Lookup) -> tuple[str, ...]:
    kinds = find.values("MRImageFrameTypeSequence", "FrameType", "ImageType")
    kinds += find.values("MRImageFrameTypeSequence", "ComplexImageComponent")
    if _GE_COMPONENT in find.dataset and text(find.dataset, "Manufacturer").startswith("GE"):
        component = find.dataset[_GE_COMPONENT].value
        kinds += [name for number, name in _GE_COMPONENTS.items() if component == number]
    return tuple(str(kind).upper() for kind in kinds)


def _physics(find: _Lookup) -> Physics:
    enhanced = [code for (keyword, value), code in _ENHANCED_TECHNIQUES.items() if text(find.dataset, keyword) == value]
    return Physics(
        echo=find.positive("MREchoSequence", "EffectiveEchoTime", "EchoTime"),
        repetition=find.positive("MRTimingAndRelatedParametersSequence", "RepetitionTime"),
        inversion=find.positive("MRModifierSequence", "InversionTimes", "InversionTime"),
        flip_degrees=find.positive("MRTimingAndRelatedParametersSequence", "FlipAngle"),
        b_value=find.positive("MRDiffusionSequence", "DiffusionBValue"),
        technique=frozenset([*values(find.dataset, "ScanningSequence"), *enhanced]),
    )
