"""The optimisers and their schedules. Rates are tensors, so that a step captured in a CUDA graph follows them."""

from typing import Any

import torch
from torch import Tensor, nn

from gliomask.models.torch_runtime import native_precision
from gliomask.training.recipes.recipe import Optimiser

LINEAR_DECAY_SHARE = 0.7
EXPONENTIAL_END = 0.01


class Muon(torch.optim.Optimizer):
    """Momentum made orthogonal, for kernels flattened to matrices, with its step scaled to the size of AdamW's."""

    def __init__(self, kernels: list[nn.Parameter], rate: Tensor, momentum: float, weight_decay: float) -> None:
        shapes = dict.fromkeys(kernel.shape for kernel in kernels)
        groups = [{"params": [kernel for kernel in kernels if kernel.shape == shape]} for shape in shapes]
        super().__init__(groups, {"lr": rate, "momentum": momentum, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            kernels = group["params"]
            gradient = torch.stack([kernel.grad for kernel in kernels]).flatten(2)
            state = self.state[kernels[0]]
            if not state:
                state["momentum"] = torch.zeros_like(gradient)
            state["momentum"].mul_(group["momentum"]).add_(gradient)
            update = _orthogonal(gradient.add_(state["momentum"], alpha=group["momentum"]))
            update = update * (group["lr"] * 0.2 * max(update.shape[1:]) ** 0.5)
            kept = 1 - group["lr"] * group["weight_decay"]
            for kernel, change in zip(kernels, update, strict=True):
                kernel.mul_(kept).sub_(change.view(kernel.shape))


def _orthogonal(matrices: Tensor) -> Tensor:
    """Five Newton–Schulz steps, which bring every singular value near 1."""
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    x = x.bfloat16() if x.is_cuda or native_precision(x.device) == "bf16" else x
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.float()


def build_optimisers(network: nn.Module, settings: Optimiser, device: torch.device) -> list[torch.optim.Optimizer]:
    """Muon takes the 3×3(×3) kernels and leaves the rest to AdamW; the others take everything."""
    parameters = [parameter for parameter in network.parameters() if parameter.requires_grad]
    rate, decay, on_gpu = torch.tensor(settings.rate, device=device), settings.weight_decay, device.type == "cuda"
    if settings.name == "sgd":
        return [torch.optim.SGD(parameters, rate, settings.momentum, weight_decay=decay, fused=on_gpu)]
    if settings.name == "adam":
        return [torch.optim.Adam(parameters, rate, weight_decay=decay, fused=on_gpu, capturable=on_gpu)]

    def is_muons(parameter: Tensor) -> bool:
        return settings.name == "muon" and parameter.dim() > 3 and parameter.shape[-1] == 3

    kernels, rest = list(filter(is_muons, parameters)), [each for each in parameters if not is_muons(each)]
    groups: list[dict[str, Any]] = [
        {"params": [each for each in rest if each.dim() > 1], "weight_decay": decay},
        {"params": [each for each in rest if each.dim() <= 1], "weight_decay": 0.0},
    ]
    adamw = torch.optim.AdamW(groups, rate, fused=on_gpu, capturable=on_gpu)
    return [adamw, Muon(kernels, rate, settings.momentum, decay)] if kernels else [adamw]


def scheduled_rate(settings: Optimiser, done: float, after: float) -> float:
    """The rate for the step that takes the run from the share `done` of its budget to the share `after`."""
    done, after = done * settings.schedule_share, after * settings.schedule_share
    factor = {
        "linear": min(1.0, (1 - done) / LINEAR_DECAY_SHARE),
        "polynomial": (1 - done) ** 0.9,
        "exponential": EXPONENTIAL_END ** min(1.0, done / max(1 - (after - done), 1e-9)),
        "constant": 1.0,
    }[settings.schedule]
    return float(settings.rate * factor * (min(1.0, after / settings.warm_up) if settings.warm_up else 1.0))
