"""The plane between the hemispheres, which tells a lesion's side."""

from itertools import product

import numpy as np

from gliomask.core.case import PreparedCase
from gliomask.core.measurements import Midline

_SEARCH = ((8.0, 3), (2.5, 2))  # The step in degrees and how many are taken each way, coarse then fine.


def find_midline(case: PreparedCase) -> Midline:
    """Through the brain's centre, tilted by up to 29° so that the brain best matches its mirror image."""
    coarse = case.thinned(3.0)
    brain, grid = np.pad(coarse.brain, 1), coarse.grid
    indices = np.argwhere(coarse.brain[::2, ::2, ::2]) * 2
    centre = grid.to_world(indices.mean(0))
    arms = grid.to_world(indices) - centre
    # Only voxels near the surface can leave the brain when they are mirrored.
    reach = ((arms / arms.std(0)) ** 2).sum(1)
    outer = np.argsort(reach)[-len(reach) // 4 :]
    arms, indices, tilt = arms[outer].astype(np.float32), indices[outer].astype(np.float32), np.zeros(2)
    to_voxels = np.linalg.inv(grid.affine[:3, :3])
    for degrees, steps in _SEARCH:
        tilts = tilt + degrees * np.array(sorted(product(range(-steps, steps + 1), repeat=2), key=np.linalg.norm))
        normals = np.column_stack([np.ones(len(tilts)), np.tan(np.radians(tilts))])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        heights, ways = (normals @ arms.T).astype(np.float32), (normals @ to_voxels.T).astype(np.float32)
        mirrored = [(indices[:, axis] + 1.5 - 2 * heights * ways[:, axis, None]).astype(int) for axis in range(3)]
        best = brain.ravel()[np.ravel_multi_index(mirrored, brain.shape, mode="clip")].sum(1).argmax()
        tilt, normal = tilts[best], normals[best]
    return Midline(tuple(centre.round(2).tolist()), tuple(normal.round(4).tolist()))
