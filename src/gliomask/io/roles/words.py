"""What free text, as typed at a scanner, says about an image."""

import re
import unicodedata

from gliomask.core.anatomy import Sequence

T1, T1C, T2, FLAIR = (frozenset({sequence}) for sequence in Sequence)
T1_KINDS = T1 | T1C
ANY = frozenset(Sequence)
NONE: frozenset[Sequence] = frozenset()
Roles = frozenset[Sequence]


def _words(alternatives: str) -> str:
    """A pattern for these alternatives where no letter touches them."""
    return rf"(?<![a-z])(?:{alternatives})(?![a-z])"


# Scanners drop spaces, so a long word counts wherever it stands, and a short one only on its own.
_NOT_ANATOMY = re.compile(
    r"locali[sz]|scout|survey|reperage|3.?pl|calib|screen.?(?:save|shot)|diff|perf|su[bs]s?tra[ck]|soustr|sottr|"
    r"trace|angio|mask(?!ed)|label|segment|derived|phase|magnitude\d|[cs]i3d|ciss|fiesta|trufi|"
    r"t2w?.?(?:\*|star|ffe|fl2d|me2d)|t2.*(?<![a-z])(?:gre|ffe)|(?:gre|ffe).?t2|(?<!c)ha?emo|cb[vf]|"
    r"adc(?![a-z])|(?<![a-z])adc|maps?(?![a-z])|t[12].?mapping|t1rho|post.?(?:-|minus).?pre|_(?:f|opp?)$|^fat:|"
    + _words(
        "loc|mip|minip|sub|dwi|dti|fa(?! ?[0-9])|swi|swan|asl|dsc|dce|pwi|tof|mra|mrv|bold|fmri|ep2d|pdw?|dir|svs|csi|"
        "seg|segm|pred|prediction|prob|roi|gtv|ct|pet|dt1|ph|pha|real|imag|imaginary|inv[12]|unit1"
    )
)
# A BIDS subject is no subtraction, a double-echo series holds a real T2, and `patient1` names no T1.
_FALSE_FRIENDS = re.compile(
    r"^sub-[a-z\d]+_|(?<![a-z])c(?=t1)|pd(?=.?t2)|(?<=t2.)pd|in.?phase|real.?time|"
    r"(?:patient|subject|visit|point|test|repeat|(?<![a-z])(?:pa?t|set|part))\d+"
)
_T1 = re.compile(r"t1(?:[23]d|(?!\d))|mp.?rage|spgr|bravo|tfe|" + _words("tfl|rage|vibe"))
_T2 = re.compile(r"t2(?:[23]d|(?!\d))")
_FLAIR = re.compile(r"flair|dark.?fluid|da.?fl|tirm|spc.?ir|t2f(?![a-z])|" + _words("fla"))

_AGENT = (
    r"[ck]ontr[a-z]*|cont?|gad[a-z]*|gd|km|mdc|cte|civ|pdc|ce?|iv|inj[a-z]*|enh[a-z]*|dota[a-z]*|"
    r"multihance|prohance|magnevist|omniscan|clariscan|контраст\w*"
)
_NOTHING_TO_DO_WITH_CONTRAST = re.compile(
    r"(?:pra?e|post)[ _.-]*(?:op(?:er[a-z]*)?(?![a-z])|surg|chir|rt(?![a-z])|radi|chemo|tx|treat|t?herap|biops|"
    r"resec|proc|fossa|spectro|scan)|posterior|"
    r"(?:sans|ohne|sin|senza|without|w/?o|no)[ _.-]*(?:fs|fat|sat|mt)|c.?spine"
)
_WITHOUT_CONTRAST = re.compile(
    rf"(?<![a-z])(?:pra?e|w[/_]?o|without|before|non?|un|ohne|vor|sans|avant|sin|senza|sem|s/|zonder|ut[ae]n|uden|"
    rf"bez|без|(?<![a-z\d])-)[ _.-]*(?:(?:{_AGENT})(?![a-z])[ _.-]*)+|"
    r"nati[vf]|non.?contrast|kontrastsiz|prepost|pre(?![a-z])|(?<![a-z])c-(?![a-z\d])|平扫|単純|"
    + _words("w[/_]?o|without|ohne|sans|senza|prae|plain|simple|basale?|blanco|nc")
)
_WITH_CONTRAST = re.compile(
    r"post|gad|\+ *[ck]|c *\+|(?<![a-z])[ck]ontrast|(?:t1w?|ax|sag|cor)(?:ce?|gd|km)(?![a-z])|(?:ce?|gd)t1|造影|增强|"
    + _words(f"{_AGENT}|pg|w/c?|pos")
)
_BOTH = re.compile(r"pre.?post|" + _words(r"w(?:ith)?[ _/&+]*(?:and )?(?:w/?o|without)|w/?o[ _/&+]*(?:and )?w"))


def roles_in_description(description: str) -> Roles:
    """The sequences that the words leave possible."""
    text = _FALSE_FRIENDS.sub("", _plain(description))
    if _NOT_ANATOMY.search(text):
        return NONE
    if _T1.search(text) and not _T2.search(text):
        return t1_kinds_in(description)
    if _FLAIR.search(text):
        return FLAIR
    if _T2.search(text):
        return T2
    return ANY - T1 if t1_kinds_in(description) == T1C else ANY


def t1_kinds_in(description: str) -> Roles:
    """Whether the words say that contrast was given, that it was not, or neither or both."""
    text = _NOTHING_TO_DO_WITH_CONTRAST.sub(" ", _plain(description))
    rest, denied = _WITHOUT_CONTRAST.subn(" ", text)
    given = bool(_WITH_CONTRAST.search(rest))
    if given == bool(denied) or _BOTH.search(text):
        return T1_KINDS
    return T1C if given else T1


def _plain(text: str) -> str:
    """In lower case, without accents or unusual spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))  # noqa: RUF001
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).strip()
