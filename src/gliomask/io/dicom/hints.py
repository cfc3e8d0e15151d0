"""What the headers of a study's series say about which is which."""

import re
from dataclasses import replace

import numpy as np

from gliomask.core.anatomy import Sequence, listing
from gliomask.core.case import Candidate
from gliomask.core.errors import GliomaskError
from gliomask.io.dicom.frames import Frame
from gliomask.io.dicom.series import Series
from gliomask.io.roles.names import ANY, NONE, T1_KINDS, roles_in_description, t1_kinds_in

T1, T1C, T2, FLAIR = (frozenset({sequence}) for sequence in Sequence)
MIN_COVERAGE_MM = 90  # A thinner stack is a slab, and loses to any scan of the whole brain.
CLEARLY_FINER = 0.6  # The ratio of voxel volumes from which the finer of two like scans is taken.
_NOT_ANATOMY = re.compile(
    r"LOCALIZER|PROJECTION|MIP|SCREEN SAVE|DIFFUSION|PERFUSION|ADC|TRACEW?|SUB|PHASE|P|REAL|IMAGINARY|MOSAIC"
)
_OTHER_BODY_PART = re.compile(
    r"SPINE|ABDOMEN|PELVIS|CHEST|THORAX|BREAST|KNEE|HIP|SHOULDER|LIVER|HEART|PROSTATE|EXTREMITY|LEG|ARM|FOOT"
)


def candidates_in(study: list[Series]) -> tuple[Candidate, ...]:
    """Each series of a study with the roles that its name, its timing and the other series leave it."""
    hints = {series: _hint(series) for series in study}
    _settle_contrast(hints)
    for roles in {hint.roles for hint in hints.values() if 0 < len(hint.roles) < 2}:
        rivals = [series for series, hint in hints.items() if hint.roles == roles]
        for series in rivals:
            if better := next((rival for rival in rivals if _is_better(rival, series)), None):
                hints[series] = Candidate(series, NONE, f"a spare {listing(roles)}: {better.name} shows more")
    return tuple(hints.values())


def refusal(series: Series) -> str:
    """Why a series cannot be a brain MRI even if the user names it; empty if it can."""
    header = series.header
    if header.modality not in ("MR", "", "OT"):
        return f"it is {header.modality}, not MRI"
    if _OTHER_BODY_PART.search(header.body_part) and not re.search("HEAD|BRAIN", header.body_part):
        return f"it shows another body part ({header.body_part})"
    return ""


def _hint(series: Series) -> Candidate:
    frame, description = series.frames[0], series.header.description
    if reason := refusal(series):
        return Candidate(series, NONE, reason)
    if kind := next(filter(_NOT_ANATOMY.fullmatch, frame.image_type), None):
        return Candidate(series, NONE, f"its image type is {kind}")
    named, timed = roles_in_description(description), _by_timing(frame)
    timing = ", ".join(
        f"{name} {value:g}"
        for name, value in [("TE", frame.echo), ("TR", frame.repetition), ("TI", frame.inversion)]
        if value
    )
    if not named:
        return Candidate(series, NONE, "its description is not that of an anatomical scan")
    if len(named) > 2 and len(series.frames) < 12:
        return Candidate(series, NONE, f"it has only {len(series.frames)} images")
    if timed == ANY:
        return Candidate(series, named, "its description" if len(named) < 3 else "its header does not tell")
    if not timed and Sequence.T2 in named:
        return Candidate(series, NONE, f"its timing is that of proton density ({timing})")
    if timed == T1_KINDS and named in (FLAIR, ANY):  # A "T1 FLAIR" is a T1.
        return Candidate(series, t1_kinds_in(description), f"its timing ({timing})")
    if timed == FLAIR and named == T2:  # A FLAIR is T2-weighted, and is often called so.
        return Candidate(series, FLAIR, f"its timing ({timing})")
    if named & timed or not timed:
        return Candidate(series, named & timed or named, f"its description and timing ({timing})")
    return Candidate(
        series, named | timed, f"its description says {listing(named, ' or ')}, but its timing does not ({timing})"
    )


def _by_timing(frame: Frame) -> frozenset[Sequence]:
    echo, repetition, inversion = frame.echo, frame.repetition, frame.inversion or 0
    if echo is None or repetition is None:
        return ANY
    if echo >= 70 and inversion >= 1400:
        return FLAIR
    if echo >= 70 and repetition >= 1000:
        # Anonymisers drop the inversion time, and a FLAIR repeats slowly.
        return T2 if repetition < 4500 or inversion else T2 | FLAIR
    if echo <= 30 and (repetition < 1000 or 400 <= inversion <= 1300 or echo < 8):
        return T1_KINDS
    return NONE if echo <= 40 and repetition >= 1800 and not inversion else ANY


def _settle_contrast(hints: dict[Series, Candidate]) -> None:
    """Tell T1 from T1c by the agent, where only some T1-weighted series name one, or by the order of scanning."""
    weighted = [series for series, hint in hints.items() if hint.roles and hint.roles <= T1_KINDS]
    telling = len({series.header.has_agent for series in weighted}) == 2
    injected = [series.header.time for series in weighted if hints[series].roles == T1C and series.header.time]
    for series in (each for each in weighted if hints[each].roles == T1_KINDS):
        hint, header = hints[series], series.header
        if injected and header.time > min(injected):
            hints[series] = replace(hint, roles=T1C, reason=f"{hint.reason}; scanned after a T1c")
        elif telling and header.has_agent:
            hints[series] = replace(hint, roles=T1C, reason=f"{hint.reason}; it names a contrast agent")


def _is_better(first: Series, second: Series) -> bool:
    """Whether one of two scans of a sequence is clearly the one to use. A faulty one is never passed over."""
    try:
        grids = first.grid, second.grid
    except GliomaskError:
        return False
    whole = [(grid.spacing_mm * grid.shape).min() >= MIN_COVERAGE_MM for grid in grids]
    original = ["DERIVED" not in series.frames[0].image_type for series in (first, second)]
    ratio = grids[0].voxel_mm3 / grids[1].voxel_mm3
    axial = [np.abs(grid.affine[:3, 2]).argmax() == 2 for grid in grids]
    ranks = [
        (whole[0], original[0], ratio < CLEARLY_FINER, axial[0]),
        (whole[1], original[1], 1 / ratio < CLEARLY_FINER, axial[1]),
    ]
    return bool(ranks[0] > ranks[1])
