"""3D patches of tumour cases, changed until they cover what clinics scan."""

import copy
from functools import cached_property

import numpy as np
import torch
from msgspec.structs import replace
from torch import Tensor
from torch.nn import functional

from gliomask.core.anatomy import Region, Sequence
from gliomask.training.data.loaded import LoadedCase
from gliomask.training.learning.losses import UNKNOWN
from gliomask.training.samples import enhancement, lesions, scanner
from gliomask.training.samples.chance import Chance
from gliomask.training.samples.patch import Patch
from gliomask.training.samples.sampling import EvenSampler, Pick

_NEAR_MM = 16  # How far from a tumour voxel the centre of a patch strays, as a standard deviation.
_INSIDE_SHARE = 0.45  # Of a patch, the least that lies between its centre and the edge of the brain's box.
_THIN_MM, _THICKEST_MM = 2.5, 7.5
_SMALL_REPEATS = 3  # Small patches of each case in a batch.
_DOUBT_VOXELS = 4  # How far beyond a labelled region an unlabelled one inside it may reach, at least.


class Patches(EvenSampler):
    """Warped 3D patches. A share of them shows the whole brain at half the resolution, for the locating pass.

    Warping blurs, so plain patches, which are only flipped, teach the network how sharp real edges are.
    """

    def batch(self, picks: list[Pick], chance: Chance) -> tuple[Tensor, Tensor]:
        sampler, repeats = (self._small, _SMALL_REPEATS) if chance.happens(self.sampling.small_share) else (self, 1)
        patches = [sampler._sample(case, chance) for case, _ in picks * repeats]
        targets = [
            each.case.coding.classes_at(each.codes()) if self.member.exclusive else each.structures for each in patches
        ]
        return torch.stack([each.images for each in patches]), torch.stack(targets)

    @cached_property
    def _small(self) -> "Patches":
        """In the least window, which a small suspect gets. A network that never saw one overlooks lesions there."""
        twin = copy.copy(self)
        twin.sampling = replace(self.sampling, patch=self.member.tiling.window, tumour_share=0.2, coarse_share=0.0)
        return twin

    def _sample(self, case: LoadedCase, chance: Chance) -> Patch:
        channels, plain = self.member.channels, chance.happens(self.augmentation.plain_share)
        case = case.mirrored() if chance.happens(self.sampling.mirrored_share) else case
        patch, kept = self._take(case, plain, chance), scanner.kept_sequences(case, channels, self.augmentation, chance)
        shown = tuple(channel if stays else "" for channel, stays in zip(channels, kept, strict=True))
        self._change_anatomy(patch, shown, chance)
        self._change_scanner(patch, plain, chance)
        patch.images.mul_(patch.brain).mul_(chance.send(kept)[:, None, None, None])
        for structure, target in [(each, _target_of_unlabelled(patch, each)) for each in case.unlabelled]:
            patch.mask(structure).copy_(target)
        # Asked to guess enhancement without T1c, a network also guesses it with T1c.
        if Sequence.T1C in set(channels) - set(shown) and Region.ENHANCING in case.coding.structures:
            patch.mask(Region.ENHANCING).zero_()
        return patch

    def _take(self, case: LoadedCase, plain: bool, chance: Chance) -> Patch:
        shape, stray = np.array(self.sampling.patch), chance.host.normal(0, _NEAR_MM / self.member.spacing_mm, 3)
        if chance.happens(self.sampling.coarse_share):
            return self.warped(case, 2 * self.warp(chance) + case.shape / 2 + stray, chance, scale=2)
        near = chance.happens(self.sampling.tumour_share)
        centre = case.tumour_voxel(chance.host) + stray if near else case.brain_voxel(chance.host)
        reach = np.minimum(shape * _INSIDE_SHARE, case.shape / 2)
        centre = np.clip(centre, reach, case.shape - reach)
        return self.plain(case, centre, chance) if plain else self.warped(case, self.warp(chance) + centre, chance)

    def _change_anatomy(self, patch: Patch, shown: tuple[str, ...], chance: Chance) -> None:
        settings, channels = self.augmentation, self.member.channels
        for share, draw in (
            (settings.plaque_share, lesions.scatter_plaques),
            (settings.graft_share, lesions.graft_tumour),
            (settings.lesion_share, lesions.grow_lesions),
        ):
            if chance.happens(share) and patch.case.tissues:
                draw(patch, chance)
        for share, fade in (
            (settings.faint_share, enhancement.fade_enhancement),
            (settings.patchy_share, enhancement.remove_enhancement),
        ):
            if chance.happens(share) and enhancement.can_fade(patch, channels):
                fade(patch, channels, chance)
        if chance.happens(settings.cavity_share):
            lesions.resect(patch, shown, chance)

    def _change_scanner(self, patch: Patch, plain: bool, chance: Chance) -> None:
        if chance.happens(self.augmentation.thick_share) and patch.case.slice_mm < _THIN_MM:
            scanner.thicken(patch.images, chance.host.uniform(_THIN_MM, _THICKEST_MM) / patch.voxel_mm, chance)
        if chance.happens(self.augmentation.banded_share):
            scanner.band_slices(patch.images, patch.voxel_mm, chance)
        if not plain:
            patch.images.copy_(self.vary(patch.images, chance))


def _target_of_unlabelled(patch: Patch, structure: str) -> Tensor:
    """What nobody drew is known only inside the structures that it holds, and far from those that hold it."""
    label_set, target = patch.case.coding.label_set, torch.full_like(patch.brain, UNKNOWN)
    labelled = [name for name in label_set.structures if name not in patch.case.unlabelled]
    for outer in (name for name in labelled if label_set.contains(name, structure)):
        target *= _surroundings(patch.mask(outer))
    for inner in (name for name in labelled if label_set.contains(structure, name)):
        target = torch.where(patch.mask(inner) > 0.5, 1.0, target)
    return target


def _surroundings(mask: Tensor) -> Tensor:
    blocks = functional.max_pool3d(mask[None, None], _DOUBT_VOXELS, ceil_mode=True)
    return functional.interpolate(functional.max_pool3d(blocks, 3, 1, 1), mask.shape)[0, 0]
