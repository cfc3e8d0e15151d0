"""ONNX graphs whose weights stay in a safetensors file, so that a model stores them once."""

import json
from pathlib import Path

import onnx
from onnx import TensorProto, helper

_STORED = ".stored"
_TYPES = {"F16": TensorProto.FLOAT16, "F32": TensorProto.FLOAT, "I64": TensorProto.INT64, "BOOL": TensorProto.BOOL}


def point_at_weights(graph: bytes, weights: Path) -> bytes:
    """Make every weight of a graph a reference into this safetensors file, which must lie beside it.

    A weight is an input or a reference that has the name of a tensor in the file.
    """
    model = onnx.load_from_string(graph)
    with weights.open("rb") as file:
        stored = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        start = file.tell()
    for value in [value for value in model.graph.input if value.name in stored]:
        entry, wanted = stored[value.name], value.type.tensor_type.elem_type
        model.graph.initializer.add(name=value.name + _STORED, data_type=_TYPES[entry["dtype"]], dims=entry["shape"])
        model.graph.node.insert(0, helper.make_node("Cast", [value.name + _STORED], [value.name], to=wanted))
        model.graph.input.remove(value)
    for tensor in model.graph.initializer:
        if entry := stored.get(tensor.name.removesuffix(_STORED)):
            first, last = entry["data_offsets"]
            tensor.data_location = TensorProto.EXTERNAL
            del tensor.external_data[:]
            for key, setting in {"location": weights.name, "offset": start + first, "length": last - first}.items():
                tensor.external_data.add(key=key, value=str(setting))
    return bytes(model.SerializeToString())
