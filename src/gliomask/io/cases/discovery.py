"""Finding the cases in whatever the user points at."""

import logging
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from gliomask.core.case import Candidate, Case
from gliomask.core.errors import GliomaskError
from gliomask.io.cases.folders import Channels, cases_in_folder, with_patient
from gliomask.io.cases.naming import check_not_reserved, name_key, safe_name, uniquely_named
from gliomask.io.cases.table import cases_in_table, named_case, scan_at
from gliomask.io.cases.walk import OUTPUT_MARK, walk
from gliomask.io.images.scans import FileScan, image_stem, is_image, is_nifti, starts_like_dicom
from gliomask.io.labels.maps import our_record
from gliomask.io.roles.names import ANY, channel_order, is_sequence_name

log = logging.getLogger(__name__)
Inputs = str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | Mapping[str, Any]
_NEVER_DICOM = re.compile(
    r"\.(json|csv|tsv|txt|md|html?|xml|pdf|png|jpe?g|bva?[le]c?|img\.gz|raw|zraw|mat|py|xlsx?|seg\.dcm|sr\.dcm)$"
)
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
    if name and len(cases) > 1:
        cases = [case for case in cases if name_key(case.name) == name_key(name)] or cases
    if len(cases) > 1:
        if name or brain_mask:
            raise GliomaskError(
                f"--case and --brain-mask are for one case, and {len(cases)} were found; list them in a CSV"
            )
        return cases
    case = replace(cases[0], name=safe_name(name or cases[0].name))
    check_not_reserved(case.name)
    return [replace(case, brain_mask=scan_at(brain_mask)) if brain_mask else case]


def find_cases(inputs: Iterable[Path], channels: Channels = None, skip: Path | None = None) -> list[Case]:
    """Every case in these folders, files and tables. `skip` is a folder to leave out, such as the output."""
    found: list[tuple[Case, Path | None]] = []
    loose: dict[Path, list[Path]] = {}
    for path in {Path(os.path.abspath(path)): path for path in inputs}.values():  # noqa: PTH100 - links keep their names
        if not path.exists():
            raise GliomaskError(f"{path}: there is no such file or folder")
        if path.is_file() and path.suffix.lower() in (".csv", ".tsv", ".txt"):
            found += [(case, None) for case in cases_in_table(path)]
        elif path.is_file() and (is_image(path) or is_nifti(path)):
            loose.setdefault(path.parent, []).append(path)
        else:
            found += _search(path, channels, skip)
    for folder, paths in loose.items():
        found += [(case, folder) for case in _loose_cases(folder, paths, channels)]
    if not found:
        raise GliomaskError(
            "no input is given; name a folder, a file or a CSV of cases, or use --t1, --t1c, --t2 and --flair"
        )
    unique = {(case.name, case.problem, *(scan.location for scan in case.scans)): (case, at) for case, at in found}
    return [with_patient(case) for case in uniquely_named(list(unique.values()))]


def _search(root: Path, channels: Channels, skip: Path | None) -> list[tuple[Case, Path | None]]:
    images: dict[Path, list[Path]] = defaultdict(list)
    others = [root] if root.is_file() else []
    for folder, files in walk(root, skip) if root.is_dir() else ():
        if folder != root and _LABEL_FOLDER.fullmatch(folder.name):
            continue
        results = (folder / OUTPUT_MARK).exists()
        owner = folder.parent if folder != root and is_sequence_name(folder.name) else folder  # As in `anna/T1/`.
        images[owner] += [path for path in files if is_image(path) and not (results and our_record(path))]
        others += [path for path in files if not is_image(path) and not _NEVER_DICOM.search(path.name.lower())]
    found: list[tuple[Case, Path | None]] = [
        (case, folder) for folder, paths in images.items() for case in cases_in_folder(folder, paths, channels)
    ]
    if any(map(_may_hold_dicom, others)):
        from gliomask.io.dicom.studies import find_studies

        found += [(case, None) for case in find_studies(root, [path for path in others if path.is_file()])]
    if (
        skip
        and skip.is_dir()
        and root.resolve() in skip.resolve().parents
        and not (skip / OUTPUT_MARK).exists()
        and any(skip.iterdir())
    ):
        log.warning("%s: is the output folder, so nothing in it is taken for a scan", skip)
    if not found:
        raise GliomaskError(
            f"{root}: holds no scans; expected NIfTI, MetaImage, NRRD or DICOM files, or a CSV of cases"
        )
    return found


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
    cases = cases_in_folder(folder, paths, channels)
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
