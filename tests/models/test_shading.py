import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gliomask import Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.models.normalise import zscores


@pytest.fixture(scope="module")
def flair(small_phantom):
    return small_phantom.images[Sequence.FLAIR].standardised()


def scores(flair, voxels, normalisation="unshaded"):
    case = PreparedCase({Sequence.FLAIR: voxels}, flair.voxels > 0, flair.affine)
    return zscores(case, Sequence.FLAIR, Box.whole(flair.shape), normalisation)[case.brain]


@settings(max_examples=8)
@given(st.floats(0.3, 0.8), st.floats(-0.4, 0.4), st.floats(-0.4, 0.4))
def test_a_bright_surface_and_a_slope_are_taken_out(flair, surface, upwards, forwards):
    z, y, x = np.meshgrid(*(np.linspace(-1, 1, side) for side in flair.shape), indexing="ij")
    shaded = flair.voxels * np.exp(surface * (x**2 + y**2 + z**2) + upwards * z + forwards * y)
    left = [
        np.abs(scores(flair, shaded, each) - scores(flair, flair.voxels, each)).mean()
        for each in ("unshaded", "zscore")
    ]
    assert left[0] < min(0.06, left[1] / 4)


def test_gain_and_offset_change_nothing(flair):
    assert np.allclose(scores(flair, flair.voxels * 0.01 - 4), scores(flair, flair.voxels), atol=0.01)


def test_a_tumour_is_not_taken_for_shading(flair, small_phantom):
    oedema = (small_phantom.truth.volume().standardised().voxels == 2)[flair.voxels > 0]
    assert scores(flair, flair.voxels)[oedema].mean() > 0.85 * scores(flair, flair.voxels, "zscore")[oedema].mean()


def test_evening_leaves_a_usual_shading_and_limits_a_strong_one(flair):
    z = np.linspace(-1, 1, flair.shape[0])[:, None, None]
    usual, strong = (flair.voxels * np.exp(slope * z) for slope in (0.1, 0.9))
    assert np.array_equal(scores(flair, usual, "evened"), scores(flair, usual, "zscore"))
    left = [np.abs(scores(flair, strong, each) - scores(flair, usual, each)).mean() for each in ("evened", "zscore")]
    assert left[0] < left[1] / 3
