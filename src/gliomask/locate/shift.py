"""The midline shift."""

import numpy as np

from gliomask.locate.brain_map import STEPS_PER_MM, BrainMap
from gliomask.locate.canvas import halved


def midline_shift_mm(brain_map: BrainMap) -> float:
    """How far to the right the patient's own midline lies from where it should, at the worst of the septum's level.

    It should lie in the plane through its outer rim, where the falx holds it to the skull.
    """
    grid = halved(brain_map.canvas)
    z, y, x = (
        grid.affine[2 - axis, 3] + grid.spacing_mm[axis] * np.arange(size) for axis, size in enumerate(grid.shape)
    )
    aside = x + brain_map.offsets[3] / STEPS_PER_MM
    # Along a row the distance rises through 0, so the length on which it is negative says where.
    steps = np.maximum(np.diff(aside), 1e-3)
    middle = x[0] + grid.spacing_mm[2] * np.clip(-aside[..., :-1] / steps, 0, 1).sum(-1)
    points = np.stack([middle, *np.meshgrid(y, z)], -1)
    centre = grid.shape[2] // 2
    midsagittal = brain_map.offsets[1:3, :, :, centre - 1 : centre + 1].mean(-1)
    mni_y, mni_z = np.moveaxis(points[..., 1:], -1, 0) + midsagittal / STEPS_PER_MM
    brain = brain_map.image[::2, ::2, 2 * centre - 3 : 2 * centre + 3].any(-1)
    rim = brain & (mni_z > -15) & ((mni_y > 52) | (mni_y < -75) | (mni_z > 58))
    septum = (np.abs(mni_y + 2) < 22) & (np.abs(mni_z - 12) < 10)
    ones = np.concatenate([points[..., 1:], np.ones_like(middle)[..., None]], -1)
    strays = (middle - ones @ np.linalg.lstsq(ones[rim], middle[rim])[0])[septum]
    worst = max(np.percentile(strays, [10, 90]), key=abs) if strays.size else 0.0
    return float(worst / np.linalg.norm(brain_map.pose[0, :3]))
