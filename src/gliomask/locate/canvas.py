"""What the anatomy network sees and answers. Training and inference both come through here.

It sees a brain on a canvas: a box in MNI space, into which an affine *pose* has brought the brain roughly. It answers
at half the canvas's resolution.
"""

import numpy as np
from nibabel.affines import from_matvec

from gliomask.core.mni import SOLID_PARTS
from gliomask.core.volume import Grid

CENTRE_MNI = np.array([0.0, -17.0, 5.0])
OFFSET_UNIT_MM = 4.0
MIRROR = np.diag([-1.0, 1, 1, 1])

# The answer's channels. The offsets lead from a voxel's place on the canvas to its MNI x, y and z, and to its distance
# from the patient's own midline. The rest are logits, and the ventricles have one for each of the canvas's voxels.
OFFSETS = slice(0, 4)
PART_LOGITS = slice(OFFSETS.stop, OFFSETS.stop + len(SOLID_PARTS))
CORTEX = PART_LOGITS.stop
VENTRICLES = slice(CORTEX + 1, CORTEX + 9)
CHANNELS = VENTRICLES.stop


def canvas_grid(shape: tuple[int, ...], spacing_mm: float) -> Grid:
    """In the standard axis order, and symmetric about the midsagittal plane."""
    axes = np.eye(3)[::-1] * spacing_mm
    return Grid(shape, from_matvec(axes, CENTRE_MNI - axes @ (np.array(shape) - 1) / 2))


def halved(canvas: Grid) -> Grid:
    """The grid of the answer."""
    return canvas_grid(tuple(side // 2 for side in canvas.shape), 2 * float(canvas.spacing_mm[0]))


def fitted_affine(points: np.ndarray, goals: np.ndarray) -> np.ndarray:
    """The 4×4 matrix that takes n × 3 points nearest to their goals."""
    centre, goal = points.mean(0, dtype=float), goals.mean(0, dtype=float)
    arms = points - centre
    matrix = np.linalg.lstsq(arms.T @ arms, arms.T @ (goals - goal))[0].T
    return np.asarray(from_matvec(matrix, goal - matrix @ centre))


def mirrored_offsets(offsets: np.ndarray) -> np.ndarray:
    """Those of the brain's mirror image."""
    return offsets[..., ::-1] * np.array([-1, 1, 1, -1], offsets.dtype).reshape(4, 1, 1, 1)
