"""Draw docs/accuracy-time.svg from what papers.py and papers_speed.py have saved. It needs matplotlib."""

import json

import matplotlib.pyplot as plt
import numpy as np
from papers import ROOT, saved
from papers_speed import SECONDS

from gliomask.scoring.statistics import bootstrap_interval

# Each model's row of docs/papers.md.
ROWS = {"munet-small@axial": "munet-axial", "munet-small": "munet-bundled", "aresunet": "aresunet-bundled"}

if __name__ == "__main__":
    seconds = json.loads(SECONDS.read_text())
    plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "gliomask"}
    figure, axes = plt.subplots(figsize=(7, 3.4), layout="constrained")
    for model, row in ROWS.items():
        dice = list(saved(row)["case_dice"].values())
        point, interval = (seconds[model], np.mean(dice)), bootstrap_interval(dice)
        axes.errorbar(*point, np.abs(np.subtract(interval, point[1]))[:, None], fmt="o", color="#0072b2", capsize=3)
        axes.annotate(model, (point[0], interval[1]), (0, 5), textcoords="offset points", ha="center")
    axes.axvline(seconds["monai"], color="grey", linestyle=":")
    axes.annotate("MONAI's bundle (not scored) ", (seconds["monai"], 0.75), color="dimgrey", ha="right")
    axes.set(xscale="log", xlim=(0.4, 30), ylim=(0.74, 0.94), xlabel="Seconds for one case, whole command, two cores")
    axes.set_xticks(ticks := [0.5, 1, 2, 5, 10, 20], map(str, ticks))
    axes.set_ylabel("Mean Dice with its 95% interval")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(ROOT / "docs" / "accuracy-time.svg", metadata={"Date": None, "Creator": None})
