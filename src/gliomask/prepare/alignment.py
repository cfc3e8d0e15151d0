"""A quick test of whether two images on one grid are aligned, so that prepared cases skip registration."""

import numpy as np

from gliomask.core.volume import Volume
from gliomask.prepare.foreground import Image

# Released BraTS cases often hold sequences 2 or 3 mm apart, and the models have learnt to bear that.
TOLERANCE_MM = 3.9
MAX_OUTLINE_SPILL = 0.025  # A shift of 3 mm pushes more than this of each outline out of the other.
_PROBE_MM = 4.0
_MIN_PEAK = 1.04  # How far the best match must stand above the places around it.
_MAX_STEPS = 5
_DRAWS, _EDGES = 40_000, 2_500
_LEVER_MM = 50.0  # The distance from the centre at which a probing turn moves a point as far as a shift does.
_ACROSS_MM = 1.5  # An edge is the difference between the points this far to either side of it.


class AlignmentProbe:
    """The sharpest edges inside a stripped reference. In an aligned image they are edges too, whatever its contrast.

    The outline is left out, because a shared mask would vouch for any image.
    """

    def __init__(self, reference: Volume, brain: Volume) -> None:
        self._grid, self._brain = reference.grid, brain
        self._box = reference.grid.box_around(brain.grid)
        spacing, shape = brain.spacing_mm, np.array(brain.shape)
        strides = np.array([shape[1] * shape[2], shape[2], 1])
        inside, values = np.ascontiguousarray(brain.voxels).ravel(), self._values(reference)
        reach = np.maximum(1, np.rint(_ACROSS_MM / spacing)).astype(int) * strides
        points = np.sort(np.random.default_rng(0).integers(0, inside.size, _DRAWS))
        points = points[inside[points]]
        sides = points + np.stack([reach, -reach])[..., None]
        ahead, behind = values.take(sides, mode="clip").astype(np.float32)
        gradients = (ahead - behind) * inside.take(sides, mode="clip").all((0, 1))
        sharpest = np.sort(np.argsort((gradients**2).sum(0))[-_EDGES:])
        points, self._normals = points[sharpest], _unit(gradients[:, sharpest], 1e-9)
        arms = (np.stack(np.unravel_index(points, brain.shape), 1) - shape / 2) * spacing / _LEVER_MM
        # How each point moves, in voxels, for a millimetre along or around each axis.
        ways = [way for axis in np.eye(3) for way in (np.broadcast_to(axis, arms.shape), np.cross(axis, arms))]
        self._ways, self._strides = (np.array(ways) / spacing).astype(np.float32), strides.astype(np.float32)
        self._sides = points + np.stack([reach, -reach])[..., None, None]
        usable = inside.take(self._probes(_around(np.zeros(6), _PROBE_MM)), mode="clip").all((0, 1, 2))
        self._ways, self._sides = self._ways[:, usable], self._sides[..., usable]
        self._normals = self._normals[:, None, usable]

    def shares_outline(self, image: Image) -> bool:
        """Whether the image lies on the reference's grid, and was stripped with the same mask."""
        return bool(
            image.brain and image.volume.grid.matches(self._grid) and self._spill(image.brain) <= MAX_OUTLINE_SPILL
        )

    def finds_aligned(self, image: Image, by_edges: bool = True) -> bool:
        """Whether the image shares the reference's outline, and matches it about where it is."""
        if not self.shares_outline(image):
            return False
        return not by_edges or (self._sides.shape[-1] > _EDGES / 10 and self.offset_mm(image.volume) < TOLERANCE_MM)

    def offset_mm(self, volume: Volume) -> float:
        """How far the image must move to match best: 0 for under 2 mm, and infinite if it matches nowhere near."""
        values, move = self._values(volume), np.zeros(6)
        first = self._agreement(values, _around(move, _PROBE_MM))
        matches_here = first[0] > _MIN_PEAK * first[1:].mean()
        if matches_here and first[0] >= first.max():
            return 0.0
        for step_mm in (_PROBE_MM, 2.0, 1.0):
            for _ in range(_MAX_STEPS):
                moves = _around(move, step_mm)
                move = moves[best := self._agreement(values, moves).argmax()]
                if not best:
                    break
        last = self._agreement(values, _around(move, _PROBE_MM))
        if last[0] > _MIN_PEAK * max(first[0], last[1:].mean()):
            return float(np.linalg.norm(move))
        return 0.0 if matches_here else np.inf

    def _agreement(self, values: np.ndarray, moves: np.ndarray) -> np.ndarray:
        """How parallel the image's gradients are to the edges after each move."""
        ahead, behind = values.take(self._probes(moves), mode="clip").astype(np.float32)
        gradients = ahead - behind
        directions = _unit(gradients, 2 * float(np.abs(gradients).mean()) + 1e-9)
        return np.asarray(((directions * self._normals).sum(0) ** 2).mean(-1))

    def _probes(self, moves: np.ndarray) -> np.ndarray:
        """Flat indices: side of the edge × axis × move × point."""
        steps = np.rint(np.tensordot(moves.astype(np.float32), self._ways, 1)) @ self._strides
        return np.asarray(self._sides + steps.astype(int))

    def _spill(self, brain: Volume) -> float:
        """The share of the smaller outline that is outside the other. A scan that ends early spills nothing."""
        own, other = self._box.within(self._grid.box_around(brain.grid)).overlap(brain.shape)
        shared = np.count_nonzero(brain.voxels[own] & self._brain.voxels[other])
        return 1 - shared / min(np.count_nonzero(brain.voxels), np.count_nonzero(self._brain.voxels))

    def _values(self, volume: Volume) -> np.ndarray:
        return np.ascontiguousarray(volume.voxels[self._box.slices]).ravel()


def _around(move: np.ndarray, step_mm: float) -> np.ndarray:
    """A rigid move, followed by its twelve neighbours."""
    return np.asarray(move + step_mm * np.concatenate([np.zeros((1, 6)), np.eye(6), -np.eye(6)]))


def _unit(vectors: np.ndarray, noise: float) -> np.ndarray:
    """Vectors along the first axis, scaled to length 1; those near the noise stay shorter."""
    return np.asarray(vectors / np.sqrt((vectors**2).sum(0) + np.float32(noise) ** 2))


def shared_information(first: np.ndarray, second: np.ndarray) -> float:
    """The mutual information of two lists of intensities, in nats."""
    edges = [np.percentile(values, np.linspace(0, 100, 13)) for values in (first, second)]
    joint = np.histogram2d(first, second, edges)[0] / len(first)
    independent = np.outer(joint.sum(1), joint.sum(0))
    return float((joint * np.log((joint + 1e-12) / (independent + 1e-12))).sum())
