"""Letting each voxel's own intensity have a say. A network that works at 2 mm draws edges smoother than they are."""

import numpy as np

from gliomask.core.anatomy import Region, Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.models.card import Sharpening
from gliomask.models.normalise import zscores

OPEN = 0.02  # Voxels with a lower probability stay as they are: brightness alone makes no tumour.
_SUREST = 1 - 1e-4


def sharpen(probabilities: np.ndarray, box: Box, case: PreparedCase, rules: dict[Region, Sharpening]) -> None:
    """Change the three regions' probabilities in a box of the case, each only if its sequence is there."""
    for region, probability in zip(Region, probabilities, strict=True):
        if (rule := rules.get(region)) and rule.sequence in case.images:
            candidates = probability > OPEN
            logit, brightness = evidence(probability[candidates], candidates, box, case, rule.sequence)
            probability[candidates] = 0.5 + 0.5 * np.tanh(
                (rule.logit * logit + rule.intensity * brightness + rule.offset) / 2
            )


def evidence(
    probability: np.ndarray, voxels: np.ndarray, box: Box, case: PreparedCase, sequence: Sequence
) -> tuple[np.ndarray, np.ndarray]:
    """What a rule weighs for these voxels of a box: the network's logit, and their z-score with its tails drawn in."""
    probability = np.minimum(probability, np.float32(_SUREST))
    brightness = zscores(box.cut(case.images[sequence])[voxels], case, sequence)
    return np.log(probability / (1 - probability)), np.arcsinh(brightness)
