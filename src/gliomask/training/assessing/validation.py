"""A quick score of a model on held-out cases, for any task."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from gliomask.core.box import Box
from gliomask.core.volume import Volume
from gliomask.locate.mapping import map_brain
from gliomask.models.model import Model
from gliomask.models.prediction import predict
from gliomask.prepare.brain import brain_probability
from gliomask.prepare.classifier import classify
from gliomask.prepare.resample import resample_mask
from gliomask.scoring.overlap import Overlap
from gliomask.training.data import targets
from gliomask.training.data.examples import Example


def quick_scores(model: Model, example: Example) -> dict[str, float]:
    """Dice by region without clean-up, Dice of the brain, the share of sequences told right, or anatomy's scores."""
    if model.card.task == "sequence":
        looks = classify(model, example.case)
        return {
            "accuracy": float(
                np.mean([each[filed] == max(*each.values(), 1 - sum(each.values())) for filed, each in looks.items()])
            )
        }
    if model.card.task == "anatomy":
        return _anatomy_scores(model, example)
    if model.card.task == "brain":
        found = brain_probability(model, example.case) > 0.5 if example.is_head else None
        return {} if found is None else {"brain": Overlap.of(found, example.truth).dice}
    masks = predict(model, example.case).moved_to(Box.whole(example.truth.shape)).masks()
    labelled = (name for name in masks if name not in example.unlabelled)
    return {name: Overlap.of(masks[name], model.card.label_set.mask(name, example.truth)).dice for name in labelled}


def _anatomy_scores(model: Model, example: Example) -> dict[str, float]:
    """The mean distance from the target's coordinates, and the Dice of the ventricles."""
    found, case = map_brain(model, example.full or example.case), example.case
    places = found.to_mni(case.grid.to_world(np.argwhere(case.brain)))
    distances = np.linalg.norm(places - example.truth[:3, case.brain].T, axis=1)
    ventricles = resample_mask(Volume(found.ventricles, found.grid.affine), case.grid)
    overlap = Overlap.of(ventricles, example.truth[targets.VENTRICLES] > 0.5)
    return {"distance_mm": float(distances.mean()), "ventricles": overlap.dice}


def mean_scores(rows: Iterable[dict[str, float]]) -> dict[str, float]:
    columns = defaultdict(list)
    for row in rows:
        for name, value in row.items():
            columns[name].append(value)
    return {name: float(np.mean(values)) for name, values in columns.items()}
