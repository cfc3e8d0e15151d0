"""A result's record: what its JSON holds. The keys are described in docs/outputs.md."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType, field

from gliomask import __version__
from gliomask.core.label_set import LabelSet
from gliomask.core.location import AtlasUsed, Location, Mapped, Vasari
from gliomask.core.measurements import Island, Lesion, Midline, Volumes

FORMAT_VERSION = 2
NOTICE = "For research, not a medical device."
NO_TUMOUR = "no tumour was found"
EDITED = "the label map was edited after gliomask wrote it, and the measurements are of the edited map"
DOUBTFUL_SCORE = 0.1  # The model then expects a mean Dice under 0.9.

Verdict = Literal["accepted", "corrected", "rejected"]
Intervals = dict[str, tuple[float, float] | None]


class Removed(Struct, frozen=True):
    """The islands that clean-up took out of one structure."""

    region: str
    islands: int
    volume_ml: float
    largest_ml: float


class Doubts(Struct, frozen=True):
    """What the model said of its own map. None of it holds for an edited one."""

    volume_intervals_ml: Intervals
    review_score: float | None
    candidates: tuple[Island, ...]
    warnings: tuple[str, ...]


class HowPrepared(Struct, frozen=True):
    reference: str
    roles: dict[str, str]
    trust_names: bool
    registered_mm: dict[str, float]
    brain_mask: str


class ModelUsed(Struct, frozen=True):
    name: str
    hash: str
    trained_on: str
    licence: str
    architectures: tuple[str, ...]
    saw_case: bool = False  # Whether this case was among those that it trained on.


class Fingerprint(Struct, frozen=True):
    """Hashes of what a case's scans hold, and of where they lie."""

    contents: str
    places: tuple[str, ...]

    def is_other_case(self, other: "Fingerprint") -> bool:
        """Scans may change where they lie, or move unchanged, and still be the same case."""
        return self.contents != other.contents and set(self.places).isdisjoint(other.places)


class LabelMap(Struct, frozen=True, kw_only=True):
    """`voxels` and `original_voxels` are digests of the map and of the model's own; empty where they are not known."""

    file: str = ""
    sha256: str = ""
    numbering: str = ""
    regions: tuple[str, ...]
    edited: bool = False
    voxels: str = ""
    original_voxels: str = ""
    original_sha256: str = ""
    shape: tuple[int, ...] = ()
    affine: tuple[tuple[float, ...], ...] = ()


class Copy(Struct, frozen=True):
    """Another file that holds the label map, as it was last seen, and the digest of the map at that time."""

    sha256: str
    voxels: str
    resampled: str = ""  # The digest of what we wrote into it, if that lies on another grid.


class Review(Struct, frozen=True):
    verdict: Verdict | None = None
    reviewer: str = ""
    note: str = ""
    time: str = ""


class Record(Struct, frozen=True, kw_only=True):
    format_version: int = FORMAT_VERSION
    gliomask_version: str = __version__
    case: str
    patient: str | None
    notice: str
    volumes_ml: Volumes
    tissues_ml: Volumes = field(default_factory=dict)
    brain_ml: float | None = None
    volumes_are_lower_bounds: bool = False
    # These four are in the JSON only once anatomy was asked for.
    location: Location | UnsetType | None = UNSET
    vasari: Vasari | UnsetType | None = UNSET
    atlas: AtlasUsed | UnsetType = UNSET
    anatomy: Mapped | UnsetType = UNSET
    lesions: tuple[Lesion, ...]
    volume_intervals_ml: Intervals
    review_score: float | None
    candidates: tuple[Island, ...] = ()
    removed: tuple[Removed, ...]
    warnings: tuple[str, ...]
    before_edit: Doubts | None = None
    review: Review = Review()
    midline: Midline
    sources: dict[str, str]
    preparation: HowPrepared
    model: ModelUsed
    device: str
    precision: str
    settings_hash: str
    label_set: LabelSet
    label_map: LabelMap
    inputs: Fingerprint
    outputs: tuple[str, ...] = ()  # The optional outputs that are complete and current,
    pending: tuple[str, ...] = ()  # and those whose files are ours but are still to be written, or written again.
    copies: dict[str, Copy] = field(default_factory=dict)  # By their paths in the output folder.

    @property
    def is_located(self) -> bool:
        """Whether `location` holds for the label map as it stands, if only to say that there is none."""
        return self.location is not UNSET

    @property
    def is_kept(self) -> bool:
        """Whether a person's work is in the label map, so that it outranks a newer model."""
        return self.label_map.edited or self.review.verdict == "accepted"


class Failure(Struct, frozen=True, kw_only=True):
    """Why a case failed. The record of an edited label map is `withheld` here until the case can be read again."""

    format_version: int = FORMAT_VERSION
    gliomask_version: str = __version__
    case: str
    reason: str
    withheld: Record | None = None


def state_of(verdict: str | None, edited: bool, review_score: float | None, warned: bool) -> str:
    """One word for a result. `check` means that it has a warning, or that the model was unsure."""
    return verdict or ("edited" if edited else "check" if warned or (review_score or 0) >= DOUBTFUL_SCORE else "ok")
