"""One training step: forward, loss, backward, clipping and the update."""

import logging
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel

from gliomask.core.errors import first_line
from gliomask.models.torch_runtime import autocast, native_precision
from gliomask.networks.catalogue import channels_last, main_output, place
from gliomask.training.learning.cluster import Cluster
from gliomask.training.learning.losses import DiceBce
from gliomask.training.learning.optimisers import build_optimisers
from gliomask.training.recipes.recipe import Recipe

log = logging.getLogger(__name__)
WARM_UP_STEPS = 3  # Compiling and choosing kernels happen in these, before a step can be captured.
_MIN_BF16_SIDE = 48  # On the CPU, torch gives wrong bf16 gradients where the deepest 3D map is 2³.


class _Objective(nn.Module):
    def __init__(self, network: nn.Module, loss: nn.Module, device: torch.device, precision: str) -> None:
        super().__init__()
        self.network, self.loss, self._device, self._precision = network, loss, device, precision

    def forward(self, inputs: Tensor, target: Tensor) -> Tensor:
        with autocast(self._device, self._precision):
            outputs = self.network(inputs.contiguous(memory_format=channels_last(inputs.dim())))
        loss: Tensor = self.loss(outputs if isinstance(self.loss, DiceBce) else main_output(outputs), target)
        return loss


class Compiled:
    """A module through `torch.compile` or, where that lacks a compiler or does not know the GPU, as it is."""

    def __init__(self, module: nn.Module) -> None:
        self._module = module
        self._chosen: Callable[..., Tensor] | None = None

    def __call__(self, *inputs: Tensor) -> Tensor:
        if self._chosen is not None:
            return self._chosen(*inputs)
        try:
            self._chosen = torch.compile(self._module, dynamic=False)
            return self._chosen(*inputs)
        except Exception as error:  # Its errors have no public kind. One of the module's own comes again below.
            self._chosen, result = self._module, self._module(*inputs)
            log.warning("the network cannot be compiled (%s), so it trains more slowly", first_line(error))
            return result


class Step:
    """Trains a network on one batch at a time. With `capture`, a lone GPU replays the whole step as a CUDA graph."""

    def __init__(self, network: nn.Module, loss: nn.Module, recipe: Recipe, cluster: Cluster, capture: bool) -> None:
        device, on_gpu = cluster.device, cluster.device.type == "cuda"
        self.network, self._clip = place(network, device).train(), recipe.optimiser.clip
        for layer in network.modules():
            if isinstance(layer, nn.BatchNorm2d | nn.BatchNorm3d) and recipe.optimiser.norm_momentum:
                layer.momentum = recipe.optimiser.norm_momentum
        self._optimisers = build_optimisers(network, recipe.optimiser, device)
        objective: nn.Module = _Objective(network, loss.to(device), device, _precision(recipe, device))
        if cluster.size > 1:
            objective = DistributedDataParallel(objective, [device] if on_gpu else None)
        self._objective: Callable[[Tensor, Tensor], Tensor] = (
            Compiled(objective) if on_gpu and recipe.hardware.compile else objective
        )
        self._side = torch.cuda.Stream() if capture and on_gpu and cluster.size == 1 else None
        self._captured: tuple[torch.cuda.CUDAGraph, Tensor, Tensor, Tensor] | None = None
        self._calls = 0

    def __call__(self, inputs: Tensor, target: Tensor, rate: float) -> Tensor:
        """Take a step at this rate, and return the loss without waiting for the device."""
        for optimiser in self._optimisers:
            for group in optimiser.param_groups:
                group["lr"].fill_(rate)
        self._calls += 1
        if self._captured is None:
            with torch.backends.cudnn.flags(enabled=True, benchmark=True, allow_tf32=True):
                if self._side is None:
                    return self._run(inputs, target)
                if self._calls <= WARM_UP_STEPS:
                    return self._warm_up(self._side, inputs.contiguous(), target.contiguous())
                self._captured = self._capture(inputs.contiguous().clone(), target.contiguous().clone())
        graph, held_inputs, held_target, loss = self._captured
        held_inputs.copy_(inputs)
        held_target.copy_(target)
        graph.replay()
        return loss

    def freeze_norms(self) -> None:
        """Use the batch norms' running statistics from now on, as inference does. Those of a tiny batch are noise."""
        for layer in self.network.modules():
            if isinstance(layer, nn.BatchNorm2d | nn.BatchNorm3d) and layer.training:
                layer.eval()
                self._captured, self._calls = None, 0

    def state(self) -> dict[str, Any]:
        return {"network": self.network.state_dict(), "optimisers": [each.state_dict() for each in self._optimisers]}

    def restore(self, state: dict[str, Any]) -> None:
        """Take up a saved state, which may come from another kind of device."""
        self.network.load_state_dict(state["network"])
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved | {"param_groups": optimiser.state_dict()["param_groups"]})

    def _run(self, inputs: Tensor, target: Tensor) -> Tensor:
        self.network.zero_grad()
        loss = self._objective(inputs, target)
        torch.autograd.backward(loss)
        if self._clip:
            nn.utils.clip_grad_norm_(self.network.parameters(), self._clip)
        for optimiser in self._optimisers:
            optimiser.step()
        return loss.detach()

    def _warm_up(self, side: torch.cuda.Stream, inputs: Tensor, target: Tensor) -> Tensor:
        torch.cuda.synchronize()
        with torch.cuda.stream(side):
            loss = self._run(inputs, target)
        torch.cuda.synchronize()
        return loss

    def _capture(self, inputs: Tensor, target: Tensor) -> tuple[torch.cuda.CUDAGraph, Tensor, Tensor, Tensor]:
        graph = torch.cuda.CUDAGraph()
        self.network.zero_grad()
        with torch.cuda.graph(graph, stream=self._side, capture_error_mode="thread_local"):
            loss = self._run(inputs, target)
        return graph, inputs, target, loss


def _precision(recipe: Recipe, device: torch.device) -> str:
    if recipe.hardware.precision != "auto":
        return recipe.hardware.precision
    sides = recipe.sampling.patch + (recipe.tiling.window if recipe.sampling.small_share else ())
    small = recipe.input.views == ("volume",) and min(sides) < _MIN_BF16_SIDE
    return "f32" if small and device.type == "cpu" else native_precision(device)
