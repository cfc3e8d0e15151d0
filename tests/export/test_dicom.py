"""The DICOM SEG, SR and RT Structure Set."""

import shutil
import subprocess
import warnings

import highdicom as hd
import numpy as np
import pydicom
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from nibabel.affines import from_matvec
from PIL import Image, ImageDraw
from scipy.spatial.transform import Rotation
from simulate import dicom_slices, write_shuffled
from support import nested_boxes, save, voxels_of

from gliomask import Volume
from gliomask.core.label_set import BRATS
from gliomask.core.segmentation import Segmentation
from gliomask.export.contours import polygons_of
from gliomask.export.dicom import encode_dicom
from gliomask.io.cases.table import scan_at
from gliomask.io.images.validity import LPS_TO_RAS
from gliomask.io.labels.maps import read_label_map
from gliomask.measure.tumour import measure_segmentation
from gliomask.prepare.resample import resample_segmentation

FILES = ("a.seg.dcm", "a.sr.dcm", "a.rtstruct.dcm")
OBLIQUE = from_matvec(Rotation.from_rotvec([0.3, -0.2, 0.1]).as_matrix() * [3.1, 4.2, -5], [40, -900, 7])
VOLUME = Volume(np.random.default_rng(0).integers(0, 999, (32, 30, 28)).astype(np.int16), OBLIQUE)


def write(series, segmentation, folder):
    files = encode_dicom(series, segmentation, measure_segmentation(segmentation).lesions, edited=False)
    for name, content in zip(FILES, files, strict=True):
        (folder / name).write_bytes(content)


def errors(path):
    if not shutil.which("dciodvfy"):
        pytest.skip("needs dicom3tools")
    lines = subprocess.run(["dciodvfy", path], capture_output=True, text=True, errors="replace").stderr.splitlines()
    return {line for line in lines if line.startswith("Error")}


def our_errors(folder):
    return set().union(*(errors(folder / name) for name in FILES))


def exported(series, folder):
    """A SEG and an SR for a tumour that is off centre along every axis."""
    tissues = np.zeros(series.grid.shape, np.uint8)
    tissues[:32, :30, 1:4] = nested_boxes()[..., [7, 9, 12]]
    segmentation = Segmentation.on(series.grid, Volume(tissues, series.grid.affine))
    write(series, segmentation, folder)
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
    assert np.array_equal(found, [BRATS.mask(region, tissues) for region in BRATS.regions])


def assert_contours_lie_on_their_slices(path, series):
    slices = {header.SOPInstanceUID: header for header in map(pydicom.dcmread, series.files)}
    for contour in pydicom.dcmread(path).ROIContourSequence[0].ContourSequence:
        (image,) = contour.ContourImageSequence
        header = slices[image.ReferencedSOPInstanceUID]
        if "PerFrameFunctionalGroupsSequence" in header:
            frame = header.PerFrameFunctionalGroupsSequence[image.get("ReferencedFrameNumber", 1) - 1]
            header = frame.PlanePositionSequence[0]
        points = np.vstack([header.ImagePositionPatient, np.reshape(contour.ContourData, (-1, 3))])
        assert np.ptp(series.grid.to_indices(points @ LPS_TO_RAS[:3, :3])[:, 2]) < 0.01


def centres_inside(polygon, shape):
    """Those with an odd number of its upright edges to their left."""
    rows, columns = np.indices(shape)[..., None]
    start, end = polygon.T, np.roll(polygon, 1, 0).T
    return (((start[0] < rows) != (end[0] < rows)) & (start[1] < columns)).sum(-1) % 2


@given(arrays(bool, (9, 11)) | st.integers(0, 99).map(lambda seed: np.random.default_rng(seed).random((20, 20)) < 0.8))
def test_polygons_fill_as_their_mask_whether_a_reader_takes_centres_or_rounds_corners(mask):
    by_centres, by_corners = np.zeros(mask.shape, int), Image.new("1", mask.shape[::-1])
    for polygon in polygons_of(mask):
        by_centres += centres_inside(polygon, mask.shape)
        ImageDraw.Draw(by_corners).polygon(np.rint(polygon[:, ::-1]).ravel().tolist(), fill=1, outline=1)
    assert np.array_equal(by_centres, mask)
    assert np.array_equal(by_corners, mask)


@pytest.mark.parametrize("enhances", [True, False])
def test_plastimatch_gets_our_masks_back_from_the_structure_set(tmp_path, enhances):
    """A ring, an island in its hole, a lesion at the image's corner and lone voxels, on thick oblique slices."""
    if not shutil.which("plastimatch"):
        pytest.skip("needs plastimatch")
    series = scan_at(write_shuffled(tmp_path / "in", dicom_slices(VOLUME)))
    tissues = nested_boxes()
    tissues[12, 13, 12], tissues[27:, 26:, :3], tissues[1, 1, 27], tissues[2, 2, 27] = 3, 3, 3, 3
    segmentation = Segmentation.on(series.grid, Volume(tissues if enhances else tissues % 3, series.grid.affine))
    write(series, segmentation, tmp_path)
    assert errors(tmp_path / "a.rtstruct.dcm") == set()
    grid = save(tmp_path / "grid.nii", tissues, series.grid.affine)
    options = ["--fixed", grid, "--output-prefix", tmp_path / "masks", "--prefix-format", "nii"]
    subprocess.run(["plastimatch", "convert", "--input", tmp_path / "a.rtstruct.dcm", *options], check=True)
    for name in BRATS.regions:
        path, mask = tmp_path / "masks" / f"{BRATS.title(name)}.nii", BRATS.mask(name, segmentation.volume().voxels)
        assert np.array_equal(voxels_of(path), mask) if mask.any() else not path.exists()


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
    write(series, nothing, tmp_path)
    assert not hd.seg.segread(tmp_path / "a.seg.dcm").pixel_array.any()
    assert errors(tmp_path / "a.rtstruct.dcm") == set()


@pytest.mark.parametrize(
    "vendor", ["ge", "hitachi", "hyperfine", "philips", "philips_enhanced", "siemens", "siemens_multiframe"]
)
def test_a_seg_of_each_vendor_is_in_place_and_adds_no_error(data, tmp_path, vendor):
    series = scan_at(data / "formats" / "dicom-vendors" / vendor / "anatomical" / "001")
    segmentation = exported(series, tmp_path)
    assert_seg_lies_on(tmp_path / "a.seg.dcm", segmentation)
    assert_contours_lie_on_their_slices(tmp_path / "a.rtstruct.dcm", series)
    inherited = set().union(*map(errors, series.files))
    assert our_errors(tmp_path) - inherited == set()


def test_a_seg_reads_back_as_its_map(tmp_path):
    segmentation = exported(scan_at(write_shuffled(tmp_path / "in", dicom_slices(VOLUME))), tmp_path)
    again = resample_segmentation(read_label_map(tmp_path / "a.seg.dcm"), segmentation.grid)
    assert np.array_equal(again, segmentation.volume().voxels)


@pytest.mark.parametrize(
    ("characters", "name"),
    [
        (["", "ISO 2022 IR 149"], "Hong^Gildong=洪^吉洞=홍^길동"),
        (["ISO 2022 IR 13", "ISO 2022 IR 87"], "ﾔﾏﾀﾞ^ﾀﾛｳ=山田^太郎"),
        ("GB18030", "Wang^XiaoDong=王^小东"),
        ("ISO_IR 144", "Люксембург^Роза"),
        ("ISO_IR 100", "Müller"),
    ],
)
def test_any_character_set_becomes_utf_8_and_no_warning_quotes_the_name(tmp_path, characters, name):
    slices = dicom_slices(VOLUME, SpecificCharacterSet=characters, PatientName=name)
    series = scan_at(write_shuffled(tmp_path / "in", slices))
    with warnings.catch_warnings(action="error", category=UserWarning):
        exported(series, tmp_path)
    for file in FILES:
        written = pydicom.dcmread(tmp_path / file)
        assert (written.SpecificCharacterSet, str(written.PatientName)) == ("ISO_IR 192", name)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_invalid_values_in_the_source_make_no_invalid_export(tmp_path):
    faults = {"PatientSex": "female", "PatientBirthDate": "1957.03.21", "StudyTime": "noon", "PatientAge": "67"}
    faults |= {"StudyID": "x" * 30, "SpacingBetweenSlices": -5, "SliceThickness": 0, "PatientName": "a^b^c^d^e^f"}
    series = scan_at(write_shuffled(tmp_path / "in", dicom_slices(VOLUME, **faults)))
    assert_seg_lies_on(tmp_path / "a.seg.dcm", exported(series, tmp_path))
    seg = pydicom.dcmread(tmp_path / "a.seg.dcm")
    assert (seg.PatientSex, seg.PatientBirthDate, seg.PatientID) == ("F", "19570321", "ID-4711")
    assert seg.SharedFunctionalGroupsSequence[0].PixelMeasuresSequence[0].SpacingBetweenSlices == pytest.approx(5)
    assert our_errors(tmp_path) == set()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_an_invalid_uid_is_referenced_as_it_is(tmp_path):
    exported(scan_at(write_shuffled(tmp_path / "in", dicom_slices(VOLUME, StudyInstanceUID="1.02.abc"))), tmp_path)
    assert pydicom.dcmread(tmp_path / "a.sr.dcm").StudyInstanceUID == "1.02.abc"
