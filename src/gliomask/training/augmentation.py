"""Random changes of geometry and intensity, made on the training device."""

from collections.abc import Iterator

import numpy as np
import torch
from scipy.spatial.transform import Rotation
from torch import Tensor
from torch.nn import functional

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.training.cache import LoadedCase
from gliomask.training.chance import Chance, stretch
from gliomask.training.recipe import Augmentation

NODES = 7  # Along each axis of the elastic field.
BLACK_Z = -4.0  # The z-score that stands for no signal, from which gamma and bias act.
_UNENHANCED_Z = 0.3  # How far T1c − T1 rises over the oedema's in core that does not enhance. Faint rims reach 0.7.


def random_warp(settings: Augmentation, patch: tuple[int, ...], spacing_mm: float, chance: Chance) -> np.ndarray:
    """Where a coarse grid over the patch falls, in voxels from the patch's centre: rotated, scaled, flipped, bent."""
    random = chance.host
    axes = [np.linspace(-(side - 1) / 2, (side - 1) / 2, NODES) for side in patch]
    nodes = np.stack(np.meshgrid(*axes, indexing="ij"), -1)
    nodes *= random.uniform(1 - settings.scale, 1 + settings.scale) * (
        random.choice([-1, 1], 3) if settings.flip else 1
    )
    rotation = Rotation.from_rotvec(random.normal(0, settings.rotation_rad, 3)).as_matrix()
    return np.asarray(nodes @ rotation.T + random.normal(0, settings.elastic_mm / spacing_mm, nodes.shape))


def sample(
    cases: list[LoadedCase], warps: list[np.ndarray], patch: tuple[int, ...], chance: Chance
) -> tuple[Tensor, Tensor]:
    """Each case at its warp's voxel positions: the images, and soft masks of the brain and the three regions."""
    boxes = [_reached(case, warp) for case, warp in zip(cases, warps, strict=True)]
    scaled = [
        (2 * (warp - box.start) / np.subtract(box.shape, 1) - 1)[..., ::-1]
        for box, warp in zip(boxes, warps, strict=True)
    ]
    grids = stretch(chance.send(np.moveaxis(np.stack(scaled), -1, 1)), patch).movedim(1, -1)
    levels = torch.arange(4, device=chance.device, dtype=torch.uint8).view(4, 1, 1, 1)
    patches = []
    for case, box, grid in zip(cases, boxes, grids, strict=True):
        source = torch.empty((len(case.images) + 4, *box.shape), device=chance.device)
        source[:-4], source[-4:] = case.images[:, *box.slices], case.depth[box.slices] > levels
        patches.append(functional.grid_sample(source[None], grid[None], align_corners=True))
    stacked = torch.cat(patches)
    return stacked[:, :-4], stacked[:, -4:]


def _reached(case: LoadedCase, warp: np.ndarray) -> Box:
    """The part of a case that a warp reads: two voxels or more along each axis."""
    start = np.clip(np.floor(warp.min((0, 1, 2))), 0, case.shape - 2)
    return Box.between(start, np.clip(np.ceil(warp.max((0, 1, 2))) + 1, start + 2, case.shape))


def fade_enhancement(images: Tensor, masks: Tensor, channels: tuple[str, ...], share: float, chance: Chance) -> None:
    """In some samples, bring the tumour's T1c towards its T1; in a sixth of those until nothing enhances."""
    for t1, t1c, mask in _some_t1_pairs(images, masks, channels, share, chance):
        fading = 1.0 if chance.happens(1 / 6) else chance.host.uniform(0.2, 0.7)
        t1c -= fading * mask[1] * (t1c - t1).clamp_(min=0)
        if fading == 1:
            mask[3] = 0


def remove_enhancement(images: Tensor, masks: Tensor, channels: tuple[str, ...], share: float, chance: Chance) -> None:
    """In some samples, make random parts of the tumour non-enhancing, or all of it, as in a low-grade glioma.

    The other sequences still show the rim, so the network learns that only T1c says what enhances.
    """
    for t1, t1c, mask in _some_t1_pairs(images, masks, channels, share, chance):
        gone = (4 * (chance.smooth_field((), 6, t1.shape) + chance.host.uniform(0, 2))).clamp_(0, 1)
        rise, oedema = t1c - t1, mask[1] - mask[2]
        usual = (rise * oedema).sum() / (oedema.sum() + 100) + chance.host.uniform(-0.1, _UNENHANCED_Z)
        excess = (rise - usual).clamp_(min=0)
        t1c -= gone * mask[1] * (excess - _UNENHANCED_Z * (excess / 2).tanh())
        mask[3] *= (2 - 2 * gone).clamp_(max=1)


def _some_t1_pairs(
    images: Tensor, masks: Tensor, channels: tuple[str, ...], share: float, chance: Chance
) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
    """Views of the T1, the T1c and the masks of a random share of the samples; none unless both are channels."""
    if {Sequence.T1, Sequence.T1C} <= set(channels):
        for image, mask in zip(images, masks, strict=True):
            if chance.happens(share):
                yield image[channels.index(Sequence.T1)], image[channels.index(Sequence.T1C)], mask


def thicken_slices(images: Tensor, share: float, spacing_mm: float, chance: Chance) -> None:
    """Make some images look as if they had been scanned in slices of up to 6 mm and interpolated."""
    thickest = max(2, round(6 / spacing_mm))
    for sample_index, channel in np.argwhere(chance.host.random(images.shape[:2]) < share):
        axis = int(chance.host.choice(3, p=[0.6, 0.2, 0.2]))
        lines = images[sample_index, channel].movedim(axis, -1)
        length = lines.shape[-1]
        slices = np.arange(length) + chance.host.integers(thickest)
        slices //= chance.host.integers(2, thickest + 1)
        members = np.equal.outer(slices, np.unique(slices)) / np.unique(slices, return_counts=True)[1]
        centres = np.arange(length) @ members
        between = np.stack([np.interp(np.arange(length), centres, row) for row in np.eye(len(centres))])
        lines.copy_(lines @ chance.send(members @ between))


def vary_intensity(images: Tensor, settings: Augmentation, zscored: bool, chance: Chance) -> Tensor:
    """Gamma, a bias field, gain, shift and noise, drawn anew for each image."""
    random, each = chance.host, (*images.shape[:2], 1, 1, 1)
    gamma = np.exp(random.normal(0, settings.gamma, each))
    gain = np.exp(random.normal(0, settings.gain, each))
    shift = random.normal(0, settings.shift, each)
    noise = random.uniform(0, settings.noise, each) * (random.random(each) < 0.5)
    if zscored:  # Keep the mean where it is, and the contrast around it.
        gain *= -BLACK_Z / gamma
        shift -= gain
        images = 1 - images / BLACK_Z
    exponent, offset, deviation = chance.send([gamma, shift, noise])
    bias = stretch(chance.send(np.exp(random.normal(0, settings.bias, (*each[:2], 4, 4, 4))) * gain), images.shape[2:])
    varied = torch.addcmul(offset, images.clamp(min=0).pow_(exponent), bias)
    return varied.addcmul_(torch.randn_like(varied), deviation)


def kept_sequences(
    cases: list[LoadedCase], channels: tuple[str, ...], settings: Augmentation, chance: Chance
) -> Tensor:
    """Sample × channel: 1 for an image that stays, 0 for one that is dropped or missing. Each sample keeps one."""
    kept = np.array([case.present for case in cases])
    chances = [settings.dropout_chances.get(Sequence(channel), settings.dropout_chance) for channel in channels]
    for row in kept:
        if chance.happens(settings.dropout_share):
            while not (left := row & (chance.host.random(len(row)) >= chances)).any():
                pass
            row[:] = left
    return chance.send(kept)
