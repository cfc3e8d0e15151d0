"""`private/sources.csv`: the one place for the paths of DICOM exports, which often hold a patient's name."""

from pathlib import Path

from gliomask.core.case import Case
from gliomask.export.record import Record
from gliomask.io.tables import read_table, write_table

COLUMNS = ("case", "sequence", "source")


def source_rows(case: Case, record: Record) -> list[Record]:
    """Where each sequence of a DICOM case came from or, if it failed, its export. Other cases have no rows."""
    if case.origin is None:
        return []
    locations = {scan.name: scan.location for scan in case.scans}
    sources = {role: locations[name] for role, name in record.get("sources", {}).items() if name in locations}
    return [
        {"case": case.name, "sequence": role, "source": at}
        for role, at in (sources or {"": str(case.origin.absolute())}).items()
    ]


def update_sources(path: Path, rows: list[Record]) -> None:
    """Replace these cases' rows and keep the others. Shards take turns."""
    from filelock import FileLock

    path.parent.mkdir(exist_ok=True)
    with FileLock(path.with_name(".lock")):
        cases = {row["case"] for row in rows}
        kept = [row for row in read_table(path, COLUMNS) if row["case"] not in cases] if path.exists() else []
        write_table(path, COLUMNS, sorted([*kept, *rows], key=lambda row: row["case"]))
