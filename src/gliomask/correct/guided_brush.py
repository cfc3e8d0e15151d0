"""The guided brush: a stroke pushes against the model's logits, so the new edge follows the model's own evidence.

A stroke needs only the map as it stands, not the strokes before it. So strokes chain, also across programs.
"""

import numpy as np
from numpy.typing import ArrayLike

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.components import connected_components
from gliomask.core.errors import GliomaskError
from gliomask.core.segmentation import Segmentation
from gliomask.correct.canvas import Canvas
from gliomask.correct.guide import STEPS_PER_Z, Guide

# These were chosen on training cases, with a simulated reader. The result hardly depends on them.
PUSH_PER_MM = 0.3  # In logits, for each millimetre of the radius,
SURPLUS = 1.2  # beyond this multiple of the resistance at the stroke's own point.
SOFTNESS = 2.0  # In logits. Even where the model agrees with the stroke, a voxel resists a little.
UNLIKE_Z = 2.0  # The weighted difference from the point's intensities that halves the push.
_WEIGHTS = {  # How much each sequence says about a structure; alike for any other.
    "whole": {Sequence.T2: 1, Sequence.FLAIR: 2},
    "core": {Sequence.T1: 1, Sequence.T1C: 1, Sequence.T2: 1},
    "enhancing": {Sequence.T1C: 3},
}
_NO_EVIDENCE = 3.0  # The logit against any change of a structure that the model does not know.


def brushed(
    segmentation: Segmentation, guide: Guide, point_mm: ArrayLike, tissue: str, radius_mm: float
) -> Segmentation:
    """The point becomes this tissue, and so does what joins it within the radius, as far as the evidence gives way."""
    canvas = Canvas(segmentation, tissue)
    voxel, label_set = canvas.voxel(point_mm), canvas.label_set
    box = canvas.around(voxel, radius_mm).clipped(guide.box)
    own, point = box.within(guide.box).slices, tuple(voxel - box.start)
    if Box.between(voxel, voxel + 1).clipped(box).empty or (canvas.value and not guide.brain[own][point]):
        raise GliomaskError("the point lies outside the brain, where nothing guides the brush")
    tissues = canvas.tissues(box)
    masks = {name: label_set.mask(name, tissues) for name in label_set.structures}
    wanted = {name: canvas.tissue in members for name, members in label_set.structures.items()}
    # Where the point is right already, the stroke widens what is there.
    moved = [name for name in masks if masks[name][point] != wanted[name]] or [
        name for name in masks if wanted[name] or not canvas.value
    ]
    if is_lone := bool(canvas.value) and not label_set.regions_of(canvas.tissue):
        moved = [canvas.tissue]  # A cavity takes the place of whatever is there.
    up, ahead, aside = (np.square(each / np.float32(radius_mm)) for each in canvas.offsets_mm(box, voxel))
    falling = 1 - up - ahead - aside
    changed = np.zeros(box.shape, bool)
    for name in moved:
        settled = masks[name] == wanted[name]
        giving = _giving_way(guide, own, name, wanted[name], ~settled, falling, point, radius_mm)
        bridged = giving | (settled & (falling > 0)) if settled[point] else giving
        giving = connected_components(bridged).holding(point) & ~settled
        masks[name] ^= giving
        changed |= giving
    after = (
        canvas.value
        if is_lone
        else label_set.paint({name: mask[changed] for name, mask in masks.items()}, (changed.sum(),))
    )
    tissues[changed] = after
    return canvas.with_tissues(box, tissues)


def _giving_way(
    guide: Guide,
    own: tuple[slice, ...],
    structure: str,
    adds: bool,
    is_open: np.ndarray,
    falling: np.ndarray,
    point: tuple[int, ...],
    radius_mm: float,
) -> np.ndarray:
    """The open voxels at which the stroke's push exceeds the model's resistance."""
    if structure in guide.logits:
        against = guide.logits[structure][own].astype(np.float32) * np.float32(-1 if adds else 1)
    else:
        against = np.full(is_open.shape, _NO_EVIDENCE, np.float32)
    push = falling * np.float32(PUSH_PER_MM * radius_mm + SURPLUS * _resistance(against[point]))
    giving = is_open & (push > against) & (falling > 0)  # Few voxels pass this, which spares the rest the sums below.
    if adds:
        giving &= guide.brain[own]
    weights = {each: weight for each, weight in _WEIGHTS.get(structure, {}).items() if each in guide.scores}
    near, unlike = tuple(slice(max(0, index - 1), index + 2) for index in point), np.float32(1)
    for sequence, weight in (weights or dict.fromkeys(guide.scores, 1)).items():
        scores = guide.scores[sequence][own]
        difference = (scores[giving] - np.float32(scores[near].mean())) / np.float32(STEPS_PER_Z * UNLIKE_Z)
        unlike = unlike + weight * np.square(difference)
    giving[giving.copy()] = push[giving] > _resistance(against[giving]) * unlike
    giving[point] = True
    return giving


def _resistance(logits: np.ndarray) -> np.ndarray:
    return SOFTNESS * np.log1p(np.exp(logits / SOFTNESS)) + 0.05
