"""The user's own atlas in MNI space."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from gliomask.core.errors import GliomaskError, about, some
from gliomask.core.location import AtlasUsed
from gliomask.core.mni import MNI_GRID
from gliomask.core.volume import Grid, Volume
from gliomask.io.atlas_names import names_beside, read_names
from gliomask.io.files import hash_files
from gliomask.io.images.nifti import read_channels
from gliomask.io.images.scans import FileScan, is_nifti
from gliomask.prepare.trilinear import nearest_voxels

MAX_STRUCTURES = 2000
GRID = MNI_GRID.standardised()
_BRAIN_MM = np.array([[-72, -106, -72], [72, 73, 83]])  # The corners of the template's brain.
_WAY_OUT = "register it to the MNI152 template first"
_SIDES = {
    -1: re.compile(r"(?<![a-z])(left|lh|l)(?![a-z])", re.I),
    1: re.compile(r"(?<![a-z])(right|rh|r)(?![a-z])", re.I),
}


@dataclass(frozen=True, eq=False)
class Atlas:
    source: AtlasUsed
    structures: dict[str, np.ndarray]  # Flat indices of `GRID`.


def read_atlas(file: str | os.PathLike[str], names: str | os.PathLike[str] | None = None) -> Atlas:
    """A map of labels or a 4D stack. Without `names`, its list of names is the one beside it, if there is one."""
    path = Path(file).absolute()
    listed = Path(names).absolute() if names else names_beside(path)
    for each in filter(None, (path, listed)):
        if not each.is_file():
            raise GliomaskError(f"{each}: there is no such file")
    return _read(AtlasUsed(str(path), str(listed) if listed else None, hash_files(filter(None, (path, listed)))))


@lru_cache(2)
def _read(source: AtlasUsed) -> Atlas:
    path = Path(source.file)
    with about(path):
        numbered, is_stack = _structures(read_channels(path, MAX_STRUCTURES) if is_nifti(path) else _alone(path))
    titles = read_names(Path(source.names_file), list(numbered), is_stack) if source.names_file else None
    structures = dict(zip(titles or map(str, numbered), numbered.values(), strict=True))
    with about(path):
        _check_sides(structures)
    return Atlas(source, structures)


def _alone(path: Path) -> Iterator[Volume]:
    try:
        yield FileScan(path).read()
    except GliomaskError as error:
        raise GliomaskError(str(error).removeprefix(f"{path}: ")) from error


def _structures(volumes: Iterator[Volume]) -> tuple[dict[int, np.ndarray], bool]:
    """By their labels or, in a stack, by their places from 0. A probability map counts from half its maximum."""
    first = next(volumes).standardised()
    _check_grid(first.grid)
    nearest = nearest_voxels(np.linalg.inv(first.affine) @ GRID.affine, GRID.shape, first.shape).ravel()

    def on_template(voxels: np.ndarray) -> np.ndarray:
        return np.append(voxels, voxels.dtype.type(0)).take(nearest)

    def marked(volume: Volume) -> np.ndarray:
        return volume.voxels > max(0, volume.voxels.max() / 2)

    union, others = marked(first), []
    for volume in volumes:
        union |= (mask := marked(volume.standardised()))
        others.append(np.flatnonzero(on_template(mask)).astype(np.int32))
    if others or (first.voxels.max() <= 1 and (first.voxels % 1).any()):
        _check_content(Volume(union, first.affine))
        return dict(enumerate([np.flatnonzero(on_template(marked(first))).astype(np.int32), *others])), True
    _check_content(Volume(first.voxels > 0, first.affine))
    values = _labels_in(first.voxels)
    labels = on_template(first.voxels)
    voxels = np.flatnonzero(labels > 0).astype(np.int32)
    voxels = voxels[np.argsort(labels[voxels], kind="stable")]
    return dict(
        zip(map(int, values), np.split(voxels, np.searchsorted(labels[voxels], values[1:])), strict=True)
    ), False


def _labels_in(voxels: np.ndarray) -> np.ndarray:
    inside = voxels[..., 1:] > 0
    values = np.unique(voxels[voxels > 0])
    if (values % 1).any() or np.mean(voxels[..., 1:][inside] == voxels[..., :-1][inside]) < 0.4 < len(values) / 50:
        raise GliomaskError("holds an image and no labels; give a map of whole numbers, or a 4D stack of masks")
    if len(values) > MAX_STRUCTURES:
        raise GliomaskError(f"has {len(values)} labels, and the limit is {MAX_STRUCTURES}")
    return values


def _check_grid(grid: Grid) -> None:
    """A template's grid runs along the axes and, unless it is cropped to a part, lies evenly around the brain."""
    low, high = grid.corners().min(0), grid.corners().max(0)
    if (np.abs(grid.affine[:3, :3]).max(0) < 0.9999 * grid.spacing_mm).any():
        raise GliomaskError(f"is not in MNI space: its grid is oblique, as a scan's is; {_WAY_OUT}")
    is_whole = (high - low > np.diff(_BRAIN_MM, axis=0)[0] - [0, 0, 30]).all()
    lacks = (low > _BRAIN_MM[0] + [8, 8, 30]).any() or (high < _BRAIN_MM[1] - 10).any()
    if is_whole and (lacks or abs(low[0] + high[0]) / 2 > 8):
        raise GliomaskError(f"is not in MNI space: its grid spans {_span(low, high)}; {_WAY_OUT}")


def _check_content(mask: Volume) -> None:
    """It must lie within the template's brain and, if it is as long as a brain, end where that one does."""
    if not mask.voxels.any():
        raise GliomaskError("marks no structure")
    indices = np.argwhere(mask.voxels)
    points = mask.grid.to_world(indices[:: 1 + len(indices) // 100_000])
    reach = np.abs(points - _BRAIN_MM.mean(0)) / (np.diff(_BRAIN_MM, axis=0) / 2 + 6)
    low, high = np.percentile(points, [0.02, 99.98], axis=0)
    is_whole = high[1] - low[1] > 150 and len(indices) * mask.grid.voxel_mm3 > 400_000
    ends = np.abs([low[0] + high[0], *(np.array([low[1], high[1], high[2]]) - [-103, 69, 78])])
    if np.mean((reach**2.5).sum(1) > 1) > 0.02 or (is_whole and ends.max() > 12):
        raise GliomaskError(f"is not in MNI space: its structures span {_span(low, high)}; {_WAY_OUT}")


def _span(low: np.ndarray, high: np.ndarray) -> str:
    own, brain = (
        ", ".join(f"{axis} {start:.0f} to {end:.0f}" for axis, start, end in zip("xyz", *ends, strict=True))
        for ends in ((low, high), _BRAIN_MM)
    )
    return f"{own} mm, where the template's brain spans {brain}"


def _check_sides(structures: dict[str, np.ndarray]) -> None:
    middle = GRID.shape[2] // 2
    wrong = {
        name: side * (np.mean(voxels % GRID.shape[2]) - middle) < 0
        for name, voxels in structures.items()
        for side, word in _SIDES.items()
        if voxels.size and word.search(name) and not _SIDES[-side].search(name)
    }
    if len(wrong) > 1 and sum(wrong.values()) > len(wrong) / 2:
        names = some([name for name, is_wrong in wrong.items() if is_wrong], 3)
        raise GliomaskError(f"has {names} on the other side than their names say; mend its header or its list of names")
