"""Whether a brain fits the template well enough for a location."""

import numpy as np
from nibabel.affines import apply_affine

from gliomask.core.box import Box
from gliomask.locate.brain_map import BrainMap
from gliomask.locate.canvas import fitted_affine

MAX_MISFIT_MM = 3.0
MAX_WARP_MM = 4.4  # On average, beyond an affine. Real brains reach 2.7.
MAX_STRETCH = 1.33  # Of one axis against another. Real heads reach 1.27.
MIN_VENTRICLES_ML = 1.5
MAX_FLUID_SHARE = 0.35  # Other brains reach 0.19.
_BESIDE_VENTRICLES_MM = np.array([[8, -55, 16], [32, 25, 38]])  # On the right, where white matter should be.


def problem_with(brain_map: BrainMap) -> str:
    """Empty if there is none. The network settles on a pose for a brain that it knows, and wanders for others."""
    scales = np.linalg.svd(brain_map.pose[:3, :3], compute_uv=False)
    if not brain_map.misfit_mm <= MAX_MISFIT_MM:
        sign = f"its place stays uncertain by {brain_map.misfit_mm:.0f} mm"
    elif scales[0] > MAX_STRETCH * scales[2]:
        sign = f"it would have to be stretched by {scales[0] / scales[2] - 1:.0%}"
    elif (warp_mm := _warp_mm(brain_map)) > MAX_WARP_MM:
        sign = f"it would have to be warped by {warp_mm:.0f} mm on average"
    elif np.count_nonzero(brain_map.ventricles) * brain_map.canvas.voxel_mm3 < 1000 * MIN_VENTRICLES_ML:
        sign = "it shows no ventricles"
    elif unexplained_fluid(brain_map) > MAX_FLUID_SHARE:
        sign = "its ventricles are far larger than the network can follow"
    else:
        return ""
    return (
        f"the brain fits the template badly ({sign}); check the scans' orientation and voxel size, "
        "and that they show the whole brain"
    )


def _warp_mm(brain_map: BrainMap) -> float:
    points = brain_map.grid.to_world(np.argwhere(brain_map.image[::6, ::6, ::6]) * 6)
    mni = brain_map.to_mni(points)
    return float(np.linalg.norm(apply_affine(fitted_affine(points, mni), points) - mni, axis=1).mean())


def unexplained_fluid(brain_map: BrainMap) -> float:
    """The share of the tissue beside the ventricles that looks like them, on the side with less of it."""
    image, ventricles, shares = brain_map.image, brain_map.ventricles, []
    tissue, fluid = (np.median(each) for each in (image[::3, ::3, ::3][image[::3, ::3, ::3] > 0], image[ventricles]))
    for side in (-1, 1):
        corners = brain_map.canvas.to_indices(_BESIDE_VENTRICLES_MM * [side, 1, 1])
        box = Box.between(corners.min(0), corners.max(0) + 1).slices
        values = image[box][~ventricles[box]]
        shares.append(np.count_nonzero(np.abs(values - fluid) < np.abs(values - tissue)) / max(values.size, 1))
    return min(shares)
