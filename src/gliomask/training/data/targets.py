"""The anatomy model's targets: a 4D label file that says where in the template each voxel of a case lies."""

from pathlib import Path

import numpy as np
from scipy import ndimage

from gliomask.core.case import PreparedCase
from gliomask.core.errors import GliomaskError, about
from gliomask.core.mni import SOLID_PARTS
from gliomask.io.images.nifti import count_channels, open_nifti, read_channels

VOLUMES = ("x", "y", "z", "distance from the midline", "part", "cortex", "ventricles")
COORDINATES, PART, CORTEX, VENTRICLES = slice(0, 4), 4, 5, 6
_MIN_BRAIN_COVERED = 0.99


def read_target(path: Path, case: PreparedCase) -> np.ndarray:
    """`VOLUMES` × the case's grid."""
    with about(path):
        if count_channels(open_nifti(path)) != len(VOLUMES):
            raise GliomaskError(f"is no target for the anatomy task, whose volumes are: {', '.join(VOLUMES)}")
        volumes = list(read_channels(path, len(VOLUMES)))
        mapping = np.linalg.inv(volumes[0].affine) @ case.affine

        def on_case(voxels: np.ndarray, order: int, mode: str = "nearest") -> np.ndarray:
            return ndimage.affine_transform(voxels, mapping, 0, case.brain.shape, np.float32, order, mode)

        if on_case(np.ones(volumes[0].shape), 0, "grid-constant")[case.brain].mean() < _MIN_BRAIN_COVERED:
            raise GliomaskError("does not cover the brain of the scans; are they in one space?")
        if not np.isin(volumes[PART].voxels, range(len(SOLID_PARTS))).all():
            raise GliomaskError(f"its parts must be numbered from 0 to {len(SOLID_PARTS) - 1}")
    return np.stack([on_case(each.voxels, int(index != PART)) for index, each in enumerate(volumes)])
