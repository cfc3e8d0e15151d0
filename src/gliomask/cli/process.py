"""Settings for a process that is ours alone. The library leaves these to the program that imports it."""

import ctypes
import gc
import os
import sys
import threading
import warnings

# M_TRIM_THRESHOLD, M_MMAP_MAX and M_ARENA_MAX: one heap for every thread and every size, which keeps what is freed.
_GLIBC_MALLOC = {-1: 3 << 29, -4: 0, -8: 1}
_WARM_BYTES = 160 << 20


def tune_process() -> None:
    # Our threads each multiply small matrices, and a BLAS pool would only take their cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    warnings.filterwarnings("ignore", module=r"(pydicom|highdicom|openpyxl)(\.|$)")  # They quote patients' data.
    gc.set_threshold(100_000)  # Importing makes many objects and no garbage.
    if glibc := _glibc():
        # Reusing freed arrays, instead of faulting in fresh pages for each, saves a tenth of a `segment`. Huge pages
        # would save as much again, but cost five times that where a virtual machine has handed them back to its host.
        for setting, value in _GLIBC_MALLOC.items():
            glibc.mallopt(setting, value)


def warm_heap() -> None:
    """Have the system hand out the pages that a case will need, on a core that is idle while Python imports."""

    def touch(glibc: ctypes.CDLL) -> None:
        glibc.malloc.restype = ctypes.c_void_p
        if block := ctypes.c_void_p(glibc.malloc(ctypes.c_size_t(_WARM_BYTES))):
            glibc.memset(block, 0, ctypes.c_size_t(_WARM_BYTES))
            glibc.free(block)

    if (glibc := _glibc()) and len(os.sched_getaffinity(0)) > 1:
        threading.Thread(target=touch, args=[glibc]).start()


def import_nibabel_alone() -> None:
    """nibabel imports pydicom and scipy for formats that we never read, which takes longer than our network."""
    absent = {"pydicom", "scipy"} - sys.modules.keys()
    sys.modules.update(dict.fromkeys(absent))  # type: ignore[arg-type]
    try:
        import nibabel  # noqa: F401
    finally:
        for name in absent:
            del sys.modules[name]


def _glibc() -> ctypes.CDLL | None:
    return library if sys.platform == "linux" and hasattr(library := ctypes.CDLL(None), "mallopt") else None
