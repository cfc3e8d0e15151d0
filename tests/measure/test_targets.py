"""RANO's rules on what counts as a measurable target."""

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy import ndimage
from support import labels

from gliomask.measure.targets import sum_of_products
from gliomask.measure.tumour import measure_segmentation


def space(spacing=(1, 1, 1), shift=0.3):
    return np.meshgrid(*(np.arange(-36, 36, step) + shift for step in spacing), indexing="ij", sparse=True)


def radius(x, y, z):
    return np.sqrt(x**2 + y**2 + z**2)


def only_lesion(tissues, spacing=(1, 1, 1)):
    (lesion,) = measure_segmentation(labels(tissues, spacing)).lesions
    return lesion


@given(st.sampled_from([(1, 1, 1), (0.7, 0.7, 3), (0.9, 0.9, 5)]), st.floats(1, 2), st.floats(0, 5))
@example((0.7, 0.7, 3), 2.0, 0.0)
def test_a_thin_rim_is_not_measurable_even_where_a_slice_grazes_it(spacing, thickness, shift):
    distance = radius(*space(spacing, shift))
    lesion = only_lesion(np.select([distance < 20, distance < 20 + thickness], [1, 3]), spacing)
    assert lesion.measurable is False
    assert lesion.core_diameters_mm == pytest.approx([40 + 2 * thickness] * 2, abs=1.2)


def test_on_a_rim_only_the_nodule_is_measured():
    x, y, z = space()
    distance = radius(x, y, z)
    lesion = only_lesion(np.select([radius(x - 20, y, z) < 7, distance < 20, distance < 21.5], [3, 1, 3]))
    assert lesion.measurable
    assert lesion.diameters_mm == pytest.approx((14, 14), abs=2)


@pytest.mark.parametrize("width", [2, 5])
def test_two_strips_do_not_give_one_diameter_each(width):
    tissues = np.full((60, 60, 12), 2)
    tissues[5:35, 5 : 5 + width], tissues[42 : 42 + width, 15:45] = 3, 3
    assert not only_lesion(tissues).measurable


def test_the_two_lines_cross():
    tissues = np.zeros((70, 70, 12))
    tissues[5:65, 5:10], tissues[30:35, 18:50], tissues[5:10, 5:23], tissues[5:35, 18:23] = 3, 3, 3, 3
    assert only_lesion(tissues).diameters_mm == pytest.approx((60, 18), abs=2.5)


@pytest.mark.parametrize(("slice_mm", "diameter", "expected"), [(7.5, 11.6, False), (5, 11.6, True), (7.5, 17, True)])
def test_a_lesion_must_be_twice_as_wide_as_the_slices(slice_mm, diameter, expected):
    x, y, z = space((0.5, 0.5, slice_mm))
    cylinder = (np.hypot(x, y) < diameter / 2) & (np.abs(z) < 10)
    assert only_lesion(3 * cylinder, (0.5, 0.5, slice_mm)).measurable is expected


def test_the_five_largest_foci_in_one_oedema_are_summed():
    x, y, z = space()
    radii = [6, 7, 8, 9, 10, 6.5]
    centres = [(across, along) for across in (-23, 0, 23) for along in (-15, 15)]
    foci = sum(radius(x - a, y - b, z) < size for (a, b), size in zip(centres, radii, strict=True))
    lesion = only_lesion(np.where(foci, 3, 2))
    assert len(lesion.targets) == 6
    assert sum_of_products(lesion.targets) == pytest.approx(sum(4 * size**2 for size in radii[1:]), rel=0.05)


def test_pinholes_and_a_turn_of_the_head_hardly_change_the_product():
    x, y, z = space()
    solid = (x / 25) ** 2 + (y / 16) ** 2 + (z / 18) ** 2 < 1
    holed = solid & (np.random.default_rng(0).random(solid.shape) > 0.03)
    turned = ndimage.rotate(holed, 10, reshape=False, order=0)
    products = [sum_of_products(only_lesion(np.where(mask, 3, 2)).targets) for mask in (holed, turned)]
    assert products == pytest.approx([50 * 32] * 2, rel=0.04)
