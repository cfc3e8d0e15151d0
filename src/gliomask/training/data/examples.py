"""Labelled cases, prepared exactly as `segment` prepares them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import numpy as np

from gliomask.core.anatomy import Sequence, listing
from gliomask.core.box import Box
from gliomask.core.case import Case, PreparedCase
from gliomask.core.errors import GliomaskError, about
from gliomask.core.label_set import BRATS, LabelSet, named_label_set
from gliomask.core.progress import Progress
from gliomask.core.segmentation import Segmentation
from gliomask.core.threads import map_ahead, usable_cores
from gliomask.core.volume import Volume
from gliomask.io.files import hash_files, hash_scans, hash_text
from gliomask.io.images.scans import FileScan
from gliomask.io.labels.maps import read_label_map
from gliomask.models.card import Member, read_card
from gliomask.models.normalise import network_input
from gliomask.models.store import find_model
from gliomask.prepare.brain import head_case, head_grid
from gliomask.prepare.foreground import examine
from gliomask.prepare.helpers import Helpers
from gliomask.prepare.preparation import Preparer
from gliomask.prepare.resample import resample, resample_mask, resample_segmentation
from gliomask.training.data.cache import CachedCase
from gliomask.training.data.codes import Codes
from gliomask.training.data.targets import read_target
from gliomask.training.learning.cluster import Cluster
from gliomask.training.recipes.recipe import Recipe

MAX_WORKERS = 8
_PROBLEMS_SHOWN = 10
_MIN_LABELS_INSIDE = 0.8


@dataclass(frozen=True, eq=False)
class Example:
    """`truth` holds the label set's values on the case's grid or, for a whole head, its brain mask.

    For the anatomy task it holds the volumes of the target, and `full` is the case before it was thinned.
    """

    name: str
    case: PreparedCase
    truth: np.ndarray
    drawn: Segmentation | None = None  # On the grid of the label file.
    is_head: bool = False
    slice_mm: float = 1.0
    full: PreparedCase | None = None

    @property
    def unlabelled(self) -> tuple[str, ...]:
        """The structures that the label file does not cover."""
        drawn = self.drawn
        return tuple(name for name in drawn.label_set.structures if name not in drawn.regions) if drawn else ()


def label_set_for(recipe: Recipe, cases: list[Case], numbering: str | None) -> LabelSet:
    """The recipe's; else that of the model it starts from; else the richest among the label files."""
    if recipe.label_set:
        return named_label_set(recipe.label_set) if isinstance(recipe.label_set, str) else recipe.label_set
    if recipe.task != "tumour":
        return BRATS
    if recipe.network.start_from:
        return read_card(find_model(recipe.network.start_from)).label_set

    def own(case: Case) -> LabelSet | None:
        with suppress(GliomaskError):  # It is reported with the other problems, when the cases are checked.
            return read_label_map(case.label_map, numbering).label_set if case.label_map else None
        return None

    found = filter(None, map_ahead(own, cases, min(MAX_WORKERS, usable_cores())))
    return max(found, key=lambda each: len(each.structures), default=BRATS)


def content_hashes(case: Case, healthy: bool = False) -> tuple[str, str]:
    """Of a case's scans, and of its label file."""
    return hash_scans(case), hash_files(
        [case.label_map]
    ) if case.label_map and case.label_map.is_file() and not healthy else ""


class Examples:
    """Reads the cases of one recipe. `healthy` ones need no labels, and may lack sequences."""

    def __init__(
        self, recipe: Recipe, label_set: LabelSet, numbering: str | None, device: str = "cpu", healthy: bool = False
    ) -> None:
        self._recipe, self._healthy, self.label_set, self.coding = recipe, healthy, label_set, Codes(label_set)
        # A set that the recipe spells out also says what the values in the files mean.
        self._numbering = numbering or (recipe.label_set if isinstance(recipe.label_set, LabelSet) else None)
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
        if self._recipe.task == "anatomy":
            if case.label_map is None:
                raise GliomaskError("has no target; name it in the column `labels` of a table of cases")
            target = read_target(case.label_map, thinned)
            return Example(case.name, thinned, target, slice_mm=preparation.slice_mm, full=prepared)
        if case.label_map is None or self._healthy:
            if self._recipe.task == "tumour" and not self._healthy:
                raise GliomaskError("has no label file, or several; expected one such as <case>-seg.nii.gz")
            return Example(case.name, thinned, np.zeros(thinned.brain.shape, np.uint8), slice_mm=preparation.slice_mm)
        drawn = read_label_map(case.label_map, self._numbering)
        with about(case.label_map):
            drawn = drawn.in_set(self.label_set)
            self._check_coverage(drawn)
            truth = resample_segmentation(drawn, prepared.grid) * prepared.brain
            drawn_mm3 = np.count_nonzero(drawn.tissues) * drawn.grid.voxel_mm3
            if np.count_nonzero(truth) * prepared.grid.voxel_mm3 < _MIN_LABELS_INSIDE * drawn_mm3:
                reference = preparation.reference.label
                raise GliomaskError(f"lies outside the brain of the {reference}; are they in one space?")
        step = prepared.step_to(spacing_mm)
        return Example(case.name, thinned, truth[::step, ::step, ::step], drawn, slice_mm=preparation.slice_mm)

    def cache(
        self, cases: list[Case], member: Member, folder: Path, cluster: Cluster, progress: Progress
    ) -> dict[str, CachedCase]:
        """Check every case and keep it on disk as the member reads it. All problems are reported together."""
        settings = msgspec.json.encode([self._numbering, self.label_set, self._recipe.input, member.channels]).decode()

        def keep(case: Case) -> tuple[str, Path | str]:
            try:
                path = folder / f"{hash_text(' '.join([*content_hashes(case, self._healthy), settings]))[:32]}.npz"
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

    def _check_coverage(self, drawn: Segmentation) -> None:
        if not drawn.regions:
            raise GliomaskError(f"covers none of {', '.join(self.label_set.structures)}")
        if len(drawn.regions) < len(self.label_set.structures) and not self._recipe.takes_partial_labels:
            raise GliomaskError(
                f"covers only {', '.join(drawn.regions)}, and partial labels need the loss dice-bce on 3D patches"
            )

    def _select(self, present: tuple[Sequence, ...]) -> tuple[Sequence, ...]:
        """A recipe that drops sequences anyway can learn from a case that lacks some."""
        recipe = self._recipe
        lenient = self._healthy or recipe.augmentation.dropout_share or recipe.task != "tumour"
        if lenient and (used := tuple(each for each in present if each in recipe.input.sequences)):
            return used
        if missing := set(recipe.input.sequences) - set(present):
            raise GliomaskError(f"has no {listing(missing)}; add it, or leave it out of the recipe's input.sequences")
        return recipe.input.sequences

    def _head(self, case: Case) -> Example | None:
        """The case as a whole head with a brain mask, if that is what it is."""
        mask = case.brain_mask or (FileScan(case.label_map) if case.label_map else None)
        if case.problem or mask is None or (image := examine(case.scans[0].read())).brain is not None:
            return None
        grid, brain = head_grid(image.volume, self._recipe.input.spacing_mm), mask.read().standardised()
        truth = resample_mask(Volume(brain.voxels > 0, brain.affine), grid)
        if not truth.any():
            raise GliomaskError(f"{mask.name}: marks no brain in the scan")
        return Example(case.name, head_case(resample(image.volume, grid), grid), truth, is_head=True)

    def _write(self, example: Example, member: Member, path: Path) -> None:
        case = example.case
        channels = {"brain": tuple(case.images), "sequence": tuple(Sequence)}
        images = network_input(case, member, Box.whole(case.brain.shape), channels.get(self._recipe.task, ()))
        if self._recipe.task == "anatomy":
            images, codes = np.concatenate([images, example.truth]), case.brain.view(np.uint8)
        else:
            codes = example.truth.view(np.uint8) if example.is_head else self.coding.encode(case.brain, example.truth)
        CachedCase.write(path, images, codes, example.is_head, example.unlabelled, example.slice_mm)
