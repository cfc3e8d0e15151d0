"""How the two published 2D methods turn cases into batches."""

import numpy as np
import torch
from msgspec.structs import replace
from torch import Tensor

from gliomask.core.box import Box
from gliomask.models.card import SLICE_AXIS
from gliomask.models.normalise import ZSCORED, zscore_tiles
from gliomask.models.tiles import window_around
from gliomask.training.data.cache import CachedCase
from gliomask.training.data.codes import BRAIN, TUMOUR
from gliomask.training.data.loaded import LoadedCase
from gliomask.training.samples import scanner
from gliomask.training.samples.chance import Chance
from gliomask.training.samples.sampling import EvenSampler, Pick


class Tiles(EvenSampler):
    """AResU-Net's sampling: square tiles around brain voxels, shifted back inside the brain's box.

    A tile around a tumour voxel has it anywhere in its middle half, or the network would learn to look there.
    """

    def batch(self, picks: list[Pick], chance: Chance) -> tuple[Tensor, Tensor]:
        shape = np.full(3, self.member.tiling.tile or self.sampling.crop)
        shape[SLICE_AXIS[self.member.view]] = 1
        boxes = []
        for case, _ in picks:
            window = window_around(Box.whole(case.host_codes.shape).padded(shape, 1), self.member)
            if chance.happens(self.sampling.tumour_share):
                centre = case.tumour_voxel(chance.host) + chance.host.integers(-(shape // 4), shape // 4 + 1)
            else:
                centre = case.brain_voxel(chance.host)
            start = np.clip(centre - shape // 2, window.start, window.stop - shape)
            boxes.append(Box.between(start, start + shape))
        return _cut_slices([case for case, _ in picks], boxes, self, chance)


class Slices(EvenSampler):
    """MU-Net's sampling: every slice with tumour once an epoch, and a fresh draw of the others that hold brain."""

    def keys(self, case: CachedCase, random: np.random.Generator) -> np.ndarray:
        highest = case.highest[SLICE_AXIS[self.member.view]]
        tumour, healthy = np.flatnonzero(highest >= TUMOUR), np.flatnonzero(highest == BRAIN)
        if not self.sampling.tumour_share:
            return np.concatenate([tumour, healthy])
        count = max(1, round(len(tumour) * (1 / self.sampling.tumour_share - 1)))
        return np.concatenate([tumour, random.permutation(healthy)[:count]])

    def batch(self, picks: list[Pick], chance: Chance) -> tuple[Tensor, Tensor]:
        axis, boxes = SLICE_AXIS[self.member.view], []
        for case, index in picks:
            window = Box.between(case.shape // 2, case.shape // 2).padded(
                self.member.tiling.window, self.member.tiling.multiple
            )
            start, stop = np.array(window.start), np.array(window.stop)
            start[axis], stop[axis] = index, index + 1
            boxes.append(Box.between(start, stop))
        return _cut_slices([case for case, _ in picks], boxes, self, chance)


def _cut_slices(
    cases: list[LoadedCase], boxes: list[Box], sampler: EvenSampler, chance: Chance
) -> tuple[Tensor, Tensor]:
    """A batch from boxes that are one slice thick."""
    member, settings = sampler.member, sampler.augmentation
    images = chance.send(member.background).view(1, -1, 1, 1, 1).repeat(len(cases), 1, *boxes[0].shape)
    codes = torch.zeros((len(cases), *boxes[0].shape), dtype=torch.uint8, device=chance.device)
    for index, (case, box) in enumerate(zip(cases, boxes, strict=True)):
        source, target = box.overlap(case.host_codes.shape)
        images[index].movedim(0, -1)[target] = case.images.movedim(0, -1)[source]
        codes[index][target] = case.codes[source]
    images, codes = images.squeeze(SLICE_AXIS[member.view] + 2), codes.squeeze(SLICE_AXIS[member.view] + 1)
    if settings.flip:
        axes = [axis for axis in (-2, -1) if chance.happens(0.5)]
        images, codes = images.flip(axes), codes.flip(axes)
    if settings.gamma or settings.bias or settings.gain or settings.shift:
        planes, zscored = images.flatten(0, 1)[:, None], member.normalisation in ZSCORED
        varied = scanner.vary_intensity(planes, replace(settings, noise=0.0), zscored, chance)
        images = varied.reshape(images.shape) * (codes > 0)[:, None]
    if member.normalisation == "tile-zscore":
        images = zscore_tiles(images)
    if settings.noise:
        images += settings.noise * torch.randn_like(images)
    if settings.dropout_share and not member.is_fusion:
        kept = [scanner.kept_sequences(case, member.channels, settings, chance) for case in cases]
        images *= chance.send(kept)[..., None, None]
    coding = cases[0].coding
    return images, coding.classes_at(codes) if member.exclusive else coding.masks_at(codes)[1:].movedim(0, 1)
