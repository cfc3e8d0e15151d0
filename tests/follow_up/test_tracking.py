"""The whole command, on phantoms."""

import shutil

import numpy as np
import pytest
from browsing import opened, settled
from scipy import ndimage
from simulate import resized, scanned, scanned_again, write_study
from support import rows_of, save, voxels_of

import gliomask
from gliomask import Sequence, Volume
from gliomask.core.case import PreparedCase
from gliomask.follow_up.heads import Head
from gliomask.follow_up.visits import Anchor, Examination
from gliomask.phantom import make_phantom

PATIENT = "<b>a/b"
TABLE = f"""case,patient,date,t1c,flair
grown,{PATIENT},1 June 2020,grown/t1c.nii,grown/flair.nii
first,{PATIENT},2020-01-01,first/t1c.nii,first/flair.nii
again,{PATIENT},01.03.2020,again/t1c.nii,again/flair.nii
stranger,{PATIENT},2019-12-22,stranger/t1c.nii,stranger/flair.nii
twin,{PATIENT},2020-03-01,again/t1c.nii,
broken,{PATIENT},2020-04-01,missing.nii,
"""
COUNT_ORANGE = """all => all
    .map(canvas => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data)
    .map(data => data.filter((red, at) => at % 4 == 0 && red > data[at + 2] + 100 && red > data[at + 1] + 60).length)"""


def two_of(images):
    return {each: images[each] for each in (Sequence.T1C, Sequence.FLAIR)}


@pytest.fixture(scope="module")
def scans(small_phantom):
    images = {
        each: Volume(np.pad(image.voxels, 6), image.affine) for each, image in two_of(small_phantom.images).items()
    }
    core = np.pad(np.isin(small_phantom.truth.volume().voxels, (1, 3)), 6)
    random = np.random.default_rng(0)
    return {
        "first": images,
        "again": scanned_again(images, random),
        "grown": scanned_again(resized(images, core, 2), random),
        "stranger": two_of(make_phantom(5, 2.0).images),
    }


@pytest.fixture(scope="module")
def tracked(scans, quick, tmp_path_factory):
    root = tmp_path_factory.mktemp("tracked")
    for name, images in scans.items():
        for sequence, image in images.items():
            save(root / name / f"{sequence}.nii", image.voxels, image.affine)
    (root / "visits.csv").write_text(TABLE)
    gliomask.track(root / "visits.csv", root / "out", quick)
    return root


def test_bad_visits_are_named_and_the_others_go_on(tracked):
    rows = rows_of(tracked / "out" / "follow-up" / "visits.csv")
    assert [(row["case"], row["day"], row["status"], row["crossed"], row["new_lesions"]) for row in rows] == [
        ("stranger", "0", "left out", "", ""),
        ("first", "10", "ok", "none", "0"),
        ("again", "70", "ok", "none", "0"),
        ("twin", "70", "left out", "", ""),
        ("broken", "101", "failed", "", ""),
        ("grown", "162", "ok", "growth", "0"),
    ]
    assert "same head as those of first" in rows[0]["note"] and "same day as again" in rows[3]["note"]
    assert abs(float(rows[2]["product_from_baseline_pct"])) < 15


def test_a_moved_lesion_is_found_where_it_was(tracked):
    rows = [row for row in rows_of(tracked / "out" / "follow-up" / "lesions.csv") if row["lesion"] == "E1"]
    assert np.ptp([[float(row[f"{axis}_mm"]) for axis in "xyz"] for row in rows[:2]], axis=0).max() < 1.5


def test_a_rerun_prepares_nothing_and_uses_a_corrected_map(tracked, quick, tmp_path, monkeypatch):
    out = shutil.copytree(tracked / "out", tmp_path / "out")
    before = rows_of(out / "follow-up" / "visits.csv")
    tissues = voxels_of(out / "grown.nii.gz")
    save(out / "grown.nii.gz", np.where(tissues == 3, 2, tissues), gliomask.open_result(out, "grown").affine)
    monkeypatch.setattr(quick, "prepare", None)
    last = gliomask.track(tracked / "visits.csv", out, quick).patients[0].visits[-1]
    assert (last.edited, last.volume_ml, last.crossed) == (True, 0, "shrinkage")
    assert rows_of(out / "follow-up" / "visits.csv")[:-1] == before[:-1]


def test_the_pages_are_linked_and_one_cursor_moves_all_visits(browser, tracked):
    def pictures():
        settled(page)
        page.wait_for_selector("body.live")
        return page.eval_on_selector_all("canvas", "all => all.map(canvas => canvas.toDataURL())")

    with opened(browser, tracked / "out" / "index.html") as page:
        page.click("nav >> text=Follow-up")
        assert page.locator("#spider circle").count() == 2 and page.locator("#waterfall a rect").count() == 1
        page.click("#patients a")
        assert page.inner_text("h1") == PATIENT
        first = pictures()
        none, little, much = page.eval_on_selector_all("canvas", COUNT_ORANGE)
        assert none == 0 and much > 3 * little
        page.locator("canvas").last.click(position={"x": 60, "y": 90})
        assert all(old != new for old, new in zip(first, pictures(), strict=True))


def test_dicom_dates_and_ids_stay_private_and_runs_add_up(cli, scans, tracked, tmp_path):
    out = shutil.copytree(tracked / "out", tmp_path / "out")
    for name, date in (("first", "20240102"), ("again", "20240301")):
        write_study(tmp_path / "in" / name, scans[name], name, StudyDate=date)
    run = cli("track", tmp_path / "in", "-o", out)
    rows = rows_of(out / "follow-up" / "visits.csv")
    assert (run.status, len(rows)) == (0, 8)
    assert [row["day"] for row in rows if row["patient"].startswith("patient-")] == ["0", "59"]
    public = [
        path for path in out.rglob("*") if path.suffix in (".csv", ".html", ".json") and "private" not in path.parts
    ]
    texts = run.out + run.err + "".join(path.name + path.read_text() for path in public)
    assert not [secret for secret in ("ID-4711", "Quillfeather", "20240301", "2024-03-01") if secret in texts]


def test_thick_slices_are_allowed_for_once_and_a_corrected_map_is_taken_as_it_is(scans, quick, tmp_path, monkeypatch):
    first = scans["first"][Sequence.T1C]
    visits = {"thin": first, "thick": scanned(first, None, 3)}
    for name, image in visits.items():
        save(tmp_path / f"{name}.nii", image.voxels, image.affine)
    table = tmp_path / "visits.csv"
    table.write_text("case,patient,date,t1c\nthin,p,2020-01-01,thin.nii\nthick,p,2020-05-05,thick.nii\n")
    thin, thick = gliomask.track(table, tmp_path / "out", quick).patients[0].visits
    assert thick.enhancing_ml != thick.volume_ml == pytest.approx(thin.volume_ml, rel=0.08)
    assert (thin.volume_ml, "poorer scans than thin" in thick.note) == (thin.enhancing_ml, True)
    monkeypatch.setattr(quick, "prepare", None)
    assert gliomask.track(table, tmp_path / "out", quick).patients[0].visits[1] == thick
    tissues = voxels_of(tmp_path / "out" / "thick.nii.gz")
    save(tmp_path / "out" / "thick.nii.gz", np.sign(tissues) * 3, visits["thick"].affine)
    edited = gliomask.track(table, tmp_path / "out", quick).patients[0].visits[1]
    assert edited.volume_ml == edited.enhancing_ml


def test_a_brain_that_is_bent_throughout_is_still_the_patients_and_a_strangers_is_not(scans):
    def head(image, voxels):
        return Head(PreparedCase({Sequence.T1C: voxels.astype(np.float32)}, voxels > 0, image.affine), {}, None, {})

    first, other = scans["first"][Sequence.T1C], scans["stranger"][Sequence.T1C]
    places = np.indices(first.shape)
    bent = ndimage.map_coordinates(first.voxels, places + 3.5 * np.sin(np.roll(places, 1, 0) / 14), order=1)
    anchor = Anchor(head(first, first.voxels))
    later = head(first, bent), head(other, other.voxels)
    assert [anchor.align(Examination(0, None, None, each))[1] >= 1 for each in later] == [True, False]


def test_an_ambiguous_date_stops_the_run_before_any_work(cli, tracked, tmp_path):
    (tmp_path / "t.csv").write_text(f"case,patient,date,t1c\na,p,01/02/2024,{tracked}/first/t1c.nii\n")
    run = cli("track", tmp_path / "t.csv", "-o", tmp_path / "out")
    assert (run.status, "may be 2024-01-02 or 2024-02-01" in run.err, (tmp_path / "out").exists()) == (1, True, False)


def test_someone_elses_table_is_not_replaced(tracked, quick, tmp_path):
    (tmp_path / "follow-up").mkdir()
    (tmp_path / "follow-up" / "visits.csv").write_text("mine")
    with pytest.raises(gliomask.GliomaskError, match="not written by gliomask"):
        gliomask.track(tracked / "visits.csv", tmp_path, quick)
