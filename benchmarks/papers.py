"""Score every row of docs/papers.md, and train the models that are not bundled.

    python benchmarks/papers.py TRAIN VALIDATION RUNS [--only unet,munet-axial]

Each row is saved in benchmarks/results/papers as it finishes, and a later call fills in the rest.
"""

import argparse
import json
from pathlib import Path
from statistics import fmean

from msgspec.structs import replace

from gliomask.core.label_set import BRATS
from gliomask.core.progress import silent
from gliomask.io.cases.discovery import find_cases
from gliomask.io.files import write_json, write_text
from gliomask.models.model import StoredModel
from gliomask.models.store import bundled_models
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
RECIPES = ROOT / "scripts" / "recipes"
SCORES = ("dice", "sensitivity", "specificity", "hd95")

# Each row's title, the bundled model or recipe to score, and whether to locate the tumour first.
ROWS = {
    "unet": ("U-Net", "unet", False),
    "resunet": ("ResU-Net", "resunet", False),
    "aresunet": ("AResU-Net, every tile", "aresunet", False),
    "aresunet-bundled": ("`aresunet`", "aresunet", True),
    "munet-axial": ("MU-Net, axial", "munet-small@axial", True),
    "munet-single-level": ("The same without multi-level upsampling", "munet-small-single-level", True),
    "munet-longer": ("The axial view, trained on", "munet-small-longer", True),
    "munet-coronal": ("MU-Net, coronal", "munet-small@coronal", True),
    "munet-sagittal": ("MU-Net, sagittal", "munet-small@sagittal", True),
    "munet-mean": ("MU-Net, mean of the views", "munet-small@axial,coronal,sagittal", True),
    "munet-everywhere": ("MU-Net, fused, every slice", "munet-small", False),
    "munet-bundled": ("`munet-small`", "munet-small", True),
}
# Each claim holds if the first row beats the second.
CLAIMS = [
    ("aresunet", "unet"),
    ("aresunet", "resunet"),
    *(("munet-bundled", f"munet-{rival}") for rival in ("mean", "axial", "longer", "coronal", "sagittal")),
    ("munet-axial", "munet-single-level"),
    ("munet-longer", "munet-axial"),
    ("aresunet-bundled", "aresunet"),
    ("munet-bundled", "munet-everywhere"),
]


def saved(row):
    path = RESULTS / f"{row}.json"
    return json.loads(path.read_text()) if path.exists() else None


def stages(record):
    """A network's training, and any that it went on from."""
    return [
        *(stages(record["after"]) if "after" in record else []),
        {key: record[key] for key in record if key != "after"},
    ]


def fill(row, args, progress=silent):
    """Score one row, after training its model unless that is bundled."""
    _, model, locate = ROWS[row]
    if model.partition("@")[0] not in bundled_models():
        recipe = path if (path := RECIPES / f"{model}.toml").exists() else model
        model = train(args.train, args.runs / model, recipe, progress=progress)
    write_json(RESULTS / f"{row}.json", scored(model, args.validation, str(find_device("auto")), progress, locate))


def scored(model, validation, device, progress=silent, locate=True):
    """What a model's training took, and its scores on these cases."""
    card = StoredModel(model).card
    if not locate:
        members = (replace(each, tiling=replace(each.tiling, locate=False)) for each in card.members)
        card = replace(card, members=tuple(members))
    assessor = Assessor(Examples(load_recipe("default"), BRATS, None, device), device, progress)
    table = assessor.score(card, [(model, find_cases([validation]))])
    return {
        "training": [each for member in card.members for each in stages(card.provenance.training[member.name])],
        **{score: mean_by_region(table, score) for score in SCORES},
        "case_dice": {case: round(dice, 5) for case, dice in case_means(table, "dice").items()},
        "missed": {f"{row['case']} {row['region']}": row["lesions_missed"] for row in table if row["lesions_missed"]},
    }


def describe(row, result):
    """One line of the page's table."""
    dice = list(result["case_dice"].values())
    low, high = bootstrap_interval(dice)
    digits = {"dice": 3, "sensitivity": 3, "specificity": 4, "hd95": 1}
    cells = [" / ".join(f"{value:.{digits[score]}f}" for value in result[score].values()) for score in SCORES]
    steps = sum(each["steps"] for each in result["training"])
    return f"| {ROWS[row][0]} | **{fmean(dice):.3f}** ({low:.3f}–{high:.3f}) | {' | '.join(cells)} | {steps:,} |"


def compare(first, second):
    """The difference in mean Dice, paired by case."""
    ours, theirs = (saved(row)["case_dice"] for row in (first, second))
    gains = [ours[case] - theirs[case] for case in ours]
    return "{} − {}: {:+.4f} ({:+.4f} to {:+.4f})".format(first, second, fmean(gains), *bootstrap_interval(gains))


def update_page():
    """Rewrite the table between the page's two markers."""
    head = [
        "| Method | Mean Dice (95% interval) | Dice | Sensitivity | Specificity | HD95, mm | Steps |",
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
    parser.add_argument("--only", default=",".join(ROWS), help="the rows to fill in")
    args = parser.parse_args()
    with progress_bars() as progress:
        for row in args.only.split(","):
            if not saved(row):
                fill(row, args, progress)
    update_page()
    print(*(compare(*rows) for rows in CLAIMS if all(map(saved, rows))), sep="\n")


if __name__ == "__main__":
    main()
