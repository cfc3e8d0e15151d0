"""What a rerun and `open_result` make of a stored case."""

import json
import shutil

import nibabel as nib
import numpy as np
import pydicom
import pytest
from simulate import write_study
from support import rewrite, rows_of, voxels_of, without_necrosis

import gliomask
from gliomask import GliomaskError


@pytest.fixture
def rerun(quick, coarse_case, out):
    """Runs once at the start, too."""

    def run(**options):
        return gliomask.segment_cohort(coarse_case, out, quick, **options)[0]

    run()
    return run


def test_a_stored_result_opens_as_it_was_saved_and_finds_its_scans_again(rerun, out, tmp_path):
    opened = gliomask.open_result(out, "p1")
    assert opened.record == json.loads((out / "p1.json").read_text()) == rerun().record
    assert np.array_equal(opened.labels, voxels_of(out / "p1.nii.gz"))
    assert opened.save(tmp_path / "copy", report=True).with_name("p1.html").exists()
    with pytest.raises(GliomaskError, match="no result of 'p2'; it has p1"):
        gliomask.open_result(out, "p2")


def test_an_opened_result_includes_an_edit_that_no_run_has_seen(rerun, out, tmp_path):
    before = gliomask.open_result(out, "p1")
    rewrite(out / "p1.nii.gz", without_necrosis)
    after = gliomask.open_result(out, "p1")
    assert (after.edited, after.record["review_score"]) == (True, None)
    assert after.volumes_ml["enhancing"] == before.volumes_ml["core"]
    assert after.original.digest == before.segmentation.digest
    after.save(tmp_path / "copy")
    assert np.array_equal(voxels_of(tmp_path / "copy" / "original" / "p1.nii.gz"), before.labels)
    with pytest.raises(GliomaskError, match="was edited, and this result would undo that"):
        before.save(out)


def test_a_map_saved_again_in_any_form_is_not_edited(rerun, out):
    image = nib.load(out / "p1.nii.gz")
    nib.Nifti1Image(image.get_fdata(), image.affine).as_reoriented(np.array([[2, -1], [0, 1], [1, -1]])).to_filename(
        out / "p1.nii.gz"
    )
    outcome = rerun()
    assert (outcome.status, outcome.record["label_map"]["edited"]) == ("up to date", False)
    assert outcome.record["review_score"] is not None


def test_the_original_copied_back_is_the_models_result_again(rerun, out):
    before = rerun().record
    rewrite(out / "p1.nii.gz", without_necrosis)
    assert rerun().record["label_map"]["edited"]
    shutil.copy(out / "original" / "p1.nii.gz", out / "p1.nii.gz")
    assert rerun().record == before


def test_a_cavity_painted_as_4_is_kept_shown_and_measured(rerun, out):
    before = rerun(slicer=True).record["volumes_ml"]
    content = rewrite(out / "p1.nii.gz", lambda tissues: np.where(tissues == 1, 4, tissues)).read_bytes()
    volumes = rerun(report=True).record["volumes_ml"]
    assert (
        volumes["cavity"]
        == pytest.approx(before["core"] - before["enhancing"])
        == pytest.approx(before["whole"] - volumes["whole"])
    )
    assert (rerun().status, (out / "p1.nii.gz").read_bytes()) == ("up to date", content)
    assert "Resection cavity" in (out / "p1.html").read_text(encoding="utf-8")
    assert float(rows_of(out / "cases.csv")[0]["cavity_ml"]) == volumes["cavity"]
    for path in (out / "p1.nii.gz", out / "slicer" / "p1.seg.nrrd"):
        assert gliomask.measure_labels(path)["volumes_ml"] == volumes


def test_scans_replaced_before_saving_leave_no_stale_map_up_to_date(quick, coarse_case, out, tmp_path):
    case = shutil.copytree(coarse_case, tmp_path / "p1")
    result = quick.segment(case)
    rewrite(case / "p1-t2f.nii.gz", lambda voxels: voxels.astype(np.float32) ** 1.5)
    result.save(out)
    with pytest.raises(GliomaskError, match="FLAIR has changed since"):
        gliomask.open_result(out, "p1").save(out, report=True)
    assert gliomask.segment_cohort(case, out, quick)[0].status == "segmented"


@pytest.mark.parametrize("key", ["inputs", "lesions", "case", "gliomask_version", "format_version", "label_map"])
def test_a_record_that_lacks_a_key_stops_no_run(rerun, quick, coarse_case, out, key):
    record = json.loads((out / "p1.json").read_text())
    del record[key]
    (out / "p1.json").write_text(json.dumps(record))
    assert gliomask.segment_cohort(coarse_case, out, quick, case="other")[0].status == "segmented"
    assert [row["case"] for row in rows_of(out / "cases.csv")] == ["other", "p1"]
    assert rerun().status != "failed"


def test_an_edit_under_a_damaged_record_is_not_replaced(rerun, out):
    content = rewrite(out / "p1.nii.gz", without_necrosis).read_bytes()
    (out / "p1.json").write_text(json.dumps(json.loads((out / "p1.json").read_text()) | {"lesions": 3}))
    assert "p1.json: is damaged (lesions must be a list, not 3)" in rerun().record["reason"]
    assert (out / "p1.nii.gz").read_bytes() == content


def test_a_record_of_a_later_format_is_left_alone(rerun, out):
    (out / "p1.json").write_text(text := json.dumps({"gliomask_version": "9", "format_version": 99}))
    assert "upgrade it" in rerun().record["reason"]
    assert (out / "p1.json").read_text() == text


def test_a_patients_visits_share_a_key_that_only_private_can_undo(quick, coarse_phantom, coarse_export, out, tmp_path):
    some = {name: coarse_phantom.images[name] for name in ("t1c", "flair")}
    later = write_study(tmp_path / "later", some, "2", StudyDate="20240607")
    other = write_study(tmp_path / "other", some, "3", PatientID="ID-4712")
    first, second, third = (gliomask.segment_cohort(each, out, quick)[0] for each in (coarse_export, later, other))
    assert first.record["patient"] == second.record["patient"] != third.record["patient"]
    assert (
        gliomask.segment_cohort(coarse_export, tmp_path / "again", quick)[0].record["patient"]
        != first.record["patient"]
    )
    row = next(row for row in rows_of(out / "private" / "sources.csv") if row["case"] == second.case)
    assert (row["patient"], row["patient_id"], row["folders"]) == (second.record["patient"], "ID-4711", str(later))
    public = b"".join(path.read_bytes() for path in out.rglob("*") if path.is_file() and "private" not in path.parts)
    assert not [text for text in (b"ID-4711", b"Quillfeather", b"20240607", b"2024-06-07") if text in public]


def test_dicom_skips_the_other_cases_of_a_mixed_cohort(quick, coarse_case, coarse_export, out, caplog):
    with caplog.at_level("WARNING"), pytest.MonkeyPatch.context() as patch:
        patch.setattr("gliomask.pipeline.cohort.log.handlers", [caplog.handler])
        outcomes = gliomask.segment_cohort([coarse_case, coarse_export], out, quick, dicom=True)
    assert [(each.status, each.errors) for each in outcomes] == [("segmented", ())] * 2
    assert "not DICOM (1): p1" in caplog.text
    (seg,) = out.glob("*.seg.dcm")
    assert pydicom.dcmread(seg).PatientID == "ID-4711"


def test_dicom_without_any_dicom_is_an_error_that_costs_no_map(cli, quick, coarse_case, out, tmp_path):
    run = cli("segment", coarse_case, "-o", out, "--dicom", "--trust-names")
    assert (run.status, "not DICOM" in run.err, rows_of(out / "cases.csv")[0]["status"]) == (1, True, "ok")
    with pytest.raises(GliomaskError, match=r"is saved, but .*not DICOM"):
        quick.segment(coarse_case).save(tmp_path / "other", dicom=True)
    assert (tmp_path / "other" / "p1.nii.gz").exists()


@pytest.mark.parametrize("numbering", ["brats2021", "brats2015", "brats2024"])
def test_the_original_is_restored_under_any_numbering(quick, coarse_case, out, numbering):
    result = quick.segment(coarse_case)
    rewrite(result.save(out, numbering), lambda tissues: tissues * (tissues != 2))
    restored = gliomask.open_result(out, "p1").restored()
    assert (restored.edited, restored.volumes_ml) == (False, result.volumes_ml)
