import json
import shutil

import nibabel as nib
import numpy as np
import pytest
from nibabel.affines import from_matvec
from scipy.spatial.transform import Rotation
from support import rewrite, rows_of, save, voxels_of

import gliomask
from gliomask import GliomaskError, Volume
from gliomask.core.case import PreparedCase
from gliomask.core.mni import BRAIN_REGIONS, MNI_GRID
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid
from gliomask.io.cases.pairing import label_files
from gliomask.io.labels.maps import read_label_map
from gliomask.locate.mapping import map_brain
from gliomask.prepare.resample import resample

MIRROR = np.diag([-1.0, 1, 1, 1])
KEYS = {"location", "vasari", "anatomy"}


def record_in(out, case="p1"):
    return json.loads((out / f"{case}.json").read_text())


def statuses(*arguments, **options):
    return [each.status for each in gliomask.segment_cohort(*arguments, **options)]


def moved(images, move):
    return {name: Volume(image.voxels, move @ image.affine) for name, image in images.items()}


def drawn_on(result, truth, move=None):
    """The result with the true label map, so that the tumour model has no say."""
    volume = truth.volume()
    volume = Volume(volume.voxels, volume.affine if move is None else move @ volume.affine)
    return result.with_map(Segmentation.on(result.segmentation.grid, volume)).located()


def without_front(tissues):
    tissues[:, round(np.nonzero(tissues)[1].mean()) :] = 0
    return tissues


@pytest.fixture
def atlas(tmp_path):
    labels = np.zeros((46, 55, 46), np.uint8)
    labels[12:22, 25:42, 20:30], labels[25:35, 25:42, 20:30] = 1, 2
    (tmp_path / "halves.txt").write_text("1,<b>west\n2,=east\n")
    return save(tmp_path / "halves.nii", labels, from_matvec(np.eye(3) * 4, [-90, -126, -72]))


def test_a_rerun_adds_the_location_and_then_an_atlas_and_leaves_the_rest(quick, coarse_case, atlas, out):
    gliomask.segment_cohort(coarse_case, out, quick)
    plain = record_in(out)
    assert not KEYS & plain.keys() and not (out / "mni").exists()
    assert statuses(coarse_case, out, quick, anatomy=True) == ["updated"]
    record, image = record_in(out), nib.load(out / "mni" / "p1.nii.gz")
    assert record.keys() - plain.keys() == KEYS and record["label_map"] == plain["label_map"]
    assert record["location"]["main_region"] == record["lesions"][0]["location"]["main_region"] == "left frontal"
    assert (image.shape, image.header["sform_code"]) == (MNI_GRID.shape, 4)
    centre = MNI_GRID.to_world(np.argwhere(np.asarray(image.dataobj)).mean(0))
    assert centre == pytest.approx(record["location"]["centroid_mni_mm"], abs=1.5)
    (case,), lesions = rows_of(out / "cases.csv"), rows_of(out / "lesions.csv")
    assert (case["main_region"], case["f2_side"], lesions[0]["main_region"]) == ("left frontal", "left", "left frontal")

    assert statuses(coarse_case, out, quick, report=True) == ["updated"]
    assert "lies mainly in the left frontal lobe" in (out / "p1.html").read_text(encoding="utf-8")
    assert statuses(coarse_case, out, quick, atlas=atlas) == ["updated"]
    west, east = rows_of(out / "atlas.csv")
    assert float(west["overlap_ml"]) > 10 and float(east["distance_mm"]) > 5 and east["structure"] == "'=east"
    assert "&lt;b&gt;west" in (out / "p1.html").read_text(encoding="utf-8")
    for options in ({"atlas": atlas}, {"report": True}, {}):
        assert statuses(coarse_case, out, quick, **options) == ["up to date"]


def test_the_location_follows_a_correction_without_the_scans(quick, coarse_case, atlas, tmp_path, out):
    scans = shutil.copytree(coarse_case, tmp_path / "p1")
    gliomask.segment_cohort(scans, out, quick, atlas=atlas)
    before, in_mni = record_in(out), voxels_of(out / "mni" / "p1.nii.gz")
    rewrite(out / "p1.nii.gz", without_front)
    scans.rename(tmp_path / "away")
    opened = gliomask.open_result(out, "p1")
    assert opened.record["location"]["centroid_mni_mm"][1] < before["location"]["centroid_mni_mm"][1] - 5
    assert sum(opened.location["regions_ml"].values()) == pytest.approx(opened.volumes_ml["whole"], abs=0.01)
    assert opened.restored().record["location"] == before["location"]

    (tmp_path / "away").rename(scans)
    assert statuses(scans, out, quick) == ["updated"]
    assert {key: record_in(out)[key] for key in (*KEYS, "atlas")} == {
        key: opened.record[key] for key in (*KEYS, "atlas")
    }
    assert np.count_nonzero(voxels_of(out / "mni" / "p1.nii.gz")) < 0.7 * np.count_nonzero(in_mni)

    atlas.unlink()
    opened.restored().save(out)
    assert record_in(out)["location"] == before["location"] and not rows_of(out / "atlas.csv")
    assert "the atlas was left out" in record_in(out)["warnings"][-1]


def test_saving_again_keeps_the_location_and_a_lost_file_is_made_again(quick, coarse_case, out):
    result = quick.segment(coarse_case)
    result.save(out, anatomy=True)
    first = record_in(out)
    result.save(out)
    assert record_in(out) == first and result.location == first["location"]
    shutil.rmtree(out / "anatomy")
    assert statuses(coarse_case, out, quick, anatomy=True) == ["updated"]
    assert record_in(out) == first and (out / "anatomy" / "p1.npz.gz").exists()


def test_a_cohort_has_a_frequency_map_without_its_rejected_cases(quick, cohort, out):
    gliomask.segment_cohort([cohort / f"c{number}" for number in (1, 2, 3)], out, quick, anatomy=True)
    masks = [voxels_of(out / "mni" / f"c{number}.nii.gz") > 0 for number in (1, 2, 3)]
    assert np.allclose(voxels_of(out / "cohort" / "tumour_frequency.nii.gz"), np.mean(masks, 0), atol=1e-6)
    assert "of the 3 cases that have a location" in (out / "index.html").read_text(encoding="utf-8")
    assert [path.parent for path in label_files(out)] == [out] * 3  # The maps in MNI space are no further cases.
    gliomask.open_result(out, "c1").reviewed("rejected").save(out)
    assert np.allclose(voxels_of(out / "cohort" / "tumour_frequency.nii.gz"), np.mean(masks[1:], 0))
    gliomask.open_result(out, "c2").reviewed("rejected").save(out)
    assert not list((out / "cohort").iterdir())


def test_a_brain_that_does_not_fit_keeps_its_label_map_and_says_why(quick, coarse_phantom, tmp_path, out):
    for name, image in moved(coarse_phantom.images, np.diag([1.0, -1, -1, 1])).items():
        save(tmp_path / "p1" / f"{name}.nii.gz", image.voxels, image.affine)
    [outcome] = gliomask.segment_cohort(tmp_path / "p1", out, quick, report=True)
    record = outcome.record
    assert (outcome.errors, record["location"], record["vasari"], record["lesions"][0]["location"]) == ((), *[None] * 3)
    assert "no location is given: the brain fits the template badly" in rows_of(out / "cases.csv")[0]["warnings"]
    assert (out / "p1.nii.gz").exists() and not (out / "mni").exists()
    assert statuses(tmp_path / "p1", out, quick, report=True) == ["up to date"]
    with pytest.raises(GliomaskError, match="fits the template badly"):
        gliomask.open_result(out, "p1").in_mni()


def test_mirroring_swaps_the_sides_and_nothing_else(segmenter, result, phantom):
    own = drawn_on(result, phantom.truth)
    mirrored = drawn_on(segmenter.segment(moved(phantom.images, MIRROR)), phantom.truth, MIRROR)

    def swapped(value):
        return json.loads(json.dumps(value).replace("left", "#").replace("right", "left").replace("#", "right"))

    x, y, z = own.location["centroid_mni_mm"]
    assert mirrored.location == swapped(own.location) | {"centroid_mni_mm": [-x, y, z]}
    assert mirrored.vasari == swapped(own.vasari)


def test_a_model_of_another_task_cannot_locate(cli, coarse_case, out):
    run = cli("segment", coarse_case, "-o", out, "--anatomy", "--anatomy-model", "brain")
    assert (run.status, out.exists()) == (1, False) and "not for anatomy" in run.err


def test_the_template_maps_to_itself(quick, data):
    folder = data / "atlas" / "mni"
    template, labels = (gliomask.read_volume(folder / f"{name}.nii.gz") for name in ("icbm152-2009c-sym-t1", "cerebra"))
    case = PreparedCase(
        {gliomask.Sequence.T1: (image := template.standardised()).voxels}, image.voxels > 0, image.affine
    )
    brain_map = map_brain(quick.anatomy_model.loading().result(), case)
    points = template.grid.to_world(np.argwhere(template.voxels)[::97])
    assert np.linalg.norm(brain_map.to_mni(points) - points, axis=1).mean() < 2.5
    regions = brain_map.regions()
    expected = {89: "left frontal", 28: "right temporal", 60: "left parietal", 34: "right occipital", 74: "left insula"}
    expected |= {40: "right deep grey matter", 92: "left ventricles", 46: "right cerebellum", 62: "left brainstem"}
    for label, region in expected.items():
        indices = np.rint(regions.grid.to_indices(labels.grid.to_world(np.argwhere(labels.voxels == label)))).astype(
            int
        )
        found = regions.voxels[*np.clip(indices, 0, np.array(regions.shape) - 1).T]
        assert np.mean(found == BRAIN_REGIONS.index(region) + 1) > 0.7, region


def test_a_real_tumour_stays_in_place_when_the_head_is_pitched(quick, data):
    folder = data / "glioma" / "val" / "BraTS2021_00495"
    flair, truth = gliomask.read_volume(next(folder.glob("*t2f*"))), read_label_map(next(folder.glob("*seg*")))
    turn, centre = Rotation.from_euler("xz", [45, 20], degrees=True).as_matrix(), flair.grid.corners().mean(0)
    move, grid = from_matvec(turn, centre - turn @ centre), Grid.upright(centre + np.array([[-110], [110]]), 1.0)
    turned = Volume(resample(Volume(flair.voxels, move @ flair.affine), grid), grid.affine)
    upright, pitched = (quick.segment({"flair": each}).brain_map for each in (flair, turned))
    points = truth.grid.to_world(np.argwhere(truth.volume().voxels)[::11])
    assert np.linalg.norm((pitched.to_mni(nib.affines.apply_affine(move, points)) - upright.to_mni(points)).mean(0)) < 2
