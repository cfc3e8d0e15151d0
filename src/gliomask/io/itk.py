"""MetaImage and NRRD files, through SimpleITK."""

from pathlib import Path

import numpy as np
import SimpleITK as sitk
from nibabel.affines import from_matvec

from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Volume
from gliomask.io.validity import LPS_TO_RAS, check_size, checked_volume


def read_itk(path: Path) -> Volume:
    """Read a 3D `.mha`, `.mhd`, `.nrrd` or `.nhdr` file."""
    reader = sitk.ImageFileReader()
    reader.SetImageIO("MetaImageIO" if path.suffix.lower().startswith(".mh") else "NrrdImageIO")
    reader.SetFileName(str(path))
    try:
        reader.ReadImageInformation()
        if reader.GetDimension() != 3 or reader.GetNumberOfComponents() != 1:
            raise GliomaskError("is not a single 3D image")
        if reader.GetImageIO() == "NrrdImageIO" and not reader.HasMetaDataKey("NRRD_space"):
            raise GliomaskError("its header has no orientation (no space field), so left and right are unknown")
        check_size(reader.GetSize())
        image = reader.Execute()
    except RuntimeError as error:
        raise GliomaskError(f"is empty, truncated or damaged ({str(error).strip().splitlines()[-1]})") from error
    matrix = np.reshape(image.GetDirection(), (3, 3)) * image.GetSpacing()
    return checked_volume(sitk.GetArrayFromImage(image).T, LPS_TO_RAS @ from_matvec(matrix, image.GetOrigin()))


def to_itk(volume: Volume) -> sitk.Image:
    """The same image in SimpleITK, whose world is LPS."""
    affine = LPS_TO_RAS @ volume.affine
    image = sitk.GetImageFromArray(volume.voxels.T)
    image.SetSpacing(volume.spacing_mm.tolist())
    image.SetDirection((affine[:3, :3] / volume.spacing_mm).ravel().tolist())
    image.SetOrigin(affine[:3, 3].tolist())
    return image
