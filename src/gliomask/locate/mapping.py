"""Running the anatomy model on a case."""

import numpy as np
from nibabel.affines import from_matvec

from gliomask.core.case import PreparedCase
from gliomask.core.errors import GliomaskError
from gliomask.locate import canvas
from gliomask.locate.brain_map import STEPS_PER_MM, BrainMap
from gliomask.locate.looks import Looks
from gliomask.measure.midline import find_midline
from gliomask.models.model import Model
from gliomask.prepare.trilinear import transformed

# A typical brain in MNI space: its centre, its standard deviations across, along and up, and its long axis's pitch.
_CENTRE_MM = np.array([0, -21.6, 8.9])
_SPREAD_MM = np.array([33.9, 41.1, 31.4])
_PITCH = np.radians(6.5)
_SAMPLE_MM = 4.0
_MAX_LOOKS, _SETTLED_MM = 4, 2.2
_OVERSHOOT = 1.4  # The network corrects only a part of the first pose.


def first_pose(case: PreparedCase) -> np.ndarray:
    """From the brain's outline alone: its plane of symmetry, its long axis and its size. It is good to about 5 mm."""
    sample = case.thinned(_SAMPLE_MM)
    points = sample.grid.to_world(np.argwhere(sample.brain))
    spread, right = np.cov(points.T), np.array(find_midline(case).right)
    flat = np.eye(3) - np.outer(right, right)
    forward = np.linalg.eigh(flat @ spread @ flat)[1][:, -1]
    forward *= np.sign(forward @ [0, np.cos(_PITCH), np.sin(_PITCH)])
    axes = np.array([right, forward, np.cross(right, forward)])
    cos, sin = np.cos(_PITCH), np.sin(_PITCH)
    matrix = (
        np.array([[1, 0, 0], [0, cos, -sin], [0, sin, cos]]) * _SPREAD_MM / np.sqrt(np.diag(axes @ spread @ axes.T))
    )
    return np.asarray(from_matvec(matrix @ axes, _CENTRE_MM - matrix @ axes @ points.mean(0)))


def map_brain(model: Model, case: PreparedCase) -> BrainMap:
    """A case and its mirror image are both run as the same one of the two, so their maps mirror each other exactly."""
    if not (case := case.only(tuple(each for each in model.card.sequences if each in case.images))).images:
        raise GliomaskError(f"the anatomy model {model.card.name} reads none of these sequences")
    if _leans_left(case):
        return _mapped(model, _mirror_image(case)).mirrored()
    return _mapped(model, case)


def _mapped(model: Model, case: PreparedCase) -> BrainMap:
    """The network does best on a brain that is well posed already, so each answer gives the next look its pose.

    Every other look is at the mirror image, and the last two are averaged.
    """
    looks = Looks(model, case)
    look = looks.at(first_pose(case), mirrored=False)
    for count in range(1, _MAX_LOOKS):
        pose = look.pose + (_OVERSHOOT if count == 1 else 1) * (look.move @ look.pose - look.pose)
        earlier, look = look, looks.at(pose, mirrored=bool(count % 2))
        if look.misfit_mm < _SETTLED_MM:
            break
    mapping = np.linalg.inv(look.pose @ np.linalg.inv(earlier.pose) @ look.grid.affine) @ look.grid.affine
    before = np.stack([transformed(each, mapping, look.grid.shape) for each in earlier.warp_mm()])
    offsets_mm = look.offsets_mm + (before - look.warp_mm()) / 2
    return BrainMap(
        pose=look.pose,
        misfit_mm=look.misfit_mm,
        spacing_mm=model.card.spacing_mm,
        offsets=np.rint(offsets_mm * STEPS_PER_MM).astype(np.int16),
        **look.images(),
    )


def _leans_left(case: PreparedCase) -> bool:
    """Any property will do that a mirror reverses."""
    rows = np.s_[::6, ::6]
    profile = (next(iter(case.images.values()))[rows] * case.brain[rows]).sum((0, 1), dtype=float)
    return profile.tolist() > profile[::-1].tolist()


def _mirror_image(case: PreparedCase) -> PreparedCase:
    flip = from_matvec(np.diag([1, 1, -1]), [0, 0, case.brain.shape[2] - 1])
    images = {sequence: image[..., ::-1] for sequence, image in case.images.items()}
    return PreparedCase(images, case.brain[..., ::-1], canvas.MIRROR @ case.affine @ flip)
