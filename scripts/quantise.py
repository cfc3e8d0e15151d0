"""Give a 3D tumour model an int8 copy, which `segment` then runs on x86 processors.

    pip install nncf
    python scripts/quantise.py MODEL TRAINING_CASES...

The cases only set the range of each layer's values.
"""

import os
import sys

os.environ.update(CI="true", NNCF_CI="1")  # Otherwise OpenVINO's tools and NNCF report their use to the vendor.

import nncf
import numpy as np
import openvino

from gliomask import Segmenter
from gliomask.core.box import Box
from gliomask.io.cases.discovery import find_cases, paths_in
from gliomask.models.normalise import network_input
from gliomask.models.openvino_runtime import read_graph
from gliomask.models.store import find_model, int8_files, member_files

CASES, SIDE = 40, 80
LEFT_ALONE = ["MatMul", "Sigmoid"]  # The head's and the ASE blocks', which cost little and are sensitive.


def samples(segmenter, cases):
    """Around each case's tumour, in turn with all its sequences and without some."""
    for number, case in enumerate(cases[:: max(1, len(cases) // CASES)]):
        preparation = segmenter.prepare(case)
        prepared, found = preparation.case, segmenter.label(preparation).segmentation.close_up()
        centre = prepared.grid.to_indices(found.grid.corners().mean(0)).astype(int)
        shown = prepared.only(tuple(prepared.images)[1::2]) if number % 3 == 2 else prepared
        yield network_input(shown, segmenter.card.members[0], Box.between(centre, centre).padded(SIDE))[None]


def quantise(model, inputs):
    folder, segmenter = find_model(model), Segmenter(model, precision="f32", trust_names=True)
    data = list(samples(segmenter, find_cases(paths_in(inputs))))
    for member in segmenter.card.members:
        quantised = nncf.quantize(
            read_graph(*member_files(folder, member)),
            nncf.Dataset(data, np.ascontiguousarray),
            subset_size=len(data),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.IgnoredScope(types=LEFT_ALONE),
            advanced_parameters=nncf.AdvancedQuantizationParameters(disable_bias_correction=True),
        )
        openvino.save_model(quantised, int8_files(folder, member)[0])


if __name__ == "__main__":
    quantise(sys.argv[1], sys.argv[2:])
