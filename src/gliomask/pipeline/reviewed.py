"""The cases of an output folder that a person has accepted or corrected, as data to train on."""

from dataclasses import replace
from pathlib import Path

from gliomask.core.anatomy import Sequence
from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError, about
from gliomask.core.record import Record
from gliomask.io.cases.discovery import find_cases
from gliomask.io.cases.naming import uniquely_named
from gliomask.io.cases.walk import OUTPUT_MARK
from gliomask.pipeline.opening import stored_result
from gliomask.store.folder import Store


def labelled_cases(paths: list[Path], channels: tuple[Sequence, ...] | None, skip: Path) -> list[Case]:
    """As `find_cases`, but an output folder stands for its reviewed cases. One without any may hold scans too."""
    reviewed = {path: _reviewed(path) for path in paths if (path / OUTPUT_MARK).is_file()}
    others = [path for path in paths if not reviewed.get(path)]
    try:
        found = find_cases(others, channels, skip) if others or not paths else []
    except GliomaskError as error:
        if empty := [path for path, cases in reviewed.items() if not cases and str(error).startswith(f"{path}: ")]:
            raise GliomaskError(f"{empty[0]}: has no accepted or corrected case; see gliomask review") from error
        raise
    own: list[tuple[Case, Path | None]] = [(case, path) for path, cases in reviewed.items() for case in cases]
    return uniquely_named([*own, *((case, None) for case in found)]) if own else found


def _reviewed(output: Path) -> list[Case]:
    store, cases = Store(output), []
    for name, record in store.records().items():
        entry = store.entry(name)
        found = entry.current() if isinstance(record, Record) else None
        if found and found.record.review.verdict in ("accepted", "corrected"):
            if found.corrected_in:
                entry.update(found)
            with about(f"case {name}"):
                case = stored_result(entry, found).case
            cases.append(replace(case, label_map=entry.place.label_map, patient=found.record.patient or name))
    return cases
