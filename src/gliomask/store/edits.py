"""What people have done to a stored label map: in its own file, or in any other file that holds it."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from gliomask.core.box import Box
from gliomask.core.errors import GliomaskError, about
from gliomask.core.label_set import BRATS, WITH_CAVITY
from gliomask.core.record import EDITED, NO_TUMOUR, Copy, Doubts, LabelMap, Record, Review
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid, Volume
from gliomask.export.images import PREPARED_NAMES
from gliomask.io.images.scans import FileScan, image_stem, is_image
from gliomask.io.labels.maps import decode_label_map, encode_label_map, file_numbering, read_label_map
from gliomask.io.labels.numbering import numbering_name
from gliomask.measure.tumour import measure_segmentation
from gliomask.prepare.resample import resample_segmentation, shared_box
from gliomask.store.located import unlocated
from gliomask.store.outputs import OUTPUTS
from gliomask.store.place import Place, sha256_of

_LABEL_NAME = re.compile(r"seg|label|mask|correct|tumou?r|roi|edit|draw|untitled", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Current:
    """A stored result as it stands. `segmentation` is None if no file has changed, so that none had to be read."""

    record: Record
    segmentation: Segmentation | None = None
    corrected_in: Path | None = None  # The file whose correction the label map has yet to take over.


def described(segmentation: Segmentation) -> LabelMap:
    """A model's own map, before it is saved."""
    digest, grid = segmentation.digest, segmentation.grid
    affine = tuple(map(tuple, grid.affine.tolist()))
    return LabelMap(
        numbering=numbering_name(segmentation.label_set),
        regions=segmentation.regions,
        voxels=digest,
        original_voxels=digest,
        shape=grid.shape,
        affine=affine,
    )


def revised(record: Record, segmentation: Segmentation) -> Record:
    """The record of another map of the same case. The model's doubts hold only while the map is the model's own."""
    own = record.before_edit or Doubts(
        record.volume_intervals_ml, record.review_score, record.candidates, record.warnings
    )
    edited, measured = (
        segmentation.digest != record.label_map.original_voxels,
        measure_segmentation(segmentation, record.midline),
    )
    doubts = own
    if edited:
        left_out = tuple(
            each
            for each in own.candidates
            if segmentation.millilitres_near(each.centroid_mm, each.radius_mm) < each.volume_ml / 3
        )
        warnings = (EDITED, *(text for text in own.warnings if text not in (EDITED, NO_TUMOUR)))
        doubts = Doubts(dict.fromkeys(measured.volumes_ml), None, left_out, warnings)
    return replace(
        unlocated(record),
        volumes_ml=measured.volumes_ml,
        tissues_ml=measured.tissues_ml,
        lesions=measured.lesions,
        volume_intervals_ml=doubts.volume_intervals_ml,
        review_score=doubts.review_score,
        candidates=doubts.candidates,
        warnings=doubts.warnings,
        before_edit=own if edited else None,
        review=replace(record.review, verdict=None),
        label_set=segmentation.label_set,
        label_map=replace(record.label_map, regions=segmentation.regions, edited=edited, voxels=segmentation.digest),
    )


def current(place: Place, record: Record) -> Current | None:
    """Look at every file that holds the map and has changed. Only a change of voxels is an edit.

    None if the label map is gone, and no correction takes its place.
    """
    sha256, noted = sha256_of(place.label_map), record.label_map
    if sha256 not in (noted.sha256, noted.original_sha256) and place.holds_original():
        return None  # A later run was cut off before its record.
    seen = {path: sha256_of(path) for path in _copies(place, record)}
    touched = [path for path, now in seen.items() if record.copies.get(place.key(path), Copy("", "")).sha256 != now]
    if sha256 == noted.sha256 and noted.voxels and not touched:
        return Current(record)
    on_disk = read_map(place, record) if sha256 else None
    record = _with_digests(record, on_disk, sha256) if on_disk and not noted.voxels else record
    recorded, copies = record.label_map.voxels, dict(record.copies)
    edits = {place.label_map: on_disk} if on_disk and on_disk.digest != recorded else {}
    for path in touched if recorded else ():
        found, before = read_label_map(path, record=record), copies.get(place.key(path))
        if before and found.digest == before.resampled:
            copies[place.key(path)] = replace(before, sha256=seen[path])
            continue
        found = _on_scan_grid(found, record, path)
        if found.digest not in (recorded, before and before.voxels):
            edits[path] = found
            if on_disk and before and before.voxels != recorded:  # It was corrected from a map that has changed since.
                edits[place.label_map] = on_disk
        copies[place.key(path)] = Copy(seen[path], found.digest)
    if len({each.digest for each in edits.values()}) > 1:
        raise GliomaskError(
            f"{' and '.join(map(str, edits))} hold different corrections; move all but the right one away"
        )
    record = replace(record, label_map=replace(record.label_map, sha256=sha256), copies=copies)
    if not edits:
        return Current(record, on_disk) if on_disk else None
    path, segmentation = next(iter(edits.items()))
    record = revised(record, segmentation)
    record = replace(record, review=Review("corrected" if record.label_map.edited else None, note=record.review.note))
    in_place = path == place.label_map and _lies_on_grid(FileScan(path).read().grid, record)
    return Current(outdated_by_edit(record), segmentation, None if in_place else path)


def is_edited(path: Path, segmentation: Segmentation, record: Record) -> bool:
    """Whether a label file that lies beside our record differs from the model's own map."""
    if not record.label_map.voxels:
        record = _with_digests(record, segmentation, sha256_of(path))
    elif _lies_on_grid(segmentation.grid, record):
        segmentation = segmentation.on_grid(_grid_of(record))
    return segmentation.digest != record.label_map.original_voxels


def outdated_by_edit(record: Record, only: str = "") -> Record:
    """With the outputs that show the map marked to be written again."""
    stale = [name for name in record.outputs if OUTPUTS[name].follows_map and only in ("", name)]
    fresh = tuple(name for name in record.outputs if name not in stale)
    return replace(record, outputs=fresh, pending=tuple(dict.fromkeys([*record.pending, *stale])))


def read_map(place: Place, record: Record) -> Segmentation:
    """The label map, on the scan's grid. It may have been drawn on the prepared images."""
    found = read_label_map(place.label_map, record=record)
    if not record.label_map.shape:
        return found
    if not _lies_on_grid(found.grid, record):
        brain = place.paths("prepared")[0] / "brain_mask.nii.gz"
        if not (brain.is_file() and found.grid.oriented_like(grid := FileScan(brain).read().grid).matches(grid)):
            raise GliomaskError(f"{place.label_map}: is neither on its scan's grid nor on that of the prepared images")
    return _on_scan_grid(found, record, place.label_map)


def read_original(place: Place, record: Record) -> Segmentation:
    """Its own header says what the model had assessed."""
    found = decode_label_map(place.original.read_bytes())
    is_renumbered = found.label_set.tissues.keys() >= record.label_set.tissues.keys()
    return (found.in_set(record.label_set) if is_renumbered else found).on_grid(_grid_of(record))


def _grid_of(record: Record) -> Grid:
    return Grid(record.label_map.shape, np.array(record.label_map.affine))


def _lies_on_grid(grid: Grid, record: Record) -> bool:
    return grid.oriented_like(_grid_of(record)).matches(_grid_of(record))


def _on_scan_grid(found: Segmentation, record: Record, path: Path) -> Segmentation:
    """In the result's own label set, unless it holds a cavity. What was assessed before stays so."""
    own, grid = record.label_set, _grid_of(record)
    drawn = {tissue for tissue, value in found.label_set.tissues.items() if (found.tissues == value).any()}
    if own == BRATS and "cavity" in drawn:
        own = WITH_CAVITY
    elif found.label_set == file_numbering(record) and not drawn <= own.tissues.keys():
        own = found.label_set
    with about(path):
        found = found.in_set(own)
    regions, part = {*record.label_map.regions, *found.regions}, found.part(found.box.padded(1)).oriented_like(grid)
    if not shared_box(grid, part.grid) or grid.box_around(part.grid).shape != part.shape:
        if found.tissues.any() and grid.box_around(part.grid).empty:
            raise GliomaskError(f"{path}: lies outside its scan")
        target = grid.cropped(grid.box_around(found.close_up().grid).padded(1).clipped(Box.whole(grid.shape)))
        part = Volume(resample_segmentation(found, target), target.affine)
    return Segmentation.on(grid, part, regions, own)


def _copies(place: Place, record: Record) -> list[Path]:
    """Our exports of the map, and any map that was saved among the prepared images."""
    claimed = {*record.outputs, *record.pending}
    exports = [place.paths(name)[0] for name in claimed if OUTPUTS[name].holds_map]
    drawn = [
        path
        for path in (place.paths("prepared")[0].glob("[!.]*") if "prepared" in claimed else ())
        if is_image(path) and image_stem(path) not in PREPARED_NAMES and _LABEL_NAME.search(path.name)
    ]
    return sorted(path for path in {*exports, *drawn} if path.is_file())


def _with_digests(record: Record, on_disk: Segmentation, sha256: str) -> Record:
    """Format 1 noted only the file's hash. A map that was merely saved again still encodes to that file."""
    noted = record.label_map
    again = (
        hashlib.sha256(encode_label_map(on_disk, file_numbering(record))).hexdigest()
        if on_disk.label_set == BRATS
        else ""
    )
    digest = on_disk.digest if noted.sha256 in (sha256, again) else ""
    grid = described(on_disk)
    return replace(
        record,
        label_map=replace(
            noted, voxels=digest, original_voxels="" if noted.edited else digest, shape=grid.shape, affine=grid.affine
        ),
    )
