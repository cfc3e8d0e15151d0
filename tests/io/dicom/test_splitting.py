"""What lies under one series UID beside a plain stack."""

import copy
import shutil

import numpy as np
import pydicom
import pytest
from pydicom.data import get_testdata_file
from pydicom.uid import RawDataStorage, generate_uid
from simulate import NOISE, dicom_slices, write_shuffled

from gliomask import GliomaskError, Volume, read_volume
from gliomask.io.cases.discovery import find_cases
from gliomask.prepare.roles import assign_roles

T1C = {"SeriesDescription": "T1 GD", "SeriesNumber": 5, "SeriesInstanceUID": "1.2.3", "EchoTime": 3}
OTHER = Volume(NOISE.voxels[::-1], NOISE.affine)


def raw_data(slices):
    dataset = copy.deepcopy(slices[0])
    del dataset.PixelData, dataset.ImagePositionPatient
    dataset.SOPClassUID = RawDataStorage
    return [dataset]


def no_pixels(slices):
    dataset = copy.deepcopy(slices[0])
    del dataset.PixelData, dataset.ImagePositionPatient, dataset.BitsAllocated
    return [dataset]


def new_uid(slices):
    dataset = copy.deepcopy(slices[7])
    dataset.SOPInstanceUID = generate_uid()
    return [dataset]


@pytest.mark.parametrize(
    "extra",
    [
        raw_data,
        no_pixels,
        new_uid,
        lambda slices: slices[3:5],
        lambda _: dicom_slices(OTHER, **T1C, ImageOrientationPatient=[0, 1, 0, 0, 0, -1])[:1],
        lambda _: dicom_slices(Volume(OTHER.voxels[:9], NOISE.affine), **T1C)[:2],
        lambda _: dicom_slices(OTHER, **T1C, ImageType=["ORIGINAL", "PRIMARY", "P"]),
        lambda _: dicom_slices(OTHER, **T1C, ImageType=["DERIVED", "PRIMARY", "F", "F"]),
        lambda _: dicom_slices(OTHER, **T1C, ImageType=["ORIGINAL", "PRIMARY", "IP"]),
        lambda _: dicom_slices(OTHER, **T1C, ImageType=["DERIVED", "PRIMARY", "T1 MAP"]),
        lambda _: dicom_slices(OTHER, **T1C | {"EchoTime": 6}),
        lambda _: dicom_slices(NOISE, **T1C | {"SeriesInstanceUID": "1.2.4", "SeriesNumber": 6}),
    ],
)
def test_the_scan_is_found_among_what_else_its_series_holds(tmp_path, extra):
    slices = dicom_slices(NOISE, **T1C)
    (case,) = find_cases([write_shuffled(tmp_path, [*slices, *extra(slices)])])
    (chosen,) = assign_roles(case, None).values()
    assert np.array_equal(chosen.scan.read().voxels, NOISE.voxels)
    assert np.array_equal(read_volume(f"{tmp_path}#5").voxels, NOISE.voxels)


@pytest.mark.parametrize(("count", "expected"), [(2, [2, 2]), (6, [0])])
def test_repeats_are_scans_of_their_own_and_a_time_series_is_none(tmp_path, count, expected):
    tags = T1C | {"SeriesDescription": "T1"}
    volumes = [dicom_slices(Volume(NOISE.voxels + n, NOISE.affine), **tags, AcquisitionNumber=n) for n in range(count)]
    (case,) = find_cases([write_shuffled(tmp_path, [each for volume in volumes for each in volume])])
    assert [len(each.roles) for each in case.candidates] == expected


@pytest.mark.parametrize("keywords", [["SeriesInstanceUID"], ["SeriesInstanceUID", "StudyInstanceUID"]])
def test_slices_with_a_uid_each_are_one_series(tmp_path, keywords):
    slices = dicom_slices(NOISE, **T1C)
    for dataset in slices:
        dataset.update({keyword: generate_uid() for keyword in keywords})
    assert np.array_equal(read_volume(write_shuffled(tmp_path, slices)).voxels, NOISE.voxels)


def test_inverted_greys_are_turned_back(tmp_path):
    slices = dicom_slices(Volume(998 - NOISE.voxels, NOISE.affine))
    for dataset in slices:
        dataset.PhotometricInterpretation = "MONOCHROME1"
    assert np.array_equal(read_volume(write_shuffled(tmp_path, slices)).voxels, NOISE.voxels)


def test_a_compression_that_cannot_be_decoded_is_named(tmp_path):
    path = shutil.copy(get_testdata_file("JPGExtended.dcm", download=False), tmp_path)
    dataset = pydicom.dcmread(path)
    dataset.update({"ImagePositionPatient": [0, 0, 0], "ImageOrientationPatient": [1, 0, 0, 0, 1, 0]})
    dataset.save_as(path)
    with pytest.raises(GliomaskError, match="JPEG Extended") as error:
        read_volume(tmp_path)
    assert "damaged" not in str(error.value)
