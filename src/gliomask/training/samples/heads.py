"""Heads for the brain extractor: real ones, and real skulls in any contrast around glioma brains of any sequence."""

import numpy as np
import torch
from torch import Tensor

from gliomask.core.anatomy import Sequence
from gliomask.core.errors import GliomaskError
from gliomask.models.card import Member
from gliomask.models.normalise import PERCENTILE, PERCENTILE_CEILING
from gliomask.training.data.cache import CachedCase
from gliomask.training.data.loaded import LoadedCase, Pool
from gliomask.training.recipes.recipe import Recipe
from gliomask.training.samples.chance import Chance
from gliomask.training.samples.sampling import EvenSampler, Pick

OWN_BRAIN_SHARE = 0.4
NO_SKULL_SHARE = 0.1
CROPPED_SHARE = 0.4
MENDED_SHARE = 0.85
_BLANKED = 0.45  # A head with more exact zeros than this has lost its air, and with it often its face.
_KNOTS = np.array([0, 0.06, 0.15, 0.3, 0.5, 0.75, 1.0, PERCENTILE_CEILING])


class Heads(EvenSampler):
    """An epoch goes over the heads. The gliomas only lend their brains, and whole heads lend defaced ones a face."""

    def __init__(self, recipe: Recipe, member: Member, cases: list[CachedCase], pool: Pool) -> None:
        super().__init__(recipe, member)
        self._gliomas, self._pool = [case for case in cases if not case.is_head], pool
        if len(self._gliomas) == len(cases):
            raise GliomaskError("the brain extractor needs whole heads with a brain mask as their label file")
        self._blanked = {case: np.mean(case.read()[0] == 0) > _BLANKED for case in cases if case.is_head}
        self._whole = [case for case, blanked in self._blanked.items() if not blanked]

    def keys(self, case: CachedCase, random: np.random.Generator) -> np.ndarray:
        return np.full(self.sampling.per_case * case.is_head, self._blanked.get(case, False), int)

    def batch(self, picks: list[Pick], chance: Chance) -> tuple[Tensor, Tensor]:
        heads, brains = zip(*(self._compose(head, bool(blanked), chance) for head, blanked in picks), strict=True)
        images, masks = torch.stack(heads), torch.stack(brains)
        top = torch.quantile(images[..., ::4, ::4, ::4].flatten(1), PERCENTILE / 100, dim=1)
        images = self.vary(images / top.clamp(min=1e-3).view(-1, 1, 1, 1), chance).abs_()
        for image, mask in zip(images, masks, strict=True):
            _crop_view(image, mask, chance)
        return images.clamp_(max=PERCENTILE_CEILING)[:, None], masks[:, None]

    def _compose(self, head: LoadedCase, blanked: bool, chance: Chance) -> tuple[Tensor, Tensor]:
        """One head and its brain mask."""
        warp = self.warp(chance) + chance.host.normal(0, 6, 3)
        shares = warp / head.brain_box.shape  # Of the brain's box, so that other cases can be fitted to it.
        own = self._fitted(head, shares, chance)
        original, cavity = own[0][0], own[1]
        if blanked and self._whole:
            mended = self._mended(original, shares, chance) if chance.happens(MENDED_SHARE) else original
            return mended, cavity
        outside = _other_contrast(original, chance) if chance.happens(0.7) else original
        if self._gliomas and not chance.happens(OWN_BRAIN_SHARE):
            inside, brain = self._lent_brain(shares, chance)
            brain = brain * cavity
        else:
            inside, brain = outside if chance.happens(0.3) else original, cavity
        if chance.happens(NO_SKULL_SHARE):
            return inside * brain, brain
        return torch.lerp(outside, inside, cavity), brain

    def _fitted(self, case: LoadedCase, shares: np.ndarray, chance: Chance) -> tuple[Tensor, Tensor]:
        box = case.brain_box
        patch = self.warped(case, shares * box.shape + np.add(box.start, box.stop) / 2 - 0.5, chance)
        return patch.images, patch.brain

    def _lent_brain(self, shares: np.ndarray, chance: Chance) -> tuple[Tensor, Tensor]:
        random = chance.host
        glioma = self._pool[self._gliomas[random.integers(len(self._gliomas))]]
        images, brain = self._fitted(glioma, shares / random.uniform(0.98, 1.08), chance)
        channel = random.integers(len(images))
        fluid = random.uniform(0, 1.0 if channel == list(Sequence).index(Sequence.T2) else 0.3)
        return (images[channel] + fluid * (1 - brain)) * np.exp(random.uniform(-1.0, 0.4)), brain

    def _mended(self, head: Tensor, shares: np.ndarray, chance: Chance) -> Tensor:
        """The head with another's face, neck and air wherever it is blank."""
        images, brain = self._fitted(self._pool[self._whole[chance.host.integers(len(self._whole))]], shares, chance)
        lent = _other_contrast(images[0], chance) if chance.happens(0.5) else images[0]
        return head + lent * (1 - brain) * (1 - 25 * head).clamp_(min=0) * np.exp(chance.host.uniform(-0.6, 0.5))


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
