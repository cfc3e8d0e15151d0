"""MNI space, and the parts of the brain that a location is given in."""

import numpy as np
from nibabel.affines import from_matvec

from gliomask.core.volume import Grid

# The grid of the ICBM152 2009c templates, in the axis order of their files.
MNI_GRID = Grid((193, 229, 193), from_matvec(np.eye(3), [-96, -132, -78]))

LOBES = ("frontal", "temporal", "parietal", "occipital", "insula")
DEEP_GREY, CAPSULE, CALLOSUM, BRAINSTEM = "deep grey matter", "internal capsule", "corpus callosum", "brainstem"
SOLID_PARTS = (*LOBES, DEEP_GREY, CAPSULE, CALLOSUM, BRAINSTEM, "cerebellum")
PARTS = (*SOLID_PARTS, "ventricles")
# Each part on either side: part `n` is region `2n` on the left and `2n + 1` on the right.
BRAIN_REGIONS = tuple(f"{side} {part}" for part in PARTS for side in ("left", "right"))
