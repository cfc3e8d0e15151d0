"""Draw docs/accuracy-time.svg from what papers.py and `speed.py ... methods` have saved. It needs matplotlib."""

import json

import matplotlib.pyplot as plt
import numpy as np
from papers import RESULTS, ROOT, saved

from gliomask.scoring.statistics import bootstrap_interval

# Each method's title, and its row of docs/papers.md.
METHODS = {
    "default": ("gliomask's default", "default"),
    "aresunet": ("AResU-Net", "aresunet"),
    "unet": ("U-Net", "unet"),
    "munet": ("MU-Net,\nbriefly trained", "munet-fusion"),
}

if __name__ == "__main__":
    seconds = json.loads((RESULTS.parent / "seconds.json").read_text())
    plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "gliomask"}
    figure, axes = plt.subplots(figsize=(7, 3.8), layout="constrained")
    for name, (title, row) in METHODS.items():
        dice = list(saved(row)["case_dice"].values())
        point, interval = (seconds[name], np.mean(dice)), bootstrap_interval(dice)
        colour, side = "#d55e00" if name == "default" else "#0072b2", -1 if name == "unet" else 1
        axes.errorbar(*point, np.abs(np.subtract(interval, point[1]))[:, None], fmt="o", color=colour, capsize=3)
        axes.annotate(title, point, (8 * side, 0), textcoords="offset points", ha="left" if side > 0 else "right")
    axes.axvline(seconds["monai"], color="grey", linestyle=":")
    axes.annotate(" MONAI's bundle (not scored)", (seconds["monai"], 0.93), color="dimgrey")
    axes.set(xscale="log", xlim=(0.3, 200), ylim=(0.63, 0.95), xlabel="Seconds for one case, whole command, two cores")
    axes.set_xticks(ticks := [0.5, 1, 2, 5, 10, 20, 50, 100], map(str, ticks))
    axes.set_ylabel("Mean Dice with its 95% interval")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(ROOT / "docs" / "accuracy-time.svg", metadata={"Date": None, "Creator": None})
