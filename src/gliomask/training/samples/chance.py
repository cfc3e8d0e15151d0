"""The random numbers of one training step."""

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor


class Chance:
    """Depends on the seed, the step and the process alone, so that a resumed run draws what an unbroken one would.

    Small draws are made on the host and sent without waiting for the device; fields of noise are made on the device.
    """

    def __init__(self, seed: int, step: int, rank: int, device: torch.device) -> None:
        self.host = np.random.default_rng([seed, step, rank])
        self.device = device
        torch.manual_seed(int(self.host.integers(2**62)))

    def send(self, values: ArrayLike) -> Tensor:
        tensor = torch.from_numpy(np.asarray(values, np.float32))
        return tensor.pin_memory().to(self.device, non_blocking=True) if self.device.type == "cuda" else tensor

    def happens(self, probability: float) -> bool:
        return bool(probability and self.host.random() < probability)

    def smooth_field(self, leading: tuple[int, ...], nodes: int, shape: tuple[int, ...]) -> Tensor:
        """Standard normal values on a coarse grid, interpolated to `shape`."""
        return stretch(self.send(self.host.standard_normal((*leading, nodes, nodes, nodes))), shape)


def stretch(nodes: Tensor, shape: tuple[int, ...]) -> Tensor:
    """Interpolate the last three axes linearly, corner to corner. Three small products beat the general kernel."""
    for length in shape:
        count = nodes.shape[-3]
        positions = torch.linspace(0, count - 1, length, device=nodes.device)
        weights = (1 - (positions - torch.arange(count, device=nodes.device)[:, None]).abs()).clamp_(min=0)
        nodes = nodes.movedim(-3, -1) @ weights
    return nodes
