"""The plain tools: a brush, and those that act on a connected part."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from gliomask.core.box import Box
from gliomask.core.components import connected_components
from gliomask.core.errors import GliomaskError
from gliomask.core.measurements import Island
from gliomask.core.segmentation import Segmentation
from gliomask.correct.canvas import Canvas
from gliomask.correct.guide import Guide

_CANDIDATE_LEVELS = (0.5, 0.25, 0.1)  # The probabilities at which an island is looked for again.


def painted(
    segmentation: Segmentation, path_mm: ArrayLike, tissue: str, radius_mm: float, axis: int | None = None
) -> Segmentation:
    """A ball dragged along a path or, with the standard `axis` of a plane, a disc that stays in its slice."""
    canvas = Canvas(segmentation, tissue)
    path = canvas.indices(path_mm)
    limit = Box.whole(canvas.grid.shape)
    if axis is not None:
        path[:, axis] = index = round(path[0, axis])
        start, stop = np.array(limit.start), np.array(limit.stop)
        start[axis], stop[axis] = index, index + 1
        limit = Box.between(start, stop).clipped(limit)
    if radius_mm > 0:  # Even the finest brush reaches the voxel under it.
        radius_mm = max(radius_mm, float(np.linalg.norm(np.delete(canvas.grid.spacing_mm, axis or 0))) / 2)
    whole = canvas.around(path, radius_mm).clipped(limit)
    tissues = canvas.tissues(whole)
    for start, end in pairwise([path[0], *path]):
        box = canvas.around(np.array([start, end]), radius_mm).clipped(whole)
        offsets, way = canvas.offsets_mm(box, start), ((end - start) * canvas.grid.spacing_mm).astype(np.float32)
        along = np.clip(sum(map(np.multiply, offsets, way)) / max(float(way @ way), 1e-9), 0, 1)
        squares = sum(np.square(each - along * step) for each, step in zip(offsets, way, strict=True))
        tissues[box.within(whole).slices][squares <= radius_mm**2] = canvas.value
    return canvas.with_tissues(whole, tissues)


def relabelled(segmentation: Segmentation, point_mm: ArrayLike, tissue: str, any_tissue: bool = False) -> Segmentation:
    """The connected part under a point becomes another tissue: that of the point's tissue, or of `any_tissue`."""
    canvas = Canvas(segmentation, tissue)
    voxel, box = canvas.voxel(point_mm), canvas.upright.box
    if not (value := canvas.tissues(Box.between(voxel, voxel + 1)).item()):
        raise GliomaskError("there is no labelled part at this point")
    tissues = canvas.tissues(box)
    parts = connected_components(tissues > 0 if any_tissue else tissues == value)
    tissues[parts.holding(tuple(voxel - box.start))] = canvas.value
    return canvas.with_tissues(box, tissues)


def with_candidate(segmentation: Segmentation, guide: Guide, island: Island) -> Segmentation:
    """With an island that clean-up left out, in the tissues that the model saw there."""
    canvas = Canvas(segmentation)
    centre, label_set = canvas.indices(island.centroid_mm)[0], canvas.label_set
    box = canvas.around(centre, min(100, 3 * island.radius_mm + 10)).clipped(guide.box)
    logits = {
        name: each[box.within(guide.box).slices].astype(np.float32)
        for name, each in guide.logits.items()
        if name in segmentation.regions
    }
    tumour = {name: each for name, each in logits.items() if name in label_set.regions}
    tissues, best = canvas.tissues(box), (island.radius_mm + 3, np.zeros(box.shape, bool))
    for level in _CANDIDATE_LEVELS if tumour else ():
        islands = connected_components(
            (np.max(list(tumour.values()), 0) > np.log(level / (1 - level))) & (tissues == 0)
        )
        for index, voxels in enumerate(islands.members()):
            away = (np.mean(np.unravel_index(voxels, box.shape), 1) + box.start - centre) * canvas.grid.spacing_mm
            size = np.cbrt(len(voxels) * canvas.grid.voxel_mm3 / 1000 / island.volume_ml)
            if (misfit := float(np.linalg.norm(away) + island.radius_mm * abs(size - 1))) < best[0]:
                best = misfit, islands.mask(np.arange(islands.count) == index)
    if not (found := best[1]).any():
        raise GliomaskError("the model no longer sees this candidate; paint it with the guided brush")
    masks = {name: each[found] > 0 for name, each in tumour.items()} | {next(iter(tumour)): np.ones(found.sum(), bool)}
    tissues[found] = label_set.paint(masks, (found.sum(),))
    return canvas.with_tissues(box, tissues)
