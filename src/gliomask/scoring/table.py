"""Scores as a table with a row for each case and region."""

import math
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from gliomask.core.errors import GliomaskError
from gliomask.core.label_names import usual_name
from gliomask.core.label_set import BRATS
from gliomask.io.tables import column_name, read_table
from gliomask.scoring.scores import SCORE_NAMES, Rules, Scores

Row = dict[str, Any]
COLUMNS = ("case", "region", *SCORE_NAMES, "rules", "tolerance_mm")


def score_rows(case: str, scores: dict[str, Scores | None], rules: Rules) -> list[Row]:
    """A region that was not assessed keeps its row, with no scores."""
    return [
        {"case": case, "region": str(region)}
        | ({name: round(value, 7) for name, value in asdict(each).items()} if each else dict.fromkeys(SCORE_NAMES))
        | {"rules": rules.name, "tolerance_mm": rules.tolerance_mm}
        for region, each in scores.items()
    ]


def column(rows: list[Row], region: str, score: str) -> dict[str, float]:
    """One score of one region, for each case that has it."""
    return {row["case"]: row[score] for row in rows if row["region"] == region and row.get(score) is not None}


def regions_in(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(row["region"] for row in rows))


def case_means(rows: list[Row], score: str) -> dict[str, float]:
    """Each case's mean of a score over the regions, for the cases that have them all.

    A tissue that only some cases' label sets have, such as a cavity, is left out.
    """
    cases = {row["case"] for row in rows}
    counts = Counter(row["region"] for row in rows)
    columns = [
        column(rows, region, score) for region in counts if counts[region] == len(cases) or region in BRATS.regions
    ]
    complete = [case for case in (columns[0] if columns else ()) if all(case in each for each in columns)]
    return {case: sum(each[case] for each in columns) / len(columns) for case in complete}


def mean_by_region(rows: list[Row], score: str) -> dict[str, float]:
    columns = {region: list(column(rows, region, score).values()) for region in regions_in(rows)}
    return {region: round(float(np.mean(values)), 4) for region, values in columns.items() if values}


def read_scores(path: Path) -> list[Row]:
    """A `scores.csv`, or the folder that holds one."""
    path = path / "scores.csv" if path.is_dir() else path
    rows: dict[tuple[str, str], Row] = {}
    for cells in read_table(path, ("case", "region")):
        region = _region(cells["region"])
        if not region:
            raise GliomaskError(f"{path}: the row {cells['case']!r} names no region")
        if (cells["case"], region) in rows:
            raise GliomaskError(f"{path}: lists {region} of {cells['case']} twice")
        numbers = {
            name: _number(cells[name], f"{path}: {name} of {cells['case']}")
            for name in (*SCORE_NAMES, "tolerance_mm")
            if name in cells
        }
        rows[cells["case"], region] = {
            "case": cells["case"],
            "region": region,
            "rules": cells.get("rules", "").lower(),
        } | numbers
    if not rows:
        raise GliomaskError(f"{path}: holds no scores")
    return list(rows.values())


def _region(cell: str) -> str:
    """Our name for it, however it was typed."""
    return cell and (name if (name := usual_name(cell)) in BRATS.regions else column_name(cell))


def _number(cell: str, where: str) -> float | None:
    """No score reaches the thousands, so a comma can only be a decimal one."""
    if cell.lower() in ("", "na", "n/a", "nan", "null", "none", "-"):
        return None
    try:
        value = float(cell.replace(",", ".").replace("−", "-"))
    except ValueError:
        value = math.inf
    if math.isinf(value):
        raise GliomaskError(f"{where} is {cell!r}, which is not a finite number")
    return value
