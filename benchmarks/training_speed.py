"""Training throughput in voxels a second, sampling and augmentation included, beside nnU-Net's network.

    python benchmarks/training_speed.py TRAIN [--steps N]

Both run through the same step and augmentation, nnU-Net's with its own patch, batch and optimiser. On a GPU both
are captured in a CUDA graph, and timed with and without compiling. It needs `dynamic-network-architectures`.
"""

import argparse
import tempfile
import time
from pathlib import Path

from gliomask.core.label_set import BRATS
from gliomask.core.progress import silent
from gliomask.io.cases.discovery import find_cases
from gliomask.training.data.examples import Examples
from gliomask.training.learning.cluster import join_cluster
from gliomask.training.learning.step import WARM_UP_STEPS, Step
from gliomask.training.parts import build_loss, build_network, members_of
from gliomask.training.recipes.files import load_recipe
from gliomask.training.samples.batches import Batches

NNUNET = {
    "network.architecture": "peers.nnunet_network:network",
    "sampling": {"batch": 2, "patch": [128, 128, 128]},
    "optimiser": {"name": "sgd", "rate": 0.01, "momentum": 0.99, "weight_decay": 3e-5, "clip": 12.0},
}


def warmed_up(overrides, cases, cache, cluster):
    """A function that trains for some steps and returns the voxels a second."""
    recipe = load_recipe("default", overrides)
    (member,) = members_of(recipe)
    examples = Examples(recipe, BRATS, None)
    cached = examples.cache(cases, member, cache, cluster, silent)
    batches = Batches(recipe, member, list(cached.values()), examples.coding, cluster)
    step = Step(build_network(recipe, member), build_loss(recipe), recipe, cluster, capture=True)

    def throughput(steps):
        started, voxels = time.perf_counter(), 0
        for index in range(steps):
            images, target = batches[index]
            loss, voxels = step(images, target, 1e-4), voxels + images[:, 0].numel()
        loss.item()
        return voxels / (time.perf_counter() - started)

    throughput(WARM_UP_STEPS + 5 if cluster.device.type == "cuda" else 1)
    return throughput


def compare(train, steps, before_timing=lambda: None):
    cases = find_cases([train])[:8]
    with join_cluster("auto") as cluster, tempfile.TemporaryDirectory() as cache:
        modes = (False, True) if cluster.device.type == "cuda" else (False,)
        pairs = {
            mode: [warmed_up(each | {"hardware.compile": mode}, cases, Path(cache), cluster) for each in ({}, NNUNET)]
            for mode in modes
        }
        before_timing()
        print(f"{cluster.hardware}\n| Compiled | gliomask, Mvoxel/s | nnU-Net, Mvoxel/s | Ratio |\n|---|---|---|---|")
        for mode, pair in pairs.items():
            ours, theirs = (throughput(steps) / 1e6 for throughput in pair)
            print(f"| {'both' if mode else 'neither'} | {ours:.3g} | {theirs:.3g} | {ours / theirs:.1f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("train", type=Path)
    parser.add_argument("--steps", type=int, default=50)
    compare(**vars(parser.parse_args()))
