"""A label map of a tumour."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gliomask.core.box import Box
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

    @cached_property
    def digest(self) -> str:
        """Changes when a voxel does, and only then."""
        return hashlib.sha256(repr(self.box).encode() + self.tissues.tobytes()).hexdigest()[:32]

    def millilitres_near(self, point_mm: tuple[float, ...], reach_mm: float) -> float:
        """Of any tissue, in a cube around a point."""
        index, reach = self.grid.to_indices(np.array(point_mm)), reach_mm / self.grid.spacing_mm
        cube = Box.between(np.rint(index - reach), np.rint(index + reach) + 1)
        return np.count_nonzero(self.part(cube).voxels) * self.grid.voxel_mm3 / 1000

    def tissue_titles(self) -> dict[str, str]:
        """The tissues that this map can hold, from the outermost in.

        Where an inner region was not assessed, the tissue around it stands for both, and is named so.
        """
        label_set, titles = self.label_set, dict[str, str]()
        for name in self.regions:
            inner = [each for each in label_set.regions if each != name and label_set.contains(name, each)]
            tissue, unknown = label_set.tissue_in([name]), [each for each in inner if each not in self.regions]
            partly = (
                "Non-enhancing tumour and oedema" if unknown == ["core"] and len(inner) > 1 else label_set.title(name)
            )
            titles.setdefault(tissue, partly if unknown[:1] == inner[:1] != [] else label_set.tissue_title(tissue))
        others = [
            each for each, value in label_set.tissues.items() if each not in titles and (self.tissues == value).any()
        ]
        return titles | {tissue: label_set.tissue_title(tissue) for tissue in others}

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
        return self.part(self.box.grown(3)).standardised()
