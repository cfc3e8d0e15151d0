"""Label maps that name their segments: 3D Slicer's `.seg.nrrd`, in one layer or several, and the DICOM SEG."""

import re
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gliomask.core.errors import GliomaskError, some
from gliomask.core.label_names import is_known, usual_name
from gliomask.core.label_set import BUILT_IN, LabelSet, canonical, with_usual_regions
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Grid, Volume
from gliomask.io.images.nrrd import nrrd_affine
from gliomask.io.images.validity import LPS_TO_RAS, check_size
from gliomask.io.labels.maps import check_values, present_values, whole_numbers


@dataclass(frozen=True, eq=False)
class _Segment:
    title: str
    value: int
    layer: np.ndarray  # The segment is where this holds `value`.


def read_segments(path: Path, numbering: LabelSet | None, ours: LabelSet | None, option: str) -> Segmentation:
    """By the segments' names or, where those say nothing, by their values in `numbering`.

    `ours` is the set of the result that the file was exported from.
    """
    if not path.is_file():
        raise GliomaskError("there is no such file")
    grid, segments = _in_dicom(path) if path.suffix.lower() == ".dcm" else _in_nrrd(path)
    names = [_name(each.title, ours) for each in segments]
    strange = [
        each for each, name in zip(segments, names, strict=True) if name is None and (each.layer == each.value).any()
    ]
    if not strange:
        named = [(name, each) for name, each in zip(names, segments, strict=True) if name]
        label_set = _set_for({name for name, _ in named}, ours)
        return _painted(grid, named, label_set, _assessed({name for name, _ in named}, label_set))
    if numbering is None:
        raise GliomaskError(
            f"nothing tells which tissue is meant by {some([repr(each.title) for each in strange])}; call its segments "
            f"Oedema, Necrosis, Enhancing tumour or Cavity, or number them with {option} {'|'.join(BUILT_IN)}"
        )
    check_values([each.value for each in segments], numbering, option)
    tissues = {value: tissue for tissue, value in numbering.tissues.items()}
    found = _painted(grid, [(tissues[each.value], each) for each in segments], numbering, list(numbering.structures))
    return found.in_set(canonical(numbering))


def _name(title: str, ours: LabelSet | None) -> str | None:
    if ours:
        titles = {ours.title(name): name for name in ours.structures}
        if name := (titles | {ours.tissue_title(name): name for name in ours.tissues}).get(title):
            return name
    return name if is_known(name := usual_name(title)) and name not in ("background", "ignore") else None


def _set_for(names: set[str], ours: LabelSet | None) -> LabelSet:
    for each in (*filter(None, [ours]), *BUILT_IN.values()):
        if names <= {*each.tissues, *each.regions}:
            return each
    inner = {"whole": "oedema", "core": "necrosis"}
    tissues = sorted({inner.get(name, name) for name in names})
    return with_usual_regions("custom", {tissue: value for value, tissue in enumerate(tissues, 1)})


def _tissue(name: str, label_set: LabelSet) -> str:
    return name if name in label_set.tissues else label_set.tissue_in([name])


def _assessed(names: set[str], label_set: LabelSet) -> list[str]:
    """Whoever tells oedema from enhancing tumour and draws no necrosis has found none."""
    tissues = {_tissue(name, label_set) for name in names} | (
        {"necrosis"} if {"oedema", "enhancing"} <= names else set()
    )
    return [name for name in label_set.structures if name in names or label_set.tissue_in([name]) in tissues]


def _painted(grid: Grid, named: list[tuple[str, _Segment]], label_set: LabelSet, regions: list[str]) -> Segmentation:
    """Where segments overlap, the tissue that lies in more regions wins, and a cavity wins over all."""

    def depth(pair: tuple[str, _Segment]) -> tuple[int, bool]:
        return len(label_set.regions_of(_tissue(pair[0], label_set))) or 99, pair[0] in label_set.tissues

    tissues = np.zeros(grid.shape, np.uint8, order="F")
    for name, segment in sorted(named, key=depth):
        tissues[segment.layer == segment.value] = label_set.tissues[_tissue(name, label_set)]
    return Segmentation.on(grid, Volume(tissues, grid.affine), regions, label_set)


def _in_nrrd(path: Path) -> tuple[Grid, list[_Segment]]:
    import nrrd

    try:
        header = nrrd.read_header(str(path))
        check_size(tuple(header["sizes"].tolist()))
        if len(header["sizes"]) not in (3, 4):
            raise GliomaskError("is not a 3D label map")
        voxels, _ = nrrd.read(str(path))
        layers = whole_numbers(voxels if voxels.ndim == 4 else voxels[None])
        numbers = [int(match[1]) for key in header if (match := re.fullmatch(r"Segment(\d+)_Name", key))]
        # Before version 4.11, Slicer gave each segment a layer of its own, and noted neither layer nor value.
        titles = {
            (
                int(header.get(f"Segment{number}_Layer", number if len(layers) > 1 else 0)),
                int(header.get(f"Segment{number}_LabelValue", 1)),
            ): header[f"Segment{number}_Name"]
            for number in numbers
        }
        held = [(index, value) for index, layer in enumerate(layers) for value in present_values(layer)]
        titles = {(index, value): f"the value {value}" for index, value in held} | titles
        segments = [_Segment(title, value, layers[index]) for (index, value), title in titles.items()]
        return Grid(layers.shape[1:], nrrd_affine(header)), segments
    except (nrrd.NRRDError, OSError, ValueError, KeyError, IndexError, StopIteration, zlib.error) as error:
        raise GliomaskError(f"is empty, truncated or damaged ({error})") from error


def _in_dicom(path: Path) -> tuple[Grid, list[_Segment]]:
    from pydicom.errors import InvalidDicomError

    from gliomask.io.dicom.library import hd

    try:
        seg = hd.seg.segread(path)
        geometry = seg.get_volume_geometry()
        if geometry is None:
            raise GliomaskError("its frames do not form one regular volume")
        check_size(geometry.spatial_shape)
        volume = seg.get_volume(combine_segments=False)
        masks = volume.array > 0.5
        titles = [seg.get_segment_description(number).segment_label for number in seg.segment_numbers]
    except (
        ValueError,
        KeyError,
        AttributeError,
        TypeError,
        RuntimeError,
        EOFError,
        OSError,
        InvalidDicomError,
    ) as error:
        raise GliomaskError(f"is damaged, or no DICOM SEG ({type(error).__name__})") from error
    segments = [
        _Segment(title, int(number), masks[..., index] * np.uint16(number))
        for index, (number, title) in enumerate(zip(seg.segment_numbers, titles, strict=True))
    ]
    return Grid(masks.shape[:3], LPS_TO_RAS @ volume.affine), segments
