"""From one image per sequence to a prepared case: alignment, the brain mask, and one resampling."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from gliomask.core.anatomy import REFERENCE_ORDER, Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.core.components import dilate, enclosed
from gliomask.core.errors import GliomaskError, about
from gliomask.core.threads import map_ahead
from gliomask.core.volume import Grid, Volume
from gliomask.prepare.alignment import TOLERANCE_MM, AlignmentProbe
from gliomask.prepare.brain import check_brain_volume, extract_brain
from gliomask.prepare.foreground import Examined
from gliomask.prepare.helpers import Helpers
from gliomask.prepare.likeness import Likeness, agreement
from gliomask.prepare.resample import is_isotropic, resample, resample_mask

NEGLIGIBLE_MOVE_MM = 0.5  # Not worth the blur of an interpolation.
MIN_COVERAGE = 0.75  # Of the brain, by each sequence.
MIN_FAINT_COVERAGE = 0.5  # Where the rest is faint and not blank. Released BraTS cases go down to 0.63.
FULL_COVERAGE = 0.97
MIN_INFORMATION = 0.01  # In nats, inside the brain, with the reference. Real scans give 0.02 or more, noise 0.002.
LARGE_BRAIN_ML = 1800  # From here on, what looks like a stripped brain may be a small head.


@dataclass(frozen=True, eq=False)
class Assembly:
    """A prepared case and how it was made. `moves` take each registered sequence's world to the reference's."""

    case: PreparedCase
    moves: dict[Sequence, np.ndarray]
    brain_from: Literal["stripped input", "extractor", "user's mask"]
    warnings: tuple[str, ...] = ()


class Assembler:
    """Does only what a case needs: a BraTS case is cropped and nothing more."""

    def __init__(self, spacing_mm: float, helpers: Helpers, threads: int, suspicious: bool = True) -> None:
        self._spacing_mm, self._helpers, self._threads, self._suspicious = spacing_mm, helpers, threads, suspicious

    def __call__(
        self, images: dict[Sequence, Examined], names: dict[Sequence, str], mask: Volume | None = None
    ) -> Assembly:
        """`names` are for messages, and `mask` is the user's own, in the reference's world."""
        images = {sequence: images[sequence] for sequence in REFERENCE_ORDER if sequence in images}
        reference = next(iter(images))
        with about(names[reference]):
            images = self._doubted(images) if self._suspicious and mask is None else images
        searched = self._moves(images, names)
        centre = images[reference].centre_mm
        moves = {sequence: move for sequence, move in searched.items() if move_mm(move, centre) > NEGLIGIBLE_MOVE_MM}
        assembly = self._assembled(images, names, moves, mask)
        for sequence in searched:
            if _information(assembly.case, reference, sequence) < MIN_INFORMATION:
                raise GliomaskError(
                    f"{names[sequence]}: its registration to {names[reference]} failed; are both of one patient?"
                )
        far = {
            sequence: images[sequence].volume for sequence in moves if move_mm(moves[sequence], centre) > TOLERANCE_MM
        }
        if astray := _better_unmoved(assembly.case, reference, far):
            return self._assembled(images, names, {each: moves[each] for each in moves if each not in astray}, mask)
        return assembly

    def _assembled(
        self,
        images: dict[Sequence, Examined],
        names: dict[Sequence, str],
        moves: dict[Sequence, np.ndarray],
        mask: Volume | None,
    ) -> Assembly:
        reference = next(iter(images))
        volumes = {sequence: _moved(image.volume, moves.get(sequence)) for sequence, image in images.items()}
        with about(names[reference]):
            brain, origin = self._brain(images, volumes, bool(moves), mask)
            grid = self._grid(volumes[reference].grid, brain.grid)
            inside = resample_mask(brain, grid) if brain.voxels.dtype == bool else resample(brain, grid) > 0.5
            for volume in volumes.values():
                if volume.undefined is not None:
                    inside &= ~resample_mask(Volume(volume.undefined, volume.affine), grid)
            check_brain_volume(np.count_nonzero(inside) * grid.voxel_mm3 / 1000)

        def carry(sequence: Sequence) -> tuple[np.ndarray, float]:
            with about(names[sequence]):
                return _covering(volumes[sequence], grid, inside, images[sequence].was_faint)

        carried = dict(zip(volumes, map_ahead(carry, volumes, self._threads), strict=True))
        arrays = {sequence: image for sequence, (image, _) in carried.items()}
        warnings = [
            f"{name.label} covers only {share:.0%} of the brain"
            for name, (_, share) in carried.items()
            if share < FULL_COVERAGE
        ]
        ordered = {sequence: arrays[sequence] for sequence in Sequence if sequence in arrays}
        return Assembly(PreparedCase(ordered, inside, grid.affine), moves, origin, tuple(warnings))

    def _doubted(self, images: dict[Sequence, Examined]) -> dict[Sequence, Examined]:
        """The images, as heads if they passed for a very large brain in which the extractor finds a smaller one."""
        first = next(iter(images.values()))
        if first.brain is None or first.foreground_ml < LARGE_BRAIN_ML:
            return images
        found = extract_brain(self._helpers.model("brain"), [first.volume])
        if np.count_nonzero(found.voxels > 0.5) * found.grid.voxel_mm3 / 1000 > 0.87 * first.foreground_ml:
            return images
        return {sequence: replace(image, brain=None) for sequence, image in images.items()}

    def _moves(self, images: dict[Sequence, Examined], names: dict[Sequence, str]) -> dict[Sequence, np.ndarray]:
        (reference, fixed), *others = images.items()
        probe = AlignmentProbe(fixed.volume, fixed.brain) if fixed.brain and others else None
        aligned = map_ahead(
            lambda other: probe and probe.finds_aligned(other[1], self._suspicious), others, self._threads
        )
        unsure = [sequence for (sequence, _), fine in zip(others, aligned, strict=True) if not fine]
        if not unsure:
            return {}
        from gliomask.prepare.registration import Pyramid, register

        # A stripped scan and a whole head match badly, so a mixed set is registered brain to brain.
        mixed = len({images[sequence].brain is None for sequence in (reference, *unsure)}) > 1

        def pyramid(sequence: Sequence) -> Pyramid:
            with about(names[sequence]):
                return Pyramid(self._stripped(images[sequence]) if mixed else images[sequence].volume)

        def move(sequence: Sequence) -> np.ndarray:
            moving = pyramid(sequence)
            with about(f"{names[sequence]}, against {names[reference]}"):
                return register(
                    target, moving, fixed.brain if probe and probe.shares_outline(images[sequence]) else None
                )

        target = pyramid(reference)
        return dict(zip(unsure, map_ahead(move, unsure, self._threads), strict=True))

    def _stripped(self, image: Examined) -> Volume:
        if image.brain is not None:
            return image.volume
        brain = extract_brain(self._helpers.model("brain"), [image.volume])
        return Volume(image.volume.voxels * (resample(brain, image.volume.grid) > 0.5), image.volume.affine)

    def _brain(
        self, images: dict[Sequence, Examined], volumes: dict[Sequence, Volume], moved: bool, mask: Volume | None
    ) -> tuple[Volume, Literal["stripped input", "extractor", "user's mask"]]:
        """The brain as a mask or a probability, cropped, and where it came from."""
        if mask is not None:
            mask = Volume(mask.voxels > 0.5 * min(1, mask.voxels.max()), mask.affine).standardised()
            if not mask.voxels.any():
                raise GliomaskError("its brain mask is empty")
            return mask.cropped(Box.around(mask.voxels)), "user's mask"
        outlines = [
            _moved(image.brain, volumes[sequence].affine @ np.linalg.inv(image.volume.affine))
            for sequence, image in images.items()
            if image.brain is not None
        ]
        if not outlines:
            return extract_brain(self._helpers.model("brain"), list(volumes.values()), self._threads), "extractor"
        grid = next(iter(volumes.values())).grid
        if moved or not all(volume.grid.matches(grid) for volume in volumes.values()):
            return outlines[0], "stripped input"
        shared = grid.cropped(Box.union(grid.box_around(outline.grid) for outline in outlines))
        union = np.logical_or.reduce([resample_mask(outline, shared) for outline in outlines])
        return Volume(union, shared.affine), "stripped input"

    def _grid(self, reference: Grid, brain: Grid) -> Grid:
        """The reference's own voxels if they have the right size, else such voxels along its axes."""
        if is_isotropic(reference, self._spacing_mm):
            box = reference.box_around(brain)
            if box.empty:
                raise GliomaskError("its brain mask lies outside it")
            return reference.cropped(box)
        return reference.isotropic(brain.corners(), self._spacing_mm)


def move_mm(move: np.ndarray, centre: np.ndarray) -> float:
    """How far a rigid move carries the cortex of a brain with this centre, at most."""
    points = centre + 60 * np.concatenate([np.eye(3), -np.eye(3)])
    return float(np.linalg.norm(points @ move[:3, :3].T + move[:3, 3] - points, axis=1).max())


def _moved(volume: Volume, move: np.ndarray | None) -> Volume:
    return volume if move is None else replace(volume, affine=move @ volume.affine)


def _covering(volume: Volume, grid: Grid, brain: np.ndarray, was_faint: bool) -> tuple[np.ndarray, float]:
    """The image on the grid, and how much of the brain it reaches. Beyond that it is as bland as a missing one."""
    image = np.ascontiguousarray(resample(volume, grid, outside=np.nan))  # A view would hold the whole scan in memory.
    unseen = np.isnan(image) if image.dtype.kind == "f" else np.zeros((1, 1, 1), bool)
    if np.mean(image[::4, ::4, ::4][brain[::4, ::4, ::4]] == 0) > 1 - FULL_COVERAGE:
        # Another tool has padded a short scan with zeros. Black fluid is zero too, but has brain all around it.
        unseen = unseen | ~enclosed((image != 0) & ~unseen)
        image = image.astype(np.float32)
    if not unseen.any():
        return image, 1.0
    coverage = 1 - np.count_nonzero(unseen & brain) / np.count_nonzero(brain)
    if coverage < (MIN_FAINT_COVERAGE if was_faint else MIN_COVERAGE):
        raise GliomaskError(f"has too little brain in view: it covers {coverage:.0%} of what the other scans show")
    image[unseen] = image[brain & ~unseen].mean()
    return image, coverage


def _better_unmoved(case: PreparedCase, reference: Sequence, scans: dict[Sequence, Volume]) -> list[Sequence]:
    """The scans that agree better with the reference where their headers put them than where registration did."""
    if not scans:
        return []
    likeness = Likeness(case)
    fixed = likeness.of(reference)
    unmoved = {sequence: likeness.structure(resample(scan, likeness.case.grid)) for sequence, scan in scans.items()}
    return [each for each in scans if agreement(fixed, unmoved[each]) > agreement(fixed, likeness.of(each))]


def _information(case: PreparedCase, first: Sequence, second: Sequence) -> float:
    """The mutual information of two of a case's images, in nats."""
    every = np.s_[::3, ::3, ::3]
    inner = ~dilate(~case.brain[every], 1)  # Any two images agree that the brain's edge is dark.
    values = [case.images[sequence][every][inner] for sequence in (first, second)]
    edges = [np.percentile(each, np.linspace(0, 100, 13)) for each in values]
    joint = np.histogram2d(values[0], values[1], edges)[0] / len(values[0])
    independent = np.outer(joint.sum(1), joint.sum(0))
    return float((joint * np.log((joint + 1e-12) / (independent + 1e-12))).sum())
