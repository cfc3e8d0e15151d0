"""The MRI sequences that go in and the tumour regions that come out."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import combinations


class Sequence(StrEnum):
    """The four contrasts of a glioma protocol.

    Attributes:
        T1: `"t1"`: before contrast.
        T1C: `"t1c"`: T1 after contrast.
        T2: `"t2"`.
        FLAIR: `"flair"`.
    """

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


class Region(StrEnum):
    """The three nested regions that BraTS scores, from the outermost in. A `LabelSet` says what is in each.

    Attributes:
        WHOLE: `"whole"`: the whole tumour.
        CORE: `"core"`: that without oedema.
        ENHANCING: `"enhancing"`: the part of the core that takes up contrast.
    """

    WHOLE = "whole"
    CORE = "core"
    ENHANCING = "enhancing"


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
