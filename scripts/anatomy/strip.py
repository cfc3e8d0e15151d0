"""Write raw heads as aligned, skull-stripped cases, which is what `register.py` takes.

    python scripts/anatomy/strip.py OUT CASE...

Cases without a T1 are left out, and finished ones are skipped.
"""

import sys
from pathlib import Path

import numpy as np

from gliomask import Sequence, Volume
from gliomask.core.box import Box
from gliomask.io.cases.discovery import find_cases
from gliomask.io.files import write_bytes
from gliomask.io.images.nifti import encode_nifti
from gliomask.io.labels.maps import read_label_map
from gliomask.prepare.helpers import Helpers
from gliomask.prepare.preparation import Preparer
from gliomask.prepare.resample import resample_segmentation

ENDINGS = {Sequence.T1: "t1n", Sequence.T1C: "t1c", Sequence.T2: "t2w", Sequence.FLAIR: "t2f"}


def main(out, *cases):
    prepare = Preparer(1.0, Helpers(threads=1), threads=1, suspicious=False)
    for case in find_cases(list(map(Path, cases))):
        stem = Path(out, case.name, case.name)
        if Path(f"{stem}-seg.nii.gz").exists() or Sequence.T1 not in prepare.roles(case):
            continue
        ready = prepare(case).case
        box = Box.whole(ready.brain.shape).grown(8)
        margin = ready.grid.cropped(box)
        for sequence, image in ready.images.items():
            scaled = np.clip(image * (1000 / image[ready.brain].mean()), 1, 30_000).astype(np.int16) * ready.brain
            scan = Volume(box.cut(scaled), margin.affine)
            write_bytes(Path(f"{stem}-{ENDINGS[sequence]}.nii.gz"), encode_nifti(scan))
        drawn = resample_segmentation(read_label_map(case.label_map), margin)
        write_bytes(Path(f"{stem}-seg.nii.gz"), encode_nifti(Volume(drawn, margin.affine)))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
