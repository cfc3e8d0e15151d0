"""What the page may ask for. Places are in voxels of the viewer's stage."""

from typing import Annotated, Literal

import numpy as np
from msgspec import Meta

from gliomask.core.errors import GliomaskError
from gliomask.core.label_set import HEALTHY
from gliomask.core.parsing import Settings
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid
from gliomask.correct.guided_brush import brushed
from gliomask.correct.tools import painted, relabelled, with_candidate
from gliomask.pipeline.result import Result

MAX_PATH = 5000
Tool = Literal["guided", "brush", "relabel", "delete", "candidate", "restore", "undo", "redo"]


class Edit(Settings, frozen=True):
    """`revision` is that of the case as the page shows it. A `preview` changes nothing."""

    revision: str
    tool: Tool
    path: Annotated[tuple[tuple[float, float, float], ...], Meta(max_length=MAX_PATH)] = ()
    tissue: str = HEALTHY
    radius_mm: float = 5.0
    axis: Annotated[int, Meta(ge=0, le=2)] | None = None
    candidate: Annotated[int, Meta(ge=0)] = 0
    preview: bool = False

    def applied(self, result: Result, stage: Grid) -> Segmentation:
        """For every tool but undo and redo, which need the case's history."""
        segmentation, candidates = result.segmentation, result.typed.candidates
        if self.tool == "restore":
            return result.restored().segmentation
        if self.tool == "candidate":
            if self.candidate >= len(candidates):
                raise GliomaskError("there is no such candidate")
            return with_candidate(segmentation, result.evidence.guide, candidates[self.candidate])
        if not self.path:
            raise GliomaskError(f"the tool {self.tool} needs a point")
        points = stage.to_world(np.array(self.path))
        if self.tool == "guided":
            return brushed(segmentation, result.evidence.guide, points[0], self.tissue, self.radius_mm)
        if self.tool == "brush":
            return painted(segmentation, points, self.tissue, self.radius_mm, self.axis)
        deletes = self.tool == "delete"
        return relabelled(segmentation, points[0], HEALTHY if deletes else self.tissue, any_tissue=deletes)


class Judgement(Settings, frozen=True):
    revision: str
    verdict: Literal["accepted", "corrected", "rejected"] | None
    reviewer: str = ""
    note: str = ""
