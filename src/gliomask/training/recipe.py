"""A recipe: every setting of a training run. Each key is described in docs/training.md."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal

from gliomask.core.anatomy import Sequence
from gliomask.core.errors import GliomaskError
from gliomask.models.card import CleanUp, Normalisation, Output, Task, Tiling, View


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise GliomaskError(message)


def _none_negative(settings: Any, table: str) -> None:
    for each in fields(settings):
        value = getattr(settings, each.name)
        _require(
            not isinstance(value, int | float) or value >= 0, f"{table}.{each.name} must be 0 or more, not {value}"
        )


@dataclass(frozen=True)
class Network:
    architecture: str = "aresunet3d"
    arguments: dict[str, Any] = field(default_factory=dict)
    pretrained: str = ""
    start_from: str = ""


@dataclass(frozen=True)
class Input:
    sequences: tuple[Sequence, ...] = tuple(Sequence)
    views: tuple[View, ...] = ("volume",)
    spacing_mm: float = 1.0
    normalisation: Normalisation = "zscore"
    clip_percent: float = 0.0
    output: Output = "regions"

    def __post_init__(self) -> None:
        _none_negative(self, "input")
        _require(self.spacing_mm > 0, "input.spacing_mm must be positive")
        for name, values in (("sequences", self.sequences), ("views", self.views)):
            _require(0 < len(values) == len(set(values)), f"input.{name} must name at least one, and each only once")


@dataclass(frozen=True)
class Sampling:
    method: Literal["patches", "tiles", "slices", "heads", "sequences"] = "patches"
    batch: int = 4
    patch: tuple[int, int, int] = (96, 96, 96)
    per_case: int = 16
    tumour_share: float = 0.0
    coarse_share: float = 0.0
    mirrored_share: float = 0.0
    per_healthy: int = 1

    def __post_init__(self) -> None:
        _none_negative(self, "sampling")
        _require(min(self.batch, self.per_case) > 0, "sampling.batch and sampling.per_case must be positive")


@dataclass(frozen=True)
class Augmentation:
    rotation_rad: float = 0.0
    scale: float = 0.0
    flip: bool = False
    elastic_mm: float = 0.0
    thick_slices: float = 0.0
    gamma: float = 0.0
    bias: float = 0.0
    gain: float = 0.0
    shift: float = 0.0
    noise: float = 0.0
    dropout_share: float = 0.0
    dropout_chance: float = 0.0
    dropout_chances: dict[Sequence, float] = field(default_factory=dict)
    faint_share: float = 0.0
    patchy_share: float = 0.0
    plain_share: float = 0.0

    def __post_init__(self) -> None:
        _none_negative(self, "augmentation")
        _require(
            max(self.scale, self.dropout_chance, *self.dropout_chances.values()) < 1,
            "augmentation.scale and dropout_chance must be below 1",
        )


@dataclass(frozen=True)
class Loss:
    name: str = "dice-bce"
    arguments: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Optimiser:
    name: Literal["muon", "adamw", "adam", "sgd"] = "muon"
    rate: float = 5e-3
    momentum: float = 0.95
    weight_decay: float = 0.0
    clip: float = 0.0
    schedule: Literal["linear", "polynomial", "exponential", "constant"] = "constant"
    warm_up: float = 0.0
    norm_momentum: float = 0.0

    def __post_init__(self) -> None:
        _none_negative(self, "optimiser")
        _require(self.norm_momentum <= 1, "optimiser.norm_momentum must be at most 1")


@dataclass(frozen=True)
class Budget:
    """How long each network trains."""

    steps: int = 0
    epochs: float = 0.0
    minutes: float = 0.0

    def __post_init__(self) -> None:
        _none_negative(self, "budget")
        _require(
            sum(map(bool, (self.steps, self.epochs, self.minutes))) == 1, "a budget needs one of steps, epochs, minutes"
        )

    def scaled(self, share: float) -> "Budget":
        return Budget(self.steps and max(1, round(self.steps * share)), self.epochs * share, self.minutes * share)


@dataclass(frozen=True)
class Fusion:
    budget: Budget
    batch: int = 16
    arguments: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Validation:
    fraction: float = 0.0
    folds: int = 0
    fold_budget: float = 1.0
    checks: int = 4

    def __post_init__(self) -> None:
        _none_negative(self, "validation")
        _require(self.fraction < 1, "validation.fraction must be below 1")
        _require(self.folds != 1, "validation.folds must be 0, or 2 or more")
        _require(self.fold_budget > 0, "validation.fold_budget must be positive")


@dataclass(frozen=True)
class Hardware:
    """Settings that may change when a run is resumed."""

    compile: bool = True
    precision: Literal["auto", "bf16", "f32"] = "auto"
    memory_gb: float = 6.0
    checkpoint_seconds: float = 60.0


@dataclass(frozen=True)
class Credit:
    trained_on: str = ""
    licence: str = ""
    name_cases: bool = False


@dataclass(frozen=True)
class Recipe:
    name: str
    budget: Budget
    description: str = ""
    task: Task = "tumour"
    seed: int = 0
    network: Network = field(default_factory=Network)
    input: Input = Input()
    tiling: Tiling = field(default_factory=Tiling)
    sampling: Sampling = Sampling()
    augmentation: Augmentation = field(default_factory=Augmentation)
    loss: Loss = field(default_factory=Loss)
    optimiser: Optimiser = Optimiser()
    fusion: Fusion | None = None
    validation: Validation = Validation()
    clean_up: CleanUp = field(default_factory=CleanUp)
    hardware: Hardware = Hardware()
    credit: Credit = Credit()

    def __post_init__(self) -> None:
        method, views, output = self.sampling.method, self.input.views, self.input.output
        methods, outputs = {
            "tumour": (("patches", "tiles", "slices"), ("regions", "classes")),
            "brain": (("heads",), ("mask",)),
            "sequence": (("sequences",), ("sequences",)),
        }[self.task]
        _require(self.seed >= 0, "seed must be 0 or more")
        _require(method in methods, f"the task {self.task} needs a sampling.method from {', '.join(methods)}")
        _require(output in outputs, f"the task {self.task} needs an input.output from {', '.join(outputs)}")
        suited = {"dice-bce": ("regions", "mask"), "gdl-wce": ("classes",), "cross-entropy": ("classes", "sequences")}
        _require(output in suited.get(self.loss.name, outputs), f"the loss {self.loss.name} does not suit {output}")
        flat = method in ("tiles", "slices")
        _require(all((view != "volume") == flat for view in views), f"input.views do not suit sampling.method {method}")
        _require((method == "tiles") == (self.tiling.tile > 1), "sampling.method tiles and tiling.tile go together")
        _require(
            flat or not self.tiling.locate or self.sampling.coarse_share > 0,
            "tiling.locate needs sampling.coarse_share",
        )
        _require(
            self.input.normalisation == "zscore"
            or not (self.sampling.mirrored_share or self.augmentation.patchy_share),
            "sampling.mirrored_share and augmentation.patchy_share need the input.normalisation zscore",
        )
        _require(not self.fusion or (method, output) == ("slices", "classes"), "fusion needs whole slices and classes")
        _require(
            flat or all(side > 1 and side % self.tiling.multiple == 0 for side in self.sampling.patch),
            "each side of sampling.patch must be a multiple of tiling.multiple",
        )
