"""Scores that count voxels."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Overlap:
    """The voxels in a prediction, in the truth, and in both. Two empty masks agree perfectly."""

    predicted: int
    true: int
    shared: int

    @classmethod
    def of(cls, prediction: np.ndarray, truth: np.ndarray) -> "Overlap":
        return cls(*(int(np.count_nonzero(mask)) for mask in (prediction, truth, prediction & truth)))

    @property
    def dice(self) -> float:
        return 2 * self.shared / (self.predicted + self.true) if self.predicted + self.true else 1.0

    @property
    def sensitivity(self) -> float:
        return self.shared / self.true if self.true else float(not self.predicted)

    def specificity(self, voxels: int) -> float:
        """On a grid of this many voxels."""
        return 1 - (self.predicted - self.shared) / (voxels - self.true) if voxels > self.true else 1.0
