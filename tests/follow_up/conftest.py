import msgspec
import numpy as np
import pytest
from nibabel.affines import from_matvec

from gliomask import Sequence
from gliomask.core.case import PreparedCase
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid, Volume
from gliomask.follow_up.heads import Head
from gliomask.follow_up.visits import Examination
from gliomask.measure.tumour import measure_segmentation

GRID = Grid((60, 80, 80), from_matvec(np.eye(3)[::-1], [-40, -40, -30]))
COARSE = Grid((30, 40, 40), GRID.affine @ from_matvec(2 * np.eye(3), [0.5] * 3))


def balls(grid, listed):
    points = grid.to_world(np.moveaxis(np.indices(grid.shape), 0, -1))
    inside = (np.linalg.norm(points - [x, y, 0], axis=-1) < radius for x, y, radius in listed)
    return np.logical_or.reduce([np.zeros(grid.shape, bool), *inside])


@pytest.fixture(scope="session")
def visit(quick, coarse_phantom):
    """Makes an aligned visit with enhancing balls (x, y, radius), or with `oedema`, in a bland brain.

    The scans show what is `marked`, unless they are said to show something else.
    """
    record = quick.segment(coarse_phantom.images, case="model").typed

    def make(day, marked=(), oedema=(), shown=None, contrast=True, **fields):
        bright = balls(COARSE, marked if shown is None else shown)
        noise = np.random.default_rng(day).normal(0.8, 0.02, (2, *COARSE.shape)).astype(np.float32)
        images = {Sequence.T1C: noise[0] + bright, Sequence.FLAIR: noise[1] + (bright | balls(COARSE, oedema))}
        images = images if contrast else {Sequence.FLAIR: images[Sequence.FLAIR]}
        tissues = np.select([balls(GRID, marked) & contrast, balls(GRID, [*marked, *oedema])], [3, 2]).astype(np.uint8)
        segmentation = Segmentation.on(GRID, Volume(tissues, GRID.affine), None if contrast else ["whole"])
        measured = msgspec.structs.asdict(measure_segmentation(segmentation))
        known = {"case": f"day{day}", "volumes_are_lower_bounds": False}
        own = msgspec.structs.replace(record, **measured | known | fields, sources=dict.fromkeys(images, ""))
        head = Head(
            PreparedCase(images, np.ones(COARSE.shape, bool), COARSE.affine), {}, GRID, dict.fromkeys(images, GRID)
        )
        return Examination(day, own, segmentation, head)

    return make
