"""Measuring any label map."""

import os
from pathlib import Path
from typing import Any

from gliomask.io.labels.maps import our_record, path_of, read_label_map
from gliomask.io.records import as_json
from gliomask.measure.tumour import measure_segmentation


def measure_labels(path: Any, labels: str | None = None) -> dict[str, Any]:
    """The `volumes_ml` and `lesions` of a label file or a nibabel image, as a result's JSON holds them.

    Sides are told from the midline in our JSON beside the file. Without one they are None.
    """
    source = Path(path) if isinstance(path, str | os.PathLike) else path
    file = path_of(source)
    record = our_record(file) if file else None
    measurements = measure_segmentation(
        read_label_map(source, labels, record=record), record.midline if record else None
    )
    name = os.fspath(path) if isinstance(path, str) else file and str(file)
    return {"file": name} | as_json(measurements)
