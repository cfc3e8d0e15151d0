"""AResU-Net as Zhang et al. (2020) published it, and ResU-Net, which lacks its attention."""

import torch
from torch import Tensor, nn

from gliomask.networks.blocks import AttentionSqueezeExcitation, glorot


def unit(in_channels: int, out_channels: int, kernel: int) -> nn.Sequential:
    """Batch norm, PReLU, convolution."""
    convolution = nn.Conv2d(in_channels, out_channels, kernel, padding=kernel // 2)
    return nn.Sequential(nn.BatchNorm2d(in_channels), nn.PReLU(in_channels), convolution)


class Res(nn.Module):
    """The encoder's block: c → c, with a shortcut that has no parameters."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.body = nn.Sequential(unit(channels, channels, 3), unit(channels, channels, 3))

    def forward(self, x: Tensor) -> Tensor:
        return torch.add(x, self.body(x))


class SRes(nn.Module):
    """The decoder's block: 2c → c, with a 1×1 convolution as its shortcut."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.shortcut = nn.Conv2d(2 * channels, channels, 1, bias=False)
        self.body = nn.Sequential(unit(2 * channels, channels, 3), unit(channels, channels, 3))

    def forward(self, x: Tensor) -> Tensor:
        return torch.add(self.shortcut(x), self.body(x))


class AResUNet(nn.Module):
    """Shapes at the published width:

    stem, Res          64 × 128²  ── ASE ──→  SRes   64 × 128² → head  4 × 128²
    down, Res         128 × 64²   ── ASE ──→  SRes  128 × 64²
    down, Res         256 × 32²   ── ASE ──→  SRes  256 × 32²
    down, unit, dropout                             512 × 16²
    """

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        width: int = 64,
        attention: bool = True,
        reduction: int = 16,
        dropout: float = 0.2,
    ) -> None:
        super().__init__()
        widths = [width, 2 * width, 4 * width]
        self.stem = nn.Conv2d(in_channels, width, 3, padding=1)
        self.encoder = nn.ModuleList(Res(each) for each in widths)
        self.downs = nn.ModuleList(nn.Sequential(nn.MaxPool2d(2), nn.Conv2d(each, 2 * each, 1)) for each in widths)
        self.bottom = nn.Sequential(unit(8 * width, 8 * width, 3), nn.Dropout(dropout))
        self.skips = nn.ModuleList(
            AttentionSqueezeExcitation(unit(each, each, 1), each, reduction) if attention else nn.Identity()
            for each in widths
        )
        self.ups = nn.ModuleList(nn.ConvTranspose2d(2 * each, each, 2, 2) for each in widths)
        self.decoder = nn.ModuleList(SRes(each) for each in widths)
        self.head = unit(width, out_channels, 1)
        glorot(self)

    def forward(self, x: Tensor) -> Tensor:
        x, levels = self.stem(x), []
        for block, down in zip(self.encoder, self.downs, strict=True):
            levels.append(block(x))
            x = down(levels[-1])
        x = self.bottom(x)
        for depth in (2, 1, 0):
            x = self.decoder[depth](torch.cat([self.skips[depth](levels[depth]), self.ups[depth](x)], 1))
        logits: Tensor = self.head(x)
        return logits
