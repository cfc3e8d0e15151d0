"""`track`: segment what is not yet done, and follow each patient."""

import logging
import os
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError
from gliomask.core.progress import Progress, silent
from gliomask.core.record import Failure, Record
from gliomask.core.segmentation import Segmentation
from gliomask.follow_up.allowance import allowed_for, better_visit, misreading
from gliomask.follow_up.course import Course, VisitRow
from gliomask.follow_up.folder import FollowUpFolder
from gliomask.follow_up.heads import Head
from gliomask.follow_up.pages import patient_html
from gliomask.follow_up.patient import Patient
from gliomask.follow_up.timeline import Appointment, by_patient, in_order
from gliomask.follow_up.visits import Examination, of_one_head
from gliomask.io.cases.discovery import Inputs
from gliomask.pipeline.cohort import Outcome, segment_cohort, share_of
from gliomask.pipeline.opening import stored_result
from gliomask.pipeline.result import Result
from gliomask.pipeline.segmenter import Segmenter
from gliomask.store.folder import Store
from gliomask.store.private import Origin, patient_key

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Tracking:
    """What `track` returns.

    Attributes:
        patients: Each has its key as `patient`, and the rows of its `visits` and `lesions`.
        outcomes: Each case's `Outcome`.
    """

    patients: list[Course]
    outcomes: list[Outcome]


def track(
    inputs: Inputs,
    output: str | os.PathLike[str],
    segmenter: Segmenter | None = None,
    *,
    progress: Progress = silent,
    **options: Any,
) -> Tracking:
    """Segment each patient's visits, measure what has changed, and write `follow-up` in the output folder.

    Args:
        inputs: A path or several, as `gliomask segment` takes them, or a mapping of one case's scans by sequence.
        output: The folder.
        segmenter: By default, one with the default model.
        progress: Is told how far the work has come.
        **options: Those of `segment_cohort`, but for `share` and `on_result`. A shard takes every n-th patient.

    Returns:
        A `Tracking`. A visit that fails or is left out has its row there.

    Raises:
        GliomaskError: As for `segment_cohort`; or a date is ambiguous, or a patient has two baselines.
    """
    root, patients = Path(output), list[list[Case]]()
    run = _Run(root, FollowUpFolder(root), segmenter or Segmenter())

    def share(found: list[Case], shard: tuple[int, int]) -> list[Case]:
        patients.extend(share_of(by_patient(found), shard))
        return [case for own in patients for case in own]

    outcomes = segment_cohort(
        inputs, root, run.segmenter, progress=progress, share=share, on_result=run.keep, **options
    )
    records, courses = {each.case: each.typed for each in outcomes}, list[Course]()
    try:
        for own in patients:
            courses.append(run.follow(own, records))
            progress("following", len(courses), len(patients), courses[-1].patient)
    finally:
        run.folder.rebuild_tables(courses)
        Store(root).rebuild_tables(index=True)
    if all(len(own) == 1 for own in patients):
        log.warning("no two cases are of one patient; if some are, list them in a table with patient and date")
    return Tracking(courses, outcomes)


class _Run:
    def __init__(self, root: Path, folder: FollowUpFolder, segmenter: Segmenter) -> None:
        self._root, self.folder, self.segmenter = root, folder, segmenter
        self._fresh: dict[str, Segmentation] = {}

    def keep(self, result: Result) -> None:
        """While a case's scans are still at hand."""
        self._fresh[result.typed.case] = result.segmentation
        self.folder.heads.put(result.typed, Head.of(result.preparation))

    def follow(self, cases: list[Case], records: dict[str, Record | Failure]) -> Course:
        name = patient_key(Origin.of(cases[0]), cases[0].name, self._root)
        appointments = in_order(cases, records)
        opened = [self._open(each, records[each.case.name]) for each in appointments]
        visits = [each for each in opened if isinstance(each, Examination)]
        patient = self._patient(name, cases, visits, _start(appointments, visits)) if visits else None
        found = {visit.case: patient.row(visit) for visit in patient.visits} if patient else {}
        stranger = f"its images do not show the same head as those of {patient and patient.baseline.case}"
        rows = [
            found.get(each.case.name) or _unused(name, each, reason if isinstance(reason, str) else stranger, records)
            for each, reason in zip(appointments, opened, strict=True)
        ]
        course = Course(patient=name, visits=tuple(rows), lesions=tuple(patient.lesion_rows() if patient else ()))
        self.folder.save(course, patient_html(course, patient))
        return course

    def _patient(self, name: str, cases: list[Case], visits: list[Examination], start: int) -> Patient:
        aligned, start = of_one_head(visits, start, self.segmenter.threads)
        result_of = lru_cache(1)(lambda name: self._stored(next(case for case in cases if case.name == name)))

        def allow(visit: Examination) -> Examination:
            if not (better := better_visit(visit, aligned)):
                return visit
            try:
                find = partial(misreading, visit, better, result_of(better.case), self.segmenter)
                return allowed_for(visit, better, self.folder.heads.of_pair(visit.record, better.record, find))
            except GliomaskError as error:
                log.warning("case %s: its scans cannot be set against those of %s: %s", visit.case, better.case, error)
                return visit

        return Patient(name, list(map(allow, aligned)), start)

    def _open(self, appointment: Appointment, record: Record | Failure) -> Examination | str:
        """The visit, or why it cannot be used."""
        if isinstance(record, Failure):
            return record.reason
        if appointment.problem or record.review.verdict == "rejected":
            return appointment.problem or "its label map was rejected in review"
        segmentation, head = self._fresh.pop(record.case, None), self.folder.heads.get(record)
        try:
            if not (segmentation and head):
                result = self._stored(appointment.case)
                segmentation = result.segmentation
                if not head:
                    self.folder.heads.put(record, head := Head.of(result.preparation))
        except GliomaskError as error:
            return str(error)
        return Examination(appointment.day, record, segmentation, head)

    def _stored(self, case: Case) -> Result:
        entry = Store(self._root).entry(case.name)
        if not (current := entry.current()):
            raise GliomaskError("its result is no longer there")
        return stored_result(entry, current, self.segmenter, case=case)


def _start(appointments: list[Appointment], visits: list[Examination]) -> int:
    """The marked baseline or the first visit or, if that cannot be used, the next one that can."""
    order = {each.case.name: index for index, each in enumerate(appointments)}
    marked = next((order[each.case.name] for each in appointments if each.case.visit.baseline), 0)
    return next((index for index, visit in enumerate(visits) if order[visit.case] >= marked), len(visits) - 1)


def _unused(patient: str, appointment: Appointment, reason: str, records: dict[str, Record | Failure]) -> VisitRow:
    case, failed = appointment.case.name, isinstance(records[appointment.case.name], Failure)
    log.error("patient %s: the visit %s is left out: %s", patient, case, "it failed" if failed else reason)
    return VisitRow(
        patient=patient, case=case, day=appointment.day, status="failed" if failed else "left out", note=reason
    )
