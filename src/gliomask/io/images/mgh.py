"""FreeSurfer's `.mgh` and `.mgz` files."""

from pathlib import Path

import nibabel as nib
from nibabel.freesurfer.mghformat import MGHError

from gliomask.core.errors import GliomaskError
from gliomask.core.volume import Volume
from gliomask.io.images.nifti import DAMAGE, from_nibabel, open_stream

_ORIENTED = slice(28, 30)  # The header's flag. nibabel makes up an orientation where it is not set.


def read_mgh(path: Path, channel: int | None = None) -> Volume:
    try:
        with open_stream(path) as stream:
            if stream.read(_ORIENTED.stop)[_ORIENTED] == bytes(2):
                raise GliomaskError("its header has no orientation, so left and right are unknown")
            stream.seek(0)
            files = nib.MGHImage.make_file_map({"image": stream})
            return from_nibabel(nib.MGHImage.from_file_map(files, mmap=False), channel)
    except (*DAMAGE, MGHError, KeyError, TypeError) as error:
        raise GliomaskError(f"is empty, truncated or damaged ({type(error).__name__})") from error
