"""The network that maps a brain to the template."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from gliomask.networks.aresunet3d import Residual
from gliomask.networks.blocks import conv_bn_relu_3d


class Place(nn.Module):
    """Adds learned waves along each axis, so that the convolutions after it know where they are."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.frequency = nn.Parameter(4 * torch.randn(3, channels, 1))
        self.phase = nn.Parameter(2 * torch.pi * torch.rand(3, channels, 1))
        self.amplitude = nn.Parameter(torch.full((3, channels, 1), 0.3))

    def forward(self, x: Tensor) -> Tensor:
        depth, height, width = (
            self.amplitude[axis] * torch.sin(self.frequency[axis] * _across(side, x.device) + self.phase[axis])
            for axis, side in enumerate(x.shape[2:])
        )
        return x + (depth[:, :, None, None] + height[:, None, :, None] + width[:, None, None, :]).to(x.dtype)


def _across(side: int, device: torch.device) -> Tensor:
    return (torch.arange(side, device=device) + 0.5) / side * 2 - 1


class Cartographer(nn.Module):
    """A residual U-Net for a brain that is roughly in template space. Its finest level is light, for speed.

    input    in × S         S is any multiple of 2 ** len(widths)
    encoder  16 × S/2 → 48 × S/4, with its place → 64 × S/8 → 96 × S/16
    decoder  64 × S/8 → 48 × S/4 → 16 × S/2
    output   out × S/2, read from the last two levels
    """

    def __init__(self, in_channels: int, out_channels: int, widths: Sequence[int] = (16, 48, 64, 96)) -> None:
        super().__init__()
        fine = widths[0]
        first = nn.Sequential(conv_bn_relu_3d(in_channels, fine, 4, stride=2), conv_bn_relu_3d(fine, fine, 3))
        deeper = [
            nn.Sequential(
                conv_bn_relu_3d(above, below, 3, stride=2), nn.Identity() if depth else Place(below), Residual(below)
            )
            for depth, (above, below) in enumerate(pairwise(widths))
        ]
        self.encoder = nn.ModuleList([first, *deeper])
        self.ups = nn.ModuleList(nn.ConvTranspose3d(below, above, 2, 2) for above, below in pairwise(widths))
        self.decoder = nn.ModuleList([conv_bn_relu_3d(fine, fine, 3), *map(Residual, widths[1:-1])])
        self.head = nn.Conv3d(fine, out_channels, 1)
        self.coarse_head = nn.ConvTranspose3d(widths[1], out_channels, 2, 2, bias=False)
        nn.init.zeros_(self.coarse_head.weight)

    def forward(self, x: Tensor) -> Tensor:
        levels = []
        for level in self.encoder:
            x = level(x)
            levels.append(x)
        for depth in reversed(range(len(self.decoder))):
            x = levels[depth] = self.decoder[depth](levels[depth] + self.ups[depth](x))
        answer: Tensor = self.head(x) + self.coarse_head(levels[1])
        return answer
