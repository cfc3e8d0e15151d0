"""The processes that train together under `torchrun`. Alone, a process is a cluster of one."""

import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from importlib import import_module
from typing import Any, TypeVar

import torch
from torch import distributed

from gliomask.core.errors import GliomaskError
from gliomask.core.threads import usable_cores
from gliomask.models.torch_runtime import find_device

T = TypeVar("T")
_PATIENCE = timedelta(hours=12)  # The others wait while the first process validates.


@dataclass(frozen=True)
class Cluster:
    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        """Whether this is the process that writes the run's files."""
        return self.rank == 0

    @property
    def hardware(self) -> str:
        if self.device.type == "cuda":
            return f"{self.size} × {torch.cuda.get_device_name(self.device)}"
        return f"{self.size} × {torch.get_num_threads()} CPU cores ({platform.machine()})"

    def gather(self, value: T) -> list[T]:
        """Every process's value, by rank. It also waits until all have come this far."""
        if self.size == 1:
            return [value]
        values: list[Any] = [None] * self.size
        distributed.all_gather_object(values, value)
        return values

    def wait(self) -> None:
        self.gather(None)


@contextmanager
def join_cluster(device_name: str) -> Iterator[Cluster]:
    """Join the other processes if `torchrun` started this one."""
    size, local = int(os.environ.get("WORLD_SIZE", "1")), os.environ.get("LOCAL_RANK")
    if local and device_name != "cpu" and torch.cuda.is_available():
        device_name = f"cuda:{local}"  # Its own GPU, and no falling back: the processes must agree.
    if (device := find_device(device_name)).type == "cuda":
        torch.cuda.set_device(device := torch.device("cuda", device.index or 0))
    if torch.get_num_threads() > usable_cores():  # It counts the host's cores, whatever a container's quota.
        torch.set_num_threads(usable_cores())
    if size > 1:
        # Imported later, as training would, this module keeps the group alive, and its threads can abort the exit.
        import_module("torch.distributed.nn")
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo", timeout=_PATIENCE)
    try:
        yield Cluster(device, distributed.get_rank() if size > 1 else 0, size)
    except torch.OutOfMemoryError as error:
        raise GliomaskError(f"{device} has run out of memory; lower sampling.batch or sampling.patch") from error
    finally:
        if size > 1:
            distributed.destroy_process_group()
