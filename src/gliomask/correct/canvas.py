"""A segmentation laid out for one edit."""

import numpy as np
from numpy.typing import ArrayLike

from gliomask.core.box import Box
from gliomask.core.errors import GliomaskError
from gliomask.core.label_names import usual_name
from gliomask.core.label_set import BRATS, HEALTHY, WITH_CAVITY, LabelSet
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Volume

MAX_RADIUS_MM = 100


def paintable(label_set: LabelSet) -> LabelSet:
    """Any map of the standard set may be given a cavity."""
    return WITH_CAVITY if label_set == BRATS else label_set


class Canvas:
    """A copy in the standard axis order, in which `value` stands for the tissue that is being painted."""

    def __init__(self, segmentation: Segmentation, tissue: str = HEALTHY) -> None:
        known = {HEALTHY: 0} | paintable(segmentation.label_set).tissues
        self.tissue = tissue if tissue in known else {"background": HEALTHY}.get(name := usual_name(str(tissue)), name)
        if self.tissue not in known:
            raise GliomaskError(f"unknown tissue {tissue!r}; choose from {', '.join(known)}")
        self.value, self._before = known[self.tissue], segmentation
        self.label_set = segmentation.label_set if self.value in segmentation.label_set.values else WITH_CAVITY
        self.upright = segmentation.on_grid(segmentation.grid.standardised())
        self.grid = self.upright.grid

    def indices(self, points_mm: ArrayLike) -> np.ndarray:
        """Of n points, as n × 3 fractional indices."""
        try:
            points = np.array(points_mm, float, ndmin=2)
        except (TypeError, ValueError):
            points = np.empty((0, 0))
        if points.shape[1:] != (3,) or not len(points) or not np.isfinite(points).all():
            raise GliomaskError(f"a point is three numbers in RAS millimetres, not {points_mm!r}")
        return self.grid.to_indices(points)

    def voxel(self, point_mm: ArrayLike) -> np.ndarray:
        index = np.rint(self.indices(point_mm)[0])
        if (index < 0).any() or (index >= self.grid.shape).any():
            point = np.round(np.ravel(point_mm), 1).tolist()
            raise GliomaskError(f"the point {point} lies outside the scan; give it in RAS millimetres")
        return index.astype(int)

    def around(self, indices: np.ndarray, radius_mm: float) -> Box:
        """The box of the grid that holds a ball around each of these places."""
        if not 0 < radius_mm <= MAX_RADIUS_MM:
            raise GliomaskError(f"a radius is above 0 and up to {MAX_RADIUS_MM} mm, not {radius_mm}")
        places, reach = np.array(indices, ndmin=2), radius_mm / self.grid.spacing_mm
        whole = Box.whole(self.grid.shape)
        corners = np.clip([np.floor(places.min(0) - reach), np.ceil(places.max(0) + reach) + 1], 0, self.grid.shape)
        return Box.between(*corners).clipped(whole)

    def offsets_mm(self, box: Box, index: np.ndarray) -> list[np.ndarray]:
        """How far each voxel of a box lies from a place, along each axis; the arrays broadcast."""
        axes = zip(box.start, box.stop, index, self.grid.spacing_mm, strict=True)
        lines = [((np.arange(start, stop) - middle) * size).astype(np.float32) for start, stop, middle, size in axes]
        return list(np.meshgrid(*lines, indexing="ij", sparse=True))

    def tissues(self, box: Box) -> np.ndarray:
        return self.upright.part(box).voxels

    def with_tissues(self, box: Box, tissues: np.ndarray) -> Segmentation:
        """The segmentation with these values in a box. A structure that is drawn in counts as assessed."""
        if box.empty or np.array_equal(tissues, self.tissues(box)):
            return self._before
        part, label_set = self.upright.part(both := Box.union([box, self.upright.box])), self.label_set
        part.voxels[box.within(both).slices] = tissues
        unknown = [name for name in label_set.structures if name not in self._before.regions]
        drawn = [name for name in unknown if (tissues == label_set.tissues[label_set.tissue_in([name])]).any()]
        return Segmentation.on(
            self._before.grid, Volume(part.voxels, part.affine), [*self._before.regions, *drawn], label_set
        )
