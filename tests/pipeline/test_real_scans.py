"""The bundled models on real scans."""

import shutil
import subprocess

import numpy as np
from support import rows_of

import gliomask
from gliomask import Region, Volume
from gliomask.core.label_set import BRATS
from gliomask.io.cases.discovery import find_cases
from gliomask.io.labels.maps import read_label_map
from gliomask.models.model import StoredModel
from gliomask.models.prediction import predict
from gliomask.pipeline.labelling import label
from gliomask.pipeline.segmenter import one_case
from gliomask.prepare.brain import extract_brain
from gliomask.prepare.registration import Pyramid, register
from gliomask.prepare.resample import resample, resample_mask, resample_segmentation
from gliomask.scoring.overlap import Overlap
from gliomask.scoring.scores import score_case


def test_no_labelled_case_is_refused_or_taken_for_a_head(data, segmenter):
    origins = [segmenter.prepare(case).assembly.brain_from for case in find_cases([data / "glioma" / "train"])]
    assert origins == ["stripped input"] * 94


def healthy_hemisphere(case):
    """The side without tumour beside its mirror image; None if the tumour crosses the midline."""
    images, box = (
        {role: each.scan.read() for each in case.candidates for role in each.roles},
        read_label_map(case.label_map).box,
    )
    middle = round(np.argwhere(images["t1c"].voxels)[:, 0].mean())
    if box.start[0] < middle < box.stop[0]:
        return None
    half = middle + np.abs(np.arange(images["t1c"].shape[0]) - middle) * (1 if box.stop[0] <= middle else -1)
    return {role: Volume(image.voxels.take(half, 0, mode="clip"), image.affine) for role, image in images.items()}


def test_healthy_heads_and_hemispheres_come_back_empty(data, segmenter):
    model = StoredModel("default").load()
    heads = [{"t1": case.scans[0].read()} for case in find_cases([data / "heads"])[-20:]]
    hemispheres = list(filter(None, map(healthy_hemisphere, find_cases([data / "glioma" / "val"]))))

    def is_empty(images):
        ready = segmenter.prepare(one_case(images))
        found = label(predict(model, ready.case), ready.case.grid, ready.grid, tuple(Region), model.card.clean_up)
        return not found.segmentation.tissues.any()

    for group in (heads, hemispheres):
        assert np.mean(list(map(is_empty, group))) >= 0.95


def test_original_files_agree_in_bf16_and_f32(data):
    segmenter, exact = (gliomask.Segmenter(precision=each) for each in ("bf16", "f32"))
    for case in find_cases([data / "originals"]):
        first, second, truth = (
            segmenter.run(case).labels,
            exact.run(case).labels,
            read_label_map(case.label_map).volume().voxels,
        )
        assert min(Overlap.of(BRATS.mask(region, first), BRATS.mask(region, second)).dice for region in Region) >= 0.995
        assert Overlap.of(first > 0, truth > 0).dice > 0.88


def test_the_extractor_matches_a_drawn_mask(data):
    head, drawn = (
        gliomask.read_volume(data / "raw" / "ixi-manual-mask" / name) for name in ("t1.nii.gz", "mask.nii.gz")
    )
    brain = resample(extract_brain(StoredModel("brain").load(), [head.standardised()]), drawn.grid) > 0.5
    assert Overlap.of(brain, drawn.voxels > 0).dice >= 0.96


def test_unregistered_scans_match_the_vote_of_five_models(data, segmenter):
    root = data / "raw" / "tcga-du-7294"
    found, vote = (
        segmenter.segment(root / "native_stripped"),
        gliomask.read_volume(root / "brats_space" / "seg" / "mav.nii.gz"),
    )
    move = register(
        *(Pyramid(gliomask.read_volume(root / space / "t1c.nii.gz")) for space in ("brats_space", "native_stripped"))
    )
    assert (
        Overlap.of(resample_mask(Volume(found.labels > 0, move @ found.affine), vote.grid), vote.voxels > 0).dice
        >= 0.85
    )


def test_a_real_export_covers_its_target_on_the_grid_that_dcm2niix_finds(cli, data, tmp_path):
    study = data / "raw" / "remind-022"
    assert cli("segment", study, "-o", tmp_path / "out", "--dicom").status == 0
    (found,) = map(read_label_map, (tmp_path / "out").glob("*.nii.gz"))
    target = gliomask.read_volume(study / "tumour_on_t1c_derived.nii.gz")
    assert (resample_segmentation(found, target.grid)[target.voxels > 0] > 0).mean() >= 0.9
    assert shutil.which("dcm2niix"), "install dcm2niix"
    subprocess.run(
        ["dcm2niix", "-o", tmp_path, "-f", "t1c", study / "3DAXT1postcontrast_MRI"], check=True, capture_output=True
    )
    theirs, ours = gliomask.read_volume(tmp_path / "t1c.nii"), gliomask.read_volume(study / "3DAXT1postcontrast_MRI")
    assert theirs.grid.oriented_like(found.grid).matches(found.grid)
    assert np.array_equal(theirs.oriented_like(found.grid).voxels, ours.voxels)


def test_every_raw_study_runs_but_the_t1_from_which_nothing_can_be_assessed(cli, data, tmp_path):
    assert cli("segment", data / "raw", "-o", tmp_path).status == 1
    rows = rows_of(tmp_path / "cases.csv")
    assert [(row["case"], row["reason"][:11]) for row in rows if row["status"] != "ok"] == [
        ("ixi-manual-mask", "has only T1")
    ]
    assert len(rows) == 5


def test_a_shift_is_undone_even_under_a_shared_mask(data, segmenter):
    (case,) = find_cases([data / "originals" / "Brats18_TCIA02_135_1"])
    images = {role: each.scan.read() for each in case.candidates for role in each.roles}
    voxels, rolled = images["flair"].voxels, np.roll(images["flair"].voxels, 5, 1)
    shifted = np.where(rolled == 0, np.median(voxels[voxels > 0]), rolled) * (voxels > 0)
    record = segmenter.segment(images | {"flair": Volume(shifted, images["flair"].affine)}).record
    assert 4 < record["preparation"]["registered_mm"]["flair"] < 6.5


def test_the_int8_copy_costs_no_accuracy(data, segmenter):
    exact, losses = gliomask.Segmenter(precision="bf16"), []
    for case in find_cases([data / "glioma" / "val"]):
        truth = read_label_map(case.label_map)
        first, second = (score_case(each.run(case).segmentation, truth) for each in (exact, segmenter))
        losses += [first[region].dice - second[region].dice for region in Region]
    assert np.mean(losses) < 0.002
