"""Deciding which scan is which sequence, from names and headers first and the images where those leave a doubt."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import product

from gliomask.core.anatomy import Sequence, listing
from gliomask.core.case import Candidate, Case
from gliomask.core.errors import GliomaskError
from gliomask.prepare.classifier import ALARM_ODDS, SURE_ODDS, Looks

MAX_LOOKS = 12  # More unexplained images than this are not one examination's sequences.
_WAY_OUT = "name the right one with {}, or edit the table of cases that --dry-run prints"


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
    if doubtful:
        chosen |= _by_looks(doubtful, chosen, look)
    if not chosen:
        seen = "; ".join(f"{candidate.scan.name}: {candidate.reason}" for candidate in case.candidates)
        raise GliomaskError(f"no scan is a T1, T1c, T2 or FLAIR of the head ({seen})")
    return {sequence: chosen[sequence] for sequence in Sequence if sequence in chosen}


def _only(candidates: list[Candidate], sequence: Sequence) -> Candidate:
    if len(candidates) > 1:
        names = ", ".join(candidate.scan.name for candidate in candidates)
        raise GliomaskError(
            f"{len(candidates)} scans look like {sequence.label} ({names}); {_WAY_OUT.format(f'--{sequence}')}"
        )
    return candidates[0]


def _by_looks(
    doubtful: list[Candidate], named: dict[Sequence, Candidate], look: Callable[[Candidate], Looks]
) -> dict[Sequence, Candidate]:
    """Fill the roles that no name claimed. An image that looks like a role taken by name is a spare, and unused."""
    looks = [look(candidate) for candidate in doubtful]
    readings = sorted(_readings(doubtful, looks, set(named)), reverse=True)
    (best, roles), *rest = readings

    def taken(reading: tuple[Sequence, ...]) -> list[Sequence | None]:
        return [None if role in named else role for role in reading]

    rival = next(
        (reading for odds, reading in rest if best < SURE_ODDS * odds and taken(reading) != taken(roles)), None
    )
    if rival:
        unsure = [index for index, role in enumerate(roles) if role != rival[index]]
        options = {each for index in unsure for each in (roles[index], rival[index])}
        raise GliomaskError(
            f"cannot tell whether {' and '.join(doubtful[index].scan.name for index in unsure)} "
            f"{'is' if len(unsure) == 1 else 'are'} {listing(options, ' or ')}; "
            + _WAY_OUT.format(" or ".join(f"--{role}" for role in Sequence if role in options))
        )
    explained = [
        (role, replace(candidate, reason=f"{candidate.reason}; the image looks like {role.label}"))
        for candidate, role in zip(doubtful, roles, strict=True)
    ]
    return {
        sequence: _only([candidate for role, candidate in explained if role is sequence], sequence)
        for sequence in set(roles) - named.keys()
    }


def _readings(
    doubtful: list[Candidate], looks: list[Looks], named: set[Sequence]
) -> list[tuple[float, tuple[Sequence, ...]]]:
    """Each way to read the images, with its likelihood. A protocol seldom holds one sequence twice."""
    options = [
        sorted(candidate.roles, key=lambda role: -each[role])[:2]
        for candidate, each in zip(doubtful, looks, strict=True)
    ]
    return [
        (
            math.prod(each[role] for each, role in zip(looks, reading, strict=True))
            / ALARM_ODDS ** (len(reading) - len(set(reading) - named)),
            reading,
        )
        for reading in product(*options)
    ]
