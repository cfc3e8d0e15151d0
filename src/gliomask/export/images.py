"""The optional images of a result: probability maps, and the case as it was prepared."""

import json
from collections.abc import Mapping

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.volume import Grid, Volume
from gliomask.io.images.nifti import encode_nifti
from gliomask.prepare.preparation import Preparation
from gliomask.prepare.resample import shared_box

_RAS = Grid((1, 1, 1), np.eye(4))
TRANSFORMS_VERSION = 1
PREPARED_NAMES = frozenset({*Sequence, "brain_mask"})


def encode_probabilities(probabilities: Mapping[str, Volume], grid: Grid) -> dict[str, bytes]:
    """One map for each assessed region on the label map's grid, in steps of 1/255."""
    files = {}
    for region, part in probabilities.items():
        part = part.oriented_like(grid)
        box, voxels = shared_box(grid, part.grid), np.zeros(grid.shape, np.uint8, order="F")
        assert box is not None
        voxels[box.slices] = np.rint(np.clip(part.voxels, 0, 1) * 255)
        files[f"{region}.nii.gz"] = encode_nifti(
            Volume(voxels, grid.affine), f"gliomask probability of {region}", 1 / 255
        )
    return files


def encode_prepared(preparation: Preparation) -> dict[str, bytes]:
    """The aligned, stripped images that the model saw, their brain mask, and each scan's move to the reference."""
    case = preparation.case
    box = Box.whole(case.brain.shape).grown(8)
    arrays = {name.value: (image * case.brain).astype(np.float32) for name, image in case.images.items()}
    files = {
        f"{name}.nii.gz": encode_nifti(Volume(box.cut(voxels), case.grid.cropped(box).affine).oriented_like(_RAS))
        for name, voxels in (arrays | {"brain_mask": case.brain.view(np.uint8)}).items()
    }
    moves = {name: preparation.assembly.moves.get(name, np.eye(4)).tolist() for name in case.images}
    transforms = {
        "format_version": TRANSFORMS_VERSION,
        "reference": preparation.reference,
        "to_reference_ras_mm": moves,
    }
    return files | {"transforms.json": json.dumps(transforms, indent=2).encode()}
