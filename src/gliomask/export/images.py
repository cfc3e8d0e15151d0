"""The optional images of a result: probability maps, and the case as it was prepared."""

import json
from collections.abc import Mapping

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.label_set import LabelSet
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid, Volume
from gliomask.io.images.nifti import encode_nifti
from gliomask.io.images.validity import LPS_TO_RAS
from gliomask.io.labels.maps import encode_label_map
from gliomask.prepare.preparation import Preparation
from gliomask.prepare.resample import resample_segmentation, shared_box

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
    moves = {name: preparation.assembly.moves.get(name, np.eye(4)) for name in case.images}
    transforms = {
        "format_version": TRANSFORMS_VERSION,
        "reference": preparation.reference,
        "to_reference_ras_mm": {name: move.tolist() for name, move in moves.items()},
    }
    files |= {f"{name}.tfm": _itk_transform(move) for name, move in moves.items()}
    return files | {"transforms.json": json.dumps(transforms, indent=2).encode()}


def encode_resampled_map(segmentation: Segmentation, grid: Grid, numbering: LabelSet) -> bytes:
    part = grid.cropped(grid.box_around(segmentation.close_up().grid).padded(1))
    tissues = Volume(resample_segmentation(segmentation, part), part.affine)
    return encode_label_map(Segmentation.on(grid, tissues, segmentation.regions, segmentation.label_set), numbering)


def _itk_transform(move: np.ndarray) -> bytes:
    """ITK resamples a scan with the transform that leads back to it from the result, in LPS millimetres."""
    back = LPS_TO_RAS @ np.linalg.inv(move) @ LPS_TO_RAS
    parameters = " ".join(map(repr, [*back[:3, :3].ravel().tolist(), *back[:3, 3].tolist()]))
    head = "#Insight Transform File V1.0\n#Transform 0\nTransform: AffineTransform_double_3_3"
    return f"{head}\nParameters: {parameters}\nFixedParameters: 0 0 0\n".encode()
