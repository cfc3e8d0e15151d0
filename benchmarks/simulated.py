"""The tests' makers of raw exports and of repeated scans, for the benchmarks."""

import runpy
from pathlib import Path

_MAKERS = runpy.run_path(str(Path(__file__).parent.parent / "tests" / "simulate.py"))
make_raw, scanned_again, resized, planted = map(_MAKERS.get, ("make_raw", "scanned_again", "resized", "planted"))
