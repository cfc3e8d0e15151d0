"""Bright spots that a scan has gained since an earlier one. The model can miss a lesion of a centimetre."""

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.components import connected_components, dilate
from gliomask.core.volume import Grid, Volume
from gliomask.follow_up.visits import Examination
from gliomask.prepare.likeness import blurred
from gliomask.prepare.resample import resample_mask

# Vessels, flow and thick slices make any two scans differ. A spot must stand this many times above such differences.
MIN_STANDING = 4.0
MAX_SPOTS = 5
_USUAL_PERCENTILE = 99.5
_BAND_MM = (2.5, 8.0)  # Gaussians whose difference keeps a spot of about a centimetre, and drops noise and shading.
_SPECK_MM3 = 400
_MARGIN = 3  # Cells, from the brain's edge and from known tumour.

Spot = tuple[np.ndarray, float]  # Its centre in mm, and its volume in ml.


def gained_spots(visit: Examination, earlier: Examination) -> list[Spot]:
    """Away from the tumour of either visit."""
    now, then = visit.aligned, earlier.aligned
    shared = [each for each in now.images if each in then.images and each != Sequence.T1]
    healthy = now.brain & then.brain & ~_tumour(visit) & ~_tumour(earlier)
    searched, grid = ~dilate(~healthy, _MARGIN), now.grid
    if not shared or not searched.any():
        return []
    gains = [(now.images[each] - then.images[each]) * healthy for each in shared]
    standing = np.maximum.reduce([_standing(gain, searched, grid) for gain in gains])
    spots = []
    for cells in connected_components(standing > MIN_STANDING / 2).members():
        heights = standing.ravel()[cells]
        if heights.max() >= MIN_STANDING:
            inside = cells[heights > heights.max() / 2.5]
            centre = grid.to_world(np.mean(np.unravel_index(inside, grid.shape), 1))
            spots.append((centre, len(inside) * grid.voxel_mm3 / 1000))
    return sorted(spots, key=lambda spot: -spot[1])[:MAX_SPOTS]


def _tumour(visit: Examination) -> np.ndarray:
    """Without specks, which may be all that the model saw of a spot."""
    grid, mask = visit.aligned.grid, np.zeros(visit.aligned.grid.shape, bool)
    if not (box := grid.box_around(visit.tissues.grid)).empty:
        parts = connected_components(
            resample_mask(Volume(visit.tissues.voxels > 0, visit.tissues.affine), grid.cropped(box))
        )
        mask[box.slices] = parts.mask(parts.sizes() * grid.voxel_mm3 > _SPECK_MM3)
    return mask


def _standing(gain: np.ndarray, searched: np.ndarray, grid: Grid) -> np.ndarray:
    """How many times a gain exceeds the usual differences of the two scans."""
    fine, broad = (blurred(gain, mm / float(grid.spacing_mm[0])) for mm in _BAND_MM)
    band = (fine - broad) * searched
    return np.asarray(band / np.float32(max(np.percentile(np.abs(band[searched][::3]), _USUAL_PERCENTILE), 0.01)))
