"""Synthetic heads for the brain extractor: real T1 skulls, in any contrast, around glioma brains of any sequence."""

import numpy as np
import torch
from torch import Tensor

from gliomask.core.anatomy import Sequence
from gliomask.core.errors import GliomaskError
from gliomask.models.card import Member
from gliomask.models.normalise import PERCENTILE, PERCENTILE_CEILING
from gliomask.training import augmentation
from gliomask.training.cache import CachedCase, LoadedCase, Pool
from gliomask.training.chance import Chance
from gliomask.training.recipe import Recipe
from gliomask.training.sampling import EvenSampler, Pick

OWN_BRAIN_SHARE = 0.3
NO_SKULL_SHARE = 0.1
CROPPED_SHARE = 0.4
_KNOTS = np.array([0, 0.06, 0.15, 0.3, 0.5, 0.75, 1.0, PERCENTILE_CEILING])


class Heads(EvenSampler):
    """An epoch goes over the heads. The gliomas only lend their brains."""

    def __init__(self, recipe: Recipe, member: Member, cases: list[CachedCase], pool: Pool) -> None:
        super().__init__(recipe, member)
        self._gliomas, self._pool = [case for case in cases if not case.is_head], pool
        if len(self._gliomas) == len(cases):
            raise GliomaskError("the brain extractor needs whole heads with a brain mask as their label file")

    def keys(self, case: CachedCase, random: np.random.Generator) -> np.ndarray:
        return np.zeros(self.sampling.per_case * case.is_head, int)

    def batch(self, picks: list[Pick], chance: Chance) -> tuple[Tensor, Tensor]:
        heads, brains = zip(*(self._compose(head, chance) for head, _ in picks), strict=True)
        images, masks = torch.stack(heads)[:, None], torch.stack(brains)[:, None]
        top = torch.quantile(images[..., ::4, ::4, ::4].flatten(1), PERCENTILE / 100, dim=1)
        images = self.vary(images / top.clamp(min=1e-3).view(-1, 1, 1, 1, 1), chance).abs_()
        for image, mask in zip(images, masks, strict=True):
            _crop_view(image[0], mask[0], chance)
        return images.clamp_(max=PERCENTILE_CEILING), masks

    def _compose(self, head: LoadedCase, chance: Chance) -> tuple[Tensor, Tensor]:
        """One head and its brain mask."""
        random, box = chance.host, head.brain_box
        centre = np.add(box.start, box.stop) / 2 - 0.5
        warp = self.warp(chance) + random.normal(0, 6, 3)
        images, masks = augmentation.sample([head], [warp + centre], self.sampling.patch, chance)
        original, cavity = images[0, 0], masks[0, 0]
        outside = _other_contrast(original, chance) if chance.happens(0.7) else original
        if self._gliomas and not chance.happens(OWN_BRAIN_SHARE):
            glioma = self._pool[self._gliomas[random.integers(len(self._gliomas))]]
            fitted = warp * glioma.shape / box.shape / random.uniform(0.98, 1.08) + glioma.shape / 2 - 0.5
            images, masks = augmentation.sample([glioma], [fitted], self.sampling.patch, chance)
            channel = random.integers(len(glioma.images))
            fluid = random.uniform(0, 1.0 if channel == list(Sequence).index(Sequence.T2) else 0.3)
            inside = (images[0, channel] + fluid * (1 - masks[0, 0])) * np.exp(random.uniform(-1.0, 0.4))
            brain = cavity * masks[0, 0]
        else:
            inside, brain = outside if chance.happens(0.3) else original, cavity
        if chance.happens(NO_SKULL_SHARE):
            return inside * brain, brain
        return torch.lerp(outside, inside, cavity), brain


def _other_contrast(head: Tensor, chance: Chance) -> Tensor:
    """The head under a random curve, with bright and dark blobs. Air and bone stay dark, as in every sequence."""
    random = chance.host
    values = np.concatenate([[0, random.uniform(0, 0.12)], random.uniform(0.05, 1.0, len(_KNOTS) - 2)])
    if chance.happens(0.5):
        values.sort()
    steps = np.linspace(0, PERCENTILE_CEILING, 256)
    curve = chance.send(np.interp(steps, _KNOTS, values))
    mapped = curve[(head * (255 / PERCENTILE_CEILING)).clamp(0, 255).long()]
    blobs = (3 * (chance.smooth_field((), 14, head.shape) - 1.1)).clamp_(0, 1) * (head > 0.08)
    return torch.lerp(mapped, torch.full_like(mapped, random.uniform(0, 1.3)), blobs * chance.happens(0.6))


def _crop_view(image: Tensor, mask: Tensor, chance: Chance) -> None:
    """End the field of view early, most often above or below."""
    for axis, share in enumerate((CROPPED_SHARE, CROPPED_SHARE / 2, CROPPED_SHARE / 2)):
        for end in (0, 1):
            if chance.happens(share):
                count = int(image.shape[axis] * chance.host.uniform(0.02, 0.3 if axis == 0 else 0.15)) + 1
                for each in (image, mask):
                    each.narrow(axis, end * (image.shape[axis] - count), count).zero_()
