"""Sorting the image files of one folder into cases."""

import logging
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from gliomask.core.anatomy import Sequence
from gliomask.core.case import Candidate, Case
from gliomask.core.errors import GliomaskError, about, some
from gliomask.io.cases.releases import NNUNET_NAME, release_channels
from gliomask.io.images.nifti import count_channels, open_nifti
from gliomask.io.images.scans import FileScan, image_stem, is_nifti
from gliomask.io.roles.names import ANY, NONE, Reading, lists_sequences, read_file_name

log = logging.getLogger(__name__)
Channels = tuple[Sequence, ...] | None


@dataclass(frozen=True)
class _File:
    path: Path
    reading: Reading


def cases_in_folder(folder: Path, paths: list[Path], channels: Channels) -> list[Case]:
    """The cases among one folder's images. A case with an empty name is to be named after the folder."""
    named = {path: read_file_name(image_stem(path)) for path in paths}
    beside_scans = any(reading.sure and not lists_sequences(image_stem(path)) for path, reading in named.items())
    files, cases = [], []
    for path, reading in named.items():
        # Opening every header would slow a large tree, and a 4D file beside named scans is diffusion or perfusion.
        may_be_stacked = len(paths) == 1 or not beside_scans or (channels and not reading.sure)
        try:
            if reading.kind == "scan" and may_be_stacked and _is_stacked(path):
                cases.append(stacked_case(path, channels))
            else:
                files.append(_File(path, _in_context(path, reading, folder, channels)))
        except GliomaskError as error:
            cases.append(Case(image_stem(path), (Candidate(FileScan(path), ANY, "unreadable"),), problem=str(error)))
    scans = [file for file in files if file.reading.kind == "scan"]
    labels = [file for file in files if file.reading.kind == "labels"]
    groups = _group(scans)
    if groups and all(file.reading.roles == ANY for file in scans) and cases:
        # Beside 4D files, an image with no telling name is one more of them, and damaged.
        groups = {image_stem(file.path): [file] for file in scans}
    grouped = {file.path for group in groups.values() for file in group}
    if left_out := [file.path.name for file in scans if file.path not in grouped]:
        log.warning("%s: left out %s, whose names fit no case's scans", folder, some(left_out))
    alone = len(groups) == 1 and not folder.name.lower().startswith("images")
    for stem, group in groups.items():
        name = stem if not alone or re.fullmatch(r"sub-[^_]+(_ses-[^_]+)?", stem) else ""
        candidates = tuple(Candidate(FileScan(file.path), file.reading.roles, _reason(file)) for file in group)
        own = labels if alone else [file for file in labels if file.reading.stem.lower() == stem.lower()]
        cases.append(Case(name, candidates, _labels_of(own, folder, stem), problem=_mixed_up(group)))
    return cases


def stacked_case(path: Path, channels: Channels) -> Case:
    """The case in a 4D file."""
    with about(path):
        count = count_channels(open_nifti(path))
        order = channels or release_channels(path)
        if order is None:
            raise GliomaskError("is a 4D file of unknown channel order; give it, as in --channels flair,t1,t1c,t2")
        if len(order) != count:
            raise GliomaskError(f"holds {count} volumes, but the channel order names {len(order)}; see --channels")
    candidates = [
        Candidate(FileScan(path, index), frozenset({role}), "channel order") for index, role in enumerate(order)
    ]
    return Case(image_stem(path), tuple(candidates), _labels_of([], path.parent, image_stem(path)))


def _is_stacked(path: Path) -> bool:
    try:
        return is_nifti(path) and count_channels(open_nifti(path)) > 1
    except GliomaskError:
        return False  # It stays a candidate, and is reported if the case turns out to need it.


def _in_context(path: Path, reading: Reading, folder: Path, channels: Channels) -> Reading:
    """A name that says nothing may be numbered as in nnU-Net, or lie in a folder named after its sequence."""
    if reading.sure or reading.kind == "labels":
        return reading
    if path.parent != folder:
        return read_file_name(f"{image_stem(path)}_{path.parent.name}")
    if numbered := NNUNET_NAME.fullmatch(image_stem(path)):
        first = path.with_name(path.name.replace(numbered[0], f"{numbered[1]}_0000"))
        if folder.name.startswith("images") or first.exists():
            order = channels or release_channels(path) or ()
            return Reading("scan", frozenset(order[int(numbered[2]) :][:1]), numbered[1], sure=True)
    return reading


def _reason(file: _File) -> str:
    if file.reading.roles == NONE:
        return "its name is not that of an anatomical scan"
    return "its name does not tell" if file.reading.roles == ANY else "its name"


def _group(files: list[_File]) -> dict[str, list[_File]]:
    """Split a folder's scans by case. It holds several where the same sequence stands under different stems."""
    if not any(file.reading.roles for file in files):
        return {}
    by_stem: dict[str, list[_File]] = defaultdict(list)
    spelling: dict[str, str] = {}
    for file in files:
        if 0 < len(file.reading.roles) < 3:
            by_stem[spelling.setdefault(file.reading.stem.lower(), file.reading.stem)].append(file)
    full = {stem: group for stem, group in by_stem.items() if len(group) > 1}
    # One scan each of many patients: the same sequence under names that differ in their numbers alone.
    series = (
        len(by_stem) > 1 and len({(re.sub(r"\d+", "", stem), by_stem[stem][0].reading.roles) for stem in by_stem}) == 1
    )
    roles = [file.reading.roles for group in by_stem.values() for file in group]
    if len(set(roles)) == len(roles) or (len(full) < 2 and not series):
        return {next(iter(full or by_stem), ""): files}
    groups: dict[str, list[_File]] = defaultdict(list)
    for file in files:
        stem = spelling.get(file.reading.stem.lower(), file.reading.stem)
        # `x_old_flair` is a second FLAIR of the case `x`, not a case of its own.
        prefixes = (stem[: gap.start()] for gap in re.finditer(r"[\s_.-]", stem))
        owner = stem if stem in full else next((prefix for prefix in prefixes if prefix in full), stem)
        if owner in by_stem:
            groups[owner].append(file)
    return groups


def _mixed_up(group: list[_File]) -> str:
    """Why these files may not be one patient's, if some share a stem and others have an unrelated one."""
    stems = [file.reading.stem.lower() for file in group if file.reading.sure]
    renumbered = len({re.sub(r"\d+", "#", stem) for stem in stems}) == 1
    unrelated = all(stems) and len({re.split(r"[\s_.-]", stem)[0] for stem in stems}) > 1
    if 1 < len(set(stems)) < len(stems) and (renumbered or unrelated):
        names = ", ".join(file.path.name for file in group)
        return f"{group[0].path.parent}: the files seem to be of different cases ({names}); list them in a CSV"
    return ""


def _labels_of(files: list[_File], folder: Path, stem: str) -> Path | None:
    """A case's label file: beside its scans, or in the `labelsTr` that matches `imagesTr`."""
    corrected = [file for file in files if "corrected" in file.path.name.lower()]
    if len(corrected or files) == 1:
        return (corrected or files)[0].path
    if not files and folder.name.startswith("images"):
        twin = folder.with_name(folder.name.replace("images", "labels", 1))
        return next((path for suffix in (".nii.gz", ".nii") if (path := twin / (stem + suffix)).is_file()), None)
    return None


def with_patient(case: Case) -> Case:
    """The case with its patient, where a release's naming tells it. Otherwise each case is a patient of its own."""
    match = re.match(r"sub-[^_]+|BraTS-[A-Z]+-\d{5}(?=-\d{3})|UPENN-GBM-\d+|TCGA-\w\w-\w{4}", case.name)
    return replace(case, patient=case.patient or (match[0] if match else case.name))
