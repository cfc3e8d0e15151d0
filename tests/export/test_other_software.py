"""The prepared images and the BIDS derivative, as other programs read them, before and after a correction."""

import re
from pathlib import Path

import nibabel as nib
import numpy as np
import pydicom
import pytest
import SimpleITK as sitk
from simulate import random_move
from support import dice, rewrite, save, voxels_of, without_necrosis

import gliomask
from gliomask import Sequence
from gliomask.reviewing.edits import Edit
from gliomask.reviewing.session import Session

PAGE = (Path(__file__).parents[2] / "docs" / "other-software.md").read_text(encoding="utf-8")
DERIVATIVE = "derivatives/gliomask/sub-01/ses-pre/anat/sub-01_ses-pre_desc-tumour_dseg"


def example(word):
    """Run the manual's example that holds this word, and return its variables."""
    (code,) = (each for each in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL) if word in each)
    exec(code, names := {})
    return names


def delete_lesion_in_review(out, case):
    session = Session(out)
    desk = session.desk(case)
    point = desk.scene.stage.to_indices(np.array(desk.load().lesions[0]["centroid_mm"]))
    desk.edit(Edit(desk.state()["revision"], "delete", (tuple(point),)))
    session.changed(case, is_done=False)
    session.close()


@pytest.fixture
def dataset(coarse_phantom, tmp_path):
    for sequence, suffix in zip(Sequence, ("T1w", "ce-gd_T1w", "T2w", "FLAIR"), strict=True):
        image = coarse_phantom.images[sequence]
        save(tmp_path / f"dataset/sub-01/ses-pre/anat/sub-01_ses-pre_{suffix}.nii.gz", image.voxels, image.affine)
    (tmp_path / "dataset" / "dataset_description.json").write_text('{"Name": "Phantoms", "BIDSVersion": "1.10.0"}')
    return tmp_path / "dataset"


@pytest.fixture(scope="module")
def moved(quick, small_phantom, tmp_path_factory):
    """The manual's folders, for a patient who moved before the FLAIR."""
    root = tmp_path_factory.mktemp("moved")
    case, flair = small_phantom.save(root / "demo/input/synthetic-demo"), small_phantom.images[Sequence.FLAIR]
    move = random_move(np.random.default_rng(0), np.zeros(3), 10, 10)
    save(case / "synthetic-demo-t2f.nii.gz", flair.voxels, move @ flair.affine)
    gliomask.segment_cohort(case, root / "out", quick, prepared=True)
    return root


def test_mirp_takes_a_prepared_image_with_its_label_map(moved, monkeypatch):
    pytest.importorskip("mirp")
    monkeypatch.chdir(moved)
    (row,) = example("mirp")["features"].to_dict("records")
    enhancing_ml = gliomask.open_result("out", "synthetic-demo").volumes_ml["enhancing"]
    assert row["morph_vol_approx"] / 1000 == pytest.approx(enhancing_ml, rel=0.05)
    assert row["stat_mean"] > 900


def test_itk_makes_our_aligned_image_from_the_scan_and_its_transform(moved, monkeypatch):
    monkeypatch.chdir(moved)
    theirs = sitk.GetArrayFromImage(example("SimpleITK")["aligned"]).T
    ours = voxels_of(moved / "out/prepared/synthetic-demo/flair.nii.gz")
    assert np.percentile(np.abs(theirs - ours)[ours > 0], 99) < 0.5


def test_the_prepared_map_saved_again_is_no_edit_and_changed_is_one(quick, tilted_case, out):
    def rerun():
        (outcome,) = gliomask.segment_cohort(tilted_case, out, quick, prepared=True)
        return outcome.status, outcome.record["label_map"]["edited"], outcome.errors

    rerun()
    labels, before = out / "prepared/tilted/labels.nii.gz", voxels_of(out / "tilted.nii.gz")
    assert np.array_equal(nib.load(labels).affine, nib.load(labels.with_name("t1c.nii.gz")).affine)
    rewrite(labels, np.int16)
    assert rerun() == ("up to date", False, ())
    rewrite(labels, without_necrosis)
    assert [rerun(), rerun()] == [("updated", True, ()), ("up to date", True, ())]
    assert dice(voxels_of(out / "tilted.nii.gz") == 3, before % 2) > 0.95


def test_the_prepared_map_keeps_to_the_images_of_an_earlier_version(quick, coarse_case, out):
    gliomask.segment_cohort(coarse_case, out, quick, prepared=True)
    mask = out / "prepared/p1/brain_mask.nii.gz"
    nib.as_closest_canonical(nib.load(mask)).slicer[3:, 2:, 1:].to_filename(mask)
    rewrite(out / "p1.nii.gz", without_necrosis)
    gliomask.segment_cohort(coarse_case, out, quick)
    labels = gliomask.read_volume(mask.with_name("labels.nii.gz"))
    assert (labels.grid.matches(gliomask.read_volume(mask).grid), np.unique(labels.voxels).tolist()) == (
        True,
        [0, 2, 3],
    )


def test_pybids_finds_the_derivative_and_our_commands_count_the_case_once(quick, dataset, out, monkeypatch, cli):
    gliomask.segment_cohort(dataset, out, quick)
    monkeypatch.chdir(out.parent)
    (found,) = example("BIDSLayout")["maps"]
    assert (found.entities["session"], found.entities["desc"], found.get_metadata()["Manual"]) == (
        "pre",
        "tumour",
        False,
    )
    assert np.array_equal(voxels_of(found.path), voxels_of(out / "sub-01_ses-pre.nii.gz"))
    assert (out / f"{DERIVATIVE}.tsv").read_text().splitlines()[2].startswith("2\tOedema\t#")
    assert len(cli("measure", out, "--csv").out.splitlines()) == 2


def test_a_correction_of_the_derivative_counts(quick, dataset, out):
    gliomask.segment_cohort(dataset, out, quick, labels="brats2021")
    expected = voxels_of(rewrite(out / f"{DERIVATIVE}.nii.gz", lambda tissues: tissues * (tissues != 2)))
    assert gliomask.segment_cohort(dataset, out, quick, labels="brats2021")[0].status == "updated"
    assert np.array_equal(voxels_of(out / "sub-01_ses-pre.nii.gz"), expected)
    scores = gliomask.evaluate(out / "derivatives", out).scores
    assert (scores[0]["corrected"], scores[0]["dice"] < 0.8) == ("undone", True)


def test_every_hand_over_follows_a_correction_in_review(quick, coarse_export, out):
    def rerun():
        return gliomask.segment_cohort(coarse_export, out, quick, case="sub-01_ses-pre", prepared=True, dicom=True)[0]

    def shows_tumour():
        rois = pydicom.dcmread(out / "sub-01_ses-pre.rtstruct.dcm").ROIContourSequence
        maps = (out / f"{DERIVATIVE}.nii.gz", out / "prepared/sub-01_ses-pre/labels.nii.gz")
        tables = len((out / "lesions.csv").read_text().splitlines()) > 1
        return {"ContourSequence" in rois[0], tables, *(voxels_of(path).any() for path in maps)}

    rerun()
    assert shows_tumour() == {True}
    (out / "sub-01_ses-pre.sr.dcm").unlink()  # The other DICOM files are still ours to keep current.
    gliomask.segment_cohort(coarse_export, out, quick, case="sub-01_ses-pre")
    delete_lesion_in_review(out, "sub-01_ses-pre")
    assert (shows_tumour(), rerun().status, shows_tumour()) == ({False}, "up to date", {False})
