"""A label map of a tumour."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from gliomask.core.box import Box
from gliomask.core.components import LESION_REACH
from gliomask.core.label_set import BRATS, LabelSet
from gliomask.core.volume import Grid, Volume


@dataclass(frozen=True, eq=False)
class Segmentation:
    """Tissues on a scan's grid. Only the box around them is held.

    `tissues` are the values of `label_set` inside `box`. `regions` are the structures that could be assessed: any
    other is unknown, which is not the same as absent.
    """

    grid: Grid
    box: Box
    tissues: np.ndarray
    regions: tuple[str, ...] = tuple(BRATS.structures)
    label_set: LabelSet = BRATS

    @classmethod
    def on(
        cls, grid: Grid, part: Volume, regions: Iterable[str] | None = None, label_set: LabelSet = BRATS
    ) -> "Segmentation":
        """From tissues on a part of `grid`, in any axis order. Without `regions`, every structure was assessed."""
        assessed = set(label_set.structures if regions is None else regions)
        ordered = tuple(name for name in label_set.structures if name in assessed)
        part = part.oriented_like(grid)
        corner = np.rint(grid.to_indices(part.affine[:3, 3])).astype(int)
        tight = Box.around(part.voxels)
        if tight.empty:
            return cls(grid, tight, np.zeros(tight.shape, np.uint8), ordered, label_set)
        box = Box.between(corner + tight.start, corner + tight.stop)
        return cls(grid, box, part.voxels[tight.slices].copy("K"), ordered, label_set)

    def in_set(self, label_set: LabelSet) -> "Segmentation":
        """The same map in another set's values. A structure that this set lacks is not assessed there."""
        if label_set == self.label_set:
            return self
        part = self.part(self.box.padded(1))
        translated = Volume(self.label_set.translate(part.voxels, label_set), part.affine)
        return Segmentation.on(self.grid, translated, self.regions, label_set)

    def on_grid(self, grid: Grid) -> "Segmentation":
        """The same map on a grid that differs from its own in axis order alone."""
        return Segmentation.on(grid, self.part(self.box.padded(1)), self.regions, self.label_set)

    def volume(self, numbering: LabelSet | None = None) -> Volume:
        """The tissues on the whole grid, in their own values or in those of another set."""
        voxels = np.zeros(self.grid.shape, np.uint8, order="F")
        voxels[self.box.slices] = self.label_set.translate(self.tissues, numbering or self.label_set)
        return Volume(voxels, self.grid.affine)

    def part(self, box: Box) -> Volume:
        """The tissues in a box of the grid."""
        return Volume(box.within(self.box).cut(self.tissues), self.grid.cropped(box).affine)

    def close_up(self) -> Volume:
        """The tissues in the standard axis order, with a margin of a few voxels."""
        return self.part(self.box.grown(LESION_REACH)).standardised()
