"""RANO's thresholds of size, and the repeat error that a change must exceed to count."""

from dataclasses import dataclass
from typing import Literal

from gliomask.follow_up.course import Changes, Crossed

Kind = Literal["volume", "product"]

# As multiples of the nadir and of the baseline: RANO 2010 for the product, modified RANO for the volume.
GROWTH: dict[Kind, float] = {"volume": 1.40, "product": 1.25}
SHRINKAGE: dict[Kind, float] = {"volume": 0.35, "product": 0.50}
THICK_MM = 3.0
_REPEAT_SHARE, _UNLIKE = 0.15, 1.5
_REPEAT_FLOOR: dict[Kind, float] = {"volume": 0.2, "product": 30.0}


@dataclass(frozen=True)
class Size:
    """Of a visit or of one lesion. It is `coarse` in thick slices, and `cut` if the field of view ends inside it."""

    volume: float
    product: float
    coarse: bool = False
    cut: bool = False
    sequences: frozenset[str] = frozenset()

    def of(self, kind: Kind) -> float:
        return self.volume if kind == "volume" else self.product


@dataclass(frozen=True)
class Comparison:
    """A size against the baseline's, if that shows the region, and against the smallest since."""

    size: Size
    baseline: Size | None
    earlier: tuple[Size, ...]

    def nadir(self, kind: Kind) -> Size | None:
        return min(self.earlier, key=lambda each: each.of(kind), default=None)

    @property
    def changes(self) -> Changes:
        return Changes(
            volume_from_baseline_pct=self._percent("volume", self.baseline),
            volume_from_nadir_pct=self._percent("volume", self.nadir("volume")),
            product_from_baseline_pct=self._percent("product", self.baseline),
            product_from_nadir_pct=self._percent("product", self.nadir("product")),
        )

    def crossed(self) -> tuple[Crossed, list[Kind]]:
        """Which threshold, and by what. Growth from the nadir outranks shrinkage from the baseline."""
        if kinds := [kind for kind in GROWTH if (nadir := self.nadir(kind)) and _grew(nadir, self.size, kind)]:
            return "growth", kinds
        if kinds := [kind for kind in SHRINKAGE if self.baseline and _shrank(self.baseline, self.size, kind)]:
            return "shrinkage", kinds
        return "none", []

    def _percent(self, kind: Kind, reference: Size | None) -> float | None:
        return (
            round(100 * (self.size.of(kind) / reference.of(kind) - 1), 1) + 0
            if reference and reference.of(kind)
            else None
        )


def repeat_error(kind: Kind, first: Size, second: Size) -> float:
    """The most by which two scans of an unchanged tumour differ, in ml or mm². docs/follow-up.md has the method."""
    unlike = first.coarse or second.coarse or first.sequences != second.sequences
    return (_REPEAT_SHARE * min(first.of(kind), second.of(kind)) + _REPEAT_FLOOR[kind]) * (_UNLIKE if unlike else 1)


def _grew(nadir: Size, size: Size, kind: Kind) -> bool:
    return size.of(kind) >= GROWTH[kind] * nadir.of(kind) and _is_larger(size, nadir, kind)


def _shrank(baseline: Size, size: Size, kind: Kind) -> bool:
    if size.cut and not baseline.cut:  # The rest may lie beyond the scan.
        return False
    return size.of(kind) <= SHRINKAGE[kind] * baseline.of(kind) and _is_larger(baseline, size, kind)


def _is_larger(large: Size, small: Size, kind: Kind) -> bool:
    """A line can find a new way through an unchanged tumour, so the volume must bear a product out."""
    kinds: set[Kind] = {kind, "volume"}
    return all(large.of(each) - small.of(each) > repeat_error(each, large, small) for each in kinds)
