"""Refusing a scan that does not belong with the others: another patient's, or a mirrored one."""

from itertools import combinations

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.case import PreparedCase
from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Volume
from gliomask.prepare.likeness import Likeness, agreement
from gliomask.prepare.resample import resample

MIN_AGREEMENT = 0.085  # With the best of two or more partners; docs/inputs.md has the margins.
MIN_PAIR_AGREEMENT = 0.07  # With the only one.
_SYMMETRIC_AGREEMENT = 0.2  # A brain agrees this well with its own mirror image at most, but for one in twenty.
_MIRROR_GAIN = 1.3
_WAY_OUT = "If you are sure that they do, pass --trust-names"


def check_belonging(case: PreparedCase, names: dict[Sequence, str], registered: bool) -> None:
    """Every scan must be tied to all the others by pairs that agree, and agree better than its mirror image would."""
    if len(case.images) < 2:
        return
    likeness = Likeness(case)
    structures = {sequence: likeness.of(sequence) for sequence in case.images}
    scores = {frozenset(pair): agreement(*map(structures.__getitem__, pair)) for pair in combinations(structures, 2)}
    best = {each: max(score for pair, score in scores.items() if each in pair) for each in structures}
    odd = min(reversed(best), key=best.__getitem__)
    others = [each for each in structures if each is not odd]
    if best[odd] < _SYMMETRIC_AGREEMENT:
        mirrored = likeness.structure(_mirrored(likeness.case, odd, others[0], registered))
        if max(agreement(mirrored, structures[each]) for each in others) > max(_MIRROR_GAIN * best[odd], MIN_AGREEMENT):
            raise GliomaskError(
                f"{names[odd]}: has left and right the other way round than {_listed(names, others)}; mend its header"
            )
    least, group = MIN_AGREEMENT if len(structures) > 2 else MIN_PAIR_AGREEMENT, {odd}
    for _ in others:
        group = group.union(*(pair for pair, score in scores.items() if score >= least and pair & group))
    if apart := [each for each in structures if each not in group]:
        raise GliomaskError(
            f"{_listed(names, sorted(group))} and {_listed(names, apart)} do not show the same head, even after "
            f"registration; are they of one patient? {_WAY_OUT}"
        )


def _mirrored(case: PreparedCase, sequence: Sequence, partner: Sequence, register_it: bool) -> np.ndarray:
    """A scan with left and right exchanged, on the case's grid."""
    if not register_it:
        return case.images[sequence][..., ::-1]
    from gliomask.prepare.registration import Pyramid, register

    fixed, moving = (
        Volume(np.where(case.brain, case.images[each] - case.images[each][case.brain].min(), 0), case.affine)
        for each in (partner, sequence)
    )
    try:
        move = register(Pyramid(fixed), Pyramid(Volume(moving.voxels[..., ::-1], case.affine)))
    except GliomaskError:
        move = np.eye(4)
    return resample(Volume(moving.voxels[..., ::-1], move @ case.affine), case.grid)


def _listed(names: dict[Sequence, str], sequences: list[Sequence]) -> str:
    return ", ".join(names[each] for each in sequences)
