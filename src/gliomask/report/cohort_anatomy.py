"""The part of a cohort's index that shows where its tumours lie, and how large they are."""

from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gliomask.core.mni import PARTS
from gliomask.core.record import Record
from gliomask.core.volume import Volume
from gliomask.report.pictures import jpeg

LEVELS_MM = (-30, -16, -2, 12, 26, 40, 54)
HEAT = np.array([[120, 20, 110], [220, 70, 60], [250, 165, 10], [252, 255, 165]])
_VIEW_MM = (-77, 77, -111, 77)  # Left, right, back, front.
_VOLUME_STEPS_ML = (1, 2, 5, 10, 20, 25, 50, 100, 200)
_MAX_BARS = 10


def overview(records: list[Record], frequency: Volume, brain: Volume) -> dict[str, Any]:
    """What `cohort_anatomy.html` shows."""
    most = float(frequency.voxels.max())
    mains = [each.location.main_region for each in records if each.location]
    lobes = {part: [mains.count(f"{side} {part}") for side in ("left", "right")] for part in PARTS}
    return {
        "cases": len(records),
        "most": round(most * len(records)),
        "heat": HEAT.tolist(),
        "picture": _picture(frequency, brain, most or 1),
        "lobes": sorted(((part, each) for part, each in lobes.items() if any(each)), key=lambda row: -sum(row[1])),
        "volumes": _histogram([sum(lesion.volume_ml for lesion in each.lesions) for each in records]),
    }


def _histogram(volumes_ml: list[float]) -> list[tuple[str, int]]:
    step = next((each for each in _VOLUME_STEPS_ML if max(volumes_ml) < each * _MAX_BARS), _VOLUME_STEPS_ML[-1])
    counts = np.bincount((np.array(volumes_ml) // step).astype(int))
    return [(f"{index * step}–{(index + 1) * step}", int(count)) for index, count in enumerate(counts)]


def _picture(frequency: Volume, brain: Volume, most: float) -> bytes:
    """Axial slices, with the patient's right on the left."""
    panels = []
    for level in LEVELS_MM:
        share = np.asarray(_slice(frequency, level, Image.Resampling.NEAREST))[..., None] / most
        grey = np.asarray(_slice(brain, level, Image.Resampling.BICUBIC))[..., None].clip(0, 255)
        colour = np.concatenate([np.interp(share, np.linspace(0, 1, len(HEAT)), each) for each in HEAT.T], -1)
        panels.append(grey + (colour - grey) * (share > 0) * (0.4 + 0.55 * share))
    picture = Image.fromarray(np.hstack(panels).astype(np.uint8))
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(12)
    for index, level in enumerate(LEVELS_MM):
        draw.text((index * panels[0].shape[1] + 3, 2), f"z {level}", "white", font)
    draw.text((3, picture.height - 3), "R", "white", font, "ld")
    draw.text((picture.width - 3, picture.height - 3), "L", "white", font, "rd")
    return jpeg(picture)


def _slice(volume: Volume, z_mm: float, method: Image.Resampling) -> Image.Image:
    """A pixel for each millimetre of a volume whose axes run as the template's do."""
    left, right, back, front = _VIEW_MM
    low, high = volume.grid.to_indices(np.array([[left - 0.5, back - 0.5, z_mm], [right + 0.5, front + 0.5, z_mm]]))
    plane = Image.fromarray(volume.voxels[:, :, round(low[2])].T.astype(np.float32))
    part = plane.resize((right - left + 1, front - back + 1), method, (*(low[:2] + 0.5), *(high[:2] + 0.5)))
    return part.transpose(Image.Transpose.ROTATE_180)
