"""A label map as a BIDS derivative."""

import json

from gliomask import __version__
from gliomask.core.record import NOTICE, Record
from gliomask.core.segmentation import Segmentation
from gliomask.export.palette import css, tissue_colours
from gliomask.io.labels.maps import encode_label_map, file_numbering

DESCRIPTION = {
    "Name": "gliomask",
    "BIDSVersion": "1.10.0",
    "DatasetType": "derivative",
    "GeneratedBy": [{"Name": "gliomask", "Version": __version__, "Description": f"Glioma segmentation. {NOTICE}"}],
}


def encode_derivative(segmentation: Segmentation, record: Record) -> tuple[bytes, bytes, bytes]:
    """The `dseg` image, its JSON sidecar, and the table of its values."""
    numbering, colours = file_numbering(record), tissue_colours(segmentation.label_set)
    reference = record.preparation.reference
    sidecar = {
        "Description": f"Glioma tissues, on the grid of the {reference} scan. {record.notice}",
        "SpatialReference": "orig",
        "Manual": record.label_map.edited,
        "Model": record.model.name,
    }
    rows = sorted(
        (numbering.tissues[name], title, css(colours[name])) for name, title in segmentation.tissue_titles().items()
    )
    table = "".join("\t".join(map(str, row)) + "\n" for row in [("index", "name", "color"), *rows])
    return encode_label_map(segmentation, numbering), json.dumps(sidecar, indent=2).encode(), table.encode()
