import json
from dataclasses import replace

import nibabel as nib
import nrrd
import numpy as np
import pytest
from support import labels, nested_boxes, numbered, save

import gliomask
from gliomask import GliomaskError, LabelSet, Volume
from gliomask.core.label_set import BRATS, BUILT_IN, WITH_CAVITY
from gliomask.core.segmentation import Segmentation
from gliomask.export.slicer import encode_slicer
from gliomask.io.labels.maps import encode_label_map, read_label_map

VOLUMES = {"whole": 4.76, "core": 1.0, "enhancing": 0.936}


def volumes(path, labels=None):
    return gliomask.measure_labels(path, labels)["volumes_ml"]


@pytest.mark.parametrize(
    ("name", "numbering"),
    [
        ("x-seg", "brats2023"),
        ("x_seg", "brats2021"),
        ("BraTS20_Training_355/W39_1998.09.19_Segm", "brats2021"),
        ("UCSF-PDGM-0004_tumor_segmentation", "brats2021"),
        ("BRATS_001", "decathlon"),
        ("BraTS-GLI-00005-100-seg", "brats2024"),
        ("BraTS-PED-00001-000-seg", "brats-ped"),
        ("VSD.Brain_3more.XX.O.OT.54517", "brats2015"),
    ],
)
def test_a_release_tells_its_numbering_by_its_file_names(tmp_path, name, numbering):
    resaved = numbered(nested_boxes(), numbering) - np.float32(5e-5) * (nested_boxes() > 0)
    found = read_label_map(save(tmp_path / f"{name}.nii.gz", resaved))
    assert np.array_equal(found.in_set(BRATS).volume().voxels, nested_boxes())


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("x", [0, 1, 2, 3]),
        ("hdglio_seg", [0, 0, 1, 2]),
        ("binary_seg", [0, 1, 1, 1]),
        ("x_seg", [0, 1, 3, 4]),
        ("BraTS-PED-00001-000-seg", [0, 1, 2, 3]),
    ],
)
def test_neither_values_nor_an_ending_alone_tell_the_numbering(tmp_path, name, values):
    with pytest.raises(GliomaskError, match=rf"{name}\.nii\.gz: nothing tells.*--labels"):
        read_label_map(save(tmp_path / f"{name}.nii.gz", np.array(values, np.uint8)[nested_boxes()]))


def test_a_release_case_without_enhancement_is_still_its_releases(tmp_path):
    path = save(tmp_path / "Brats18_TCIA09_141_1_seg.nii.gz", np.array([0, 1, 2, 1], np.uint8)[nested_boxes()])
    assert volumes(path) == VOLUMES | {"enhancing": 0}


def test_what_a_numbering_lacks_is_not_assessed(tmp_path):
    two_class = save(tmp_path / "a.nii.gz", np.array([0, 1, 1, 2], np.uint8)[nested_boxes()])
    assert volumes(two_class, "hd-glio") == VOLUMES | {"core": None}
    binary = save(tmp_path / "b.nii.gz", (nested_boxes() > 0).astype(np.uint8))
    assert volumes(binary, "binary") == {"whole": 4.76, "core": None, "enhancing": None}


def test_a_value_outside_the_numbering_is_named(tmp_path):
    with pytest.raises(GliomaskError, match="holds the value 4, but the numbering brats2023"):
        read_label_map(save(tmp_path / "x-seg.nii.gz", numbered(nested_boxes(), "brats2021")))


@pytest.mark.parametrize(
    "described",
    [
        {"0": "background", "1": "edema", "2": "non-enhancing tumor", "3": "enhancing tumour"},
        {"background": 0, "whole tumor": [1, 2, 3], "tumor core": [2, 3], "enhancing tumor": [3]},
    ],
)
def test_dataset_json_tells_the_numbering_nearby_or_as_an_option(tmp_path, described):
    (tmp_path / "dataset.json").write_text(json.dumps({"labels": described}))
    for folder, option in (("labelsTr", None), ("far/away", str(tmp_path / "dataset.json"))):
        path = save(tmp_path / folder / "x_seg.nii.gz", numbered(nested_boxes(), "decathlon"))
        assert np.array_equal(read_label_map(path, option).volume().voxels, nested_boxes())


def test_our_header_tells_the_numbering_and_the_regions(tmp_path):
    whole = replace(labels(2 * (nested_boxes() > 0)), regions=("whole",))
    (tmp_path / "y_seg.nii.gz").write_bytes(encode_label_map(whole, BUILT_IN["decathlon"]))
    again = read_label_map(tmp_path / "y_seg.nii.gz")
    assert (again.regions, again.digest) == (("whole",), whole.digest)


def test_our_header_holds_a_label_set_of_the_users_own(tmp_path):
    own = LabelSet({"rim": 10, "centre": 20, "halo": 30}, {"lesion": ("rim", "centre"), "bright": ("rim", "halo")})
    volume = Volume(nested_boxes() * 10, np.eye(4))
    (tmp_path / "a.nii.gz").write_bytes(encode_label_map(Segmentation.on(volume.grid, volume, None, own)))
    assert read_label_map(tmp_path / "a.nii.gz").label_set == own
    assert volumes(nib.load(tmp_path / "a.nii.gz"))["bright"] == 1.0


def slicer_file(path, layers, segments):
    """`segments` are each a name, a layer and a value."""
    header = {"space": "right-anterior-superior", "space origin": np.zeros(3), "space directions": np.eye(3)}
    if len(layers) > 1:
        header["space directions"] = np.vstack([np.full(3, np.nan), np.eye(3)])
    for index, fields in enumerate(segments):
        header |= {
            f"Segment{index}_{key}": str(each)
            for key, each in zip(("Name", "Layer", "LabelValue"), fields, strict=False)
        }
    nrrd.write(str(path), np.stack(layers).astype(np.uint8) if len(layers) > 1 else layers[0], header)
    return path


@pytest.mark.parametrize(
    ("layers", "segments"),
    [
        ([nested_boxes() * 3], [("edema", 0, 6), ("NCR/NET", 0, 3), ("Enhancing Tumor", 0, 9), ("Segment_4", 0, 1)]),
        (
            [nested_boxes() == 3, nested_boxes() > 0, nested_boxes() % 2],
            [("ET", 0, 1), ("WT", 1, 1), ("Tumor core", 2, 1)],
        ),
        ([nested_boxes() == value for value in (1, 2, 3)], [("necrosis",), ("Oedema",), ("enhancing",)]),
    ],
    ids=["one layer", "nested layers", "an old Slicer's"],
)
def test_a_slicer_file_is_read_by_its_segments_names(tmp_path, layers, segments):
    assert volumes(slicer_file(tmp_path / "a.seg.nrrd", layers, segments)) == VOLUMES


def test_unnamed_layers_need_a_numbering(tmp_path):
    layers = [np.where(nested_boxes() == 3, 3, 0), np.where(nested_boxes() == 3, 1, nested_boxes())]
    path = slicer_file(tmp_path / "a.seg.nrrd", layers, [("Segment_1", 0, 3)])
    assert volumes(path, "brats2023") == VOLUMES
    with pytest.raises(GliomaskError, match=r"meant by .*'Segment_1'.*--labels"):
        volumes(path)


@pytest.mark.parametrize(
    "regions", [("whole",), ("whole", "core"), ("whole", "enhancing"), ("enhancing",), tuple(WITH_CAVITY.structures)]
)
def test_our_slicer_file_reads_back_with_what_was_assessed(tmp_path, regions):
    tissues = np.where(np.roll(nested_boxes(), 9, 1) == 1, 4, nested_boxes())
    volume = Volume(
        WITH_CAVITY.paint({name: WITH_CAVITY.mask(name, tissues) for name in regions}, tissues.shape), np.eye(4)
    )
    written = Segmentation.on(volume.grid, volume, regions, WITH_CAVITY)
    (tmp_path / "a.seg.nrrd").write_bytes(encode_slicer(written))
    again = read_label_map(tmp_path / "a.seg.nrrd").in_set(WITH_CAVITY)
    assert (again.regions, again.digest) == (regions, written.digest)
