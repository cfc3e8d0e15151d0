"""Images that are none of the four sequences, simulated from a case's z-scored scans."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from gliomask.core.anatomy import Sequence
from gliomask.training.samples.chance import Chance, stretch
from gliomask.training.samples.patch import Patch

Scans = dict[Sequence, Tensor]
T1, T1C, T2, FLAIR = Sequence


def impostor(patch: Patch, chance: Chance) -> Tensor:
    """A map, a subtraction, another weighting or no brain at all, as far as the case's sequences allow."""
    scans = {
        name: image for name, image, there in zip(Sequence, patch.images, patch.case.present, strict=True) if there
    }
    possible = [make for make, needed in _KINDS if needed <= scans.keys()]
    return possible[chance.host.integers(len(possible))](scans, chance)


def _any(scans: Scans, chance: Chance) -> Tensor:
    return list(scans.values())[chance.host.integers(len(scans))]


def _fluid(scans: Scans, chance: Chance) -> Tensor:
    """Each voxel's share of free water."""
    signal = scans[T2] if T2 in scans else -scans[T1]
    return ((signal - chance.host.uniform(0.2, 0.7)) / chance.host.uniform(1.5, 2.5)).clamp(0, 1)


def _echo_planar(image: Tensor, chance: Chance, noise: float) -> Tensor:
    """Noisy, and in coarse voxels."""
    coarse = functional.interpolate(image[None, None], scale_factor=chance.host.uniform(0.55, 1), mode="area")[0, 0]
    return stretch(coarse + torch.randn_like(coarse) * noise * chance.host.uniform(0.3, 1), image.shape)


def _subtraction(scans: Scans, chance: Chance) -> Tensor:
    random = chance.host
    rise = scans[T1C] - random.uniform(0.55, 1.1) * scans[T1] + random.normal(0, 0.2)
    return rise.clamp(min=0) if chance.happens(0.5) else rise.abs() if chance.happens(0.2) else rise


def _diffusivity(scans: Scans, chance: Chance) -> Tensor:
    """Grey and white matter are alike, and only water stands out."""
    return _echo_planar(_fluid(scans, chance), chance, 0.09)


def _diffusion(scans: Scans, chance: Chance) -> Tensor:
    """Water is black, also in the oedema that FLAIR shows bright, and the whole is blurred."""
    tissue = 1 + chance.host.uniform(0.1, 0.3) * scans[T2].clamp(-2, 0.5)
    return _echo_planar(_echo_planar(tissue * (1 - _fluid(scans, chance)), chance, 0.05), chance, 0.12)


def _anisotropy(scans: Scans, chance: Chance) -> Tensor:
    white = (scans[T1] + chance.host.uniform(-0.3, 0.3)).clamp(0, 1.5)
    return _echo_planar(white * (chance.smooth_field((), 20, white.shape) * 0.4).exp(), chance, 0.1)


def _susceptibility(scans: Scans, chance: Chance) -> Tensor:
    """T2*: little contrast between tissues, black veins, and signal lost near air."""
    random, shape = chance.host, scans[T1].shape
    veins = (scans[T1C] - scans[T1] - 0.3).clamp(0, 2) / 2 + (chance.smooth_field((), 40, shape) - 1.2).clamp_(0, 1)
    lost = (chance.smooth_field((), 7, shape) - random.uniform(0.8, 1.6)).clamp_(0, 1)
    return (1 + random.uniform(-0.1, 0.35) * _fluid(scans, chance)) * (1 - veins).clamp_(min=0) * (1 - lost)


def _perfusion(scans: Scans, chance: Chance) -> Tensor:
    """Grey matter holds twice the blood of white, and vessels many times that."""
    grey = (0.6 - scans[T1]).clamp(0, 1) * (1 - _fluid(scans, chance))
    blood = 0.3 + grey + chance.host.uniform(0.3, 2) * (scans[T1C] - scans[T1]).clamp(0, 3)
    return _echo_planar(blood * (chance.smooth_field((), 24, blood.shape) * 0.4).exp(), chance, 0.3)


def _density(scans: Scans, chance: Chance) -> Tensor:
    """Proton density: grey matter is as bright as fluid."""
    return scans[T2].clamp(max=chance.host.uniform(0, 0.6)) + torch.randn_like(scans[T2]) * 0.1


def _segments(scans: Scans, chance: Chance) -> Tensor:
    """Tissue classes, or a map in a few colours."""
    steps = ((_any(scans, chance).clamp(-2, 2) + 2) * chance.host.uniform(0.5, 1.5)).long()
    return chance.send(chance.host.normal(size=7))[steps]


def _edges(scans: Scans, chance: Chance) -> Tensor:
    """Phase, filtered phase or a field map."""
    image = _any(scans, chance)
    field = chance.smooth_field((), 5, image.shape) * chance.host.uniform(0, 4)
    return (field + (image - image.roll(1, int(chance.host.integers(3)))) * chance.host.uniform(0, 1)) % np.pi


def _object(scans: Scans, chance: Chance) -> Tensor:
    """A fruit, a test object or a limb: shells, lumps, seeds and grain, under a random curve."""
    random, shape = chance.host, _any(scans, chance).shape
    places = np.stack(np.meshgrid(*(np.linspace(-1, 1, 17),) * 3, indexing="ij"), -1) + random.normal(0, 0.08, 3)
    scales = random.uniform(0.6, 1.0, 3) if chance.happens(0.7) else random.uniform(0.1, 1.2, 3)
    field = stretch(chance.send(np.linalg.norm(places * scales, axis=-1)), shape)
    field += chance.smooth_field((), int(random.integers(3, 16)), shape) * np.exp(random.uniform(-5, -1))
    curve = chance.send(np.interp(np.linspace(0, 1, 256), np.sort(random.random(8)), random.normal(size=8)))
    image = curve[(field * 170).clamp_(0, 255).long()]
    grain = chance.smooth_field((), int(random.integers(16, 64)), shape)
    seeds = (grain - random.uniform(0.3, 2)).clamp(0, 0.5) * random.normal(0, 4) * (image > random.normal())
    image += seeds + grain * np.exp(random.uniform(-3.5, -0.3))
    # A round thing has an outline of its own, beyond which the input is blank.
    return torch.where(field < random.uniform(0.55, 0.9), image, image.mean()) if chance.happens(0.5) else image


_KINDS: list[tuple[Callable[[Scans, Chance], Tensor], set[Sequence]]] = [
    *[(_subtraction, {T1, T1C})] * 3,
    *[(_diffusivity, {T2})] * 2,
    (_diffusion, {T2}),
    (_anisotropy, {T1}),
    (_susceptibility, {T1, T1C}),
    (_perfusion, {T1, T1C}),
    (_density, {T2}),
    (_segments, set()),
    (_edges, set()),
    *[(_object, set[Sequence]())] * 4,
]
