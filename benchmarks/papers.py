"""Train and score every row of docs/papers.md.

    python benchmarks/papers.py TRAIN VALIDATION RUNS [--only aresunet,munet] [--small]

Each row is saved in benchmarks/results/papers as it finishes, and a later call fills in the rest. `--small` trains
narrow networks briefly, for a machine without a GPU; such rows are marked, and a full call replaces them.
"""

import argparse
import json
from pathlib import Path

from gliomask.core.label_set import BRATS
from gliomask.core.progress import silent
from gliomask.io.cases.discovery import find_cases
from gliomask.io.files import write_json, write_text
from gliomask.models.model import StoredModel
from gliomask.models.torch_runtime import find_device
from gliomask.scoring.statistics import bootstrap_interval
from gliomask.scoring.table import case_means, mean_by_region
from gliomask.training.assessing.assessment import Assessor
from gliomask.training.data.examples import Examples
from gliomask.training.recipes.files import load_recipe
from gliomask.training.run import train

ROOT = Path(__file__).parent.parent
RESULTS = ROOT / "benchmarks" / "results" / "papers"
PAGE = ROOT / "docs" / "papers.md"
SCORES = ("dice", "sensitivity", "specificity", "hd95")

MUNET = {"budget": {"minutes": 2}, "hardware.memory_gb": 12}
# Each run's recipe and overrides. The default row is the bundled model.
RUNS = {
    "unet": ("unet", {}),
    "resunet": ("resunet", {}),
    "aresunet": ("aresunet", {}),
    "munet": ("munet", MUNET | {"fusion.budget": {"minutes": 0.5}}),
    "munet-single-level": ("munet-single-level", MUNET | {"input.views": ["axial"], "fusion": False}),
    "default": None,
}
SMALL = {"network.arguments.width": 8, "network.pretrained": "", "budget": {"minutes": 10}}
# Each row's title, run, and the members that it scores.
ROWS = {
    "unet": ("U-Net", "unet", ""),
    "resunet": ("ResU-Net", "resunet", ""),
    "aresunet": ("AResU-Net", "aresunet", ""),
    "munet-axial": ("MU-Net, axial", "munet", "@axial"),
    "munet-sagittal": ("MU-Net, sagittal", "munet", "@sagittal"),
    "munet-coronal": ("MU-Net, coronal", "munet", "@coronal"),
    "munet-mean": ("MU-Net, mean of the views", "munet", "@axial,sagittal,coronal"),
    "munet-fusion": ("MU-Net, fusion", "munet", ""),
    "munet-single-level": ("MU-Net without multi-level upsampling, axial", "munet-single-level", ""),
    "default": ("3D default", "default", ""),
}


def saved(row):
    path = RESULTS / f"{row}.json"
    return json.loads(path.read_text()) if path.exists() else None


def stages(record):
    """A network's training, and any that it went on from."""
    return [
        *(stages(record["after"]) if "after" in record else []),
        {key: record[key] for key in record if key != "after"},
    ]


def fill(run, args, progress=silent):
    """Train one run if any of its rows is missing, and score those rows."""
    rows = [row for row in ROWS if ROWS[row][1] == run and (not saved(row) or saved(row)["small"] > args.small)]
    if not rows:
        return
    model = run
    if RUNS[run]:
        recipe, overrides = RUNS[run]
        encoder = {"network.pretrained": args.pretrained} if run.startswith("munet") else {}
        overrides = overrides | encoder | (SMALL if args.small else {})
        if args.small and run == "munet":
            overrides |= {"fusion.arguments.width": 16, "fusion.budget": SMALL["budget"]}
        if run == "munet-single-level":  # As many steps as the network that it is compared with.
            fill("munet", args, progress)
            overrides |= {"budget": {"steps": saved("munet-axial")["training"][0]["steps"]}}
        folder = args.runs / (run + "-small" * args.small)
        model = train(args.train, folder, recipe, overrides=overrides, progress=progress)
    for row in rows:
        result = scored(f"{model}{ROWS[row][2]}", args.validation, str(find_device("auto")), progress)
        write_json(RESULTS / f"{row}.json", {"small": bool(args.small and RUNS[run])} | result)


def scored(model, validation, device, progress=silent):
    """What a model's training took, and its scores on these cases."""
    card = StoredModel(model).card
    assessor = Assessor(Examples(load_recipe("default"), BRATS, None, device), device, progress)
    table = assessor.score(card, [(model, find_cases([validation]))])
    return {
        "training": [each for member in card.members for each in stages(card.provenance.training[member.name])],
        **{score: mean_by_region(table, score) for score in SCORES},
        "case_dice": {case: round(dice, 5) for case, dice in case_means(table, "dice").items()},
    }


def describe(row, result):
    """One line of the page's table."""
    dice = list(result["case_dice"].values())
    low, high = bootstrap_interval(dice)
    digits = {"dice": 3, "sensitivity": 3, "specificity": 4, "hd95": 1}
    cells = [" / ".join(f"{value:.{digits[score]}f}" for value in result[score].values()) for score in SCORES]
    title = ROWS[row][0] + " (narrow, short)" * result["small"]
    spent = {}
    for each in result["training"]:
        steps, seconds = spent.get(each["hardware"], (0, 0))
        spent[each["hardware"]] = steps + each["steps"], seconds + each["seconds"]
    budget = ", then ".join(f"{steps:,} steps, {seconds:.0f} s on {where}" for where, (steps, seconds) in spent.items())
    return f"| {title} | **{sum(dice) / len(dice):.3f}** ({low:.3f}–{high:.3f}) | {' | '.join(cells)} | {budget} |"


def update_page():
    """Rewrite the table between the page's two markers."""
    head = [
        "| Method | Mean Dice (95% interval) | Dice | Sensitivity | Specificity | HD95, mm | Training |",
        "|---" * 7 + "|",
    ]
    table = "\n".join(head + [describe(row, saved(row)) for row in ROWS if saved(row)])
    before, _, after = PAGE.read_text().split("<!-- results -->")
    write_text(PAGE, f"{before}<!-- results -->\n{table}\n<!-- results -->{after}")
    print(table)


def main():
    from gliomask.cli.terminal import progress_bars

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("train", "validation", "runs"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--only", default=",".join(RUNS), help="the runs to train and score")
    parser.add_argument("--small", action="store_true")
    parser.add_argument("--pretrained", default="timm/resnet50.a1_in1k", help="MU-Net's encoder: a hub name or a file")
    args = parser.parse_args()
    with progress_bars() as progress:
        for run in args.only.split(","):
            fill(run, args, progress)
    update_page()


if __name__ == "__main__":
    main()
