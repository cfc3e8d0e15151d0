"""Settings for a process that is ours alone. The library leaves these to the program that imports it."""

import ctypes
import gc
import os
import sys
import warnings

# M_TRIM_THRESHOLD, M_MMAP_MAX and M_ARENA_MAX: one heap for every thread and every size, which keeps what is freed.
_GLIBC_MALLOC = {-1: 3 << 29, -4: 0, -8: 1}


def tune_process() -> None:
    # Our threads each multiply small matrices, and a BLAS pool would only take their cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    warnings.filterwarnings("ignore", module=r"(pydicom|highdicom|openpyxl)(\.|$)")  # They quote patients' data.
    gc.set_threshold(100_000)  # Importing makes many objects and no garbage.
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        # Reusing freed arrays, instead of faulting in fresh pages for each, saves a tenth of a `segment`. Huge pages
        # would save as much again, but cost five times that where a virtual machine has handed them back to its host.
        for setting, value in _GLIBC_MALLOC.items():
            mallopt(setting, value)
