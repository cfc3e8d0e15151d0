"""A small second network that says where the first is to look."""

import numpy as np
import pytest
from msgspec.structs import replace
from safetensors.numpy import load_file
from support import SMALL, dice, voxels_of

import gliomask
from gliomask import GliomaskError
from gliomask.models.card import read_card

SCOUT = {"arguments": {"widths": [8, 8], "blocks": [1, 1]}, "patch": [16, 16, 16], "budget": {"steps": 60}}
SCOUTED = SMALL["default"] | {"tiling.locate": True, "scout": SCOUT}


@pytest.fixture(scope="module")
def scouted(cohort, tmp_path_factory):
    settings = SCOUTED | {"validation": {"checks": 1, "fraction": 0.25}}
    return gliomask.train(cohort, tmp_path_factory.mktemp("scouted"), overrides=settings, device="cpu")


def test_a_scout_is_trained_beside_its_model_and_leads_it_to_the_tumour(scouted, cohort):
    card, result = read_card(scouted), gliomask.segment(cohort / "c1", model=scouted, trust_names=True)
    assert (card.scout.spacing_mm, card.provenance.training["scout"]["steps"]) == (8, 60)
    assert dice(result.labels, voxels_of(cohort / "c1" / "c1-seg.nii.gz")) > 0.7


def test_fine_tuning_goes_on_from_the_scout_or_leaves_it_behind(scouted, cohort, tmp_path):
    brief = SMALL["default"] | {"network.start_from": str(scouted), "budget.steps": 1}
    still = {"tiling.locate": True, "scout": SCOUT | {"budget": {"steps": 1}, "rate": 0.0}}
    kept = gliomask.train(cohort, tmp_path / "kept", overrides=brief | still, device="cpu")
    before, after = (load_file(each / "scout.safetensors")["head.weight"] for each in (scouted, kept))
    assert np.array_equal(before, after)
    without = gliomask.train(cohort, tmp_path / "without", overrides=brief, device="cpu")
    assert (read_card(without).scout, list(without.glob("scout*"))) == (None, [])


def test_an_ensemble_keeps_the_scout(scouted, cohort, tmp_path):
    pair = gliomask.ensemble([scouted, scouted], tmp_path / "pair")
    alone, together = (gliomask.segment(cohort / "c1", model=each, trust_names=True) for each in (scouted, pair))
    assert read_card(pair).scout == read_card(scouted).scout
    assert np.array_equal(together.labels, alone.labels)


def test_a_scout_that_would_not_be_asked_or_would_not_fit_is_refused(scouted):
    with pytest.raises(GliomaskError, match=r"a scout needs tiling\.locate"):
        gliomask.load_recipe("default", SCOUTED | {"tiling.locate": False})
    card = read_card(scouted)
    with pytest.raises(GliomaskError, match="2 times the members' voxel size"):
        replace(card, scout=replace(card.scout, spacing_mm=3.0))
