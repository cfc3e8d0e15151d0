"""One case from its scans as found to a model's input, with every check on the way."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import combinations
from typing import TypeVar

import numpy as np

from gliomask.core.anatomy import REFERENCE_ORDER, Sequence
from gliomask.core.case import Candidate, Case, PreparedCase, Scan
from gliomask.core.errors import GliomaskError, about
from gliomask.core.segmentation import Segmentation
from gliomask.core.threads import in_background, map_ahead
from gliomask.core.volume import Grid
from gliomask.io.images.validity import check_is_head_sized
from gliomask.prepare.assemble import Assembler, Assembly
from gliomask.prepare.belonging import check_belonging
from gliomask.prepare.brain import MAX_ROUNDNESS, roundness
from gliomask.prepare.classifier import Looks, classify, contradictions, impostors, lacks_contrast
from gliomask.prepare.cut import reaches_cut
from gliomask.prepare.foreground import Examined, examine
from gliomask.prepare.helpers import Helpers
from gliomask.prepare.roles import assign_roles

T = TypeVar("T")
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
    scanned: dict[Sequence, Grid]  # Where each scan lies in the reference's world.
    heads: dict[Sequence, Examined]  # The scans themselves, kept only where they were aligned or stripped here.

    @property
    def case(self) -> PreparedCase:
        return self.assembly.case

    def is_cut_off(self, segmentation: Segmentation) -> bool:
        """Whether the tumour may go on beyond the field of view."""
        return reaches_cut(segmentation, self.case, list(self.scanned.values()))

    @property
    def slice_mm(self) -> float:
        """The thickest slices among the scans."""
        return max(float(grid.spacing_mm.max()) for grid in self.scanned.values())


class Preparer:
    """Prepares cases for models of one voxel size. Threads may share it.

    `trust_names` skips what the images could say against their names or each other.
    Without `suspicious`, a case that looks prepared runs no model at all.
    """

    def __init__(
        self, spacing_mm: float, helpers: Helpers, threads: int, trust_names: bool = False, suspicious: bool = True
    ) -> None:
        self._helpers, self._threads = helpers, threads
        self._checks_images = suspicious and not trust_names
        self._assemble = Assembler(spacing_mm, helpers, threads, suspicious)

    def roles(self, case: Case, read: dict[Scan, tuple[Examined, Grid]] | None = None) -> dict[Sequence, Candidate]:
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
        read: dict[Scan, tuple[Examined, Grid]] = {}
        if case.origin and not case.brain_mask:  # A scanner's export shows whole heads.
            in_background(lambda: self._helpers.model("brain"))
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
        warnings = [f"{sequence.label}: {text}" for sequence, image in images.items() for text in image.volume.warnings]
        raw = assembly.moves or assembly.brain_from != "stripped input"
        scanned = {
            sequence: Grid(image.volume.shape, assembly.moves.get(sequence, np.eye(4)) @ image.volume.affine)
            for sequence, image in images.items()
        }
        preparation = Preparation(
            sources,
            reference,
            read[sources[reference].scan][1],
            assembly,
            (*case.warnings, *warnings, *assembly.warnings),
            scanned,
            images if raw else {},
        )
        return self._checked(preparation, names) if self._checks_images else preparation

    def _looks(self, image: Examined, name: str) -> Looks:
        classifier = self._helpers.model("sequence")
        assemble = Assembler(classifier.card.spacing_mm / 2, self._helpers, self._threads)
        return classify(classifier, assemble({Sequence.T1: image}, {Sequence.T1: name}).case)[Sequence.T1]

    def _checked(self, preparation: Preparation, names: dict[Sequence, str]) -> Preparation:
        """The images have the last word on what they are, and on whether they belong together."""
        if preparation.assembly.brain_from != "user's mask" and roundness(preparation.case) > MAX_ROUNDNESS:
            raise GliomaskError(
                f"{names[preparation.reference]}: shows something round, like a test object, and no brain"
            )
        looks = classify(self._helpers.model("sequence"), preparation.case)
        if others := impostors(looks):
            raise GliomaskError(
                f"{names[others[0]]}: is given as {others[0].label} but looks like no T1, T1c, T2 or FLAIR of a brain: "
                "is it a map, a subtraction or another body part? Leave it out, or pass --trust-names if it is right"
            )
        plain = lacks_contrast(looks, preparation.case)
        if wrong := contradictions(
            {each: look for each, look in looks.items() if not (plain and each is Sequence.T1C)}
        ):
            found = "; ".join(
                f"{names[filed]} is given as {filed.label} but looks like {role.label}" for filed, role in wrong.items()
            )
            options = " and ".join(f"--{role}" for role in wrong.values())
            raise GliomaskError(f"{found}. Name the scans with {options}, or pass --trust-names if the names are right")
        check_belonging(preparation.case, names, registered=bool(preparation.assembly.moves))
        return _without_contrast(preparation) if plain else preparation


def _without_contrast(preparation: Preparation) -> Preparation:
    """The case with its "T1c" as its T1. That scan stays the reference, and a second T1 goes unused."""

    def refiled(by_sequence: dict[Sequence, T]) -> dict[Sequence, T]:
        kept = {sequence: each for sequence, each in by_sequence.items() if sequence is not Sequence.T1}
        return {Sequence.T1 if sequence is Sequence.T1C else sequence: each for sequence, each in kept.items()}

    case, assembly, source = preparation.case, preparation.assembly, preparation.sources[Sequence.T1C]
    source = replace(source, reason=f"{source.reason}; the image shows no contrast")
    warning = f"{source.scan.name} is given as T1c but was taken without contrast, so it is used as the T1"
    return replace(
        preparation,
        sources=refiled(preparation.sources | {Sequence.T1C: source}),
        reference=Sequence.T1,
        assembly=replace(
            assembly, case=PreparedCase(refiled(case.images), case.brain, case.affine), moves=refiled(assembly.moves)
        ),
        warnings=(*preparation.warnings, warning),
        scanned=refiled(preparation.scanned),
        heads=refiled(preparation.heads),
    )


def _read(scan: Scan) -> tuple[Examined, Grid]:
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
