"""Writes a zip of synthetic scans, and of the folder that a released gliomask made of them.

Run it with that release on the path, from a checkout of its commit: PYTHONPATH=src:benchmarks python make.py OUT.zip
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import nibabel as nib
import numpy as np
from gliomask.pipeline.phantom import make_phantom
from simulate import write_study

import gliomask

target = Path(sys.argv[1]).absolute()
os.chdir(tempfile.mkdtemp())
for seed, name in enumerate(("plain", "edited", "withheld"), 1):
    folder = make_phantom(seed, 5.0).save(Path("in", name))
    for suffix in ("t1n", "t2w", "seg"):
        (folder / f"{name}-{suffix}.nii.gz").unlink()
images = make_phantom(4, 5.0).images
write_study(Path("in", "export"), {name: images[name] for name in ("t1c", "flair")})
segmenter = gliomask.Segmenter(trust_names=True)
gliomask.segment_cohort("in", "out", segmenter, slicer=True)
gliomask.segment_cohort("in/export", "out", segmenter, dicom=True)
for name in ("edited", "withheld"):
    image = nib.load(f"out/{name}.nii.gz")
    nib.Nifti1Image(np.where(np.asanyarray(image.dataobj) == 1, 3, image.dataobj), image.affine).to_filename(
        image.get_filename()
    )
gliomask.segment_cohort("in", "out", segmenter)
scan = Path("in/withheld/withheld-t1c.nii.gz")
content = scan.read_bytes()
scan.write_bytes(b"")
gliomask.segment_cohort("in/withheld", "out", segmenter)
scan.write_bytes(content)
shutil.make_archive(str(target.with_suffix("")), "zip")
