"""The plain U-Net that AResU-Net is compared with, at the same depth and widths."""

import torch
from torch import Tensor, nn

from gliomask.networks.blocks import conv_bn_relu, glorot


def _level(in_channels: int, out_channels: int) -> nn.Sequential:
    return nn.Sequential(conv_bn_relu(in_channels, out_channels, 3), conv_bn_relu(out_channels, out_channels, 3))


class UNet(nn.Module):
    """64 × 128² → 128 × 64² → 256 × 32² → 512 × 16², and back up with concatenated skips."""

    def __init__(self, in_channels: int, out_channels: int, width: int = 64, dropout: float = 0.2) -> None:
        super().__init__()
        widths = [width, 2 * width, 4 * width]
        self.encoder = nn.ModuleList(map(_level, [in_channels, *widths], widths))
        self.bottom = nn.Sequential(_level(4 * width, 8 * width), nn.Dropout(dropout))
        self.ups = nn.ModuleList(nn.ConvTranspose2d(2 * each, each, 2, 2) for each in widths)
        self.decoder = nn.ModuleList(_level(2 * each, each) for each in widths)
        self.head = nn.Conv2d(width, out_channels, 1)
        glorot(self)

    def forward(self, x: Tensor) -> Tensor:
        levels = []
        for level in self.encoder:
            levels.append(level(x))
            x = nn.functional.max_pool2d(levels[-1], 2)
        x = self.bottom(x)
        for depth in (2, 1, 0):
            x = self.decoder[depth](torch.cat([levels[depth], self.ups[depth](x)], 1))
        logits: Tensor = self.head(x)
        return logits
