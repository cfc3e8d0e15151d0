"""Training cases, normalised and kept on disk."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch

from gliomask.io.files import atomically


@dataclass(frozen=True, eq=False)
class CachedCase:
    """A case on disk, with what is needed to plan an epoch without loading it."""

    path: Path
    highest: tuple[np.ndarray, ...]  # The highest code in each slice, along each axis.
    is_head: bool = False  # A whole head with its brain mask, where the others are stripped brains with their tumour.
    unlabelled: tuple[str, ...] = ()  # The structures that its label file does not cover.
    slice_mm: float = 1.0
    is_healthy: bool = False  # Given as a counter-example, apart from the labelled cases.

    @classmethod
    def write(
        cls,
        path: Path,
        images: np.ndarray,
        codes: np.ndarray,
        is_head: bool = False,
        unlabelled: tuple[str, ...] = (),
        slice_mm: float = 1.0,
    ) -> "CachedCase":
        highest = np.concatenate([codes.max(tuple({0, 1, 2} - {axis})) for axis in range(3)])
        halves = torch.from_numpy(images).half().numpy()  # Ten times as fast as numpy's own conversion.
        notes: dict[str, Any] = {"is_head": is_head, "unlabelled": np.array(unlabelled, str), "slice_mm": slice_mm}
        with atomically(path) as draft:
            np.savez(draft, images=halves, codes=codes, shape=codes.shape, highest=highest, **notes)
        return cls.open(path)

    @classmethod
    def open(cls, path: Path) -> "CachedCase":
        with np.load(path) as file:
            highest = tuple(np.split(file["highest"], np.cumsum(file["shape"])[:-1]))
            return cls(
                path, highest, bool(file["is_head"]), tuple(file["unlabelled"].tolist()), float(file["slice_mm"])
            )

    @cached_property
    def size(self) -> int:
        return self.path.stat().st_size

    def read(self) -> tuple[np.ndarray, np.ndarray]:
        """The images in fp16, and the codes."""
        with np.load(self.path) as file:
            return file["images"], file["codes"]
