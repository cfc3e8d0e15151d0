import numpy as np
import pytest

from gliomask import Volume
from gliomask.prepare.foreground import examine


@pytest.mark.parametrize("merged", [3, 5, 7])
def test_a_stripped_brain_keeps_its_volume_and_brightness_in_thick_slices(merged):
    z, y, x = np.indices((147, 160, 140), sparse=True)
    inside = ((z - 73) / 62) ** 2 + ((y - 80) / 75) ** 2 + ((x - 70) / 62) ** 2 < 1
    thin = inside * np.random.default_rng(0).uniform(90, 110, inside.shape).astype(np.float32)
    voxels = thin[: 147 // merged * merged].reshape(-1, merged, 160, 140).mean(1)
    found = examine(Volume(voxels.T, np.diag([1.0, 1, merged, 1])))
    values = found.volume.voxels[found.volume.grid.box_around(found.brain.grid).slices][found.brain.voxels]
    assert values.size * merged == pytest.approx(inside.sum(), rel=0.01)
    assert values.mean() > 98
