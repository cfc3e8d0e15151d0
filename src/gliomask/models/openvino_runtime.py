"""Running a member's graph on the CPU with OpenVINO."""

import platform
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from types import ModuleType
from typing import Any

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


_OPENVINO = _import_silently()
_CORE = _OPENVINO.Core()
# The bindings set up their bridge to numpy on first use, and two threads that do so at once wait for each other.
_OPENVINO.Tensor(np.zeros(1, np.float32), shared_memory=True).data.copy()
# Kernels are generated for each input size, and by default thousands are kept. The setting is not a public one.
with suppress(RuntimeError):
    _CORE.set_property("CPU", {"CPU_RUNTIME_CACHE_CAPACITY": 256})


def native_precision() -> str:
    """What OpenVINO chooses for this processor: bf16, f16 or f32."""
    return str(_CORE.get_property("CPU", "INFERENCE_PRECISION_HINT").get_type_name())


def gains_from_int8() -> bool:
    """On ARM, OpenVINO runs quantised convolutions no faster than others."""
    return platform.machine().lower() in ("x86_64", "amd64")


def _read_graph(graph: Path, weights: Path) -> object:
    """OpenVINO follows no link out of a graph's folder, and model caches and git-annex are made of such links."""
    files = graph, weights
    if not any(path.is_symlink() for path in files):
        return _CORE.read_model(graph)
    with tempfile.TemporaryDirectory() as folder:
        copies = [shutil.copyfile(path, Path(folder, path.name)) for path in files]
        return _CORE.read_model(copies[0], config={"ENABLE_MMAP": False})


class OpenVinoRuntime:
    """One compiled graph, for input of any size. The threads are split between `streams` calls, and others wait."""

    def __init__(self, graph: Path, weights: Path, threads: int, streams: int, exact: bool) -> None:
        settings = {"INFERENCE_NUM_THREADS": threads, "NUM_STREAMS": str(streams), "ENABLE_CPU_PINNING": False}
        settings |= {"INFERENCE_PRECISION_HINT": "f32"} if exact else {}
        try:
            compiled = _CORE.compile_model(_read_graph(graph, weights), "CPU", settings)
        except RuntimeError as error:
            raise GliomaskError(f"{graph}: the graph or its weights are damaged ({str(error).split()[-1]})") from error
        self._idle: SimpleQueue[Any] = SimpleQueue()
        for _ in range(streams):
            self._idle.put(compiled.create_infer_request())

    def __call__(self, batch: np.ndarray) -> np.ndarray:
        request = self._idle.get()
        try:
            return np.asarray(request.infer([np.ascontiguousarray(batch)], share_inputs=True)[0])
        finally:
            self._idle.put(request)
