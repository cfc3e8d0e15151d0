"""What another scanner or protocol would have made of a sample. The changes are made on the training device."""

import numpy as np
import torch
from torch import Tensor

from gliomask.core.anatomy import Region, Sequence
from gliomask.training.data.loaded import LoadedCase
from gliomask.training.recipes.recipe import Augmentation
from gliomask.training.samples.chance import Chance, stretch

BLACK_Z = -4.0  # The z-score that stands for no signal, from which gamma and bias act.
_SHOWN_IN: dict[str, set[Sequence]] = {
    Region.WHOLE: {Sequence.FLAIR, Sequence.T2},
    Region.CORE: {Sequence.T1C},
    Region.ENHANCING: {Sequence.T1C},
}


def shows(sequence: str, structure: str) -> bool:
    """Whether a contrast is known to show a structure. Of any but BraTS's regions, nothing speaks against it."""
    return sequence in _SHOWN_IN.get(structure, set(Sequence))


def thicken_some(images: Tensor, share: float, spacing_mm: float, chance: Chance) -> None:
    """Make some channels look as if they had been scanned in slices of up to 6 mm."""
    for channel in np.flatnonzero(chance.host.random(len(images)) < share):
        thicken(images[channel], chance.host.uniform(2, 6) / spacing_mm, chance)


def thicken(images: Tensor, voxels: float, chance: Chance) -> None:
    """Scan the last three axes in slices of this many voxels, mostly axial ones, and interpolate again."""
    lines = images.movedim(int(chance.host.choice(3, p=[0.8, 0.1, 0.1])) - 3, -1)
    length, voxels = lines.shape[-1], max(voxels, 1.0)
    centres = np.arange(-chance.host.uniform(0, voxels / 2), length + voxels / 2 - 1, voxels)
    members = np.clip(voxels / 2 + 0.5 - np.abs(np.arange(length)[:, None] - centres), 0, 1)
    between = np.stack([np.interp(np.arange(length), centres, row) for row in np.eye(len(centres))])
    lines.copy_(lines @ chance.send(members / members.sum(0) @ between))


def band_slices(image: Tensor, spacing_mm: float, chance: Chance) -> None:
    """Give each z-scored channel's axial slices a gain of their own: a step or a ramp, and a flicker."""
    random, (channels, length) = chance.host, image.shape[:2]
    height = np.arange(length) * spacing_mm
    rise = (height - random.uniform(0, height[-1], (channels, 1))) / np.exp(random.uniform(0, 3, (channels, 1)))
    step = np.tanh(rise) * random.normal(0, 0.1, (channels, 1))
    flicker = random.normal(0, random.uniform(0, 0.04), (channels, length))[
        :, (height / random.uniform(3, 7)).astype(int) % length
    ]
    gain = chance.send(np.exp(step - step.mean(1, keepdims=True) + flicker))
    image.sub_(BLACK_Z).mul_(gain[..., None, None]).add_(BLACK_Z)


def vary_intensity(images: Tensor, settings: Augmentation, zscored: bool, chance: Chance) -> Tensor:
    """Gamma, a bias field, gain, shift and noise, drawn anew for each channel."""
    random, each = chance.host, (len(images), 1, 1, 1)
    gamma = np.exp(random.normal(0, settings.gamma, each))
    gain = np.exp(random.normal(0, settings.gain, each))
    shift = random.normal(0, settings.shift, each)
    noise = random.uniform(0, settings.noise, each) * (random.random(each) < 0.5)
    if zscored:  # Keep the mean where it is, and the contrast around it.
        gain *= -BLACK_Z / gamma
        shift -= gain
        images = 1 - images / BLACK_Z
    exponent, offset, deviation = chance.send([gamma, shift, noise])
    bias = stretch(
        chance.send(np.exp(random.normal(0, settings.bias, (len(images), 4, 4, 4))) * gain), images.shape[1:]
    )
    varied = torch.addcmul(offset, images.clamp(min=0).pow_(exponent), bias)
    return varied.addcmul_(torch.randn_like(varied), deviation)


def kept_sequences(case: LoadedCase, channels: tuple[str, ...], settings: Augmentation, chance: Chance) -> np.ndarray:
    """Which channels stay, of those that the case has. One of them must show something that is labelled."""
    if not chance.happens(settings.dropout_share):
        return case.present
    chances = [settings.dropout_chances.get(Sequence(channel), settings.dropout_chance) for channel in channels]
    labelled = set(case.coding.structures) - set(case.unlabelled)
    showing = case.present & [any(shows(channel, structure) for structure in labelled) for channel in channels]
    needed = showing if case.unlabelled and showing.any() else case.present
    while not ((left := case.present & (chance.host.random(len(channels)) >= chances)) & needed).any():
        pass
    return left
