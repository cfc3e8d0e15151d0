"""Allowing for a poorer scan. The model reads thick slices, or fewer sequences, as another size of the same tumour.

How much is found by making the patient's better scan as poor, and segmenting it again.
"""

import heapq
import math
from dataclasses import replace

import numpy as np
from nibabel.affines import from_matvec

from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid, Volume
from gliomask.follow_up.change import THICK_MM, Kind
from gliomask.follow_up.visits import Examination
from gliomask.measure.targets import MAX_TARGETS, targets_in
from gliomask.pipeline.result import Result
from gliomask.pipeline.segmenter import Segmenter
from gliomask.prepare.resample import resample

Sizes = dict[str, dict[Kind, float]]  # Of each region.
Misreading = dict[str, Sizes]  # In the better scan: `good` as it is, and once it is made `poor`.
_THICKER = 1.5  # Slices that differ by less are alike.
_SAMPLE_MM = 2.0  # At most this far apart lie the samples that are averaged into a slice.


def better_visit(visit: Examination, visits: list[Examination]) -> Examination | None:
    """Of the best scans that show all that this one does and more, the last before it, or else the first.

    None for a corrected map, which is not the model's reading.
    """
    if visit.record.label_map.edited:
        return None
    better = [each for each in visits if _is_better(each, visit)]
    best = [each for each in better if not any(_is_better(other, each) for other in better)]
    earlier = [each for each in best if visits.index(each) < visits.index(visit)]
    return next(iter(earlier[-1:] or best), None)


def misreading(visit: Examination, better: Examination, result: Result, segmenter: Segmenter) -> Misreading:
    """`result` is the better visit's. It gets the other's sequences, in the very slices that those were scanned in."""
    preparation, move = result.preparation, np.linalg.inv(better.move) @ visit.move
    case, images = preparation.case, {}
    for sequence, scan in visit.head.scanned.items():
        images[sequence] = case.images[sequence]
        if _is_thicker(scan, finer := better.head.scanned[sequence]):
            image, planes = Volume(images[sequence], case.affine), _planes(scan, move, case.grid)
            images[sequence] = _in_slices(image, planes, float(finer.spacing_mm.max()))
    own = visit.segmentation.grid
    poorer = replace(
        preparation,
        sources={sequence: preparation.sources[sequence] for sequence in images},
        grid=_planes(own, move, case.grid) if _is_thicker(own, preparation.grid) else preparation.grid,
        assembly=replace(preparation.assembly, case=PreparedCase(images, case.brain, case.affine)),
    )
    return {
        "good": _sizes(result.original or result.segmentation),
        "poor": _sizes(segmenter.label(poorer).segmentation),
    }


def allowed_for(visit: Examination, better: Examination, found: Misreading) -> Examination:
    """The error is taken to shrink with a tumour, but not to grow with it: a speck tells little about a mass."""
    good, poor, own = found["good"], found["poor"], _sizes(visit.segmentation)
    factors = {
        (region, kind): 1 + (good[region][kind] - poor[region][kind]) / largest
        for region in good.keys() & poor.keys() & own.keys()
        for kind, size in own[region].items()
        if (largest := max(size, poor[region][kind]))
    }
    return replace(visit, factors=factors, judged_by=better.case)


def _is_better(visit: Examination, other: Examination) -> bool:
    own, theirs = visit.head.scanned, other.head.scanned
    if theirs.keys() - own.keys() or any(_is_thicker(own[each], theirs[each]) for each in theirs):
        return False
    return len(own) > len(theirs) or any(_is_thicker(theirs[each], own[each]) for each in theirs)


def _is_thicker(scan: Grid, other: Grid) -> bool:
    return bool(scan.spacing_mm.max() > max(THICK_MM, _THICKER * other.spacing_mm.max()))


def _planes(scan: Grid, move: np.ndarray, brain: Grid) -> Grid:
    """A scan's slices after a move, continued over a whole brain, and with that brain's pixels."""
    scales = brain.spacing_mm[0] / scan.spacing_mm
    scales[scan.spacing_mm.argmax()] = 1
    moved = Grid(scan.shape, move @ scan.affine @ from_matvec(np.diag(scales))).standardised()
    indices = moved.to_indices(brain.corners())
    return moved.cropped(Box.between(np.floor(indices.min(0)), np.ceil(indices.max(0)) + 1))


def _in_slices(image: Volume, planes: Grid, own_mm: float) -> np.ndarray:
    """The image averaged over each slice, less the blur that it has from its own slices, and interpolated back."""
    axis = int(planes.spacing_mm.argmax())
    count = math.ceil(planes.spacing_mm[axis] / _SAMPLE_MM)
    width = math.sqrt(1 - 2 * (own_mm / planes.spacing_mm[axis]) ** 2)
    shifts = (from_matvec(np.eye(3), np.eye(3)[axis] * width * ((each + 0.5) / count - 0.5)) for each in range(count))
    slices = np.mean([resample(image, Grid(planes.shape, planes.affine @ shift)) for shift in shifts], 0)
    return resample(Volume(slices, planes.affine), image.grid)


def _sizes(segmentation: Segmentation) -> Sizes:
    """Every target counts, since thick slices change which are measurable."""
    part, sizes = segmentation.close_up(), Sizes()
    for region in segmentation.regions:
        mask = Volume(segmentation.label_set.mask(region, part.voxels), part.affine)
        products = (target.product_mm2 for target in targets_in(mask, segmentation.grid))
        volume_ml = int(np.count_nonzero(mask.voxels)) * mask.grid.voxel_mm3 / 1000
        sizes[region] = {"volume": volume_ml, "product": sum(heapq.nlargest(MAX_TARGETS, products), 0.0)}
    return sizes
