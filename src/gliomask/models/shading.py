"""Taking a receive coil's smooth shading out of a brain."""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from gliomask.core.box import Box
from gliomask.core.components import dilate

SAMPLE_MM = 4.0
_RIND_STEPS = 2  # Of the sample. Masks and thick slices differ most in the brain's outer 8 mm.
# A quadratic follows a coil's slope and its bright surface, and is too stiff to follow a tumour.
_POWERS = np.array([powers for powers in product(range(3), repeat=3) if sum(powers) <= 2])
# A difference between left and right is more often a tumour than a coil, so these terms are held back.
_RESTRAINT = 0.15 * (_POWERS[:, 2] == 1)
_DARK_OUTLIER, _BRIGHT_OUTLIER = 1.8, 1.2  # In median deviations. Fluid and tumour lie beyond, and hardly count.
_ROUNDS = 8
_FITTED_EVERY = 3
_BLACK_PERCENTILE = 0.1
_MAX_LOG_GAIN = 1.0
# The deviation of the fitted log gain that anatomy and ordinary coils give. Taking that out too costs 0.015 in Dice.
_USUAL = 0.14


def interior(brain: np.ndarray) -> np.ndarray:
    """A mask with voxels of `SAMPLE_MM`, less its rind."""
    inner = ~dilate(np.pad(~brain, 1, constant_values=True), _RIND_STEPS)[1:-1, 1:-1, 1:-1]
    return inner if inner.any() else brain


@dataclass(frozen=True, eq=False)
class Shading:
    """An image is `black` + its anatomy × exp(a quadratic of the place)."""

    extent_mm: tuple[float, ...]
    black: float
    coefficients: np.ndarray  # 3 × 3 × 3: of each product of powers of the three coordinates.

    @classmethod
    def fit(cls, image: np.ndarray, brain: np.ndarray, inner: np.ndarray, spacing_mm: float) -> "Shading":
        """Black is read off the brain, so that scans which were z-scored are corrected alike."""
        black, middle = np.percentile(image[brain], [_BLACK_PERCENTILE, 50])
        places = tuple(each[::_FITTED_EVERY] for each in np.nonzero(inner))
        coefficients = np.zeros((3, 3, 3))
        if middle > black:
            axes = [_powers(place / side) for side, place in zip(brain.shape, places, strict=True)]
            terms = axes[0][_POWERS[:, 0]] * axes[1][_POWERS[:, 1]] * axes[2][_POWERS[:, 2]]
            logs = np.log(np.maximum((image[places] - black) / (middle - black), 0.1))
            coefficients[*_POWERS.T] = _robust_fit(terms, logs)
        return cls(tuple(side * spacing_mm for side in brain.shape), float(black), coefficients)

    def excess(self, brain: np.ndarray, spacing_mm: float) -> "Shading | None":
        """The part that goes beyond what networks are used to: none of a usual shading, and most of a strong one."""
        strength = self._log_gain(Box.whole(brain.shape), spacing_mm)[brain].std()
        if strength <= _USUAL:
            return None
        return replace(self, coefficients=self.coefficients * (1 - (_USUAL / strength) ** 3))

    def removed(self, image: np.ndarray, box: Box, spacing_mm: float) -> np.ndarray:
        """The anatomy in float32, from a box of the image on any grid that starts where the fitted one did."""
        gain = self._log_gain(box, spacing_mm)
        np.exp(np.clip(gain, -_MAX_LOG_GAIN, _MAX_LOG_GAIN, out=gain), out=gain)
        gain *= np.subtract(image, np.float32(self.black), dtype=np.float32)
        return gain

    def _log_gain(self, box: Box, spacing_mm: float) -> np.ndarray:
        """Of the correction."""
        gain = -self.coefficients.astype(np.float32)
        for extent_mm, start, stop in zip(self.extent_mm, box.start, box.stop, strict=True):
            powers = _powers(np.arange(start, stop) * spacing_mm / extent_mm)
            gain = np.tensordot(gain, powers.astype(np.float32), (0, 0))
        return gain


def _powers(shares: np.ndarray) -> np.ndarray:
    """1, x and x², for x from −1 to 1 along an axis."""
    x = 2 * shares - 1
    return np.stack([np.ones_like(x), x, x * x])


def _robust_fit(terms: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Least squares, reweighted until it follows the commonest tissue."""
    weighted = terms
    for _ in range(_ROUNDS):
        normal = weighted @ terms.T
        fitted = np.linalg.lstsq(normal + np.diag(_RESTRAINT * normal[0, 0]), weighted @ values)[0]
        errors = values - fitted @ terms
        limits = (np.median(np.abs(errors)) + 1e-6) * np.where(errors > 0, _BRIGHT_OUTLIER, _DARK_OUTLIER)
        weighted = terms / (1 + (errors / limits) ** 2) ** 2
    return fitted
