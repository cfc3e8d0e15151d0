"""From probabilities to labels, without the stray islands that ruin lesion-wise scores."""

from dataclasses import dataclass

import numpy as np

from gliomask.core.anatomy import Region, paint
from gliomask.core.components import connected_components
from gliomask.models.card import CleanUp
from gliomask.models.prediction import Prediction

MAX_DOUBTFUL_MM3 = 5000  # A larger island stays however unsure the model is: a person should see it.


@dataclass(frozen=True)
class Removal:
    """The islands that clean-up took out of one region."""

    region: Region
    islands: int
    volume_ml: float
    largest_ml: float


def clean_up(
    prediction: Prediction, regions: tuple[Region, ...], settings: CleanUp, voxel_mm3: float
) -> tuple[np.ndarray, tuple[Removal, ...]]:
    """The tissues of these regions in the prediction's box, and what was removed from them.

    An island leaves the regions inside it too, whether or not its own region is among those asked for.
    """
    masks, probabilities, removals = prediction.masks(), prediction.regions(), []
    smallest = (settings.min_lesion_mm3, settings.min_core_mm3, settings.min_enhancing_mm3)
    least_sure = (settings.min_confidence, 0.0, settings.min_enhancing_confidence)
    outer: np.ndarray | None = None
    for region, probability, min_mm3, confidence in zip(Region, probabilities, smallest, least_sure, strict=True):
        if outer is not None:
            masks[region] &= outer
        if min_mm3 or confidence:
            islands = connected_components(masks[region])
            sizes = islands.sizes()
            doubtful = (islands.totals(probability) < confidence * sizes) & (sizes * voxel_mm3 < MAX_DOUBTFUL_MM3)
            dropped = doubtful | (sizes * voxel_mm3 < min_mm3)
            if dropped.any():
                masks[region] &= ~islands.mask(dropped)
                millilitres = sizes[dropped] * voxel_mm3 / 1000
                removals.append(
                    Removal(
                        region,
                        int(dropped.sum()),
                        round(float(millilitres.sum()), 4),
                        round(float(millilitres.max()), 4),
                    )
                )
        outer = masks[region]
    tissues = paint({region: masks[region] for region in regions}, prediction.box.shape)
    return tissues, tuple(removal for removal in removals if removal.region in regions)
