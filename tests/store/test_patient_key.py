import json

import pytest
from simulate import NOISE, write_study
from support import save

from gliomask import Sequence
from gliomask.io.cases.discovery import find_cases
from gliomask.store.private import Origin, patient_key


def key_of(path):
    (case,) = find_cases([path])
    return patient_key(Origin.of(case), case.name)


def test_a_sidecars_patient_id_is_never_the_key(tmp_path):
    for name in ("sub-1/anat/sub-1_T1w", "scan/t1"):
        save(tmp_path / f"{name}.nii", NOISE.voxels)
        (tmp_path / f"{name}.json").write_text(json.dumps({"PatientID": "ID-4711"}))
    assert (key_of(tmp_path / "sub-1"), key_of(tmp_path / "scan")[:8]) == ("sub-1", "patient-")


@pytest.mark.parametrize(("given", "key"), [("anna", "anna"), ("ID-4711", "patient-")])
def test_a_table_names_a_dicom_patient_unless_it_repeats_the_id(tmp_path, given, key):
    write_study(tmp_path / "export", {Sequence.T1: NOISE})
    (tmp_path / "list.csv").write_text(f"case,patient,t1\nv1,{given},export\n")
    assert key_of(tmp_path / "list.csv").startswith(key)
