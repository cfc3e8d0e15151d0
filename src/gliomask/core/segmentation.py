"""A label map of a tumour."""

from dataclasses import dataclass

import numpy as np

from gliomask.core.anatomy import Region
from gliomask.core.box import Box
from gliomask.core.components import LESION_REACH
from gliomask.core.numbering import Numbering
from gliomask.core.volume import Grid, Volume


@dataclass(frozen=True, eq=False)
class Segmentation:
    """Tumour labels on a scan's grid. Only the box around the tumour is held.

    `tissues` are the `Tissue` values inside `box`. `regions` are those that could be assessed: any other is
    unknown, which is not the same as absent.
    """

    grid: Grid
    box: Box
    tissues: np.ndarray
    regions: tuple[Region, ...] = tuple(Region)

    @classmethod
    def on(cls, grid: Grid, part: Volume, regions: tuple[Region, ...] = tuple(Region)) -> "Segmentation":
        """From tissues on a part of `grid`, in any axis order."""
        part = part.oriented_like(grid)
        corner = np.rint(grid.to_indices(part.affine[:3, 3])).astype(int)
        tight = Box.around(part.voxels)
        if tight.empty:
            return cls(grid, tight, np.zeros(tight.shape, np.uint8), regions)
        box = Box.between(corner + tight.start, corner + tight.stop)
        return cls(grid, box, part.voxels[tight.slices].copy("K"), regions)

    def volume(self, numbering: Numbering = Numbering.BRATS2023) -> Volume:
        """The labels on the whole grid."""
        labels = np.zeros(self.grid.shape, np.uint8, order="F")
        labels[self.box.slices] = numbering.to_values(self.tissues)
        return Volume(labels, self.grid.affine)

    def part(self, box: Box) -> Volume:
        """The tissues in a box of the grid."""
        return Volume(box.within(self.box).cut(self.tissues), self.grid.cropped(box).affine)

    def close_up(self) -> Volume:
        """The tumour in the standard axis order, with room around it for its lesions to be grouped."""
        return self.part(self.box.grown(LESION_REACH)).standardised()
