"""Letting each voxel's own intensity have a say. A network that works at 2 mm draws edges smoother than they are."""

import numpy as np

from gliomask.core.case import PreparedCase
from gliomask.models.card import Card
from gliomask.models.normalise import zscores
from gliomask.models.probabilities import Prediction

OPEN = 0.02  # Voxels with a lower probability stay as they are: brightness alone makes no tumour.
_SUREST = 1 - 1e-4


def sharpen(prediction: Prediction, case: PreparedCase, card: Card) -> None:
    """Change the regions' probabilities in place, each only if its sequence is there."""
    for region, probability in zip(prediction.label_set.structures, prediction.probabilities, strict=True):
        if (rule := card.sharpening.get(region)) and rule.sequence in case.images:
            candidates = probability > OPEN
            scores = zscores(case, rule.sequence, prediction.box, card.members[0].normalisation)
            logit, brightness = evidence(probability[candidates], scores[candidates])
            probability[candidates] = 0.5 + 0.5 * np.tanh(
                (rule.logit * logit + rule.intensity * brightness + rule.offset) / 2
            )


def evidence(probability: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """What a rule weighs for some voxels: the network's logit, and their z-score with its tails drawn in."""
    probability = np.minimum(probability, np.float32(_SUREST))
    return np.log(probability / (1 - probability)), np.arcsinh(scores)
