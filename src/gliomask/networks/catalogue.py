"""The built-in networks by name, and the last step that turns any network's logits into probabilities."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from gliomask.networks.aresunet import AResUNet
from gliomask.networks.aresunet3d import AResUNet3D
from gliomask.networks.cartographer import Cartographer
from gliomask.networks.classifier import SequenceClassifier
from gliomask.networks.munet import Fusion, MUNet
from gliomask.networks.unet import UNet

ARCHITECTURES: dict[str, Callable[..., nn.Module]] = {
    "aresunet3d": AResUNet3D,
    "aresunet": AResUNet,
    "unet": UNet,
    "munet": MUNet,
    "fusion": Fusion,
    "classifier": SequenceClassifier,
    "cartographer": Cartographer,
}


class Probabilities(nn.Module):
    """A network followed by a softmax or a sigmoid, or by neither if its answer is to stay `raw`."""

    def __init__(self, network: nn.Module, exclusive: bool, raw: bool = False) -> None:
        super().__init__()
        self.network, self.exclusive, self.raw = network, exclusive, raw

    def forward(self, x: Tensor) -> Tensor:
        logits = main_output(self.network(x))
        return logits if self.raw else torch.softmax(logits, 1) if self.exclusive else torch.sigmoid(logits)


def main_output(outputs: Tensor | list[Tensor]) -> Tensor:
    """The logits at full resolution, in float32. A network may return coarser ones after them."""
    return (outputs if isinstance(outputs, Tensor) else outputs[0]).float()


def channels_last(dimensions: int) -> torch.memory_format:
    """The layout in which convolutions on a tensor of this many dimensions run fastest."""
    return {4: torch.channels_last, 5: torch.channels_last_3d}.get(dimensions, torch.contiguous_format)


def place(network: nn.Module, device: torch.device) -> nn.Module:
    """Move a network to a device, with its kernels in the fastest layout."""
    for parameter in network.to(device).parameters():
        parameter.data = parameter.data.contiguous(memory_format=channels_last(parameter.dim()))
    return network
