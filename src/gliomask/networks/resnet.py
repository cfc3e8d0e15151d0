"""MU-Net's encoder: a dilated ResNet under a five-layer stem. Its layers are named as in timm and torchvision."""

import re
from collections.abc import Sequence

from torch import Tensor, nn

from gliomask.core.errors import GliomaskError
from gliomask.networks.blocks import conv_bn_relu


class Bottleneck(nn.Module):
    """1×1, 3×3 and 1×1 convolutions around a shortcut. It starts as the identity, so that 33 of them train."""

    def __init__(self, in_channels: int, inner: int, stride: int, dilation: int) -> None:
        super().__init__()
        self.conv1, self.bn1 = nn.Conv2d(in_channels, inner, 1, bias=False), nn.BatchNorm2d(inner)
        self.conv2, self.bn2 = nn.Conv2d(inner, inner, 3, stride, dilation, dilation, bias=False), nn.BatchNorm2d(inner)
        self.conv3, self.bn3 = nn.Conv2d(inner, 4 * inner, 1, bias=False), nn.BatchNorm2d(4 * inner)
        self.downsample: nn.Module = nn.Identity()
        if in_channels != 4 * inner or stride > 1:
            self.downsample = conv_bn_relu(in_channels, 4 * inner, 1, stride)[:2]
        nn.init.zeros_(self.bn3.weight)

    def forward(self, x: Tensor) -> Tensor:
        y = self.bn1(self.conv1(x)).relu()
        y = self.bn2(self.conv2(y)).relu()
        return nn.functional.relu(self.bn3(self.conv3(y)) + self.downsample(x))


def _block(in_channels: int, inner: int, units: int, stride: int, dilations: tuple[int, int]) -> nn.Sequential:
    rest = (Bottleneck(4 * inner, inner, 1, dilations[1]) for _ in range(units - 1))
    return nn.Sequential(Bottleneck(in_channels, inner, stride, dilations[0]), *rest)


class Encoder(nn.Module):
    """in × 224² → E1 64 × 112², E2 256 × 56², E3 512 × 28², E4 1024 × 28², E5 2048 × 28²."""

    def __init__(self, in_channels: int, stem: int, width: int, units: Sequence[int]) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            *(
                conv_bn_relu(stem if layer else in_channels, stem, 3, stride=2 if layer == 2 else 1)
                for layer in range(5)
            )
        )
        self.layer1 = _block(stem, width, units[0], 1, (1, 1))
        self.layer2 = _block(4 * width, 2 * width, units[1], 2, (1, 1))
        self.layer3 = _block(8 * width, 4 * width, units[2], 1, (1, 2))
        self.layer4 = _block(16 * width, 8 * width, units[3], 1, (2, 4))

    def forward(self, x: Tensor) -> list[Tensor]:
        e1 = self.stem(x)
        e2 = self.layer1(nn.functional.max_pool2d(e1, 3, 2, 1))
        e3 = self.layer2(e2)
        e4 = self.layer3(e3)
        return [e1, e2, e3, e4, self.layer4(e4)]

    def load_pretrained(self, weights: dict[str, Tensor]) -> int:
        """Load E2 to E5 from a ResNet's weights, and return how many tensors that was.

        A ResNet-50 fills the first six units of E4, and the other units stay the identities they start as.
        """
        given = {name: tensor for key, tensor in weights.items() if (name := _timm_name(key))}
        own = {name: tensor for name, tensor in self.state_dict().items() if name.startswith("layer")}
        if not any(name.startswith("layer3.6.") for name in given):
            own = {name: tensor for name, tensor in own.items() if not re.match(r"layer3\.([6-9]|\d\d)\.", name)}
        if odd := sorted(given.keys() ^ own.keys()):
            raise GliomaskError(f"is not a ResNet-101 or ResNet-50 for this encoder: {odd[0]} is missing or surplus")
        if odd := [name for name in own if own[name].shape != given[name].shape]:
            raise GliomaskError(f"does not fit the encoder's width at {odd[0]}; set network.pretrained to ''")
        self.load_state_dict(given, strict=False)
        return len(given)


def _timm_name(key: str) -> str | None:
    """A timm, torchvision or `microsoft/resnet-*` key in timm's spelling; None for the stem and the classifier."""
    if key.startswith(("conv1.", "bn1.", "fc.", "resnet.embedder.", "classifier.")):
        return None
    match = re.fullmatch(r"resnet\.encoder\.stages\.(\d)\.layers\.(\d+)\.(?:layer\.(\d)|shortcut)\.(\w+)\.(\w+)", key)
    if not match:
        return key
    stage, unit, layer, kind, tensor = match.groups()
    convolution = kind == "convolution"
    part = f"{'conv' if convolution else 'bn'}{int(layer) + 1}" if layer else f"downsample.{0 if convolution else 1}"
    return f"layer{int(stage) + 1}.{unit}.{part}.{tensor}"
