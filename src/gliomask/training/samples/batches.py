"""The stream of batches: which samples come at which step."""

from collections.abc import Callable

import numpy as np
from torch import Tensor

from gliomask.models.card import Member
from gliomask.training.data.cache import CachedCase
from gliomask.training.data.codes import Codes
from gliomask.training.data.loaded import Pool
from gliomask.training.learning.cluster import Cluster
from gliomask.training.recipes.recipe import Recipe
from gliomask.training.samples.brains import Brains
from gliomask.training.samples.chance import Chance
from gliomask.training.samples.heads import Heads
from gliomask.training.samples.patches import Patches
from gliomask.training.samples.sampling import Sampler
from gliomask.training.samples.sequences import Sequences
from gliomask.training.samples.slices import Slices, Tiles

_SAMPLERS: dict[str, Callable[[Recipe, Member], Sampler]] = {
    "patches": Patches,
    "tiles": Tiles,
    "slices": Slices,
    "sequences": Sequences,
    "brains": Brains,
}


class Batches:
    """Any step's batch, from the seed alone. With several processes, each takes its own part of an epoch.

    A cohort too large for memory is gone through in random groups of cases that fit, each shuffled within itself.
    """

    def __init__(
        self, recipe: Recipe, member: Member, cases: list[CachedCase], coding: Codes, cluster: Cluster
    ) -> None:
        self._recipe, self._cases, self._cluster = recipe, cases, cluster
        self._pool = Pool(coding, cluster.device, recipe.hardware.memory_gb * 1e9)
        method = recipe.sampling.method
        self._sampler: Sampler = (
            Heads(recipe, member, cases, self._pool) if method == "heads" else _SAMPLERS[method](recipe, member)
        )
        self._epoch, self._plan = 0, self._plan_epoch(0)

    @property
    def steps_per_epoch(self) -> float:
        return len(self._plan) / (self._recipe.sampling.batch * self._cluster.size)

    def __getitem__(self, step: int) -> tuple[Tensor, Tensor]:
        size = self._recipe.sampling.batch
        first = (step * self._cluster.size + self._cluster.rank) * size
        picks = [self._sample(position) for position in range(first, first + size)]
        chance = Chance(self._recipe.seed, step, self._cluster.rank, self._cluster.device)
        return self._sampler.batch([(self._pool[self._cases[case]], key) for case, key in picks], chance)

    def _sample(self, position: int) -> tuple[int, int]:
        epoch, index = divmod(position, len(self._plan))
        if epoch != self._epoch:
            self._epoch, self._plan = epoch, self._plan_epoch(epoch)
        case, key = self._plan[index].tolist()
        return case, key

    def _plan_epoch(self, epoch: int) -> np.ndarray:
        """A row of case and key for each sample."""
        random = np.random.default_rng([self._recipe.seed, epoch])
        sizes = [case.size for case in self._cases]
        together = len(sizes) if sum(sizes) <= self._pool.capacity else max(1, int(self._pool.capacity // max(sizes)))
        order, plan = random.permutation(len(sizes)), []
        for start in range(0, len(order), together):
            keys = {case: self._sampler.keys(self._cases[case], random) for case in order[start : start + together]}
            group = [np.stack([np.full_like(each, case), each], 1) for case, each in keys.items()]
            plan.append(random.permutation(np.concatenate(group)))
        return np.concatenate(plan)
