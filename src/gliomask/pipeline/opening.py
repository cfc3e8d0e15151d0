"""Opening a stored result."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from gliomask.core.errors import GliomaskError, about, some
from gliomask.core.record import Failure, Record
from gliomask.io.records import read_record
from gliomask.pipeline.evidence import Evidence
from gliomask.pipeline.result import Result
from gliomask.pipeline.segmenter import Segmenter
from gliomask.store.edits import Current, read_map
from gliomask.store.entry import Entry
from gliomask.store.folder import Store
from gliomask.store.private import Origin, read_origin


def open_result(output: str | os.PathLike[str], case: str) -> Result:
    """Open a stored result with any edits since. Nothing is written, and the scans are read only for what needs them.

    Args:
        output: A folder that `gliomask segment` wrote.
        case: The case's name.

    Returns:
        The `Result`.

    Raises:
        GliomaskError: There is no such case, it failed, its files are damaged, or they hold different corrections.
    """
    entry = Store(Path(output)).entry(case)
    return stored_result(entry, opened(entry)).relocated()


def opened(entry: Entry) -> Current:
    """A case as it stands, or the reason why there is none."""
    place = entry.place
    if not place.record.exists() and (failure := read_record(place.failure, Failure)):
        raise GliomaskError(f"case {place.name} failed: {failure.reason}")
    if not (found := entry.current()):
        records = Store(place.root).records()
        names = [name for name, each in records.items() if isinstance(each, Record) and name != place.name]
        raise GliomaskError(
            f"{place.root}: holds no result of {place.name!r}" + f"; it has {some(names)}" * bool(names)
        )
    return found


def stored_result(entry: Entry, found: Current, segmenter: Segmenter | None = None, **known: object) -> Result:
    """Without a `segmenter`, the scans are prepared as they were then. `known` is what `Evidence` need not find."""
    record = found.record
    segmentation = found.segmentation or read_map(entry.place, record)
    with about(f"case {record.case}"):
        origin = read_origin(entry.place, record) or Origin()

    def as_then() -> Segmenter:
        return segmenter or _segmenter(origin.model, origin.brain_model)

    if record.anatomy:
        known["stored_anatomy"] = entry.place.paths("anatomy")[0], record.anatomy
    evidence = Evidence(record.case, segmentation.grid, origin, as_then, **known)
    return Result(record, segmentation, evidence, entry.original(record) if record.label_map.edited else segmentation)


@lru_cache(2)
def _segmenter(model: str, brain_model: str) -> Segmenter:
    """The roles of the scans are settled. If the user's models are gone, the bundled ones still prepare them."""
    with suppress(GliomaskError):
        return Segmenter(model, trust_names=True, brain_model=brain_model)
    return Segmenter(trust_names=True)
