"""`cases.csv`, `lesions.csv` and `measure --csv`."""

import csv
import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import nested_boxes, rewrite, rows_of, save, voxels_of

import gliomask
from gliomask import GliomaskError, LabelSet, Volume
from gliomask.core.label_set import BRATS, BUILT_IN
from gliomask.core.segmentation import Segmentation
from gliomask.measure.tumour import measure_segmentation


def with_second_lesion(tissues):
    tissues[1:5, 1:5, 1:5] = 3
    return tissues


def tissues_ml(label_set, regions=None):
    """Of a map with 1 ml of its first tissue, 2 ml of its second, and so on."""
    values = list(label_set.tissues.values())
    line = Volume(np.repeat(np.uint8(values), range(1, len(values) + 1))[:, None, None], np.diag([10.0, 10, 10, 1]))
    return measure_segmentation(Segmentation.on(line.grid, line, regions, label_set)).tissues_ml


def test_the_tables_hold_the_maps_volumes_and_follow_an_edit(quick, coarse_case, coarse_phantom, out):
    gliomask.segment_cohort(coarse_case, out, quick)
    assert len(rows_of(out / "lesions.csv")) == 1
    tissues = voxels_of(rewrite(out / "p1.nii.gz", with_second_lesion))
    gliomask.segment_cohort(coarse_case, out, quick)
    (case,), lesions = rows_of(out / "cases.csv"), rows_of(out / "lesions.csv")
    for name, value in BRATS.tissues.items():
        assert float(case[f"{name}_ml"]) == pytest.approx((tissues == value).sum() * 0.064)
        assert sum(float(row[f"{name}_ml"]) for row in lesions) == pytest.approx(float(case[f"{name}_ml"]))
    scan = coarse_phantom.images[gliomask.Sequence.T1]
    assert float(case["brain_ml"]) == pytest.approx((scan.voxels > 0).sum() * 0.064, rel=0.1)
    assert [(row["case"], row["lesion"], row["edited"]) for row in lesions] == [("p1", "1", "yes"), ("p1", "2", "yes")]
    assert [float(lesions[1][f"centroid_{axis}_mm"]) for axis in "xyz"] == pytest.approx(scan.grid.to_world([2.5] * 3))
    assert (lesions[1]["volume_ml"], lesions[1]["measurable"]) == ("4.096", "yes")


def test_a_case_that_fails_leaves_no_lesion(quick, coarse_phantom, tmp_path, out):
    case = coarse_phantom.save(tmp_path / "p1")
    gliomask.segment_cohort(case, out, quick)
    (case / "p1-t2f.nii.gz").write_bytes(b"")
    gliomask.segment_cohort(case, out, quick)
    assert rows_of(out / "lesions.csv") == []


def test_a_strangers_table_of_lesions_is_not_replaced(quick, coarse_case, out):
    out.mkdir()
    (out / "lesions.csv").write_text("mine")
    with pytest.raises(GliomaskError, match=r"lesions\.csv: was not written by gliomask"):
        gliomask.segment_cohort(coarse_case, out, quick)
    gliomask.segment_cohort(coarse_case, out, quick, overwrite=True)
    assert (out / "outdated" / "lesions.csv").read_text() == "mine"


@given(st.sampled_from(list(BUILT_IN.values())))
def test_each_tissue_of_a_numbering_has_its_volume(label_set):
    assert tissues_ml(label_set) == {name: number for number, name in enumerate(label_set.tissues, 1)}


@pytest.mark.parametrize(
    ("regions", "known"),
    [
        ("whole", ""),
        ("whole enhancing", "enhancing"),
        ("core enhancing", "necrosis enhancing"),
        ("whole core", "oedema"),
    ],
)
def test_a_tissue_that_the_assessed_regions_do_not_tell_apart_is_unknown(regions, known):
    assert [name for name, ml in tissues_ml(BRATS, regions.split()).items() if ml is not None] == known.split()


def test_a_tissue_named_like_a_larger_region_has_a_name_of_its_own():
    label_set = LabelSet({"core": 1, "rim": 2}, {"core": ("core", "rim"), "rim": ("rim",)})
    assert tissues_ml(label_set) == {"core_tissue": 1, "rim": 2}


def test_measure_prints_the_cells_of_the_tables_and_the_manual_defines_each(cli, quick, coarse_case, out):
    gliomask.segment_cohort(coarse_case, out, quick)
    manual = (Path(__file__).parents[2] / "docs" / "tables.md").read_text(encoding="utf-8")
    defined = set(re.findall(r"`(\w+)`", "".join(re.findall(r"^\| (.*?) \|", manual, re.MULTILINE))))
    for table, options in (("cases.csv", []), ("lesions.csv", ["--lesions"])):
        (printed,), (stored,) = (
            csv.DictReader(cli("measure", out, "--csv", *options).out.splitlines()),
            rows_of(out / table),
        )
        assert printed.items() - stored.items() == {("file", str(out / "p1.nii.gz")), ("error", "")}
        assert {*printed, *stored} - defined == set()


def test_measure_gives_a_bad_file_a_row_and_goes_on(cli, tmp_path):
    files = save(tmp_path / "a-seg.nii", nested_boxes() * 9), save(tmp_path / "b-seg.nii", nested_boxes())
    run = cli("measure", *files, "--csv")
    bad, good = csv.DictReader(run.out.splitlines())
    assert (run.status, bad["whole_ml"], good["necrosis_ml"], good["error"]) == (1, "", "0.064", "")
    assert "holds the value 9" in bad["error"]
