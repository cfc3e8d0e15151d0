"""The rows of `cases.csv`, of `lesions.csv` and of `measure --csv`. docs/tables.md defines every column."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import UnsetType
from msgspec.structs import asdict

from gliomask.core.label_set import BRATS
from gliomask.core.location import Location
from gliomask.core.measurements import Lesion, Measurements
from gliomask.core.mni import BRAIN_REGIONS
from gliomask.core.record import Failure, Record
from gliomask.measure.targets import sum_of_products

Row = dict[str, Any]
_REGIONS = tuple(f"{region}_ml" for region in BRATS.regions)
_TISSUES = tuple(f"{tissue}_ml" for tissue in BRATS.tissues if tissue not in BRATS.regions)
_DIAMETERS = ("longest_diameter_mm", "perpendicular_diameter_mm")
_CENTROID = tuple(f"centroid_{axis}_mm" for axis in "xyz")
_OF_ITS_CASE = ("patient", "lower_bounds", "edited", "verdict")

MAP_COLUMNS = (*_REGIONS, *_TISSUES, "lesions", "side", *_DIAMETERS, "product_mm2")
MAP_LESION_COLUMNS = (
    "lesion",
    "volume_ml",
    *_REGIONS,
    *_TISSUES,
    "side",
    *_CENTROID,
    "measurable",
    *_DIAMETERS,
    "product_mm2",
    *(f"{region}_{column}" for region in ("core", "whole") for column in _DIAMETERS),
)
LESION_COLUMNS = ("case", *MAP_LESION_COLUMNS, *_OF_ITS_CASE)
CASE_COLUMNS = (
    "case",
    "status",
    "reason",
    *_REGIONS,
    *(f"{region}_{end}_ml" for region in BRATS.regions for end in ("low", "high")),
    "lesions",
    "side",
    *_DIAMETERS,
    "review_score",
    "sequences",
    "edited",
    "model",
    "warnings",
    "patient",
    "lower_bounds",
    "verdict",
    "reviewer",
    "note",
    "product_mm2",
    *_TISSUES,
    "brain_ml",
)
ATLAS_COLUMNS = ("case", "structure", "overlap_ml", "covered_pct", "distance_mm", "atlas")


def columns(usual: Iterable[str], rows: list[Row]) -> list[str]:
    """The usual ones, and then those that only some rows have, such as a further structure's."""
    return list(dict.fromkeys([*usual, *(name for row in rows for name in row)]))


def case_row(record: Record | Failure) -> Row:
    if isinstance(record, Failure):
        return {"case": record.case, "status": "failed", "reason": record.reason}
    row: Row = {"case": record.case, "status": "ok", "brain_ml": record.brain_ml} | map_row(record)
    for name in record.volumes_ml:
        row[f"{name}_low_ml"], row[f"{name}_high_ml"] = record.volume_intervals_ml.get(name) or (None, None)
    return row | {
        "review_score": record.review_score,
        "sequences": "+".join(record.sources),
        "edited": _yes_or_no(record.label_map.edited),
        "model": record.model.name,
        "warnings": "; ".join(record.warnings),
        "patient": record.patient,
        "lower_bounds": _yes_or_no(record.volumes_are_lower_bounds),
        "verdict": record.review.verdict,
        "reviewer": record.review.reviewer,
        "note": record.review.note,
        **_place(record.location),
        **({name: _cell(value) for name, value in asdict(record.vasari).items()} if record.vasari else {}),
    }


def lesion_rows(record: Record) -> list[Row]:
    case = case_row(record)
    return [{name: case[name] for name in ("case", *_OF_ITS_CASE)} | row for row in map_lesion_rows(record)]


def atlas_rows(record: Record) -> list[Row]:
    if not record.atlas:
        return []
    shared = {"case": record.case, "atlas": Path(record.atlas.file).name}
    return [shared | {"structure": name} | asdict(each) for name, each in (record.atlas.structures or {}).items()]


def map_row(measured: Record | Measurements) -> Row:
    """What the label map alone tells. The side and the diameters are those of the largest lesion."""
    row = _volumes(measured) | {"lesions": len(measured.lesions), "product_mm2": _product(measured, measured.lesions)}
    if measured.lesions:
        row |= {"side": measured.lesions[0].side} | _diameters("", measured.lesions[0].diameters_mm)
    return row


def map_lesion_rows(measured: Record | Measurements) -> list[Row]:
    return [{"lesion": number} | _lesion_row(lesion) for number, lesion in enumerate(measured.lesions, 1)]


def _lesion_row(lesion: Lesion) -> Row:
    return {
        **_volumes(lesion),
        "volume_ml": lesion.volume_ml,
        "side": lesion.side,
        **dict(zip(_CENTROID, lesion.centroid_mm, strict=True)),
        "measurable": _yes_or_no(lesion.measurable),
        "product_mm2": _product(lesion, (lesion,)),
        **_diameters("", lesion.diameters_mm),
        **_diameters("core_", lesion.core_diameters_mm),
        **_diameters("whole_", lesion.whole_diameters_mm),
        **_place(lesion.location),
    }


def _place(location: Location | UnsetType | None) -> Row:
    if not location:
        return {}
    return {
        "main_region": location.main_region,
        **{f"mni_{axis}_mm": mm for axis, mm in zip("xyz", location.centroid_mni_mm, strict=True)},
        **{f"{name.replace(' ', '_')}_ml": location.regions_ml.get(name, 0.0) for name in BRAIN_REGIONS},
    }


def _cell(value: object) -> object:
    return _yes_or_no(value) if isinstance(value, bool) else value


def _volumes(measured: Record | Measurements | Lesion) -> Row:
    return {f"{name}_ml": volume for name, volume in (measured.tissues_ml | measured.volumes_ml).items()}


def _diameters(prefix: str, lengths_mm: tuple[float, float] | None) -> Row:
    return {prefix + column: length for column, length in zip(_DIAMETERS, lengths_mm or (None, None), strict=True)}


def _product(measured: Record | Measurements | Lesion, lesions: tuple[Lesion, ...]) -> float | None:
    """Records from before there were targets have a measurable lesion, and none of them."""
    targets = [target for lesion in lesions for target in lesion.targets]
    is_known = measured.volumes_ml["enhancing"] is not None and (
        targets or not any(each.measurable for each in lesions)
    )
    return sum_of_products(targets) if is_known else None


def _yes_or_no(value: bool | None) -> str | None:
    return None if value is None else "yes" if value else "no"
