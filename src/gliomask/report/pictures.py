"""Still pictures of a result. The patient's right is on the picture's left, as radiologists read them."""

import io
from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.core.components import dilate
from gliomask.core.label_set import LabelSet
from gliomask.core.measurements import Lesion
from gliomask.core.record import Record
from gliomask.core.volume import Grid, Volume
from gliomask.export.palette import tissue_colours
from gliomask.prepare.preparation import Preparation
from gliomask.prepare.resample import resample

ZOOM = 2
SKULL_MARGIN_MM = 10
CHECK_HEIGHT = 0.7  # Of the brain, from below: well above the eyes, even in a head that is tipped back.
_SIDES = (("R", "L"), ("R", "L"), ("A", "P"))  # The left and right edge of an axial, coronal and sagittal picture.
_SHOWN_FIRST = (Sequence.T1C, Sequence.FLAIR, Sequence.T2, Sequence.T1)


@dataclass(frozen=True, eq=False)
class Scene:
    """The stripped brain in 8 bits with its labels, on the prepared grid. Nothing outside the brain is in it."""

    images: dict[Sequence, np.ndarray]
    tissues: np.ndarray
    grid: Grid
    label_set: LabelSet
    lesions: list[dict[str, Any]]  # For each: `focus_mm`, and the `lines` of its diameters with their `lengths`.

    @classmethod
    def of(cls, case: PreparedCase, tissues: np.ndarray, record: Record) -> "Scene":
        order = _SHOWN_FIRST if record.volumes_ml["enhancing"] else (*_SHOWN_FIRST[1:3], _SHOWN_FIRST[0], Sequence.T1)
        box = Box.whole(tissues.shape).grown(4)
        images = {
            each: box.cut(_grey(case.images[each], case.brain) * case.brain) for each in order if each in case.images
        }
        return cls(
            images,
            box.cut(tissues),
            case.grid.cropped(box),
            record.label_set,
            [_lesion(each) for each in record.lesions],
        )

    @property
    def focus_mm(self) -> np.ndarray:
        return np.array(self.lesions[0]["focus_mm"]) if self.lesions else self.grid.corners().mean(0)


def _lesion(lesion: Lesion) -> dict[str, Any]:
    if not (cross := lesion.diameters_at or lesion.whole_diameters_at):
        return {"focus_mm": lesion.centroid_mm, "lines": [], "lengths": []}
    lengths = lesion.diameters_mm or lesion.whole_diameters_mm
    return {"focus_mm": np.mean(cross.ends_mm, (0, 1)).tolist(), "lines": cross.ends_mm, "lengths": lengths}


def _grey(image: np.ndarray, brain: np.ndarray) -> np.ndarray:
    """Windowed to the brain's intensities, from 1 to 255."""
    values = image[::2, ::2, ::2][brain[::2, ::2, ::2]]
    low, high = np.percentile(values, [0.5, 99.8]).astype(np.float32)
    return np.asarray(np.clip((image - low) * np.float32(255 / ((high - low) or 1)), 1, 255).astype(np.uint8))


def three_planes(scene: Scene, sequence: Sequence) -> bytes:
    """Axial, coronal and sagittal through the largest lesion."""
    return _jpeg(_row([_plane(scene, sequence, axis) for axis in range(3)]))


def thumbnail(scene: Scene) -> bytes:
    picture = _plane(scene, next(iter(scene.images)), 0, annotated=False)
    picture.thumbnail((160, 160))
    return _jpeg(picture)


def check_picture(preparation: Preparation) -> bytes:
    """Each aligned scan with the brain mask and a grid, in one axial slice, cut off just outside the mask."""
    case, assembly = preparation.case, preparation.assembly
    reach = round(SKULL_MARGIN_MM / float(case.grid.spacing_mm[0]))
    level, (_, depth, width) = round(CHECK_HEIGHT * len(case.brain)), case.brain.shape
    box = Box((level, 0, 0), (level + 1, depth, width)).grown((0, reach + 2, reach + 2))
    brain, grid, panels = box.cut(case.brain), case.grid.cropped(box), []
    # A square's corner reaches √2 times as far as its side, so the steps are counted along the diagonal.
    shown = dilate(brain, int(reach / 2**0.5))
    for sequence, head in preparation.heads.items():
        moved = Volume(head.volume.voxels, assembly.moves.get(sequence, np.eye(4)) @ head.volume.affine)
        panel = _enlarged((_grey(resample(moved, grid), brain) * shown)[0]).convert("RGB")
        draw = ImageDraw.Draw(panel, "RGBA")
        for offset in range(0, max(panel.size), 30 * ZOOM):
            draw.line([(offset, 0), (offset, panel.height)], (255, 255, 255, 60))
            draw.line([(0, offset), (panel.width, offset)], (255, 255, 255, 60))
        panel.paste("yellow", mask=_outline(brain[0]))
        panels.append(_lettered(panel, 0, sequence.label))
    return _jpeg(_row(panels))


def _plane(scene: Scene, sequence: Sequence, axis: int, annotated: bool = True) -> Image.Image:
    index = int(np.clip(np.rint(scene.grid.to_indices(scene.focus_mm)[axis]), 0, scene.grid.shape[axis] - 1))
    picture = _enlarged(scene.images[sequence].take(index, axis)).convert("RGB")
    tissues = scene.tissues.take(index, axis)
    for tissue, colour in tissue_colours(scene.label_set).items():
        if (mask := tissues == scene.label_set.tissues[tissue]).any():
            picture.paste(colour, mask=_mask(mask).point(lambda level: level * 45 // 255))
            picture.paste(colour, mask=_outline(mask))
    if not annotated:
        return picture
    for line in scene.lesions[0]["lines"] if axis == 0 and scene.lesions else ():
        ends = (np.array(scene.grid.shape) - 0.5 - scene.grid.to_indices(np.array(line)))[:, :0:-1] * ZOOM
        for ink, thickness in (("black", 4), ("white", 2)):
            ImageDraw.Draw(picture).line(ends.ravel().tolist(), ink, thickness)
    return _lettered(picture, axis, sequence.label if axis == 0 else "")


def _enlarged(plane: np.ndarray) -> Image.Image:
    picture = Image.fromarray(np.ascontiguousarray(plane[::-1, ::-1]))
    return picture.resize((picture.width * ZOOM, picture.height * ZOOM), Image.Resampling.BICUBIC)


def _mask(plane: np.ndarray) -> Image.Image:
    return _enlarged(plane.astype(np.uint8) * 255).point(lambda level: 255 * (level > 110))


def _outline(plane: np.ndarray) -> Image.Image:
    return _mask(plane).filter(ImageFilter.FIND_EDGES)


def _lettered(picture: Image.Image, axis: int, title: str) -> Image.Image:
    framed = Image.new("RGB", (picture.width + 40, picture.height))
    framed.paste(picture, (20, 0))
    draw, font = ImageDraw.Draw(framed), ImageFont.load_default(16)
    draw.text((4, framed.height // 2), _SIDES[axis][0], "white", font, "lm")
    draw.text((framed.width - 4, framed.height // 2), _SIDES[axis][1], "white", font, "rm")
    draw.text((4, 4), title, "white", font)
    return framed


def _row(panels: list[Image.Image]) -> Image.Image:
    row, left = Image.new("RGB", (sum(panel.width + 12 for panel in panels), max(panel.height for panel in panels))), 6
    for panel in panels:
        row.paste(panel, (left, (row.height - panel.height) // 2))
        left += panel.width + 12
    return row


def _jpeg(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=88, subsampling=0)
    return file.getvalue()
