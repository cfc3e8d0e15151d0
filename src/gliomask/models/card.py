"""`card.json`: everything about a model but its weights. The format is described in docs/models.md."""

import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from gliomask.core.anatomy import Region, Sequence
from gliomask.core.errors import GliomaskError, about
from gliomask.core.settings import parse
from gliomask.io.files import read_json, write_json

FORMAT_VERSION = 2  # Version 1 is the same without `sharpening`.

Task = Literal["tumour", "brain", "sequence"]
View = Literal["volume", "axial", "coronal", "sagittal"]
Normalisation = Literal["zscore", "minmax", "tile-zscore", "percentile", "probabilities"]
Output = Literal["regions", "classes", "mask", "sequences"]

SLICE_AXIS = {"axial": 0, "coronal": 1, "sagittal": 2}  # In the standard axis order.


@dataclass(frozen=True)
class Tiling:
    """How a brain is cut up for a network. Lengths are in voxels, in the standard axis order."""

    window: tuple[int, int, int] = (64, 64, 64)  # The least that the network is shown; smaller input is padded.
    multiple: int = 16  # Each side is padded to a multiple of this.
    tile: int = 0  # The side of square tiles that overlap by half or more; 0 for whole slices or volumes.
    locate: bool = False  # Find the tumour in a thinned brain first, then segment only its surroundings.

    def __post_init__(self) -> None:
        if min(*self.window, self.multiple) < 1 or self.tile < 0:
            raise GliomaskError("tiling.window and tiling.multiple must be positive, and tiling.tile not negative")


@dataclass(frozen=True)
class Member:
    """One network, stored as `<name>.safetensors` and `<name>.onnx`."""

    name: str
    architecture: str
    arguments: dict[str, Any]
    channels: tuple[str, ...]  # Sequences; `image` for any one of them; `<member>:<class>` for a fusion network.
    normalisation: Normalisation
    output: Output
    view: View = "volume"
    tiling: Tiling = Tiling()
    spacing_mm: float = 1.0
    axes: Literal["SAR"] = "SAR"
    clip_percent: float = 0.0  # Of the brightest voxels, clipped before min-max scaling.

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\w[\w-]*", self.name):
            raise GliomaskError(f"a member's name may hold only letters, digits, - and _, not {self.name!r}")

    @property
    def out_channels(self) -> int:
        return {"regions": len(Region), "classes": 4, "mask": 1, "sequences": len(Sequence)}[self.output]

    @property
    def exclusive(self) -> bool:
        """Whether the outputs are a softmax, not independent sigmoids."""
        return self.output in ("classes", "sequences")

    @property
    def background(self) -> list[float]:
        """Each input channel's value outside the brain."""
        return [float(channel.endswith(":0")) for channel in self.channels]


@dataclass(frozen=True)
class CleanUp:
    """What is taken out of a thresholded prediction."""

    min_lesion_mm3: float = 0.0  # Islands of whole tumour below this volume are removed,
    min_confidence: float = 0.0  # as are those whose mean probability is below this.
    min_core_mm3: float = 0.0  # Smaller islands of core become oedema.
    min_enhancing_mm3: float = 0.0  # Smaller islands of enhancing tumour become non-enhancing core,
    min_enhancing_confidence: float = 0.0  # as do those whose mean probability is below this.


@dataclass(frozen=True)
class Sharpening:
    """A region's new logit: `logit` × the network's + `intensity` × asinh(the sequence's z-score) + `offset`."""

    sequence: Sequence
    logit: float
    intensity: float
    offset: float


@dataclass(frozen=True)
class Subset:
    """What a model can do with one set of sequences."""

    regions: tuple[Region, ...]
    dice: dict[Region, float] = field(default_factory=dict)  # Mean over cases that the networks had not seen.
    interval_factors: dict[Region, float] = field(default_factory=dict)  # See models/uncertainty.py.


@dataclass(frozen=True)
class Provenance:
    """Where a model came from."""

    trained_on: str = ""
    cases: int = 0
    case_names: tuple[str, ...] = ()  # Only for public data.
    licence: str = ""
    recipe: dict[str, Any] = field(default_factory=dict)
    training: dict[str, Any] = field(default_factory=dict)  # For each member: steps, seconds and hardware.
    scores: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Card:
    """A model's description. With `combine = "fusion"`, the last member fuses the others."""

    format_version: int
    name: str
    task: Task
    members: tuple[Member, ...]
    combine: Literal["single", "mean", "fusion"]
    subsets: dict[str, Subset] = field(default_factory=dict)
    clean_up: CleanUp = CleanUp()
    provenance: Provenance = field(default_factory=Provenance)
    sharpening: dict[Region, Sharpening] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if len({member.spacing_mm for member in self.members}) != 1:
            raise GliomaskError("a model needs at least one member, and all of them must work at one voxel size")

    @property
    def spacing_mm(self) -> float:
        return self.members[0].spacing_mm

    @property
    def sequences(self) -> tuple[Sequence, ...]:
        """The sequences that some member reads."""
        return tuple(each for each in Sequence if any(each in member.channels for member in self.members))


def read_card(folder: Path) -> Card:
    path = folder / "card.json"
    content = read_json(path)
    with about(path):
        if (version := content.get("format_version")) not in range(1, FORMAT_VERSION + 1):
            raise GliomaskError(
                f"has format version {version}, and this gliomask reads up to {FORMAT_VERSION}; upgrade it"
            )
        return parse(Card, content)


def write_card(folder: Path, card: Card) -> None:
    write_json(folder / "card.json", asdict(card) | {"format_version": FORMAT_VERSION})
