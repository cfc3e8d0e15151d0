"""RANO's two diameters: lines that run from edge to edge and wholly inside a mask.

Each slice's outline becomes line segments. Parallel rays are crossed with them, and the longest stretch between
entering and leaving is the longest line in that direction.
"""

from dataclasses import dataclass

import numpy as np

from gliomask.core.measurements import Diameters
from gliomask.core.volume import Grid, Volume

# Ever fewer slices are searched in ever more directions: how many go on from each round, and its angles in half a turn.
_SURVEYS = ((14, 20), (2, 90))
_ANGLES = 180
_CORNERS = np.array([[0, 0], [0, 1], [1, 1], [1, 0]])  # Of a cell of four pixels, clockwise.
_RESOLUTION = 1 << 20  # Positions along a ray are sorted as integers.


@dataclass(frozen=True, eq=False)
class _Outlines:
    """Segments in the plane, in mm: 2 ends × 2 coordinates × n, and the slice of each."""

    ends: np.ndarray
    slices: np.ndarray

    def on(self, indices: np.ndarray) -> "_Outlines":
        """Those on some slices, which are then counted from 0."""
        chosen = np.isin(self.slices, indices, kind="table")
        return _Outlines(self.ends[..., chosen], np.searchsorted(indices, self.slices[chosen]))


def diameters(mask: Volume, grid: Grid) -> Diameters | None:
    """Of a mask in the standard axis order, on the slice where their product is largest. `grid` is the label file's."""
    shown = np.flatnonzero(mask.voxels.any((1, 2)))
    if not len(shown):
        return None
    basis, to_plane = np.linalg.qr(mask.affine[:3, 1:3])  # Millimetres in the plane, even if the grid is sheared.
    outlines, pixel_mm = _outlines(mask.voxels, to_plane), float(mask.spacing_mm[1:].min())
    candidates = shown
    for count, angles in _SURVEYS:
        if len(candidates) > count:
            lengths, _ = _longest_lines(outlines.on(candidates), len(candidates), angles, pixel_mm)
            candidates = np.sort(candidates[np.argsort(-_products(lengths)[0], kind="stable")[:count]])
    lengths, ends = _longest_lines(outlines.on(candidates), len(candidates), _ANGLES, pixel_mm / 2)
    products, pairs = _products(lengths)
    best = products.argmax()
    index, lengths, ends = candidates[best], lengths[best, pairs[best]], ends[best, pairs[best]]
    points = ends @ basis.T + mask.grid.to_world(np.array([index, 0, 0]))
    axis = int(np.abs(np.linalg.solve(grid.affine[:3, :3], mask.affine[:3, 0])).argmax())
    longest, across = ((tuple(start), tuple(end)) for start, end in points.round(2).tolist())
    return Diameters(
        (round(float(lengths[0]), 1), round(float(lengths[1]), 1)),
        axis,
        round(float(grid.to_indices(points[0, 0])[axis])),
        (longest, across),
        len(shown),
    )


def _products(lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each slice, the product of its two diameters and their two angles.

    Of directions that are as good as equally long, as in a ring, the one with the best perpendicular counts.
    """
    count = lengths.shape[1]
    products = lengths * np.roll(lengths, count // 2, 1)
    first = np.where(lengths >= 0.995 * lengths.max(1, keepdims=True), products, -1).argmax(1)
    pairs = np.stack([first, (first + count // 2) % count], 1)
    order = np.argsort(-np.take_along_axis(lengths, pairs, 1), 1, kind="stable")
    return products[np.arange(len(first)), first], np.take_along_axis(pairs, order, 1)


def _outlines(mask: np.ndarray, to_plane: np.ndarray) -> _Outlines:
    """Marching squares on every slice.

    The mask decides which pixels are joined, so thin rims survive. A blurred copy decides where between two pixels
    the edge runs, which keeps the corners of pixels from lengthening every line.
    """
    padded = np.pad(mask, ((0, 0), (2, 2), (2, 2))).view(np.uint8)
    blurred = padded[:, :-2] + 2 * padded[:, 1:-1] + padded[:, 2:]
    blurred = blurred[:, :, :-2] + 2 * blurred[:, :, 1:-1] + blurred[:, :, 2:]
    inside = padded[:, 1:-1, 1:-1]
    counts = inside[:, :-1, :-1] + inside[:, :-1, 1:] + inside[:, 1:, 1:] + inside[:, 1:, :-1]
    slices, rows, columns = np.unravel_index(np.flatnonzero((counts & 3).astype(bool)), counts.shape)
    # Start each cell's walk at a corner inside, so that its crossings pair up around the corners outside.
    walk = _CORNERS[(np.arange(4) + 1 - inside[slices, rows, columns, None].astype(int)) % 4]
    corners = np.stack([rows, columns], 1)[:, None] + walk
    states = inside[slices[:, None], corners[..., 0], corners[..., 1]]
    cell, side = np.nonzero(states != np.roll(states, -1, 1))
    leaving = states[cell, side].astype(int)
    inner, outer = corners[cell, (side + 1 - leaving) % 4], corners[cell, (side + leaving) % 4]
    high, low = (blurred[slices[cell], *pixel.T].astype(float) for pixel in (inner, outer))
    share = np.clip((high - 8) / np.maximum(high - low, 1), 0.2, 0.8)
    points = inner + share[:, None] * (outer - inner) - 1
    planar = to_plane[:, :1] * points[:, 0] + to_plane[:, 1:] * points[:, 1]
    return _Outlines(np.stack([planar[:, ::2], planar[:, 1::2]]).astype(np.float32), slices[cell[::2]])


def _longest_lines(outlines: _Outlines, slices: int, count: int, gap_mm: float) -> tuple[np.ndarray, np.ndarray]:
    """For each slice and each of `count` directions, the longest line's length and its two ends."""
    angles = np.arange(count) * np.pi / count
    cos, sin = np.cos(angles, dtype=np.float32)[:, None], np.sin(angles, dtype=np.float32)[:, None]
    reach = float(np.abs(outlines.ends).max()) * 1.5 + gap_mm
    rays, scale = int(2 * reach / gap_mm) + 2, (_RESOLUTION - 1) / (2 * reach)
    x, y = (np.ascontiguousarray(outlines.ends[:, axis])[:, None] for axis in (0, 1))
    along, across = (
        ((x * cos + y * sin + reach) * scale).reshape(2, -1),
        ((y * cos - x * sin + reach) / gap_mm).reshape(2, -1),
    )
    first, last = (np.ceil(extreme(*across)).astype(np.int32) for extreme in (np.minimum, np.maximum))
    groups, keys = (outlines.slices * count + np.arange(count)[:, None]).ravel(), []
    crossing, step = np.flatnonzero(last > first), 0
    while len(crossing):
        ray, start, origin = first[crossing] + step, across[0, crossing], along[0, crossing]
        position = origin + (ray - start) / (across[1, crossing] - start) * (along[1, crossing] - origin)
        keys.append((groups[crossing] * rays + ray) * _RESOLUTION + position.astype(np.int64))
        crossing, step = crossing[ray + 1 < last[crossing]], step + 1
    lengths, entries = np.zeros(slices * count), np.zeros(slices * count, np.int64)
    if keys:
        entering, leaving = np.sort(np.concatenate(keys)).reshape(-1, 2).T
        group, span = entering // (rays * _RESOLUTION), leaving - entering
        np.maximum.at(lengths, group, span.astype(float))
        entries[group[span == lengths[group]]] = entering[span == lengths[group]]
    longest, entry = lengths.reshape(slices, count) / scale, entries.reshape(slices, count, 1)
    forward, sideways = np.concatenate([cos, sin], 1), np.concatenate([-sin, cos], 1)
    starts = (entry % _RESOLUTION / scale - reach) * forward + (entry // _RESOLUTION % rays * gap_mm - reach) * sideways
    return longest, np.stack([starts, starts + longest[..., None] * forward], 2)
