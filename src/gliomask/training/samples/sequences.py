"""Samples for the classifier: the middle of a brain in each of its sequences, and in what only looks like one."""

import numpy as np
import torch
from torch import Tensor

from gliomask.core.anatomy import Sequence
from gliomask.models.shading import SAMPLE_MM, interior
from gliomask.training.data.loaded import LoadedCase
from gliomask.training.samples import enhancement, scanner
from gliomask.training.samples.chance import Chance
from gliomask.training.samples.impostors import impostor
from gliomask.training.samples.sampling import EvenSampler, Pick

_CHANNELS = tuple(Sequence)
_OTHER = len(Sequence)  # The class of none of them.


class Sequences(EvenSampler):
    """Each case gives four samples. An impostor takes the place of a missing sequence, and of a share of the rest."""

    def batch(self, picks: list[Pick], chance: Chance) -> tuple[Tensor, Tensor]:
        images, classes = zip(*(self._samples(case, chance) for case, _ in picks), strict=True)
        return torch.cat(images)[:, None], chance.send(np.concatenate(classes)).long()

    def _samples(self, case: LoadedCase, chance: Chance) -> tuple[Tensor, np.ndarray]:
        # Warping blurs, and without plain samples anything sharp would pass for an impostor.
        centre, plain = case.shape / 2 + chance.host.normal(0, 3, 3), chance.happens(self.augmentation.plain_share)
        patch = self.plain(case, centre, chance) if plain else self.warped(case, self.warp(chance) + centre, chance)
        if chance.happens(self.augmentation.faint_share) and enhancement.can_fade(patch, _CHANNELS):
            enhancement.fade_enhancement(patch, _CHANNELS, chance)
        share, spare = self.sampling.other_share, chance.host.choice(np.flatnonzero(case.present))
        classes = np.where(case.present, np.arange(len(Sequence)), _OTHER if share else spare)
        classes[chance.host.random(len(classes)) < share] = _OTHER
        images = torch.stack([impostor(patch, chance) if each == _OTHER else patch.images[each] for each in classes])
        if chance.happens(self.augmentation.thick_share):
            scanner.thicken(images, chance.host.uniform(3, 7.5) / patch.voxel_mm, chance)
        images = self._zscored(images, patch.brain)
        if plain and chance.happens(0.5):
            return images, classes
        return self._zscored(self.vary(images, chance), patch.brain, 0.7), classes

    def _zscored(self, images: Tensor, brain: Tensor, strength: float = 1.0) -> Tensor:
        """Brought back to the statistics that every input has, so that these cannot tell an impostor."""
        step = max(1, round(SAMPLE_MM / self.member.spacing_mm))
        inner = interior((brain[::step, ::step, ::step] > 0.5).cpu().numpy())
        spread, mean = torch.std_mean(images[:, ::step, ::step, ::step][:, inner], 1)
        return (images - strength * mean.view(-1, 1, 1, 1)) / (spread.view(-1, 1, 1, 1) + 1e-4) ** strength * brain
