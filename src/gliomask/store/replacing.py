"""What a result may replace when it is saved, and what it takes over from the one before."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec.structs import replace

from gliomask.core.errors import GliomaskError
from gliomask.core.record import Record
from gliomask.io.records import DamagedError
from gliomask.store.edits import Current, current, outdated_by_edit
from gliomask.store.located import located_like
from gliomask.store.outputs import OUTPUTS
from gliomask.store.place import Place, ProtectedError


@dataclass(frozen=True)
class Occupant:
    """What lies under a case's name: a complete result, or a record alone, or the reason why it cannot be read."""

    place: Place
    found: Current | None = None
    record: Record | None = None
    trouble: GliomaskError | None = None

    @classmethod
    def at(cls, place: Place) -> "Occupant":
        record = None
        try:
            record = place.read_record()
            found = current(place, record) if record else None
        except GliomaskError as error:
            return cls(place, None, record, error)
        return cls(place, found, found.record if found else record)

    def objection(self, new: Record, content: bytes, lineage: Collection[str]) -> str:
        """Why a result with this map, edited from those in `lineage`, must not be saved here; empty if it may."""
        place, old = self.place, self.record
        if old and old.inputs.is_other_case(new.inputs):
            return f"{place.label_map}: is the result of other scans; rename one case, or pass --overwrite"
        if self.found:
            return self._work_at_risk(self.found.record, new, lineage)
        is_ours = not place.label_map.exists() or place.holds_original() or place.label_map.read_bytes() == content
        if self.trouble:
            is_harmless = isinstance(self.trouble, DamagedError) and is_ours
            return "" if is_harmless else f"{self.trouble}. To segment the case again, pass --overwrite"
        if not is_ours:
            return str(ProtectedError.foreign(place.label_map))
        return str(ProtectedError.foreign(place.record)) if old is None and place.record.exists() else ""

    def is_worth_keeping(self, new: Record) -> bool:
        """Whether it holds a verdict or a note that the new result does not take over, or could not be read."""
        old = self.record
        return bool(self.trouble or (old and (old.review.verdict or old.review.note) and not _is_same_work(old, new)))

    def retire(self) -> None:
        place, old = self.place, self.record
        owned = place.paths(*old.outputs, *old.pending) if old else []
        place.retire([*owned, place.label_map, place.original, place.record])

    def handed_over(self, new: Record, wanted: Collection[str], afresh: bool) -> Record:
        """The new record with the old one's outputs if the model's work is the same. Otherwise those are retired."""
        if (old := self.record) is None:
            return new
        if _is_same_work(old, new) and not afresh:
            new = replace(located_like(new, old), outputs=old.outputs, pending=old.pending, copies=old.copies)
            if (new.anatomy, new.atlas) != (old.anatomy, old.atlas):
                new = outdated_by_edit(outdated_by_edit(new, only="anatomy"), only="report")
            if old.label_map.voxels != new.label_map.voxels:
                return outdated_by_edit(new)
            if not new.review.time or new.review.time < old.review.time:
                return replace(new, review=old.review)
            return new if new.review == old.review else outdated_by_edit(new, only="report")
        owned = (*old.outputs, *old.pending)
        rewritten = tuple(name for name in owned if name in wanted and not OUTPUTS[name].holds_map)
        self.place.retire(self.place.paths(*(name for name in owned if name not in rewritten)))
        self.place.retire(self.place.root / key for key in old.copies)
        return replace(new, pending=rewritten)

    def _work_at_risk(self, old: Record, new: Record, lineage: Collection[str]) -> str:
        """Changed scans clear a verdict, so only an edit stands in the way of their new map."""
        if old.inputs.contents != new.inputs.contents:
            at_risk, cause = old.label_map.edited, "its scans have changed since"
        else:
            at_risk = old.is_kept and old.label_map.voxels not in (new.label_map.voxels, *lineage)
            cause = "this result would undo that"
        work = "edited" if old.label_map.edited else "accepted"
        advice = "move it away, or pass --overwrite to replace it"
        return f"{self.place.label_map}: was {work}, and {cause}; {advice}" if at_risk else ""


def _is_same_work(old: Record, new: Record) -> bool:
    return old.inputs.contents == new.inputs.contents and old.label_map.original_voxels == new.label_map.original_voxels
