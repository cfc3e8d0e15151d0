"""Uncompressed slices are read without pydicom, and must come out as it decodes them."""

import numpy as np
import pydicom
import pytest
from pydicom.uid import ExplicitVRLittleEndian, ImplicitVRLittleEndian
from simulate import dicom_slices, write_shuffled

from gliomask import GliomaskError, Volume, read_volume
from gliomask.io.cases.discovery import find_cases
from gliomask.io.dicom.files import Reader
from gliomask.io.dicom.pixels import read_pixels

VOLUME = Volume(np.zeros((9, 7, 5), np.int16), np.eye(4))


def frames_of(folder):
    (case,) = find_cases([folder])
    return [frame for each in case.candidates for frame in each.scan.frames]


@pytest.mark.parametrize("syntax", [ExplicitVRLittleEndian, ImplicitVRLittleEndian])
@pytest.mark.parametrize(("signed", "stored"), [(0, 16), (1, 16), (0, 12), (1, 12)])
def test_any_bits_are_read_as_pydicom_reads_them(tmp_path, syntax, signed, stored):
    slices = dicom_slices(VOLUME, PixelRepresentation=signed, BitsStored=stored, HighBit=stored - 1)
    for seed, each in enumerate(slices):
        each.PixelData, each.file_meta.TransferSyntaxUID = np.random.default_rng(seed).bytes(2 * 63), syntax
    frames = frames_of(write_shuffled(tmp_path, slices))
    assert [bool(frame.file.plain) for frame in frames] == [True] * 5
    with Reader() as reader:
        for frame in frames:
            assert np.array_equal(read_pixels(reader, frame.file)[0], pydicom.dcmread(frame.file.path).pixel_array)


def test_a_file_that_ends_within_its_pixels_is_refused(tmp_path):
    path = min(write_shuffled(tmp_path, dicom_slices(VOLUME)).iterdir())
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(GliomaskError, match="truncated"):
        read_volume(tmp_path)
