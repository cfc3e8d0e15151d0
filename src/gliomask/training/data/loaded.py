"""The few training cases that are on the device at a time."""

from collections import OrderedDict
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from gliomask.core.box import Box
from gliomask.training.data.cache import CachedCase
from gliomask.training.data.codes import BRAIN, TUMOUR, Codes

_TISSUE_DRAWS = 2000


@dataclass(frozen=True, eq=False)
class TissueSample:
    """Random voxels of one of a tumour's tissues."""

    code: int
    share: float  # Of the tumour's volume.
    values: np.ndarray  # Channels × voxels.


@dataclass(frozen=True, eq=False)
class LoadedCase:
    """`images` are channels × 3D in fp16, on the device, and `present` marks those that the case has."""

    images: Tensor
    host_codes: np.ndarray
    present: np.ndarray
    coding: Codes
    unlabelled: tuple[str, ...] = ()
    slice_mm: float = 1.0
    original: "LoadedCase | None" = None  # What it is the mirrored twin of.

    @classmethod
    def load(cls, case: CachedCase, coding: Codes, device: torch.device) -> "LoadedCase":
        images, codes = case.read()
        present = np.asarray(images.view(np.uint16).any((1, 2, 3)))
        return cls(torch.from_numpy(images).to(device), codes, present, coding, case.unlabelled, case.slice_mm)

    @cached_property
    def codes(self) -> Tensor:
        return torch.from_numpy(self.host_codes).to(self.images.device)

    @cached_property
    def shape(self) -> np.ndarray:
        return np.array(self.host_codes.shape)

    @cached_property
    def brain_box(self) -> Box:
        return Box.around(self.host_codes)

    def layers(self, box: Box) -> Tensor:
        """A box of the images, then of the masks of the brain and the structures, in float32."""
        count = len(self.images)
        layers = torch.empty((count + len(self.coding.masks), *box.shape), device=self.images.device)
        layers[:count] = self.images[:, *box.slices]
        self.coding.masks_at(self.codes[box.slices], out=layers[count:])
        return layers

    def mirrored(self) -> "LoadedCase":
        """The hemisphere with less tumour beside its mirror image, z-scored anew.

        A tumour widens the spread of a scan's intensities. Without one, healthy tissue takes its extreme z-scores.
        """
        middle, flip = self._healthier_side
        half, codes = self.images, self.host_codes
        if flip:
            half, codes, middle = half.flip(-1), codes[..., ::-1], codes.shape[-1] - 1 - middle
        images = torch.cat([half[..., : middle + 1], half[..., :middle].flip(-1)], -1)
        codes = np.concatenate([codes[..., : middle + 1], codes[..., :middle][..., ::-1]], -1)
        twin = replace(self, images=images, host_codes=codes, original=self)
        thinned, brain = images[:, ::3, ::3, ::3].float(), twin.codes[::3, ::3, ::3] > 0
        mean, square = ((each * brain).sum((1, 2, 3), keepdim=True) / brain.sum() for each in (thinned, thinned**2))
        images.sub_(mean.half()).div_((square - mean**2).clamp(min=1e-4).sqrt().half()).mul_(twin.codes > 0)
        return twin

    @cached_property
    def _healthier_side(self) -> tuple[int, bool]:
        """The brain's middle column, and whether less tumour lies after it than before."""
        brain, tumour = ((self.host_codes >= code).sum((0, 1)) for code in (BRAIN, TUMOUR))
        middle = round(np.average(np.arange(len(brain)), weights=brain))
        return middle, bool(tumour[:middle].sum() > tumour[middle:].sum())

    @cached_property
    def _tumour(self) -> np.ndarray:
        return np.flatnonzero(self.host_codes >= TUMOUR).astype(np.int32)

    @cached_property
    def tissues(self) -> list[TissueSample]:
        """The tumour's tissues, from the outermost in. A mirrored case has those of its original."""
        if self.original:
            return self.original.tissues
        drawn = self._tumour[self.coding.in_tumour[self.host_codes.ravel()[self._tumour]]]
        if not len(drawn):
            return []
        drawn = np.random.default_rng(0).choice(drawn, _TISSUE_DRAWS)
        places, codes = np.transpose(np.unravel_index(drawn, self.host_codes.shape)), self.host_codes.ravel()[drawn]
        distances = np.linalg.norm(places - np.median(places[codes == codes.max()], 0), axis=1)
        values = self.images.flatten(1)[:, drawn].float().cpu().numpy()
        found = sorted(np.unique(codes), key=lambda code: (code != codes.min(), -distances[codes == code].mean()))
        return [TissueSample(int(code), float(np.mean(codes == code)), values[:, codes == code]) for code in found]

    @cached_property
    def extremes(self) -> np.ndarray:
        """2 × channels: how dark and how bright the brain gets. Fluid is the one or the other."""
        codes = self.host_codes[::4, ::4, ::4]
        values = self.images[:, ::4, ::4, ::4].float().cpu().numpy()[:, codes == codes[codes > 0].min()]
        return np.percentile(values, [3, 98], axis=1)

    def brain_voxel(self, random: np.random.Generator) -> np.ndarray:
        """A voxel drawn uniformly from the brain."""
        while not self.host_codes[tuple(voxel := random.integers(self.shape))]:
            pass
        return voxel

    def tumour_voxel(self, random: np.random.Generator) -> np.ndarray:
        """A voxel drawn uniformly from the tumour, or from the brain if it has none."""
        if not len(self._tumour):
            return self.brain_voxel(random)
        return np.array(np.unravel_index(random.choice(self._tumour), self.host_codes.shape))


class Pool:
    """Holds the cases used last, up to a number of bytes."""

    def __init__(self, coding: Codes, device: torch.device, capacity: float) -> None:
        self._coding, self._device, self.capacity = coding, device, capacity
        self._held: OrderedDict[CachedCase, LoadedCase] = OrderedDict()

    def __getitem__(self, case: CachedCase) -> LoadedCase:
        if case not in self._held:
            while self._held and sum(each.size for each in self._held) + case.size > self.capacity:
                self._held.popitem(last=False)
            self._held[case] = LoadedCase.load(case, self._coding, self._device)
        self._held.move_to_end(case)
        return self._held[case]
