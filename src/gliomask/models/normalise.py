"""Intensities as a network expects them. Training and inference both come through here."""

from typing import Any

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.models.card import Member, Normalisation

PERCENTILE = 99.0
PERCENTILE_CEILING = 2.0
MAX_Z = 25  # No tissue is this bright. Beyond it lie faulty voxels, one of which would flatten the whole scan.
_STATISTICS_SPACING_MM = 2.0  # A brain has 180,000 voxels at this spacing, which is plenty for a mean.


def network_input(case: PreparedCase, member: Member, box: Box, sequences: tuple[str, ...] = ()) -> np.ndarray:
    """A box of the case as channels × 3D, in float32. Outside the brain, and for a missing sequence, it is 0.

    `sequences` replaces the member's channels, for the networks that read any one sequence.
    """
    channels = sequences or member.channels
    images = np.zeros((len(channels), *box.shape), np.float32)
    source, target = box.overlap(case.brain.shape)
    brain = case.brain[source].astype(np.float32)
    for image, name in zip(images, channels, strict=True):
        if name in case.images:
            centre, spread = _scaling(case, Sequence(name), member.normalisation, member.clip_percent)
            part = np.subtract(case.images[Sequence(name)][source], np.float32(centre), dtype=np.float32)
            part *= np.float32(1 / spread)
            if member.normalisation == "percentile" or member.clip_percent:
                np.clip(part, 0, 1 if member.clip_percent else PERCENTILE_CEILING, out=part)
            elif member.normalisation == "zscore":
                np.clip(part, -MAX_Z, MAX_Z, out=part)
            np.multiply(part, brain, out=image[target])
    return images


def zscores(values: np.ndarray, case: PreparedCase, sequence: Sequence) -> np.ndarray:
    """Intensities of one of a case's sequences, as z-scores within its brain."""
    centre, spread = _scaling(case, sequence, "zscore", 0.0)
    return np.asarray(np.clip((values.astype(np.float32) - centre) / spread, -MAX_Z, MAX_Z))


def _scaling(
    case: PreparedCase, sequence: Sequence, normalisation: Normalisation, clip_percent: float
) -> tuple[float, float]:
    """What to subtract from a sequence, and what to divide it by."""
    key = (sequence, normalisation, clip_percent)
    if key not in case.memo:
        sample = case.thinned(_STATISTICS_SPACING_MM) if normalisation == "zscore" else case
        values = sample.images[sequence][sample.brain].astype(np.float32)
        if normalisation == "zscore":
            centre, spread = values.mean(dtype=float), values.std(dtype=float)
            if max(values.max() - centre, centre - values.min()) > MAX_Z * spread:
                values = np.clip(values, *np.percentile(values, [0.01, 99.99]))
                centre, spread = values.mean(dtype=float), values.std(dtype=float)
        elif normalisation == "percentile":
            centre, top = np.percentile(values, [1, PERCENTILE])
            centre = centre if values.size == case.brain.size else min(0, centre)
            spread = top - centre
        else:
            centre = min(0, values.min())  # The background, at 0, counts too.
            spread = (np.percentile(values, 100 - clip_percent) if clip_percent else values.max()) - centre
        case.memo[key] = float(centre), float(spread) or 1.0
    return case.memo[key]


def zscore_tiles(tiles: Any) -> Any:
    """Z-score each channel of each 2D tile, background included, in numpy or torch. A flat one becomes zeros."""
    centred = tiles - tiles.mean(axis=(-2, -1), keepdims=True)
    deviation = (centred * centred).mean(axis=(-2, -1), keepdims=True) ** 0.5
    return centred * ((deviation >= 1e-6) / (deviation + (deviation < 1e-6)))
