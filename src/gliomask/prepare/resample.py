"""Carrying images from one grid to another."""

import numpy as np
from nibabel.affines import from_matvec

from gliomask.core.box import Box
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid, Volume
from gliomask.prepare.trilinear import transformed

SPACING_TOLERANCE = 0.02
# Where voxel sizes are in an even ratio, a mask's edge halves many voxels. This gives it half of those, and not none.
_NUDGE = from_matvec(np.eye(3), [0.004, 0.002, 0.001])
_LEVEL = 1e-6  # Voxels for each voxel: an axis with less of a slope leaves an index as it is.


def shared_box(source: Grid, target: Grid) -> Box | None:
    """Where `target` lies in `source`, if its voxels are voxels of `source` and need no interpolation."""
    corner = np.rint(source.to_indices(target.affine[:3, 3]))
    box = Box.between(corner, corner + target.shape)
    return box if source.cropped(box).matches(target) else None


def is_isotropic(grid: Grid, spacing_mm: float) -> bool:
    """Whether a grid has square corners and this voxel size already, however it is tilted."""
    axes = grid.affine[:3, :3] / spacing_mm
    return bool(np.abs(axes.T @ axes - np.eye(3)).max() < 2 * SPACING_TOLERANCE)


def resample(volume: Volume, grid: Grid, outside: float = 0.0) -> np.ndarray:
    """The volume's values at the voxels of a grid, interpolated linearly. Much finer voxels are averaged first."""
    if box := shared_box(volume.grid, grid):
        inside = box.clipped(Box.whole(volume.shape)) == box
        return volume.voxels[box.slices] if inside else box.cut(volume.voxels.astype(np.float32), outside)
    needed = volume.grid.box_around(grid).grown(1).clipped(Box.whole(volume.shape))
    if needed.empty:
        return np.full(grid.shape, outside, np.float32)
    return _interpolate(binned(volume.cropped(needed), float(grid.spacing_mm.min())), grid, outside)


def resample_mask(mask: Volume, grid: Grid) -> np.ndarray:
    """The voxels of a grid that are more than half inside a mask."""
    if box := shared_box(mask.grid, grid):
        return box.cut(mask.voxels)
    padded = Box.whole(mask.shape).grown(1)
    affine = mask.grid.cropped(padded).affine @ _NUDGE
    return resample(Volume(padded.cut(mask.voxels).view(np.uint8), affine), grid) > 0.5


def resample_segmentation(labels: Segmentation, grid: Grid) -> np.ndarray:
    """The value of the tissue at each voxel of a grid."""
    part, label_set = labels.close_up(), labels.label_set
    masks = {
        name: resample_mask(Volume(label_set.mask(name, part.voxels), part.affine), grid) for name in labels.regions
    }
    return label_set.paint(masks, grid.shape)


def binned(volume: Volume, spacing_mm: float) -> Volume:
    """The means of blocks of voxels that are at most this long. Thick slices are left alone."""
    factors = np.clip((spacing_mm / volume.spacing_mm + 0.1).astype(int), 1, volume.shape)
    voxels, affine = volume.voxels, volume.affine.copy()
    for axis in np.flatnonzero(factors > 1):
        factor, lines = int(factors[axis]), np.moveaxis(voxels, axis, 0)
        length = len(lines) // factor * factor
        total = lines[:length:factor].astype(np.float32)
        for offset in range(1, factor):
            total += lines[offset:length:factor]
        total /= factor
        voxels = np.moveaxis(total, 0, axis)
        affine[:3, 3] += affine[:3, axis] * (factor - 1) / 2
        affine[:3, axis] *= factor
    return Volume(voxels, affine)


def _interpolate(volume: Volume, grid: Grid, outside: float) -> np.ndarray:
    """A voxel reaches half its size beyond its centre, which matters for thick slices."""
    mapping = np.linalg.inv(volume.affine) @ grid.affine
    image = transformed(volume.voxels, mapping, grid.shape)
    axes = np.meshgrid(*(np.arange(size, dtype=np.float32) for size in grid.shape), indexing="ij", sparse=True)
    for row, size, reached in zip(
        mapping.astype(np.float32), volume.shape, volume.grid.to_indices(grid.corners()).T, strict=False
    ):
        if np.abs(reached - (size - 1) / 2).max() > size / 2:
            steps = (slope * axis for slope, axis in zip(row, axes, strict=False) if abs(slope) > _LEVEL)
            np.copyto(image, outside, where=np.abs(sum(steps, row[3] - (size - 1) / 2)) > size / 2)
    return image
