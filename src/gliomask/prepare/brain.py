"""Brain extraction."""

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.core.components import connected_components
from gliomask.core.errors import GliomaskError
from gliomask.core.threads import map_ahead
from gliomask.core.volume import Grid, Volume
from gliomask.models.model import Model
from gliomask.models.normalise import network_input
from gliomask.models.tiles import window_around
from gliomask.prepare.foreground import MAX_BRAIN_ML, largest_cut_mm2
from gliomask.prepare.resample import resample

MIN_BRAIN_ML = 700  # Half of an adult's brain.
MIDDLE_CUT_MM2 = 11_000  # A cut this large goes through the middle of a brain.
MAX_DOUBT = 0.35  # Unsure voxels for each voxel of brain. Real heads give 0.08 to 0.14, and noise 0.6.
MAX_ROUNDNESS = 0.958  # Real brains reach 0.944.
ANY_CONTRAST = Sequence.T1  # The extractor reads every contrast alike; a case holds its one image under this key.


def head_grid(head: Volume, spacing_mm: float) -> Grid:
    """The grid on which the extractor sees a scan."""
    return head.grid.isotropic(head.grid.corners(), spacing_mm)


def head_case(image: np.ndarray, grid: Grid) -> PreparedCase:
    """A whole head on its `head_grid` as the extractor's input."""
    return PreparedCase({ANY_CONTRAST: image}, np.ones(grid.shape, bool), grid.affine)


def brain_probability(model: Model, case: PreparedCase) -> np.ndarray:
    """The extractor's answer for each voxel of a `head_case`."""
    whole, total = Box.whole(case.brain.shape), np.zeros(case.brain.shape, np.float32)
    for member in model.card.members:
        window = window_around(whole, member)
        answer = model.runtimes[member.name](network_input(case, member, window, (ANY_CONTRAST,))[None])
        total += answer[0, 0][whole.within(window).slices]
    return total / len(model.card.members)


def extract_brain(model: Model, heads: list[Volume], threads: int = 1) -> Volume:
    """The probability of brain, cropped to the brain, from aligned scans of one head. The first sets the view.

    Each scan has a say wherever it reaches, unless the extractor is lost in it and not in another.
    """
    grid = head_grid(heads[0], model.card.spacing_mm)

    def vote(head: Volume) -> tuple[np.ndarray, np.ndarray]:
        image = resample(head, grid, outside=np.nan)
        seen = ~np.isnan(image)
        return brain_probability(model, head_case(np.where(seen, image, np.float32(0)), grid)) * seen, seen

    votes = list(map_ahead(vote, heads, threads))
    largest = max(answer.sum() for answer, _ in votes)
    votes = [each for each in votes if not _is_doubtful(each[0]) and each[0].sum() > largest / 2] or votes
    probability = sum(answer for answer, _ in votes) / np.maximum(sum(seen for _, seen in votes), 1, dtype=np.float32)
    brain = _solid(probability > 0.5)
    check_brain_volume(np.count_nonzero(brain) * grid.voxel_mm3 / 1000)
    if _is_doubtful(probability):
        raise GliomaskError("shows no brain that the extractor recognises; if there is one, give a --brain-mask")
    probability = np.where(brain == (probability > 0.5), probability, brain.astype(np.float32))
    if (cut := largest_cut_mm2(Volume(brain, grid.affine).cropped(Box.around(brain)))) > MIDDLE_CUT_MM2:
        raise GliomaskError(
            f"has too little brain in view: the scan ends in a cut of {cut / 100:.0f} cm² through it, "
            "or shows another body part"
        )
    return Volume(probability, grid.affine).cropped(Box.around(brain).grown(1).clipped(Box.whole(grid.shape)))


def check_brain_volume(millilitres: float) -> None:
    if millilitres < MIN_BRAIN_ML:
        raise GliomaskError(
            f"has too little brain in view ({millilitres:.0f} ml, and at least {MIN_BRAIN_ML} are needed): "
            "it is a partial scan or another body part, or its voxel size is wrong"
        )
    if millilitres > MAX_BRAIN_ML:
        raise GliomaskError(
            f"gives an implausible brain volume ({millilitres:.0f} ml, and the limit is {MAX_BRAIN_ML}): "
            "check its voxel size and the brain mask"
        )


def roundness(case: PreparedCase) -> float:
    """The share of a brain mask that lies in the ellipsoid of the same moments. A brain has lobes and a flat base."""
    points = np.argwhere(case.thinned(4.0).brain).astype(float)
    points -= points.mean(0)
    squares = np.einsum("ni,ij,nj->n", points, np.linalg.pinv(np.cov(points.T)), points)
    return float(np.mean(squares <= 5))  # A solid ellipsoid's variance is a fifth of its squared radius.


def _is_doubtful(probability: np.ndarray) -> bool:
    return bool((4 * probability * (1 - probability)).sum() > MAX_DOUBT * np.count_nonzero(probability > 0.5))


def _solid(mask: np.ndarray) -> np.ndarray:
    """The largest component, with its holes filled."""
    parts = connected_components(mask)
    if not parts.count:
        return mask
    rest = connected_components(~np.pad(parts.mask(np.arange(parts.count) == parts.sizes().argmax()), 1))
    return ~rest.mask(np.arange(rest.count) == 0)[1:-1, 1:-1, 1:-1]
