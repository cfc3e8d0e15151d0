import json

import nibabel as nib
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nibabel.affines import from_matvec
from scipy.spatial.transform import Rotation
from support import labels, nested_boxes, save

import gliomask
from gliomask.core.case import PreparedCase
from gliomask.core.measurements import Midline
from gliomask.measure.midline import find_midline
from gliomask.measure.tumour import measure_segmentation

spacings = st.sampled_from([(1, 1, 1), (0.5, 0.5, 2.5), (0.7, 1.1, 2), (0.9, 0.9, 3)])
angles = st.floats(0, np.pi)


def coordinates(spacing, angle):
    """Millimetres from a point off the voxels' centres, turned about the axial axis."""
    x, y, z = np.meshgrid(*(np.arange(-38, 38, step) + 0.3 for step in spacing), indexing="ij", sparse=True)
    return x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle), z


@given(spacings, angles, st.floats(20, 34), st.floats(10, 19))
def test_an_ellipsoid_has_its_known_volume_and_diameters(spacing, angle, long, short):
    x, y, z = coordinates(spacing, angle)
    (lesion,) = measure_segmentation(
        labels(3 * ((x / long) ** 2 + (y / short) ** 2 + (z / 22) ** 2 < 1), spacing)
    ).lesions
    assert lesion.volume_ml == pytest.approx(4 / 3 * np.pi * long * short * 22 / 1000, rel=0.02)
    assert lesion.diameters_mm == pytest.approx((2 * long, 2 * short), abs=max(spacing[:2]))
    assert lesion.measurable


@given(spacings, angles, st.floats(20, 32), st.floats(0.3, 0.75))
def test_in_a_ring_the_lines_stay_inside_the_enhancement(spacing, angle, outer, share):
    x, y, z = coordinates(spacing, angle)
    radius, slab = np.hypot(x, y), np.abs(z) < 6
    (lesion,) = measure_segmentation(
        labels(np.where(radius < share * outer, 1, 3) * (radius < outer) * slab, spacing)
    ).lesions
    chord = 2 * outer * np.sqrt(1 - share**2)
    assert lesion.diameters_mm[0] == pytest.approx(chord, abs=max(spacing[:2]))
    assert lesion.whole_diameters_mm == pytest.approx((2 * outer, 2 * outer), abs=max(spacing[:2]))


def test_the_end_points_lie_in_the_reported_slice_and_are_perpendicular():
    lesion = measure_segmentation(labels(nested_boxes(), (1, 2, 3))).lesions[0]
    diameters = lesion.whole_diameters_at
    first, second = (np.subtract(*ends) for ends in diameters.ends_mm)
    assert np.linalg.norm([first, second], axis=1) == pytest.approx(lesion.whole_diameters_mm, abs=0.1)
    assert first @ second == pytest.approx(0, abs=1)
    assert (diameters.axis, set(np.ravel(np.array(diameters.ends_mm)[..., 2]))) == (2, {3 * diameters.slice})


def test_lesions_come_largest_first_with_their_side():
    tissues = np.zeros((80, 30, 30), np.uint8)
    tissues[5:9, 5:9, 5:9], tissues[50:70, 5:25, 10], tissues[40, 28, 28] = 2, 3, 1
    large, small, speck = measure_segmentation(labels(tissues), Midline((39.5, 0, 0), (1, 0, 0))).lesions
    assert (large.side, large.volume_ml, large.centroid_mm, large.measurable) == ("right", 0.4, (59.5, 14.5, 10), False)
    assert (small.side, small.diameters_mm, speck.side) == ("left", None, "midline")


def test_an_empty_map_has_no_lesions():
    measured = measure_segmentation(labels(np.zeros((5, 5, 5))))
    assert (measured.volumes_ml, measured.lesions) == ({"whole": 0, "core": 0, "enhancing": 0}, ())


def test_the_midline_follows_a_turned_head(result):
    turn, case = Rotation.from_euler("zy", [18, -9], degrees=True).as_matrix(), result.preparation.case
    midline = find_midline(PreparedCase(case.images, case.brain, from_matvec(turn, [300, 0, 0]) @ case.affine))
    assert np.degrees(np.arccos(turn[:, 0] @ midline.right)) < 4


def test_the_command_measures_each_file_and_names_a_bad_one(cli, tmp_path):
    good, bad = save(tmp_path / "a.nii.gz", nested_boxes()), save(tmp_path / "b.nii.gz", nested_boxes() * 3)
    run = cli("measure", good, bad, "--json", "--labels", "brats2023")
    assert run.status == 1
    assert json.loads(run.out)[0]["volumes_ml"] == {"whole": 4.76, "core": 1.0, "enhancing": 0.936}
    assert "b.nii.gz: holds the value 6" in run.err
    assert "lesion 1" in cli("measure", good, "--labels", "brats2023").out


def test_without_a_brain_a_lesion_has_no_side_and_an_image_needs_no_file():
    measured = gliomask.measure_labels(nib.Nifti1Image(nested_boxes(), np.eye(4)), "brats2023")
    assert (measured["file"], measured["volumes_ml"]["core"], measured["lesions"][0]["side"]) == (None, 1.0, None)


def test_thick_slices_do_not_merge_lesions():
    tissues = np.zeros((20, 20, 9), np.uint8)
    tissues[5:15, 5:15, [1, 5]] = 3
    assert len(measure_segmentation(labels(tissues, (1, 1, 6))).lesions) == 2
