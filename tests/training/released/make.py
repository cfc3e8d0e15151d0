"""Write runs.zip: two phantoms, and a finished and a cut-off run of them by each commit that released a format.

python tests/training/released/make.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from gliomask.phantom import make_phantom

COMMITS = ("833862d", "7be1d64", "8c16fb3")
RECIPE = """
base = "default"
input.spacing_mm = 6.0
network.arguments = { widths = [4, 8], blocks = [1, 1] }
tiling = { window = [16, 16, 16], multiple = 4, locate = false }
sampling = { patch = [16, 16, 16], coarse_share = 0.0 }
optimiser.rate = 3e-2
budget.steps = 80
validation.checks = 0
hardware.checkpoint_seconds = 0.0
"""
PROGRAM = """
import sys, gliomask, numpy

def cut(activity, done, total, remark):
    if remark.startswith("step 70,"):
        sys.exit()

model = gliomask.train("cases", f"{sys.argv[1]}/finished", "tiny.toml", device="cpu", labels="brats2023")
found = gliomask.segment("cases/c1", model=model, trust_names=True, precision="f32")
numpy.savetxt(f"{sys.argv[1]}/tumour.txt", numpy.argwhere(found.labels), "%d")
gliomask.train("cases", f"{sys.argv[1]}/cut", "tiny.toml", device="cpu", progress=cut)
"""

with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as sources:
    for seed in (1, 2):
        make_phantom(seed, 6.0).save(Path(folder, "cases", f"c{seed}"))
    Path(folder, "tiny.toml").write_text(RECIPE)
    for commit in COMMITS:
        archive = subprocess.run(
            ["git", "archive", f"--prefix={commit}/", commit, "src"], check=True, capture_output=True
        )
        subprocess.run(["tar", "-x", "-C", sources], input=archive.stdout, check=True)
        environment = os.environ | {"PYTHONPATH": str(Path(sources, commit, "src"))}
        subprocess.run([sys.executable, "-c", PROGRAM, commit], cwd=folder, env=environment, check=True)
    for logs in list(Path(folder).glob("*/*/logs")):  # Their names hold the name of the machine.
        shutil.rmtree(logs)
    shutil.make_archive(str(Path(__file__).with_name("runs")), "zip", folder)
