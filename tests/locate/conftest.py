import numpy as np
import pytest

from gliomask import Volume
from gliomask.core.label_set import BRATS
from gliomask.core.mni import SOLID_PARTS
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid
from gliomask.locate.brain_map import STEPS_PER_MM, BrainMap
from gliomask.locate.canvas import canvas_grid, halved

SCAN = Grid.upright(np.array([[-70, -100, -50], [70, 70, 70]]), 1.0)


def places(grid):
    return np.moveaxis(grid.to_world(np.moveaxis(np.indices(grid.shape), 0, -1)), -1, 0)


class Toy:
    """A brain whose anatomy is known exactly.

    It is frontal before y = 0 and parietal behind, with a callosum around (0, 20, 15), a cortex beyond |x| = 50, and
    ventricles around (±8, -40, 10).
    """

    def __init__(self):
        self.canvas = canvas_grid((80, 96, 80), 2.0)
        self._fine, self._coarse, self._scan = places(self.canvas), places(halved(self.canvas)), places(SCAN)

    def brain_map(self, pose=None, warp=None, shift_mm=0.0):
        x, y, z = self._coarse
        callosum = (np.abs(x) < 12) & (np.abs(y - 20) < 10) & (np.abs(z - 15) < 8)
        names = np.where(callosum, "corpus callosum", np.where(y > 0, "frontal", "parietal"))
        bend = -shift_mm * np.clip(3 - np.hypot(y + 2, z - 12) / 15, 0, 1)
        offsets = np.stack([*(warp(x, y, z) if warp else [0 * x] * 3), bend])
        across, along, up = self._fine
        return BrainMap(
            pose=np.eye(4) if pose is None else pose,
            misfit_mm=0.0,
            spacing_mm=2.0,
            image=np.uint8((across / 72) ** 2 + ((along + 17) / 90) ** 2 + ((up - 5) / 77) ** 2 < 1) * 100,
            ventricles=(np.abs(across) < 14) & (np.abs(along + 40) < 10) & (np.abs(up - 10) < 6),
            offsets=np.rint(offsets * STEPS_PER_MM).astype(np.int16),
            parts=np.stack([np.uint8(names == part) * 255 for part in SOLID_PARTS]),
            cortex=np.uint8(np.abs(x) > 50) * 255,
        )

    def tumour(self, *balls, regions=None, label_set=BRATS):
        """Each ball is a value, a centre and a radius. They are painted in order."""
        tissues = np.zeros(SCAN.shape, np.uint8)
        for value, centre, radius in balls:
            tissues[sum((axis - middle) ** 2 for axis, middle in zip(self._scan, centre, strict=True)) <= radius**2] = (
                value
            )
        return Segmentation.on(SCAN, Volume(tissues, SCAN.affine), regions, label_set)


@pytest.fixture(scope="session")
def toy():
    return Toy()
