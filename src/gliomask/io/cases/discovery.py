"""Finding the cases in whatever the user points at."""

import logging
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from gliomask.core.case import Candidate, Case
from gliomask.core.errors import GliomaskError, some
from gliomask.core.grouping import grouped
from gliomask.io.cases.derived import without_derived
from gliomask.io.cases.folders import cases_in_folder
from gliomask.io.cases.homes import by_home
from gliomask.io.cases.image_files import Channels
from gliomask.io.cases.naming import check_not_reserved, name_key, safe_name, uniquely_named
from gliomask.io.cases.table import cases_in_table, named_case, scan_at
from gliomask.io.cases.visits import with_patient, with_visit
from gliomask.io.cases.walk import OUTPUT_MARK, walk
from gliomask.io.images.scans import FileScan, image_stem, is_image, is_nifti, is_unread_image, starts_like_dicom
from gliomask.io.labels.maps import our_record
from gliomask.io.roles.names import channel_order
from gliomask.io.roles.words import ANY
from gliomask.io.tables import is_table

log = logging.getLogger(__name__)
Inputs = str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | Mapping[str, Any]
_NEVER_DICOM = re.compile(
    r"\.(json|csv|tsv|txt|md|html?|xml|pdf|png|jpe?g|bva?[le]c?|img\.gz|raw|zraw|mat|py|xlsx?|(seg|sr|rtstruct)\.dcm)$"
)
_NO_SCANS = "holds no scans; expected NIfTI, MGH, MetaImage, NRRD or DICOM files, or a table of cases"
_NO_INPUT = "no input is given; name a folder, a file or a table of cases, or use --t1, --t1c, --t2 and --flair"
_LABEL_FOLDER = re.compile(r"labels?(Tr|Ts|Val?)?|segs?|segmentations?|masks?", re.IGNORECASE)


def paths_in(inputs: Inputs) -> list[Path]:
    """The inputs that are folders, files or tables."""
    if isinstance(inputs, Mapping):
        return []
    return [Path(inputs)] if isinstance(inputs, str | os.PathLike) else list(map(Path, inputs))


def gather_cases(
    inputs: Inputs,
    channels: str | None = None,
    name: str | None = None,
    brain_mask: str | os.PathLike[str] | None = None,
    skip: Path | None = None,
) -> list[Case]:
    """The cases in some paths, or the one in a mapping by sequence. `name` and `brain_mask` are for a single case."""
    if isinstance(inputs, Mapping):
        cases = [named_case(inputs)]
    else:
        cases = find_cases(paths_in(inputs), channel_order(channels) if channels else None, skip)
    if name and len(names := [case.name for case in cases]) > 1:
        cases = [case for case in cases if name_key(case.name) == name_key(name)]
        if not cases:
            raise GliomaskError(f"--case names a single case or picks one, and {name!r} is none of {some(names)}")
    if len(cases) > 1:
        if brain_mask:
            raise GliomaskError(f"--brain-mask is for one case, and {len(cases)} were found; list them in a CSV")
        return cases
    case = with_patient(replace(cases[0], name=safe_name(name or cases[0].name)))
    check_not_reserved(case.name)
    return [replace(case, brain_mask=scan_at(brain_mask)) if brain_mask else case]


def find_cases(inputs: Iterable[Path], channels: Channels = None, skip: Path | None = None) -> list[Case]:
    """Every case in these folders, files and tables. `skip` is a folder to leave out, such as the output."""
    found: list[tuple[Case, Path | None]] = []
    loose: list[Path] = []
    dicom: dict[Path, Path] = {}  # One examination may be spread over several inputs.
    for path in {Path(os.path.abspath(path)): path for path in inputs}.values():  # noqa: PTH100 - links keep their names
        if not path.exists():
            raise GliomaskError(f"{path}: there is no such file or folder")
        if path.is_file() and is_table(path):
            found += [(case, None) for case in cases_in_table(path)]
        elif path.is_file() and (is_image(path) or is_nifti(path)):
            loose.append(path)
        else:
            cases, others = _search(path, channels, skip)
            found, dicom = found + cases, dict.fromkeys(others, path) | dicom
    for folder, paths in grouped(loose, lambda path: path.parent).items():
        found += [(case, folder) for case in _loose_cases(folder, paths, channels)]
    if dicom:
        from gliomask.io.dicom.studies import find_studies

        found += [(case, None) for case in find_studies(dicom)]
    if not found:
        raise GliomaskError(f"{next(iter(dicom.values()))}: {_NO_SCANS}" if dicom else _NO_INPUT)
    unique = {(case.name, case.problem, *(scan.location for scan in case.scans)): (case, at) for case, at in found}
    return [with_patient(case) for case in uniquely_named([with_visit(*each) for each in unique.values()])]


def _search(root: Path, channels: Channels, skip: Path | None) -> tuple[list[tuple[Case, Path | None]], list[Path]]:
    """The cases in the image files under a folder, and the files that may be DICOM."""
    images: dict[Path, list[Path]] = {}
    others = [root] if root.is_file() else []
    for folder, files in walk(root, skip) if root.is_dir() else ():
        if folder != root and _LABEL_FOLDER.fullmatch(folder.name):
            continue
        results = (folder / OUTPUT_MARK).exists()
        images[folder] = [
            path for path in files if is_unread_image(path) or (is_image(path) and not (results and our_record(path)))
        ]
        others += [path for path in files if not is_image(path) and not _NEVER_DICOM.search(path.name.lower())]
    homes = by_home(root, images)
    found = [(case, folder) for folder, names in homes.items() for case in cases_in_folder(folder, names, channels)]
    others = [path for path in others if path.is_file()] if any(map(_may_hold_dicom, others)) else []
    if skip and _hides_files(skip, root):
        log.warning("%s: is the output folder, so nothing in it is taken for a scan", skip)
    if not found and not others:
        raise GliomaskError(f"{root}: {_NO_SCANS}")
    return [*without_derived(root, found)], others


def _hides_files(output: Path, root: Path) -> bool:
    inside = output.is_dir() and root.resolve() in output.resolve().parents
    return inside and not (output / OUTPUT_MARK).exists() and any(output.iterdir())


def _may_hold_dicom(path: Path) -> bool:
    """A quick look, so that pydicom is not imported for a stray licence file."""
    if not path.is_file():
        return False
    if path.suffix.lower() in (".zip", ".dcm", ".ima"):
        return True
    with path.open("rb") as file:
        return starts_like_dicom(file)


def _loose_cases(folder: Path, paths: list[Path], channels: Channels) -> list[Case]:
    """The cases among files that were given one by one."""
    cases = cases_in_folder(folder, {path: image_stem(path) for path in paths}, channels)
    if not cases:
        return [
            Case(
                image_stem(path),
                (Candidate(FileScan(path), ANY, "given"),),
                problem=f"{path}: is not named like a scan",
            )
            for path in paths
        ]
    return cases
