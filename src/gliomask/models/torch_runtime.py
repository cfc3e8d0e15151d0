"""Running a member through PyTorch: on a GPU, and during training."""

import logging
from functools import cache
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from gliomask.core.errors import GliomaskError, first_line
from gliomask.models.card import Member
from gliomask.networks.catalogue import ARCHITECTURES, Probabilities, channels_last, place

log = logging.getLogger(__name__)


def find_device(name: str) -> torch.device:
    """The device of this name, if it is there and works. `auto` is a GPU where one does."""
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
        if name == "cuda" and (fault := _fault_of(name)):
            log.warning("PyTorch cannot use the GPU (%s), so this runs on the CPU", fault)
            name = "cpu"
    kind, _, number = name.partition(":")
    if kind not in ("cpu", "cuda") or not (number or "0").isdigit():
        raise GliomaskError(f"unknown device {name!r}; choose from cpu, cuda, cuda:N")
    if kind == "cuda" and int(number or 0) >= torch.cuda.device_count():
        raise GliomaskError(f"PyTorch finds no GPU called {name}; use --device cpu")
    if kind == "cuda" and (fault := _fault_of(name)):
        raise GliomaskError(f"PyTorch cannot use the GPU {name} ({fault}); use --device cpu")
    return torch.device(name)


@cache
def _fault_of(name: str) -> str:
    """Why a convolution fails there: PyTorch also lists GPUs that are too old or too new for it, or are taken."""
    try:
        ones = torch.ones(1, 1, 2, 2, device=name)
        nn.functional.conv2d(ones, ones).item()
    except Exception as error:  # The driver, cuDNN and PyTorch's own checks each raise their own kind.
        return first_line(error)
    return ""


def native_precision(device: torch.device) -> str:
    """bf16 where the device computes in it, else f32."""
    if device.type == "cuda":
        return "bf16" if torch.cuda.is_bf16_supported(including_emulation=False) else "f32"
    return "bf16" if torch.cpu.get_capabilities().get("avx512_bf16") else "f32"


def autocast(device: torch.device, precision: str) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=precision == "bf16", cache_enabled=False)


def load_weights(network: nn.Module, weights: Path) -> None:
    try:
        network.load_state_dict(load_file(weights))
    except (SafetensorError, RuntimeError, OSError) as error:
        raise GliomaskError(f"{weights}: is damaged or does not fit the network ({str(error)[:300]})") from error


def load_network(member: Member, weights: Path) -> nn.Module:
    """A built-in network with its weights. A model's own code is never imported."""
    if member.architecture not in ARCHITECTURES:
        raise GliomaskError(f"the network {member.architecture} is not built in, so it runs only with --device cpu")
    network = ARCHITECTURES[member.architecture](len(member.channels), member.out_channels, **member.arguments)
    load_weights(network, weights)
    return network


class TorchRuntime:
    """A network in evaluation mode, from and to numpy arrays."""

    def __init__(self, network: nn.Module, member: Member, device: torch.device, precision: str) -> None:
        self._network = Probabilities(place(network, device), member.exclusive, member.raw).eval()
        self._device, self._precision = device, precision

    def __call__(self, batch: np.ndarray) -> np.ndarray:
        with torch.no_grad(), autocast(self._device, self._precision):
            inputs = torch.from_numpy(batch).to(self._device).contiguous(memory_format=channels_last(batch.ndim))
            probabilities: torch.Tensor = self._network(inputs)
            return probabilities.contiguous().cpu().numpy()
