"""One case in an output folder: what still holds, what may be replaced, and what a failure leaves.

Every step may be cut off. So the original is written before the map, and the map before its record.
"""

import dataclasses
import hashlib
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError, reason_for
from gliomask.core.record import Failure, Fingerprint, Record
from gliomask.core.segmentation import Segmentation
from gliomask.io.files import write_bytes
from gliomask.io.labels.maps import encode_label_map, file_numbering
from gliomask.io.records import DamagedError, write_record
from gliomask.store import edits
from gliomask.store.place import Place, ProtectedError, sha256_of
from gliomask.store.private import Hashes, Origin, patient_key, places_of, read_origin, write_origin
from gliomask.store.replacing import Occupant
from gliomask.store.writing import claiming, write_outputs

if TYPE_CHECKING:
    from gliomask.pipeline.result import Result


@dataclasses.dataclass(frozen=True)
class Entry:
    """With `overwrite`, whatever is in the way moves to `outdated`."""

    place: Place
    overwrite: bool = False

    def current(self) -> edits.Current | None:
        """The result with every edit since; None if there is no complete one. This writes nothing."""
        record = self.place.read_record()
        return edits.current(self.place, record) if record else None

    def original(self, record: Record) -> Segmentation | None:
        """The model's own map, if it is kept."""
        return edits.read_original(self.place, record) if self._has_original(record) else None

    def holding(self, inputs: Fingerprint, settings_hash: str, numbering: str) -> edits.Current | None:
        """The result that is there, if a rerun leaves its map alone. A person's work outranks a newer model."""
        with _protecting(), suppress(DamagedError):
            found = None if self.overwrite else self.current()
            if found and found.record.inputs.contents == inputs.contents:
                is_current = found.record.settings_hash == settings_hash or found.record.is_kept
                return found if is_current and found.record.label_map.numbering == numbering else None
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
                own = found.segmentation or edits.read_map(place, record)
                record = self._write_original(record, encode_label_map(own, file_numbering(record)))
            return place.commit(claiming(place, record, wanted, self.overwrite))

    def save(self, result: "Result", numbering: str, wanted: Collection[str] = ()) -> Record:
        """Write a result's map and record, unless that would replace something that is not ours to replace."""
        label_map = replace(result.typed.label_map, numbering=numbering)
        record = replace(result.typed, label_map=label_map, outputs=(), pending=(), copies={})
        with _protecting():
            content = encode_label_map(result.segmentation, file_numbering(record))
            old = self._making_room(record, content, result.lineage)
            record = self._with_origin(old.handed_over(record, wanted, self.overwrite), result.evidence.origin)
            is_kept = old.record and old.record.label_map.numbering == numbering and self._has_original(record)
            if not result.edited:
                record = self._write_original(record, content)
            elif result.original and not is_kept:
                record = self._write_original(record, encode_label_map(result.original, file_numbering(record)))
            record = self._write_map(record, content)
            return self.place.commit(claiming(self.place, record, wanted, self.overwrite))

    def complete(self, result: "Result", wanted: Collection[str] = ()) -> tuple[Record, list[str]]:
        """Write the outputs that a stored result owes. Returns its record, and why any of them is still missing."""
        return write_outputs(self.place, result, wanted)

    def fail(self, case: Case, error: Exception) -> Failure:
        """Note a failure and, unless it only protects what is there, leave nothing that looks current.

        A map that holds a person's work stays where it is. Its record is withheld until the case can be read again.
        """
        place, failure = self.place, Failure(case=self.place.name, reason=reason_for(error, bool(case.origin)))
        there = Occupant.at(place)
        with suppress(GliomaskError, OSError):  # On a full disk, the message is all that we can give.
            old = self.update(there.found) if there.found and there.found.segmentation else there.record
            is_kept = old is not None and (old.is_kept or bool(there.trouble)) and place.label_map.exists()
            write_record(place.failure, replace(failure, withheld=old if is_kept else None))
            if not place.origin.exists() and not old:
                write_origin(place, Origin.of(case))
            is_namesake = old and case.scans and set(old.inputs.places).isdisjoint(places_of(case))
            if old and not (isinstance(error, ProtectedError) or is_namesake or there.trouble):
                maps = [] if is_kept else [place.label_map, place.original]
                place.retire([*place.paths(*old.outputs, *old.pending), *maps, place.record])
        return failure

    def _making_room(self, new: Record, content: bytes, lineage: Collection[str]) -> Occupant:
        """What is left in place for the new result to succeed."""
        there = Occupant.at(self.place)
        objection = there.objection(new, content, lineage)
        if objection and not self.overwrite:
            old = there.found.record if there.found else None
            if (
                there.found
                and old
                and old.inputs.contents != new.inputs.contents
                and not old.inputs.is_other_case(new.inputs)
            ):
                unjudged = replace(old, review=replace(old.review, verdict=None))  # Changed scans clear a verdict.
                self.update(dataclasses.replace(there.found, record=unjudged))
            raise ProtectedError(objection)
        if objection or there.is_worth_keeping(new):
            there.retire()
            return Occupant(self.place)
        return there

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
