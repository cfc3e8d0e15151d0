"""`OUT/cohort`: the maps over all located cases. They are made again only when one of those has changed."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gliomask.core.errors import GliomaskError
from gliomask.core.mni import MNI_GRID
from gliomask.core.record import Record
from gliomask.core.volume import Volume
from gliomask.io.files import hash_text, write_bytes
from gliomask.io.images.nifti import encode_nifti, open_nifti, read_nifti
from gliomask.io.labels.maps import read_label_map
from gliomask.locate.brain_map import BrainMap
from gliomask.locate.cohort import MAX_IN_MEAN, mean_brain, tumour_counts
from gliomask.store.place import Place, ProtectedError, sha256_of

log = logging.getLogger(__name__)
_MARK = "gliomask cohort"


@dataclass(frozen=True, eq=False)
class CohortMaps:
    records: list[Record]
    frequency: Volume  # From 0 to 1.
    brain: Volume


def cohort_maps(root: Path, records: Iterable[Record]) -> CohortMaps | None:
    """Of the located cases that were not rejected, if there are two or more. Trouble here costs no other output."""
    paths = root / "cohort" / "tumour_frequency.nii.gz", root / "cohort" / "mean_brain.nii.gz"
    counted = [each for each in records if each.vasari and each.review.verdict != "rejected" and _has_map(root, each)]
    try:
        notes = {path: _note(path) for path in paths if path.exists()}
        if len(counted) < 2:
            for path in notes:
                path.unlink(missing_ok=True)
            return None
        digest = hash_text(repr([(each.label_map.voxels, each.anatomy) for each in counted]))
        note = f"{_MARK} of {len(counted)} cases {digest[:16]}"
        if list(notes.values()) == [note, note]:
            return CohortMaps(counted, *map(read_nifti, paths))
        return _written(root, counted, paths, note)
    except (GliomaskError, OSError) as error:
        log.warning("the cohort's maps were not written: %s", error)
        return None


def _has_map(root: Path, record: Record) -> bool:
    return "anatomy" in record.outputs and all(path.exists() for path in Place(root, record.case).paths("anatomy"))


def _note(path: Path) -> str:
    if not (note := open_nifti(path).header["descrip"].item().decode(errors="replace")).startswith(_MARK):
        raise ProtectedError(f"{path}: was not written by gliomask; move it away")
    return str(note)


def _written(root: Path, records: list[Record], paths: tuple[Path, Path], note: str) -> CohortMaps:
    files = [Place(root, each.case).paths("anatomy") for each in records]
    maps = [read_label_map(path, record=record) for (_, path), record in zip(files, records, strict=True)]
    for (_, in_mni), found in zip(files, maps, strict=True):
        if not found.grid.matches(MNI_GRID):
            raise GliomaskError(f"{in_mni}: is no longer on the template's grid; delete it, and run segment again")
    spread = list(zip(files, records, strict=True))[:: -(-len(files) // MAX_IN_MEAN)]
    intact = [path for (path, _), record in spread if record.anatomy and sha256_of(path) == record.anatomy.sha256]
    if not intact:
        raise GliomaskError(f"{files[0][0]}: is damaged; delete it, and run segment again")
    counts, brain = tumour_counts(maps), mean_brain(BrainMap.decode(path.read_bytes()) for path in intact)
    write_bytes(paths[0], encode_nifti(Volume(counts, MNI_GRID.affine), note, 1 / len(records), space="mni"))
    write_bytes(paths[1], encode_nifti(brain, note, space="mni"))
    return CohortMaps(records, Volume(counts / np.float32(len(records)), MNI_GRID.affine), brain)
