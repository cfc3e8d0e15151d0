import numpy as np
import pytest
import surface_distance
import torch
from hypothesis import given
from hypothesis import strategies as st
from monai import metrics
from scipy import ndimage
from support import labels

from gliomask import Region
from gliomask.scoring.comparison import holm
from gliomask.scoring.scores import Rules, score_case
from gliomask.scoring.statistics import bootstrap_interval
from gliomask.scoring.surface import Surface, all_distances

spacings = st.tuples(*[st.sampled_from([0.5, 0.8, 1.0, 1.3, 5.0])] * 3)


def blobs(seed, shape=(26, 22, 18)):
    field = ndimage.gaussian_filter(np.random.default_rng(seed).normal(size=shape), 2)
    return field > np.quantile(field, 0.8 + seed % 19 / 100)


shapes = st.integers(0, 9999).map(blobs)


def whole(prediction, truth, spacing=(1, 1, 1), **rules):
    return score_case(labels(2 * prediction, spacing), labels(2 * truth, spacing), Rules(**rules))[Region.WHOLE]


def check_against_reference(prediction, truth, spacing, tolerance):
    scores, distances = (
        whole(prediction, truth, spacing, tolerance_mm=tolerance),
        surface_distance.compute_surface_distances(truth, prediction, spacing),
    )
    assert scores.hd95 == pytest.approx(surface_distance.compute_robust_hausdorff(distances, 95))
    assert scores.surface_dice == pytest.approx(
        surface_distance.compute_surface_dice_at_tolerance(distances, tolerance)
    )


@given(shapes, shapes, spacings, st.sampled_from([0.0, 1.05, 4.2]))
def test_surface_scores_are_those_of_surface_distance(prediction, truth, spacing, tolerance):
    check_against_reference(prediction, truth, spacing, tolerance)


@pytest.mark.parametrize("spacing", [(1, 1, 1), (0.5, 0.8, 3)])
def test_thousands_of_specks_are_scored_exactly(spacing):
    truth = np.zeros((90, 90, 70), bool)
    truth[10:30, 10:40, 10:30] = True
    check_against_reference(truth | (np.random.default_rng(0).random(truth.shape) < 0.005), truth, spacing, 9.1)


@pytest.mark.filterwarnings("ignore::FutureWarning")
@given(shapes, shapes, spacings)
def test_overlap_and_border_distances_are_those_of_monai(prediction, truth, spacing):
    scores, pair = (
        whole(prediction, truth, spacing),
        [torch.tensor(mask)[None, None].float() for mask in (prediction, truth)],
    )
    confusion = metrics.get_confusion_matrix(*pair)
    assert scores.dice == pytest.approx(metrics.compute_confusion_matrix_metric("f1 score", confusion).item(), abs=1e-6)
    for name in ("sensitivity", "specificity"):
        assert getattr(scores, name) == pytest.approx(
            metrics.compute_confusion_matrix_metric(name, confusion).item(), abs=1e-6
        )
    ours = np.percentile(
        all_distances(*(Surface.of_voxels(mask, (0, 0, 0), spacing) for mask in (prediction, truth))), 95
    )
    theirs = metrics.compute_hausdorff_distance(
        *pair, include_background=True, percentile=95, directed=True, spacing=spacing
    )
    assert ours == pytest.approx(theirs.item(), abs=1e-4)


def test_pooling_hides_an_island_that_the_2023_rules_see():
    truth = np.zeros((64, 32, 32), bool)
    truth[2:22, 6:26, 6:26] = True
    prediction = truth.copy()
    prediction[50:57, 12:19, 12:19] = True
    assert (whole(prediction, truth).hd95, whole(prediction, truth, name="brats2022").hd95) == (32, 0)


def test_empty_masks_follow_the_rules():
    nothing, something = np.zeros((26, 22, 18), bool), blobs(0)
    both = whole(nothing, nothing)
    assert (both.dice, both.hd95, both.sensitivity, both.lesion_dice, both.lesion_hd95, both.surface_dice) == (
        1,
        0,
        1,
        1,
        0,
        1,
    )
    for one in (whole(nothing, something), whole(something, nothing)):
        assert (one.dice, one.hd95, one.lesion_dice, one.lesion_hd95, one.surface_dice) == (0, 374, 0, 374, 0)
    assert whole(nothing, something, name="brats2022").hd95 == 373.13


def test_lesions_are_found_missed_false_or_too_small_to_count():
    truth, prediction = np.zeros((2, 100, 20, 20), bool)
    truth[2:8, 2:8, 2:8] = prediction[2:8, 2:8, 2:8] = True
    truth[20:26, 2:8, 2:8] = True
    truth[40:42, 2:7, 2:7] = prediction[43, 2, 2] = True  # 50 mm³, and what touches it.
    prediction[90, 10, 10] = True
    scores = whole(prediction, truth)
    assert (scores.lesions_found, scores.lesions_missed, scores.lesions_false) == (1, 1, 1)
    assert (scores.lesion_dice, scores.lesion_hd95) == pytest.approx((1 / 3, 2 * 374 / 3))


def test_the_bootstrap_interval_is_near_the_normal_one():
    values = np.random.default_rng(0).normal(size=400)
    assert bootstrap_interval(values) == pytest.approx(
        values.mean() + np.array([-1.96, 1.96]) * values.std() / 20, abs=0.01
    )


def test_holm_steps_down():
    assert holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
