"""An output folder as a whole: its cases, and the tables over them."""

import logging
import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from gliomask.core.errors import GliomaskError, some
from gliomask.core.record import Failure, Record
from gliomask.io.cases.naming import name_key
from gliomask.io.cases.walk import OUTPUT_MARK
from gliomask.io.files import write_json, write_text
from gliomask.io.records import read_record
from gliomask.io.tables import read_table, write_table
from gliomask.store.cohort_table import (
    ATLAS_COLUMNS,
    CASE_COLUMNS,
    LESION_COLUMNS,
    Row,
    atlas_rows,
    case_row,
    columns,
    lesion_rows,
)
from gliomask.store.entry import Entry
from gliomask.store.guards import InputFiles, check_ours
from gliomask.store.outputs import DERIVATIVES
from gliomask.store.place import PAGE_MARK, Place, ProtectedError, patient_page, starts_with_mark
from gliomask.store.private import write_sources

log = logging.getLogger(__name__)
_MARK_TEXT = "This folder holds results of gliomask, which does not search it for scans.\n"
_ATLAS_MARK = b"case,structure,overlap_ml,"
_TABLES = {"cases.csv": b"case,status,reason,", "lesions.csv": b"case,lesion,volume_ml,", "index.html": PAGE_MARK}


class Store:
    """Several runs and shards may fill one folder, so its tables are always rebuilt from the cases' records."""

    def __init__(self, root: Path, inputs: InputFiles | None = None, overwrite: bool = False) -> None:
        self.root, self._inputs, self._overwrite = root, inputs or InputFiles(), overwrite
        self._spellings: dict[str, str] = {}

    @classmethod
    def to_write(cls, root: Path, inputs: InputFiles, overwrite: bool = False, atlas: bool = False) -> "Store":
        """Refuses at once what would go wrong for a whole run, before anything is written."""
        if any(each.is_file() for each in (root, *root.parents)):
            raise GliomaskError(f"{root}: is a file, or inside one; the output must be a folder")
        for name, mark in _TABLES.items():
            inputs.refuse([root / name])
            if not overwrite:
                check_ours(root / name, mark)
            elif (root / name).exists() and not starts_with_mark(root / name, mark):
                Place(root, "").retire([root / name])
        if atlas:  # Even `overwrite` spares this one, which may well be the atlas's list of names.
            check_ours(root / "atlas.csv", _ATLAS_MARK)
        store = cls(root, inputs, overwrite)
        store._spellings = {name_key(path.stem): path.stem for path in root.glob("*.json")}
        if not (root / OUTPUT_MARK).exists():
            write_text(root / OUTPUT_MARK, _MARK_TEXT)
        return store

    def entry(self, name: str) -> Entry:
        """A case's files, which need not exist."""
        if Path(name).name != name or name.startswith("."):
            raise GliomaskError(f"{name!r} is not the name of a case")
        return Entry(Place(self.root, name), self._overwrite)

    def entry_to_write(self, name: str, outputs: Iterable[str]) -> Entry:
        """The same, if they collide with no input and no other case."""
        entry, other = self.entry(name), self._spellings.get(name_key(name), name)
        if other != name:
            raise ProtectedError(f"{self.root}: holds a case {other}, and names may not differ by letter case alone")
        place = entry.place
        self._inputs.refuse([place.label_map, place.original, place.record, *place.paths(*outputs)])
        return entry

    def records(self) -> dict[str, Record | Failure]:
        """Each case's record as it was last written or, if it failed since or cannot be read, the reason."""
        found: dict[str, Record | Failure] = {}
        # A failure is noted after any result that it leaves in place, and so comes last.
        for path in sorted(self._state(), key=lambda path: path.parent != self.root):
            try:
                record = read_record(path, Record) if path.parent == self.root else read_record(path, Failure)
            except GliomaskError as error:
                record = Failure(case=path.stem, reason=str(error))
            if record and record.case == path.stem:  # Not a copy under another name.
                found[path.stem] = record
        return dict(sorted(found.items()))

    def rows(self) -> list[Row]:
        """`cases.csv`, which is far quicker to read than every record. It is rebuilt first if a record is newer."""
        table = self.root / "cases.csv"
        written = table.stat().st_mtime_ns if table.exists() else -1
        if written < 0 or any(path.stat().st_mtime_ns > written for path in self._state()):
            self.rebuild_tables()
        rows = _read_rows(table, (status := table.stat()).st_ino, status.st_mtime_ns)
        if rows and rows[0].keys() >= set(CASE_COLUMNS):
            return rows
        return list(map(case_row, self.records().values()))  # The table is an older version's.

    def rebuild_tables(self, index: bool = False) -> None:
        """Write them again until no other shard has changed a record meanwhile."""
        written = None
        while written != (state := self._state()):
            self._write_tables(self.records(), index)
            written = state

    def _state(self) -> dict[Path, int]:
        folders = [folder for folder in (self.root, self.root / "failed") if folder.is_dir()]
        return {
            Path(entry.path): entry.inode()
            for folder in folders
            for entry in os.scandir(folder)
            if entry.name.endswith(".json") and not entry.name.startswith(".")
        }

    def _write_tables(self, records: dict[str, Record | Failure], index: bool) -> None:
        done = {name: record for name, record in records.items() if isinstance(record, Record)}
        first = {record.inputs.contents: name for name, record in reversed(done.items())}
        if twins := [
            f"{twin} and {name}" for name, each in done.items() if (twin := first[each.inputs.contents]) != name
        ]:
            log.warning("%s: holds results of the same scans under two names: %s", self.root, some(twins))
        rows = list(map(case_row, records.values()))
        lesions = [row for record in done.values() for row in lesion_rows(record)]
        write_table(self.root / "lesions.csv", columns(LESION_COLUMNS, lesions), lesions)
        write_table(self.root / "cases.csv", columns(CASE_COLUMNS, rows), rows)  # Its age tells whether both hold.
        write_sources(self.root, {name: done[name].patient if name in done else None for name in records})
        if any("bids" in each.outputs for each in done.values()):
            from gliomask.export.bids import DESCRIPTION

            if not (description := self.root / DERIVATIVES / "dataset_description.json").exists():  # People add to it.
                write_json(description, DESCRIPTION)
        atlas = self.root / "atlas.csv"
        if starts_with_mark(atlas, _ATLAS_MARK) if atlas.exists() else any(each.atlas for each in done.values()):
            write_table(atlas, ATLAS_COLUMNS, [row for each in done.values() for row in atlas_rows(each)])
        anatomy = self._anatomy(list(done.values()))
        has_pages = any("report" in each.outputs for each in done.values()) or (self.root / "index.html").exists()
        if index or anatomy or has_pages:
            from gliomask.report.cohort_page import cohort_page

            reported = [row | {"report": row["case"] in done and "report" in done[row["case"]].outputs} for row in rows]
            write_text(self.root / "index.html", cohort_page(reported, self._patient_pages(done.values()), anatomy))

    def _anatomy(self, records: list[Record]) -> dict[str, Any] | None:
        """Write the cohort's maps, and return what the index shows of them."""
        if sum(bool(each.vasari) for each in records) < 2 and not (self.root / "cohort").exists():
            return None
        from gliomask.report.cohort_anatomy import overview
        from gliomask.store.cohort_maps import cohort_maps

        maps = cohort_maps(self.root, records)
        return overview(maps.records, maps.frequency, maps.brain) if maps else None

    def _patient_pages(self, records: Iterable[Record]) -> dict[str, str]:
        """The links to those patients who have been followed."""
        pages = {record.patient: patient_page(record.patient) for record in records if record.patient}
        return {patient: page.as_posix() for patient, page in pages.items() if (self.root / page).exists()}


@lru_cache(1)
def _read_rows(table: Path, inode: int, modified: int) -> list[Row]:
    return read_table(table, ("case", "status"))
