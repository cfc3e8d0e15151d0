"""MetaImage files, in which BraTS was released up to 2016: lines of `key = value`, and then the voxels."""

import math
import zlib
from pathlib import Path

import numpy as np
from nibabel.affines import from_matvec

from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Volume
from gliomask.io.images.validity import LPS_TO_RAS, check_size, checked_volume

_TYPES = {"CHAR": "i1", "SHORT": "i2", "INT": "i4", "LONG": "i4", "LONG_LONG": "i8", "FLOAT": "f4", "DOUBLE": "f8"}
_SYNONYMS = {
    "Position": "Offset",
    "Origin": "Offset",
    "Rotation": "TransformMatrix",
    "Orientation": "TransformMatrix",
    "ElementByteOrderMSB": "BinaryDataByteOrderMSB",
}
_MAX_HEADER_LINES = 1000


def read_metaimage(path: Path) -> Volume:
    """Read a 3D `.mha` or `.mhd` file."""
    try:
        header, start = _read_header(path)
        shape = tuple(map(int, header["DimSize"].split()))
        if len(shape) != 3 or header.get("ElementNumberOfChannels", "1") != "1":
            raise GliomaskError("is not a single 3D image")
        if "TransformMatrix" not in header:
            raise GliomaskError("its header has no orientation (no TransformMatrix), so left and right are unknown")
        check_size(shape)
        axes, spacing, origin = (
            np.array(header[key].split(), float) for key in ("TransformMatrix", "ElementSpacing", "Offset")
        )
        voxels = _read_voxels(path, header, start, math.prod(shape)).reshape(shape, order="F")
        return checked_volume(voxels, LPS_TO_RAS @ from_matvec(axes.reshape(3, 3).T * spacing, origin))
    except (OSError, ValueError, KeyError, zlib.error) as error:
        raise GliomaskError(f"is empty, truncated or damaged ({error})") from error


def _read_header(path: Path) -> tuple[dict[str, str], int]:
    """The header, and where it ends."""
    header = {"Offset": "0 0 0"}
    with path.open("rb") as file:
        for _line in range(_MAX_HEADER_LINES):
            key, _, value = (part.strip() for part in file.readline(10_000).decode(errors="replace").partition("="))
            header[_SYNONYMS.get(key, key)] = value
            if key == "ElementDataFile":
                return header, file.tell()
    raise ValueError("its header does not end")


def _read_voxels(path: Path, header: dict[str, str], start: int, count: int) -> np.ndarray:
    name = header["ElementType"].removeprefix("MET_")
    code = _TYPES[name.removeprefix("U")].replace("i", "u" if name.startswith("U") else "i")
    kind = np.dtype((">" if header.get("BinaryDataByteOrderMSB", "").lower() == "true" else "<") + code)
    inside = header["ElementDataFile"].upper() == "LOCAL"
    content = path.read_bytes()[start:] if inside else (path.parent / header["ElementDataFile"]).read_bytes()
    if header.get("CompressedData", "").lower() == "true":
        content = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(content, count * kind.itemsize + 1)
    if len(content) != count * kind.itemsize:
        raise ValueError("it holds more or fewer voxels than its header says")
    return np.frombuffer(content, kind).copy()
