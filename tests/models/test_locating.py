"""The two passes, with a network that marks whatever is bright."""

from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import gliomask
from gliomask import Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.models.model import Model
from gliomask.models.prediction import predict, predict_member

SHAPE = (150, 170, 140)
CARD = gliomask.bundled_models()["default"]


def search(bright, card=CARD, sequences=Sequence):
    """What locating finds of a mask, and the share of the brain that it segments at full resolution."""
    sizes = []

    def network(batch):
        sizes.append(batch[0, 0].size)
        return np.repeat(np.float32(batch[:, 3:] > 3), 3, 1)

    image = np.random.default_rng(0).uniform(100, 120, SHAPE).astype(np.float32) + np.float32(400) * bright
    case = PreparedCase(dict.fromkeys(sequences, image), np.ones(SHAPE, bool), np.eye(4))
    found = predict_member(Model(card, {"volume": network, "scout": network}), CARD.members[0], case)
    return found.moved_to(Box.whole(SHAPE)).masks()["whole"], sum(sizes[1:] or sizes) / bright.size


def cubes(*corners, side=8):
    mask = np.zeros(SHAPE, bool)
    for corner in corners:
        mask[Box.between(corner, np.add(corner, side)).slices] = True
    return mask


@settings(max_examples=10)
@given(st.lists(st.tuples(*(st.integers(0, side - 8) for side in SHAPE)), min_size=1, max_size=6), st.booleans())
def test_every_lesion_is_found_wherever_it_lies(corners, has_scout):
    card = CARD if has_scout else replace(CARD, scout=None)
    assert np.array_equal(search(cubes(*corners), card)[0], cubes(*corners))


def test_a_lesion_whose_window_overlaps_the_tumours_is_found_and_cuts_nothing_out_of_it():
    both = cubes((20, 20, 20), side=50) | cubes((84, 40, 40))
    found, share = search(both)
    assert (np.array_equal(found, both), share < 0.15) == (True, True)


def test_an_ensemble_asks_its_scout_once():
    asked, members = [], tuple(replace(CARD.members[0], name=name) for name in "ab")

    def network(name, batch):
        asked.append(name)
        return np.repeat(np.float32(batch[:, 3:] > 3), 3, 1)

    image = np.random.default_rng(0).uniform(100, 120, SHAPE).astype(np.float32) + np.float32(400) * cubes((20, 20, 20))
    runtimes = {name: partial(network, name) for name in ("a", "b", "scout")}
    model = Model(replace(CARD, members=members, combine="mean"), runtimes)
    found = predict(model, PreparedCase(dict.fromkeys(Sequence, image), np.ones(SHAPE, bool), np.eye(4)))
    assert (asked, found.masks()["whole"].sum()) == (["scout", "a", "b"], 8**3)


def test_lesions_far_apart_do_not_cost_the_brain_between_them():
    found, share = search(cubes((10, 10, 10), (130, 150, 120)))
    assert (found.sum(), share < 0.2) == (2 * 8**3, True)


def test_the_window_grows_along_what_the_coarse_pass_cannot_see():
    tumour = cubes((20, 20, 20))
    tumour[21, 21, 20:130] = True  # On odd voxels, which the coarse pass skips.
    assert np.array_equal(search(tumour)[0], tumour)


@pytest.mark.parametrize("corners", [[], [(41, 41, 41)]])
def test_the_whole_brain_is_searched_if_the_coarse_pass_sees_nothing(corners):
    found, share = search(cubes(*corners, side=1))
    assert (found.sum(), share >= 1) == (len(corners), True)


def test_the_whole_brain_is_searched_if_a_sequence_is_missing():
    found, share = search(cubes((20, 20, 20)) | cubes((101, 101, 101), side=1), sequences=[Sequence.FLAIR])
    assert (found.sum(), share >= 1) == (8**3 + 1, True)
