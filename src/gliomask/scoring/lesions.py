"""Matching predicted and true lesions by the rules of BraTS 2023."""

from dataclasses import dataclass

import numpy as np

from gliomask.core.box import Box
from gliomask.core.components import LESION_REACH, connected_components, dilate
from gliomask.scoring.overlap import Overlap

MIN_LESION_MM3 = 50


@dataclass(frozen=True, eq=False)
class Match:
    """A true lesion and all that was predicted for it, as flat indices."""

    truth: np.ndarray
    prediction: np.ndarray
    dice: float


@dataclass(frozen=True)
class Matching:
    """The true lesions large enough to count, and the number of predicted components that match no lesion."""

    matches: list[Match]
    false: int

    @property
    def found(self) -> int:
        return sum(len(match.prediction) > 0 for match in self.matches)

    def average(self, scores: list[float], worst: float, best: float) -> float:
        """The mean of one score for each match and the worst for each false lesion; the best if there are neither."""
        count = len(self.matches) + self.false
        return (sum(scores) + self.false * worst) / count if count else best

    @property
    def dice(self) -> float:
        return self.average([match.dice for match in self.matches], 0.0, 1.0)


def match_lesions(prediction: np.ndarray, truth: np.ndarray, voxel_mm3: float) -> Matching:
    """A lesion's match is every predicted component that touches its dilated zone."""
    predicted, tight = connected_components(prediction), Box.around(truth)
    if tight.empty:
        return Matching([], predicted.count)
    box = tight.grown(LESION_REACH).clipped(Box.whole(truth.shape))
    zones = connected_components(dilate(truth[box.slices], LESION_REACH))
    zone_of = np.zeros(truth.shape, np.min_scalar_type(zones.count))
    zone_of[box.slices] = zones.labels()
    true_voxels = np.flatnonzero(truth)
    true_zones, predicted_zones = zone_of.ravel()[true_voxels], zone_of.ravel()[predicted.voxels]
    matches = []
    for zone in np.flatnonzero(np.bincount(true_zones) * voxel_mm3 > MIN_LESION_MM3 + 1e-6):
        touching = np.bincount(predicted.owners[predicted_zones == zone], minlength=predicted.count) > 0
        lesion, match = true_voxels[true_zones == zone], predicted.voxels[touching[predicted.owners]]
        shared = int(np.count_nonzero(prediction.ravel()[lesion]))
        matches.append(Match(lesion, match, Overlap(len(match), len(lesion), shared).dice))
    matched = np.count_nonzero(np.bincount(predicted.owners[predicted_zones > 0]))
    return Matching(matches, predicted.count - int(matched))
