"""nnU-Net v2 with random weights, one fold and no mirroring: `nnunet_segment.py OUT CASE`."""

import sys
from pathlib import Path

import torch
from nnunet_network import network
from nnunetv2.imageio.simpleitk_reader_writer import SimpleITKIO
from nnunetv2.inference.predict_from_raw_data import nnUNetPredictor
from nnunetv2.utilities.plans_handling.plans_handler import PlansManager

RESAMPLING = {"data": (False, 3), "seg": (True, 1), "probabilities": (False, 1)}
CONFIGURATION = {
    "preprocessor_name": "DefaultPreprocessor",
    "patch_size": [128, 128, 128],
    "spacing": [1.0, 1.0, 1.0],
    "normalization_schemes": ["ZScoreNormalization"] * 4,
    "use_mask_for_norm": [True] * 4,
    "architecture": {},
    **{f"resampling_fn_{kind}": "resample_data_or_seg_to_shape" for kind in RESAMPLING},
    **{
        f"resampling_fn_{kind}_kwargs": {"is_seg": is_seg, "order": order, "order_z": 0, "force_separate_z": None}
        for kind, (is_seg, order) in RESAMPLING.items()
    },
}
PLANS = {
    "transpose_forward": [0, 1, 2],
    "transpose_backward": [0, 1, 2],
    "image_reader_writer": "SimpleITKIO",
    "label_manager": "LabelManager",
    "foreground_intensity_properties_per_channel": {str(channel): {} for channel in range(4)},
    "configurations": {"3d_fullres": CONFIGURATION},
}
DATASET = {
    "labels": {"background": 0, "whole": [1, 2, 3], "core": [2, 3], "enhancing": [3]},
    "regions_class_order": [1, 2, 3],
    "file_ending": ".nii.gz",
}

output, case = map(Path, sys.argv[1:])
plans, model = PlansManager(PLANS), network(4, 3, deep_supervision=False)
predictor = nnUNetPredictor(0.5, use_mirroring=False, device=torch.device("cpu"), allow_tqdm=False)
predictor.manual_initialization(
    model, plans, plans.get_configuration("3d_fullres"), [model.state_dict()], DATASET, "", None
)
image, properties = SimpleITKIO().read_images(
    [str(path) for path in sorted(case.glob("*.nii.gz")) if "seg" not in path.name]
)
predictor.predict_single_npy_array(image, properties, None, str(output / case.name))
