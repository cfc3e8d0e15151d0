"""Machines that lack something."""

import os
import subprocess
import sys

import pytest
import torch

from gliomask import GliomaskError
from gliomask.models.torch_runtime import find_device
from gliomask.training.learning.cluster import join_cluster

COMPILING = """
import torch
from gliomask.training.learning.step import Compiled
module = Compiled(torch.nn.ReLU())
print([module(torch.tensor([-1.0, value])).sum().item() for value in (2, 3)])
"""


@pytest.fixture
def unusable_gpu(monkeypatch):
    if torch.cuda.is_available():
        pytest.skip("needs a machine without a GPU")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)


@pytest.mark.usefixtures("unusable_gpu")
def test_a_gpu_that_is_listed_but_does_not_work_is_passed_over_or_named(cli, coarse_case, out):
    run = cli("segment", coarse_case, "-o", out, "--device", "cuda")
    assert (run.status, run.err.count("\n")) == (1, 1)
    assert "PyTorch cannot use the GPU cuda (" in run.err
    assert find_device("auto").type == "cpu"


def test_a_full_gpu_is_one_message():
    with pytest.raises(GliomaskError, match=r"lower sampling\.batch"), join_cluster("cpu"):
        raise torch.OutOfMemoryError


def test_without_a_compiler_the_network_runs_as_it_is(tmp_path):
    environment = os.environ | {"CXX": str(tmp_path / "none"), "TORCHINDUCTOR_CACHE_DIR": str(tmp_path)}
    run = subprocess.run([sys.executable, "-c", COMPILING], capture_output=True, text=True, env=environment)
    assert run.stdout.strip() == "[2.0, 3.0]"
    assert run.stderr.count("cannot be compiled") == 1
    assert "Traceback" not in run.stderr
