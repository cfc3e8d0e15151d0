"""Deciding which scan is which sequence, from names and headers first and the images where those leave a doubt."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from gliomask.core.anatomy import Sequence, listing
from gliomask.core.case import Candidate, Case, Scan
from gliomask.core.errors import GliomaskError, some
from gliomask.core.grouping import grouped
from gliomask.prepare.classifier import SURE_ODDS, Looks

MAX_LOOKS = 12  # More unexplained images than this are not one examination's sequences.
SPARE_ODDS = 10.0  # How many times likelier a further image is a missing sequence than a second of one that is there.
MIN_SEQUENCE_PROBABILITY = 0.5  # Below it, an image that nothing else explains is a map or the like, and is left out.
_WAY_OUT = "name the right one with {}, or edit the table of cases that --dry-run prints"


class _Reading(NamedTuple):
    """One way to give each doubtful image a role."""

    likelihood: float
    spares: int
    roles: tuple[Sequence, ...]


def assign_roles(case: Case, look: Callable[[Candidate], Looks]) -> dict[Sequence, Candidate]:
    """One scan for each sequence that is present. `look` reads a scan and asks the classifier about it."""
    if case.problem:
        raise GliomaskError(case.problem)
    possible = [candidate for candidate in case.candidates if candidate.roles]
    chosen: dict[Sequence, Candidate] = {}
    for sequence in Sequence:
        if named := [candidate for candidate in possible if candidate.roles == {sequence}]:
            chosen[sequence] = _only(named, sequence)
    # Nothing is called missing while some image could be it.
    doubtful = [candidate for candidate in possible if len(candidate.roles) > 1 and candidate.roles - chosen.keys()]
    if len(doubtful) > MAX_LOOKS:
        raise GliomaskError(
            f"{len(doubtful)} scans have names that do not tell their sequence; list them in a CSV of cases"
        )
    looks = {candidate: look(candidate) for candidate in doubtful}
    others = {each for each in doubtful if len(each.roles) > 2 and sum(looks[each].values()) < MIN_SEQUENCE_PROBABILITY}
    chosen |= _by_looks({each: looks[each] for each in doubtful if each not in others}, set(chosen))
    if not chosen:
        reasons = {each: "it looks like none of them" if each in others else each.reason for each in case.candidates}
        seen = some([f"{candidate.scan.name}: {reason}" for candidate, reason in reasons.items()], MAX_LOOKS)
        raise GliomaskError(f"no scan is a T1, T1c, T2 or FLAIR of the head ({seen})")
    return {sequence: chosen[sequence] for sequence in Sequence if sequence in chosen}


def _only(candidates: list[Candidate], sequence: Sequence) -> Candidate:
    """The best of some scans of one sequence. Of exact copies, any will do."""
    first, *others = [each for each in candidates if not each.beaten_by(candidates)] or candidates
    if not all(_is_copy(first.scan, other.scan) for other in others):
        names = ", ".join(candidate.scan.name for candidate in (first, *others))
        raise GliomaskError(
            f"{1 + len(others)} scans look like {sequence.label} ({names}); {_WAY_OUT.format(f'--{sequence}')}"
        )
    return first


def _is_copy(first: Scan, second: Scan) -> bool:
    try:
        one, other = first.read(), second.read()
    except GliomaskError:
        return False
    return one.grid.matches(other.grid) and np.array_equal(one.voxels, other.voxels)


def _by_looks(looks: dict[Candidate, Looks], named: set[Sequence]) -> dict[Sequence, Candidate]:
    """Fill the roles that no name claimed. An image that looks like a role taken by name is a spare, and unused."""
    best, *rest = sorted(_readings(looks, named), reverse=True)
    for rival in rest:
        close = best.likelihood < SURE_ODDS * rival.likelihood and rival.spares == best.spares
        unsure = {
            candidate: {role, other}
            for candidate, role, other in zip(looks, best.roles, rival.roles, strict=True)
            if role != other and not {role, other} <= named
        }
        if close and unsure:
            raise _cannot_tell(unsure)
    explained = grouped(zip(looks, best.roles, strict=True), lambda pair: pair[1])
    chosen = {role: _only([each for each, _ in pairs], role) for role, pairs in explained.items() if role not in named}
    return {
        role: replace(each, reason=f"{each.reason}; the image looks like {role.label}") for role, each in chosen.items()
    }


def _readings(looks: dict[Candidate, Looks], named: set[Sequence]) -> Iterator[_Reading]:
    options = [sorted(candidate.roles, key=lambda role: -each[role])[:2] for candidate, each in looks.items()]
    for roles in product(*options):
        spares = len(roles) - len(set(roles) - named)
        likelihood = math.prod(each[role] for each, role in zip(looks.values(), roles, strict=True))
        yield _Reading(likelihood / SPARE_ODDS**spares, spares, roles)


def _cannot_tell(unsure: dict[Candidate, set[Sequence]]) -> GliomaskError:
    options = set().union(*unsure.values())
    return GliomaskError(
        f"cannot tell whether {' and '.join(candidate.scan.name for candidate in unsure)} "
        f"{'is' if len(unsure) == 1 else 'are'} {listing(options, ' or ')}; "
        + _WAY_OUT.format(" or ".join(f"--{role}" for role in Sequence if role in options))
    )
