import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gliomask import GliomaskError
from gliomask.core.label_names import described_label_set
from gliomask.core.label_set import BRATS, BUILT_IN, WITH_CAVITY, LabelSet, canonical, named_label_set


@st.composite
def label_sets(draw):
    values = draw(st.lists(st.integers(1, 255), min_size=1, max_size=7, unique=True))
    tissues = {f"t{value}": value for value in values}
    unions = draw(st.lists(st.sets(st.sampled_from(sorted(tissues)), min_size=1), min_size=1, max_size=6))
    return LabelSet(tissues, {f"r{index}": tuple(sorted(each)) for index, each in enumerate(unions)})


@given(label_sets() | st.sampled_from(list(BUILT_IN.values())))
def test_the_masks_of_its_structures_paint_any_map_again(label_set):
    tissues = np.array(label_set.values, np.uint8)
    masks = {name: label_set.mask(name, tissues) for name in label_set.structures}
    assert label_set.paint(masks, tissues.shape).tolist() == tissues.tolist()


def test_an_inner_region_outranks_the_outer_ones():
    masks = {"whole": np.array([1, 0, 0, 0], bool), "core": np.array([0, 1, 0, 0], bool)}
    assert BRATS.paint(masks | {"enhancing": np.array([0, 0, 1, 0], bool)}, (4,)).tolist() == [2, 1, 3, 0]


def test_a_cavity_is_a_structure_in_no_region():
    assert list(WITH_CAVITY.structures) == ["whole", "core", "enhancing", "cavity"]
    assert WITH_CAVITY.tumour(np.arange(5)).tolist() == [False, True, True, True, False]


@pytest.mark.parametrize(
    ("name", "standard"),
    [
        ("brats2021", {1: 1, 2: 2, 4: 3}),
        ("Decathlon", {1: 2, 2: 1, 3: 3}),
        ("brats2024", {1: 1, 2: 2, 3: 3, 4: 0}),
        ("BraTS-PED", {1: 3, 2: 1, 3: 1, 4: 2}),
        ("brats2015", {1: 1, 2: 2, 3: 1, 4: 3}),
        ("hdglio", {1: 2, 2: 3}),
        ("binary", {1: 2}),
    ],
)
def test_each_built_in_set_translates_to_the_standard(name, standard):
    assert named_label_set(name).translate(np.array(list(standard)), BRATS).tolist() == list(standard.values())


def test_sets_are_keys_and_differ_by_meaning_not_by_name():
    assert {BRATS: 1}[LabelSet(BRATS.tissues, BRATS.regions)] == 1
    assert canonical(BUILT_IN["brats2021"]) is BRATS != BUILT_IN["brats2021"]


@pytest.mark.parametrize(
    ("labels", "name"),
    [
        ({"0": "background", "1": "edema", "2": "non-enhancing tumor", "3": "enhancing tumour"}, "decathlon"),
        ({"background": 0, "whole tumor": [1, 2, 3], "tumor core": [2, 3], "enhancing tumor": [3]}, "decathlon"),
        ({"background": 0, "NETC": 1, "SNFH": 2, "ET": 3, "RC": 4, "ignore": 5}, "brats2024"),
        ({"WT": [1, 2, 3], "TC": [1, 3], "ET": 3, "resection cavity": 4}, "brats2024"),
        ({"ET": 1, "NET": 2, "CC": 3, "ED": 4}, "brats-ped"),
        ({"background": 0, "Tumor": 1}, "binary"),
    ],
)
def test_a_dataset_json_gives_the_built_in_set_that_it_describes(labels, name):
    assert described_label_set(labels).name == name


def test_a_dataset_json_of_other_words_gives_a_set_of_its_own():
    found = described_label_set({"background": 0, "Métastase": 1, "2nd look": 7})
    assert found.tissues == {"metastase": 1, "label_2nd_look": 7}
    assert list(found.structures) == ["whole", "label_2nd_look"]


@pytest.mark.parametrize(
    ("tissues", "regions", "cause"),
    [
        ({"a": 1, "b": 1}, {"r": ("a",)}, "value of its own"),
        ({"a": 1}, {"r": ("b",)}, "choose from a"),
        ({"../a": 1}, {"r": ("../a",)}, "cannot name"),
        ({"a": 1, "b": 2}, {"b": ("a",)}, "names both"),
    ],
)
def test_a_faulty_set_is_refused(tissues, regions, cause):
    with pytest.raises(GliomaskError, match=cause):
        LabelSet(tissues, regions)
