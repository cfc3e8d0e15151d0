"""Label files: telling their numbering, reading and writing them."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np

from gliomask.core.anatomy import Region
from gliomask.core.box import Box
from gliomask.core.errors import GliomaskError, about
from gliomask.core.label_set import named_label_set
from gliomask.core.numbering import Numbering
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Volume
from gliomask.io.cases.releases import release_numbering
from gliomask.io.files import read_json
from gliomask.io.images.nifti import encode_nifti, open_nifti
from gliomask.io.images.scans import FileScan, image_stem, is_nifti

_NOTE = re.compile(r"gliomask labels=(\w+) regions=([a-z+]*)")
_ROUNDING = 0.01  # Resaved labels come back as floats such as 2.99995.


def encode_labels(segmentation: Segmentation, numbering: Numbering) -> bytes:
    """The `.nii.gz` file of a segmentation. Its header names the numbering and the regions that were assessed."""
    note = f"gliomask labels={numbering} regions={'+'.join(segmentation.regions)}"
    return encode_nifti(segmentation.volume(named_label_set(numbering)), note)


def read_labels(
    path: Path, numbering: Numbering | None = None, option: str = "--labels", regions: Collection[str] | None = None
) -> Segmentation:
    """Read any tool's label map. Without `numbering`, the file or its neighbours must tell it.

    A region that we did not assess counts as assessed once someone has drawn in it.
    """
    volume = FileScan(path).read()
    with about(path):
        box = Box.around(volume.voxels != 0)
        values = _whole_numbers(volume.voxels[box.slices])
        noted, assessed = _our_note(path)
        numbering = numbering or noted or release_numbering(path, {value for value in (3, 4) if value in values})
        if numbering is None:
            raise GliomaskError(
                f"nothing tells how its labels are numbered; say so with {option} {'|'.join(Numbering)}"
            )
        try:
            tissues = numbering.to_tissues(values)
        except GliomaskError as error:
            raise GliomaskError(f"{error}; name the right one with {option}") from error
    known = tuple(
        region for region in Region if region in (assessed if regions is None else regions) or region.tissue in tissues
    )
    return Segmentation.on(volume.grid, Volume(tissues, volume.grid.cropped(box).affine), known)


def _whole_numbers(values: np.ndarray) -> np.ndarray:
    if values.dtype.kind != "f":
        return values
    rounded = np.rint(values)
    wrong = (np.abs(values - rounded) > _ROUNDING) | (np.abs(rounded) > np.iinfo(np.int16).max)
    if wrong.any():
        raise GliomaskError(f"is not a label map: it holds values such as {values[wrong][0]:g}")
    return rounded.astype(np.int16)


def our_record(path: Path) -> dict[str, Any]:
    """The JSON that we wrote beside a label map; empty if there is none."""
    try:
        record = read_json(path.with_name(image_stem(path) + ".json"))
    except GliomaskError:
        return {}
    return record if "gliomask_version" in record and "label_map" in record else {}


def _our_note(path: Path) -> tuple[Numbering | None, tuple[Region, ...]]:
    """The numbering and regions that we noted for this file: in the JSON beside it, else in its header."""
    if record := our_record(path):
        numbering, regions = record["label_map"]["numbering"], record["label_map"]["regions"]
    elif is_nifti(path) and (match := _NOTE.match(open_nifti(path).header["descrip"].item().decode("latin-1"))):
        numbering, regions = match[1], match[2].split("+")
    else:
        return None, tuple(Region)
    return Numbering.named(numbering), tuple(region for region in Region if region in regions)
