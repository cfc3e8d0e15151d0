"""Scans as they leave the scanner."""

import gzip
import json
import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from simulate import PROTOCOL, dicom_slices, in_skull, make_raw, random_move, scanned, write_shuffled
from support import SMALL, dice, rows_of, save, voxels_of

import gliomask
from gliomask import GliomaskError, Sequence, Volume
from gliomask.prepare.assemble import move_mm
from gliomask.prepare.registration import Pyramid, register


@pytest.fixture(scope="module")
def heads(phantom, skull):
    return in_skull(phantom.images, *skull)


@pytest.fixture(scope="module")
def export(phantom, skull, tmp_path_factory):
    folder = tmp_path_factory.mktemp("raw") / "Quillfeather Marisol"
    make_raw(phantom.images, *skull, folder, seed=1, slice_mm=2)
    return folder


@settings(max_examples=4)
@given(st.integers(0, 999))
def test_registration_undoes_a_known_move(phantom, seed):
    move = random_move(np.random.default_rng(seed), np.zeros(3))
    moving = Volume(phantom.images[Sequence.T2].voxels, move @ phantom.images[Sequence.T2].affine)
    assert move_mm(register(Pyramid(phantom.images[Sequence.T1C]), Pyramid(moving)) @ move, np.zeros(3)) < 0.5


def test_a_zipped_export_is_segmented_and_only_dicom_outputs_name_the_patient(cli, export, tmp_path, result):
    archive = shutil.make_archive(tmp_path / "Quillfeather", "zip", export)
    run = cli("segment", archive, "-o", tmp_path / "out", "--dicom", "--report", "--prepared", "--slicer")
    assert run.status == 0, run.err
    (record,) = (json.loads(path.read_text()) for path in (tmp_path / "out").glob("*.json"))
    assert record["volumes_ml"] == pytest.approx(result.volumes_ml, rel=0.1)
    assert (record["preparation"]["brain_mask"], len(record["preparation"]["registered_mm"])) == ("extractor", 3)
    assert record["lesions"][0]["side"] == "left"
    for path in filter(lambda path: path.is_file(), (tmp_path / "out").rglob("*")):
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        assert (b"Quillfeather" in content) == (
            path.suffix == ".dcm" or path.name == "sources.csv" or path.parent.name == "cases"
        ), path
        assert (b"19570321" in content) == (path.suffix == ".dcm"), path
    assert "Quillfeather" not in run.out + run.err
    assert len(rows_of(tmp_path / "out" / "private" / "sources.csv")) == 4


def test_two_equal_series_stop_and_the_dry_runs_table_settles_it(cli, heads, tmp_path):
    slices = []
    for name, number in [(Sequence.T1C, 2), (Sequence.FLAIR, 3), (Sequence.FLAIR, 4)]:
        scan = scanned(heads[name], None, 3)  # An exact copy would simply be dropped, so each has its own gain.
        slices += dicom_slices(Volume(scan.voxels * number, scan.affine), SeriesNumber=number, **PROTOCOL[name])
    export = write_shuffled(tmp_path / "export", slices)
    assert "series 3, series 4" in cli("segment", export, "-o", tmp_path / "out").err
    run = cli("segment", export, "--dry-run")
    assert run.status == 1
    assert "its description and timing" in run.err
    (tmp_path / "list.csv").write_text(run.out)
    assert "still starts with '?'" in cli("segment", tmp_path / "list.csv", "-o", tmp_path / "out").err
    (tmp_path / "list.csv").write_text(run.out[: run.out.index("? ")] + "export#4\n")
    assert cli("segment", tmp_path / "list.csv", "-o", tmp_path / "out").status == 0
    assert [row["status"] for row in rows_of(tmp_path / "out" / "cases.csv")] == ["ok"]


def test_unnamed_files_are_told_apart_by_their_looks(segmenter, phantom, tmp_path, result):
    for number, image in enumerate(reversed(phantom.images.values())):
        save(tmp_path / f"scan{number}.nii.gz", image.voxels, image.affine)
    assert np.array_equal(segmenter.segment(tmp_path).labels, result.labels)


def test_a_sequence_is_not_missing_while_an_unreadable_image_could_be_it(segmenter, case):
    (case / "p1-t2w.nii.gz").rename(case / "scan.nii.gz").write_bytes(b"broken")
    with pytest.raises(GliomaskError, match=r"scan\.nii\.gz.*could be a sequence"):
        segmenter.segment(case)


def test_a_users_own_mask_replaces_the_extractor(cli, heads, phantom, tmp_path, result):
    for name, head in heads.items():
        save(tmp_path / f"{name}.nii", head.voxels, head.affine)
    save(tmp_path / "own.nii", np.uint8(phantom.images[Sequence.T1].voxels > 0), result.affine)
    (tmp_path / "list.csv").write_text("case,t1,t1c,t2,flair,brain_mask\na,t1.nii,t1c.nii,t2.nii,flair.nii,own.nii\n")
    assert cli("segment", tmp_path / "list.csv", "-o", tmp_path / "out").status == 0
    record = json.loads((tmp_path / "out" / "a.json").read_text())
    assert record["preparation"]["brain_mask"] == "user's mask"
    assert record["volumes_ml"] == pytest.approx(result.volumes_ml, rel=0.02)
    assert voxels_of(tmp_path / "out" / "a.nii.gz").shape == heads[Sequence.T1C].shape


def test_a_stripped_scan_is_aligned_with_a_whole_head(segmenter, heads, phantom, result):
    moved = scanned(phantom.images[Sequence.FLAIR], random_move(np.random.default_rng(0), np.zeros(3), 6, 6))
    found = segmenter.segment({"t1c": heads[Sequence.T1C], "flair": moved})
    assert found.volumes_ml["whole"] == pytest.approx(result.volumes_ml["whole"], rel=0.15)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda head: Volume(head.voxels[..., 100:130], head.affine), "too little brain in view"),
        (lambda head: Volume(head.voxels, head.affine @ np.diag([0.1, 0.1, 0.1, 1])), "too little brain in view"),
        (lambda head: Volume(head.voxels, head.affine @ np.diag([10, 10, 10, 1])), "check its voxel size"),
        (lambda head: Volume(np.where(head.voxels > 0, head.voxels / 15, -1000), head.affine), "it is a CT"),
        (lambda head: Volume(np.random.default_rng(0).random(head.shape), head.affine), "brain"),
    ],
)
def test_what_is_not_a_whole_brain_mri_is_refused(segmenter, heads, change, cause):
    with pytest.raises(GliomaskError, match=f"t1c image: .*{cause}"):
        segmenter.segment({"t1c": change(heads[Sequence.T1C])})


def test_a_registration_that_finds_no_match_is_an_error(segmenter, phantom):
    flair = phantom.images[Sequence.FLAIR]
    noise = np.random.default_rng(0).integers(100, 900, flair.shape) * (flair.voxels > 0)
    with pytest.raises(GliomaskError, match=r"flair image.*registration"):
        segmenter.segment(phantom.images | {Sequence.FLAIR: Volume(noise, flair.affine)})


def test_training_takes_raw_cases(heads, phantom, tmp_path):
    for name, head in heads.items():
        save(tmp_path / "a" / f"a-{name}.nii", scanned(head, None, 2).voxels, scanned(head, None, 2).affine)
    save(tmp_path / "a" / "a-seg.nii", phantom.truth.volume().voxels, phantom.truth.grid.affine)
    model = gliomask.train(
        tmp_path / "a", tmp_path / "run", overrides=SMALL["default"] | {"budget.steps": 60}, device="cpu"
    )
    assert (
        dice(gliomask.segment(phantom.images, model=model, trust_names=True).labels, phantom.truth.volume().voxels)
        > 0.6
    )
