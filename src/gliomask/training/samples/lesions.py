"""What labelled cohorts lack, drawn into a patch: small lesions, tumour in rare places, plaques and cavities."""

from dataclasses import dataclass

import numpy as np
import torch
from scipy.ndimage import distance_transform_edt
from scipy.spatial.transform import Rotation
from torch import Tensor

from gliomask.core.anatomy import Region, Sequence
from gliomask.core.box import Box, Slices
from gliomask.training.data.codes import BRAIN, TUMOUR
from gliomask.training.data.loaded import TissueSample
from gliomask.training.samples.chance import Chance, stretch
from gliomask.training.samples.patch import Patch

LESION_ML = (0.4, 6.0)
UNIFORM_LESION_ML = (0.7, 10.0)  # Of one tissue. Anything smaller could as well be a plaque.
PLAQUE_ML = (0.02, 0.35)
GRAFT_ML = (4.0, 40.0)
CAVITY_ML = (3.0, 50.0)
_UNIFORM_SHARE = 0.9  # Of a tumour in one tissue.
_USUAL_RADIUS = 18  # In voxels: what a blob's layers are shares of, where it is no ellipsoid.
_REACH = 1.7  # Of a blob's box, in its mean radii.


@dataclass(frozen=True, eq=False)
class Blob:
    """A lumpy ellipsoid. `radii` are 0 at its centre and 1 on its surface."""

    box: Box
    radii: Tensor
    sharpness: float

    @classmethod
    def at(cls, patch: Patch, places: np.ndarray, millilitres: tuple[float, float], chance: Chance) -> "Blob":
        """Near one of these places, with a volume drawn evenly on a log scale."""
        random = chance.host
        centre = random.choice(places) + random.uniform(-4, 4, 3)
        radius = (750 / np.pi * np.exp(random.uniform(*np.log(millilitres)))) ** (1 / 3) / patch.voxel_mm
        start = np.clip(centre, 0, np.subtract(patch.shape, 1))
        box = Box.between(start, start + 1).grown(int(_REACH * radius) + 1).clipped(Box.whole(patch.shape))
        stretches = random.uniform(-0.3, 0.3, 3)
        axes = Rotation.from_rotvec(random.normal(0, 2, 3)).as_matrix() * np.exp(stretches - stretches.mean())
        offsets = np.moveaxis(np.mgrid[box.slices], 0, -1).astype(np.float32) - centre.astype(np.float32)
        radii = chance.send(np.linalg.norm(offsets @ axes.astype(np.float32), axis=-1) / radius)
        lumps = chance.smooth_field((), int(random.integers(5, 15)), box.shape) * random.uniform(0.05, 0.4)
        return cls(box, radii * lumps.exp(), radius / max(0.4, random.uniform(0.3, 1.8) / patch.voxel_mm))

    @classmethod
    def around(cls, mask: Tensor, margin: float) -> "Blob":
        """A mask with a margin of this many voxels."""
        inside = (mask[::2, ::2, ::2] > 0.5).cpu().numpy()
        depths = 2 * (distance_transform_edt(~inside) - distance_transform_edt(inside)) - margin
        radii = torch.from_numpy(1 + depths / _USUAL_RADIUS).to(mask)
        return cls(Box.whole(mask.shape), stretch(radii[None], mask.shape)[0], _USUAL_RADIUS)

    def within(self, radius: float, radii: Tensor | None = None) -> Tensor:
        """The soft mask of what lies inside this share of the radius."""
        return ((radius - (self.radii if radii is None else radii)) * self.sharpness + 0.5).clamp_(0, 1)


def grow_lesions(patch: Patch, chance: Chance) -> None:
    """A few small tumours: layers of the case's own tissues, in roughly its proportions."""
    random, tissues, places = chance.host, patch.case.tissues, patch.places()
    uniform = max(tissue.share for tissue in tissues) > _UNIFORM_SHARE
    for _ in range(int(random.integers(1, 4) * patch.voxel_mm) if len(places) else 0):
        blob = Blob.at(patch, places, UNIFORM_LESION_ML if uniform else LESION_ML, chance)
        shares = np.array([tissue.share for tissue in tissues]) * np.exp(random.normal(0, 0.7, len(tissues)))
        outsides = (np.cumsum(shares[::-1])[::-1] / shares.sum()) ** (1 / 3)
        opacity, radii, whole = random.uniform(0.8, 1), blob.radii, blob.within(1)
        for tissue, outside in zip(tissues, outsides, strict=True):
            weight = torch.minimum(blob.within(outside, radii), whole)
            texture = _texture(tissue, blob.box, patch.voxel_mm, chance)
            patch.blend(blob.box, weight, texture, tissue.code, opacity)
            for nodes, most in ((3, 0.5), (random.integers(6, 20), 0.35)):  # Off the centre, and broken up.
                radii = radii + chance.smooth_field((), int(nodes), blob.box.shape) * random.uniform(0, most)


def scatter_plaques(patch: Patch, chance: Chance) -> None:
    """Spots that look like oedema and are no tumour, as age and multiple sclerosis leave them."""
    places = patch.places()
    for _ in range(int(chance.host.integers(3, 10) * patch.voxel_mm) if len(places) else 0):
        blob = Blob.at(patch, places, PLAQUE_ML, chance)
        texture = _texture(patch.case.tissues[0], blob.box, patch.voxel_mm, chance)
        healthy = 1 - patch.structures[:, *blob.box.slices].amax(0)
        patch.blend(blob.box, blob.within(1) * healthy, texture, None, chance.host.uniform(0.6, 1))


def graft_tumour(patch: Patch, chance: Chance) -> None:
    """A piece of the case's tumour, at its own size, anywhere in the brain."""
    if not len(places := patch.places()):
        return
    blob, case = Blob.at(patch, places, GRAFT_ML, chance), patch.case
    step = round(float(np.linalg.norm(patch.warp[-1, 0, 0] - patch.warp[0, 0, 0])) / patch.shape[0]) or 1
    centre = case.tumour_voxel(chance.host)
    axes = [
        np.clip(middle + step * (np.arange(side) - side // 2), 0, limit - 1)
        for middle, side, limit in zip(centre, blob.box.shape, case.shape, strict=True)
    ]
    source: Slices = tuple(chance.send(each).long() for each in np.ix_(*axes))
    codes = case.codes[source]
    weight = blob.within(1) * (codes >= TUMOUR)
    patch.blend(blob.box, weight, case.images[:, *source].float(), codes)


def resect(patch: Patch, shown: tuple[str, ...], chance: Chance) -> None:
    """A cavity of fluid, in place of the whole core or, mostly, of a part of the tumour.

    Blood may line it, where a T1 tells that from enhancement, or enhancing tumour may run along a part of its wall.
    """
    random, in_tumour = chance.host, patch.places(in_tumour=True)
    if not len(places := in_tumour if len(in_tumour) and chance.happens(0.7) else patch.places()):
        return
    coding, channels, (dark, bright) = patch.case.coding, np.array(shown), patch.case.extremes
    total = Region.CORE in set(coding.structures) - set(patch.case.unlabelled) and chance.happens(0.5)
    total = total and bool(patch.mask(Region.CORE).sum() > 1000 * CAVITY_ML[0])
    blob = (
        Blob.around(patch.mask(Region.CORE), random.uniform(1.5, 4))
        if total
        else Blob.at(patch, places, CAVITY_ML, chance)
    )
    value = coding.label_set.tissues.get("cavity")
    cavity = coding.values.tolist().index(value) if value else BRAIN
    if Sequence.T1 in shown and chance.happens(0.5):
        blood = np.where(np.isin(channels, [Sequence.T1, Sequence.T1C]), random.uniform(1.2, 4), random.uniform(-2, 2))
        lining = (chance.smooth_field((), 6, blob.box.shape) + random.uniform(0.5, 2)).clamp_(0, 1)
        values = chance.send(blood * random.uniform(0.75, 1.1, len(channels))).view(-1, 1, 1, 1)
        patch.blend(blob.box, blob.within(1 + random.uniform(0.06, 0.18)) * lining, values, cavity)
    elif not total and Sequence.T1C in shown and (regrowth := _enhancing_tissue(patch)) and chance.happens(0.7):
        wall = (2 * chance.smooth_field((), 5, blob.box.shape) + random.uniform(0, 1.5)).clamp_(0, 1)
        texture = _texture(regrowth, blob.box, patch.voxel_mm, chance)
        patch.blend(blob.box, blob.within(1 + random.uniform(0.1, 0.4)) * wall, texture, regrowth.code)
    protein = random.uniform(0, 0.7) if chance.happens(0.4) else 0.0  # FLAIR then fails to suppress the fluid.
    shares = np.select([channels == Sequence.T2, channels == Sequence.FLAIR], [1, protein], protein / 4)
    fluid = chance.send(dark + (bright - dark) * (shares + random.normal(0, 0.06, len(shares)))).view(-1, 1, 1, 1)
    grain = chance.smooth_field((len(channels),), max(2, max(blob.box.shape) // 2), blob.box.shape)
    patch.blend(blob.box, blob.within(1), fluid + grain * random.uniform(0.03, 0.2), cavity)


def _enhancing_tissue(patch: Patch) -> TissueSample | None:
    coding = patch.case.coding
    value = coding.label_set.tissues.get("enhancing")
    return next((tissue for tissue in patch.case.tissues if coding.values[tissue.code] == value), None)


def _texture(tissue: TissueSample, box: Box, voxel_mm: float, chance: Chance) -> Tensor:
    """The tissue's real voxels, shuffled onto a grid of one to six millimetres and interpolated."""
    grain = max(1, np.exp(chance.host.uniform(-0.2, 1.8)) / voxel_mm)
    nodes = np.ceil(np.array(box.shape) / grain).astype(int) + 1
    return stretch(chance.send(tissue.values[:, chance.host.integers(tissue.values.shape[1], size=nodes)]), box.shape)
