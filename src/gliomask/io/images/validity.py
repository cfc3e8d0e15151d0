"""What any image must satisfy, whichever format it came in."""

import math

import numpy as np

from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Volume

MAX_VOXELS = 500_000_000  # A whole head at 0.35 mm has about 400 million.
MAX_EXTENT_MM = 1000
LPS_TO_RAS = np.diag([-1.0, -1.0, 1.0, 1.0])


def check_size(shape: tuple[int, ...]) -> None:
    """Refuse an image by its header, before any memory is spent on it."""
    if min(shape) < 1:
        raise GliomaskError(f"its header gives the impossible shape {shape}")
    if math.prod(shape) > MAX_VOXELS:
        raise GliomaskError(f"its header claims {math.prod(shape):,} voxels, and the limit is {MAX_VOXELS:,}")


def checked_volume(voxels: np.ndarray, affine: np.ndarray, warnings: tuple[str, ...] = ()) -> Volume:
    """A volume with real, finite voxels and a usable affine."""
    if voxels.dtype.kind not in "buif":
        raise GliomaskError(f"holds colour or complex voxels ({voxels.dtype}), not the magnitudes of a scan")
    if not np.isfinite(affine).all() or abs(np.linalg.det(affine[:3, :3])) < 1e-9:
        raise GliomaskError("its header gives no usable voxel size or orientation")
    voxels = voxels.astype(np.float32 if voxels.dtype.kind == "f" else voxels.dtype.newbyteorder("="), copy=False)
    if voxels.dtype.kind != "f" or (finite := np.isfinite(voxels)).all():
        return Volume(voxels, affine, None, warnings)
    return Volume(np.where(finite, voxels, np.float32(0)), affine, ~finite, warnings)


def check_is_head_sized(volume: Volume) -> None:
    """Refuse a scan whose field of view shows that its units are wrong, or that is a single slice."""
    extent = volume.spacing_mm * volume.shape
    if extent.max() > MAX_EXTENT_MM:
        raise GliomaskError(f"spans {extent.max():.0f} mm, over the limit of {MAX_EXTENT_MM}; check its voxel size")
    if min(volume.shape) < 4:
        raise GliomaskError(f"has too little brain in view: its shape is {volume.shape}")
