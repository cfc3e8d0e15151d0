"""One case's report: a single HTML file that needs no network."""

from pathlib import Path

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.record import Record
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Volume
from gliomask.export.palette import structure_colours
from gliomask.io.images.nifti import encode_nifti
from gliomask.prepare.preparation import Preparation
from gliomask.prepare.resample import resample_segmentation
from gliomask.report import pictures
from gliomask.report.templates import render, to_base64

MAX_IMAGE_BYTES = 4_400_000  # Before base64. With the viewer and the stills, a report then stays under 8 MB.
MAX_LESIONS_LISTED = 20
_NIIVUE = Path(__file__).parent / "niivue"


def case_page(preparation: Preparation, segmentation: Segmentation, record: Record) -> tuple[bytes, bytes]:
    """The page, and a thumbnail for the cohort's index."""
    scene = _scene(preparation, segmentation, record)
    colours = structure_colours(list(record.label_set.structures))
    viewer = {
        "structures": [[name, record.label_set.values_in(name)] for name in segmentation.regions],
        "images": _packed_images(scene),
        "labels": to_base64(_packed(scene.tissues, scene)),
        "focus": scene.focus_mm.tolist(),
        "lesions": scene.lesions[:MAX_LESIONS_LISTED],
        "colours": colours,
    }
    page = render(
        "case.html",
        record=record,
        lesions=record.lesions[:MAX_LESIONS_LISTED],
        regions=segmentation.regions,
        colours=colours,
        notice=record.notice,
        sequences=list(scene.images),
        stills={sequence: pictures.three_planes(scene, sequence) for sequence in list(scene.images)[:2]},
        check=pictures.check_picture(preparation) if preparation.heads else None,
        registered=[f"{Sequence(name).label} by {mm:g} mm" for name, mm in record.preparation.registered_mm.items()],
        reference=preparation.reference,
        viewer=viewer,
        niivue=(_NIIVUE / "niivue.umd.js.gz").read_bytes(),
        niivue_licence=(_NIIVUE / "LICENSE").read_text(encoding="utf-8"),
    )
    return page.encode(errors="backslashreplace"), pictures.thumbnail(scene)


def notebook_card(preparation: Preparation, segmentation: Segmentation, record: Record) -> str:
    """A picture with the volumes, as a fragment of HTML."""
    scene = _scene(preparation, segmentation, record)
    return render(
        "card.html",
        record=record,
        notice=record.notice,
        colours=structure_colours(list(record.label_set.structures)),
        picture=pictures.three_planes(scene, next(iter(scene.images))),
    )


def _scene(preparation: Preparation, segmentation: Segmentation, record: Record) -> pictures.Scene:
    return pictures.Scene.of(preparation.case, resample_segmentation(segmentation, preparation.case.grid), record)


def _packed_images(scene: pictures.Scene) -> dict[str, str]:
    """Each sequence as a NIfTI file, with as many grey levels as the size allows."""
    for step in (2, 4, 8, 16, 32):
        packed = {
            name.value: _packed(image // step * step + (image > 0), scene) for name, image in scene.images.items()
        }
        if sum(map(len, packed.values())) <= MAX_IMAGE_BYTES:
            break
    return {name: to_base64(content) for name, content in packed.items()}


def _packed(voxels: np.ndarray, scene: pictures.Scene) -> bytes:
    return encode_nifti(Volume(voxels.T, scene.grid.affine[:, [2, 1, 0, 3]]))
