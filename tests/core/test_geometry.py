import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from gliomask.core.anatomy import Region
from gliomask.core.box import Box
from gliomask.core.components import connected_components, dilate, lesions
from gliomask.core.errors import GliomaskError
from gliomask.core.numbering import Numbering
from gliomask.core.threads import map_ahead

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


@pytest.mark.parametrize(("gap", "count"), [(6, 1), (7, 2)])
def test_parts_within_reach_are_one_lesion(gap, count):
    mask = np.zeros((20, 5, 5), bool)
    mask[2, 2, 2] = mask[3 + gap, 2, 2] = True
    assert lesions(mask).count == count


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


@pytest.mark.parametrize(
    ("numbering", "values"), [("brats2023", [0, 1, 2, 3]), ("brats2021", [0, 1, 2, 4]), ("decathlon", [0, 2, 1, 3])]
)
def test_numberings_write_and_read_their_own_values(numbering, values):
    tissues = np.arange(4, dtype=np.uint8)
    assert Numbering(numbering).to_values(tissues).tolist() == values
    assert Numbering(numbering).to_tissues(np.array(values)).tolist() == tissues.tolist()


def test_the_cavity_of_brats2024_is_in_no_region():
    assert not Region.WHOLE.mask(Numbering.BRATS2024.to_tissues(np.array([4]))).any()


def test_a_value_outside_the_numbering_is_named():
    with pytest.raises(GliomaskError, match="value 3"):
        Numbering.BRATS2021.to_tissues(np.array([0, 3]))


def test_work_ahead_keeps_order_and_takes_few_items_at_a_time():
    taken = []
    results = map_ahead(lambda item: item * 2, (taken.append(item) or item for item in range(100)), 2)
    assert next(results) == 0
    assert len(taken) == 3
    assert list(results) == list(range(2, 200, 2))
