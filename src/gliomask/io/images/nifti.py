"""NIfTI files. nibabel reads the header, and isal inflates the voxels in half of zlib's time."""

import math
import zlib
from pathlib import Path
from typing import Any

import nibabel as nib
import numpy as np
from isal import igzip, isal_zlib
from nibabel.filebasedimages import ImageFileError
from nibabel.spatialimages import HeaderDataError

from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Grid, Volume
from gliomask.io.images.validity import check_size, checked_volume

MILLIMETRES = {1: 1000.0, 3: 0.001}  # By the header's code for the unit: metres and micrometres.
_DAMAGE: tuple[Any, ...] = (OSError, EOFError, ValueError, zlib.error, isal_zlib.error, ImageFileError, HeaderDataError)


def open_nifti(path: Path) -> Any:
    """A nibabel image of which only the header has been read."""
    if not path.is_file():
        raise GliomaskError("there is no such file")
    if path.stat().st_size == 0:
        raise GliomaskError("the file is empty")
    try:
        return nib.load(path)
    except _DAMAGE as error:
        raise GliomaskError(f"is damaged, truncated or not a NIfTI file ({error})") from error


def count_channels(image: Any) -> int:
    """How many 3D volumes a nibabel image holds."""
    return math.prod(image.shape[3:])


def read_nifti(path: Path, channel: int | None = None) -> Volume:
    """Read a 3D file, or one channel of a 4D file."""
    image = open_nifti(path)
    shape = _volume_shape(image, channel)
    affine, warnings = _world(image)
    try:
        voxels = _read_voxels(image, shape, channel or 0)
    except _DAMAGE as error:
        raise GliomaskError(f"is truncated or damaged ({error})") from error
    return checked_volume(voxels, affine, warnings)


def from_nibabel(image: Any, channel: int | None = None) -> Volume:
    """The volume of an image that the caller holds in memory."""
    shape = _volume_shape(image, channel)
    affine, warnings = _world(image) if isinstance(image, nib.Nifti1Pair) else (image.affine, ())
    return checked_volume(np.asanyarray(image.dataobj).reshape((*shape, -1))[..., channel or 0], affine, warnings)


def encode_nifti(volume: Volume, description: str = "", slope: float | None = None, comment: bytes = b"") -> bytes:
    """The bytes of a `.nii.gz` file with a fresh header. The same volume always gives the same bytes."""
    image = nib.Nifti1Image(volume.voxels, None)
    image.set_sform(volume.affine, "scanner")
    image.set_qform(volume.affine, "scanner")
    image.header.set_xyzt_units("mm")
    image.header["descrip"] = description.encode()
    if comment:
        image.header.extensions.append(nib.nifti1.Nifti1Extension("comment", comment))
    image.header.set_slope_inter(slope, None if slope is None else 0)
    return bytes(igzip.compress(image.to_bytes(), 1, mtime=0))


def _volume_shape(image: Any, channel: int | None) -> tuple[int, ...]:
    shape = tuple(int(size) for size in image.shape)
    if len(shape) < 3:
        raise GliomaskError(f"is not a 3D image: its shape is {shape}")
    check_size(shape)
    if channel is None and count_channels(image) > 1:
        raise GliomaskError(f"is a 4D file of {count_channels(image)} volumes where one scan was expected")
    if channel is not None and channel >= count_channels(image):
        raise GliomaskError(f"has no volume number {channel}: it holds {count_channels(image)}")
    return shape[:3]


def _world(image: Any) -> tuple[np.ndarray, tuple[str, ...]]:
    """The affine in millimetres. The sform wins over the qform."""
    header = image.header
    if not isinstance(image, nib.Nifti1Pair) or not (header["sform_code"] or header["qform_code"]):
        raise GliomaskError(
            "its header has no orientation (neither sform nor qform), so left and right are unknown; "
            "convert the scan again from its source"
        )
    scale = MILLIMETRES.get(int(header["xyzt_units"]) & 7, 1.0)
    affine = np.diag([scale, scale, scale, 1.0]) @ image.affine
    if header["sform_code"] and header["qform_code"]:
        shape = image.shape[:3]
        if not Grid(shape, header.get_sform()).matches(Grid(shape, header.get_qform())):
            return affine, ("its sform and qform differ; the sform was used",)
    return affine, ()


def _read_voxels(image: Any, shape: tuple[int, ...], channel: int) -> np.ndarray:
    proxy, name = image.dataobj, image.get_filename()
    voxels = np.empty(math.prod(shape), proxy.dtype)
    with (igzip.open if name.lower().endswith(".gz") else open)(name, "rb") as file:
        file.seek(proxy.offset + channel * voxels.nbytes)
        buffer, filled = voxels.view(np.uint8).data, 0
        while count := file.readinto(buffer[filled : filled + (1 << 20)]):
            filled += count
        if filled < voxels.nbytes:
            raise EOFError("the file ends before its last voxel")
        file.read(1)  # Reaching the end of a gzip stream verifies its checksum.
    voxels = voxels.reshape(shape, order="F")
    if (proxy.slope, proxy.inter) == (1, 0):
        return voxels
    return voxels.astype(np.float32) * np.float32(proxy.slope) + np.float32(proxy.inter)
