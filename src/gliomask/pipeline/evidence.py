"""What lies behind a result: its scans, their preparation and the model's probabilities."""

import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from gliomask.core.anatomy import Sequence
from gliomask.core.case import Case, Scan
from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Grid, Volume
from gliomask.io.cases.table import named_case
from gliomask.prepare.preparation import Preparation
from gliomask.store.private import Origin

if TYPE_CHECKING:
    from gliomask.correct.guide import Guide
    from gliomask.pipeline.locating import Anatomy
    from gliomask.pipeline.segmenter import Segmenter

T = TypeVar("T")


class Evidence:
    """A fresh result has it all at hand. For a stored one, each part is made again when it is first needed."""

    def __init__(
        self, name: str, grid: Grid, origin: Origin, segmenter: "Callable[[], Segmenter]", **known: Any
    ) -> None:
        """`known` may hold the `case`, its `preparation`, the `probabilities`, where a `stored_anatomy` is, and
        the future of a `mapping` that has begun.
        """
        self.origin, self._name, self._grid, self._segmenter = origin, name, grid, segmenter
        self._known, self._lock = known, threading.RLock()

    @property
    def case(self) -> Case:
        return self._once("case", self._find_scans)

    @property
    def case_if_known(self) -> Case | None:
        return self._known.get("case")

    @property
    def preparation(self) -> Preparation:
        return self._once("preparation", self._prepare)

    @property
    def probabilities(self) -> dict[str, Volume]:
        return self._once("probabilities", lambda: self._segmenter().label(self.preparation).probabilities)

    @property
    def guide(self) -> "Guide":
        from gliomask.correct.guide import Guide

        case = self.preparation.case
        return self._once("guide", lambda: Guide.of(case, self._segmenter().probabilities_everywhere(case), self._grid))

    @property
    def anatomy(self) -> "Anatomy":
        return self._once("anatomy", self._map_brain)

    def reference_scan(self) -> Scan:
        """The scan whose grid the label map is on, for an export that reads its files again."""
        preparation = self.preparation
        scan = preparation.sources[preparation.reference].scan
        self._check_unchanged(preparation.reference, scan)
        return scan

    def _once(self, part: str, make: Callable[[], T]) -> T:
        if part not in self._known:
            with self._lock:
                if part not in self._known:
                    self._known[part] = make()
        return self._known[part]

    def _find_scans(self) -> Case:
        locations = {role: source.location for role, source in self.origin.sources.items()}
        if not locations or not all(
            Path(each.rsplit("#", 1)[0]).exists() or Path(each).exists() for each in locations.values() if each
        ):
            raise GliomaskError(
                "its scans are no longer where they were; run gliomask segment on them into this folder"
            )
        if not all(locations.values()):
            raise GliomaskError("its scans were given as images in memory, so they cannot be read again")
        case = named_case(locations, self._name)
        for candidate in case.candidates:
            self._check_unchanged(next(iter(candidate.roles)), candidate.scan)
        return replace(case, warnings=())

    def _check_unchanged(self, sequence: Sequence, scan: Scan) -> None:
        source = self.origin.sources.get(sequence)
        if source and source.hash not in ("", scan.fingerprint()):
            raise GliomaskError(f"its {sequence.label} has changed since it was segmented; segment it again")

    def _map_brain(self) -> "Anatomy":
        from gliomask.pipeline.locating import Anatomy

        if mapping := self._known.get("mapping"):
            return mapping.result()
        stored = Anatomy.stored(*self._known["stored_anatomy"]) if "stored_anatomy" in self._known else None
        return stored or self._segmenter().map_anatomy(self.preparation.case)

    def _prepare(self) -> Preparation:
        preparation = self._segmenter().prepare(self.case)
        if not self._grid.oriented_like(preparation.grid).matches(preparation.grid):
            raise GliomaskError("its label map is no longer on its scan's grid")
        return preparation
