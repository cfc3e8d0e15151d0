"""Running the anatomy model on a case."""

import numpy as np
from nibabel.affines import from_matvec

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Grid
from gliomask.locate import canvas
from gliomask.locate.brain_map import STEPS_PER_MM, BrainMap
from gliomask.measure.midline import find_midline
from gliomask.models.model import Model
from gliomask.models.normalise import PERCENTILE_CEILING, network_input
from gliomask.prepare.trilinear import nearest_voxels

# A typical brain in MNI space: its centre, its standard deviations across, along and up, and its long axis's pitch.
_CENTRE_MM = np.array([0, -21.6, 8.9])
_SPREAD_MM = np.array([33.9, 41.1, 31.4])
_PITCH = np.radians(6.5)
_SAMPLE_MM = 4.0
_SHOWN = (Sequence.T1, Sequence.T1C, Sequence.FLAIR, Sequence.T2)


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
    return _look(model, case, first_pose(case))


def _look(model: Model, case: PreparedCase, pose: np.ndarray) -> BrainMap:
    member = model.card.members[0]
    grid = canvas.canvas_grid(member.tiling.window, member.spacing_mm)
    laid = _laid(case, Grid(grid.shape, np.linalg.inv(pose) @ grid.affine))
    images = network_input(laid, member, Box.whole(grid.shape))
    answer = model.runtimes[member.name](images[None])[0]
    shown = images[member.channels.index(next(each for each in _SHOWN if each in case.images))]
    odds = np.exp(answer[canvas.PART_LOGITS] - answer[canvas.PART_LOGITS].max(0))
    fine = (answer[canvas.VENTRICLES] > 0).reshape(2, 2, 2, *answer.shape[1:])
    return BrainMap(
        pose=pose,
        spacing_mm=member.spacing_mm,
        image=(shown * np.float32(254 / PERCENTILE_CEILING)).astype(np.uint8) + laid.brain,
        ventricles=fine.transpose(3, 0, 4, 1, 5, 2).reshape(grid.shape) & laid.brain,
        offsets=np.rint(answer[canvas.OFFSETS] * (canvas.OFFSET_UNIT_MM * STEPS_PER_MM)).astype(np.int16),
        parts=(odds * (255 / odds.sum(0))).astype(np.uint8),
        cortex=(127.5 + 127.5 * np.tanh(answer[canvas.CORTEX] / 2)).astype(np.uint8),
    )


def _laid(case: PreparedCase, grid: Grid) -> PreparedCase:
    """The case on another grid, by its nearest voxels."""
    nearest = nearest_voxels(np.linalg.inv(case.affine) @ grid.affine, grid.shape, case.brain.shape)
    brain = np.append(case.brain, False).take(nearest)
    images = {sequence: image.ravel().take(nearest, mode="clip") for sequence, image in case.images.items()}
    return PreparedCase(images, brain, grid.affine)


def _leans_left(case: PreparedCase) -> bool:
    """Any property will do that a mirror reverses."""
    rows = np.s_[::6, ::6]
    profile = (next(iter(case.images.values()))[rows] * case.brain[rows]).sum((0, 1), dtype=float)
    return profile.tolist() > profile[::-1].tolist()


def _mirror_image(case: PreparedCase) -> PreparedCase:
    flip = from_matvec(np.diag([1, 1, -1]), [0, 0, case.brain.shape[2] - 1])
    images = {sequence: image[..., ::-1] for sequence, image in case.images.items()}
    return PreparedCase(images, case.brain[..., ::-1], canvas.MIRROR @ case.affine @ flip)
