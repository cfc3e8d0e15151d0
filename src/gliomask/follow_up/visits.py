"""A patient's visits in the space of the baseline. Each must show the same head."""

from dataclasses import dataclass, field, replace
from functools import cache, cached_property

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.case import PreparedCase
from gliomask.core.errors import GliomaskError
from gliomask.core.record import Record
from gliomask.core.segmentation import Segmentation
from gliomask.core.threads import map_ahead
from gliomask.core.volume import Grid, Volume
from gliomask.follow_up.change import Kind
from gliomask.follow_up.heads import LOWEST, Head
from gliomask.prepare.assemble import NEGLIGIBLE_MOVE_MM, move_mm
from gliomask.prepare.likeness import SOURCE_MM, Likeness, agreement
from gliomask.prepare.registration import Pyramid, register
from gliomask.prepare.resample import resample, resample_mask

# The least agreement of one head's fine structure between two visits: in one sequence, and in two different ones.
SAME_HEAD, SAME_HEAD_UNLIKE = 0.2, 0.09
SAME_HEAD_IN_PART = 0.88  # Or the correlation of its best tenth, since a tumour or its removal can shift the rest.
SAME_HEAD_DEFORMED = 0.72  # Or the median correlation once each part may find its own place.
_OUTSIDE = np.float32(-1e4)  # Any share of this in an interpolated value shows that it is not wholly of the brain.


@dataclass(frozen=True, eq=False)
class Examination:
    """A visit with its result. `move` takes its world to the baseline's, whose coarse grid is the `stage`.

    `factors` bring each region's sizes to what the better scan of the case `judged_by` would have shown.
    """

    day: int | None
    record: Record
    segmentation: Segmentation
    head: Head
    move: np.ndarray = field(default_factory=lambda: np.eye(4))
    stage: Grid | None = None
    factors: dict[tuple[str, Kind], float] = field(default_factory=dict)
    judged_by: str = ""

    @property
    def case(self) -> str:
        return self.record.case

    @property
    def slice_mm(self) -> float:
        return float(self.segmentation.grid.spacing_mm.max())

    @cached_property
    def tissues(self) -> Volume:
        """Its label map around the tumour, where that lies in the baseline's world."""
        close_up = self.segmentation.close_up()
        return Volume(np.ascontiguousarray(close_up.voxels), self.move @ close_up.affine)

    def comparable(self, region: str, size: float, kind: Kind = "volume") -> float:
        """A size in its label map, as it is set against the other visits'."""
        return round(size * self.factors.get((region, kind), 1), 4 if kind == "volume" else 1)

    def mask(self, region: str) -> np.ndarray:
        return self.segmentation.label_set.mask(region, self.tissues.voxels)

    @cached_property
    def aligned(self) -> PreparedCase:
        """Its coarse brain on the baseline's grid."""
        coarse, affine = self.head.coarse, self.move @ self.head.coarse.affine
        if self.stage is None:
            return coarse
        images = {
            each: resample(Volume(np.where(coarse.brain, image, _OUTSIDE), affine), self.stage, float(_OUTSIDE))
            for each, image in coarse.images.items()
        }
        brain = np.minimum.reduce(list(images.values())) >= LOWEST
        return PreparedCase({each: image * brain for each, image in images.items()}, brain, self.stage.affine)

    def image_on(self, sequence: Sequence, grid: Grid) -> np.ndarray:
        """On a part of the baseline's grid, which may reach beyond it."""
        return resample(Volume(self.aligned.images[sequence], self.aligned.affine), grid)

    def brain_on(self, grid: Grid) -> np.ndarray:
        return resample_mask(Volume(self.aligned.brain, self.aligned.affine), grid)


def of_one_head(visits: list[Examination], baseline: int, threads: int) -> tuple[list[Examination], int]:
    """Those visits that show the patient, aligned, and which of them is the baseline.

    If the others agree with each other and outnumber those that match the baseline, it is the stranger itself.
    """
    aligned = _aligned_to(visits[baseline], visits, threads)
    matched = {each.case for each in aligned}
    rest = [each for each in visits if each.case not in matched]
    anchor = visits[baseline]
    if len(rest) > len(aligned):
        second = next((each for each in visits[baseline:] if each in rest), rest[0])
        if len(others := _aligned_to(second, rest, threads)) > len(aligned):
            aligned, anchor = others, second
    return aligned, aligned.index(anchor)


def _aligned_to(baseline: Examination, visits: list[Examination], threads: int) -> list[Examination]:
    if len(visits) == 1:
        return visits
    anchor = Anchor(baseline.head)

    def align(visit: Examination) -> Examination | None:
        if visit is baseline:
            return visit
        moved, margin = anchor.align(visit)
        return moved if margin >= 1 else None

    return list(filter(None, map_ahead(align, visits, threads)))


class Anchor:
    """The baseline's brain, to which the other visits are registered."""

    def __init__(self, head: Head) -> None:
        self._case, self._likeness = head.coarse, Likeness(head.coarse)
        self._structure = cache(self._likeness.of)
        self._pyramid = cache(lambda sequence: Pyramid(Volume(head.coarse.images[sequence], head.coarse.affine)))

    def align(self, visit: Examination) -> tuple[Examination, float]:
        """The visit with its move, and how many times it reaches the agreement that one head must show."""
        own = visit.head.coarse
        shared = [each for each in self._case.images if each in own.images]
        pairs = [(each, each) for each in shared] or [(a, b) for a in self._case.images for b in own.images]
        best = (visit, 0.0)
        for fixed, moving in pairs:  # The next pair is tried only where one fails.
            try:  # Scans of one sequence match so well that the finest level adds nothing.
                move = register(
                    self._pyramid(fixed), Pyramid(Volume(own.images[moving], own.affine)), levels=2 if shared else 3
                )
            except GliomaskError:
                continue
            negligible = move_mm(move, own.grid.corners().mean(0)) < NEGLIGIBLE_MOVE_MM
            moved = replace(visit, move=np.eye(4) if negligible else move, stage=self._case.grid)
            margin = self._margin(fixed, moved.aligned.thinned(SOURCE_MM).images[moving], fixed == moving)
            if (best := max(best, (moved, margin), key=lambda each: each[1]))[1] >= 1:
                break
        return best

    def _margin(self, sequence: Sequence, image: np.ndarray, alike: bool) -> float:
        first, second = self._structure(sequence), self._likeness.structure(image)
        if not alike:
            return agreement(first, second) / SAME_HEAD_UNLIKE
        best_part = float(np.percentile((first * second).sum(1), 90))
        rigid = max(agreement(first, second) / SAME_HEAD, best_part / SAME_HEAD_IN_PART)
        if rigid >= 1:
            return rigid
        return max(rigid, float(np.median(self._likeness.best_matches(first, image))) / SAME_HEAD_DEFORMED)
