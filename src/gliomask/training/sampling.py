"""How each method turns cases into batches."""

from typing import Protocol

import numpy as np
import torch
from torch import Tensor

from gliomask.core.anatomy import Region, Sequence, Tissue
from gliomask.core.box import Box
from gliomask.models.card import SLICE_AXIS, Member
from gliomask.models.normalise import zscore_tiles
from gliomask.models.prediction import window_around
from gliomask.training import augmentation
from gliomask.training.cache import BRAIN, TUMOUR, CachedCase, LoadedCase
from gliomask.training.chance import Chance
from gliomask.training.recipe import Augmentation, Recipe

Pick = tuple[LoadedCase, int]  # A case, and one of the keys that the sampler gave for it.
_TISSUE_AT_DEPTH = [Tissue.HEALTHY, Tissue.HEALTHY, *(region.tissue for region in Region)]
_NEAR_MM = 16  # How far from a tumour voxel the centre of a patch strays, as a standard deviation.


class Sampler(Protocol):
    def keys(self, case: CachedCase, random: np.random.Generator) -> np.ndarray:
        """One key for each sample that the case gives in an epoch. Their number is the same in every epoch."""

    def batch(self, picks: list[Pick], chance: Chance) -> tuple[Tensor, Tensor]:
        """The network's input and the loss's target."""


class EvenSampler:
    """Takes the same number of samples from every case."""

    def __init__(self, recipe: Recipe, member: Member) -> None:
        self.sampling, self.augmentation, self.member = recipe.sampling, recipe.augmentation, member

    def keys(self, case: CachedCase, random: np.random.Generator) -> np.ndarray:
        return np.zeros(self.sampling.per_healthy if case.is_healthy else self.sampling.per_case, int)

    def warp(self, chance: Chance) -> np.ndarray:
        return augmentation.random_warp(self.augmentation, self.sampling.patch, self.member.spacing_mm, chance)

    def vary(self, images: Tensor, chance: Chance) -> Tensor:
        augmentation.thicken_slices(images, self.augmentation.thick_slices, self.member.spacing_mm, chance)
        return augmentation.vary_intensity(images, self.augmentation, self.member.normalisation == "zscore", chance)


class Patches(EvenSampler):
    """Warped 3D patches. A share of them shows the whole brain at half the resolution, for the locating pass.

    Warping blurs, so plain patches, which are only flipped, teach the network how sharp real edges are.
    """

    def batch(self, picks: list[Pick], chance: Chance) -> tuple[Tensor, Tensor]:
        channels, settings = self.member.channels, self.augmentation
        cases = [case.mirrored() if chance.happens(self.sampling.mirrored_share) else case for case, _ in picks]
        plain = [chance.happens(settings.plain_share) for _ in cases]
        warps = [self._place(case, each, chance) for case, each in zip(cases, plain, strict=True)]
        images, masks = augmentation.sample(cases, warps, self.sampling.patch, chance)
        augmentation.fade_enhancement(images, masks, channels, settings.faint_share, chance)
        augmentation.remove_enhancement(images, masks, channels, settings.patchy_share, chance)
        # A list of indices would make the host wait for a GPU, and these views do not.
        if views := [image for image, each in zip(images, plain, strict=True) if not each]:
            for view, varied in zip(views, self.vary(torch.stack(views), chance), strict=True):
                view.copy_(varied)
        kept = augmentation.kept_sequences(cases, channels, settings, chance)[..., None, None, None]
        images *= masks[:, :1] * kept
        if Sequence.T1C in channels:  # Asked to guess enhancement without T1c, a network also guesses it with T1c.
            masks[:, 3] *= kept[:, channels.index(Sequence.T1C)]
        if not self.member.exclusive:
            return images, masks[:, 1:]
        return images, target_at((masks > 0.5).sum(1), self.member, chance)

    def _place(self, case: LoadedCase, plain: bool, chance: Chance) -> np.ndarray:
        stray = chance.host.normal(0, _NEAR_MM / self.member.spacing_mm, 3)
        if chance.happens(self.sampling.coarse_share):
            return np.asarray(2 * self.warp(chance) + case.shape / 2 + stray)
        near = chance.happens(self.sampling.tumour_share)
        centre = case.tumour_voxel(chance.host) + stray if near else case.brain_voxel(chance.host)
        if plain:  # On the voxels' centres, so that nothing is interpolated.
            warp = augmentation.random_warp(Augmentation(flip=self.augmentation.flip), self.sampling.patch, 1, chance)
            return np.asarray(warp - warp[0, 0, 0] + np.rint(warp[0, 0, 0] + centre))
        return np.asarray(self.warp(chance) + centre)


class Sequences(EvenSampler):
    """The middle of each brain, with every sequence as a sample of its own."""

    def batch(self, picks: list[Pick], chance: Chance) -> tuple[Tensor, Tensor]:
        cases = [case for case, _ in picks]
        warps = [self.warp(chance) + case.shape / 2 + chance.host.normal(0, 3, 3) for case in cases]
        images, masks = augmentation.sample(cases, warps, self.sampling.patch, chance)
        augmentation.fade_enhancement(images, masks, tuple(Sequence), self.augmentation.faint_share, chance)
        images = self.vary(images, chance) * masks[:, :1]
        return images.flatten(0, 1)[:, None], torch.arange(len(Sequence), device=chance.device).repeat(len(cases))


class Tiles(EvenSampler):
    """AResU-Net's sampling: square tiles around brain voxels, shifted back inside the brain's box."""

    def batch(self, picks: list[Pick], chance: Chance) -> tuple[Tensor, Tensor]:
        shape = np.full(3, self.member.tiling.tile)
        shape[SLICE_AXIS[self.member.view]] = 1
        boxes = []
        for case, _ in picks:
            window = window_around(Box.whole(case.host_depth.shape), self.member)
            near = chance.happens(self.sampling.tumour_share)
            centre = case.tumour_voxel(chance.host) if near else case.brain_voxel(chance.host)
            start = np.clip(centre - shape // 2, window.start, window.stop - shape)
            boxes.append(Box.between(start, start + shape))
        return _cut_slices([case for case, _ in picks], boxes, self, chance)


class Slices(EvenSampler):
    """MU-Net's sampling: every slice with tumour once an epoch, and a fresh draw of the others that hold brain."""

    def keys(self, case: CachedCase, random: np.random.Generator) -> np.ndarray:
        deepest = case.deepest[SLICE_AXIS[self.member.view]]
        tumour, healthy = np.flatnonzero(deepest >= TUMOUR), np.flatnonzero(deepest == BRAIN)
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
    depth = torch.zeros((len(cases), *boxes[0].shape), dtype=torch.uint8, device=chance.device)
    for index, (case, box) in enumerate(zip(cases, boxes, strict=True)):
        source, target = box.overlap(case.host_depth.shape)
        images[index].movedim(0, -1)[target] = case.images.movedim(0, -1)[source]
        depth[index][target] = case.depth[source]
    images, depth = images.squeeze(SLICE_AXIS[member.view] + 2), depth.squeeze(SLICE_AXIS[member.view] + 1)
    if settings.flip:
        axes = [axis for axis in (-2, -1) if chance.happens(0.5)]
        images, depth = images.flip(axes), depth.flip(axes)
    if member.normalisation == "tile-zscore":
        images = zscore_tiles(images)
    if settings.noise:
        images += settings.noise * torch.randn_like(images)
    if settings.dropout_share and member.normalisation != "probabilities":
        images *= augmentation.kept_sequences(cases, member.channels, settings, chance)[..., None, None]
    return images, target_at(depth, member, chance)


def target_at(depth: Tensor, member: Member, chance: Chance) -> Tensor:
    """Depths as a loss takes them: `Tissue` classes for a softmax, else a mask for each region."""
    if member.exclusive:
        return chance.send(_TISSUE_AT_DEPTH).long()[depth.long()]
    return torch.stack([depth >= TUMOUR + index for index in range(len(Region))], 1).float()
