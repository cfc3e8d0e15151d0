"""The cases among the image files of one folder."""

import logging
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from gliomask.core.anatomy import Sequence
from gliomask.core.case import Candidate, Case, Visit
from gliomask.core.errors import GliomaskError, about, some
from gliomask.core.grouping import grouped
from gliomask.io.cases.image_files import Channels, ImageFile, image_files
from gliomask.io.cases.releases import release_channels
from gliomask.io.cases.stems import are_interchangeable, common_name, mixed_up, split_by_case, whole_key
from gliomask.io.images.nifti import count_channels, open_nifti
from gliomask.io.images.scans import FileScan, image_stem, is_image, is_nifti
from gliomask.io.roles.judge import judge
from gliomask.io.roles.names import lists_sequences, read_file_name
from gliomask.io.roles.variants import distance_from_source, processing_in, without_processing
from gliomask.io.roles.words import ANY, NONE

log = logging.getLogger(__name__)


def cases_in_folder(folder: Path, names: Mapping[Path, str], channels: Channels) -> list[Case]:
    """The cases among some images, each with the name that it goes by.

    A case with an empty name is to be named after the folder.
    """
    stacked = _stacked(names, channels)
    cases = [_stacked_case(path, channels) for path in sorted(stacked)]
    try:
        files = image_files({path: name for path, name in names.items() if path not in stacked}, channels)
    except GliomaskError as error:
        return [*cases, Case("", tuple(map(_unexplained, names)), problem=str(error))]
    scans = [file for file in files if file.reading.kind == "scan"]
    labels = [file for file in files if file.reading.kind == "labels" and is_image(file.path)]
    if cases and scans and all(file.roles == ANY for file in scans):
        # Beside 4D files, an image with no telling name is one more of them, and damaged.
        return cases + [Case(file.name, (_unexplained(file.path),)) for file in scans if is_image(file.path)]
    groups = [group for group in split_by_case(scans) if any(is_image(file.path) for file in group)]
    placed = {file for group in groups for file in group}
    if left_out := [file.path.name for file in scans if file.roles and file not in placed and is_image(file.path)]:
        log.warning("%s: left out %s, whose names fit no case's scans", folder, some(left_out))
    if len(groups) == 1 and not folder.name.lower().startswith("images"):
        stem = common_name(groups[0])
        return [*cases, _case(stem if re.fullmatch(r"sub-[^_]+(_ses-[^_]+)?", stem) else "", groups[0], labels, folder)]
    labels_by_key = grouped(labels, whole_key)
    return cases + [
        _case(common_name(group), group, labels_by_key.get(_main_key(group), []), folder) for group in groups
    ]


def _main_key(group: list[ImageFile]) -> tuple[str, ...]:
    keys = grouped([file for file in group if file.tells_sequence] or group, whole_key)
    return max(keys, key=lambda key: len(keys[key]))


def _case(name: str, group: list[ImageFile], labels: list[ImageFile], folder: Path) -> Case:
    problem = mixed_up(group)
    if problem:
        names = some([file.path.name for file in group if file.roles], 12)
        problem = f"{folder}: the files seem to be of different cases ({names}): {problem}; list them in a CSV"
    patient = next(filter(None, (file.sidecar.patient_id for file in group)), "")
    visit = Visit(patient, bool(patient), next(filter(None, (file.sidecar.date for file in group)), None))
    return Case(name, _candidates(group), _labels_of(labels, folder, name), problem=problem, visit=visit)


def _candidates(group: list[ImageFile]) -> tuple[Candidate, ...]:
    """A file in a format that we do not read matters only where it could be a sequence that is otherwise missing."""
    used = _plainest_variants([file for file in group if is_image(file.path)])
    evidence = {file: file.evidence for file in used if used[file] is file}
    if not are_interchangeable([file for file in evidence if file.tells_sequence]):
        evidence = {file: replace(own, grid=None) for file, own in evidence.items()}
    judged = judge({FileScan(file.path): own for file, own in evidence.items()})
    by_path = {candidate.scan: candidate for candidate in judged}
    present = {role for candidate in judged if len(candidate.roles) == 1 for role in candidate.roles}
    candidates = [
        by_path[FileScan(file.path)]
        if plainest is file
        else Candidate(FileScan(file.path), NONE, f"a variant of {plainest.path.name}")
        for file, plainest in used.items()
    ]
    unread = [file for file in group if file not in used and file.tells_sequence and file.roles - present]
    return (*candidates, *(Candidate(FileScan(file.path), file.roles, "its name") for file in unread))


def _plainest_variants(files: list[ImageFile]) -> dict[ImageFile, ImageFile]:
    """For each file, the variant of its scan to use: of the set with most scans, the least processed."""
    sets = grouped((file for file in files if file.roles), lambda file: processing_in(file.name))

    def rank(file: ImageFile) -> tuple[object, ...]:
        processing = processing_in(file.name)
        distance = distance_from_source(processing)
        return min(distance, 0), -len(sets.get(processing, ())), distance, processing

    scans = grouped(files, lambda file: (without_processing(file.name), file.roles))
    best = {file: min(variants, key=rank) for variants in scans.values() for file in variants}
    return {file: file if rank(file) == rank(best[file]) else best[file] for file in files}


def _stacked(names: Mapping[Path, str], channels: Channels) -> set[Path]:
    """The 4D files that are cases. Beside named scans they are diffusion or perfusion, and are not even opened."""
    readings = {path: read_file_name(name) for path, name in names.items()}
    beside_scans = any(0 < len(readings[path].roles) < 3 and not lists_sequences(name) for path, name in names.items())

    def may_be(path: Path) -> bool:
        reading = readings[path]
        if reading.kind == "labels" or not is_nifti(path):
            return False
        if not reading.roles:
            return bool(channels) or path.parent.name in ("imagesTr", "imagesTs")  # A case may be called `sub_02`.
        return len(names) == 1 or not beside_scans or bool(channels and not reading.sure)

    return {path for path in names if may_be(path) and _has_channels(path)}


def _has_channels(path: Path) -> bool:
    try:
        return count_channels(open_nifti(path)) > 1
    except GliomaskError:
        return False  # It stays a candidate, and is reported if the case turns out to need it.


def _stacked_case(path: Path, channels: Channels) -> Case:
    name = image_stem(path)
    try:
        with about(path):
            order = _checked_order(channels or release_channels(path), count_channels(open_nifti(path)))
    except GliomaskError as error:
        return Case(name, (replace(_unexplained(path), reason="unreadable"),), problem=str(error))
    scans = (Candidate(FileScan(path, index), frozenset({role}), "channel order") for index, role in enumerate(order))
    return Case(name, tuple(scans), _labels_of([], path.parent, name))


def _checked_order(order: Channels, count: int) -> tuple[Sequence, ...]:
    if order is None:
        raise GliomaskError("is a 4D file of unknown channel order; give it, as in --channels flair,t1,t1c,t2")
    if len(order) != count:
        raise GliomaskError(f"holds {count} volumes, but the channel order names {len(order)}; see --channels")
    return order


def _unexplained(path: Path) -> Candidate:
    return Candidate(FileScan(path), ANY, "its name does not tell")


def _labels_of(files: list[ImageFile], folder: Path, stem: str) -> Path | None:
    """A case's label file: beside its scans, or in the `labelsTr` that matches `imagesTr`."""
    for mark in ("corrected", "tumou?r|lesion"):
        files = [file for file in files if re.search(mark, file.path.name, re.IGNORECASE)] or files
    if len(files) == 1:
        return files[0].path
    if not files and folder.name.startswith("images"):
        twin = folder.with_name(folder.name.replace("images", "labels", 1))
        return next((path for suffix in (".nii.gz", ".nii") if (path := twin / (stem + suffix)).is_file()), None)
    return None
