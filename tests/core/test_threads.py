import os
import subprocess
import sys

import pytest

FORKING = """
import os, sys, gliomask
segmenter = gliomask.Segmenter(trust_names=True)
if not os.fork():
    print(segmenter.segment(sys.argv[1]).volumes_ml["whole"], flush=True)
    os._exit(0)
os.wait()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_segmenter_works_in_a_child_forked_while_it_loads(coarse_case):
    run = subprocess.run([sys.executable, "-c", FORKING, coarse_case], capture_output=True, text=True, timeout=120)
    assert float(run.stdout) > 50
