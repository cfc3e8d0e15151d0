"""From a prepared case to probabilities, for every kind of tumour model."""

from dataclasses import dataclass

import numpy as np

from gliomask.core.anatomy import Region, Tissue
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.models.card import Member
from gliomask.models.model import Model, Runtime
from gliomask.models.normalise import network_input
from gliomask.models.sharpening import sharpen
from gliomask.models.slices import predict_slices

SUSPICION = 0.25  # Whole-tumour probability at which the coarse pass asks for a closer look.
MARGIN_MM = 10
TRACE = 0.02  # Below this a probability is as good as none.


@dataclass(frozen=True, eq=False)
class Prediction:
    """Probabilities inside a box of a grid; everything outside it is healthy.

    The channels are the three regions or, if `exclusive`, the four `Tissue` classes of a softmax.
    """

    box: Box
    probabilities: np.ndarray
    exclusive: bool

    def regions(self) -> np.ndarray:
        """The probabilities of whole tumour, core and enhancing tumour."""
        if not self.exclusive:
            return self.probabilities
        healthy, necrosis, _, enhancing = self.probabilities
        return np.stack([1 - healthy, necrosis + enhancing, enhancing])

    def masks(self) -> dict[Region, np.ndarray]:
        """The nested masks of the regions: by the likeliest class, or by a threshold of one half."""
        if self.exclusive:
            tissues = self.probabilities.argmax(0).astype(np.uint8)
            return {region: region.mask(tissues) for region in Region}
        whole, core, enhancing = self.probabilities > 0.5
        return {Region.WHOLE: whole | core | enhancing, Region.CORE: core | enhancing, Region.ENHANCING: enhancing}

    def moved_to(self, box: Box) -> "Prediction":
        """The same prediction held in another box."""
        healthy = [self.exclusive and tissue == Tissue.HEALTHY for tissue in range(len(self.probabilities))]
        return Prediction(box, box.within(self.box).cut(self.probabilities, healthy), self.exclusive)

    def trimmed(self, brain: np.ndarray) -> "Prediction":
        """Without what lies outside the brain, and in the smallest box that holds any trace of tumour."""
        inside = self.box.cut(brain)
        trace = self.probabilities[0] < 1 - TRACE if self.exclusive else self.probabilities.max(0) > TRACE
        tight = Box.around(trace & inside).grown(2).clipped(Box.whole(self.box.shape))
        probabilities = self.probabilities[:, *tight.slices] * inside[tight.slices]
        if self.exclusive:
            probabilities[Tissue.HEALTHY] += ~inside[tight.slices]
        box = Box.between(np.add(self.box.start, tight.start), np.add(self.box.start, tight.stop))
        return Prediction(box, probabilities, self.exclusive)


def predict(model: Model, case: PreparedCase) -> Prediction:
    """Run every member, then combine and sharpen them as the card says."""
    members = model.card.members
    if model.card.combine == "fusion":
        views = [predict_member(member, model.runtimes[member.name], case) for member in members[:-1]]
        combined = fuse(members[-1], model.runtimes[members[-1].name], views, case)
    else:
        combined = mean([predict_member(member, model.runtimes[member.name], case) for member in members])
    prediction = combined.trimmed(case.brain)
    if not prediction.exclusive:
        sharpen(prediction.probabilities, prediction.box, case, model.card.sharpening)
    return prediction


def predict_member(member: Member, runtime: Runtime, case: PreparedCase) -> Prediction:
    """One network's probabilities."""
    if member.view == "volume":
        # With a sequence missing, the coarse pass overlooks too much.
        locate = member.tiling.locate and set(member.channels) <= case.images.keys()
        return _locate_and_segment(member, runtime, case) if locate else _whole(member, runtime, case)
    box = window_around(Box.whole(case.brain.shape), member)
    probabilities = predict_slices(network_input(case, member, box), box.cut(case.brain), member, runtime)
    return Prediction(box, probabilities, member.exclusive)


def mean(predictions: list[Prediction]) -> Prediction:
    """The mean probabilities. Softmax members keep their classes unless they are mixed with others."""
    if len(predictions) == 1:
        return predictions[0]
    box = Box.union(prediction.box for prediction in predictions)
    exclusive = all(prediction.exclusive for prediction in predictions)
    moved = (prediction.moved_to(box) for prediction in predictions)
    total = sum(each.probabilities if exclusive else each.regions() for each in moved)
    return Prediction(box, np.divide(total, len(predictions)), exclusive)


def stack_views(views: list[Prediction], case: PreparedCase) -> np.ndarray:
    """The views' class probabilities on the case's grid, one after the other: a fusion network's input."""
    return np.concatenate([view.moved_to(Box.whole(case.brain.shape)).probabilities for view in views])


def fuse(member: Member, runtime: Runtime, views: list[Prediction], case: PreparedCase) -> Prediction:
    box = window_around(Box.whole(case.brain.shape), member)
    stacked = box.cut(stack_views(views, case), member.background)
    return Prediction(box, predict_slices(stacked, box.cut(case.brain), member, runtime), member.exclusive)


def window_around(box: Box, member: Member) -> Box:
    """The box, padded evenly to a size that the network takes."""
    return box.padded(member.tiling.window, member.tiling.multiple)


def _whole(member: Member, runtime: Runtime, case: PreparedCase, box: Box | None = None) -> Prediction:
    window = window_around(box or Box.whole(case.brain.shape), member)
    return Prediction(window, runtime(network_input(case, member, window)[None])[0], member.exclusive)


def _locate_and_segment(member: Member, runtime: Runtime, case: PreparedCase) -> Prediction:
    """Two passes that cost a third of one over the whole brain, and leave out most stray islands."""
    brain = Box.whole(case.brain.shape)
    coarse = _whole(member, runtime, case.thinned(2 * member.spacing_mm))
    wanted = _suspect(coarse, SUSPICION).scaled(2)
    if wanted.empty:
        return _whole(member, runtime, case)  # A tumour may be too small to show at half the resolution.
    margin = round(MARGIN_MM / member.spacing_mm)
    while True:
        fine = _whole(member, runtime, case, wanted.grown(margin).clipped(brain))
        found = _suspect(fine, 0.5)
        reach = found.grown(2).clipped(brain)
        if found.empty or reach.clipped(fine.box) == reach:
            return fine
        wanted = Box.union([wanted, found])  # The tumour runs out of the window, so look further.


def _suspect(prediction: Prediction, probability: float) -> Box:
    box = Box.around(prediction.regions()[0] > probability)
    return Box.between(np.add(box.start, prediction.box.start), np.add(box.stop, prediction.box.start))
