"""Intensities as a network expects them. Training and inference both come through here."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.models.card import Member, Normalisation
from gliomask.models.shading import SAMPLE_MM, Shading, interior

PERCENTILE = 99.0
PERCENTILE_CEILING = 2.0
MAX_Z = 25  # No tissue is this bright. Beyond it lie faulty voxels, one of which would flatten the whole scan.
ZSCORED: tuple[Normalisation, ...] = ("zscore", "evened", "unshaded")
_VOXELS_AT_ONCE = 100_000  # They stay in the processor's cache from one step to the next.
_STATISTICS_SPACING_MM = 2.0  # A brain has 180,000 voxels at this spacing, which is plenty for a mean.


@dataclass(frozen=True)
class _Scaling:
    """What to take out of a sequence, subtract from it, and divide it by."""

    centre: float
    spread: float
    shading: Shading | None = None


def network_input(case: PreparedCase, member: Member, box: Box, sequences: tuple[str, ...] = ()) -> np.ndarray:
    """A box of the case as channels × 3D, in float32. Outside the brain, and for a missing sequence, it is 0.

    `sequences` replaces the member's channels, for the networks that read any one sequence.
    """
    channels = sequences or member.channels
    images = np.zeros((len(channels), *box.shape), np.float32)
    inside = box.clipped(Box.whole(case.brain.shape))
    for slab in () if inside.empty else inside.slabs(_VOXELS_AT_ONCE):
        brain = case.brain[slab.slices].astype(np.float32)
        for image, name in zip(images, channels, strict=True):
            if name in case.images:
                part = _normalised(case, Sequence(name), slab, member.normalisation, member.clip_percent)
                np.multiply(part, brain, out=image[slab.within(box).slices])
    return images


def zscores(case: PreparedCase, sequence: Sequence, box: Box, normalisation: Normalisation) -> np.ndarray:
    """A box of one sequence as z-scores within the brain; without its shading, if the normalisation takes that out."""
    inside = box.clipped(Box.whole(case.brain.shape))
    scores = _normalised(case, sequence, inside, normalisation if normalisation in ZSCORED else "zscore", 0.0)
    return scores if inside == box else box.within(inside).cut(scores)


def levelled(image: np.ndarray, brain: np.ndarray) -> np.ndarray:
    """With 0 at about fluid and 1 at the brighter healthy tissue. Unlike z-scores, these stay as a tumour grows."""
    low, high = np.percentile(image[brain][::7], [1, 90])
    return np.asarray((image - np.float32(low)) / np.float32((high - low) or 1))


def _normalised(
    case: PreparedCase, sequence: Sequence, box: Box, normalisation: Normalisation, clip_percent: float
) -> np.ndarray:
    key = (sequence, normalisation, clip_percent)
    if key not in case.memo:
        case.memo[key] = _scaling(case, sequence, normalisation, clip_percent)
    scaling, values = case.memo[key], case.images[sequence][box.slices]
    if scaling.shading:
        part = scaling.shading.removed(values, box, float(case.grid.spacing_mm[0]))
        part -= np.float32(scaling.centre)
    else:
        part = np.subtract(values, np.float32(scaling.centre), dtype=np.float32)
    part *= np.float32(1 / (scaling.spread or 1))
    if normalisation == "percentile" or clip_percent:
        np.clip(part, 0, 1 if clip_percent else PERCENTILE_CEILING, out=part)
    elif normalisation in ZSCORED:
        np.clip(part, -MAX_Z, MAX_Z, out=part)
    return part


def _scaling(case: PreparedCase, sequence: Sequence, normalisation: Normalisation, clip_percent: float) -> _Scaling:
    if normalisation in ZSCORED:
        return _zscoring(case, sequence, normalisation)
    values = case.images[sequence][case.brain].astype(np.float32)
    if normalisation == "percentile":
        low, top = np.percentile(values, [1, PERCENTILE])
        low = low if values.size == case.brain.size else min(0, low)
    else:
        low = min(0, values.min())  # The background, at 0, counts too.
        top = np.percentile(values, 100 - clip_percent) if clip_percent else values.max()
    return _Scaling(float(low), float(top - low))


def _zscoring(case: PreparedCase, sequence: Sequence, normalisation: Normalisation) -> _Scaling:
    sample = case.thinned(SAMPLE_MM if normalisation == "unshaded" else _STATISTICS_SPACING_MM)
    image, counted, shading = sample.images[sequence], sample.brain, None
    if normalisation != "zscore":
        coarse = case.thinned(SAMPLE_MM)
        spacing_mm = float(coarse.grid.spacing_mm[0])
        if (inner := ("interior", spacing_mm)) not in case.memo:
            case.memo[inner] = interior(coarse.brain)
        if (key := (sequence, "shading")) not in case.memo:
            values = coarse.images[sequence].astype(np.float32)
            case.memo[key] = Shading.fit(values, coarse.brain, case.memo[inner], spacing_mm)
        if normalisation == "evened":
            shading = case.memo[key].excess(coarse.brain, spacing_mm)
        else:
            shading, counted = case.memo[key], case.memo[inner]
    if shading:
        image = shading.removed(image, Box.whole(image.shape), float(sample.grid.spacing_mm[0]))
    return _Scaling(*_mean_and_spread(image[counted].astype(np.float32)), shading)


def _mean_and_spread(values: np.ndarray) -> tuple[float, float]:
    centre, spread = values.mean(dtype=float), values.std(dtype=float)
    if max(values.max() - centre, centre - values.min()) > MAX_Z * spread:
        values = np.clip(values, *np.percentile(values, [0.05, 99.95]))
        centre, spread = values.mean(dtype=float), values.std(dtype=float)
    return float(centre), float(spread)


def zscore_tiles(tiles: Any) -> Any:
    """Z-score each channel of each 2D tile, background included, in numpy or torch. A flat one becomes zeros."""
    centred = tiles - tiles.mean(axis=(-2, -1), keepdims=True)
    deviation = (centred * centred).mean(axis=(-2, -1), keepdims=True) ** 0.5
    return centred * ((deviation >= 1e-6) / (deviation + (deviation < 1e-6)))
