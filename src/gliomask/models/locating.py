"""Finding what may be tumour at half the resolution, so that only its surroundings are segmented in full."""

import math
from collections.abc import Callable

import numpy as np

from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.core.components import connected_components
from gliomask.models.card import COARSE_STEP, Member
from gliomask.models.probabilities import TRACE, Prediction, shifted
from gliomask.models.tiles import window_around

SUSPICION = 0.05  # From here on a scout asks for a closer look.
OWN_SUSPICION = 0.005  # The same for a network that surveys for itself, and takes small lesions for plaques.
MARGIN_MM = 4
Run = Callable[[PreparedCase, Box], Prediction]  # A network on a window around a box of a case.


def locate_and_segment(scout: Run | None, run: Run, case: PreparedCase, member: Member) -> Prediction:
    """Each suspect gets a box of its own, which grows if the tumour runs out of it."""
    brain, margin = Box.whole(case.brain.shape), round(MARGIN_MM / member.spacing_mm)
    thinned = case.thinned(COARSE_STEP * member.spacing_mm)
    coarse = (scout or run)(thinned, Box.whole(thinned.brain.shape))
    suspects = _suspects(coarse, thinned.brain, SUSPICION if scout else OWN_SUSPICION)
    boxes = _apart([box.scaled(COARSE_STEP).grown(margin).clipped(brain) for box in suspects])
    answers: dict[Box, Prediction] = {}
    tumours: dict[Box, Box] = {}
    while due := [box for box in boxes if box not in answers]:
        if sum(_work(box, member) for box in due) >= _work(brain, member):
            return run(case, brain)
        for box in due:
            answers[box] = run(case, box).cropped(box)
            tumours[box] = answers[box].extent(case.brain, 0.5)
        boxes = _apart([_with_room(box, tumours[box], margin).clipped(brain) for box in boxes])
    if all(tumours[box].empty for box in boxes):  # Nobody should read "no tumour" on the word of the coarse pass.
        return run(case, brain)
    return _together([answers[box] for box in boxes if not tumours[box].empty or answers[box].anything().max() > TRACE])


def _suspects(coarse: Prediction, brain: np.ndarray, level: float) -> list[Box]:
    islands = connected_components((coarse.anything() > level) & coarse.box.cut(brain))
    places = (np.array(np.unravel_index(voxels, islands.shape)) for voxels in islands.members())
    return [shifted(Box.between(each.min(1), each.max(1) + 1), coarse.box.start) for each in places]


def _apart(boxes: list[Box]) -> list[Box]:
    """The boxes, with those that overlap made one."""
    apart: list[Box] = []
    for box in boxes:
        while met := [other for other in apart if not other.clipped(box).empty]:
            apart, box = [other for other in apart if other not in met], Box.union([box, *met])
        apart.append(box)
    return apart


def _work(box: Box, member: Member) -> int:
    return math.prod(window_around(box, member).shape)


def _with_room(box: Box, found: Box, margin: int) -> Box:
    """The box, grown on each side where the tumour found in it comes up to it."""
    if found.empty:
        return box
    low, high = np.subtract(found.start, box.start) < 2, np.subtract(box.stop, found.stop) < 2
    return Box.between(box.start - 2 * margin * low, box.stop + 2 * margin * high)


def _together(answers: list[Prediction]) -> Prediction:
    if len(answers) == 1:
        return answers[0]
    whole = answers[0].moved_to(Box.union(each.box for each in answers))
    for each in answers[1:]:
        whole.probabilities[:, *each.box.within(whole.box).slices] = each.probabilities
    return whole
