"""NIfTI files, read by nibabel from a stream that isal inflates in half of zlib's time."""

import logging
import math
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import nibabel as nib
import numpy as np
from isal import igzip, isal_zlib
from nibabel.arrayproxy import ArrayProxy
from nibabel.spatialimages import HeaderDataError
from nibabel.volumeutils import native_code
from nibabel.wrapstruct import WrapStructError

from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Grid, Volume
from gliomask.io.images.validity import check_size, checked_volume

MILLIMETRES = {1: 1000.0, 3: 0.001}  # By the header's code for the unit: metres and micrometres.
DAMAGE: tuple[Any, ...] = (OSError, EOFError, ValueError, zlib.error, isal_zlib.error, HeaderDataError, WrapStructError)
_NO_ORIENTATION = (
    "its header has no orientation (neither sform nor qform), so left and right are unknown; "
    "convert the scan again from its source"
)
_QUATERNION = ("quatern_b", "quatern_c", "quatern_d")
_REPAIRS = logging.Logger("repairs", logging.CRITICAL)  # nibabel's own logger prints each small one.


@dataclass(frozen=True)
class NiftiFile:
    """A file of which only the header has been read."""

    header: Any
    voxel_file: Path

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.header.get_data_shape())

    @property
    def grid(self) -> Grid:
        return Grid(_volume_shape(self, None), _world(self.header, self.header.get_best_affine())[0])


def open_nifti(path: Path) -> NiftiFile:
    if not path.is_file():
        raise GliomaskError("there is no such file")
    if path.stat().st_size == 0:
        raise GliomaskError("the file is empty")
    try:
        with open_stream(_of_pair(path, "img", "hdr")) as stream:
            header = _mended(_header(stream.read(nib.Nifti2Header.sizeof_hdr)))
            _add_extensions(header, stream)
            return NiftiFile(header, _of_pair(path, "hdr", "img"))
    except DAMAGE as error:
        raise GliomaskError(f"is damaged, truncated or not a NIfTI file ({error})") from error


def open_stream(path: Path) -> Any:
    return igzip.open(path) if path.suffix.lower() in (".gz", ".mgz") else path.open("rb")


def count_channels(image: Any) -> int:
    """How many 3D volumes a nibabel image or a `NiftiFile` holds."""
    return math.prod(image.shape[3:])


def read_nifti(path: Path, channel: int | None = None) -> Volume:
    """Read a 3D file, or one channel of a 4D file."""
    [volume] = _read_volumes(open_nifti(path), [channel])
    return volume


def read_channels(path: Path, limit: int) -> Iterator[Volume]:
    """Each volume of a file in turn, in one pass through it."""
    if (count := count_channels(file := open_nifti(path))) > limit:
        raise GliomaskError(f"holds {count} volumes, and the limit is {limit}")
    return _read_volumes(file, range(count))


def _read_volumes(file: NiftiFile, channels: Iterable[int | None]) -> Iterator[Volume]:
    shapes = {channel or 0: _volume_shape(file, channel) for channel in channels}
    affine, warnings = _world(file.header, file.header.get_best_affine())
    try:
        with open_stream(file.voxel_file) as stream:
            for channel, shape in shapes.items():
                yield checked_volume(_read_voxels(file, stream, shape, channel), affine, warnings)
            stream.read(1)  # Reaching the end of a gzip stream verifies its checksum.
    except DAMAGE as error:
        raise GliomaskError(f"is truncated or damaged ({str(error).splitlines()[0].split(' from ')[0]})") from error


def from_nibabel(image: Any, channel: int | None = None) -> Volume:
    """The volume of an image that the caller holds in memory."""
    shape = _volume_shape(image, channel)
    affine, warnings = _world(image.header, image.affine) if isinstance(image, nib.Nifti1Pair) else (image.affine, ())
    return checked_volume(np.asanyarray(image.dataobj).reshape((*shape, -1))[..., channel or 0], affine, warnings)


def encode_nifti(
    volume: Volume, description: str = "", slope: float | None = None, comment: bytes = b"", space: str = "scanner"
) -> bytes:
    """The bytes of a `.nii.gz` file with a fresh header. The same volume always gives the same bytes."""
    image = nib.Nifti1Image(volume.voxels, None)
    image.set_sform(volume.affine, space)
    image.set_qform(volume.affine, space)
    image.header.set_xyzt_units("mm")
    image.header["descrip"] = description.encode()
    if comment:
        image.header.extensions.append(nib.nifti1.Nifti1Extension("comment", comment))
    image.header.set_slope_inter(slope, None if slope is None else 0)
    return bytes(igzip.compress(image.to_bytes(), 1, mtime=0))


def _of_pair(path: Path, own: str, other: str) -> Path:
    """The other file of a `.hdr` and `.img` pair, or any other file as it is."""

    def swapped(match: re.Match[str]) -> str:
        return other.upper() if match[0].isupper() else other

    return path.with_name(re.sub(rf"(?<=\.){own}(?=(\.gz)?$)", swapped, path.name, flags=re.IGNORECASE))


def _header(block: bytes) -> Any:
    for kind in (nib.Nifti1Header, nib.Nifti2Header):
        if kind.may_contain_header(block):
            return kind(block[: kind.sizeof_hdr], check=False)
    if nib.AnalyzeHeader.may_contain_header(block):
        raise GliomaskError(_NO_ORIENTATION)
    raise ValueError("it has no NIfTI header")


def _add_extensions(header: Any, stream: IO[bytes]) -> None:
    """Another tool's faulty extension does not cost the scan."""
    if (room := header.get_data_offset() - header.single_vox_offset) > 0:
        stream.seek(header.sizeof_hdr)
        if any(stream.read(4)):
            with suppress(HeaderDataError, ValueError):
                header.extensions = header.exts_klass.from_fileobj(stream, room, header.endianness != native_code)


def _mended(header: Any) -> Any:
    """What the standard's own library forgives, and nibabel does not."""
    if header["magic"].item() == header.single_magic:
        header["vox_offset"] = max(header["vox_offset"], header.single_vox_offset)
    if (length := math.hypot(*(header[part] for part in _QUATERNION))) > 1:
        for part in _QUATERNION:
            header[part] /= length
    header.check_fix(_REPAIRS)
    return header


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


def _world(header: Any, affine: np.ndarray) -> tuple[np.ndarray, tuple[str, ...]]:
    """The affine in millimetres. The sform wins over the qform."""
    if not (header["sform_code"] or header["qform_code"]):
        raise GliomaskError(_NO_ORIENTATION)
    scale = MILLIMETRES.get(int(header["xyzt_units"]) & 7, 1.0)
    affine = np.diag([scale, scale, scale, 1.0]) @ affine
    if header["sform_code"] and header["qform_code"]:
        shape = header.get_data_shape()[:3]
        if not Grid(shape, header.get_sform()).matches(Grid(shape, _mended(header.copy()).get_qform())):
            return affine, ("its sform and qform differ; the sform was used",)
    return affine, ()


def _read_voxels(file: NiftiFile, stream: IO[bytes], shape: tuple[int, ...], channel: int) -> np.ndarray:
    kind = file.header.get_data_dtype()
    offset = file.header.get_data_offset() + channel * math.prod(shape) * kind.itemsize
    voxels = ArrayProxy(stream, (shape, kind, offset), mmap=False).get_unscaled()
    slope, intercept = file.header.get_slope_inter()
    if slope is None or (slope, intercept) == (1, 0):
        return voxels
    return voxels.astype(np.float32) * np.float32(slope) + np.float32(intercept)
