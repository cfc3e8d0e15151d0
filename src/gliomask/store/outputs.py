"""The optional outputs, each declared once. The command reads this for its options, so writers are imported late."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gliomask.pipeline.result import Result

# For each of an output's paths, the file's bytes or, for a folder, those of each file in it.
Contents = list[bytes | Mapping[str, bytes]]
NOT_DICOM = "--dicom was not written: a DICOM SEG must reference DICOM slices, and these scans are not DICOM"


@dataclass(frozen=True)
class Output:
    name: str
    help: str
    paths: tuple[str, ...]  # In the output folder, with {} for the case's name.
    render: "Callable[[Result], Contents]"
    follows_map: bool = True  # Whether an edit of the label map outdates it.
    holds_map: bool = False  # Whether its first file is a label map, which people correct in other programs.
    needs_dicom: bool = False


def _report(result: "Result") -> Contents:
    from gliomask.report.case_page import case_page

    return [*case_page(result.preparation, result.segmentation, result.typed)]


def _dicom(result: "Result") -> Contents:
    from gliomask.export.dicom import encode_dicom

    return [*encode_dicom(result.evidence.reference_scan(), result.segmentation, result.typed.lesions, result.edited)]


def _slicer(result: "Result") -> Contents:
    from gliomask.export.slicer import encode_slicer

    return [encode_slicer(result.segmentation)]


def _probabilities(result: "Result") -> Contents:
    from gliomask.export.images import encode_probabilities

    return [encode_probabilities(result.probabilities, result.segmentation.grid)]


def _prepared(result: "Result") -> Contents:
    from gliomask.export.images import encode_prepared

    return [encode_prepared(result.preparation)]


OUTPUTS = {
    each.name: each
    for each in (
        Output("report", "write an HTML report for each case, and an index", ("{}.html", "thumbnails/{}.jpg"), _report),
        Output(
            "dicom",
            "write a DICOM SEG and SR, which carry the patient's identity",
            ("{}.seg.dcm", "{}.sr.dcm"),
            _dicom,
            holds_map=True,
            needs_dicom=True,
        ),
        Output("slicer", "write a .seg.nrrd for 3D Slicer", ("slicer/{}.seg.nrrd",), _slicer, holds_map=True),
        Output(
            "probabilities",
            "write each region's probability map",
            ("probabilities/{}",),
            _probabilities,
            follows_map=False,
        ),
        Output(
            "prepared",
            "write the aligned, stripped images and the transforms",
            ("prepared/{}",),
            _prepared,
            follows_map=False,
        ),
    )
}


def wanted_outputs(flags: Mapping[str, bool]) -> tuple[str, ...]:
    if unknown := sorted(flags.keys() - OUTPUTS.keys()):
        raise TypeError(f"unknown output {unknown[0]!r}; choose from {', '.join(OUTPUTS)}")
    return tuple(name for name in OUTPUTS if flags.get(name))


def possible_outputs(wanted: tuple[str, ...], is_dicom: bool) -> tuple[str, ...]:
    return tuple(name for name in wanted if is_dicom or not OUTPUTS[name].needs_dicom)
