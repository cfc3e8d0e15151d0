"""Many cases into one folder: each fails alone, and a rerun does only what is missing."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar

from msgspec.structs import replace

from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError, some
from gliomask.core.location import AtlasUsed
from gliomask.core.progress import Progress, silent
from gliomask.core.record import Failure, Record
from gliomask.core.threads import map_ahead
from gliomask.io.cases.discovery import Inputs, gather_cases, paths_in
from gliomask.io.labels.numbering import numbering_name, numbering_to_write
from gliomask.io.records import as_json
from gliomask.measure.tumour import measure_segmentation
from gliomask.pipeline.opening import stored_result
from gliomask.pipeline.result import Result
from gliomask.pipeline.segmenter import Segmenter
from gliomask.store.edits import Current, outdated_by_edit
from gliomask.store.entry import Entry
from gliomask.store.folder import Store
from gliomask.store.guards import InputFiles
from gliomask.store.located import asking, atlas_used, files_of
from gliomask.store.outputs import NOT_DICOM, outputs_of, wanted_outputs
from gliomask.store.private import Hashes

log = logging.getLogger(__name__)
MAX_WORKERS = 8
_CASES_FOR_OWN_CORES = 4  # With this many for each worker, compiling for them pays.
T = TypeVar("T")


@dataclass(frozen=True)
class Outcome:
    """What became of one case of a cohort.

    Attributes:
        case: Its name.
        status: `segmented`, `up to date`, `updated` or `failed`.
        typed: The same as `record`, with attributes.
        errors: Why an optional output is missing, although the label map is there.
    """

    case: str
    status: Literal["segmented", "up to date", "updated", "failed"]
    typed: Record | Failure
    errors: tuple[str, ...] = ()

    @cached_property
    def record(self) -> dict[str, Any]:
        """Its JSON which, if it failed, holds the `reason`."""
        return as_json(self.typed)


def share_of(items: list[T], shard: tuple[int, int]) -> list[T]:
    """Every n-th, for the shard (i, n), which may count from 0 or from 1."""
    index, count = shard
    if not 0 <= index <= count or count < 1:
        raise GliomaskError(f"there is no shard {index} of {count}")
    return items[(index - 1) % count :: count]


def segment_cohort(
    inputs: Inputs,
    output: str | os.PathLike[str],
    segmenter: Segmenter | None = None,
    *,
    labels: str | None = None,
    channels: str | None = None,
    case: str | None = None,
    brain_mask: str | os.PathLike[str] | None = None,
    shard: tuple[int, int] = (1, 1),
    overwrite: bool = False,
    atlas: str | os.PathLike[str] | None = None,
    atlas_names: str | os.PathLike[str] | None = None,
    progress: Progress = silent,
    share: Callable[[list[Case], tuple[int, int]], list[Case]] = share_of,
    on_result: Callable[[Result], None] | None = None,
    **outputs: bool,
) -> list[Outcome]:
    """Segment every case into one folder. Each fails alone, and a rerun does only what is missing.

    Args:
        inputs: A path or several, as `gliomask segment` takes them, or a mapping of one case's scans by sequence.
        output: The folder.
        segmenter: By default, one with the default model.
        labels: The numbering to write, in place of the model's own.
        channels: The order of the sequences in a 4D file, such as `flair,t1,t1c,t2`.
        case: A name for the one case, or the one to pick among several.
        brain_mask: Your own mask for the one case, in the space of its reference scan.
        shard: `(i, n)` takes every n-th case.
        overwrite: Segment again, and move even edited label maps to `outdated`.
        atlas: Your own atlas in MNI space, as labels or a 4D stack.
        atlas_names: Its list of names, unless that lies beside it under the same name.
        progress: Is told how far the work has come.
        share: Picks a shard's cases, given all the cases and `shard`.
        on_result: Is shown each new `Result`, on a worker's thread, while its scans are still in memory.
        **outputs: `True` for any of `anatomy`, `report`, `dicom`, `slicer`, `probabilities` and `prepared`.

    Returns:
        An `Outcome` for each case, failed ones too.

    Raises:
        GliomaskError: The whole run cannot go on: the inputs hold no case, the model or the atlas cannot be loaded, or
            the folder holds someone else's tables.
        TypeError: An output is unknown.
    """
    found = gather_cases(inputs, channels, case, brain_mask, skip=Path(output))
    used = atlas_used(atlas, atlas_names)
    wanted, cases, outcomes = wanted_outputs(outputs, used), share(found, shard), list[Outcome]()
    segmenter = segmenter or Segmenter()
    # While one case is in the network, the others are being read or written.
    workers = min(MAX_WORKERS, segmenter.threads, max(2, segmenter.threads // 2))
    if len(cases) >= _CASES_FOR_OWN_CORES * workers:
        segmenter = segmenter.shared_by(workers)
    if "anatomy" in wanted:
        segmenter.anatomy_model.loading()
    numbering = numbering_name(numbering_to_write(segmenter.label_set, labels))
    store = Store.to_write(Path(output), InputFiles(found, [*paths_in(inputs), *files_of(used)]), overwrite, bool(used))
    run = _Run(segmenter, store, numbering, wanted, any(each.origin for each in found), on_result, used)
    progress("segmenting", 0, len(cases), "")
    try:
        for outcome in map_ahead(run.attempt, cases, workers):
            segmenter.wait()  # A model that cannot load is no fault of the cases'.
            outcomes.append(outcome)
            for reason in (outcome.typed.reason,) if isinstance(outcome.typed, Failure) else outcome.errors:
                log.error("case %s: %s", outcome.case, reason)
            progress("segmenting", len(outcomes), len(cases), outcome.case)
    finally:
        store.rebuild_tables(index="report" in wanted)
    if "dicom" in wanted and run.has_dicom and (skipped := [each.name for each in cases if not each.origin]):
        log.warning("--dicom skipped these cases, whose scans are not DICOM (%d): %s", len(skipped), some(skipped))
    return outcomes


@dataclass(frozen=True)
class _Run:
    segmenter: Segmenter
    store: Store
    numbering: str
    wanted: tuple[str, ...]
    has_dicom: bool
    on_result: Callable[[Result], None] | None
    atlas: AtlasUsed | None

    def attempt(self, case: Case) -> Outcome:
        try:
            return self._process(case)
        except Exception as error:  # Whatever went wrong with one case, the others go on.
            self.segmenter.wait()
            log.debug("case %s", case.name, exc_info=True)
            return Outcome(case.name, "failed", self.store.entry(case.name).fail(case, error))

    def _process(self, case: Case) -> Outcome:
        wanted = outputs_of(case.name, self.wanted, bool(case.origin))
        pointless = (NOT_DICOM,) * ("dicom" in self.wanted and not self.has_dicom)
        entry, hashes = self.store.entry_to_write(case.name, wanted), Hashes(case)
        if found := entry.holding(hashes.fingerprint, self.segmenter.settings_hash, self.numbering):
            return self._refresh(entry, found, hashes, wanted, pointless)
        result = self.segmenter.run(case, hashes, "anatomy" in wanted)
        saved = self._asking(entry.save(result, self.numbering, wanted))
        record, errors = entry.complete(result.with_record(saved), wanted)
        if self.on_result:
            self.on_result(result)
        return Outcome(case.name, "segmented", record, (*errors, *pointless))

    def _refresh(
        self, entry: Entry, found: Current, hashes: Hashes, wanted: tuple[str, ...], pointless: tuple[str, ...]
    ) -> Outcome:
        """Bring the record and the optional outputs in line with the label map that is there."""
        before = None if entry.place.failure.exists() else entry.place.read_record()
        record, errors = entry.update(found, hashes, wanted), list[str]()
        if record.brain_ml is None:
            record = self._measured_again(entry, Current(record, found.segmentation), hashes.case)
        record = self._asking(record)
        if owes := record.pending or not set(wanted) <= set(record.outputs):
            result = stored_result(entry, Current(record, found.segmentation), self.segmenter, case=hashes.case)
            record, errors = entry.complete(result, wanted)
        # A file that was only saved again has a new hash, and that is no news.
        unchanged = before and not owes and replace(before, label_map=record.label_map, copies=record.copies) == record
        return Outcome(record.case, "up to date" if unchanged else "updated", record, (*errors, *pointless))

    def _asking(self, record: Record) -> Record:
        if "anatomy" not in self.wanted:
            return record
        record = asking(record, self.atlas, self.segmenter.anatomy_model.hash() if record.anatomy else "")
        return record if record.is_located else outdated_by_edit(record, only="anatomy")

    def _measured_again(self, entry: Entry, found: Current, case: Case) -> Record:
        """A map that was kept from an earlier version gets the measurements of the cases around it."""
        result = stored_result(entry, found, self.segmenter, case=case)
        measured = measure_segmentation(result.segmentation, found.record.midline)
        record = replace(found.record, tissues_ml=measured.tissues_ml, lesions=measured.lesions)
        with suppress(GliomaskError):  # Scans that would be refused today do not cost a person's work.
            record = replace(record, brain_ml=result.preparation.case.brain_ml)
        return entry.place.commit(record)
