"""Voxels together with their place in the world."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from nibabel.affines import apply_affine, from_matvec, voxel_sizes
from nibabel.orientations import apply_orientation, axcodes2ornt, inv_ornt_aff, io_orientation, ornt_transform

from gliomask.core.box import Box

# Arrays inside the product run to the head, the face and the right. That is a NIfTI file's usual order in memory,
# so reorienting moves no data.
STANDARD_AXES = "SAR"
GRID_TOLERANCE_MM = 0.05


@dataclass(frozen=True, eq=False)
class Grid:
    """The shape of an array, and the affine from its indices to RAS millimetres."""

    shape: tuple[int, ...]
    affine: np.ndarray

    @property
    def spacing_mm(self) -> np.ndarray:
        return np.asarray(voxel_sizes(self.affine))

    @property
    def voxel_mm3(self) -> float:
        return float(abs(np.linalg.det(self.affine[:3, :3])))

    def corners(self) -> np.ndarray:
        """The world positions of the eight outermost voxels."""
        return self.to_world(np.array(list(product(*[(0, size - 1) for size in self.shape]))))

    def to_world(self, indices: np.ndarray) -> np.ndarray:
        return np.asarray(apply_affine(self.affine, indices))

    def to_indices(self, points: np.ndarray) -> np.ndarray:
        return np.asarray(apply_affine(np.linalg.inv(self.affine), points))

    def matches(self, other: "Grid") -> bool:
        """Whether both grids put the same indices in the same places."""
        return self.shape == other.shape and bool(np.abs(self.corners() - other.corners()).max() < GRID_TOLERANCE_MM)

    def cropped(self, box: Box) -> "Grid":
        return Grid(box.shape, self.affine @ from_matvec(np.eye(3), box.start))

    def thinned(self, step: int) -> "Grid":
        """The grid of every `step`-th voxel."""
        return Grid(tuple(-(-size // step) for size in self.shape), self.affine @ np.diag([step, step, step, 1]))

    def standardised(self) -> "Grid":
        """The same voxels with their axes in the standard order."""
        return self._blank().standardised().grid

    def oriented_like(self, other: "Grid") -> "Grid":
        return self._blank().oriented_like(other).grid

    def _blank(self) -> "Volume":
        return Volume(np.broadcast_to(False, self.shape), self.affine)

    def box_around(self, other: "Grid") -> Box:
        """The part of this grid that another grid reaches."""
        indices = self.to_indices(other.corners())
        box = Box.between(np.floor(indices.min(0) + 1e-3), np.ceil(indices.max(0) - 1e-3) + 1)
        return box.clipped(Box.whole(self.shape))

    @classmethod
    def upright(cls, points: np.ndarray, spacing_mm: float) -> "Grid":
        """An isotropic grid along the world's axes, in the standard order, that holds these points."""
        low, high = points.min(0), points.max(0)
        shape = np.ceil((high - low)[::-1] / spacing_mm - 1e-3).astype(int) + 1
        return cls(tuple(shape.tolist()), from_matvec(np.eye(3)[::-1] * spacing_mm, low))

    def isotropic(self, points: np.ndarray, spacing_mm: float) -> "Grid":
        """The same along this grid's axes, made square. Carrying an image along its own axes is quick, and sharp."""
        left, _, right = np.linalg.svd(self.affine[:3, :3] / self.spacing_mm)
        axes = (left @ right)[:, ::-1]
        straight = Grid.upright(points @ axes, spacing_mm)
        return Grid(straight.shape, from_matvec(axes) @ straight.affine)


@dataclass(frozen=True, eq=False)
class Volume:
    """A 3D image.

    Attributes:
        voxels: Indexed as in nibabel, and all finite.
        affine: From indices to RAS millimetres.
        undefined: Where the file held NaN or infinity, and `voxels` are 0; or None.
        warnings: What was odd about the file.
    """

    voxels: np.ndarray
    affine: np.ndarray
    undefined: np.ndarray | None = None
    warnings: tuple[str, ...] = ()

    @property
    def grid(self) -> Grid:
        return Grid(self.voxels.shape, self.affine)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.voxels.shape)

    @property
    def spacing_mm(self) -> np.ndarray:
        """A voxel's length along each axis."""
        return self.grid.spacing_mm

    def cropped(self, box: Box) -> "Volume":
        """A view of a box that lies inside the volume."""
        undefined = None if self.undefined is None else self.undefined[box.slices]
        return Volume(self.voxels[box.slices], self.grid.cropped(box).affine, undefined, self.warnings)

    def standardised(self) -> "Volume":
        """The same image with its axes in the standard order. Nothing is interpolated or copied."""
        return self._turned(axcodes2ornt(tuple(STANDARD_AXES)))

    def oriented_like(self, grid: Grid) -> "Volume":
        """The same image with its axes in the order of another grid's."""
        return self._turned(io_orientation(grid.affine))

    def _turned(self, orientation: np.ndarray) -> "Volume":
        turn = ornt_transform(io_orientation(self.affine), orientation)
        undefined = None if self.undefined is None else apply_orientation(self.undefined, turn)
        affine = self.affine @ inv_ornt_aff(turn, self.shape)
        return Volume(apply_orientation(self.voxels, turn), affine, undefined, self.warnings)
