"""Rigid registration of one sequence to another, with SimpleITK."""

import numpy as np
import SimpleITK as sitk
from nibabel.affines import from_matvec

from gliomask.core.box import Box
from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Volume
from gliomask.io.itk import to_itk
from gliomask.io.validity import LPS_TO_RAS
from gliomask.prepare.resample import binned

# Voxel size in mm, samples, and the optimiser's first and last step in mm.
LEVELS = ((6.0, 8_000, 4.0, 0.1), (3.0, 15_000, 1.0, 0.03), (2.0, 30_000, 0.5, 0.01))
MAX_TURN_DEGREES = 45
_ROTATION_SCALE = 3600.0  # A turn of one radian moves the cortex by about 60 mm.


class Pyramid:
    """An image at each level's voxel size, cropped to the head and with its brightest voxels clipped."""

    def __init__(self, volume: Volume) -> None:
        finest = binned(volume, LEVELS[-1][0])
        voxels = finest.voxels.astype(np.float32)
        low = np.percentile(voxels[::2, ::2, ::2], 1)
        foreground = voxels > low + 0.25 * (voxels.mean() - low)
        voxels = np.minimum(voxels, np.percentile(voxels[foreground], 99.5))
        self.centre = finest.grid.to_world(np.argwhere(foreground).mean(0))
        head = Box.around(foreground).grown(np.ceil(10 / finest.spacing_mm)).clipped(Box.whole(voxels.shape))
        finest = Volume(voxels, finest.affine).cropped(head)
        self.levels = [to_itk(finest if level is LEVELS[-1] else binned(finest, level[0])) for level in LEVELS]


def register(fixed: Pyramid, moving: Pyramid) -> np.ndarray:
    """The rigid move, as a 4×4 matrix in RAS mm, that brings the moving image onto the fixed one.

    The search starts twice, from matched centroids and from the headers, and goes on from the better end: headers
    can lie centimetres apart, and centroids mislead where one scan shows the neck and the other does not.
    """
    ends = []
    for offset in (moving.centre - fixed.centre, np.zeros(3)):
        transform = sitk.Euler3DTransform()
        transform.SetCenter((LPS_TO_RAS[:3, :3] @ fixed.centre).tolist())
        transform.SetTranslation((LPS_TO_RAS[:3, :3] @ offset).tolist())
        ends.append((_descend(fixed, moving, 0, transform), transform))
    cost, transform = min(ends, key=lambda end: end[0])
    for level in range(1, len(LEVELS)):
        cost = _descend(fixed, moving, level, transform)
    rotation = np.reshape(transform.GetMatrix(), (3, 3))
    degrees = np.degrees(np.arccos(np.clip((np.trace(rotation) - 1) / 2, -1, 1)))
    if not np.isfinite(cost) or degrees > MAX_TURN_DEGREES:
        raise GliomaskError("the registration failed: no rigid move makes the two scans match")
    to_moving = from_matvec(rotation, transform.TransformPoint((0.0, 0.0, 0.0)))
    return np.asarray(LPS_TO_RAS @ np.linalg.inv(to_moving) @ LPS_TO_RAS)


def _descend(fixed: Pyramid, moving: Pyramid, level: int, transform: sitk.Euler3DTransform) -> float:
    """Improve the transform in place, and return its cost."""
    _, samples, first_step, last_step = LEVELS[level]
    method = sitk.ImageRegistrationMethod()
    method.SetMetricAsMattesMutualInformation(32)
    method.SetMetricSamplingStrategy(method.RANDOM)
    method.SetMetricSamplingPercentage(min(1.0, samples / fixed.levels[level].GetNumberOfPixels()), seed=1)
    method.SetMetricUseFixedImageGradientFilter(False)
    method.SetMetricUseMovingImageGradientFilter(False)
    method.SetInterpolator(sitk.sitkLinear)
    method.SetOptimizerAsRegularStepGradientDescent(first_step, last_step, 100, 0.6, 1e-9)
    method.SetOptimizerScales([_ROTATION_SCALE] * 3 + [1.0] * 3)
    method.SetInitialTransform(transform, inPlace=True)
    method.SetNumberOfWorkUnits(
        1
    )  # Sums in one order, so that a rerun gives the same mask. Sequences run side by side.
    try:
        method.Execute(fixed.levels[level], moving.levels[level])
    except RuntimeError:
        return float("inf")  # The images do not overlap.
    return float(method.GetMetricValue())


sitk.ProcessObject.SetGlobalWarningDisplay(False)
