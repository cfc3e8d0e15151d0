"""From probabilities to tissues, without the stray islands that ruin lesion-wise scores."""

from functools import reduce

import numpy as np

from gliomask.core.anatomy import Region
from gliomask.core.components import connected_components
from gliomask.core.measurements import Island
from gliomask.core.record import Removed
from gliomask.core.volume import Grid
from gliomask.models.card import CleanUp
from gliomask.models.probabilities import Prediction

# A larger island stays however unsure the model is. A lesion that goes is listed as a candidate; nothing lists what
# goes from inside one, so only specks may.
MAX_DOUBTFUL_MM3, MAX_DOUBTFUL_INNER_MM3 = 10_000, 1_000
MIN_CANDIDATE_MM3 = 300
_MIN_LONE_MM3 = 750  # A spot is likelier to be tumour beside a tumour. Without one, it must be this large.
FAINT = 0.25  # An island that never reaches one half is a candidate from this probability on.


def clean_up(
    prediction: Prediction, regions: tuple[str, ...], settings: CleanUp, voxel_mm3: float
) -> tuple[np.ndarray, tuple[Removed, ...]]:
    """The tissues of these regions in the prediction's box, and what was removed from them.

    An island leaves the regions inside it too, whether or not its own region is among those asked for.
    """
    label_set, masks, removals = prediction.label_set, prediction.masks(), []
    probabilities = dict(zip(label_set.structures, prediction.structures(), strict=True))
    limits: dict[str, tuple[float, float]] = {
        Region.CORE: (settings.min_core_mm3, 0.0),
        Region.ENHANCING: (settings.min_enhancing_mm3, settings.min_enhancing_confidence),
    }
    for region in sorted(label_set.regions, key=lambda region: -len(label_set.regions[region])):
        inner = [name for name in masks if label_set.contains(region, name)]
        outermost = not any(label_set.contains(other, region) for other in label_set.regions if other not in inner)
        min_mm3, confidence = (
            (settings.min_lesion_mm3, settings.min_confidence) if outermost else limits.get(region, (0.0, 0.0))
        )
        if not (min_mm3 or confidence):
            continue
        islands = connected_components(masks[region])
        sizes = islands.sizes() * voxel_mm3
        surest = reduce(np.maximum, (probabilities[name].ravel()[islands.voxels] for name in inner))
        doubtful = np.bincount(islands.owners, surest, islands.count) < confidence * islands.sizes()
        doubtful &= sizes < (MAX_DOUBTFUL_MM3 if outermost else MAX_DOUBTFUL_INNER_MM3)
        dropped = doubtful | (sizes < min_mm3)
        if outermost and min_mm3 and sizes[~dropped].max(initial=0) < _MIN_LONE_MM3:
            dropped[:] = True
        if dropped.any():
            kept, millilitres = ~islands.mask(dropped), sizes[dropped] / 1000
            masks |= {name: masks[name] & kept for name in inner}
            total, largest = (round(float(each), 4) for each in (millilitres.sum(), millilitres.max()))
            removals.append(Removed(region, len(millilitres), total, largest))
    tissues = label_set.paint({region: masks[region] for region in regions}, prediction.box.shape)
    return tissues, tuple(removal for removal in removals if removal.region in regions)


def candidates(probability: np.ndarray, kept: np.ndarray, grid: Grid) -> tuple[Island, ...]:
    """The islands of possible tumour that are not in the mask `kept`, the weightiest first."""
    found, taken = [], kept.copy()
    for threshold in (0.5, FAINT):
        islands = connected_components(probability > threshold)
        chosen = (islands.sizes() * grid.voxel_mm3 >= MIN_CANDIDATE_MM3) & (islands.totals(taken) == 0)
        for index in np.flatnonzero(chosen):
            voxels = islands.voxels[islands.owners == index]
            centre = grid.to_world(np.mean(np.unravel_index(voxels, kept.shape), 1))
            millilitres, mean = len(voxels) * grid.voxel_mm3 / 1000, float(probability.ravel()[voxels].mean())
            found.append(Island(tuple(centre.round(1).tolist()), round(millilitres, 3), round(mean, 3)))
            taken.ravel()[voxels] = True
    return tuple(sorted(found, key=lambda island: -island.volume_ml * island.probability))
