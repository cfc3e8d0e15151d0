"""The pixels of one DICOM file."""

import numpy as np
from pydicom import Dataset

from gliomask.core.errors import GliomaskError
from gliomask.io.dicom.files import DicomFile, Reader


def read_pixels(reader: Reader, file: DicomFile) -> np.ndarray:
    """Frames × rows × columns, as stored."""
    dataset = Dataset()
    try:
        if file.plain:
            with reader.open(file) as stream:
                return file.plain.read(stream)[None]
        dataset = reader.dataset(file)
        pixels = dataset.pixel_array
    except Exception as error:  # pydicom and its decoders raise a dozen kinds, and their text may hold a path.
        if compression := _compression(dataset):
            raise GliomaskError(
                f"is stored as '{compression}', a compression that gliomask cannot decode in this file; "
                "export it uncompressed, or convert it with dcm2niix"
            ) from error
        raise GliomaskError(f"has a slice that is truncated or damaged ({type(error).__name__})") from error
    if dataset.get("SamplesPerPixel", 1) != 1:
        raise GliomaskError("is in colour, so it is no scan")
    return pixels.reshape(-1, *pixels.shape[-2:])


def _compression(dataset: Dataset) -> str:
    """Empty if the pixels are plain or, as in a truncated file, absent."""
    if "PixelData" not in dataset:
        return ""
    syntax = dataset.file_meta.TransferSyntaxUID
    return str(syntax.name) if not syntax.is_transfer_syntax or syntax.is_compressed else ""
