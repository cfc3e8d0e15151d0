import shutil
from pathlib import Path

import numpy as np

import gliomask
from gliomask.models.openvino_runtime import OpenVinoRuntime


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
