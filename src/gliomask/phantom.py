"""A synthetic stripped brain with a ring-enhancing tumour. No bundled model has trained on it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from nibabel.affines import from_matvec
from scipy import fft

from gliomask.core.anatomy import Region, Sequence
from gliomask.core.label_set import BRATS
from gliomask.core.segmentation import Segmentation
from gliomask.core.threads import usable_cores
from gliomask.core.volume import Volume
from gliomask.io.files import write_bytes
from gliomask.io.images.nifti import encode_nifti
from gliomask.io.labels.maps import encode_label_map

FIELD_MM = (160, 192, 160)
# Each tissue's brightness in T1, T1c, T2 and FLAIR.
WHITE, GREY, FLUID = (620, 600, 330, 370), (470, 490, 470, 470), (190, 210, 1100, 110)
NUCLEI, VESSEL = (560, 560, 350, 380), (380, 1350, 260, 260)
OEDEMA, ENHANCING, NECROSIS = (440, 440, 760, 800), (450, 1180, 640, 690), (320, 330, 950, 560)
Triple = tuple[float, float, float]


@dataclass(frozen=True, eq=False)
class Phantom:
    images: dict[Sequence, Volume]
    truth: Segmentation

    def save(self, folder: Path) -> Path:
        """Write the case under BraTS 2023 file names, with its true labels."""
        for sequence, suffix in zip(Sequence, ("t1n", "t1c", "t2w", "t2f"), strict=True):
            write_bytes(
                folder / f"{folder.name}-{suffix}.nii.gz", encode_nifti(self.images[sequence], "gliomask synthetic")
            )
        write_bytes(folder / f"{folder.name}-seg.nii.gz", encode_label_map(self.truth))
        return folder


class _Space:
    """Shapes as fields of millimetres, negative inside."""

    def __init__(self, seed: int, spacing_mm: float) -> None:
        self.random, self.spacing_mm = np.random.default_rng(seed), spacing_mm
        self.shape = tuple(round(length / spacing_mm) for length in FIELD_MM)
        axes = [(np.arange(size, dtype=np.float32) - (size - 1) / 2) * spacing_mm for size in self.shape]
        self.x, self.y, self.z = np.meshgrid(*axes, indexing="ij", sparse=True)
        self.affine = from_matvec(np.eye(3) * spacing_mm, [axis[0] for axis in axes])

    def ellipsoid(
        self, centre: Triple, radii: Triple, mirrored: bool = False, bend: np.ndarray | float = 0.0
    ) -> np.ndarray:
        position = (np.abs(self.x) if mirrored else self.x, self.y, self.z + bend)
        squares = sum(
            ((axis - middle) / radius) ** 2 for axis, middle, radius in zip(position, centre, radii, strict=True)
        )
        return np.asarray((np.sqrt(squares) - 1) * min(radii))

    def waves(self, length_mm: float) -> np.ndarray:
        """Noise of unit variance whose features repeat at about this length."""
        along = [fft.fftfreq(size, self.spacing_mm) for size in self.shape[:2]] + [
            fft.rfftfreq(self.shape[2], self.spacing_mm)
        ]
        frequency = np.sqrt(
            sum(axis.astype(np.float32) ** 2 for axis in np.meshgrid(*along, indexing="ij", sparse=True))
        )
        band, spectrum = np.abs(frequency * length_mm - 1) < 0.3, np.zeros(frequency.shape, np.complex64)
        spectrum[band] = np.exp(2j * np.pi * self.random.random(np.count_nonzero(band)))
        field = fft.irfftn(spectrum, self.shape, workers=usable_cores())
        return np.asarray(field / field.std())

    def share(self, distance: np.ndarray, edge_mm: float = 1.2) -> np.ndarray:
        """How much of each voxel is inside a shape."""
        return np.clip(0.5 - distance / max(edge_mm, self.spacing_mm), 0, 1)

    def on_rays(self, field: np.ndarray) -> np.ndarray:
        """A field as it is near the brain's surface, carried inwards, so that its lines become folds."""
        pull = 0.25 + 0.75 / (self.ellipsoid((0, 0, 0), (62, 76, 58)) / 58 + 1.01)
        indices = [
            (axis * pull / self.spacing_mm + size / 2).astype(np.int32)
            for axis, size in zip((self.x, self.y, self.z), self.shape, strict=True)
        ]
        return np.asarray(field.ravel()[np.ravel_multi_index(indices, self.shape, mode="clip")])


def make_phantom(seed: int = 0, spacing_mm: float = 1.0, size: float = 1.0, second_lesion: bool = False) -> Phantom:
    """Seed 0 is the demo's. Other seeds fold the cortex differently and put the tumour elsewhere.

    `size` scales the tumour's lengths. The second lesion lies far from that of seed 0.
    """
    space = _Space(seed, spacing_mm)
    coarse, fine = space.waves(45), space.waves(13)
    brain, layers = _anatomy(space, coarse, fine)
    tumour = _tumour(space, _centre(space, seed), size, coarse, fine)
    if second_lesion:
        second = _tumour(space, (30.0, -42.0, 26.0), 0.45, coarse, fine)
        tumour = {region: np.minimum(field, second[region]) for region, field in tumour.items()}
    layers += [(OEDEMA, space.share(tumour[Region.WHOLE], 4.0)), (ENHANCING, space.share(tumour[Region.CORE]))]
    layers.append((NECROSIS, space.share(tumour[Region.ENHANCING], 2.0)))
    values = np.tile(np.array(WHITE, np.float32)[:, None], np.count_nonzero(brain))
    for brightness, share in layers:
        values += share[brain] * (np.array(brightness, np.float32)[:, None] - values)
    values *= 1 + 0.015 * coarse[brain] + (0.01 + 0.05 * space.share(tumour[Region.CORE])[brain]) * fine[brain]
    values += 12 * space.random.standard_normal(values.shape, np.float32)
    images = {sequence: Volume(np.zeros(space.shape, np.int16, order="F"), space.affine) for sequence in Sequence}
    for image, own in zip(images.values(), values, strict=True):
        image.voxels[brain] = np.maximum(own, 1)
    masks: dict[str, np.ndarray] = {Region.WHOLE: tumour[Region.WHOLE] < 0, Region.CORE: tumour[Region.CORE] < 0}
    masks[Region.ENHANCING] = masks[Region.CORE] & (tumour[Region.ENHANCING] > 0)
    truth = Volume(BRATS.paint(masks, space.shape) * brain, space.affine)
    return Phantom(images, Segmentation.on(truth.grid, truth))


def _anatomy(
    space: _Space, coarse: np.ndarray, fine: np.ndarray
) -> tuple[np.ndarray, list[tuple[tuple[int, ...], np.ndarray]]]:
    """The brain's mask, and its tissues in the order in which they are painted over white matter."""
    x, y, z = space.x, space.y, space.z
    cerebrum = np.minimum(
        space.ellipsoid((6, 0, 12), (61, 85, 55), True), space.ellipsoid((40, 0, -20), (25, 48, 24), True)
    )
    cerebellum = space.ellipsoid((12, -46, -40), (38, 30, 24), mirrored=True)
    stem = space.ellipsoid((0, -14, -42), (14, 13, 30))
    outline = np.minimum(np.minimum(cerebrum, cerebellum), stem) + 0.5 * coarse
    folds = np.abs(space.on_rays(space.waves(24))) * 5.5  # Roughly the distance to the nearest sulcus.
    sulci = np.maximum(folds, -outline - 15 + 3 * coarse)
    fissure = np.maximum(np.abs(x + 0.4 * fine), np.where((np.abs(y) < 38) & (z < 28), 9, 0))
    surface = np.minimum(np.minimum(sulci, fissure), -outline - 0.6)
    ventricles = np.minimum(
        space.ellipsoid((9, -2, 17), (6.5, 37, 8), mirrored=True, bend=0.008 * (y + 2) ** 2) + 0.3 * fine,
        np.minimum(space.ellipsoid((21, -36, 4), (6, 14, 9), mirrored=True), space.ellipsoid((0, -4, -2), (2, 14, 10))),
    )
    nuclei = np.minimum(space.ellipsoid((11, -13, 2), (9, 15, 9), True), space.ellipsoid((26, 8, 0), (7, 19, 11), True))
    sinus = np.maximum(np.hypot(x, outline + 3) - 3.2, -z - 25)
    vessels = np.minimum(np.hypot(np.maximum(surface, 0), 5 * np.abs(fine + 0.5 * coarse - 1.9)) - 0.7, sinus)
    plexus = space.ellipsoid((19, -31, 6), (3, 7, 4), mirrored=True)
    return outline < 0, [
        (GREY, space.share(np.minimum(surface - 3.4, np.maximum(cerebellum, -cerebellum - 13 + 2 * fine)))),
        (NUCLEI, space.share(nuclei, 3.0)),
        (FLUID, space.share(np.minimum(surface - 0.7, ventricles))),
        (VESSEL, space.share(np.minimum(vessels, plexus + 0.5))),
    ]


def _centre(space: _Space, seed: int) -> Triple:
    if not seed:
        return -33.0, 16.0, 21.0
    random = space.random
    return random.choice([-1, 1]) * random.uniform(28, 34), random.uniform(-30, 20), random.uniform(5, 22)


def _tumour(
    space: _Space, centre: Triple, size: float, coarse: np.ndarray, fine: np.ndarray
) -> dict[Region, np.ndarray]:
    """The outlines of the oedema and the core, and the inner edge of the enhancing ring."""
    x, y, z = centre
    core = space.ellipsoid(centre, (17 * size, 21 * size, 17 * size)) + 1.5 * size * coarse + 0.5 * fine
    oedema = space.ellipsoid((x + 1, y - 5, z), (24 * size, 36 * size, 25 * size)) - 2 * size * coarse + 1.3 * fine
    return {Region.WHOLE: np.minimum(oedema, core - 2), Region.CORE: core, Region.ENHANCING: core + 5 - 1.1 * fine}
