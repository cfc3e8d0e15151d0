"""A recipe: every setting of a training run. Each key is described in docs/training.md."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from gliomask.core.anatomy import Sequence
from gliomask.core.errors import GliomaskError
from gliomask.core.label_set import LabelSet
from gliomask.core.parsing import Settings
from gliomask.models.card import Amount, CleanUp, Count, Normalisation, Output, Positive, Task, Tiling, View
from gliomask.models.normalise import ZSCORED

Share = Annotated[float, Meta(ge=0, le=1)]
Fraction = Annotated[float, Meta(ge=0, lt=1)]
Size = Annotated[float, Meta(gt=0)]


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise GliomaskError(message)


class Network(Settings, frozen=True):
    architecture: str = "aresunet3d"
    arguments: dict[str, Any] = field(default_factory=dict)
    pretrained: str = ""
    start_from: str = ""
    chain_views: Share = 0.0  # If set, each later view starts from the one before, and gets this share of the budget.


class Input(Settings, frozen=True):
    sequences: tuple[Sequence, ...] = tuple(Sequence)
    views: tuple[View, ...] = ("volume",)
    spacing_mm: Size = 1.0
    normalisation: Normalisation = "zscore"
    clip_percent: Amount = 0.0
    output: Output = "regions"

    def __post_init__(self) -> None:
        for name, values in (("sequences", self.sequences), ("views", self.views)):
            _require(0 < len(values) == len(set(values)), f"input.{name} must name at least one, and each only once")


class Sampling(Settings, frozen=True):
    method: Literal["patches", "tiles", "slices", "heads", "sequences", "brains"] = "patches"
    batch: Positive = 4
    patch: tuple[int, int, int] = (96, 96, 96)
    crop: Count = 0
    per_case: Positive = 16
    tumour_share: Share = 0.0
    coarse_share: Share = 0.0
    small_share: Share = 0.0
    mirrored_share: Share = 0.0
    per_healthy: Count = 1
    per_partial: Count = 10
    other_share: Share = 0.0


class Augmentation(Settings, frozen=True):
    rotation_rad: Amount = 0.0
    scale: Fraction = 0.0
    flip: bool = False
    elastic_mm: Amount = 0.0
    thick_slices: Share = 0.0
    gamma: Amount = 0.0
    bias: Amount = 0.0
    gain: Amount = 0.0
    shift: Amount = 0.0
    noise: Amount = 0.0
    dropout_share: Share = 0.0
    dropout_chance: Fraction = 0.0
    dropout_chances: dict[Sequence, Fraction] = field(default_factory=dict)
    faint_share: Share = 0.0
    patchy_share: Share = 0.0
    plain_share: Share = 0.0
    thick_share: Share = 0.0
    banded_share: Share = 0.0
    lesion_share: Share = 0.0
    graft_share: Share = 0.0
    plaque_share: Share = 0.0
    cavity_share: Share = 0.0


class Loss(Settings, frozen=True):
    name: str = "dice-bce"
    arguments: dict[str, Any] = field(default_factory=dict)


class Optimiser(Settings, frozen=True):
    name: Literal["muon", "adamw", "adam", "sgd"] = "muon"
    rate: Amount = 5e-3
    momentum: Amount = 0.95
    weight_decay: Amount = 0.0
    clip: Amount = 0.0
    schedule: Literal["linear", "polynomial", "exponential", "constant"] = "constant"
    schedule_share: Share = 1.0
    warm_up: Share = 0.0
    norm_momentum: Share = 0.0
    freeze_norms_at: Share = 1.0


class Budget(Settings, frozen=True):
    """How long each network trains."""

    steps: Count = 0
    epochs: Amount = 0.0
    minutes: Amount = 0.0

    def __post_init__(self) -> None:
        _require(
            sum(map(bool, (self.steps, self.epochs, self.minutes))) == 1, "a budget needs one of steps, epochs, minutes"
        )

    def scaled(self, share: float) -> "Budget":
        return Budget(self.steps and max(1, round(self.steps * share)), self.epochs * share, self.minutes * share)


class Fusion(Settings, frozen=True):
    budget: Budget
    batch: Positive = 16
    arguments: dict[str, Any] = field(default_factory=dict)


class Scout(Settings, frozen=True):
    """A small network that only says where to look. What is not set here, it takes from the rest of the recipe."""

    budget: Budget
    arguments: dict[str, Any] = field(default_factory=lambda: {"widths": [16, 32, 48], "blocks": [1, 1, 1]})
    patch: tuple[int, int, int] = (64, 64, 64)
    rate: Amount = 5e-3


class Validation(Settings, frozen=True):
    fraction: Fraction = 0.0
    folds: Count = 0
    fold_budget: Size = 1.0
    fresh_folds: bool = False
    keep_calibration: bool = False
    checks: Count = 4

    def __post_init__(self) -> None:
        _require(self.folds != 1, "validation.folds must be 0, or 2 or more")


class Hardware(Settings, frozen=True):
    """Settings that may change when a run is resumed."""

    compile: bool = True
    precision: Literal["auto", "bf16", "f32"] = "auto"
    memory_gb: Amount = 6.0
    checkpoint_seconds: Amount = 60.0


class Credit(Settings, frozen=True):
    trained_on: str = ""
    licence: str = ""
    name_cases: bool = False
    covers_start: bool = False  # Whether `trained_on` also says what the model to start from was trained on.


class Recipe(Settings, frozen=True):
    name: str
    budget: Budget
    description: str = ""
    task: Task = "tumour"
    seed: Count = 0
    label_set: LabelSet | str = ""
    network: Network = field(default_factory=Network)
    input: Input = Input()
    tiling: Tiling = field(default_factory=Tiling)
    sampling: Sampling = Sampling()
    augmentation: Augmentation = field(default_factory=Augmentation)
    loss: Loss = field(default_factory=Loss)
    optimiser: Optimiser = Optimiser()
    fusion: Fusion | None = None
    scout: Scout | None = None
    validation: Validation = Validation()
    clean_up: CleanUp = field(default_factory=CleanUp)
    hardware: Hardware = Hardware()
    credit: Credit = Credit()

    @property
    def takes_partial_labels(self) -> bool:
        return self.task != "tumour" or (self.sampling.method, self.loss.name) == ("patches", "dice-bce")

    def __post_init__(self) -> None:
        method, views, output = self.sampling.method, self.input.views, self.input.output
        methods, outputs = {
            "tumour": (("patches", "tiles", "slices"), ("regions", "classes")),
            "brain": (("heads",), ("mask",)),
            "sequence": (("sequences",), ("sequences",)),
            "anatomy": (("brains",), ("anatomy",)),
        }[self.task]
        _require(method in methods, f"the task {self.task} needs a sampling.method from {', '.join(methods)}")
        _require(output in outputs, f"the task {self.task} needs an input.output from {', '.join(outputs)}")
        suited = {"dice-bce": ("regions", "mask"), "gdl-wce": ("classes",), "cross-entropy": ("classes", "sequences")}
        suited["anatomy"] = ("anatomy",)
        _require(output in suited.get(self.loss.name, outputs), f"the loss {self.loss.name} does not suit {output}")
        flat = method in ("tiles", "slices")
        _require(all((view != "volume") == flat for view in views), f"input.views do not suit sampling.method {method}")
        tile = self.tiling.tile
        _require(
            not flat or (method == "tiles") == (max(tile, self.sampling.crop) > 1),
            "sampling.method tiles goes together with tiling.tile or sampling.crop",
        )
        _require(self.sampling.crop % self.tiling.multiple == 0, "sampling.crop must be a multiple of tiling.multiple")
        _require(
            flat or not tile or (method == "patches" and set(self.sampling.patch) == {tile}),
            "in 3D, tiling.tile is the side of a cubic sampling.patch",
        )
        _require(
            flat or not self.tiling.locate or self.sampling.coarse_share > 0 or bool(self.scout),
            "tiling.locate needs a scout or sampling.coarse_share",
        )
        _require(
            not self.scout or (self.tiling.locate and (method, output) == ("patches", "regions")),
            "a scout needs tiling.locate, the sampling.method patches and the input.output regions",
        )
        _require(
            self.task != "anatomy"
            or (self.tiling.window, self.input.normalisation) == (self.sampling.patch, "percentile"),
            "the task anatomy needs the input.normalisation percentile, and a tiling.window equal to sampling.patch",
        )
        changes, sides = self.augmentation, self.sampling.patch + (self.scout.patch if self.scout else ())
        _require(
            self.input.normalisation in ZSCORED
            or not (
                self.sampling.mirrored_share or changes.patchy_share or changes.cavity_share or changes.banded_share
            ),
            "mirrored_share, patchy_share, cavity_share and banded_share need a z-scoring input.normalisation",
        )
        _require(
            not self.fusion or (flat and not tile and output == "classes"), "fusion needs untiled slices and classes"
        )
        _require(
            flat or all(side > 1 and side % self.tiling.multiple == 0 for side in sides),
            "each side of sampling.patch and scout.patch must be a multiple of tiling.multiple",
        )
