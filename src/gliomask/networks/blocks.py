"""Layers that several networks share."""

from torch import Tensor, nn


def conv_bn_relu(in_channels: int, out_channels: int, kernel: int, stride: int = 1, dilation: int = 1) -> nn.Sequential:
    """A 2D convolution, batch norm and ReLU, which keeps the size at stride 1."""
    padding = dilation * (kernel // 2)
    convolution = nn.Conv2d(in_channels, out_channels, kernel, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(out_channels), nn.ReLU(inplace=True))


def conv_bn_relu_3d(in_channels: int, out_channels: int, kernel: int, stride: int = 1) -> nn.Sequential:
    """The same in 3D. The three layers fuse into one at inference."""
    convolution = nn.Conv3d(in_channels, out_channels, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm3d(out_channels), nn.ReLU(inplace=True))


class AttentionSqueezeExcitation(nn.Module):
    """AResU-Net's ASE block, in 2D or 3D: t = x + attention(x), then each channel of t scaled by what its mean says."""

    def __init__(self, attention: nn.Module, channels: int, reduction: int) -> None:
        super().__init__()
        hidden = max(1, channels // reduction)
        self.attention = attention
        self.excitation = nn.Sequential(
            nn.Linear(channels, hidden), nn.ReLU(), nn.Linear(hidden, channels), nn.Sigmoid()
        )

    def forward(self, x: Tensor) -> Tensor:
        x = x + self.attention(x)
        space = tuple(range(2, x.dim()))
        scale: Tensor = self.excitation(x.mean(space))
        for axis in space:
            scale = scale.unsqueeze(axis)
        return x * scale


def glorot(network: nn.Module) -> None:
    """Initialise as Keras does, in which AResU-Net was built."""
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d | nn.ConvTranspose2d | nn.Linear):
            nn.init.xavier_uniform_(layer.weight)
            if layer.bias is not None:
                nn.init.zeros_(layer.bias)
