"""Uncompressed 16-bit pixels, read without parsing their file's header a second time. That is several times as fast."""

import math
import struct
from typing import IO, NamedTuple

import numpy as np
from pydicom import Dataset
from pydicom.uid import ExplicitVRLittleEndian, ImplicitVRLittleEndian

from gliomask.io.dicom.tags import text

# What stands before the length of the pixels.
_OPENINGS = {ImplicitVRLittleEndian: b"\xe0\x7f\x10\x00", ExplicitVRLittleEndian: b"\xe0\x7f\x10\x00OW\x00\x00"}
_NUMBERS = ("Rows", "Columns", "SamplesPerPixel", "BitsAllocated", "BitsStored", "PixelRepresentation")


class PlainPixels(NamedTuple):
    offset: int
    shape: tuple[int, int]
    signed: bool
    unused_bits: int  # The highest ones, which may hold anything.

    def read(self, stream: IO[bytes]) -> np.ndarray:
        stream.seek(self.offset)
        stored = np.frombuffer(stream.read(2 * math.prod(self.shape)), "<i2" if self.signed else "<u2")
        return stored.reshape(self.shape) << self.unused_bits >> self.unused_bits


def plain_pixels(header: Dataset, stream: IO[bytes]) -> PlainPixels | None:
    """For a stream that has been read up to the pixels. None unless they are exactly one such slice."""
    opening = _OPENINGS.get(text(header.file_meta, "TransferSyntaxUID"))  # type: ignore[call-overload]
    numbers = [text(header, keyword) for keyword in _NUMBERS]
    if not opening or not all(each.isdecimal() for each in numbers):
        return None
    rows, columns, samples, allocated, stored, signed = map(int, numbers)
    if (samples, allocated) != (1, 16) or not 0 < stored <= allocated:
        return None
    expected = opening + struct.pack("<Q", 2 * rows * columns)[:4]
    if stream.read(len(expected)) != expected:
        return None
    return PlainPixels(stream.tell(), (rows, columns), bool(signed), allocated - stored)
