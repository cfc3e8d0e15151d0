"""`index.html`: a cohort as one sortable table."""

from collections.abc import Mapping
from typing import Any

from gliomask.core.record import state_of
from gliomask.report.templates import render

STATES = ("failed", "check", "edited", "ok", "rejected", "corrected", "accepted")


def cohort_page(
    rows: list[dict[str, Any]], patient_pages: Mapping[str, str] | None = None, anatomy: Mapping[str, Any] | None = None
) -> str:
    """From the rows of `cases.csv`, each with whether it has a `report`. `anatomy` is the cohort's `overview`."""
    marked = in_review_order(rows)
    volumes = [name.removesuffix("_low_ml") + "_ml" for row in rows for name in row if name.endswith("_low_ml")]
    counts = {state: sum(row["state"] == state for row in marked) for state in STATES}
    return render(
        "index.html",
        rows=marked,
        counts=counts,
        anatomy=anatomy,
        has_regions=any(row.get("main_region") for row in rows),
        patient_pages=patient_pages or {},
        volumes=list(dict.fromkeys(volumes)),
    )


def in_review_order(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """With their `state`: failed cases first, then doubtful ones, each by falling review score."""
    marked = [row | {"state": _state(row)} for row in rows]
    return sorted(marked, key=lambda row: (STATES.index(row["state"]), -float(row.get("review_score") or 0)))


def _state(row: Mapping[str, Any]) -> str:
    if row["status"] == "failed":
        return "failed"
    return state_of(row.get("verdict"), row["edited"] == "yes", float(row["review_score"] or 0), bool(row["warnings"]))
