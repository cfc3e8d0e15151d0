"""DICOM files, loose or inside a zip. A zip is read where it lies and never unpacked."""

import io
import warnings
import zipfile
import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import IO

import pydicom
from isal import isal_zlib
from pydicom import Dataset

from gliomask.core.errors import GliomaskError
from gliomask.io.images.scans import starts_like_dicom

MAX_ZIP_BYTES = 50 * 10**9  # Expanded. One study is well under 2 GB.
MAX_FILE_BYTES = 2 * 10**9

# Scanners and anonymisers break the standard in small ways all the time, and the warnings quote patients' data.
pydicom.config.settings.reading_validation_mode = pydicom.config.IGNORE
warnings.filterwarnings("ignore", module=r"pydicom(\.|$)")


@dataclass(frozen=True)
class DicomFile:
    """A file, or the member of the zip at `path`."""

    path: Path
    member: str
    size: int

    @property
    def folder(self) -> tuple[Path, str]:
        return (self.path, self.member.rpartition("/")[0]) if self.member else (self.path.parent, "")

    def checksum(self) -> int:
        """The CRC-32 of the contents, which a zip has at hand."""
        if self.member:
            return _archive(self.path, self.path.stat().st_mtime_ns).getinfo(self.member).CRC
        return isal_zlib.crc32(self.path.read_bytes())

    def header(self) -> Dataset | None:
        """Everything before the pixels; None if this is no DICOM file."""
        with self._open() as file:
            if not starts_like_dicom(file):
                return None
            file.seek(0)
            return pydicom.dcmread(file, stop_before_pixels=True, force=True)

    def dataset(self) -> Dataset:
        with self._open() as file:
            dataset = pydicom.dcmread(file, force=True)
        if "TransferSyntaxUID" not in dataset.file_meta:  # Old exports lack the preamble and the meta header.
            explicit = dataset.original_encoding[0] is False
            dataset.file_meta.TransferSyntaxUID = (
                pydicom.uid.ExplicitVRLittleEndian if explicit else pydicom.uid.ImplicitVRLittleEndian
            )
        return dataset

    def _open(self) -> IO[bytes]:
        if not self.member:
            return self.path.open("rb")
        try:
            return io.BytesIO(_archive(self.path, self.path.stat().st_mtime_ns).read(self.member))
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise OSError("a member of the zip is damaged") from error


def files_at(path: Path) -> list[DicomFile]:
    """A file as it is, or each member of a zip."""
    status = path.stat()
    if path.suffix.lower() != ".zip":
        return [DicomFile(path, "", status.st_size)]
    try:
        members = [each for each in _archive(path, status.st_mtime_ns).infolist() if not each.is_dir()]
    except zipfile.BadZipFile as error:
        raise GliomaskError("the zip is truncated or damaged") from error
    sizes = [each.file_size for each in members] or [0]
    if sum(sizes) > MAX_ZIP_BYTES or max(sizes) > MAX_FILE_BYTES:
        raise GliomaskError(
            f"the zip expands to {sum(sizes) / 1e9:.1f} GB; the limit is {MAX_ZIP_BYTES / 1e9:.0f} GB, "
            f"and {MAX_FILE_BYTES / 1e9:.0f} GB for one file"
        )
    if any(each.flag_bits & 1 for each in members):
        raise GliomaskError("the zip is encrypted; unpack it first")
    visible = [
        each for each in members if not any(part.startswith(("._", "__MACOSX")) for part in each.filename.split("/"))
    ]
    return [DicomFile(path, each.filename, each.file_size) for each in visible]


@lru_cache(8)
def _archive(path: Path, modified: int) -> zipfile.ZipFile:
    return zipfile.ZipFile(path)
