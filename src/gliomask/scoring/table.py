"""Scores as a table with a row for each case and region."""

import math
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from gliomask.core.anatomy import Region
from gliomask.core.errors import GliomaskError
from gliomask.io.tables import read_table
from gliomask.scoring.scores import SCORE_NAMES, Rules, Scores

Row = dict[str, Any]
COLUMNS = ("case", "region", *SCORE_NAMES, "rules", "tolerance_mm")
_REGIONS = {"wt": "whole", "tc": "core", "et": "enhancing"} | {region.value: region.value for region in Region}


def score_rows(case: str, scores: dict[Region, Scores | None], rules: Rules) -> list[Row]:
    """A region that was not assessed keeps its row, with no scores."""
    return [
        {"case": case, "region": region.value}
        | ({name: round(value, 7) for name, value in asdict(each).items()} if each else dict.fromkeys(SCORE_NAMES))
        | {"rules": rules.name, "tolerance_mm": rules.tolerance_mm}
        for region, each in scores.items()
    ]


def column(rows: list[Row], region: Region, score: str) -> dict[str, float]:
    """One score of one region, for each case that has it."""
    return {row["case"]: row[score] for row in rows if row["region"] == region and row.get(score) is not None}


def case_means(rows: list[Row], score: str) -> dict[str, float]:
    """Each case's mean of a score over the three regions, for the cases that have all three."""
    first, *others = (column(rows, region, score) for region in Region)
    return {
        case: (first[case] + sum(each[case] for each in others)) / 3
        for case in first
        if all(case in each for each in others)
    }


def mean_by_region(rows: list[Row], score: str) -> dict[str, float]:
    columns = {region.value: list(column(rows, region, score).values()) for region in Region}
    return {region: round(float(np.mean(values)), 4) for region, values in columns.items() if values}


def read_scores(path: Path) -> list[Row]:
    """A `scores.csv`, or the folder that holds one."""
    path = path / "scores.csv" if path.is_dir() else path
    rows: dict[tuple[str, str], Row] = {}
    for cells in read_table(path, ("case", "region")):
        region = _REGIONS.get(cells["region"].lower())
        if region is None:
            raise GliomaskError(
                f"{path}: the row {cells['case']!r} has the region {cells['region']!r}; expected {', '.join(Region)}"
            )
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
