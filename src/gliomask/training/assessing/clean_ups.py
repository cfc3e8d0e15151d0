"""Choosing a model's clean-up on out-of-fold predictions."""

import zlib
from collections.abc import Callable
from dataclasses import replace

import msgspec
import numpy as np
import torch

from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.models.card import CleanUp
from gliomask.models.clean_up import MIN_CANDIDATE_MM3, clean_up
from gliomask.models.model import Model
from gliomask.models.normalise import ZSCORED, zscores
from gliomask.models.prediction import predict
from gliomask.scoring.lesions import match_lesions
from gliomask.scoring.overlap import Overlap
from gliomask.training.data.codes import Codes
from gliomask.training.data.examples import Example
from gliomask.training.data.loaded import LoadedCase
from gliomask.training.samples.chance import Chance
from gliomask.training.samples.lesions import grow_lesions
from gliomask.training.samples.patch import Patch

MISS_COST = (
    2.0  # A missed lesion, in false ones. A reader deletes a false one at a glance, and may never see the other.
)
# The settings within one family are tried together, with the other families' as the recipe has them.
LESIONS: list[dict[str, float]] = [
    {"min_lesion_mm3": float(size), "min_confidence": confidence}
    for size in (0, 100, 200, 300)
    for confidence in (0.0, 0.7, 0.75, 0.8, 0.85, 0.9)
]
INNER: list[list[dict[str, float]]] = [
    [{"min_core_mm3": float(size)} for size in (0, 25, 50, 100)],
    [
        {"min_enhancing_mm3": float(size), "min_enhancing_confidence": confidence}
        for size in (0, 25, 50, 100)
        for confidence in (0.0, 0.7, 0.8)
    ],
]
Merits = list[np.ndarray]  # For each family, of each of its settings.
Merit = Callable[[np.ndarray, np.ndarray], float]  # Of the tissues found, against the true ones.


def try_clean_ups(model: Model, example: Example) -> Merits:
    """One case's merit under each candidate.

    The limits on lesions are judged by the lesions that they miss and let through, with small ones drawn in, since
    cohorts hold few. Those within a lesion are judged by Dice and lesion-wise Dice.
    """
    label_set, voxel_mm3 = model.card.label_set, example.case.grid.voxel_mm3
    labelled = [name for name in label_set.structures if name not in example.unlabelled]

    def lesions_merit(*tissues: np.ndarray) -> float:
        found, truth = (np.logical_or.reduce([label_set.mask(name, each) for name in labelled]) for each in tissues)
        matching = match_lesions(found, truth, voxel_mm3)
        missed = [each for each in matching.matches if not len(each.prediction)]
        return -MISS_COST * sum(len(each.truth) * voxel_mm3 >= MIN_CANDIDATE_MM3 for each in missed) - matching.false

    def dice_merit(found: np.ndarray, truth: np.ndarray) -> float:
        pairs = [(label_set.mask(name, found), label_set.mask(name, truth)) for name in labelled]
        return float(np.mean([[Overlap.of(*pair).dice, match_lesions(*pair, voxel_mm3).dice] for pair in pairs]))

    merits = _merits(model, with_small_lesions(model, example), [LESIONS], lesions_merit)
    if example.unlabelled:
        return [*merits, *(np.zeros(len(family)) for family in INNER)]
    return merits + _merits(model, example, INNER, dice_merit)


def best_clean_up(base: CleanUp, cases: list[Merits]) -> CleanUp:
    """The best of each family; of equals, the gentlest."""
    for family, merits in zip((LESIONS, *INNER), zip(*cases, strict=True), strict=True):
        base = msgspec.structs.replace(base, **family[int(np.sum(merits, 0).argmax())])
    return base


def with_small_lesions(model: Model, example: Example) -> Example:
    """The case as z-scores, with one to three lesions of its own tissues drawn in."""
    case, coding, whole = example.case, Codes(model.card.label_set), Box.whole(example.truth.shape)
    scores = np.stack([zscores(case, each, whole, model.card.members[0].normalisation) for each in case.images])
    loaded = LoadedCase(
        torch.from_numpy(scores), coding.encode(case.brain, example.truth), np.ones(len(scores), bool), coding
    )
    if not loaded.tissues or model.card.members[0].normalisation not in ZSCORED:
        return example
    patch = Patch.cut(loaded, whole, model.card.spacing_mm)
    grow_lesions(patch, Chance(zlib.crc32(example.name.encode()), 0, 0, torch.device("cpu")))
    images = dict(zip(case.images, patch.images.numpy(), strict=True))
    return replace(
        example, case=PreparedCase(images, case.brain, case.affine), truth=coding.values[patch.codes().numpy()]
    )


def _merits(model: Model, example: Example, families: list[list[dict[str, float]]], merit: Merit) -> Merits:
    prediction, card = predict(model, example.case), model.card
    box = Box.union([prediction.box, Box.around(example.truth)])
    truth, known = box.cut(example.truth), {}

    def tried(change: dict[str, float]) -> float:
        settings = msgspec.structs.replace(card.clean_up, **change)
        tissues, removed = clean_up(prediction, tuple(card.label_set.structures), settings, example.case.grid.voxel_mm3)
        if removed not in known:
            known[removed] = merit(box.within(prediction.box).cut(tissues), truth)
        return known[removed]

    return [np.array(list(map(tried, family))) for family in families]
