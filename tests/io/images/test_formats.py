import gzip
import struct

import nibabel as nib
import numpy as np
import pytest
import SimpleITK as sitk
from support import save

from gliomask import GliomaskError, read_volume

VOXELS = np.random.default_rng(0).integers(1, 900, (9, 8, 7)).astype(np.int16)
AFFINE = np.array([[0, -1.5, 0, 10], [2, 0, 0, -20], [0, 0, 3, 5], [0, 0, 0, 1.0]])


@pytest.mark.parametrize(
    "name",
    [
        "a.nii",
        "a.nii.gz",
        "A.NII.GZ",
        "a.hdr",
        "a.mgz",
        "a.mgh",
        "a.mha",
        "zip.mha",
        "a.mhd",
        "a.nrrd",
        "zip.nrrd",
        "a.nhdr",
    ],
)
def test_every_container_gives_the_same_volume(tmp_path, name):
    if name.endswith(("mha", "mhd", "nrrd", "nhdr")):
        sitk.WriteImage(sitk.ReadImage(save(tmp_path / "source.nii", VOXELS, AFFINE)), tmp_path / name, "zip" in name)
    else:
        nib.save(nib.Nifti1Image(VOXELS, AFFINE), tmp_path / name)
    volume = read_volume(tmp_path / name)
    assert np.array_equal(volume.voxels, VOXELS)
    assert np.allclose(volume.affine, AFFINE)


@pytest.mark.parametrize("name", ["a.mha", "zip.mha", "a.nrrd", "zip.nrrd"])
@pytest.mark.parametrize("kept", [0, 0.02, 0.9])
def test_a_truncated_metaimage_or_nrrd_is_refused(tmp_path, name, kept):
    sitk.WriteImage(sitk.GetImageFromArray(np.tile(VOXELS, 9)), path := tmp_path / name, "zip" in name)
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    with pytest.raises(GliomaskError, match="truncated"):
        read_volume(path)


def test_metres_become_millimetres(tmp_path):
    image = nib.Nifti1Image(VOXELS, np.diag([0.001, 0.002, 0.003, 1]))
    image.header.set_xyzt_units("meter")
    image.to_filename(tmp_path / "a.nii")
    assert np.allclose(read_volume(tmp_path / "a.nii").spacing_mm, [1, 2, 3])


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda content: b"", "empty"),
        (lambda content: content[: len(content) // 2], "truncated"),
        (lambda content: content[:40], "truncated"),
        (lambda content: content[:-6] + b"\0" * 6, "damaged"),
        (lambda content: b"<html>not found</html>", "not a NIfTI"),
        (lambda content: gzip.compress(gzip.decompress(content)[:-2]), "truncated"),
    ],
)
def test_a_damaged_file_is_named_with_its_cause(tmp_path, damage, cause):
    path = save(tmp_path / "scan.nii.gz", np.tile(VOXELS, (9, 9, 9)))
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(GliomaskError, match=rf"scan\.nii\.gz.*{cause}"):
        read_volume(path)


def test_a_header_that_claims_too_much_is_refused_before_it_is_read(tmp_path):
    header = nib.Nifti1Image(VOXELS, AFFINE).header
    header.set_data_shape((30000, 30000, 30000))
    (tmp_path / "huge.nii").write_bytes(header.binaryblock + bytes(100))
    with pytest.raises(GliomaskError, match="the limit is 500,000,000"):
        read_volume(tmp_path / "huge.nii")


def test_a_header_without_orientation_is_refused(tmp_path):
    nib.Nifti1Image(VOXELS, None).to_filename(tmp_path / "a.nii")
    with pytest.raises(GliomaskError, match="left and right are unknown"):
        read_volume(tmp_path / "a.nii")


def test_real_headers_all_give_the_reference(data):
    folder = data / "formats" / "nifti-headers"
    reference = read_volume(folder / "reference.nii.gz")
    for path in folder.iterdir():
        if path.name.startswith("no_orientation"):
            with pytest.raises(GliomaskError, match="no orientation"):
                read_volume(path)
            continue
        volume = read_volume(path)
        assert np.allclose(volume.voxels, reference.voxels, atol=0.001 * reference.voxels.max()), path.name
        assert np.allclose(volume.affine, nib.load(path).affine), path.name
        assert bool(volume.warnings) == (path.name in ("qform_sform_differ.nii.gz", "sheared_sform_with_qform.nii.gz"))


@pytest.mark.parametrize(
    ("place", "content"),
    [(108, struct.pack("<f", 0)), (108, struct.pack("<f", 348)), (252, struct.pack("<hh3f", 1, 2, 0, 0.001, 1))],
)
def test_a_low_voxel_offset_and_a_rounded_quaternion_are_forgiven(tmp_path, place, content):
    with save(tmp_path / "a.nii", VOXELS, AFFINE).open("r+b") as file:
        file.seek(place)
        file.write(content)
    volume = read_volume(tmp_path / "a.nii")
    assert np.array_equal(volume.voxels, VOXELS)
    assert np.allclose(volume.affine, AFFINE)
