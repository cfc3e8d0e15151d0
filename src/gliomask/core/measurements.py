"""What is measured on a label map, in the form that a result's JSON holds."""

from typing import Literal

import numpy as np
from msgspec import UNSET, Struct, UnsetType, field

from gliomask.core.location import Location

Point = tuple[float, ...]  # RAS millimetres.
Line = tuple[Point, Point]
Volumes = dict[str, float | None]  # Millilitres by structure or tissue; None where it could not be assessed.


class Cross(Struct, frozen=True):
    """Where two diameters lie."""

    axis: int  # The label file's axis that is nearest to axial,
    slice: int  # and the index along it, from 0.
    ends_mm: tuple[Line, Line]


class Target(Struct, frozen=True):
    """One focus with RANO's longest line in an axial slice, and the longest one that crosses it at right angles."""

    diameters_mm: tuple[float, float]
    diameters_at: Cross
    measurable: bool

    @property
    def product_mm2(self) -> float:
        return self.diameters_mm[0] * self.diameters_mm[1]


class Lesion(Struct, frozen=True, kw_only=True):
    volume_ml: float
    volumes_ml: Volumes
    tissues_ml: Volumes = field(default_factory=dict)
    side: Literal["left", "right", "midline"] | None
    centroid_mm: Point
    measurable: bool | None
    diameters_mm: tuple[float, float] | None  # Of its first target.
    diameters_at: Cross | None
    whole_diameters_mm: tuple[float, float] | None
    whole_diameters_at: Cross | None
    core_diameters_mm: tuple[float, float] | None = None  # Across any necrosis.
    core_diameters_at: Cross | None = None
    targets: tuple[Target, ...] = ()  # Its enhancing foci that have a nodule: the measurable first, then by product.
    location: Location | UnsetType | None = UNSET


class Measurements(Struct, frozen=True):
    """The largest lesion comes first."""

    volumes_ml: Volumes
    tissues_ml: Volumes
    lesions: tuple[Lesion, ...]


class Island(Struct, frozen=True):
    """A doubtful piece of tumour that was left out of the label map."""

    centroid_mm: Point
    volume_ml: float
    probability: float

    @property
    def radius_mm(self) -> float:
        """Of a ball of its volume."""
        return float(np.cbrt(750 * self.volume_ml / np.pi))


class Midline(Struct, frozen=True):
    """A point on the plane between the hemispheres, and its unit normal to the patient's right, in RAS millimetres."""

    point_mm: Point
    right: Point

    def offset_mm(self, point: np.ndarray) -> float:
        """How far a point lies to the right of the plane."""
        return float((point - self.point_mm) @ self.right)
