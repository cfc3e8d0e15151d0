"""Every score of one case."""

from dataclasses import dataclass, fields, replace
from typing import Any, Literal, get_args

import numpy as np

from gliomask.core.box import Box
from gliomask.core.components import isolate
from gliomask.core.errors import GliomaskError
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid
from gliomask.scoring.lesions import match_lesions
from gliomask.scoring.overlap import Overlap
from gliomask.scoring.surface import Spacing, Surface, all_distances, directed

RulesName = Literal["brats2023", "brats2022"]
WORST_HD95 = {"brats2023": 374.0, "brats2022": 373.13}  # About the diagonal of a BraTS grid, in mm.


@dataclass(frozen=True)
class Rules:
    """`brats2022` differs in `hd95` alone: it pools both directions, over border voxels."""

    name: RulesName = "brats2023"
    tolerance_mm: float = 1.0  # Of the surface Dice.

    def __post_init__(self) -> None:
        if self.name not in get_args(RulesName):
            raise GliomaskError(f"unknown rules {self.name!r}; choose from {', '.join(get_args(RulesName))}")
        if not 0 <= self.tolerance_mm < np.inf:
            raise GliomaskError(f"the tolerance must be 0 mm or more, not {self.tolerance_mm}")


@dataclass(frozen=True)
class Scores:
    """One region of one case."""

    dice: float
    hd95: float
    sensitivity: float
    specificity: float
    lesion_dice: float
    lesion_hd95: float
    surface_dice: float
    volume_ml: float
    truth_volume_ml: float
    volume_error_ml: float
    lesions_found: int
    lesions_missed: int
    lesions_false: int


DEFAULT_RULES = Rules()
SCORE_NAMES = tuple(field.name for field in fields(Scores))


def score_case(
    prediction: Segmentation, truth: Segmentation, rules: Rules = DEFAULT_RULES, missed: bool = False
) -> dict[str, Scores | None]:
    """The scores of either side's regions, and of the other structures that both have; None where one is not assessed.

    A `missed` case, for which nothing was predicted, gets the worst scores even where the truth is empty.
    """
    predicted, true = paired_tissues(prediction, truth)
    ours, theirs = prediction.label_set, truth.label_set
    scores = {
        region: _score(ours.mask(region, predicted), theirs.mask(region, true), truth.grid, rules)
        if region in prediction.regions and region in truth.regions
        else None
        for region in dict.fromkeys(
            [*theirs.regions, *ours.regions, *(each for each in theirs.structures if each in ours.structures)]
        )
    }
    worst: dict[str, Any] = dict.fromkeys(("dice", "sensitivity", "lesion_dice", "surface_dice"), 0.0)
    worst |= {"hd95": WORST_HD95[rules.name], "lesion_hd95": WORST_HD95["brats2023"]}
    return {region: replace(each, **worst) if each and missed else each for region, each in scores.items()}


def paired_tissues(prediction: Segmentation, truth: Segmentation) -> tuple[np.ndarray, np.ndarray]:
    """Both label maps in one box of the truth's grid, with their axes reversed."""
    if not prediction.grid.oriented_like(truth.grid).matches(truth.grid):
        raise GliomaskError(
            f"its grid ({_describe(prediction.grid)}) differs in world space from the truth's "
            f"({_describe(truth.grid)}); "
            "resample it to that grid first"
        )
    prediction = prediction.on_grid(truth.grid)
    box = Box.union([prediction.box, truth.box]).padded(1)
    first, second = (box.within(each.box).reversed().cut(each.tissues.T) for each in (prediction, truth))
    return first, second


def _describe(grid: Grid) -> str:
    size = "×".join(f"{length:.3g}" for length in grid.spacing_mm)
    centre = ", ".join(f"{position:.1f}" for position in grid.corners().mean(0))
    return f"{'×'.join(map(str, grid.shape))} voxels of {size} mm around {centre}"


def _score(prediction: np.ndarray, truth: np.ndarray, grid: Grid, rules: Rules) -> Scores:
    box = Box.around(prediction | truth).padded(1)
    prediction, truth = box.cut(prediction), box.cut(truth)
    spacing = tuple(grid.spacing_mm[::-1].round(6).tolist())
    overlap, matching = Overlap.of(prediction, truth), match_lesions(prediction, truth, grid.voxel_mm3)
    worst = WORST_HD95["brats2023"]
    if overlap.predicted and overlap.true:
        parts = [(mask[part.slices], part) for mask in (prediction, truth) for part in [Box.around(mask)]]
        weighted, surface_dice = _surface_scores(parts, spacing, rules.tolerance_mm)
        hd95 = weighted if rules.name == "brats2023" else _pooled_hd95(parts, spacing)
    else:
        weighted, surface_dice = worst, overlap.dice
        hd95 = 0.0 if overlap.dice else WORST_HD95[rules.name]

    def lesion_hd95(predicted: np.ndarray, true: np.ndarray) -> float:
        if (len(predicted), len(true)) == (overlap.predicted, overlap.true):
            return weighted
        if not len(predicted):
            return worst
        return _surface_scores([isolate(voxels, truth.shape) for voxels in (predicted, true)], spacing, 0.0)[0]

    millilitres = grid.voxel_mm3 / 1000
    return Scores(
        dice=overlap.dice,
        hd95=hd95,
        sensitivity=overlap.sensitivity,
        specificity=overlap.specificity(int(np.prod(grid.shape))),
        lesion_dice=matching.dice,
        lesion_hd95=matching.average(
            [lesion_hd95(each.prediction, each.truth) for each in matching.matches], worst, 0.0
        ),
        surface_dice=surface_dice,
        volume_ml=overlap.predicted * millilitres,
        truth_volume_ml=overlap.true * millilitres,
        volume_error_ml=(overlap.predicted - overlap.true) * millilitres,
        lesions_found=matching.found,
        lesions_missed=len(matching.matches) - matching.found,
        lesions_false=matching.false,
    )


def _surface_scores(parts: list[tuple[np.ndarray, Box]], spacing: Spacing, tolerance_mm: float) -> tuple[float, float]:
    """The area-weighted HD95 and the surface Dice of two masks."""
    first, second = (Surface.of_elements(mask, box.start, spacing) for mask, box in parts)
    (there, near_there), (back, near_back) = (
        directed(first, second, tolerance_mm),
        directed(second, first, tolerance_mm),
    )
    return max(there, back), (near_there + near_back) / float(first.areas.sum() + second.areas.sum())


def _pooled_hd95(parts: list[tuple[np.ndarray, Box]], spacing: Spacing) -> float:
    first, second = (Surface.of_voxels(mask, box.start, spacing) for mask, box in parts)
    return float(np.percentile(np.concatenate([all_distances(first, second), all_distances(second, first)]), 95))
