"""Rigid registration of one sequence to another: gradient ascent on mutual information, from coarse to fine."""

import numpy as np
from nibabel.affines import from_matvec
from nibabel.quaternions import angle_axis2mat

from gliomask.core.box import Box
from gliomask.core.components import dilate
from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Volume
from gliomask.prepare.resample import binned
from gliomask.prepare.trilinear import values_and_slopes

# Voxel size in mm, samples, and the first and last step in mm.
LEVELS = ((6.0, 8_000, 4.0, 0.1), (3.0, 15_000, 1.0, 0.03), (2.0, 30_000, 0.5, 0.02))
MAX_TURN_DEGREES = 45
_BINS = 32
_LEVER_MM = 60.0  # A turn of one radian moves the cortex about this far.
_RELAXATION = 0.6  # The step shrinks by this factor whenever the gradient turns back.
_INTERIOR_STEPS = 3  # Of 3 mm, from the mask's edge.
_MAX_STEPS = 100


class Pyramid:
    """An image at each level's voxel size: cropped to the head, and scaled to the histogram's bins."""

    def __init__(self, volume: Volume) -> None:
        finest = binned(volume, LEVELS[-1][0])
        voxels = finest.voxels.astype(np.float32)
        low = np.percentile(voxels[::2, ::2, ::2], 1)
        foreground = voxels > low + 0.25 * (voxels.mean() - low)
        high = np.percentile(voxels[foreground], 99.5)
        self.centre = finest.grid.to_world(np.argwhere(foreground).mean(0))
        head = Box.around(foreground).grown(np.ceil(10 / finest.spacing_mm)).clipped(Box.whole(voxels.shape))
        scaled = np.clip((voxels - low) / (high - low), 0, 1) * np.float32(_BINS - 1.001)
        finest = Volume(scaled, finest.affine).cropped(head)
        levels = [*(binned(finest, level[0]) for level in LEVELS[:-1]), finest]
        self.levels = [Volume(np.ascontiguousarray(each.voxels, np.float32), each.affine) for each in levels]


def register(
    fixed: Pyramid, moving: Pyramid, shared_brain: Volume | None = None, levels: int = len(LEVELS)
) -> np.ndarray:
    """The rigid move, as a 4×4 matrix in RAS mm, that brings the moving image onto the fixed one.

    The search starts twice, from matched centroids and from the headers, and goes on from the better end: headers
    can lie centimetres apart, and centroids mislead where one scan shows the neck and the other does not.

    Two images that were stripped with one mask would be held in place by its edge. Given that `shared_brain`, only
    points well inside it count, and the search stays near the headers.
    """
    interior = shared_brain and _interior(shared_brain)
    ends = [(np.eye(3), centre) for centre in ([fixed.centre] if interior else [moving.centre, fixed.centre])]
    for level in range(1 if interior else 0, levels):
        match = _Match(fixed, moving, level, interior)
        information, rotation, centre = max((match.climb(*end) for end in ends), key=lambda end: end[0])
        ends = [(rotation, centre)]
    degrees = np.degrees(np.arccos(np.clip((np.trace(rotation) - 1) / 2, -1, 1)))
    if information <= 0 or degrees > MAX_TURN_DEGREES:
        raise GliomaskError("the registration failed: no rigid move makes the two scans match")
    return np.linalg.inv(from_matvec(rotation, centre - rotation @ fixed.centre))


def _interior(brain: Volume) -> Volume | None:
    coarse = binned(Volume(brain.voxels.view(np.uint8), brain.affine), 3.0)
    outside = dilate(np.pad(coarse.voxels < 1, 1, constant_values=True), _INTERIOR_STEPS)
    return None if outside.all() else Volume(~outside[1:-1, 1:-1, 1:-1], coarse.affine)


class _Match:
    """Seeded random points of the fixed image. A pose is their rotation, and where their centre goes."""

    def __init__(self, fixed: Pyramid, moving: Pyramid, level: int, interior: Volume | None) -> None:
        _, count, self._first_step, self._last_step = LEVELS[level]
        image, self._moving = fixed.levels[level], moving.levels[level]
        # Points off the voxels' centres keep the score from favouring poses in which the two grids coincide.
        random, last = np.random.default_rng(level), np.array(image.shape) - 1.001
        indices = random.random((count, 3))
        if interior is None:
            indices *= last
        else:
            cells = random.choice(np.argwhere(interior.voxels), count) + indices - 0.5
            indices = np.clip(image.grid.to_indices(interior.grid.to_world(cells)), 0, last)
        indices = indices[np.lexsort(indices[:, 1::-1].T.astype(int))]
        self._rows = np.rint(values_and_slopes(image.voxels, indices.T.astype(np.float32))[0]).astype(np.int32) * _BINS
        self._arms = (image.grid.to_world(indices) - fixed.centre).T.astype(np.float32)
        self._to_indices = np.linalg.inv(self._moving.affine)

    def climb(self, rotation: np.ndarray, centre: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
        """The nearest best pose, after its mutual information."""
        step, previous = self._first_step, np.zeros(6)
        for _ in range(_MAX_STEPS):
            information, gradient = self._score(rotation, centre)
            step *= _RELAXATION if gradient @ previous < 0 else 1
            if step < self._last_step or not gradient[:3].any():
                break
            turn, shift = np.split(gradient * step / np.linalg.norm(gradient), 2)
            rotation = angle_axis2mat(np.linalg.norm(turn) / _LEVER_MM, turn) @ rotation
            centre, previous = centre + shift, gradient
        return information, rotation, centre

    def _score(self, rotation: np.ndarray, centre: np.ndarray) -> tuple[float, np.ndarray]:
        """The mutual information, and its gradient for a turn and a shift. Points beyond the scan do not count."""
        matrix, offset = self._to_indices[:3, :3], self._to_indices[:3] @ [*centre, 1]
        indices = (matrix @ rotation).astype(np.float32) @ self._arms + offset.astype(np.float32)[:, None]
        seen = np.flatnonzero(
            ((indices >= 0) & (indices < np.array(self._moving.shape, np.float32)[:, None] - 1)).all(0)
        )
        if len(seen) < len(self._rows) / 10:
            return 0.0, np.zeros(6)
        values, slopes = values_and_slopes(self._moving.voxels, indices.take(seen, 1))
        # Each value is shared between its two nearest bins, which makes the histogram differentiable.
        bins = values.astype(np.int32)
        cells, upper = self._rows[seen] + bins, values - bins
        counts = np.bincount(cells, 1 - upper, _BINS**2) + np.bincount(cells + 1, upper, _BINS**2)
        joint = counts.reshape(_BINS, _BINS) / len(seen) + 1e-5
        surprise = np.log(joint * joint.sum() / np.outer(joint.sum(1), joint.sum(0)))
        pulls = slopes * np.diff(surprise.ravel()).astype(np.float32)[cells]
        moments = rotation @ (self._arms.take(seen, 1) @ pulls.T) @ matrix
        torque = (moments - moments.T)[[1, 2, 0], [2, 0, 1]]
        return float((joint * surprise).sum()), np.concatenate([torque / _LEVER_MM, pulls.sum(1) @ matrix])
