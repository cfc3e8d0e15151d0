"""The tests' maker of raw exports, for the benchmarks."""

import runpy
from pathlib import Path

make_raw = runpy.run_path(str(Path(__file__).parent.parent / "tests" / "simulate.py"))["make_raw"]
