"""What cross-validation decides about a tumour model: its clean-up, its subsets, and its intervals."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from gliomask.core.anatomy import Region, Sequence, subset_name, subsets
from gliomask.core.box import Box
from gliomask.models.card import Card, CleanUp, Subset
from gliomask.models.clean_up import clean_up
from gliomask.models.model import Model
from gliomask.models.prediction import predict
from gliomask.models.uncertainty import Doubt, interval_factor
from gliomask.scoring.lesions import match_lesions
from gliomask.scoring.overlap import Overlap
from gliomask.training.examples import Example

MAX_DICE_LOSS = 0.10  # A subset assesses a region only if it does about as well as all the sequences.
# The settings within one family are tried together, with the other families' as the recipe has them.
FAMILIES: list[list[dict[str, float]]] = [
    [
        {"min_lesion_mm3": float(size), "min_confidence": confidence}
        for size in (0, 100, 250, 500)
        for confidence in (0.0, 0.7, 0.8, 0.9)
    ],
    [{"min_core_mm3": float(size)} for size in (0, 25, 50, 100)],
    [
        {"min_enhancing_mm3": float(size), "min_enhancing_confidence": confidence}
        for size in (0, 25, 50, 100)
        for confidence in (0.0, 0.7, 0.8)
    ],
]
Trial = tuple[float, Doubt, float]  # One region of one case: its Dice, the network's doubt, and the true volume.


def try_clean_ups(model: Model, example: Example) -> dict[CleanUp, float]:
    """One case's mean of Dice and lesion-wise Dice under each candidate."""
    prediction, voxel_mm3 = predict(model, example.case), example.case.grid.voxel_mm3
    box = Box.union([prediction.box, Box.around(example.truth)])
    truth, known, merits = box.cut(example.truth), {}, {}
    for change in (change for family in FAMILIES for change in family):
        settings = replace(model.card.clean_up, **change)
        tissues, removed = clean_up(prediction, tuple(Region), settings, voxel_mm3)
        if removed not in known:
            pairs = [(region.mask(box.within(prediction.box).cut(tissues)), region.mask(truth)) for region in Region]
            known[removed] = float(
                np.mean([[Overlap.of(*pair).dice, match_lesions(*pair, voxel_mm3).dice] for pair in pairs])
            )
        merits[settings] = known[removed]
    return merits


def best_clean_up(base: CleanUp, cases: list[dict[CleanUp, float]]) -> CleanUp:
    """The best of each family; of equals, the gentlest."""
    best = base
    for family in FAMILIES:
        best = replace(best, **max(family, key=lambda change: sum(case[replace(base, **change)] for case in cases)))
    return best


def try_subsets(model: Model, example: Example) -> dict[tuple[str, Region], Trial]:
    """One case with each subset of sequences that the model takes."""
    trials, voxel_mm3 = {}, example.case.grid.voxel_mm3
    for sequences in subsets(model.card.sequences):
        if (name := subset_name(sequences)) in model.card.subsets:
            prediction = predict(model, example.case.only(sequences))
            tissues, _ = clean_up(prediction, tuple(Region), model.card.clean_up, voxel_mm3)
            for region, probability in zip(Region, prediction.regions(), strict=True):
                mask, truth = region.mask(tissues), region.mask(example.truth)
                shared = Overlap.of(mask, prediction.box.cut(truth))
                overlap = replace(shared, true=int(np.count_nonzero(truth)))
                trials[name, region] = (
                    overlap.dice,
                    Doubt.of(probability, mask, voxel_mm3),
                    overlap.true * voxel_mm3 / 1000,
                )
    return trials


def calibrated_subsets(card: Card, cases: Iterable[dict[tuple[str, Region], Trial]]) -> dict[str, Subset]:
    """Each subset with its Dice, the regions it can assess, and their intervals."""
    columns = defaultdict(list)
    for case in cases:
        for key, trial in case.items():
            columns[key].append(trial)
    dice = {key: round(float(np.mean([trial[0] for trial in trials])), 4) for key, trials in columns.items()}
    full, calibrated = subset_name(card.sequences), {}
    for name in card.subsets:
        # Whatever a network guesses, only T1c shows enhancement, and the core is told by it.
        possible = tuple(Region) if Sequence.T1C in name.split("+") else (Region.WHOLE,)
        regions = tuple(region for region in possible if dice[name, region] >= dice[full, region] - MAX_DICE_LOSS)
        factors = {
            region: interval_factor(
                [trial[1] for trial in columns[name, region]], [trial[2] for trial in columns[name, region]]
            )
            for region in regions
        }
        calibrated[name] = Subset(
            regions,
            {region: dice[name, region] for region in Region},
            {region: factor for region, factor in factors.items() if factor is not None},
        )
    return calibrated
