"""One DICOM series as a volume. Its slices are put in order by position, and checked."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from nibabel.affines import from_matvec
from pydicom import Dataset

from gliomask.core.errors import GliomaskError, about
from gliomask.core.grouping import grouped
from gliomask.core.volume import Grid, Volume
from gliomask.io.dicom.files import Reader
from gliomask.io.dicom.frames import Frame, SeriesHeader
from gliomask.io.dicom.pixels import read_pixels
from gliomask.io.dicom.splitting import STRAYS, repeats
from gliomask.io.files import hash_text
from gliomask.io.images.validity import LPS_TO_RAS, check_size, checked_volume
from gliomask.io.roles.evidence import Evidence
from gliomask.io.roles.words import roles_in_description

_ORIENTATION_TOLERANCE = 2e-3
_POSITION_TOLERANCE = 0.1  # Of the distance between slices.


@dataclass(frozen=True, eq=False)
class Series:
    """The images of one series, or of one stack in it. `damaged` if an unreadable file lies among them."""

    export: Path
    header: SeriesHeader
    frames: tuple[Frame, ...]
    part: str = ""
    damaged: bool = False
    numbered: bool = True  # Whether no other series of its patient and date has its number.

    @property
    def study(self) -> str:
        """The name of its case. Export folders carry patients' names, so it comes from the study's UID."""
        return f"study-{hash_text(self.header.study_uid)[:10]}"

    @property
    def key(self) -> str:
        return f"series-{hash_text((self.header.series_uid or self.header.number) + self.part)[:8]}"

    @property
    def name(self) -> str:
        """Descriptions are typed by hand and may name the patient, so the name has none."""
        known = self.numbered and self.header.number.isdecimal()
        return f"series {self.header.number} {self.part}".strip() if known else self.key

    @property
    def location(self) -> str:
        return f"{self.export.absolute()}#{self.key}"

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys(frame.file.path for frame in self.frames))

    def fingerprint(self) -> str:
        with Reader() as reader:
            return hash_text(repr((self.part, sorted(map(reader.checksum, {frame.file for frame in self.frames})))))

    def headers(self) -> list[Dataset]:
        """Of each file, in the order of the slices."""
        with Reader() as reader:
            files = dict.fromkeys(frame.file for frame in self.ordered)
            return [found[0] for file in files if (found := reader.header(file))]

    @cached_property
    def evidence(self) -> Evidence:
        header, first = self.header, self.frames[0]
        return Evidence(
            named=roles_in_description(header.description),
            source="description",
            words=header.description,
            physics=first.physics,
            image_type=("LOCALIZER",) if self.part.startswith(STRAYS) else first.image_type,
            has_agent=header.has_agent,
            seconds=min((frame.seconds for frame in self.frames if frame.seconds is not None), default=None),
            modality=header.modality,
            body_part=header.body_part,
            images=len(self.frames),
            repeats=repeats(self.frames),
            grid=lambda: self.grid,
        )

    @cached_property
    def ordered(self) -> tuple[Frame, ...]:
        """The frames along their normal: the volume's last axis."""
        if any((len(each.position), len(each.orientation), len(each.spacing)) != (3, 6, 2) for each in self.frames):
            raise GliomaskError("has no position, orientation or pixel spacing, so left and right are unknown")
        if np.ptp([each.orientation for each in self.frames], axis=0).max() > _ORIENTATION_TOLERANCE:
            raise GliomaskError("mixes slices of different orientations")
        if (
            len({each.shape for each in self.frames}) > 1
            or np.ptp([each.spacing for each in self.frames], axis=0).max() > 1e-3
        ):
            raise GliomaskError("mixes slices of different sizes")
        heights = np.array([frame.position for frame in self.frames]) @ self._normal
        return tuple(self.frames[index] for index in np.argsort(heights, kind="stable"))

    @property
    def _normal(self) -> np.ndarray:
        return np.cross(self.frames[0].orientation[:3], self.frames[0].orientation[3:])

    @cached_property
    def grid(self) -> Grid:
        """Columns × rows × slices."""
        first, positions = self.ordered[0], np.array([frame.position for frame in self.ordered])
        step = self._even_step(positions) if len(positions) > 1 else self._normal * first.thickness
        axes = [
            np.multiply(first.orientation[:3], first.spacing[1]),
            np.multiply(first.orientation[3:], first.spacing[0]),
            step,
        ]
        return Grid((*first.shape[::-1], len(positions)), LPS_TO_RAS @ from_matvec(np.transpose(axes), positions[0]))

    def read(self) -> Volume:
        with about(self.name):
            if self.damaged:
                raise GliomaskError("has a truncated or damaged file among its slices")
            grid = self.grid
            check_size(grid.shape)
            return checked_volume(self._slices().T, grid.affine)

    def _slices(self) -> np.ndarray:
        """Slices × rows × columns, rescaled, with the highest value white."""
        frames = self.ordered
        slices = np.empty(self.grid.shape[::-1], np.float32)
        with Reader() as reader:
            for file, places in grouped(range(len(frames)), lambda place: frames[place].file).items():
                pixels, wanted = read_pixels(reader, file), [frames[place].index for place in places]
                if max(wanted) >= len(pixels) or pixels.shape[1:] != slices.shape[1:]:
                    raise GliomaskError("has a file with other pixels than its header describes")
                slices[places] = pixels[wanted]
        slopes, intercepts = np.array([frame.rescale for frame in frames], np.float32).T[..., None, None]
        if (slopes != 1).any() or intercepts.any():
            slices *= slopes
            slices += intercepts
        return slices.max() - slices if frames[0].inverted else slices

    def _even_step(self, positions: np.ndarray) -> np.ndarray:
        gaps = np.diff(positions @ self._normal)
        if doubled := np.count_nonzero(gaps < 0.01):
            raise GliomaskError(f"has doubled slices: {doubled} of {len(positions)} lie where another one does")
        usual = float(np.percentile(gaps, 25))
        odd = np.abs(gaps - usual).argmax()
        if abs(gaps[odd] - usual) > _POSITION_TOLERANCE * usual:
            raise GliomaskError(
                f"has missing or unevenly spaced slices: {gaps[odd]:.2f} mm after slice {odd + 1}, "
                f"{usual:.2f} mm elsewhere"
            )
        step = (positions[-1] - positions[0]) / (len(positions) - 1)
        if np.abs(positions - positions[0] - np.outer(np.arange(len(positions)), step)).max() > max(0.2, usual / 2):
            raise GliomaskError("has slices that do not lie in one straight stack")
        return np.asarray(step)
