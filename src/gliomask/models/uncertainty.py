"""How far to trust a result, from how much of it the network was unsure about."""

import math
from dataclasses import dataclass

import numpy as np

from gliomask.core.measurements import Island

COVERAGE = 0.9
MIN_CALIBRATION_CASES = 20
_FLOOR_ML = 0.1  # Keeps an interval around an empty region from being empty too.
_THICK_MM = 1.9
_CANDIDATE_WEIGHT = 0.1
_TRUST_IN_NOTHING = 0.5


@dataclass(frozen=True)
class Doubt:
    """Sums over one region's probabilities p, in millilitres."""

    volume: float  # Of the label map.
    expected: float  # Σ p
    agreed: float  # Σ p inside the label map
    unsure: float  # Σ 4 p (1 − p)

    @classmethod
    def of(cls, probability: np.ndarray, mask: np.ndarray, voxel_mm3: float) -> "Doubt":
        expected, squares = probability.sum(dtype=float), np.square(probability).sum(dtype=float)
        sums = np.count_nonzero(mask), expected, probability.sum(dtype=float, where=mask), 4 * (expected - squares)
        return cls(*(float(each * voxel_mm3 / 1000) for each in sums))

    @property
    def spread(self) -> float:
        """What an interval's half-width is proportional to.

        Every sharp edge is a little unsure, so the unsure volume counts for more the larger its share of the region.
        """
        return max(0.0, self.unsure) * math.sqrt(max(0.0, self.unsure) / (self.volume + 1)) + _FLOOR_ML

    @property
    def expected_dice(self) -> float:
        """The Dice that the label map would score if the probabilities were true."""
        return (2 * self.agreed + _FLOOR_ML / 10) / (self.volume + self.expected + _FLOOR_ML / 10)

    def interval(self, factor: float) -> tuple[float, float]:
        return round(max(0.0, self.volume - factor * self.spread), 2), round(self.volume + factor * self.spread, 2)


def interval_factor(doubts: list[Doubt], true_ml: list[float]) -> float | None:
    """The split-conformal factor with which intervals cover nine true volumes in ten; None with too few cases."""
    if len(doubts) < MIN_CALIBRATION_CASES:
        return None
    errors = sorted(abs(truth - doubt.volume) / doubt.spread for doubt, truth in zip(doubts, true_ml, strict=True))
    return round(errors[math.ceil((len(errors) + 1) * COVERAGE) - 1], 4)


def is_thick(slice_mm: float) -> bool:
    """Whether scans in such slices are calibrated apart from those in thin ones."""
    return slice_mm >= _THICK_MM


def review_score(doubts: list[Doubt], candidates: tuple[Island, ...] = (), factor: float = 1.0) -> float | None:
    """One minus the mean Dice that the model expects. It ranks cases, but understates their error.

    Each candidate raises it. So does finding nothing, since these scans were taken for a reason.
    """
    if not doubts:
        return None
    trust = float(np.mean([doubt.expected_dice for doubt in doubts])) ** factor
    trust *= math.prod(1 - _CANDIDATE_WEIGHT * island.probability for island in candidates)
    return round(1 - trust * (1 if any(doubt.volume for doubt in doubts) else _TRUST_IN_NOTHING), 4)
