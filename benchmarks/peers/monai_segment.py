"""The work of MONAI's BraTS bundle, with random weights: `monai_segment.py OUT DEVICE CASE...`."""

import sys
from pathlib import Path

import nibabel as nib
import numpy as np
import torch
from monai.inferers import SlidingWindowInferer
from monai.networks.nets import SegResNet
from monai.transforms import LoadImage, NormalizeIntensity

output, device, *cases = sys.argv[1:]
network = SegResNet(init_filters=16, blocks_down=(1, 2, 2, 4), blocks_up=(1, 1, 1), in_channels=4, out_channels=3)
network = network.to(device).eval()
load, normalise = LoadImage(image_only=True), NormalizeIntensity(nonzero=True, channel_wise=True)
infer = SlidingWindowInferer((240, 240, 160), sw_batch_size=1, overlap=0.5)
for case in map(Path, cases):
    image = normalise(load([path for path in sorted(case.glob("*.nii.gz")) if "seg" not in path.name]))
    with torch.no_grad(), torch.autocast("cuda", enabled=device != "cpu"):
        masks = infer(image[None].to(device), network)[0].sigmoid() > 0.5
    labels = torch.where(masks[2], 4, torch.where(masks[0], 1, torch.where(masks[1], 2, 0)))
    nib.save(
        nib.Nifti1Image(labels.cpu().numpy().astype(np.uint8), image.affine.numpy()),
        Path(output, f"{case.name}.nii.gz"),
    )
