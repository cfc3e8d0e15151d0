"""Where a tumour lies, in the form that a result's JSON holds. docs/anatomy.md defines each key."""

from typing import Literal

from msgspec import Struct

NO_LOCATION, NO_ATLAS = "no location is given", "the atlas was left out"


class Location(Struct, frozen=True):
    centroid_mni_mm: tuple[float, ...]
    main_region: str
    regions_ml: dict[str, float]  # The largest first.


class Vasari(Struct, frozen=True, kw_only=True):
    """Proportions are percentages of the whole tumour. None stands for what the label map cannot show."""

    f1_location: str | None = None
    f2_side: Literal["left", "right", "bilateral"] | None = None
    f5_proportion_enhancing: float | None = None
    f6_proportion_ncet: float | None = None
    f7_proportion_necrosis: float | None = None
    f9_multifocal: Literal["focal", "multifocal", "multicentric"] | None = None
    f11_thickness_of_enhancing_margin: Literal["none", "thin", "thick", "solid"] | None = None
    f14_proportion_oedema: float | None = None
    f15_oedema_crosses_midline: bool | None = None
    f19_ependymal_invasion: bool | None = None
    f20_cortical_involvement: bool | None = None
    f21_deep_white_matter_invasion: bool | None = None
    f22_ncet_crosses_midline: bool | None = None
    f23_enhancing_crosses_midline: bool | None = None
    f24_satellites: bool | None = None
    enhancing_margin_mm: float | None = None
    whole_touches_ventricles: bool | None = None
    whole_crosses_midline: bool | None = None
    midline_shift_mm: float
    midline_shift_to: Literal["left", "right"] | None


class Mapped(Struct, frozen=True):
    """How the brain was mapped to the template."""

    model: str
    model_hash: str
    sha256: str  # Of the stored map.
    problem: str = ""  # Why the map cannot be trusted.


class Neighbour(Struct, frozen=True):
    """One structure of an atlas."""

    overlap_ml: float
    covered_pct: float
    distance_mm: float | None


class AtlasUsed(Struct, frozen=True):
    """`structures` is None until they are measured, and where there is no location."""

    file: str
    names_file: str | None
    sha256: str
    structures: dict[str, Neighbour] | None = None


def is_of_location(warning: str) -> bool:
    return warning.startswith((NO_LOCATION, NO_ATLAS))
