"""A quick score of a model on held-out cases, for any task."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from gliomask.core.box import Box
from gliomask.models.model import Model
from gliomask.models.prediction import predict
from gliomask.prepare.brain import brain_probability
from gliomask.prepare.classifier import classify
from gliomask.scoring.overlap import Overlap
from gliomask.training.data.examples import Example


def quick_scores(model: Model, example: Example) -> dict[str, float]:
    """Dice by region without clean-up, Dice of the brain, or the share of sequences told right."""
    if model.card.task == "sequence":
        looks = classify(model, example.case)
        return {
            "accuracy": float(
                np.mean([each[filed] == max(*each.values(), 1 - sum(each.values())) for filed, each in looks.items()])
            )
        }
    if model.card.task == "brain":
        found = brain_probability(model, example.case) > 0.5 if example.is_head else None
        return {} if found is None else {"brain": Overlap.of(found, example.truth).dice}
    masks = predict(model, example.case).moved_to(Box.whole(example.truth.shape)).masks()
    labelled = (name for name in masks if name not in example.unlabelled)
    return {name: Overlap.of(masks[name], model.card.label_set.mask(name, example.truth)).dice for name in labelled}


def mean_scores(rows: Iterable[dict[str, float]]) -> dict[str, float]:
    columns = defaultdict(list)
    for row in rows:
        for name, value in row.items():
            columns[name].append(value)
    return {name: float(np.mean(values)) for name, values in columns.items()}
