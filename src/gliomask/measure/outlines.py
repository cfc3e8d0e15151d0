"""The outline of a mask on each of its slices, as line segments: marching squares."""

from dataclasses import dataclass

import numpy as np

_CORNERS = np.array([[0, 0], [0, 1], [1, 1], [1, 0]])  # Of a cell of four pixels, clockwise.
_HALF_BLURRED = 8  # The blur's weights add up to 16.
_NEAREST_EDGE = 0.2  # Of the way between two pixels. Any nearer, and a lone pixel would have no outline.


@dataclass(frozen=True, eq=False)
class Outlines:
    """`ends` are 2 ends × 2 coordinates × n segments, in mm. `slices` has each one's slice, from 0 to `count`."""

    ends: np.ndarray
    slices: np.ndarray
    count: int

    def on(self, indices: np.ndarray) -> "Outlines":
        """Those on some slices, given in order, which are then counted from 0."""
        chosen = np.isin(self.slices, indices, kind="table")
        return Outlines(self.ends[..., chosen], np.searchsorted(indices, self.slices[chosen]), len(indices))


def outlines_of(mask: np.ndarray, to_plane: np.ndarray) -> Outlines:
    """Along the first axis. The 2 × 2 matrix `to_plane` takes a slice's indices to millimetres.

    The mask decides which pixels are joined. A blurred copy decides where between two pixels the edge runs, which
    keeps the corners of pixels from lengthening every line.
    """
    padded = np.pad(mask, ((0, 0), (2, 2), (2, 2))).view(np.uint8)
    slices, inner, outer = _crossings(padded[:, 1:-1, 1:-1])
    blurred = _blurred(padded)
    high, low = (blurred[slices, *pixel.T].astype(float) for pixel in (inner, outer))
    share = np.clip((high - _HALF_BLURRED) / np.maximum(high - low, 1), _NEAREST_EDGE, 1 - _NEAREST_EDGE)
    points = inner + share[:, None] * (outer - inner) - 1
    planar = to_plane[:, :1] * points[:, 0] + to_plane[:, 1:] * points[:, 1]
    return Outlines(np.stack([planar[:, ::2], planar[:, 1::2]]).astype(np.float32), slices[::2], len(mask))


def _blurred(mask: np.ndarray) -> np.ndarray:
    """By 1-2-1 along the rows and columns, which each lose their two ends."""
    rows = mask[:, :-2] + 2 * mask[:, 1:-1] + mask[:, 2:]
    return np.asarray(rows[:, :, :-2] + 2 * rows[:, :, 1:-1] + rows[:, :, 2:])


def _crossings(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Wherever the outline passes between two pixels: the slice, the one inside and the one outside.

    Each two in a row are the ends of one segment.
    """
    filled = mask[:, :-1, :-1] + mask[:, :-1, 1:] + mask[:, 1:, 1:] + mask[:, 1:, :-1]
    slices, rows, columns = np.unravel_index(np.flatnonzero((filled & 3).astype(bool)), filled.shape)
    # Start each cell's walk at a corner inside, so that its crossings pair up around the corners outside.
    walk = _CORNERS[(np.arange(4) + 1 - mask[slices, rows, columns, None].astype(int)) % 4]
    corners = np.stack([rows, columns], 1)[:, None] + walk
    inside = mask[slices[:, None], corners[..., 0], corners[..., 1]]
    cell, side = np.nonzero(inside != np.roll(inside, -1, 1))
    leaving = inside[cell, side].astype(int)
    return slices[cell], corners[cell, (side + 1 - leaving) % 4], corners[cell, (side + leaving) % 4]
