"""NRRD files."""

import zlib
from pathlib import Path
from typing import Any

import nrrd
import numpy as np
from nibabel.affines import from_matvec

from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Volume
from gliomask.io.images.validity import check_size, checked_volume

_SIGNS = {"RAS": (1, 1, 1), "LAS": (-1, 1, 1), "LPS": (-1, -1, 1)}


def read_nrrd(path: Path) -> Volume:
    """Read a 3D `.nrrd` or `.nhdr` file."""
    try:
        header = nrrd.read_header(str(path))
        if len(header["sizes"]) != 3:
            raise GliomaskError("is not a single 3D image")
        affine = nrrd_affine(header)
        check_size(tuple(header["sizes"].tolist()))
        voxels, _ = nrrd.read(str(path))
    except (nrrd.NRRDError, OSError, ValueError, KeyError, StopIteration, zlib.error) as error:
        raise GliomaskError(f"is empty, truncated or damaged ({error})") from error
    return checked_volume(voxels, affine)


def nrrd_affine(header: dict[str, Any]) -> np.ndarray:
    """From the last three axes to RAS millimetres."""
    space = header.get("space", "")
    signs = _SIGNS.get("".join(word[0] for word in space.split("-")).upper() if "-" in space else space.upper())
    if signs is None or "space directions" not in header:
        raise GliomaskError("its header has no orientation (no anatomical space), so left and right are unknown")
    affine = from_matvec(np.transpose(header["space directions"][-3:]), header.get("space origin", np.zeros(3)))
    return np.diag([*signs, 1]) @ affine
