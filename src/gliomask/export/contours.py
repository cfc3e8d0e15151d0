"""A slice's mask as closed polygons along its pixels' edges, from which any reader fills the same pixels again.

Readers disagree on a polygon inside another, so each hole is joined to the outside by a channel: DICOM's keyhole.
"""

import numpy as np
from scipy import ndimage

_STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))  # Across a pixel's top, right, bottom and left side.
# Of a pixel. It keeps polygons from touching, and a reader that rounds each corner to a pixel then takes one inside.
_INSET = 0.005


def polygons_of(mask: np.ndarray) -> list[np.ndarray]:
    """Each is n × 2 corners, as indices of rows and columns. None touches or holds another."""
    padded = np.pad(mask, 1)
    walls = np.stack([padded & ~np.roll(padded, np.negative(step), (0, 1)) for step in _STEPS], -1)
    for row, column in _tops_of_holes(padded):
        while padded[(row := row - 1), column - 1 : column + 1].all():
            walls[row, column - 1, 1] = walls[row, column, 3] = True
    unwalked = dict.fromkeys(map(tuple, np.argwhere(walls).tolist()))
    every, polygons = set(unwalked), []
    while unwalked:
        polygons.append(_walk(next(iter(unwalked)), every, unwalked) - 1)
    return polygons


def _tops_of_holes(padded: np.ndarray) -> list[list[int]]:
    """The first pixel of each. Pixels outside the mask that share a corner are one hole."""
    holes = ndimage.label(~padded, np.ones((3, 3)))[0]
    firsts = np.unique(holes, return_index=True)[1]
    return [[*divmod(first, padded.shape[1])] for first in firsts.tolist() if holes.flat[first] > 1]


def _walk(start: tuple[int, ...], walls: set[tuple[int, ...]], unwalked: dict[tuple[int, ...], None]) -> np.ndarray:
    """Clockwise along the walls, each of which is a row, a column and a side."""
    (row, column, side), corners = start, []
    while (row, column, side) in unwalked:
        del unwalked[row, column, side]
        ahead = (side + 1) % 4
        if (row, column, ahead) in walls:
            corners.append((row, column, side, ahead))
            side = ahead
            continue
        row, column = row + _STEPS[ahead][0], column + _STEPS[ahead][1]
        if (row, column, side) not in walls:
            corners.append((row, column, side, behind := (side - 1) % 4))
            row, column, side = row + _STEPS[side][0], column + _STEPS[side][1], behind
    found = np.array(corners)
    return found[:, :2] + (0.5 - _INSET) * np.array(_STEPS)[found[:, 2:]].sum(1)
