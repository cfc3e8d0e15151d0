"""From a prediction on the model's grid to labels on the scan's."""

from dataclasses import dataclass

import numpy as np

from gliomask.core.anatomy import Region, Tissue
from gliomask.core.box import Box
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid, Volume
from gliomask.models.card import CleanUp
from gliomask.models.clean_up import Removal, clean_up
from gliomask.models.prediction import Prediction
from gliomask.models.uncertainty import Doubt
from gliomask.prepare.resample import resample


@dataclass(frozen=True, eq=False)
class Labelling:
    """Labels, with the probabilities of each assessed region on the part of the grid that holds any."""

    segmentation: Segmentation
    probabilities: dict[Region, Volume]
    removed: tuple[Removal, ...]
    doubts: dict[Region, Doubt]


def label(
    prediction: Prediction, source: Grid, target: Grid, regions: tuple[Region, ...], settings: CleanUp
) -> Labelling:
    """Carry the probabilities from `source` to `target`, and only then threshold them and clean up."""
    held, upright = source.cropped(prediction.box), target.standardised()
    box = upright.box_around(held).padded(1).clipped(Box.whole(upright.shape))
    part = upright.cropped(box)
    channels = [
        resample(Volume(channel, held.affine), part, outside=float(prediction.exclusive and index == Tissue.HEALTHY))
        for index, channel in enumerate(prediction.probabilities)
    ]
    carried = Prediction(box, np.stack(channels), prediction.exclusive)
    tissues, removed = clean_up(carried, regions, settings, part.voxel_mm3)
    assessed = {region: channel for region, channel in zip(Region, carried.regions(), strict=True) if region in regions}
    return Labelling(
        Segmentation.on(target, Volume(tissues, part.affine), regions),
        {region: Volume(channel, part.affine) for region, channel in assessed.items()},
        removed,
        {region: Doubt.of(channel, region.mask(tissues), part.voxel_mm3) for region, channel in assessed.items()},
    )
