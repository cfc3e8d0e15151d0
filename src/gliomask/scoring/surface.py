"""Distances between the surfaces of two masks, in millimetres.

Masks come with their axes in reverse (`mask.T` of a file's array), which is how they lie in memory.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

import numpy as np
from scipy.ndimage import distance_transform_edt
from scipy.spatial import KDTree
from surface_distance.lookup_tables import create_table_neighbour_code_to_surface_area

from gliomask.core.box import Box

Spacing = tuple[float, ...]

_REACH = 3  # Within this many voxels, looking at the neighbours in order beats a tree.
_CELL = 4  # Voxels along a side of the cells that give far points a rough distance.
_MANY = 5_000


@dataclass(frozen=True, eq=False)
class Surface:
    """Points on a lattice, each standing for an area. `flags` marks them in a box that starts at `corner`."""

    flags: np.ndarray
    corner: np.ndarray
    points: np.ndarray  # 3 × n
    areas: np.ndarray
    spacing: Spacing

    @classmethod
    def of_elements(cls, mask: np.ndarray, corner: tuple[int, ...], spacing: Spacing) -> "Surface":
        """The marching-cubes elements at the voxels' corners, with their areas, as BraTS 2023 scores them."""
        codes = np.pad(mask, 2 * _REACH + 1).view(np.uint8)
        codes = codes[:-1] * np.uint8(2) | codes[1:]
        codes = codes[:, :-1] * np.uint8(4) | codes[:, 1:]
        codes = codes[:, :, :-1] * np.uint8(16) | codes[:, :, 1:]
        flags = codes + np.uint8(1) > 1  # Neither all outside (0) nor all inside (255).
        flat = np.flatnonzero(flags)
        return cls._at(flags, flat, corner, _areas(spacing)[codes.ravel()[flat]], spacing)

    @classmethod
    def of_voxels(cls, mask: np.ndarray, corner: tuple[int, ...], spacing: Spacing) -> "Surface":
        """The voxels with a face on the outside, all of one weight, as BraTS scored them up to 2022."""
        padded = np.pad(mask, 2 * _REACH)
        interior = np.logical_and.reduce([np.roll(padded, step, axis) for axis in range(3) for step in (1, -1)])
        flags = padded & ~interior
        flat = np.flatnonzero(flags)
        return cls._at(flags, flat, corner, np.ones(len(flat)), spacing)

    @classmethod
    def _at(
        cls, flags: np.ndarray, flat: np.ndarray, corner: tuple[int, ...], areas: np.ndarray, spacing: Spacing
    ) -> "Surface":
        start = np.subtract(corner, 2 * _REACH)[:, None]
        return cls(flags, start, np.array(np.unravel_index(flat, flags.shape)) + start, areas, spacing)

    @cached_property
    def _tree(self) -> KDTree:
        return KDTree(self.points.T * self.spacing, 32, compact_nodes=False, balanced_tree=False)

    def near_distances(self, points: np.ndarray) -> np.ndarray:
        """The distance to this surface from each point that is close to it, and infinity from the others."""
        local, shape = points - self.corner, np.array(self.flags.shape)
        strides = np.array([shape[1] * shape[2], shape[2], 1])
        pending = np.flatnonzero(((local >= _REACH) & (local < shape[:, None] - _REACH)).all(0))
        flat, flags, distances = strides @ local[:, pending], self.flags.ravel(), np.full(points.shape[1], np.inf)
        for distance, offsets in _shells(self.spacing):
            found = flags[flat + (offsets @ strides)[:, None]].any(0)
            distances[pending[found]] = distance
            pending, flat = pending[~found], flat[~found]
        return distances

    def exact_distances(self, points: np.ndarray) -> np.ndarray:
        return np.asarray(self._tree.query(points.T * self.spacing)[0]) if points.size else np.zeros(0)

    def rough_distances(self, points: np.ndarray) -> tuple[np.ndarray, float]:
        """Distances between coarse cells, and how far off any of them can be."""
        own, theirs = self.points // _CELL, points // _CELL
        box = Box.between(np.minimum(own.min(1), theirs.min(1)), np.maximum(own.max(1), theirs.max(1)) + 1)
        start, empty = np.array(box.start)[:, None], np.ones(box.shape, bool)
        empty[tuple(own - start)] = False
        cells = distance_transform_edt(empty, np.multiply(self.spacing, _CELL))
        return cells[tuple(theirs - start)], (_CELL - 1) * float(np.linalg.norm(self.spacing)) + 1e-6


def all_distances(source: Surface, target: Surface) -> np.ndarray:
    """From each point of one surface to the nearest of another."""
    distances = target.near_distances(source.points)
    far = np.isinf(distances)
    distances[far] = target.exact_distances(source.points[:, far])
    return distances


def directed(source: Surface, target: Surface, tolerance_mm: float) -> tuple[float, float]:
    """The distance from `target` that 95% of the source's area is within, and the area within the tolerance.

    Far points are measured exactly only where that can change either answer, which keeps speckled masks quick.
    """
    distances = target.near_distances(source.points)
    far = np.flatnonzero(np.isinf(distances))
    if len(far) > _MANY:
        distances[far], slack = target.rough_distances(source.points[:, far])
        rough = _percentile(distances, source.areas)
        far = far[(np.abs(distances[far] - rough) <= 2 * slack) | (distances[far] <= tolerance_mm + slack)]
    distances[far] = target.exact_distances(source.points[:, far])
    return _percentile(distances, source.areas), float(source.areas[distances <= tolerance_mm].sum())


def _percentile(distances: np.ndarray, areas: np.ndarray) -> float:
    order = np.argsort(distances)
    covered = np.cumsum(areas[order]) / areas.sum()
    return float(distances[order[min(int(np.searchsorted(covered, 0.95)), len(order) - 1)]])


@lru_cache(64)
def _areas(spacing: Spacing) -> np.ndarray:
    return np.asarray(create_table_neighbour_code_to_surface_area(spacing[::-1]))


@lru_cache(64)
def _shells(spacing: Spacing) -> list[tuple[float, np.ndarray]]:
    """The offsets to a voxel's neighbours by rising distance, as far as none beyond `_REACH` can be nearer."""
    offsets = np.array(list(product(range(-_REACH, _REACH + 1), repeat=3)))
    lengths = np.sqrt(((offsets * spacing) ** 2).sum(1))
    return [
        (float(length), offsets[lengths == length]) for length in np.unique(lengths) if length <= _REACH * min(spacing)
    ]
