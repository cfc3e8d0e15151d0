"""Running a member's graph on the CPU with OpenVINO."""

import shutil
import sys
import tempfile
import threading
from pathlib import Path
from types import ModuleType

import numpy as np

from gliomask.core.errors import GliomaskError

_CONVERTER = "openvino.tools.ovc"


def _import_silently() -> ModuleType:
    """Import OpenVINO without its model converter, which reports to its vendor and writes under the home folder.

    A program that wants the converter still gets it, on first use.
    """
    if "openvino" in sys.modules:
        return sys.modules["openvino"]
    sys.modules[_CONVERTER] = None  # type: ignore[assignment]
    try:
        import openvino
    finally:
        del sys.modules[_CONVERTER]

    def on_demand(name: str) -> object:
        if name != "convert_model":
            raise AttributeError(f"module 'openvino' has no attribute {name!r}")
        from openvino.tools.ovc import convert_model

        return convert_model

    openvino.__dict__["__getattr__"] = on_demand
    return sys.modules["openvino"]


_CORE = _import_silently().Core()


def native_precision() -> str:
    """bf16 where the processor computes in it, else f32."""
    return "bf16" if "BF16" in _CORE.get_property("CPU", "OPTIMIZATION_CAPABILITIES") else "f32"


def _read(graph: Path) -> object:
    """OpenVINO follows no link out of a graph's folder, and model caches and git-annex are made of such links."""
    files = (graph, graph.with_suffix(".safetensors"))
    if not any(path.is_symlink() for path in files):
        return _CORE.read_model(graph)
    with tempfile.TemporaryDirectory() as folder:
        copies = [shutil.copyfile(path, Path(folder, path.name)) for path in files]
        return _CORE.read_model(copies[0], config={"ENABLE_MMAP": False})


class OpenVinoRuntime:
    """One compiled graph. It takes input of any size, and calls from several threads take turns."""

    def __init__(self, graph: Path, threads: int, precision: str) -> None:
        settings = {
            "INFERENCE_NUM_THREADS": threads,
            "INFERENCE_PRECISION_HINT": precision,
            "ENABLE_CPU_PINNING": False,
        }
        # Kernels are generated for each input size, and by default thousands of them are kept.
        settings["CPU_RUNTIME_CACHE_CAPACITY"] = 256
        try:
            self._request = _CORE.compile_model(_read(graph), "CPU", settings).create_infer_request()
        except RuntimeError as error:
            raise GliomaskError(f"{graph}: the graph or its weights are damaged ({str(error).split()[-1]})") from error
        self._turn = threading.Lock()

    def __call__(self, batch: np.ndarray) -> np.ndarray:
        with self._turn:
            return np.asarray(self._request.infer([np.ascontiguousarray(batch)], share_inputs=True)[0])
