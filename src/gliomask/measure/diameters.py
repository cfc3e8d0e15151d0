"""RANO's two diameters: a cross of lines that run from edge to edge and wholly inside a mask."""

import numpy as np

from gliomask.core.measurements import Cross
from gliomask.core.volume import Grid, Volume
from gliomask.measure.chords import Chords, chords_of
from gliomask.measure.outlines import outlines_of

# Ever fewer slices are searched in ever more directions: how many go on from each round, and its directions.
_SURVEYS = ((12, 14), (2, 40))
_DIRECTIONS = 120
# Of lines that are nearly as long, the one with the better perpendicular counts: a hundredth of its length is worth
# this many hundredths of the perpendicular's. Otherwise a hair would decide between very different products.
_LENGTH_WEIGHT = 6

Diameters = tuple[tuple[float, float], Cross]  # Their lengths in mm, the longer first, and where they lie.


def diameters(mask: Volume, grid: Grid) -> Diameters | None:
    """Of a mask in the standard axis order, on the slice where their product is largest. `grid` is the label file's."""
    slices = np.flatnonzero(mask.voxels.any((1, 2)))
    if not len(slices):
        return None
    basis, to_plane = np.linalg.qr(mask.affine[:3, 1:3])  # Millimetres in the plane, even if the grid is sheared.
    outlines, pixel_mm = outlines_of(mask.voxels, to_plane), float(mask.spacing_mm[1:].min())
    for kept, directions in _SURVEYS:
        if len(slices) > kept:
            products, _ = _crosses(chords_of(outlines.on(slices), directions, pixel_mm), len(slices))
            slices = np.sort(slices[np.argsort(-products, kind="stable")[:kept]])
    chords = chords_of(outlines.on(slices), _DIRECTIONS, pixel_mm / 2)
    products, pairs = _crosses(chords, len(slices))
    if not products.any():
        return None
    best = products.argmax()
    origin = mask.grid.to_world(np.array([slices[best], 0, 0]))
    return _placed(np.array([chords.ends(index) @ basis.T + origin for index in pairs[best]]), mask, grid)


def _crosses(chords: Chords, slices: int) -> tuple[np.ndarray, np.ndarray]:
    """For each slice, the product of its two diameters and the indices of their two chords."""
    count, lengths = chords.directions, chords.stop - chords.start
    if not len(lengths):
        return np.zeros(slices), np.zeros((slices, 2), int)
    longest, first = _longest(chords.fan, lengths, slices * count)
    # Each chord is a candidate for the second diameter of the fan at right angles to its own.
    direction = chords.fan % count
    partner = chords.fan - direction + (direction + count // 2) % count
    crossing = _cross(chords, first[partner], np.where(direction < count // 2, 1, -1))
    across, second = _longest(partner, lengths * crossing, slices * count)
    fans = np.arange(slices) * count + (longest**_LENGTH_WEIGHT * across).reshape(slices, count).argmax(1)
    return longest[fans] * across[fans], np.stack([first[fans], second[fans]], 1)


def _longest(fans: np.ndarray, lengths: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The greatest length in each fan, and the index of a chord that has it."""
    longest, indices = np.zeros(count), np.zeros(count, int)
    np.maximum.at(longest, fans, lengths)
    winners = np.flatnonzero(lengths == longest[fans])
    indices[fans[winners]] = winners
    return longest, indices


def _cross(chords: Chords, others: np.ndarray, turn: np.ndarray) -> np.ndarray:
    """Whether each chord meets another, whose direction is a quarter turn to its left (1) or to its right (-1)."""
    along_own, along_other = -turn * chords.offset[others], turn * chords.offset
    on_own = (chords.start <= along_own) & (along_own <= chords.stop)
    return np.asarray(on_own & (chords.start[others] <= along_other) & (along_other <= chords.stop[others]))


def _placed(lines: np.ndarray, mask: Volume, grid: Grid) -> Diameters:
    """From 2 lines × 2 ends in RAS mm."""
    lengths = np.linalg.norm(lines[:, 1] - lines[:, 0], axis=1)
    order = np.argsort(-lengths, kind="stable")
    axis = int(np.abs(np.linalg.solve(grid.affine[:3, :3], mask.affine[:3, 0])).argmax())
    longest, across = ((tuple(start), tuple(end)) for start, end in lines[order].round(2).tolist())
    first, second = lengths[order].round(1).tolist()
    return ((first, second), Cross(axis, round(float(grid.to_indices(lines[0, 0])[axis])), (longest, across)))
