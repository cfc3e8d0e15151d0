"""Many cases into one folder: each fails alone, and a rerun does only what is missing."""

import logging
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gliomask.core.anatomy import Region
from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError
from gliomask.core.numbering import Numbering
from gliomask.core.progress import Progress, silent
from gliomask.core.threads import map_ahead
from gliomask.export.private import source_rows
from gliomask.export.record import Record, measurement_fields
from gliomask.io.cases.discovery import Inputs, gather_cases, paths_in
from gliomask.io.files import hash_files, write_json
from gliomask.io.labels import read_labels
from gliomask.measure.midline import Midline
from gliomask.measure.tumour import measure_segmentation
from gliomask.pipeline.folder import OutputFolder
from gliomask.pipeline.place import Place, ProtectedError
from gliomask.pipeline.result import Result
from gliomask.pipeline.saving import check_possible, finish, inputs_of, wanted_extras, write_new
from gliomask.pipeline.segmenter import Segmenter

log = logging.getLogger(__name__)
MAX_WORKERS = 8
EDITED = "the label map was edited after gliomask wrote it, and the measurements are of the edited map"


@dataclass(frozen=True)
class Outcome:
    """What became of one case. `record` is its JSON or, if it failed, holds the `reason`."""

    case: str
    status: Literal["segmented", "up to date", "updated", "failed"]
    record: Record


def segment_cohort(
    inputs: Inputs,
    output: str | os.PathLike[str],
    segmenter: Segmenter | None = None,
    *,
    labels: str = "brats2023",
    channels: str | None = None,
    case: str | None = None,
    brain_mask: str | os.PathLike[str] | None = None,
    shard: tuple[int, int] = (1, 1),
    overwrite: bool = False,
    progress: Progress = silent,
    **extras: bool,
) -> list[Outcome]:
    """Segment every case in `inputs` into the folder `output`.

    `shard=(i, n)` takes every n-th case. `extras` are `report`, `dicom`, `slicer`, `probabilities` and `prepared`.
    """
    numbering, wanted, (index, count) = Numbering.named(labels), wanted_extras(extras), shard
    if not 0 <= index <= count or count < 1:
        raise GliomaskError(f"there is no shard {index} of {count}")
    segmenter = segmenter or Segmenter()
    found = gather_cases(inputs, channels, case, brain_mask, skip=Path(output))
    folder = OutputFolder(Path(output), found, paths_in(inputs), overwrite)
    cases, outcomes = found[(index - 1) % count :: count], list[Outcome]()
    run = _Run(segmenter, folder, numbering, wanted, overwrite)
    folder.open()
    progress("segmenting", 0, len(cases), "")
    try:
        # While one case is in the network, the others are being read or written.
        for outcome in map_ahead(
            run.attempt, cases, min(MAX_WORKERS, segmenter.threads, max(2, segmenter.threads // 2))
        ):
            segmenter.wait()  # A model that cannot load is no fault of the cases'.
            outcomes.append(outcome)
            if outcome.status == "failed":
                log.error("case %s: %s", outcome.case, outcome.record["reason"])
            progress("segmenting", len(outcomes), len(cases), outcome.case)
    finally:
        sources = [row for case, each in zip(cases, outcomes, strict=False) for row in source_rows(case, each.record)]
        folder.rebuild_tables(sources, index="report" in wanted)
    return outcomes


@dataclass(frozen=True)
class _Run:
    segmenter: Segmenter
    folder: OutputFolder
    numbering: Numbering
    extras: list[str]
    overwrite: bool

    def attempt(self, case: Case) -> Outcome:
        try:
            return self._process(case, self.folder.place(case, self.extras))
        except Exception as error:  # Whatever went wrong with one case, the others go on.
            self.segmenter.wait()
            log.debug("case %s", case.name, exc_info=True)
            reason = str(error) if isinstance(error, GliomaskError) else _unforeseen(error, case)
            return Outcome(
                case.name,
                "failed",
                Place(self.folder.root, case.name).fail(case, reason, isinstance(error, ProtectedError)),
            )

    def _process(self, case: Case, place: Place) -> Outcome:
        if case.problem:
            raise GliomaskError(case.problem)
        check_possible(self.extras, case)
        inputs, old = inputs_of(case), None if self.overwrite else place.read()
        if old and place.label_map.is_file() and self._still_holds(old, place, inputs):
            return self._refresh(case, place, old)
        record = write_new(self.segmenter.run(case), place, inputs, self.numbering, self.extras, self.overwrite)
        return Outcome(case.name, "segmented", record)

    def _still_holds(self, old: Record, place: Place, inputs: Record) -> bool:
        """An edited map outranks a newer model."""
        if old["inputs"]["contents"] != inputs["contents"] or old["label_map"]["numbering"] != self.numbering:
            return False
        return old["settings_hash"] == self.segmenter.settings_hash or not place.is_untouched(old)

    def _refresh(self, case: Case, place: Place, old: Record) -> Outcome:
        """Bring the record and the optional outputs in line with the label map that is there."""
        digest = hash_files([place.label_map])
        changed = digest != old["label_map"]["sha256"]
        present = [extra for extra in old["outputs"] if all(path.exists() for path in place.extras[extra])]
        stale = [extra for extra in present if changed and extra in ("report", "dicom", "slicer")]
        extras = stale + [extra for extra in self.extras if extra not in present]
        if not changed and not extras and not place.failure.exists():
            return Outcome(case.name, "up to date", old)
        try:
            place.check_free(extra for extra in extras if extra not in old["outputs"])
            segmentation = read_labels(place.label_map, self.numbering, regions=old["label_map"]["regions"])
            measurements = measure_segmentation(segmentation, Midline(**old["midline"]))
            record = (
                old
                | {"outputs": present}
                | measurement_fields(measurements)
                | (_edited(old, digest) if changed else {})
            )
            if not extras:
                write_json(place.record, record)
                place.failure.unlink(missing_ok=True)
                return Outcome(case.name, "updated", record)
            fresh = self.segmenter.run(case) if "probabilities" in extras else None
            preparation = fresh.preparation if fresh else self.segmenter.prepare(case)
            if not segmentation.grid.oriented_like(preparation.grid).matches(preparation.grid):
                raise GliomaskError(f"{place.label_map}: is no longer on its scan's grid")
            result = Result(case, preparation, segmentation, measurements, fresh.probabilities if fresh else {}, record)
            return Outcome(case.name, "updated", finish(result, place, extras))
        except GliomaskError as error:
            raise ProtectedError(str(error)) from error


def _edited(old: Record, digest: str) -> Record:
    """The model's doubts say nothing about a map that a person has changed."""
    return {
        "label_map": old["label_map"] | {"sha256": digest, "edited": True},
        "volume_intervals_ml": dict.fromkeys(Region),
        "review_score": None,
        "warnings": [EDITED, *(text for text in old["warnings"] if text not in (EDITED, "no tumour was found"))],
    }


def _unforeseen(error: Exception, case: Case) -> str:
    if isinstance(error, OSError):
        return f"{'a file' if case.origin else error.filename or 'a file'}: {error.strerror or error}"
    return f"unexpected {type(error).__name__}: {error}. Please report it, with the output of GLIOMASK_DEBUG=1"
