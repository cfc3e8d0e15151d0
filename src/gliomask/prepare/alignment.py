"""A quick test of whether two images on one grid are aligned, so that prepared cases skip registration.

A *move* is six millimetres: along and around the first axis, then the second and the third. A turn is measured at
`_LEVER_MM` from the centre. Points are flat indices into the box around the reference's brain.
"""

import numpy as np

from gliomask.core.volume import Volume
from gliomask.prepare.foreground import Examined

# Released BraTS cases often hold sequences 2 or 3 mm apart, and the models have learnt to bear that.
TOLERANCE_MM = 3.9
MAX_OUTLINE_SPILL = 0.025  # A shift of 3 mm pushes more than this of each outline out of the other.
_PROBE_MM = 4.0
_MIN_PEAK = 1.04  # How far the best match must stand above the places around it.
_MAX_STEPS = 5
_DRAWS, _EDGES = 40_000, 2_500
_LEVER_MM = 50.0
_ACROSS_MM = 1.5  # An edge is the difference between the points this far to either side of it.


class Edges:
    """The sharpest edges inside a stripped image. In an aligned image they are edges too, whatever its contrast.

    The outline is left out, because a shared mask would vouch for any image.
    """

    def __init__(self, values: np.ndarray, brain: Volume) -> None:
        inside = np.ascontiguousarray(brain.voxels).ravel()
        strides = np.array([brain.shape[1] * brain.shape[2], brain.shape[2], 1])
        reach = np.maximum(1, np.rint(_ACROSS_MM / brain.spacing_mm)).astype(int) * strides
        across = np.stack([reach, -reach])[..., None]  # Side of the edge × axis × 1.
        points, normals = _sharpest(values, inside, across)
        self._strides = strides.astype(np.float32)
        self._ways = _ways(points, brain)  # Component of a move × point × axis.
        self._sides = (points + across)[:, :, None]  # Side × axis × 1 × point.
        stays_inside = inside.take(self._probes(_around(np.zeros(6), _PROBE_MM)), mode="clip").all((0, 1, 2))
        self._ways, self._sides = self._ways[:, stays_inside], self._sides[..., stays_inside]
        self._normals = normals[:, None, stays_inside]

    def __len__(self) -> int:
        return self._sides.shape[-1]

    def offset_mm(self, values: np.ndarray) -> float:
        """How far an image must move to match best: 0 for under 2 mm, and infinite if it matches nowhere near."""
        here, *nearby = self._agreement(values, _around(np.zeros(6), _PROBE_MM))
        matches_here = here > _MIN_PEAK * np.mean(nearby)
        if matches_here and here >= max(nearby):
            return 0.0
        move = self._climb(values)
        there, *nearby = self._agreement(values, _around(move, _PROBE_MM))
        if there > _MIN_PEAK * max(here, np.mean(nearby)):
            return float(np.linalg.norm(move))
        return 0.0 if matches_here else np.inf

    def _climb(self, values: np.ndarray) -> np.ndarray:
        """The nearest move that no neighbour beats, in ever smaller steps."""
        move = np.zeros(6)
        for step_mm in (_PROBE_MM, 2.0, 1.0):
            for _ in range(_MAX_STEPS):
                moves = _around(move, step_mm)
                best = self._agreement(values, moves).argmax()
                if not best:
                    break
                move = moves[best]
        return move

    def _agreement(self, values: np.ndarray, moves: np.ndarray) -> np.ndarray:
        """How parallel the image's gradients are to the edges after each move."""
        ahead, behind = values.take(self._probes(moves), mode="clip").astype(np.float32)
        gradients = ahead - behind
        directions = _unit(gradients, noise=2 * float(np.abs(gradients).mean()) + 1e-9)
        return np.asarray(((directions * self._normals).sum(0) ** 2).mean(-1))

    def _probes(self, moves: np.ndarray) -> np.ndarray:
        """Points: side of the edge × axis × move × edge."""
        steps = np.rint(np.tensordot(moves.astype(np.float32), self._ways, 1)) @ self._strides
        return np.asarray(self._sides + steps.astype(int))


class AlignmentProbe:
    """Compares images with a stripped reference."""

    def __init__(self, reference: Volume, brain: Volume) -> None:
        self._grid, self._brain = reference.grid, brain
        self._box = reference.grid.box_around(brain.grid)
        self._edges = Edges(self._values(reference), brain)

    def shares_outline(self, image: Examined) -> bool:
        """Whether the image lies on the reference's grid, and was stripped with the same mask."""
        return bool(
            image.brain and image.volume.grid.matches(self._grid) and self._spill(image.brain) <= MAX_OUTLINE_SPILL
        )

    def finds_aligned(self, image: Examined, by_edges: bool = True) -> bool:
        """Whether the image shares the reference's outline, and matches it about where it is."""
        if not self.shares_outline(image):
            return False
        if not by_edges:
            return True
        return len(self._edges) > _EDGES / 10 and self._edges.offset_mm(self._values(image.volume)) < TOLERANCE_MM

    def _spill(self, brain: Volume) -> float:
        """The share of the smaller outline that is outside the other. A scan that ends early spills nothing."""
        own, other = self._box.within(self._grid.box_around(brain.grid)).overlap(brain.shape)
        shared = np.count_nonzero(brain.voxels[own] & self._brain.voxels[other])
        return 1 - shared / min(np.count_nonzero(brain.voxels), np.count_nonzero(self._brain.voxels))

    def _values(self, volume: Volume) -> np.ndarray:
        return np.ascontiguousarray(volume.voxels[self._box.slices]).ravel()


def _sharpest(values: np.ndarray, inside: np.ndarray, across: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Of some seeded random points, those with the steepest gradient; and its direction, as axis × point."""
    points = np.sort(np.random.default_rng(0).integers(0, inside.size, _DRAWS))
    points = points[inside[points]]
    ahead, behind = values.take(points + across, mode="clip").astype(np.float32)
    gradients = (ahead - behind) * inside.take(points + across, mode="clip").all((0, 1))
    chosen = np.sort(np.argsort((gradients**2).sum(0))[-_EDGES:])
    return points[chosen], _unit(gradients[:, chosen], noise=1e-9)


def _ways(points: np.ndarray, brain: Volume) -> np.ndarray:
    """How many voxels each point goes for a millimetre of each component of a move."""
    from_centre = np.stack(np.unravel_index(points, brain.shape), 1) - np.array(brain.shape) / 2
    arms = from_centre * brain.spacing_mm / _LEVER_MM
    ways = [way for axis in np.eye(3) for way in (np.broadcast_to(axis, arms.shape), np.cross(axis, arms))]
    return np.asarray(np.array(ways) / brain.spacing_mm, np.float32)


def _around(move: np.ndarray, step_mm: float) -> np.ndarray:
    """A move, followed by its twelve neighbours."""
    return np.asarray(move + step_mm * np.concatenate([np.zeros((1, 6)), np.eye(6), -np.eye(6)]))


def _unit(vectors: np.ndarray, noise: float) -> np.ndarray:
    """Vectors along the first axis, scaled to length 1; those near the noise stay shorter."""
    return np.asarray(vectors / np.sqrt((vectors**2).sum(0) + np.float32(noise) ** 2))
