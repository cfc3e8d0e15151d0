"""Verdicts, and corrections that were made in other programs."""

import shutil

import nibabel as nib
import nrrd
import numpy as np
import pytest
from support import SMALL, dice, rewrite, rows_of, save, voxels_of, without_necrosis

import gliomask
from gliomask import GliomaskError
from gliomask.export.dicom import encode_dicom
from gliomask.io.labels.maps import read_label_map
from gliomask.prepare.resample import resample_segmentation
from gliomask.store.folder import Store


def in_slicer(path, change, crop=0):
    voxels, header = nrrd.read(str(path))
    header["space origin"] = header["space origin"] + crop * header["space directions"].sum(0)
    nrrd.write(str(path), change(voxels)[crop:, crop:, crop:], header)


@pytest.fixture
def rerun(quick, coarse_case, out):
    gliomask.segment_cohort(coarse_case, out, quick, slicer=True)
    return lambda **options: gliomask.segment_cohort(coarse_case, out, quick, **options)[0]


@pytest.mark.parametrize("crop", [0, 3])
def test_our_slicer_file_edited_becomes_the_label_map(rerun, out, crop):
    expected = without_necrosis(voxels_of(out / "p1.nii.gz"))
    in_slicer(out / "slicer" / "p1.seg.nrrd", np.copy, crop)
    assert rerun().status == "up to date"
    in_slicer(out / "slicer" / "p1.seg.nrrd", without_necrosis)
    assert np.array_equal(gliomask.open_result(out, "p1").labels, expected)
    assert [rerun().status, rerun().status] == ["updated", "up to date"]
    assert np.array_equal(voxels_of(out / "p1.nii.gz"), expected)
    assert rows_of(out / "cases.csv")[0]["verdict"] == "corrected"


def test_two_corrections_that_differ_are_an_error_until_one_is_moved_away(rerun, out):
    files = out / "p1.nii.gz", out / "slicer" / "p1.seg.nrrd"
    rewrite(files[0], without_necrosis)
    in_slicer(files[1], lambda tissues: tissues * (tissues != 2))
    contents = [path.read_bytes() for path in files]
    assert f"{files[0]} and {files[1]} hold different corrections" in rerun().record["reason"]
    assert [path.read_bytes() for path in files] == contents
    files[0].unlink()
    assert rerun().status == "updated"
    assert set(np.unique(voxels_of(files[0]))) == {0, 1, 3}


def test_a_correction_of_an_outdated_export_does_not_replace_a_later_one(rerun, out):
    opened = gliomask.open_result(out, "p1")
    edited = opened.with_map(
        read_label_map(save(out.parent / "x-seg.nii", without_necrosis(opened.labels), opened.affine))
    )
    Store(out).entry("p1").save(edited, "brats2023")
    in_slicer(out / "slicer" / "p1.seg.nrrd", lambda tissues: tissues * (tissues != 2))
    assert "different corrections" in rerun().record["reason"]


def test_a_dicom_seg_in_place_of_ours_counts(quick, coarse_export, out):
    result = quick.segment(coarse_export)
    path = result.save(out, dicom=True)
    expected = without_necrosis(result.labels)
    theirs = read_label_map(save(out.parent / "x-seg.nii", expected, result.affine))
    (out / f"{result.typed.case}.seg.dcm").write_bytes(
        encode_dicom(result.evidence.reference_scan(), theirs, (), True)[0]
    )
    assert gliomask.segment_cohort(coarse_export, out, quick)[0].errors == ()
    assert np.array_equal(voxels_of(path), expected)


@pytest.mark.parametrize("name", ["prepared/tilted/my_labels.nii.gz", "tilted.nii.gz"])
def test_a_map_drawn_on_the_prepared_images_is_carried_to_the_scans_grid(quick, tilted_case, out, name):
    result = quick.segment(tilted_case)
    result.save(out, prepared=True)
    grid = gliomask.read_volume(out / "prepared" / "tilted" / "flair.nii.gz").grid
    save(out / name, without_necrosis(resample_segmentation(result.segmentation, grid)), grid.affine)
    assert [gliomask.segment_cohort(tilted_case, out, quick)[0].status for _ in range(2)] == ["updated", "up to date"]
    image = nib.load(out / "tilted.nii.gz")
    assert np.allclose(image.affine, result.affine, atol=1e-4)
    assert dice(np.asanyarray(image.dataobj) == 3, result.labels % 2) > 0.95


def test_a_map_on_any_other_grid_is_refused_and_kept(rerun, out):
    content = save(out / "p1.nii.gz", voxels_of(out / "p1.nii.gz")).read_bytes()
    assert "neither on its scan's grid" in rerun().record["reason"]
    assert (out / "p1.nii.gz").read_bytes() == content


def test_an_accepted_map_outranks_a_newer_model_until_the_scans_change(quick, coarse_case, out, tmp_path, monkeypatch):
    case = shutil.copytree(coarse_case, tmp_path / "p1")
    quick.segment(case).reviewed("accepted", "AB", "=1+1").save(out)
    monkeypatch.setattr(type(quick), "settings_hash", "a newer model")
    assert gliomask.segment_cohort(case, out, quick)[0].status == "up to date"
    assert [rows_of(out / "cases.csv")[0][key] for key in ("verdict", "reviewer", "note")] == [
        "accepted",
        "AB",
        "'=1+1",
    ]
    rewrite(case / "p1-t2f.nii.gz", lambda voxels: voxels.astype(np.float32) ** 1.5)
    (outcome,) = gliomask.segment_cohort(case, out, quick)
    assert (outcome.status, outcome.record["review"]["verdict"]) == ("segmented", None)
    assert (out / "outdated" / "p1.nii.gz").exists()


def test_training_takes_the_accepted_and_corrected_cases_and_evaluate_flags_them(quick, cohort, out, tmp_path):
    gliomask.segment_cohort(cohort, out, quick, slicer=True)
    overrides = SMALL["default"] | {"budget.steps": 2}
    with pytest.raises(GliomaskError, match="no accepted or corrected case"):
        gliomask.train(out, tmp_path / "run", overrides=overrides, device="cpu")
    for name, verdict in (("c1", "accepted"), ("c2", "rejected")):
        gliomask.open_result(out, name).reviewed(verdict).save(out)
    in_slicer(out / "slicer" / "c3.seg.nrrd", without_necrosis)
    model = gliomask.train(out, tmp_path / "run", overrides=overrides, device="cpu")
    assert [row["case"] for row in rows_of(tmp_path / "run" / "split.csv")] == ["c1", "c3"]
    assert 1 not in voxels_of(out / "c3.nii.gz")
    gliomask.segment_cohort(
        cohort, tmp_path / "again", gliomask.Segmenter(shutil.move(model, tmp_path / "m"), trust_names=True)
    )
    scores = gliomask.evaluate(tmp_path / "again", cohort).scores
    assert {row["case"] for row in scores if row["in_training"] == "yes"} == {"c1", "c3"}
