"""What every method of sampling has in common."""

from typing import Protocol

import numpy as np
from torch import Tensor

from gliomask.core.box import Box
from gliomask.models.card import Member
from gliomask.models.normalise import ZSCORED
from gliomask.training.data.cache import CachedCase
from gliomask.training.data.loaded import LoadedCase
from gliomask.training.recipes.recipe import Recipe
from gliomask.training.samples import scanner
from gliomask.training.samples.chance import Chance
from gliomask.training.samples.patch import Patch, random_warp

Pick = tuple[LoadedCase, int]  # A case, and one of the keys that the sampler gave for it.


class Sampler(Protocol):
    def keys(self, case: CachedCase, random: np.random.Generator) -> np.ndarray:
        """One key for each sample that the case gives in an epoch. Their number is the same in every epoch."""

    def batch(self, picks: list[Pick], chance: Chance) -> tuple[Tensor, Tensor]:
        """The network's input and the loss's target."""


class EvenSampler:
    """Takes the same number of samples from every case of a kind."""

    def __init__(self, recipe: Recipe, member: Member) -> None:
        self.sampling, self.augmentation, self.member = recipe.sampling, recipe.augmentation, member

    def keys(self, case: CachedCase, random: np.random.Generator) -> np.ndarray:
        settings = self.sampling
        labelled = settings.per_partial if case.unlabelled else settings.per_case
        return np.zeros(settings.per_healthy if case.is_healthy else labelled, int)

    def warp(self, chance: Chance) -> np.ndarray:
        return random_warp(self.augmentation, self.sampling.patch, self.member.spacing_mm, chance)

    def warped(self, case: LoadedCase, warp: np.ndarray, chance: Chance, scale: int = 1) -> Patch:
        return Patch.warped(case, warp, self.sampling.patch, scale * self.member.spacing_mm, chance)

    def plain(self, case: LoadedCase, centre: np.ndarray, chance: Chance) -> Patch:
        """The case's own voxels, at most flipped."""
        start = np.rint(centre - np.divide(self.sampling.patch, 2))
        flips = chance.host.choice([-1, 1] if self.augmentation.flip else [1], 3)
        return Patch.cut(case, Box.between(start, start + self.sampling.patch), self.member.spacing_mm, tuple(flips))

    def vary(self, images: Tensor, chance: Chance) -> Tensor:
        """Channels × 3D, each as another scanner might have shown it."""
        scanner.thicken_some(images, self.augmentation.thick_slices, self.member.spacing_mm, chance)
        return scanner.vary_intensity(images, self.augmentation, self.member.normalisation in ZSCORED, chance)
