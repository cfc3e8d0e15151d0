"""Grouping cases by patient, and putting a patient's visits in order."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from gliomask.core.case import Case, Visit
from gliomask.core.errors import GliomaskError, some
from gliomask.core.grouping import grouped
from gliomask.core.record import Failure, Record
from gliomask.io.cases.naming import name_key

_CHOOSE = "to use this one, leave the other out of the inputs"
_WAY_OUT = "list the visits in a table with the columns patient and date"
# What can order visits, the best first. Each gives the day, if it is known, and then what settles a tie.
_CLOCKS: tuple[Callable[[Visit], tuple[int | None, int] | None], ...] = (
    lambda visit: (visit.date.toordinal(), 0) if visit.date else None,
    lambda visit: None if visit.day is None else (visit.day, visit.number or 0),
    lambda visit: None if visit.number is None else (None, visit.number),
)


@dataclass(frozen=True)
class Appointment:
    """A case in its patient's order. `day` counts from the first visit, and `problem` says why it cannot be used."""

    case: Case
    day: int | None
    problem: str = ""


def by_patient(cases: list[Case]) -> list[list[Case]]:
    """Refuses a table that leaves the order in doubt, before any time is spent on its scans."""
    if doubtful := [case for case in cases if case.visit.problem]:
        others = f" ({len(doubtful) - 1} more cases have such a date)" * (len(doubtful) > 1)
        raise GliomaskError(f"case {doubtful[0].name}: {doubtful[0].visit.problem}{others}")
    patients = list(grouped(cases, lambda case: name_key(case.patient or case.name)).values())
    for own in patients:
        if len(marked := [case.name for case in own if case.visit.baseline]) > 1:
            raise GliomaskError(f"{some(marked)} are all marked as one patient's baseline; mark one")
    return patients


def in_order(cases: list[Case], records: Mapping[str, Record | Failure]) -> list[Appointment]:
    """Visits that cannot be placed come last. A case that failed keeps its place, and has no problem here."""
    clock = max(_CLOCKS, key=lambda clock: sum(clock(case.visit) is not None for case in cases))
    times = {case.name: time for case in cases if (time := clock(case.visit))}
    if len(cases) == 1:
        return [Appointment(cases[0], 0)]
    first = min((day for day, _ in times.values() if day is not None), default=0)
    placed = []
    for (day, _), together in sorted(grouped((c for c in cases if c.name in times), lambda c: times[c.name]).items()):
        used = max(together, key=lambda case: _worth(case, records[case.name]))
        twin = f"it is of the same {'visit' if day is None else 'day'} as {used.name}, which is used; {_CHOOSE}"
        placed += [
            Appointment(case, None if day is None else day - first, "" if case is used else twin) for case in together
        ]
    unknown = f"nothing tells when it was scanned; {_WAY_OUT}"
    return placed + [Appointment(case, None, unknown) for case in cases if case.name not in times]


def _worth(case: Case, record: Record | Failure) -> tuple[bool, bool, int]:
    """Of two examinations on one day, the one that shows more is used."""
    return (True, case.visit.baseline, len(record.sources)) if not isinstance(record, Failure) else (False, False, 0)
