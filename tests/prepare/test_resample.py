import numpy as np
import pytest

from gliomask.core.volume import Grid, Volume
from gliomask.prepare.resample import resample_mask


@pytest.mark.parametrize(("source", "target"), [((2, 2, 2), 1), ((1, 1, 4), 1), ((1, 1, 5), 1), ((0.5, 0.5, 0.5), 1)])
def test_a_mask_keeps_its_volume_on_another_grid(source, target):
    affine, shape = np.diag([*source, 1.0]), tuple(int(40 / step) for step in source)
    ball = Volume(np.linalg.norm(np.indices(shape).T * source - [20.3, 19.6, 18.9], axis=-1).T < 15, affine)
    carried = resample_mask(ball, Grid.upright(ball.grid.corners(), target))
    assert carried.sum() * target**3 == pytest.approx(ball.voxels.sum() * ball.grid.voxel_mm3, rel=0.02)
