"""A result as the viewer and the stills show it: along the label map's own axes, so that its slices are the map's."""

import base64
from dataclasses import dataclass
from typing import Any

import numpy as np
from isal import igzip
from nibabel.affines import from_matvec

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.core.measurements import Cross, Lesion
from gliomask.core.record import Record
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid, Volume
from gliomask.export.palette import structure_colours
from gliomask.prepare.resample import resample, resample_mask

MAX_LESIONS = 20
MARGIN_MM = 4
_HEADROOM = 1.4  # Grey levels are kept up to this multiple of the first window, so that it can be widened.
_SHOWN_FIRST = (Sequence.T1C, Sequence.FLAIR, Sequence.T2, Sequence.T1)
Json = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Scene:
    """The stripped brain in 8 bits. Nothing outside the brain is in it.

    `stage` is the label map's grid in the standard axis order, cropped to the brain. The `images` fill the same
    block of space, in voxels of the size that the model saw.
    """

    stage: Grid
    images: dict[Sequence, np.ndarray]

    @classmethod
    def of(cls, case: PreparedCase, segmentation: Segmentation, enhances: bool) -> "Scene":
        stage = stage_of(case, segmentation)
        shape = np.maximum(1, np.rint(stage.shape * stage.spacing_mm / case.grid.spacing_mm[0])).astype(int)
        scale = stage.shape / shape
        grid = Grid(tuple(shape.tolist()), stage.affine @ from_matvec(np.diag(scale), (scale - 1) / 2))
        brain = resample_mask(Volume(case.brain, case.affine), grid)
        order = _SHOWN_FIRST if enhances else (*_SHOWN_FIRST[1:3], _SHOWN_FIRST[0], Sequence.T1)
        levels = {each: grey(case.images[each], case.brain, _HEADROOM) for each in order if each in case.images}
        images = {each: resample(Volume(image, case.affine), grid) for each, image in levels.items()}
        return cls(stage, {each: np.maximum(image, 1).astype(np.uint8) * brain for each, image in images.items()})

    @property
    def white(self) -> int:
        """The grey level that is shown as white at first."""
        return round(255 / _HEADROOM)

    def tissues(self, segmentation: Segmentation) -> tuple[Box, np.ndarray]:
        """The box of the stage that holds the map, and the values in it."""
        part = segmentation.part(segmentation.box.padded(1)).standardised()
        corner = np.rint(self.stage.to_indices(part.affine[:3, 3]))
        held = Box.between(corner, corner + part.shape)
        box = held.clipped(Box.whole(self.stage.shape))
        return box, box.within(held).cut(part.voxels)

    def crosses(self, lesion: Lesion) -> list[Json]:
        """A lesion's diameters in voxels of the stage, the enhancing ones first."""
        measured = (
            ("Enhancing", lesion.diameters_mm, lesion.diameters_at),
            ("Whole", lesion.whole_diameters_mm, lesion.whole_diameters_at),
        )
        return [self._cross(f"{name} {lengths_text(mm)} mm", at) for name, mm, at in measured if mm and at]

    def focus(self, record: Record) -> list[int]:
        """The voxel of the stage to show first."""
        return self._focus(record.lesions[0]) if record.lesions else [size // 2 for size in self.stage.shape]

    def geometry(self, grid: Grid) -> Json:
        """What the viewer needs besides the images' voxels and the map. `grid` is the label file's."""
        to_file = np.rint(np.linalg.inv(grid.affine) @ self.stage.affine).astype(int)
        file_axes = np.abs(to_file[:3, :3]).argmax(0)
        return {
            "shape": self.stage.shape,
            "spacing": self.stage.spacing_mm.tolist(),
            "slices": [
                {"first": int(to_file[axis, 3]), "step": int(to_file[axis, own]), "count": grid.shape[axis]}
                for own, axis in enumerate(file_axes)
            ],
            "imageShape": next(iter(self.images.values())).shape,
            "sequences": [each.label for each in self.images],
            "white": self.white,
        }

    def overlay(self, segmentation: Segmentation, record: Record | None = None) -> Json:
        """The map for the viewer and, with its record, the places to go to."""
        label_set, (box, tissues) = segmentation.label_set, self.tissues(segmentation)
        colours, lesions = structure_colours(list(label_set.structures)), record.lesions[:MAX_LESIONS] if record else ()
        assessed = {name: label_set.values_in(name) for name in segmentation.regions}
        return {
            "start": box.start,
            "shape": box.shape,
            "voxels": packed(tissues),
            "structures": [
                {"name": name, "title": label_set.title(name), "values": values, "colour": colours[name]}
                for name, values in assessed.items()
            ],
            "lesions": [{"focus": self._focus(each), "crosses": self.crosses(each)} for each in lesions],
            "candidates": [self._voxel(each.centroid_mm) for each in (record.candidates if record else ())],
        }

    def _cross(self, text: str, cross: Cross) -> Json:
        ends = self.stage.to_indices(np.array(cross.ends_mm))
        return {"text": text, "slice": round(float(ends[..., 0].mean())), "lines": ends[..., 1:].round(2).tolist()}

    def _focus(self, lesion: Lesion) -> list[int]:
        cross = lesion.diameters_at or lesion.whole_diameters_at
        return self._voxel(np.mean(cross.ends_mm, (0, 1)) if cross else lesion.centroid_mm)

    def _voxel(self, point_mm: Any) -> list[int]:
        index = np.rint(self.stage.to_indices(np.array(point_mm)))
        return list(np.clip(index, 0, np.array(self.stage.shape) - 1).astype(int).tolist())


def stage_of(case: PreparedCase, segmentation: Segmentation) -> Grid:
    """The part of the label map's grid that holds the brain and the map, in the standard axis order."""
    upright = segmentation.grid.standardised()
    points = [case.grid.to_world(np.argwhere(case.brain[::3, ::3, ::3]) * 3)]
    points += [] if segmentation.box.empty else [segmentation.grid.cropped(segmentation.box).corners()]
    indices, margin = upright.to_indices(np.concatenate(points)), (MARGIN_MM + 3) / upright.spacing_mm
    box = Box.between(np.floor(indices.min(0) - margin), np.ceil(indices.max(0) + margin) + 1)
    return upright.cropped(box.clipped(Box.whole(upright.shape)))


def grey(image: np.ndarray, brain: np.ndarray, headroom: float = 1.0) -> np.ndarray:
    """Windowed to the brain's intensities, from 1 to 255."""
    values = image[::2, ::2, ::2][brain[::2, ::2, ::2]]
    low, high = np.percentile(values, [0.5, 99.8]).astype(np.float32)
    return np.asarray(
        np.clip((image - low) * np.float32(255 / headroom / ((high - low) or 1)), 1, 255).astype(np.uint8)
    )


def lengths_text(lengths_mm: tuple[float, float] | None) -> str:
    """The one spelling of two diameters, in tables and on images."""
    return "{:.0f} × {:.0f}".format(*lengths_mm) if lengths_mm else "–"


def packed(voxels: np.ndarray) -> str:
    return base64.b64encode(igzip.compress(voxels.tobytes(), 2, mtime=0)).decode()
