"""Labelled cases, prepared exactly as `segment` prepares them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from gliomask.core.anatomy import Region, Sequence, listing
from gliomask.core.box import Box
from gliomask.core.case import Case, PreparedCase
from gliomask.core.errors import GliomaskError, about
from gliomask.core.label_set import BRATS, LabelSet
from gliomask.core.progress import Progress
from gliomask.core.segmentation import Segmentation
from gliomask.core.threads import map_ahead, usable_cores
from gliomask.core.volume import Volume
from gliomask.io.files import hash_files, hash_scans, hash_text
from gliomask.io.images.scans import FileScan
from gliomask.io.labels.maps import read_label_map
from gliomask.models.card import Member
from gliomask.models.normalise import network_input
from gliomask.prepare.brain import head_case, head_grid
from gliomask.prepare.foreground import examine
from gliomask.prepare.helpers import Helpers
from gliomask.prepare.preparation import Preparer
from gliomask.prepare.resample import resample, resample_mask, resample_segmentation
from gliomask.training.cache import CachedCase, depth_of
from gliomask.training.cluster import Cluster
from gliomask.training.recipe import Recipe

MAX_WORKERS = 8
_PROBLEMS_SHOWN = 10
_MIN_LABELS_INSIDE = 0.8


@dataclass(frozen=True, eq=False)
class Example:
    """`truth` holds `Tissue` values on the case's grid or, for a whole head, its brain mask."""

    name: str
    case: PreparedCase
    truth: np.ndarray
    labels: Segmentation | None = None  # As in the label file.
    is_head: bool = False


class Examples:
    """Reads the cases of one recipe. `healthy` ones need no labels, and may lack sequences."""

    def __init__(self, recipe: Recipe, numbering: LabelSet | None, device: str = "cpu", healthy: bool = False) -> None:
        self._recipe, self._numbering, self._healthy = recipe, numbering, healthy
        self.workers = min(MAX_WORKERS, usable_cores())
        # The small models see 1 mm cases thinned out, as they do when they run before a tumour model.
        spacing_mm = recipe.input.spacing_mm if recipe.task == "tumour" else 1.0
        self._prepare = Preparer(spacing_mm, Helpers(device), threads=1, suspicious=False)

    def each(self, cases: Iterable[Case]) -> Iterator[Example]:
        return map_ahead(self.read, cases, self.workers)

    def read(self, case: Case) -> Example:
        if self._recipe.task == "brain" and (head := self._head(case)):
            return head
        preparation = self._prepare(case, self._select)
        prepared, spacing_mm = preparation.case, self._recipe.input.spacing_mm
        thinned = prepared.thinned(spacing_mm)
        if case.labels is None or self._healthy:
            if self._recipe.task == "tumour" and not self._healthy:
                raise GliomaskError("has no label file, or several; expected one such as <case>-seg.nii.gz")
            return Example(case.name, thinned, np.zeros(thinned.brain.shape, np.uint8))
        labels = read_label_map(case.labels, self._numbering).in_set(BRATS)
        with about(case.labels):
            if labels.regions != tuple(Region):
                raise GliomaskError("does not hold all three regions")
            truth = resample_segmentation(labels, prepared.grid) * prepared.brain
            if np.count_nonzero(truth) * prepared.grid.voxel_mm3 < (
                _MIN_LABELS_INSIDE * np.count_nonzero(labels.tissues) * labels.grid.voxel_mm3
            ):
                raise GliomaskError(
                    f"lies outside the brain of the {preparation.reference.label}; are they in one space?"
                )
        step = prepared.step_to(spacing_mm)
        return Example(case.name, thinned, truth[::step, ::step, ::step], labels)

    def cache(
        self, cases: list[Case], member: Member, folder: Path, cluster: Cluster, progress: Progress
    ) -> dict[str, CachedCase]:
        """Check every case and keep it on disk as the member reads it. All problems are reported together."""

        def keep(case: Case) -> tuple[str, Path | str]:
            try:
                path = folder / f"{self._fingerprint(case, member)}.npz"
                if not path.exists():
                    self._write(self.read(case), member, path)
            except GliomaskError as error:
                return case.name, str(error)
            return case.name, path

        own, kept = cases[cluster.rank :: cluster.size], {}
        for name, outcome in map_ahead(keep, own, self.workers):
            kept[name] = outcome
            progress("checking the data", len(kept), len(own), "")
        outcomes = {name: outcome for part in cluster.gather(kept) for name, outcome in part.items()}
        if problems := [f"{name}: {outcome}" for name, outcome in outcomes.items() if isinstance(outcome, str)]:
            shown = "\n  ".join(problems[:_PROBLEMS_SHOWN])
            raise GliomaskError(f"{len(problems)} of {len(cases)} cases cannot be trained on:\n  {shown}")
        return {name: replace(CachedCase.open(Path(path)), is_healthy=self._healthy) for name, path in outcomes.items()}

    def _select(self, present: tuple[Sequence, ...]) -> tuple[Sequence, ...]:
        if self._healthy and (used := tuple(each for each in present if each in self._recipe.input.sequences)):
            return used
        if missing := set(self._recipe.input.sequences) - set(present):
            raise GliomaskError(f"has no {listing(missing)}; add it, or leave it out of the recipe's input.sequences")
        return self._recipe.input.sequences

    def _head(self, case: Case) -> Example | None:
        """The case as a whole head with a brain mask, if that is what it is."""
        mask = case.brain_mask or (FileScan(case.labels) if case.labels else None)
        if case.problem or mask is None or (image := examine(case.scans[0].read())).brain is not None:
            return None
        grid, brain = head_grid(image.volume, self._recipe.input.spacing_mm), mask.read().standardised()
        truth = resample_mask(Volume(brain.voxels > 0, brain.affine), grid)
        if not truth.any():
            raise GliomaskError(f"{mask.name}: marks no brain in the scan")
        return Example(case.name, head_case(resample(image.volume, grid), grid), truth, is_head=True)

    def _write(self, example: Example, member: Member, path: Path) -> None:
        case = example.case
        channels = member.channels if self._recipe.task == "tumour" else tuple(case.images)
        images = network_input(case, member, Box.whole(case.brain.shape), channels)
        depth = example.truth.view(np.uint8) if example.is_head else depth_of(case.brain, example.truth)
        CachedCase.write(path, images, depth, example.is_head)

    def _fingerprint(self, case: Case, member: Member) -> str:
        labels = hash_files([case.labels]) if case.labels and case.labels.is_file() and not self._healthy else ""
        return hash_text(repr((hash_scans(case), labels, self._numbering, self._recipe.input, member.channels)))[:32]
