"""One case in an output folder: what still holds, what may be replaced, and what a failure leaves.

Every step may be cut off. So the original is written before the map, the map before its record, and the record
claims each optional output as `pending` before any of its files exists.
"""

import hashlib
import logging
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError
from gliomask.core.record import Copy, Failure, Fingerprint, Record
from gliomask.core.segmentation import Segmentation
from gliomask.io.files import write_bytes
from gliomask.io.labels.maps import encode_label_map, file_numbering
from gliomask.io.records import DamagedError, read_record, write_record
from gliomask.store import edits
from gliomask.store.outputs import OUTPUTS
from gliomask.store.place import PAGE_MARK, Place, ProtectedError, sha256_of, starts_with_mark
from gliomask.store.private import Hashes, Origin, patient_key, places_of, read_origin, write_origin

if TYPE_CHECKING:
    from gliomask.pipeline.result import Result

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Entry:
    """With `overwrite`, whatever is in the way moves to `outdated`."""

    place: Place
    overwrite: bool = False

    def record(self) -> Record | None:
        """The record as it was last written."""
        if self.place.record.exists():
            return read_record(self.place.record, Record)
        failure = read_record(self.place.failure, Failure)
        return failure.withheld if failure else None

    def current(self) -> edits.Current | None:
        """The result with every edit since; None if there is no complete one. This writes nothing."""
        record = self.record()
        if record is None or self._is_unrecorded(record):
            return None
        return edits.current(self.place, record)

    def original(self, record: Record) -> Segmentation | None:
        """The model's own map, if it is kept."""
        return edits.read_original(self.place, record) if self._has_original(record) else None

    def holding(self, inputs: Fingerprint, settings_hash: str, numbering: str) -> edits.Current | None:
        """The result that is there, if a rerun leaves its map alone. A person's work outranks a newer model."""
        with _protecting(), suppress(DamagedError):
            found = None if self.overwrite else self.current()
            if found and (found.record.inputs.contents, found.record.label_map.numbering) == (
                inputs.contents,
                numbering,
            ):
                return found if found.record.settings_hash == settings_hash or found.record.is_kept else None
        return None

    def update(self, found: edits.Current, hashes: Hashes | None = None, wanted: Collection[str] = ()) -> Record:
        """Bring the files in line with a stored result as it stands, and claim the outputs that it lacks."""
        place, record = self.place, found.record
        with _protecting():
            if hashes:
                record = self._with_scans(record, hashes)
            if found.corrected_in and found.segmentation:
                if record.label_map.sha256 not in ("", record.label_map.original_sha256):
                    shutil.copyfile(place.label_map, place.outdated(place.label_map))
                record = self._write_map(record, encode_label_map(found.segmentation, file_numbering(record)))
            if not record.label_map.edited and not self._has_original(record):
                record = self._write_original(record, place.label_map.read_bytes())
            return self._commit(self._claiming(record, wanted))

    def save(self, result: "Result", numbering: str, wanted: Collection[str] = ()) -> Record:
        """Write a result's map and record, unless that would replace something that is not ours to replace."""
        record = result.typed
        with _protecting():
            record = replace(record, label_map=replace(record.label_map, numbering=numbering))
            content = encode_label_map(result.segmentation, file_numbering(record))
            old = self._replaceable(result, content)
            record = self._with_origin(self._succeeding(record, old, wanted), result.evidence.origin)
            if not result.edited:
                record = self._write_original(record, content)
            elif result.original and not (old and old.label_map.numbering == numbering and self._has_original(record)):
                record = self._write_original(record, encode_label_map(result.original, file_numbering(record)))
            record = self._write_map(record, content)
            return self._commit(self._claiming(record, wanted))

    def complete(self, result: "Result", wanted: Collection[str] = ()) -> tuple[Record, list[str]]:
        """Write the outputs that a stored result owes. Returns its record, and why any of them is still missing."""
        record, errors = result.typed, []
        for name in (name for name in OUTPUTS if name in (*record.pending, *wanted) and name not in record.outputs):
            try:
                if name not in record.pending:
                    raise ProtectedError.foreign(self._foreign(name, record)[0])
                record = self._commit(self._write_output(name, result, record))
            except Exception as error:  # An export never costs the label map, nor another export.
                log.debug("case %s, --%s", self.place.name, name, exc_info=True)
                errors.append(f"--{name} was not written: {reason_for(error, result.evidence.origin.is_dicom)}")
                if isinstance(error, GliomaskError) and not any(path.exists() for path in self.place.paths(name)):
                    with suppress(OSError):  # It would fail again, so only a run that asks for it tries.
                        record = self._commit(replace(record, pending=_without(record.pending, name)))
        return record, errors

    def fail(self, case: Case, error: Exception) -> Failure:
        """Note a failure and, unless it only protects what is there, leave nothing that looks current.

        A map that holds a person's work stays where it is. Its record is withheld until the case can be read again.
        """
        place, failure = self.place, Failure(case=self.place.name, reason=reason_for(error, bool(case.origin)))
        try:
            found = self.current()
            old = self.update(found) if found and found.segmentation else self.record()
        except (GliomaskError, OSError):
            old = None
        with suppress(GliomaskError, OSError):  # On a full disk, the message is all that we can give.
            if not place.record.exists() and place.label_map.exists():
                old = old or self.record()
            is_kept = old is not None and old.is_kept and place.label_map.exists()
            write_record(place.failure, replace(failure, withheld=old if is_kept else None))
            if not place.origin.exists() and not old:
                write_origin(place, Origin.of(case))
            is_namesake = old and case.scans and set(old.inputs.places).isdisjoint(places_of(case))
            if old and not isinstance(error, ProtectedError) and not is_namesake:
                maps = [] if is_kept else [place.label_map, place.original]
                place.retire([*place.paths(*old.outputs, *old.pending), *maps, place.record])
        return failure

    def _is_unrecorded(self, record: Record | None) -> bool:
        """Whether the label map is a model's own, from a run that was cut off before its record."""
        sha256 = sha256_of(self.place.label_map)
        known = (record.label_map.sha256, record.label_map.original_sha256) if record else ()
        return bool(sha256) and sha256 not in known and sha256 == sha256_of(self.place.original)

    def _replaceable(self, result: "Result", content: bytes) -> Record | None:
        """The record of what `result` replaces. Refuses if that is another case's, a stranger's or a person's work."""
        place, new, trouble = self.place, result.typed, None
        try:
            found = self.current()
            old = found.record if found else self.record()
        except GliomaskError as error:
            found, old, trouble = None, None, error
        is_ours = not place.label_map.exists() or (
            found is None and (self._is_unrecorded(None) or place.label_map.read_bytes() == content)
        )
        if trouble and not (isinstance(trouble, DamagedError) and is_ours):
            refusal = f"{trouble}. To segment the case again, pass --overwrite"
        elif old and old.inputs.is_other_case(new.inputs):
            refusal = f"{place.label_map}: is the result of other scans; rename one case, or pass --overwrite"
        elif found:
            refusal = self._work_at_risk(found, result)
        else:
            strange = place.record if is_ours and not old and not trouble else None if is_ours else place.label_map
            refusal = str(ProtectedError.foreign(strange)) if strange and strange.exists() else ""
        if refusal and not self.overwrite:
            raise ProtectedError(refusal)
        if refusal or trouble or (old and old.review.verdict and old.inputs.contents != new.inputs.contents):
            with suppress(GliomaskError):
                old = old or self.record()
            owned = place.paths(*old.outputs, *old.pending) if old else []
            place.retire([*owned, place.label_map, place.original, place.record])
            return None
        return old

    def _work_at_risk(self, found: edits.Current, result: "Result") -> str:
        """Changed scans clear a verdict, and only an edit stands in the way of their new map."""
        old, same_scans = found.record, found.record.inputs.contents == result.typed.inputs.contents
        if same_scans and old.label_map.voxels in (result.segmentation.digest, *result.lineage):
            return ""
        if not (old.is_kept if same_scans else old.label_map.edited):
            return ""
        if not same_scans and not self.overwrite:
            self.update(
                edits.Current(
                    replace(old, review=replace(old.review, verdict=None)), found.segmentation, found.corrected_in
                )
            )
        work = "edited" if old.label_map.edited else "accepted"
        change = "and this result would undo that" if same_scans else "and its scans have changed since"
        return f"{self.place.label_map}: was {work}, {change}; move it away, or pass --overwrite to replace it"

    def _succeeding(self, record: Record, old: Record | None, wanted: Collection[str]) -> Record:
        """A new record takes over the outputs of the old one if the model's work is the same, and else retires them."""
        record = replace(record, outputs=(), pending=(), copies={})
        if old is None:
            return record
        noted, new = old.label_map, record.label_map
        if not self.overwrite and (old.inputs.contents, noted.original_voxels) == (
            record.inputs.contents,
            new.original_voxels,
        ):
            record = replace(record, outputs=old.outputs, pending=old.pending, copies=old.copies)
            if noted.voxels != new.voxels:
                return edits.outdated_by_edit(record)
            if not record.review.time or record.review.time < old.review.time:
                return replace(record, review=old.review)
            return record if record.review == old.review else edits.outdated_by_edit(record, only="report")
        owned = (*old.outputs, *old.pending)
        again = tuple(name for name in owned if name in wanted and not OUTPUTS[name].holds_map)
        self.place.retire([*self.place.paths(*(name for name in owned if name not in again))])
        self.place.retire(self.place.root / key for key in old.copies)
        return replace(record, pending=again)

    def _with_scans(self, record: Record, hashes: Hashes) -> Record:
        """Unchanged scans may have moved, and a record of format 1 has yet to learn its patient."""
        try:
            old = read_origin(self.place, record) or Origin()
        except GliomaskError:
            old = Origin()
        chosen = hashes.found_again(old.sources, record.sources)
        origin = replace(
            Origin.of(hashes.case), sources=hashes.sources(chosen), model=old.model, brain_model=old.brain_model
        )
        if origin.is_dicom:  # Format 1 named a series by its description, which may hold a patient's name.
            record = replace(
                record, sources=record.sources | {role.value: each.scan.name for role, each in chosen.items()}
            )
        return self._with_origin(record, origin)

    def _with_origin(self, record: Record, origin: Origin) -> Record:
        write_origin(self.place, origin)
        if origin.is_secret or origin.patient_id:
            return replace(record, patient=patient_key(origin, record.case, self.place.root))
        return record

    def _has_original(self, record: Record) -> bool:
        return sha256_of(self.place.original) == (record.label_map.original_sha256 or None)

    def _write_original(self, record: Record, content: bytes) -> Record:
        sha256, noted = _write_if_new(self.place.original, content), record.label_map
        return replace(record, label_map=replace(noted, original_sha256=sha256))

    def _write_map(self, record: Record, content: bytes) -> Record:
        sha256 = _write_if_new(self.place.label_map, content)
        return replace(record, label_map=replace(record.label_map, file=self.place.label_map.name, sha256=sha256))

    def _claiming(self, record: Record, wanted: Collection[str]) -> Record:
        """With each wanted output that is not there as pending, unless a stranger's file is in its way."""
        there = [name for name in record.outputs if all(path.exists() for path in self.place.paths(name))]
        pending = set(record.pending)
        for name in set(wanted) - {*there, *pending}:
            if self.overwrite:
                self.place.retire(self._foreign(name, record))
            if not self._foreign(name, record):
                pending.add(name)
        return replace(record, outputs=tuple(there), pending=tuple(name for name in OUTPUTS if name in pending))

    def _foreign(self, output: str, record: Record) -> list[Path]:
        """Files under an output's names that no record accounts for, and that are not plainly ours."""
        paths = self.place.paths(output)
        if output in (*record.outputs, *record.pending):
            return []
        if output == "report":
            return [page for page in paths[:1] if page.exists() and not starts_with_mark(page, PAGE_MARK)]
        return [path for path in paths if path.exists()]

    def _write_output(self, name: str, result: "Result", record: Record) -> Record:
        output, place, copies = OUTPUTS[name], self.place, dict(record.copies)
        paths, contents = place.paths(name), output.render(result)
        if output.holds_map:
            # It is noted first, so that an interruption never makes our own file look like a correction.
            place.retire(paths)
            assert isinstance(contents[0], bytes)
            copies[place.key(paths[0])] = Copy(hashlib.sha256(contents[0]).hexdigest(), record.label_map.voxels)
            record = self._commit(replace(record, copies=copies))
        for path, content in zip(paths, contents, strict=True):
            if isinstance(content, Mapping):
                place.retire(
                    each for each in path.glob("[!.]*") if each.name not in content and place.key(each) not in copies
                )
            for file, each in content.items() if isinstance(content, Mapping) else [("", content)]:
                write_bytes(path / file, each)
        done = tuple(each for each in OUTPUTS if each in (name, *record.outputs))
        return replace(record, outputs=done, pending=_without(record.pending, name))

    def _commit(self, record: Record) -> Record:
        with suppress(GliomaskError):
            if read_record(self.place.record, Record) == record and not self.place.failure.exists():
                return record
        write_record(self.place.record, record)
        self.place.failure.unlink(missing_ok=True)
        return record


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)


def _write_if_new(path: Path, content: bytes) -> str:
    if (sha256 := hashlib.sha256(content).hexdigest()) != sha256_of(path):
        write_bytes(path, content)
    return sha256


@contextmanager
def _protecting() -> Iterator[None]:
    """What goes wrong inside the folder, such as a full disk, says nothing against the result that is there."""
    try:
        yield
    except (GliomaskError, OSError) as error:
        raise ProtectedError(reason_for(error)) from error


def reason_for(error: Exception, is_dicom: bool = False) -> str:
    """One line for a message and for `cases.csv`. The paths of a DICOM export may name the patient."""
    if isinstance(error, GliomaskError):
        return str(error)
    if isinstance(error, OSError):
        return f"{'a file' if is_dicom else error.filename or 'a file'}: {error.strerror or error}"
    detail = "" if is_dicom else f": {error}"
    return f"unexpected {type(error).__name__}{detail}. Please report it, with the output of GLIOMASK_DEBUG=1"
