"""Write raw tumour cases as heads for the brain extractor to train on. Their masks are model-labelled.

    python scripts/label_heads.py CASES EXTRACTOR OUT

A mask is what the extractor finds in all of a case's sequences together, with the drawn tumour added. Each FLAIR and
T1c becomes a head of its own, so that the next extractor learns from one scan what took this one several.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from gliomask import Sequence, Volume
from gliomask.io.cases.discovery import find_cases
from gliomask.io.files import write_bytes
from gliomask.io.images.nifti import encode_nifti
from gliomask.io.labels.maps import read_label_map
from gliomask.prepare.helpers import Helpers
from gliomask.prepare.preparation import Preparer
from gliomask.prepare.resample import resample_mask, resample_segmentation


def main(cases, extractor, out):
    prepare = Preparer(1.0, Helpers(threads=1, extractor=extractor), threads=1, suspicious=False)
    for case in find_cases([Path(cases)]):
        ready = prepare(case)
        grid = ready.grid.standardised()
        brain = resample_mask(Volume(ready.case.brain, ready.case.affine), grid)
        mask = Volume(np.uint8(brain | (resample_segmentation(read_label_map(case.label_map), grid) > 0)), grid.affine)
        for sequence in {Sequence.FLAIR, Sequence.T1C} & ready.heads.keys():
            head, folder = ready.heads[sequence].volume, Path(out, f"{case.name}-{sequence.label[0]}")
            head = replace(head, affine=ready.assembly.moves.get(sequence, np.eye(4)) @ head.affine)
            write_bytes(folder / f"{sequence}.nii.gz", encode_nifti(head, ""))
            write_bytes(folder / "seg.nii.gz", encode_nifti(mask, "model-labelled brain mask"))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
