"""The one reader and the one writer of records, with the migrations from older formats."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from gliomask.core.errors import GliomaskError
from gliomask.core.label_set import BRATS
from gliomask.core.parsing import parse
from gliomask.core.record import FORMAT_VERSION, Failure, Record
from gliomask.io.files import read_json, write_json

Table = dict[str, Any]
T = TypeVar("T", Record, Failure)


class DamagedError(GliomaskError):
    """A record of ours that cannot be read any more."""


def read_record(path: Path, kind: type[T]) -> T | None:
    """The record or the note of a failure at this path; None if there is no file, or it is not one of ours."""
    try:
        table = read_json(path)
    except GliomaskError:
        return None
    if "gliomask_version" not in table and not {"label_map", "settings_hash"} <= table.keys():
        return None
    if isinstance(version := table.get("format_version"), int) and version > FORMAT_VERSION:
        raise GliomaskError(
            f"{path}: has format version {version}, and this gliomask reads up to {FORMAT_VERSION}; upgrade it"
        )
    try:
        return parse(kind, _migrated(table))
    except GliomaskError as error:
        raise DamagedError(f"{path}: is damaged ({error})") from error


def write_record(path: Path, record: Record | Failure) -> None:
    write_json(path, msgspec.to_builtins(record))


def as_json(value: object) -> Any:
    """A record, or a part of one, as `json.load` would give it."""
    return json.loads(json.dumps(msgspec.to_builtins(value)))


def _migrated(table: Table) -> Table:
    if table.get("format_version") not in range(1, FORMAT_VERSION + 1):
        raise GliomaskError(f"format_version is {table.get('format_version')!r}")
    if isinstance(table.get("withheld"), dict):
        table = table | {"withheld": _migrated(table["withheld"])}
    for version in range(table["format_version"], FORMAT_VERSION):
        table = _MIGRATIONS[version](table) | {"format_version": version + 1}
    return table


def _from_version_1(table: Table) -> Table:
    """It knew the three BraTS regions alone, and no patient. The next run on its scans tells the patient."""
    edited = isinstance(table.get("label_map"), dict) and table["label_map"].get("edited")
    return table | {
        "label_set": msgspec.to_builtins(BRATS),
        "patient": None,
        "review": {"verdict": "corrected" if edited else None},
    }


_MIGRATIONS: dict[int, Callable[[Table], Table]] = {1: _from_version_1}
