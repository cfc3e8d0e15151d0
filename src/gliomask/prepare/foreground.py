"""Telling a stripped brain from a whole head, and finding its outline."""

from dataclasses import dataclass

import numpy as np

from gliomask.core.box import Box
from gliomask.core.components import enclosed
from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Volume

MAX_BRAIN_ML = 2100  # The largest of 99 BraTS brains has 1,910 ml, and an adult's head over 3,000.
MAX_OUTERMOST_MM2 = 6000  # A brain's outermost slice is small. A slab of a head ends in slices of over 15,000 mm².
MAX_HOLLOW = 1.15  # A skull around a gap encloses more than it fills.
_FAINT, _BRIGHT, _EDGE = 0.02, 0.2, 0.35  # Shares of the typical intensity: ringing, tissue, and a blurred edge.
_MAX_FAINT_SHARE = 0.03
_MAX_LABELS = 4
_SAMPLE_MM = 3.0
_THICK_MM = 2.5
_CONSTANT = "is constant: it shows no anatomy"


@dataclass(frozen=True, eq=False)
class Examined:
    """A scan in the standard axis order. If it is a stripped brain, `brain` is that brain and the background is 0."""

    volume: Volume
    brain: Volume | None
    foreground_ml: float
    was_faint: bool = False  # Whether some of that background was faint, and not blank, in the file.

    @property
    def centre_mm(self) -> np.ndarray:
        return (self.brain or self.volume).grid.corners().mean(0)


def examine(scan: Volume) -> Examined:
    """Find out whether a scan is stripped, also where it was z-scored or resampled and has no exact zeros left."""
    volume = scan.standardised()
    background = _background(volume)
    filled = scan.voxels != background  # In the file's own order, since reversed axes are slow.
    if scan.undefined is not None:
        filled &= ~scan.undefined
    own = Volume(filled, scan.affine).cropped(Box.around(filled)).standardised()
    if not own.voxels.size:
        raise GliomaskError(_CONSTANT)
    box, filled = volume.grid.box_around(own.grid), np.ascontiguousarray(own.voxels)
    steps = np.maximum(1, np.rint(_SAMPLE_MM / volume.spacing_mm)).astype(int)
    every = tuple(slice(None, None, step) for step in steps)
    sampled = filled[every]
    values = volume.voxels[box.slices][every][sampled]
    if not values.size or values.min() == values.max():
        raise GliomaskError(_CONSTANT)
    if len(set(values[:: max(1, len(values) // 500)].tolist())) <= _MAX_LABELS:
        raise GliomaskError("holds only a few values: it is a label map or a mask, not a scan")
    strength = np.abs(volume.voxels[box.slices][every] - np.float32(background)) * sampled
    typical = _typical(strength[sampled])
    blurred = np.count_nonzero(sampled & (strength < _FAINT * typical)) > _MAX_FAINT_SHARE * np.count_nonzero(
        strength > _BRIGHT * typical
    )
    outline = enclosed(strength > _BRIGHT * typical if blurred else sampled)
    millilitres = np.count_nonzero(outline) * steps.prod() * volume.grid.voxel_mm3 / 1000
    if millilitres > MAX_BRAIN_ML or np.count_nonzero(outline) > MAX_HOLLOW * np.count_nonzero(outline & sampled):
        return Examined(volume, None, millilitres)
    brain = Volume(filled, volume.grid.cropped(box).affine)
    if blurred:
        filled &= enclosed(np.abs(volume.voxels[box.slices] - np.float32(background)) > _EDGE * typical)
        brain = brain.cropped(Box.around(filled))
    if largest_cut_mm2(brain) > MAX_OUTERMOST_MM2:
        return Examined(volume, None, millilitres)
    if background or blurred:
        voxels = np.zeros(volume.shape, np.float32)
        np.subtract(volume.voxels[box.slices], np.float32(background), out=voxels[box.slices], where=filled)
        volume = Volume(voxels, volume.affine, volume.undefined, volume.warnings)
    return Examined(volume, _without_grazed(brain, volume), millilitres, bool(blurred))


def _without_grazed(brain: Volume, scan: Volume) -> Volume:
    """A thick slice that only grazes a stripped brain is not blank, but dark. Counted, it would shift every z-score."""
    axis = int(brain.spacing_mm.argmax())
    if brain.spacing_mm[axis] < _THICK_MM:
        return brain
    strength = np.abs(scan.voxels[scan.grid.box_around(brain.grid).slices], dtype=np.float32) * brain.voxels
    padded = np.pad(np.moveaxis(strength, axis, 0), ((1, 1), (0, 0), (0, 0)))
    below, own, above = padded[:-2], padded[1:-1], padded[2:]
    grazed = (np.minimum(below, above) == 0) & (2 * own < np.maximum(below, above))
    return Volume(brain.voxels & ~np.moveaxis(grazed, 0, axis), brain.affine)


def _background(volume: Volume) -> np.generic:
    """The value that most corners of the grid hold."""
    corners = np.sort(volume.voxels[np.ix_(*[[0, -1]] * 3)], axis=None)
    middle: np.generic = corners[len(corners) // 2]
    return middle


def _typical(strength: np.ndarray) -> float:
    """The mean of what stands clear of the background."""
    return float(strength[strength >= 0.1 * np.percentile(strength, 99)].mean())


def largest_cut_mm2(brain: Volume) -> float:
    """The area of the largest of a cropped mask's six outermost slices."""
    return max(
        np.count_nonzero(np.moveaxis(brain.voxels, axis, 0)[end]) * brain.grid.voxel_mm3 / float(brain.spacing_mm[axis])
        for axis in range(3)
        for end in (0, -1)
    )
