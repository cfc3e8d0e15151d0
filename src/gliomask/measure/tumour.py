"""Measuring a label map: its structures, and each of its lesions."""

import numpy as np

from gliomask.core.box import Box
from gliomask.core.components import isolate, lesions
from gliomask.core.label_set import BRATS, LabelSet
from gliomask.core.measurements import Lesion, Measurements, Midline, Target, Volumes
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Volume
from gliomask.measure.targets import target_of, targets_in

MIDLINE_MM = 3  # A centroid this close to the midline is on neither side.


def measure_segmentation(segmentation: Segmentation, midline: Midline | None = None) -> Measurements:
    """Lesions are the parts of what lies in any region, so a cavity is in none. Without a midline they have no side."""
    close_up = segmentation.close_up()
    tissues = np.ascontiguousarray(close_up.voxels)
    found = []
    for voxels in lesions_in(tissues, segmentation.label_set, close_up.spacing_mm):
        mask, box = isolate(voxels, tissues.shape)
        found.append(
            _lesion(Volume(tissues[box.slices] * mask, close_up.grid.cropped(box).affine), segmentation, midline)
        )
    return Measurements(volumes_of(tissues, segmentation), _tissue_volumes(tissues, segmentation), tuple(found))


def lesions_in(tissues: np.ndarray, label_set: LabelSet, spacing_mm: np.ndarray) -> list[np.ndarray]:
    """The flat indices of each lesion, the largest first."""
    return sorted(lesions(label_set.tumour(tissues), spacing_mm).members(), key=len, reverse=True)


def volumes_of(tissues: np.ndarray, segmentation: Segmentation) -> Volumes:
    """The three regions of BraTS are always among the keys, so that results of any label set share their columns."""
    label_set = segmentation.label_set
    assessed = {name: _millilitres(label_set.mask(name, tissues), segmentation) for name in segmentation.regions}
    return {name: assessed.get(name) for name in (*BRATS.regions, *label_set.structures)}


def _tissue_volumes(tissues: np.ndarray, segmentation: Segmentation) -> Volumes:
    """A tissue is known only where the assessed structures tell it from every other, and from healthy brain.

    One that shares its name with a larger region is called `<name>_tissue`, so that each name has one meaning.
    """
    label_set, structures = segmentation.label_set, segmentation.label_set.structures
    inside = {each: {name for name in segmentation.regions if each in structures[name]} for each in label_set.tissues}
    known = [each for each, names in inside.items() if names and list(inside.values()).count(names) == 1]
    return {
        tissue + "_tissue" * (structures.get(tissue, (tissue,)) != (tissue,)): (
            _millilitres(tissues == value, segmentation) if tissue in known else None
        )
        for tissue, value in label_set.tissues.items()
    }


def _millilitres(mask: np.ndarray, segmentation: Segmentation) -> float:
    return round(int(np.count_nonzero(mask)) * segmentation.grid.voxel_mm3 / 1000, 4)


def _lesion(part: Volume, segmentation: Segmentation, midline: Midline | None) -> Lesion:
    mask, label_set = part.voxels > 0, segmentation.label_set
    profiles = [mask.sum(tuple({0, 1, 2} - {axis})) for axis in range(3)]
    centroid = part.grid.to_world(np.array([np.average(np.arange(len(each)), weights=each) for each in profiles]))
    offset = midline.offset_mm(centroid) if midline else None
    masks = {name: label_set.mask(name, part.voxels) for name in BRATS.regions if name in segmentation.regions}
    targets = targets_in(Volume(masks["enhancing"], part.affine), segmentation.grid) if "enhancing" in masks else []
    enhancing = targets[0] if targets else None
    whole, core = (_across(masks.get(name), part, segmentation) for name in ("whole", "core"))
    return Lesion(
        volume_ml=_millilitres(mask, segmentation),
        volumes_ml=volumes_of(part.voxels, segmentation),
        tissues_ml=_tissue_volumes(part.voxels, segmentation),
        side=None if offset is None else "midline" if abs(offset) < MIDLINE_MM else "right" if offset > 0 else "left",
        centroid_mm=tuple(centroid.round(2).tolist()),
        measurable=any(target.measurable for target in targets) if "enhancing" in masks else None,
        diameters_mm=enhancing.diameters_mm if enhancing else None,
        diameters_at=enhancing.diameters_at if enhancing else None,
        whole_diameters_mm=whole.diameters_mm if whole else None,
        whole_diameters_at=whole.diameters_at if whole else None,
        core_diameters_mm=core.diameters_mm if core else None,
        core_diameters_at=core.diameters_at if core else None,
        targets=tuple(targets),
    )


def _across(mask: np.ndarray | None, part: Volume, segmentation: Segmentation) -> Target | None:
    if mask is None or not mask.any():
        return None
    return target_of(Volume(mask, part.affine).cropped(Box.around(mask)), segmentation.grid)
