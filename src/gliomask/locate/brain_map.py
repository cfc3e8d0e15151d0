"""Where each place in a patient's brain lies in MNI space, and which part of the brain it is."""

import io
from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np
from isal import igzip
from nibabel.affines import apply_affine, from_matvec

from gliomask.core.box import Box
from gliomask.core.mni import SOLID_PARTS
from gliomask.core.volume import Grid, Volume
from gliomask.locate.canvas import MIRROR, canvas_grid, halved, mirrored_offsets
from gliomask.prepare.trilinear import transformed, values_at

STEPS_PER_MM = 32
_INVERSE_ROUNDS = 4


@dataclass(frozen=True, eq=False)
class BrainMap:
    """The anatomy model's answer, in whole numbers, so that a stored one gives exactly what a fresh one does.

    `image` and `ventricles` lie on the canvas, and the rest at half its resolution.
    """

    pose: np.ndarray  # From the scans' RAS millimetres to the canvas's.
    misfit_mm: float  # How far from that pose the network would still have moved the brain.
    spacing_mm: float
    image: np.ndarray  # One of the scans, and 0 outside the brain.
    ventricles: np.ndarray
    offsets: np.ndarray  # 4 × int16, in `STEPS_PER_MM`.
    parts: np.ndarray  # The probability of each of `SOLID_PARTS`, up to 255.
    cortex: np.ndarray  # Likewise.

    @cached_property
    def canvas(self) -> Grid:
        return canvas_grid(self.image.shape, float(self.spacing_mm))

    @cached_property
    def grid(self) -> Grid:
        """The canvas in the scans' space."""
        return Grid(self.image.shape, np.linalg.inv(self.pose) @ self.canvas.affine)

    def to_mni(self, points_mm: np.ndarray) -> np.ndarray:
        """The MNI coordinates of n × 3 points in the scans' RAS millimetres."""
        places = apply_affine(self.pose, points_mm)
        return places + self._offsets_at(places)

    def from_mni(self, points_mni: np.ndarray) -> np.ndarray:
        """The reverse."""
        places = points_mni
        for _ in range(_INVERSE_ROUNDS):
            places = points_mni - self._offsets_at(places)
        return apply_affine(np.linalg.inv(self.pose), places)

    def encode(self) -> bytes:
        """A gzipped `.npz`. The same map always gives the same bytes."""
        arrays = {each.name: getattr(self, each.name) for each in fields(self)}
        arrays["offsets"] = np.diff(self.offsets, prepend=np.int16(0))  # Steps pack better.
        np.savez(file := io.BytesIO(), **arrays)
        return bytes(igzip.compress(file.getbuffer(), 1, mtime=0))

    @classmethod
    def decode(cls, content: bytes) -> "BrainMap":
        arrays = {name: array[()] for name, array in np.load(io.BytesIO(igzip.decompress(content))).items()}
        return cls(**arrays | {"offsets": arrays["offsets"].cumsum(-1, np.int16)})

    def mirrored(self) -> "BrainMap":
        """The map of the brain's mirror image."""
        arrays = {name: getattr(self, name)[..., ::-1] for name in ("image", "ventricles", "parts", "cortex")}
        return replace(self, pose=MIRROR @ self.pose @ MIRROR, offsets=mirrored_offsets(self.offsets), **arrays)

    def regions(self) -> Volume:
        """The whole brain in the scans' space: each voxel's place in `BRAIN_REGIONS`, counted from 1."""
        whole = Box.whole(self.image.shape)
        return Volume((self.regions_in(whole) + 1).astype(np.uint8) * (self.image > 0), self.grid.affine)

    def regions_in(self, box: Box) -> np.ndarray:
        """In a box of the canvas, each voxel's index in `BRAIN_REGIONS`."""
        parts, best = np.zeros(box.shape, np.uint8), np.zeros(box.shape, np.float32)
        for index, each in enumerate(self.parts):
            if each[_coarser(box).slices].max() >= 255 // len(self.parts):  # Or it is nowhere the likeliest.
                probability = self._finer(each, box)
                parts[probability > best] = index
                np.maximum(best, probability, out=best)
        parts[self.ventricles[box.slices]] = len(SOLID_PARTS)
        return 2 * parts + (self.aside_mm(box) > 0)

    def cortex_in(self, box: Box) -> np.ndarray:
        return self._finer(self.cortex, box) > 127

    def offsets_in(self, box: Box) -> np.ndarray:
        """From the voxels' places on the canvas to their MNI coordinates, along the first axis."""
        return np.stack([self._finer(each, box) for each in self.offsets[:3]]) / STEPS_PER_MM

    def aside_mm(self, box: Box) -> np.ndarray:
        """How far the voxels lie to the right of the patient's own midline, which a tumour may have bent."""
        x = self.canvas.affine[0, 3] + self.spacing_mm * np.arange(box.start[2], box.stop[2], dtype=np.float32)
        # Where the sum is exactly 0, the canvas decides the side, so that a mirror swaps it there too.
        return x + self._finer(self.offsets[3], box) / STEPS_PER_MM + 1e-6 * np.sign(x)

    def _finer(self, field: np.ndarray, box: Box) -> np.ndarray:
        coarse = _coarser(box)
        mapping = from_matvec(np.eye(3) / 2, np.array(box.start) / 2 - 0.25 - coarse.start)
        return transformed(field[coarse.slices], mapping, box.shape)

    @cached_property
    def _offsets_mm(self) -> np.ndarray:
        return self.offsets[:3] / np.float32(STEPS_PER_MM)

    def _offsets_at(self, places: np.ndarray) -> np.ndarray:
        indices = halved(self.canvas).to_indices(places).T
        return np.stack([values_at(each, indices) for each in self._offsets_mm], -1)


def _coarser(box: Box) -> Box:
    """What a box of the canvas is interpolated from."""
    return Box.between(np.maximum((np.array(box.start) - 1) // 2, 0), np.array(box.stop) // 2 + 1)
