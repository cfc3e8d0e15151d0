
import numpy as np
import pytest
from support import nested_boxes, save

from gliomask import GliomaskError, Region
from gliomask.core.numbering import Numbering
from gliomask.io.labels import encode_labels, read_labels

VOXELS = np.random.default_rng(0).integers(1, 900, (9, 8, 7)).astype(np.int16)
AFFINE = np.array([[0, -1.5, 0, 10], [2, 0, 0, -20], [0, 0, 3, 5], [0, 0, 0, 1.0]])


@pytest.mark.parametrize(
    ("name", "numbering"),
    [("x-seg", "brats2023"), ("x_seg", "brats2021"), ("W39_1998.09.19_Segm", "brats2021"), ("BRATS_001", "decathlon")],
)
def test_a_release_tells_its_numbering_by_its_file_names(tmp_path, name, numbering):
    path = save(
        tmp_path / f"{name}.nii.gz",
        Numbering(numbering).to_values(nested_boxes()) - np.float32(5e-5) * (nested_boxes() > 0),
    )
    assert np.array_equal(read_labels(path).volume().voxels, nested_boxes())


@pytest.mark.parametrize(
    "described",
    [
        '{"0": "background", "1": "edema", "2": "non-enhancing tumor", "3": "enhancing tumour"}',
        '{"background": 0, "whole tumor": [1, 2, 3], "tumor core": [2, 3], "enhancing tumor": [3]}',
    ],
)
def test_dataset_json_tells_the_numbering(tmp_path, described):
    (tmp_path / "dataset.json").write_text(f'{{"labels": {described}}}')
    path = save(tmp_path / "labelsTr" / "x_seg.nii.gz", Numbering.DECATHLON.to_values(nested_boxes()))
    assert np.array_equal(read_labels(path).volume().voxels, nested_boxes())


def test_values_alone_do_not_tell_the_numbering(tmp_path):
    with pytest.raises(GliomaskError, match=r"x\.nii\.gz.*--labels"):
        read_labels(save(tmp_path / "x.nii.gz", nested_boxes()))


def test_our_header_tells_the_numbering_and_the_regions(tmp_path):
    whole = read_labels(save(tmp_path / "x-seg.nii.gz", 2 * (nested_boxes() > 0).astype(np.uint8)))
    only_whole = type(whole)(whole.grid, whole.box, whole.tissues, (Region.WHOLE,))
    (tmp_path / "y_seg.nii.gz").write_bytes(encode_labels(only_whole, Numbering.DECATHLON))
    again = read_labels(tmp_path / "y_seg.nii.gz")
    assert again.regions == (Region.WHOLE,)
    assert np.array_equal(again.tissues, whole.tissues)
