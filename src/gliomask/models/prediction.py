"""From a prepared case to probabilities, for every kind of tumour model."""

from functools import cache, partial

import numpy as np

from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.models.card import Member
from gliomask.models.locating import Survey, locate_and_segment, surveyed
from gliomask.models.model import Model
from gliomask.models.normalise import network_input
from gliomask.models.probabilities import Prediction, mean
from gliomask.models.sharpening import sharpen
from gliomask.models.slices import predict_slices
from gliomask.models.tiles import run_in_tiles, window_around


def predict(model: Model, case: PreparedCase, everywhere: bool = False) -> Prediction:
    """Run every member, then combine and sharpen them as the card says.

    `everywhere` searches the whole brain at full resolution, and keeps even the faintest probabilities.
    """
    members, survey = model.card.members, _survey(model, case)
    views = [predict_member(model, member, case, everywhere, survey) for member in members if not member.is_fusion]
    combined = _fuse(model, members[-1], views, case, everywhere) if members[-1].is_fusion else mean(views)
    prediction = combined.within(case.brain, Box.whole(case.brain.shape) if everywhere else None)
    if not prediction.exclusive:
        sharpen(prediction, case, model.card)
    return prediction


def predict_member(
    model: Model, member: Member, case: PreparedCase, everywhere: bool = False, survey: Survey | None = None
) -> Prediction:
    """One network's probabilities. Members that are given one `survey` share the scout's work."""
    locates = member.tiling.locate and not everywhere
    run = partial(_run, model, member, locates)
    # With a sequence missing, locating costs up to 0.012 in mean Dice, and now and then much of a faint tumour.
    if member.view == "volume" and locates and set(member.channels) <= case.images.keys():
        return locate_and_segment(survey or _survey(model, case), run, case, member)
    return run(case, Box.whole(case.brain.shape))


def _survey(model: Model, case: PreparedCase) -> Survey | None:
    if (scout := model.card.scout) is None:
        return None
    return cache(partial(surveyed, partial(_run, model, scout, True), case, scout.spacing_mm))


def _run(model: Model, member: Member, locates: bool, case: PreparedCase, box: Box) -> Prediction:
    window, runtime = window_around(box, member), model.runtimes[member.name]
    images = network_input(case, member, window)
    if member.view == "volume":
        probabilities = run_in_tiles(images[None], member, runtime)[0]
    else:
        probabilities = predict_slices(images, window.cut(case.brain), member, runtime, locates)
    return Prediction(window, probabilities, member.exclusive, model.card.label_set)


def stack_views(views: list[Prediction], box: Box) -> np.ndarray:
    """The views' class probabilities in a box, one after the other: a fusion network's input."""
    return np.concatenate([view.moved_to(box).probabilities for view in views])


def _fuse(model: Model, member: Member, views: list[Prediction], case: PreparedCase, everywhere: bool) -> Prediction:
    """With `tiling.locate`, only where some view has seen a trace of tumour."""
    wanted = brain = Box.whole(case.brain.shape)
    if member.tiling.locate and not everywhere:
        wanted = Box.union(view.within(case.brain).box for view in views).clipped(brain)
    box = window_around(wanted, member)
    stacked = box.within(wanted).cut(stack_views(views, wanted), member.background)
    shown = box.within(wanted).cut(case.brain[wanted.slices])
    probabilities = predict_slices(stacked, shown, member, model.runtimes[member.name])
    return Prediction(box, probabilities, member.exclusive, model.card.label_set)
