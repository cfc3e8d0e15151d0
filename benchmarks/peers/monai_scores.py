"""Dice, sensitivity, specificity, HD95 and surface Dice with MONAI: `monai_scores.py PREDICTIONS TRUTH`."""

import sys
from pathlib import Path

import nibabel as nib
import numpy as np
import torch
from monai import metrics


def regions(path):
    labels = torch.from_numpy(np.asanyarray(nib.load(path).dataobj))
    return torch.stack([labels > 0, (labels == 1) | (labels == 3), labels == 3])[None]


predictions, truth = map(Path, sys.argv[1:])
for path in sorted(predictions.glob("*.nii.gz")):
    pair = regions(path), regions(truth / path.name)
    confusion = metrics.get_confusion_matrix(*pair)
    print(
        [
            metrics.compute_confusion_matrix_metric(name, confusion)
            for name in ("f1 score", "sensitivity", "specificity")
        ],
        metrics.compute_hausdorff_distance(*pair, include_background=True, percentile=95),
        metrics.compute_surface_dice(*pair, class_thresholds=[1.0] * 3, include_background=True),
    )
