"""Train the default recipe, and nnU-Net's network for four times as long, on one machine, and score both.

    python benchmarks/nnunet.py TRAIN VALIDATION RUNS [--minutes 7]

It needs `dynamic-network-architectures`. Only the network and the batch differ: nnU-Net's own optimiser is made for
250,000 steps, and would put it at a disadvantage in a short run.
"""

import argparse
from pathlib import Path

from papers import RESULTS, scored

from gliomask.io.files import write_json
from gliomask.training.run import train

LONGER = 4
NNUNET = {"network.architecture": "peers.nnunet_network:network", "tiling.multiple": 32, "sampling.batch": 2}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("train", "validation", "runs"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--minutes", type=float, default=7, help="of the default recipe's training")
    args = parser.parse_args()
    for name, overrides, minutes in (("gliomask", {}, args.minutes), ("nnunet", NNUNET, LONGER * args.minutes)):
        model = train(args.train, args.runs / f"short-{name}", overrides=overrides | {"budget": {"minutes": minutes}})
        result = scored(model, args.validation, "cpu")
        write_json(RESULTS.parent / "nnunet" / f"{name}.json", result)
        print(name, result["training"], result["dice"])
