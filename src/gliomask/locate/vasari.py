"""The VASARI features that a label map and the anatomy decide. docs/anatomy.md gives each rule."""

from typing import Any

import numpy as np

from gliomask.core.components import connected_components
from gliomask.core.location import Location, Vasari
from gliomask.core.mni import BRAINSTEM, CALLOSUM, CAPSULE, PARTS
from gliomask.locate.placing import PlacedTumour

MIN_ML = 0.5  # Of a second lesion, and of tumour in the cortex, in deep white matter or across the midline.
MIN_FOCUS_ML = 0.1  # Of a core, of enhancement, and of a satellite.
MIN_CONTACT_ML = 0.03
ACROSS_MM = 4.0  # The midline is not known more closely than this.
BILATERAL_SHARE = 1 / 3
THICK_MM = 3.0
SOLID_SHARE = 0.05  # With less necrosis than this, an enhancing mass has no rim.
MIN_SHIFT_MM = 2.0  # A smaller shift is given no direction.
_DEEP_WHITE = [PARTS.index(part) for part in (CALLOSUM, CAPSULE, BRAINSTEM)]


def vasari_of(tumour: PlacedTumour | None, location: Location | None, shift_mm: float) -> Vasari:
    features: dict[str, Any] = {
        "midline_shift_mm": round(abs(shift_mm), 1),
        "midline_shift_to": None if abs(shift_mm) < MIN_SHIFT_MM else "right" if shift_mm > 0 else "left",
    }
    if tumour and location:
        assessed, across = set(tumour.segmentation.regions), _across(tumour, shift_mm)
        features |= _of_place(tumour, location)
        if not assessed <= {"core", "enhancing"}:
            features |= _of_whole(tumour, across)
        if "enhancing" in assessed:
            features |= _of_tissues(tumour, across)
    return Vasari(**features)


def _of_place(tumour: PlacedTumour, location: Location) -> dict[str, Any]:
    right = np.mean(tumour.regions % 2)
    dominant, *others = tumour.lesion_locations
    elsewhere = [each.main_region != dominant.main_region for each in others if sum(each.regions_ml.values()) >= MIN_ML]
    return {
        "f1_location": location.main_region.partition(" ")[2],
        "f2_side": "bilateral" if min(right, 1 - right) >= BILATERAL_SHARE else "right" if right > 0.5 else "left",
        "f9_multifocal": "multicentric" if any(elsewhere) else "multifocal" if elsewhere else "focal",
    }


def _of_whole(tumour: PlacedTumour, across: np.ndarray) -> dict[str, Any]:
    return {
        "whole_touches_ventricles": tumour.millilitres(tumour.at_ventricles) >= MIN_CONTACT_ML,
        "whole_crosses_midline": tumour.millilitres(across) >= MIN_ML,
    }


def _of_tissues(tumour: PlacedTumour, across: np.ndarray) -> dict[str, Any]:
    """What needs enhancement to be known, then the core as well, and then the whole tumour too."""
    label_set, assessed = tumour.segmentation.label_set, tumour.segmentation.regions
    enhancing = label_set.mask("enhancing", tumour.tissues)
    core = label_set.mask("core", tumour.tissues) if "core" in assessed else enhancing

    def crosses(chosen: np.ndarray) -> bool:
        return tumour.millilitres(chosen & across) >= MIN_ML

    def percent(chosen: np.ndarray) -> float | None:
        return round(100 * float(chosen.mean()), 1) if "whole" in assessed else None

    features = {
        "f5_proportion_enhancing": percent(tumour.of(enhancing)),
        "f23_enhancing_crosses_midline": crosses(tumour.of(enhancing)),
        "f24_satellites": _has_satellites(tumour, core, enhancing),
    }
    if "core" not in assessed:
        return features
    necrosis = tumour.of(_necrosis(tumour, core & ~enhancing, enhancing))
    # A glioma without a core does not enhance: it is all tumour, and not all oedema.
    solid = tumour.of(core) | (tumour.millilitres(core) < MIN_FOCUS_ML)
    ncet = solid & ~necrosis & ~tumour.of(enhancing)
    return features | {
        "f6_proportion_ncet": percent(ncet),
        "f7_proportion_necrosis": percent(necrosis),
        "f14_proportion_oedema": percent(~solid),
        "f15_oedema_crosses_midline": crosses(~solid) if "whole" in assessed else None,
        "f19_ependymal_invasion": tumour.millilitres(solid & tumour.at_ventricles) >= MIN_CONTACT_ML,
        "f20_cortical_involvement": tumour.millilitres(solid & tumour.in_cortex) >= MIN_ML,
        "f21_deep_white_matter_invasion": tumour.millilitres(solid & np.isin(tumour.regions // 2, _DEEP_WHITE))
        >= MIN_ML,
        "f22_ncet_crosses_midline": crosses(ncet),
        **_margin(tumour, enhancing, necrosis),
    }


def _across(tumour: PlacedTumour, shift_mm: float) -> np.ndarray:
    """Well beyond the midline, seen from the side that holds most of the voxel's own lesion.

    The network reads a shift short, so a lesion that pushes the midline before it must reach further.
    """
    sides = np.where(np.bincount(tumour.lesions, np.sign(tumour.aside_mm)) > 0, 1, -1)
    beyond_mm = ACROSS_MM + np.maximum(-sides * shift_mm, 0) / 2
    return tumour.aside_mm * sides[tumour.lesions] < -beyond_mm[tumour.lesions]


def _necrosis(tumour: PlacedTumour, rest: np.ndarray, enhancing: np.ndarray) -> np.ndarray:
    """BraTS has one label for both necrosis and non-enhancing tumour. Necrosis borders mostly on enhancement."""
    tissues = tumour.segmentation.label_set.tissues
    if "non_enhancing" in tissues:
        return rest & (tumour.tissues != tissues["non_enhancing"])
    parts = connected_components(rest)
    inner, whole = (
        np.bincount(parts.owners, _faces_mm2(tumour, parts.voxels, beyond), parts.count)
        for beyond in (enhancing, ~rest)
    )
    return parts.mask(inner > whole / 2)


def _margin(tumour: PlacedTumour, enhancing: np.ndarray, necrosis: np.ndarray) -> dict[str, Any]:
    """A shell is as thick as its volume over the mean of its two surfaces."""
    name, volume_ml = "f11_thickness_of_enhancing_margin", tumour.millilitres(enhancing)
    if volume_ml < MIN_FOCUS_ML:
        return {name: "none"}
    if tumour.millilitres(necrosis) < SOLID_SHARE * volume_ml:
        return {name: "solid"}
    # The faces of voxels add up to half as much again as a smooth surface that runs in all directions.
    area_mm2 = _faces_mm2(tumour, np.flatnonzero(enhancing), ~enhancing).sum() / 1.5
    thickness = round(float(2000 * volume_ml / area_mm2), 1)
    return {name: "thick" if thickness >= THICK_MM else "thin", "enhancing_margin_mm": thickness}


def _faces_mm2(tumour: PlacedTumour, voxels: np.ndarray, beyond: np.ndarray) -> np.ndarray:
    """For each of these flat indices, the area on which it borders on a mask. The array has a margin around them."""
    strides, area = (beyond[0].size, beyond.shape[2], 1), np.zeros(len(voxels))
    for stride, face_mm2 in zip(strides, tumour.grid.voxel_mm3 / tumour.grid.spacing_mm, strict=True):
        area += face_mm2 * np.add(beyond.take(voxels - stride), beyond.take(voxels + stride), dtype=np.uint8)
    return area


def _has_satellites(tumour: PlacedTumour, core: np.ndarray, enhancing: np.ndarray) -> bool:
    """More than one enhancing mass in the dominant lesion. A rim's pieces are one mass through the core within."""
    dominant = np.zeros(core.shape, bool)
    dominant.put(tumour.voxels[tumour.lesions == 0], True)
    masses_ml = connected_components(core & dominant).totals(enhancing) * tumour.voxel_ml
    return bool(np.count_nonzero(masses_ml >= MIN_FOCUS_ML) > 1)
