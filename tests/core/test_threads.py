import os
import subprocess
import sys

import pytest

from gliomask.core import threads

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


@pytest.mark.parametrize(
    ("groups", "files", "cores"),
    [
        ("0::/", {"cpu.max": "150000 100000"}, 2),
        ("0::/", {"cpu.max": "20000 100000"}, 1),
        ("0::/", {"cpu.max": "max 100000"}, 64),
        ("0::/pod/own", {"pod/own/cpu.max": "max 100000", "pod/cpu.max": "300000 100000"}, 3),
        ("3:cpu,cpuacct:/docker/1", {"cpu,cpuacct/cpu.cfs_quota_us": "400", "cpu,cpuacct/cpu.cfs_period_us": "100"}, 4),
        ("3:cpu:/\n2:cpuset:/\n0::/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 64),
        (None, {}, 64),
    ],
)
def test_threads_keep_to_a_containers_quota(tmp_path, monkeypatch, groups, files, cores):
    written = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (written | ({"proc/self/cgroup": groups} if groups else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    quotas = threads.cpu_quotas(tmp_path)
    monkeypatch.setattr(threads, "cpu_quotas", lambda: quotas)
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: range(64), raising=False)
    assert threads.usable_cores() == cores
