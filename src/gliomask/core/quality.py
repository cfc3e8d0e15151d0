"""Which of two scans of one sequence is clearly the one to use."""

from dataclasses import dataclass

import numpy as np

from gliomask.core.volume import Grid

MIN_COVERAGE_MM = 90  # A thinner stack is a slab, and loses to any scan of the whole brain.
CLEARLY_FINER = 0.6  # The ratio of voxel volumes from which the finer of two like scans is taken.


@dataclass(frozen=True, eq=False)
class Quality:
    """`finish` ranks reconstructions on one grid, the best highest. `seconds` is the time of the acquisition."""

    grid: Grid
    original: bool = True
    finish: tuple[float, ...] = ()
    seconds: float | None = None

    def is_twin_of(self, other: "Quality | None") -> bool:
        """Whether both are reconstructions of one acquisition."""
        if other is None or self.seconds is None:
            return False
        return self.seconds == other.seconds and self.finish != other.finish and self.grid.matches(other.grid)

    def beats(self, other: "Quality") -> bool:
        return self._rank(other) > other._rank(self)

    def _rank(self, other: "Quality") -> tuple[object, ...]:
        grid = self.grid
        return (
            bool((grid.spacing_mm * grid.shape).min() >= MIN_COVERAGE_MM),
            self.finish if grid.matches(other.grid) else (),
            self.original,
            grid.voxel_mm3 < CLEARLY_FINER * other.grid.voxel_mm3,
            bool(np.abs(grid.affine[:3, 2]).argmax() == 2),
        )
