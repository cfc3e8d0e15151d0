"""Every write of a run is cut off in turn, by a full disk and by a kill, and a plain rerun must recover."""

import dataclasses
import errno
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

import nrrd
import numpy as np
import pytest
from support import rewrite, rows_of, voxels_of, without_necrosis

import gliomask
from gliomask.store.outputs import OUTPUTS
from gliomask.store.place import PAGE_MARK

OPTIONS = {"report": True, "slicer": True, "probabilities": True}


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def plain_report(monkeypatch):
    def render(result):
        return [PAGE_MARK + result.segmentation.digest.encode(), b"thumbnail"]

    monkeypatch.setitem(OUTPUTS, "report", dataclasses.replace(OUTPUTS["report"], render=render))


def interrupted(run, step, error, monkeypatch):
    """From this step on, no file comes into being, moves or goes. Returns whether the run got that far."""
    steps = count()

    def failing(real):
        def call(path, *arguments, **options):
            if path.exists() and (real is not unlink or ".part" not in path.name) and next(steps) >= step:
                raise error
            return real(path, *arguments, **options)

        return call

    unlink = Path.unlink
    with monkeypatch.context() as patch, suppress(Killed, OSError):
        for name in ("replace", "rename", "unlink"):
            patch.setattr(Path, name, failing(getattr(Path, name)))
        run()
    return next(steps) > step


def state_of(out):
    """What a user would see."""
    record = gliomask.open_result(out, "p1").record
    return (
        {path.relative_to(out) for path in out.rglob("[!.]*") if path.is_file() and "outdated" not in path.parts},
        [record[key] for key in ("volumes_ml", "outputs", "pending", "review", "review_score")],
        [voxels_of(out / name).tobytes() for name in ("p1.nii.gz", "original/p1.nii.gz")],
        nrrd.read(str(out / "slicer" / "p1.seg.nrrd"))[0].tobytes(),
        (out / "p1.html").read_bytes(),
        rows_of(out / "cases.csv"),
    )


def first_run(case, out, segment):
    pass


def adding_outputs(case, out, segment):
    segment()


def edited(case, out, segment):
    segment(**OPTIONS)
    rewrite(out / "p1.nii.gz", without_necrosis)


def corrected_in_slicer(case, out, segment):
    segment(**OPTIONS)
    voxels, header = nrrd.read(file := str(out / "slicer" / "p1.seg.nrrd"))
    nrrd.write(file, without_necrosis(voxels), header)


def rescanned(case, out, segment):
    segment(**OPTIONS)
    rewrite(case / "p1-t2f.nii.gz", lambda voxels: voxels.astype(np.float32) ** 1.5)


@pytest.mark.parametrize("error", [Killed(), OSError(errno.ENOSPC, "No space left on device")], ids=["kill", "full"])
@pytest.mark.parametrize("before", [first_run, adding_outputs, edited, corrected_in_slicer, rescanned])
def test_a_plain_rerun_recovers_from_any_interruption(before, error, quick, coarse_case, tmp_path, monkeypatch):
    case, start, out = shutil.copytree(coarse_case, tmp_path / "p1"), tmp_path / "start", tmp_path / "out"
    start.mkdir()
    before(case, start, lambda **options: gliomask.segment_cohort(case, start, quick, **options))

    def run():
        return gliomask.segment_cohort(case, out, quick, **OPTIONS)

    shutil.copytree(start, out)
    run()
    expected = state_of(out)
    for step in count():
        shutil.rmtree(out)
        shutil.copytree(start, out)
        if not interrupted(run, step, error, monkeypatch):
            break
        assert (out / "p1.nii.gz").exists() or before is first_run
        (outcome,) = run()
        assert (outcome.status != "failed", outcome.errors) == (True, ()), (step, outcome.record.get("reason"))
        assert state_of(out) == expected, step
    assert step >= 7


def test_a_report_that_does_not_fit_on_the_disk_costs_no_map(quick, coarse_case, out, monkeypatch):
    def full(result):
        raise OSError(errno.ENOSPC, "No space left on device")

    gliomask.segment_cohort(coarse_case, out, quick)
    with monkeypatch.context() as patch:
        patch.setitem(OUTPUTS, "report", dataclasses.replace(OUTPUTS["report"], render=full))
        (outcome,) = gliomask.segment_cohort(coarse_case, out, quick, report=True)
    assert outcome.errors == ("--report was not written: a file: No space left on device",)
    assert (rows_of(out / "cases.csv")[0]["status"], (out / "outdated").exists()) == ("ok", False)
    assert gliomask.segment_cohort(coarse_case, out, quick)[0].record["outputs"] == ["anatomy", "report"]
