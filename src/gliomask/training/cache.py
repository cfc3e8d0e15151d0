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
    """A case on the training device. `images` are channels × 3D in fp16."""

    def __init__(self, case: CachedCase, device: torch.device) -> None:
        with np.load(case.path) as file:
            self.host_depth: np.ndarray = file["depth"]
            self.images = torch.from_numpy(file["images"]).to(device)
        self.depth = torch.from_numpy(self.host_depth).to(device)
        self.shape = np.array(self.host_depth.shape)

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
            self._held[case] = LoadedCase(case, self.device)
        self._held.move_to_end(case)
        return self._held[case]
