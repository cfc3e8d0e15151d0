"""MU-Net (Hu et al., 2019): one view's network, and the network that fuses the three views."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from gliomask.networks.blocks import conv_bn_relu
from gliomask.networks.resnet import Encoder

_LEAST_PROBABILITY = 1e-4


def _doubling() -> nn.Upsample:
    return nn.Upsample(scale_factor=2, mode="bilinear", align_corners=False)


def upsampling_feature(in_channels: int, out_channels: int, up: bool = False) -> nn.Sequential:
    """The UF module: two 3×3 convolutions, with the size doubled between them if `up`."""
    middle = _doubling() if up else nn.Identity()
    return nn.Sequential(
        conv_bn_relu(in_channels, out_channels, 3), middle, conv_bn_relu(out_channels, out_channels, 3)
    )


class SpatialPyramidPooling(nn.Module):
    """Five parallel views of the deepest map, concatenated: 1×1, three dilated 3×3, and its mean."""

    def __init__(self, in_channels: int, branch: int, dilations: Sequence[int]) -> None:
        super().__init__()
        dilated = (conv_bn_relu(in_channels, branch, 3, dilation=dilation) for dilation in dilations)
        self.branches = nn.ModuleList([conv_bn_relu(in_channels, branch, 1), *dilated])
        self.pooled = nn.Conv2d(in_channels, branch, 1)

    def forward(self, x: Tensor) -> Tensor:
        maps = [branch(x) for branch in self.branches]
        return torch.cat([*maps, self.pooled(x.mean((2, 3), keepdim=True)).relu().expand_as(maps[0])], 1)


class GlobalAttention(nn.Module):
    """The GA module: the decoder's map weights the encoder's, once by channel and once by pixel, and is added."""

    def __init__(self, low: int, high: int, out_channels: int) -> None:
        super().__init__()
        self.by_channel, self.channel_mask = conv_bn_relu(low, out_channels, 3), nn.Conv2d(high, out_channels, 1)
        self.by_pixel, self.pixel_mask = conv_bn_relu(low, out_channels, 3), nn.Conv2d(high, out_channels, 3, padding=1)
        self.project = nn.Identity() if high == out_channels else conv_bn_relu(high, out_channels, 1)

    def forward(self, low: Tensor, high: Tensor) -> Tensor:
        by_channel = self.by_channel(low) * self.channel_mask(high.mean((2, 3), keepdim=True)).sigmoid()
        by_pixel = self.by_pixel(low) * self.pixel_mask(high).sigmoid()
        return torch.add(by_channel + by_pixel, self.project(high))


class MUNet(nn.Module):
    """Shapes at the published width, for an axial slice of 224²:

    E5 2048 × 28² → SPP → GA5 → UF5 256 × 28²  → UF9 128 × 28²
    E4 1024 × 28²       → GA4 → UF4 128 × 28²  → UF8  64 × 56²
    E3  512 × 28²       → GA3 → UF3  64 × 56²  → UF7  64 × 112²
    E2  256 × 56²       → GA2 → UF2  64 × 112² → UF6  64 × 112²
    E1   64 × 112²      → GA1 → UF1  64 × 112² → head on UF1 and UF6, 4 × 224²

    UF6 to UF9 are the multi-level upsampling, which the paper's ablation leaves out. `fine_width` replaces `width`
    in the stem and from UF3 on, where a narrow network would be left with too few channels.
    """

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        width: int = 64,
        units: Sequence[int] = (3, 4, 23, 3),
        multi_level: bool = True,
        fine_width: int = 0,
        dilations: Sequence[int] = (6, 12, 18),
    ) -> None:
        super().__init__()
        w, f = width, fine_width or width
        self.encoder = Encoder(in_channels, f, w, units)
        self.spp = SpatialPyramidPooling(32 * w, 4 * w, dilations)
        self.ga5, self.uf5 = GlobalAttention(32 * w, 20 * w, 4 * w), upsampling_feature(4 * w, 4 * w)
        self.ga4, self.uf4 = GlobalAttention(16 * w, 4 * w, 4 * w), upsampling_feature(4 * w, 2 * w)
        self.ga3, self.uf3 = GlobalAttention(8 * w, 2 * w, 2 * w), upsampling_feature(2 * w, f, up=True)
        self.ga2, self.uf2 = GlobalAttention(4 * w, f, f), upsampling_feature(f, f, up=True)
        self.ga1, self.uf1 = GlobalAttention(f, f, f), upsampling_feature(f, f)
        self.multi_level = multi_level
        if multi_level:
            self.uf9, self.uf8 = upsampling_feature(4 * w, 2 * w), upsampling_feature(4 * w, f, up=True)
            self.uf7, self.uf6 = upsampling_feature(2 * f, f, up=True), upsampling_feature(2 * f, f)
        self.head = nn.Sequential(
            conv_bn_relu(2 * f if multi_level else f, f, 3),
            conv_bn_relu(f, f, 3),
            _doubling(),
            nn.Conv2d(f, out_channels, 3, padding=1),
        )

    def forward(self, x: Tensor) -> Tensor:
        e1, e2, e3, e4, e5 = self.encoder(x)
        u5 = self.uf5(self.ga5(e5, self.spp(e5)))
        u4 = self.uf4(self.ga4(e4, u5))
        u3 = self.uf3(self.ga3(e3, u4))
        u2 = self.uf2(self.ga2(e2, u3))
        features = self.uf1(self.ga1(e1, u2))
        if self.multi_level:
            u8 = self.uf8(torch.cat([u4, self.uf9(u5)], 1))
            u7 = self.uf7(torch.cat([u3, u8], 1))
            features = torch.cat([features, self.uf6(torch.cat([u2, u7], 1))], 1)
        logits: Tensor = self.head(features)
        return logits


class Fusion(nn.Sequential):
    """12 × 224² of the views' probabilities → 64 × 112² → 128 × 56² → 256 × 28² → 256, 128, 64 back up → 4 × 224².

    With `from_mean` it starts as the plain mean of the views, and learns only what to change in it.
    """

    def __init__(self, in_channels: int, out_channels: int, width: int = 64, from_mean: bool = False) -> None:
        super().__init__()
        for above, below in pairwise([in_channels, width, 2 * width, 4 * width]):
            self.extend([conv_bn_relu(above, below, 3), nn.MaxPool2d(2)])
        for below, above in pairwise([4 * width, 4 * width, 2 * width, width]):
            self.extend([nn.ConvTranspose2d(below, above, 3, 2, 1, 1, bias=False), nn.BatchNorm2d(above), nn.ReLU()])
        self.append(nn.Conv2d(width, out_channels, 3, padding=1))
        self.from_mean, self.classes, self.views = from_mean, out_channels, in_channels // out_channels
        for parameter in self[-1].parameters() if from_mean else ():
            nn.init.zeros_(parameter)

    def forward(self, x: Tensor) -> Tensor:
        logits: Tensor = super().forward(x)
        if not self.from_mean:
            return logits
        views = [x[:, first : first + self.classes] for first in range(0, self.views * self.classes, self.classes)]
        return logits + (sum(views[1:], views[0]) / self.views + _LEAST_PROBABILITY).log()
