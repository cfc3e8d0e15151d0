"""The two published methods, against their specification."""

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file
from support import SMALL, dice

import gliomask
from gliomask import GliomaskError, Sequence
from gliomask.core.case import PreparedCase
from gliomask.models.model import Model
from gliomask.models.normalise import zscore_tiles
from gliomask.models.prediction import predict, predict_member
from gliomask.models.slices import predict_slices
from gliomask.models.tiles import tile_offsets
from gliomask.networks.aresunet3d import Head
from gliomask.networks.catalogue import ARCHITECTURES
from gliomask.networks.munet import Fusion
from gliomask.phantom import make_phantom
from gliomask.training.data.cache import CachedCase
from gliomask.training.learning.losses import GdlWce, generalised_dice
from gliomask.training.learning.optimisers import scheduled_rate
from gliomask.training.parts import build_network, members_of
from gliomask.training.samples.slices import Slices


@pytest.mark.parametrize(
    ("recipe", "overrides", "counts"),
    [
        ("aresunet", {}, [7_375_968]),
        ("aresunet", {"network.arguments.width": 16}, [464_187]),
        ("resunet", {}, [7_276_932]),
        ("unet", {}, [7_700_932]),
        ("munet", {}, [80_907_140] * 3 + [1_338_116]),
        ("munet", {"network.arguments.units": [3, 4, 6, 3]}, [61_915_012] * 3 + [1_338_116]),
        ("munet-single-level", {}, [80_021_124] * 3 + [1_338_116]),
    ],
)
def test_parameter_counts(recipe, overrides, counts):
    with torch.device("meta"):
        members = members_of(gliomask.load_recipe(recipe, overrides))
        networks = [ARCHITECTURES[each.architecture](len(each.channels), 4, **each.arguments) for each in members]
    assert [sum(each.numel() for each in network.parameters()) for network in networks] == counts


def test_loss_values():
    logits, target = torch.zeros(1, 4, 2, 2), torch.tensor([[[0, 0], [1, 3]]])
    assert generalised_dice(logits, target).item() == pytest.approx(0.7826, abs=1e-4)
    assert GdlWce()(logits, target).item() == pytest.approx(0.7826 + 3.8123, abs=2e-4)


@pytest.mark.parametrize(
    ("recipe", "step", "rate"),
    [("aresunet", 0, 0.085 / 50), ("aresunet", 500, 0.085 * 0.5**0.9), ("munet", 0, 1e-3), ("munet", 999, 1e-5)],
)
def test_schedules(recipe, step, rate):
    assert scheduled_rate(gliomask.load_recipe(recipe).optimiser, step / 1000, (step + 1) / 1000) == pytest.approx(rate)


def test_tiles_are_evenly_spaced():
    assert [tile_offsets(length, 128) for length in (128, 152, 192, 240)] == [[0], [0, 24], [0, 64], [0, 56, 112]]


@pytest.mark.parametrize("library", [np.asarray, torch.tensor])
def test_each_tile_is_z_scored_alone_and_a_flat_one_is_zero(library):
    tiles = np.random.default_rng(0).normal(5, 3, (2, 2, 8, 8))
    tiles[1, 1] = 7
    scored = np.asarray(zscore_tiles(library(tiles)))
    assert scored.mean((2, 3)) == pytest.approx(np.zeros((2, 2)))
    assert scored.std((2, 3)) == pytest.approx(np.array([[1, 1], [1, 0]]))


@pytest.mark.parametrize(("index", "shape"), [(0, (224, 224)), (1, (160, 224)), (2, (160, 224))])
def test_each_view_is_restacked_where_it_came_from(index, shape):
    member = members_of(gliomask.load_recipe("munet"))[index]
    images = {name: np.random.default_rng(seed).random((20, 30, 26)) for seed, name in enumerate(Sequence)}

    def identity(slices):
        assert slices.shape[2:] == shape
        return slices

    model = Model(gliomask.bundled_models()["aresunet"], {member.name: identity})
    prediction = predict_member(model, member, PreparedCase(images, np.ones((20, 30, 26), bool), np.eye(4)))
    restacked = prediction.moved_to(type(prediction.box).whole((20, 30, 26))).probabilities
    assert np.allclose(restacked, [image / image.max() for image in images.values()])


def echoed(recipe, overrides, tumour):
    """What locating gives with a network that repeats its input, and the share of the pixels that it was shown."""
    member, shown = members_of(gliomask.load_recipe(recipe, overrides))[0], []

    def identity(slices):
        shown.append(slices[:, 0].size)
        return slices

    images = np.stack([~tumour, 0 * tumour, tumour, 0 * tumour]).astype(np.float32)
    found = predict_slices(images, np.ones(tumour.shape, bool), member, identity, locate=True)
    assert np.array_equal(found, images)
    return sum(shown) / tumour.size


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("recipe", ["munet-small", "aresunet"])
def test_locating_loses_no_voxel_of_a_ball_and_skips_most_of_the_rest(recipe, seed):
    random, places = np.random.default_rng(seed), np.ogrid[:70, :168, :136]
    tumour = np.zeros((70, 168, 136), bool)
    for radius in (4, random.uniform(4, 12)):
        centre = random.integers(0, tumour.shape)
        tumour |= sum((axis - at) ** 2 for axis, at in zip(places, centre, strict=True)) <= radius**2
    share = echoed(recipe, {"input.normalisation": "zscore"}, tumour)
    assert share < (0.6 if recipe == "munet-small" else 1.2)  # Every tile of every slice would be 2.9.


def test_a_network_trained_on_whole_slices_is_shown_whole_slices_and_each_only_once():
    tumour = np.zeros((61, 224, 224), bool)
    tumour[21:34, 100:110, 100:110] = True
    assert echoed("munet", {}, tumour) == pytest.approx((16 + 4 * 3) / 61)


def test_a_fusion_from_the_mean_starts_as_the_mean():
    views = torch.randn(2, 3, 4, 16, 16).softmax(2)
    fused = Fusion(12, 4, 8, from_mean=True)(views.flatten(1, 2)).softmax(1)
    assert torch.allclose(fused, views.mean(1), atol=1e-3)


def test_the_3d_head_is_a_transposed_convolution():
    head, x = Head(5, 3), torch.randn(2, 5, 3, 4, 6)
    assert torch.allclose(head(x), torch.nn.functional.conv_transpose3d(x, head.weight, head.bias, 2), atol=1e-6)


def test_an_epoch_has_five_tumour_slices_to_one_without(tmp_path):
    depth = np.zeros((70, 4, 4), np.uint8)
    depth[5:65], depth[10:40, 1, 1] = 1, 3
    recipe, case = (
        gliomask.load_recipe("munet"),
        CachedCase.write(tmp_path / "a.npz", np.zeros((4, 70, 4, 4), "f4"), depth),
    )
    keys = Slices(recipe, members_of(recipe)[0]).keys(case, np.random.default_rng(0))
    assert keys[:30].tolist() == list(range(10, 40))
    assert depth[keys[30:]].max((1, 2)).tolist() == [1] * 6


def small_munet(pretrained, units):
    recipe = gliomask.load_recipe(
        "munet", {"network": {"arguments": {"width": 2, "units": units}, "pretrained": str(pretrained)}}
    )
    return build_network(recipe, members_of(recipe)[0]).eval()


def test_a_resnet_50_fills_a_resnet_101_whose_other_units_are_identities(tmp_path):
    weights = {
        name: torch.rand_like(each, dtype=torch.float32) / 4
        for name, each in small_munet("", [3, 4, 6, 3]).encoder.state_dict().items()
        if "stem" not in name
    }
    assert len(weights) == 312
    save_file(weights | {"fc.bias": torch.zeros(1)}, tmp_path / "r50.safetensors")
    shallow, deep = (small_munet(tmp_path / "r50.safetensors", [3, 4, units, 3]).encoder for units in (6, 23))
    features = torch.rand(1, 16, 8, 8)
    assert torch.equal(shallow.layer3(features), deep.layer3(features))
    save_file(
        {name: each for name, each in weights.items() if name != "layer2.1.conv2.weight"}, tmp_path / "gap.safetensors"
    )
    with pytest.raises(GliomaskError, match=r"layer2\.1\.conv2\.weight is missing"):
        small_munet(tmp_path / "gap.safetensors", [3, 4, 6, 3])


@pytest.mark.usefixtures("data")  # Like the real scans, the hub is not there in a bare clone.
@pytest.mark.parametrize("name", ["timm/resnet50.a1_in1k", "microsoft/resnet-50"])
def test_real_weights_load_from_the_hub(name):
    recipe = gliomask.load_recipe("munet", {"network.pretrained": name})
    block = build_network(recipe, members_of(recipe)[0]).encoder.layer3
    assert block[5].bn3.weight.any()
    assert not block[6].bn3.weight.any()


@pytest.mark.parametrize("recipe", SMALL)
def test_each_recipe_learns_a_phantom(cohort, tmp_path, recipe):
    model = gliomask.train(cohort, tmp_path, recipe, overrides=SMALL[recipe], device="cpu")
    unseen = make_phantom(9, 4.0)
    for members in ("", "@coronal", "@axial,sagittal,coronal") if recipe == "munet" else ("",):
        found = gliomask.segment(unseen.images, model=f"{model}{members}", trust_names=True)
        assert dice(found.labels, unseen.truth.volume().voxels) > 0.7
        assert found.record["volume_intervals_ml"]["whole"] is None


def test_chained_views_go_on_from_each_other_on_crops(cohort, tmp_path):
    crops = {"sampling": {"method": "tiles", "crop": 32}, "augmentation.gain": 0.1, "loss.arguments.dice": 1.0}
    chained = {"network.chain_views": 0.5, "budget.steps": 4, "fusion": False}
    model = gliomask.train(cohort, tmp_path, "munet", overrides=SMALL["munet"] | crops | chained, device="cpu")
    weights = (load_file(model / f"{view}.safetensors") for view in ("axial", "sagittal", "coronal"))
    assert [each["head.0.1.num_batches_tracked"] for each in weights] == [4, 6, 8]


def test_views_that_see_nothing_leave_nothing_to_fuse():
    card = gliomask.bundled_models()["munet-small"]

    def healthy(slices):
        return np.eye(4, dtype=np.float32)[0, :, None, None] + 0 * slices

    images = {name: np.random.default_rng(seed).random((20, 30, 26)) for seed, name in enumerate(Sequence)}
    model = Model(card, {member.name: healthy for member in card.members[:-1]} | {"fusion": None})
    assert not predict(model, PreparedCase(images, np.ones((20, 30, 26), bool), np.eye(4))).anything().any()
