"""The MRI sequences that go in and the tumour regions that come out."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from itertools import combinations

import numpy as np


class Sequence(StrEnum):
    """The four contrasts of a glioma protocol."""

    T1 = "t1"
    T1C = "t1c"
    T2 = "t2"
    FLAIR = "flair"

    @property
    def label(self) -> str:
        """The spelling used in the clinic."""
        return "T1c" if self is Sequence.T1C else self.name


# Labels are written on the grid of the first of these that is present.
REFERENCE_ORDER = (Sequence.T1C, Sequence.T1, Sequence.FLAIR, Sequence.T2)


class Tissue(IntEnum):
    """The values of a label array in memory. Files may number them otherwise: see `Numbering`."""

    HEALTHY = 0
    NECROSIS = 1  # With the non-enhancing core.
    OEDEMA = 2
    ENHANCING = 3


class Region(StrEnum):
    """The three nested regions that BraTS scores, from the outermost in."""

    WHOLE = "whole"
    CORE = "core"
    ENHANCING = "enhancing"

    @property
    def label(self) -> str:
        """The name used in the clinic."""
        return "Tumour core" if self is Region.CORE else f"{self.capitalize()} tumour"

    @property
    def tissue(self) -> Tissue:
        """The tissue that is in this region but not in the next one in."""
        return {Region.WHOLE: Tissue.OEDEMA, Region.CORE: Tissue.NECROSIS, Region.ENHANCING: Tissue.ENHANCING}[self]

    def mask(self, tissues: np.ndarray) -> np.ndarray:
        """Where an array of `Tissue` values lies in this region."""
        if self is Region.WHOLE:
            return np.not_equal(tissues, 0)
        if self is Region.CORE:
            return (tissues & 1).astype(bool)
        return np.equal(tissues, Tissue.ENHANCING.value)


def paint(masks: dict[Region, np.ndarray], shape: tuple[int, ...]) -> np.ndarray:
    """Turn nested region masks into an array of `Tissue` values."""
    tissues = np.zeros(shape, np.uint8)
    for region in Region:
        if region in masks:
            np.copyto(tissues, region.tissue.value, where=masks[region])
    return tissues


def subset_name(sequences: Iterable[Sequence]) -> str:
    """The one spelling of a set of sequences, such as `t1c+flair`."""
    present = set(sequences)
    return "+".join(sequence for sequence in Sequence if sequence in present)


def subsets(sequences: tuple[Sequence, ...]) -> list[tuple[Sequence, ...]]:
    """Every non-empty subset, the largest first."""
    return [subset for size in range(len(sequences), 0, -1) for subset in combinations(sequences, size)]


def listing(sequences: Iterable[Sequence], joint: str = ", ") -> str:
    """Sequences as a message shows them."""
    present = set(sequences)
    return joint.join(sequence.label for sequence in Sequence if sequence in present)
