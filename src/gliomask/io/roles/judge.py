"""The one judge of which scan of an examination can be which sequence.

Physics and the contrast agent outrank words. What stays open here is decided from the images.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from gliomask.core.anatomy import Sequence, listing
from gliomask.core.case import Candidate, Scan
from gliomask.core.errors import GliomaskError
from gliomask.core.quality import Quality
from gliomask.io.roles.evidence import Evidence
from gliomask.io.roles.physics import other_contrast, roles_by_timing
from gliomask.io.roles.words import ANY, FLAIR, NONE, T1, T1_KINDS, T1C, T2, Roles, t1_kinds_in

MIN_IMAGES = 12  # Of a series whose words do not tell its sequence.
MAX_REPEATS = 3  # More images of each place are a time series.
_LONGEST_EXAMINATION_S = 6 * 3600  # A longer wait means that midnight lay between two scans.
_OTHER_IMAGE_TYPE = re.compile(
    r"LOCALIZER|PROJECTION.*|M(IN)?_?IP.*|SCREEN SAVE|DIFFUSION|PERFUSION|E?ADC|TRACEW?|SUB|SUBTRACTION|PHASE|P|REAL|"
    r"IMAGINARY|MOSAIC|.*[ _]MAP|F|FAT|OP|OPP?_PHASE|OUT_OF_PHASE"
)
_OTHER_BODY_PART = re.compile(
    r"SPINE|ABDOMEN|PELVIS|CHEST|THORAX|BREAST|KNEE|HIP|SHOULDER|LIVER|HEART|PROSTATE|EXTREMITY|LEG|ARM|FOOT"
)


def judge(examination: Mapping[Scan, Evidence]) -> tuple[Candidate, ...]:
    """Each scan with the roles that its own evidence and the other scans leave it."""
    alone = {scan: Candidate(scan, *roles_of(evidence)) for scan, evidence in examination.items()}
    settled = _by_order(_by_agent(alone, examination), examination)
    candidates = [_finished(settled[scan], evidence) for scan, evidence in examination.items()]
    return tuple(_unless_spare(candidate, candidates) for candidate in candidates)


def refusal(evidence: Evidence) -> str:
    """Why a scan cannot be a brain MRI even if the user names it; empty if it can."""
    if evidence.modality not in ("MR", "", "OT"):
        return f"it is {evidence.modality}, not MRI"
    if (part := _OTHER_BODY_PART.search(evidence.body_part)) and not re.search("HEAD|BRAIN", evidence.body_part):
        return f"it shows another body part ({part[0]})"
    return ""


def roles_of(evidence: Evidence) -> tuple[Roles, str]:
    """What one scan can be, whatever lies beside it, and why."""
    if reason := refusal(evidence) or _why_not_anatomy(evidence):
        return NONE, reason
    named, source, timed = evidence.named, evidence.source, roles_by_timing(evidence.physics)
    if timed == ANY:
        return named, f"its {source}" if len(named) < 3 else f"its {source} does not tell"
    if timed == T1_KINDS and named == T2 and "GR" in evidence.physics.technique:
        return NONE, f"it is a gradient echo ({evidence.physics})"
    if timed == T2 and named == FLAIR and not evidence.physics.inversion:
        return T2 | FLAIR, f"its {source} says FLAIR, but it has no inversion time"
    if named & timed and len(named) < 3:
        return named & timed, f"its {source} and timing ({evidence.physics})"
    return t1_kinds_in(evidence.words) if timed == T1_KINDS else timed, f"its timing ({evidence.physics})"


def _why_not_anatomy(evidence: Evidence) -> str:
    if kind := next(filter(_OTHER_IMAGE_TYPE.fullmatch, evidence.image_type), None):
        return f"its image type is {kind}"
    if not evidence.named:
        return f"its {evidence.source} is not that of an anatomical scan"
    if contrast := other_contrast(evidence.physics):
        return f"its timing is that of {contrast} ({evidence.physics})"
    if evidence.repeats > MAX_REPEATS:
        return f"it is a time series of {evidence.repeats} volumes"
    if len(evidence.named) > 2 and evidence.images is not None and evidence.images < MIN_IMAGES:
        return f"it has only {evidence.images} images"
    return ""


def _by_agent(found: dict[Scan, Candidate], examination: Mapping[Scan, Evidence]) -> dict[Scan, Candidate]:
    """Tell T1 from T1c by the agent. Some scanners name it on every series, and then it says little."""
    weighted = _t1_weighted(found)
    given = [scan for scan in weighted if examination[scan].has_agent]
    lacking = [scan for scan in weighted if examination[scan].has_agent is False]
    if not lacking and len(weighted) > 1:
        if not any(examination[scan].has_agent is False for scan in found if found[scan].roles):
            return found
        given = sorted(given, key=lambda scan: examination[scan].seconds or 0)[1:]  # The first may lie before it.
    found = dict(found)
    for scan in given:
        # Where the words deny what the header says, the image decides.
        roles = T1_KINDS if found[scan].roles == T1 else T1C
        found[scan] = _revised(found[scan], roles, "it names a contrast agent")
    for scan in lacking:
        earlier = all(_is_before(examination[scan], examination[other]) for other in given)
        if given and earlier and found[scan].roles == T1C:
            found[scan] = _revised(found[scan], T1_KINDS, "scanned before the contrast agent is named")
    return found


def _by_order(found: dict[Scan, Candidate], examination: Mapping[Scan, Evidence]) -> dict[Scan, Candidate]:
    """What is T1-weighted and scanned after a T1c is one too."""
    enhanced = [examination[scan] for scan, candidate in found.items() if candidate.roles == T1C]
    return {
        scan: _revised(candidate, T1C, "scanned after a T1c")
        if candidate.roles == T1_KINDS and any(_is_before(first, examination[scan]) for first in enhanced)
        else candidate
        for scan, candidate in found.items()
    }


def _t1_weighted(found: dict[Scan, Candidate]) -> list[Scan]:
    return [scan for scan, candidate in found.items() if candidate.roles and candidate.roles <= T1_KINDS]


def _is_before(first: Evidence, second: Evidence) -> bool:
    if first.seconds is None or second.seconds is None:
        return False
    return 0 < second.seconds - first.seconds < _LONGEST_EXAMINATION_S


def _revised(candidate: Candidate, roles: Roles, why: str) -> Candidate:
    if roles == candidate.roles:
        return candidate
    return replace(candidate, roles=roles, reason=f"{candidate.reason}; {why}")


def _finished(candidate: Candidate, evidence: Evidence) -> Candidate:
    if evidence.plain_by_default and candidate.roles == T1_KINDS:
        candidate = replace(candidate, roles=T1)
    description = evidence.words if evidence.source == "description" else ""
    return replace(candidate, description=description, quality=_quality(candidate.roles, evidence))


def _quality(roles: Roles, evidence: Evidence) -> Quality | None:
    """None for a faulty scan, which is never passed over in silence."""
    if not roles or evidence.grid is None:
        return None
    try:
        grid = evidence.grid()
    except GliomaskError:
        return None
    marks = {*evidence.image_type, *re.split(r"[\W_]+", evidence.words.upper())}
    echo = evidence.physics.echo or 0
    finish = (
        not marks & {"IP", "IN", "IN_PHASE", "INPHASE"},  # Of a Dixon scan, the water image shows enhancement best.
        not marks & {"ND", "ORIG"},
        bool(marks & {"DIS2D", "DIS3D"}),
        bool(marks & {"NORM", "PU", "PURE", "SCIC"}),
        bool(marks & {"RMS", "MEAN"}),
        echo if Sequence.T2 in roles else -echo,
    )
    return Quality(grid, "DERIVED" not in evidence.image_type, finish, evidence.seconds)


def _unless_spare(candidate: Candidate, candidates: list[Candidate]) -> Candidate:
    """Twins share their fate, so one is spare even while their sequence is open."""
    rivals = [each for each in candidates if each.roles == candidate.roles]
    if len(candidate.roles) > 1:
        rivals = [each for each in rivals if each.quality and each.quality.is_twin_of(candidate.quality)]
    if better := candidate.beaten_by(rivals):
        reason = f"a spare {listing(candidate.roles, ' or ')}: {better.scan.name} shows more"
        return replace(candidate, roles=NONE, reason=reason)
    return candidate
