"""A model with a further class, from training to its scores."""

import json

import numpy as np
import pydicom
from simulate import write_study
from support import SMALL, as_options, rows_of, save

from gliomask import Volume
from gliomask.phantom import FLUID, make_phantom


def operated(seed):
    """A phantom whose core was taken out on its lower side, and its tissues with that cavity as 4."""
    phantom = make_phantom(seed, 4.0)
    tissues = phantom.truth.volume().voxels
    core = tissues % 2 == 1
    cavity = core & (np.arange(core.shape[2]) < np.argwhere(core)[:, 2].mean())
    brightness = dict(zip(phantom.images, (*FLUID[:3], 1), strict=True))
    images = {
        name: Volume(np.where(cavity, brightness[name], image.voxels), image.affine)
        for name, image in phantom.images.items()
    }
    return images, np.where(cavity, np.uint8(4), tissues)


def test_a_model_with_a_cavity_trains_segments_measures_and_scores(cli, tmp_path):
    data, run, out = (tmp_path / name for name in ("data", "run", "out"))
    for seed in range(1, 5):
        images, tissues = operated(seed)
        for number, image in enumerate(images.values()):
            save(data / "imagesTr" / f"c{seed}_{number:04}.nii.gz", image.voxels, image.affine)
        save(data / "labelsTr" / f"c{seed}.nii.gz", tissues, image.affine)
    described = {"background": 0, "NETC": 1, "SNFH": 2, "ET": 3, "RC": 4}
    (data / "dataset.json").write_text(json.dumps({"labels": described, "channel_names": dict(enumerate(images))}))
    plain = {"augmentation": {"plain_share": 1.0}}
    assert cli("train", data, "-o", run, "--device", "cpu", *as_options(SMALL["default"] | plain)).status == 0

    images, tissues = operated(5)
    export = write_study(tmp_path / "export", images)
    done = cli("segment", export, "-o", out, "--model", run, "--case", "p", "--trust-names", "--report", "--dicom")
    assert (done.status, "cavity, ml" in done.out) == (0, True), done.err
    volumes = json.loads((out / "p.json").read_text())["volumes_ml"]
    assert "Resection cavity" in (out / "p.html").read_text(encoding="utf-8")
    assert pydicom.dcmread(out / "p.seg.dcm").SegmentSequence[3].SegmentLabel == "Resection cavity"
    assert json.loads(cli("measure", out / "p.nii.gz", "--json").out)[0]["volumes_ml"] == volumes

    truth = save(tmp_path / "truth.nii.gz", tissues, image.affine)
    cli("evaluate", out / "p.nii.gz", truth, "--truth-labels", "brats2024", "-o", tmp_path / "scores")
    scores = {row["region"]: float(row["dice"]) for row in rows_of(tmp_path / "scores" / "scores.csv")}
    assert min(scores["whole"], scores["cavity"]) > 0.6, scores
    assert "no value for cavity" in cli("segment", export, "-o", out, "--model", run, "--labels", "brats2021").err
