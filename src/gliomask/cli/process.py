"""Settings for a process that is ours alone. The library leaves these to the program that imports it."""

import ctypes
import gc
import mmap
import os
import sys
import warnings

_HEAP_BYTES = 1 << 30
# M_TRIM_THRESHOLD, M_MMAP_MAX and M_ARENA_MAX: one heap for every thread and every size, which keeps what is freed.
_GLIBC_MALLOC = {-1: _HEAP_BYTES * 3 // 2, -4: 0, -8: 1}


def tune_process() -> None:
    # Our threads each multiply small matrices, and a BLAS pool would only take their cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    warnings.filterwarnings("ignore", module=r"(pydicom|highdicom|openpyxl)(\.|$)")  # They quote patients' data.
    gc.set_threshold(100_000)  # Importing makes many objects and no garbage.
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        _reserve_heap(libc)


def _reserve_heap(libc: ctypes.CDLL) -> None:
    """Ask for huge pages in a heap that is not touched yet. Faulting in small ones takes a quarter of a `segment`."""
    for setting, value in _GLIBC_MALLOC.items():
        libc.mallopt(setting, value)
    libc.malloc.restype = ctypes.c_void_p
    if start := libc.malloc(_HEAP_BYTES):
        libc.madvise(ctypes.c_void_p(start - start % mmap.PAGESIZE), _HEAP_BYTES, mmap.MADV_HUGEPAGE)
        libc.free(ctypes.c_void_p(start))
