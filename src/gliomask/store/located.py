"""When what a record says of the tumour's place still holds."""

import os
from pathlib import Path

from msgspec import UNSET
from msgspec.structs import replace

from gliomask.core.errors import GliomaskError
from gliomask.core.location import AtlasUsed, is_of_location
from gliomask.core.record import Record


def atlas_used(file: str | os.PathLike[str] | None, names: str | os.PathLike[str] | None) -> AtlasUsed | None:
    """Read and check an atlas, if one is given, before any work is done."""
    if file is None:
        if names is not None:
            raise GliomaskError("a list of names needs the atlas that it belongs to; give it with --atlas")
        return None
    from gliomask.locate.atlas import read_atlas

    return read_atlas(file, names).source


def files_of(atlas: AtlasUsed | None) -> list[Path]:
    return [Path(each) for each in (atlas.file, atlas.names_file) if each] if atlas else []


def unlocated(record: Record) -> Record:
    """Without what follows from the label map. It keeps which map of the brain and which atlas to measure again by."""
    return replace(
        record,
        location=UNSET,
        vasari=UNSET,
        atlas=replace(record.atlas, structures=None) if record.atlas else UNSET,
        lesions=tuple(replace(lesion, location=UNSET) for lesion in record.lesions),
    )


def asking(record: Record, atlas: AtlasUsed | None, model_hash: str = "") -> Record:
    """The record that is to be located by this atlas and this model. Without them, those that it has stay."""
    if record.anatomy and model_hash not in ("", record.anatomy.model_hash):
        record = replace(unlocated(record), anatomy=UNSET)
    is_missing = record.vasari and record.atlas and record.atlas.structures is None
    if atlas and (is_missing or unlocated(record).atlas != atlas):
        record = replace(unlocated(record), atlas=atlas)
    return record


def located_like(new: Record, old: Record) -> Record:
    """A new record of the same scans and the same model's work takes over what the old one was asked."""
    if not new.anatomy and old.anatomy:
        new = replace(new, anatomy=old.anatomy, atlas=unlocated(old).atlas)
        if new.label_map.voxels == old.label_map.voxels and old.is_located:
            warnings = tuple(dict.fromkeys([*new.warnings, *filter(is_of_location, old.warnings)]))
            lesions = (replace(own, location=its.location) for own, its in zip(new.lesions, old.lesions, strict=True))
            return replace(
                new,
                location=old.location,
                vasari=old.vasari,
                atlas=old.atlas,
                lesions=tuple(lesions),
                warnings=warnings,
            )
    return new
