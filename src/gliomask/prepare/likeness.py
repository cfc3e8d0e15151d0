"""Whether two aligned images show one head, whatever their contrasts: their fine structure must agree."""

from itertools import product

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.case import PreparedCase
from gliomask.models.shading import SAMPLE_MM, interior

SOURCE_MM = 2.0
_BAND_MM = (1.4, 4.0)  # Gaussians whose difference keeps gyri and vessels, and drops noise and shading.
_WINDOW = 5  # Samples along each side of the windows in which the images are correlated.
_LEAST_FILLED = 0.4
_REACH_MM = 10.0  # How far a tumour, or its removal, may have pushed the brain.


class Likeness:
    """Compares images on the grid of one case, over its brain less the rind, whose edge any two images share."""

    def __init__(self, case: PreparedCase) -> None:
        self.case = case.thinned(SOURCE_MM)
        spacing_mm, step = float(self.case.grid.spacing_mm[0]), self.case.step_to(SAMPLE_MM)
        self._step = step
        self._inner = _windows(interior(self.case.brain[::step, ::step, ::step]))
        self._kept = self._inner.mean(1) >= min(_LEAST_FILLED, self._inner.mean(1).max())
        self._inner = self._inner[self._kept]
        self._blurs = [[_blur(side, step, mm / spacing_mm) for side in self.case.brain.shape] for mm in _BAND_MM]

    def of(self, sequence: Sequence) -> np.ndarray:
        return self.structure(self.case.images[sequence])

    def structure(self, image: np.ndarray) -> np.ndarray:
        """An image on the grid of `case`, band-passed: windows × samples, each window of length 1."""
        centred = self._centred(image)
        fine, broad = (_blurred(centred, matrices) for matrices in self._blurs)
        return self._in_windows(fine - broad)

    def best_matches(self, structure: np.ndarray, image: np.ndarray) -> np.ndarray:
        """Each window's highest correlation with any place of an image within a centimetre along each axis."""
        centred, spacing_mm = self._centred(image), float(self.case.grid.spacing_mm[0])
        fine, broad = (blurred(centred, mm / spacing_mm) for mm in _BAND_MM)
        reach, best = round(_REACH_MM / spacing_mm), np.zeros(len(structure), np.float32)
        band = np.pad(fine - broad, reach)
        for shift in product(range(2 * reach + 1), repeat=3):
            samples = band[*(slice(at, at + side, self._step) for at, side in zip(shift, image.shape, strict=True))]
            np.maximum(best, np.einsum("ij,ij->i", structure, self._in_windows(samples)), out=best)
        return best

    def _centred(self, image: np.ndarray) -> np.ndarray:
        brain = self.case.brain
        centred = np.subtract(image, np.float32(image[::3, ::3, ::3][brain[::3, ::3, ::3]].mean()), dtype=np.float32)
        centred *= brain
        return np.asarray(centred)

    def _in_windows(self, samples: np.ndarray) -> np.ndarray:
        band = _windows(samples)[self._kept] * self._inner
        band -= self._inner * (band.sum(1) / self._inner.sum(1))[:, None]
        return np.asarray(band / (np.linalg.norm(band, axis=1, keepdims=True) + 1e-20))


def agreement(first: np.ndarray, second: np.ndarray) -> float:
    """The mean squared correlation of two structures' windows. Its sign differs from tissue to tissue."""
    return float(np.mean((first * second).sum(1) ** 2))


def blurred(image: np.ndarray, sigma: float) -> np.ndarray:
    """By a Gaussian of this many voxels."""
    return _blurred(image, [_blur(side, 1, sigma) for side in image.shape])


def _blur(length: int, step: int, sigma: float) -> np.ndarray:
    weights = np.exp(-0.5 * ((np.arange(0, length, step)[:, None] - np.arange(length)) / sigma) ** 2)
    weights[weights < 1e-4] = 0  # Products of the tails would be denormal, and slow.
    return np.asarray(weights / weights.sum(1, keepdims=True), np.float32)


def _blurred(image: np.ndarray, matrices: list[np.ndarray]) -> np.ndarray:
    for matrix in matrices:
        image = np.tensordot(image, matrix, (0, 1))
    return image


def _windows(samples: np.ndarray) -> np.ndarray:
    padded = np.pad(samples, [(0, -side % _WINDOW) for side in samples.shape])
    blocks = padded.reshape([size for side in padded.shape for size in (side // _WINDOW, _WINDOW)])
    return blocks.transpose(0, 2, 4, 1, 3, 5).reshape(-1, _WINDOW**3)
