"""Measuring a label file."""

import os
from pathlib import Path

from gliomask.core.numbering import Numbering
from gliomask.export.record import Record, measurement_fields
from gliomask.io.labels import our_record, read_labels
from gliomask.measure.midline import Midline
from gliomask.measure.tumour import measure_segmentation


def measure_labels(path: str | os.PathLike[str], labels: str | None = None) -> Record:
    """The `volumes_ml` and `lesions` of any label map, as a result's JSON holds them.

    Sides are told from the midline in our JSON beside the file or, without one, from the middle of the grid.
    """
    segmentation = read_labels(Path(path), Numbering.named(labels) if labels else None)
    noted = our_record(Path(path)).get("midline")
    measurements = measure_segmentation(segmentation, Midline(**noted) if noted else None)
    return {"file": os.fspath(path)} | measurement_fields(measurements)
