"""An output folder: what may be written into it, and the tables over all its cases."""

import logging
import os
from collections.abc import Iterable
from pathlib import Path

from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError, some
from gliomask.export import cohort_table
from gliomask.export.private import update_sources
from gliomask.export.record import Record, read_record
from gliomask.io.cases.naming import name_key
from gliomask.io.cases.walk import OUTPUT_MARK
from gliomask.io.files import write_text
from gliomask.io.tables import write_table
from gliomask.pipeline.place import Place, ProtectedError

log = logging.getLogger(__name__)
_MARK_TEXT = "This folder holds results of gliomask, which does not search it for scans.\n"
PAGE_MARK = b'<meta name="generator" content="gliomask">'
_OURS = {"cases.csv": b"case,status,reason,", "index.html": PAGE_MARK}


class OutputFolder:
    """Several runs and shards may fill one folder, so its tables are always rebuilt from the cases' records."""

    def __init__(self, root: Path, cases: list[Case], inputs: Iterable[Path] = (), overwrite: bool = False) -> None:
        """Refuse at once what would go wrong for the whole run, before anything is written."""
        self.root = root
        if any(each.is_file() for each in (root, *root.parents)):
            raise GliomaskError(f"{root}: is a file, or inside one; the output must be a folder")
        self._inputs = _identities(cases, inputs)
        for name, mark in _OURS.items():
            _refuse_inputs([root / name], self._inputs)
            if not overwrite:
                check_ours(root / name, mark)
        self._spellings = {name_key(path.stem): path.stem for path in root.glob("*.json")}

    def place(self, case: Case, extras: Iterable[str]) -> Place:
        """Where a case goes, if that collides with no input and no other case."""
        place, other = Place(self.root, case.name), self._spellings.get(name_key(case.name), case.name)
        if other != case.name:
            raise ProtectedError(f"{self.root}: holds a case {other}, and names may not differ by letter case alone")
        _refuse_inputs(
            [place.label_map, place.record, *(path for extra in extras for path in place.extras[extra])], self._inputs
        )
        return place

    def open(self) -> None:
        if not (self.root / OUTPUT_MARK).exists():
            write_text(self.root / OUTPUT_MARK, _MARK_TEXT)

    def rebuild_tables(self, sources: list[Record], index: bool = False) -> None:
        """Write them again until no other shard has changed a record meanwhile. `sources` are this run's."""
        if sources:
            update_sources(self.root / "private" / "sources.csv", sources)
        written = None
        while written != (state := self._state()):
            self._write_tables(sorted(state), index)
            written = state

    def _state(self) -> dict[Path, int]:
        folders = [folder for folder in (self.root, self.root / "failed") if folder.is_dir()]
        return {
            Path(entry.path): entry.inode()
            for folder in folders
            for entry in os.scandir(folder)
            if entry.name.endswith(".json") and not entry.name.startswith(".")
        }

    def _write_tables(self, paths: list[Path], index: bool) -> None:
        rows: dict[str, Record] = {}
        names: dict[str, str] = {}
        twins = []
        # A failure is noted after any result that it leaves in place, and so comes last.
        for path in sorted(paths, key=lambda path: path.parent != self.root):
            if (record := read_record(path)) and record["case"] == path.stem:  # Not a copy under another name.
                if (
                    "inputs" in record
                    and (twin := names.setdefault(record["inputs"]["contents"], path.stem)) != path.stem
                ):
                    twins.append(f"{twin} and {path.stem}")
                rows[record["case"]] = cohort_table.case_row(record) | {"report": "report" in record.get("outputs", ())}
        if twins:
            log.warning("%s: holds results of the same scans under two names: %s", self.root, some(twins))
        ordered = [rows[name] for name in sorted(rows)]
        write_table(self.root / "cases.csv", cohort_table.COLUMNS, ordered)
        if index or any(row["report"] for row in ordered) or (self.root / "index.html").exists():
            from gliomask.report.cohort_page import cohort_page

            write_text(self.root / "index.html", cohort_page(ordered))


def check_ours(path: Path, mark: bytes) -> None:
    """Refuse to replace a file that does not start as ours do."""
    if path.exists() and mark not in path.read_bytes()[:400]:
        raise ProtectedError(f"{path}: was not written by gliomask; move it away, or choose another folder")


def check_not_input(outputs: list[Path], cases: list[Case], inputs: Iterable[Path] = ()) -> None:
    _refuse_inputs(outputs, _identities(cases, inputs))


def _refuse_inputs(outputs: list[Path], inputs: set[tuple[int, int] | None]) -> None:
    for path in outputs:
        if path.exists() and any(_identity(each) in inputs for each in (path, *path.glob("*"))):
            raise ProtectedError(
                f"{path}: is an input, and the output would overwrite it; choose another folder or name"
            )


def _identities(cases: list[Case], inputs: Iterable[Path]) -> set[tuple[int, int] | None]:
    """Of every file that is read. DICOM slices are left out: no output is named like one."""
    scans = [scan for case in cases if not case.origin for scan in case.scans]
    files = {*inputs, *(path for scan in scans for path in scan.files), *(case.labels for case in cases if case.labels)}
    return set(map(_identity, files)) - {None}


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for a file under any name or link."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
