"""The lesions that one visit shows, in the baseline's space."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gliomask.core.anatomy import Region
from gliomask.core.box import Box
from gliomask.core.components import isolate, lesions
from gliomask.core.measurements import Target
from gliomask.core.volume import Grid, Volume
from gliomask.follow_up.change import THICK_MM
from gliomask.follow_up.spots import gained_spots
from gliomask.follow_up.visits import Examination
from gliomask.measure.targets import targets_in
from gliomask.prepare.resample import resample, resample_mask

MIN_LESION_ML = 0.02  # A smaller speck counts towards its visit's volume, but gets no identity.
SURROUND = 4  # Cells around a lesion in which its background is judged.


@dataclass(frozen=True, eq=False)
class Space:
    """The baseline's grids: coarse `cells` in which lesions are matched, and the `slices` for their diameters."""

    cells: Grid
    slices: Grid

    @classmethod
    def of(cls, baseline: Examination) -> "Space":
        coarse = baseline.head.coarse.grid
        return cls(
            coarse.cropped(Box.whole(coarse.shape).grown(2 * SURROUND)), baseline.segmentation.grid.standardised()
        )


@dataclass(frozen=True, eq=False)
class Sighting:
    """One lesion at one visit. `mask` is its region, and `body` the same with any necrosis inside.

    A `doubtful` one is not in the label map, and only its place and size are known.
    """

    visit: Examination
    space: Space
    mask: Volume
    body: Volume
    doubtful: bool = False

    @cached_property
    def volume_ml(self) -> float:
        return round(int(np.count_nonzero(self.mask.voxels)) * self.mask.grid.voxel_mm3 / 1000, 4)

    @cached_property
    def box(self) -> Box:
        """The cells around it."""
        cells = self.space.cells
        return cells.box_around(self.body.grid).grown(SURROUND).clipped(Box.whole(cells.shape))

    @property
    def grid(self) -> Grid:
        return self.space.cells.cropped(self.box)

    @cached_property
    def cells(self) -> np.ndarray:
        """Those of its box that it fills, and at least one."""
        share = self.share_of_cells(self.body)
        cells = np.asarray(share >= 0.5)
        fullest = np.unravel_index(share.argmax(), share.shape) if share.any() else np.array(share.shape) // 2
        cells[tuple(fullest)] = True
        return cells

    @cached_property
    def centre_mm(self) -> np.ndarray:
        return self.grid.to_world(np.argwhere(self.cells).mean(0))

    @cached_property
    def targets(self) -> list[Target]:
        """In the baseline's slices, so that a tilt of the head changes no diameter.

        Thick slices are measured as they are: between two of them, a ring would close.
        """
        if self.doubtful:
            return []
        if self.visit.slice_mm > THICK_MM:
            return targets_in(self.mask, self.mask.grid)
        indices = self.space.slices.to_indices(self.mask.grid.corners())
        grid = self.space.slices.cropped(Box.between(np.floor(indices.min(0)), np.ceil(indices.max(0)) + 1))
        return targets_in(Volume(resample_mask(self.mask, grid), grid.affine), grid, self.visit.slice_mm)

    def meets(self, other: "Sighting") -> bool:
        """Whether they share a cell."""
        own, theirs = other.box.within(self.box).overlap(self.cells.shape)
        return bool(np.any(self.cells[own] & other.cells[theirs]))

    def share_of_cells(self, mask: Volume) -> np.ndarray:
        return resample(Volume(mask.voxels.view(np.uint8), mask.affine), self.grid)


def sightings_in(visit: Examination, region: str, space: Space) -> list[Sighting]:
    """The largest first. The pieces of a ring around one necrosis are one lesion."""
    mask, tissues = visit.mask(region), visit.tissues
    has_core = region == Region.ENHANCING and Region.CORE in visit.segmentation.regions
    found = []
    for voxels in lesions(visit.mask(Region.CORE) | mask if has_core else mask, tissues.spacing_mm).members():
        body, box = isolate(voxels, tissues.shape, margin=2)
        affine = tissues.grid.cropped(box).affine
        found.append(Sighting(visit, space, Volume(body & mask[box.slices], affine), Volume(body, affine)))
    shown = (each for each in found if each.volume_ml >= MIN_LESION_ML and not each.box.empty)
    return sorted(shown, key=lambda each: -each.volume_ml)


def doubts_in(visit: Examination, earlier: Examination, space: Space) -> list[Sighting]:
    """The spots that its scans have gained, as balls."""
    balls = (_ball(visit, space, *spot) for spot in gained_spots(visit, earlier))
    return [each for each in balls if not each.box.empty]


def _ball(visit: Examination, space: Space, centre: np.ndarray, volume_ml: float) -> Sighting:
    radius = width_mm(volume_ml) / 2
    grid = Grid.upright(np.array([centre - radius - 2, centre + radius + 2]), 1.0)
    points = grid.to_world(np.moveaxis(np.indices(grid.shape), 0, -1))
    ball = Volume(np.linalg.norm(points - centre, axis=-1) < radius, grid.affine)
    return Sighting(visit, space, ball, ball, doubtful=True)


def width_mm(volume_ml: float) -> float:
    """Of a ball."""
    return float(2 * (750 * volume_ml / np.pi) ** (1 / 3))
