import datetime
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from simulate import NOISE, PROTOCOL, dicom_slices, write_shuffled, write_study

from gliomask import Sequence
from gliomask.io.cases.discovery import find_cases


def write(folder, studies, names="abcd", sequences=tuple(Sequence), **tags):
    """Each sequence in a folder of its own, under the study that `studies` gives it."""
    for sequence, study, name in zip(sequences, studies, names, strict=False):
        write_shuffled(folder / name, dicom_slices(NOISE, study, **PROTOCOL[sequence] | tags))


def sizes(*inputs):
    return sorted(len(case.candidates) for case in find_cases(map(Path, inputs)))


@pytest.mark.parametrize("studies", ["1234", "1122", "1112"])
def test_studies_of_one_patient_and_date_that_complete_each_other_are_one_case(tmp_path, studies):
    write(tmp_path, studies)
    (case,) = find_cases([tmp_path])
    assert (len(case.candidates), case.visit.patient_id, case.visit.date) == (4, "ID-4711", datetime.date(2024, 1, 2))
    assert case.folders == [tmp_path / name for name in "abcd"]


def test_one_examination_may_be_several_inputs(tmp_path):
    write(tmp_path, "1234")
    assert sizes(*(shutil.make_archive(tmp_path / name, "zip", tmp_path / name) for name in "abcd")) == [4]


@pytest.mark.parametrize(
    "other", [{"StudyDate": "20240103"}, {"PatientID": "another"}, {"PatientBirthDate": "19600101"}]
)
def test_another_date_or_patient_is_never_joined(tmp_path, other):
    write(tmp_path / "x", "12")
    write(tmp_path / "y", "34", sequences=(Sequence.T2, Sequence.FLAIR), **other)
    assert sizes(tmp_path) == [2, 2]


@pytest.mark.parametrize(("first", "second"), [("1111", "2222"), ("1234", "5678")])
def test_two_examinations_on_one_day_stay_two(tmp_path, first, second):
    write(tmp_path / "before", first)
    write(tmp_path / "after", second)
    assert sizes(tmp_path) == [4, 4]


def test_a_repeated_series_does_not_break_up_an_examination(tmp_path):
    write(tmp_path, "12345", "abcde", (*Sequence, Sequence.T2))
    assert sizes(tmp_path) == [5]


@pytest.mark.parametrize("lack", [{"StudyDate": ""}, {"PatientID": "Anonymous"}])
def test_without_patient_and_date_only_the_folders_can_join_series(tmp_path, lack):
    write(tmp_path / "named", "1234", ["T1w", "T1wCE", "T2w", "FLAIR"], **lack)
    write(tmp_path / "unnamed", "5678", **lack)
    assert sizes(tmp_path / "named") == [4]
    assert ["one examination" in case.warnings[0] for case in find_cases([tmp_path / "unnamed"])] == [True] * 4


def test_descriptions_reach_no_name_and_no_reason(tmp_path):
    write(tmp_path, "1111", SeriesDescription="T2 Quillf 210357", SeriesNumber=3)
    (case,) = find_cases([tmp_path])
    shown = [each.scan.name + each.reason for each in case.candidates]
    assert len({each.scan.name for each in case.candidates}) == 4
    assert "Quillf" not in str(shown) and "210357" not in str(shown)
    assert case.candidates[0].description == "T2 Quillf 210357"


HOST = """
import json, os, sys, warnings
import numpy, scipy, nibabel, pydicom
from pydicom.config import settings

def state():
    return [settings.reading_validation_mode, len(warnings.filters), sorted(os.listdir("/dev/fd"))]

settings.reading_validation_mode = pydicom.config.RAISE
warnings.simplefilter("error")
before = state()
import gliomask
shape = gliomask.read_volume(sys.argv[1]).shape
print(json.dumps([before == state(), shape]))
"""


@pytest.mark.filterwarnings("ignore")
def test_reading_an_invalid_export_leaves_the_host_as_it_was(tmp_path):
    invalid = {"SeriesDescription": "T1 " * 30, "SeriesInstanceUID": "1.02.x", "BodyPartExamined": "head"}
    archive = shutil.make_archive(tmp_path / "a", "zip", write_study(tmp_path / "a", {Sequence.T1: NOISE}, **invalid))
    run = subprocess.run([sys.executable, "-c", HOST, archive], capture_output=True, text=True)
    assert (run.stderr, json.loads(run.stdout)) == ("", [True, list(NOISE.shape)])
