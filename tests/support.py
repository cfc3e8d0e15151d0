"""Small builders that several test files share."""

import csv

import nibabel as nib
import numpy as np

from gliomask.core.label_set import BRATS, BUILT_IN
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Volume
from gliomask.scoring.overlap import Overlap

# The recipes, scaled down to phantoms of 40×48×40 voxels.
_COARSE = {"input.spacing_mm": 4.0, "validation.checks": 0}
_TILES = _COARSE | {"network.arguments.width": 8, "tiling": {"window": [1, 32, 32], "tile": 32}, "budget.steps": 150}
_SLICES = _COARSE | {
    "network": {"arguments": {"width": 8, "units": [1, 1, 1, 1]}, "pretrained": ""},
    "tiling.window": [40, 48, 48],
    "optimiser": {"rate": 2e-2, "schedule": "linear"},
    "budget.steps": 400,
}
SMALL = {
    "default": _COARSE
    | {
        "network.arguments": {"widths": [8, 16], "blocks": [1, 1]},
        "tiling": {"window": [16, 16, 16], "multiple": 4, "locate": False},
        "sampling": {"patch": [24, 24, 24], "coarse_share": 0.0},
        "optimiser.rate": 2e-2,
        "budget.steps": 120,
    },
    "aresunet": _TILES,
    "resunet": _TILES,
    "unet": _TILES,
    "munet": _SLICES | {"fusion": {"arguments": {"width": 8}, "batch": 8, "budget": {"steps": 150}}},
    "munet-single-level": _SLICES | {"input.views": ["axial"], "fusion": False},
}


def as_options(overrides):
    """Overrides as `--set` options."""
    flat = [
        (f"{key}.{name}", each)
        for key, value in overrides.items()
        if isinstance(value, dict)
        for name, each in value.items()
    ]
    flat += [(key, value) for key, value in overrides.items() if not isinstance(value, dict)]
    return [part for key, value in flat for part in ("--set", f"{key}={str(value).lower()}")]


def save(path, voxels, affine=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    nib.Nifti1Image(voxels, np.eye(4) if affine is None else affine).to_filename(path)
    return path


def voxels_of(path):
    return np.asanyarray(nib.load(path).dataobj)


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def dice(first, second):
    return Overlap.of(first > 0, second > 0).dice


def labels(tissues, spacing=(1, 1, 1)):
    volume = Volume(np.asarray(tissues, np.uint8), np.diag([*spacing, 1.0]))
    return Segmentation.on(volume.grid, volume)


def numbered(tissues, numbering):
    return BRATS.translate(tissues, BUILT_IN[numbering])


def nested_boxes(shift=0):
    """A small tumour in BraTS 2023 numbering."""
    tissues = np.zeros((32, 30, 28), np.uint8)
    tissues[4:24, 5:22, 6:20], tissues[8:18, 8:18, 8:18], tissues[11:15, 11:15, 11:15] = 2, 3, 1
    return np.roll(tissues, shift, 0)


def rewrite(path, change):
    """Change a label map's voxels, and save it as an editor would."""
    image = nib.load(path)
    return save(path, change(np.asanyarray(image.dataobj).copy()), image.affine)


def without_necrosis(tissues):
    return np.where(tissues == 1, 3, tissues)
