"""Summaries of a cohort's scores."""

from collections.abc import Collection, Mapping

import numpy as np

from gliomask.scoring.table import Row, case_means, column, regions_in

RESAMPLES = 2000
SUMMARISED = (
    "dice",
    "hd95",
    "sensitivity",
    "specificity",
    "lesion_dice",
    "lesion_hd95",
    "surface_dice",
    "volume_error_ml",
)
SUMMARY_COLUMNS = ("group", "region", "score", "cases", "mean", "low", "high", "median", "rules")
ALL_CASES = "all cases"


def bootstrap_interval(values: Collection[float]) -> tuple[float, float]:
    """The 95% percentile interval of the mean. It is seeded, and does not depend on the order of the cases."""
    ordered, random = np.sort(list(values)), np.random.default_rng(0)
    means = [random.choice(ordered, (100, len(ordered))).mean(1) for _ in range(RESAMPLES // 100)]
    low, high = np.percentile(means, [2.5, 97.5]).tolist()
    return low, high


def by_region(rows: list[Row], score: str) -> dict[str, dict[str, float]]:
    """A score's values by case: for each region that has any, and as their `mean` if there are three or more."""
    columns = {region: column(rows, region, score) for region in regions_in(rows)}
    columns |= {"mean": case_means(rows, score)} if len(columns) > 2 else {}
    return {name: values for name, values in columns.items() if values}


def summarise(rows: list[Row], groups: Mapping[str, str] | None = None) -> list[Row]:
    """Mean, interval and median of each score and region: over all cases, then in each group."""
    cohorts = [(ALL_CASES, rows)]
    if groups:
        cohorts += [
            (name, [row for row in rows if groups[row["case"]] == name]) for name in sorted(set(groups.values()))
        ]
    return [
        {"group": name, "region": region, "score": score, "rules": rows[0]["rules"]} | _describe(list(values.values()))
        for name, members in cohorts
        for score in SUMMARISED
        for region, values in by_region(members, score).items()
    ]


def _describe(values: list[float]) -> Row:
    low, high = bootstrap_interval(values)
    numbers: Row = {"mean": np.mean(values), "low": low, "high": high, "median": np.median(values)}
    return {"cases": len(values)} | {name: round(float(value), 6) for name, value in numbers.items()}


def worst_cases(rows: list[Row], count: int = 5) -> list[tuple[str, float]]:
    """The cases with the lowest mean Dice over the regions that were assessed."""
    scores: dict[str, list[float]] = {}
    for row in rows:
        if row["dice"] is not None:
            scores.setdefault(row["case"], []).append(row["dice"])
    return sorted(((case, float(np.mean(each))) for case, each in scores.items()), key=lambda pair: pair[1])[:count]


def decimals(score: str) -> int:
    """How many of a score's decimals mean something."""
    return 1 if score.endswith(("hd95", "_ml")) else 4 if score == "specificity" else 3


def summary_tables(summary: list[Row], scores: tuple[str, ...] = SUMMARISED) -> dict[str, list[list[str]]]:
    """For each group's title, a header and a row of text for each score, with the regions as columns."""
    tables = {}
    for group in dict.fromkeys(row["group"] for row in summary):
        cells = {(row["score"], row["region"]): row for row in summary if row["group"] == group}
        regions = list(dict.fromkeys(region for _, region in cells))
        counts = [cells["dice", region]["cases"] for region in regions]
        text = "{mean:.{n}f} ({low:.{n}f} to {high:.{n}f}) {median:.{n}f}"
        header = [
            region + f", {count} cases" * (count < max(counts)) for region, count in zip(regions, counts, strict=True)
        ]
        body = [
            [score, *(text.format(**cells[score, region], n=decimals(score)) for region in regions)] for score in scores
        ]
        tables[f"{group} ({max(counts)})"] = [["", *header], *body]
    return tables
