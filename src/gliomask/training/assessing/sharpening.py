"""Fitting a model's sharpening to out-of-fold predictions."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from gliomask.core.anatomy import Region, Sequence
from gliomask.models.card import Sharpening
from gliomask.models.model import Model
from gliomask.models.normalise import zscores
from gliomask.models.prediction import predict
from gliomask.models.sharpening import OPEN, evidence
from gliomask.models.uncertainty import MIN_CALIBRATION_CASES
from gliomask.training.data.examples import Example

# The sequence that a region is bright in. The core has none, and follows the enhancing tumour inside it.
SHOWN_BY: dict[str, Sequence] = {Region.WHOLE: Sequence.FLAIR, Region.ENHANCING: Sequence.T1C}
MIN_GAIN = 0.001  # In mean Dice, for a rule to be kept.
_DRAWS = 2000
_ENTROPY_WEIGHT = 0.3  # Dice alone would drive every probability to 0 or 1.
_SMOOTHING_VOXELS = 100
_UNCHANGED = np.array([1.0, 0.0, 0.0])


@dataclass(frozen=True, eq=False)
class Draws:
    """Random voxels of one region of a case, or of several cases along a first axis."""

    features: np.ndarray  # Each voxel's logit, its brightness, and 1.
    inside: np.ndarray  # Whether it is truly in the region.
    weights: np.ndarray  # How many voxels it stands for.
    true_voxels: np.ndarray

    def dice(self, found: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each case's Dice, with its denominator."""
        total = (found * self.weights).sum(-1) + self.true_voxels + _SMOOTHING_VOXELS
        return (2 * (found * self.inside * self.weights).sum(-1) + _SMOOTHING_VOXELS) / total, total


def draw_voxels(model: Model, example: Example) -> dict[str, Draws]:
    """Draws for each region that can be sharpened, from a model that is not. Likelier voxels are drawn more often."""
    prediction, random, draws = predict(model, example.case), np.random.default_rng(0), {}
    label_set = prediction.label_set
    for region, probability in zip(label_set.structures, prediction.structures(), strict=True):
        candidates, truth = probability > OPEN, label_set.mask(region, example.truth)
        usable = SHOWN_BY.get(region) in example.case.images and region not in example.unlabelled
        if usable and not prediction.exclusive and candidates.any():
            values = probability[candidates]
            scores = zscores(example.case, SHOWN_BY[region], prediction.box, model.card.members[0].normalisation)
            features = evidence(values, scores[candidates])
            chances = values / values.sum(dtype=float)
            picks = random.choice(len(values), _DRAWS, p=chances / chances.sum(dtype=float))
            draws[region] = Draws(
                np.stack([*(each[picks] for each in features), np.ones(_DRAWS)], -1),
                prediction.box.cut(truth)[candidates][picks],
                1 / (chances[picks] * _DRAWS),
                np.array(np.count_nonzero(truth)),
            )
    return draws


def fit_sharpening(cases: list[dict[str, Draws]]) -> dict[str, Sharpening]:
    """A rule for each region where there are enough cases, and it raises their mean Dice."""
    rules: dict[str, Sharpening] = {}
    for region, sequence in SHOWN_BY.items():
        own = [vars(case[region]).values() for case in cases if region in case]
        if len(own) < MIN_CALIBRATION_CASES:
            continue
        draws = Draws(*map(np.stack, zip(*own, strict=True)))
        fitted = minimize(_loss, _UNCHANGED, (draws,), jac=True).x
        before, after = (draws.dice(draws.features @ each > 0)[0].mean() for each in (_UNCHANGED, fitted))
        if after > before + MIN_GAIN:
            rules[str(region)] = Sharpening(sequence, *fitted.round(3).tolist())
    return rules


def _loss(rule: np.ndarray, draws: Draws) -> tuple[float, np.ndarray]:
    """Cross-entropy less soft Dice, with every case counting alike, and its gradient."""
    logits = draws.features @ rule
    found, shares = expit(logits), _ENTROPY_WEIGHT * draws.weights / draws.weights.sum(1, keepdims=True)
    dice, total = draws.dice(found)
    loss = (shares * (np.logaddexp(0, logits) - draws.inside * logits)).sum() - dice.sum()
    dice_slopes = draws.weights * found * (1 - found) * (2 * draws.inside - dice[:, None]) / total[:, None]
    return float(loss), np.tensordot(shares * (found - draws.inside) - dice_slopes, draws.features, 2)
