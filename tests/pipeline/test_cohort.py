"""Many cases through the command: failures, reruns, and what may be overwritten."""

import json
import os
import shutil
import subprocess
import sys

import nibabel as nib
import numpy as np
import pytest
from support import dice, rows_of, save, voxels_of

import gliomask
from gliomask import GliomaskError
from gliomask.io.files import hash_files


def record_of(out, name="p1"):
    return json.loads((out / f"{name}.json").read_text())


def edit(path):
    """Erase the tumour's upper half, as an editor would save it."""
    image = nib.load(path)
    voxels = np.asanyarray(image.dataobj).copy()
    voxels[..., 100:] = 0
    return save(path, voxels, image.affine).read_bytes()


def rescan(case):
    path = case / f"{case.name}-t2f.nii.gz"
    save(path, np.asfortranarray(voxels_of(path) ** 1.1, np.float32), nib.load(path).affine)


def test_a_case_gives_its_map_its_record_and_a_row(cli, case, out, result):
    run = cli("segment", case, "-o", out)
    record = record_of(out)
    assert run.status == 0
    assert np.array_equal(voxels_of(out / "p1.nii.gz"), result.labels)
    assert record["label_map"]["sha256"] == hash_files([out / "p1.nii.gz"])
    assert record["sources"]["t1c"].endswith("p1-t1c.nii.gz")
    assert "untreated adult glioma only" in record["notice"]
    assert float(rows_of(out / "cases.csv")[0]["whole_ml"]) == record["volumes_ml"]["whole"]
    (measured,) = json.loads(cli("measure", out / "p1.nii.gz", "--json").out)
    assert (measured["volumes_ml"], measured["lesions"]) == (record["volumes_ml"], record["lesions"])


def test_one_bad_case_fails_alone(cli, case, out, phantom):
    (phantom.save(case.parent / "p0") / "p0-t2w.nii.gz").write_bytes(b"")
    run = cli("segment", case.parent, "-o", out)
    rows = rows_of(out / "cases.csv")
    assert run.status == 1
    assert [row["status"] for row in rows] == ["failed", "ok"]
    assert "p0-t2w.nii.gz: the file is empty" in rows[0]["reason"]
    assert rows[0]["reason"] in run.err
    assert not (out / "p0.nii.gz").exists()


def test_a_rerun_does_only_what_has_changed(cli, case):
    out = case.parent / "results"
    cli("segment", case.parent, "-o", out)
    written = (out / "p1.nii.gz").stat().st_ino
    assert "up to date" in cli("segment", case.parent, "-o", out).out
    assert (out / "p1.nii.gz").stat().st_ino == written
    rescan(case)
    assert "segmented" in cli("segment", case.parent, "-o", out).out
    assert "segmented" in cli("segment", case.parent, "-o", out, "--labels", "brats2021").out
    assert 4 in voxels_of(out / "p1.nii.gz")
    assert len(rows_of(out / "cases.csv")) == 1


def test_an_edited_map_is_kept_and_measured_as_it_is(cli, case, out):
    cli("segment", case, "-o", out)
    before, edited = record_of(out), edit(out / "p1.nii.gz")
    assert cli("segment", case, "-o", out, "--report").status == 0
    after = record_of(out)
    assert (out / "p1.nii.gz").read_bytes() == edited
    assert after["volumes_ml"]["whole"] < 0.7 * before["volumes_ml"]["whole"]
    assert after["volume_intervals_ml"]["whole"] is None
    assert f"{after['volumes_ml']['whole']:.1f}" in (out / "p1.html").read_text(encoding="utf-8")
    rescan(case)
    assert "--overwrite" in cli("segment", case, "-o", out).err
    assert (out / "p1.nii.gz").read_bytes() == edited
    assert cli("segment", case, "-o", out, "--overwrite").status == 0
    assert not record_of(out)["label_map"]["edited"]
    assert not (out / "p1.html").exists()
    assert (out / "outdated" / "p1.nii.gz").read_bytes() == edited


@pytest.mark.parametrize("name", ["p1.nii.gz", "p1.json", "p1.html", "cases.csv", "index.html"])
def test_a_file_that_we_did_not_write_is_not_replaced(cli, case, out, name):
    out.mkdir()
    (out / name).write_text("mine")
    run = cli("segment", case, "-o", out, "--report")
    assert (run.status, (out / name).read_text()) == (1, "mine")
    assert "was not written by gliomask" in run.err


def test_an_input_is_never_overwritten(cli, case):
    scan = case / "p1-t1c.nii.gz"
    content = scan.read_bytes()
    run = cli("segment", case, "-o", case, "--case", "p1-t1c", "--overwrite")
    assert (run.status, scan.read_bytes()) == (1, content)
    assert "would overwrite it" in run.err


def test_results_can_lie_beside_their_scans(cli, case):
    assert cli("segment", case, "-o", case, "--probabilities").status == 0
    assert "up to date" in cli("segment", case, "-o", case).out


def test_another_patient_of_the_same_name_does_not_replace_a_result(cli, case, out, tmp_path, small_phantom):
    cli("segment", case, "-o", out)
    run = cli("segment", small_phantom.save(tmp_path / "elsewhere" / "p1"), "-o", out)
    assert "result of other scans" in run.err
    assert cli("segment", shutil.move(case, tmp_path / "p1"), "-o", out).status == 0
    assert record_of(out)["sources"]["t1"].startswith(str(case))


def test_a_namesake_with_the_very_same_map_does_not_replace_a_record(cli, case, out, tmp_path):
    other = shutil.copytree(case, tmp_path / "elsewhere" / "p1")
    path = other / "p1-t1c.nii.gz"
    save(path, voxels_of(path), nib.load(path).affine)
    cli("segment", case, "-o", out)
    assert "result of other scans" in cli("segment", other, "-o", out).err
    assert record_of(out)["sources"]["t1"].startswith(str(case))


def test_a_case_that_now_fails_leaves_nothing_current_and_loses_nothing(cli, case, out):
    cli("segment", case, "-o", out, "--report")
    (case / "p1-t1c.nii.gz").write_bytes(b"broken")
    assert cli("segment", case, "-o", out).status == 1
    assert not list(out.glob("p1*"))
    assert (out / "outdated" / "p1.nii.gz").exists()
    assert rows_of(out / "cases.csv")[0]["status"] == "failed"


def test_an_edited_map_outlasts_a_passing_failure(cli, case, out):
    cli("segment", case, "-o", out)
    edited, scan = edit(out / "p1.nii.gz"), case / "p1-t1c.nii.gz"
    content = scan.read_bytes()
    scan.write_bytes(b"")
    assert [cli("segment", case, "-o", out).status for _ in range(2)] == [1, 1]
    assert not (out / "p1.json").exists()
    scan.write_bytes(content)
    assert cli("segment", case, "-o", out).status == 0
    assert ((out / "p1.nii.gz").read_bytes(), rows_of(out / "cases.csv")[0]["edited"]) == (edited, "yes")


def test_a_run_killed_before_its_record_is_taken_up(cli, case, out):
    cli("segment", case, "-o", out)
    (out / "p1.json").unlink()
    assert cli("segment", case, "-o", out).status == 0


@pytest.mark.parametrize("shards", [("1/2", "2/2"), ("0/2", "1/2")])
def test_shards_share_one_table(cli, tmp_path, out, small_phantom, shards):
    for name in "abc":
        small_phantom.save(tmp_path / "in" / name)
    runs = [cli("segment", tmp_path / "in", "-o", out, "--shard", shard, "--trust-names") for shard in shards]
    assert sorted(run.out.count("segmented") for run in runs) == [1, 2]
    assert [row["case"] for row in rows_of(out / "cases.csv")] == ["a", "b", "c"]


def test_workers_with_cores_of_their_own_find_what_one_case_alone_gives(tmp_path, coarse_case):
    for number in range(8):
        shutil.copytree(coarse_case, tmp_path / "cases" / f"c{number}")
    segmenter = gliomask.Segmenter(threads=2, trust_names=True)
    outcomes = gliomask.segment_cohort(tmp_path / "cases", tmp_path / "out", segmenter)
    alone = segmenter.segment(coarse_case).volumes_ml
    assert [each.record["volumes_ml"] for each in outcomes] == [pytest.approx(alone, rel=1e-3)] * 8


def test_the_optional_images_agree_with_the_map(cli, case, out, result):
    import SimpleITK as sitk

    assert cli("segment", case, "-o", out, "--probabilities", "--prepared", "--slicer").status == 0
    assert dice(nib.load(out / "probabilities" / "p1" / "whole.nii.gz").get_fdata() > 0.5, result.labels) > 0.99
    segments = sitk.ReadImage(out / "slicer" / "p1.seg.nrrd")
    assert np.array_equal(sitk.GetArrayFromImage(segments).T, result.labels)
    assert (segments.GetMetaData("Segment0_Name"), segments.GetMetaData("Segment0_LabelValue")) == ("Oedema", "2")
    assert cli("segment", out / "prepared" / "p1", "-o", out / "again").status == 0
    assert record_of(out / "again")["volumes_ml"] == record_of(out)["volumes_ml"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--model", "nothing"], "neither a bundled model"),
        (["--model", "brain"], "is a model for the task brain"),
        (["--labels", "mine"], "unknown label numbering"),
        (["--device", "cuda:99"], "no GPU"),
        (["--threads", "0"], "1 or more"),
        (["--shard", "3/2"], "no shard"),
        (["--case", "Index"], "kept for another output"),
        (["--labels", "binary"], "has no value for necrosis"),
    ],
)
def test_a_bad_option_is_one_clear_error(cli, case, out, options, cause):
    run = cli("segment", case, "-o", out, *options)
    assert run.status == 1
    assert cause in run.err
    assert not list(out.glob("*.nii.gz"))


def test_segmenting_opens_no_connection_and_writes_only_its_output(case, out, tmp_path):
    """Seen at the level of system calls, so that native code and child processes count too."""
    if not shutil.which("strace"):
        pytest.skip("needs strace")
    (home := tmp_path / "home").mkdir()
    # The runtime keeps quiet by itself where it sees CI.
    environment = {"PATH": os.environ["PATH"], "HOME": home, "TMPDIR": home, "PYTHONDONTWRITEBYTECODE": "1"}
    trace = ["strace", "-f", "-z", "-o", tmp_path / "calls", "-e", "trace=%network,open,openat,creat,mkdir,mkdirat"]
    subprocess.run(
        [*trace, sys.executable, "-m", "gliomask", "segment", case, "-o", out, "--report"],
        env=environment,
        check=True,
        cwd=home,
    )
    calls = (tmp_path / "calls").read_text().splitlines()
    writes = [call for call in calls if any(sign in call for sign in ("O_WRONLY", "O_RDWR", "O_CREAT", "mkdir"))]
    assert writes
    assert [call for call in writes if str(out) not in call] == []
    assert [call for call in calls if "AF_INET" in call] == []
    assert list(home.iterdir()) == []


def test_segmenting_needs_no_torch_and_leaves_the_runtime_usable(case, tmp_path):
    script = f"""
import sys
sys.modules["torch"] = None
import gliomask
assert "numpy" not in sys.modules
assert gliomask.segment({str(case)!r}).volumes_ml["whole"] > 0 and gliomask.built_in_recipes()
assert not [name for name in sys.modules if "telemetry" in name]
del sys.modules["torch"]
import openvino
assert "CPU" in openvino.Core().available_devices
sys.modules["openvino_telemetry"] = None  # Keeps the converter quiet in this test.
assert callable(openvino.convert_model)
"""
    done = subprocess.run(
        [sys.executable, "-c", script],
        capture_output=True,
        text=True,
        env=os.environ | {"HOME": str(tmp_path), "CI": "true"},
    )
    assert done.returncode == 0, done.stderr


def test_a_broken_namesake_and_a_backup_leave_a_result_as_it_is(cli, case, out, tmp_path):
    cli("segment", case, "-o", out)
    shutil.copy(out / "p1.json", out / "p1_backup.json")
    edit(out / "p1.nii.gz")
    cli("segment", case, "-o", out)
    assert [row["edited"] for row in rows_of(out / "cases.csv")] == ["yes"]
    (shutil.copytree(case, tmp_path / "other" / "p1") / "p1-t2f.nii.gz").write_bytes(b"")
    assert cli("segment", tmp_path / "other", "-o", out).status == 1
    assert (out / "p1.json").exists()


def test_a_second_case_from_memory_does_not_replace_the_first(segmenter, result, small_phantom, out):
    result.save(out)
    with pytest.raises(GliomaskError, match="result of other scans"):
        segmenter.segment(small_phantom.images, case="phantom").save(out)
