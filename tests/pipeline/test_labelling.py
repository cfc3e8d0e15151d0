"""From probabilities to a map, its candidates and its review score."""

import numpy as np
import pytest
from msgspec.structs import replace

import gliomask
from gliomask.core.box import Box
from gliomask.core.label_set import BRATS
from gliomask.core.volume import Grid
from gliomask.models.card import CleanUp, Subset
from gliomask.models.probabilities import Prediction
from gliomask.pipeline.labelling import label

GRID = Grid((60, 60, 60), np.eye(4)[[2, 1, 0, 3]])
CARD = gliomask.bundled_models()["aresunet"]
TUMOUR = (5, 20, 0.99)


def labelled(*cubes):
    """Each cube has a corner on the diagonal, a side, and a probability of whole tumour."""
    probabilities = np.zeros((3, *GRID.shape), np.float32)
    for corner, side, probability in cubes:
        probabilities[0, *Box((corner,) * 3, (corner + side,) * 3).slices] = probability
    prediction = Prediction(Box.whole(GRID.shape), probabilities, False, BRATS)
    return label(prediction, GRID, GRID, tuple(BRATS.structures), CleanUp(100, 0.8))


@pytest.mark.parametrize("probability", [0.3, 0.6])
def test_a_doubtful_island_is_left_out_listed_and_raises_the_review_score(probability):
    plain, found = labelled(TUMOUR), labelled(TUMOUR, (40, 7, probability))
    assert np.array_equal(found.segmentation.tissues, plain.segmentation.tissues)
    (island,) = found.candidates
    assert (island.centroid_mm, island.volume_ml, island.probability) == ((43, 43, 43), 0.343, probability)
    assert found.review_score(CARD, 1) > plain.review_score(CARD, 1) + 0.02


def test_a_sure_island_stays_and_a_speck_goes_unlisted():
    found = labelled(TUMOUR, (30, 6, 0.9), (50, 4, 0.99))
    assert (np.count_nonzero(found.segmentation.tissues), found.candidates) == (20**3 + 6**3, ())
    assert [(each.region, each.islands) for each in found.removed] == [("whole", 1)]


def test_a_spot_that_would_stay_beside_a_tumour_goes_without_one():
    assert np.count_nonzero(labelled(TUMOUR, (40, 5, 0.99)).segmentation.tissues) == 20**3 + 5**3
    assert not labelled((40, 5, 0.99)).segmentation.tissues.any()


def test_a_large_island_stays_however_doubtful():
    assert np.count_nonzero(labelled((5, 22, 0.55)).segmentation.tissues) == 22**3


def test_doubt_ranks_cases_and_an_empty_result_is_never_the_surest():
    sure, unsure, empty = (
        each.review_score(CARD, 1) for each in (labelled(TUMOUR), labelled((5, 22, 0.6)), labelled())
    )
    assert sure < unsure < empty


def test_thick_slices_have_a_calibration_of_their_own():
    found, subset = labelled((5, 20, 0.9)), Subset(("whole",), {}, {"whole": 1.0}, {"whole": 2.0})
    thin, thick = (np.ptp(found.intervals(subset, slice_mm)["whole"]) for slice_mm in (1, 5))
    assert thick == pytest.approx(2 * thin, rel=0.01)
    card = replace(CARD, thick_review_factor=2.0)
    assert found.review_score(card, 5) == pytest.approx(2 * found.review_score(card, 1), rel=0.02)
