import csv
import io
import shutil
from dataclasses import replace
from xml.etree import ElementTree

import nibabel as nib
import numpy as np
import pytest
from scipy.stats import wilcoxon
from support import labels, nested_boxes, numbered, rows_of, save

import gliomask
from gliomask import GliomaskError, Region
from gliomask.io.labels.maps import encode_label_map


def predict(folder, names, shift=0):
    for name in names:
        save(folder / f"{name}.nii.gz", nested_boxes(shift))
    return folder


@pytest.fixture
def truth(tmp_path):
    for name in "ab":
        save(tmp_path / "truth" / "HGG" / name / f"{name}_seg.nii.gz", numbered(nested_boxes(), "brats2021"))
        (tmp_path / "truth" / "HGG" / name / f"{name}_t1.nii.gz").touch()
    return tmp_path / "truth"


def test_the_official_scores_are_matched(cli, data, tmp_path):
    expected = rows_of(data / "scoring" / "expected.csv")
    (tmp_path / "truth").mkdir()
    for name in {row["case"] for row in expected}:
        (tmp_path / "truth" / name).symlink_to(data / "glioma" / "val" / name)
    cli(
        "evaluate",
        data / "scoring" / "predictions",
        tmp_path / "truth",
        "--labels",
        "brats2023",
        "--truth-labels",
        "brats2023",
        "-o",
        tmp_path,
    )
    found = {(row["case"], row["region"]): row for row in rows_of(tmp_path / "scores.csv")}
    for row in expected:
        for name in list(row)[2:]:
            assert float(found[row["case"], row["region"]][name]) == pytest.approx(float(row[name]), abs=1e-5)


def test_the_sides_may_differ_in_numbering_axis_order_and_naming(cli, truth, tmp_path):
    (tmp_path / "p" / "b").mkdir(parents=True)
    turned = nib.Nifti1Image(numbered(nested_boxes(), "decathlon"), np.eye(4)).as_reoriented(
        np.array([[2, -1], [0, 1], [1, -1]])
    )
    for name in ("A_pred.nii", "b/segmentation.nii.gz"):
        turned.to_filename(tmp_path / "p" / name)
    (tmp_path / "groups.csv").write_text("case,cohort\na,<one>\nb,two\n")
    run = cli(
        "evaluate",
        tmp_path / "p",
        truth,
        "--labels",
        "decathlon",
        "-o",
        tmp_path / "o",
        "--groups",
        tmp_path / "groups.csv",
    )
    rows = rows_of(tmp_path / "o" / "scores.csv")
    assert ",".join(list(rows[0])[:8]) == "case,region,dice,hd95,sensitivity,specificity,lesion_dice,lesion_hd95"
    assert [(row["dice"], row["rules"]) for row in rows] == [("1.0", "brats2023")] * 6
    assert {row["group"] for row in rows_of(tmp_path / "o" / "summary.csv")} == {"all cases", "<one>", "two"}
    assert "worst cases" in run.out
    assert "&lt;one&gt;" in (tmp_path / "o" / "summary.html").read_text(encoding="utf-8")
    assert len(ElementTree.parse(tmp_path / "o" / "bland_altman.svg").findall(".//{*}circle")) == 6
    assert len(ElementTree.parse(tmp_path / "o" / "box_plots.svg").findall(".//{*}g")) == 4


def test_a_case_without_a_prediction_never_drops_out(truth, tmp_path):
    predictions = predict(tmp_path / "p", "a")
    with pytest.raises(GliomaskError, match="no prediction for b"):
        gliomask.evaluate(predictions, truth, labels="brats2023")
    scores = gliomask.evaluate(predictions, truth, labels="brats2023", missing="miss").scores
    assert [(row["dice"], row["hd95"]) for row in scores if row["case"] == "b"] == [(0, 374)] * 3


def test_a_case_without_its_truth_is_an_error(truth, tmp_path):
    (truth / "HGG" / "b" / "b_seg.nii.gz").unlink()
    with pytest.raises(GliomaskError, match="no label file, or several, for b"):
        gliomask.evaluate(predict(tmp_path / "p", "ab"), truth, labels="brats2023")


def test_another_grid_is_an_error_that_names_the_file(truth, tmp_path):
    save(predict(tmp_path / "p", "a") / "b.nii.gz", nested_boxes(), np.diag([-1.0, 1, 1, 1]))
    with pytest.raises(GliomaskError, match=r"b\.nii\.gz: its grid.*differs in world space"):
        gliomask.evaluate(tmp_path / "p", truth, labels="brats2023")


def test_a_region_that_was_not_assessed_is_not_scored(truth, tmp_path):
    whole = replace(labels(2 * (nested_boxes() > 0)), regions=(Region.WHOLE,))
    (predict(tmp_path / "p", "a") / "b.nii.gz").write_bytes(encode_label_map(whole))
    evaluation = gliomask.evaluate(tmp_path / "p", truth, tmp_path / "o", labels="brats2023")
    assert [row["dice"] for row in evaluation.scores] == [1, 1, 1, 1, None, None]
    assert "not assessed" in evaluation.warnings[0]


def test_cases_that_a_bundled_model_saw_are_flagged(tmp_path):
    seen = next(
        name for name in gliomask.bundled_models()["default"].provenance.case_names if name.startswith("Brats18")
    )
    folder = predict(tmp_path / "p", [seen.replace("Brats18", "BraTS19"), "unseen"])
    evaluation = gliomask.evaluate(folder, folder, labels="brats2023", truth_labels="brats2023")
    assert [row["in_bundled_training"] for row in evaluation.scores] == ["yes"] * 3 + ["no"] * 3


def test_methods_are_compared_case_by_case(cli, tmp_path):
    first = np.linspace(0.5, 0.9, 12)
    second = first + np.linspace(-0.01, 0.08, 12)
    for name, values in (("old", first), ("new|er", second)):
        (tmp_path / f"{name}.csv").write_text(
            "case,region,dice\n" + "".join(f"c{n},whole,{x}\nc{n},core,0.5\n" for n, x in enumerate(values))
        )
    files = tmp_path / "old.csv", tmp_path / "new|er.csv"
    whole, core = csv.DictReader(io.StringIO(cli("compare", *files, "--format", "csv").out))
    assert float(whole["low"]) < float(whole["difference"]) == pytest.approx(0.035)
    assert float(whole["p_holm"]) == pytest.approx(2 * wilcoxon(second, first).pvalue)
    assert float(core["p"]) == 1
    assert r"| dice | whole | new\|er | 12 | 0.735 | 0.700 | +0.035" in cli("compare", *files).out


def test_scores_of_other_cases_or_rules_are_not_compared(truth, tmp_path):
    predictions = predict(tmp_path / "p", "ab", shift=1)
    gliomask.evaluate(predictions, truth, tmp_path / "new", labels="brats2023")
    gliomask.evaluate(predictions, truth, tmp_path / "old", labels="brats2023", rules="brats2022")
    gliomask.evaluate(predictions, truth / "HGG" / "a", tmp_path / "few", labels="brats2023")
    for other, cause in (("old", "different rules"), ("few", "same cases: b")):
        with pytest.raises(GliomaskError, match=cause):
            gliomask.compare([tmp_path / "new", tmp_path / other])


def test_one_patients_session_is_not_paired_with_anothers(tmp_path):
    predict(tmp_path / "t", ["p1/pre/seg", "p1/post/seg", "p2/pre/seg"])
    predict(tmp_path / "p", ["p1/pre/seg", "p2/pre/seg", "p2/post/seg"])
    with pytest.raises(GliomaskError, match="no prediction for post"):
        gliomask.evaluate(tmp_path / "p", tmp_path / "t", labels="brats2023", truth_labels="brats2023")


def test_a_prediction_beside_the_truth_is_what_gets_scored(truth):
    predict(truth / "HGG", ["a/a_pred", "b/b_pred"], shift=2)
    assert all(row["dice"] < 0.95 for row in gliomask.evaluate(truth, truth, labels="brats2023").scores)


def test_the_truth_may_be_a_table_and_no_foreign_file_is_replaced(truth, tmp_path):
    (table := tmp_path / "summary.csv").write_text("case,seg\nx,truth/HGG/a/a_seg.nii.gz\n")
    assert gliomask.evaluate(predict(tmp_path / "p", "x"), table, labels="brats2023").scores[0]["dice"] == 1
    with pytest.raises(GliomaskError, match=r"summary\.csv: was not written by gliomask"):
        gliomask.evaluate(tmp_path / "p", tmp_path / "p", tmp_path, labels="brats2023", truth_labels="brats2023")


def test_a_corrected_map_does_not_pass_for_the_models(quick, coarse_case, out):
    gliomask.segment_cohort(coarse_case, out, quick)
    before = gliomask.evaluate(out, coarse_case).scores
    shutil.copy(coarse_case / "p1-seg.nii.gz", out / "p1.nii.gz")
    for _ in range(2):  # Whether or not a rerun has seen the correction.
        after = gliomask.evaluate(out, coarse_case)
        assert after.scores == [row | {"corrected": "undone"} for row in before]
        gliomask.segment_cohort(coarse_case, out, quick)
    assert "originals were scored" in after.warnings[0]
    assert {(row["dice"], row["corrected"]) for row in gliomask.evaluate(out, coarse_case, corrected=True).scores} == {
        (1, "yes")
    }
    assert gliomask.evaluate(out, out).scores[0]["dice"] == before[0]["dice"]
    shutil.rmtree(out / "original")
    with pytest.raises(GliomaskError, match=r"was corrected.*--corrected"):
        gliomask.evaluate(out, coarse_case)


def test_both_sides_may_be_nibabel_images():
    first, second = (nib.Nifti1Image(nested_boxes(shift), np.eye(4)) for shift in (0, 2))
    assert gliomask.evaluate(first, second, labels="brats2023", truth_labels="brats2023").scores[0]["dice"] == 0.9


def test_scores_follow_the_label_sets_of_both_sides(tmp_path):
    treated = np.where(nested_boxes() == 1, 4, nested_boxes())
    path, mask = save(tmp_path / "a.nii.gz", treated), save(tmp_path / "b.nii.gz", (treated > 0).astype(np.uint8))

    def dice(*sides, **numberings):
        return {row["region"]: row["dice"] for row in gliomask.evaluate(*sides, tmp_path / "o", **numberings).scores}

    assert dice(path, path, labels="brats2024", truth_labels="brats2024") == dict.fromkeys([*Region, "cavity"], 1)
    assert "cavity" in (tmp_path / "o" / "summary.html").read_text(encoding="utf-8")
    assert dice(mask, mask, labels="binary", truth_labels="binary") == {"whole": 1}
    mixed = dice(mask, path, labels="binary", truth_labels="brats2024")
    assert mixed == {"whole": pytest.approx(2 * 4696 / (4696 + 4760)), "core": None, "enhancing": None}
