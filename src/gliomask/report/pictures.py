"""Still pictures of a result. The patient's right is on the picture's left, as radiologists read them."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.components import dilate
from gliomask.core.record import Record
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Volume
from gliomask.export.palette import tissue_colours
from gliomask.prepare.preparation import Preparation
from gliomask.prepare.resample import resample
from gliomask.report.scene import Json, Scene, grey

ZOOM = 2
SKULL_MARGIN_MM = 10
CHECK_HEIGHT = 0.7  # Of the brain, from below: well above the eyes, even in a head that is tipped back.
_SIDES = (("R", "L"), ("R", "L"), ("A", "P"))  # The left and right edge of an axial, coronal and sagittal picture.


class Stills:
    """Pictures through the largest lesion."""

    def __init__(self, scene: Scene, segmentation: Segmentation, record: Record) -> None:
        self._scene, self._label_set, self._focus = scene, segmentation.label_set, scene.focus(record)
        self._box, self._tissues = scene.tissues(segmentation)
        self._crosses = scene.crosses(record.lesions[0])[:1] if record.lesions else []

    def three_planes(self, sequence: Sequence) -> bytes:
        planes = [self._plane(sequence, axis) for axis in range(3)]
        for cross in self._crosses:
            self._draw(cross, planes[0])
        titles = (sequence.label, "", "")
        return jpeg(_row([_lettered(plane, axis, titles[axis]) for axis, plane in enumerate(planes)]))

    def thumbnail(self) -> bytes:
        picture = self._plane(next(iter(self._scene.images)), 0)
        picture.thumbnail((160, 160))
        return jpeg(picture)

    def _plane(self, sequence: Sequence, axis: int) -> Image.Image:
        stage, image, index = self._scene.stage, self._scene.images[sequence], self._focus[axis]
        size = tuple(np.rint(np.delete(stage.shape * stage.spacing_mm, axis)[::-1] * ZOOM).astype(int).tolist())
        levels = image.take(int((index + 0.5) * image.shape[axis] / stage.shape[axis]), axis)
        picture = _enlarged(levels, size).point(lambda level: level * 255 // self._scene.white).convert("RGB")
        start, stop = np.zeros(3, int), np.array(stage.shape)
        start[axis], stop[axis] = index, index + 1
        tissues = Box.between(start, stop).within(self._box).cut(self._tissues).take(0, axis)
        for tissue, colour in tissue_colours(self._label_set).items():
            if (mask := tissues == self._label_set.tissues[tissue]).any():
                picture.paste(colour, mask=_mask(mask, size).point(lambda level: level * 45 // 255))
                picture.paste(colour, mask=_outline(mask, size))
        return picture

    def _draw(self, cross: Json, picture: Image.Image) -> None:
        draw, shape = ImageDraw.Draw(picture), np.array(self._scene.stage.shape[1:])
        for line in cross["lines"]:
            ends = ((shape - 0.5 - np.array(line)) / shape)[:, ::-1] * picture.size
            for ink, thickness in (("black", 4), ("white", 2)):
                draw.line(ends.ravel().tolist(), ink, thickness)
        text = cross["text"].replace("×", "x")  # Pillow's own font has no such sign.
        draw.text(
            (0, picture.height - 2),
            text,
            "white",
            ImageFont.load_default(14),
            "ld",
            stroke_width=2,
            stroke_fill="black",
        )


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
        panel = _enlarged((grey(resample(moved, grid), brain) * shown)[0]).convert("RGB")
        draw = ImageDraw.Draw(panel, "RGBA")
        for offset in range(0, max(panel.size), 30 * ZOOM):
            draw.line([(offset, 0), (offset, panel.height)], (255, 255, 255, 60))
            draw.line([(0, offset), (panel.width, offset)], (255, 255, 255, 60))
        panel.paste("yellow", mask=_outline(brain[0]))
        panels.append(_lettered(panel, 0, sequence.label))
    return jpeg(_row(panels))


def _enlarged(plane: np.ndarray, size: tuple[int, ...] = ()) -> Image.Image:
    picture = Image.fromarray(np.ascontiguousarray(plane[::-1, ::-1]))
    return picture.resize(list(size) or (picture.width * ZOOM, picture.height * ZOOM), Image.Resampling.BICUBIC)


def _mask(plane: np.ndarray, size: tuple[int, ...] = ()) -> Image.Image:
    return _enlarged(plane.astype(np.uint8) * 255, size).point(lambda level: 255 * (level > 110))


def _outline(plane: np.ndarray, size: tuple[int, ...] = ()) -> Image.Image:
    return _mask(plane, size).filter(ImageFilter.FIND_EDGES)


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


def jpeg(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=88, subsampling=0)
    return file.getvalue()
