"""`index.html`: a cohort as one sortable table."""

from gliomask.export.record import Record
from gliomask.report.templates import render

DOUBTFUL_SCORE = 0.1  # A quarter of the default model's out-of-fold cases score higher.


def cohort_page(rows: list[Record]) -> str:
    """From the rows of `cases.csv`: failed cases first, then doubtful ones, each by falling review score."""
    marked: list[Record] = [row | {"state": _state(row)} for row in rows]
    order = ["failed", "check", "edited", "ok"]
    marked.sort(key=lambda row: (order.index(row["state"]), -(row.get("review_score") or 0)))
    return render(
        "index.html", rows=marked, counts={state: sum(row["state"] == state for row in marked) for state in order}
    )


def _state(row: Record) -> str:
    if row["status"] == "failed":
        return "failed"
    if row["edited"] == "yes":
        return "edited"
    return "check" if row["warnings"] or (row["review_score"] or 0) >= DOUBTFUL_SCORE else "ok"
