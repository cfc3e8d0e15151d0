import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nibabel.affines import from_matvec
from scipy import ndimage
from scipy.spatial.transform import Rotation

from gliomask.core.box import Box
from gliomask.core.components import connected_components, dilate, enclosed, lesions
from gliomask.core.threads import map_ahead
from gliomask.core.volume import Grid

shapes = st.tuples(*[st.integers(1, 14)] * 3)
masks = st.builds(
    lambda shape, seed, share: np.random.default_rng(seed).random(shape) < share,
    shapes,
    st.integers(0, 999),
    st.floats(0, 0.5),
)


@given(masks)
def test_components_are_those_of_scipy(mask):
    expected, count = ndimage.label(mask, np.ones((3, 3, 3)))
    found = connected_components(mask)
    assert found.count == count
    assert np.array_equal(found.labels(), expected)


@given(masks, st.integers(1, 3))
def test_dilation_is_by_the_18_neighbour_element(mask, times):
    assert np.array_equal(
        dilate(mask, times), ndimage.binary_dilation(mask, ndimage.generate_binary_structure(3, 2), times)
    )


@pytest.mark.parametrize("spacing", [0.4, 0.5, 1, 1.5, 2.5, 5, 7])
@pytest.mark.parametrize("axis", range(3))
def test_parts_are_one_lesion_up_to_a_gap_of_6_mm_at_any_voxel_size(spacing, axis):
    for gap, count in ((int(6 / spacing), 1), (int(6 / spacing) + 1, 2)):
        mask = np.zeros((gap + 2, 1, 1), bool)
        mask[[0, -1]] = True
        assert lesions(np.moveaxis(mask, 0, axis), np.roll([spacing, 1, 1], axis)).count == count


@given(masks)
def test_on_voxels_of_1_mm_lesions_are_grouped_as_brats_groups_them(mask):
    sparse = np.pad(np.kron(mask[:4, :4, :4], np.eye(1, 64).reshape(4, 4, 4)) > 0, 3)
    assert lesions(sparse, np.ones(3)).count == connected_components(dilate(sparse, 3)).count


@given(masks, st.permutations(range(3)))
def test_the_box_around_a_mask_is_tight_in_any_memory_order(mask, order):
    mask = mask.transpose(order)
    box = Box.around(mask)
    assert [box.slices] == ndimage.find_objects(mask.astype(int)) or (box.empty and not mask.any())


@given(shapes, st.tuples(*[st.integers(-20, 20)] * 3), shapes)
def test_a_box_cuts_anywhere_and_fills_the_outside(shape, start, size):
    array = np.arange(np.prod(shape)).reshape(shape)
    box = Box.between(start, np.add(start, size))
    expected = np.pad(array, 40, constant_values=-1)[Box.between(np.add(box.start, 40), np.add(box.stop, 40)).slices]
    assert np.array_equal(box.cut(array[None], [-1])[0], expected)


def test_work_ahead_keeps_order_and_takes_few_items_at_a_time():
    taken = []
    results = map_ahead(lambda item: item * 2, (taken.append(item) or item for item in range(100)), 2)
    assert next(results) == 0
    assert len(taken) == 3
    assert list(results) == list(range(2, 200, 2))


def test_boxes_that_miss_along_one_axis_overlap_in_arrays_of_one_shape():
    box, grid = Box((1, 9, 2), (5, 12, 6)), np.ones((6, 6, 6))
    source, target = box.overlap(grid.shape)
    assert grid[source].shape == np.ones(box.shape)[target].shape


@given(st.integers(0, 1000))
def test_an_isotropic_grid_follows_a_tilted_scan_and_holds_it(seed):
    random = np.random.default_rng(seed)
    axes = Rotation.from_rotvec(random.uniform(-0.3, 0.3, 3)).as_matrix()[:, ::-1]
    scan = Grid((5, 30, 20), from_matvec(axes * [6.5, 0.7, 0.9], random.uniform(-99, 99, 3)))
    grid = scan.isotropic(scan.corners(), 2.0)
    assert np.allclose(grid.affine[:3, :3], 2 * axes)
    assert grid.shape == (14, 12, 10)
    assert np.allclose(grid.to_indices(scan.corners()).min(0), 0)


@given(st.integers(0, 1000))
def test_enclosed_voxels_have_the_mask_on_all_six_sides(seed):
    mask = np.random.default_rng(seed).random((4, 5, 6)) < 0.4
    for voxel, inside in np.ndenumerate(enclosed(mask)):
        lines = [mask[(*voxel[:axis], slice(None), *voxel[axis + 1 :])] for axis in range(3)]
        assert inside == all(line[: at + 1].any() and line[at:].any() for line, at in zip(lines, voxel, strict=True))
