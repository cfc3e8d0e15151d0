"""Measuring a label map: its regions, and each of its lesions."""

import numpy as np

from gliomask.core.anatomy import Region
from gliomask.core.components import isolate, lesions
from gliomask.core.measurements import Lesion, Measurements
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Volume
from gliomask.measure.diameters import diameters
from gliomask.measure.midline import Midline

MEASURABLE_MM = 10  # RANO 2010: both diameters at least this long, on a lesion that shows in two slices.
MIDLINE_MM = 3  # A centroid this close to the midline is on neither side.


def measure_segmentation(segmentation: Segmentation, midline: Midline | None = None) -> Measurements:
    """Lesions are the components of the outermost assessed region, grouped as in lesion-wise scoring."""
    midline = midline or Midline.of_grid(segmentation.grid)
    close_up = segmentation.close_up()
    tissues = np.ascontiguousarray(close_up.voxels)
    found = []
    for voxels in sorted(lesions(tissues > 0).members(), key=len, reverse=True):
        mask, box = isolate(voxels, tissues.shape)
        found.append(
            _lesion(Volume(tissues[box.slices] * mask, close_up.grid.cropped(box).affine), segmentation, midline)
        )
    return Measurements(_volumes(tissues, segmentation), tuple(found))


def _volumes(tissues: np.ndarray, segmentation: Segmentation) -> dict[str, float | None]:
    return {
        region.value: _millilitres(region.mask(tissues), segmentation) if region in segmentation.regions else None
        for region in Region
    }


def _millilitres(mask: np.ndarray, segmentation: Segmentation) -> float:
    return round(int(np.count_nonzero(mask)) * segmentation.grid.voxel_mm3 / 1000, 4)


def _lesion(part: Volume, segmentation: Segmentation, midline: Midline) -> Lesion:
    mask = part.voxels > 0
    profiles = [mask.sum(tuple({0, 1, 2} - {axis})) for axis in range(3)]
    centroid = part.grid.to_world(np.array([np.average(np.arange(len(each)), weights=each) for each in profiles]))
    offset = midline.offset_mm(centroid)
    enhancing, whole = (
        diameters(Volume(region.mask(part.voxels), part.affine), segmentation.grid)
        if region in segmentation.regions
        else None
        for region in (Region.ENHANCING, Region.WHOLE)
    )
    measurable = bool(enhancing and min(enhancing.lengths_mm) >= MEASURABLE_MM and enhancing.slices >= 2)
    return Lesion(
        volume_ml=_millilitres(mask, segmentation),
        volumes_ml=_volumes(part.voxels, segmentation),
        side="midline" if abs(offset) < MIDLINE_MM else "right" if offset > 0 else "left",
        centroid_mm=tuple(centroid.round(2).tolist()),
        enhancing=enhancing,
        whole=whole,
        measurable=measurable if Region.ENHANCING in segmentation.regions else None,
    )
