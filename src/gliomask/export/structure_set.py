"""An RT Structure Set, for radiotherapy software: each structure's contours on the source's own slices."""

from datetime import datetime

import numpy as np
from pydicom import Dataset
from pydicom.dataset import FileMetaDataset
from pydicom.uid import ImplicitVRLittleEndian, RTStructureSetStorage, generate_uid

from gliomask import __version__
from gliomask.core.record import NOTICE
from gliomask.core.segmentation import Segmentation
from gliomask.export.contours import polygons_of
from gliomask.export.dicom_sources import IDENTITY, UTF_8, item, set_texts
from gliomask.export.palette import structure_colours
from gliomask.io.dicom.frames import Frame
from gliomask.io.dicom.series import Series

_STUDY_CLASS = "1.2.840.10008.3.1.2.3.1"  # Retired, but what the standard and planning systems expect here.


def structure_set(series: Series, sources: list[Dataset], segmentation: Segmentation, edited: bool) -> Dataset:
    """`sources` stand in for the series' files. A structure that was assessed and is empty has no contours."""
    label_set, numbered = segmentation.label_set, list(enumerate(segmentation.regions, 1))
    colours, dataset = structure_colours(list(label_set.structures)), _header(sources)
    dataset.StructureSetROISequence = [
        _with_uids(
            item(
                ROINumber=number,
                ROIName=label_set.title(name),
                ROIGenerationAlgorithm="SEMIAUTOMATIC" if edited else "AUTOMATIC",
            ),
            ReferencedFrameOfReferenceUID=sources[0].FrameOfReferenceUID,
        )
        for number, name in numbered
    ]
    dataset.ROIContourSequence = [
        item(ReferencedROINumber=number, ROIDisplayColor=list(colours[name])) for number, name in numbered
    ]
    part = segmentation.part(segmentation.box.padded(1)).oriented_like(series.grid)
    corner = np.rint(series.grid.to_indices(part.affine[:3, 3])).astype(int)
    for roi, name in zip(dataset.ROIContourSequence, segmentation.regions, strict=True):
        contours = [
            _contour(polygon + corner[1::-1], series.ordered[index], _image(sources, series, index))
            for index, mask in enumerate(label_set.mask(name, part.voxels).T, corner[2])
            for polygon in polygons_of(mask)
        ]
        if contours:
            roi.ContourSequence = contours
    # Whether a region is a target volume is for a clinician to say, so none has a type.
    dataset.RTROIObservationsSequence = [
        item(ObservationNumber=number, ReferencedROINumber=number, RTROIInterpretedType="", ROIInterpreter="")
        for number, _ in numbered
    ]
    return dataset


def _header(sources: list[Dataset]) -> Dataset:
    now, first = datetime.now(), sources[0]
    images = [_instance(source) for source in sources]
    series = _with_uids(item(ContourImageSequence=images), SeriesInstanceUID=first.SeriesInstanceUID)
    study = _with_uids(
        item(ReferencedSOPClassUID=_STUDY_CLASS, RTReferencedSeriesSequence=[series]),
        ReferencedSOPInstanceUID=first.StudyInstanceUID,
    )
    frame = _with_uids(item(RTReferencedStudySequence=[study]), FrameOfReferenceUID=first.FrameOfReferenceUID)
    dataset = item(
        **dict.fromkeys([*IDENTITY, "OperatorsName", "PositionReferenceIndicator"]),
        SpecificCharacterSet=UTF_8,
        SOPClassUID=RTStructureSetStorage,
        SOPInstanceUID=generate_uid(None),
        SeriesInstanceUID=generate_uid(None),
        Modality="RTSTRUCT",
        SeriesNumber=9003,
        InstanceNumber=1,
        SeriesDescription="gliomask contours (research only)",
        Manufacturer="gliomask",
        ManufacturerModelName="gliomask",
        SoftwareVersions=__version__,
        StructureSetLabel="gliomask",
        StructureSetDescription=NOTICE,
        StructureSetDate=now.date(),
        StructureSetTime=now.strftime("%H%M%S"),
        ApprovalStatus="UNAPPROVED",
        ReferencedFrameOfReferenceSequence=[frame],
    )
    dataset.file_meta = FileMetaDataset(item(TransferSyntaxUID=ImplicitVRLittleEndian))  # Explicit VR stops at 64 kB.
    return _with_uids(dataset, StudyInstanceUID=first.StudyInstanceUID, FrameOfReferenceUID=first.FrameOfReferenceUID)


def _contour(polygon: np.ndarray, frame: Frame, image: Dataset) -> Dataset:
    """In the plane that the slice's own header gives."""
    axes = np.reshape(frame.orientation, (2, 3))[::-1] * np.array(frame.spacing)[:, None]
    text = "\\".join(map("{:.5f}".format, (frame.position + polygon @ axes).ravel().tolist()))
    contour = item(
        ContourImageSequence=[image], ContourGeometricType="CLOSED_PLANAR", NumberOfContourPoints=len(polygon)
    )
    # As bytes, since pydicom would make an object of each number. An implicit VR is not written.
    contour.add_new("ContourData", "OB", (text + " " * (len(text) % 2)).encode())
    return contour


def _image(sources: list[Dataset], series: Series, index: int) -> Dataset:
    if len(sources) == len(series.ordered):
        return _instance(sources[index])
    return _instance(sources[0], ReferencedFrameNumber=series.ordered[index].index + 1)


def _instance(source: Dataset, **values: object) -> Dataset:
    return _with_uids(
        item(**values), ReferencedSOPClassUID=source.SOPClassUID, ReferencedSOPInstanceUID=source.SOPInstanceUID
    )


def _with_uids(dataset: Dataset, **uids: str) -> Dataset:
    """The source's, which are referenced as they are, valid or not."""
    set_texts(dataset, uids)
    return dataset
