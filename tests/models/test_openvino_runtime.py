import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np

import gliomask
from gliomask.models.openvino_runtime import OpenVinoRuntime

FIRST_CALLS = """
import sys, threading
import numpy as np
from gliomask.models.model import StoredModel

run = StoredModel("sequence", threads=2).shared_by(4).load().runtimes["volume"]
batch, together = np.zeros((1, 1, 64, 80, 64), np.float32), threading.Barrier(4)
sys.setswitchinterval(1e-6)
for _ in range(4):
    threading.Thread(target=lambda: (together.wait(), run(batch))).start()
"""


def test_weights_behind_symbolic_links_load(tmp_path):
    source = Path(gliomask.__file__).parent / "weights" / "brain"
    (tmp_path / "links").mkdir()
    for number, path in enumerate(source.iterdir()):
        (tmp_path / "links" / path.name).symlink_to(shutil.copy(path, tmp_path / f"blob{number}"))
    plain, linked = (
        OpenVinoRuntime(folder / "volume.onnx", folder / "volume.safetensors", 1, 1, exact=True)
        for folder in (source, tmp_path / "links")
    )
    batch = np.random.default_rng(0).normal(size=(1, 1, 32, 32, 32)).astype(np.float32)
    assert np.array_equal(linked(batch), plain(batch))


def test_threads_that_make_the_first_calls_of_a_process_together_do_not_wait_for_each_other():
    runs = [subprocess.run([sys.executable, "-c", FIRST_CALLS], capture_output=True, timeout=60) for _ in range(4)]
    assert [(run.returncode, run.stderr) for run in runs] == [(0, b"")] * 4
