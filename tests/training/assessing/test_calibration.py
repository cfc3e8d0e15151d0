import numpy as np
import pytest
from msgspec.structs import replace

import gliomask
from gliomask.models.card import CleanUp, Subset
from gliomask.models.uncertainty import Doubt
from gliomask.training.assessing import clean_ups
from gliomask.training.assessing.calibration import Trial, calibrated_subsets, thick_review_factor

FULL = "t1+t1c+t2+flair"


def trials(subset, error_ml, dice, thick=False):
    errors = np.linspace(0, error_ml, 40)
    return [Trial(subset, "whole", dice, Doubt(50, 50, 47, 10), 50 + each, thick, not thick) for each in errors]


def test_thick_scans_widen_their_own_subset_and_lend_that_to_the_others():
    subsets = dict.fromkeys((FULL, "flair", "t1"), Subset(("whole",)))
    card = replace(gliomask.bundled_models()["default"], subsets=subsets)
    tried = (
        trials(FULL, 4, 0.9) + trials("flair", 5, 0.85) + trials("flair", 15, 0.7, thick=True) + trials("t1", 30, 0.4)
    )
    found = calibrated_subsets(card, tried)
    for name in (FULL, "flair"):
        widening = found[name].thick_interval_factors["whole"] / found[name].interval_factors["whole"]
        assert widening == pytest.approx(3, rel=0.01)
    assert (found["flair"].dice, found["flair"].regions, found["t1"].regions) == ({"whole": 0.85}, ("whole",), ())
    assert thick_review_factor(tried) == pytest.approx(2, rel=0.01)


def test_of_equal_clean_ups_the_gentlest_is_chosen():
    equal = [np.zeros(len(family)) for family in (clean_ups.LESIONS, *clean_ups.INNER)]
    assert clean_ups.best_clean_up(CleanUp(250, 0.9, 100, 50, 0.7), [equal]) == CleanUp()
