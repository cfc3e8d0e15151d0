"""Training cases, normalised and kept on disk, and the few of them that are in memory at a time."""

from collections import OrderedDict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import torch

from gliomask.core.anatomy import Region
from gliomask.core.box import Box
from gliomask.io.files import atomically

# A voxel's depth counts the nested masks it lies in: 1 in the brain, 2 in the tumour, 3 in its core, 4 if enhancing.
BRAIN, TUMOUR = 1, 2


def depth_of(brain: np.ndarray, tissues: np.ndarray) -> np.ndarray:
    return np.asarray(brain * (1 + sum(region.mask(tissues).view(np.uint8) for region in Region)), np.uint8)


@dataclass(frozen=True, eq=False)
class CachedCase:
    """A case on disk, with what is needed to plan an epoch without loading it."""

    path: Path
    is_head: bool  # A whole head with its brain mask, where the others are stripped brains with their tumour.
    deepest: tuple[np.ndarray, ...]  # The greatest depth in each slice, along each axis.
    is_healthy: bool = False  # Given as a counter-example, apart from the labelled cases.

    @classmethod
    def write(cls, path: Path, images: np.ndarray, depth: np.ndarray, is_head: bool = False) -> "CachedCase":
        deepest = np.concatenate([depth.max(tuple({0, 1, 2} - {axis})) for axis in range(3)])
        halves = torch.from_numpy(images).half().numpy()  # Ten times as fast as numpy's own conversion.
        with atomically(path) as draft:
            np.savez(draft, images=halves, depth=depth, is_head=is_head, shape=depth.shape, deepest=deepest)
        return cls.open(path)

    @classmethod
    def open(cls, path: Path) -> "CachedCase":
        with np.load(path) as file:
            return cls(path, bool(file["is_head"]), tuple(np.split(file["deepest"], np.cumsum(file["shape"])[:-1])))

    @cached_property
    def size(self) -> int:
        return self.path.stat().st_size


class LoadedCase:
    """A case on the training device. `images` are channels × 3D in fp16, and `present` marks those it has."""

    def __init__(self, images: torch.Tensor, depth: np.ndarray, present: np.ndarray) -> None:
        self.images, self.host_depth, self.present = images, depth, present
        self.depth = torch.from_numpy(depth).to(images.device)
        self.shape = np.array(depth.shape)

    @classmethod
    def load(cls, case: CachedCase, device: torch.device) -> "LoadedCase":
        with np.load(case.path) as file:
            images = file["images"]
            return cls(torch.from_numpy(images).to(device), file["depth"], images.view(np.uint16).any((1, 2, 3)))

    def mirrored(self) -> "LoadedCase":
        """The hemisphere with less tumour beside its mirror image, z-scored anew.

        A tumour widens the spread of a scan's intensities. Without one, healthy tissue takes its extreme z-scores.
        """
        middle, flip = self._healthier_side
        half, depth = self.images, self.host_depth
        if flip:
            half, depth, middle = half.flip(-1), depth[..., ::-1], depth.shape[-1] - 1 - middle
        images = torch.cat([half[..., : middle + 1], half[..., :middle].flip(-1)], -1)
        depth = np.concatenate([depth[..., : middle + 1], depth[..., :middle][..., ::-1]], -1)
        twin = LoadedCase(images, depth, self.present)
        thinned, brain = images[:, ::3, ::3, ::3].float(), twin.depth[::3, ::3, ::3] > 0
        mean, square = ((each * brain).sum((1, 2, 3), keepdim=True) / brain.sum() for each in (thinned, thinned**2))
        images.sub_(mean.half()).div_((square - mean**2).clamp(min=1e-4).sqrt().half()).mul_(twin.depth > 0)
        return twin

    @cached_property
    def _healthier_side(self) -> tuple[int, bool]:
        """The brain's middle column, and whether less tumour lies after it than before."""
        brain, tumour = ((self.host_depth >= depth).sum((0, 1)) for depth in (BRAIN, TUMOUR))
        middle = round(np.average(np.arange(len(brain)), weights=brain))
        return middle, bool(tumour[:middle].sum() > tumour[middle:].sum())

    @cached_property
    def brain_box(self) -> Box:
        return Box.around(self.host_depth)

    @cached_property
    def _tumour(self) -> np.ndarray:
        return np.flatnonzero(self.host_depth >= TUMOUR).astype(np.int32)

    def brain_voxel(self, random: np.random.Generator) -> np.ndarray:
        """A voxel drawn uniformly from the brain."""
        while not self.host_depth[tuple(voxel := random.integers(self.shape))]:
            pass
        return voxel

    def tumour_voxel(self, random: np.random.Generator) -> np.ndarray:
        """A voxel drawn uniformly from the tumour, or from the brain if it has none."""
        if not len(self._tumour):
            return self.brain_voxel(random)
        return np.array(np.unravel_index(random.choice(self._tumour), self.host_depth.shape))


class Pool:
    """Holds the cases used last, up to a number of bytes."""

    def __init__(self, device: torch.device, capacity: float) -> None:
        self.device, self.capacity = device, capacity
        self._held: OrderedDict[CachedCase, LoadedCase] = OrderedDict()

    def __getitem__(self, case: CachedCase) -> LoadedCase:
        if case not in self._held:
            while self._held and sum(each.size for each in self._held) + case.size > self.capacity:
                self._held.popitem(last=False)
            self._held[case] = LoadedCase.load(case, self.device)
        self._held.move_to_end(case)
        return self._held[case]
