"""What is found for one patient: the rows of `visits.csv` and `lesions.csv`. Their columns are in docs/follow-up.md."""

from typing import Literal

from msgspec import Struct

FORMAT_VERSION = 1

Crossed = Literal["none", "growth", "shrinkage"]
Event = Literal["", "new", "unmarked before", "split", "merged", "gone", "unmarked"]


class Changes(Struct, frozen=True, kw_only=True):
    """In percent. None where there is nothing to compare with, or that is 0."""

    volume_from_baseline_pct: float | None = None
    volume_from_nadir_pct: float | None = None
    product_from_baseline_pct: float | None = None
    product_from_nadir_pct: float | None = None


class VisitRow(Struct, frozen=True, kw_only=True):
    """`volume_ml`, the product and the changes are those of the region `measure`."""

    patient: str
    case: str
    day: int | None
    status: Literal["ok", "failed", "left out"] = "ok"
    baseline: bool = False
    whole_ml: float | None = None
    core_ml: float | None = None
    enhancing_ml: float | None = None
    measure: str = ""
    volume_ml: float | None = None
    product_mm2: float | None = None
    changes: Changes = Changes()
    new_lesions: int | None = None
    crossed: Crossed | None = None
    crossed_by: str = ""
    edited: bool = False
    note: str = ""


class LesionRow(Struct, frozen=True, kw_only=True):
    """`related` are the lesions that it split from or merged into. Its centre is in the baseline's RAS mm."""

    patient: str
    lesion: str
    region: str
    case: str
    day: int | None
    event: Event = ""
    related: str = ""
    volume_ml: float
    longest_diameter_mm: float | None = None
    perpendicular_diameter_mm: float | None = None
    product_mm2: float | None = None
    target: bool = False
    changes: Changes = Changes()
    crossed: Crossed = "none"
    x_mm: float
    y_mm: float
    z_mm: float


class Course(Struct, frozen=True, kw_only=True):
    """One patient's visits in order, and each lesion at each of them."""

    format_version: int = FORMAT_VERSION
    patient: str
    visits: tuple[VisitRow, ...]
    lesions: tuple[LesionRow, ...] = ()
