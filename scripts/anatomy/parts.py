"""The parts of the brain on the template's grid, from CerebrA, which labels no cerebral white matter."""

import re
from dataclasses import dataclass
from pathlib import Path

import nibabel
import numpy as np
from scipy import ndimage

from gliomask.core.mni import CALLOSUM, CAPSULE, DEEP_GREY, LOBES, MNI_GRID, SOLID_PARTS

# The lobes of the Desikan-Killiany labels, with the cingulate shared between the frontal and the parietal one.
NAMES = {
    "frontal": "frontal|Pars_|Precentral|Paracentral|Anterior_Cingulate",
    "temporal": "temporal|Entorhinal|Fusiform|hippocamp|Amygdala",
    "parietal": "Parietal|Postcentral|Precuneus|Supramarginal|Posterior_Cingulate|Isthmus",
    "occipital": "Occipital|_Cuneus|Lingual|Pericalcarine",
    "insula": "Insula",
    DEEP_GREY: "Thalamus|Caudate|Putamen|Pallidum|Accumbens|Diencephalon|Forebrain",
    "brainstem": "Brainstem",
    "cerebellum": "Cerebellum|Vermal",
}
CALLOSUM_HALF_WIDTH_MM = 12
CAPSULE_WIDTH_MM = 12


@dataclass(frozen=True)
class Atlas:
    parts: np.ndarray  # An index into SOLID_PARTS, everywhere.
    cortex: np.ndarray
    ventricles: np.ndarray
    fluid: np.ndarray  # From 0 in tissue to 1 in the ventricles.
    room: np.ndarray  # Where a patient's ventricles may reach.


def read_atlas(folder: Path) -> Atlas:
    t1 = nibabel.load(folder / "icbm152-2009c-sym-t1.nii.gz").get_fdata(dtype=np.float32)
    labels = np.asarray(nibabel.load(folder / "cerebra.nii.gz").dataobj)
    names = [line.split() for line in (folder / "cerebra.txt").read_text().splitlines()]

    def named(pattern):
        return np.isin(labels, [int(value) for value, name in names if re.search(pattern, name, re.IGNORECASE)])

    def distance(mask):
        return ndimage.distance_transform_edt(~mask)

    masks = {part: named(pattern) for part, pattern in NAMES.items()}
    lobes, ventricles = np.any([masks[lobe] for lobe in LOBES], 0), named("Ventricle")
    cortex = lobes & ~named("_Hippocampus|Amygdala")
    grey, water = np.median(t1[cortex]), np.median(t1[ventricles])
    white = (labels == 0) & (t1 > grey)
    parts = _nearest({part: masks[part] for part in LOBES})
    others = {part: masks[part] for part in ("brainstem", "cerebellum", DEEP_GREY)}
    # White matter takes the lobe of the nearest cortex; fluid and gaps take whatever is nearest.
    known = lobes | (white & (distance(np.any(list(others.values()), 0)) > 2))
    parts = _nearest({lobe: known & (parts == SOLID_PARTS.index(lobe)) for lobe in LOBES} | others)
    between = distance(named("Thalamus|Caudate")) + distance(named("Putamen|Pallidum")) < CAPSULE_WIDTH_MM
    parts[between & (labels == 0)] = SOLID_PARTS.index(CAPSULE)
    parts[_callosum(t1, labels == 0, grey) & white] = SOLID_PARTS.index(CALLOSUM)

    fluid = np.clip((grey - t1) / (grey - water), 0, 1)
    from_ventricles = distance(ventricles)
    cisterns = (labels == 0) & (fluid > 0.35) & (from_ventricles > 3)
    room = (from_ventricles < 12) & (from_ventricles < 1.5 * distance(cisterns | cortex))
    return Atlas(parts, cortex, ventricles, fluid, room | ventricles)


def _nearest(masks):
    """At each voxel, the index of the part whose mask is nearest."""
    painted = np.full(MNI_GRID.shape, -1, np.int8)
    for part, mask in masks.items():
        painted[mask] = SOLID_PARTS.index(part)
    return painted[*ndimage.distance_transform_edt(painted < 0, return_distances=False, return_indices=True)]


def _callosum(t1, unlabelled, grey):
    """The white matter that crosses the midsagittal plane, drawn out to either side, where it also thickens."""
    middle = MNI_GRID.shape[0] // 2
    white = unlabelled[middle] & (t1[middle] > 1.12 * grey)
    pieces, _ = ndimage.label(ndimage.binary_opening(white, iterations=2))
    section = pieces == np.bincount(pieces[pieces > 0]).argmax()
    aside = np.abs(np.arange(MNI_GRID.shape[0]) - middle)[:, None, None]
    return (aside <= CALLOSUM_HALF_WIDTH_MM) & (ndimage.distance_transform_edt(~section) <= 2 + aside / 3)
