"""Rectangular parts of a voxel grid."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

Slices = tuple[Any, ...]


@dataclass(frozen=True)
class Box:
    """The voxels from `start` up to, but without, `stop`. A box may reach outside its grid."""

    start: tuple[int, ...]
    stop: tuple[int, ...]

    @classmethod
    def between(cls, start: ArrayLike, stop: ArrayLike) -> "Box":
        """A box from two arrays of indices."""
        return cls(tuple(np.asarray(start, int).tolist()), tuple(np.asarray(stop, int).tolist()))

    @classmethod
    def whole(cls, shape: tuple[int, ...]) -> "Box":
        """The box that is all of a grid."""
        return cls((0,) * len(shape), tuple(shape))

    @classmethod
    def around(cls, mask: np.ndarray) -> "Box":
        """The smallest box that holds every non-zero voxel of a 3D array; an empty box if there is none."""
        outer = int(np.argmax(np.abs(mask.strides)))  # Reducing along the slowest axis first is several times faster.
        others = tuple(axis for axis in range(3) if axis != outer)
        shadow = mask.max(outer, keepdims=True, initial=0)
        profiles = [
            mask.max(others, initial=0) if axis == outer else shadow.max(tuple({0, 1, 2} - {axis}), initial=0)
            for axis in range(3)
        ]
        filled = [np.flatnonzero(profile) for profile in profiles]
        if not filled[0].size:
            return cls.whole((0, 0, 0))
        return cls.between([each[0] for each in filled], [each[-1] + 1 for each in filled])

    @classmethod
    def union(cls, boxes: Iterable["Box"]) -> "Box":
        """The smallest box that holds all the boxes that are not empty."""
        corners = np.array([(box.start, box.stop) for box in boxes if not box.empty])
        return cls.between(corners[:, 0].min(0), corners[:, 1].max(0)) if corners.size else cls.whole((0, 0, 0))

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(stop - start for start, stop in zip(self.start, self.stop, strict=True))

    @property
    def empty(self) -> bool:
        return min(self.shape) <= 0

    @property
    def slices(self) -> Slices:
        return tuple(map(slice, self.start, self.stop))

    def reversed(self) -> "Box":
        """The same box in the transposed array."""
        return Box(self.start[::-1], self.stop[::-1])

    def grown(self, margin: ArrayLike) -> "Box":
        """This box with a margin on every side."""
        return Box.between(np.subtract(self.start, margin), np.add(self.stop, margin))

    def scaled(self, factor: int) -> "Box":
        """The same place on a grid that is `factor` times as fine."""
        return Box.between(np.multiply(self.start, factor), np.multiply(self.stop, factor))

    def clipped(self, other: "Box") -> "Box":
        """The part of this box that is inside another."""
        start = np.clip(self.start, other.start, other.stop)
        return Box.between(start, np.clip(self.stop, start, other.stop))

    def within(self, other: "Box") -> "Box":
        """This box, counted from another's first corner."""
        return Box.between(np.subtract(self.start, other.start), np.subtract(self.stop, other.start))

    def padded(self, at_least: ArrayLike, multiple: int = 1) -> "Box":
        """This box grown evenly until each side has a least length and is a multiple of a number."""
        shape = -(-np.maximum(self.shape, at_least) // multiple) * multiple
        start = self.start - (shape - self.shape) // 2
        return Box.between(start, start + shape)

    def slabs(self, voxels: int) -> list["Box"]:
        """This box cut across its first axis, into parts of about this many voxels."""
        (first, *starts), (last, *stops) = self.start, self.stop
        step = max(1, voxels // math.prod(self.shape[1:]))
        return [Box((low, *starts), (min(low + step, last), *stops)) for low in range(first, last, step)]

    def overlap(self, shape: tuple[int, ...]) -> tuple[Slices, Slices]:
        """Where this box meets a grid: as slices of the grid, and as slices of the box."""
        shared = self.clipped(Box.whole(shape))
        nothing = Box.whole((0,) * len(shape)).slices
        return (nothing, nothing) if shared.empty else (shared.slices, shared.within(self).slices)

    def cut(self, array: np.ndarray, fill: ArrayLike = 0) -> np.ndarray:
        """Copy this box out of an array's last three axes, with `fill` (one value a channel) outside the array."""
        part = np.zeros(array.shape[:-3] + self.shape, array.dtype)
        if np.any(fill):
            part[...] = np.reshape(fill, (-1, 1, 1, 1))
        source, target = self.overlap(array.shape[-3:])
        if array[..., *source].size:
            part[..., *target] = array[..., *source]
        return part
