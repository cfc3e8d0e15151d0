"""The optional outputs, each declared once. The command reads this for its options, so writers are imported late."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gliomask.core.volume import Grid
    from gliomask.pipeline.result import Result

# For each of an output's paths, the file's bytes or, for a folder, those of each file in it. None for no file.
Contents = list[bytes | Mapping[str, bytes] | None]
NOT_DICOM = "--dicom was not written: a DICOM SEG must reference DICOM slices, and these scans are not DICOM"
DERIVATIVES = "derivatives/gliomask"
_BIDS_CASE = re.compile(r"sub-[A-Za-z\d+]+(_ses-[A-Za-z\d+]+)?")


@dataclass(frozen=True)
class Output:
    name: str
    help: str  # Empty if it has no option of its own.
    paths: tuple[str, ...]  # In the output folder. {} is the case's name, and {folders} the same with / for each _.
    render: Callable[..., Contents]  # From the result, and from the grid that `resampled_to` names.
    follows_map: bool = True  # Whether an edit of the label map outdates it.
    holds_map: bool = False  # Whether its first file is a label map, which people correct in other programs.
    needs_dicom: bool = False
    resampled_to: str = ""  # The image, beside that file, whose grid it has in place of the scan's.
    is_implied: Callable[[tuple[str, ...], str], bool] = lambda wanted, case: False  # By other options, or by a name.


def _anatomy(result: "Result") -> Contents:
    from gliomask.io.labels.maps import encode_label_map, file_numbering

    in_mni = result.typed.vasari and encode_label_map(result.in_mni(), file_numbering(result.typed), "mni")
    return [result.evidence.anatomy.content, in_mni or None]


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


def _prepared_map(result: "Result", grid: "Grid") -> Contents:
    from gliomask.export.images import encode_resampled_map
    from gliomask.io.labels.maps import file_numbering

    return [encode_resampled_map(result.segmentation, grid, file_numbering(result.typed))]


def _bids(result: "Result") -> Contents:
    from gliomask.export.bids import encode_derivative

    return [*encode_derivative(result.segmentation, result.typed)]


OUTPUTS = {
    each.name: each
    for each in (
        Output(
            "anatomy",
            "say where the tumour lies, with VASARI features and the label map in MNI space",
            ("anatomy/{}.npz.gz", "mni/{}.nii.gz"),
            _anatomy,
        ),
        Output(
            "report",
            "write an HTML report for each case, and an index; implies --anatomy",
            ("{}.html", "thumbnails/{}.jpg"),
            _report,
        ),
        Output(
            "dicom",
            "write a DICOM SEG, SR and RT Structure Set, which carry the patient's identity",
            ("{}.seg.dcm", "{}.sr.dcm", "{}.rtstruct.dcm"),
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
            "write the aligned, stripped images, the label map on their grid, and the transforms",
            ("prepared/{}",),
            _prepared,
            follows_map=False,
        ),
        Output(
            "prepared_map",
            "",
            ("prepared/{}/labels.nii.gz",),
            _prepared_map,
            holds_map=True,
            resampled_to="brain_mask.nii.gz",  # A later version may prepare the same scans on another grid.
            is_implied=lambda wanted, case: "prepared" in wanted,
        ),
        Output(
            "bids",
            "",
            tuple(DERIVATIVES + "/{folders}/anat/{}_desc-tumour_dseg." + end for end in ("nii.gz", "json", "tsv")),
            _bids,
            holds_map=True,
            is_implied=lambda wanted, case: bool(_BIDS_CASE.fullmatch(case)),
        ),
    )
}
OPTIONS = {name: each.help for name, each in OUTPUTS.items() if each.help}


def wanted_outputs(flags: Mapping[str, bool], atlas: object = None) -> tuple[str, ...]:
    """Anatomy comes with a report, which shows it, and with an atlas."""
    if unknown := sorted(flags.keys() - OPTIONS.keys()):
        raise TypeError(f"unknown output {unknown[0]!r}; choose from {', '.join(OPTIONS)}")
    located = flags.get("report") or atlas
    return tuple(name for name in OPTIONS if flags.get(name) or (located and name == "anatomy"))


def outputs_of(case: str, wanted: tuple[str, ...], is_dicom: bool) -> tuple[str, ...]:
    """Those that are wanted or implied, as far as a case can have them."""
    return tuple(
        name
        for name, each in OUTPUTS.items()
        if (name in wanted or each.is_implied(wanted, case)) and (is_dicom or not each.needs_dicom)
    )
