"""The part of a record that says where the tumour lies."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from msgspec import UNSET
from msgspec.structs import replace

from gliomask.core.case import PreparedCase
from gliomask.core.errors import GliomaskError
from gliomask.core.location import NO_ATLAS, NO_LOCATION, AtlasUsed, Mapped, is_of_location
from gliomask.core.record import Record
from gliomask.core.segmentation import Segmentation
from gliomask.locate.brain_map import BrainMap
from gliomask.locate.fit import problem_with
from gliomask.locate.mapping import map_brain
from gliomask.locate.placing import PlacedTumour
from gliomask.locate.shift import midline_shift_mm
from gliomask.locate.vasari import vasari_of
from gliomask.models.model import StoredModel
from gliomask.store.place import sha256_of


@dataclass(frozen=True, eq=False)
class Anatomy:
    """A brain's map, its file, and what a record says of it."""

    brain_map: BrainMap
    content: bytes
    noted: Mapped

    @classmethod
    def of(cls, case: PreparedCase, model: StoredModel) -> "Anatomy":
        brain_map = map_brain(model.loading().result(), case)
        content = brain_map.encode()
        noted = Mapped(model.card.name, model.hash(), hashlib.sha256(content).hexdigest(), problem_with(brain_map))
        return cls(brain_map, content, noted)

    @classmethod
    def stored(cls, path: Path, noted: Mapped) -> "Anatomy | None":
        """None unless the file is the one that the record knows."""
        if sha256_of(path) != noted.sha256:
            return None
        return cls(BrainMap.decode(content := path.read_bytes()), content, noted)


def located(record: Record, segmentation: Segmentation, anatomy: Anatomy) -> Record:
    """With the location of this label map, or with the reason why it has none."""
    brain_map, problem = anatomy.brain_map, anatomy.noted.problem
    warnings = [text for text in record.warnings if not is_of_location(text)]
    tumour = PlacedTumour(segmentation, brain_map) if record.lesions and not problem else None
    location, atlas = tumour.location() if tumour else None, record.atlas
    places = tumour.lesion_locations if tumour else [None] * len(record.lesions)
    if problem:
        warnings.append(f"{NO_LOCATION}: {problem}")
    elif atlas:
        try:
            atlas = _measured(atlas, tumour, brain_map)
        except GliomaskError as error:
            warnings.append(f"{NO_ATLAS}: {error}; run gliomask segment with --atlas again")
    return replace(
        record,
        anatomy=anatomy.noted,
        location=location,
        vasari=None if problem else vasari_of(tumour, location, midline_shift_mm(brain_map)),
        atlas=atlas or UNSET,
        lesions=tuple(replace(lesion, location=place) for lesion, place in zip(record.lesions, places, strict=True)),
        warnings=tuple(warnings),
    )


def _measured(used: AtlasUsed, tumour: PlacedTumour | None, brain_map: BrainMap) -> AtlasUsed:
    from gliomask.locate.atlas import read_atlas
    from gliomask.locate.neighbours import neighbours

    atlas = read_atlas(used.file, used.names_file)
    return replace(atlas.source, structures=neighbours(tumour, brain_map, atlas))
