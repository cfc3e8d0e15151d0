"""Reading DICOM, telling its series apart, and writing it."""

import shutil
import zipfile

import numpy as np
import pytest
from nibabel.affines import from_matvec
from scipy.spatial.transform import Rotation
from simulate import PROTOCOL, dicom_slices, write_shuffled

from gliomask import GliomaskError, Sequence, Volume, read_volume
from gliomask.io.cases.discovery import find_cases
from gliomask.io.cases.table import scan_at
from gliomask.io.dicom import files
from gliomask.io.images.validity import LPS_TO_RAS

OBLIQUE = from_matvec(Rotation.from_rotvec([0.3, -0.2, 0.1]).as_matrix() * [3.1, 4.2, -5], [40, -900, 7])
TILTED = [round(each, 4) for each in (LPS_TO_RAS @ OBLIQUE / [3.1, 4.2, 1, 1])[:3, :2].T.ravel() + np.eye(6)[2] / 99]
VOLUME = Volume(np.random.default_rng(0).integers(0, 999, (32, 30, 28)).astype(np.int16), OBLIQUE)


def assert_same_in_world(volume, reference):
    turned = volume.oriented_like(reference.grid)
    assert np.abs(turned.grid.corners() - reference.grid.corners()).max() < 0.05
    assert np.allclose(turned.voxels, reference.voxels, atol=0.01)


def roles(tmp_path, *series):
    write_shuffled(tmp_path, [each for tags in series for each in dicom_slices(tags.pop("volume", VOLUME), **tags)])
    (case,) = find_cases([tmp_path])
    return ["/".join(sorted(each.roles)) for each in case.candidates]


def test_shuffled_slices_are_stacked_by_position_and_rescaled(tmp_path):
    folder = write_shuffled(tmp_path / "a", dicom_slices(VOLUME, RescaleSlope=2, RescaleIntercept=-1))
    for source in (folder, shutil.make_archive(tmp_path / "a", "zip", folder)):
        assert_same_in_world(read_volume(source), Volume(VOLUME.voxels * 2 - 1, OBLIQUE))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda slices: slices.pop(9), "missing or unevenly spaced slices"),
        (lambda slices: slices[4].update({"ImagePositionPatient": slices[3].ImagePositionPatient}), "doubled slices"),
        (lambda slices: slices[4].update({"ImageOrientationPatient": TILTED}), "different orientations"),
        (lambda slices: slices[0].pop("ImagePositionPatient"), "no position"),
        (lambda slices: slices[0].update({"PixelData": bytes(10)}), "truncated"),
    ],
)
def test_a_faulty_series_is_named(tmp_path, change, cause):
    slices = dicom_slices(VOLUME, SeriesNumber=7, SeriesDescription="AX Quillfeather T2")
    change(slices)
    with pytest.raises(GliomaskError, match=f"^series 7: .*{cause}"):
        read_volume(write_shuffled(tmp_path, slices))


def test_a_last_slice_cut_off_in_its_header_is_noticed(tmp_path):
    *slices, last = dicom_slices(VOLUME)
    last.save_as(write_shuffled(tmp_path, slices) / "last", enforce_file_format=True)
    (tmp_path / "last").write_bytes((tmp_path / "last").read_bytes()[:420])
    with pytest.raises(GliomaskError, match="truncated or damaged file"):
        read_volume(tmp_path)


def test_a_zip_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_ZIP_BYTES", 10**6)
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.dcm", bytes(2 * 10**6))
    with pytest.raises(GliomaskError, match="the limit is"):
        read_volume(tmp_path / "a.zip")


def test_each_study_is_a_case_that_names_no_patient(tmp_path):
    write_shuffled(
        tmp_path, dicom_slices(VOLUME, "1") + dicom_slices(VOLUME, "2") + dicom_slices(VOLUME, "3", PatientID="other")
    )
    cases = find_cases([tmp_path])
    assert [len(case.name.removeprefix("study-")) for case in cases] == [10] * 3
    assert len({case.patient for case in cases}) == 2


def test_two_patients_under_one_study_are_not_combined(tmp_path):
    write_shuffled(tmp_path, dicom_slices(VOLUME) + dicom_slices(VOLUME, PatientID="other"))
    assert "different patients" in find_cases([tmp_path])[0].problem


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ({"SeriesDescription": "AX T1 FLAIR +C", "EchoTime": 9, "RepetitionTime": 2000, "InversionTime": 860}, "t1c"),
        ({"SeriesDescription": "AX FLAIR", "EchoTime": 9, "RepetitionTime": 2000, "InversionTime": 860}, "t1/t1c"),
        (PROTOCOL[Sequence.FLAIR] | {"SeriesDescription": "T2 POST", "ContrastBolusAgent": "Gd"}, "flair"),
        (PROTOCOL[Sequence.T2] | {"SeriesDescription": "AXIAL FSE"}, "t2"),
        (PROTOCOL[Sequence.T2] | {"SeriesDescription": "T2-weighted trace"}, ""),
        (PROTOCOL[Sequence.T2] | {"SeriesDescription": "T1 POST"}, "t2"),
        (PROTOCOL[Sequence.T1C] | {"ImageType": ["DERIVED", "SECONDARY", "SUB"]}, ""),
        (PROTOCOL[Sequence.T1C] | {"Modality": "CT"}, ""),
        (PROTOCOL[Sequence.T2] | {"BodyPartExamined": "CSPINE"}, ""),
    ],
)
def test_description_and_timing_narrow_the_roles(tmp_path, tags, expected):
    assert roles(tmp_path, dict(tags)) == [expected]


def test_the_long_echo_of_a_double_echo_series_is_the_t2(tmp_path):
    shared = {"SeriesDescription": "AX PD/T2", "RepetitionTime": 3000, "SeriesInstanceUID": "1.2.3"}
    assert roles(tmp_path, shared | {"EchoTime": 100}, shared | {"EchoTime": 15}) == ["t2", ""]


def test_the_agent_and_the_finer_scan_decide_between_t1_series(tmp_path):
    fine = Volume(np.repeat(VOLUME.voxels, 2, 2), OBLIQUE @ np.diag([1, 1, 0.5, 1]))
    plain, enhanced = PROTOCOL[Sequence.T1], PROTOCOL[Sequence.T1] | {"ContrastBolusAgent": "Gd"}
    found = roles(
        tmp_path,
        plain | {"SeriesNumber": 1},
        enhanced | {"SeriesNumber": 2},
        enhanced | {"SeriesNumber": 3, "volume": fine},
    )
    assert found == ["t1/t1c", "", "t1c"]


def test_vendors_series_match_their_references(data):
    root = data / "formats" / "dicom-vendors"
    references = sorted(root.rglob("001_ground_truth.nii.gz"))
    assert len(references) == 8
    for reference in references:
        assert_same_in_world(read_volume(reference.parent / "001"), read_volume(reference))
    for folder in root.glob("generic/*/001"):
        assert_same_in_world(read_volume(folder), read_volume(root / "generic" / "compressed_jpeg" / "001"))
    with pytest.raises(GliomaskError, match="different orientations"):
        read_volume(root / "failing")


@pytest.mark.parametrize("length", [0, 300])
def test_a_series_that_is_all_damaged_is_not_taken_for_missing(cli, tmp_path, length):
    write_shuffled(tmp_path / "a", dicom_slices(VOLUME, **PROTOCOL[Sequence.FLAIR]))
    for path in write_shuffled(tmp_path / "b", dicom_slices(VOLUME, **PROTOCOL[Sequence.T1C])).iterdir():
        path.write_bytes(path.read_bytes()[:length])
    run = cli("segment", tmp_path, "--dry-run")
    assert (run.status, run.err.count("could be a sequence")) == (1, 1)


def test_a_copy_of_a_series_has_its_fingerprint_and_doubles_nothing(tmp_path):
    folder = write_shuffled(tmp_path / "a", dicom_slices(VOLUME))
    for name in ("one", "two"):
        shutil.make_archive(tmp_path / "zips" / name, "zip", folder)
    assert len({scan_at(path).fingerprint() for path in (folder, tmp_path / "zips", tmp_path)}) == 1
