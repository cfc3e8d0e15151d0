"""What is measured on a label map."""

from dataclasses import dataclass
from typing import Literal

Point = tuple[float, ...]  # RAS millimetres.
Line = tuple[Point, Point]


@dataclass(frozen=True)
class Diameters:
    """RANO's longest line in one axial slice, and the longest one perpendicular to it."""

    lengths_mm: tuple[float, float]
    axis: int  # The label file's axis that is nearest to axial,
    slice: int  # and the index along it, from 0.
    ends_mm: tuple[Line, Line]
    slices: int  # How many slices show the structure.


@dataclass(frozen=True)
class Lesion:
    volume_ml: float
    volumes_ml: dict[str, float | None]
    side: Literal["left", "right", "midline"]
    centroid_mm: Point
    enhancing: Diameters | None
    whole: Diameters | None
    measurable: bool | None


@dataclass(frozen=True)
class Measurements:
    """A volume is None where its region could not be assessed. The largest lesion comes first."""

    volumes_ml: dict[str, float | None]
    lesions: tuple[Lesion, ...]
