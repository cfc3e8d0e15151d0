"""Whether a tumour may go on beyond what was scanned."""

import numpy as np

from gliomask.core.case import PreparedCase
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid

MIN_CUT_MM2 = 3000  # A whole brain ends in a cap. Only a cut one ends in a face this large.
_FACE_MM = 3.0


def reaches_cut(segmentation: Segmentation, case: PreparedCase, scanned: list[Grid]) -> bool:
    """Whether the tumour comes up to a flat face of the brain, along an axis of any of these grids."""
    part = segmentation.close_up()
    tumour = part.grid.to_world(np.argwhere(_rim(segmentation.label_set.tumour(part.voxels))))
    if not len(tumour):
        return False
    sample = case.thinned(_FACE_MM)
    brain = sample.grid.to_world(np.argwhere(sample.brain))
    distinct = [grid for index, grid in enumerate(scanned) if not any(map(grid.matches, scanned[:index]))]
    for grid in distinct:
        for axis, spacing_mm in enumerate(grid.spacing_mm):
            along, depth_mm = np.linalg.inv(grid.affine)[axis, :3] * spacing_mm, max(_FACE_MM, spacing_mm)
            for sign in (1, -1):
                heights = sign * (brain @ along)
                face = heights.max() - depth_mm + 0.01
                area_mm2 = np.count_nonzero(heights > face) * sample.grid.voxel_mm3 / depth_mm
                if area_mm2 > MIN_CUT_MM2 and (sign * (tumour @ along)).max() > face:
                    return True
    return False


def _rim(mask: np.ndarray) -> np.ndarray:
    """The ends of each run along the last axis. They hold the farthest voxel in every direction."""
    return mask & ~(np.roll(mask, 1, -1) & np.roll(mask, -1, -1))
