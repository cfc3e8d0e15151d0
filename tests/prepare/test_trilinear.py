import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from nibabel.affines import from_matvec
from scipy import ndimage

from gliomask.prepare.trilinear import transformed, values_and_slopes

shapes = st.tuples(*[st.integers(1, 12)] * 3)


@given(shapes, shapes, st.integers(0, 999), st.booleans(), st.sampled_from(["i2", "u1", "f4"]))
def test_values_are_those_of_scipy(source, target, seed, parallel, dtype):
    random = np.random.default_rng(seed)
    voxels = random.uniform(0, 200, source[::-1]).astype(dtype).T[::-1]
    before = voxels.copy()
    matrix = random.normal(0, 1, (3, 3)) * (np.eye(3) if parallel else 1)
    mapping = from_matvec(matrix, random.uniform(-2, 8, 3))
    expected = ndimage.affine_transform(voxels.astype(float), mapping, output_shape=target, order=1, mode="nearest")
    assert np.allclose(transformed(voxels, mapping, target), expected, atol=0.01)
    assert np.array_equal(voxels, before)


def test_a_ramp_has_its_own_slopes():
    ramp = np.tensordot([3, -2, 5], np.indices((6, 7, 8)), 1).astype(np.float32)
    points = np.random.default_rng(0).uniform(0, 5, (3, 50)).astype(np.float32)
    values, slopes = values_and_slopes(ramp, points)
    assert np.allclose(values, [3, -2, 5] @ points, atol=1e-4)
    assert np.allclose(slopes.T, [3, -2, 5], atol=1e-4)
