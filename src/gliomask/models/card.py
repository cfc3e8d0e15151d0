"""`card.json`: everything about a model but its weights. The format is described in docs/models.md."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, field

from gliomask.core.anatomy import Sequence
from gliomask.core.errors import GliomaskError, about
from gliomask.core.label_set import BRATS, LabelSet
from gliomask.core.parsing import Settings, parse
from gliomask.io.files import read_json, write_json

FORMAT_VERSION = 3

Task = Literal["tumour", "brain", "sequence", "anatomy"]
View = Literal["volume", "axial", "coronal", "sagittal"]
Normalisation = Literal["zscore", "evened", "unshaded", "minmax", "tile-zscore", "percentile", "probabilities"]
Output = Literal["regions", "classes", "mask", "sequences", "anatomy"]
Positive = Annotated[int, Meta(ge=1)]
Count = Annotated[int, Meta(ge=0)]
Amount = Annotated[float, Meta(ge=0)]

SLICE_AXIS = {"axial": 0, "coronal": 1, "sagittal": 2}  # In the standard axis order.
FUSION = "fusion"  # The architecture that reads other members' probabilities.
SCOUT = "scout"
COARSE_STEP = 2  # The pass that locates a tumour sees every second voxel.
_EARLIER_OUT_CHANNELS = {"regions": 3, "classes": 4, "mask": 1, "sequences": 4}


class Tiling(Settings, frozen=True):
    """How a brain is cut up for a network. Lengths are in voxels, in the standard axis order."""

    window: tuple[Positive, Positive, Positive] = (64, 64, 64)  # The least it is shown; smaller input is padded.
    multiple: Positive = 16  # Each side is padded to a multiple of this.
    tile: Count = 0  # The side of square or cubic tiles that overlap by half or more; 0 for whole slices or volumes.
    locate: bool = False  # Find the tumour in a thinned brain first, then segment only its surroundings.


class Member(Settings, frozen=True):
    """One network, stored as `<name>.safetensors` and `<name>.onnx`."""

    name: str
    architecture: str
    arguments: dict[str, Any]
    channels: tuple[str, ...]  # Sequences; `image` for any one of them; `<member>:<class>` for a fusion network.
    normalisation: Normalisation
    output: Output
    out_channels: Positive
    view: View = "volume"
    tiling: Tiling = Tiling()
    spacing_mm: float = 1.0
    axes: Literal["SAR"] = "SAR"
    clip_percent: float = 0.0  # Of the brightest voxels, clipped before min-max scaling.

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\w[\w-]*", self.name):
            raise GliomaskError(f"a member's name may hold only letters, digits, - and _, not {self.name!r}")

    @property
    def is_fusion(self) -> bool:
        return self.architecture == FUSION

    @property
    def exclusive(self) -> bool:
        """Whether the outputs are a softmax, not independent sigmoids."""
        return self.output in ("classes", "sequences")

    @property
    def raw(self) -> bool:
        """Whether the graph gives the network's answer as it is, and not probabilities."""
        return self.output == "anatomy"

    @property
    def background(self) -> list[float]:
        """Each input channel's value outside the brain."""
        return [float(channel.endswith(":0")) for channel in self.channels]


class CleanUp(Settings, frozen=True):
    """What is taken out of a thresholded prediction."""

    min_lesion_mm3: Amount = 0.0  # Islands of tumour below this volume are removed,
    min_confidence: Amount = 0.0  # as are those whose mean probability is below this.
    min_core_mm3: Amount = 0.0  # Smaller islands of core become oedema.
    min_enhancing_mm3: Amount = 0.0  # Smaller islands of enhancing tumour become non-enhancing core,
    min_enhancing_confidence: Amount = 0.0  # as do those whose mean probability is below this.


class Sharpening(Settings, frozen=True):
    """A region's new logit: `logit` × the network's + `intensity` × asinh(the sequence's z-score) + `offset`."""

    sequence: Sequence
    logit: float
    intensity: float
    offset: float


class Subset(Settings, frozen=True):
    """What a model can do with one set of sequences."""

    regions: tuple[str, ...]
    dice: dict[str, float] = field(default_factory=dict)  # Mean over cases that the networks had not seen.
    interval_factors: dict[str, float] = field(default_factory=dict)  # See models/uncertainty.py.
    thick_interval_factors: dict[str, float] = field(
        default_factory=dict
    )  # These replace them for scans in thick slices.


class Provenance(Settings, frozen=True):
    """Where a model came from."""

    trained_on: str = ""
    cases: int = 0
    case_names: tuple[str, ...] = ()  # Only for public data.
    case_keys: tuple[str, ...] = ()  # The start of a hash of each case's scans, which names nobody.
    licence: str = ""
    recipe: dict[str, Any] = field(default_factory=dict)
    training: dict[str, Any] = field(default_factory=dict)  # For each member: steps, seconds and hardware.
    scores: dict[str, Any] = field(default_factory=dict)


class Card(Settings, frozen=True):
    """A model's description. With `combine = "fusion"`, the last member fuses the others."""

    format_version: int
    name: str
    task: Task
    members: tuple[Member, ...]
    combine: Literal["single", "mean", "fusion"]
    label_set: LabelSet = BRATS
    subsets: dict[str, Subset] = field(default_factory=dict)
    clean_up: CleanUp = CleanUp()
    sharpening: dict[str, Sharpening] = field(default_factory=dict)
    thick_review_factor: float = 1.0  # How much more the review score understates the error in thick slices.
    provenance: Provenance = field(default_factory=Provenance)
    scout: Member | None = None  # It locates for the 3D members. Without one, each does that for itself.

    def __post_init__(self) -> None:
        if len({member.spacing_mm for member in self.members}) != 1:
            raise GliomaskError("a model needs at least one member, and all of them must work at one voxel size")
        if self.scout and self.scout.spacing_mm != COARSE_STEP * self.spacing_mm:
            raise GliomaskError(f"a scout must work at {COARSE_STEP} times the members' voxel size")
        for member in self.networks if self.task == "tumour" else ():
            if member.out_channels != tumour_channels(member.output, self.label_set):
                raise GliomaskError(f"the {member.out_channels} outputs of {member.name} do not fit the label set")

    @property
    def networks(self) -> tuple[Member, ...]:
        """The members, and then any scout."""
        return (*self.members, self.scout) if self.scout else self.members

    @property
    def spacing_mm(self) -> float:
        return self.members[0].spacing_mm

    @property
    def sequences(self) -> tuple[Sequence, ...]:
        """The sequences that some member reads."""
        return tuple(each for each in Sequence if any(each in member.channels for member in self.members))


def case_key(scans_hash: str) -> str:
    """What a card keeps of a case that its model was trained on."""
    return scans_hash[:12]


def tumour_channels(output: Output, label_set: LabelSet) -> int:
    """A softmax has a class for each value, and sigmoids one output for each structure."""
    return len(label_set.values if output == "classes" else label_set.structures)


def read_card(folder: Path) -> Card:
    path = folder / "card.json"
    content = read_json(path)
    with about(path):
        if (version := content.get("format_version")) not in range(1, FORMAT_VERSION + 1):
            raise GliomaskError(
                f"has format version {version}, and this gliomask reads up to {FORMAT_VERSION}; upgrade it"
            )
        return parse(Card, content if version == FORMAT_VERSION else _migrated(content))


def _migrated(content: dict[str, Any]) -> dict[str, Any]:
    """Versions 1 and 2 knew only BraTS's labels, so each kind of output had one number of channels."""
    members = content.get("members")
    for member in members if isinstance(members, list) else ():
        if isinstance(member, dict):
            member["out_channels"] = _EARLIER_OUT_CHANNELS.get(str(member.get("output")), 1)
    return content


def write_card(folder: Path, card: Card) -> None:
    write_json(folder / "card.json", msgspec.to_builtins(card) | {"format_version": FORMAT_VERSION})
