"""A DICOM SEG on the source's own slices, a TID 1500 report and an RT Structure Set. All name the patient."""

import io
from typing import Any

import numpy as np
from pydicom import Dataset
from pydicom.sr.coding import Code

from gliomask import __version__
from gliomask.core.case import Scan
from gliomask.core.errors import GliomaskError
from gliomask.core.measurements import Lesion
from gliomask.core.record import NOTICE
from gliomask.core.segmentation import Segmentation
from gliomask.export.dicom_sources import UTF_8, set_texts, sources_of
from gliomask.export.palette import structure_colours
from gliomask.export.structure_set import structure_set
from gliomask.io.dicom.library import hd
from gliomask.io.dicom.series import Series
from gliomask.measure.tumour import volumes_of

ABNORMAL_STRUCTURE = Code("49755003", "SCT", "Morphologically Abnormal Structure")
TYPES = {  # Any other structure has the type of its category.
    "whole": Code("108369006", "SCT", "Neoplasm"),
    "core": Code("4147007", "SCT", "Mass"),
    "enhancing": Code("C113842", "NCIt", "Enhancing Lesion"),
    "cavity": Code("2483006", "SCT", "Cavity"),
}
BRAIN = Code("12738006", "SCT", "Brain")
VOLUME = Code("118565006", "SCT", "Volume")
LONG_AXIS, SHORT_AXIS = Code("103339001", "SCT", "Long axis"), Code("103340004", "SCT", "Short axis")
MILLILITRE, MILLIMETRE = Code("ml", "UCUM", "milliliter"), Code("mm", "UCUM", "millimeter")
_MACHINE_LEARNING = Code("123110", "DCM", "Artificial Intelligence")
_MR_OF_HEAD = Code("24590-2", "LN", "MR Brain")
_DEVICE = hd.sr.CodedConcept("121007", "DCM", "Device")
_DEVICE_UID = "2.25.83440481541678555840995287782528559950"
_EQUIPMENT: dict[str, Any] = {
    "manufacturer": "gliomask",
    "manufacturer_model_name": "gliomask",
    "software_versions": __version__,
    "specific_character_set": UTF_8,
}


def encode_dicom(series: Scan, segmentation: Segmentation, lesions: tuple[Lesion, ...], edited: bool) -> list[bytes]:
    """The SEG, the SR and the RT Structure Set. Each assessed structure is one segment, so segments may overlap."""
    if not isinstance(series, Series):
        raise GliomaskError(f"{series.name}: is not a DICOM series, and a DICOM SEG must reference one")
    try:
        sources, frames, identity = sources_of(series, segmentation)
        seg = _segmentation(sources, frames, segmentation, edited)
        report = _report(seg, sources, segmentation, lesions)
        contours = structure_set(series, sources, segmentation, edited)
    except (ValueError, AttributeError, TypeError, KeyError) as error:
        raise GliomaskError(f"{series.name}: its header lacks what a DICOM SEG needs ({error})") from error
    return [_encoded(each, identity) for each in (seg, report, contours)]


def _encoded(dataset: Dataset, identity: dict[str, str]) -> bytes:
    set_texts(dataset, identity)
    dataset.save_as(file := io.BytesIO(), enforce_file_format=True)
    return file.getvalue()


def _segmentation(
    sources: list[Dataset], frames: np.ndarray, segmentation: Segmentation, edited: bool
) -> hd.seg.Segmentation:
    label_set, regions = segmentation.label_set, segmentation.regions
    colours = structure_colours(list(label_set.structures))
    algorithm = hd.AlgorithmIdentificationSequence("gliomask", _MACHINE_LEARNING, __version__)
    descriptions = [
        hd.seg.SegmentDescription(
            segment_number=number,
            segment_label=label_set.title(region),
            segmented_property_category=ABNORMAL_STRUCTURE,
            segmented_property_type=TYPES.get(region, ABNORMAL_STRUCTURE),
            algorithm_type="SEMIAUTOMATIC" if edited else "AUTOMATIC",
            algorithm_identification=algorithm,
            tracking_uid=hd.UID(),
            tracking_id=label_set.title(region),
            anatomic_regions=[BRAIN],
            display_color=hd.color.CIELabColor.from_rgb(*colours[region]),
        )
        for number, region in enumerate(regions, 1)
    ]
    return hd.seg.Segmentation(
        source_images=sources,
        pixel_array=np.stack([label_set.mask(region, frames) for region in regions], -1),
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
    seg: hd.seg.Segmentation, sources: list[Dataset], segmentation: Segmentation, lesions: tuple[Lesion, ...]
) -> Dataset:
    observer = hd.sr.ObserverContext(_DEVICE, hd.sr.DeviceObserverIdentifyingAttributes(_DEVICE_UID, name="gliomask"))
    volumes = volumes_of(segmentation.tissues, segmentation)
    diameters = {"whole": lesions[0].whole_diameters_mm, "enhancing": lesions[0].diameters_mm} if lesions else {}
    groups = [
        _group(seg, sources, number, region, volumes[region] or 0.0, diameters.get(region))
        for number, region in enumerate(segmentation.regions, 1)
    ]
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
    seg: hd.seg.Segmentation,
    sources: list[Dataset],
    number: int,
    region: str,
    volume_ml: float,
    diameters_mm: tuple[float, float] | None,
) -> hd.sr.VolumetricROIMeasurementsAndQualitativeEvaluations:
    """A region's volume, and the diameters of the largest lesion."""
    values, segment = [hd.sr.Measurement(VOLUME, volume_ml, MILLILITRE)], seg.SegmentSequence[number - 1]
    if diameters_mm:
        axes = zip((LONG_AXIS, SHORT_AXIS), diameters_mm, strict=True)
        values += [hd.sr.Measurement(axis, length, MILLIMETRE) for axis, length in axes]
    source = hd.sr.SourceSeriesForSegmentation(sources[0].SeriesInstanceUID)
    group = hd.sr.VolumetricROIMeasurementsAndQualitativeEvaluations(
        tracking_identifier=hd.sr.TrackingIdentifier(segment.TrackingUID, segment.SegmentLabel),
        referenced_segment=hd.sr.ReferencedSegment(seg.SOPClassUID, seg.SOPInstanceUID, number, source_series=source),
        finding_type=TYPES.get(region, ABNORMAL_STRUCTURE),
        finding_sites=[hd.sr.FindingSite(BRAIN)],
        measurements=values,
    )
    group[0].ContentSequence.append(hd.sr.TextContentItem(Code("121106", "DCM", "Comment"), NOTICE, "CONTAINS"))
    return group
