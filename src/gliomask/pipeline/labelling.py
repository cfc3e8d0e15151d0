"""From a prediction on the model's grid to a segmentation on the scan's."""

from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from gliomask.core.box import Box
from gliomask.core.measurements import Island
from gliomask.core.record import Removed
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid, Volume
from gliomask.models.card import Card, CleanUp, Subset
from gliomask.models.clean_up import candidates, clean_up
from gliomask.models.probabilities import Prediction
from gliomask.models.uncertainty import Doubt, is_thick, review_score
from gliomask.prepare.resample import resample


@dataclass(frozen=True, eq=False)
class Labelling:
    """A segmentation, with the probabilities of each assessed region on the part of the grid that holds any."""

    segmentation: Segmentation
    probabilities: dict[str, Volume]
    removed: tuple[Removed, ...]
    candidates: tuple[Island, ...]
    doubts: dict[str, Doubt]

    def intervals(self, subset: Subset, slice_mm: float) -> dict[str, tuple[float, float]]:
        """The 90% interval of each volume that the model has been calibrated for."""
        factors = subset.interval_factors | (subset.thick_interval_factors if is_thick(slice_mm) else {})
        return {region: doubt.interval(factors[region]) for region, doubt in self.doubts.items() if region in factors}

    def review_score(self, card: Card, slice_mm: float) -> float | None:
        factor = card.thick_review_factor if is_thick(slice_mm) else 1.0
        return review_score(list(self.doubts.values()), self.candidates, factor)


def label(prediction: Prediction, source: Grid, target: Grid, regions: tuple[str, ...], settings: CleanUp) -> Labelling:
    """Carry the probabilities from `source` to `target`, and only then threshold them and clean up."""
    held, upright, label_set = source.cropped(prediction.box), target.standardised(), prediction.label_set
    box = upright.box_around(held).padded(1).clipped(Box.whole(upright.shape))
    part = upright.cropped(box)
    channels = [
        resample(Volume(channel, held.affine), part, outside)
        for channel, outside in zip(prediction.probabilities, prediction.background, strict=True)
    ]
    carried = replace(prediction, box=box, probabilities=np.stack(channels))
    tissues, removed = clean_up(carried, regions, settings, part.voxel_mm3)
    structures = zip(label_set.structures, carried.structures(), strict=True)
    assessed = {name: channel for name, channel in structures if name in regions}
    tumour = [channel for name, channel in assessed.items() if name in label_set.regions]
    return Labelling(
        Segmentation.on(target, Volume(tissues, part.affine), regions, label_set),
        {name: Volume(channel, part.affine) for name, channel in assessed.items()},
        removed,
        candidates(reduce(np.maximum, tumour), label_set.tumour(tissues), part) if tumour else (),
        {name: Doubt.of(channel, label_set.mask(name, tissues), part.voxel_mm3) for name, channel in assessed.items()},
    )
