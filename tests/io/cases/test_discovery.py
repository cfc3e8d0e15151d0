import datetime
import os
import subprocess
import sys

import numpy as np
import openpyxl
import pytest
from support import save

from gliomask import GliomaskError
from gliomask.io.cases.discovery import find_cases, gather_cases
from gliomask.io.roles.names import read_file_name
from gliomask.prepare.roles import assign_roles


def touch(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()


def found(*inputs, channels=None):
    """Each case's name with its scans' names, in the order T1, T1c, T2, FLAIR."""
    cases = gather_cases(inputs, channels)
    return {
        case.name: [each.scan.name.rpartition("/")[2] for each in assign_roles(case, None).values()] for case in cases
    }


@pytest.mark.parametrize(
    "names",
    [
        ("x_t1.nii.gz", "x_t1ce.nii.gz", "x_t2.nii.gz", "x_flair.nii.gz"),
        ("x-t1n.nii.gz", "x-t1c.nii.gz", "x-t2w.nii.gz", "x-t2f.nii.gz"),
        ("x_T1.nii.gz", "x_T1GD.nii.gz", "x_T2.nii.gz", "x_FLAIR.nii.gz"),
        ("T1.nii", "CT1.nii", "T2.NII", "fla.nii"),
        ("my scan t1.nii", "my scan T1 post.nii", "my scan T2.nii", "my scan T2 FLAIR.nii"),
        ("x_t1.mha", "x_T1_gd.mha", "x_t2.nrrd", "x_flair.nrrd"),
        ("AX_T1_1_t1.nii.gz", "AX_T1_POST_GD_FLAIR_2_t1c.nii.gz", "AX_FSE_3_t2.nii.gz", "AX_T2_4_fla.nii.gz"),
        ("x_0000.nii.gz", "x_0001.nii.gz", "x_0002.nii.gz", "x_0003.nii.gz"),
        ("t1_pre_brain.nii", "t1c_brain.nii", "t2_brain.nii", "flair_brain.nii"),
    ],
)
def test_a_folder_is_one_case_under_its_own_name(tmp_path, names):
    touch(tmp_path / "HGG" / "patient", *names, "x_seg.nii.gz", ".DS_Store", "._" + names[0], "notes.txt")
    assert found(tmp_path) == {"patient": list(names)}


def test_a_flat_folder_names_cases_by_their_stems(tmp_path):
    touch(tmp_path, "a_t1c.nii", "a_flair.nii", "b_t1c.nii", "b_flair.nii", "c_flair.nii")
    assert found(tmp_path) == {
        "a": ["a_t1c.nii", "a_flair.nii"],
        "b": ["b_t1c.nii", "b_flair.nii"],
        "c": ["c_flair.nii"],
    }


def test_scans_of_two_patients_are_not_taken_for_one_case(tmp_path):
    touch(tmp_path, "p1_t1.nii", "p1_t1c.nii", "p2_t2.nii", "p2_flair.nii")
    with pytest.raises(GliomaskError, match="different cases"):
        found(tmp_path)


def test_bids_is_named_by_subject_and_session(tmp_path):
    names = [f"sub-01_ses-2_{end}.nii.gz" for end in ("T1w", "ce-gad_run-1_T1w", "T2w", "FLAIR")]
    touch(
        tmp_path,
        "dataset_description.json",
        "derivatives/x/sub-01/anat/sub-01_T1w.nii.gz",
        *(f"sub-01/ses-2/anat/{name}" for name in names),
    )
    assert found(tmp_path) == {"sub-01_ses-2": names}


def test_the_decathlon_has_flair_first_and_its_labels_apart(tmp_path):
    save(tmp_path / "imagesTr" / "BRATS_001.nii.gz", np.ones((4, 4, 4, 4), np.int16))
    touch(tmp_path, "labelsTr/BRATS_001.nii.gz")
    assert found(tmp_path) == {"BRATS_001": [f"BRATS_001.nii.gz#{channel}" for channel in (1, 2, 3, 0)]}
    assert find_cases([tmp_path])[0].label_map == tmp_path / "labelsTr" / "BRATS_001.nii.gz"


def test_dataset_json_outranks_file_names(tmp_path):
    touch(tmp_path, "imagesTr/x_0000.nii.gz", "imagesTr/x_0001.nii.gz")
    (tmp_path / "dataset.json").write_text('{"channel_names": {"0": "FLAIR", "1": "T1gd"}}')
    assert found(tmp_path) == {"x": ["x_0001.nii.gz", "x_0000.nii.gz"]}


def test_a_4d_file_needs_its_channel_order(tmp_path):
    path = save(tmp_path / "stack.nii.gz", np.ones((4, 4, 4, 2), np.int16))
    with pytest.raises(GliomaskError, match=r"stack\.nii\.gz.*--channels"):
        found(path)
    assert found(path, channels="FLAIR, t1ce") == {"stack": ["stack.nii.gz#1", "stack.nii.gz#0"]}


@pytest.mark.parametrize("second", ["x_flair.nii", "x_old_flair.nii.gz", "x_flair (1).nii.gz"])
def test_two_candidates_are_both_named(tmp_path, second):
    touch(tmp_path, "x_t1c.nii.gz", "x_flair.nii.gz", second)
    with pytest.raises(GliomaskError, match=r"2 scans look like FLAIR.*--flair") as error:
        found(tmp_path)
    assert second in str(error.value)


def test_parents_are_added_until_no_two_outputs_collide(tmp_path):
    touch(tmp_path, "a/p/t1.nii", "b/P/t1.nii", "b/q/t1.nii", "b/Index/t1.nii")
    assert set(found(tmp_path)) == {"a_p", "b_P", "q", "b_Index"}


def test_a_table_is_relative_to_itself_and_its_rows_fail_alone(tmp_path):
    touch(tmp_path, "s/1.nii", "s/2.nii")
    (tmp_path / "list.csv").write_text("Case;T1;T1ce;T2;FLAIR\n../up;;s/1.nii;n/a;s\\2.nii\nb;;gone.nii;;\n")
    good, bad = find_cases([tmp_path / "list.csv"])
    assert (good.name, [each.scan.path.name for each in good.candidates]) == ("__up", ["1.nii", "2.nii"])
    assert "gone.nii" in bad.problem


def test_a_table_may_not_name_a_case_twice(tmp_path):
    touch(tmp_path, "1.nii", "2.nii")
    (tmp_path / "list.csv").write_text("case,t1\nA,1.nii\na,2.nii\n")
    with pytest.raises(GliomaskError, match="two cases are called"):
        find_cases([tmp_path / "list.csv"])


def test_named_files_are_called_by_their_common_stem(tmp_path):
    touch(tmp_path, "pat 7_post.nii", "pat 7_dark.nii")
    assert gather_cases({"t1c": tmp_path / "pat 7_post.nii", "flair": tmp_path / "pat 7_dark.nii"})[0].name == "pat 7"


@pytest.mark.parametrize("name", ["brain_mask", "x_adc", "x_t1_mask", "x_seg", "3-plane localizer"])
def test_other_images_are_no_sequence(name):
    assert not read_file_name(name).roles


@pytest.mark.parametrize("stem", ["sub_02", "CT_03", "FA"])
def test_a_case_name_is_not_read_as_a_kind_of_image(tmp_path, stem):
    names = [f"{stem}_t1ce_masked.nii", f"{stem}_flair_masked.nii"]
    touch(tmp_path / "p", *names)
    save(tmp_path / "stacks" / f"{stem}.nii", np.ones((4, 4, 4, 2), np.int16))
    assert found(tmp_path, channels="t1c,flair") == {"p": names, stem: [f"{stem}.nii#0", f"{stem}.nii#1"]}


def test_each_sequence_may_have_a_folder_of_its_own(tmp_path):
    touch(
        tmp_path, "a/T1ce/scan.nii", "a/FLAIR/scan.nii", "all/t2/b.nii", "all/t2/c.nii", "all/t1/b.nii", "all/t1/c.nii"
    )
    assert found(tmp_path) == {"a": ["scan.nii"] * 2, "b": ["b.nii"] * 2, "c": ["c.nii"] * 2}


def test_another_patients_scan_does_not_complete_a_case(tmp_path):
    touch(tmp_path, "anna_t1.nii", "anna_t2.nii", "anna_flair.nii", "bob_t1ce.nii")
    with pytest.raises(GliomaskError, match="different cases"):
        found(tmp_path)


def test_images_that_fit_no_case_are_reported(cli, tmp_path):
    touch(tmp_path, "a_t1.nii", "a_t2.nii", "b_t1.nii", "b_t2.nii", "c_scan.nii")
    assert "left out c_scan.nii" in cli("segment", tmp_path, "--dry-run").err


def test_a_workbook_gives_the_cases_patients_and_dates_of_its_csv(tmp_path):
    touch(tmp_path, "1.nii", "2.nii")
    book = openpyxl.Workbook()
    book.active.append(["Notes on the study"])
    rows = [["My cohort"], [], ["Case", "Subject", "Scan date", "Baseline", "T1ce"]]
    rows += [[7, "anna\xa0b", datetime.date(2024, 2, 1), None, "1.nii"], [8, "Anna B", "1 March 2024", True, "2.nii"]]
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(tmp_path / "list.xlsx")
    cases = find_cases([tmp_path / "list.xlsx"])
    assert [(case.name, case.patient, case.visit.date.month, case.visit.baseline) for case in cases] == [
        ("7", "anna b", 2, False),
        ("8", "anna b", 3, True),
    ]


def test_an_ambiguous_date_does_not_stop_a_segmentation(tmp_path):
    touch(tmp_path, "1.nii")
    (tmp_path / "list.csv").write_text("case,date,t1\na,01/02/2024,1.nii\n")
    (case,) = find_cases([tmp_path / "list.csv"])
    assert (case.problem, case.visit.date, "may be" in case.visit.problem) == ("", None, True)


def test_a_dry_run_prints_utf8_in_any_locale(tmp_path):
    touch(tmp_path, "Müller/t1.nii")
    command = [sys.executable, "-m", "gliomask", "segment", tmp_path, "--dry-run"]
    run = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "\nMüller," in run.stdout.decode()


def test_a_mistyped_case_is_answered_with_those_that_there_are(cli, cohort):
    assert "'c9' is none of c1, c2, c3, c4" in cli("segment", cohort, "--case", "c9", "--dry-run").err
