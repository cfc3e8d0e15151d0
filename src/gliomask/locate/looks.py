"""One run of the anatomy network, on a case at one pose."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from nibabel.affines import apply_affine

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.core.volume import Grid
from gliomask.locate import canvas
from gliomask.models.model import Model
from gliomask.models.normalise import PERCENTILE_CEILING, network_input
from gliomask.prepare.trilinear import nearest_voxels

_SHOWN = (Sequence.T1, Sequence.T1C, Sequence.FLAIR, Sequence.T2)


@dataclass(frozen=True, eq=False)
class Look:
    """`grid` is the answer's. The arrays are as the network had them; the methods undo any mirroring."""

    pose: np.ndarray
    mirrored: bool
    grid: Grid
    brain: np.ndarray
    scan: np.ndarray
    answer: np.ndarray

    @cached_property
    def offsets_mm(self) -> np.ndarray:
        offsets = self.answer[canvas.OFFSETS] * canvas.OFFSET_UNIT_MM
        return canvas.mirrored_offsets(offsets) if self.mirrored else offsets

    @cached_property
    def _inside(self) -> np.ndarray:
        """Some of the brain's voxels on the answer's grid."""
        return np.argwhere(self._unmirrored(self.brain)[::4, ::4, ::4]) * 2

    @cached_property
    def move(self) -> np.ndarray:
        """The affine that comes nearest to the offsets."""
        places = self.grid.to_world(self._inside)
        return canvas.fitted_affine(places, places + self.offsets_mm[:3, *self._inside.T].T)

    @property
    def misfit_mm(self) -> float:
        """How far that moves the brain."""
        places = self.grid.to_world(self._inside)
        return float(np.linalg.norm(apply_affine(self.move, places) - places, axis=1).mean())

    def warp_mm(self) -> np.ndarray:
        """The offsets less that affine."""
        rows = ((self.move - np.eye(4)) @ self.grid.affine)[[0, 1, 2, 0]].astype(np.float32)
        moved = np.tensordot(rows[:, :3], np.indices(self.grid.shape, np.float32), 1)
        return self.offsets_mm - moved - rows[:, 3, None, None, None]

    def images(self) -> dict[str, np.ndarray]:
        """Those of a `BrainMap`."""
        logits = self.answer[canvas.PART_LOGITS]
        odds, fine = np.exp(logits - logits.max(0)), self.answer[canvas.VENTRICLES] > 0
        ventricles = fine.reshape(2, 2, 2, *self.grid.shape).transpose(3, 0, 4, 1, 5, 2).reshape(self.brain.shape)
        images = {
            "image": (self.scan * np.float32(254 / PERCENTILE_CEILING)).astype(np.uint8) + self.brain,
            "ventricles": ventricles & self.brain,
            "parts": (odds * (255 / odds.sum(0))).astype(np.uint8),
            "cortex": (127.5 + 127.5 * np.tanh(self.answer[canvas.CORTEX] / 2)).astype(np.uint8),
        }
        return {name: np.ascontiguousarray(self._unmirrored(image)) for name, image in images.items()}

    def _unmirrored(self, image: np.ndarray) -> np.ndarray:
        return image[..., ::-1] if self.mirrored else image


class Looks:
    """Lays one case on the canvas by its nearest voxels, and shows it to the network."""

    def __init__(self, model: Model, case: PreparedCase) -> None:
        self._member, self._grid = model.card.members[0], case.grid
        self._run = model.runtimes[self._member.name]
        self._canvas = canvas.canvas_grid(self._member.tiling.window, self._member.spacing_mm)
        self._brain, self._memo = np.append(case.brain, False), dict[object, Any]()
        self._images = {sequence: image.ravel() for sequence, image in case.images.items()}

    def at(self, pose: np.ndarray, mirrored: bool) -> Look:
        grid, flip = self._canvas, canvas.MIRROR if mirrored else np.eye(4)
        mapping = np.linalg.inv(flip @ pose @ self._grid.affine) @ grid.affine
        nearest = nearest_voxels(mapping, grid.shape, self._grid.shape).astype(np.intp)
        images = {sequence: image.take(nearest, mode="clip") for sequence, image in self._images.items()}
        laid = PreparedCase(images, self._brain.take(nearest), grid.affine, self._memo)
        seen = network_input(laid, self._member, Box.whole(grid.shape))
        scan = seen[self._member.channels.index(next(each for each in _SHOWN if each in images))]
        return Look(pose, mirrored, canvas.halved(grid), laid.brain, scan, self._run(seen[None])[0])
