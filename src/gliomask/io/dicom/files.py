"""DICOM files, loose or inside a zip. A zip is read where it lies and never unpacked."""

import io
import zipfile
import zlib
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

import pydicom
from isal import isal_zlib
from pydicom import Dataset

from gliomask.core.errors import GliomaskError
from gliomask.io.dicom.plain import PlainPixels, plain_pixels
from gliomask.io.images.scans import starts_like_dicom

MAX_ZIP_BYTES = 50 * 10**9  # Expanded. One study is well under 2 GB.
MAX_FILE_BYTES = 2 * 10**9


@dataclass(frozen=True)
class DicomFile:
    """A file, or the member of the zip at `path`."""

    path: Path
    member: str
    size: int
    plain: PlainPixels | None = field(default=None, compare=False)  # Known once its header has been read.

    @property
    def folder(self) -> tuple[Path, str]:
        return (self.path, self.member.rpartition("/")[0]) if self.member else (self.path.parent, "")


class Reader(ExitStack):
    """Reads files within a `with` block. It opens each zip once, since that means listing all its members."""

    def __init__(self) -> None:
        super().__init__()
        self._archives: dict[Path, zipfile.ZipFile] = {}

    def files_at(self, path: Path) -> list[DicomFile]:
        """A file as it is, or each member of a zip."""
        if path.suffix.lower() != ".zip":
            return [DicomFile(path, "", path.stat().st_size)]
        members = [each for each in self._archive(path).infolist() if not each.is_dir()]
        sizes = [each.file_size for each in members] or [0]
        if sum(sizes) > MAX_ZIP_BYTES or max(sizes) > MAX_FILE_BYTES:
            raise GliomaskError(
                f"the zip expands to {sum(sizes) / 1e9:.1f} GB; the limit is {MAX_ZIP_BYTES / 1e9:.0f} GB, "
                f"and {MAX_FILE_BYTES / 1e9:.0f} GB for one file"
            )
        if any(each.flag_bits & 1 for each in members):
            raise GliomaskError("the zip is encrypted; unpack it first")
        return [
            DicomFile(path, each.filename, each.file_size)
            for each in members
            if not any(part.startswith(("._", "__MACOSX")) for part in each.filename.split("/"))
        ]

    def checksum(self, file: DicomFile) -> int:
        """The CRC-32 of the contents, which a zip has at hand."""
        if file.member:
            return self._member(file).CRC
        return isal_zlib.crc32(file.path.read_bytes())

    def header(self, file: DicomFile) -> tuple[Dataset, PlainPixels | None] | None:
        """Everything before the pixels, and where those lie if they are plain. None if this is no DICOM file."""
        with self.open(file) as stream:
            if not starts_like_dicom(stream):
                return None
            stream.seek(0)
            dataset = pydicom.dcmread(stream, stop_before_pixels=True, force=True)
            return dataset, plain_pixels(dataset, stream)

    def dataset(self, file: DicomFile) -> Dataset:
        with self.open(file) as stream:
            dataset = pydicom.dcmread(stream, force=True)
        if "TransferSyntaxUID" not in dataset.file_meta:  # Old exports lack the preamble and the meta header.
            explicit = dataset.original_encoding[0] is False
            dataset.file_meta.TransferSyntaxUID = (
                pydicom.uid.ExplicitVRLittleEndian if explicit else pydicom.uid.ImplicitVRLittleEndian
            )
        return dataset

    def open(self, file: DicomFile) -> IO[bytes]:
        if not file.member:
            return file.path.open("rb")
        try:
            return io.BytesIO(self._archive(file.path).read(self._member(file)))
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise OSError("a member of the zip is damaged") from error

    def _member(self, file: DicomFile) -> zipfile.ZipInfo:
        try:
            return self._archive(file.path).getinfo(file.member)
        except KeyError as error:
            raise GliomaskError("the zip has changed since it was listed") from error

    def _archive(self, path: Path) -> zipfile.ZipFile:
        if path not in self._archives:
            try:
                self._archives[path] = self.enter_context(zipfile.ZipFile(path))
            except zipfile.BadZipFile as error:
                raise GliomaskError("the zip is truncated or damaged") from error
        return self._archives[path]
