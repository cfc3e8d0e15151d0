"""Scans in image files and in memory."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np

from gliomask.core.errors import GliomaskError, about
from gliomask.core.volume import Grid, Volume
from gliomask.io.files import hash_files, hash_text
from gliomask.io.images.metaimage import read_metaimage
from gliomask.io.images.nifti import from_nibabel, open_nifti, read_nifti

IMAGE_SUFFIX = re.compile(r"\.(nii|nii\.gz|hdr|hdr\.gz|mha|mhd|nrrd|nhdr|mgz|mgh)$", re.IGNORECASE)
# Images that we do not read: other formats, archives of one file, and unfinished downloads.
UNREAD_SUFFIX = re.compile(
    r"(\.(mnc2?|par|head|mi[fh]|gipl|vt[ki]|vff|v3draw|bshort|tiff?|np[yz]|h5|hdf5)(\.gz)?|(?<![^.]\.[a-z]{3})\.gz|"
    r"\.(nii|mha|nrrd|mgz)(\.gz)?\.(bz2|xz|zst|zip|7z|rar|tar|part|partial|crdownload|download|icloud))$",
    re.IGNORECASE,
)
NIFTI_SUFFIX = re.compile(r"\.(nii|hdr|img)(\.gz)?$", re.IGNORECASE)


def is_image(path: Path) -> bool:
    return bool(IMAGE_SUFFIX.search(path.name))


def is_unread_image(path: Path) -> bool:
    return not is_image(path) and bool(UNREAD_SUFFIX.search(path.name))


def is_nifti(path: Path) -> bool:
    return bool(NIFTI_SUFFIX.search(path.name))


def starts_like_dicom(file: IO[bytes]) -> bool:
    """By its preamble or, in old exports that have none, by its first tag."""
    start = file.read(132)
    return start[128:] == b"DICM" or start[:2] == b"\x08\x00"


def image_stem(path: Path) -> str:
    """A file's name without its image extension."""
    return (IMAGE_SUFFIX if is_image(path) else UNREAD_SUFFIX).sub("", path.name)


@dataclass(frozen=True)
class FileScan:
    """An image file, or one channel of a 4D NIfTI file."""

    path: Path
    channel: int | None = None
    private: bool = False  # Whether its folders are kept out of messages and results.

    @property
    def name(self) -> str:
        return f"{self.path.name if self.private else self.path}{self._channel_mark}"

    @property
    def location(self) -> str:
        return f"{self.path.absolute()}{self._channel_mark}"

    @property
    def _channel_mark(self) -> str:
        return "" if self.channel is None else f"#{self.channel}"

    @property
    def files(self) -> tuple[Path, ...]:
        """The file, and the voxels beside it where it is only a header."""
        if not re.search(r"\.(hdr|mhd|nhdr)", self.path.name, re.IGNORECASE):
            return (self.path,)
        stem = image_stem(self.path) + "."
        return tuple(sorted(path for path in self.path.parent.iterdir() if path.name.startswith(stem)))

    def read(self) -> Volume:
        with about(self.name):
            if is_nifti(self.path):
                return read_nifti(self.path, self.channel)
            if not is_image(self.path):
                raise GliomaskError("is not a NIfTI, MGH, MetaImage or NRRD file; unpack or convert it, or remove it")
            if self.path.suffix.lower().startswith(".mg"):
                from gliomask.io.images.mgh import read_mgh

                return read_mgh(self.path, self.channel)
            if self.path.suffix.lower().startswith(".mh"):
                return read_metaimage(self.path)
            from gliomask.io.images.nrrd import read_nrrd

            return read_nrrd(self.path)

    def grid(self) -> Grid:
        """From the header alone, where the format makes that simple."""
        return open_nifti(self.path).grid if is_nifti(self.path) else self.read().grid

    def fingerprint(self) -> str:
        return hash_text(hash_files(path for path in self.files if path.is_file()) + self._channel_mark)


@dataclass(frozen=True, eq=False)
class MemoryScan:
    """A nibabel image or a `Volume` that the caller holds."""

    image: Any
    name: str
    channel: int | None = None
    location: str = ""

    @property
    def files(self) -> tuple[Path, ...]:
        source = None if isinstance(self.image, Volume) else self.image.get_filename()
        return (Path(source),) if source else ()

    def read(self) -> Volume:
        with about(self.name):
            return self.image if isinstance(self.image, Volume) else from_nibabel(self.image, self.channel)

    def fingerprint(self) -> str:
        volume = self.read()
        return hashlib.sha256(np.ravel(volume.voxels, "K").tobytes() + volume.affine.tobytes()).hexdigest()
