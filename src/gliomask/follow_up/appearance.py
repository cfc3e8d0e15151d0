"""Whether a lesion has really come or gone, judged from the scans and not from the label maps."""

import numpy as np

from gliomask.core.anatomy import Region, Sequence
from gliomask.core.components import dilate
from gliomask.follow_up.sightings import SURROUND, Sighting, width_mm
from gliomask.follow_up.visits import Examination

MIN_CONTRAST = 0.12  # Of the range from fluid to bright healthy tissue: the least by which the two scans must differ.
MAX_TRACE = 0.35  # The share of a lesion's contrast that may show where there is "nothing".
MIN_WIDTH_MM = 4.5  # And no less than the slices are thick: a smaller spot can hide in them.
_MIN_IN_VIEW = 0.8


def is_absent_from(other: Examination, lesion: Sighting, region: str) -> bool:
    """Whether a lesion stands out in its own scan, and another visit's scan of that place shows nothing."""
    if width_mm(lesion.volume_ml) < max(MIN_WIDTH_MM, other.slice_mm, lesion.visit.slice_mm):
        return False
    weights = lesion.share_of_cells(lesion.mask).astype(np.float32) ** 2
    in_view = lesion.visit.brain_on(lesion.grid) & other.brain_on(lesion.grid)
    around = dilate(lesion.cells, SURROUND) & ~dilate(lesion.cells, 1) & in_view
    if not around.any() or (weights * in_view).sum() <= _MIN_IN_VIEW * weights.sum():
        return False

    def contrast(visit: Examination, sequence: Sequence) -> float:
        image = visit.image_on(sequence, lesion.grid)
        return float(np.average(image, weights=weights * in_view) - np.median(image[around]))

    showing = (Sequence.T1C,) if region == Region.ENHANCING else (Sequence.FLAIR, Sequence.T2, Sequence.T1C)
    shared = [each for each in showing if each in lesion.visit.head.coarse.images and each in other.head.coarse.images]
    pairs = [(contrast(lesion.visit, each), contrast(other, each)) for each in shared]
    visible = [(own, there) for own, there in pairs if own >= MIN_CONTRAST]
    # It must be absent wherever it shows: a lesion that only begins to enhance was there before.
    return bool(visible) and all(own - there >= MIN_CONTRAST and there <= MAX_TRACE * own for own, there in visible)
