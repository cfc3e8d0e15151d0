"""Connected components and lesions of a 3D mask.

These work on runs of voxels with numpy alone: importing scipy.ndimage would take a quarter of a whole `segment`.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from gliomask.core.box import Box

LESION_REACH = 3  # Dilations that join the parts of one lesion under the BraTS 2023 rules.
LESION_GAP_MM = 6.0  # The widest gap between the parts of one lesion in a measurement.


@dataclass(frozen=True, eq=False)
class Components:
    """The parts of a mask. `voxels` are the mask's flat indices in C order, and `owners` the part of each."""

    shape: tuple[int, ...]
    voxels: np.ndarray
    owners: np.ndarray
    count: int

    def sizes(self) -> np.ndarray:
        """The number of voxels in each part."""
        return np.bincount(self.owners, minlength=self.count)

    def totals(self, values: np.ndarray) -> np.ndarray:
        """The sum of an image over each part."""
        return np.bincount(self.owners, values.ravel()[self.voxels], self.count)

    def mask(self, chosen: np.ndarray) -> np.ndarray:
        """The mask of the parts where `chosen` is true."""
        mask = np.zeros(self.shape, bool)
        mask.ravel()[self.voxels[chosen[self.owners]]] = True
        return mask

    def holding(self, point: tuple[int, ...]) -> np.ndarray:
        """The mask of the part at a voxel of the mask."""
        owner = self.owners[np.searchsorted(self.voxels, np.ravel_multi_index(point, self.shape))]
        return self.mask(np.arange(self.count) == owner)

    def labels(self) -> np.ndarray:
        """An image that holds each voxel's part, counted from 1."""
        labels = np.zeros(self.shape, np.int32)
        labels.ravel()[self.voxels] = self.owners + 1
        return labels

    def members(self) -> list[np.ndarray]:
        """The flat indices of each part."""
        ordered = self.voxels[np.argsort(self.owners, kind="stable")]
        return np.split(ordered, np.cumsum(self.sizes())[:-1]) if self.count else []


def connected_components(mask: np.ndarray) -> Components:
    """The 26-connected components of a mask."""
    padded = np.pad(mask, 1)
    flat = padded.ravel()
    edges = np.flatnonzero(flat[1:] != flat[:-1]) + 1
    starts, stops = edges[::2], edges[1::2]
    row, plane = padded.shape[2], padded.shape[1] * padded.shape[2]
    pairs = [_touching(starts, stops, offset) for offset in (row, plane - row, plane, plane + row)]
    roots = _roots(len(starts), *np.concatenate(pairs, axis=1))
    names, owners = np.unique(roots, return_inverse=True)
    return Components(mask.shape, np.flatnonzero(mask), np.repeat(owners, stops - starts), len(names))


def lesions(mask: np.ndarray, spacing_mm: np.ndarray) -> Components:
    """The components of a mask, with those that lie within `LESION_GAP_MM` of each other counted as one.

    On voxels of 1 mm this is the grouping of BraTS, which counts voxels whatever their size.
    """
    gaps, zone = (LESION_GAP_MM / spacing_mm + 0.05).astype(int), mask
    for step in range(LESION_REACH):
        widths = (gaps + step) // LESION_REACH
        zone = _grown(zone, (widths + step % 2) // 2, (widths + 1 - step % 2) // 2)
    zones, voxels = connected_components(zone), np.flatnonzero(mask)
    return Components(mask.shape, voxels, zones.labels().ravel()[voxels] - 1, zones.count)


def dilate(mask: np.ndarray, times: int) -> np.ndarray:
    """Dilate with the 18-neighbour element."""
    for _ in range(times):
        mask = _grown(mask, np.ones(3, int), np.ones(3, int))
    return mask


def opened(mask: np.ndarray, widths: np.ndarray) -> np.ndarray:
    """Without the parts that are thinner than this many voxels along each axis."""
    down, up, margin = (widths - 1) // 2, widths // 2, int(widths.max())
    inner = ~_grown(~np.pad(mask, margin), down, up)
    return _grown(inner, up, down)[margin:-margin, margin:-margin, margin:-margin]


def _grown(mask: np.ndarray, down: np.ndarray, up: np.ndarray) -> np.ndarray:
    """Dilate with the union of a rectangle in each of the three planes, which reaches this far along each axis."""

    def spread(each: np.ndarray, axis: int) -> np.ndarray:
        wider = each.copy()
        source, target = each.swapaxes(0, axis), wider.swapaxes(0, axis)
        for shift in range(1, up[axis] + 1):
            target[shift:] |= source[:-shift]
        for shift in range(1, down[axis] + 1):
            target[:-shift] |= source[shift:]
        return wider

    first = spread(mask, 0)
    return spread(first, 1) | spread(first | spread(mask, 1), 2)


def isolate(voxels: np.ndarray, shape: tuple[int, ...], margin: int = 0) -> tuple[np.ndarray, Box]:
    """A small mask of just these flat indices, and where it lies in the grid."""
    indices = np.array(np.unravel_index(voxels, shape))
    box = Box.between(indices.min(1), indices.max(1) + 1).grown(margin).clipped(Box.whole(shape))
    mask = np.zeros(box.shape, bool)
    mask[tuple(indices - np.array(box.start)[:, None])] = True
    return mask, box


def enclosed(mask: np.ndarray) -> np.ndarray:
    """The voxels that have some of the mask on both sides along every axis: the mask with its holes filled."""
    inside = np.ones(mask.shape, bool)
    for axis in range(3):
        for way in (1, -1):
            # Slice by slice, this is many times as fast as numpy's own `accumulate`.
            passed = np.moveaxis(mask, axis, 0)[::way].copy()
            for before, each in pairwise(passed):
                each |= before
            inside &= np.moveaxis(passed[::way], 0, axis)
    return inside


def _touching(starts: np.ndarray, stops: np.ndarray, offset: int) -> np.ndarray:
    """Pairs of runs that touch, where the second lies in the row `offset` voxels further on."""
    first = np.searchsorted(stops, starts + offset)
    counts = np.searchsorted(starts, stops + offset, side="right") - first
    sources = np.repeat(np.arange(len(starts)), counts)
    return np.stack([sources, np.arange(len(sources)) + np.repeat(first - np.cumsum(counts) + counts, counts)])


def _roots(count: int, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """For each node of a graph, the lowest node it is connected to."""
    roots = np.arange(count)
    while len(left):
        np.minimum.at(roots, np.maximum(left, right), np.minimum(left, right))
        while not np.array_equal(jumped := roots[roots], roots):
            roots = jumped
        left, right = roots[left], roots[right]
        left, right = left[left != right], right[left != right]
    return roots
