"""Give a tumour model or a brain extractor an int8 copy, which `segment` then runs on x86 processors.

    pip install nncf
    python scripts/quantise.py MODEL TRAINING_CASES...

The cases only set the range of each layer's values.
"""

import os
import sys
from collections import defaultdict
from functools import partial

os.environ.update(CI="true", NNCF_CI="1")  # Otherwise OpenVINO's tools and NNCF report their use to the vendor.

import nncf
import numpy as np
import openvino
from openvino import opset13 as ops
from safetensors.numpy import load_file

from gliomask.io.cases.discovery import find_cases, paths_in
from gliomask.models.card import read_card
from gliomask.models.model import Model, StoredModel
from gliomask.models.prediction import predict
from gliomask.models.store import find_model, int8_files, member_files
from gliomask.prepare.brain import extract_brain
from gliomask.prepare.helpers import Helpers
from gliomask.prepare.preparation import Preparer

CASES, BATCHES = 30, 60
LEFT_ALONE = ["MatMul", "Sigmoid"]  # Those of the ASE blocks, which cost little and are sensitive.


def inputs_of(model, cases):
    """What each network is shown while the model works on some of the cases; every third lacks sequences."""
    loaded, shown = StoredModel(model, precision="f32").load(), defaultdict(list)

    def recording(name, batch):
        shown[name].append(batch)
        return loaded.runtimes[name](batch)

    watched = Model(loaded.card, {name: partial(recording, name) for name in loaded.runtimes})
    prepare = Preparer(loaded.card.spacing_mm, Helpers(), threads=1, suspicious=False)
    for number, case in enumerate(cases[:: max(1, len(cases) // CASES)]):
        if loaded.card.task == "brain":
            extract_brain(watched, [case.scans[number % len(case.scans)].read().standardised()])
        else:
            prepared = prepare(case).case
            lacking = number % 3 == 2 and len(loaded.card.subsets) > 1
            predict(watched, prepared.only(tuple(prepared.images)[1::2]) if lacking else prepared)
    return shown


def lean_graph(folder, member):
    """With its norms folded in, and the head as two operations that ONNX lacks in 3D. That halves the compiling."""
    graph, weights = member_files(folder, member)
    model = openvino.convert_model(graph)
    if member.architecture != "aresunet3d" or member.exclusive:
        return model
    stored = load_file(weights)
    kernel = np.float32(stored["head.weight"]).reshape(len(stored["head.weight"]), -1, 1, 1, 1).swapaxes(0, 1)
    bias = np.float32(stored["head.bias"]).repeat(8).reshape(1, -1, 1, 1, 1)
    features = next(each for each in model.get_ordered_ops() if each.get_type_name() == "Transpose").input_value(0)
    children = ops.convolution(features, kernel.copy(), [1] * 3, [0] * 3, [0] * 3, [1] * 3)
    spread = ops.depth_to_space(ops.sigmoid(ops.add(children, bias)), "depth_first", 2)
    return openvino.Model([spread], model.get_parameters())


def write_copy(folder, member, batches):
    batches = batches[:: max(1, len(batches) // BATCHES)]
    quantised = nncf.quantize(
        lean_graph(folder, member),
        nncf.Dataset(batches, np.ascontiguousarray),
        subset_size=len(batches),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(types=LEFT_ALONE, validate=False),
        advanced_parameters=nncf.AdvancedQuantizationParameters(disable_bias_correction=True),
    )
    openvino.save_model(quantised, int8_files(folder, member)[0], compress_to_fp16=False)


def quantise(model, inputs):
    folder = find_model(model)
    shown = inputs_of(folder, find_cases(paths_in(inputs)))
    for member in read_card(folder).networks:
        write_copy(folder, member, shown[member.name])


if __name__ == "__main__":
    quantise(sys.argv[1], sys.argv[2:])
