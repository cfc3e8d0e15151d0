"""The DICOM SEG and SR."""

import shutil
import subprocess

import highdicom as hd
import numpy as np
import pydicom
import pytest
from nibabel.affines import from_matvec
from scipy.spatial.transform import Rotation
from simulate import dicom_slices, write_shuffled
from support import nested_boxes

from gliomask import Region, Volume
from gliomask.core.segmentation import Segmentation
from gliomask.export.dicom import write_dicom
from gliomask.io.cases.table import scan_at
from gliomask.io.images.validity import LPS_TO_RAS
from gliomask.measure.tumour import measure_segmentation

OBLIQUE = from_matvec(Rotation.from_rotvec([0.3, -0.2, 0.1]).as_matrix() * [3.1, 4.2, -5], [40, -900, 7])
VOLUME = Volume(np.random.default_rng(0).integers(0, 999, (32, 30, 28)).astype(np.int16), OBLIQUE)


def exported(series, folder):
    """A SEG and an SR for a tumour that is off centre along every axis."""
    tissues = np.zeros(series.grid.shape, np.uint8)
    tissues[:32, :30, 1:4] = nested_boxes()[..., [7, 9, 12]]
    segmentation = Segmentation.on(series.grid, Volume(tissues, series.grid.affine))
    write_dicom(
        folder / "a.seg.dcm",
        folder / "a.sr.dcm",
        series,
        segmentation,
        measure_segmentation(segmentation),
        edited=False,
    )
    return segmentation


def assert_seg_lies_on(path, segmentation):
    """Place each frame by its own position, with pydicom alone."""
    seg, tissues = pydicom.dcmread(path), segmentation.volume().voxels
    shared, found = seg.SharedFunctionalGroupsSequence[0], np.zeros((3, *tissues.shape), bool)
    axes = (
        np.reshape(shared.PlaneOrientationSequence[0].ImageOrientationPatient, (2, 3))[::-1]
        * np.array(shared.PixelMeasuresSequence[0].PixelSpacing)[:, None]
    )
    for pixels, frame in zip(seg.pixel_array, seg.PerFrameFunctionalGroupsSequence, strict=True):
        points = (frame.PlanePositionSequence[0].ImagePositionPatient + np.argwhere(pixels) @ axes) @ LPS_TO_RAS[:3, :3]
        indices = np.rint(segmentation.grid.to_indices(points)).astype(int)
        found[frame.SegmentIdentificationSequence[0].ReferencedSegmentNumber - 1][tuple(indices.T)] = True
        assert frame.DerivationImageSequence[0].SourceImageSequence[0].ReferencedSOPInstanceUID
    assert np.array_equal(found, [region.mask(tissues) for region in Region])


def test_the_seg_and_the_report_hold_our_voxels_and_volumes(tmp_path):
    segmentation = exported(scan_at(write_shuffled(tmp_path / "in", dicom_slices(VOLUME))), tmp_path)
    assert_seg_lies_on(tmp_path / "a.seg.dcm", segmentation)
    groups = hd.sr.srread(tmp_path / "a.sr.dcm").content.get_volumetric_roi_measurement_groups()
    assert [group.get_measurements()[0].value for group in groups] == list(
        measure_segmentation(segmentation).volumes_ml.values()
    )


def test_an_empty_result_is_a_valid_seg(tmp_path):
    series = scan_at(write_shuffled(tmp_path / "in", dicom_slices(VOLUME)))
    nothing = Segmentation.on(series.grid, Volume(np.zeros(series.grid.shape, np.uint8), series.grid.affine))
    write_dicom(tmp_path / "s.dcm", tmp_path / "r.dcm", series, nothing, measure_segmentation(nothing), edited=False)
    assert not hd.seg.segread(tmp_path / "s.dcm").pixel_array.any()


@pytest.mark.parametrize(
    "vendor", ["ge", "hitachi", "hyperfine", "philips", "philips_enhanced", "siemens", "siemens_multiframe"]
)
def test_a_seg_of_each_vendor_is_in_place_and_adds_no_error(data, tmp_path, vendor):
    if not shutil.which("dciodvfy"):
        pytest.skip("needs dicom3tools")

    def errors(path):
        lines = subprocess.run(["dciodvfy", path], capture_output=True, text=True, errors="replace").stderr.splitlines()
        return {line for line in lines if line.startswith("Error")}

    series = scan_at(data / "formats" / "dicom-vendors" / vendor / "anatomical" / "001")
    assert_seg_lies_on(tmp_path / "a.seg.dcm", exported(series, tmp_path))
    inherited = set().union(*map(errors, series.files))
    assert (errors(tmp_path / "a.seg.dcm") | errors(tmp_path / "a.sr.dcm")) - inherited == set()
