"""Folders that the released versions wrote themselves: see released/make.py."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from support import rewrite, rows_of, voxels_of, without_necrosis

import gliomask
from gliomask import GliomaskError

STUDY = "study-6d03e7900e"


@pytest.fixture(params=["0.1.0", "0.2.0"])
def old(request, tmp_path, monkeypatch):
    shutil.unpack_archive(Path(__file__).parent / "released" / f"{request.param}.zip", tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "out"


def holds(new, old):
    """Whether `new` has every value of `old`, and perhaps further keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], each) for key, each in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


def test_each_result_opens_whole_and_nothing_is_written(old):
    files = {path: path.read_bytes() for path in old.rglob("*") if path.is_file()}
    for name in ("plain", "edited", STUDY):
        result = gliomask.open_result(old, name)
        assert holds(result.record, json.loads(files[old / f"{name}.json"]) | {"format_version": 2})
        assert np.array_equal(result.labels, voxels_of(old / f"{name}.nii.gz"))
        assert result.edited == (name == "edited")
    with pytest.raises(GliomaskError, match=r"withheld failed: .*the file is empty"):
        gliomask.open_result(old, "withheld")
    assert {path: path.read_bytes() for path in old.rglob("*") if path.is_file()} == files


def test_a_rerun_keeps_the_edits_and_learns_the_patients(old, quick):
    maps = {name: (old / f"{name}.nii.gz").read_bytes() for name in ("edited", "withheld")}
    rewrite(old / f"{STUDY}.nii.gz", without_necrosis)
    rewrite(old / "plain.nii.gz", np.float32)
    assert not gliomask.open_result(old, "plain").edited
    outcomes = {each.case: (each.status, each.errors) for each in gliomask.segment_cohort("in", old, quick)}
    assert outcomes == dict.fromkeys([*maps, STUDY], ("updated", ())) | {"plain": ("segmented", ())}
    assert {name: (old / f"{name}.nii.gz").read_bytes() for name in maps} == maps
    assert (
        gliomask.measure_labels(old / f"{STUDY}.seg.dcm")["volumes_ml"] == gliomask.open_result(old, STUDY).volumes_ml
    )
    assert all(row["oedema_ml"] and row["brain_ml"] for row in rows_of(old / "cases.csv") if row["case"] == "edited")
    rows = [row for row in rows_of(old / "private" / "sources.csv") if row["case"] == STUDY]
    assert [(row["sequence"], row["patient_id"]) for row in rows] == [("t1c", "ID-4711"), ("flair", "ID-4711")]
    assert {each.status for each in gliomask.segment_cohort("in", old, quick)} == {"up to date"}


def test_a_run_on_other_cases_keeps_the_old_rows(old, quick, coarse_case):
    tables = [rows_of(old / name) for name in ("cases.csv", "private/sources.csv")]
    gliomask.segment_cohort(coarse_case, old, quick)
    for name, rows in zip(("cases.csv", "private/sources.csv"), tables, strict=True):
        assert holds([row for row in rows_of(old / name) if row["case"] != "p1"], rows)


def test_an_old_correction_is_not_scored_as_a_prediction(old):
    assert gliomask.evaluate(old / "plain.nii.gz", old / "plain.nii.gz").scores[0]["dice"] == 1
    with pytest.raises(GliomaskError, match="was corrected"):
        gliomask.evaluate(old / "edited.nii.gz", old / "plain.nii.gz")
