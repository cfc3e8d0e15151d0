"""What a file's name or a series' description says about the image."""

import re
from dataclasses import dataclass
from typing import Literal

from gliomask.core.anatomy import Sequence
from gliomask.core.errors import GliomaskError

T1_KINDS = frozenset({Sequence.T1, Sequence.T1C})
ANY = frozenset(Sequence)
NONE: frozenset[Sequence] = frozenset()

_GAP = r"[\s_.+-]"
_AGENT = r"(?:ce?|gd|gad\w*?|post|contrast|km|postcontrast|postgd|postgad)"
_TOKENS = {
    Sequence.T1C: rf"t1w?(?:{_GAP}*{_AGENT})+|(?:ce?|gd|post)t1w?|ce-t1w?",
    Sequence.FLAIR: rf"(?:t2w?{_GAP}?)?flair|fla|t2f",
    Sequence.T1: rf"t1[nw]?(?:{_GAP}*(?:pre|native)(?:{_GAP}*(?:contrast|gd|gad))?)?",
    Sequence.T2: r"t2w?",
}
_SEQUENCE = re.compile(
    rf"(?:^|{_GAP}+|(?<=\d))(?:{'|'.join(f'(?P<{role.name}>{token})' for role, token in _TOKENS.items())})(?![a-z\d])",
    re.IGNORECASE,
)
_LABELS = re.compile(
    rf"(?:^|{_GAP}+)(?:d?seg|segm|segmentation|labels?|truth|gt|(?:tumou?r{_GAP}?)mask|"
    r"automated_approx_segm|glistrboost(?:_manuallycorrected)?)$",
    re.IGNORECASE,
)
_NOT_ANATOMY = re.compile(
    r"locali[sz]|scout|survey|3.?pl|calib|screen.?save|diffus|perfus|subtract|trace|angio|spectro|mask(?!ed)|label|"
    r"derived|t2\*|t2.?star|t2w?.?ffe|hemo|(?<![a-z])(?:loc|mip|sub|dwi|dti|adc|fa|swi|swan|asl|dsc|dce|pwi|r?cb[vf]|"
    r"tof|mra|mrv|bold|fmri|ep2d|pd|pdw|seg|segm|segmentation|pred|prediction|phase|ct|pet)(?![a-z])"
)
_CONTRAST = re.compile(r"post|gad|\+\s*c|c\s*\+|contrast|t1w?ce?(?![a-z])|(?<![a-z])(?:gd|ce|km|w/c|pg)(?![a-z])")
_NO_CONTRAST = re.compile(
    r"(?<![a-z])pre(?!p|-?op)|pre$|native|w/o|without|(?:non?|no).?(?:contrast|gad)|(?<!\w)-\s*c\b"
)
_T1 = re.compile(r"t1|mp.?rage|spgr|bravo|tfe|(?<![a-z])(?:mpr|tfl)(?![a-z])")


@dataclass(frozen=True)
class Reading:
    """A file name taken apart. `stem` is what remains to name the case; `sure` that the role is its last token."""

    kind: Literal["scan", "labels"]
    roles: frozenset[Sequence]
    stem: str
    sure: bool = False


def read_file_name(name: str) -> Reading:
    """Take apart a file's name, given without its extension. The last token decides."""
    name = name.strip()
    if match := _LABELS.search(name):
        return Reading("labels", NONE, name[: match.start()])
    matches = list(_SEQUENCE.finditer(name))
    if not matches:
        return Reading("scan", roles_in_description(name), name)
    last = matches[-1]
    role, stem = Sequence[str(last.lastgroup)], name[: last.start()] + name[last.end() :]
    if last.end() < len(name):
        # What comes before the first sequence is the case's name, which may well read `sub_02` or `CT_03`.
        return Reading("scan", roles_in_description(name[matches[0].start() :]), stem.strip("_- "))
    if bids := re.match(r"sub-[^_]+(?:_ses-[^_]+)?(?=_)", name):
        enhanced = role is Sequence.T1 and re.search(r"_ce-|_acq-(?:ce_|gad|post)", name, re.IGNORECASE)
        return Reading("scan", frozenset({Sequence.T1C if enhanced else role}), bids[0], sure=True)
    return Reading("scan", frozenset({role}), stem, sure=True)


def lists_sequences(name: str) -> bool:
    """Whether a name such as `x_flair_t1_t1ce_t2` reads like the channels of a 4D file."""
    return len({match.lastgroup for match in _SEQUENCE.finditer(name)}) > 2


def is_sequence_name(name: str) -> bool:
    return bool(_SEQUENCE.fullmatch(name.strip()))


def roles_in_description(description: str) -> frozenset[Sequence]:
    """The sequences that free text, as typed at a scanner, leaves possible."""
    text = description.lower()
    # A BIDS subject is no subtraction, and a double-echo PD/T2 series holds a real T2.
    if _NOT_ANATOMY.search(re.sub(r"^sub-[a-z\d]+_|ct1|pd(?=.?t2)|(?<=t2.)pd", "", text)):
        return NONE
    if _T1.search(text) and "t2" not in text:
        return t1_kinds_in(text)
    if re.search(r"flair|dark.?fluid|tirm|t2f(?![a-z])|(?<![a-z])fla(?![a-z])", text):
        return frozenset({Sequence.FLAIR})
    if "t2" in text:
        return frozenset({Sequence.T2})
    return ANY - {Sequence.T1} if t1_kinds_in(text) == {Sequence.T1C} else ANY


def t1_kinds_in(description: str) -> frozenset[Sequence]:
    """Whether a T1-weighted scan's description says that contrast was given, that it was not, or neither."""
    text = description.lower()
    if _NO_CONTRAST.search(text) and "post" not in text:
        return frozenset({Sequence.T1})
    return frozenset({Sequence.T1C}) if _CONTRAST.search(text) or "ct1" in text else T1_KINDS


def sequence_named(name: str) -> Sequence:
    """The sequence that a word such as `T1ce` or `t2f` stands for."""
    match = _SEQUENCE.fullmatch(name.strip())
    if not match:
        raise GliomaskError(f"{name!r} is not the name of a sequence; choose from {', '.join(Sequence)}")
    return Sequence[str(match.lastgroup)]


def channel_order(names: str | list[str] | tuple[str, ...]) -> tuple[Sequence, ...]:
    """The order of a 4D file's channels, from text such as `flair,t1,t1c,t2` or a list of names."""
    order = tuple(map(sequence_named, re.split(r"[,;\s]+", names.strip()) if isinstance(names, str) else names))
    if len(set(order)) < len(order):
        raise GliomaskError(f"the channel order {', '.join(order)} names a sequence twice")
    return order
