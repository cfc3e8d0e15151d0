"""Label maps and scans in MNI space."""

import numpy as np
from nibabel.affines import apply_affine

from gliomask.core.box import Box
from gliomask.core.mni import MNI_GRID
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid, Volume
from gliomask.locate.brain_map import BrainMap
from gliomask.prepare.trilinear import transformed

_NODE_STEP = 4  # The warp is smooth, so it is inverted at every fourth voxel.
_STANDARD_GRID = MNI_GRID.standardised()


def in_mni(segmentation: Segmentation, brain_map: BrainMap) -> Segmentation:
    """Each voxel of the template's grid takes the tissue of the scan's nearest voxel."""
    close_up = segmentation.close_up()
    box = _reach(close_up, brain_map)
    part = _STANDARD_GRID.cropped(box)
    tissues = _nearest(close_up, brain_map, part) if not box.empty else np.zeros(box.shape, np.uint8)
    return Segmentation.on(MNI_GRID, Volume(tissues, part.affine), segmentation.regions, segmentation.label_set)


def scan_in_mni(brain_map: BrainMap, grid: Grid) -> np.ndarray:
    """The map's own scan on a coarse grid in MNI space."""
    return _nearest(Volume(brain_map.image, brain_map.grid.affine), brain_map, grid)


def _reach(volume: Volume, brain_map: BrainMap) -> Box:
    """The part of the template's grid into which a volume's marked voxels can fall."""
    if not volume.voxels.any():
        return Box.whole((1, 1, 1))
    outline = np.argwhere(_blocks(volume.voxels > 0, steps := np.ceil(4 / volume.spacing_mm).astype(int)))
    indices = _STANDARD_GRID.to_indices(brain_map.to_mni(volume.grid.to_world(outline * steps + (steps - 1) / 2)))
    margin = np.ceil(0.9 * np.linalg.norm(steps * volume.spacing_mm))
    return Box.between(indices.min(0) - margin, indices.max(0) + margin + 1).clipped(Box.whole(_STANDARD_GRID.shape))


def _blocks(mask: np.ndarray, steps: np.ndarray) -> np.ndarray:
    for axis, step in enumerate(steps):
        mask = np.logical_or.reduceat(mask, np.arange(0, mask.shape[axis], step), axis)
    return mask


def _nearest(volume: Volume, brain_map: BrainMap, grid: Grid) -> np.ndarray:
    """A volume of the scans' space on a grid in MNI space. Its edges continue."""
    step = _NODE_STEP
    nodes = Grid(tuple(size + step - 1 for size in grid.shape), grid.affine).thinned(step)
    points = brain_map.from_mni(nodes.to_world(np.indices(nodes.shape).reshape(3, -1).T))
    indices = apply_affine(np.linalg.inv(volume.affine), points).T.reshape(3, *nodes.shape)
    flat, finer = np.zeros(grid.shape, np.int32), np.diag([1 / step] * 3 + [1])
    for along, size in zip(indices, volume.shape, strict=True):
        flat *= size
        flat += np.clip(transformed(along + 0.5, finer, grid.shape).astype(np.int32), 0, size - 1)
    return volume.voxels.take(flat)
