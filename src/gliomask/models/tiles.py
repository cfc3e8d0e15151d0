"""Fitting an image to what a network takes: padding it, or cutting it into tiles."""

from itertools import product

import numpy as np

from gliomask.core.box import Box, Slices
from gliomask.models.card import Member
from gliomask.models.model import Runtime
from gliomask.models.normalise import zscore_tiles


def window_around(box: Box, member: Member) -> Box:
    """The box, padded evenly to a size that the network takes."""
    tiling = member.tiling
    return box.padded(np.maximum(tiling.window, tiling.tile * (member.view == "volume")), tiling.multiple)


def tile_offsets(length: int, tile: int) -> list[int]:
    """Where tiles start along an axis: evenly spaced, and at most half a tile apart."""
    count = -(-(length - tile) // (tile // 2)) + 1
    return [round(offset) for offset in np.linspace(0, length - tile, count)]


def run_in_tiles(batch: np.ndarray, member: Member, runtime: Runtime) -> np.ndarray:
    """The probabilities for a batch of slices or volumes: at once, or as the mean of overlapping tiles."""

    def run(tiles: np.ndarray) -> np.ndarray:
        return runtime(zscore_tiles(tiles).astype(np.float32) if member.normalisation == "tile-zscore" else tiles)

    tile = member.tiling.tile
    if not tile:
        return run(batch)
    total = np.zeros((len(batch), member.out_channels, *batch.shape[2:]), np.float32)
    visits: np.ndarray = np.zeros(batch.shape[2:], np.float32)
    for corner in product(*(tile_offsets(length, tile) for length in visits.shape)):
        window: Slices = (..., *(slice(start, start + tile) for start in corner))
        total[window] += run(batch[window])
        visits[window] += 1
    return total / visits
