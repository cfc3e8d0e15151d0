"""Finding what may be tumour at half the resolution, so that only its surroundings are segmented in full."""

import math
from collections.abc import Callable

import numpy as np

from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.core.components import connected_components
from gliomask.models.card import COARSE_STEP, Member
from gliomask.models.probabilities import TRACE, Prediction
from gliomask.models.tiles import window_around

# What a scout finds likely is segmented first, and then what else it suspects. One low level for both would join
# specks to the tumour, in a box of twice the size.
SCOUT_LEVELS = (0.2, 0.1)
OWN_LEVELS = (0.005,)  # A network that surveys for itself takes small lesions for plaques.
MARGIN_MM = 4
GROWTH_MM = 16
Run = Callable[[PreparedCase, Box], Prediction]  # A network on a window around a box of a case.
Survey = Callable[[], np.ndarray]  # A scout's answer, worked out when it is first asked for.


def surveyed(run: Run, case: PreparedCase, spacing_mm: float) -> np.ndarray:
    """The probability of tumour all over the brain, in voxels of this size."""
    thinned = case.thinned(spacing_mm)
    whole = Box.whole(thinned.brain.shape)
    return np.asarray(run(thinned, whole).cropped(whole).anything() * thinned.brain)


def locate_and_segment(scout: Survey | None, run: Run, case: PreparedCase, member: Member) -> Prediction:
    """Each suspect gets a window, which grows if tumour runs out of it. Where two overlap, the first counts."""
    brain, coarse_mm = Box.whole(case.brain.shape), COARSE_STEP * member.spacing_mm
    unseen = scout().copy() if scout else surveyed(run, case, coarse_mm)
    coarse, allowance, margin = Box.whole(unseen.shape), _work(brain, member), max(1, round(MARGIN_MM / coarse_mm))
    answers, has_tumour = list[Prediction](), False
    for level in SCOUT_LEVELS if scout else OWN_LEVELS:
        for suspect in _suspects(unseen > level, margin):
            box = suspect.scaled(COARSE_STEP).clipped(brain)
            while unseen[suspect.clipped(coarse).slices].max() > level:
                if (allowance := allowance - _work(box, member)) <= 0:
                    return run(case, brain)
                answer = _beyond(answers, run(case, box), case.brain)
                tumour = answer.extent(0.5)
                if (box := _with_room(answer.box, tumour, case.step_to(GROWTH_MM)).clipped(brain)) == answer.box:
                    answers.append(answer)
                    has_tumour |= not tumour.empty
                    unseen[_thinned(box).slices] = 0
    # Nobody should read "no tumour" on the word of the survey.
    return _together(answers) if has_tumour else run(case, brain)


def _suspects(mask: np.ndarray, margin: int) -> list[Box]:
    """Boxes around the islands, the largest first, with those that overlap made one."""
    islands, apart = connected_components(mask), list[Box]()
    for voxels in islands.members():
        places = np.array(np.unravel_index(voxels, islands.shape))
        box = Box.between(places.min(1), places.max(1) + 1).grown(margin)
        while met := [other for other in apart if not other.clipped(box).empty]:
            apart, box = [other for other in apart if other not in met], Box.union([box, *met])
        apart.append(box)
    return sorted(apart, key=lambda box: -math.prod(box.shape))


def _work(box: Box, member: Member) -> int:
    return math.prod(window_around(box, member).shape)


def _thinned(box: Box) -> Box:
    return Box.between(*(-(-np.array(corner) // COARSE_STEP) for corner in (box.start, box.stop)))


def _beyond(earlier: list[Prediction], answer: Prediction, brain: np.ndarray) -> Prediction:
    """What an answer says of the brain, apart from the boxes that have one already."""
    answer = answer.cropped(answer.box.clipped(Box.whole(brain.shape)))
    counts = brain[answer.box.slices].copy()
    for each in earlier:
        counts[each.box.clipped(answer.box).within(answer.box).slices] = False
    answer.keep(counts)
    return answer


def _with_room(box: Box, tumour: Box, growth: int) -> Box:
    """The box, grown on each side where the tumour comes up to it."""
    if tumour.empty:
        return box
    low, high = np.subtract(tumour.start, box.start) < 2, np.subtract(box.stop, tumour.stop) < 2
    return Box.between(box.start - growth * low, box.stop + growth * high)


def _together(answers: list[Prediction]) -> Prediction:
    """In the box that holds every trace of tumour."""
    if len(answers) == 1:
        return answers[0]
    traces = [each.cropped(box) for each in answers if not (box := each.extent(TRACE)).empty]
    whole = traces[-1].moved_to(Box.union(each.box for each in traces).grown(2))
    for each in reversed(traces[:-1]):
        whole.probabilities[:, *each.box.within(whole.box).slices] = each.probabilities
    return whole
