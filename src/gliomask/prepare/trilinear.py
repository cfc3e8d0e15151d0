"""Trilinear interpolation in numpy. It is three times as fast as scipy's, and saves importing that."""

import numpy as np

_NEGLIGIBLE_VOXELS = 1e-3
_POINTS_AT_ONCE = 40_000  # Their corners stay in the processor's cache.


def transformed(voxels: np.ndarray, mapping: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """A float32 array of this shape, whose indices the 4×4 `mapping` takes to those of `voxels`. Edges continue."""
    skew = np.abs(mapping[:3, :3] - np.diag(mapping.diagonal()[:3])) @ shape
    return (_along_axes if skew.max() < _NEGLIGIBLE_VOXELS else _obliquely)(voxels, mapping, shape)


def nearest_voxels(mapping: np.ndarray, shape: tuple[int, ...], source: tuple[int, ...]) -> np.ndarray:
    """The flat indices to which `mapping` takes an array's own, in one of the shape `source`; outside it, its size."""
    axes = np.meshgrid(*(np.arange(size, dtype=np.float32) for size in shape), indexing="ij", sparse=True)
    flat, outside = np.zeros(shape, np.int32), np.zeros(shape, bool)
    for row, size in zip(mapping.astype(np.float32), source, strict=False):
        index = np.rint(row[3] + row[0] * axes[0] + row[1] * axes[1] + row[2] * axes[2]).astype(np.int32)
        outside |= index.view(np.uint32) >= size
        flat *= size
        flat += index
    flat[outside] = np.prod(source)
    return flat


def values_at(voxels: np.ndarray, indices: np.ndarray) -> np.ndarray:
    """The values of a C-ordered float32 array at 3 × n indices. Edges continue."""
    last = np.array(voxels.shape, np.float32)[:, None] - 1
    cube, (a, b, c) = _surroundings(voxels, np.clip(indices, 0, last, dtype=np.float32))
    return _blend(_blend(_blend(cube, a), b), c)


def values_and_slopes(voxels: np.ndarray, indices: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The values at 3 × n indices inside a C-ordered float32 array, and their slopes along its three axes."""
    cube, (a, b, c) = _surroundings(voxels, indices)
    along_a = cube[1] - cube[0]
    square = _blend(cube, a)
    along_b = square[1] - square[0]
    line = _blend(square, b)
    slopes = np.stack([_blend(_blend(along_a, b), c), _blend(along_b, c), line[1] - line[0]])
    return _blend(line, c), slopes


def _along_axes(voxels: np.ndarray, mapping: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    for axis in np.argsort(np.divide(shape, voxels.shape), kind="stable"):  # Those that shrink go first.
        last = voxels.shape[axis] - 1
        places = np.clip(np.arange(shape[axis]) * mapping[axis, axis] + mapping[axis, 3], 0, last)
        before = places.astype(int)
        pair = [
            voxels.take(each, axis).astype(np.float32, copy=False) for each in (before, np.minimum(before + 1, last))
        ]
        voxels = _blend(pair, (places - before).astype(np.float32).reshape(-1, *[1] * (2 - axis)))
    return voxels


def _obliquely(voxels: np.ndarray, mapping: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    voxels, rows = np.ascontiguousarray(voxels, np.float32), mapping[:3].astype(np.float32)
    image = np.empty(shape, np.float32)
    planes = max(1, _POINTS_AT_ONCE // (shape[1] * shape[2]))
    slab = rows[:, :3] @ np.indices((planes, *shape[1:]), np.float32).reshape(3, -1) + rows[:, 3:]
    for start in range(0, shape[0], planes):
        part = image[start : start + planes].reshape(-1)
        part[:] = values_at(voxels, slab[:, : part.size] + start * rows[:, :1])
    return image


def _surroundings(voxels: np.ndarray, indices: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The 2 × 2 × 2 voxels around each point, and how far between them it lies along each axis."""
    floor, flat = np.floor(indices), voxels.reshape(-1)
    corner, plane, row = floor.astype(np.int32), voxels[0].size, voxels.shape[2]
    first = (corner[0] * plane + corner[1] * row + corner[2]).astype(np.intp)
    cube = np.empty((2, 2, 2, len(first)), np.float32)
    for i, j, k in np.ndindex(2, 2, 2):  # A corner beyond the array's edge reads any voxel, and weighs nothing.
        flat[min(i * plane + j * row + k, flat.size - 1) :].take(first, out=cube[i, j, k], mode="clip")
    return cube, indices - floor


def _blend(pair: np.ndarray | list[np.ndarray], share: np.ndarray) -> np.ndarray:
    """The mix of two arrays, made in the second."""
    lower, upper = pair
    upper -= lower
    upper *= share
    upper += lower
    return upper
