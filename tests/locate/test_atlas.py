import nibabel as nib
import numpy as np
import pytest
from nibabel.affines import from_matvec
from scipy.spatial.transform import Rotation
from support import save

from gliomask import GliomaskError
from gliomask.io.atlas_names import read_names
from gliomask.locate.atlas import read_atlas
from gliomask.locate.neighbours import neighbours
from gliomask.locate.placing import PlacedTumour

FSL = from_matvec(np.diag([-2.0, 2, 2]), [90, -126, -72])
NAMES = ["Left box", "Right box"]


def boxes():
    """From x = -41 to -21, and from 21 to 41."""
    labels = np.zeros((91, 109, 91), np.int16)
    labels[56:66, 50:70, 30:50], labels[25:35, 50:70, 30:50] = 3, 7
    return labels


@pytest.mark.parametrize("is_stack", [False, True])
def test_overlap_and_distance_are_in_the_patients_own_units(toy, tmp_path, is_stack):
    voxels = np.stack([(boxes() == 3) * 0.9, (boxes() == 7) * 0.6 + 0.1], -1) if is_stack else boxes()
    (tmp_path / "a.txt").write_text("\n".join(NAMES) if is_stack else "3 Left box\n7 Right box\n")
    atlas, brain_map = read_atlas(save(tmp_path / "a.nii", voxels, FSL)), toy.brain_map(np.diag([1.25, 1.25, 1.25, 1]))
    segmentation = toy.tumour((2, (-25, -5, 6), 6))
    left, right = neighbours(PlacedTumour(segmentation, brain_map), brain_map, atlas).values()
    assert list(atlas.structures) == NAMES
    assert (left.overlap_ml, left.distance_mm) == (np.count_nonzero(segmentation.tissues) / 1000, 0)
    assert left.covered_pct == pytest.approx(100 * left.overlap_ml * 1.25**3 / 32, abs=0.5)
    assert (right.overlap_ml, right.distance_mm) == (0, pytest.approx(25 - 6 + 21 / 1.25, abs=1))


@pytest.mark.parametrize(
    "text",
    [
        "3\tLeft box\n7\tRight box",
        "\ufeffMy atlas\r\n\r\nindex;name;colour\r\n0;Background;\r\n7;Right box;red\r\n3;Left box;blue\r\n;;\r\n",
        'name,label\n"Left box",3\nRight box,7.0\n',
        "# No. Name R G B A\n3   Left box  220 20 10 0\n7   Right box  1 2 3 0\n",
        '3  255 0 0  1 1 1  "Left box"\n7  0 255 0  1 1 1  "Right box"\n',
        "3 Left box 2001\n7 Right box 2002\n",
        "Right box 7\nLeft\xa0box 3\n",
        "Name\nLeft box\nRight box\n",
    ],
)
def test_names_are_read_as_atlases_and_people_write_them(tmp_path, text):
    (tmp_path / "names.txt").write_text(text, encoding="utf-8", newline="")
    assert read_names(tmp_path / "names.txt", [3, 7], False) == NAMES


@pytest.mark.parametrize("text", ["0 a\n1 b", "1 a\n2 b", "0 none\n1 a\n2 b", "a\nb"])
def test_a_stack_is_counted_from_0_or_from_1(tmp_path, text):
    (tmp_path / "names.txt").write_text(text)
    assert read_names(tmp_path / "names.txt", [0, 1], True) == ["a", "b"]


@pytest.mark.parametrize(
    ("text", "is_stack", "message"),
    [
        ("0 a\n5 b", False, "no name for the atlas's labels 1"),
        ("0 a\n1 b\n1 c", False, "two names to the number 1"),
        ("0,\n1,", False, "numbers without names"),
        ("a\nb\nc", False, "3 names for 2 structures"),
        ("1 a\n2 b\n3 c", True, "must number the stack's 2 volumes"),
        ("<?xml version='1.0'?>", True, "is XML"),
    ],
)
def test_a_list_that_does_not_fit_is_refused(tmp_path, text, is_stack, message):
    (tmp_path / "names.txt").write_text(text)
    with pytest.raises(GliomaskError, match=f"names.txt: .*{message}"):
        read_names(tmp_path / "names.txt", [0, 1], is_stack)


@pytest.mark.parametrize(
    ("voxels", "move", "message"),
    [
        (boxes(), from_matvec(np.eye(3), [-90, 126, 72]), "not in MNI space: its grid spans"),
        (boxes(), from_matvec(np.eye(3), [0, 30, 0]), "not in MNI space: its grid spans"),
        (boxes(), from_matvec(Rotation.from_euler("x", 8, degrees=True).as_matrix()), "not in MNI space: .* oblique"),
        (boxes()[:70, :75, :55], from_matvec(np.eye(3), [0, 0, 90]), "not in MNI space: its structures span"),
        (boxes(), np.diag([-1, 1, 1, 1]), "on the other side than their names say"),
        (boxes() * np.random.default_rng(0).integers(1, 99, (91, 109, 91), np.int16), np.eye(4), "holds an image"),
        (boxes() * 0, np.eye(4), "marks no structure"),
    ],
)
def test_what_is_no_atlas_in_mni_space_is_refused(tmp_path, voxels, move, message):
    (tmp_path / "a.txt").write_text("3 Left box\n7 Right box\n")
    with pytest.raises(GliomaskError, match=f"a.nii: .*{message}"):
        read_atlas(save(tmp_path / "a.nii", voxels, move @ FSL))


def test_a_bad_atlas_stops_the_run_before_anything_is_written(cli, coarse_case, out):
    run = cli("segment", coarse_case, "-o", out, "--atlas", next(coarse_case.glob("*-seg.nii.gz")))
    assert (run.status, out.exists()) == (1, False)
    assert "is not in MNI space" in run.err


def test_real_atlases_are_read_and_a_real_label_map_is_not(data):
    tracts, cerebra = (read_atlas(data / "atlas" / "mni" / f"{name}.nii.gz") for name in ("tracts", "cerebra"))
    drawn = np.asarray(nib.load(tracts.source.file).dataobj[..., 2])
    assert len(tracts.structures["Optic_Radiation_L"]) == np.count_nonzero(drawn)
    assert (len(tracts.structures), len(cerebra.structures)) == (11, 102)
    with pytest.raises(GliomaskError, match="not in MNI space"):
        read_atlas(next((data / "glioma" / "val").glob("*/*-seg.nii.gz")))
