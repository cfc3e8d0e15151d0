"""The little of a visit's scans that following it needs, kept so that a later run need not prepare them again."""

import io
import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from gliomask.core.anatomy import Sequence
from gliomask.core.case import PreparedCase
from gliomask.core.errors import GliomaskError
from gliomask.core.record import Record
from gliomask.core.volume import Grid, Volume
from gliomask.io.files import atomically, hash_text, read_json, write_json
from gliomask.models.normalise import levelled
from gliomask.prepare.preparation import Preparation
from gliomask.prepare.resample import binned
from gliomask.report.scene import grey

FORMAT_VERSION = 2
COARSE_MM = 2.0
LOWEST = -1.0
TILES_ACROSS = 12
# Of each pair, the first that is present is kept: what shows enhancement, and what shows the whole tumour.
_KEPT = ((Sequence.T1C, Sequence.T1), (Sequence.FLAIR, Sequence.T2))


@dataclass(frozen=True, eq=False)
class Head:
    """The stripped brain twice: `coarse` to compute with, and as JPEG mosaics of the slices of `grid` to look at.

    In the coarse images, 0 is about fluid and 1 the brighter of the healthy tissues. `scanned` is where each scan lay.
    """

    coarse: PreparedCase
    pictures: dict[Sequence, bytes]
    grid: Grid
    scanned: dict[Sequence, Grid]

    @classmethod
    def of(cls, preparation: Preparation) -> "Head":
        case = preparation.case
        kept = [present[0] for pair in _KEPT if (present := [each for each in pair if each in case.images])]
        brain = binned(Volume(case.brain.view(np.uint8), case.affine), COARSE_MM)
        inside = brain.voxels > 0.9
        images = {each: _levelled(binned(Volume(case.images[each], case.affine), COARSE_MM), inside) for each in kept}
        shown = case.thinned(1.0)
        pictures = {each: _mosaic(grey(shown.images[each], shown.brain) * shown.brain) for each in kept}
        return cls(PreparedCase(images, inside, brain.affine), pictures, shown.grid, preparation.scanned)


class HeadCache:
    """A file for each case. One that is missing, stale or damaged is only a miss."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def put(self, record: Record, head: Head) -> None:
        arrays: dict[str, Any] = {
            f"image_{each}": image.astype(np.float16) for each, image in head.coarse.images.items()
        }
        arrays |= {f"picture_{each}": np.frombuffer(jpeg, np.uint8) for each, jpeg in head.pictures.items()}
        arrays |= {"brain": np.packbits(head.coarse.brain), "key": np.array(_key(record))}
        grids = {"coarse": head.coarse.grid, "pictures": head.grid, **{str(k): v for k, v in head.scanned.items()}}
        arrays |= {f"grid_{name}": np.append(grid.affine, grid.shape) for name, grid in grids.items()}
        with suppress(OSError), atomically(self._folder / f"{record.case}.npz") as draft:
            np.savez(draft, **arrays)

    def get(self, record: Record) -> Head | None:
        damage = (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile)
        with suppress(*damage), np.load(self._folder / f"{record.case}.npz") as file:
            if file["key"] == _key(record):
                kept = [each for pair in _KEPT for each in pair if f"image_{each}" in file]
                images = {each: file[f"image_{each}"].astype(np.float32) for each in kept}
                coarse, fine = _grid(file["grid_coarse"]), _grid(file["grid_pictures"])
                brain = np.unpackbits(file["brain"], count=np.prod(coarse.shape)).view(bool).reshape(coarse.shape)
                scanned = {each: _grid(file[f"grid_{each}"]) for each in Sequence if f"grid_{each}" in file}
                pictures = {each: file[f"picture_{each}"].tobytes() for each in kept}
                return Head(PreparedCase(images, brain, coarse.affine), pictures, fine, scanned)
        return None

    def of_pair(self, record: Record, other: Record, find: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        """What `find` gives for a case beside another, or has given before."""
        path, key = self._folder / f"{record.case}.json", _key(record) + _key(other)
        with suppress(GliomaskError, KeyError):
            return dict(read_json(path)[key])
        found = find()
        with suppress(OSError):
            write_json(path, {key: found})
        return found


def _grid(stored: np.ndarray) -> Grid:
    return Grid(tuple(stored[16:].astype(int).tolist()), stored[:16].reshape(4, 4))


def _key(record: Record) -> str:
    return hash_text(repr((FORMAT_VERSION, record.inputs.contents, record.settings_hash)))


def _levelled(image: Volume, brain: np.ndarray) -> np.ndarray:
    """Rounded as it is stored, so that a run from the cache gives the same numbers."""
    return np.asarray((np.clip(levelled(image.voxels, brain), LOWEST, 100) * brain).astype(np.float16), np.float32)


def _mosaic(voxels: np.ndarray) -> bytes:
    slices, rows, columns = voxels.shape
    tiles = np.pad(voxels, ((0, -slices % TILES_ACROSS), (0, 0), (0, 0))).reshape(-1, TILES_ACROSS, rows, columns)
    file = io.BytesIO()
    Image.fromarray(tiles.swapaxes(1, 2).reshape(-1, TILES_ACROSS * columns)).save(file, "JPEG", quality=80)
    return file.getvalue()
