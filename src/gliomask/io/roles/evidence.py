"""What is known of a scan before its voxels are read, in one form for DICOM, sidecars and file names."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from gliomask.core.volume import Grid
from gliomask.io.roles.words import ANY, T1, Roles, t1_kinds_in

_NO_AGENT = re.compile(r"|no|n|none|n/?a|kein\w*|aucun|false|[\W0]+(ml|cc)?", re.IGNORECASE)
_CLOCK = re.compile(r"(\d\d):?(\d\d)(?::?(\d\d))?")


@dataclass(frozen=True, slots=True)
class Physics:
    """How an image was acquired. Times are in ms, and None is unknown."""

    echo: float | None = None
    repetition: float | None = None
    inversion: float | None = None
    flip_degrees: float | None = None
    b_value: float | None = None
    technique: frozenset[str] = frozenset()  # DICOM's SE, GR, IR and EP.

    def __str__(self) -> str:
        shown = {"TE": self.echo, "TR": self.repetition, "TI": self.inversion, "flip": self.flip_degrees}
        return ", ".join(f"{name} {value:g}" for name, value in shown.items() if value)


@dataclass(frozen=True)
class Evidence:
    """`named` is what the words leave possible, and `source` what a message calls them."""

    named: Roles = ANY
    source: str = "name"
    words: str = ""
    plain_by_default: bool = False  # Named just "T1", as a release does for the scan without contrast.
    physics: Physics = Physics()
    image_type: tuple[str, ...] = ()
    has_agent: bool | None = None  # None without a header.
    seconds: float | None = None  # The time of day at which it was acquired.
    modality: str = ""
    body_part: str = ""
    images: int | None = None
    repeats: int = 1  # How many images show each place.
    grid: Callable[[], Grid] | None = None  # Given where the better of two scans may be taken without asking.


def names_agent(text: str) -> bool:
    """Whether a header's field for the contrast agent says that one was given."""
    return not _NO_AGENT.fullmatch(text.strip()) and t1_kinds_in(text) != T1


def seconds_of_day(text: str) -> float | None:
    """Of a time such as `102530.25` or `10:25:30`."""
    match = _CLOCK.match(text)
    return int(match[1]) * 3600 + int(match[2]) * 60 + int(match[3] or 0) if match else None
