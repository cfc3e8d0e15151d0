"""Writing a case's optional outputs. Its record claims each as `pending` before any of its files exists."""

import hashlib
import logging
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gliomask.core.errors import GliomaskError, reason_for
from gliomask.core.record import Copy, Record
from gliomask.io.files import write_bytes
from gliomask.io.images.scans import FileScan
from gliomask.io.labels.maps import decode_label_map
from gliomask.store.edits import outdated_by_edit
from gliomask.store.outputs import OPTIONS, OUTPUTS, Contents
from gliomask.store.place import PAGE_MARK, Place, ProtectedError, starts_with_mark

if TYPE_CHECKING:
    from gliomask.pipeline.result import Result

log = logging.getLogger(__name__)


def claiming(place: Place, record: Record, wanted: Collection[str], overwrite: bool) -> Record:
    """With each wanted output that is not all there as pending, unless a stranger's file is in its way.

    Any other stays ours while one of its files is left, so that this file still follows the label map.
    """
    whole = set(wanted) - ({"anatomy"} if record.vasari is None else set())  # A misfit has no map in MNI space.
    there = tuple(
        name for name in record.outputs if (all if name in whole else any)(map(Path.exists, place.paths(name)))
    )
    missing = [name for name in wanted if name not in there]
    if overwrite:
        place.retire(path for name in missing for path in _foreign(place, name, record))
    pending = {*record.pending, *(name for name in missing if not _foreign(place, name, record))}
    return replace(record, outputs=there, pending=tuple(name for name in OUTPUTS if name in pending))


def write_outputs(place: Place, result: "Result", wanted: Collection[str]) -> tuple[Record, list[str]]:
    """Those that a stored result owes. Returns its record, and why any of them is still missing."""
    record, errors = result.typed, []
    if not record.is_located:
        record = outdated_by_edit(record, only="anatomy")
    for name in OUTPUTS:
        if name not in (*record.pending, *wanted) or name in record.outputs:
            continue
        try:
            if name not in record.pending:
                raise ProtectedError.foreign(_foreign(place, name, record)[0])
            if name == "anatomy" and not record.is_located:
                result = result.with_record(outdated_by_edit(record, only="report")).located()
                record = result.typed
            record = _written(place, name, _rendered(place, name, result), record)
        except Exception as error:  # An export never costs the label map, nor another export.
            log.debug("case %s, --%s", place.name, name, exc_info=True)
            what = f"--{name}" if name in OPTIONS else place.key(place.paths(name)[0])
            errors.append(f"{what} was not written: {reason_for(error, result.evidence.origin.is_dicom)}")
            if isinstance(error, GliomaskError) and not any(path.exists() for path in place.paths(name)):
                with suppress(OSError):  # It would fail again, so only a run that asks for it tries.
                    record = place.commit(_settled(record, name))
    return record, errors


def _foreign(place: Place, output: str, record: Record) -> list[Path]:
    """Files under an output's names that no record accounts for, and that are not plainly ours."""
    if output in (*record.outputs, *record.pending):
        return []
    paths = [path for path in place.paths(output) if path.exists()]
    if output == "report":
        return [path for path in paths if path.suffix == ".html" and not starts_with_mark(path, PAGE_MARK)]
    return paths


def _rendered(place: Place, name: str, result: "Result") -> Contents:
    if image := OUTPUTS[name].resampled_to:
        return OUTPUTS[name].render(result, FileScan(place.paths(name)[0].with_name(image)).read().grid)
    return OUTPUTS[name].render(result)


def _written(place: Place, name: str, contents: Contents, record: Record) -> Record:
    paths = place.paths(name)
    if OUTPUTS[name].holds_map and isinstance(contents[0], bytes):
        # It is noted first, so that an interruption never makes our own file look like a correction.
        place.retire(paths)
        resampled = decode_label_map(contents[0], record).digest if OUTPUTS[name].resampled_to else ""
        copy = Copy(hashlib.sha256(contents[0]).hexdigest(), record.label_map.voxels, resampled)
        record = place.commit(replace(record, copies=record.copies | {place.key(paths[0]): copy}))
    for path, content in zip(paths, contents, strict=True):
        if isinstance(content, Mapping):
            others = [each for each in path.glob("[!.]*") if each.name not in content]
            place.retire(each for each in others if place.key(each) not in record.copies)
            for file, each in content.items():
                write_bytes(path / file, each)
        elif content is None:
            place.retire([path])
        else:
            write_bytes(path, content)
    done = tuple(each for each in OUTPUTS if each in (name, *record.outputs))
    return place.commit(replace(_settled(record, name), outputs=done))


def _settled(record: Record, name: str) -> Record:
    return replace(record, pending=tuple(each for each in record.pending if each != name))
