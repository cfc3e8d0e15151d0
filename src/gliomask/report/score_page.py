"""An evaluation as a page, with its box plots and its Bland–Altman plot as SVG."""

from dataclasses import dataclass

import numpy as np

from gliomask.core.label_set import BRATS
from gliomask.export.palette import structure_colours
from gliomask.report.templates import render
from gliomask.scoring.scores import Rules
from gliomask.scoring.statistics import summary_tables
from gliomask.scoring.table import Row, column, regions_in

_TITLES = {
    "dice": "Dice",
    "hd95": "HD95, mm",
    "sensitivity": "Sensitivity",
    "specificity": "Specificity",
    "lesion_dice": "Lesion-wise Dice",
    "lesion_hd95": "Lesion-wise HD95, mm",
    "surface_dice": "Surface Dice",
    "volume_error_ml": "Volume error, ml",
}
_PLOTTED = {score: _TITLES[score] for score in ("dice", "lesion_dice", "hd95", "surface_dice")}


@dataclass(frozen=True)
class Axis:
    """Maps values to pixels, between round numbers."""

    ticks: list[float]
    start: float
    end: float

    @classmethod
    def covering(cls, values: list[float], start: float, end: float) -> "Axis":
        low, high = min(values), max(values)
        rough = (high - low or 1) / 5
        step = next(each for each in 10 ** np.floor(np.log10(rough)) * np.array([1, 2, 5, 10]) if each >= rough)
        first = np.floor(low / step)
        return cls((np.arange(first, max(np.ceil(high / step), first + 1) + 1) * step).round(9).tolist(), start, end)

    def __call__(self, value: float) -> float:
        return round(
            self.start + (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]) * (self.end - self.start), 1
        )


def score_page(
    summary: list[Row], worst: list[tuple[str, float]], warnings: list[str], plots: tuple[str, str], rules: Rules
) -> str:
    return render(
        "scores.html",
        titles=_TITLES,
        tables=summary_tables(summary),
        worst=worst,
        warnings=warnings,
        plots=plots,
        rules=rules,
    )


def box_plots(rows: list[Row]) -> str:
    """Quartiles, whiskers to the last case within 1.5 times their range, and the cases beyond."""
    panels = []
    for score, title in _PLOTTED.items():
        boxes = {region: _box(values) for region in regions_in(rows) if (values := column(rows, region, score))}
        every = [value for region in regions_in(rows) for value in column(rows, region, score).values()]
        panels.append(
            {"title": title, "boxes": boxes, "y": Axis.covering([0, *every] if score == "hd95" else [0, 1], 230, 30)}
        )
    return render("box_plots.svg", panels=panels, colours=structure_colours(regions_in(rows)), rules=rows[0]["rules"])


def bland_altman(rows: list[Row]) -> str:
    """Each case's volume error against its mean volume, with the bias and the 95% limits of agreement."""
    panels = []
    for region in regions_in(rows):
        predicted, true = (column(rows, region, score) for score in ("volume_ml", "truth_volume_ml"))
        if points := [(case, (predicted[case] + true[case]) / 2, predicted[case] - true[case]) for case in true]:
            errors = [point[2] for point in points]
            bias, spread = float(np.mean(errors)), 1.96 * float(np.std(errors, ddof=len(errors) > 1))
            lines = [bias - spread, bias, bias + spread]
            axes = {
                "x": Axis.covering([0, *(point[1] for point in points)], 50, 290),
                "y": Axis.covering(errors + lines, 230, 30),
            }
            panels.append({"region": region, "title": BRATS.title(region), "points": points, "lines": lines} | axes)
    return render("bland_altman.svg", panels=panels, colours=structure_colours(regions_in(rows)))


def _box(values: dict[str, float]) -> Row:
    low, median, high = np.percentile(list(values.values()), [25, 50, 75]).tolist()
    reach = 1.5 * (high - low)
    outside = {case: value for case, value in values.items() if not low - reach <= value <= high + reach}
    inside = [value for case, value in values.items() if case not in outside]
    return {"low": low, "median": median, "high": high, "min": min(inside), "max": max(inside), "outside": outside}
