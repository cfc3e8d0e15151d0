"""Writing a result's files. The JSON goes last, and holds the label map's hash."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError
from gliomask.core.numbering import Numbering
from gliomask.export.private import source_rows
from gliomask.export.record import Record
from gliomask.io.cases.naming import check_not_reserved
from gliomask.io.files import hash_scans, write_bytes, write_json, write_text
from gliomask.io.images.scans import is_image
from gliomask.io.labels import encode_labels
from gliomask.pipeline.folder import OutputFolder, check_not_input
from gliomask.pipeline.place import Place, ProtectedError, places_of
from gliomask.pipeline.result import Result

EXTRAS = ("report", "dicom", "slicer", "probabilities", "prepared")


def wanted_extras(flags: Mapping[str, bool]) -> list[str]:
    if unknown := sorted(flags.keys() - set(EXTRAS)):
        raise TypeError(f"unknown output {unknown[0]!r}; choose from {', '.join(EXTRAS)}")
    return [extra for extra in EXTRAS if flags.get(extra)]


def check_possible(extras: Collection[str], case: Case) -> None:
    if "dicom" in extras and case.origin is None:
        raise ProtectedError(
            "a DICOM SEG must reference DICOM slices, and these scans are not DICOM; leave out --dicom"
        )


def inputs_of(case: Case) -> Record:
    """Hashes of what a case's scans hold and of where they lie."""
    return {"contents": hash_scans(case), "places": places_of(case)}


def save_result(result: Result, path: Path, numbering: Numbering, overwrite: bool, flags: Mapping[str, bool]) -> Path:
    extras = wanted_extras(flags)
    if is_image(path):
        if extras or not path.name.endswith(".nii.gz"):
            raise GliomaskError(f"{path}: give a folder, or a name ending in .nii.gz for the label map alone")
        check_not_input([path], [result.case])
        content = encode_labels(result.segmentation, numbering)
        if path.exists() and not overwrite and path.read_bytes() != content:
            raise GliomaskError(f"{path}: exists already; pass overwrite=True to replace it")
        write_bytes(path, content)
        return path
    check_not_reserved(result.case.name)
    check_possible(extras, result.case)
    folder = OutputFolder(path, [result.case], overwrite=overwrite)
    place = folder.place(result.case, extras)
    folder.open()
    write_new(result, place, inputs_of(result.case), numbering, extras, overwrite)
    folder.rebuild_tables(source_rows(result.case, result.record))
    return place.label_map


def write_new(
    result: Result, place: Place, inputs: Record, numbering: Numbering, extras: Collection[str], overwrite: bool
) -> Record:
    """Write a fresh result, unless that would replace something that is not ours to replace."""
    content, old = encode_labels(result.segmentation, numbering), place.read()
    if not overwrite:
        _check_replaceable(place, old, content, inputs, extras)
    place.retire(
        path for extra in (old["outputs"] if old else ()) if extra not in extras for path in place.extras[extra]
    )
    if overwrite and not place.is_untouched(old):
        place.retire([place.label_map])
    write_bytes(place.label_map, content)
    label_map = {
        "file": place.label_map.name,
        "sha256": hashlib.sha256(content).hexdigest(),
        "numbering": numbering.value,
        "regions": list(result.segmentation.regions),
        "edited": False,
    }
    result = replace(result, record=result.record | {"label_map": label_map, "inputs": inputs, "outputs": []})
    try:
        return finish(result, place, extras)
    except BaseException:
        place.label_map.unlink()
        raise


def finish(result: Result, place: Place, extras: Collection[str]) -> Record:
    """Write the optional outputs of the label map that is there, and then its record."""
    record = result.record | {"outputs": [extra for extra in EXTRAS if extra in (*extras, *result.record["outputs"])]}
    for extra in sorted(extras, key=lambda extra: extra != "dicom"):  # The one that can still refuse goes first.
        if extra in ("dicom", "slicer"):  # People correct these in place too.
            place.retire(place.extras[extra])
        _write_extra(extra, result, record, *place.extras[extra])
    write_json(place.record, record)
    place.failure.unlink(missing_ok=True)
    return record


def _check_replaceable(
    place: Place, old: Record | None, content: bytes, inputs: Record, extras: Collection[str]
) -> None:
    # A run that was killed before its JSON leaves the very map that would be written now.
    same = place.label_map.is_file() and place.label_map.read_bytes() == content
    if place.label_map.exists() and not same and not place.is_untouched(old):
        cause = "was edited, and its scans or numbering have changed since" if old else "was not written by gliomask"
        raise ProtectedError(f"{place.label_map}: {cause}; move it away, or pass --overwrite to replace it")
    if old and _is_other_case(old["inputs"], inputs):
        raise ProtectedError(f"{place.label_map}: is the result of other scans; rename one case, or pass --overwrite")
    if old is None and place.record.exists():
        raise ProtectedError.foreign(place.record)
    if not same:
        place.check_free(extra for extra in extras if not old or extra not in old["outputs"])


def _is_other_case(old: Record, new: Record) -> bool:
    """Scans may change where they lie, or move unchanged, and still be the same case."""
    return old["contents"] != new["contents"] and set(old["places"]).isdisjoint(new["places"])


def _write_extra(extra: str, result: Result, record: Record, path: Path, second: Path = Path()) -> None:
    """Each writer is imported only when it is needed."""
    if extra == "report":
        from gliomask.report.case_page import case_page

        page, thumbnail = case_page(result.preparation, result.segmentation, record)
        write_bytes(second, thumbnail)
        write_text(path, page)
    elif extra == "dicom":
        from gliomask.export.dicom import write_dicom

        scan = result.preparation.sources[result.preparation.reference].scan
        write_dicom(path, second, scan, result.segmentation, result.measurements, record["label_map"]["edited"])
    elif extra == "slicer":
        from gliomask.export.slicer import write_slicer

        write_slicer(path, result.segmentation)
    else:
        from gliomask.export.images import write_prepared, write_probabilities

        if extra == "prepared":
            write_prepared(path, result.preparation)
        else:
            write_probabilities(path, result.probabilities, result.segmentation.grid)
