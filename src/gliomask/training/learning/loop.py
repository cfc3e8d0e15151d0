"""The one training loop: its budget, its logs, its checkpoints, and validation on the way."""

import logging
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import nn
from torch.utils.tensorboard import SummaryWriter

from gliomask.core.errors import GliomaskError
from gliomask.core.progress import Progress
from gliomask.io.files import atomically
from gliomask.training.learning.cluster import Cluster
from gliomask.training.learning.optimisers import scheduled_rate
from gliomask.training.learning.step import WARM_UP_STEPS, Step
from gliomask.training.recipes.recipe import Recipe
from gliomask.training.samples.batches import Batches

log = logging.getLogger(__name__)
_GPU_STEPS_PER_REPORT = 25  # Reading the loss makes the host wait for the GPU.


@dataclass(frozen=True)
class Stage:
    """The training of one network."""

    name: str
    recipe: Recipe
    checkpoint: Path
    logs: Path
    validate: Callable[[nn.Module], dict[str, float]] | None = None


class Loop:
    """Runs a stage to the end of its budget, from its checkpoint if it has one.

    The clock counts the steps alone: neither compiling, nor validation, nor checkpoints.
    """

    def __init__(self, stage: Stage, step: Step, batches: Batches, cluster: Cluster, progress: Progress) -> None:
        self._stage, self._step, self._batches, self._cluster, self._progress = stage, step, batches, cluster, progress
        budget = stage.recipe.budget
        self._total_steps = budget.steps or math.ceil(budget.epochs * batches.steps_per_epoch)
        self._steps, self._seconds, self._step_seconds = 0, 0.0, 0.01
        if stage.checkpoint.exists():
            saved = torch.load(stage.checkpoint, cluster.device, weights_only=True)
            step.restore(saved)
            self._steps, self._seconds = saved["steps"], saved["seconds"]
            log.info("%s: resuming at step %d", stage.name, self._steps)

    def run(self) -> dict[str, Any]:
        """Train, and return what it took."""
        stage, first, saved_at = self._stage, self._steps, time.monotonic()
        checks = stage.recipe.validation.checks
        writer = SummaryWriter(stage.logs, purge_step=first + 1) if self._cluster.leads else None
        try:
            while (before := self._share()) < 1:
                if before >= stage.recipe.optimiser.freeze_norms_at:
                    self._step.freeze_norms()
                warming = self._steps - first <= WARM_UP_STEPS and self._cluster.device.type == "cuda"
                loss, rate = self._advance(warming)
                scalars = {"loss": loss, "rate": rate}
                if writer and stage.validate and int(before * checks) < min(int(self._share() * checks), checks):
                    scalars |= self._validate(stage.validate)
                if writer:
                    for name, value in scalars.items():
                        writer.add_scalar(name, value, self._steps)
                if self._share() >= 1 or time.monotonic() - saved_at > stage.recipe.hardware.checkpoint_seconds:
                    self._save()
                    saved_at = time.monotonic()
                self._progress(stage.name, min(1.0, self._share()), 1.0, f"step {self._steps}, loss {loss:.3f}")
        finally:
            if writer:
                writer.close()
        self._check_agreement()
        epochs = round(self._steps / self._batches.steps_per_epoch, 2)
        return {
            "steps": self._steps,
            "epochs": epochs,
            "seconds": round(self._seconds, 1),
            "hardware": self._cluster.hardware,
        }

    def _share(self, ahead: int = 0) -> float:
        """How much of the budget is spent, a number of steps from now."""
        if self._total_steps:
            return (self._steps + ahead) / self._total_steps
        return (self._seconds + ahead * self._step_seconds) / (60 * self._stage.recipe.budget.minutes)

    def _advance(self, warming: bool) -> tuple[float, float]:
        """Take a few steps, and return their mean loss and last rate."""
        most = WARM_UP_STEPS + 1 if warming else _GPU_STEPS_PER_REPORT if self._cluster.device.type == "cuda" else 1
        started, total, count, rate = time.monotonic(), torch.zeros((), device=self._cluster.device), 0, 0.0
        while count < most and self._share(count) < 1:
            rate = scheduled_rate(self._stage.recipe.optimiser, self._share(count), self._share(count + 1))
            total += self._step(*self._batches[self._steps + count], rate)
            count += 1
        losses, seconds = zip(*self._cluster.gather((total.item() / count, time.monotonic() - started)), strict=True)
        self._steps += count
        if not warming:
            self._seconds, self._step_seconds = self._seconds + seconds[0], seconds[0] / count
        if not math.isfinite(sum(losses)):
            raise self._diverged()
        return sum(losses) / len(losses), rate

    def _validate(self, validate: Callable[[nn.Module], dict[str, float]]) -> dict[str, float]:
        scores = validate(self._step.network)
        self._step.network.train()
        shown = ", ".join(f"{name} {value:.3f}" for name, value in scores.items())
        log.info("%s, step %d: validation %s", self._stage.name, self._steps, shown)
        return {f"validation/{name}": value for name, value in scores.items()}

    def _save(self) -> None:
        if not torch.stack([each.isfinite().all() for each in self._step.network.state_dict().values()]).all():
            raise self._diverged()
        if self._cluster.leads:
            with atomically(self._stage.checkpoint) as draft:
                torch.save(self._step.state() | {"steps": self._steps, "seconds": self._seconds}, draft)

    def _diverged(self) -> GliomaskError:
        checkpoint = self._stage.checkpoint
        kept = (
            f"the last good checkpoint is kept in {checkpoint}" if checkpoint.exists() else "no checkpoint was due yet"
        )
        return GliomaskError(
            f"{self._stage.name}: the loss is not finite by step {self._steps}; {kept}. "
            "Lower optimiser.rate, or set hardware.precision to f32"
        )

    def _check_agreement(self) -> None:
        if self._cluster.size > 1:
            sums = [each.detach().double().abs().sum().item() for each in self._step.network.parameters()]
            if any(theirs != sums for theirs in self._cluster.gather(sums)):
                raise GliomaskError(f"{self._stage.name}: the processes ended with different weights")
            log.info("%s: the weights of %d processes agree", self._stage.name, self._cluster.size)
