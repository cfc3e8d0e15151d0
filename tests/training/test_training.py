import json
import shutil
import socket
import subprocess
import sys
import time

import numpy as np
import pytest
import torch
from safetensors.numpy import load_file
from simulate import in_skull
from support import SMALL, as_options, dice, nested_boxes, rows_of, save
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import gliomask
from gliomask import GliomaskError, Sequence
from gliomask.core.case import Case
from gliomask.core.label_set import BRATS, WITH_CAVITY
from gliomask.core.segmentation import Segmentation
from gliomask.io.labels.maps import encode_label_map
from gliomask.models.card import read_card
from gliomask.models.model import StoredModel
from gliomask.models.torch_runtime import TorchRuntime, load_network
from gliomask.models.uncertainty import Doubt, interval_factor
from gliomask.phantom import make_phantom
from gliomask.training.data.cache import CachedCase
from gliomask.training.data.codes import Codes
from gliomask.training.data.splits import split_cases
from gliomask.training.learning.cluster import Cluster
from gliomask.training.parts import build_network, members_of
from gliomask.training.samples.batches import Batches

BRIEF = SMALL["default"] | {"budget.steps": 12}
OWN_CODE = """
from torch import nn

class Tiny(nn.Sequential):
    def __init__(self, in_channels, out_channels, width):
        super().__init__(nn.Conv3d(in_channels, width, 3, padding=1), nn.ReLU(), nn.Conv3d(width, out_channels, 1))

class Rigid(Tiny):
    def forward(self, x):
        side = int(x.shape[-1])
        return super().forward(x.reshape(-1, 4, side, side, side))

class Breaking(nn.BCEWithLogitsLoss):
    def __init__(self, after):
        super().__init__()
        self.left = after

    def forward(self, logits, target):
        self.left -= 1
        return super().forward(logits.float(), target) * (1 if self.left >= 0 else float("nan"))
"""
OWN = {"network": {"architecture": "own_code:Tiny", "arguments": {"width": 4}}, "loss": {"name": "own_code:Breaking"}}


def weights(model):
    return load_file(model / "volume.safetensors")


def same_weights(first, second):
    return all(np.array_equal(each, weights(second)[name]) for name, each in weights(first).items())


def command(cohort, run, overrides):
    return ["-m", "gliomask", "train", cohort, "-o", run, "--device", "cpu", *as_options(overrides)]


@pytest.fixture(scope="module")
def brief(cohort, tmp_path_factory):
    return gliomask.train(cohort, tmp_path_factory.mktemp("brief"), overrides=BRIEF, device="cpu")


@pytest.fixture
def own_code(tmp_path, monkeypatch):
    (tmp_path / "own_code.py").write_text(OWN_CODE)
    monkeypatch.chdir(tmp_path)
    yield
    sys.modules.pop("own_code", None)


@pytest.mark.parametrize("name", gliomask.built_in_recipes())
def test_a_printed_recipe_loads_as_itself(cli, tmp_path, name):
    (tmp_path / "mine.toml").write_text(cli("recipes", name).out)
    assert gliomask.load_recipe(tmp_path / "mine.toml") == gliomask.load_recipe(name)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("optimiser.speed=1", "unknown key optimiser.speed"),
        ("optimiser.name=lion", "choose from muon"),
        ("sampling.batch=many", "must be a whole number"),
        ("budget.steps=-1", "budget.steps must be a whole number >= 0"),
        ("network.arguments.depth=3", "cannot be built"),
        ("network.architecture=no_such_module:Net", "No module named"),
        ("loss.name=gdl-wce", "does not suit"),
    ],
)
def test_a_bad_setting_is_named_before_anything_is_written(cli, cohort, tmp_path, setting, cause):
    run = cli("train", cohort, "-o", tmp_path / "run", "--set", setting)
    assert (run.status, (tmp_path / "run").exists()) == (1, False)
    assert cause in run.err


def test_every_bad_case_is_reported_before_training(cohort, tmp_path):
    data = shutil.copytree(cohort, tmp_path / "data")
    (data / "c1" / "c1-seg.nii.gz").unlink()
    (data / "c2" / "c2-t2f.nii.gz").unlink()
    save(data / "c3" / "c3-seg.nii.gz", nested_boxes(), np.diag([9.0, 9, 9, 1]))
    with pytest.raises(
        GliomaskError, match=r"(?s)3 of 4 cases.*c1: has no label.*c2: has no FLAIR.*c3.*outside the brain"
    ):
        gliomask.train(data, tmp_path / "run", overrides=BRIEF | {"augmentation.dropout_share": 0})


def test_a_model_stores_its_weights_once_and_counts_its_cases(brief):
    card = read_card(brief)
    assert {each.dtype.name for each in weights(brief).values()} == {"float16", "int64"}
    assert weights(brief)["head.weight"].tobytes() not in (brief / "volume.onnx").read_bytes()
    assert (card.provenance.cases, card.provenance.case_names, card.provenance.training["volume"]["steps"]) == (
        4,
        (),
        12,
    )
    assert sorted(path.name for path in brief.parent.iterdir()) == [
        "logs",
        "model",
        "recipe.toml",
        "run.json",
        "split.csv",
    ]


@pytest.mark.parametrize("name", ["default", "aresunet", "brain", "sequence"])
def test_the_graph_and_torch_compute_the_same(name):
    stored = StoredModel(name, precision="f32")
    (member,) = stored.card.members
    batch = np.random.default_rng(0).random(
        (2, len(member.channels), *(32, 48, 64)[member.view != "volume" :]), np.float32
    )
    network = load_network(member, stored.folder / f"{member.name}.safetensors")
    assert np.allclose(
        stored.load().runtimes[member.name](batch),
        TorchRuntime(network, member, torch.device("cpu"), "f32")(batch),
        atol=1e-3,
    )


def test_a_model_of_two_members_is_saved_and_reloaded(cli, tmp_path, phantom):
    result = gliomask.segment(phantom.images, precision="bf16")  # An ensemble has no int8 copy.
    assert cli("ensemble", "default", "default", "-o", tmp_path / "pair").status == 0
    pair = gliomask.Segmenter(shutil.move(tmp_path / "pair", tmp_path / "moved"))
    assert (pair.card.combine, len(pair.card.members)) == ("mean", 2)
    assert np.array_equal(pair.segment(phantom.images).labels, result.labels)


def test_a_newer_or_damaged_model_is_refused(cli, brief, cohort, tmp_path):
    model = shutil.copytree(brief, tmp_path / "model")
    (model / "volume.safetensors").write_bytes(b"short")
    run = cli("segment", cohort, "-o", tmp_path / "out", "--model", model, "--trust-names")
    assert (run.status, run.err.count("weights are damaged")) == (1, 1)
    (model / "card.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(GliomaskError, match="format version 99"):
        gliomask.Segmenter(model)


def test_fine_tuning_starts_from_the_bundled_model(cli, case, tmp_path, result):
    options = as_options({"sampling": {"batch": 2, "patch": [64, 64, 64]}, "optimiser.rate": 1e-4})
    assert cli("train", case, "-o", tmp_path / "run", "--recipe", "fine-tune", "--steps", 1, *options).status == 0
    model = tmp_path / "run" / "model"
    assert not same_weights(model, StoredModel("default").folder)
    assert dice(gliomask.segment(case, model=tmp_path / "run").labels, result.labels) > 0.9
    assert "Research use only" in read_card(model).provenance.licence


def test_folds_calibrate_and_held_out_cases_are_scored(cohort, tmp_path):
    overrides = BRIEF | {"budget.steps": 40, "validation": {"folds": 2, "fraction": 0.25, "checks": 2}}
    card = read_card(gliomask.train(cohort, tmp_path, overrides=overrides, device="cpu"))
    splits = [row["split"] for row in rows_of(tmp_path / "scores.csv")]
    assert splits == ["cross-validation"] * 9 + ["validation"] * 3
    assert card.provenance.scores["cross-validation"]["dice"] == pytest.approx(
        card.subsets["t1+t1c+t2+flair"].dice, abs=1e-3
    )
    assert len(EventAccumulator(str(tmp_path / "logs" / "volume")).Reload().Scalars("validation/whole")) == 2


def test_each_fold_goes_on_from_its_twin_and_never_from_a_model_that_saw_it(cohort, tmp_path):
    overrides = BRIEF | {"budget.steps": 2, "validation.folds": 2, "augmentation.dropout_share": 0}
    gliomask.train(cohort, tmp_path / "first", overrides=overrides)
    overrides |= {"network.start_from": str(tmp_path / "first")}
    gliomask.train(cohort, tmp_path / "second", overrides=overrides)
    start = read_card(tmp_path / "second" / "folds" / "2").provenance.recipe["network"]["start_from"]
    assert start == str(tmp_path / "first" / "folds" / "2")
    with pytest.raises(GliomaskError, match="would flatter the scores"):
        gliomask.train(cohort, tmp_path / "third", overrides=overrides | {"validation.folds": 4})
    gliomask.train(cohort, tmp_path / "fresh", overrides=overrides | {"validation.fresh_folds": True})
    assert read_card(tmp_path / "fresh" / "folds" / "2").provenance.recipe["network"]["start_from"] == ""
    kept = overrides | {"validation.folds": 0, "validation.keep_calibration": True}
    subsets = read_card(gliomask.train(cohort, tmp_path / "kept", overrides=kept)).subsets
    assert subsets == read_card(tmp_path / "first" / "model").subsets
    assert all(subset.dice for subset in subsets.values())


def test_intervals_cover_nine_new_volumes_in_ten():
    random = np.random.default_rng(0)
    doubts = [Doubt(50, 50, 45, unsure) for unsure in random.uniform(1, 30, 4000)]
    truths = [50 + random.normal() * doubt.spread / 3 for doubt in doubts]
    factor = interval_factor(doubts[:2000], truths[:2000])
    intervals = np.array([doubt.interval(factor) for doubt in doubts[2000:]])
    assert np.mean((intervals[:, 0] <= truths[2000:]) & (truths[2000:] <= intervals[:, 1])) == pytest.approx(
        0.9, abs=0.025
    )
    assert interval_factor(doubts[:5], truths[:5]) is None


def test_a_patient_is_never_on_two_sides(tmp_path):
    cases = [Case(f"c{number}", patient=f"p{number // 3}") for number in range(30)]
    recipe = gliomask.load_recipe("default", {"validation": {"fraction": 0.2, "folds": 4}})
    split = split_cases(cases, recipe)
    sides = [{case.patient for case in side} for side in (split.validation, *split.folds)]
    assert [len(side) for side in sides] == [2] * 5
    assert len(set.union(*sides)) == 10
    (tmp_path / "split.csv").write_text("case,split\nc0,Train\nc1,VAL\n")
    with pytest.raises(GliomaskError, match="patient p0 on two sides"):
        split_cases(cases[:2], recipe, tmp_path / "split.csv")


def test_a_killed_run_resumes_to_the_same_weights(cohort, tmp_path):
    overrides = BRIEF | {"budget.steps": 60, "hardware.checkpoint_seconds": 0}
    process = subprocess.Popen([sys.executable, *command(cohort, tmp_path / "cut", overrides)])
    while process.poll() is None and not (tmp_path / "cut" / "checkpoint" / "volume.pt").exists():
        time.sleep(0.01)
    process.kill()
    assert process.wait() != 0
    steps = []
    resumed = gliomask.train(
        cohort, tmp_path / "cut", overrides=overrides, device="cpu", progress=lambda *call: steps.append(call[3])
    )
    assert not any(step.startswith("step 1,") for step in steps)
    assert same_weights(resumed, gliomask.train(cohort, tmp_path / "whole", overrides=overrides, device="cpu"))


def test_a_run_is_not_replaced_by_another_recipe_or_other_cases(brief, cohort):
    with pytest.raises(GliomaskError, match="another recipe"):
        gliomask.train(cohort, brief.parent, overrides=BRIEF | {"seed": 1})
    with pytest.raises(GliomaskError, match="other cases"):
        gliomask.train(cohort / "c1", brief.parent, overrides=BRIEF)
    assert gliomask.train(cohort, brief.parent, overrides=BRIEF) == brief


def test_a_budget_in_minutes_ends_on_time(cohort, tmp_path):
    card = read_card(gliomask.train(cohort, tmp_path, overrides=BRIEF | {"budget": {"minutes": 0.01}}))
    assert card.provenance.training["volume"]["seconds"] >= 0.6


@pytest.mark.usefixtures("own_code")
def test_own_code_trains_and_is_not_needed_to_segment(cohort, tmp_path):
    model = gliomask.train(cohort, tmp_path / "run", overrides=BRIEF | OWN | {"loss.arguments.after": 99})
    (tmp_path / "own_code.py").unlink()
    del sys.modules["own_code"]
    assert gliomask.segment(cohort / "c1", model=model, trust_names=True).record["model"]["architectures"] == [
        "own_code:Tiny"
    ]
    assert "own_code" not in sys.modules


@pytest.mark.usefixtures("own_code")
def test_a_network_of_one_input_size_is_refused_before_training_or_tiled(cohort, tmp_path):
    overrides = BRIEF | {"network": {"architecture": "own_code:Rigid", "arguments": {"width": 8}}, "budget.steps": 100}
    with pytest.raises(GliomaskError, match=r"one size of input only; set tiling\.tile"):
        gliomask.train(cohort, tmp_path / "run", overrides=overrides)
    assert not (tmp_path / "run").exists()
    model, unseen = (
        gliomask.train(cohort, tmp_path / "run", overrides=overrides | {"tiling.tile": 24}),
        make_phantom(9, 4.0),
    )
    assert (
        dice(gliomask.segment(unseen.images, model=model, trust_names=True).labels, unseen.truth.volume().voxels) > 0.7
    )


def test_partial_labels_and_missing_sequences_mix_with_full_ones(cohort, tmp_path):
    data, unseen = shutil.copytree(cohort, tmp_path / "data"), make_phantom(9, 4.0)
    for name in ("c1", "c2"):
        truth = make_phantom(int(name[1]), 4.0).truth
        whole = Segmentation(truth.grid, truth.box, np.uint8(2) * (truth.tissues > 0), ("whole",))
        (data / name / f"{name}-seg.nii.gz").write_bytes(encode_label_map(whole, BRATS))
        (data / name / f"{name}-t2w.nii.gz").unlink()
    model = gliomask.train(data, tmp_path / "run", overrides=SMALL["default"], device="cpu")
    found, truth = gliomask.segment(unseen.images, model=model, trust_names=True).labels, unseen.truth.volume().voxels
    assert min(dice(BRATS.mask(name, found), BRATS.mask(name, truth)) for name in ("whole", "core")) > 0.7
    with pytest.raises(GliomaskError, match="covers only whole"):
        gliomask.train(data, tmp_path / "flat", "unet", overrides=SMALL["unet"] | {"input.sequences": ["t1c", "flair"]})


def test_fine_tuning_to_a_label_set_with_a_cavity_keeps_the_other_outputs(brief):
    start = {"network.start_from": str(brief)}
    recipe = gliomask.load_recipe("default", BRIEF | start | {"label_set": "brats2024"})
    network = build_network(recipe, *members_of(recipe, WITH_CAVITY))
    assert network.head.weight.shape[1] == 4
    assert np.array_equal(network.head.weight[:, :3].detach().half(), weights(brief)["head.weight"])


@pytest.mark.usefixtures("own_code")
def test_a_loss_that_is_not_finite_stops_and_keeps_the_last_good_checkpoint(cohort, tmp_path):
    with pytest.raises(GliomaskError, match="not finite by step 6; the last good checkpoint"):
        gliomask.train(
            cohort,
            tmp_path / "run",
            overrides=BRIEF | OWN | {"loss.arguments.after": 5, "hardware.checkpoint_seconds": 0},
            device="cpu",
        )
    saved = torch.load(tmp_path / "run" / "checkpoint" / "volume.pt")
    assert saved["steps"] == 5
    assert all(each.isfinite().all() for each in saved["network"].values())


def test_a_cohort_larger_than_memory_is_gone_through_whole(tmp_path):
    images, depth = np.ones((4, 8, 8, 8), np.float32), np.ones((8, 8, 8), np.uint8)
    cases = [CachedCase.write(tmp_path / f"{number}.npz", images * number, depth) for number in range(40)]
    settings = {
        "tiling": {"window": [8, 8, 8]},
        "sampling.tumour_share": 0.0,
        "hardware.memory_gb": 5.5 * cases[0].size / 1e9,
    }
    recipe = gliomask.load_recipe("munet", settings)
    batches, seen = Batches(recipe, members_of(recipe)[0], cases, Codes(BRATS), Cluster(torch.device("cpu"))), []
    for step in range(40):
        seen += batches[step][0][:, 0, 0, 0].tolist()
        assert len(batches._pool._held) <= 5
    assert sorted(seen) == sorted(list(range(40)) * 8)


def test_two_nodes_train_one_model(cohort, tmp_path, brief):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    launcher = [
        sys.executable,
        "-m",
        "torch.distributed.run",
        "--nnodes=2",
        "--master-addr=127.0.0.1",
        f"--master-port={port}",
    ]
    environment = {"GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
    nodes = [
        subprocess.Popen(
            [*launcher, f"--node-rank={rank}", *command(cohort, tmp_path, BRIEF)],
            stderr=subprocess.PIPE,
            text=True,
            env=environment,
        )
        for rank in (0, 1)
    ]
    messages = [node.communicate(timeout=200)[1] for node in nodes]
    assert [node.returncode for node in nodes] == [0, 0], messages
    assert all("the weights of 2 processes agree" in each for each in messages)
    assert (
        read_card(tmp_path / "model").provenance.training["volume"]["epochs"]
        == 2 * read_card(brief).provenance.training["volume"]["epochs"]
    )


def test_the_classifier_learns_the_phantoms_sequences(cohort, tmp_path):
    overrides = {
        "input.spacing_mm": 8.0,
        "sampling.patch": [16, 16, 16],
        "tiling.window": [16, 16, 16],
        "budget.steps": 200,
        "validation": {"fraction": 0.25, "checks": 0},
    }
    model = gliomask.train(cohort, tmp_path, "sequence", overrides=overrides, device="cpu")
    assert read_card(model).provenance.scores["validation"]["accuracy"] >= 0.75


def test_the_extractor_learns_from_heads_and_gliomas(cohort, tmp_path, skull):
    for seed in (5, 6):
        images = make_phantom(seed, 4.0).images
        head = in_skull(images, *skull)[Sequence.T1]
        save(tmp_path / "heads" / f"h{seed}" / "t1.nii.gz", head.voxels, head.affine)
        save(
            tmp_path / "heads" / f"h{seed}" / "seg.nii.gz",
            np.uint8(images[Sequence.T1].voxels > 0),
            images[Sequence.T1].affine,
        )
    (tmp_path / "split.csv").write_text("case,split\nh5,train\nh6,val\nc1,train\n")
    overrides = BRIEF | {"input.spacing_mm": 8.0, "sampling": {"patch": [24, 24, 24]}, "budget.steps": 60}
    model = gliomask.train(
        [tmp_path / "heads", cohort / "c1"],
        tmp_path / "run",
        "brain",
        overrides=overrides,
        split=tmp_path / "split.csv",
    )
    assert read_card(model).provenance.scores["validation"]["brain"] > 0.85
