"""Runs and models as the released commits wrote them."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from support import save

import gliomask
from gliomask import GliomaskError
from gliomask.models.card import FORMAT_VERSION, read_card
from gliomask.training.format1 import was_asked_alike

pytestmark = pytest.mark.usefixtures("released")
each_commit = pytest.mark.parametrize("commit", ["833862d", "7be1d64", "8c16fb3"])


@pytest.fixture
def released(tmp_path, monkeypatch):
    shutil.unpack_archive(Path(__file__).parent / "released" / "runs.zip", tmp_path)
    monkeypatch.chdir(tmp_path)


@each_commit
def test_a_model_finds_what_it_found_then(commit):
    found = gliomask.segment("cases/c1", model=f"{commit}/finished", trust_names=True, precision="f32")
    then = np.loadtxt(f"{commit}/tumour.txt", int)
    assert len(then) > 100
    assert np.array_equal(np.argwhere(found.labels), then)
    pair = gliomask.ensemble([f"{commit}/finished"] * 2, "pair")
    assert read_card(pair).format_version == FORMAT_VERSION


@each_commit
def test_a_finished_run_is_left_as_it_is(commit):
    files = {path: path.read_bytes() for path in Path(commit, "finished").rglob("*.*")}
    gliomask.train("cases", f"{commit}/finished", "tiny.toml", labels="brats2023")
    assert all(path.read_bytes() == content for path, content in files.items() if path.name != "run.json")


@each_commit
def test_a_cut_run_goes_on_from_its_checkpoint(commit):
    steps = []
    model = gliomask.train(
        "cases", f"{commit}/cut", "tiny.toml", device="cpu", progress=lambda *call: steps.append(call[3])
    )
    assert next(filter(None, steps)).startswith("step 71,")
    assert read_card(model).provenance.training["volume"]["steps"] == 80
    assert gliomask.train("cases", f"{commit}/cut", "tiny.toml") == model


@each_commit
def test_other_labels_are_still_noticed(commit):
    drawn = gliomask.read_volume("cases/c1/c1-seg.nii.gz")
    save(Path("cases/c1/c1-seg.nii.gz"), np.roll(drawn.voxels, 1, 0), drawn.affine)
    with pytest.raises(GliomaskError, match="other cases or labels"):
        gliomask.train("cases", f"{commit}/cut", "tiny.toml")


def test_a_revised_built_in_recipe_resumes_unless_the_user_asks_for_something_else():
    stored = gliomask.load_recipe("fine-tune", {"input.normalisation": "zscore", "augmentation.lesion_share": 0})
    assert was_asked_alike(stored, gliomask.load_recipe("fine-tune"))
    assert not was_asked_alike(stored, gliomask.load_recipe("fine-tune", {"augmentation.lesion_share": 0.9}))
    assert not was_asked_alike(stored, gliomask.load_recipe("fine-tune", {"budget.steps": 7}))
