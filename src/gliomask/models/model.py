"""A model that is ready to run."""

import copy
import os
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from gliomask.core.errors import GliomaskError
from gliomask.core.threads import in_background, usable_cores
from gliomask.io.files import hash_files, hash_text
from gliomask.models.card import Card, Member, Subset, Task, read_card
from gliomask.models.store import find_model, int8_files, member_files

# Takes a batch of normalised images and returns probabilities.
Runtime = Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Model:
    """A card with a runtime for each member."""

    card: Card
    runtimes: dict[str, Runtime]


class StoredModel:
    """A model on disk, and how it is to be run. Making one reads only the card; `load` compiles the networks.

    `NAME@a,b` stands for the mean of the members `a` and `b` alone, such as one view of an MU-Net.
    """

    def __init__(
        self, model: str | os.PathLike[str], device: str = "cpu", threads: int | None = None, precision: str = "auto"
    ) -> None:
        chosen = ""
        if "@" in str(model) and not os.path.exists(model):  # noqa: PTH110
            model, chosen = str(model).rsplit("@", 1)
        self.folder = find_model(model)
        self.card = with_members(read_card(self.folder), chosen.split(",")) if chosen else read_card(self.folder)
        if precision not in ("auto", "bf16", "f32"):
            raise GliomaskError(f"unknown precision {precision!r}; choose from auto, bf16, f32")
        if threads is not None and threads < 1:
            raise GliomaskError(f"the number of threads must be 1 or more, not {threads}")
        self.device, self.threads, self.asked_precision = device, threads or usable_cores(), precision
        self.streams = 1
        self._loading: Future[Model] | None = None
        self._files = [path for member in self.card.networks for path in member_files(self.folder, member)]
        if missing := [path for path in self._files if not path.is_file()]:
            raise GliomaskError(f"{missing[0]}: is missing from the model")
        copies = [path for member in self.card.networks for path in int8_files(self.folder, member)]
        self._int8_files = copies if all(path.is_file() for path in copies) else []

    def for_task(self, task: Task) -> "StoredModel":
        if self.card.task != task:
            raise GliomaskError(f"{self.folder}: is a model for the task {self.card.task}, and not for {task}")
        return self

    def shared_by(self, streams: int) -> "StoredModel":
        """The same model, to be loaded so that this many calls run at once, each on its share of the threads."""
        twin = copy.copy(self)
        twin.streams, twin._loading = streams, None
        return twin

    def hash(self) -> str:
        """A SHA-256 over the card and every member in use."""
        return hash_text(hash_files([self.folder / "card.json", *self._files, *self._int8_files]))

    def precision(self) -> str:
        """What the networks compute in. Asking also checks that the device is there."""
        if self.device == "cpu":
            from gliomask.models import openvino_runtime

            quantised = self._int8_files and self.asked_precision == "auto" and openvino_runtime.gains_from_int8()
            native = "int8" if quantised else openvino_runtime.native_precision()
        else:
            try:
                from gliomask.models import torch_runtime
            except ModuleNotFoundError as error:
                raise GliomaskError(f"--device {self.device} needs PyTorch; install the extra 'train'") from error
            native = torch_runtime.native_precision(torch_runtime.find_device(self.device))
        return "f32" if self.asked_precision == "f32" else native

    def loading(self) -> Future[Model]:
        """Start to load in the background, once."""
        if self._loading is None:
            self.precision()  # Imports the runtime and checks the device here, where an error can be raised.
            self._loading = in_background(self.load)
        return self._loading

    def load(self) -> Model:
        return Model(self.card, {member.name: self._runtime(member) for member in self.card.networks})

    def _runtime(self, member: Member) -> Runtime:
        precision = self.precision()
        graph, weights = (int8_files if precision == "int8" else member_files)(self.folder, member)
        if self.device == "cpu":
            from gliomask.models.openvino_runtime import OpenVinoRuntime

            return OpenVinoRuntime(graph, weights, self.threads, self.streams, exact=precision == "f32")
        from gliomask.models.torch_runtime import TorchRuntime, find_device, load_network

        return TorchRuntime(load_network(member, weights), member, find_device(self.device), precision)


def with_members(card: Card, names: list[str]) -> Card:
    """The card of the mean of some members. The whole model's scores and calibration do not hold for it."""
    usable = {member.name: member for member in card.members if not member.is_fusion}
    if unknown := [name for name in names if name not in usable]:
        raise GliomaskError(f"the model has no member {unknown[0]!r} that runs alone; choose from {', '.join(usable)}")
    return replace(
        card,
        name=f"{card.name}@{','.join(names)}",
        members=tuple(usable[name] for name in dict.fromkeys(names)),
        combine="mean" if len(names) > 1 else "single",
        subsets={key: Subset(subset.regions) for key, subset in card.subsets.items()},
        thick_review_factor=1.0,
        sharpening=card.sharpening if len(card.members) == 1 else {},
    )
