"""A result's JSON. Its keys are described in docs/outputs.md."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from gliomask.core.errors import GliomaskError
from gliomask.core.measurements import Diameters, Lesion, Measurements
from gliomask.io.files import read_json

FORMAT_VERSION = 1
NOTICE = "For research, not a medical device. The model knows untreated adult glioma only."
Record = dict[str, Any]


def measurement_fields(measurements: Measurements) -> Record:
    """The keys `volumes_ml` and `lesions`."""
    return {"volumes_ml": measurements.volumes_ml, "lesions": [_lesion_fields(each) for each in measurements.lesions]}


def _lesion_fields(lesion: Lesion) -> Record:
    fields = {name: value for name, value in asdict(lesion).items() if name not in ("enhancing", "whole")}
    return fields | _diameter_fields("diameters", lesion.enhancing) | _diameter_fields("whole_diameters", lesion.whole)


def _diameter_fields(key: str, diameters: Diameters | None) -> Record:
    if diameters is None:
        return {f"{key}_mm": None, f"{key}_at": None}
    place = {"axis": diameters.axis, "slice": diameters.slice, "ends_mm": diameters.ends_mm}
    return {f"{key}_mm": list(diameters.lengths_mm), f"{key}_at": place}


def read_record(path: Path) -> Record | None:
    """The record at this path; None if there is no file, or it is not one of ours."""
    try:
        record = read_json(path)
    except GliomaskError:
        return None
    if "gliomask_version" not in record:
        return None
    if record.get("format_version") != FORMAT_VERSION:
        raise GliomaskError(
            f"{path}: has format version {record.get('format_version')}, and this gliomask reads "
            f"{FORMAT_VERSION}; upgrade it"
        )
    return record
