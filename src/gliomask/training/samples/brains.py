"""Whole brains for the anatomy model, each laid on the canvas a little wrongly."""

from dataclasses import replace
from functools import cache

import numpy as np
import torch
from scipy.spatial.transform import Rotation
from torch import Tensor
from torch.nn import functional

from gliomask.locate.canvas import CENTRE_MNI, OFFSET_UNIT_MM, canvas_grid, fitted_affine, halved
from gliomask.models.normalise import PERCENTILE_CEILING
from gliomask.training.data import targets
from gliomask.training.data.loaded import LoadedCase
from gliomask.training.samples import scanner
from gliomask.training.samples.chance import Chance, stretch
from gliomask.training.samples.patch import straight_warp
from gliomask.training.samples.sampling import EvenSampler, Pick

SHIFT_MM = 2.0
FAR_OFF_SHARE, FAR_OFF = 0.1, 3.0  # So often, the pose is this many times as wrong.
PUSHED_SHARE, PUSH_MM = 0.15, 6.0
THICK_MM = (2.5, 7.0)
CROPPED_SHARE = 0.15
SHARP_SHARE = 0.4  # Interpolating blurs, and the network is run on voxels as they are.


class Brains(EvenSampler):
    """A case's channels are its sequences and then its target's volumes.

    The loss's target lies on the answer's grid. Its channels are the offsets, the part, the cortex, the brain, and
    the ventricles of the eight voxels within.
    """

    def batch(self, picks: list[Pick], chance: Chance) -> tuple[Tensor, Tensor]:
        images, goals = zip(*(self._sample(case, chance) for case, _ in picks), strict=True)
        return torch.stack(images), torch.stack(goals)

    def _sample(self, case: LoadedCase, chance: Chance) -> tuple[Tensor, Tensor]:
        count, side = len(self.member.channels), chance.host.choice([-1, 1] if self.augmentation.flip else [1])
        scans = replace(case, present=case.present[:count])
        kept = np.flatnonzero(scanner.kept_sequences(scans, self.member.channels, self.augmentation, chance))
        to_case = _from_mni(case, count)
        grid, target = self._grid(case, to_case, side, chance), case.images[count:].float()
        coarse = functional.avg_pool3d(grid, 2)

        mode = "nearest" if chance.happens(SHARP_SHARE) else "bilinear"
        seen = _at(torch.cat([target[targets.VENTRICLES, None], case.images[kept], case.codes[None]]), grid, mode)
        brain = (seen[-1] > 0.5) * _in_view(self.sampling.patch, chance)
        images = seen.new_zeros((count, *brain.shape))
        images[kept] = self._scanned(seen[1:-1] / seen[-1].clamp(min=0.5), brain, case.slice_mm, chance)

        # Beyond the case's box, the coordinates go on as its affine does.
        slopes = (np.linalg.inv(to_case)[[0, 1, 2, 0], :3] * (case.shape - 1) / 2)[:, ::-1].copy()
        beyond = torch.tensordot(chance.send(slopes), coarse - (inside := coarse.clamp(-1, 1)), 1)
        coordinates = _at(target[targets.COORDINATES], inside) + beyond
        coordinates *= chance.send([side, 1, 1, side]).view(4, 1, 1, 1)
        places = _places(self.sampling.patch, self.member.spacing_mm, chance.device)
        ventricles = (seen[0] * brain).view([each for length in coarse.shape[1:] for each in (length, 2)])
        return images, torch.cat(
            [
                (coordinates - places) / OFFSET_UNIT_MM,
                _at(target[targets.PART, None], inside, "nearest"),
                _at(target[targets.CORTEX, None], coarse),
                functional.avg_pool3d(brain[None], 2),
                ventricles.permute(1, 3, 5, 0, 2, 4).flatten(0, 2),
            ]
        )

    def _grid(self, case: LoadedCase, to_case: np.ndarray, side: int, chance: Chance) -> Tensor:
        """Where the canvas's voxels lie in the case, from −1 to 1 and last axis first."""
        random, settings = chance.host, self.augmentation
        nodes = straight_warp(self.sampling.patch)[..., ::-1] * self.member.spacing_mm
        if chance.happens(PUSHED_SHARE):  # As a tumour pushes the midline aside.
            reach = (nodes - [0, random.normal(10, 15), 10]) / [30, 45, 35]
            nodes[..., 0] += random.normal(0, PUSH_MM) * np.exp(-(reach**2).sum(-1))
        wrong = FAR_OFF if chance.happens(FAR_OFF_SHARE) else random.uniform(0.3, 1.3)
        turn = Rotation.from_rotvec(random.normal(0, wrong * settings.rotation_rad, 3)).as_matrix()
        nodes = nodes @ (turn + random.normal(0, wrong * settings.scale / 3, (3, 3))).T
        nodes *= np.exp(random.normal(0, wrong * settings.scale, 3))
        nodes += random.normal(0, wrong * SHIFT_MM, 3) + random.normal(0, settings.elastic_mm, nodes.shape)
        indices = (nodes * [side, 1, 1] + CENTRE_MNI) @ to_case[:3, :3].T + to_case[:3, 3]
        scaled = (2 * indices / (case.shape - 1) - 1)[..., ::-1]
        return stretch(chance.send(np.moveaxis(scaled, -1, 0)), self.sampling.patch)

    def _scanned(self, images: Tensor, brain: Tensor, slice_mm: float, chance: Chance) -> Tensor:
        spacing_mm = self.member.spacing_mm
        if chance.happens(self.augmentation.thick_share) and slice_mm < THICK_MM[0]:
            scanner.thicken(images, chance.host.uniform(*THICK_MM) / spacing_mm, chance)
        return self.vary(images, chance).clamp_(0, PERCENTILE_CEILING).mul_(brain)


def _at(volumes: Tensor, grid: Tensor, mode: str = "bilinear") -> Tensor:
    return functional.grid_sample(volumes[None], grid.movedim(0, -1)[None], mode, align_corners=True)[0]


def _from_mni(case: LoadedCase, first: int) -> np.ndarray:
    """The affine that comes nearest to taking MNI coordinates to the case's indices."""
    indices = np.argwhere(case.host_codes[::4, ::4, ::4]) * 4
    return fitted_affine(case.images[first : first + 3, *indices.T].float().cpu().numpy().T, indices)


def _in_view(shape: tuple[int, ...], chance: Chance) -> Tensor:
    """Slices may end before the brain does, above or below."""
    below, above = (chance.host.uniform(0, most) * chance.happens(CROPPED_SHARE) for most in (0.25, 0.15))
    height = np.linspace(0, 1, shape[0])
    return chance.send((height >= below) & (height <= 1 - above)).view(-1, 1, 1)


@cache
def _places(shape: tuple[int, ...], spacing_mm: float, device: torch.device) -> Tensor:
    """The x, y, z and again x of the answer's voxels."""
    grid = halved(canvas_grid(shape, spacing_mm))
    places = np.moveaxis(grid.to_world(np.moveaxis(np.indices(grid.shape), 0, -1)), -1, 0)
    return torch.from_numpy(places[[0, 1, 2, 0]]).float().to(device)
