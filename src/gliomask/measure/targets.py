"""What RANO measures in a mask: the nodules of each separate focus."""

from collections.abc import Iterable

import numpy as np

from gliomask.core.components import connected_components, dilate, isolate, opened
from gliomask.core.measurements import Target
from gliomask.core.volume import Grid, Volume
from gliomask.measure.diameters import diameters

MEASURABLE_MM = 10  # For both diameters, or twice the slice thickness where that is more.
MAX_TARGETS = 5
NODULE_MM = 3.0  # A thinner sheet, such as the rim of a cavity, is no nodule.
_SMOOTHING_MM = (1.0, 0.6)  # The reaches of two blurs. A voxel's pinhole or spike would move a line by centimetres.


def targets_in(mask: Volume, grid: Grid, slice_mm: float | None = None) -> list[Target]:
    """One for each focus that has a nodule, the largest product first, and the measurable before the others.

    The mask is in the standard axis order. `grid` is the label file's, and `slice_mm` is its own by default.
    """
    foci, found = connected_components(np.ascontiguousarray(mask.voxels)), []
    for voxels in foci.members():
        if len(voxels) * mask.grid.voxel_mm3 >= NODULE_MM**3 / 2:
            focus, box = isolate(voxels, mask.shape)
            found.append(target_of(Volume(focus, mask.grid.cropped(box).affine), grid, slice_mm))
    return sorted(filter(None, found), key=lambda target: (not target.measurable, -target.product_mm2))


def target_of(focus: Volume, grid: Grid, slice_mm: float | None = None) -> Target | None:
    """The same for a mask taken as one focus. None if it has no nodule."""
    widths = np.ceil(NODULE_MM / focus.spacing_mm - 0.4).clip(1).astype(int)
    nodules = opened(_smoothed(focus), widths)
    stacked = nodules if widths[0] > 1 else _on_two_slices(nodules)
    found = diameters(Volume(_with_tips(stacked if stacked.any() else nodules, focus.voxels), focus.affine), grid)
    if found is None:
        return None
    lengths, at = found
    least_mm = max(MEASURABLE_MM, 2 * (slice_mm or float(grid.spacing_mm.max())))
    return Target(lengths, at, bool(stacked.any() and min(lengths) >= least_mm))


def sum_of_products(targets: Iterable[Target]) -> float:
    """Of the largest measurable targets, in mm²."""
    products = sorted((target.product_mm2 for target in targets if target.measurable), reverse=True)
    return round(sum(products[:MAX_TARGETS], 0.0), 1)


def _smoothed(mask: Volume) -> np.ndarray:
    """Where most of the voxels around are inside. Thick slices are smoothed only within themselves."""
    votes, total = mask.voxels.astype(np.uint16), 1
    for axis in np.flatnonzero(mask.spacing_mm < 1.5):
        for reach_mm in _SMOOTHING_MM:
            shift, before = max(1, round(reach_mm / mask.spacing_mm[axis])), votes.swapaxes(0, axis)
            votes, total = votes * 2, total * 4
            after = votes.swapaxes(0, axis)
            after[shift:] += before[:-shift]
            after[:-shift] += before[shift:]
    return votes > total // 2


def _with_tips(nodules: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """Give back the last voxel of each rounded end, but not the first of a rim that goes on."""
    near = dilate(nodules, 1)
    return np.asarray(nodules | (mask & near & ~dilate(mask & ~near, 1)))


def _on_two_slices(mask: np.ndarray) -> np.ndarray:
    """Without what shows on one slice alone, as a rim does where a thick slice grazes it."""
    parts, continued = connected_components(mask), np.zeros_like(mask)
    continued[:-1] = mask[:-1] & mask[1:]
    return parts.mask(parts.totals(continued) > 0)
