"""A tumour's voxels, each with its place in the brain."""

from functools import cached_property

import numpy as np

from gliomask.core.box import Box
from gliomask.core.components import dilate
from gliomask.core.location import Location
from gliomask.core.mni import BRAIN_REGIONS
from gliomask.core.segmentation import Segmentation
from gliomask.locate.brain_map import BrainMap
from gliomask.measure.tumour import lesions_in


class PlacedTumour:
    """Each array holds one value for each voxel of a tumour that is not empty. `lesions` counts from the largest."""

    def __init__(self, segmentation: Segmentation, brain_map: BrainMap) -> None:
        self.segmentation, self._map, close_up = segmentation, brain_map, segmentation.close_up()
        self.tissues, self.grid = np.ascontiguousarray(close_up.voxels), close_up.grid
        members = lesions_in(self.tissues, segmentation.label_set, close_up.spacing_mm)
        self.voxels = np.concatenate(members)
        self.lesions = np.repeat(np.arange(len(members)), list(map(len, members)))
        self.voxel_ml = self.grid.voxel_mm3 / 1000

        mapping = np.linalg.inv(brain_map.grid.affine) @ self.grid.affine
        indices = np.array(np.unravel_index(self.voxels, self.tissues.shape), float)
        self._on_canvas = mapping[:3, :3] @ indices + mapping[:3, 3:]
        cells = np.clip(np.rint(self._on_canvas).astype(np.int32), 0, np.array(brain_map.grid.shape)[:, None] - 1)
        self._box = Box.between(cells.min(1), cells.max(1) + 1).grown(1).clipped(Box.whole(brain_map.grid.shape))
        self._cells = np.ravel_multi_index(tuple(cells - np.array(self._box.start)[:, None]), self._box.shape)

    def of(self, image: np.ndarray) -> np.ndarray:
        """The values of an array that is shaped like `tissues`."""
        return image.ravel()[self.voxels]

    def millilitres(self, chosen: np.ndarray) -> float:
        return float(np.count_nonzero(chosen) * self.voxel_ml)

    @cached_property
    def mni(self) -> np.ndarray:
        """3 × voxels."""
        affine = self._map.canvas.affine
        offsets = self._map.offsets_in(self._box).reshape(3, -1).take(self._cells, 1)
        return affine[:3, :3] @ self._on_canvas + affine[:3, 3:] + offsets

    @cached_property
    def regions(self) -> np.ndarray:
        """Indices in `BRAIN_REGIONS`."""
        return self._map.regions_in(self._box).take(self._cells)

    @cached_property
    def aside_mm(self) -> np.ndarray:
        """To the right of the patient's own midline."""
        return self._map.aside_mm(self._box).take(self._cells)

    @cached_property
    def in_cortex(self) -> np.ndarray:
        return self._map.cortex_in(self._box).take(self._cells)

    @cached_property
    def at_ventricles(self) -> np.ndarray:
        """Within a voxel of the canvas from a ventricle that is not itself tumour, as necrosis can look like one."""
        ventricles = self._map.ventricles[self._box.slices].copy()
        ventricles.put(self._cells, False)
        return dilate(ventricles, 1).take(self._cells)

    def location(self, chosen: slice = slice(None)) -> Location:
        counts = np.bincount(self.regions[chosen])
        largest = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
        return Location(
            centroid_mni_mm=tuple(self.mni[:, chosen].mean(1, dtype=float).round(1).tolist()),
            main_region=BRAIN_REGIONS[largest[0]],
            regions_ml={BRAIN_REGIONS[index]: round(float(counts[index] * self.voxel_ml), 4) for index in largest},
        )

    @cached_property
    def lesion_locations(self) -> list[Location]:
        ends = np.cumsum(np.bincount(self.lesions))
        return [self.location(slice(start, stop)) for start, stop in zip([0, *ends], ends, strict=False)]
