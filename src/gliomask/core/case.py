"""A patient's scans: as found, and as prepared for a model."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.quality import Quality
from gliomask.core.volume import Grid, Volume


class Scan(Protocol):
    """One 3D image that can be read when it is needed."""

    @property
    def name(self) -> str:
        """What messages and results call the scan. It never holds a patient's name that we read from DICOM."""

    @property
    def location(self) -> str:
        """The cell of a table of cases that leads back to the scan."""

    @property
    def files(self) -> tuple[Path, ...]:
        """The files it is read from."""

    def read(self) -> Volume:
        """Read the voxels."""

    def fingerprint(self) -> str:
        """A hash that changes when the scan does."""


@dataclass(frozen=True)
class Candidate:
    """A scan, the sequences that its name and header allow it to be, and why."""

    scan: Scan
    roles: frozenset[Sequence]
    reason: str
    description: str = ""  # As typed at the scanner. It may name the patient, so it is kept private.
    quality: Quality | None = None  # Without one, a scan is neither preferred to another nor passed over.

    def beaten_by(self, rivals: "Iterable[Candidate]") -> "Candidate | None":
        """A scan that is clearly the better one to use."""
        mine = self.quality
        return next((each for each in rivals if mine and each.quality and each.quality.beats(mine)), None)


@dataclass(frozen=True)
class Visit:
    """Whose examination a case is and when it took place, as far as its source tells. ID and date are kept private."""

    patient_id: str = ""  # As the scanner, a table or the files' names spell it.
    from_header: bool = False  # Whether only a header tells the patient, so that no output may be named after the ID.
    date: datetime.date | None = None
    day: int | None = None  # Counted from any day of the patient's, where names give that in place of a date.
    number: int | None = None  # Where names give only the order of the visits.
    baseline: bool = False
    problem: str = ""  # Why the date that was given cannot be used.


@dataclass(frozen=True)
class Case:
    """What was found for one examination. `problem` says why it cannot be used, if that is plain already."""

    name: str
    candidates: tuple[Candidate, ...] = ()
    label_map: Path | None = None
    brain_mask: Scan | None = None
    patient: str = ""
    problem: str = ""
    warnings: tuple[str, ...] = ()
    origin: Path | None = None  # The DICOM export it is from. The path may name the patient, so it is kept private.
    visit: Visit = Visit()

    @property
    def folders(self) -> list[Path]:
        """The folders and zips that hold its scans."""
        files = {file.absolute() for scan in self.scans for file in scan.files}
        return sorted({file if file.suffix.lower() == ".zip" else file.parent for file in files})

    @property
    def scans(self) -> list[Scan]:
        """Every scan that the result can depend on."""
        possible = [candidate.scan for candidate in self.candidates if candidate.roles]
        return possible + ([self.brain_mask] if self.brain_mask else [])


@dataclass(frozen=True, eq=False)
class PreparedCase:
    """Aligned images of a brain on one isotropic grid in the standard axis order, cropped to the brain.

    Only the voxels inside `brain` mean anything.
    """

    images: dict[Sequence, np.ndarray]
    brain: np.ndarray
    affine: np.ndarray
    # What has been computed from the images, such as their statistics, for the models that share it.
    memo: dict[object, Any] = field(default_factory=dict, repr=False)

    @property
    def grid(self) -> Grid:
        return Grid(self.brain.shape, self.affine)

    @property
    def brain_ml(self) -> float:
        return round(int(np.count_nonzero(self.brain)) * self.grid.voxel_mm3 / 1000, 1)

    def step_to(self, spacing_mm: float) -> int:
        """The number of voxels that comes nearest to a length."""
        return max(1, round(spacing_mm / float(self.grid.spacing_mm[0])))

    def thinned(self, spacing_mm: float) -> "PreparedCase":
        """Every n-th voxel, where n brings the spacing nearest to `spacing_mm`."""
        step = self.step_to(spacing_mm)
        if step == 1:
            return self
        every = np.s_[::step, ::step, ::step]
        images = {sequence: image[every] for sequence, image in self.images.items()}
        return PreparedCase(images, np.ascontiguousarray(self.brain[every]), self.grid.thinned(step).affine, self.memo)

    def only(self, sequences: tuple[Sequence, ...]) -> "PreparedCase":
        """The case as if the other sequences had not been scanned."""
        images = {sequence: self.images[sequence] for sequence in sequences}
        return PreparedCase(images, self.brain, self.affine, self.memo)
