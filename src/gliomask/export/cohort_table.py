"""`cases.csv`: one row for each case of an output folder."""

from gliomask.core.anatomy import Region
from gliomask.export.record import Record

COLUMNS = (
    "case",
    "status",
    "reason",
    *(f"{region}_ml" for region in Region),
    *(f"{region}_{end}_ml" for region in Region for end in ("low", "high")),
    "lesions",
    "side",
    "longest_diameter_mm",
    "perpendicular_diameter_mm",
    "review_score",
    "sequences",
    "edited",
    "model",
    "warnings",
)


def case_row(record: Record) -> Record:
    """The side and the diameters are those of the largest lesion."""
    if "reason" in record:
        return {"case": record["case"], "status": "failed", "reason": record["reason"]}
    row = {"case": record["case"], "status": "ok", "lesions": len(record["lesions"])}
    for region in Region:
        row[f"{region}_ml"] = record["volumes_ml"][region]
        row[f"{region}_low_ml"], row[f"{region}_high_ml"] = record["volume_intervals_ml"][region] or (None, None)
    if record["lesions"]:
        largest = record["lesions"][0]
        row["side"] = largest["side"]
        row["longest_diameter_mm"], row["perpendicular_diameter_mm"] = largest["diameters_mm"] or (None, None)
    return row | {
        "review_score": record["review_score"],
        "sequences": "+".join(record["sources"]),
        "edited": "yes" if record["label_map"]["edited"] else "no",
        "model": record["model"]["name"],
        "warnings": "; ".join(record["warnings"]),
    }
