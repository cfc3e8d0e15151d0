"""One case's report: a single HTML file that needs no network."""

from gliomask.core.anatomy import Sequence
from gliomask.core.record import Record
from gliomask.core.segmentation import Segmentation
from gliomask.prepare.preparation import Preparation
from gliomask.report import pictures
from gliomask.report.location import feature_rows, sentence
from gliomask.report.scene import Scene, packed
from gliomask.report.templates import render

MAX_IMAGE_BYTES = 7_000_000  # With the stills, a report then stays under 8 MB.


def case_page(preparation: Preparation, segmentation: Segmentation, record: Record) -> tuple[bytes, bytes]:
    """The page, and a thumbnail for the cohort's index."""
    scene = scene_of(preparation, segmentation, record)
    stills = pictures.Stills(scene, segmentation, record)
    viewer = {
        "geometry": scene.geometry(segmentation.grid),
        "images": _packed_images(scene),
        "overlay": scene.overlay(segmentation, record),
        "focus": scene.focus(record),
    }
    moves = record.preparation.registered_mm
    page = render(
        "case.html",
        record=record,
        notice=record.notice,
        sequences=list(scene.images),
        stills={sequence: stills.three_planes(sequence) for sequence in list(scene.images)[:2]},
        check=pictures.check_picture(preparation) if preparation.heads else None,
        registered=[f"{Sequence(name).label} by {mm:g} mm" for name, mm in moves.items()],
        reference=preparation.reference,
        viewer=viewer,
        where=sentence(record.location or None, record.vasari) if record.vasari else "",
        features=feature_rows(record.vasari) if record.vasari else [],
    )
    return page.encode(errors="backslashreplace"), stills.thumbnail()


def notebook_card(preparation: Preparation, segmentation: Segmentation, record: Record) -> str:
    """A picture with the volumes, as a fragment of HTML."""
    scene = scene_of(preparation, segmentation, record)
    picture = pictures.Stills(scene, segmentation, record).three_planes(next(iter(scene.images)))
    return render("card.html", record=record, notice=record.notice, picture=picture)


def scene_of(preparation: Preparation, segmentation: Segmentation, record: Record) -> Scene:
    return Scene.of(preparation.case, segmentation, bool(record.volumes_ml["enhancing"]))


def _packed_images(scene: Scene) -> list[str]:
    """With as many grey levels as the size allows."""
    for step in (2, 4, 8, 16, 32):
        images = [packed(image // step * step + (image > 0)) for image in scene.images.values()]
        if sum(map(len, images)) <= MAX_IMAGE_BYTES:
            break
    return images
