"""Measuring any label map."""

import os
from pathlib import Path
from typing import Any

import msgspec

from gliomask.core.measurements import Measurements
from gliomask.io.labels.maps import our_record, path_of, read_label_map
from gliomask.io.records import as_json
from gliomask.io.tables import format_table
from gliomask.measure.tumour import measure_segmentation
from gliomask.store.cohort_table import MAP_COLUMNS, MAP_LESION_COLUMNS, Row, columns, map_lesion_rows, map_row


def measure_labels(path: Any, labels: str | None = None) -> dict[str, Any]:
    """Measure any label map. Sides are told from the midline in our JSON beside the file, and are otherwise None.

    Args:
        path: A label file, a `.seg.nrrd`, a DICOM SEG or a nibabel image.
        labels: Its numbering, where it does not tell: a name, or a `dataset.json`.

    Returns:
        Its `file`, and `volumes_ml`, `tissues_ml` and `lesions` as a result's JSON holds them.

    Raises:
        GliomaskError: It cannot be read, nothing tells its numbering, or it holds other values.
    """
    source = Path(path) if isinstance(path, str | os.PathLike) else path
    file = path_of(source)
    record = our_record(file) if file else None
    measurements = measure_segmentation(
        read_label_map(source, labels, record=record), record.midline if record else None
    )
    name = os.fspath(path) if isinstance(path, str) else file and str(file)
    return {"file": name} | as_json(measurements)


def measurements_as_csv(results: list[dict[str, Any]], by_lesion: bool = False) -> str:
    """A row for each result of `measure_labels`, or for each of its lesions. One that holds an `error` has one row."""
    rows: list[Row] = []
    for result in results:
        if "error" in result:
            rows.append(result)
        else:
            measured = msgspec.convert(result, Measurements)
            own = map_lesion_rows(measured) if by_lesion else [map_row(measured)]
            rows += [{"file": result["file"]} | row for row in own]
    return format_table(columns(("file", *(MAP_LESION_COLUMNS if by_lesion else MAP_COLUMNS), "error"), rows), rows)
