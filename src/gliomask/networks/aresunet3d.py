"""AResU-Net in 3D, the default network."""

from collections.abc import Sequence
from itertools import pairwise

from torch import Tensor, nn

from gliomask.networks.blocks import AttentionSqueezeExcitation, conv_bn_relu_3d

RARE_LOGIT = -3.0  # Tumour is rare, and heads that start by saying so train faster.


class Residual(nn.Module):
    """Two 3³ convolutions around a shortcut."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.first = conv_bn_relu_3d(channels, channels, 3)
        self.second = conv_bn_relu_3d(channels, channels, 3)[:2]

    def forward(self, x: Tensor) -> Tensor:
        return nn.functional.relu(x + self.second(self.first(x)))


class Head(nn.ConvTranspose3d):
    """A 2³ transposed convolution: c × S/2 → out × S.

    It runs as a matrix product that gives each voxel's eight children. A CPU kernel would pad the few output
    channels to 16 at full resolution, which costs a tenth of the network's time and much of its memory.
    """

    def __init__(self, in_channels: int, out_channels: int) -> None:
        super().__init__(in_channels, out_channels, 2, 2)

    def forward(self, x: Tensor) -> Tensor:  # type: ignore[override]
        bias = self.get_parameter("bias")[:, None].repeat(1, 8).flatten()
        children = nn.functional.linear(x.movedim(1, -1), self.weight.flatten(1).t(), bias)
        depth, height, width = x.shape[2:]
        spread = children.reshape(-1, depth, height, width, self.out_channels, 2, 2, 2).permute(0, 4, 1, 5, 2, 6, 3, 7)
        return spread.reshape(-1, self.out_channels, 2 * depth, 2 * height, 2 * width)


class AResUNet3D(nn.Module):
    """A residual U-Net with an ASE block on each skip. Nothing runs at full resolution but the head.

    input    in × S         S is any multiple of 2 ** len(widths)
    encoder  32 × S/2 → 64 × S/4 → 96 × S/8 → 128 × S/16, each level entered by a stride-2 convolution
    decoder  96 × S/8 → 64 × S/4 → 32 × S/2, each level a residual block on ASE(skip) + upsampled
    output   out × S, and in training also out × S/2 and out × S/4
    """

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        widths: Sequence[int] = (32, 64, 96, 128),
        blocks: Sequence[int] = (1, 1, 2, 2),
        reduction: int = 4,
    ) -> None:
        super().__init__()
        entries = [conv_bn_relu_3d(in_channels, widths[0], 4, stride=2)]
        entries += [conv_bn_relu_3d(above, below, 3, stride=2) for above, below in pairwise(widths)]
        self.encoder = nn.ModuleList(
            nn.Sequential(entry, *(Residual(width) for _ in range(count)))
            for entry, width, count in zip(entries, widths, blocks, strict=True)
        )
        self.skips = nn.ModuleList(
            AttentionSqueezeExcitation(conv_bn_relu_3d(width, width, 1), width, reduction) for width in widths[:-1]
        )
        self.ups = nn.ModuleList(nn.ConvTranspose3d(below, above, 2, 2) for above, below in pairwise(widths))
        self.decoder = nn.ModuleList(Residual(width) for width in widths[:-1])
        self.head = Head(widths[0], out_channels)
        self.side_heads = nn.ModuleList(nn.Conv3d(width, out_channels, 1) for width in widths[:-1][:2])
        for head in (self.head, *self.side_heads):
            nn.init.constant_(head.get_parameter("bias"), RARE_LOGIT)

    def forward(self, x: Tensor) -> Tensor | list[Tensor]:
        levels = []
        for level in self.encoder:
            x = level(x)
            levels.append(x)
        for depth in reversed(range(len(self.decoder))):
            x = levels[depth] = self.decoder[depth](self.skips[depth](levels[depth]) + self.ups[depth](x))
        logits: Tensor = self.head(x)
        if not self.training:
            return logits
        return [logits, *(head(level) for head, level in zip(self.side_heads, levels, strict=False))]
