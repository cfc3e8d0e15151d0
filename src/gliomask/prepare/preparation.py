"""One case from its scans as found to a model's input, with every check on the way."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from gliomask.core.anatomy import REFERENCE_ORDER, Sequence
from gliomask.core.case import Candidate, Case, PreparedCase, Scan
from gliomask.core.errors import GliomaskError, about
from gliomask.core.threads import map_ahead
from gliomask.core.volume import Grid
from gliomask.io.images.validity import check_is_head_sized
from gliomask.prepare.assemble import Assembler, Assembly
from gliomask.prepare.classifier import SURE_ODDS, Looks, classify, contradictions
from gliomask.prepare.foreground import Image, examine
from gliomask.prepare.helpers import Helpers
from gliomask.prepare.roles import assign_roles

SAME_SCAN_CORRELATION = 0.995  # T1 and T1c of one patient reach 0.97.
_AIR_HU = -900


@dataclass(frozen=True, eq=False)
class Preparation:
    """A prepared case with its sources. `grid` is the reference scan's, in the axis order of its file."""

    sources: dict[Sequence, Candidate]
    reference: Sequence
    grid: Grid
    assembly: Assembly
    warnings: tuple[str, ...]
    slice_mm: float  # The thickest slices among the scans.
    heads: dict[Sequence, Image]  # The scans themselves, kept only where they were aligned or stripped here.

    @property
    def case(self) -> PreparedCase:
        return self.assembly.case


class Preparer:
    """Prepares cases for models of one voxel size. Threads may share it.

    `trust_names` skips the classifier's check. Without `suspicious`, a case that looks prepared runs no model at all.
    """

    def __init__(
        self, spacing_mm: float, helpers: Helpers, threads: int, trust_names: bool = False, suspicious: bool = True
    ) -> None:
        self._helpers, self._threads = helpers, threads
        self._checks_names = suspicious and not trust_names
        self._assemble = Assembler(spacing_mm, helpers, threads, suspicious)

    def roles(self, case: Case, read: dict[Scan, tuple[Image, Grid]] | None = None) -> dict[Sequence, Candidate]:
        """Which scan is which. Scans that have to be looked at are kept in `read`."""
        read = {} if read is None else read

        def look(candidate: Candidate) -> Looks:
            try:
                read[candidate.scan] = _read(candidate.scan)
                return self._looks(read[candidate.scan][0], candidate.scan.name)
            except GliomaskError as error:
                raise GliomaskError(
                    f"{error}. It could be a sequence that is otherwise missing; mend or remove it"
                ) from error

        return assign_roles(case, look)

    def __call__(
        self, case: Case, select: Callable[[tuple[Sequence, ...]], tuple[Sequence, ...]] = tuple
    ) -> Preparation:
        """`select` is given the sequences that are present, and returns those to use or refuses them."""
        read: dict[Scan, tuple[Image, Grid]] = {}
        found = self.roles(case, read)
        reference = next(sequence for sequence in REFERENCE_ORDER if sequence in found)
        used = select(tuple(found))
        sources = {sequence: source for sequence, source in found.items() if sequence in (*used, reference)}
        unread = [source.scan for source in sources.values() if source.scan not in read]
        read.update(zip(unread, map_ahead(_read, unread, self._threads), strict=True))
        images = {sequence: read[source.scan][0] for sequence, source in sources.items()}
        names = {sequence: source.scan.name for sequence, source in sources.items()}
        assembly = self._assemble(images, names, case.brain_mask.read() if case.brain_mask else None)
        _check_distinct(assembly.case, names)
        doubts = self._check_names(assembly.case, names) if self._checks_names else []
        warnings = [f"{sequence.label}: {text}" for sequence, image in images.items() for text in image.volume.warnings]
        raw = assembly.moves or assembly.brain_from != "stripped input"
        grid = read[sources[reference].scan][1]
        return Preparation(
            sources,
            reference,
            grid,
            assembly,
            (*case.warnings, *warnings, *assembly.warnings, *doubts),
            max(float(image.volume.spacing_mm.max()) for image in images.values()),
            images if raw else {},
        )

    def _looks(self, image: Image, name: str) -> Looks:
        classifier = self._helpers.model("sequence")
        assemble = Assembler(classifier.card.spacing_mm / 2, self._helpers, self._threads)
        return classify(classifier, assemble({Sequence.T1: image}, {Sequence.T1: name}).case)[Sequence.T1]

    def _check_names(self, case: PreparedCase, names: dict[Sequence, str]) -> list[str]:
        """Refuse names that the images contradict, and return warnings where the evidence is weaker."""
        looks = classify(self._helpers.model("sequence"), case)
        if wrong := contradictions(looks):
            found = "; ".join(
                f"{names[filed]} is given as {filed.label} but looks like {role.label}" for filed, role in wrong.items()
            )
            options = " and ".join(f"--{role}" for role in wrong.values())
            raise GliomaskError(f"{found}. Name the scans with {options}, or pass --trust-names if the names are right")
        lone = looks.get(Sequence.T1C) if Sequence.T1 not in looks else None
        if lone and lone[Sequence.T1] > SURE_ODDS * lone[Sequence.T1C]:
            return ["the scan given as T1c looks as if it was taken without contrast"]
        return []


def _read(scan: Scan) -> tuple[Image, Grid]:
    volume = scan.read()
    with about(scan.name):
        check_is_head_sized(volume)
        sample = volume.voxels[::4, ::4, ::4]
        if np.mean((sample > -1100) & (sample < _AIR_HU)) > 0.15 and np.mean((sample > 0) & (sample < 80)) > 0.05:
            raise GliomaskError("holds Hounsfield units: it is a CT, not an MRI")
        return examine(volume), volume.grid


def _check_distinct(case: PreparedCase, names: dict[Sequence, str]) -> None:
    sample = case.thinned(6.0)
    values = {sequence: image[sample.brain].astype(np.float32) for sequence, image in sample.images.items()}
    for sequence, each in values.items():
        if each.min() == each.max():
            raise GliomaskError(f"{names[sequence]}: is constant inside the brain")
    for first, second in combinations(values, 2):
        if np.corrcoef(values[first], values[second])[0, 1] > SAME_SCAN_CORRELATION:
            raise GliomaskError(
                f"{names[first]} ({first.label}) and {names[second]} ({second.label}) are the same scan; "
                "give it once, and leave out the sequence that was not acquired"
            )
