"""A DICOM SEG on the source's own slices, and a TID 1500 report of its measurements. Both name the patient."""

import warnings
from pathlib import Path
from typing import Any

import highdicom as hd
import numpy as np
from pydicom import Dataset
from pydicom.sr.coding import Code

from gliomask import __version__
from gliomask.core.anatomy import Region
from gliomask.core.case import Scan
from gliomask.core.errors import GliomaskError
from gliomask.core.measurements import Measurements
from gliomask.core.segmentation import Segmentation
from gliomask.export.palette import COLOURS
from gliomask.export.record import NOTICE
from gliomask.io.dicom.series import Series
from gliomask.io.files import atomically

ABNORMAL_STRUCTURE = Code("49755003", "SCT", "Morphologically Abnormal Structure")
TYPES = {
    Region.WHOLE: Code("108369006", "SCT", "Neoplasm"),
    Region.CORE: Code("4147007", "SCT", "Mass"),
    Region.ENHANCING: Code("C113842", "NCIt", "Enhancing Lesion"),
}
BRAIN = Code("12738006", "SCT", "Brain")
VOLUME = Code("118565006", "SCT", "Volume")
LONG_AXIS, SHORT_AXIS = Code("103339001", "SCT", "Long axis"), Code("103340004", "SCT", "Short axis")
MILLILITRE, MILLIMETRE = Code("ml", "UCUM", "milliliter"), Code("mm", "UCUM", "millimeter")
_MACHINE_LEARNING = Code("123110", "DCM", "Artificial Intelligence")
_MR_OF_HEAD = Code("24590-2", "LN", "MR Brain")
_DEVICE = hd.sr.CodedConcept("121007", "DCM", "Device")
_DEVICE_UID = "2.25.83440481541678555840995287782528559950"
# The standard wants these present even if empty, and anonymisers remove them.
_MAY_BE_EMPTY = (
    *("PatientID", "PatientName", "PatientBirthDate", "PatientSex"),
    *("AccessionNumber", "StudyID", "StudyDate", "StudyTime", "ReferringPhysicianName"),
)
_EQUIPMENT: dict[str, Any] = {
    "manufacturer": "gliomask",
    "manufacturer_model_name": "gliomask",
    "software_versions": __version__,
}


def write_dicom(
    seg_path: Path, sr_path: Path, series: Scan, segmentation: Segmentation, measurements: Measurements, edited: bool
) -> None:
    """Each assessed region is one segment, so the segments nest."""
    if not isinstance(series, Series):
        raise GliomaskError(
            f"{series.name}: is not a DICOM series, and a DICOM SEG must reference one; leave out --dicom"
        )
    regions = tuple(map(Region, segmentation.regions))
    if not segmentation.regions:
        raise GliomaskError("no region can be assessed from these sequences, so there is nothing to put in a DICOM SEG")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about the source's header, and quote the patient's name.
        try:
            sources, frames = _sources(series, segmentation)
            seg = _segmentation(sources, frames, regions, edited)
            report = _report(seg, sources, regions, measurements)
        except (ValueError, AttributeError, TypeError, KeyError) as error:
            raise GliomaskError(f"{series.name}: its header lacks what a DICOM SEG needs ({error})") from error
        for path, dataset in ((seg_path, seg), (sr_path, report)):
            with atomically(path) as draft:
                dataset.save_as(draft, enforce_file_format=True)


def _sources(series: Series, segmentation: Segmentation) -> tuple[list[Dataset], np.ndarray]:
    """The source files' headers, and the tissues in each of their frames, in the same order."""
    tissues = segmentation.volume().oriented_like(series.grid).voxels.T
    files = list(dict.fromkeys(frame.file for frame in series.ordered))
    sources = [header for file in files if (header := file.header()) is not None]
    frame_of_reference = sources[0].get("FrameOfReferenceUID") or hd.UID()
    for source in sources:
        source.FrameOfReferenceUID = frame_of_reference
        for keyword in _MAY_BE_EMPTY:
            source.setdefault(keyword, None)
        if "PerFrameFunctionalGroupsSequence" in source:
            _share_geometry(source)
        elif not source.get("SliceThickness"):
            source.SliceThickness = f"{series.grid.spacing_mm[2]:.6g}"
    if len(sources) == len(series.ordered):
        return sources, tissues
    if len(sources) > 1:
        raise GliomaskError(f"{series.name}: is spread over several enhanced files, and one SEG cannot reference them")
    frames = np.zeros((int(sources[0].NumberOfFrames), *tissues.shape[1:]), np.uint8)
    frames[[frame.index for frame in series.ordered]] = tissues
    return sources, frames


def _share_geometry(source: Dataset) -> None:
    """Some enhanced files repeat in every frame what a SEG looks for in the shared group."""
    if not source.get("SharedFunctionalGroupsSequence"):
        source.SharedFunctionalGroupsSequence = [Dataset()]
    shared, first = source.SharedFunctionalGroupsSequence[0], source.PerFrameFunctionalGroupsSequence[0]
    for keyword in ("PlaneOrientationSequence", "PixelMeasuresSequence"):
        if keyword not in shared:
            shared[keyword] = first[keyword]


def _segmentation(
    sources: list[Dataset], frames: np.ndarray, regions: tuple[Region, ...], edited: bool
) -> hd.seg.Segmentation:
    algorithm = hd.AlgorithmIdentificationSequence("gliomask", _MACHINE_LEARNING, __version__)
    descriptions = [
        hd.seg.SegmentDescription(
            segment_number=number,
            segment_label=region.label,
            segmented_property_category=ABNORMAL_STRUCTURE,
            segmented_property_type=TYPES[region],
            algorithm_type="SEMIAUTOMATIC" if edited else "AUTOMATIC",
            algorithm_identification=algorithm,
            tracking_uid=hd.UID(),
            tracking_id=region.label,
            anatomic_regions=[BRAIN],
            display_color=hd.color.CIELabColor.from_rgb(*COLOURS[region]),
        )
        for number, region in enumerate(regions, 1)
    ]
    return hd.seg.Segmentation(
        source_images=sources,
        pixel_array=np.stack([region.mask(frames) for region in regions], -1),
        segmentation_type="BINARY",
        segment_descriptions=descriptions,
        series_instance_uid=hd.UID(),
        series_number=9001,
        sop_instance_uid=hd.UID(),
        instance_number=1,
        device_serial_number="0",
        content_label="GLIOMASK",
        content_description="Glioma regions, for research only",
        series_description="gliomask segmentation (research only)",
        **_EQUIPMENT,
    )


def _report(
    seg: hd.seg.Segmentation, sources: list[Dataset], regions: tuple[Region, ...], measurements: Measurements
) -> Dataset:
    observer = hd.sr.ObserverContext(_DEVICE, hd.sr.DeviceObserverIdentifyingAttributes(_DEVICE_UID, name="gliomask"))
    groups = [_group(seg, sources, number, region, measurements) for number, region in enumerate(regions, 1)]
    content = hd.sr.MeasurementReport(
        observation_context=hd.sr.ObservationContext(observer_device_context=observer),
        procedure_reported=_MR_OF_HEAD,
        imaging_measurements=groups,
    )
    return hd.sr.ComprehensiveSR(
        evidence=[*sources, seg],
        content=content[0],
        series_instance_uid=hd.UID(),
        series_number=9002,
        sop_instance_uid=hd.UID(),
        instance_number=1,
        is_complete=True,
        series_description="gliomask measurements (research only)",
        **_EQUIPMENT,
    )


def _group(
    seg: hd.seg.Segmentation, sources: list[Dataset], number: int, region: Region, measurements: Measurements
) -> hd.sr.VolumetricROIMeasurementsAndQualitativeEvaluations:
    """A region's volume, and the diameters of the largest lesion."""
    values = [hd.sr.Measurement(VOLUME, measurements.volumes_ml[region] or 0.0, MILLILITRE)]
    largest = measurements.lesions[0] if measurements.lesions else None
    if largest and (diameters := {Region.WHOLE: largest.whole, Region.ENHANCING: largest.enhancing}.get(region)):
        axes = zip((LONG_AXIS, SHORT_AXIS), diameters.lengths_mm, strict=True)
        values += [hd.sr.Measurement(axis, length, MILLIMETRE) for axis, length in axes]
    source = hd.sr.SourceSeriesForSegmentation(sources[0].SeriesInstanceUID)
    group = hd.sr.VolumetricROIMeasurementsAndQualitativeEvaluations(
        tracking_identifier=hd.sr.TrackingIdentifier(seg.SegmentSequence[number - 1].TrackingUID, region.label),
        referenced_segment=hd.sr.ReferencedSegment(seg.SOPClassUID, seg.SOPInstanceUID, number, source_series=source),
        finding_type=TYPES[region],
        finding_sites=[hd.sr.FindingSite(BRAIN)],
        measurements=values,
    )
    group[0].ContentSequence.append(hd.sr.TextContentItem(Code("121106", "DCM", "Comment"), NOTICE, "CONTAINS"))
    return group
