"""What a file's name says about the image."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from gliomask.core.anatomy import Sequence
from gliomask.core.errors import GliomaskError
from gliomask.io.collections import collections
from gliomask.io.roles.variants import without_processing
from gliomask.io.roles.words import ANY, NONE, T1, T1C, T2, Roles, roles_in_description, t1_kinds_in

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
    rf"(?:^|{_GAP}+)(?:(?:tumou?r|lesion){_GAP}?(?:mask|seg\w*)|d?seg|segm|segmentations?|labels?|truth|gt)$",
    re.IGNORECASE,
)
_OTHER_LABELS = re.compile(r"(?:brain|parenchyma|tissue|skull|ventricles?).segmentations?$", re.IGNORECASE)
_BIDS = re.compile(r"(?P<case>sub-[^_]+(?:_ses-[^_]+)?)(?P<entities>(?:_[a-z]+-[^_]+)*)_(?P<suffix>[^_]+)")
_BIDS_OTHERS = re.compile(r"inplaneT[12]|MP2RAGE|MEGRE|MESE|VFA|IRT1|MPM|MT[RS]|FLASH|epi|sbref|m0scan")


@dataclass(frozen=True)
class Reading:
    """A file name taken apart. `stem` is what remains to name the case, and `lead` its part before any sequence.

    It is `sure` where the sequence is its last word, and `bare` where that word is a T1 that says no more.
    """

    kind: Literal["scan", "labels"]
    roles: Roles
    stem: str
    lead: str
    words: str = ""  # The part that describes the image.
    sure: bool = False
    bare: bool = False


@lru_cache(256)
def read_file_name(name: str) -> Reading:
    """Take apart a file's name, given without its extension. The last word decides."""
    name = usual_name(name)
    if (match := _LABELS.search(name)) and not _OTHER_LABELS.search(name):
        return Reading("labels", NONE, name[: match.start()], name[: match.start()])
    if bids := _BIDS.fullmatch(name):
        return _read_bids(bids)
    matches = list(_SEQUENCE.finditer(name))
    if not matches:
        return Reading("scan", roles_in_description(name), name, name, name)
    # What comes before the first sequence is the case's name, which may well read `sub_02` or `CT_03`.
    last, lead, words = matches[-1], name[: matches[0].start()], name[matches[0].start() :]
    stem = (name[: last.start()] + name[last.end() :]).strip("_- " * (last.end() < len(name)))
    if re.search(r"(?:^|_)(?:segmentation|mask)$", lead, re.IGNORECASE):
        return Reading("scan", NONE, stem, lead, name)
    if without_processing(name[last.end() :]):
        return Reading("scan", roles_in_description(words), stem, lead, words)
    role = Sequence[str(last.lastgroup)]
    if session := re.match(r"sub-[^_]+(?:_ses-[^_]+)?(?=_)", name):
        stem = lead = session[0]
    return Reading("scan", frozenset({role}), stem, lead, words, True, last[role.name].lower() in ("t1", "t1w"))


def usual_name(name: str) -> str:
    """A name with a public collection's own endings replaced by the usual ones."""
    name = name.strip()
    for collection in collections():
        for pattern, replacement in collection.renames.items():
            name = re.sub(pattern, replacement, name)
    return name


def _read_bids(bids: re.Match[str]) -> Reading:
    case, suffix = bids["case"], bids["suffix"]
    entities = dict(entity.split("-", 1) for entity in bids["entities"].split("_")[1:])
    named = _SEQUENCE.fullmatch(suffix)
    if entities.get("part", "mag") != "mag" or _BIDS_OTHERS.fullmatch(suffix):
        return Reading("scan", NONE, case, case, suffix)
    if not named:
        return Reading("scan", roles_in_description(suffix), case, case, suffix)
    roles = frozenset({Sequence[str(named.lastgroup)]})
    label = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", entities.get("acq", ""))
    said = T1 if entities.get("ce", "").lower() in ("no", "none") else t1_kinds_in(f"{label} {entities.get('ce', '')}")
    if roles == T1 and (said == T1C or ("ce" in entities and said != T1)):
        roles = T1C
    elif roles == T2 and roles_in_description(label) not in (ANY, ANY - T1):
        roles = roles_in_description(f"{label} {suffix}")
    return Reading("scan", roles, case, case, f"{label} {suffix}", bool(roles), roles == T1 and said != T1)


def lists_sequences(name: str) -> bool:
    """Whether a name such as `x_flair_t1_t1ce_t2` reads like the channels of a 4D file."""
    return len({match.lastgroup for match in _SEQUENCE.finditer(name)}) > 2


def is_sequence_name(name: str) -> bool:
    return bool(_SEQUENCE.fullmatch(name.strip()))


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
