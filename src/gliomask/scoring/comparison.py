"""Methods side by side on the same cases."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from gliomask.core.errors import GliomaskError, some
from gliomask.io.tables import format_table
from gliomask.scoring.scores import SCORE_NAMES
from gliomask.scoring.statistics import bootstrap_interval, by_region, decimals
from gliomask.scoring.table import Row

COLUMNS = (
    "score",
    "region",
    "method",
    "cases",
    "mean",
    "baseline",
    "baseline_mean",
    "difference",
    "low",
    "high",
    "p",
    "p_holm",
    "rules",
)
DEFAULT_SCORES = ("dice", "hd95", "lesion_dice", "lesion_hd95")


@dataclass(frozen=True)
class Comparison:
    """What `compare` returns.

    Attributes:
        rows: One for each score, region and method other than the first, which is the baseline.
    """

    rows: list[Row]

    def to_csv(self) -> str:
        """Format the rows for a program.

        Returns:
            CSV text.
        """
        return format_table(COLUMNS, self.rows)

    def to_markdown(self) -> str:
        """Format the rows for a reader.

        Returns:
            A Markdown table, with a note on the tests.
        """
        lines = [
            "| Score | Region | Method | Cases | Mean | Baseline | Difference (95% interval) | p | p, Holm |",
            "|---|---|---|---:|---:|---:|---:|---:|---:|",
        ]
        for row in self.rows:
            digits = decimals(row["score"])
            mean, baseline = (f"{row[key]:.{digits}f}" for key in ("mean", "baseline_mean"))
            difference = "{:+.{n}f} ({:+.{n}f} to {:+.{n}f})".format(
                row["difference"], row["low"], row["high"], n=digits
            )
            cells = [row["score"], row["region"], _as_text(row["method"]), row["cases"], mean, baseline, difference]
            lines.append("| " + " | ".join(map(str, cells)) + f" | {row['p']:.2g} | {row['p_holm']:.2g} |")
        note = (
            f"Baseline: {_as_text(self.rows[0]['baseline'])}. Rules: "
            f"{self.rows[0]['rules'] or 'not stated'}. Differences are paired, "
            "with bootstrap intervals. Two-sided Wilcoxon signed-rank tests, Holm-corrected over all "
            f"{len(self.rows)} rows."
        )
        return "\n".join([*lines, "", note, ""])


def compare_methods(methods: Mapping[str, list[Row]], scores: tuple[str, ...] = ()) -> Comparison:
    """Compare each method's scores with the first's. By default: Dice and HD95, plain and lesion-wise."""
    if len(methods) < 2:
        raise GliomaskError("a comparison needs the scores of two or more methods")
    if unknown := [score for score in scores if score not in SCORE_NAMES]:
        raise GliomaskError(f"unknown score {unknown[0]!r}; choose from {', '.join(SCORE_NAMES)}")
    (baseline, base), *others = methods.items()
    for name, rows in others:
        if odd := sorted({row["case"] for row in rows} ^ {row["case"] for row in base}):
            raise GliomaskError(f"{name} and {baseline} were not scored on the same cases: {some(odd)}")
    rules = {row["rules"] for rows in methods.values() for row in rows} - {""}
    if len(rules) > 1:
        raise GliomaskError(f"the scores follow different rules ({', '.join(sorted(rules))}); evaluate them alike")
    if "surface_dice" in scores and len({row.get("tolerance_mm") for rows in methods.values() for row in rows}) > 1:
        raise GliomaskError("the surface Dice scores have different tolerances; evaluate them alike")
    table: list[Row] = [
        {"score": score, "region": region, "method": name, "baseline": baseline, "rules": "".join(rules)}
        | _paired(values, theirs)
        for score in scores or DEFAULT_SCORES
        for region, theirs in by_region(base, score).items()
        for name, rows in others
        if (values := by_region(rows, score).get(region, {})).keys() & theirs.keys()
    ]
    if not table:
        raise GliomaskError(f"the files share none of the scores {', '.join(scores or DEFAULT_SCORES)}")
    return Comparison([row | {"p_holm": p} for row, p in zip(table, holm([row["p"] for row in table]), strict=True)])


def holm(p_values: list[float]) -> list[float]:
    """Holm's step-down correction."""
    order, corrected = np.argsort(p_values), np.empty(len(p_values))
    corrected[order] = np.minimum(1, np.maximum.accumulate(np.sort(p_values) * np.arange(len(p_values), 0, -1)))
    return list(corrected.tolist())


def _paired(values: dict[str, float], baseline: dict[str, float]) -> Row:
    from scipy.stats import wilcoxon

    ours, theirs = np.array([(values[case], baseline[case]) for case in sorted(values.keys() & baseline.keys())]).T
    differences = (ours - theirs).round(9)  # So that equal differences tie exactly.
    low, high = bootstrap_interval(differences)
    changed = differences[differences != 0]
    numbers = {
        "mean": ours.mean(),
        "baseline_mean": theirs.mean(),
        "difference": differences.mean(),
        "low": low,
        "high": high,
    }
    p = float(wilcoxon(changed).pvalue) if len(changed) else 1.0
    return {"cases": len(ours), "p": p} | {name: round(float(value), 6) for name, value in numbers.items()}


def _as_text(text: str) -> str:
    """Text that Markdown shows as it is."""
    return "".join(f"\\{letter}" if letter in "\\`*[]<>|&~" else letter for letter in " ".join(text.split()))
