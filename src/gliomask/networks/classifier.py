"""The small network that tells the four sequences apart."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from gliomask.networks.blocks import conv_bn_relu_3d


class SequenceClassifier(nn.Module):
    """1 × S → 16 × S/2 → 32 × S/4 → 48 × S/8 → 64 × S/16 → each channel's mean and maximum → one logit a sequence.

    The maximum is there for T1c, which differs from T1 in a few bright vessels and little else.
    """

    def __init__(self, in_channels: int, out_channels: int, widths: Sequence[int] = (16, 32, 48, 64)) -> None:
        super().__init__()
        self.features = nn.Sequential(
            *(conv_bn_relu_3d(above, below, 3, stride=2) for above, below in pairwise([in_channels, *widths]))
        )
        self.head = nn.Linear(2 * widths[-1], out_channels)

    def forward(self, x: Tensor) -> Tensor:
        x = self.features(x)
        logits: Tensor = self.head(torch.cat([x.mean((2, 3, 4)), x.amax((2, 3, 4))], 1))
        return logits
