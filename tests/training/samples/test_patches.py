import shutil
from dataclasses import replace

import msgspec
import numpy as np
import pytest
import torch
from support import SMALL, as_options, rows_of

import gliomask
from gliomask import GliomaskError
from gliomask.core.box import Box
from gliomask.core.components import connected_components
from gliomask.core.label_set import BRATS, WITH_CAVITY
from gliomask.phantom import make_phantom
from gliomask.training.data.codes import Codes
from gliomask.training.data.loaded import LoadedCase
from gliomask.training.learning.cluster import Cluster
from gliomask.training.learning.losses import UNKNOWN, DiceBce
from gliomask.training.learning.step import Step
from gliomask.training.parts import build_loss, build_network, members_of
from gliomask.training.recipes.recipe import Augmentation
from gliomask.training.samples.chance import Chance
from gliomask.training.samples.lesions import resect
from gliomask.training.samples.patch import Patch
from gliomask.training.samples.patches import Patches

T1, T1C, T2, FLAIR = range(4)
ALONE = {"tiling.locate": False, "sampling": {"coarse_share": 0.0, "tumour_share": 1.0}}


def made_case(present=(T1, T1C, T2, FLAIR), unlabelled=()):
    """Noise, with a tumour on the right whose middle enhances."""
    codes, has = np.ones((40, 40, 41), np.uint8), np.isin(range(4), present)
    codes[8:32, 8:32, 23:39], codes[14:26, 14:26, 26:36] = 2, 4
    images = np.random.default_rng(0).normal(0, 0.1, (4, *codes.shape)) - 0.3
    images[FLAIR] += 3 * (codes > 1)
    images[T1C] += 3 * (codes == 4)
    return LoadedCase(torch.tensor(images * has[:, None, None, None]).half(), codes, has, Codes(BRATS), unlabelled)


def batch(case, spacing_mm=4.0, **changes):
    """24 patches, with no change but these."""
    recipe = gliomask.load_recipe("default", ALONE | {"sampling.patch": [32, 32, 32], "input.spacing_mm": spacing_mm})
    recipe = msgspec.structs.replace(recipe, augmentation=Augmentation(**changes))
    return Patches(recipe, *members_of(recipe)).batch([(case, 0)] * 24, Chance(0, 0, 0, torch.device("cpu")))


def test_a_small_batch_has_more_patches_in_the_size_of_the_least_window():
    recipe = gliomask.load_recipe("default", {"tiling.window": [16, 16, 16], "sampling.small_share": 1.0})
    images, masks = Patches(recipe, *members_of(recipe)).batch(
        [(made_case(), 0)] * 2, Chance(0, 0, 0, torch.device("cpu"))
    )
    assert (images.shape, masks.shape) == ((6, 4, 16, 16, 16), (6, 3, 16, 16, 16))


def test_a_mirrored_case_has_the_healthier_side_twice_and_is_z_scored_anew():
    case = made_case()
    before, twin = case.images.clone(), case.mirrored()
    assert twin.host_codes.max() == 1
    assert torch.equal(twin.images, twin.images.flip(-1))
    assert np.allclose(twin.images.float().mean((1, 2, 3)), 0, atol=0.1)
    assert np.allclose(twin.images.float().std((1, 2, 3)), 1, atol=0.1)
    assert torch.equal(case.images, before)


def test_enhancement_and_its_label_are_removed_together():
    images, masks = batch(made_case(), patchy_share=1.0)
    core = masks[:, 1] > 0.99
    still, gone = core & (masks[:, 2] > 0.99), core & (masks[:, 2] < 0.01)
    assert min(still.sum(), gone.sum()) > 500
    assert images[:, T1C][still].min() > 0.8 > images[:, T1C][gone].max()


def test_a_plain_sample_holds_the_cases_own_voxels():
    case = made_case()
    settings = {"plain_share": 1.0, "flip": True, "rotation_rad": 0.3, "gamma": 0.3, "noise": 0.3}
    images, masks = batch(case, **settings)
    assert (masks - masks.round()).abs().max() < 1e-4
    # Interpolating would lower the spread of the noise, and any change of intensity would raise it.
    assert images[:, T1][images[:, T1].abs() > 1e-3].std() == pytest.approx(0.1, abs=0.002)


def test_nothing_is_labelled_enhancing_without_t1c():
    images, masks = batch(made_case(), dropout_share=1.0, dropout_chance=0.5)
    without = ~images[:, T1C].flatten(1).any(1)
    assert masks[without, 1].any() and masks[~without, 2].any()
    assert not masks[without, 2].any()


def test_a_missing_sequence_stays_blank_and_the_only_one_is_never_dropped():
    images, _ = batch(made_case([T1]), dropout_share=1.0, dropout_chance=0.9, shift=0.5)
    assert images[:, T1].flatten(1).any(1).all()
    assert not images[:, T1C:].any()


def test_a_label_of_the_whole_tumour_alone_says_nothing_of_its_core():
    _, masks = batch(made_case(unlabelled=("core", "enhancing")), plain_share=1.0)
    whole, inner = masks[:, 0] > 0.5, masks[:, 1:].movedim(1, 0)
    assert (inner[:, whole] == UNKNOWN).all()
    assert set(inner[:, ~whole].unique().tolist()) == {UNKNOWN, 0}


def test_a_label_of_enhancement_alone_says_only_that_it_is_tumour():
    _, masks = batch(made_case(unlabelled=("whole", "core")), plain_share=1.0)
    enhancing = masks[:, 2] > 0.5
    assert (masks[:, 0][enhancing] == 1).all() and (masks[:, 0][~enhancing] == UNKNOWN).all()


def test_nothing_is_learnt_where_the_target_is_unknown():
    logits, target = torch.randn(2, 3, 8, 8, 8, requires_grad=True), torch.rand(2, 3, 8, 8, 8).round()
    target[:, 1:, :4] = UNKNOWN
    DiceBce()(logits, target).backward()
    assert torch.equal(logits.grad == 0, target == UNKNOWN)


def test_a_small_lesion_counts_for_more_beside_a_large_one():
    target = torch.zeros(1, 3, 64, 64, 64)
    target[0, 0, 2:8, 2:8, 2:8], target[0, 0, 32:, 32:, 32:] = 1, 1
    logits = torch.full_like(target, -5.0, requires_grad=True)
    DiceBce(small_lesions=0.02)(logits, target).backward()
    assert logits.grad[0, 0, 4, 4, 4] < 10 * logits.grad[0, 0, 48, 48, 48] < 0


def test_weighing_small_lesions_moves_no_outline():
    target = torch.zeros(1, 3, 96, 96, 96)
    target[0, 0, 2:8, 2:8, 2:8], target[0, 0, 63:, 63:, 63:] = 1, 1
    logits = torch.zeros_like(target, requires_grad=True)
    added = torch.autograd.grad(DiceBce(small_lesions=1)(logits, target) - DiceBce()(logits, target), logits)[0].numpy()
    assert added[0, 0, 4, 4, 7] == pytest.approx(-added[0, 0, 4, 4, 8], rel=1e-3)
    assert np.abs(added[0, 0, 60:, 60:, 60:]).max() < 1e-3 * added[0, 0, 4, 4, 8]


def test_a_partly_labelled_case_keeps_a_sequence_that_shows_its_label():
    case = made_case([T1, T1C, FLAIR], ("core", "enhancing"))
    images, _ = batch(case, dropout_share=1.0, dropout_chance=0.6)
    assert images[:, FLAIR].flatten(1).any(1).all()
    assert not images[:, T1].flatten(1).any(1).all()


@pytest.mark.parametrize("change", ["lesion_share", "graft_share"])
def test_drawn_tumour_looks_like_the_cases_own_and_is_labelled(change):
    images, masks = batch(made_case(), **{change: 1.0}, spacing_mm=1.0)
    assert max(connected_components(each[0].numpy() > 0.5).count for each in masks) > 1
    assert images[:, FLAIR][masks[:, 0] > 0.99].min() > 1 > images[:, FLAIR][masks[:, 0] < 0.01].max()


def test_plaques_are_bright_and_unlabelled():
    images, masks = batch(made_case(), plaque_share=1.0, spacing_mm=1.0)
    assert images[:, FLAIR][masks[:, 0] < 0.01].max() > 1


def test_a_cavity_without_a_t1_is_lined_with_enhancing_tumour_and_never_with_blood():
    case, grown = made_case(), []
    for step in range(6):
        patch = Patch.cut(case, Box.whole(case.host_codes.shape), 1.0)
        before = patch.mask("enhancing") > 0.5
        resect(patch, ("", "t1c", "", ""), Chance(0, step, 0, torch.device("cpu")))
        assert (patch.mask("enhancing")[patch.images[T1C] > 2.3] > 0.5).all()
        grown.append(bool(((patch.mask("enhancing") > 0.5) & ~before).any()))
    assert any(grown)


def test_some_cavities_leave_nothing_of_the_core():
    codes = made_case().host_codes
    codes[10:30, 10:30, 24:38] = 4
    case, left = replace(made_case(), host_codes=codes), []
    for step in range(6):
        patch = Patch.cut(case, Box.whole(codes.shape), 1.0)
        resect(patch, tuple(gliomask.Sequence), Chance(0, step, 0, torch.device("cpu")))
        left.append(int((patch.mask("core") > 0.5).sum()))
    assert min(left) == 0 < max(left)


@pytest.mark.parametrize("label_set", [BRATS, WITH_CAVITY])
def test_a_cavity_is_in_no_region(label_set):
    codes = made_case().host_codes
    tissues = np.select([codes == 2, codes == 4], [2, 3]).astype(np.uint8)
    coding = Codes(label_set)
    case = replace(made_case(), host_codes=coding.encode(codes > 0, tissues), coding=coding)
    patch = Patch.cut(case, Box.whole(codes.shape), 1.0)
    before = patch.mask("whole").sum()
    for step in range(4):
        resect(patch, tuple(gliomask.Sequence), Chance(0, step, 0, torch.device("cpu")))
    images, after = patch.images[None], patch.structures[None]
    assert after[:, 0].sum() < 0.8 * before
    assert images[:, FLAIR][after[:, 0] > 0.99].min() > 2
    assert label_set is BRATS or (after[:, 3].any() and (after[:, 0] + after[:, 3]).max() < 1.001)


def test_thick_slices_blur_every_sequence_and_leave_the_labels():
    images, masks = batch(made_case(), plain_share=1.0, thick_share=1.0, spacing_mm=1.0)
    assert images[:, T1][images[:, T1].abs() > 0.1].std() < 0.06
    assert torch.equal(masks, masks.round())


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


def test_frozen_norms_keep_their_statistics_while_the_weights_learn():
    recipe = gliomask.load_recipe("default", SMALL["default"])
    network = build_network(recipe, *members_of(recipe))
    before = {name: tensor.clone() for name, tensor in network.state_dict().items()}
    step = Step(network, build_loss(recipe), recipe, Cluster(torch.device("cpu")), capture=False)
    step.freeze_norms()
    step(torch.randn(1, 4, 32, 32, 32), torch.ones(1, 3, 32, 32, 32), 0.01)
    changed = {name for name, tensor in network.state_dict().items() if not torch.equal(tensor, before[name])}
    assert "head.weight" in changed
    assert not any("running" in name for name in changed)


def test_a_labelled_case_cannot_be_healthy_too(cohort, healthy, tmp_path):
    data = shutil.copytree(cohort, tmp_path / "data")
    with pytest.raises(GliomaskError, match="case c1: is among both"):
        gliomask.train(data, tmp_path / "run", healthy=data / "c1")
    with pytest.raises(GliomaskError, match="method patches, not tiles"):
        gliomask.train(data, tmp_path / "run", "aresunet", healthy=healthy)
