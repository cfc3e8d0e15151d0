"""Leaving out folders that hold another tool's results, or a processed copy of a case that is there already."""

import logging
import os
import re
from pathlib import Path

from gliomask.core.case import Case
from gliomask.core.errors import some
from gliomask.core.grouping import grouped
from gliomask.io.roles.variants import distance_from_source, names_visit, processing_in, without_processing

log = logging.getLogger(__name__)
Found = tuple[Case, Path]

_RESULTS = re.compile(
    r"segment|regist|atlas|result|output|deriv|process|surfer|fsl|spm|captk|hd.?(?:bet|glio)|nnunet|\.anat$|"
    r"(?<![a-z])(?:out|te?mp|work|ants|mri/orig|mri$)(?![a-z])",
    re.IGNORECASE,
)


def without_derived(root: Path, found: list[Found]) -> list[Found]:
    alone = {folder: case for case, folder in found if not case.name and _count(case) > 1}
    own = [each for each in found if not _lies_in_results(each, alone)]
    kept = [each for versions in grouped(own, lambda each: _place(root, each)).values() for each in _best(versions)]
    used = {id(case) for case, _ in kept}
    if left_out := sorted({os.path.relpath(folder, root) for case, folder in found if id(case) not in used}):
        log.info("%s: left out %s, as results or processed copies of other cases", root, some(left_out))
    return kept


def _count(case: Case) -> int:
    return sum(bool(candidate.roles) for candidate in case.candidates)


def _processing(case: Case) -> list[tuple[str, ...]]:
    return [processing_in(path.name) for scan in case.scans for path in scan.files[:1]]


def _lies_in_results(found: Found, cases: dict[Path, Case]) -> bool:
    """Below a case's own folder, the name of a tool or a step marks its results, and so do processed files."""
    case, folder = found
    above = next((parent for parent in folder.parents if parent in cases), None)
    if above is None:
        return False
    between = folder.relative_to(above).as_posix()
    if names_visit(between):
        return False
    processed = all(_processing(case)) and not any(_processing(cases[above]))
    return bool(_RESULTS.search(between) or processing_in(between) or (processed and not re.search(r"\d", between)))


def _place(root: Path, found: Found) -> tuple[tuple[str, ...], ...]:
    """The same for `raw/anna` and `registered/anna`."""
    case, folder = found
    parts = (*folder.relative_to(root).parts, case.name)
    return tuple(filter(None, map(without_processing, parts)))


def _best(versions: list[Found]) -> list[Found]:
    """The version with most scans, then one with labels, then the least processed."""

    def steps(found: Found) -> tuple[str, ...]:
        return processing_in(f"{found[1].as_posix()} {found[0].name}")

    best = min(versions, key=lambda each: (-_count(each[0]), not each[0].label_map, distance_from_source(steps(each))))
    return [each for each in versions if steps(each) == steps(best)]
