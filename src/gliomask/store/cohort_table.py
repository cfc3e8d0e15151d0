"""`cases.csv`: one row for each case of an output folder."""

from typing import Any

from gliomask.core.label_set import BRATS
from gliomask.core.record import Failure, Record
from gliomask.measure.targets import sum_of_products

Row = dict[str, Any]
_COLUMNS = (
    "case",
    "status",
    "reason",
    *(f"{region}_ml" for region in BRATS.regions),
    *(f"{region}_{end}_ml" for region in BRATS.regions for end in ("low", "high")),
    "lesions",
    "side",
    "longest_diameter_mm",
    "perpendicular_diameter_mm",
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
)


def columns(rows: list[Row]) -> list[str]:
    """The usual ones, and then those of any further structure."""
    return list(dict.fromkeys([*_COLUMNS, *(name for row in rows for name in row)]))


def case_row(record: Record | Failure) -> Row:
    """The side and the diameters are those of the largest lesion."""
    if isinstance(record, Failure):
        return {"case": record.case, "status": "failed", "reason": record.reason}
    row: Row = {"case": record.case, "status": "ok", "lesions": len(record.lesions)}
    for name, volume in record.volumes_ml.items():
        row[f"{name}_ml"] = volume
        row[f"{name}_low_ml"], row[f"{name}_high_ml"] = record.volume_intervals_ml.get(name) or (None, None)
    if record.lesions:
        row["side"] = record.lesions[0].side
        row["longest_diameter_mm"], row["perpendicular_diameter_mm"] = record.lesions[0].diameters_mm or (None, None)
    targets = [target for lesion in record.lesions for target in lesion.targets]
    # Records from before there were targets have a measurable lesion, and none of them.
    if record.volumes_ml["enhancing"] is not None and (targets or not any(each.measurable for each in record.lesions)):
        row["product_mm2"] = sum_of_products(targets)
    return row | {
        "review_score": record.review_score,
        "sequences": "+".join(record.sources),
        "edited": "yes" if record.label_map.edited else "no",
        "model": record.model.name,
        "warnings": "; ".join(record.warnings),
        "patient": record.patient,
        "lower_bounds": "yes" if record.volumes_are_lower_bounds else "no",
        "verdict": record.review.verdict,
        "reviewer": record.review.reviewer,
        "note": record.review.note,
    }
