"""A cohort in MNI space: how often each voxel is tumour, and its mean brain."""

from collections.abc import Iterable

import numpy as np

from gliomask.core.mni import MNI_GRID
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Volume
from gliomask.locate.brain_map import BrainMap
from gliomask.locate.canvas import canvas_grid
from gliomask.locate.warping import scan_in_mni

MAX_IN_MEAN = 30  # More brains would not make it look any different.
_BRAIN_GRID = canvas_grid((80, 96, 80), 2.0)


def tumour_counts(maps: Iterable[Segmentation]) -> np.ndarray:
    """In how many label maps on the template's grid each voxel is tumour."""
    counts = np.zeros(MNI_GRID.shape, np.uint16, order="F")
    for each in maps:
        counts[each.box.slices] += each.label_set.tumour(each.tissues)
    return counts


def mean_brain(maps: Iterable[BrainMap]) -> Volume:
    """At 2 mm. Each scan counts alike, however bright it is."""
    total = np.zeros(_BRAIN_GRID.shape, np.float32)
    for each in maps:
        total += scan_in_mni(each, _BRAIN_GRID) * np.float32(np.count_nonzero(each.image) / each.image.sum())
    return Volume((total * (255 / total.max())).astype(np.uint8), _BRAIN_GRID.affine).oriented_like(MNI_GRID)
