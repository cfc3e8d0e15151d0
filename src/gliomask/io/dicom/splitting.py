"""Splitting the images under one series UID into stacks, as dcm2niix does."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np

from gliomask.core.errors import GliomaskError
from gliomask.core.grouping import grouped
from gliomask.io.dicom.files import DicomFile, Reader
from gliomask.io.dicom.frames import Frame
from gliomask.io.dicom.pixels import read_pixels
from gliomask.io.roles.judge import MAX_REPEATS, MIN_IMAGES

Parts = dict[str, list[Frame]]

STRAYS = "stray images"
_SAME_PLANE = 0.98  # The cosine between two normals. Slices that differ by less are a faulty stack, not two.
_COMPONENTS = frozenset({"P", "PHASE", "REAL", "IMAGINARY", "LOCALIZER"})
_MAGNITUDE = frozenset({"M", "MAGNITUDE"})


def repeats(frames: Iterable[Frame]) -> int:
    """How many images show the place that is shown least often."""
    return min(Counter(frame.position for frame in frames if frame.position).values(), default=1)


def stacks(frames: list[Frame], reader: Reader) -> Parts:
    """The stacks by what tells them apart. The one stack of an ordinary series has no such mark."""
    parts = {"": _one_copy(frames, reader)}
    for split in (_by_plane, _by_echo, _by_image_type, _by_inversion, _by_acquisition):
        parts = {f"{mark} {added}".strip(): stack for mark, own in parts.items() for added, stack in split(own).items()}
    return parts


def _one_copy(frames: list[Frame], reader: Reader) -> list[Frame]:
    """A file downloaded twice, or a zip beside its unpacked contents, doubles nothing."""

    @lru_cache(8)
    def pixels(file: DicomFile) -> np.ndarray:
        return read_pixels(reader, file)

    checksum = lru_cache(None)(reader.checksum)

    def is_copy(first: Frame, second: Frame) -> bool:
        if first.index == second.index and checksum(first.file) == checksum(second.file):
            return True
        try:
            return np.array_equal(pixels(first.file)[first.index], pixels(second.file)[second.index])
        except (GliomaskError, IndexError):
            return False

    kept: list[Frame] = []
    for alike in grouped(sorted(frames, key=lambda frame: bool(frame.file.member)), _place_and_kind).values():
        instances = grouped(alike, lambda frame: frame.instance_uid)
        # The images of a time series are not compared with each other, which would mean reading them all.
        suspects = list(instances.values()) if len(instances) > MAX_REPEATS else [alike]
        for first, *others in suspects:
            kept += [first, *(each for each in others if not is_copy(first, each))]
    return kept


def _place_and_kind(frame: Frame) -> tuple[object, ...]:
    return frame.position, frame.orientation, frame.physics, frame.image_type, frame.acquisition


def _by_plane(frames: list[Frame]) -> Parts:
    """Set aside a planning image or a second stack. A localiser, which has no stack, stays whole."""
    normals: list[np.ndarray] = []

    @lru_cache(None)
    def plane(orientation: tuple[float, ...]) -> int:
        normal = np.cross(orientation[:3], orientation[3:]) if len(orientation) == 6 else np.zeros(3)
        normals.append(normal)
        return next((index for index, known in enumerate(normals) if abs(known @ normal) > _SAME_PLANE), -1)

    planes = grouped(frames, lambda frame: (plane(frame.orientation), frame.shape))
    main, *others = sorted(planes.values(), key=len, reverse=True)
    if len(main) < MIN_IMAGES:
        return {"": frames}
    second = {f"stack {number}": stack for number, stack in enumerate(others, 2) if len(stack) >= MIN_IMAGES}
    strays = [frame for stack in others if len(stack) < MIN_IMAGES for frame in stack]
    return {"": main} | second | ({STRAYS: strays} if strays else {})


def _is_doubled(frames: list[Frame]) -> bool:
    return len({frame.position for frame in frames}) < len(frames)


def _by_echo(frames: list[Frame]) -> Parts:
    return _if_doubled(frames, lambda frame: f"TE {frame.physics.echo:g}" if frame.physics.echo else "")


def _by_inversion(frames: list[Frame]) -> Parts:
    return _if_doubled(frames, lambda frame: f"TI {frame.physics.inversion:g}" if frame.physics.inversion else "")


def _by_image_type(frames: list[Frame]) -> Parts:
    """Phase beside magnitude, the water and fat of a Dixon scan, or a map beside its source."""
    shared = set.intersection(*(set(frame.image_type) for frame in frames)) if _is_doubled(frames) else None

    def mark(frame: Frame) -> str:
        own = set(frame.image_type) - shared if shared is not None else set()
        return " ".join(sorted(_COMPONENTS.intersection(frame.image_type) or (own - _MAGNITUDE)))

    parts = grouped(frames, mark)
    unnamed = [name for name in parts if _COMPONENTS.isdisjoint(name.split())]
    return {"" if [name] == unnamed else name: stack for name, stack in parts.items()}


def _by_acquisition(frames: list[Frame]) -> Parts:
    """A scan before and after the injection in one series. Interleaved packages of one scan stay together."""
    parts = _if_doubled(frames, lambda frame: f"acquisition {frame.acquisition}")
    whole = len({frozenset(frame.position for frame in stack) for stack in parts.values()}) == 1
    return parts if whole and len(parts) <= MAX_REPEATS else {"": frames}


def _if_doubled(frames: list[Frame], mark: Callable[[Frame], str]) -> Parts:
    parts = grouped(frames, mark) if _is_doubled(frames) else {}
    return parts if len(parts) > 1 else {"": frames}
