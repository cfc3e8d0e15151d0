"""Running a 2D network over a volume: slice by slice, whole or in tiles."""

from itertools import product

import numpy as np

from gliomask.models.card import SLICE_AXIS, Member
from gliomask.models.model import Runtime
from gliomask.models.normalise import zscore_tiles

_PIXELS_PER_BATCH = 1 << 18
_LOCATING_STRIDE = 4


def tile_offsets(length: int, tile: int) -> list[int]:
    """Where tiles start along an axis: evenly spaced, and at most half a tile apart."""
    count = -(-(length - tile) // (tile // 2)) + 1
    return [round(offset) for offset in np.linspace(0, length - tile, count)]


def predict_slices(images: np.ndarray, brain: np.ndarray, member: Member, runtime: Runtime) -> np.ndarray:
    """Probabilities for channels × 3D `images`, in the same axis order. Slices without brain are background.

    With `tiling.locate`, every fourth slice is run, and then the neighbours of each slice that shows tumour.
    """
    axis = SLICE_AXIS[member.view]
    slices, brain = np.moveaxis(images, axis + 1, 0), np.moveaxis(brain, axis, 0)
    stacked = np.zeros((len(slices), member.out_channels, *slices.shape[2:]), np.float32)
    stacked[:, 0] = member.exclusive
    size = max(1, _PIXELS_PER_BATCH // (member.tiling.tile**2 or slices[0, 0].size))
    unseen = set(np.flatnonzero(brain.any((1, 2))).tolist())
    due = sorted(unseen)[:: _LOCATING_STRIDE if member.tiling.locate else 1]
    while due:
        chosen, due = due[:size], due[size:]
        stacked[chosen] = _predict_batch(slices[chosen], member, runtime)
        unseen -= {*chosen, *due}
        if unseen:
            tumour = 1 - stacked[chosen, 0] if member.exclusive else stacked[chosen].max(1)
            showing = np.compress(((tumour > 0.5) & brain[chosen]).any((1, 2)), chosen)
            due += sorted(unseen & {*showing - 1, *showing + 1})
    return np.moveaxis(stacked, 0, axis + 1)


def _predict_batch(slices: np.ndarray, member: Member, runtime: Runtime) -> np.ndarray:
    def run(tiles: np.ndarray) -> np.ndarray:
        return runtime(zscore_tiles(tiles).astype(np.float32) if member.normalisation == "tile-zscore" else tiles)

    tile = member.tiling.tile
    if not tile:
        return run(slices)
    total = np.zeros((len(slices), member.out_channels, *slices.shape[2:]), np.float32)
    visits: np.ndarray = np.zeros(slices.shape[2:], np.float32)
    for row, column in product(*(tile_offsets(length, tile) for length in visits.shape)):
        window = np.s_[..., row : row + tile, column : column + tile]
        total[window] += run(slices[window])
        visits[window] += 1
    return total / visits
