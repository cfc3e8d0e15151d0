"""Words in a name that tell how a scan was processed or acquired, and not whose it is."""

import re

from gliomask.io.dates import DATE_IN_NAME

_GAP = r"[\s_.+-]"
_SPACE = r"(?:sri(?:24)?|mni(?:152)?|atlas|template|std|standard|brats|t1(?:ce?|gd|w)?)"
_PROCESSING = re.compile(
    rf"(?<![a-z\d])(?:(?:to|in|on){_GAP}{_SPACE}|(?:{_SPACE}|orig|native){_GAP}?space|r?sri(?:24)?|mni(?:152)?|"
    rf"(?:un|skull{_GAP}?)?strip(?:ped)?|(?:hd{_GAP}?)?bet|brain(?:{_GAP}?extracted)?|masked|noskull|"
    rf"bias(?:{_GAP}?(?:field|corr(?:ected)?))?|unbiased|n4(?:itk)?|corrected|restore|denoised|"
    rf"(?:co{_GAP}?)?reg(?:istered)?|r2s|aligned|warped|resampled|resliced|reoriented|(?:pre{_GAP}?)?proc(?:essed)?|"
    r"normali[sz]ed|z.?scored?|defaced|crop(?:ped)?(?:_1)?|(?:eq|tilt)_1|1mm|"
    rf"(?<={_GAP})(?:ss|bfc?|corr|norm|iso|lps|ras|rai|skull)|"  # At the start, these may be a patient's initials.
    r"raw|orig(?:inal)?|(?:desc|space|res|rec)-[a-z\d]+)(?![a-z\d])",
    re.IGNORECASE,
)
_UNPROCESSED = frozenset({"raw", "orig", "original"})
_STRAIGHTENED = frozenset({"eq_1", "tilt_1"})  # dcm2niix adds these where the plain file's geometry is wrong.
_TECHNIQUE = re.compile(
    r"ax|axial|tra|transvers(?:e|al)|sag|sagittal|cor|coronal|obl|[23]d|[ft]?se|ir|mpr|mp.?rage|f?spgr|bravo|tfe|ffe|"
    r"space|cube|vista|blade|propeller|fs|mri?|head|e\d|nd"
)
_CONTRAST = re.compile(r"t[12][a-z]{0,2}|flair|pre|post|gd|gad|gado|km|ce?|contrast|wo|ohne|sans|nativ")
_VISIT = re.compile(
    r"visit|time|week|month|day|(?<![a-z])(?:ses|tp.?\d|fu\d)|follow|baseline|(?:pre|post|intra).?op", re.IGNORECASE
)


def processing_in(name: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in _PROCESSING.findall(name))


def without_processing(name: str) -> tuple[str, ...]:
    """The other words, in lower case."""
    return tuple(re.findall(r"[^\s_.+-]+", _PROCESSING.sub(" ", name).casefold()))


def distance_from_source(processing: tuple[str, ...]) -> int:
    """How much was done to a scan. Of its variants, the one with the least is used."""
    return sum(-1 if word in _STRAIGHTENED else word not in _UNPROCESSED for word in processing)


def identifying_words(name: str, keep_contrast: bool = False) -> tuple[str, ...]:
    """What is left to tell whose scan it is. Words such as `post` and `t1` can also name a visit."""
    words = (word for word in without_processing(name) if not _TECHNIQUE.fullmatch(word))
    return tuple(word for word in words if keep_contrast or not _CONTRAST.fullmatch(word))


def protocol_at_end(name: str) -> str:
    """The last words of a name, as far as they are a scanner's, as `AX T1 FLAIR` is."""
    words = list(without_processing(name))
    start = len(words)
    while start and (_TECHNIQUE.fullmatch(words[start - 1]) or _CONTRAST.fullmatch(words[start - 1])):
        start -= 1
    return " ".join(words[start:])


def names_visit(name: str) -> bool:
    return bool(_VISIT.search(name) or DATE_IN_NAME.search(name))


def names_technique(name: str) -> bool:
    return any(map(_TECHNIQUE.fullmatch, without_processing(name)))
