import shutil

import numpy as np
import pytest
import torch
from support import SMALL, as_options, rows_of

import gliomask
from gliomask import GliomaskError
from gliomask.phantom import make_phantom
from gliomask.training.data.cache import LoadedCase
from gliomask.training.learning.cluster import Cluster
from gliomask.training.learning.step import Step
from gliomask.training.parts import build_loss, build_network, members_of
from gliomask.training.samples.chance import Chance
from gliomask.training.samples.sampling import Patches

T1, T1C, T2, FLAIR = range(4)
ALONE = {"augmentation": False, "tiling.locate": False, "sampling": {"coarse_share": 0.0, "tumour_share": 1.0}}


def made_case(present=(T1, T1C, T2, FLAIR)):
    """Noise, with a tumour on the right whose middle enhances."""
    depth, has = np.ones((40, 40, 41), np.uint8), np.isin(range(4), present)
    depth[8:32, 8:32, 23:39], depth[14:26, 14:26, 26:36] = 2, 4
    images = np.random.default_rng(0).normal(0, 0.1, (4, *depth.shape)) - 0.3
    images[FLAIR] += 3 * (depth > 1)
    images[T1C] += 3 * (depth == 4)
    return LoadedCase(torch.tensor(images * has[:, None, None, None]).half(), depth, has)


def batch(case, **changes):
    recipe = gliomask.load_recipe("default", ALONE | {"sampling.patch": [32, 32, 32], "input.spacing_mm": 4} | changes)
    return Patches(recipe, *members_of(recipe)).batch([(case, 0)] * 24, Chance(0, 0, 0, torch.device("cpu")))


def test_a_mirrored_case_has_the_healthier_side_twice_and_is_z_scored_anew():
    case = made_case()
    before, twin = case.images.clone(), case.mirrored()
    assert twin.host_depth.max() == 1
    assert torch.equal(twin.images, twin.images.flip(-1))
    assert np.allclose(twin.images.float().mean((1, 2, 3)), 0, atol=0.1)
    assert np.allclose(twin.images.float().std((1, 2, 3)), 1, atol=0.1)
    assert torch.equal(case.images, before)


def test_enhancement_and_its_label_are_removed_together():
    images, masks = batch(made_case(), **{"augmentation.patchy_share": 1.0})
    core = masks[:, 1] > 0.99
    still, gone = core & (masks[:, 2] > 0.99), core & (masks[:, 2] < 0.01)
    assert min(still.sum(), gone.sum()) > 500
    assert images[:, T1C][still].min() > 0.8 > images[:, T1C][gone].max()


def test_a_plain_sample_holds_the_cases_own_voxels():
    case = made_case()
    settings = {"plain_share": 1.0, "flip": True, "rotation_rad": 0.3, "gamma": 0.3, "noise": 0.3}
    images, masks = batch(case, augmentation=settings)
    assert (masks - masks.round()).abs().max() < 1e-4
    # Interpolating would lower the spread of the noise, and any change of intensity would raise it.
    assert images[:, T1][images[:, T1].abs() > 1e-3].std() == pytest.approx(0.1, abs=0.002)


def test_nothing_is_labelled_enhancing_without_t1c():
    images, masks = batch(made_case(), augmentation={"dropout_share": 1.0, "dropout_chance": 0.5})
    without = ~images[:, T1C].flatten(1).any(1)
    assert masks[without, 1].any() and masks[~without, 2].any()
    assert not masks[without, 2].any()


def test_a_missing_sequence_stays_blank_and_the_only_one_is_never_dropped():
    images, _ = batch(made_case([T1]), augmentation={"dropout_share": 1.0, "dropout_chance": 0.9, "shift": 0.5})
    assert images[:, T1].flatten(1).any(1).all()
    assert not images[:, T1C:].any()


@pytest.fixture
def healthy(tmp_path):
    folder = make_phantom(9, 4.0).save(tmp_path / "healthy" / "h1")
    for path in set(folder.iterdir()) - {folder / "h1-t1n.nii.gz"}:
        path.unlink()
    return folder.parent


def test_healthy_cases_are_trained_on_but_not_split_or_scored(cli, cohort, healthy, tmp_path):
    options = as_options(
        SMALL["default"] | {"budget.steps": 8, "sampling.per_healthy": 64, "validation.fraction": 0.25}
    )
    assert cli("train", cohort, "--healthy", healthy, "-o", tmp_path / "run", *options).status == 0
    assert [row["case"] for row in rows_of(tmp_path / "run" / "split.csv") if row["case"] == "h1"] == []
    card = gliomask.Segmenter(tmp_path / "run").card
    assert card.provenance.training["volume"]["epochs"] == round(8 * 4 / (3 * 16 + 64), 2)
    assert "other cases" in cli("train", cohort, "-o", tmp_path / "run", *options).err


def test_the_recipe_sets_how_fast_batch_norms_forget():
    recipe = gliomask.load_recipe("default", SMALL["default"] | {"optimiser.norm_momentum": 0.02})
    network = build_network(recipe, *members_of(recipe))
    Step(network, build_loss(recipe), recipe, Cluster(torch.device("cpu")), capture=False)
    assert {layer.momentum for layer in network.modules() if isinstance(layer, torch.nn.BatchNorm3d)} == {0.02}


def test_a_labelled_case_cannot_be_healthy_too(cohort, healthy, tmp_path):
    data = shutil.copytree(cohort, tmp_path / "data")
    with pytest.raises(GliomaskError, match="case c1: is among both"):
        gliomask.train(data, tmp_path / "run", healthy=data / "c1")
    with pytest.raises(GliomaskError, match="method patches, not tiles"):
        gliomask.train(data, tmp_path / "run", "aresunet", healthy=healthy)
