"""Whose case it is and when it was scanned, from BIDS and from the names of folders and files."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from gliomask.core.case import Case, Visit
from gliomask.core.errors import GliomaskError
from gliomask.io.collections import Collection, collections
from gliomask.io.dates import written_date
from gliomask.io.files import hash_text
from gliomask.io.tables import read_table

_DAYS = {"day": 1.0, "week": 7.0, "month": 30.44}


def with_visit(case: Case, folder: Path | None) -> tuple[Case, Path | None]:
    """The case with what its names tell, and the folder after which it is still to be named."""
    parts = [*(folder.absolute().parts[-3:] if folder else ()), *filter(None, [case.name])]
    collection, found = _match("/".join(parts), parts[-1] if parts else "")
    if collection is None or case.origin or case.patient not in ("", found["patient"]):
        return case, folder
    named = _visit(found)
    when = case.visit.date or named.date or (_bids_date(folder, case.name) if folder else None)
    visit = replace(case.visit, patient_id=case.visit.patient_id or found["patient"], from_header=False)
    case = replace(case, patient=found["patient"], visit=replace(visit, date=when, day=named.day, number=named.number))
    if collection.case and folder and not case.name:
        return replace(case, name=collection.case.format(**found)), folder.parent.parent
    return case, folder


def with_patient(case: Case) -> Case:
    """Where nothing tells the patient, each case is a patient of its own."""
    hidden = case.visit.from_header and f"patient-{hash_text(case.visit.patient_id)[:10]}"
    return replace(case, patient=case.patient or hidden or case.name)


def _match(path: str, name: str) -> tuple[Collection | None, dict[str, str]]:
    """The last match counts, and only one that reaches into the case's own name or folder."""
    for collection in filter(lambda each: each.visit, collections()):
        matches = list(re.finditer(collection.visit, path))
        if matches and matches[-1].end() > len(path) - len(name):
            return collection, matches[-1].groupdict("")
    return None, {}


def _visit(found: dict[str, str]) -> Visit:
    day = next((round(int(found[unit]) * days) for unit, days in _DAYS.items() if found.get(unit)), None)
    number = int(found["number"]) if found.get("number") else None
    when = written_date(found.get("date", ""))
    if not any(value for key, value in found.items() if key != "patient") and "day" in found:
        day = number = 0  # The first visit is the one without a mark.
    return Visit(date=when, day=day, number=number)


def _bids_date(folder: Path, name: str) -> date | None:
    """From the session's table of scans, or the subject's table of sessions."""
    subject, _, session = name.partition("_")
    if not subject.startswith("sub-"):
        return None
    above = folder.absolute().parent
    tables = {
        above / f"{name}_scans.tsv": ("filename", "anat"),
        above.parent / f"{subject}_sessions.tsv": ("session_id", session),
    }
    for path, (column, wanted) in tables.items():
        with suppress(GliomaskError):  # Both tables are optional, and so is their column.
            rows = (row for row in read_table(path, (column, "acq_time")) if row[column].split("/")[0] == wanted)
            if when := next(filter(None, (written_date(row["acq_time"]) for row in rows)), None):
                return when
    return None
