"""Running a 2D network over a volume, slice by slice."""

from itertools import pairwise

import numpy as np

from gliomask.core.box import Box
from gliomask.core.grouping import grouped
from gliomask.models.card import SLICE_AXIS, Member
from gliomask.models.model import Runtime
from gliomask.models.tiles import run_in_tiles

SURVEY_STRIDE = 4
SUSPICION = 0.3
_MARGIN = 12  # Pixels around what the survey saw.
_SIZE_STEP = 32  # Kernels are generated for each size of input, so there should be few sizes.
_PIXELS_PER_BATCH = 1 << 17


def predict_slices(
    images: np.ndarray, brain: np.ndarray, member: Member, runtime: Runtime, locate: bool = False
) -> np.ndarray:
    """Probabilities for channels × 3D `images`, in the same axis order. Slices without brain are background.

    To `locate` is to survey every fourth slice, and then to run only the slices beside those that may show tumour,
    in a window around it.
    """
    axis = SLICE_AXIS[member.view]
    stack = _Stack(np.moveaxis(images, axis + 1, 0), np.moveaxis(brain, axis, 0), member, runtime)
    filled = np.flatnonzero(stack.brain.any((1, 2))).tolist()
    if not locate:
        stack.run(dict.fromkeys(filled, stack.plane))
    elif filled:
        stack.run(stack.windows_around(stack.survey([*filled[:-1:SURVEY_STRIDE], filled[-1]])))
    return np.moveaxis(stack.probabilities, 0, axis + 1)


class _Stack:
    """Slices × channels × 2D, and what the network has said of them so far. Boxes are in the plane of a slice."""

    def __init__(self, slices: np.ndarray, brain: np.ndarray, member: Member, runtime: Runtime) -> None:
        self._slices, self.brain, self._member, self._runtime = slices, brain, member, runtime
        self.plane = Box.whole(slices.shape[2:])
        self.probabilities = np.zeros((len(slices), member.out_channels, *self.plane.shape), np.float32)
        self.probabilities[:, 0] = member.exclusive
        self._done = set[int]()

    def run(self, windows: dict[int, Box]) -> None:
        due = (index for index in windows if index not in self._done)
        for shape, alike in grouped(due, lambda index: windows[index].shape).items():
            for batch in self._batches(alike, shape):
                parts = np.stack([self._slices[index][..., *windows[index].slices] for index in batch])
                for index, answer in zip(batch, run_in_tiles(parts, self._member, self._runtime), strict=True):
                    self.probabilities[index][..., *windows[index].slices] = answer
        self._done.update(windows)

    def survey(self, indices: list[int]) -> dict[int, Box]:
        """The box around what may be tumour in each of these slices."""
        if self._member.tiling.tile:
            seen = np.concatenate([self._glance(batch) for batch in self._batches(indices, self.plane.shape)])
        else:
            self.run(dict.fromkeys(indices, self.plane))
            seen = self._suspects(self.probabilities[indices])
        return {index: _around(mask & self.brain[index]) for index, mask in zip(indices, seen, strict=True)}

    def windows_around(self, suspects: dict[int, Box]) -> dict[int, Box]:
        """For each slice from one surveyed slice to the next, unless both are clear."""
        windows: dict[int, Box] = {}
        for (first, below), (last, above) in pairwise(suspects.items()):
            if not (below.empty and above.empty):
                windows |= dict.fromkeys(range(first, last + 1), self._window(Box.union([below, above])))
        return windows | {index: self._window(box) for index, box in suspects.items() if not box.empty}

    def _glance(self, indices: list[int]) -> np.ndarray:
        """Where these slices may show tumour, judged with each of them squeezed into one tile."""
        tile, (height, width) = self._member.tiling.tile, self.plane.shape
        rows, columns = (np.arange(tile) * side // tile for side in (height, width))
        seen = self._suspects(
            run_in_tiles(self._slices[indices][:, :, rows][..., columns], self._member, self._runtime)
        )
        rows, columns = (np.arange(side) * tile // side for side in (height, width))
        return seen[:, rows][..., columns]

    def _suspects(self, probabilities: np.ndarray) -> np.ndarray:
        return np.asarray((1 - probabilities[:, 0] if self._member.exclusive else probabilities.max(1)) > SUSPICION)

    def _window(self, box: Box) -> Box:
        """No smaller than what the network is used to, and shifted back inside the slice."""
        tiling = self._member.tiling
        least = np.maximum(np.delete(tiling.window, SLICE_AXIS[self._member.view]), tiling.tile)
        wanted = box.grown(_MARGIN).clipped(self.plane).padded(least, int(np.lcm(tiling.multiple, _SIZE_STEP)))
        shape = np.minimum(wanted.shape, self.plane.shape)
        start = np.clip(wanted.start, 0, self.plane.shape - shape)
        return Box.between(start, start + shape)

    def _batches(self, indices: list[int], shape: tuple[int, ...]) -> list[list[int]]:
        size = max(1, _PIXELS_PER_BATCH // (self._member.tiling.tile**2 or shape[0] * shape[1]))
        return [indices[first : first + size] for first in range(0, len(indices), size)]


def _around(mask: np.ndarray) -> Box:
    box = Box.around(mask[None])
    return Box(box.start[1:], box.stop[1:])
