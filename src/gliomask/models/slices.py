"""Running a 2D network over a volume, slice by slice."""

import numpy as np

from gliomask.models.card import SLICE_AXIS, Member
from gliomask.models.model import Runtime
from gliomask.models.tiles import run_in_tiles

_PIXELS_PER_BATCH = 1 << 18
_LOCATING_STRIDE = 4


def predict_slices(images: np.ndarray, brain: np.ndarray, member: Member, runtime: Runtime) -> np.ndarray:
    """Probabilities for channels × 3D `images`, in the same axis order. Slices without brain are background.

    With `tiling.locate`, every fourth slice is run, and then the neighbours of each slice that shows tumour.
    """
    axis = SLICE_AXIS[member.view]
    slices, brain = np.moveaxis(images, axis + 1, 0), np.moveaxis(brain, axis, 0)
    stacked = np.zeros((len(slices), member.out_channels, *slices.shape[2:]), np.float32)
    stacked[:, 0] = member.exclusive
    size = max(1, _PIXELS_PER_BATCH // (member.tiling.tile**2 or slices[0, 0].size))
    unseen = set(np.flatnonzero(brain.any((1, 2))).tolist())
    due = sorted(unseen)[:: _LOCATING_STRIDE if member.tiling.locate else 1]
    while due:
        chosen, due = due[:size], due[size:]
        stacked[chosen] = run_in_tiles(slices[chosen], member, runtime)
        unseen -= {*chosen, *due}
        if unseen:
            tumour = 1 - stacked[chosen, 0] if member.exclusive else stacked[chosen].max(1)
            showing = np.compress(((tumour > 0.5) & brain[chosen]).any((1, 2)), chosen)
            due += sorted(unseen & {*showing - 1, *showing + 1})
    return np.moveaxis(stacked, 0, axis + 1)
