"""A 3D sample of a case: where it lies, and what it holds."""

from dataclasses import dataclass

import numpy as np
import torch
from scipy.spatial.transform import Rotation
from torch import Tensor
from torch.nn import functional

from gliomask.core.box import Box
from gliomask.training.data.codes import BRAIN, TUMOUR
from gliomask.training.data.loaded import LoadedCase
from gliomask.training.recipes.recipe import Augmentation
from gliomask.training.samples.chance import Chance, stretch

NODES = 7  # Along each axis of a warp.


def straight_warp(shape: tuple[int, ...]) -> np.ndarray:
    """A coarse grid over a patch, in voxels from the patch's centre."""
    axes = [np.linspace(-(side - 1) / 2, (side - 1) / 2, NODES) for side in shape]
    return np.stack(np.meshgrid(*axes, indexing="ij"), -1)


def random_warp(settings: Augmentation, shape: tuple[int, ...], spacing_mm: float, chance: Chance) -> np.ndarray:
    """Where that grid falls once it is rotated, scaled, flipped and bent."""
    random, nodes = chance.host, straight_warp(shape)
    nodes *= random.uniform(1 - settings.scale, 1 + settings.scale)
    nodes *= random.choice([-1, 1], 3) if settings.flip else 1
    rotation = Rotation.from_rotvec(random.normal(0, settings.rotation_rad, 3)).as_matrix()
    return np.asarray(nodes @ rotation.T + random.normal(0, settings.elastic_mm / spacing_mm, nodes.shape))


@dataclass(frozen=True, eq=False)
class Patch:
    """Its tensors are changed in place."""

    case: LoadedCase
    warp: np.ndarray  # Where a coarse grid over the patch lies in the case.
    voxel_mm: float
    layers: Tensor  # The case's channels, then soft masks of the brain and of each structure.

    @classmethod
    def warped(
        cls, case: LoadedCase, warp: np.ndarray, shape: tuple[int, ...], voxel_mm: float, chance: Chance
    ) -> "Patch":
        start = np.clip(np.floor(warp.min((0, 1, 2))), 0, case.shape - 2)
        box = Box.between(start, np.clip(np.ceil(warp.max((0, 1, 2))) + 1, start + 2, case.shape))
        scaled = (2 * (warp - box.start) / np.subtract(box.shape, 1) - 1)[..., ::-1]
        grid = stretch(chance.send(np.moveaxis(scaled, -1, 0)), shape).movedim(0, -1)
        return cls(
            case, warp, voxel_mm, functional.grid_sample(case.layers(box)[None], grid[None], align_corners=True)[0]
        )

    @classmethod
    def cut(cls, case: LoadedCase, box: Box, voxel_mm: float, flips: tuple[int, ...] = (1, 1, 1)) -> "Patch":
        """The case's own voxels, reversed along the axes where `flips` is −1."""
        inside = case.layers(box.clipped(Box.whole(case.host_codes.shape)))
        layers = inside.new_zeros((len(inside), *box.shape))
        layers[:, *box.overlap(case.host_codes.shape)[1]] = inside
        warp = straight_warp(box.shape) * flips + (np.add(box.start, box.stop) - 1) / 2
        return cls(case, warp, voxel_mm, layers.flip([axis + 1 for axis, flip in enumerate(flips) if flip < 0]))

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.layers.shape[1:])

    @property
    def images(self) -> Tensor:
        return self.layers[: len(self.case.images)]

    @property
    def brain(self) -> Tensor:
        return self.layers[len(self.case.images)]

    @property
    def structures(self) -> Tensor:
        return self.layers[len(self.case.images) + 1 :]

    def mask(self, structure: str) -> Tensor:
        return self.structures[self.case.coding.structures.index(structure)]

    def codes(self) -> Tensor:
        return self.case.coding.nearest(self.layers[len(self.case.images) :])

    def places(self, in_tumour: bool = False) -> np.ndarray:
        """Voxels of the patch in healthy brain, or in the tumour. They are found without waiting for the device."""
        nodes = np.clip(np.rint(self.warp[1:-1, 1:-1, 1:-1]).astype(int), 0, self.case.shape - 1)
        codes = self.case.host_codes[*np.moveaxis(nodes, -1, 0)]
        chosen = np.argwhere(codes >= TUMOUR if in_tumour else codes == BRAIN)
        return (chosen + 1) * (np.array(self.shape) - 1) / (NODES - 1)

    def blend(self, box: Box, weight: Tensor, values: Tensor, codes: Tensor | int | None, opacity: float = 1.0) -> None:
        """Mix intensities, and the labels of these codes unless they are None, into the brain within a box."""
        weight = weight * self.brain[box.slices]
        self.images[:, *box.slices].lerp_(values, weight * opacity)
        if codes is not None:
            codes = torch.full((1, 1, 1), codes, device=weight.device) if isinstance(codes, int) else codes
            self.structures[:, *box.slices].lerp_(self.case.coding.masks_at(codes)[1:], weight)
