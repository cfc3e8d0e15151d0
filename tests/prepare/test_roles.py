from dataclasses import dataclass

import numpy as np
import pytest

from gliomask import GliomaskError, Sequence
from gliomask.core.case import Candidate, Case
from gliomask.core.quality import Quality
from gliomask.core.volume import Grid
from gliomask.io.roles.words import ANY, T1_KINDS, T1C
from gliomask.prepare.roles import assign_roles


@dataclass(frozen=True)
class Seen:
    """A scan with the probabilities that a classifier gives it."""

    name: str
    looks: tuple


def assigned(*scans):
    candidates = [
        Candidate(Seen(str(index), looks), roles, "", quality=Quality(Grid((200,) * 3, np.diag([1, 1, mm, 1]))))
        for index, (roles, looks, mm) in enumerate(scans)
    ]
    chosen = assign_roles(Case("c", tuple(candidates)), lambda each: dict(zip(Sequence, each.scan.looks, strict=True)))
    return {role: int(each.scan.name) for role, each in chosen.items()}


PLAIN, ENHANCED, FAINT = (0.98, 0.02, 0.001, 0.001), (0.02, 0.98, 0.001, 0.001), (0.4, 0.6, 0.001, 0.001)


def test_a_second_t1c_is_a_spare_and_no_t1():
    assert assigned((T1C, ENHANCED, 1), (T1_KINDS, ENHANCED, 1)) == {"t1c": 0}


def test_a_faint_t1c_is_told_from_a_t1_that_has_less():
    assert assigned((T1_KINDS, FAINT, 1), (T1_KINDS, PLAIN, 1)) == {"t1": 1, "t1c": 0}


def test_of_two_images_that_look_alike_the_finer_is_used():
    assert assigned((T1C, ENHANCED, 1), (T1_KINDS, PLAIN, 5), (T1_KINDS, PLAIN, 1)) == {"t1": 2, "t1c": 0}


def test_an_unexplained_image_that_looks_like_no_sequence_is_left_out():
    assert assigned((T1C, ENHANCED, 1), (ANY, (0.001, 0.001, 0.2, 0.001), 1)) == {"t1c": 0}


def test_a_doubt_stops_the_case():
    with pytest.raises(GliomaskError, match="cannot tell whether 0 is T1 or T1c"):
        assigned((T1_KINDS, FAINT, 1))
