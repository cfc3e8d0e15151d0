"""What cross-validation decides about each subset of sequences: what it can assess, and how far to trust it."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace

import numpy as np

from gliomask.core.anatomy import Sequence, subset_name, subsets
from gliomask.models.card import Card, Subset
from gliomask.models.clean_up import clean_up
from gliomask.models.model import Model
from gliomask.models.prediction import predict
from gliomask.models.uncertainty import MIN_CALIBRATION_CASES, Doubt, interval_factor, is_thick
from gliomask.scoring.overlap import Overlap
from gliomask.training.cards import could_assess
from gliomask.training.data.examples import Example

MAX_DICE_LOSS = 0.10  # A subset assesses a region only if it does about as well as all the sequences.


@dataclass(frozen=True)
class Trial:
    """One structure of one case, found from one subset of its sequences."""

    subset: str
    structure: str
    dice: float
    doubt: Doubt
    true_ml: float
    thick: bool
    complete: bool  # Whether the case was tried with every subset, so that it compares them fairly.


def try_subsets(compared: Container[str], model: Model, example: Example) -> list[Trial]:
    """One case as it was scanned; if it is among the `compared` and lacks no sequence, also with each subset."""
    card, label_set, voxel_mm3, trials = model.card, model.card.label_set, example.case.grid.voxel_mm3, []
    own = tuple(each for each in card.sequences if each in example.case.images)
    truths = {name: label_set.mask(name, example.truth) for name in label_set.structures}
    complete = own == card.sequences and example.name in compared
    for sequences in subsets(own) if complete else [own]:
        if (subset := subset_name(sequences)) not in card.subsets:
            continue
        prediction = predict(model, example.case.only(sequences))
        tissues, _ = clean_up(prediction, tuple(truths), card.clean_up, voxel_mm3)
        for (name, truth), probability in zip(truths.items(), prediction.structures(), strict=True):
            if name not in example.unlabelled:
                mask = label_set.mask(name, tissues)
                overlap = replace(Overlap.of(mask, prediction.box.cut(truth)), true=int(np.count_nonzero(truth)))
                doubt, true_ml = Doubt.of(probability, mask, voxel_mm3), overlap.true * voxel_mm3 / 1000
                thick = is_thick(example.slice_mm)
                trials.append(Trial(subset, name, overlap.dice, doubt, true_ml, thick, complete))
    return trials


def calibrated_subsets(card: Card, trials: Iterable[Trial]) -> dict[str, Subset]:
    """Each subset with its Dice, the structures that it can assess, and their intervals."""
    columns: dict[tuple[str, str], list[Trial]] = defaultdict(list)
    for trial in trials:
        columns[trial.subset, trial.structure].append(trial)
    dice = {key: _mean_dice(column) for key, column in columns.items()}
    factors = {key: _factors(column) for key, column in columns.items()}
    # Where too few thick scans had a subset or a structure, they are taken to widen it as they widen the others.
    widening = max([1.0, *(thick / thin for thin, thick in factors.values() if thin and thick)])
    full, calibrated = subset_name(card.sequences), {}
    for name, earlier in card.subsets.items():
        scores = {structure: score for (subset, structure), score in dice.items() if subset == name}
        possible = (
            could_assess(tuple(map(Sequence, name.split("+"))), card.label_set) if name != full else earlier.regions
        )
        regions = tuple(
            each
            for each in possible
            if (
                scores[each] >= dice.get((full, each), 0) - MAX_DICE_LOSS if each in scores else each in earlier.regions
            )
        )
        pairs = {each: factors.get((name, each), (None, None)) for each in regions}
        usual = {each: factor for each, (thin, thick) in pairs.items() if (factor := thin or thick)}
        wider = {each: pairs[each][1] or round(factor * widening, 4) for each, factor in usual.items()}
        calibrated[name] = Subset(regions, scores, usual, wider)
    return calibrated


def widest(start: Subset, folds: Subset, own: Subset) -> Subset:
    """The regions of `start` with the Dice that decided them, and the largest of the three's interval factors.

    A model's own training cases understate its errors, so they may widen an interval and never narrow one.
    """

    def largest(tables: list[dict[str, float]]) -> dict[str, float]:
        found = {region: [table[region] for table in tables if region in table] for region in start.regions}
        return {region: max(factors) for region, factors in found.items() if factors}

    usual = largest([each.interval_factors for each in (start, folds, own)])
    thick = largest([usual, *(each.thick_interval_factors for each in (start, folds, own))])
    return Subset(start.regions, start.dice, usual, thick)


def thick_review_factor(trials: list[Trial]) -> float:
    """How much more the model's doubt understates its error in thick slices than in thin ones, other things equal."""
    shared = {(each.subset, each.structure) for each in trials if each.thick}
    groups = [
        [each for each in trials if each.thick == thick and (each.subset, each.structure) in shared] for thick in (0, 1)
    ]
    if min(map(len, groups)) < MIN_CALIBRATION_CASES:
        return 1.0
    thin, thick = (
        np.median([(1.001 - each.dice) / (1.001 - each.doubt.expected_dice) for each in group]) for group in groups
    )
    return round(float(thick / thin), 3)


def _mean_dice(column: list[Trial]) -> float:
    return round(float(np.mean([each.dice for each in [each for each in column if each.complete] or column])), 4)


def _factors(column: list[Trial]) -> tuple[float | None, float | None]:
    """For thin slices and for thick ones. With too few of either, the first is from them all."""

    def factor(group: list[Trial]) -> float | None:
        return interval_factor([each.doubt for each in group], [each.true_ml for each in group])

    thin, thick = (factor([each for each in column if each.thick == thick]) for thick in (False, True))
    return thin or factor(column), thick
